"""The properties that a sheet may set, and how each one's value becomes fields of a `Style`."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from math import inf
from typing import Any, Final, NamedTuple, get_args

from glazier.core.style import (
    LARGEST,
    STYLE_FIELDS,
    StyleField,
    TextAlignment,
    TextContrast,
    TextOverflow,
)
from glazier.errors import did_you_mean
from glazier.events import CursorShape
from glazier.scene.effects import BlendMode
from glazier.scene.glass.material import GLASS_PROPERTIES
from glazier.style import cues, easing, readers
from glazier.style.decorations import css_filters, image, region, shadows
from glazier.style.fields import DEFAULTS, EASED, GLASS_FIELDS, INHERITED, RANGES
from glazier.style.readers import CURRENT_COLOR, INHERIT, Themed
from glazier.style.tokens import Mistake, Token, Tokens, show, split_commas
from glazier.style.values import (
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

TRANSITION_DEFAULTS: Final[dict[str, tuple[Any, ...]]] = {
    "transition_property": (EASED,),
    "transition_duration": (0.0,),
    "transition_timing_function": (easing.NAMED["ease"],),
    "transition_delay": (0.0,),
}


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


def _by_type(name: str, field: StyleField) -> SheetProperty:
    """A property that is one colour, angle or number. Those that also take keywords are replaced below."""
    if field.limits is None:
        return _single(name, readers.read_color if field.type == "color" else readers.read_angle)
    least, most = field.limits
    return _single(name, partial(length if field.type == "length" else fraction, least=least, most=most))


def _eased_fields(token: Token) -> frozenset[str]:
    name = word(token)
    if name in _EASED_GROUPS:
        return _EASED_GROUPS[name]
    if name not in PROPERTIES:
        if name.startswith("--") and not name.startswith("--glass-"):
            raise Mistake(f"{name} cannot ease. Name the properties that use it instead.", token)
        hint = did_you_mean(name, [*PROPERTIES, *_EASED_GROUPS])
        hint = {"position": " Write layout.", "size": " Write width and height."}.get(name, hint)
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


_SIDES: Final = ("top", "right", "bottom", "left")
_CORNERS: Final = ("top-left", "top-right", "bottom-right", "bottom-left")

PROPERTIES: Final[dict[str, SheetProperty]] = {
    **{field.css: _by_type(name, field) for name, field in STYLE_FIELDS.items() if field.type != "other"},
    "background": SheetProperty(("background_color", "background_image"), readers.read_background),
    "background-image": _single("background_image", image),
    "background-slice": _whole("background_slice", partial(readers.read_four, extent)),
    "background-repeat": _choice(
        "background_repeat", {each: each for each in ("stretch", "repeat", "no-repeat")}
    ),
    "background-region": _whole("background_region", region),
    "background-scale": _single("background_scale", lambda token: number(token, *RANGES["background_scale"])),
    "image-rendering": _choice("pixelated", {"auto": False, "pixelated": True, "crisp-edges": True}),
    "border": SheetProperty(("border_width", "border_color"), readers.read_line),
    "border-style": SheetProperty(("border_width",), readers.read_line_style),
    "border-radius": _whole("border_radius", partial(readers.read_four, readers.read_radius)),
    **{
        f"border-{name}-radius": _single("border_radius", readers.read_radius, i)
        for i, name in enumerate(_CORNERS)
    },
    "corner-shape": _choice("squircle", {"round": False, "squircle": True}),
    "box-shadow": _whole("box_shadow", shadows),
    "outline": SheetProperty(("outline_width", "outline_color"), readers.read_line),
    "outline-style": SheetProperty(("outline_width",), readers.read_line_style),
    "translate": _whole("translate", readers.read_translate),
    "scale": _whole("scale", readers.read_scale),
    "transform-origin": _whole("transform_origin", readers.read_origin),
    "filter": _whole("filter", css_filters),
    "mask-image": _single("mask_image", image),
    "mix-blend-mode": _choice("blend_mode", {mode: mode for mode in get_args(BlendMode)}),
    "padding": _whole("padding", partial(readers.read_four, extent)),
    **{f"padding-{name}": _single("padding", extent, index) for index, name in enumerate(_SIDES)},
    **{name: _single(name, partial(readers.read_size, "auto", None)) for name in ("width", "height")},
    "min-width": SheetProperty(("min_width", "min_width_yields"), readers.read_min_width),
    "min-height": _single("min_height", partial(readers.read_size, "auto", 0.0)),
    **{
        f"max-{name}": _single(f"max_{name}", partial(readers.read_size, "none", inf))
        for name in ("width", "height")
    },
    "cursor": _choice("cursor", {"auto": "default", **_words(CursorShape)}),
    "color": _single("text_color", readers.read_text_color),
    "selection-color": _single("selection_color", literal_color),
    "link-color": _single("link_color", literal_color),
    "font-family": _whole("font_family", readers.read_font_family),
    "font-size": _whole("font_size", readers.read_font_size),
    "font-weight": _single("font_weight", readers.read_font_weight),
    "font-style": _choice("italic", {"normal": False, "italic": True}),
    "font-variant-numeric": _choice("tabular_numbers", {"normal": False, "tabular-nums": True}),
    "line-height": _single(
        "line_height", lambda t: 1.4 if word(t) == "normal" else fraction(t, *RANGES["line_height"])
    ),
    "letter-spacing": _single("letter_spacing", lambda t: 0.0 if word(t) == "normal" else length(t)),
    "text-align": _choice("text_alignment", _words(TextAlignment)),
    "text-overflow": _choice("text_overflow", _words(TextOverflow)),
    "white-space": _choice("single_line", {"normal": False, "nowrap": True}),
    "text-gradient": _single("text_gradient", readers.read_text_gradient),
    "text-shadow": _whole("text_shadow", shadows),
    "text-outline": SheetProperty(("text_outline_width", "text_outline_color"), readers.read_text_outline),
    "text-effect": _whole("text_effect", readers.read_text_effect),
    "text-contrast": SheetProperty(
        ("text_contrast", "text_effect"),
        lambda tokens: readers.text_contrast(keyword(only(tokens), get_args(TextContrast))),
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
    **{
        glass.name: SheetProperty((glass.name,), partial(readers.read_glass, glass))
        for glass in GLASS_PROPERTIES
    },
}

_INSTEAD: Final = {
    "margin": "Use the parent's padding, or its layout's gap.",
    "transform": "Use the properties 'translate', 'rotate' and 'scale'.",
    "rotation": "Did you mean 'rotate'?",
    "mask": "Did you mean 'mask-image'?",
    "display": "Set `layout` or `visible` on the element.",
    "overflow": "Set `clip` on the element, or put it in a scroll view.",
    "z-index": "Set `depth` on the element.",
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
