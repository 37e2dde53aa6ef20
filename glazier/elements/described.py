"""The properties through which an element describes itself to a screen reader."""

from collections.abc import Sequence
from typing import Any, Literal, TypeAlias

from glazier import checks
from glazier.core.dirty import INPUT
from glazier.core.properties import EngineProperty, PropertyOwner

AccessibleRole: TypeAlias = Literal[
    "alert", "alertdialog", "button", "cell", "checkbox", "columnheader", "combobox", "dialog", "group",
    "heading", "hidden", "image", "label", "link", "list", "listbox", "listitem", "log", "menu", "menubar",
    "menuitem", "option", "progressbar", "radio", "radiogroup", "row", "separator", "slider", "spinbutton",
    "status", "switch", "tab", "table", "tablist", "tabpanel", "textbox", "toolbar", "tooltip", "tree",
    "treeitem",
]  # fmt: skip
"""The roles of WAI-ARIA that games have use for, with "label" for text and "hidden" for decoration."""


def _value(value: Any) -> str | float:
    return value if isinstance(value, str) else checks.number(value)


def _position(value: Any) -> tuple[int, int]:
    index, count = map(checks.integer, value)
    if not 0 <= index < count:
        raise ValueError(f"expected an index from 0 and a count above it, not {value!r}")
    return index, count


class Described(PropertyOwner):
    """What a screen reader is told. The factory's elements need none of it but a name."""

    accessible_name = EngineProperty[str, str]("", invalidates=INPUT)
    """What a screen reader calls it, when its text does not say."""
    accessible_role = EngineProperty[AccessibleRole | None, AccessibleRole | None](
        None, check=checks.optional(checks.one_of(AccessibleRole)), invalidates=INPUT
    )
    """What it is to a screen reader. `None` leaves it to the type, and "hidden" leaves out the subtree."""
    accessible_value = EngineProperty[str | float | None, str | float | None](
        None, check=checks.optional(_value), invalidates=INPUT
    )
    """What it holds: text, or a number between its `minimum` and `maximum`, which are else 0 and 1."""
    accessible_expanded = EngineProperty[bool | None, bool | None](
        None, check=checks.optional(checks.boolean), invalidates=INPUT
    )
    """Whether it is open, if it can be opened."""
    accessible_position = EngineProperty[tuple[int, int] | None, Sequence[int] | None](
        None, check=checks.optional(_position), invalidates=INPUT
    )
    """Its index and how many there are, in a list that has elements for only some of its rows."""

    def handle_set_value(self, value: str | float) -> None:
        """A screen reader asks for a new `accessible_value`. Act as if the player had chosen it."""
