"""One press, and where its element is told that the pointer is."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

from glazier.backend.host import Host
from glazier.core.input_hooks import Press
from glazier.core.node import Node
from glazier.events import PointerDown
from glazier.geometry.rect import ZERO, Pair
from glazier.input.aim import Aim, Drift, shape_of
from glazier.layout.coordinates import to_local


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
        node.tree.sync()
        before, scale = shape_of(node), self.host.pixels_per_point
        yield
        node.tree.sync()
        if node.alive and (shape_of(node), self.host.pixels_per_point) != (before, scale):
            x, y = (each * scale / self.host.pixels_per_point for each in press.window_position)
            self.follow_scale()
            self.drift.note(node, (press.x, press.y), before[1], (x, y))
            self.aim, self.is_adjusting = Aim(node, (x, y), (x, y)), True
