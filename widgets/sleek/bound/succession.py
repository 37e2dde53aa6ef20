"""Handing what the player was doing from one tree of elements to the one that replaces it."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary, WeakSet

from glazier import SleekElement, SleekField, SleekNumericField, SleekScrollView, SleekSlider, SleekToggle
from sleek.ancestry import holds_focus, is_showing, lineage
from sleek.bound.heirs import can_have_heir, likely_heirs, look_alike, outside_items, possible_heirs, twins
from sleek.buttons.confirm_button import ConfirmButton
from sleek.buttons.key_binding_button import KeyBindingButton
from sleek.choices.choice import Choice
from sleek.choices.matching import are_equal
from sleek.choices.tabs import Tabs
from sleek.containers.collapsible import Collapsible
from sleek.lists.virtual_list import VirtualList
from sleek.renewal import Carry, OpensEditors
from sleek.values.number_slider import NumberSlider

_CHOSEN = (SleekToggle, SleekSlider, NumberSlider, Choice)
_as_built: WeakKeyDictionary[SleekElement, object] = WeakKeyDictionary()
"""What the player has not touched is not handed on, so that a new default shows."""
_first_elements: WeakKeyDictionary[SleekElement, WeakSet[SleekElement]] = WeakKeyDictionary()
"""What each tree held when it was built. A new tree may lack the rest only for now."""


def note_as_built(top: SleekElement) -> None:
    """Call this on each tree that may be replaced later."""
    elements = _first_elements[top] = WeakSet(top.walk())
    for element in elements:
        if name := "value" if isinstance(element, _CHOSEN) else _kept_property(element):
            _as_built[element] = getattr(element, name)


def in_use(top: SleekElement, apart_from: SleekElement | None = None) -> list[SleekElement]:
    """The elements that the player is busy with, other than by typing."""
    if not top.input_in_progress:
        return []
    busy = [each for each in top.walk() if each.inputs_in_progress - {"typing"}]
    around = {outer for each in busy for outer in lineage(each.parent)}
    return [each for each in busy if each not in around and not _is_in(each, apart_from)]


def typed_in(top: SleekElement) -> SleekElement | None:
    """The field in it that the player is typing in."""
    return top.ui.focused if "typing" in top.inputs_in_progress and holds_focus(top) else None


def is_held(top: SleekElement, apart_from: SleekElement | None = None) -> bool:
    """Whether the player is busy with what a new tree would lack: a menu, or a field that was added later."""
    field = typed_in(top)
    if field is not None and field not in _as_built and not _is_in(field, apart_from):
        editors = (each._open_editor for each in _editing(top) if each in _first_elements.get(top, ()))
        if not any(_is_in(field, editor) for editor in editors):
            return True
    return not all(map(_can_be_taken_over, in_use(top, apart_from)))


def _is_in(element: SleekElement, outer: SleekElement | None) -> bool:
    return outer is not None and outer in lineage(element)


def heirs_beyond_doubt(
    owner: SleekElement, old: SleekElement, new: SleekElement, is_copy: bool, by_caption: bool = False
) -> list[Any] | None:
    """The one heir of a menu's or an editor's owner, or none if that is gone. `None` is for doubt."""
    if not can_have_heir(owner, old):
        return None
    heirs = possible_heirs(owner, old, new, is_copy, by_caption)
    is_gone = not heirs and owner in _first_elements.get(old, ())
    return heirs if is_gone or len(heirs) == 1 else None


def editors_can_move(old: SleekElement, new: SleekElement, is_copy: bool) -> bool:
    """Whether it is clear, of each widget that has an editor open, what became of it."""
    return all(heirs_beyond_doubt(each, old, new, is_copy) is not None for each in _editing(old))


def _editing(top: SleekElement) -> list[Any]:
    return [each for each in top.walk() if isinstance(each, OpensEditors) and each._open_editor is not None]


def _moving_editors(old: SleekElement, new: SleekElement, is_copy: bool) -> dict[Any, Any]:
    """The widgets that have an editor open, each with its heir or `None`. Those in doubt are left out."""
    moving = {}
    for each in _editing(old):
        heirs = heirs_beyond_doubt(each, old, new, is_copy)
        if heirs is not None:
            moving[each] = next(iter(heirs), None)
    return moving


def _can_be_taken_over(element: SleekElement) -> bool:
    is_waiting = isinstance(element, ConfirmButton | KeyBindingButton)
    movable = {"click", "drag", "typing", *(["edit"] if is_waiting else [])}
    return element.inputs_in_progress <= movable


class Replaced(NamedTuple):
    """A tree, and the one that takes its place."""

    old: SleekElement
    new: SleekElement
    keeps_choices: bool = False
    """Only equal copies came between them, so whatever the player chose still holds."""
    is_copy: bool = False
    """Their objects are equal even now, so things that look the same are in the same order."""


def hand_over(trees: Sequence[Replaced], carry: Carry | None = None) -> None:
    """Give each new tree the animations, open tabs, input and scroll offsets of its old one.

    All must be in place. They come together because finding the focus lays the screen out.
    """
    heirs: dict[SleekElement, Any] = {}
    copies: dict[SleekElement, Any] = {}
    edited: list[tuple[Any, Any, bool]] = []
    for old, new, keeps_choices, is_copy in trees:
        edited += [(*pair, is_copy) for pair in _moving_editors(old, new, is_copy).items()]
        if keeps_choices and look_alike(old, new, True):
            copies |= twins(old, new)
        else:
            heirs |= likely_heirs(old, new)
    heirs |= copies
    for each, heir in heirs.items():
        heir.take_look_from(each)
    focused = trees[0][0].ui.focused
    had_focus = next((each for each in lineage(focused) if each in heirs), None)
    offsets = [
        (heir, each.scroll_offset)
        for each, heir in heirs.items()
        if isinstance(each, SleekScrollView) and any(each.scroll_offset)
    ]
    if had_focus is not None:  # placing its caret scrolls the views around it
        offsets += [
            (each, each.scroll_offset)
            for each in lineage(had_focus)
            if isinstance(each, SleekScrollView) and each not in heirs
        ]
    for each, heir in heirs.items():
        if not (each.destroyed or heir.destroyed):
            _hand_over_value(each, heir, each is focused and each.takes_text)
            if each in copies:
                _hand_over_choice(each, heir)
    for each, heir in heirs.items():
        if not (each.destroyed or heir.destroyed):
            heir.take_input_from(each)
            if isinstance(each, VirtualList) and _hand_over_rows(each, heir):
                offsets.append((heir, each.scroll_offset))
    for each, heir, is_copy in edited:
        if not each.destroyed:
            each._pass_editor(None if heir is None or heir.destroyed else heir, is_copy)
    if carry is not None:
        carry(heirs)
    for old, *_ in trees:
        if not old.destroyed:
            old.remove()  # the offsets are limited by the layout that there will be
    around = heirs.get(had_focus) if had_focus else None
    if focused and around and not (focused.destroyed or around.destroyed or holds_focus(around)):
        _focus_near(focused, around, set(heirs.values()))
    for view, offset in offsets:
        if not view.destroyed and view.scroll_offset != offset:
            view.scroll_offset = offset


def _hand_over_rows(old: VirtualList[Any], new: VirtualList[Any]) -> bool:
    """A control that is clicked or has focus goes on in its item's row. True if there was one."""
    rows = [row for row in old._rows.values() if in_use(row) or (holds_focus(row) and not typed_in(row))]
    for row in rows:
        twin = None if new.destroyed else new._row_for(row.index, row.item, old)
        for each, heir in likely_heirs(row, twin).items() if twin and not row.destroyed else ():
            if not (each.destroyed or heir.destroyed):
                heir.take_look_from(each)
                heir.take_input_from(each)
    return bool(rows)


