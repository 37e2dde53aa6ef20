"""Carrying what the player does in a menu to the menu that was built for the game's present object."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

from glazier import SleekElement
from sleek.ancestry import is_offered, is_usable, lineage
from sleek.bound.heirs import kinds_in
from sleek.bound.succession import Replaced, hand_over, heirs_beyond_doubt, note_as_built
from sleek.renewal import Carry, E, Heir, place_of_lookalike, renewed

if TYPE_CHECKING:
    from sleek.containers.context_menu import ContextMenu, MenuItem


def renewed_item(menu: ContextMenu, item: MenuItem) -> MenuItem | None:
    """The item that does its job, which is another if the opener was built for an object that is gone."""
    opener = _sole_opener(menu)
    path = () if opener is None else next((each for each in menu._paths() if each[-1] is item), ())
    if opener is None or not path:
        return item
    levels = [_items(each) for each in (menu, *(step.submenu for step in path[:-1]))]
    steps = [(items.index(step), list(map(_look, items))) for items, step in zip(levels, path, strict=True)]
    heir, is_copy = renewed(opener, lambda each, _: menu._opened_by(each) not in (None, menu))
    if heir is opener:
        return item
    if heir is None or not is_usable(heir):
        return None
    for index, looks in steps:
        if (inner := menu._opened_by(heir)) is not None:
            inner._fill()
        items = _items(inner)
        place = place_of_lookalike(index, looks, list(map(_look, items)), is_copy)
        if place is None or not is_offered(items[place]):
            return None
        heir = item = items[place]
    return item


def renew_control(menu: ContextMenu, target: SleekElement, by_place: bool) -> None:
    """Input is about to reach a toggle, a slider or the like, which acts while its menu stays open."""
    control = next((each for each in lineage(target) if each.focusable), None)

    def stays_put(heir: SleekElement, _: bool) -> bool:
        new = list(lineage(heir))[-1]
        return kinds_in(menu, control) == kinds_in(new, heir)

    if control is not None and menu.content in lineage(control.parent):
        move_to_heir(menu, control, stays_put if by_place else lambda *_: True, None)


def move_to_heir(
    menu: ContextMenu, element: E, suits: Callable[[E, bool], bool], carry: Carry | None
) -> Heir[E]:
    """As `renewed`, for an element in an open menu. The new menu opens in that one's place."""
    opener = _sole_opener(menu)
    if opener is None or not menu.is_open:
        return Heir(element)
    found: list[Any] = []
    """The new opener, the heir of `element`, and whether they were built for a copy."""

    def has_heir(new_opener: SleekElement, is_copy: bool) -> bool:
        new = menu._opened_by(new_opener)
        if new is None or new is menu:
            return False
        if (heirs := heirs_beyond_doubt(element, menu, new, is_copy, by_caption=True)) is None:
            return False
        if not (heirs and is_offered(heirs[0]) and is_offered(new_opener)):
            element.enabled = False  # closing the menu instead would send the input to what is behind it
            return False
        found[:] = new_opener, heirs[0], is_copy
        return suits(heirs[0], is_copy)

    def reopen(heirs: Mapping[SleekElement, Any]) -> None:
        if found:
            _reopen(menu, found[0], found[2], carry)

    heir, is_copy = renewed(opener, has_heir, reopen)
    if heir is opener:
        return Heir(element)
    return Heir(None if heir is None or found[1].destroyed else found[1], is_copy)


def _reopen(old: ContextMenu, opener: SleekElement, is_copy: bool, carry: Carry | None) -> None:
    """To the player it is one menu all along, so it neither fades nor sounds."""
    if (new := old._opened_by(opener)) is None:
        return
    at, side = old._opened_with
    new.take_look_from(old)
    note_as_built(new)
    opener.open_popup(new, at=at, side=side, menu=False)  # a menu would take focus, which ends typing

    def take_over(heirs: Mapping[SleekElement, Any]) -> None:
        new.open(opener, at=at, side=side)
        if carry is not None:
            carry(heirs)

    hand_over([Replaced(old, new, is_copy, is_copy)], take_over)


def _sole_opener(menu: ContextMenu) -> SleekElement | None:
    opener = None if menu.destroyed else menu._opener
    return opener if opener is not None and not opener.destroyed and menu._opened_by(opener) is menu else None


def _items(menu: ContextMenu | None) -> list[MenuItem]:
    return [] if menu is None else [path[0] for path in menu._paths() if len(path) == 1]


def _look(item: MenuItem) -> object:
    return item.name or item.text, item.checked is None, item.submenu is None
