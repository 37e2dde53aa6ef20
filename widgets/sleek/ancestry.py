"""What an element is inside, and its place there."""

from collections.abc import Iterator, Sequence

from glazier import SleekElement

_GLASS_LOOKS = frozenset(("glass-light", "glass-dark", "glass-adaptive"))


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


def is_offered(element: SleekElement) -> bool:
    """Whether neither it nor anything around it is hidden or disabled. It need not be on screen."""
    return all(each.enabled and each.visible for each in lineage(element))


def is_usable(element: SleekElement) -> bool:
    """Whether the player could use it now."""
    return not element.destroyed and is_showing(element) and is_offered(element)


def is_on_glass(element: SleekElement) -> bool:
    """Whether it or something around it is glass."""
    return any(not each.classes.isdisjoint(("glass", "glass-dynamic")) for each in lineage(element))


def glass_for_popup(owner: SleekElement) -> list[str]:
    """The classes that make a popup of the same glass as what its owner is on. None, if that is no glass."""
    looks = (each.classes & _GLASS_LOOKS for each in lineage(owner))
    return ["glass-dynamic", *next(filter(None, looks), ())] if is_on_glass(owner) else []


def reading_direction(element: SleekElement, direction: str) -> str:
    """A direction on screen as it would be left to right, so that "right" always means onwards."""
    mirrored = {"left": "right", "right": "left"} if element.is_right_to_left else {}
    return mirrored.get(direction, direction)


def put_in_order(siblings: Sequence[SleekElement]) -> None:
    """Make this their order in the tree, which Tab and screen readers follow, by moving few of them."""
    if len(siblings) < 2 or (parent := siblings[0].parent) is None:
        return
    children = parent.children
    head, tail = run_among(siblings, children), run_among(siblings[::-1], children[::-1])
    if head >= tail:
        for each in siblings[head:]:
            each.bring_to_front()
    else:
        for each in siblings[::-1][tail:]:
            each.send_to_back()


def run_among(wanted: Sequence[SleekElement], children: list[SleekElement]) -> int:
    """How many from the start of `wanted` are in that order already."""
    rest = iter(children)
    return next((count for count, each in enumerate(wanted) if each not in rest), len(wanted))
