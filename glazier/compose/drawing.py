"""Turns what a pen drew into primitives. Figures that follow each other share one picture, called a sheet."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from typing import cast

import numpy as np

from glazier import raster
from glazier.compose.marks import Clipping, Inked, Mark, Placed
from glazier.errors import NotSupportedError
from glazier.geometry.affine import Affine
from glazier.geometry.color import Color
from glazier.geometry.coverage import Area, colored, coverage, trace
from glazier.geometry.rect import PixelBounds, contains, grown, overlap, pixels_around, shifted, union
from glazier.images.texture import readable
from glazier.scene.primitives import SQUARE, Picture, Pixels, Primitive, Ramp, Shape
from glazier.scene.texture_data import TextureData


class Drawing:
    """Makes the primitives of one call of `paint`. Pixels are made only inside `window`."""

    def __init__(self, window: PixelBounds, hard: bool) -> None:
        self._window = window
        self._hard = hard
        """Whether edges go without antialiasing."""
        self._done: list[Primitive] = []
        self._sheet: list[tuple[Area, Color]] = []
        self._sheet_clip: Clipping | None = None
        self._above: list[Primitive] = []
        """What goes over the open sheet. A figure that touches none of it can still join the sheet."""
        self._above_boxes: list[PixelBounds] = []

    def primitives(self, marks: list[Mark]) -> list[Primitive]:
        areas: dict[int, list[Area]] = defaultdict(list)
        for area in trace([mark.figure for mark in marks if isinstance(mark, Inked)], self._hard):
            areas[area.figure].append(area)
        figures = 0
        for mark in marks:
            if isinstance(mark, Inked):
                if figures in areas:
                    self._ink(areas[figures], mark.ink, mark.clip)
                figures += 1
            else:
                self._put(self._place(*mark) if isinstance(mark, Placed) else (mark,))
        self._close_sheet()
        return self._done

    def _put(self, primitives: Iterable[Primitive]) -> None:
        for primitive in primitives:
            if self._sheet:
                self._above.append(primitive)
                self._above_boxes.append(raster.bounds(primitive))
            else:
                self._done.append(primitive)

    def _ink(self, areas: list[Area], ink: Color | Ramp, clip: Clipping | None) -> None:
        if isinstance(ink, Ramp):
            if box := self._shown(_around(areas), clip):
                pixels = raster.multiply(_ramp_pixels(ink, box), coverage(areas, box, self._hard))
                self._put((self._picture(pixels, box, clip),))
            return
        if clip != self._sheet_clip or (self._above and self._is_covered(_around(areas))):
            self._close_sheet()
            self._sheet_clip = clip
        for area in areas:
            self._sheet.append((area, ink))

    def _is_covered(self, box: PixelBounds) -> bool:
        left, top, right, bottom = box
        return any(a < right and b < bottom and c > left and d > top for a, b, c, d in self._above_boxes)

    def _close_sheet(self) -> None:
        if self._sheet and (box := self._shown(_around(area for area, _ in self._sheet), self._sheet_clip)):
            left, top, right, bottom = box
            seen = (
                each
                for each in self._sheet
                if (edges := each[0].bounds)[0] < right
                and edges[1] < bottom
                and edges[2] > left
                and edges[3] > top
            )
            self._done.append(self._picture(colored(seen, box, self._hard), box, self._sheet_clip))
        self._done += self._above
        self._sheet, self._above, self._above_boxes = [], [], []

    def _shown(self, box: PixelBounds, clip: Clipping | None) -> PixelBounds | None:
        near = overlap(box, self._window)
        return near if near is None or clip is None else overlap(near, clip.box)

    def _place(
        self, primitive: Primitive, transform: Affine | None, clip: Clipping | None
    ) -> list[Primitive]:
        whole = raster.bounds(primitive)
        if transform is None and clip is not None and not clip.figures:
            if contains(clip.box, whole):
                return [primitive]
            if (part := overlap(whole, clip.box)) is None:
                return []
            if cropped := _cropped(primitive, part):
                return [cropped]
        box = self._shown(
            whole if transform is None else pixels_around(grown(transform.bounds(whole), 1)), clip
        )
        if box is None:
            return []
        if isinstance(primitive, Picture):
            if (texture := readable(primitive.texture)) is None:
                raise NotSupportedError(
                    "A pen cannot turn a GL texture or clip it to a path. Show it in an image element, which "
                    "has `rotation`, or make the Texture from its pixels."
                )
            primitive = primitive._replace(texture=texture)
        if transform is None:
            return [self._picture(raster.rasterize(primitive, box), box, clip)]
        source = overlap(whole, pixels_around(grown(transform.inverse().bounds(box), 2)))
        if source is None:
            return []
        to_box = Affine(x=source[0], y=source[1]).then(transform)
        return [
            self._picture(
                raster.warp(raster.rasterize(primitive, source), to_box, box, self._hard), box, clip
            )
        ]

    def _picture(self, pixels: Pixels, box: PixelBounds, clip: Clipping | None) -> Picture:
        for figure in clip.figures if clip else ():
            pixels = raster.multiply(pixels, coverage(trace([figure]), box, self._hard))
        height, width = pixels.shape[:2]
        texture = TextureData(np.ascontiguousarray(pixels))
        return Picture(box[0], box[1], width, height, texture, (0, 0, width, height))


def _around(areas: Iterable[Area]) -> PixelBounds:
    return cast(PixelBounds, union(area.bounds for area in areas))


def _ramp_pixels(ramp: Ramp, box: PixelBounds) -> Pixels:
    width, height = box[2] - box[0], box[3] - box[1]
    ramp = ramp._replace(start=(ramp.start[0] - box[0], ramp.start[1] - box[1]))
    return raster.rasterize(Shape(0, 0, width, height, ramp), (0, 0, width, height))


def _cropped(primitive: Primitive, part: PixelBounds) -> Primitive | None:
    """A part of a primitive, where that needs no pixels."""
    size = (part[2] - part[0], part[3] - part[1])
    if isinstance(primitive, Picture) and primitive.tile is None and primitive.radii == SQUARE:
        u, v, across, down = primitive.source
        left, top, _, _ = shifted(part, -primitive.x, -primitive.y)
        step_x, step_y = across / primitive.width, down / primitive.height
        source = (u + left * step_x, v + top * step_y, size[0] * step_x, size[1] * step_y)
        return primitive._replace(x=part[0], y=part[1], width=size[0], height=size[1], source=source)
    is_plain = isinstance(primitive, Shape) and primitive.radii == SQUARE and not primitive.border_width
    if is_plain and not isinstance(fill := cast(Shape, primitive).fill, Ramp):
        return Shape(part[0], part[1], *size, fill)
    return None
