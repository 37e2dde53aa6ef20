"""Measuring a drag."""

from glazier import Press, SleekElement
from glazier.types import Pair


def moved_in(element: SleekElement, press: Press) -> Pair:
    """`press.moved` in the points of an element, which may be scaled or turned."""
    (x, y), (across, down) = press.window_position, press.moved
    (now_x, now_y), (then_x, then_y) = element.to_local((x, y)), element.to_local((x - across, y - down))
    return now_x - then_x, now_y - then_y
