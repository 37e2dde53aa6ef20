"""Where a drag leaves a box that may be scaled or turned. All is in the points of the box's parent."""

from math import inf
from typing import NamedTuple

from glazier import Rect
from glazier.types import OptionalPair, Pair


class Pose(NamedTuple):
    """How a box is drawn, apart from where layout puts it."""

    across: Pair
    """Where one point along its width leads."""
    down: Pair
    origin: Pair
    """What it turns about, in shares of its size."""
    translate: Pair

    def point(self, place: Rect, share: Pair) -> Pair:
        """Where a spot on it is seen. (0, 0) is its top left and (1, 1) its bottom right."""
        x, y = (share[0] - self.origin[0]) * place.width, (share[1] - self.origin[1]) * place.height
        seen_x, seen_y = (
            place[axis]
            + self.translate[axis]
            + self.origin[axis] * place[axis + 2]
            + x * self.across[axis]
            + y * self.down[axis]
            for axis in (0, 1)
        )
        return seen_x, seen_y

    def bounds(self, place: Rect) -> Rect:
        """The upright rectangle around it."""
        xs, ys = zip(*(self.point(place, (x, y)) for x in (0, 1) for y in (0, 1)), strict=True)
        return Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def shifted(start: Rect, moved: Pair, pose: Pose, room: Rect) -> Rect:
    """Moved as far as keeps it in the room."""
    seen = pose.bounds(start)
    x, y = (
        start[axis]
        + max(-seen[axis], min(moved[axis], room[axis] + room[axis + 2] - seen[axis] - seen[axis + 2]))
        for axis in (0, 1)
    )
    return _tidy(Rect(x, y, start.width, start.height))


def stretched(
    place: Rect,
    sides: tuple[int, int],
    moved: Pair,
    pose: Pose,
    room: Rect,
    limits: tuple[OptionalPair, OptionalPair],
) -> Rect:
    """With some sides dragged, by a distance in its own points, while the opposite ones hold still."""
    held = ((1 - sides[0]) / 2, (1 - sides[1]) / 2)
    for axis in (0, 1):
        if sides[axis]:
            now, wider = (
                _slack(pose.bounds(place), room),
                _slack(pose.bounds(_grown(place, axis, 1, held, pose)), room),
            )
            fits = min((a / (a - b) for a, b in zip(now, wider, strict=True) if a - b > 1e-6), default=inf)
            length = min(place[axis + 2] + min(sides[axis] * moved[axis], fits), limits[1][axis] or inf)
            place = _grown(place, axis, max(length, limits[0][axis] or 0.0) - place[axis + 2], held, pose)
    return _tidy(place)


def _grown(place: Rect, axis: int, growth: float, held: Pair, pose: Pose) -> Rect:
    larger = Rect(place.x, place.y, place.width + growth * (axis == 0), place.height + growth * (axis == 1))
    (was_x, was_y), (x, y) = pose.point(place, held), pose.point(larger, held)
    return Rect(place.x + was_x - x, place.y + was_y - y, larger.width, larger.height)


def _slack(seen: Rect, room: Rect) -> tuple[float, ...]:
    """How far each side is from the edge. What is scrolled away at the start is room too."""
    return (
        seen.x,
        seen.y,
        room.x + room.width - seen.x - seen.width,
        room.y + room.height - seen.y - seen.height,
    )


def _tidy(place: Rect) -> Rect:
    """Without the noise of going through a transform and back."""
    return Rect(*(round(each, 6) for each in place))
