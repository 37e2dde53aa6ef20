"""Keeping what floats over a screen no larger than the screen."""

from glazier import IGlazier, SleekElement
from glazier.types import OptionalPair

_CRAMPED = (360, 260)


def is_cramped(ui: IGlazier) -> bool:
    """Whether the window is so small that what floats should have the class `cramped`, and less padding."""
    return ui.size[0] < _CRAMPED[0] or ui.size[1] < _CRAMPED[1]


class Fitter:
    """Limits an element's size only while it would overflow its parent, and then puts its own limits back."""

    def __init__(self, element: SleekElement, parent: SleekElement, margin: float) -> None:
        self._element, self._parent, self._margin = element, parent, margin
        self._own_limits: tuple[OptionalPair, OptionalPair] | None = None
        element.on_resized.connect(self._fit)
        element.on_destroyed.connect(self._end)
        parent.on_resized.connect(self._start_again)

    def _start_again(self, _: SleekElement) -> None:
        if self._own_limits is not None:
            self._element.min_size, self._element.max_size = self._own_limits
            self._own_limits = None
        self._fit(self._element)

    def _fit(self, element: SleekElement) -> None:
        room = [max(0.0, length - 2 * self._margin) for length in self._parent.rect[2:]]
        too_large = [length > most + 0.01 for length, most in zip(element.rect[2:], room, strict=True)]
        if any(too_large) and not element.destroyed:
            self._own_limits = self._own_limits or (element.min_size, element.max_size)
            element.min_size, element.max_size = (
                [room[axis] if too_large[axis] else limits[axis] for axis in (0, 1)]
                for limits in (element.min_size, element.max_size)
            )

    def _end(self, _: SleekElement) -> None:
        if not self._parent.destroyed:
            self._parent.on_resized.disconnect(self._start_again)
