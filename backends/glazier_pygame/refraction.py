"""Bending a pane's backdrop at its bevel, and mirroring its surroundings at its edge."""

from __future__ import annotations

from typing import Any

import numpy as np
from pygame import Rect, Surface

from glazier.geometry.rect import union
from glazier.raster.lens import Bevel, bevel_of, centres, throws
from glazier.scene.glass import optics
from glazier.scene.glass.clusters import Cluster
from glazier.scene.glass.fade import rim_opacity
from glazier_pygame.backdrop import Backdrop
from glazier_pygame.surfaces import Blit, blend, clear_surface

_RED, _BLUE = 2, 0
_LANES = np.uint32(0x00FF00FF)


class Refraction:
    """The words of a picture to copy and to mix. They are kept while the pane and its picture stay put."""

    def __init__(self, cluster: Cluster, backdrop: Backdrop, place: Rect, row: int, zoom: float) -> None:
        pane = cluster.panes[0]
        material, bevel = pane.material, _within(cluster, place)
        xs, ys = bevel.xs, bevel.ys
        self._ring = (ys * row + xs).astype(np.intp)

        shift_x, shift_y = 0.5, 0.5
        if zoom > 1 and len(cluster.panes) > 1:
            # The picture is magnified about one centre. About any other it is the same picture, moved.
            own_x, own_y = centres(cluster, xs + place.left, ys + place.top)
            middle_x, middle_y = middle_of(cluster)
            shift_x, shift_y = (
                shift_x + (zoom - 1) * (own_x - middle_x),
                shift_y + (zoom - 1) * (own_y - middle_y),
            )

        def source(index: float) -> Any:
            seen_x, seen_y = bevel.moved(-throws(bevel.depth, pane.bevel, pane.thickness * zoom, index))
            return _word_at(seen_x + shift_x, seen_y + shift_y, place.size, row)

        self._sources = source(material.refractive_index)
        self._sharpness = _shares(
            1 - bevel.depth / np.float32(max(pane.bevel, 1e-3)), 0.6, min(pane.thickness, 1.0)
        )
        self._fringes = []
        # Red and blue part by about this much at the very edge. Under a wider blur that cannot be seen.
        if 2 * material.dispersion * pane.thickness > pane.sigmas[0] / 2:
            for channel, change in ((_RED, -material.dispersion), (_BLUE, material.dispersion)):
                sources = source(material.refractive_index + change)
                differs = sources != self._sources
                self._fringes.append((np.flatnonzero(differs) * 4 + channel, sources[differs] * 4 + channel))

        width, strength = (
            material.reflection_width * pane.unit,
            material.reflection * rim_opacity(pane.opacity) / pane.opacity,
        )
        self._edge = np.flatnonzero(bevel.depth < (width if strength else -1))
        edge = bevel.where(self._edge)
        self._shares = _shares(width - edge.depth, max(width, 1e-3), strength)
        seen_x, seen_y = edge.moved(optics.MIRROR_GAP * pane.unit + optics.MIRROR_SPREAD * edge.depth)
        step, texels = backdrop.step, backdrop.texels
        seen_x, seen_y = (seen_x + (place.left + 0.5)) / step, (seen_y + (place.top + 0.5)) / step
        self._mirrored = _word_at(seen_x - texels.left, seen_y - texels.top, texels.size, texels.width)

    def bend(self, picture: Surface, sharper: Surface | None, backdrop: Backdrop) -> None:
        """Refract a picture of the backdrop where it lies. Toward the edge it gives way to a sharper one."""
        words = words_of(picture)
        bent = self._gathered(words)
        if sharper is not None:
            bent = _mixed(bent, self._gathered(words_of(sharper)), self._sharpness)
        if len(self._edge):
            mirrored = backdrop.blurred.view(np.uint32).take(self._mirrored)
            bent[self._edge] = _mixed(bent.take(self._edge), mirrored, self._shares)
        words[self._ring] = bent

    def _gathered(self, words: Any) -> Any:
        bent = words.take(self._sources)
        for at, sources in self._fringes:
            bent.view(np.uint8)[at] = words.view(np.uint8).take(sources)
        return bent


def bent_art(cluster: Cluster, art: list[Blit], box: Rect) -> Blit:
    """The blits of a pane's art, which lie in a box, as one picture that is refracted."""
    pane, picture = cluster.panes[0], clear_surface(box.size)
    blend(picture, [(surface, (x - box.left, y - box.top)) for surface, (x, y) in art])
    bevel = _within(cluster, box)
    bevel = bevel.where(bevel.depth > 1)  # the outermost pixels keep their smooth outline
    thickness, row = pane.thickness * optics.ART_REFRACTION, picture.get_pitch() // 4
    xs, ys = bevel.moved(-throws(bevel.depth, pane.bevel, thickness, pane.material.refractive_index))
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
    words[bevel.ys * row + bevel.xs] = _mixed(upper, lower, down)
    return picture, box.topleft


def _within(cluster: Cluster, place: Rect) -> Bevel:
    """The pixels of a cluster's bevel that lie in a rectangle, counted from its corner."""
    bevel, (x, y) = bevel_of(cluster)
    xs, ys = bevel.xs + np.int32(x - place.left), bevel.ys + np.int32(y - place.top)
    bevel, shown = (
        bevel._replace(xs=xs, ys=ys),
        (xs >= 0) & (xs < place.width) & (ys >= 0) & (ys < place.height),
    )
    return bevel if shown.all() else bevel.where(shown)


def _fractions(shares: Any) -> Any:
    return (shares * 256).astype(np.uint32)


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
    return ys.clip(0, size[1] - 1).astype(np.intp) * row + xs.clip(0, size[0] - 1).astype(np.intp)
