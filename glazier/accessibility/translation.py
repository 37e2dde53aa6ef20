"""Turns descriptions into accesskit's nodes."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate
from typing import Any, TypeAlias

import accesskit
from accesskit import Action, Role
from unicode_segmentation_rs import graphemes

from glazier.accessibility.description import Description, Number, Text
from glazier.accessibility.tree_scan import Entry
from glazier.backend.platform import USES_X11
from glazier.geometry.affine import Affine
from glazier.text.document import Place, cleaned

ID_STEP = 1024
"""An entry's id is a multiple of this. The ids after it are for the lines of its text."""

Nodes: TypeAlias = Iterator[tuple[int, Any]]

_ROLES = {
    "alert": Role.ALERT,
    "alertdialog": Role.ALERT_DIALOG,
    "button": Role.BUTTON,
    "cell": Role.CELL,
    "checkbox": Role.CHECK_BOX,
    "columnheader": Role.COLUMN_HEADER,
    "combobox": Role.COMBO_BOX,
    "container": Role.GENERIC_CONTAINER,
    "dialog": Role.DIALOG,
    "group": Role.GROUP,
    "heading": Role.HEADING,
    "image": Role.IMAGE,
    "label": Role.LABEL,
    "link": Role.LINK,
    "list": Role.LIST,
    "listbox": Role.LIST_BOX,
    "listitem": Role.LIST_ITEM,
    "log": Role.LOG,
    "menu": Role.MENU,
    "menubar": Role.MENU_BAR,
    "menuitem": Role.MENU_ITEM,
    "option": Role.LIST_BOX_OPTION,
    "password": Role.PASSWORD_INPUT,
    "progressbar": Role.PROGRESS_INDICATOR,
    "radio": Role.RADIO_BUTTON,
    "radiogroup": Role.RADIO_GROUP,
    "row": Role.ROW,
    "scrollview": Role.SCROLL_VIEW,
    "separator": Role.SPLITTER,
    "slider": Role.SLIDER,
    "spinbutton": Role.SPIN_BUTTON,
    "status": Role.STATUS,
    "switch": Role.SWITCH,
    "tab": Role.TAB,
    "table": Role.TABLE,
    "tablist": Role.TAB_LIST,
    "tabpanel": Role.TAB_PANEL,
    "textarea": Role.MULTILINE_TEXT_INPUT,
    "textbox": Role.TEXT_INPUT,
    "toolbar": Role.TOOLBAR,
    "tooltip": Role.TOOLTIP,
    "tree": Role.TREE,
    "treeitem": Role.TREE_ITEM,
    "window": Role.WINDOW,
}
_TOGGLES = frozenset({"checkbox", "radio", "switch"})
_SELECTABLE = frozenset({"cell", "listitem", "option", "row", "tab", "treeitem"})
_CLICKABLE = _TOGGLES | _SELECTABLE | {"button", "columnheader", "combobox", "link", "menuitem"}
_LIVE = {"alert": accesskit.Live.ASSERTIVE, "log": accesskit.Live.POLITE, "status": accesskit.Live.POLITE}
_LONGEST_PIECE = 255
"""accesskit keeps the length of a character, and of a word, in one byte."""


def translate(entry: Entry, old: Entry | None) -> Nodes:
    """The entry's node, and those for the lines of its text that the reader does not have."""
    description = entry.description
    node = accesskit.Node(_ROLES[description.role])
    transform, (scroll_x, scroll_y), (width, height) = description.placement
    # Children are placed in the scrolled content, so that scrolling changes one node.
    node.set_transform(accesskit.Affine(list(Affine(x=-scroll_x, y=-scroll_y).then(transform))))
    node.set_bounds(accesskit.Rect(scroll_x, scroll_y, scroll_x + width, scroll_y + height))
    children = entry.children
    if description.role != "container":
        _set_words(node, description)
        _set_states(node, description)
    if description.number is not None:
        _set_number(node, description.number, description.role != "progressbar" and not description.disabled)
    if (text := description.text) is not None:
        children = [*range(entry.id + 1, entry.id + 1 + len(text.lines)), *children]
        _set_text(node, entry.id, text)
        had = None if old is None or old.id != entry.id else old.description.text
        known = [] if had is None else _with_breaks(had)
        for index, line in enumerate(_with_breaks(text)):
            if index >= len(known) or line != known[index]:
                yield entry.id + 1 + index, _line_node(line)
    node.set_children(children)
    yield entry.id, node


