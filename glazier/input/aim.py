"""Keeps a press on the spot where it began, while the element moves from under a resting pointer."""

from math import dist

from glazier.core.node import Node
from glazier.geometry.affine import Affine
from glazier.geometry.rect import ZERO, Pair
from glazier.layout.coordinates import to_local, to_parent, to_window

_ROUNDING = 1.0


class Aim:
    """A button may shrink as it is pressed, or its screen still slide in. Neither loses the click."""

    def __init__(self, node: Node, seen_at: Pair, pressed_at: Pair) -> None:
        """The spot that was pressed at one point of the window is now seen at another, or the same."""
        self.node = node
        self._seen_at, self._pressed_at = seen_at, pressed_at
        self._spot, self._shape = to_local(node, *seen_at), shape_of(node)
        self._pose, self._farthest = _pose_of(node), 0.0

    def follow(self, pointer: Pair) -> Pair:
        """Where in the window the pointer would be, had it been carried along with the element."""
        x, y = self._seen_at
        if self.node.alive and (shape := shape_of(self.node)) != self._shape:
            transform, size = shape
            spot = zip(self._spot, size, self._shape[1], strict=True)
            x, y = transform.apply(*(at * now / then if 0 < now < then else at for at, now, then in spot))
        return pointer[0] + (x - self._pressed_at[0]), pointer[1] + (y - self._pressed_at[1])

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

    def note_move(self, pointer: Pair) -> None:
        self._farthest = max(self._farthest, dist(pointer, self._pressed_at))

    @property
    def has_slipped(self) -> bool:
        """Whether the element has gone farther than a drag could have taken it, and so moves by itself."""
        return dist(self.follow(self._pressed_at), self._pressed_at) > self._farthest + _ROUNDING


class Drift:
    """How far a drag's own changes have moved its element from under the pointer, in shares of its size.

    The element is told of the pointer as if they had not, or each change would cause the next.
    """

    def __init__(self) -> None:
        self._shares = ZERO

    def undo(self, node: Node, spot: Pair) -> Pair:
        """Both are in the node's points."""
        return spot[0] + self._shares[0] * node.box.width, spot[1] + self._shares[1] * node.box.height

    def note(self, node: Node, told: Pair, old_size: Pair, pointer: Pair) -> None:
        """It was told of a spot at one size. The pointer, wherever that now lies, stands for the same."""
        size = node.box.width, node.box.height
        across, down = (
            then / max(old, 1e-9) - now / max(new, 1e-9)
            for then, old, now, new in zip(told, old_size, to_local(node, *pointer), size, strict=True)
        )
        self._shares = across, down


def shape_of(node: Node) -> tuple[Affine, Pair]:
    return to_window(node), (node.box.width, node.box.height)


def _pose_of(node: Node) -> Affine:
    return to_parent(node).moved(-node.box.x, -node.box.y)
