"""Keeps a frame's panes, and gives each its backdrop when that may have changed."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple, cast

import numpy as np
from pygame import Rect, Surface

from glazier.raster.melting import on_pixels
from glazier.scene.effects import GlassPane
from glazier.scene.frame import Frame
from glazier.scene.glass.clusters import Cluster, melt, place_pane
from glazier.scene.glass.scopes import STAND_IN
from glazier.scene.layer import Layer
from glazier_pygame.backdrop import Backdrop
from glazier_pygame.blending import blend_by_mode
from glazier_pygame.frosted_pane import FrostedPane, space_of
from glazier_pygame.halves import in_halves
from glazier_pygame.surfaces import (
    Blit,
    blend,
    blends_premultiplied,
    clear_surface,
    opaque_surface,
    view,
)

if TYPE_CHECKING:
    from glazier_pygame.draw_list import DrawList


class _Reader(NamedTuple):
    """A pane that shows a backdrop."""

    stop: int
    """It shows the draw list up to here."""
    layer: Layer
    pane: FrostedPane
    backdrop: Backdrop
    is_rescoped: bool


class Frosting:
    """A frame's panes. Each is a part of the draw list, made again when what is behind it changes."""

    def __init__(self) -> None:
        self._panes: dict[Layer, FrostedPane] = {}
        self._clusters: list[Cluster] = []
        self._settings: tuple[object, ...] = ()
        self.scratch: Surface | None = None
        """Where backdrops are put together. It goes with the last pane that needs it."""

    def place(
        self, frame: Frame, changed: dict[Layer, None], draw_list: DrawList, damage: list[Rect]
    ) -> None:
        """Place the panes that changed, and take them out of `changed`."""
        settings = (frame.glass.version, frame.size, frame.clear_color, frame.scene_length)
        everything, self._settings = settings != self._settings, settings
        if not ((frame.panes or self._panes) and (everything or frame.changed)):
            return
        layers = [frame.order[index] for index in frame.panes]
        known = self._panes
        due = {layer for layer in layers if everything or layer in changed or layer not in known}
        is_relisted = layers != [*known]
        if not (due or is_relisted):
            return
        self._panes = {layer: known.get(layer) or FrostedPane() for layer in layers}
        # They are numbered among themselves, so that a cluster stays equal as other layers come and go.
        merging = [layer for layer in layers if cast(GlassPane, layer.effect).material.merge]
        placed = [place_pane(number, layer, space_of(layer)) for number, layer in enumerate(merging)]
        self._clusters = melt(map(on_pixels, filter(None, placed)), self._clusters)
        clusters = {
            merging[member.place]: cluster
            for cluster in self._clusters
            for member in cluster.panes
            if len(cluster.panes) > 1
        }
        for layer, pane in self._panes.items():
            cluster = clusters.get(layer)
            changed.pop(layer, None)
            if everything or cluster != pane.cluster or (is_relisted if cluster else layer in due):
                before, pane.cluster = layer.resources.box, cluster
                pane.place(
                    layer, frame, draw_list.pictures, cluster is None or merging[cluster.place] is layer
                )
                damage += filter(None, (before, layer.resources.box))
                draw_list.touch((layer,))

    @property
    def _reads_backdrops(self) -> bool:
        return bool(self._panes) and any(pane.backdrop for pane in self._panes.values())

    def brightness(self, layer: Layer) -> float | None:
        """The mean luma of what was last behind a pane, if it showed that."""
        pane = self._panes.get(layer)
        if pane is not None and pane.cluster is not None:  # the first of them has the backdrop of all
            pane = next(each for each in self._panes.values() if each.cluster == pane.cluster)
        return None if pane is None else pane.brightness()

    def draw(self, target: Surface, blits: list[Blit]) -> None:
        """Blend blits on an unclipped target, but copy those that are solid glass."""
        done = 0
        for pane in self._panes.values() if target.get_bytesize() == 4 else ():
            if pane.solid_blit is not None and pane.solid_blit in blits:
                at, (surface, corner) = blits.index(pane.solid_blit), pane.solid_blit
                blend(target, blits[done:at])
                _copy(surface, target.subsurface(corner, surface.get_size()))
                done = at + 1
        blend(target, blits[done:] if done else blits)

    def can_draw_in_turn(self, frame: Frame, target: Surface) -> bool:
        """Whether some panes show backdrops, and can read them from the target as it is drawn."""
        return (
            self._reads_backdrops and frame.glass.scene_backdrop and not frame.blends and _is_readable(target)
        )

    def draw_in_turn(self, frame: Frame, target: Surface, draw_list: DrawList, damage: list[Rect]) -> None:
        """Draw the whole frame, stopping for each pane to read it. Nothing is then drawn twice."""
        if frame.clear_color is not None:
            target.fill(frame.clear_color)
        done = 0

        def draw_up_to(stop: int) -> None:
            blits = [blit for drawn in draw_list.placed[done:stop] for blit in drawn.blits]
            self.draw(target, blits)
            frame.stats.draw_calls += len(blits)

        for reader in self._due(frame, draw_list, damage):
            draw_up_to(reader.stop)
            done = reader.stop
            _take(frame, reader, target, damage)
        draw_up_to(len(draw_list.placed))

    def frost(self, frame: Frame, target: Surface, draw_list: DrawList, damage: list[Rect]) -> None:
        """Back to front, bring up to date each pane whose backdrop changed, and add it to the damage."""
        if not self._reads_backdrops:
            self.scratch = None
            return
        if self.scratch is None or self.scratch.get_size() != frame.size:
            self.scratch = opaque_surface(frame.size)
            frame.stats.allocations += 1
        has_scene, over_game = frame.glass.scene_backdrop, _is_over_game(frame)
        start = 0 if has_scene else draw_list.index_at(frame.scene_length)
        for reader in self._due(frame, draw_list, damage):
            region, scene = reader.backdrop.region, target
            between = draw_list.blits(region, start, reader.stop)
            if between or not (over_game and _is_readable(target)):
                scene = self.scratch
                scene.set_clip(region)
                if over_game:
                    scene.fill(0)
                    scene.blit(target, region, region)
                else:
                    scene.fill(frame.clear_color[:3] if frame.clear_color and has_scene else STAND_IN)
                (blend_by_mode if frame.blends else blend)(scene, between)
            _take(frame, reader, scene, damage)

    def _due(self, frame: Frame, draw_list: DrawList, damage: list[Rect]) -> Iterator[_Reader]:
        """The panes whose backdrops may have changed, by the damage so far, in the order of their stops."""
        readers, scope_starts = [], dict[int, int]()
        for layer, pane in self._panes.items():
            if pane.material is not None and pane.backdrop is not None:
                stop, scope = layer.resources.index, cast(GlassPane, layer.effect).scope
                if not pane.material.dynamic:
                    stop = min(stop, draw_list.index_at(frame.scene_length))
                elif scope:
                    stop = scope_starts.setdefault(scope, stop)
                readers.append(_Reader(stop, layer, pane, pane.backdrop, bool(scope and frame.changed)))
        for reader in sorted(readers, key=lambda reader: reader.stop):
            pane, region = reader.pane, reader.backdrop.region
            if pane.is_stale or reader.is_rescoped or region.collidelist(damage) >= 0:
                pane.sees_game = None
                yield reader
            elif _is_over_game(frame):
                if pane.sees_game is None:
                    pane.sees_game = frame.blends or not _covers(
                        draw_list.blits(region, 0, reader.stop), region
                    )
                if pane.sees_game:
                    yield reader


def _take(frame: Frame, reader: _Reader, scene: Surface, damage: list[Rect]) -> None:
    blurred = reader.backdrop.take(scene)
    frame.stats.pyramids_built += blurred
    if blurred or reader.pane.is_stale:
        damage.append(reader.pane.frost(reader.layer.resources))


def _copy(source: Surface, target: Surface) -> None:
    """Unlike SDL's blit, this leaves the pixels in the processor's cache for what is drawn over them."""
    words, place = view(source).view("u4"), view(target).view("u4")
    in_halves(lambda start, stop: np.copyto(place[start:stop], words[start:stop]), len(words), words.size)


def _is_over_game(frame: Frame) -> bool:
    return frame.clear_color is None and frame.glass.scene_backdrop


def _is_readable(target: Surface) -> bool:
    return target.get_bytesize() == 4 and blends_premultiplied(target)


def _covers(blits: list[Blit], region: Rect) -> bool:
    """Whether they leave every pixel of a region opaque."""
    if not blits:
        return False
    picture = clear_surface(region.size)
    blend(picture, [(surface, (x - region.left, y - region.top)) for surface, (x, y) in blits])
    return bool(view(picture).view("u4").min() >= 0xFF000000)
