"""Calling the game's own functions for elements."""

from collections.abc import Callable, Sequence

from glazier import IGlazier, SleekElement, SleekWrapper


class _Workshop(SleekWrapper):
    """A constructor that raises leaves nothing behind, so the functions are called inside one."""

    def __init__(self, ui: IGlazier, builders: Sequence[Callable[[], object]], owner: str) -> None:
        super().__init__(ui)
        self.made: list[SleekElement] = []
        for build in builders:
            element = build()
            if not isinstance(element, SleekElement):
                raise TypeError(f"{owner}: its function must return an element, not {element!r}.")
            self.made.append(element)


def build_all(owner: SleekElement, builders: Sequence[Callable[[], object]]) -> list[SleekElement]:
    """An element from each function. If one raises, all that they made is destroyed."""
    workshop = _Workshop(owner.ui, builders, type(owner).__name__)
    workshop.destroy()
    return workshop.made
