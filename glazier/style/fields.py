"""The fields of a `Style`: their defaults, their ranges, and what changing each one invalidates."""

from __future__ import annotations

from math import inf
from typing import Any, Final

from glazier.glass.material import GLASS_PROPERTIES, GlassMaterial
from glazier.limits import MAX_FONT_SIZE
from glazier.style.computed import BoxShadow, Style
from glazier.tree.effects import BOX, CONTENT, PAINT, PLACE, TEXT

GLASS_FIELDS: Final = {glass.name: glass.field for glass in GLASS_PROPERTIES}
"""A style keeps these under their CSS names, and gathers them in `glass` if the element is glass."""

DEFAULTS: Final[dict[str, Any]] = {
    **{name: getattr(Style, name) for name in Style.__annotations__},
    **{name: GlassMaterial._field_defaults[field] for name, field in GLASS_FIELDS.items()},
}

_SHAPING: Final = (
    "font_family", "font_size", "font_weight", "italic", "line_height", "letter_spacing", "tabular_numbers",
)  # fmt: skip
INHERITED: Final = frozenset(
    ("cursor", "pixelated", "text_color", "text_contrast", "text_effect", "selection_color", "link_color")
).union(_SHAPING)

EFFECTS: Final[dict[str, int]] = {
    **dict.fromkeys(DEFAULTS, PAINT),
    **dict.fromkeys((*_SHAPING, "text_alignment", "text_overflow"), TEXT),
    **dict.fromkeys(("opacity", "translate", "scale"), PLACE),
    **dict.fromkeys(("outline_width", "outline_offset"), PAINT | PLACE),
    **dict.fromkeys(("--glass-shadow-blur", "--glass-shadow-offset", "--glass-merge"), PAINT | PLACE),
    **dict.fromkeys(("padding", "gap"), CONTENT | PAINT),
    **dict.fromkeys(("width", "height", "min_width", "min_height", "max_width", "max_height"), BOX),
    **dict.fromkeys(("cursor", "text_contrast"), 0),
}

_NOT_NEGATIVE: Final = (
    "border_width", "border_radius", "outline_width", "scale", "padding", "gap", "line_height",
    "width", "height", "min_width", "min_height", "max_width", "max_height",
)  # fmt: skip
RANGES: Final[dict[str, tuple[float, float]]] = {
    **dict.fromkeys(_NOT_NEGATIVE, (0.0, inf)),
    **{g.name: (g.minimum, g.maximum) for g in GLASS_PROPERTIES if g.kind in ("length", "number")},
    "opacity": (0.0, 1.0),
    "font_size": (1.0, MAX_FONT_SIZE),
}
"""What a curve that overshoots is held to."""

EASED: Final = frozenset(
    (
        *RANGES, *(glass.name for glass in GLASS_PROPERTIES if glass.eases),
        "background_color", "background_image", "overlay_color", "border_color", "box_shadow",
        "outline_offset", "outline_color", "tint", "translate", "text_color", "text_effect",
        "selection_color", "link_color", "letter_spacing",
    )
)  # fmt: skip


def clamp(field: str, value: Any) -> Any:
    if field not in RANGES:
        return value
    least, most = RANGES[field]
    if type(value) is tuple:
        return tuple([min(max(part, least), most) for part in value])
    return least if value < least else most if value > most else value


def value_of(style: Style, field: str) -> Any:
    return style.__dict__.get(field, DEFAULTS[field])


def with_values(style: Style, values: dict[str, Any]) -> Style:
    merged = style.__dict__ | values
    if style.glass is not None:
        merged["glass"] = gather_glass(merged, style.glass.dynamic)
    return Style(merged)


def gather_glass(values: dict[str, Any], dynamic: bool) -> GlassMaterial:
    return GlassMaterial(
        dynamic, **{GLASS_FIELDS[name]: values[name] for name in GLASS_FIELDS if name in values}
    )


def compare(old: Style, new: Style) -> tuple[int, tuple[str, ...]]:
    """What going from one style to the other invalidates, and the fields that differ."""
    before, after = old.__dict__, new.__dict__
    changed = [field for field, value in after.items() if value != before.get(field, DEFAULTS[field])]
    changed += [field for field in before.keys() - after.keys() if before[field] != DEFAULTS[field]]
    return effects_of(changed, old, new), tuple(changed)


def effects_of(changed: Any, old: Style, new: Style) -> int:
    effects = 0
    for field in changed:
        effects |= EFFECTS[field]
        if field in _MAY_CHANGE_REACH and _reach(old) != _reach(new):
            effects |= PLACE
    return effects


_MAY_CHANGE_REACH: Final = frozenset(("box_shadow", "outline_color", "glass", "--glass-shadow-color"))


def _reach(style: Style) -> object:
    glass = style.glass
    return (
        [_outline_of(shadow) for shadow in style.box_shadow],
        style.outline_color.a > 0,
        glass and (glass.dynamic, glass.shadow_color.a > 0),
    )


def _outline_of(shadow: BoxShadow) -> object:
    return shadow[:4], shadow.inset, shadow.color.a > 0
