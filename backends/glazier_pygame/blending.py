"""Blend modes. A Surface's class says how it is blended, and its copies and parts keep that."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby

from pygame import BLEND_RGB_ADD, BLEND_RGB_MULT, SRCALPHA, Rect, Surface

from glazier import raster
from glazier.scene.effects import BlendMode
from glazier_pygame.surfaces import Blit, blend, opaque_surface, view


class _Added(Surface):
    pass


class _Multiplied(Surface):
    pass


_CLASSES: dict[BlendMode, type[Surface]] = {"plus-lighter": _Added, "multiply": _Multiplied}
_MODES = {kind: mode for mode, kind in _CLASSES.items()}


def with_mode(surface: Surface, mode: BlendMode) -> Surface:
    """A copy that `blend_by_mode` lays over things in this mode."""
    marked = _CLASSES[mode](surface.get_size(), SRCALPHA, surface)
    view(marked)[...] = view(surface)
    return marked


def like(surface: Surface, other: Surface) -> Surface:
    """The Surface, or a copy of it that has the other's mode."""
    return surface if type(other) in (Surface, type(surface)) else with_mode(surface, _MODES[type(other)])


def blend_by_mode(target: Surface, blits: Sequence[Blit]) -> None:
    """Draw in order, over an opaque target or a premultiplied one."""
    for kind, run in groupby(blits, lambda blit: type(blit[0])):
        if kind is Surface:
            blend(target, list(run))
            continue
        for surface, at in run:
            if target.get_flags() & SRCALPHA:
                _over_clear(target, surface, at, _MODES[kind])
            elif kind is _Added:
                target.blit(surface, at, None, BLEND_RGB_ADD)
            else:
                factor = opaque_surface(surface.get_size())
                factor.fill((255, 255, 255))
                blend(factor, [(surface, (0, 0))])
                target.blit(factor, at, None, BLEND_RGB_MULT)


def _over_clear(target: Surface, surface: Surface, at: tuple[int, int], mode: BlendMode) -> None:
    if area := Rect(at[:2], surface.get_size()).clip(target.get_clip()):
        under = view(target.subsurface(area))
        under[...] = raster.blended(view(surface.subsurface(area.move(-at[0], -at[1]))), under, mode)
