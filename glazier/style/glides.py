"""`transition: layout`: an element that is given a new place is shown on its way there."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple, TypeAlias
from weakref import WeakKeyDictionary, ref

from glazier.core.node import Node
from glazier.core.tree import Tree
from glazier.geometry.affine import Affine
from glazier.geometry.rect import ZERO, Pair
from glazier.style.poses import Poses
from glazier.style.transitions import Timing, Track, begin_track, shares_of

ToWindow: TypeAlias = Callable[[Node], Affine]
"""From a node's own points to the window's, which the layout pass knows."""


class Glide:
    """How far from its place a node is shown. It adds to the node's `translate`."""

    __slots__ = ("offset", "track")

    def __init__(self, track: Track) -> None:
        self.track = track
        self.offset: Pair = track.start

    def added_to(self, translate: Pair) -> Pair:
        return translate[0] + self.offset[0], translate[1] + self.offset[1]


class _Place(NamedTuple):
    parent: ref[Node]
    x: float
    y: float
    pivot: Pair
    """The point of the parent that stays put when the parent grows."""
    since: float
    """When the node came on screen."""


class Glides:
    """Remembers where the nodes that glide were laid out, and eases away the difference when that changes."""

    def __init__(self, tree: Tree, poses: Poses) -> None:
        self._tree = tree
        self._poses = poses
        self._now = 0.0
        self.places: WeakKeyDictionary[Node, _Place | None] = WeakKeyDictionary()
        self._restyled: dict[Node, None] = {}
        self.moving: dict[Node, None] = {}

    def follow(self, node: Node, glides: bool) -> None:
        """Begin or cease to watch a node."""
        if glides:
            is_placed = node.drawing.shown and node not in self.places
            self.places.setdefault(node, self._drawn_place_of(node) if is_placed else None)
            self._restyled[node] = None
        elif self.places.pop(node, False) is not False:
            self._restyled.pop(node, None)
            self._stop(node)

    def notice(self, to_window: ToWindow) -> None:
        """After layout, set off the nodes that it moved."""
        moved, places, restyled = self._tree.queues.move, self.places, self._restyled
        self._restyled = {}
        suspects = [*restyled, *(moved if len(moved) < len(places) else filter(moved.__contains__, places))]
        for resized in self._tree.queues.place:
            if resized.values.pivot != ZERO:
                suspects += resized.children
        for node in suspects:
            if node in places and node.parent is not None:
                before = places[node]
                places[node] = self._place_of(node, self._tree.clock.now if before is None else before.since)
                # Layout takes several rounds to find an element's first place.
                if before is not None and (before.since < self._tree.clock.now or _was_drawn(node)):
                    self._set_off(node, node.parent, before, to_window)

    def advance(self, dt: float) -> None:
        self._now += dt
        if not self.moving:
            return
        nodes, told = list(self.moving), self._poses.queues["translate"]
        shares = shares_of([node.styling.glide.track for node in nodes], self._now)
        for node, share in zip(nodes, shares, strict=True):
            styling = node.styling
            if share is None or not node.alive:
                self._stop(node)
                continue
            x, y = styling.glide.track.start
            x, y = styling.glide.offset = x * (1 - share), y * (1 - share)
            if styling.plays or not styling.beneath:
                self._poses.covered[node] = None
            else:
                left, top = styling.beneath["translate"]
                styling.translate, told[node] = (left + x, top + y), None

    def finish(self) -> None:
        for node in list(self.moving):
            self._stop(node)

    def _place_of(self, node: Node, since: float) -> _Place | None:
        parent = node.parent
        if parent is None:
            return None
        return _Place(ref(parent), node.box.x, node.box.y, self._pivot_of(parent), since)

    def _drawn_place_of(self, node: Node) -> _Place | None:
        """A new `position` reaches the box at once, so only the last frame knows where the node was."""
        place, drawing, (x, y) = self._place_of(node, -1.0), node.drawing, node.styling.translate
        if place is None or node not in self._tree.queues.move or not _was_drawn(node):
            return place
        left, top = drawing.bounds[0] - drawing.extent[0], drawing.bounds[1] - drawing.extent[1]
        return place._replace(x=left - x, y=top - y)

    def _pivot_of(self, parent: Node) -> Pair:
        """A parent that glides makes up for its own growth."""
        across, down = ZERO if parent.in_flow or parent in self.places else parent.values.pivot
        return across * parent.box.width, down * parent.box.height

    def _set_off(self, node: Node, parent: Node, before: _Place, to_window: ToWindow) -> None:
        glide, earlier = node.styling.glide, before.parent()
        x, y = before.x, before.y
        if earlier is parent:
            pivot = self._pivot_of(parent)
            x, y = x + pivot[0] - before.pivot[0], y + pivot[1] - before.pivot[1]
            if abs(x - node.box.x) + abs(y - node.box.y) < 1e-6:
                return
        if glide is not None:
            x, y = glide.added_to((x, y))
        if earlier is not parent:
            if earlier is None or not self._tree.is_attached(earlier):
                self._stop(node)
                return
            # Its middle stays put, since the two parents may be turned or scaled differently.
            across, down = node.box.width / 2, node.box.height / 2
            x, y = x + across - earlier.box.scroll[0], y + down - earlier.box.scroll[1]
            x, y = to_window(earlier).apply(x, y)
            x, y = to_window(parent).inverse().apply(x, y)
            x, y = x - across + parent.box.scroll[0], y - down + parent.box.scroll[1]
        timing: Timing = node.styling.match.cues.glide
        node.styling.glide = Glide(
            begin_track((x - node.box.x, y - node.box.y), ZERO, timing, None, self._now)
        )
        self.moving[node] = self._poses.covered[node] = None

    def _stop(self, node: Node) -> None:
        if self.moving.pop(node, False) is None:
            node.styling.glide = None
            self._poses.covered[node] = None


def _was_drawn(node: Node) -> bool:
    return node.drawing.layer is not None and node.drawing.layer.parent is not None
