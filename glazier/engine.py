"""Holds one glazier's parts together, and runs the passes of a frame in order."""

from __future__ import annotations

import gc
from collections.abc import Callable, Iterator
from operator import call
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from glazier.elements.layers import SleekScene, SleekStage
from glazier.errors import for_all
from glazier.glass.settings import GlassSettings
from glazier.input.router import Router
from glazier.layout.layouter import Layouter
from glazier.paint.compose import Compositor
from glazier.paint.frame import Frame
from glazier.paint.painter import paint, update_order
from glazier.stats import Stats
from glazier.style.styler import Styler
from glazier.text.typesetter import Typesetter
from glazier.timers import Clock
from glazier.tree.effects import CONTENT, TEXT
from glazier.tree.node import Node
from glazier.tree.pool import Pool
from glazier.tree.queues import Queues
from glazier.tree.structure import Structure

if TYPE_CHECKING:
    from glazier.backend.host import Host
    from glazier.backend.renderer import Renderer
    from glazier.backend.settings import Settings
    from glazier.elements.element import SleekElement
    from glazier.interface import IGlazier

_MOST_ROUNDS = 16
"""Handlers that answer layout with more changes get this many rounds. The rest waits for the next frame."""


class Engine:
    def __init__(
        self, ui: IGlazier, host: Host, renderer: Renderer, settings: Settings, capabilities: frozenset[str]
    ) -> None:
        self.ui = ui
        self.host = host
        self.renderer = renderer
        self.settings = settings
        self.capabilities = capabilities
        self.closed = False
        self.scroll_view_sensitivity = settings.scroll_view_sensitivity
        self.stats = Stats()
        self.clock = Clock()
        self.queues = Queues()
        self.frame = Frame(self.stats, GlassSettings(), capabilities)
        self.frame.debug = settings.debug
        self.pool = Pool(self.frame)
        self.styler = Styler(self.queues, self.stats, self.clock)
        self.typesetter = Typesetter(self.stats, capabilities, self._fonts_changed)
        self.structure = Structure(self)
        self.tickers: WeakKeyDictionary[SleekElement, None] = WeakKeyDictionary()
        """Elements whose `_tick` runs on every frame while they are on screen."""
        self.disturbed = False
        """Whether something happened that hover, focus, popups or modals may have to follow."""
        self.changes = 0
        """Goes up whenever elements may have moved, so that a hit test can tell that it is stale."""
        self.observers: list[Callable[[Frame], None]] = []
        """Told of each frame once it is drawn, while its changes are still listed."""
        self._notifying = False

    def start(self) -> None:
        """Make the layers, which are elements and so need the glazier to hold this engine already."""
        self.stage = SleekStage(self.ui)._node
        self.layouter = Layouter(self.queues, self.stats, self.stage, "automatic_layout" in self.capabilities)
        self.compositor = Compositor(self.queues, self.frame, self.stage)
        self.styler.roots.append(self.stage)
        self.scene = SleekScene(self.ui)
        self.structure.attach(self.stage, self.scene._node)
        self.input = Router(self)

    def set_viewport(self, size: tuple[int, int], pixels_per_point: float) -> None:
        frame, stage = self.frame, self.stage
        frame.size = size
        frame.pixels_per_point = self.host.pixels_per_point = pixels_per_point
        # A minimised window keeps its layout, so that scroll positions are still there when it returns.
        if min(size) > 0 or stage.width < 0:
            stage.size = stage.width, stage.height = size[0] / pixels_per_point, size[1] / pixels_per_point
            stage.invalidate(CONTENT)
        self.compositor.resize_stage()

    def lay_out(self, node: Node) -> None:
        """Make this node's rectangle current."""
        if not self.is_attached(node):
            self.styler.refresh(node)
            *_, top = node.lineage()
            top.reposition()
        self.sync()

    def request_arranged(self, node: Node) -> None:
        """Have the element's `_arranged` run at the next sync, with no layout."""
        self.layouter.arranged[node] = None
        self.disturbed = True

    def is_attached(self, node: Node) -> bool:
        return node.is_within(self.stage)

    def is_on_screen(self, node: Node) -> bool:
        """Attached, with nothing hiding it. It may still be scrolled out of view."""
        for each in node.lineage():
            if not each.visible:
                return False
        return each is self.stage

    @property
    def has_work(self) -> bool:
        queues = self.queues
        return bool(
            queues.style
            or queues.place
            or queues.position
            or queues.arrange
            or queues.content
            or self.disturbed
        )

    @property
    def has_unseen_changes(self) -> bool:
        """After `sync`, whether drawing would change the picture or free something."""
        frame, queues, top = self.frame, self.queues, self.stage.group
        reordered = top is not None and top.flat is None
        pending = queues.paint or queues.dropped or frame.released or self.compositor.scaling.held
        return bool(pending or reordered or frame.changed)

    def sync(self) -> None:
        """Bring styles, layout, visibility, hover and focus up to date."""
        if self.has_work:
            for_all(call, self._rounds())

    def _rounds(self) -> Iterator[Callable[[], None]]:
        """Run the passes, and yield each step that calls handlers, so that one which raises ends nothing."""
        rounds = _MOST_ROUNDS
        queues, layouter = self.queues, self.layouter
        while self.has_work and rounds and not self.closed:
            rounds -= 1
            if queues.style:
                self.styler.flush()
            layouter.flush()
            if self._notifying:
                return  # a handler read a rectangle; the round that called it does the rest
            # Parts are placed by hooks that need the layout. Composing before they ran would be wasted.
            if layouter.arranged or layouter.resized:
                yield self._notify
                if rounds or self.closed:
                    self.disturbed = True
                    continue
            if queues.place:
                self.compositor.flush()
                self.disturbed = True
            if self.disturbed:
                self.disturbed = False
                self.changes += 1
                yield self._revalidate

    def advance(self, dt: float) -> None:
        try:
            self.clock.advance(dt)
        finally:
            try:
                if self.styler.animating:
                    self.styler.advance(dt)
            finally:
                if self.tickers:
                    for_all(lambda each: each._tick(dt), (e for e in self.ticking() if not e.destroyed))

    def ticking(self) -> list[SleekElement]:
        return [each for each in self.tickers if not each.destroyed and self.is_on_screen(each._node)]

    def paint(self) -> None:
        """After `sync`, make the frame ready to draw. None of the user's code runs."""
        queues, frame = self.queues, self.frame
        while queues.dropped:
            visual, space, pane = queues.dropped.pop()
            frame.released.append(visual)
            self.compositor.release(space, pane)
            self.stats.elements -= 1
        if queues.paint:
            paint(queues, frame)
        update_order(frame, self.stage, self.scene._node, self.compositor.panes)

    def shut_down(self) -> None:
        self.closed = True
        self.clock.clear()
        self.styler.close()
        self.pool.clear()
        self.observers.clear()
        self.frame.order = []
        self.frame.forget_changes()

    def _notify(self) -> None:
        arranged, resized = self.layouter.arranged, self.layouter.resized
        self._notifying = self.disturbed = True
        try:
            for queue in (arranged, resized):
                for node in list(queue):
                    # An earlier hook may have run this one, by reading its scroll offset.
                    due = node in queue and node.alive and node.width >= 0
                    queue.pop(node, None)
                    if not due:
                        continue
                    if queue is arranged:
                        node.element._arranged()
                    else:
                        node.element.on_resized.emit()
        finally:
            self._notifying = False

    def _revalidate(self) -> None:
        self._notifying = True
        try:
            self.input.revalidate()
        except BaseException:
            self.disturbed = True  # the next round does what this one did not get to
            raise
        finally:
            self._notifying = False

    def _fonts_changed(self) -> None:
        # Detached elements hold shaped text too. This is too rare to be worth a registry of them.
        for node in gc.get_referrers(self.queues):
            if isinstance(node, Node) and node.alive:
                node.invalidate(TEXT)