def _set_words(node: Any, description: Description) -> None:
    # D-Bus drops the connection over a NUL, and no platform takes a lone surrogate.
    name, value = description.name, description.value if description.text is None else None
    if value is not None:
        node.set_value(cleaned(value, True))
        if USES_X11 and value != name:  # AT-SPI has no place for a value that is not a number or a field's
            name = ": ".join(filter(None, (name, value)))
    if name:
        (node.set_value if description.role == "label" else node.set_label)(cleaned(name, True))
    if description.hint:
        node.set_description(cleaned(description.hint, True))
    if description.role in _LIVE:
        node.set_live(_LIVE[description.role])


def _set_states(node: Any, description: Description) -> None:
    role = description.role
    if role in _SELECTABLE:
        node.set_selected(description.checked)
    elif role in _TOGGLES or description.checked:
        node.set_toggled(accesskit.Toggled.TRUE if description.checked else accesskit.Toggled.FALSE)
    if description.expanded is not None:
        node.set_expanded(description.expanded)
    if description.position is not None:
        node.set_position_in_set(description.position[0])
        node.set_size_of_set(description.position[1])
    if description.invalid:
        node.set_invalid(accesskit.Invalid.TRUE)
    if description.modal:
        node.set_modal()
    node.add_action(Action.SCROLL_INTO_VIEW)
    if description.disabled:
        node.set_disabled()
        return
    if description.focusable or role in _SELECTABLE:
        node.add_action(Action.FOCUS)
    if role in _CLICKABLE:
        node.add_action(Action.CLICK)
    if description.expanded is not None:
        node.add_action(Action.COLLAPSE if description.expanded else Action.EXPAND)
    if description.value is not None:
        node.add_action(Action.SET_VALUE)


def _set_number(node: Any, number: Number, adjustable: bool) -> None:
    node.set_numeric_value(number.value)
    node.set_min_numeric_value(number.minimum)
    node.set_max_numeric_value(number.maximum)
    if number.step:
        node.set_numeric_value_step(number.step)
    if number.vertical:
        node.set_orientation(accesskit.Orientation.VERTICAL)
    if adjustable:
        for action in (Action.INCREMENT, Action.DECREMENT, Action.SET_VALUE):
            node.add_action(action)


def _set_text(node: Any, number: int, text: Text) -> None:
    def position(place: Place) -> Any:
        ends = list(accumulate(map(len, _characters(text.lines[place[0]]))))
        return accesskit.TextPosition(number + 1 + place[0], bisect_right(ends, place[1]))

    node.set_text_selection(accesskit.TextSelection(position(text.anchor), position(text.caret)))
    if text.placeholder:
        node.set_placeholder(cleaned(text.placeholder, True))
    if text.read_only:
        node.set_read_only()
    else:
        node.add_action(Action.SET_VALUE)


def _with_breaks(text: Text) -> list[str]:
    return [*(line + "\n" for line in text.lines[:-1]), text.lines[-1]]


def _characters(line: str) -> list[str]:
    """Where the caret stops: graphemes, or the code points of one that is absurdly long."""
    return [
        piece
        for each in graphemes(line, True)
        for piece in (each if len(each) * 4 > _LONGEST_PIECE else (each,))
    ]


def _line_node(line: str) -> Any:
    characters = _characters(line)
    words, after_space = [0], False
    for character in characters:
        if (after_space and not character.isspace()) or words[-1] == _LONGEST_PIECE:
            words.append(0)
        words[-1] += 1
        after_space = character.isspace()
    node = accesskit.Node(Role.TEXT_RUN)
    node.set_value(line)
    node.set_character_lengths([len(character.encode()) for character in characters])
    node.set_word_lengths(words)
    return node
