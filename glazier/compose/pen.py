"""What an element paints with."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from math import pi, radians, sqrt
from typing import Any, TypeAlias, cast

import numpy as np
from numpy.typing import NDArray

from glazier import checks
from glazier.compose.box import line_width, snap
from glazier.core.dirty import PAINT
from glazier.core.node import Node
from glazier.core.style import TextAlignment
from glazier.geometry.color import Rgba, premultiplied
from glazier.geometry.coverage import fill_coverage, stroke_coverage
from glazier.geometry.rect import Pair, grown, overlap, pixels_around
from glazier.images.icon import Icon
from glazier.images.texture import Texture
from glazier.scene.primitives import CLEAR, WHITE, Glyph, GlyphRun, Picture, Primitive, Shape
from glazier.style.color import ColorLike, SleekColor
from glazier.style.fields import clamp, with_values
from glazier.style.styler import variable_color
from glazier.text.typesetter import Typesetter

Point: TypeAlias = Sequence[float]

_MOST_MASK_SIDE = 4096
"""In pixels. A line or curve is drawn only this far from its element's top left."""

_check_alignment = checks.one_of(TextAlignment)


class Pen:
    """Draws over an element's background and under its children, in points from its top left.

    Colours are whatever `SleekColor` takes, and roles follow the theme. With neither `fill` nor `stroke`, a
    figure takes the element's `text_color`. A pen lasts for one call of `paint`.
    """

    __slots__ = ("_check_texture", "_node", "_primitives", "_typesetter", "density", "pixel_size")

    _node: Node

    def __init__(self, typesetter: Typesetter, check_texture: Callable[[Texture], None]) -> None:
        self._typesetter = typesetter
        self._check_texture = check_texture
        self._primitives: list[Primitive] = []
        self.density = 1.0
        """Pixels per point."""
        self.pixel_size = (0, 0)
        """The element's size in pixels."""

    @property
    def size(self) -> Pair:
        """The element's width and height."""
        return self._node.box.width, self._node.box.height

    @property
    def rows_in_view(self) -> Pair | None:
        """The top and bottom of what a tall element need paint, or `None` for all. Scrolling repaints."""
        group = self._node.drawing.group
        return None if group is None else cast("Pair | None", group.window)

    def add(self, primitives: Iterable[Primitive]) -> None:
        """Draw the primitives of `glazier.scene` themselves, whose lengths are pixels."""
        self._primitives += primitives

    def rect(
        self,
        rect: Sequence[float],
        *,
        fill: ColorLike | None = None,
        stroke: ColorLike | None = None,
        width: float = 1,
        radius: float = 0,
    ) -> None:
        """A rectangle (x, y, width, height), on whole pixels. Its stroke lies inside it, as a border does."""
        x, y, across, down = self._pixels("rect", rect)
        if across > 0 and down > 0:
            corner = min(
                checks.named("Pen.rect", "radius", checks.non_negative, radius) * self.density,
                across / 2,
                down / 2,
            )
            inside, edge = self._colors(fill, stroke, fills=True)
            border = line_width(self._width(width), self.density) if edge != CLEAR else 0
            self._primitives.append(Shape(x, y, across, down, inside, (corner,) * 4, border, edge))

    def circle(
        self,
        center: Point,
        radius: float,
        *,
        fill: ColorLike | None = None,
        stroke: ColorLike | None = None,
        width: float = 1,
    ) -> None:
        """A circle, whose stroke is centred on its edge."""
        x, y = checks.named("Pen.circle", "center", checks.pair, center)
        reach = (
            checks.named("Pen.circle", "radius", checks.non_negative, radius)
            + (stroke is not None) * self._width(width) / 2
        )
        side = snap(2 * reach * self.density) / self.density
        self.rect(
            (x - side / 2, y - side / 2, side, side), fill=fill, stroke=stroke, width=width, radius=side
        )

    def line(self, start: Point, end: Point, *, stroke: ColorLike | None = None, width: float = 1) -> None:
        """A straight line with round ends."""
        self._figure([self._points("line", (start, end))], None, stroke, width)

    def polyline(self, points: Iterable[Point], *, stroke: ColorLike | None = None, width: float = 1) -> None:
        """Straight lines through some points, with round ends and joins."""
        self._figure([self._points("polyline", points)], None, stroke, width)

    def polygon(
        self,
        points: Iterable[Point],
        *,
        fill: ColorLike | None = None,
        stroke: ColorLike | None = None,
        width: float = 1,
    ) -> None:
        """A closed figure with these corners."""
        corners = self._points("polygon", points)
        self._figure([np.append(corners, corners[:1])], fill, stroke, width, fills=True)

    def arc(
        self,
        center: Point,
        radius: float,
        start: float,
        end: float,
        *,
        fill: ColorLike | None = None,
        stroke: ColorLike | None = None,
        width: float = 1,
    ) -> None:
        """Part of a circle, in degrees clockwise from the top. With `fill` it is a slice of a pie."""
        middle = self._points("arc", (center,))
        reach = checks.named("Pen.arc", "radius", checks.non_negative, radius) * self.density
        first, last = (
            radians(checks.named("Pen.arc", "angle", checks.number, each)) for each in (start, end)
        )
        if sweep := min(max(last - first, -2 * pi), 2 * pi):
            steps = 2 + int(abs(sweep) * sqrt(min(reach, _MOST_MASK_SIDE)) * 2.5)
            curve = middle - 1j * reach * np.exp(1j * np.linspace(first, first + sweep, steps))
            is_slice = fill is not None and abs(sweep) < 2 * pi
            self._figure(
                [np.concatenate((middle, curve, middle)) if is_slice else curve], fill, stroke, width
            )

    def path(
        self, data: str, *, fill: ColorLike | None = None, stroke: ColorLike | None = None, width: float = 1
    ) -> None:
        """The `d` attribute of an SVG path, filled by the non-zero rule."""
        from glazier.geometry.svg_path import flatten, parse_path

        parts = parse_path(checks.named("Pen.path", "data", checks.text, data))
        self._figure([flatten(curves, self.density, 0j) for curves in parts], fill, stroke, width)

    def text(
        self,
        at: Point,
        text: str,
        *,
        color: ColorLike | None = None,
        font_size: float | None = None,
        anchor: TextAlignment = "top_left",
    ) -> None:
        """Plain text in the element's font. `anchor` says which point of it is `at` this one."""
        x, y = checks.named("Pen.text", "at", checks.pair, at)
        values: dict[str, Any] = {
            "text_overflow": "visible",
            "text_alignment": checks.named("Pen.text", "anchor", _check_alignment, anchor),
        }
        if color is not None:
            values["text_color"] = variable_color(self._node, SleekColor(color))
        if font_size is not None:
            values["font_size"] = clamp(
                "font_size", checks.named("Pen.text", "font_size", checks.positive, font_size)
            )
        style = with_values(self._node.style, values)
        shaped = self._typesetter.shape(checks.named("Pen.text", "text", checks.text, text), style, False)
        self._primitives += shaped.paint(x, y, 0, 0, style, self.density)

    def image(self, picture: Texture | Icon, rect: Sequence[float], *, tint: ColorLike | None = None) -> None:
        """A texture stretched over (x, y, width, height), or an icon fitted into it."""
        x, y, across, down = self._pixels("image", rect)
        if not isinstance(picture, Texture | Icon):
            raise TypeError(
                f"Pen.image takes a Texture or an Icon, made once and kept, not {type(picture).__name__}."
            )
        if across <= 0 or down <= 0:
            return
        if isinstance(picture, Icon):
            color = self._colors(tint, None, fills=True)[0]
            self._primitives.append(GlyphRun(x, y, ((picture.rasterize(across, down), 0, 0),), color))
            return
        self._check_texture(picture)
        picture.watchers[self._node] = _repaint
        color = WHITE if tint is None else self._color(tint)
        self._primitives.append(
            Picture(x, y, across, down, picture, (0, 0, *picture.size), color, self._node.style.pixelated)
        )

    def _color(self, color: ColorLike | None) -> Rgba:
        return CLEAR if color is None else premultiplied(variable_color(self._node, SleekColor(color)))

    def _colors(self, fill: ColorLike | None, stroke: ColorLike | None, fills: bool) -> tuple[Rgba, Rgba]:
        if fill is None and stroke is None:
            own = premultiplied(self._node.style.text_color)
            return (own, CLEAR) if fills else (CLEAR, own)
        return self._color(fill), self._color(stroke)

    def _width(self, width: float) -> float:
        return checks.named("Pen", "width", checks.non_negative, width)

    def _pixels(self, method: str, rect: Sequence[float]) -> tuple[int, int, int, int]:
        """Edges snap, so that neighbours meet."""
        x, y, across, down = checks.named(f"Pen.{method}", "rect", checks.rectangle, rect)
        left, top, right, bottom = (snap(edge * self.density) for edge in (x, y, x + across, y + down))
        return left, top, right - left, bottom - top

    def _points(self, method: str, points: Iterable[Point]) -> NDArray[np.complex128]:
        pairs = [
            complex(*checks.named(f"Pen.{method}", f"point {at}", checks.pair, each))
            for at, each in enumerate(points)
        ]
        return np.array(pairs, np.complex128) * self.density

    def _figure(
        self,
        lines: list[NDArray[np.complex128]],
        fill: ColorLike | None,
        stroke: ColorLike | None,
        width: float,
        fills: bool = False,
    ) -> None:
        """Rasterise lines into masks, which every backend draws as it does glyphs."""
        inside, edge = self._colors(fill, stroke, fills)
        thickness = self._width(width) * self.density
        if not (lines := [line for line in lines if len(line) > 1]):
            return
        every = np.concatenate(lines)
        around = grown(
            (every.real.min(), every.imag.min(), every.real.max(), every.imag.max()), thickness / 2 + 1
        )
        near = pixels_around(grown((0, 0, *(min(side, _MOST_MASK_SIDE) for side in self.pixel_size)), 256))  # type: ignore[arg-type]
        if (box := overlap(pixels_around(around), near)) is None:
            return
        left, top, across, down = box[0], box[1], box[2] - box[0], box[3] - box[1]
        lines = [line - complex(left, top) for line in lines]
        for color, is_stroke in ((inside, False), (edge, True)):
            if color != CLEAR:
                covered = (
                    stroke_coverage(lines, thickness, across, down)
                    if is_stroke
                    else fill_coverage(lines, across, down)
                )
                mask = Glyph(across, down, (covered * 255 + 0.5).astype(np.uint8).tobytes())
                self._primitives.append(GlyphRun(left, top, ((mask, 0, 0),), color))


def _repaint(node: Node) -> None:
    node.invalidate(PAINT)


def run_paint_hook(pen: Pen, node: Node, width: int, height: int) -> tuple[Primitive, ...]:
    """Give what an element's `paint` draws. What it raises is held until the frame is drawn."""
    pen._node, pen.density, pen.pixel_size = node, node.drawing.density, (width, height)
    primitives = pen._primitives = []
    try:
        node.kind.paint(node.element, pen)  # type: ignore[misc]
    except Exception as error:
        node.tree.hold_failure(error, f"{type(node.element).__name__}.paint")
    return tuple(primitives)
