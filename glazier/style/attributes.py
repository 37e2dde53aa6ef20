"""The properties of elements that stand for properties of sheets, such as `text_color` and `opacity`."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache, partial
from numbers import Real
from typing import TYPE_CHECKING, Any, Final, NamedTuple, TypeVar, cast

from glazier import checks
from glazier.core.dirty import STYLE
from glazier.core.node import Node
from glazier.core.properties import OverridingProperty, PropertyOwner
from glazier.core.records import Styling
from glazier.core.style import (
    LARGEST,
    STYLE_FIELDS,
    FontStyle,
    FontTier,
    Style,
    TextAlignment,
    TextContrast,
    TextOverflow,
)
from glazier.errors import LimitError
from glazier.events import CursorShape
from glazier.geometry.color import Color
from glazier.geometry.rect import Pair
from glazier.limits import MAX_FONT_SIZE
from glazier.style.color import SleekColor, faded
from glazier.style.fields import RANGES
from glazier.style.inline import remove_inline, store_inline
from glazier.style.poses import pose_key
from glazier.style.properties import PROPERTIES
from glazier.style.readers import Themed, font_tier, text_contrast
from glazier.style.sheet import Declaration
from glazier.style.values import literal_color, only
from glazier.style.variables import UNDEFINED

if TYPE_CHECKING:
    from glazier.style.tokens import Tokens


Read = TypeVar("Read")
Written = TypeVar("Written")


def _role_color(alpha: float, tokens: Tokens) -> Color:
    return faded(literal_color(only(tokens)), alpha)


def _color_values(color: SleekColor) -> tuple[Any, ...]:
    if color.role is None:
        return (color.rgba,)
    return (Themed("--" + color.role.replace("_", "-"), partial(_role_color, color.alpha), UNDEFINED),)


def _within(least: float, most: float, value: Any) -> float:
    checked = checks.number(value)
    if not least <= checked <= most:
        raise ValueError(f"expected a number from {least:g} to {most:g}, not {value!r}")
    return checked


def _font_size(value: Any) -> Any:
    if isinstance(value, str):
        return checks.one_of(FontTier)(value)
    if checks.positive(value) > MAX_FONT_SIZE:
        raise LimitError(f"{value!r} is past the limit of {MAX_FONT_SIZE} points")
    return checks.number(value)


def _font_family(value: Any) -> Any:
    names = (value,) if isinstance(value, str) else value
    if not isinstance(names, tuple | list) or not names or not all(isinstance(n, str) and n for n in names):
        raise TypeError(f"expected the name of a font family, or several in order, not {value!r}")
    return value if isinstance(value, str) else tuple(value)


def _lengths(counts: tuple[int, ...], value: Any) -> Any:
    if not isinstance(value, tuple | list):
        return _within(0, LARGEST, value)
    if len(value) not in counts:
        raise ValueError(f"expected a number, or {' or '.join(map(str, counts))} of them, not {value!r}")
    return tuple(_within(0, LARGEST, each) for each in value)


def _read_font_style(style: Style) -> str:
    return ("normal", "bold", "italic", "bold_italic")[(style.font_weight >= 600) + 2 * style.italic]


def _one_if_alike(values: tuple[Any, ...]) -> Any:
    return values[0] if len(set(values)) == 1 else values


def _as_edges(value: Any) -> tuple[Any, ...]:
    return (checks.edges(value),)


def _scale(value: Any) -> float | Pair:
    if isinstance(value, Real):
        return _within(*RANGES["scale"], value)
    across, down = (_within(*RANGES["scale"], each) for each in checks.pair(value))
    return across, down


class _Conversion(NamedTuple):
    """Between what code gives and the fields of a style, where those differ."""

    check: Callable[[Any], Any]
    values: Callable[[Any], tuple[Any, ...]] = lambda value: (value,)
    """Turns a checked value into one for each of `fields`."""
    read: Callable[[Any], Any] | None = None
    """Takes the style, or for a pose the node's record of it."""
    fields: tuple[str, ...] = ()


