"""The window and loop of a pyglet game, which the two OpenGL game demos share."""

from collections.abc import Callable
from typing import Any

import pyglet

import glazier
from glazier.backend.platform import has_x11_or_native_display
from glazier_demos._arena import Arena
from glazier_demos._hud import Hud, save_screenshot


def open_window(title: str, screenshot: str | None) -> Any:
    """A window, multisampled where the driver allows. A screenshot needs no display."""
    if not has_x11_or_native_display():
        if not screenshot:
            raise glazier.NotSupportedError(
                "There is no display for a pyglet window, which on Wayland needs XWayland."
                " Use --screenshot, or try the pygame_game demo."
            )
        pyglet.options.headless = True
    gl: Any = pyglet.gl
    samples = 0 if "llvmpipe" in gl.gl_info.get_renderer() else 4  # In software it costs five times as much.
    config = gl.Config(
        major_version=3,
        minor_version=3,
        double_buffer=True,
        depth_size=24,
        sample_buffers=samples > 0,
        samples=samples,
    )
    window: Any = pyglet.window.Window
    try:
        return window(1280, 720, title, resizable=True, config=config)
    except pyglet.window.NoSuchConfigException:
        return window(1280, 720, title, resizable=True)


def play(window: Any, ui: glazier.IGlazier, draw: Callable[[Arena], None], screenshot: str | None) -> None:
    """Run the game until its window is closed."""
    arena = Arena()
    hud = Hud(ui, arena)
    if screenshot:
        save_screenshot(ui, lambda: draw(arena), screenshot)
        return

    def name_of(symbol: int) -> str:
        return pyglet.window.key.symbol_string(symbol).lower().lstrip("_").replace("enter", "return")

    # These get only the keys that the UI has left.
    def on_key_press(symbol: int, modifiers: int) -> bool:
        hud.key_down(name_of(symbol))
        return True  # Or pyglet would close the window on Escape.

    def on_key_release(symbol: int, modifiers: int) -> None:
        hud.key_up(name_of(symbol))

    def on_draw() -> None:
        draw(arena)
        ui.draw()

    def update(dt: float) -> None:
        arena.update(dt)
        ui.update(dt)
        if hud.quit_requested:
            pyglet.app.exit()

    window.push_handlers(on_key_press, on_key_release, on_draw)
    ui.host.watch_controllers()
    pyglet.clock.schedule_interval(update, 1 / 60)
    pyglet.app.run()
