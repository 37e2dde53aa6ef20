"""Questions about what an element is inside."""

from collections.abc import Iterator

from glazier import SleekElement


def lineage(element: SleekElement | None) -> Iterator[SleekElement]:
    """The element, then each of its ancestors."""
    while element is not None and not element.destroyed:
        yield element
        element = element.parent


def holds_focus(element: SleekElement) -> bool:
    """Whether focus is on the element or inside it."""
    return element in lineage(element.ui.focused)


def is_showing(element: SleekElement) -> bool:
    """Whether it is on the present screen, and not hidden."""
    around = list(lineage(element))
    return around[-1] is element.ui.root and all(each.visible for each in around)


def is_on_glass(element: SleekElement) -> bool:
    """Whether it or something around it is glass, in which case its popups should be too."""
    return any(not each.classes.isdisjoint(("glass", "glass-dynamic")) for each in lineage(element))


def reading_direction(element: SleekElement, direction: str) -> str:
    """A direction on screen as it would be left to right, so that "right" always means onwards."""
    mirrored = {"left": "right", "right": "left"} if element.is_right_to_left else {}
    return mirrored.get(direction, direction)
