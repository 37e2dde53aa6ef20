"""Frosted glass: a blurred and toned copy of what is behind a pane, under a lit rim."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Any, cast

import numpy as np
import pygame
from pygame import BLEND_RGBA_MULT, Rect, Surface

from glazier import raster
from glazier.geometry.affine import Affine
from glazier.scene.effects import GlassPane
from glazier.scene.frame import Frame
from glazier.scene.glass.clusters import READ_SIGMAS, Cluster, melt, place_pane
from glazier.scene.glass.material import GlassMaterial
from glazier.scene.glass.pyramid import level_sigma
from glazier.scene.glass.scopes import STAND_IN
from glazier.scene.layer import Layer
from glazier.scene.primitives import Pixels
from glazier.scene.space import Space
from glazier_pygame.blending import blend_by_mode
from glazier_pygame.pictures import NOWHERE, Drawn, Pictures
from glazier_pygame.placement import place
from glazier_pygame.surfaces import Blit, blend, clear_surface, enlarged, opaque_surface, view

if TYPE_CHECKING:
    from PIL.Image import Image

    from glazier_pygame.draw_list import DrawList

_NOTHING = raster.PaneParts((), (), (), (), 0.0, 0.0)
_INVISIBLE_VARIANCE = 0.05
_SIGMAS_PER_TEXEL = 1 / 1.2
"""A blur is worked out on texels up to this large. Any larger, and their creases would show."""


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
        self.sigma = 0.0
        self.step = 1
        self.region = NOWHERE
        """What the blur reads, on a grid of `step` pixels so that a moving pane does not shimmer."""
        self.is_stale = True
        self._backdrop: Pixels | None = None
        self._blur: tuple[object, ...] = ()
        self._blurred: Image | None = None

    def place(self, layer: Layer, pane: GlassPane, frame: Frame, pictures: Pictures) -> None:
        """Follow a change to the pane or its cluster. If it shows a backdrop, `frost` must follow."""
        space, material, settings, opacity = _space_of(layer), pane.material, frame.glass, layer.opacity
        to_target = space.place(layer)
        scale = max(to_target.stretches)
        # It is made at the size at which it is seen, so that only a turn is left to do.
        a, b, c, d = (value / (scale or 1) for value in to_target[:4])
        turn = Affine(a, b, c, d, to_target.x, to_target.y)
        frosted = material.body == "dynamic" or (material.body == "scene" and settings.scene_backdrop)
        if self.cluster is None:
            split = raster.split_pane(_scaled(pane, scale), opacity, frosted)
        elif frame.order[self.cluster.place] is layer:
            turn, split = turn.linear, raster.split_cluster(self.cluster, frosted)
        else:
            split = _NOTHING
        self._holder.resources.space = space._replace(to_target=turn)
        primitives: Any
        for part, primitives in zip(self._parts, split[:4], strict=True):
            if primitives != part.primitives or material.body == "art":
                part.primitives = primitives
                part.resources.own = part.resources.picture = part.resources.look = None
            part.opacity = split.rim_opacity if part is self._parts[-1] else split.opacity
        place(self._parts, pictures, [])

        placed: Drawn = layer.resources
        boxes = [part.resources.box for part in self._parts if part.resources.blits]
        placed.box = boxes[0].unionall(boxes) if boxes else NOWHERE
        placed.blits = self._blits(self._parts[1].resources.blits)
        body = self._parts[1].resources.box
        self.material, self.is_stale = material if frosted and body else None, True
        if self.material is None:
            self._backdrop = self._blurred = None
            return
        self.sigma, least_step = material.blur * pane.density * scale * opacity, 1
        if material.body == "scene":
            least_step = round(1 / settings.scene_resolution)
            levels = settings.scene_blur_levels
            self.sigma = min(self.sigma, level_sigma(least_step, levels)) if levels else 0.0
        step = self.step = max(2 ** int(math.log2(max(self.sigma * _SIGMAS_PER_TEXEL, 1))), least_step)
        read = body.inflate([2 * math.ceil(READ_SIGMAS * self.sigma + step)] * 2)
        left, top = read.left // step * step, read.top // step * step
        right, bottom = -(-read.right // step) * step, -(-read.bottom // step) * step
        self.region = Rect(left, top, right - left, bottom - top).clip((0, 0), frame.size)

    def _blits(self, body: list[Blit]) -> list[Blit]:
        shadow, _, tint, rim = (part.resources.blits for part in self._parts)
        return [*shadow, *body, *tint, *rim]

    def blur(self, backdrop: Pixels) -> bool:
        """Take the region's pixels, and return whether they had to be blurred again."""
        from PIL import Image, ImageFilter

        blur = (self.sigma, self.step, *self.region)
        words = backdrop.view(np.uint32)
        if (
            blur == self._blur
            and self._backdrop is not None
            and (words == self._backdrop.view(np.uint32)).all()
        ):
            return False
        self._blur, self._backdrop = blur, backdrop.copy()
        image = Image.frombuffer("RGBX", self.region.size, self._backdrop, "raw", "RGBX", 0, 1)
        # Averaging blocks and enlarging them again have blurred a little already.
        variance = (self.sigma**2 - (self.step**2 - 1) / 4) / self.step**2
        self._blurred = image.reduce(self.step).convert("RGB")
        if variance > 2 / 3:
            self._blurred = self._blurred.filter(ImageFilter.GaussianBlur(math.sqrt(variance)))
        elif variance > _INVISIBLE_VARIANCE:
            # One box of three taps has this variance, and takes a third of the time.
            self._blurred = self._blurred.filter(ImageFilter.BoxBlur(variance / (2 - 2 * variance)))
        return True

    def frost(self, placed: Drawn) -> Rect:
        """Fill the body with the blurred backdrop, and return where it is."""
        assert self.material is not None and self._blurred is not None
        # The image's channels are blue, green, red.
        matrix = raster.color_matrix(self.material)[::-1, (2, 1, 0, 3)]
        toned = self._blurred.convert("RGB", tuple(matrix.ravel().tolist()))
        surface = clear_surface(toned.size)
        surface.blit(pygame.image.frombuffer(toned.convert("RGBA").tobytes(), toned.size, "BGRA"), (0, 0))
        if self.step > 1:
            surface = enlarged(surface, (toned.width * self.step, toned.height * self.step))
        masks: Drawn = self._parts[1].resources
        for mask, (x, y) in masks.blits:
            surface.blit(mask, (x - self.region.x, y - self.region.y), None, BLEND_RGBA_MULT)
        body = surface.subsurface(masks.box.move(-self.region.x, -self.region.y))
        placed.blits = self._blits([(body, masks.box.topleft)])
        self.is_stale = False
        return masks.box