_CONVERSIONS: Final = {
    "font_size": _Conversion(_font_size, lambda size: (font_tier(size) if isinstance(size, str) else size,)),
    "font_style": _Conversion(
        checks.one_of(FontStyle),
        lambda style: (700 if "bold" in style else 400, "italic" in style),
        _read_font_style,
        ("font_weight", "italic"),
    ),
    "font_family": _Conversion(
        _font_family,
        lambda family: ((family,) if isinstance(family, str) else family,),
        lambda style: _one_if_alike(style.font_family),
    ),
    "text_alignment": _Conversion(checks.one_of(TextAlignment)),
    "text_contrast": _Conversion(checks.one_of(TextContrast), text_contrast),
    "text_overflow": _Conversion(checks.one_of(TextOverflow)),
    "border_radius": _Conversion(
        partial(_lengths, (4,)), _as_edges, lambda style: _one_if_alike(style.border_radius)
    ),
    "padding": _Conversion(partial(_lengths, (2, 4)), _as_edges),
    "pixelated": _Conversion(checks.boolean),
    "single_line": _Conversion(checks.boolean),
    "cursor": _Conversion(checks.one_of(CursorShape)),
    "translate": _Conversion(checks.pair),
    "transform_origin": _Conversion(checks.pair),
    "scale": _Conversion(_scale, read=lambda pose: _one_if_alike(pose.scale)),
}


def _conversion_of(name: str) -> _Conversion:
    if name in _CONVERSIONS:
        return _CONVERSIONS[name]
    if STYLE_FIELDS[name].type == "color":
        return _Conversion(SleekColor, _color_values)
    return _Conversion(partial(_within, *RANGES[name]) if name in RANGES else checks.number)


class StyleProperty(OverridingProperty[Read, Written]):
    """Stands for the style's field of the same name: the sheets' until it is set, and again after `del`."""

    def __init__(self) -> None:
        super().__init__(cast(Read, None))

    def __set_name__(self, owner: type, name: str) -> None:
        super().__set_name__(owner, name)
        self._conversion = _conversion_of(name)
        self.check = self._conversion.check
        self.driven_as = STYLE_FIELDS[(self._conversion.fields or (name,))[-1]].css

    def __delete__(self, element: PropertyOwner) -> None:
        self.last_read = None
        remove_inline(element.__node__, self.driven_as)

    def read(self, node: Node) -> Any:
        """What code set, or else what is shown."""
        declaration = (node.styling.inline or {}).get(self.driven_as)
        if declaration is not None and declaration.tokens is None:
            value = declaration.given
        else:
            node.tree.refresh_style(node)
            value = self._shown(node.style)
        return SleekColor(value) if type(value) is Color else value

    def store(self, node: Node, value: Any) -> bool:
        if self.last_read and self.is_written_back(node, value):
            return False
        return store_inline(node, self.declaration(value))

    @lru_cache(maxsize=256)  # noqa: B019 (properties live as long as their classes)
    def declaration(self, checked: Any) -> Declaration:
        """Equal values give one object, by which the cascade knows elements that can share a style."""
        fields = self._conversion.fields or PROPERTIES[self.driven_as].fields
        values = dict(zip(fields, self._conversion.values(checked), strict=True))
        return Declaration(self.driven_as, values, checked)

    def _shown(self, source: Style | Styling) -> Any:
        return getattr(source, self.name) if self._conversion.read is None else self._conversion.read(source)


class PoseProperty(StyleProperty[Read, Written]):
    """One that only moves the element's layer. It is kept beside the cascade, so setting it runs none."""

    def __set_name__(self, owner: type, name: str) -> None:
        super().__set_name__(owner, name)
        self.key = pose_key(name)

    def read(self, node: Node) -> Any:
        given = getattr(node.values, self.key, None)
        if given is not None:
            return given
        node.tree.refresh_style(node)
        return self._shown(node.styling)

    def store(self, node: Node, value: Any) -> bool:
        values = node.values
        if value == getattr(values, self.key, None) or (self.last_read and self.is_written_back(node, value)):
            return False
        if node.styling.inline and self.driven_as in node.styling.inline:
            del node.styling.inline[self.driven_as]
            node.invalidate(STYLE)
        setattr(values, self.key, value)
        node.tree.queues.pose[self.name][node] = value
        return True
