"""What a screen reader is told about one element, as plain data that can be compared with the last."""

from __future__ import annotations

from functools import cache
from typing import Literal, NamedTuple, TypeAlias

from unicode_segmentation_rs import graphemes

from glazier.accessibility.described import AccessibleRole
from glazier.elements.button import SleekButton
from glazier.elements.element import SleekElement
from glazier.elements.field import SleekField
from glazier.elements.image import SleekImage
from glazier.elements.numeric_field import SleekNumericField
from glazier.elements.pressable import Pressable
from glazier.elements.scroll_view import SleekScrollView
from glazier.elements.slider import SleekSlider
from glazier.elements.text_element import SleekTextElement
from glazier.elements.toggle import SleekToggle
from glazier.input.navigation import is_focusable
from glazier.layout.geometry import corner
from glazier.text import markup
from glazier.text.document import Place
from glazier.tree.effects import CHECKED, DISABLED, INVALID
from glazier.tree.node import Node

Role: TypeAlias = AccessibleRole | Literal["container", "password", "scrollview", "textarea", "window"]

NAMED_BY_CONTENT = frozenset({
    "button", "cell", "checkbox", "columnheader", "heading", "label", "link", "listitem", "menuitem",
    "option", "radio", "switch", "tab", "tooltip", "treeitem",
})  # fmt: skip
"""The labels inside these are their name, and are not read again."""
_NAMED_BY_CAPTION = frozenset({
    "checkbox", "combobox", "password", "progressbar", "radiogroup", "slider", "spinbutton", "switch",
    "textarea", "textbox",
})  # fmt: skip
"""With no name of their own, these take that of a label just before them, as in a row of settings."""
_ROLES_BY_TYPE: tuple[tuple[type[SleekElement], Role], ...] = (
    (SleekToggle, "checkbox"),
    (SleekSlider, "slider"),
    (SleekNumericField, "spinbutton"),
    (SleekField, "textbox"),
    (SleekButton, "button"),
    (Pressable, "button"),
    (SleekScrollView, "scrollview"),
    (SleekImage, "image"),
    (SleekTextElement, "label"),
)
_HOLDING_PARTS = (None, "content", "overlay", "label")
_LONGEST_NAME = 10_000
_MOST_NAMING_NODES = 64
_LINES_PER_PAGE = 200


class Number(NamedTuple):
    value: float
    minimum: float
    maximum: float
    step: float = 0.0
    vertical: bool = False


class Text(NamedTuple):
    """What a field shows. A password is dots by now."""

    lines: tuple[str, ...]
    anchor: Place
    caret: Place
    placeholder: str
    read_only: bool


class Description(NamedTuple):
    role: Role
    placement: tuple[float, float, float, float, float, float, float]
    """Its corner in the parent's content, its scale, its scroll offset and its size."""
    name: str = ""
    hint: str = ""
    value: str | None = None
    number: Number | None = None
    text: Text | None = None
    checked: bool = False
    expanded: bool | None = None
    position: tuple[int, int] | None = None
    disabled: bool = False
    invalid: bool = False
    focusable: bool = False
    modal: bool = False


def is_exposed(node: Node) -> bool:
    """Whether a reader is told of the node, given that it is told of the parent."""
    if not (node.alive and node.visible and node.part in _HOLDING_PARTS and node.style.opacity > 0):
        return False
    element = node.element
    return not element._ghost and element._accessible_role != "hidden"


