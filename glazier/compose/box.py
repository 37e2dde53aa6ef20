"""The primitives of an element's box: shadows, background, border and outline."""

from math import ceil, cos, floor, hypot, radians, sin, sqrt

from glazier.core.node import Node
from glazier.core.style import Gradient, Style
from glazier.geometry.color import Rgba, premultiplied
from glazier.images.sprites import background_pictures
from glazier.scene.extent import SHADOW_SIGMAS
from glazier.scene.glass.material import GlassMaterial
from glazier.scene.primitives import CLEAR, SQUARE, Primitive, Radii, Ramp, Shadow, Shape
from glazier.scene.texture_data import TextureData

Primitives = tuple[Primitive, ...]
_SLACK = 0.01
_MOST_SIZES = 64
_SHADOW_REACH = 1.1  # times the blur radius: 2.2 sigma


def snap(length: float) -> int:
    return floor(length + 0.5)


def pixel_size(node: Node) -> tuple[int, int]:
    """In a layout the edges snap, so that neighbours meet. By hand the size does, so that a move keeps it."""
    box, density = node.box, node.drawing.density
    if not node.in_flow:
        if density % 1.0:  # up, or tiles that are laid edge to edge would part here and there
            return ceil(box.width * density - _SLACK), ceil(box.height * density - _SLACK)
        return floor(box.width * density + 0.5), floor(box.height * density + 0.5)
    x, y = box.x * density + 0.5, box.y * density + 0.5
    return floor(x + box.width * density) - floor(x), floor(y + box.height * density) - floor(y)


def scaled_radii(style: Style, width: int, height: int, density: float, inset: float = 0.0) -> Radii:
    most = min(width, height) / 2
    a, b, c, d = (max(each - inset, 0.0) for each in style.border_radius) if inset else style.border_radius
    if a == b == c == d:
        return (min(a * density, most),) * 4
    return min(a * density, most), min(b * density, most), min(c * density, most), min(d * density, most)


def overhang(style: Style) -> float:
    """How many points the style draws outside the box."""
    margin: float | None = style.painted.get("overhang")
    if margin is None:
        reaches = [
            max(abs(shadow.x), abs(shadow.y)) + shadow.spread + shadow.blur * _SHADOW_REACH + 1
            for shadow in style.box_shadow
            if not shadow.inset
        ]
        if style.outline_width:
            reaches.append(style.outline_width + style.outline_offset + 1)
        if style.glass is not None:
            reaches.append(pane_reach(style.glass))
        margin = style.painted["overhang"] = max(0.0, *reaches) if reaches else 0.0
    return margin


def paint_box(
    style: Style, width: int, height: int, density: float, tiles: bool
) -> tuple[Primitives, Primitives]:
    """What goes under the element's content and what goes over it. Equal boxes get the same tuples."""
    memo, key = style.painted, (width, height, density, tiles)
    layers: tuple[Primitives, Primitives] | None = memo.get(key)
    if layers is None:
        if len(memo) > _MOST_SIZES:
            memo.clear()
        if width <= 0 or height <= 0:
            return (), ()
        radii = scaled_radii(style, width, height, density)
        under = (
            _overlay(style, width, height, radii)
            if style.glass and not style.glass.lens
            else _background(style, width, height, radii, density, tiles)
        )
        layers = memo[key] = under, _outline(style, width, height, radii, density)
    return layers


def line_width(width: float, density: float) -> int:
    """Lines are whole pixels, and never vanish."""
    return max(1, round(width * density)) if width > 0 else 0


def _background(
    style: Style, width: int, height: int, radii: Radii, density: float, tiles: bool
) -> Primitives:
    def shadows(inset: bool) -> list[Primitive]:
        return [
            Shadow(
                0, 0, width, height, radii, premultiplied(each.color), snap(each.x * density),
                snap(each.y * density), each.blur * density / 2, each.spread * density, inset, style.squircle,
            )
            for each in reversed(style.box_shadow)
            if each.inset == inset and each.color.a
        ]  # fmt: skip

    def shape(fill: Rgba | Ramp, border: int) -> list[Primitive]:
        if fill == CLEAR and not border:
            return []
        edge = premultiplied(style.border_color) if border else CLEAR
        return [Shape(0, 0, width, height, fill, radii, border, edge, style.squircle)]

    border = line_width(style.border_width, density) if style.border_color.a else 0
    outer, inner = (shadows(inset=False), shadows(inset=True)) if style.box_shadow else ((), ())
    image = style.background_image
    if isinstance(image, TextureData):
        body = [
            *shape(premultiplied(style.background_color), 0),
            *background_pictures(image, width, height, density, tiles, style, radii),
            *_overlay(style, width, height, radii),
        ]
    else:
        fill = style.fill
        paint = ramp_of(fill, width, height) if isinstance(fill, Gradient) else premultiplied(fill)
        if not inner:
            return (*outer, *shape(paint, border))
        body = shape(paint, 0)
    return (*outer, *body, *inner, *shape(CLEAR, border))


def _overlay(style: Style, width: int, height: int, radii: Radii) -> Primitives:
    if not style.overlay_color.a:
        return ()
    squircle = style.squircle or style.glass is not None
    return (Shape(0, 0, width, height, premultiplied(style.overlay_color), radii, squircle=squircle),)


def _outline(style: Style, width: int, height: int, radii: Radii, density: float) -> Primitives:
    line = line_width(style.outline_width, density)
    out = snap(style.outline_offset * density) + line
    if not line or not style.outline_color.a or min(width, height) + 2 * out <= 0:
        return ()
    a, b, c, d = (max(0.0, radius + out) for radius in radii)
    ring = Shape(
        -out, -out, width + 2 * out, height + 2 * out, CLEAR, (a, b, c, d) if any(radii) else SQUARE,
        line, premultiplied(style.outline_color), style.squircle,
    )  # fmt: skip
    return (ring,)


def ramp_of(gradient: Gradient, width: int, height: int) -> Ramp:
    stops = tuple((position, premultiplied(color)) for position, color in gradient.stops)
    if gradient.radial:
        return Ramp(True, (width / 2, height / 2), (width / sqrt(2), height / sqrt(2)), stops)
    across, down = sin(radians(gradient.angle)), -cos(radians(gradient.angle))
    if gradient.to_corner:
        # Its middle colour runs between the other two corners, whatever the box's proportions.
        across, down = across * height, down * width
        across, down = (each / (hypot(across, down) or 1) for each in (across, down))
    length = abs(width * across) + abs(height * down)
    start = ((width - across * length) / 2, (height - down * length) / 2)
    return Ramp(False, start, (across * length, down * length), stops)


def pane_reach(material: GlassMaterial) -> float:
    """How many points outside its box a pane may draw."""
    shadow = SHADOW_SIGMAS * material.shadow_blur + abs(material.shadow_offset)
    return (shadow if material.shadow_color.a else 0.0) + material.merge / 4 + 2.0
