"""Keeps a press on the spot where it began, while the element moves from under a resting pointer."""

from math import dist

from glazier.core.node import Node
from glazier.geometry.affine import Affine
from glazier.geometry.rect import Pair
from glazier.layout.coordinates import to_local, to_parent, to_window

_ROUNDING = 1.0


class Aim:
    """A button may shrink as it is pressed, or its screen still slide in. Neither loses the click."""

    def __init__(self, node: Node, seen_at: Pair, pressed_at: Pair) -> None:
        """The spot that was pressed at one point of the window is now seen at another, or the same."""
        self.node = node
        self._seen_at, self._pressed_at = seen_at, pressed_at
        self._spot, self._shape = to_local(node, *seen_at), _shape_of(node)
        self._pose, self._farthest = _pose_of(node), 0.0
        self._zoom = 1.0
        """How much larger a point is than at the press. The pointer's way counts in the old points."""

    def follow(self, pointer: Pair) -> Pair:
        """Where in the window the pointer would be, had it been carried along with the element."""
        x, y = self._seen_at
        if self.node.alive and (shape := _shape_of(self.node)) != self._shape:
            transform, size = shape
            spot = zip(self._spot, size, self._shape[1], strict=True)
            x, y = transform.apply(*(at * now / then if 0 < now < then else at for at, now, then in spot))
        (start_x, start_y), zoom = self._pressed_at, self._zoom
        return pointer[0] * zoom + (x - start_x * zoom), pointer[1] * zoom + (y - start_y * zoom)

    def undo_pose(self, pointer: Pair) -> Pair:
        """Likewise, but only by the element's own pose, so that a shrinking edge does not flicker."""
        if not self.node.alive or (pose := _pose_of(self.node)) == self._pose:
            return pointer
        return (
            pose.then(self._pose.inverse()).then(to_window(self.node)).apply(*to_local(self.node, *pointer))
        )

    def rescale(self, ratio: float) -> None:
        """Each pixel of the window is now so many times as far out, in points."""
        self._pressed_at = (self._pressed_at[0] * ratio, self._pressed_at[1] * ratio)
        self._farthest *= ratio
        self._zoom /= ratio

    def note_move(self, pointer: Pair) -> None:
        self._farthest = max(self._farthest, dist(pointer, self._pressed_at))

    @property
    def has_slipped(self) -> bool:
        """Whether the element has gone farther than a drag could have taken it, and so moves by itself."""
        return dist(self.follow(self._pressed_at), self._pressed_at) > self._farthest + _ROUNDING


def _shape_of(node: Node) -> tuple[Affine, Pair]:
    return to_window(node), (node.box.width, node.box.height)


def _pose_of(node: Node) -> Affine:
    return to_parent(node).moved(-node.box.x, -node.box.y)
