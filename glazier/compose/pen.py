"""What an element paints with."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from math import radians, tau
from typing import Any

import numpy as np
from numpy.typing import NDArray

from glazier import checks
from glazier.compose.box import line_width
from glazier.compose.inks import Ink, LineEnds, PenGradient, Point, Points, dash_pattern, line_of
from glazier.compose.pen_state import PenState
from glazier.core.dirty import PAINT
from glazier.core.node import Node
from glazier.core.style import Style, TextAlignment
from glazier.geometry.affine import Affine
from glazier.geometry.color import Color, premultiplied
from glazier.geometry.coverage import Figure, Stroke
from glazier.geometry.lines import Cubic, Line, moved, moved_curves, unit_arc
from glazier.geometry.rect import Pair, PixelBounds, nearest_pixels
from glazier.images.decode import check_size
from glazier.images.icon import Icon
from glazier.images.texture import Premultiplied, Texture, check_region, cut, sharpened
from glazier.localisation.marked import Marked, text_now
from glazier.scene.primitives import CLEAR, WHITE, GlyphRun, Picture, Primitive, Shape
from glazier.style.color import ColorLike
from glazier.style.fields import clamp, with_values

_check_alignment = checks.one_of(TextAlignment)
_check_ends = checks.one_of(LineEnds)


class Pen(PenState):
    """Draws over an element's background and under its children, in points from its top left.

    Colours are whatever `SleekColor` takes, and roles follow the theme. With neither `fill` nor `stroke`, a
    figure takes the element's `text_color`. Strokes have round joins. `dash` is the lengths of dashes and
    gaps in turn, and `ends` are round unless the line is dashed. A pen lasts for one call of `paint`.
    """

    def rect(
        self, rect: Sequence[float], *, fill: Ink | None = None, stroke: Ink | None = None, width: float = 1,
        radius: float = 0, dash: Sequence[float] = (), ends: LineEnds | None = None,
    ) -> None:  # fmt: skip
        """A rectangle (x, y, width, height), on whole pixels. Its stroke lies inside it, as a border does."""
        x, y, across, down = checks.named("Pen.rect", "rect", checks.rectangle, rect)
        radius = checks.named("Pen.rect", "radius", checks.non_negative, radius)
        width = checks.named("Pen.rect", "width", checks.non_negative, width)
        x, y, across, down = min(x, x + across), min(y, y + down), abs(across), abs(down)
        placed, scale = self._to_pixels, self._scale
        if self._is_square:
            x, y, right, bottom = self._pixels(x, y, across, down)
            across, down, radius, width = right - x, bottom - y, radius * scale, line_width(width, scale)
            placed, scale = Affine(), 1.0
        if not (across and down):
            return
        radius, width = min(radius, across / 2, down / 2), min(width, across / 2 + 0.5, down / 2 + 0.5)
        if self._is_square and not (
            len(dash)
            or (radius and self._is_hard)
            or isinstance(fill, PenGradient)
            or isinstance(stroke, PenGradient)
        ):
            own = self._node.style.text_color if fill is None and stroke is None else None
            inside, edge = (
                CLEAR if each is None else premultiplied(self._color("rect", name, each))
                for name, each in (("fill", own or fill), ("stroke", stroke))
            )
            border = int(width) if stroke is not None else 0
            self.add((Shape(int(x), int(y), int(across), int(down), inside, (radius,) * 4, border, edge),))
            return

        def outline(inset: float) -> Figure:
            corner = max(radius - inset, 0)
            near, far = inset + corner, complex(across, down) - (inset + corner) * (1 + 1j)
            centers = (complex(far.real, near), far, complex(near, far.imag), complex(near, near))
            arc = unit_arc(corner * scale, 0, tau / 4) * corner
            line = np.concatenate([center + arc * 1j**turns for turns, center in enumerate(centers)])
            return Figure([moved(np.append(line, line[0]) + complex(x, y), placed)])

        if fill is not None or stroke is None:
            self._ink("rect", "fill", outline(0), fill)
        if stroke is not None and width:
            line = self._stroke("rect", 1, dash, ends)._replace(width=width * scale)
            self._ink("rect", "stroke", outline(width / 2)._replace(stroke=line), stroke)

    def circle(
        self, center: Point, radius: float, *, fill: Ink | None = None, stroke: Ink | None = None,
        width: float = 1, dash: Sequence[float] = (), ends: LineEnds | None = None,
    ) -> None:  # fmt: skip
        """A circle, whose stroke is centred on its edge."""
        ring = self._arc("circle", center, radius, 0, tau)[1]
        self._draw("circle", [ring], (), fill, stroke, width, dash, ends, fills=True)

    def line(
        self, start: Point, end: Point, *, stroke: Ink | None = None, width: float = 1,
        dash: Sequence[float] = (), ends: LineEnds | None = None,
    ) -> None:  # fmt: skip
        """A straight line."""
        first, last = (
            complex(*self._to_pixels.apply(*checks.named("Pen.line", name, checks.pair, point)))
            for name, point in (("start", start), ("end", end))
        )
        self._draw("line", [np.array((first, last))], (), None, stroke, width, dash, ends)

    def polyline(
        self, points: Points, *, stroke: Ink | None = None, width: float = 1, dash: Sequence[float] = (),
        ends: LineEnds | None = None,
    ) -> None:  # fmt: skip
        """Straight lines through some points."""
        if len(line := line_of("polyline", points)):
            self._draw("polyline", [moved(line, self._to_pixels)], (), None, stroke, width, dash, ends)

    def polygon(
        self, points: Points, *, fill: Ink | None = None, stroke: Ink | None = None, width: float = 1,
        dash: Sequence[float] = (), ends: LineEnds | None = None,
    ) -> None:  # fmt: skip
        """A closed figure with these corners."""
        if len(line := line_of("polygon", points)):
            loop = moved(np.append(line, line[0]), self._to_pixels)
            self._draw("polygon", [loop], (), fill, stroke, width, dash, ends, fills=True)

    def curve(
        self, start: Point, first: Point, second: Point, end: Point, *, stroke: Ink | None = None,
        width: float = 1, dash: Sequence[float] = (), ends: LineEnds | None = None,
    ) -> None:  # fmt: skip
        """A cubic Bézier curve, which leaves `start` towards `first` and comes to `end` from `second`."""
        cubic = (
            complex(*checks.named("Pen.curve", "start", checks.pair, start)),
            complex(*checks.named("Pen.curve", "first", checks.pair, first)),
            complex(*checks.named("Pen.curve", "second", checks.pair, second)),
            complex(*checks.named("Pen.curve", "end", checks.pair, end)),
        )
        self._draw("curve", (), moved_curves(((cubic,),), self._to_pixels), None, stroke, width, dash, ends)

    def arc(
        self, center: Point, radius: float, start: float, end: float, *, fill: Ink | None = None,
        stroke: Ink | None = None, width: float = 1, dash: Sequence[float] = (), ends: LineEnds | None = None,
    ) -> None:  # fmt: skip
        """Part of a circle, in degrees clockwise from the top. With `fill` it is a slice of a pie."""
        first = radians(checks.named("Pen.arc", "start", checks.number, start))
        sweep = min(max(radians(checks.named("Pen.arc", "end", checks.number, end)) - first, -tau), tau)
        middle, line = self._arc("arc", center, radius, first, sweep)
        if fill is not None and abs(sweep) < tau - 1e-9:
            line = np.concatenate(([middle], line, [middle]))
        if sweep:
            self._draw("arc", [line], (), fill, stroke, width, dash, ends)

    def path(
        self, data: str, *, fill: Ink | None = None, stroke: Ink | None = None, width: float = 1,
        dash: Sequence[float] = (), ends: LineEnds | None = None,
    ) -> None:  # fmt: skip
        """The `d` attribute of an SVG path, filled by the non-zero rule."""
        self._draw("path", (), self._curves("path", data), fill, stroke, width, dash, ends)

    def text(
        self, at: Point, text: str | Marked, *, color: ColorLike | None = None,
        font_size: float | None = None, anchor: TextAlignment = "top_left",
    ) -> None:  # fmt: skip
        """Plain text in the element's font. `anchor` says which point of it is `at` this one."""
        x, y = checks.named("Pen.text", "at", checks.pair, at)
        values: dict[str, Any] = {
            "text_alignment": checks.named("Pen.text", "anchor", _check_alignment, anchor)
        }
        if color is not None:
            values["text_color"] = self._color("text", "color", color)
        style = self._text_style("text", font_size, values)
        shaped = self._typesetter.shape(checks.named("Pen.text", "text", text_now, text), style, False)
        scale, rest = self._upright()
        if not scale:
            return
        if rest is None:
            x, y = (each / scale for each in self._to_pixels.apply(x, y))
        self._add_under(shaped.paint(x, y, 0, 0, style, scale), rest)

    def text_size(self, text: str | Marked, *, font_size: float | None = None) -> Pair:
        """The width and height that `text` would give this."""
        style = self._text_style("text_size", font_size, {})
        shaped = self._typesetter.shape(checks.named("Pen.text_size", "text", text_now, text), style, False)
        return shaped.width, shaped.height

    def image(
        self, picture: Texture | Icon, rect: Sequence[float], *, tint: ColorLike | None = None,
        region: Sequence[float] | None = None,
    ) -> None:  # fmt: skip
        """A texture, or a `region` of it, stretched over (x, y, width, height). An icon is fitted into it."""
        x, y, across, down = checks.named("Pen.image", "rect", checks.rectangle, rect)
        if not isinstance(picture, Texture | Icon):
            raise TypeError(
                f"Pen.image takes a Texture or an Icon, made once and kept, not {type(picture).__name__}."
            )
        scale, rest = self._upright()
        box: PixelBounds = self._pixels(x, y, across, down)
        if rest is not None:
            box = nearest_pixels((x * scale, y * scale, (x + across) * scale, (y + down) * scale))
        left, top, width, height = box[0], box[1], box[2] - box[0], box[3] - box[1]
        if min(across, down, width, height) <= 0:
            return
        if isinstance(picture, Texture):
            self._check_texture(picture)
            picture.watchers[self._node] = _repaint
            source = cut(picture, checks.named("Pen.image", "region", checks.optional(check_region), region))
            color = WHITE if tint is None else premultiplied(self._color("image", "tint", tint))
            if min(source[2:]) > 0 and not picture.released:
                shown = Picture(left, top, width, height, picture, source, color, self._node.style.pixelated)
                self._add_under((sharpened(shown),), rest)
        elif rest is None and max(width, height) <= 256:
            color = premultiplied(self._color("image", "tint", tint))
            self.add((GlyphRun(left, top, ((picture.rasterize(width, height), 0, 0),), color),))
        else:
            side = min(across, down)
            fitted = Affine(
                side / picture.size, 0, 0, side / picture.size, x + (across - side) / 2, y + (down - side) / 2
            )
            for figure in picture.__figures__(fitted.then(self._to_pixels)):
                self._ink("image", "tint", figure, tint)

    def mask(
        self, coverage: NDArray[np.uint8], rect: Sequence[float], *, fill: ColorLike | None = None
    ) -> None:
        """One colour through an array of (height, width) from 0 to 255, stretched over a rectangle."""
        if not (isinstance(coverage, np.ndarray) and coverage.ndim == 2 and coverage.dtype == np.uint8):
            found = f"{np.asarray(coverage).dtype} {np.shape(coverage)}"
            raise TypeError(f"Pen.mask.coverage: expected a uint8 array of (height, width), not {found}")
        if coverage.size:
            check_size(coverage.shape[1], coverage.shape[0], "Pen.mask.coverage")
            shades = _shades(self._color("mask", "fill", fill))
            pixels = shades.take(coverage).view(np.uint8).reshape(*coverage.shape, 4)
            self.image(
                Texture(Premultiplied(pixels)), checks.named("Pen.mask", "rect", checks.rectangle, rect)
            )

    def _upright(self) -> tuple[float, Affine | None]:
        """The scale at which to paint text or a picture, and what transform that leaves to be done."""
        placed = self._to_pixels
        if placed.is_upright:
            return placed.a, None
        scale = max(placed.stretches) if placed.magnification else 0.0
        return scale, Affine(a=1 / scale, d=1 / scale).then(placed) if scale else placed

    def _add_under(self, primitives: Sequence[Primitive], transform: Affine | None) -> None:
        if transform is None:
            self.add(primitives)
        else:
            self._place(primitives, transform)

    def _text_style(self, method: str, font_size: float | None, values: dict[str, Any]) -> Style:
        if font_size is not None:
            size = checks.named(f"Pen.{method}", "font_size", checks.positive, font_size)
            values["font_size"] = clamp("font_size", size)
        return with_values(self._node.style, {"text_overflow": "visible", **values})

    def _arc(
        self, method: str, center: Point, radius: float, start: float, sweep: float
    ) -> tuple[complex, Line]:
        x, y = checks.named(f"Pen.{method}", "center", checks.pair, center)
        radius = checks.named(f"Pen.{method}", "radius", checks.non_negative, radius)
        if self._is_hard and self._scale:  # An edge through pixels' middles would leave nubs on two sides.
            radius = max(radius - 0.1 / self._scale, 0)
        placed = Affine(radius, 0, 0, radius, x, y).then(self._to_pixels)
        return complex(placed.x, placed.y), moved(unit_arc(max(placed.stretches), start, sweep), placed)

    def _stroke(self, method: str, width: float, dash: Sequence[float], ends: LineEnds | None) -> Stroke:
        scale, solid = self._scale, self._solid
        is_plain = ends is None and type(dash) is tuple and not dash
        if is_plain and solid is not None and solid[0] is width and solid[1] == scale:
            return solid[2]
        owner = "Pen." + method
        across = checks.named(owner, "width", checks.non_negative, width) * scale
        if is_plain:
            self._solid = width, scale, Stroke(across)
            return self._solid[2]
        pattern = [length * scale for length in checks.named(owner, "dash", dash_pattern, dash)]
        is_round = not pattern if ends is None else checks.named(owner, "ends", _check_ends, ends) == "round"
        return Stroke(across, is_round, pattern)

    def _draw(
        self, method: str, lines: Sequence[Line], curves: Sequence[Sequence[Cubic]], fill: Ink | None,
        stroke: Ink | None, width: float, dash: Sequence[float], ends: LineEnds | None, fills: bool = False,
    ) -> None:  # fmt: skip
        """`fills` says which it gets when it is given neither a fill nor a stroke."""
        line = self._stroke(method, width, dash, ends)
        is_bare = fill is None and stroke is None
        if fill is not None or (is_bare and fills):
            self._ink(method, "fill", Figure(lines, curves), fill)
        if not ((stroke is not None or (is_bare and not fills)) and line.width):
            return
        if (
            len(curves) > 1
            and not isinstance(stroke, PenGradient)
            and self._color(method, "stroke", stroke).a == 255
        ):
            for subpath in curves:  # Where they cross nothing shows through, and apart they are quicker.
                self._ink(method, "stroke", Figure((), (subpath,), line), stroke)
        else:
            self._ink(method, "stroke", Figure(lines, curves, line), stroke)


@lru_cache(maxsize=32)
def _shades(color: Color) -> NDArray[np.uint32]:
    """A colour at each coverage, as whole pixels."""
    shades: NDArray[np.float64] = np.arange(256)[:, None] * np.array(premultiplied(color)) / 255 + 0.5
    return shades.astype(np.uint8).view(np.uint32)[:, 0]


def _repaint(node: Node) -> None:
    node.invalidate(PAINT)
