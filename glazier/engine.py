"""Holds one glazier's passes together, and runs them in order."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from importlib import import_module
from operator import call
from typing import Any
from weakref import WeakKeyDictionary

from glazier.backend.host import Host
from glazier.backend.settings import Settings
from glazier.compose.compositor import Compositor
from glazier.compose.glass.living import LivingGlass
from glazier.compose.painter import paint_all
from glazier.compose.pen import Pen
from glazier.compose.sight import repaint_uncovered
from glazier.core.allocator import keep_freed_memory
from glazier.core.collector import uncollected
from glazier.core.dirty import PAINT, TEXT
from glazier.core.node import Node
from glazier.core.tree import Tree
from glazier.core.watchers import Watchers
from glazier.errors import for_all
from glazier.geometry.rect import Pair, Rect
from glazier.images.texture import Texture
from glazier.input.prompts import InputPrompts
from glazier.input.router import Router
from glazier.layout.coordinates import to_window
from glazier.layout.layouter import Layouter
from glazier.localisation.locale import Locale
from glazier.localisation.translations import Translations
from glazier.scene.frame import Frame
from glazier.scene.glass.settings import GlassSettings
from glazier.scene.renderer import Renderer
from glazier.scene.stats import Stats
from glazier.style.styler import Styler
from glazier.text.typesetter import Typesetter

_MOST_ROUNDS = 16
"""Handlers that answer layout with more changes get this many rounds. The rest waits for the next frame."""
_TO_IMPORT = ["logging", "PIL.ExifTags", "PIL.Image", "aggdraw", "glazier.geometry.svg_path"]
"""What the first icon needs, which together would cost its frame. Early frames import one each."""
_STARTED = 0.25
"""Seconds before they begin to. They do not wait for an idle frame, which a moving UI never has."""


class Engine:
    """The machinery behind a glazier, which its elements are made on. Programs have no use for it."""

    def __init__(
        self, name: str, host: Host, renderer: Renderer, settings: Settings, capabilities: frozenset[str]
    ) -> None:
        keep_freed_memory()
        self.name = name
        self.host = host
        self.renderer = renderer
        self.settings = settings
        self.scroll_view_sensitivity = settings.scroll_view_sensitivity
        self.stats = Stats()
        self.frame = Frame(self.stats, GlassSettings(), capabilities)
        self.frame.debug = settings.debug
        tree = self.tree = Tree(self.stats, capabilities)
        tree.sync = self.sync
        self.clock = tree.clock
        self.styler = Styler(tree)
        self.typesetter = Typesetter(self.stats, capabilities, self._fonts_changed)
        self.typesetter.next_frame = self.clock.soon.append
        self.layouter = Layouter(tree)
        self.input = Router(tree, host, settings.owns_target)
        self.glass = LivingGlass(tree, self.frame, renderer, self.styler, self._held_at)
        self.input.popups.takes_place = self.glass.flows.begin
        self.locale = Locale()
        self.prompts = InputPrompts(self.input, self.typesetter, self.locale)
        tree.edits.held = self._held
        self.tickers: WeakKeyDictionary[Node, Callable[[Any, float], None]] = WeakKeyDictionary()
        """What to call on an element in every frame while it is on screen."""
        self.observers: list[Callable[[Frame], None]] = [self.glass.tones.note_drawn]
        """Told of each frame once it is drawn, while its changes are still listed."""
        self.building: list[Node] | None = None
        """While a widget's constructor runs, the nodes that have been made since it began."""
        self._notifying = self._in_pass = self._is_low_resolution = False

    def start(self, stage: Node, scene: Node) -> None:
        """Take the top nodes. They are elements, and so could not be made before the engine."""
        self.tree.stage, self.scene = stage, scene
        self.compositor = Compositor(self.tree, self.frame, self.glass.flows.share_pose)
        self.styler.roots.append(stage)
        self.tree.structure.attach(stage, scene)

    def set_viewport(
        self, size: tuple[int, int], scale: float, area: Rect, points: Pair | None, low_resolution: bool
    ) -> None:
        """Put the stage in an area of a target of this size, in pixels. It has `points`, or all that fit."""
        self.frame.size, self.host.area = size, area
        self.frame.pixels_per_point = self.host.pixels_per_point = scale
        # A minimised window keeps its layout, so that scroll positions are still there when it returns.
        if min(area[2:]) > 0 or self.tree.stage.box.width < 0.0:
            self.layouter.resize_stage(*points or (area.width / scale, area.height / scale))
        self.compositor.resize_stage(area, low_resolution)
        if low_resolution != self._is_low_resolution:
            self._is_low_resolution = low_resolution
            for node in self.tree.stage.subtree():
                node.invalidate(PAINT)

    def check_texture(self, texture: Texture) -> None:
        """Refuse another library's object that the renderer cannot show."""
        native = texture.native
        if native is not None and not self.renderer.accepts_texture(native):
            kind = f"{type(native).__module__.partition('.')[0]} {type(native).__name__}"
            raise TypeError(f"The {self.name} backend cannot show this {kind}. Pass its pixels instead.")

    def lay_out(self, node: Node) -> None:
        """Make this node's rectangle current."""
        if self._in_pass:
            return
        lineage, layouter = node.lineage(), self.layouter
        self.styler.refresh(node)
        if lineage[-1] is not self.tree.stage:
            lineage[-1].reposition()
        for each in lineage:
            if each.box.is_overdue:
                each.box.is_overdue = False
                self.tree.queues.position[each] = None
        wanted, layouter.wanted = layouter.wanted, (*layouter.wanted, *lineage)
        try:
            self.sync()
        finally:
            layouter.wanted = wanted

    def request_layout_hook(self, node: Node) -> None:
        """Have the element's `handle_layout` run at the next sync, with no layout."""
        self.layouter.arranged[node] = None
        self.tree.queues.input = True

    @property
    def has_work(self) -> bool:
        queues = self.tree.queues
        return queues.input or any(queues.passes)

    @property
    def has_unseen_changes(self) -> bool:
        """After `sync`, whether drawing would change the picture or free something."""
        frame, queues = self.frame, self.tree.queues
        return bool(
            queues.paint or queues.collected or frame.released or frame.changed or self.compositor.is_stale
        )

    def sync(self) -> None:
        """Bring styles, layout, visibility, hover and focus up to date. Inside a pass it does nothing."""
        queues = self.tree.queues
        if (queues.input or any(queues.passes)) and not self._in_pass:  # `has_work`, less a call
            # A constructor that reads a rectangle and then fails must not undo what others' hooks made.
            building, self.building = self.building, None
            try:
                for_all(call, self._rounds())
            finally:
                self.building = building

    def _rounds(self) -> Iterator[Callable[[], None]]:
        """Run the passes, and yield each step that calls handlers, so that one which raises ends nothing."""
        rounds = _MOST_ROUNDS
        tree, queues, layouter = self.tree, self.tree.queues, self.layouter
        while self.has_work and rounds and not tree.closed:
            rounds -= 1
            if queues.style or queues.pose or queues.toggled:
                self.styler.flush()
            self._in_pass = True
            try:
                layouter.flush()
            finally:
                self._in_pass = False
            self.styler.follow_layout(to_window)
            if self._notifying:
                return  # a handler read a rectangle; the round that called it does the rest
            # Parts are placed by hooks that need the layout. Composing before they ran would be wasted.
            if layouter.arranged or layouter.resized:
                yield self._notify
                if rounds or tree.closed:
                    queues.input = True
                    continue
            if self.compositor.has_work:
                self._in_pass = queues.input = True
                try:
                    uncollected(self.compositor.flush)
                finally:
                    self._in_pass = False
            if queues.input:
                queues.input = False
                tree.version += 1
                yield self._revalidate
            if self.styler.sounds.due:
                yield self.styler.sounds.announce
        yield tree.raise_failures

    def advance(self, dt: float) -> None:
        self.input.pointer.clicks.note_frame()
        if _TO_IMPORT and self.clock.now > _STARTED:
            import_module(_TO_IMPORT.pop(0))
        try:
            self.clock.advance(dt)
        finally:
            try:
                if self.styler.animating:
                    self.styler.advance(dt)
                self.glass.advance(dt)
            finally:
                if self.tickers:
                    for_all(
                        lambda node: self.tickers[node](node.element, dt),
                        (n for n in self.ticking() if n.alive),
                    )

    def ticking(self) -> list[Node]:
        return [node for node in self.tickers if self.tree.is_on_screen(node)]

    def poll_watchers(self) -> None:
        """Tell the watchers of what changed without being assigned, and commit finished edits."""
        self.tree.edits.settle()
        if self.tree.polled:
            for_all(
                Watchers.notify, [node.watchers for node in self.tree.polled if node.watchers is not None]
            )

    def switch_locale(self, name: str, translations: Translations | None) -> None:
        self.locale.switch(name, translations)
        self.typesetter.follow_locale(name)
        self.typesetter.inputs_changed()
        self.tree.stage.element.direction = "rtl" if self.locale.is_right_to_left else "ltr"
        self._fonts_changed()
        self.tree.bindings.read()

    def paint(self) -> None:
        """After `sync`, make the frame ready to draw."""
        if self.styler.heirs:
            self.styler.forget_heirs()
        if self.tree.partly_painted:
            repaint_uncovered(self.tree)
        if self.tree.queues.paint:
            self._in_pass = True
            try:
                pen = Pen(self.typesetter, self.check_texture, self._is_low_resolution)
                paint_all(self.tree, self.frame, pen, self.glass)
            finally:
                self._in_pass = False
        self.frame.scene = self.scene.drawing.layer
        self.compositor.finish()

    def shut_down(self) -> None:
        self.tree.closed = True
        self.clock.clear()
        self.styler.close()
        self.compositor.lingering.clear()
        self.compositor.pool.clear()
        self.observers.clear()
        self.tree.queues.unlinked.clear()
        self.frame.root.reset()
        self.frame.order = []
        self.frame.forget_changes()

    def _notify(self) -> None:
        arranged, resized = self.layouter.arranged, self.layouter.resized
        self._notifying = self.tree.queues.input = True
        try:
            for queue in (arranged, resized):
                for node in list(queue):
                    # An earlier hook may have run this one, by reading its scroll offset.
                    due = node in queue and node.alive and node.box.width >= 0.0
                    queue.pop(node, None)
                    if not due:
                        continue
                    if queue is arranged:
                        node.element.handle_layout()
                    else:
                        node.element.on_resized.emit()
        finally:
            self._notifying = False

    def _revalidate(self) -> None:
        self._notifying = True
        try:
            self.input.revalidate()
        except BaseException:
            self.tree.queues.input = True  # the next round does what this one did not get to
            raise
        finally:
            self._notifying = False

    def _held_at(self) -> Pair | None:
        pointer = self.input.pointer
        return pointer.position if pointer.buttons.ui_holds else None

    def _held(self) -> list[Node]:
        router = self.input
        inputs = router.pointer.buttons, router.keyboard.keys, router.pad.buttons, router.pad.sticks
        focused = router.focus.node if any(each.ui_holds for each in inputs) else None
        return [node for node in (router.pointer.holder, focused) if node is not None]

    def _fonts_changed(self) -> None:
        # A tree that has only just been detached has yet to be laid out on its own.
        tops = {self.tree.stage, *self.layouter.detached, *self.tree.queues.position}
        for top in tops:
            if top.parent is None:
                for node in top.subtree():
                    node.invalidate(TEXT)
