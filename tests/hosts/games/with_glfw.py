"""A glfw game, connected by the very code that the manual gives."""

from pathlib import Path

import glfw
import moderngl
from screen import GROUND, SIZE, attach, clicks, game  # noqa: F401

from glazier import events

manual = Path(__file__).parents[3].joinpath("docs", "embedding.md").read_text(encoding="utf-8")
listing = {}
exec(next(block for block in manual.split("```") if "def connect" in block).partition("\n")[2], listing)


def note(event):
    match event:
        case events.KeyDown() | events.KeyUp():
            game.append(("+" if isinstance(event, events.KeyDown) else "-") + event.key)
        case events.PointerDown() | events.PointerUp():
            game.append(("+" if isinstance(event, events.PointerDown) else "-") + "button")
        case events.Wheel():
            game.append("wheel")
        case events.TextInput():
            game.append("text")


glfw.init()
window = glfw.create_window(*SIZE, "game", None, None)
glfw.make_context_current(window)
ctx = moderngl.create_context()
ui = attach(ctx)
listing["connect"](window, ui, note)
while True:
    before = glfw.get_time()
    glfw.wait_events_timeout(1 / 60)
    ui.update(glfw.get_time() - before)
    ctx.clear(*(channel / 255 for channel in GROUND), 1)
    ui.draw()
    glfw.swap_buffers(window)
