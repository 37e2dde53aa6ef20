"""Handing what the player was doing from one tree of elements to the one that replaces it."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable
from contextlib import suppress
from typing import Any
from weakref import WeakKeyDictionary

from glazier import SleekElement, SleekField, SleekScrollView
from sleek.ancestry import lineage
from sleek.choices.tabs import Tabs
from sleek.containers.collapsible import Collapsible

_as_built: WeakKeyDictionary[SleekElement, object] = WeakKeyDictionary()
"""What the player has not touched is not handed on, so that a new default shows."""


def note_as_built(top: SleekElement) -> None:
    """Call this on each tree that may be replaced later."""
    for element in top.walk():
        if isinstance(element, SleekField):
            _as_built[element] = element.text
        elif isinstance(element, Tabs | Collapsible):
            _as_built[element] = element.value


def hand_over(old: SleekElement, new: SleekElement) -> None:
    """Give `new` the open tabs, typed text, focus and scroll offsets of `old`. Both must be in place."""
    heirs = _match(old, new)
    had_focus = next((each for each in lineage(old.ui.focused) if each in heirs), None)
    offsets = [
        (heir, each.scroll_offset)
        for each, heir in heirs.items()
        if isinstance(each, SleekScrollView) and any(each.scroll_offset)
    ]
    selection = had_focus.selection if isinstance(had_focus, SleekField) else None
    for each, heir in heirs.items():
        if not (each.destroyed or heir.destroyed):
            _hand_over_value(each, heir)
    old.remove()  # the offsets are limited by the layout that there will be
    if had_focus is not None and not heirs[had_focus].destroyed:
        heirs[had_focus].focus(inherit=True)
        if selection is not None:
            heirs[had_focus].select(*selection)
    for view, offset in offsets:
        if not view.destroyed and view.scroll_offset != offset:
            view.scroll_offset = offset


def _hand_over_value(old: SleekElement, new: Any) -> None:
    """A bound value is the same in both, and so is never assigned, which would unbind it."""
    if isinstance(old, SleekField):
        if old.text not in (_as_built.get(old), new.text):
            new.handle_set_value(old.text)
    elif isinstance(old, Tabs | Collapsible) and old.value not in (_as_built.get(old), new.value):
        with suppress(ValueError):  # that tab is gone
            new.value = old.value


def _kind(element: SleekElement) -> Hashable:
    """By name, as a reloaded class is a new one. A password must never turn up in a plain field."""
    bases = (isinstance(element, each) for each in (SleekField, SleekScrollView, Tabs, Collapsible))
    return type(element).__name__, getattr(element, "is_password", False), *bases


def _identity(element: SleekElement) -> Hashable:
    caption = getattr(element, "placeholder" if isinstance(element, SleekField) else "text", "")
    return _kind(element), element.name or element.accessible_name or str(caption)


def _match(old: SleekElement, new: SleekElement) -> dict[SleekElement, Any]:
    """Pair elements of one kind: first those with the same name or caption, then the rest in order."""
    heirs: dict[SleekElement, SleekElement] = {}
    keys: tuple[Callable[[SleekElement], Hashable], ...] = (_identity, lambda each: (_kind(each), each.name))
    for key in keys:
        taken = set(heirs.values())
        waiting: defaultdict[Hashable, deque[SleekElement]] = defaultdict(deque)
        for element in new.walk():
            if element not in taken:
                waiting[key(element)].append(element)
        for element in old.walk():
            if element not in heirs and (queue := waiting[key(element)]):
                heirs[element] = queue.popleft()
    return heirs
