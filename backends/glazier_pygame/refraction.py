"""Bending a pane's backdrop at its bevel, and mirroring its surroundings at its edge."""

from __future__ import annotations

from typing import Any

import numpy as np
from pygame import Rect, Surface

from glazier.geometry.rect import union
from glazier.raster.lens import Bevel, bevel_of
from glazier.scene.glass import optics
from glazier.scene.glass.clusters import Cluster
from glazier.scene.glass.fade import rim_opacity
from glazier_pygame.backdrop import Backdrop
from glazier_pygame.surfaces import Blit, blend, clear_surface

_CHANNELS = np.array([[0xFF00FF00], [0x00FF0000], [0x000000FF]], np.uint32)
"""Green with alpha, red and blue."""
_LANES = np.uint32(0x00FF00FF)
_APART, _TOGETHER = _CHANNELS & 0xFFFFFF, np.array([[0x0000FF00], [0x00FF00FF]], np.uint32)
"""The bytes that each row of a sum weighs. Each has a free byte above it to grow into."""
_FAINT_FRINGE = 2.5
"""In points. Panes that melt are worked out again as they move, so they go without so faint a fringe."""
_SOFT_BLUR = 3.0
"""With a blur of this many pixels, neighbours are so alike that the nearest will do."""


def _sixteenths(places: Any, side: int) -> tuple[Any, Any]:
    """The pixel before each place, and how far past it that is. A byte weighed so fits in 16 bits.

    It overwrites `places`.
    """
    places *= 16
    places -= 7.5
    whole = places.clip(0, 16 * (side - 1) - 1, out=places).astype(np.int32).view(np.uint32)
    return whole >> 4, whole & 15


class _Between:
    """Places between the pixels of an opaque picture: a row for green, red and blue, or one for all."""

    def __init__(self, xs: Any, ys: Any, size: tuple[int, int], row: int) -> None:
        (left, right), (top, lower) = _sixteenths(xs, size[0]), _sixteenths(ys, size[1])
        self._corners = (top * row + left).astype(np.intp)
        self._channels = _APART if len(xs) > 1 else _TOGETHER
        both, upper = right * lower, 16 - lower
        beside = 16 * right - both
        self._weights = {0: 16 * upper - beside, 1: beside, row: 16 * lower - both, row + 1: both}
        """By how many words each of the four pixels lies past the first."""

    def read(self, words: Any) -> Any:
        total = self._channels // 255 * 128
        for offset, weight in self._weights.items():
            weighed = words[offset:].take(self._corners, mode="wrap") & self._channels
            weighed *= weight
            total = np.add(weighed, total, out=weighed)
        total >>= 8
        total &= self._channels
        return np.bitwise_or.reduce(total, initial=0xFF000000)


class Refraction:
    """The words of a picture to copy and to mix. They are kept while the pane and its picture stay put."""

    def __init__(self, cluster: Cluster, backdrop: Backdrop, place: Rect, row: int, zoom: float) -> None:
        pane = cluster.panes[0]
        is_sharp = pane.material.blur * pane.unit < _SOFT_BLUR and min(place.size) > 1
        material, bevel = pane.material, _within(cluster, place, is_sharp)
        self._ring = (bevel.ys.astype(np.int32) * row + bevel.xs.astype(np.int32)).astype(np.intp)
        indices = [material.refractive_index]
        # Red and blue part by about this much at the very edge. Under a wider blur that cannot be seen.
        unseen = max(pane.sigmas[0] * optics.EDGE_BLUR, _FAINT_FRINGE * pane.unit * (len(cluster.panes) > 1))
        if 2 * material.dispersion * pane.thickness > unseen:
            indices += [indices[0] - material.dispersion, indices[0] + material.dispersion]
        self._sources = (_Between if is_sharp else _word_at)(
            *bevel.refracted(zoom, *indices), place.size, row
        )
        """A row for each index."""
        self._sharpness = None
        """Each pixel's share of the sharper picture. Without it, all of the bevel is from that."""
        # Where the two differ by less than a pixel's blur, no seam shows between them.
        is_seamless = is_sharp and backdrop.step == 1 and pane.thickness >= 1
        if backdrop.sharper is not None and not is_seamless:
            rise = 1 - bevel.depth / (bevel.width + 1e-3)
            self._sharpness = _shares(rise, optics.SHARPEST_RISE, min(pane.thickness, 1.0))

        width, strength = (
            material.reflection_width * pane.unit,
            material.reflection * rim_opacity(pane.opacity) / pane.opacity,
        )
        edge = np.flatnonzero(bevel.depth < (width if strength else -1))
        self._edge, xs, ys, depth, normal_x, normal_y = (each.take(edge) for each in (self._ring, *bevel[:5]))
        self._shares = _shares(width - depth, max(width, 1e-3), strength)
        step, texels = backdrop.step, backdrop.texels
        away = optics.MIRROR_GAP * pane.unit + optics.MIRROR_SPREAD * depth
        across = (xs + normal_x * away + (place.left + 0.5 - texels.left * step)) / step
        down = (ys + normal_y * away + (place.top + 0.5 - texels.top * step)) / step
        self._mirrored = _word_at(across, down, texels.size, texels.width)

    def bend(self, picture: Surface, sharper: Surface | None = None) -> None:
        """Refract a picture of the backdrop where it lies. Toward the edge it gives way to a sharper one."""
        words = words_of(picture)
        if sharper is None or self._sharpness is None:
            bent = self._gathered(words_of(sharper or picture))
        else:
            bent = _mixed(self._gathered(words), self._gathered(words_of(sharper)), self._sharpness)
        words[self._ring] = bent

    def mirror(self, picture: Surface, backdrop: Backdrop) -> None:
        """Mix what lies around the pane into the edge of its toned picture."""
        if len(self._edge):
            words, mirrored = words_of(picture), backdrop.blurred.view(np.uint32).take(self._mirrored)
            words[self._edge] = _mixed(words.take(self._edge), mirrored, self._shares)

    def _gathered(self, words: Any) -> Any:
        if isinstance(self._sources, _Between):
            return self._sources.read(words)
        bent = words.take(self._sources)
        if len(bent) > 1:
            bent &= _CHANNELS
            bent[0] |= bent[1] | bent[2]
        return bent[0]


