"""What a screen reader is told about one element, as plain data that can be compared with the last."""

from __future__ import annotations

from functools import cache
from typing import Literal, NamedTuple, TypeAlias

from unicode_segmentation_rs import graphemes

from glazier.core.node import Node
from glazier.core.states import CHECKED, DISABLED, INVALID
from glazier.elements.button import SleekButton
from glazier.elements.described import AccessibleRole
from glazier.elements.element import SleekElement, side_label
from glazier.elements.field import SleekField, editor_of
from glazier.elements.image import SleekImage
from glazier.elements.numeric_field import SleekNumericField
from glazier.elements.pressable import Pressable
from glazier.elements.scroll_view import SleekScrollView
from glazier.elements.slider import SleekSlider
from glazier.elements.text_element import SleekTextElement
from glazier.elements.toggle import SleekToggle
from glazier.geometry.affine import Affine
from glazier.geometry.rect import Pair
from glazier.input.navigation import is_focusable
from glazier.input.tooltips import tooltip_text
from glazier.layout.coordinates import to_parent
from glazier.text.document import Place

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
    placement: tuple[Affine, Pair, Pair]
    """The transform to its parent's content, its scroll offset and its size."""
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
    if not (node.alive and node.values.visible and node.part in _HOLDING_PARTS and node.styling.opacity > 0):
        return False
    return not node.kind.ghost and node.values.accessible_role != "hidden"


def describe(node: Node, caption: Node | None = None, is_in_name: bool = False) -> Description:
    """`caption` is a label just before the node, and `is_in_name` says that an ancestor took its text."""
    element, state = node.element, node.state
    placement = _placement(node)
    focusable = is_focusable(node)
    role = node.values.accessible_role or _role_of(node, focusable)
    if role == "container" or (is_in_name and role in ("label", "image") and not focusable):
        return Description("container", placement)
    text = number = value = None
    hint = tooltip_text(node)
    if isinstance(element, SleekField):
        text, editor = _text_of(element), editor_of(element)
        if role == "textbox":
            role = "password" if editor.is_secret else "textarea" if editor.multiline else role
    if isinstance(element, SleekNumericField):
        number = Number(element.value, *element.limits, element.step)
        hint = element.error or hint
    elif isinstance(element, SleekSlider):
        low, high = sorted((element.minimum, element.maximum))
        number = Number(element.value, low, high, element.step, element.orientation == "vertical")
    elif isinstance(node.values.accessible_value, str):
        value = node.values.accessible_value
    elif node.values.accessible_value is not None:
        number = Number(
            node.values.accessible_value, getattr(element, "minimum", 0), getattr(element, "maximum", 1)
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
        node.values.accessible_expanded,
        node.values.accessible_position,
        bool(state & DISABLED),
        bool(state & INVALID),
        focusable,
        node.values.modal,
    )


def _placement(node: Node) -> tuple[Affine, Pair, Pair]:
    transform = to_parent(node)
    if node.outside and node.parent is not None:
        transform = transform.moved(*node.parent.box.scroll)
    return transform, node.box.scroll, (max(node.box.width, 0.0), max(node.box.height, 0.0))


@cache
def _role_of_type(kind: type) -> Role:
    return next((role for base, role in _ROLES_BY_TYPE if issubclass(kind, base)), "container")


def _role_of(node: Node, focusable: bool) -> Role:
    element = node.element
    kind: type = type(element)
    role = _role_of_type(kind)
    if node.values.modal:
        return "dialog"
    if role == "checkbox" and "switch" in node.classes:
        return "switch"
    if role == "image":
        return role if node.values.accessible_name or node.values.tooltip or focusable else "container"
    if role == "label" and isinstance(element, SleekTextElement) and (node.children or not element.text):
        role = "group" if element.text else "container"
    if role == "container" and (
        focusable or node.values.accessible_name or node.values.accessible_value is not None
    ):
        return "group"
    return role


def _name_of(node: Node, role: Role, caption: Node | None) -> str:
    element = node.element
    name = node.values.accessible_name or _own_text(node)
    if not name and (side := side_label(node)) is not None:
        name = _own_text(side)
    if not name and role in NAMED_BY_CONTENT:
        name = _inner_text(node)
    if not name and role in _NAMED_BY_CAPTION and caption is not None and caption.alive:
        name = _own_text(caption)
    if not name and isinstance(element, SleekField):
        name = element.placeholder
    return (name or tooltip_text(node))[:_LONGEST_NAME]


def _own_text(node: Node) -> str:
    """Its caption without markup. Fields have none, so what is typed never becomes a name."""
    element = node.element
    return element.plain_text(_LONGEST_NAME) if isinstance(element, SleekTextElement) else ""


def _inner_text(top: Node) -> str:
    pieces: list[str] = []
    pending = list(reversed(top.children))
    for _ in range(_MOST_NAMING_NODES):
        if not pending:
            break
        node = pending.pop()
        if is_exposed(node) and not is_focusable(node) and node.values.accessible_role != "button":
            pieces.append(node.values.accessible_name or _own_text(node))
            pending += reversed(node.children)
    return " ".join(filter(None, pieces))


def _text_of(field: SleekField) -> Text:
    """The lines around the caret, so that a keystroke costs the same in a document of any length."""
    editor = editor_of(field)
    first = max(editor.caret[0] // _LINES_PER_PAGE - 1, 0) * _LINES_PER_PAGE
    lines = editor.document.lines[first : first + 3 * _LINES_PER_PAGE]
    start, end = (first, 0), (first + len(lines) - 1, len(lines[-1]))
    clamped = (min(max(place, start), end) for place in (editor.anchor, editor.caret))
    places = [(line - first, index) for line, index in clamped]
    if editor.is_secret:
        places = [(line, len(graphemes(lines[line][:index], True))) for line, index in places]
        lines = ["•" * len(graphemes(line, True)) for line in lines]
    return Text(tuple(lines), places[0], places[1], field.placeholder, field.read_only)
