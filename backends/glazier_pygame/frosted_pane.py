"""Glass: a blurred, toned and bent copy of what is behind a pane, under a lit rim."""

from __future__ import annotations

import math
from operator import attrgetter
from typing import Any, cast

from pygame import BLEND_RGBA_MULT, Rect, Surface
from pygame.image import frombuffer

from glazier import raster
from glazier.geometry.affine import Affine
from glazier.geometry.color import Color, Rgba
from glazier.geometry.rect import union
from glazier.raster.glass import weakened
from glazier.scene.effects import GlassPane, Spot
from glazier.scene.frame import Frame
from glazier.scene.glass.clusters import Cluster, melt, place_pane
from glazier.scene.glass.material import GlassMaterial
from glazier.scene.glass.optics import GLOW_REACH
from glazier.scene.glass.pyramid import level_sigma
from glazier.scene.layer import Layer
from glazier.scene.primitives import Picture, Pixels
from glazier.scene.space import Space
from glazier_pygame.backdrop import Backdrop
from glazier_pygame.pane_rects import around, corner_side, corners, hollowed, parts_in, rect_around
from glazier_pygame.pictures import NOWHERE, Drawn, Pictures
from glazier_pygame.placement import place
from glazier_pygame.refraction import Refraction, bent_art, middle_of
from glazier_pygame.surfaces import Blit, Sprite

_WORTH_HOLLOWING = 400 * 400
_BENDING = attrgetter(
    "bevel", "thickness", "refractive_index", "dispersion", "zoom", "blur", "reflection", "reflection_width"
)


