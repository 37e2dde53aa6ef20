"""What lies under a pen's figures: its element, colours, transform and clip, and the marks made so far."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from functools import cache, lru_cache
from typing import cast

from glazier import checks
from glazier.compose.inks import Ink, PenGradient, Point, Stops, placed_stops, ramp_in_pixels
from glazier.compose.marks import Clipping, Inked, Mark, Placed
from glazier.compose.sight import part_to_rasterize
from glazier.core.node import Node
from glazier.errors import AssetError
from glazier.geometry.affine import IDENTITY, Affine
from glazier.geometry.color import Color, premultiplied
from glazier.geometry.coverage import Figure, Stroke, trace
from glazier.geometry.lines import Cubic, moved_curves
from glazier.geometry.rect import Pair, PixelBounds, nearest_pixels, overlap
from glazier.images.texture import Texture
from glazier.scene.primitives import Primitive, Ramp
from glazier.style.color import ColorLike, SleekColor
from glazier.style.lookup import variable_color
from glazier.text.typesetter import Typesetter

_NOTHING: PixelBounds = (0, 0, 0, 0)
_SHORT_PATH = 2000
_Parser = Callable[[str], list[list[Cubic]]]


@cache
def _parsers() -> tuple[_Parser, _Parser]:
    """One for long path data, and one that remembers. Few programs need either, so they are loaded late."""
    from glazier.geometry.svg_path import parse_path

    return parse_path, lru_cache(maxsize=512)(parse_path)


class PenState:
    """The part of `Pen` that draws nothing."""

    def __init__(
        self, typesetter: Typesetter, check_texture: Callable[[Texture], None], is_low_resolution: bool
    ) -> None:
        self._is_low_resolution = is_low_resolution
        self._typesetter = typesetter
        self._check_texture = check_texture
        self.density = 1.0
        """Pixels per point."""
        self.pixel_size = (0, 0)
        """The element's size in pixels."""
        self._marks: list[Mark] = []
        self._needs_pixels = False
        """Whether any mark is not yet a primitive."""
        self._to_pixels = self._unpushed = IDENTITY
        """From the pen's units."""
        self._scale = 1.0
        """Pixels for each of them."""
        self._clip: Clipping | None = None
        self._known_colors: dict[str, Color] = {}
        self._solid: tuple[float, float, Stroke] | None = None
        """The latest plain stroke, after the width and the scale that it was made for."""

    def __paint__(self, node: Node, width: int, height: int) -> tuple[Primitive, ...]:
        """Give what an element's `paint` draws. What it raises is held until the frame is drawn."""
        self._node = node
        self.pixel_size = width, height
        density = node.drawing.density
        if density != self.density or self._to_pixels is not self._unpushed or self._clip is not None:
            self._to_pixels = self._unpushed = Affine(density, 0, 0, density)
            self.density, self._scale, self._clip = density, density, None
        self._needs_pixels = False
        if self._known_colors:
            self._known_colors.clear()
        marks = self._marks = []
        try:
            try:
                node.kind.paint(node.element, self)  # type: ignore[misc]
            finally:
                if self._needs_pixels:
                    from glazier.compose.drawing import Drawing

                    made, marks = marks, []
                    marks += Drawing(part_to_rasterize(node), self._is_hard).primitives(made)
        except Exception as error:
            node.tree.hold_failure(error, f"{type(node.element).__name__}.paint")
        return tuple(marks)  # type: ignore[arg-type]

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
        """Draw the primitives of `glazier.scene` themselves, whose lengths are the element's pixels."""
        if self._clip is None:
            self._marks += primitives
        else:
            self._place(primitives, None)

    def color(self, color: ColorLike | None) -> Color:
        """The channels that a colour or a role has on this element. `None` is its `text_color`."""
        return self._color("color", "color", color)

    def _color(self, method: str, name: str, color: ColorLike | None) -> Color:
        if color is None:
            return self._node.style.text_color
        try:
            if not isinstance(color, str):
                return variable_color(self._node, color if type(color) is SleekColor else SleekColor(color))
            known = self._known_colors.get(color)
            if known is None:
                known = self._known_colors[color] = variable_color(self._node, SleekColor(color))
            return known
        except (TypeError, ValueError) as error:
            error.args = (f"Pen.{method}.{name}: {error}",)
            raise

    def linear_gradient(self, start: Point, end: Point, colors: Stops) -> PenGradient:
        """A `fill` or `stroke` that runs through some colours from one point to another."""
        x, y = checks.named("Pen.linear_gradient", "start", checks.pair, start)
        far_x, far_y = checks.named("Pen.linear_gradient", "end", checks.pair, end)
        return self._gradient("linear", (x, y), (far_x - x, far_y - y), colors)

    def radial_gradient(self, center: Point, radius: float, colors: Stops) -> PenGradient:
        """A `fill` or `stroke` that runs through some colours from a point outwards."""
        middle = checks.named("Pen.radial_gradient", "center", checks.pair, center)
        reach = checks.named("Pen.radial_gradient", "radius", checks.non_negative, radius)
        return self._gradient("radial", middle, (reach, reach), colors)

    def transform(
        self, *, translate: Point = (0, 0), rotation: float = 0, scale: float | Point = 1
    ) -> AbstractContextManager[None]:
        """Inside a `with`, what is drawn is scaled and turned clockwise about (0, 0), and then moved."""
        x, y = checks.named("Pen.transform", "translate", checks.pair, translate)
        degrees = checks.named("Pen.transform", "rotation", checks.number, rotation)
        both = scale if isinstance(scale, Iterable) else (scale, scale)
        change = Affine.about((0, 0), degrees, checks.named("Pen.transform", "scale", checks.pair, both))
        return self._pushing(change.moved(x, y).then(self._to_pixels), self._clip)

    def clip(self, area: Sequence[float] | str) -> AbstractContextManager[None]:
        """Inside a `with`, drawing shows only within (x, y, width, height), or within SVG path data."""
        outer, box = self._clip, _NOTHING
        if not isinstance(area, str):
            x, y, width, height = checks.named("Pen.clip", "area", checks.rectangle, area)
            if not self._is_square:
                area = f"M{x} {y}h{width}v{height}h{-width}z"
            elif width > 0 and height > 0:
                box = self._pixels(x, y, width, height)
        inside: tuple[Figure, ...] = ()
        if isinstance(area, str):
            inside = (Figure(curves=self._curves("clip", area)),)
            box = next((each.bounds for each in trace(inside)), _NOTHING)
        if outer is not None:
            box, inside = overlap(box, outer.box) or _NOTHING, outer.figures + inside
        return self._pushing(self._to_pixels, Clipping(box, inside))

    @contextmanager
    def _pushing(self, transform: Affine, clip: Clipping | None) -> Iterator[None]:
        before = self._to_pixels, self._scale, self._clip
        self._to_pixels, self._scale, self._clip = transform, transform.magnification, clip
        try:
            yield
        finally:
            self._to_pixels, self._scale, self._clip = before

    @property
    def _is_hard(self) -> bool:
        """Whether it draws pixel art, whose edges have no antialiasing."""
        return self._node.style.pixelated or self._is_low_resolution

    @property
    def _is_square(self) -> bool:
        """Whether rectangles stay square to the pixels."""
        a, b, c, d, _, _ = self._to_pixels
        return not (b or c) or not (a or d)

    def _pixels(self, x: float, y: float, width: float, height: float) -> PixelBounds:
        """Edges snap, so that neighbours meet."""
        (a, b), (c, d) = self._to_pixels.apply(x, y), self._to_pixels.apply(x + width, y + height)
        return nearest_pixels((min(a, c), min(b, d), max(a, c), max(b, d)))

    def _curves(self, method: str, data: str) -> Sequence[Sequence[Cubic]]:
        checks.named("Pen", method, checks.text, data)
        try:
            subpaths = _parsers()[len(data) < _SHORT_PATH](data)
        except AssetError as error:
            raise AssetError(f"Pen.{method}: {error}") from None
        return moved_curves(subpaths, self._to_pixels)

    def _gradient(self, kind: str, start: Pair, reach: Pair, colors: Stops) -> PenGradient:
        stops = checks.named(f"Pen.{kind}_gradient", "colors", placed_stops, colors)
        known = tuple(
            (place, premultiplied(self._color(f"{kind}_gradient", "colors", color))) for place, color in stops
        )
        return PenGradient(Ramp(kind == "radial", start, reach, known))

    def _ink(self, method: str, name: str, figure: Figure, ink: Ink | None) -> None:
        """Mark a figure, in the element's `text_color` if it has no ink."""
        paint = (
            ramp_in_pixels(ink, self._to_pixels)
            if isinstance(ink, PenGradient)
            else self._color(method, name, ink)
        )
        self._marks.append(Inked(figure, paint, self._clip))
        self._needs_pixels = True

    def _place(self, primitives: Iterable[Primitive], transform: Affine | None) -> None:
        self._marks += (Placed(primitive, transform, self._clip) for primitive in primitives)
        self._needs_pixels = True
