"""Everything in `IGlazier` that is not drawing or platform."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import perf_counter
from typing import TYPE_CHECKING, Any, ClassVar, Self, cast

from glazier import checks
from glazier.app.delegates import EngineDelegates
from glazier.app.loop import Demand, Loop
from glazier.app.screen import Screen, ScreenProperties
from glazier.app.window import Window, WindowProperties
from glazier.backend.settings import CAPABILITIES, Capability, Settings, check_scale
from glazier.core.collector import uncollected
from glazier.core.hints import KnownNames
from glazier.core.signals import Handlers, Offer
from glazier.debug.tools import DebugTools
from glazier.elements.construction import check_child
from glazier.elements.element import SleekElement
from glazier.elements.overlays import ScreenOverlays
from glazier.elements.planes import SleekScene, SleekStage
from glazier.elements.window import SleekWindow
from glazier.engine import Engine
from glazier.errors import GlazierError, logger
from glazier.events import CloseRequested, Event, FilesDropped, Wheel
from glazier.geometry.color import premultiplied
from glazier.scene.stats import Stats

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from glazier.accessibility.bridge import Bridge
    from glazier.backend.host import Host
    from glazier.core.clock import Timer
    from glazier.elements.debug_overlay import DebugOverlay
    from glazier.elements.overlays import KeyboardOpener
    from glazier.geometry.rect import Rect
    from glazier.scene.renderer import Renderer


class GlazierBase(KnownNames, WindowProperties, ScreenProperties, EngineDelegates):
    """A backend subclasses this, names its capabilities, and makes a `Host` and a `Renderer`."""

    name = "unnamed"
    capabilities: ClassVar[frozenset[Capability]] = CAPABILITIES

    @classmethod
    def open(cls, settings: Settings) -> Self:
        """Open a window or a headless target, or raise `NotSupportedError` naming the fix."""
        raise NotImplementedError

    @classmethod
    def accepts(cls, target: Any) -> bool:
        """Whether `attach_to` can draw on this object of the game's."""
        return False

    @classmethod
    def attach_to(cls, target: Any, settings: Settings) -> Self:
        """Draw on a target that `accepts` said yes to."""
        raise NotImplementedError

    @classmethod
    def press_of(cls, event: object) -> Event | None:
        """The neutral press that one of the platform's own event objects stands for, if any."""
        return None

    def __init__(self, host: Host, renderer: Renderer, settings: Settings) -> None:
        self.host = host
        self.renderer = renderer
        self.stats = Stats()
        self.on_frame = Handlers(Offer("on_frame", ("dt",)))
        self.on_drawn = Handlers(Offer("on_drawn", ("seconds",)))
        self.on_unused_input = Handlers(Offer("on_unused_input", ("event",)))
        self._window = window = Window(host, settings)
        self.on_close_requested, self.on_error = window.on_close_requested, window.on_error
        self.on_files_dropped = window.on_files_dropped
        self._loop: Loop | None = None
        self._bridge: Bridge | None = None
        self._closing = self._doubted_dt = False
        self.engine = engine = Engine(
            self.name, host, renderer, settings, self.capabilities - settings.without
        )
        engine.start(SleekStage(self, window.retitle).__node__, SleekScene(self).__node__)
        self.on_active_device_changed = engine.input.devices.on_changed
        self.shortcuts = engine.input.keyboard.shortcuts
        self.on_sound = engine.styler.sounds.handlers
        self._debug = DebugTools(self)
        self._demand, self._fit = Demand(self), Screen(engine)
        self._follow_host = self._fit.follow
        self._follow_host()
        engine.input.overlays = self._screen = ScreenOverlays(self.create_window())
        engine.tree.structure.attach(engine.tree.stage, self.root.__node__)
        self._fit.keep_safe(self.root)
        host.send = self._send_from_host
        host.is_modal = self._is_modal
        if settings.accessibility:
            from glazier.accessibility import bridge

            self._bridge = bridge.Bridge(engine, self.call_soon)

    def __repr__(self) -> str:
        return f"<{type(self).__name__}{' closed' if self.closed else ''}>"

    @property
    def root(self) -> SleekWindow:
        return self._screen.root

    @root.setter
    def root(self, window: SleekWindow) -> None:
        engine, old = self.engine, self.root
        if not isinstance(window, SleekWindow):
            raise TypeError(f"ui.root must be a window from ui.create_window(), not {window!r}.")
        if window is not old:
            check_child(old.__node__, window)
            engine.tree.structure.attach(engine.tree.stage, window.__node__)
            engine.tree.structure.detach(old.__node__)
            self._screen.root = window
            self._fit.keep_safe(window)

    @property
    def scene(self) -> SleekElement:
        return cast(SleekElement, self.engine.scene.element)

    @property
    def size(self) -> tuple[float, float]:
        self._follow_host()
        return self.engine.tree.stage.box.width, self.engine.tree.stage.box.height

    @property
    def pixels_per_point(self) -> float:
        self._follow_host()
        return self.engine.frame.pixels_per_point

    @pixels_per_point.setter
    def pixels_per_point(self, scale: float | None) -> None:
        self._fit.set_scale(checks.named("ui", "pixels_per_point", checks.optional(check_scale), scale))

    @property
    def area(self) -> Rect:
        self._follow_host()
        return self._fit.area

    @property
    def needs_frame(self) -> bool:
        return self.idle_time == 0

    @property
    def idle_time(self) -> float | None:
        self._follow_host()
        return self._demand.idle_time

    @property
    def on_screen_keyboard(self) -> KeyboardOpener | None:
        return self._screen.open_keyboard

    @on_screen_keyboard.setter
    def on_screen_keyboard(self, opener: KeyboardOpener | None) -> None:
        check = checks.optional(checks.function)
        self._screen.open_keyboard = checks.named("ui", "on_screen_keyboard", check, opener)

    @property
    def debug_overlay(self) -> DebugOverlay:
        return self._debug.overlay

    def call_soon(self, callback: Callable[[], object]) -> None:
        checks.named("ui", "call_soon", checks.handler, callback)
        if not self.closed:
            self.engine.clock.soon.append(callback)
            if self._loop is not None:
                self.host.wake()

    def refresh(self) -> None:
        if self._loop is not None:
            self.call_soon(lambda: None)

    def call_later(self, delay: float, callback: Callable[[], object]) -> Timer:
        checks.named("ui", "call_later", checks.handler, callback)
        return self.engine.clock.call_later(
            checks.named("ui", "call_later", checks.non_negative, delay), callback
        )

    def handle(self, event: object) -> bool:
        if self.engine.tree.closed:
            return False
        return self._send(event) if isinstance(event, Event) else self.host.handle(event)

    def update(self, dt: float) -> None:
        engine = self.engine
        if engine.tree.closed:
            raise GlazierError(_CLOSED)
        if not (type(dt) is float and 0 <= dt < 1e9):
            dt = checks.named("ui", "update", checks.non_negative, dt)
            if type(dt) is int and dt > 1 and not (engine.settings.owns_target or self._doubted_dt):
                self._doubted_dt = True
                logger().warning(_MILLISECONDS, dt)
        self._follow_host()
        self.host.poll()
        if engine.tree.closed:
            return
        try:
            engine.advance(dt)
        finally:
            try:
                if self.on_frame:
                    self.on_frame.call(dt)
            finally:
                if self._loop is not None:  # which draws only if this changes something
                    engine.tree.bindings.read()
                engine.input.settle()
                engine.poll_watchers()

    def draw(self) -> None:
        engine = self.engine
        if engine.tree.closed:
            return  # a handler closed it earlier in the game's frame
        started = perf_counter()
        self.host.check_target()
        self._follow_host()
        if self._loop is None or engine.frame.exact:
            engine.tree.bindings.read()
        if engine.styler.heirs:  # each must be as hovered and as sharp as what it has just replaced
            engine.input.settle()
            engine.compositor.scaling.sharpen(engine.styler.heirs)
        if self._draw_frame(may_rehearse=engine.settings.owns_target or self.renderer.can_rehearse):
            engine.glass.tones.collect()
            self._draw_frame(may_rehearse=False)
        engine.stats.move_to(self.stats)
        if engine.compositor.scaling.held:
            engine.compositor.scaling.settle()
        if self.on_drawn:
            self.on_drawn.call(perf_counter() - started)
        engine.tree.raise_failures()

    def _draw_frame(self, may_rehearse: bool) -> bool:
        """True if it was only drawn to measure what lies behind something new, and must be drawn again."""
        engine = self.engine
        engine.sync()
        if engine.tree.closed:
            return False
        frame = engine.frame
        if engine.settings.owns_target:
            frame.clear_color = premultiplied(engine.styler.backdrop)
        uncollected(self._paint_and_render, may_rehearse)
        self.host.needs_redraw = True  # if a handler drew, the loop has yet to show it
        for observer in engine.observers:
            observer(frame)
        frame.forget_changes()
        return frame.is_rehearsal and not engine.tree.closed

    def _paint_and_render(self, may_rehearse: bool) -> None:
        engine, frame, tones = self.engine, self.engine.frame, self.engine.glass.tones
        engine.paint()
        if not engine.tree.closed:
            frame.is_rehearsal = bool(tones.panes) and tones.meet_new(frame) and may_rehearse
            self.renderer.draw(frame)

    def screenshot(self) -> NDArray[np.uint8]:
        if self.engine.settings.owns_target:
            self.engine.input.settle()
            self.engine.styler.skip_unstarted()
            self.engine.glass.flows.skip_unstarted()
            self.engine.compositor.scaling.settle(everything=True)
            self.engine.frame.exact = True
            try:
                self.draw()
            finally:
                self.engine.frame.exact = False
        if self.closed:
            raise GlazierError(_CLOSED)
        self.host.check_target()
        return self.renderer.read_pixels()

    def run(self) -> None:
        with self._running() as loop:
            loop.run()

    async def run_async(self) -> None:
        with self._running() as loop:
            await loop.run_async()

    @contextmanager
    def _running(self) -> Iterator[Loop]:
        if self.closed:
            raise GlazierError(_CLOSED)
        if not self.engine.settings.owns_target:
            raise GlazierError("An attached glazier has no loop. Call update and draw from the game's.")
        if self._loop is not None:
            raise GlazierError("This glazier is running already.")
        self._loop = Loop(self, self._demand)
        try:
            yield self._loop
        finally:
            self._loop = None
            if self.closed:
                self._free()

    def close(self) -> None:
        engine = self.engine
        if engine.tree.closed or self._closing:
            return
        self._closing = True
        try:
            if self._bridge is not None:
                self._bridge.close()
            engine.tree.structure.destroy(engine.tree.stage)
        finally:
            engine.shut_down()
            self._window.close()
            self.on_frame.disconnect_all()
            self.on_drawn.disconnect_all()
            self.on_unused_input.disconnect_all()
            self.shortcuts.clear()
            self.on_active_device_changed.disconnect_all()
            # A running window is in the middle of dispatching its events.
            if self._loop is None:
                self._free()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def _free(self) -> None:
        try:
            self.renderer.close()
        finally:
            self.host.close()

    def _is_modal(self) -> bool:
        return self.engine.input.modals.active is not None

    def _send_from_host(self, event: Event) -> bool:
        return self._send(self._fit.from_target(event) if self._fit.is_shared else event)

    def _send(self, event: Event) -> bool:
        if self._loop is not None:
            self._loop.catch_up()
        if self.engine.tree.closed:
            return False
        self._follow_host()
        if isinstance(event, (CloseRequested, FilesDropped)):
            return self._window.handle(event)
        if self._fit.is_shared and not self._fit.admits(event):
            return False
        used = self._debug.handle(event) or self.engine.input.handle(event)
        self.engine.poll_watchers()
        # Hosts send a wheel that did not turn only to ask who would get one that did.
        if not used and self.on_unused_input and event != Wheel():
            self.on_unused_input.call(event)
        return used


_MILLISECONDS = "ui.update takes seconds, and got %d. Divide what pygame's Clock.tick gives by 1000."
_CLOSED = "This glazier is closed. Create a new one."
