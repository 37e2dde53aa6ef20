"""Style values set in code, which win over every sheet."""

from __future__ import annotations

from collections.abc import Iterator, MutableMapping
from functools import lru_cache
from numbers import Real
from typing import TYPE_CHECKING, Any, Final

from glazier import checks
from glazier.core.style import (
    STYLE_FIELDS,
)
from glazier.errors import DestroyedElementError, StyleError
from glazier.geometry.color import Color
from glazier.style.color import SleekColor, to_hex
from glazier.style.fields import POSE_FIELDS
from glazier.style.poses import pose_key
from glazier.style.properties import PROPERTIES, is_custom, unknown_property
from glazier.style.sheet import Declaration
from glazier.style.tokens import Mistake, tokenize
from glazier.style.variables import refuse_cycles

if TYPE_CHECKING:
    from glazier.core.node import Node


_POSE_NAMES: Final = {STYLE_FIELDS[field].css: field for field in POSE_FIELDS}


def store_inline(node: Node, declaration: Declaration) -> bool:
    """Put a declaration over the sheets'. False means that it was there already."""
    _forget_pose(node, declaration.name)
    inline, name = node.styling.inline, declaration.name
    if inline is None:
        inline = node.styling.inline = {}
    elif name in inline:
        old = inline[name]
        same = old is declaration or (
            old.tokens is declaration.tokens is None and old.given == declaration.given
        )
        if same and (len(inline) == 1 or not _is_overridden(name, inline)):
            return False
        del inline[name]  # the latest goes last, where it wins over a shorthand that covers it
    inline[name] = declaration
    node.tree.queues.style[node] = None
    return True


def _is_overridden(name: str, inline: dict[str, Declaration]) -> bool:
    names = list(inline)
    later = names[names.index(name) + 1 :]
    fields = set(inline[name].values or ())
    return any(not fields.isdisjoint(PROPERTIES[other].fields) for other in later if other in PROPERTIES)


def remove_inline(node: Node, css: str) -> None:
    """Hand a property back to the sheets, whichever way code set it."""
    node.interrupt(css)
    styling = node.styling
    if styling.inline and styling.inline.pop(css, None) is not None:
        styling.inline = styling.inline or None
        node.tree.queues.style[node] = None
    _forget_pose(node, css)


def given_poses(node: Node) -> dict[str, Any]:
    """What code has set through `opacity`, `translate` and the like, by their names in sheets."""
    poses = {css: getattr(node.values, pose_key(field), None) for css, field in _POSE_NAMES.items()}
    return {css: value for css, value in poses.items() if value is not None}


def _forget_pose(node: Node, css: str) -> None:
    field = _POSE_NAMES.get(css)
    if field is not None and hasattr(node.values, pose_key(field)):
        delattr(node.values, pose_key(field))
        node.tree.queues.pose[field][node] = None


def sheet_name(name: str) -> str:
    """The name of a sheet's property, however code spelled it."""
    if not isinstance(name, str):
        raise TypeError(f"The name of a property is a string, not {name!r}.")
    name = name.strip().lower()
    return name if name.startswith("--") else name.replace("_", "-")


def declare_css(name: str, value: Any) -> Declaration:
    """Check a value for any property of sheets."""
    if not is_custom(name) and name not in PROPERTIES:
        raise ValueError(unknown_property(name))
    is_color = name.endswith(("color", "tint"))
    if is_color and isinstance(value, str) and value.strip().replace("-", "_").isidentifier():
        try:
            role = SleekColor(value).role
        except ValueError:
            role = None
        text = value if role is None else _as_css(SleekColor(value))
    else:
        text = _as_css(SleekColor(value) if is_color and not isinstance(value, str) else value)
    given = tuple(value) if isinstance(value, list) else value
    try:
        # An image is read again each time, in case its file changed.
        if "url(" in text.lower() or not isinstance(given, str | int | float | tuple | SleekColor):
            return _read_css.__wrapped__(name, text, given)
        return _read_css(name, text, given)
    except Mistake as mistake:
        raise ValueError(f"{name}: {mistake.reason}") from None


@lru_cache(maxsize=1024, typed=True)
def _read_css(name: str, text: str, given: Any) -> Declaration:
    declaration = Declaration.read(name, tokenize(text))
    declaration.given = given
    return declaration


def _as_css(value: Any) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, Color):
        return to_hex(value)
    if isinstance(value, SleekColor):
        if value.rgba is not None:
            return to_hex(value.rgba)
        role = str(value.role).replace("_", "-")
        return f"color-mix(in srgb, var(--{role}) {value.alpha * 100}%, transparent)"
    if isinstance(value, Real) and not isinstance(value, bool):
        return repr(float(checks.number(value)))
    if isinstance(value, tuple | list):
        return " ".join(map(_as_css, value))
    raise TypeError(f"A style's value is CSS text, a number, a colour or a tuple of them, not {value!r}.")


class InlineStyle(MutableMapping[str, Any]):
    """The sheet properties and custom properties that code has set on one element.

    A value is CSS text, a number, a colour, or a tuple of them. Deleting one hands it back to the sheets.
    """

    __slots__ = ("_node",)

    def __init__(self, node: Node) -> None:
        self._node = node

    @property
    def _given(self) -> dict[str, Any]:
        node = self._node
        if not node.alive:
            raise DestroyedElementError("The element of this style was destroyed. Create a new one.")
        declared = {name: declaration.given for name, declaration in (node.styling.inline or {}).items()}
        return declared | given_poses(node)

    def __getitem__(self, name: str) -> Any:
        return self._given[sheet_name(name)]

    def __setitem__(self, name: str, value: Any) -> None:
        _, present = self._given, self._node.styling.inline or {}
        declaration = declare_css(sheet_name(name), value)
        if declaration.uses and is_custom(declaration.name):
            try:
                refuse_cycles(each for each in (*present.values(), declaration) if is_custom(each.name))
            except StyleError as error:
                raise ValueError(error.reason) from None
        self._node.interrupt(declaration.name)
        store_inline(self._node, declaration)

    def __delitem__(self, name: str) -> None:
        if sheet_name(name) not in self._given:
            raise KeyError(name)
        remove_inline(self._node, sheet_name(name))

    def __iter__(self) -> Iterator[str]:
        return iter(list(self._given))

    def __len__(self) -> int:
        return len(self._given)

    def __repr__(self) -> str:
        return f"InlineStyle({dict(self)!r})"
