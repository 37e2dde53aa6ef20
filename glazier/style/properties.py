"""The properties that a sheet may set, and how each one's value becomes fields of a `Style`."""

from __future__ import annotations

import logging
from collections.abc import Callable
from functools import partial
from math import inf
from typing import Any, Final, NamedTuple, get_args

from glazier.core.style import (
    LARGEST,
    STYLE_FIELDS,
    Gradient,
    StyleField,
    TextAlignment,
    TextContrast,
    TextEffect,
    TextOverflow,
)
from glazier.errors import did_you_mean
from glazier.events import CursorShape
from glazier.geometry.color import TRANSPARENT
from glazier.scene.effects import BlendMode
from glazier.scene.glass.material import GLASS_PROPERTIES, GlassProperty
from glazier.style import cues, easing
from glazier.style.decorations import css_filters, image, is_image, region, shadows
from glazier.style.fields import DEFAULTS, EASED, GLASS_FIELDS, INHERITED, RANGES
from glazier.style.tokens import Image, Mistake, Token, Tokens, show, split_commas
from glazier.style.values import (
    degrees,
    extent,
    fraction,
    is_numeric,
    keyword,
    length,
    literal_color,
    number,
    only,
    seconds,
    word,
)

CURRENT_COLOR: Final = "currentcolor"
INHERIT: Final = object()
FONT_TIERS: Final = {
    "tiny": 10.0,
    "small": 12.0,
    "default": 14.0,
    "medium": 16.0,
    "large": 20.0,
    "title": 28.0,
}
TRANSITION_DEFAULTS: Final[dict[str, tuple[Any, ...]]] = {
    "transition_property": (EASED,),
    "transition_duration": (0.0,),
    "transition_timing_function": (easing.NAMED["ease"],),
    "transition_delay": (0.0,),
}


class Themed(NamedTuple):
    """A value that a custom property decides, where the element has it."""

    variable: str
    read: Callable[[Tokens], Any]
    default: Any


class Side(NamedTuple):
    """One of a field's four values."""

    position: int
    value: float


class SheetProperty(NamedTuple):
    fields: tuple[str, ...]
    read: Callable[[Tokens], tuple[Any, ...]]
    """Gives a value for each field, or none to leave them alone."""
    side: int | None = None

    def values(self, tokens: Tokens) -> dict[str, Any]:
        if not tokens:
            raise Mistake("A value is missing.")
        reset = word(tokens[0]) if len(tokens) == 1 else ""
        if reset in ("inherit", "unset") and INHERITED.issuperset(self.fields):
            return dict.fromkeys(self.fields, INHERIT)
        if reset == "inherit":
            raise Mistake("Only text properties, cursor and image-rendering can inherit.", tokens[0])
        found: tuple[Any, ...]
        if reset in ("initial", "unset"):
            found = tuple(
                (DEFAULTS | TRANSITION_DEFAULTS | cues.CUE_DEFAULTS)[field] for field in self.fields
            )
            found = found if self.side is None else (found[0][self.side],)
        else:
            found = self.read(tokens)
        if self.side is not None:
            found = (Side(self.side, found[0]),)
        return dict(zip(self.fields, found, strict=False))


def _whole(field: str, read: Callable[[Tokens], Any]) -> SheetProperty:
    return SheetProperty((field,), lambda tokens: (read(tokens),))


def _single(field: str, read: Callable[[Token], Any], side: int | None = None) -> SheetProperty:
    return SheetProperty((field,), lambda tokens: (read(only(tokens)),), side)


def _choice(field: str, choices: dict[str, Any]) -> SheetProperty:
    return _single(field, lambda token: choices[keyword(token, choices)])


def _words(literal: Any) -> dict[str, Any]:
    return {choice.replace("_", "-"): choice for choice in get_args(literal)}


def _color(token: Token) -> Any:
    return CURRENT_COLOR if word(token) == CURRENT_COLOR else literal_color(token)


def _text_color(token: Token) -> Any:
    return INHERIT if word(token) == CURRENT_COLOR else literal_color(token)


