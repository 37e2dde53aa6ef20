"""Tables over the fields of a `Style` and of its glass, and what going from one style to another dirties."""

from __future__ import annotations

from operator import attrgetter
from typing import Any, Final

from glazier.core.dirty import CONTENT, PAINT, PLACE, POSE
from glazier.core.node import Node
from glazier.core.style import STYLE_FIELDS, BoxShadow, Style
from glazier.geometry.color import Color
from glazier.scene.glass.material import GLASS_PROPERTIES, LENS, GlassMaterial

GLASS_FIELDS: Final = {glass.name: glass.field for glass in GLASS_PROPERTIES}
"""A style keeps these under their CSS names, and gathers them in `glass` if the element is glass."""

DEFAULTS: Final[dict[str, Any]] = {
    **{name: field.default for name, field in STYLE_FIELDS.items()},
    **{name: GlassMaterial._field_defaults[field] for name, field in GLASS_FIELDS.items()},
}

INHERITED: Final = frozenset(name for name, field in STYLE_FIELDS.items() if field.inherited)
POSE_FIELDS: Final = tuple(name for name, field in STYLE_FIELDS.items() if field.invalidates == POSE)

DIRTY_FLAGS: Final[dict[str, int]] = {
    **dict.fromkeys(GLASS_FIELDS, PAINT),
    **dict.fromkeys(
        ("--glass-shadow-blur", "--glass-shadow-offset", "--glass-merge", "--glass-lens"), PAINT | PLACE
    ),
    **{name: field.invalidates for name, field in STYLE_FIELDS.items()},
}

RANGES: Final[dict[str, tuple[float, float]]] = {
    **{name: field.limits for name, field in STYLE_FIELDS.items() if field.limits},
    **{g.name: (g.minimum, g.maximum) for g in GLASS_PROPERTIES if g.kind in ("length", "number")},
}

EASED: Final = frozenset(
    [name for name, field in STYLE_FIELDS.items() if field.eases]
    + [glass.name for glass in GLASS_PROPERTIES if glass.eases]
)


def clamp(field: str, value: Any) -> Any:
    if field not in RANGES:
        return value
    least, most = RANGES[field]
    if type(value) is tuple:
        return tuple([min(max(part, least), most) for part in value])
    return least if value < least else most if value > most else value


def value_of(style: Style, field: str) -> Any:
    return style.__dict__.get(field, DEFAULTS[field])


def presence(field: str, value: Any) -> float:
    """How much a value lets be seen: 0 for a clear colour, or no opacity or scale. 1 if it has no say."""
    if isinstance(value, Color):
        return value.a / 255
    if field == "scale":
        return float(min(*map(abs, value), 1) if isinstance(value, tuple) else min(abs(value), 1))
    return float(value) if field == "opacity" else 1.0


def with_values(style: Style, values: dict[str, Any]) -> Style:
    merged = style.__dict__ | values
    if style.glass is not None and not style.glass.lens:
        merged["glass"] = gather_glass(merged, style.glass.dynamic)
    elif "--glass-lens" in merged:
        merged["glass"] = gather_glass(merged, None)
    return Style(merged)


def gather_glass(values: dict[str, Any], dynamic: bool | None) -> GlassMaterial | None:
    """`dynamic` is `None` for an element with no class of glass, which may still have a lens."""
    given = {GLASS_FIELDS[name]: values[name] for name in GLASS_FIELDS if name in values}
    if dynamic is None:
        return LENS._replace(**given) if given.get("lens") else None
    return GlassMaterial(dynamic, **given)._replace(lens=0.0)


def compare(old: Style, new: Style) -> tuple[int, tuple[str, ...]]:
    """What going from one style to the other invalidates, and the fields that differ."""
    before, after = old.__dict__, new.__dict__
    changed = [field for field, value in after.items() if value != before.get(field, DEFAULTS[field])]
    changed += [field for field in before.keys() - after.keys() if before[field] != DEFAULTS[field]]
    return dirty_flags_of(changed, old, new), tuple(changed)


def dirty_flags_of(changed: Any, old: Style, new: Style) -> int:
    flags = 0
    for field in changed:
        flags |= DIRTY_FLAGS[field]
        if field in _MAY_CHANGE_REACH and _reach(old) != _reach(new):
            flags |= PLACE
    return flags


_MAY_CHANGE_REACH: Final = frozenset(
    ("box_shadow", "outline_color", "glass", "--glass-shadow-color", "text_shadow", "text_outline_width")
)


def _reach(style: Style) -> object:
    glass = style.glass
    return (
        [_outline_of(shadow) for shadow in style.box_shadow],
        [_outline_of(shadow) for shadow in style.text_shadow],
        style.text_outline_width,
        style.outline_color.a > 0,
        glass and (glass.dynamic, glass.shadow_color.a > 0),
    )


def _outline_of(shadow: BoxShadow) -> object:
    return shadow[:4], shadow.inset, shadow.color.a > 0


_PLACES_PARTS: Final = attrgetter("border_width", "border_radius", "text_alignment")
"""These take no room, but clips follow them and controls place their parts by them."""


def show_style(node: Node, style: Style, flags: int) -> None:
    """Give a node a new style, whose differences from the old one raise these dirty flags."""
    if (node.watches_layout or node.values.clip) and _PLACES_PARTS(style) != _PLACES_PARTS(node.style):
        flags |= PLACE | CONTENT if node.watches_layout else PLACE
    node.style = style
    node.invalidate(flags)


def show_values(node: Node, values: dict[str, Any]) -> None:
    """Change fields on which nothing else depends, so that the cascade need not run."""
    shown = node.style
    before = shown.__dict__
    if changed := [field for field, value in values.items() if value != before.get(field, DEFAULTS[field])]:
        style = with_values(shown, values)
        show_style(node, style, dirty_flags_of(changed, shown, style))
