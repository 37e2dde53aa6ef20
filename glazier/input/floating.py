"""Finds room for a popup or a tooltip beside its owner."""

from glazier.events import Direction
from glazier.geometry.rect import Pair, Rect

GAP = 4.0
SCREEN_MARGIN = 4.0
LEAST_ROOM = 40.0
"""With less than this on every side, an owner fills the screen, and what floats has to lie over it."""


def room_beside(anchor: Rect, screen: Pair) -> Pair:
    """The greater of the room to its left and right, and the greater of that above and below."""
    across, down = (
        min(
            max(anchor[axis], screen[axis] - anchor[axis] - anchor[axis + 2]) - GAP,
            screen[axis] - SCREEN_MARGIN,
        )
        - SCREEN_MARGIN
        for axis in (0, 1)
    )
    return across, down


def side_with_room(side: Direction, size: Pair, room: Pair) -> Direction | None:
    """The side asked for if it or its opposite has the room, else one at right angles, else `None`."""
    axis = 0 if side in ("left", "right") else 1
    if size[axis] <= room[axis] + 0.01:
        return side
    if size[1 - axis] <= room[1 - axis] + 0.01:
        return "right" if axis else "down"
    return None


def place_beside(anchor: Rect, size: Pair, side: Direction, screen: Pair, centered: bool = False) -> Pair:
    """On the side asked for, or the opposite one if that has more of the room needed, and on screen."""
    axis = 0 if side in ("left", "right") else 1
    start, length = anchor[axis], anchor[axis + 2]
    before, after = start - GAP - size[axis], start + length + GAP
    short_before = max(0.0, SCREEN_MARGIN - before)
    short_after = max(0.0, after + size[axis] + SCREEN_MARGIN - screen[axis])
    goes_after = short_after <= short_before if side in ("right", "down") else short_after < short_before
    across = anchor[1 - axis] + ((anchor[3 - axis] - size[1 - axis]) / 2 if centered else 0.0)
    along = after if goes_after else before
    x, y = (along, across) if axis == 0 else (across, along)
    return on_screen(x, size[0], screen[0]), on_screen(y, size[1], screen[1])


def on_screen(start: float, length: float, screen: float) -> float:
    """Along one axis, the nearest start at which something is inside the screen's margins."""
    margin = min(SCREEN_MARGIN, max(0.0, (screen - length) / 2))
    return max(margin, min(start, screen - length - margin))