def _focus_near(lost: SleekElement, around: SleekElement, heirs: set[SleekElement]) -> None:
    """The focused control has no heir. Where there are others just like it, they are for other items."""
    controls = [
        each for each in outside_items(around) if each.focusable and each.enabled and is_showing(each)
    ]
    if controls and not any(_is_same_control(each, lost) for each in controls):
        min(controls, key=heirs.__contains__).focus(inherit=True, scroll=False)


def _is_same_control(first: SleekElement, second: SleekElement) -> bool:
    captions = (getattr(each, "text", "") for each in (first, second))
    return type(first) is type(second) and (first.takes_text or len(set(captions)) == 1)


def _kept_property(element: SleekElement) -> str | None:
    if isinstance(element, SleekField) and not isinstance(element, SleekNumericField):
        return "text"
    return "value" if isinstance(element, SleekNumericField | Tabs | Collapsible) else None


def _hand_over_value(old: Any, new: Any, is_typed_in: bool) -> None:
    """A binding or a new default knows better than the old element, unless the player is typing there."""
    if (name := _kept_property(old)) is None:
        return
    value = getattr(old, name)
    if value not in (_as_built.get(old), getattr(new, name)):
        if is_typed_in and name == "text" and new.is_bound(name):
            new.handle_set_value(value)
        elif not new.is_bound(name) and (is_typed_in or getattr(new, name) == _as_built.get(old)):
            with suppress(ValueError):  # that tab is gone
                setattr(new, name, value)


def _hand_over_choice(old: SleekElement, new: Any) -> None:
    if isinstance(old, _CHOSEN) and not (new.is_bound("value") or are_equal(old.value, _as_built.get(old))):
        with suppress(ValueError):  # that option is gone
            new.value = old.value
