"""Draws frames on a pygame Surface."""

from __future__ import annotations

from collections.abc import Callable, Sequence

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Rect

from glazier.scene.frame import Frame
from glazier.scene.layer import Layer
from glazier.scene.renderer import Readings, Renderer
from glazier_pygame.blending import blend_by_mode
from glazier_pygame.draw_list import DrawList
from glazier_pygame.overlay import Overlay
from glazier_pygame.surfaces import blends_premultiplied

_CALM_FRAMES = 3
"""The wait before using the overlay again, so that a UI which changes often is not drawn twice."""


class SurfaceRenderer(Renderer):
    """Keeps the UI composited in an overlay, repairs what changed, and blends the overlay on every frame.

    While most of the UI changes on every frame, it is blitted straight onto the target instead.

    `get_surface` is asked for the target each time, since a display's Surface changes with its mode.
    """

    can_rehearse = True

    def __init__(self, get_surface: Callable[[], pygame.Surface]) -> None:
        self._get_surface = get_surface
        self._draw_list: DrawList | None = None
        self._overlay: Overlay | None = None
        self._size = (0, 0)
        self._rehearsed: list[Rect] = []
        """The damage of a frame that was not shown."""
        self._direct_frames = 0
        """How many more frames are drawn straight on the target. The overlay is out of date meanwhile."""

    def draw(self, frame: Frame) -> None:
        """Take in the frame's changes, then draw its whole tree over the target."""
        if self._draw_list is None:
            self._draw_list = DrawList(frame.stats)
        try:
            self._draw(frame, self._draw_list)
        except BaseException:
            # The changes will not be offered again, so the next frame starts afresh.
            self.close()
            raise

    def _draw(self, frame: Frame, draw_list: DrawList) -> None:
        has_news = (
            frame.changed or frame.exact or frame.size != self._size or not draw_list.placed or frame.panes
        )
        damage = draw_list.update(frame) if has_news else []
        self._size = frame.size
        if min(frame.size) <= 0:
            self._overlay = None
        else:
            target = self._get_surface()
            clip = target.get_clip()
            target.set_clip(None)
            try:
                self._show(frame, draw_list, target, damage)
            finally:
                target.set_clip(clip)
        frame.stats.textures = len(draw_list.pictures.cache.textures) + (
            draw_list.frosting.scratch is not None
        )

    def _show(self, frame: Frame, draw_list: DrawList, target: pygame.Surface, damage: list[Rect]) -> None:
        if self._rehearsed:
            damage, self._rehearsed = self._rehearsed + damage, []
        if frame.is_rehearsal:
            draw_list.frosting.frost(frame, target, draw_list, damage)
            self._rehearsed = damage
            return
        overlay = known = self._overlay
        if overlay is None or overlay.size != frame.size or overlay.clear_color != frame.clear_color:
            overlay = self._overlay = Overlay(frame.size, frame.clear_color, frame.stats)
            damage, self._direct_frames = [overlay.area], 0
        is_direct = blends_premultiplied(target) and (
            frame.clear_color is None or frame.clear_color[3] == 255
        )
        frosting, may_turn_direct = draw_list.frosting, is_direct and overlay is known and not frame.exact
        if may_turn_direct and frosting.can_draw_in_turn(frame, target):
            is_busy = bool(damage) and draw_list.is_mostly(damage)
            if is_busy or self._direct_frames > 1:
                frosting.draw_in_turn(frame, target, draw_list, damage)
                is_busy = is_busy or (bool(damage) and draw_list.is_mostly(damage))  # with the panes' own
                self._direct_frames = _CALM_FRAMES if is_busy else self._direct_frames - 1
                return
        frosting.frost(frame, target, draw_list, damage)
        if frame.blends or (may_turn_direct and damage and draw_list.is_mostly(damage)):
            self._direct_frames = _CALM_FRAMES
        elif self._direct_frames:
            self._direct_frames = 0 if frame.exact else self._direct_frames - 1
            damage = [overlay.area]
        if self._direct_frames and is_direct:
            blits = draw_list.all_blits()
            if frame.clear_color is not None:
                target.fill(frame.clear_color)
            (blend_by_mode if frame.blends else frosting.draw)(target, blits)
            frame.stats.draw_calls += len(blits)
        elif self._direct_frames:
            overlay.show_blended(target, draw_list)
        else:
            if damage:
                overlay.repair(damage, draw_list)
            overlay.show(target)

    def read_pixels(self) -> NDArray[np.uint8]:
        """The target as RGBA of shape (height, width, 4), row 0 at the top."""
        target = self._get_surface()
        width, height = target.get_size()
        if not width or not height:
            return np.zeros((height, width, 4), np.uint8)
        pixels = np.frombuffer(bytearray(pygame.image.tobytes(target, "RGBA")), np.uint8).reshape(
            height, width, 4
        )
        if not target.get_flags() & pygame.SRCALPHA:
            pixels[:, :, 3] = 255
        return pixels

    def measure_backdrops(self, panes: Sequence[Layer]) -> Readings:
        """The mean luma of what was behind each pane."""
        readings = [self._draw_list.frosting.brightness(pane) if self._draw_list else None for pane in panes]
        return lambda: readings

    def accepts_texture(self, native: object) -> bool:
        """Whether it is a pygame Surface."""
        return isinstance(native, pygame.Surface)

    def close(self) -> None:
        """Free the overlay and every cached Surface."""
        if self._draw_list is not None:
            self._draw_list.forget()
        self._draw_list = self._overlay = None
