"""Liquid glass: snapshots taken in draw order, and the clusters that show them."""

import logging
from collections.abc import Sequence
from functools import partial

from glazier.errors import GlazierError
from glazier.scene.frame import Frame
from glazier.scene.glass.clusters import Cluster
from glazier.scene.glass.pyramid import PyramidPlan, plan_for
from glazier.scene.glass.scopes import STAND_IN, Scope, overlaps, plan_scopes
from glazier.scene.layer import Layer
from glazier_gl import api
from glazier_gl.device import Canvas, Device
from glazier_gl.footprints import Footprints
from glazier_gl.light_meter import LightMeter
from glazier_gl.panes import PaneDrawer, Step
from glazier_gl.pyramid import Pyramid, shape_of
from glazier_gl.quads import QuadDrawer
from glazier_gl.store import Store

_SPARE_PYRAMIDS = 4
"""Kept for panes that come and go between scopes, or between size classes, as they move."""
_log = logging.getLogger("glazier")


class LiquidGlass(PaneDrawer):
    """Plans scopes when glass or what lies between its panes has changed, and lends each one a pyramid."""

    def __init__(self, device: Device, store: Store, quads: QuadDrawer) -> None:
        super().__init__(device, store, quads)
        self._lent: list[tuple[Scope, Pyramid]] = []
        self._spare: list[Pyramid] = []
        self._settings: tuple[object, ...] = ()
        self._failed: set[Layer] = set()
        self._reported: set[tuple[Layer, Layer]] = set()
        self._stand_in: Canvas | None = None
        """The UI alone, for scopes to read when the scene is not to be copied."""
        self._framebuffer = 0
        self._order: list[Layer] = []
        self.meter = LightMeter(device)

    def plan(self, frame: Frame, clusters: list[Cluster]) -> list[tuple[int, Step]]:
        self._order = frame.order
        footprints = Footprints(self._store, frame.panes[0], frame.panes[-1])
        scopes = plan_scopes(clusters, footprints.is_drawn_in, frame.scene_length, frame.glass.scene_backdrop)
        if self._failed:
            self._failed.intersection_update(frame.order[place] for place in frame.panes)
        if frame.debug:
            self._report_overlaps(frame, scopes)
        is_alike = self._settings[:2] == (frame.size, frame.glass.version)
        before = {scope.place: (scope, each.aim[0]) for scope, each in self._lent if is_alike and each.aim}
        earlier, self._lent = [pyramid for _, pyramid in self._lent], []
        steps: list[tuple[int, Step]] = []
        drawn: dict[int, Step] = {}
        for scope in scopes:
            if self._failed and any(frame.order[cluster.place] in self._failed for cluster in scope.clusters):
                continue
            try:
                known = before.get(scope.place)
                plan = known[1] if known and known[0] == scope else plan_for(scope, frame.size, frame.glass)
                pyramid = self._lend(frame, plan, earlier)
                earlier.append(pyramid)
                bodies = [
                    self.with_body(frame, cluster, pyramid.body(cluster.reads)) for cluster in scope.clusters
                ]
            except GlazierError as error:
                self._failed.update(frame.order[cluster.place] for cluster in scope.clusters)
                _log.warning(
                    "A scope of glass shows its background colour instead of its backdrop: %s", error
                )
                continue
            self._lent.append((scope, earlier.pop()))
            steps.append((scope.place, partial(self._snapshot, frame, scope.place, pyramid)))
            for cluster, body in zip(scope.clusters, bodies, strict=True):
                drawn[cluster.place] = partial(self._draw_cluster, pyramid, body)
        steps += [
            (cluster.place, drawn.get(cluster.place) or self.without_backdrop(frame, cluster))
            for cluster in clusters
        ]
        self._keep(frame, earlier)
        return sorted(steps, key=lambda step: step[0])

    def take_in(self, frame: Frame) -> None:
        super().take_in(frame)
        # The game may have drawn anything under the UI, or into a texture of its own.
        unknown = self._store.images.borrowed or (frame.clear_color is None and frame.glass.scene_backdrop)
        for scope, pyramid in self._lent:
            if unknown or self.first_change < scope.place:
                pyramid.content = None
        frame.stats.glass_scopes = sum(not scope.is_scene for scope, _ in self._lent)

    def draw(self, frame: Frame, framebuffer: int) -> None:
        self._device.bound = None
        stale = [scope.place for scope, pyramid in self._lent if pyramid.content != scope.place]
        if self._stand_in is not None and stale:
            first, last = min(frame.scene_length, stale[0]), stale[-1]
            self._draw_on(frame, self._stand_in.framebuffers[0])
            self._device.clear((*STAND_IN, 255))
            self.draw_places([step for step in self._steps if first <= step[0] <= last], first, last)
            self._draw_on(frame, framebuffer)
        self._framebuffer = framebuffer
        super().draw(frame, framebuffer)

    def measure(self, panes: Sequence[Layer]) -> None:
        """Have the meter begin on what is behind some panes."""
        backdrops = {
            self._order[pane.place]: (pyramid, cluster.body)
            for scope, pyramid in self._lent
            for cluster in scope.clusters
            for pane in cluster.panes
        }
        self.meter.begin([backdrops.get(pane) for pane in panes])

    def release(self) -> None:
        self.meter.release()
        for pyramid in (*self._spare, *(pyramid for _, pyramid in self._lent)):
            pyramid.release()
        if self._stand_in is not None:
            self._stand_in.release()
        self._device.stats.glass_scopes = 0

    def _lend(self, frame: Frame, plan: PyramidPlan, earlier: list[Pyramid]) -> Pyramid:
        """The pyramid that held this snapshot before, else any of the right shape, else a new one."""
        shape, aim = shape_of(plan, frame.size), (plan, frame.size)
        fitting = [(pool, each) for pool in (earlier, self._spare) for each in pool if each.shape == shape]
        if fitting:
            pool, pyramid = next((pair for pair in fitting if pair[1].aim == aim), fitting[-1])
            pool.remove(pyramid)
        else:
            pyramid = Pyramid(self._device, shape)
        pyramid.aim_at(*aim)
        return pyramid

    def _keep(self, frame: Frame, unused: list[Pyramid]) -> None:
        """Free what is unlikely to be wanted again, and have a stand-in only while it is needed."""
        settings = (frame.size, frame.glass.version, frame.scene_length, frame.clear_color)
        if settings != self._settings:
            for _, pyramid in self._lent:
                pyramid.content = None
        for pyramid in unused:
            pyramid.content = None
        self._spare += unused
        most = _SPARE_PYRAMIDS if self._lent and settings[:2] == self._settings[:2] else 0
        self._settings = settings
        while len(self._spare) > most:
            self._spare.pop(0).release()
        wanted = frame.size if self._lent and not frame.glass.scene_backdrop else None
        if self._stand_in is not None and self._stand_in.size != wanted:
            self._stand_in.release()
            self._stand_in = None
        if self._stand_in is None and wanted is not None:
            self._stand_in = Canvas(self._device, *wanted)

    def _snapshot(self, frame: Frame, place: int, pyramid: Pyramid) -> None:
        if pyramid.content != place:
            pyramid.build(self._framebuffer)
            pyramid.content = place
            self._draw_on(frame, self._framebuffer)

    def _draw_on(self, frame: Frame, framebuffer: int) -> None:
        self._framebuffer = framebuffer
        self._device.gl.BindFramebuffer(api.DRAW_FRAMEBUFFER, framebuffer)
        self._device.gl.Viewport(0, 0, *frame.size)

    def _draw_cluster(self, pyramid: Pyramid, draw: Step) -> None:
        if self._device.bound is not pyramid:
            pyramid.bind()
            self._device.bound = pyramid
        draw()

    def _report_overlaps(self, frame: Frame, scopes: list[Scope]) -> None:
        found = {
            (frame.order[lower.place], frame.order[upper.place]): (lower, upper)
            for scope in scopes
            for lower, upper in overlaps(scope)
        }
        for pair in found.keys() - self._reported:
            corners = [
                "({:g}, {:g})".format(*(edge / frame.pixels_per_point for edge in cluster.body[:2]))
                for cluster in found[pair]
            ]
            _log.warning(
                "The glass at %s and the glass at %s overlap in one glass-scope, so the upper cannot show "
                "the lower. Move them apart, or take one out of the scope.",
                *corners,
            )
        self._reported = set(found)
