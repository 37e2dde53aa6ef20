"""The properties through which an element describes itself to a screen reader."""

from collections.abc import Sequence
from typing import Any, Literal, TypeAlias

from glazier.tree import checks
from glazier.tree.properties import Property, PropertyOwner, StoredProperty

AccessibleRole: TypeAlias = Literal[
    "alert", "alertdialog", "button", "cell", "checkbox", "columnheader", "combobox", "dialog", "group",
    "heading", "hidden", "image", "label", "link", "list", "listbox", "listitem", "log", "menu", "menuitem",
    "option", "progressbar", "radio", "radiogroup", "row", "separator", "slider", "spinbutton", "status",
    "switch", "tab", "table", "tablist", "tabpanel", "textbox", "toolbar", "tooltip", "tree", "treeitem",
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

    accessible_name = Property("", changed="_disturb")
    """What a screen reader calls it, when its text does not say."""
    accessible_role = Property[AccessibleRole | None](
        None, check=checks.optional(checks.one_of(AccessibleRole)), changed="_disturb"
    )
    """What it is to a screen reader. `None` leaves it to the type, and "hidden" leaves out the subtree."""
    accessible_value = Property[str | float | None](None, check=checks.optional(_value), changed="_disturb")
    """What it holds: text, or a number between its `minimum` and `maximum`, which are else 0 and 1."""
    accessible_expanded = Property[bool | None](
        None, check=checks.optional(checks.boolean), changed="_disturb"
    )
    """Whether it is open, if it can be opened."""
    accessible_position = StoredProperty[tuple[int, int] | None, Sequence[int] | None](
        None, check=checks.optional(_position), changed="_disturb"
    )
    """Its index and how many there are, in a list that has elements for only some of its rows."""

    _accessible_name: str
    _accessible_role: AccessibleRole | None
    _accessible_value: str | float | None
    _accessible_expanded: bool | None
    _accessible_position: tuple[int, int] | None

    def handle_set_value(self, value: str | float) -> None:
        """A screen reader asks for a new `accessible_value`. Act as if the player had chosen it."""
