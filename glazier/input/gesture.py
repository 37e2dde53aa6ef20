"""One press, and where its element is told that the pointer is."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from glazier.backend.host import Host
from glazier.core.bindings import Binding
from glazier.core.input_hooks import Press
from glazier.core.node import Node
from glazier.events import PointerDown
from glazier.geometry.affine import Affine
from glazier.geometry.rect import ZERO, Pair
from glazier.input.aim import Aim, Drift, shape_of
from glazier.layout.coordinates import to_local

_LONGEST_ANSWER = 0.25
"""Seconds after a drag in which a new layout is taken to come from it."""


class _Told(NamedTuple):
    """What a slider or the like was last told, and how it lay then."""

    press: Press
    shape: tuple[Affine, Pair]
    pixels_per_point: float
    boxes: list[tuple[float, float, float, float]]
    at: float


@dataclass(slots=True)
class Gesture:
    """One press on the UI, from button down to button up."""

    down: PointerDown
    clicks: int
    target: Node
    aim: Aim
    host: Host
    pixels_per_point: float
    """What `down` and `aim` are counted in."""
    holder: Node | None = None
    """Who gets the drags and the release."""
    active: Node | None = None
    moving: bool = False
    held_back: str | None = None
    """The `swipe_axis` of an element that is not told of a finger until it is clear where that is going."""
    dragged: Pair = ZERO
    """How far it had moved at the last `handle_drag`."""
    rests: bool = True
    """Until the pointer really moves or the wheel turns, it counts as on the spot that was pressed."""
    is_adjusting: bool = False
    """Whether a drag within the holder has changed something, which may be why the holder then moves."""
    drift: Drift = field(default_factory=Drift)
    _told: _Told | None = None

    def follow_scale(self) -> None:
        """The UI's scale may have changed, and with it the point at which the pressed pixel lies."""
        if (pixels_per_point := self.host.pixels_per_point) != self.pixels_per_point:
            ratio, self.pixels_per_point = self.pixels_per_point / pixels_per_point, pixels_per_point
            self.down = replace(self.down, x=self.down.x * ratio, y=self.down.y * ratio)
            self.aim.rescale(ratio)

    def aimed_at(self, pointer: Pair) -> Pair:
        return self.aim.follow(pointer) if self.rests else self.aim.undo_pose(pointer)

    @property
    def has_slipped(self) -> bool:
        return self.rests and self.aim.has_slipped

    def spot_in(self, node: Node, pointer: Pair) -> Pair:
        """In the node's points. A pointer that rests counts as having moved along with it."""
        is_carried = self.rests and (self.is_adjusting or self.aim.has_slipped)
        spot = to_local(node, *(self.aim.follow(pointer) if is_carried else pointer))
        return self.drift.undo(node, spot) if node is self.holder else spot

    @contextmanager
    def steadying(self, node: Node, press: Press) -> Iterator[None]:
        """Around a hook of a slider or the like, to note how far what it changes moves it."""
        if not node.element.drags_within:
            yield
            return
        self._told = None
        node.tree.sync()
        told = _Told(press, shape_of(node), self.host.pixels_per_point, _boxes(node), node.tree.clock.now)
        yield
        node.tree.sync()
        if node.alive:
            self._told = told
            if (shape_of(node), self.host.pixels_per_point) != (told.shape, told.pixels_per_point):
                self._note_drift(node, told)

    def follow_layout(self) -> None:
        """A binding or the game's loop answers a drag a frame later, as with a caption that grows."""
        node, told = self.holder, self._told
        if node is None or told is None or not node.alive:
            return
        if node.tree.clock.now > told.at + _LONGEST_ANSWER or any(map(_is_animated, node.lineage())):
            self._told = None
        elif (_boxes(node), self.host.pixels_per_point) != (told.boxes, told.pixels_per_point):
            self._note_drift(node, told)

    def _note_drift(self, node: Node, told: _Told) -> None:
        x, y = (
            each * told.pixels_per_point / self.host.pixels_per_point for each in told.press.window_position
        )
        self.follow_scale()
        self.drift.note(node, (told.press.x, told.press.y), told.shape[1], (x, y))
        self.aim, self.is_adjusting = Aim(node, (x, y), (x, y)), True
        self._told = told._replace(boxes=_boxes(node))


def _boxes(node: Node) -> list[tuple[float, float, float, float]]:
    """What layout gave it and all around it. Scrolling and sliding change none of this."""
    return [(each.box.x, each.box.y, each.box.width, each.box.height) for each in node.lineage()]


def _is_animated(node: Node) -> bool:
    driver = (node.drivers or {}).get("position")
    return driver is not None and not isinstance(driver, Binding)
