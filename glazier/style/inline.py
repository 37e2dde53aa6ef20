"""Style values set in code, which win over every sheet."""

from __future__ import annotations

from collections.abc import Callable, Iterator, MutableMapping
from functools import lru_cache, partial
from numbers import Real
from typing import TYPE_CHECKING, Any, Final, NamedTuple

from glazier.backend.host import CursorShape
from glazier.errors import DestroyedElementError, LimitError, StyleError
from glazier.limits import MAX_FONT_SIZE
from glazier.style.color import SleekColor, faded, to_hex
from glazier.style.computed import (
    Color,
    FontStyle,
    FontTier,
    Style,
    TextAlignment,
    TextContrast,
    TextOverflow,
)
from glazier.style.properties import PROPERTIES, Themed, font_tier, is_custom, text_contrast, unknown_property
from glazier.style.sheet import Declaration
from glazier.style.tokens import Mistake, Tokens, tokenize
from glazier.style.values import LARGEST, literal_color, only
from glazier.style.variables import UNDEFINED, refuse_cycles
from glazier.tree import checks

if TYPE_CHECKING:
    from glazier.tree.node import Node


class ElementProperty(NamedTuple):
    """A property of elements that stands for one of sheets."""

    css: str
    check: Callable[[Any], Any]
    values: Callable[[Any], tuple[Any, ...]] = lambda value: (value,)
    """Turns a checked value into one for each of `fields`."""
    read: Callable[[Style], Any] | None = None
    fields: tuple[str, ...] = ()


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


ELEMENT_PROPERTIES: Final = {
    "text_color": ElementProperty("color", SleekColor, _color_values),
    "background_color": ElementProperty("background-color", SleekColor, _color_values),
    "border_color": ElementProperty("border-color", SleekColor, _color_values),
    "tint": ElementProperty("tint", SleekColor, _color_values),
    "font_size": ElementProperty(
        "font-size", _font_size, lambda size: (font_tier(size) if isinstance(size, str) else size,)
    ),
    "font_style": ElementProperty(
        "font-style",
        checks.one_of(FontStyle),
        lambda style: (700 if "bold" in style else 400, "italic" in style),
        _read_font_style,
        ("font_weight", "italic"),
    ),
    "font_family": ElementProperty(
        "font-family",
        _font_family,
        lambda family: ((family,) if isinstance(family, str) else family,),
        lambda style: _one_if_alike(style.font_family),
    ),
    "text_alignment": ElementProperty("text-align", checks.one_of(TextAlignment)),
    "text_contrast": ElementProperty("text-contrast", checks.one_of(TextContrast), text_contrast),
    "text_overflow": ElementProperty("text-overflow", checks.one_of(TextOverflow)),
    "border_width": ElementProperty("border-width", partial(_within, 0, LARGEST)),
    "border_radius": ElementProperty(
        "border-radius", partial(_lengths, (4,)), _as_edges, lambda style: _one_if_alike(style.border_radius)
    ),
    "padding": ElementProperty("padding", partial(_lengths, (2, 4)), _as_edges),
    "pixelated": ElementProperty("image-rendering", checks.boolean),
    "opacity": ElementProperty("opacity", partial(_within, 0, 1)),
    "translate": ElementProperty("translate", checks.pair),
    "scale": ElementProperty("scale", partial(_within, 0, 1000)),
    "cursor": ElementProperty("cursor", checks.one_of(CursorShape)),
}


def set_inline(node: Node, name: str, value: Any) -> None:
    _assign(node, declare(node, name, value))


def declare(node: Node, name: str, value: Any) -> Declaration:
    """Check a value for one of `ELEMENT_PROPERTIES`."""
    checked = checks.named(type(node.element).__name__, name, ELEMENT_PROPERTIES[name].check, value)
    return _shared_declaration(name, checked)


@lru_cache(maxsize=2048)
def _shared_declaration(name: str, checked: Any) -> Declaration:
    """Equal values give one object, by which the cascade knows elements that can share a style."""
    entry = ELEMENT_PROPERTIES[name]
    fields = entry.fields or PROPERTIES[entry.css].fields
    return Declaration(entry.css, dict(zip(fields, entry.values(checked), strict=True)), checked)


def _assign(node: Node, declaration: Declaration) -> None:
    node.interrupt(declaration.name)
    store(node, declaration)


def store(node: Node, declaration: Declaration) -> None:
    inline, name = node.inline, declaration.name
    if inline is None:
        inline = node.inline = {}
    elif name in inline:
        old = inline[name]
        same = old is declaration or (
            old.tokens is declaration.tokens is None and old.given == declaration.given
        )
        if same and (len(inline) == 1 or not _is_overridden(name, inline)):
            return
        del inline[name]  # the latest goes last, where it wins over a shorthand that covers it
    inline[name] = declaration
    node.queues.style[node] = None


def _is_overridden(name: str, inline: dict[str, Declaration]) -> bool:
    names = list(inline)
    later = names[names.index(name) + 1 :]
    fields = set(inline[name].values or ())
    return any(not fields.isdisjoint(PROPERTIES[other].fields) for other in later if other in PROPERTIES)


def get_inline(node: Node, name: str) -> Any:
    entry = ELEMENT_PROPERTIES[name]
    declaration = node.inline.get(entry.css) if node.inline else None
    if declaration is not None and declaration.tokens is None:
        value = declaration.given
    else:
        value = getattr(node.style, name) if entry.read is None else entry.read(node.style)
    return SleekColor(value) if type(value) is Color else value


def clear_inline(node: Node, name: str) -> None:
    _remove(node, ELEMENT_PROPERTIES[name].css)


def _remove(node: Node, css: str) -> None:
    node.interrupt(css)
    if node.inline and node.inline.pop(css, None) is not None:
        node.inline = node.inline or None
        node.queues.style[node] = None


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
    def _declarations(self) -> dict[str, Declaration]:
        if not self._node.alive:
            raise DestroyedElementError("The element of this style was destroyed. Create a new one.")
        return self._node.inline or {}

    def __getitem__(self, name: str) -> Any:
        return self._declarations[sheet_name(name)].given

    def __setitem__(self, name: str, value: Any) -> None:
        present = self._declarations
        declaration = declare_css(sheet_name(name), value)
        if declaration.uses and is_custom(declaration.name):
            try:
                refuse_cycles(each for each in (*present.values(), declaration) if is_custom(each.name))
            except StyleError as error:
                raise ValueError(error.reason) from None
        _assign(self._node, declaration)

    def __delitem__(self, name: str) -> None:
        if sheet_name(name) not in self._declarations:
            raise KeyError(name)
        _remove(self._node, sheet_name(name))

    def __iter__(self) -> Iterator[str]:
        return iter(list(self._declarations))

    def __len__(self) -> int:
        return len(self._declarations)

    def __repr__(self) -> str:
        return f"InlineStyle({dict(self)!r})"
