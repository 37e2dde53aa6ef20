"""Frosted glass: a blurred and toned copy of what is behind a pane, under a lit rim."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Any

import numpy as np
import pygame
from pygame import BLEND_RGBA_MULT, Rect, Surface

from glazier.glass.material import GlassMaterial
from glazier.glass.pyramid import level_sigma
from glazier.glass.scopes import STAND_IN
from glazier.glass.sheets import READ_SIGMAS, Sheet, melt, place_pane
from glazier.paint import raster
from glazier.paint.frame import Frame, Space, Visual
from glazier.paint.primitives import GlassPane
from glazier.paint.raster import Pixels
from glazier_pygame.placement import NOWHERE, Placed, join, place
from glazier_pygame.surfaces import Blit, blend, clear_surface, enlarged, opaque_surface, view

if TYPE_CHECKING:
    from PIL.Image import Image

    from glazier_pygame.draw_list import DrawList
    from glazier_pygame.stamps import Stamps

_NOTHING = raster.PaneParts((), (), (), (), 0.0, 0.0)
_INVISIBLE_VARIANCE = 0.05
_SIGMAS_PER_TEXEL = 1 / 1.2
"""A blur is worked out on texels up to this large. Any larger, and their creases would show."""


class Pane:
    """One pane's shadow, body, tint and rim, each placed as a visual of its own."""

    def __init__(self) -> None:
        self._space = Space()
        self._parts = (Visual(), Visual(), Visual(), Visual())
        for part in self._parts:
            part.space, part.resources = self._space, Placed()
        self.sheet: Sheet | None = None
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

    def place(self, visual: Visual, pane: GlassPane, frame: Frame, stamps: Stamps) -> None:
        """Follow a change to the pane or its sheet. If it shows a backdrop, `frost` must follow."""
        space, material, settings = visual.space, pane.material, frame.glass
        x, y, scale = raster.locate(visual)
        opacity = space.glass_opacity * visual.opacity
        frosted = material.body == "dynamic" or (material.body == "scene" and settings.scene_backdrop)
        if self.sheet is None:
            split = raster.split_pane(pane, scale, opacity, frosted)
        elif self.sheet.place == visual.resources.index:
            x, y, split = 0, 0, raster.split_sheet(self.sheet, frosted)
        else:
            split = _NOTHING
        self._space.clip, self._space.outlines = space.clip, space.outlines
        primitives: Any
        for part, primitives in zip(self._parts, split[:4], strict=True):
            if primitives != part.primitives or material.body == "art":
                part.primitives, part.resources.stamps = primitives, None
            part.x, part.y = x, y
            part.opacity = split.rim_opacity if part is self._parts[-1] else split.opacity
        place(self._parts, stamps, [])

        placed: Placed = visual.resources
        join(visual, placed, space)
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

    def frost(self, placed: Placed) -> Rect:
        """Fill the body with the blurred backdrop, and return where it is."""
        assert self.material is not None and self._blurred is not None
        # The image's channels are blue, green, red.
        matrix = raster.color_matrix(self.material)[::-1, (2, 1, 0, 3)]
        toned = self._blurred.convert("RGB", tuple(matrix.ravel().tolist()))
        surface = clear_surface(toned.size)
        surface.blit(pygame.image.frombuffer(toned.convert("RGBA").tobytes(), toned.size, "BGRA"), (0, 0))
        if self.step > 1:
            surface = enlarged(surface, (toned.width * self.step, toned.height * self.step))
        masks: Placed = self._parts[1].resources
        for mask, (x, y) in masks.blits:
            surface.blit(mask, (x - self.region.x, y - self.region.y), None, BLEND_RGBA_MULT)
        body = surface.subsurface(masks.box.move(-self.region.x, -self.region.y))
        placed.blits = self._blits([(body, masks.box.topleft)])
        self.is_stale = False
        return masks.box


class Frosting:
    """A frame's panes. Each is an ordinary part of the layer, made again when what is behind it changes."""

    def __init__(self) -> None:
        self._panes: dict[Visual, Pane] = {}
        self._settings: tuple[object, ...] = ()
        self.scratch: Surface | None = None
        """Where backdrops are put together. It goes with the last pane that needs it."""

    def place(
        self, frame: Frame, changed: dict[Visual, None], draw_list: DrawList, damage: list[Rect]
    ) -> None:
        """Place the panes that changed, and take them out of `changed`."""
        settings = (frame.glass.version, frame.size, frame.clear_color, frame.scene_length)
        everything, self._settings = settings != self._settings, settings
        if not (everything or frame.changed):
            return
        known, self._panes = self._panes, {}
        found = [
            (index, frame.order[index], primitive)
            for index in frame.panes
            for primitive in frame.order[index].primitives
            if isinstance(primitive, GlassPane)
        ]
        merging = [place_pane(index, visual) for index, visual, each in found if each.material.merge]
        sheets = [sheet for sheet in melt(filter(None, merging)) if len(sheet.panes) > 1]
        sheet_at = {member.place: sheet for sheet in sheets for member in sheet.panes}
        for index, visual, primitive in found:
            pane = self._panes[visual] = known.get(visual) or Pane()
            sheet = sheet_at.get(index)
            if everything or visual in changed or visual not in known or sheet != pane.sheet:
                changed.pop(visual, None)
                before, pane.sheet = visual.resources.box, sheet
                pane.place(visual, primitive, frame, draw_list.stamps)
                damage += filter(None, (before, visual.resources.box))
                draw_list.touch((visual,))

    def frost(self, frame: Frame, target: Surface, draw_list: DrawList, damage: list[Rect]) -> None:
        """Back to front, bring up to date each pane whose backdrop changed, and add it to the damage."""
        scratch, self.scratch = self.scratch, None
        over_game = frame.clear_color is None and frame.glass.scene_backdrop
        scope_starts: dict[int, int] = {}
        for visual, pane in self._panes.items():
            if pane.material is None or not pane.region:
                continue
            if scratch is None or scratch.get_size() != frame.size:
                scratch = opaque_surface(frame.size)
                frame.stats.allocations += 1
            self.scratch = scratch
            start, stop = 0, visual.resources.index
            if not pane.material.dynamic:
                stop = min(stop, frame.scene_length)
            elif visual.space.glass_scope:
                stop = scope_starts.setdefault(visual.space.glass_scope, stop)
            region, rescoped = pane.region, visual.space.glass_scope and frame.changed
            if not (pane.is_stale or over_game or rescoped or region.collidelist(damage) >= 0):
                continue
            scratch.set_clip(region)
            if not frame.glass.scene_backdrop:
                scratch.fill(STAND_IN)
                start = frame.scene_length
            elif frame.clear_color is not None:
                scratch.fill(frame.clear_color[:3])
            else:
                scratch.fill(0)
                scratch.blit(target, region, region)
            blend(scratch, draw_list.blits(region, start, stop))
            blurred = pane.blur(view(scratch)[region.top : region.bottom, region.left : region.right])
            frame.stats.pyramids_built += blurred
            if blurred or pane.is_stale:
                damage.append(pane.frost(visual.resources))