class FrostedPane:
    """One pane's shadow, body, tint and rim, each placed as a layer of its own."""

    def __init__(self) -> None:
        self._holder = Layer()
        self._holder.resources = Drawn()
        self._parts = (Layer(), Layer(), Layer(), Layer())
        for part in self._parts:
            part.parent, part.resources, part.reads_backdrop = self._holder, Drawn(), True
            part.resources.index = 0
        self.cluster: Cluster | None = None
        """Of the panes that it melts together with. The first of them draws it all."""
        self.material: GlassMaterial | None = None
        """`None` unless it shows a backdrop."""
        self.backdrop: Backdrop | None = None
        self.is_stale = True
        self.sees_game: bool | None = None
        """Whether the game's own picture shows through the UI behind it. Found out once that UI rests."""
        self._lens: Cluster | None = None
        self._shown = NOWHERE
        self._cuts: list[Blit] = []
        """The parts of the body's mask that are not plain white."""
        self._below: list[Blit] = []
        self._above: list[Blit] = []
        """The shadow and the rim."""
        self._solid = NOWHERE
        self.solid_blit: Blit | None = None
        """The middle of a large body, which is opaque, and so can be copied instead of blended."""
        self._refraction: Refraction | None = None
        self._bent: object = None
        """What that was worked out for."""

    def place(self, layer: Layer, frame: Frame, pictures: Pictures, is_first: bool) -> None:
        """Follow a change to the pane or its cluster. If it shows a backdrop, `frost` must follow."""
        placed: Drawn = layer.resources
        if not is_first:
            placed.box, placed.blits = NOWHERE, []
            self.material = self.backdrop = self.solid_blit = None
            return
        pane = cast(GlassPane, layer.effect)
        space, material, settings, opacity = space_of(layer), pane.material, frame.glass, layer.opacity
        to_target = space.place(layer)
        scale = max(to_target.stretches)
        # It is made at the size at which it is seen, so that only a turn is left to do.
        a, b, c, d = (value / (scale or 1) for value in to_target[:4])
        turn = Affine(a, b, c, d, to_target.x, to_target.y)
        frosted = material.body == "dynamic" or (material.body == "scene" and settings.scene_backdrop)
        if self.cluster is None:
            split = raster.split_pane(_scaled(pane, scale), opacity, frosted)
        else:
            turn, split = turn.linear, raster.split_cluster(self.cluster, frosted, _blue_first)
        self._holder.resources.space = space._replace(to_target=turn)
        primitives: Any
        for part, primitives in zip(self._parts, split[:4], strict=True):
            if primitives != part.primitives or material.body == "art":
                part.primitives = primitives
                part.resources.own = part.resources.picture = part.resources.look = None
                if self.cluster is not None:
                    part.resources.own = tuple(map(_sprite_over, primitives))
            part.opacity = split.rim_opacity if part is self._parts[-1] else split.opacity
        place(self._parts, pictures, [])

        boxes = [part.resources.box for part in self._parts if part.resources.blits]
        placed.box = boxes[0].unionall(boxes) if boxes else NOWHERE
        blits, body = self._parts[1].resources.blits, self._parts[1].resources.box
        self._lens = self.cluster
        own = place_pane(0, layer, space) if self.cluster is None else None
        if own is not None:
            self._lens = next(iter(melt([own])), None)
        if material.body == "art" and material.thickness and body and self._lens is not None:
            blits = [bent_art(self._lens, blits, body)]
        is_plain = own is not None and opacity == 1 and own.turn is None and not space.outlines
        self._below, self._above = [*self._parts[0].resources.blits], [*self._parts[3].resources.blits]
        self._solid, self.solid_blit = NOWHERE, None
        if own is not None and is_plain and body.w * body.h > _WORTH_HOLLOWING:
            box, corner = rect_around(own.box), corner_side(max(own.radii))
            if 2 * corner < box.height:
                self._solid = box.inflate(0, -2 * corner).clip((0, 0), frame.size)
            lit = math.ceil(max(material.rim_width + 1, GLOW_REACH) * own.unit) + 2
            self._below = hollowed(self._below, box, 2, corner)
            self._above = hollowed(self._above, box, lit, corner + lit)
        placed.blits = self._blits(blits)
        self.material, self.is_stale = material if frosted and body else None, True
        if self.material is None:
            self.backdrop = None
            return
        self._shown, self._cuts = body, blits
        if own is not None and is_plain:
            self._cuts = parts_in(blits, corners(rect_around(own.box), max(own.radii)))
        read = body
        if self._lens is not None:
            first = self._lens.panes[0]
            whole = rect_around(first.on_target(union(each.box for each in self._lens.panes))).union(body)
            # What is clipped away is still bent into sight.
            self._shown = body.inflate([2 * math.ceil(first.padding)] * 2).clip(whole)
            read = (whole if material.zoom > 1 else self._shown).inflate(
                [2 * math.ceil(first.mirror_reach)] * 2
            )
            read = read.clip(Rect((0, 0), frame.size).inflate(frame.size)).union(self._shown)
        sigma, least_step = material.blur * pane.density * scale * opacity, 1
        if material.body == "scene":
            least_step = round(1 / settings.scene_resolution)
            levels = settings.scene_blur_levels
            sigma = min(sigma, level_sigma(least_step, levels)) if levels else 0.0
        backdrop = Backdrop(read, sigma, least_step, frame.size)
        if self.backdrop is None or not backdrop.is_like(self.backdrop):
            self.backdrop, self._refraction = backdrop, None
        bent = (self._shown, self._lens and _as_refracted(self._lens))
        if bent != self._bent:
            self._bent, self._refraction = bent, None

    def brightness(self) -> float | None:
        """The mean luma of what was last behind it."""
        return self.backdrop.brightness(self._parts[1].resources.box) if self.backdrop else None

    def _blits(self, body: list[Blit]) -> list[Blit]:
        return [*self._below, *body, *self._parts[2].resources.blits, *self._above]

    def frost(self, placed: Drawn) -> Rect:
        """Fill the body with the blurred and bent backdrop, and return where it is."""
        material, backdrop, lens = self.material, self.backdrop, self._lens
        assert material is not None and backdrop is not None
        centre, zoom, shown, is_moved = (0.0, 0.0), 1.0, self._shown, False
        if lens is not None and material.zoom > 1:
            centre, zoom = middle_of(lens), 1 + (material.zoom - 1) * lens.panes[0].opacity
            if is_moved := len(lens.panes) > 1:
                shown = shown.inflate(shown.width * (zoom - 1), shown.height * (zoom - 1))

        def bend(pictures: list[Surface], place: Rect) -> None:
            if lens is not None and (material.thickness or material.reflection or is_moved):
                if self._refraction is None:
                    self._refraction = Refraction(lens, backdrop, place, pictures[0].get_pitch() // 4, zoom)
                self._refraction.bend(*pictures)

        surface, place = backdrop.picture(material, shown, centre, zoom, bend)
        if self._refraction is not None:
            self._refraction.mirror(surface, backdrop)
        masks: Drawn = self._parts[1].resources
        for mask, (x, y) in self._cuts:
            surface.blit(mask, (x - place.x, y - place.y), None, BLEND_RGBA_MULT)
        body = masks.box.clip(place)
        solid = body.clip(self._solid)
        blits = parts_in([(surface, place.topleft)], (solid, *around(body, solid)))
        self.solid_blit = blits[0] if solid else None
        placed.blits = self._blits(blits)
        self.is_stale = False
        return masks.box


def space_of(layer: Layer) -> Space:
    return cast(Space, cast(Layer, layer.parent).resources.space)


def _as_refracted(cluster: Cluster) -> object:
    """What decides how it bends light. A change of colour, as under the pointer, is no part of it."""
    return cluster.merge, [
        (pane.box, pane.radii, pane.unit, pane.opacity, pane.turn, _BENDING(pane.material))
        for pane in cluster.panes
    ]


def _blue_first(color: Color) -> Rgba:
    red, green, blue, alpha = weakened(color)
    return blue, green, red, alpha


def _sprite_over(picture: Picture) -> Sprite:
    """Melting panes are drawn anew on every frame, so their pixels are used where they lie."""
    pixels = cast(Pixels, picture.texture.pixels)
    return frombuffer(pixels.data, picture[2:4], "BGRA"), *raster.bounds(picture)


def _scaled(pane: GlassPane, scale: float) -> GlassPane:
    a, b, c, d = (radius * scale for radius in pane.radii)
    x, y, width, height = pane.on_pixels(scale)
    spot = pane.spot and Spot(
        pane.spot.x * scale, pane.spot.y * scale, pane.spot.reach * scale, pane.spot.strength
    )
    return GlassPane(width, height, (a, b, c, d), pane.density * scale, pane.material, pane.scope, x, y, spot)