def _space_of(layer: Layer) -> Space:
    return cast(Space, cast(Layer, layer.parent).resources.space)


def _scaled(pane: GlassPane, scale: float) -> GlassPane:
    a, b, c, d = (radius * scale for radius in pane.radii)
    return pane._replace(
        width=round(pane.width * scale),
        height=round(pane.height * scale),
        radii=(a, b, c, d),
        density=pane.density * scale,
    )


class Frosting:
    """A frame's panes. Each is a part of the draw list, made again when what is behind it changes."""

    def __init__(self) -> None:
        self._panes: dict[Layer, FrostedPane] = {}
        self._settings: tuple[object, ...] = ()
        self.scratch: Surface | None = None
        """Where backdrops are put together. It goes with the last pane that needs it."""

    def place(
        self, frame: Frame, changed: dict[Layer, None], draw_list: DrawList, damage: list[Rect]
    ) -> None:
        """Place the panes that changed, and take them out of `changed`."""
        settings = (frame.glass.version, frame.size, frame.clear_color, frame.scene_length)
        everything, self._settings = settings != self._settings, settings
        if not (everything or frame.changed):
            return
        known, self._panes = self._panes, {}
        found = [
            (index, frame.order[index], effect)
            for index in frame.panes
            if isinstance(effect := frame.order[index].effect, GlassPane)
        ]
        merging = [
            place_pane(index, layer, _space_of(layer)) for index, layer, each in found if each.material.merge
        ]
        clusters = [cluster for cluster in melt(filter(None, merging)) if len(cluster.panes) > 1]
        cluster_at = {member.place: cluster for cluster in clusters for member in cluster.panes}
        for index, layer, primitive in found:
            pane = self._panes[layer] = known.get(layer) or FrostedPane()
            cluster = cluster_at.get(index)
            if everything or layer in changed or layer not in known or cluster != pane.cluster:
                changed.pop(layer, None)
                before, pane.cluster = layer.resources.box, cluster
                pane.place(layer, primitive, frame, draw_list.pictures)
                damage += filter(None, (before, layer.resources.box))
                draw_list.touch((layer,))

    def frost(self, frame: Frame, target: Surface, draw_list: DrawList, damage: list[Rect]) -> None:
        """Back to front, bring up to date each pane whose backdrop changed, and add it to the damage."""
        scratch, self.scratch = self.scratch, None
        over_game = frame.clear_color is None and frame.glass.scene_backdrop
        scope_starts: dict[int, int] = {}
        for layer, pane in self._panes.items():
            if pane.material is None or not pane.region:
                continue
            if scratch is None or scratch.get_size() != frame.size:
                scratch = opaque_surface(frame.size)
                frame.stats.allocations += 1
            self.scratch = scratch
            start, stop, scope = 0, layer.resources.index, cast(GlassPane, layer.effect).scope
            if not pane.material.dynamic:
                stop = min(stop, draw_list.index_at(frame.scene_length))
            elif scope:
                stop = scope_starts.setdefault(scope, stop)
            region, rescoped = pane.region, scope and frame.changed
            if not (pane.is_stale or over_game or rescoped or region.collidelist(damage) >= 0):
                continue
            scratch.set_clip(region)
            if not frame.glass.scene_backdrop:
                scratch.fill(STAND_IN)
                start = draw_list.index_at(frame.scene_length)
            elif frame.clear_color is not None:
                scratch.fill(frame.clear_color[:3])
            else:
                scratch.fill(0)
                scratch.blit(target, region, region)
            (blend_by_mode if frame.blends else blend)(scratch, draw_list.blits(region, start, stop))
            blurred = pane.blur(view(scratch)[region.top : region.bottom, region.left : region.right])
            frame.stats.pyramids_built += blurred
            if blurred or pane.is_stale:
                damage.append(pane.frost(layer.resources))