def _four(read: Callable[[Token], float], tokens: Tokens) -> tuple[float, ...]:
    if len(tokens) > 4:
        raise Mistake("Expected at most four values.", tokens[4])
    if "," in tokens:
        raise Mistake("Values are set apart by spaces, and decimals take a point.", tokens[tokens.index(",")])
    found = [read(token) for token in tokens]
    return (*found, found[1]) if len(found) == 3 else tuple(found * (4 // len(found)))


def _radius(token: Token) -> float:
    if token.type != "percentage":
        return extent(token)
    if token.value < 50:
        raise Mistake("A radius is a length in px, or 50% for a circle or a capsule.", token)
    return 9999.0


def _size(unset: str, meaning: float | None, token: Token) -> float | None:
    if token.type == "percentage":
        raise Mistake("A size in a sheet is in px. For a share of the parent, set size_scale.", token)
    if token.type == "ident":
        keyword(token, (unset,))
        return meaning
    return extent(token)


def _background(tokens: Tokens) -> tuple[Any, ...]:
    images = [token for token in tokens if is_image(token)]
    colors = [token for token in tokens if not is_image(token)]
    return _color(only(colors)) if colors else TRANSPARENT, image(only(images)) if images else None


def _line(tokens: Tokens) -> tuple[Any, ...]:
    widths = [token for token in tokens if is_numeric(token)]
    colors = [token for token in tokens if not is_numeric(token) and word(token) not in ("solid", "none")]
    for token in colors:
        if word(token) in ("dashed", "dotted", "double", "groove", "ridge", "inset", "outset"):
            raise Mistake(f"Lines are always solid, not {word(token)}.", token)
    width = extent(only(widths)) if widths else 1.0
    color = _color(only(colors)) if colors else CURRENT_COLOR
    return (0.0, TRANSPARENT) if any(word(token) == "none" for token in tokens) else (width, color)


def _line_style(tokens: Tokens) -> tuple[Any, ...]:
    return (0.0,) if keyword(only(tokens), ("solid", "none")) == "none" else ()


def _translate(tokens: Tokens) -> tuple[float, float]:
    if word(tokens[0]) == "none" and len(tokens) == 1:
        return 0.0, 0.0
    return length(tokens[0]), length(only(tokens[1:])) if len(tokens) > 1 else 0.0


def _scale(tokens: Tokens) -> tuple[float, float]:
    if word(tokens[0]) == "none" and len(tokens) == 1:
        return 1.0, 1.0
    across = fraction(tokens[0], *RANGES["scale"])
    if tokens[1:2] == [","]:
        only(tokens)
    return across, fraction(only(tokens[1:]), *RANGES["scale"]) if len(tokens) > 1 else across


_ORIGINS: Final = {"left": 0.0, "top": 0.0, "center": 0.5, "right": 1.0, "bottom": 1.0}


def _origin(tokens: Tokens) -> tuple[float, float]:
    """Fractions of the box, from keywords in either order, percentages or plain numbers."""
    if len(tokens) > 2:
        raise Mistake("Expected at most two values, such as '50% 100%' or 'top left'.", tokens[2])
    names = [*map(word, tokens), "center"][:2]
    values = [_ORIGINS[keyword(t, _ORIGINS)] if word(t) else fraction(t, -1000, 1000) for t in tokens]
    first, second = [*values, 0.5][:2]
    if {*names} <= {"left", "right"} or {*names} <= {"top", "bottom"}:
        raise Mistake("Expected one side across and one down, such as 'top left'.", tokens[1])
    return (
        (second, first) if names[0] in ("top", "bottom") or names[1] in ("left", "right") else (first, second)
    )


def _angle(token: Token) -> float:
    if token.type == "number":  # as code gives it
        return number(token)
    return 0.0 if word(token) == "none" else degrees(token)


def _by_type(name: str, field: StyleField) -> SheetProperty:
    """A property that is one colour, angle or number. Those that also take keywords are replaced below."""
    if field.limits is None:
        return _single(name, _color if field.type == "color" else _angle)
    least, most = field.limits
    return _single(name, partial(length if field.type == "length" else fraction, least=least, most=most))


def _font_family(tokens: Tokens) -> tuple[str, ...]:
    for token in tokens:
        if token.type not in ("ident", "string") and token != ",":
            raise Mistake(f"Expected the name of a font, not {show(token)}. Put it in quotes.", token)
    return tuple(" ".join(token.value for token in group) for group in split_commas(tokens))


def _points(tokens: Tokens) -> float:
    return length(only(tokens), *RANGES["font_size"])


def font_tier(tier: str) -> Themed:
    return Themed(f"--font-size-{tier}", _points, FONT_TIERS[tier])


def _font_size(tokens: Tokens) -> Any:
    return font_tier(keyword(only(tokens), FONT_TIERS)) if word(tokens[0]) else _points(tokens)


def _font_weight(token: Token) -> int:
    if word(token):
        return 700 if keyword(token, ("normal", "bold")) == "bold" else 400
    return round(number(token, 1, 1000))


def _text_effect(tokens: Tokens) -> TextEffect | None:
    kind = keyword(tokens[0], ("none", "shadow", "outline"))
    if kind == "none":
        only(tokens)
        return None
    if len(tokens) == 1:
        raise Mistake(f"A colour must follow {kind!r}.", tokens[0])
    return TextEffect("shadow" if kind == "shadow" else "outline", literal_color(only(tokens[1:])))


def _text_gradient(token: Token) -> Any:
    if not isinstance(gradient := image(token), Gradient | None):
        raise Mistake("Text takes a gradient, not a picture.", token)
    return gradient


def _text_outline(tokens: Tokens) -> tuple[Any, ...]:
    for token in filter(is_numeric, tokens):
        length(token, *RANGES["text_outline_width"])
    return _line(tokens)


def text_contrast(context: str) -> tuple[str, Themed]:
    return context, Themed(f"--text-contrast-{context}", _text_effect, None)


def _eased_fields(token: Token) -> frozenset[str]:
    name = word(token)
    if name in _EASED_GROUPS:
        return _EASED_GROUPS[name]
    if name not in PROPERTIES:
        if name.startswith("--") and not name.startswith("--glass-"):
            raise Mistake(f"{name} cannot ease. Name the properties that use it instead.", token)
        hint = did_you_mean(name, [*PROPERTIES, *_EASED_GROUPS])
        raise Mistake(f"Expected the name of a property, not {show(token)}.{hint}", token)
    return EASED.intersection(PROPERTIES[name].fields)


_EASED_GROUPS: Final = {
    "all": EASED,
    "none": frozenset[str](),
    "transform": frozenset(("translate", "rotation", "scale")),
    "layout": frozenset(("layout",)),
    "glass": EASED.intersection(GLASS_FIELDS),
}


def _listed(field: str, read: Callable[[Token], Any]) -> SheetProperty:
    return _whole(field, lambda tokens: tuple(read(only(group)) for group in split_commas(tokens)))


def _transition(tokens: Tokens) -> tuple[Any, ...]:
    rows = []
    for group in split_commas(tokens):
        times = [token for token in group if is_numeric(token)]
        curves = [token for token in group if easing.is_timing_function(token)]
        names = [token for token in group if not is_numeric(token) and not easing.is_timing_function(token)]
        if len(names) > 1:
            raise Mistake(
                f"{show(names[1])} is not a timing function."
                + (did_you_mean(word(names[1]), easing.NAMED) or " Set transitions apart with commas."),
                names[1],
            )
        rows.append(
            (
                _eased_fields(names[0]) if names else EASED,
                seconds(times[0]) if times else 0.0,
                easing.timing_function(only(curves)) if curves else easing.NAMED["ease"],
                seconds(only(times[1:]), -LARGEST) if len(times) > 1 else 0.0,
            )
        )
    return tuple(zip(*rows, strict=True))


def _glass(glass: GlassProperty, tokens: Tokens) -> tuple[Any, ...]:
    token = only(tokens)
    if glass.kind == "color":
        return (_color(token),)
    if glass.kind == "image":
        if not isinstance(token, Image) and word(token) != "none":
            raise Mistake(f"Expected url() or none, not {show(token)}.", token)
        return (image(token),)
    if glass.kind == "keyword":
        name = token.value.lower() if token.type in ("ident", "string") else keyword(token, glass.keywords)
        if name in glass.keywords:
            return (name,)
        hint = did_you_mean(name, glass.keywords)
        logging.getLogger("glazier").warning("%s: %r is unknown, and ignored.%s", glass.name, name, hint)
        return ()
    if glass.field == "light_angle" and token.type == "dimension":
        return (min(max(degrees(token), glass.minimum), glass.maximum),)
    return ((length if glass.kind == "length" else fraction)(token, glass.minimum, glass.maximum),)


_SIDES: Final = ("top", "right", "bottom", "left")
_CORNERS: Final = ("top-left", "top-right", "bottom-right", "bottom-left")

PROPERTIES: Final[dict[str, SheetProperty]] = {
    **{field.css: _by_type(name, field) for name, field in STYLE_FIELDS.items() if field.type != "other"},
    "background": SheetProperty(("background_color", "background_image"), _background),
    "background-image": _single("background_image", image),
    "background-slice": _whole("background_slice", partial(_four, extent)),
    "background-repeat": _choice(
        "background_repeat", {each: each for each in ("stretch", "repeat", "no-repeat")}
    ),
    "background-region": _whole("background_region", region),
    "background-scale": _single("background_scale", lambda token: number(token, *RANGES["background_scale"])),
    "image-rendering": _choice("pixelated", {"auto": False, "pixelated": True, "crisp-edges": True}),
    "border": SheetProperty(("border_width", "border_color"), _line),
    "border-style": SheetProperty(("border_width",), _line_style),
    "border-radius": _whole("border_radius", partial(_four, _radius)),
    **{f"border-{name}-radius": _single("border_radius", _radius, i) for i, name in enumerate(_CORNERS)},
    "corner-shape": _choice("squircle", {"round": False, "squircle": True}),
    "box-shadow": _whole("box_shadow", shadows),
    "outline": SheetProperty(("outline_width", "outline_color"), _line),
    "outline-style": SheetProperty(("outline_width",), _line_style),
    "translate": _whole("translate", _translate),
    "scale": _whole("scale", _scale),
    "transform-origin": _whole("transform_origin", _origin),
    "filter": _whole("filter", css_filters),
    "mask-image": _single("mask_image", image),
    "mix-blend-mode": _choice("blend_mode", {mode: mode for mode in get_args(BlendMode)}),
    "padding": _whole("padding", partial(_four, extent)),
    **{f"padding-{name}": _single("padding", extent, index) for index, name in enumerate(_SIDES)},
    **{name: _single(name, partial(_size, "auto", None)) for name in ("width", "height")},
    **{f"min-{name}": _single(f"min_{name}", partial(_size, "auto", 0.0)) for name in ("width", "height")},
    **{f"max-{name}": _single(f"max_{name}", partial(_size, "none", inf)) for name in ("width", "height")},
    "cursor": _choice("cursor", {"auto": "default", **_words(CursorShape)}),
    "color": _single("text_color", _text_color),
    "selection-color": _single("selection_color", literal_color),
    "link-color": _single("link_color", literal_color),
    "font-family": _whole("font_family", _font_family),
    "font-size": _whole("font_size", _font_size),
    "font-weight": _single("font_weight", _font_weight),
    "font-style": _choice("italic", {"normal": False, "italic": True}),
    "font-variant-numeric": _choice("tabular_numbers", {"normal": False, "tabular-nums": True}),
    "line-height": _single(
        "line_height", lambda t: 1.4 if word(t) == "normal" else fraction(t, *RANGES["line_height"])
    ),
    "letter-spacing": _single("letter_spacing", lambda t: 0.0 if word(t) == "normal" else length(t)),
    "text-align": _choice("text_alignment", _words(TextAlignment)),
    "text-overflow": _choice("text_overflow", _words(TextOverflow)),
    "white-space": _choice("single_line", {"normal": False, "nowrap": True}),
    "text-gradient": _single("text_gradient", _text_gradient),
    "text-shadow": _whole("text_shadow", shadows),
    "text-outline": SheetProperty(("text_outline_width", "text_outline_color"), _text_outline),
    "text-effect": _whole("text_effect", _text_effect),
    "text-contrast": SheetProperty(
        ("text_contrast", "text_effect"),
        lambda tokens: text_contrast(keyword(only(tokens), get_args(TextContrast))),
    ),
    "transition": SheetProperty(tuple(TRANSITION_DEFAULTS), _transition),
    "transition-property": _listed("transition_property", _eased_fields),
    "transition-duration": _listed("transition_duration", seconds),
    "transition-timing-function": _listed("transition_timing_function", easing.timing_function),
    "transition-delay": _listed("transition_delay", partial(seconds, least=-LARGEST)),
    "animation": SheetProperty(tuple(cues.LONGHANDS), cues.read_animation),
    **{field.replace("_", "-"): _listed(field, longhand.read) for field, longhand in cues.LONGHANDS.items()},
    "enter": _whole("enter", cues.read_passage),
    "exit": _whole("exit", cues.read_passage),
    "sound": _single("sound", cues.read_name),
    "exit-sound": _single("exit_sound", cues.read_name),
    **{glass.name: SheetProperty((glass.name,), partial(_glass, glass)) for glass in GLASS_PROPERTIES},
}

_INSTEAD: Final = {
    "margin": "Use the parent's padding, or its layout's gap.",
    "transform": "Use the properties 'translate', 'rotate' and 'scale'.",
    "rotation": "Did you mean 'rotate'?",
    "mask": "Did you mean 'mask-image'?",
    "display": "Set `layout` or `visible` on the element.",
    "text-stroke": "Did you mean 'text-outline'?",
    "text-color": "Did you mean 'color'?",
    "font-color": "Did you mean 'color'?",
    "font": "Use font-family, font-size and font-weight.",
    "backdrop-filter": "Give the element the class 'glass'.",
    "border-image": "Use background-image with background-slice.",
    **{f"border-{side}": "A border is the same on every side: use 'border'." for side in _SIDES},
}


def is_custom(name: str) -> bool:
    """Whether a name is an untyped variable. `--glass-*` are typed properties."""
    return name.startswith("--") and not name.startswith("--glass-")


def is_plain(values: dict[str, Any]) -> bool:
    for field, value in values.items():
        if (
            value is INHERIT
            or value is CURRENT_COLOR
            or type(value) in (Themed, Side)
            or field not in DEFAULTS
        ):
            return False
    return True


def unknown_property(name: str) -> str:
    hint = f" {_INSTEAD[name]}" if name in _INSTEAD else did_you_mean(name, PROPERTIES)
    return f"Unsupported property {name[:80]!r}.{hint}"