def describe(node: Node, caption: Node | None = None, is_in_name: bool = False) -> Description:
    """`caption` is a label just before the node, and `is_in_name` says that an ancestor took its text."""
    element, state = node.element, node.state
    placement = (*corner(node), node.style.scale, *node.scroll, max(node.width, 0.0), max(node.height, 0.0))
    focusable = is_focusable(node)
    role = element._accessible_role or _role_of(node, focusable)
    if role == "container" or (is_in_name and role in ("label", "image") and not focusable):
        return Description("container", placement)
    text = number = value = None
    hint = element._tooltip
    if isinstance(element, SleekField):
        text = _text_of(element)
        if role == "textbox":
            role = (
                "password" if element._viewport.masked else "textarea" if element._editor.multiline else role
            )
    if isinstance(element, SleekNumericField):
        number = Number(element.value, *element._bounds(*element._range), element.step)
        hint = element.error or hint
    elif isinstance(element, SleekSlider):
        low, high = sorted((element.minimum, element.maximum))
        number = Number(element.value, low, high, element.step, element.orientation == "vertical")
    elif isinstance(element._accessible_value, str):
        value = element._accessible_value
    elif element._accessible_value is not None:
        number = Number(
            element._accessible_value, getattr(element, "minimum", 0), getattr(element, "maximum", 1)
        )
    name = _name_of(node, role, caption)
    return Description(
        role,
        placement,
        name,
        "" if hint == name else hint,
        value,
        number,
        text,
        bool(state & CHECKED),
        element._accessible_expanded,
        element._accessible_position,
        bool(state & DISABLED),
        bool(state & INVALID),
        focusable,
        element._modal,
    )


@cache
def _role_of_type(kind: type) -> Role:
    return next((role for base, role in _ROLES_BY_TYPE if issubclass(kind, base)), "container")


def _role_of(node: Node, focusable: bool) -> Role:
    element = node.element
    kind: type = type(element)
    role = _role_of_type(kind)
    if element._modal:
        return "dialog"
    if role == "checkbox" and "switch" in node.classes:
        return "switch"
    if role == "image":
        return role if element._accessible_name or element._tooltip or focusable else "container"
    if role == "label" and (node.children or not element._text):  # type: ignore[attr-defined]
        role = "group" if element._text else "container"  # type: ignore[attr-defined]
    if role == "container" and (
        focusable or element._accessible_name or element._accessible_value is not None
    ):
        return "group"
    return role


def _name_of(node: Node, role: Role, caption: Node | None) -> str:
    element = node.element
    name = element._accessible_name or _own_text(node)
    if not name and (side := element._side_label) is not None and not side.destroyed:
        name = _own_text(side._node)
    if not name and role in NAMED_BY_CONTENT:
        name = _inner_text(node)
    if not name and role in _NAMED_BY_CAPTION and caption is not None and caption.alive:
        name = _own_text(caption)
    if not name and isinstance(element, SleekField):
        name = element._placeholder
    return (name or element._tooltip)[:_LONGEST_NAME]


def _own_text(node: Node) -> str:
    """Its caption without markup. Fields have none, so what is typed never becomes a name."""
    element = node.element
    if not isinstance(element, SleekTextElement):
        return ""
    text = element._text[:_LONGEST_NAME]
    if element._allow_rich_text:
        text = markup.parse(text, element._engine.typesetter.fonts._icons)[0].replace(markup.ICON_PLACE, "")
    return text


def _inner_text(top: Node) -> str:
    pieces: list[str] = []
    pending = list(reversed(top.children))
    for _ in range(_MOST_NAMING_NODES):
        if not pending:
            break
        node = pending.pop()
        if is_exposed(node) and not is_focusable(node):
            pieces.append(node.element._accessible_name or _own_text(node))
            pending += reversed(node.children)
    return " ".join(filter(None, pieces))


def _text_of(field: SleekField) -> Text:
    """The lines around the caret, so that a keystroke costs the same in a document of any length."""
    editor = field._editor
    first = max(editor.caret[0] // _LINES_PER_PAGE - 1, 0) * _LINES_PER_PAGE
    lines = editor.document.lines[first : first + 3 * _LINES_PER_PAGE]
    start, end = (first, 0), (first + len(lines) - 1, len(lines[-1]))
    clamped = (min(max(place, start), end) for place in (editor.anchor, editor.caret))
    places = [(line - first, index) for line, index in clamped]
    if field._viewport.masked:
        places = [(line, len(graphemes(lines[line][:index], True))) for line, index in places]
        lines = ["•" * len(graphemes(line, True)) for line in lines]
    return Text(tuple(lines), places[0], places[1], field._placeholder, field._read_only)