def bent_art(cluster: Cluster, art: list[Blit], box: Rect) -> Blit:
    """The blits of a pane's art, which lie in a box, as one picture that is refracted."""
    pane, picture = cluster.panes[0], clear_surface(box.size)
    blend(picture, [(surface, (x - box.left, y - box.top)) for surface, (x, y) in art])
    bevel = _within(cluster, box, True)
    bevel = bevel.where(np.flatnonzero(bevel.depth > 1))  # the outermost pixels keep their smooth outline
    bevel, row = bevel._replace(thickness=pane.thickness * optics.ART_REFRACTION), picture.get_pitch() // 4
    xs, ys = (each[0] - 0.5 for each in bevel.refracted(1.0, pane.material.refractive_index))
    words, left, top = words_of(picture), np.floor(xs), np.floor(ys)
    # Art is not blurred, and is moved by little, so it is read between its pixels.
    across, down = _fractions(xs - left), _fractions(ys - top)
    upper, lower = (
        _mixed(
            words.take(_word_at(left, y, box.size, row)),
            words.take(_word_at(left + 1, y, box.size, row)),
            across,
        )
        for y in (top, top + 1)
    )
    words[_word_at(bevel.xs, bevel.ys, box.size, row)] = _mixed(upper, lower, down)
    return picture, box.topleft


def _within(cluster: Cluster, place: Rect, is_sharp: bool) -> Bevel:
    """The pixels of a cluster's bevel that lie in a rectangle, counted from its corner."""
    bevel, (x, y) = bevel_of(cluster, is_sharp)
    xs, ys = bevel.xs + (x - place.left), bevel.ys + (y - place.top)
    bevel, shown = (
        bevel._replace(xs=xs, ys=ys),
        (xs >= 0) & (xs < place.width) & (ys >= 0) & (ys < place.height),
    )
    return bevel if shown.all() else bevel.where(np.flatnonzero(shown))


def _fractions(shares: Any) -> Any:
    return (shares * 256).astype(np.int32).view(np.uint32)


def _shares(values: Any, full_at: float, strength: float) -> Any:
    """Out of 256: they rise smoothly from nothing at 0 to the strength."""
    rise = (values / np.float32(full_at)).clip(0, 1)
    return _fractions(rise * rise * (3 - 2 * rise) * np.float32(strength))


def _mixed(first: Any, second: Any, share: Any) -> Any:
    """Two channels of a word are mixed at a time, each with a byte to spare."""
    rest = 256 - share
    low = ((first & _LANES) * rest + (second & _LANES) * share) >> 8 & _LANES
    return low | ((first >> 8 & _LANES) * rest + (second >> 8 & _LANES) * share) & ~_LANES


def middle_of(cluster: Cluster) -> tuple[float, float]:
    """Of all its panes together, on the target."""
    left, top, right, bottom = cluster.panes[0].on_target(union(pane.box for pane in cluster.panes))
    return (left + right) / 2, (top + bottom) / 2


def words_of(surface: Surface) -> Any:
    """A 32-bit Surface's memory, from its first pixel to its last. Its rows are its pitch apart."""
    memory: Any = surface.get_buffer()
    return np.frombuffer(
        memory,
        np.uint32,
        (surface.get_height() - 1) * surface.get_pitch() // 4 + surface.get_width(),
    )


def _word_at(xs: Any, ys: Any, size: tuple[int, int], row: int) -> Any:
    words = ys.clip(0, size[1] - 1).astype(np.int32)
    words *= row
    words += xs.clip(0, size[0] - 1).astype(np.int32)
    return words.astype(np.intp)
