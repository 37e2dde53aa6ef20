"""The composited UI, kept between frames and blended onto the game's Surface."""

from __future__ import annotations

import numpy as np
from pygame import BLEND_PREMULTIPLIED, Rect, Surface

from glazier.geometry.color import Rgba
from glazier.scene.primitives import CLEAR
from glazier.scene.stats import Stats
from glazier_pygame.blending import blend_by_mode
from glazier_pygame.draw_list import DrawList
from glazier_pygame.surfaces import (
    blend,
    blends_premultiplied,
    clear_surface,
    opaque_surface,
    premultiplied,
    view,
    wipe,
)

_TILE = 32
_SCAN_EVERY = 30
"""While the UI keeps changing, how many frames pass between looks for tiles that have become empty."""
_LAYERS_PER_REPAIR = 10
"""Repairing one more rectangle costs about as much as drawing this many layers."""


class Overlay:
    """The picture of one draw list at one size, over a clear colour or over nothing."""

    def __init__(self, size: tuple[int, int], clear_color: Rgba | None, stats: Stats) -> None:
        self.size = size
        self.clear_color = clear_color
        self._stats = stats
        self._is_opaque = clear_color is not None and clear_color[3] == 255
        self._surface = opaque_surface(size) if self._is_opaque else clear_surface(size)
        self.area = self._surface.get_rect()
        self._straight: Surface | None = None
        self._repaired: list[Rect] = []
        self._occupied = np.zeros((-(-size[1] // _TILE), -(-size[0] // _TILE)), np.bool_)
        self._parts: list[Rect] = []
        self._unscanned: Rect | None = None
        self._frames_unscanned = 0
        stats.allocations += 1

    def repair(self, damage: list[Rect], draw_list: DrawList) -> None:
        """Draw the damaged rectangles again, one by one or as their union, whichever is less work."""
        union = damage[0].unionall(damage)
        if len(damage) > 1 and (
            len(damage) * _LAYERS_PER_REPAIR > draw_list.crowd(union) + union.w * union.h // 2000
            or sum([rect.w * rect.h for rect in damage]) > union.w * union.h
        ):
            damage = [union]
        surface, color, stats = self._surface, self.clear_color or CLEAR, self._stats
        area = self.area
        for rect in damage:
            rect = rect.clip(area)
            if rect:
                blits = draw_list.blits(rect)
                surface.set_clip(rect)
                wipe(surface, color, rect)
                blend(surface, blits)
                stats.draw_calls += len(blits)
                stats.bytes_uploaded += rect.w * rect.h * 4
                self._repaired.append(rect)
        surface.set_clip(None)

    def show(self, target: Surface) -> None:
        """Put the overlay on a target of any format."""
        repaired, self._repaired = self._repaired, []
        if self._is_opaque:
            target.blit(self._surface, (0, 0))
            self._stats.draw_calls += 1
            return
        if self.clear_color is None:
            self._track_occupied(repaired)
            parts = self._parts
        else:
            target.fill(CLEAR)
            parts = [self.area]
        if blends_premultiplied(target):
            self._straight = None
            source, flags = self._surface, BLEND_PREMULTIPLIED
        else:
            source, flags = self._straight_copy(repaired), 0
        target.blits([(source, part, part, flags) for part in parts], False)
        self._stats.draw_calls += len(parts)

    def show_blended(self, target: Surface, draw_list: DrawList) -> None:
        """For blend modes on a target of an odd format: draw on a copy of it, and put that in its place."""
        picture = premultiplied(target)
        if self.clear_color is not None:
            picture.fill(self.clear_color)
        blend_by_mode(picture, draw_list.all_blits())
        kept, self._surface = self._surface, picture
        target.fill(CLEAR)
        target.blit(self._straight_copy([self.area]), (0, 0))
        self._surface = kept

    def _straight_copy(self, repaired: list[Rect]) -> Surface:
        """The overlay without premultiplication, which SDL can blend onto anything."""
        from PIL import Image

        if self._straight is None:
            self._straight, repaired = clear_surface(self.size), [self.area]
            self._stats.allocations += 1
        for rect in repaired:
            part = np.s_[rect.top : rect.bottom, rect.left : rect.right]
            image = Image.frombytes("RGBa", rect.size, view(self._surface)[part].tobytes())
            view(self._straight)[part] = np.asarray(image.convert("RGBA"))
        return self._straight

    def _track_occupied(self, repaired: list[Rect]) -> None:
        """Count what was repaired as occupied, and look at its pixels once the UI rests."""
        if not repaired and self._unscanned is None:
            return
        before = self._occupied.tobytes()
        if repaired:
            union = repaired[0].unionall(repaired)
            # Changes within what is occupied already, as most are, need not be marked one by one.
            if not self._occupied[_tiles(union)].all():
                for rect in repaired:
                    self._occupied[_tiles(rect)] = True
            self._unscanned = union.union(self._unscanned or union)
            self._frames_unscanned += 1
        if self._unscanned and (not repaired or self._frames_unscanned >= _SCAN_EVERY):
            rows, columns = _tiles(self._unscanned)
            words = np.asarray(self._surface.get_view("2")).T[:, columns.start * _TILE : columns.stop * _TILE]
            strips = [
                words[row * _TILE : (row + 1) * _TILE].max(axis=0) for row in range(rows.start, rows.stop)
            ]
            tiles = np.maximum.reduceat(np.array(strips), np.arange(0, words.shape[1], _TILE), axis=1)
            self._occupied[rows, columns] = tiles != 0
            self._unscanned, self._frames_unscanned = None, 0
        if self._occupied.tobytes() != before:
            self._parts = self._merge_tiles()

    def _merge_tiles(self) -> list[Rect]:
        """Runs of occupied tiles, joined with equal runs below them."""
        rows, columns = np.nonzero(np.diff(self._occupied, axis=1, prepend=False, append=False))
        parts: list[Rect] = []
        growing: dict[tuple[int, int], Rect] = {}
        for row, start, stop in zip(
            rows[::2].tolist(), columns[::2].tolist(), columns[1::2].tolist(), strict=True
        ):
            above = growing.get((start, stop))
            if above is not None and above.bottom == row * _TILE:
                above.height += _TILE
            else:
                growing[start, stop] = Rect(start * _TILE, row * _TILE, (stop - start) * _TILE, _TILE)
                parts.append(growing[start, stop])
        return [part.clip(self.area) for part in parts]


def _tiles(rect: Rect) -> tuple[slice, slice]:
    return np.s_[rect.top // _TILE : -(-rect.bottom // _TILE), rect.left // _TILE : -(-rect.right // _TILE)]
