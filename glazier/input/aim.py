"""Keeps a press on the spot where it began, while the element moves from under a resting pointer."""

from glazier.core.node import Node
from glazier.geometry.affine import Affine
from glazier.geometry.rect import Pair
from glazier.layout.coordinates import to_local, to_window


class Aim:
    """A button may shrink as it is pressed, or its screen still slide in. Neither loses the click."""

    def __init__(self, node: Node, seen_at: Pair, pointer: Pair) -> None:
        """The spot is now at `seen_at` in the window, and stands for the pointer's place, `pointer`."""
        self.node = node
        self._seen_at, self._pointer = seen_at, pointer
        self._spot, self._shape = to_local(node, *seen_at), _shape_of(node)

    def follow(self, pointer: Pair) -> Pair:
        """Where in the window the pointer would be, had it been carried along with the element."""
        x, y = self._seen_at
        if self.node.alive and (shape := _shape_of(self.node)) != self._shape:
            transform, size = shape
            spot = zip(self._spot, size, self._shape[1], strict=True)
            x, y = transform.apply(*(at * now / then if 0 < now < then else at for at, now, then in spot))
        return pointer[0] + (x - self._pointer[0]), pointer[1] + (y - self._pointer[1])


def _shape_of(node: Node) -> tuple[Affine, Pair]:
    return to_window(node), (node.box.width, node.box.height)
