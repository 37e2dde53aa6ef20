"""Drawing an order that holds glass. These panes show a colour or art; `LiquidGlass` gives them backdrops."""

from collections.abc import Callable
from functools import partial
from typing import TypeAlias, cast

from glazier.scene.frame import Frame
from glazier.scene.glass.clusters import Cluster, melt, placed_panes
from glazier.scene.layer import Layer
from glazier_gl import api
from glazier_gl.device import Device
from glazier_gl.footprints import changed_places
from glazier_gl.pane_values import BodyValues, parts_of
from glazier_gl.programs import SHADERS, Program
from glazier_gl.quads import QuadDrawer
from glazier_gl.records import LAYER_SIZE
from glazier_gl.store import Store

Step: TypeAlias = Callable[[], None]
Draws: TypeAlias = list[tuple[Program, bytes, int]]
_SHADER = SHADERS / "pane.glsl"


class PaneDrawer:
    """Keeps a list of steps to take between stretches of quads, and makes it anew only when glass changed."""

    def __init__(self, device: Device, store: Store, quads: QuadDrawer) -> None:
        self._device, self._store, self._quads = device, store, quads
        self._numbers = store.numbers
        self._circumstances: tuple[object, ...] = ()
        self._clusters: list[Cluster] = []
        self._holders: set[Layer] = set()
        """The panes, and the layers around them."""
        self._steps: list[tuple[int, Step]] = []
        self._draws: dict[tuple[Cluster, BodyValues], Draws] = {}
        self._earlier_draws: dict[tuple[Cluster, BodyValues], Draws] = {}
        self.first_change = 0
        """The first place in the order that may look different in this frame."""

    def take_in(self, frame: Frame) -> None:
        """Follow the frame's changes, after the store has."""
        changed = changed_places(frame, self._store, self._numbers) if frame.changed else range(0)
        self._numbers = self._store.numbers
        circumstances = (
            frame.size,
            frame.glass.version,
            frame.scene_length,
            frame.clear_color,
            frame.debug,
            self._store.tables.bases,
        )
        if is_all_new := circumstances != self._circumstances:
            self._circumstances, self._draws = circumstances, {}
            changed = range(len(frame.order) + 1)
        self.first_change = changed.start if changed else len(frame.order)
        if not changed:
            return
        if is_all_new or frame.reordered:
            self._holders = {each for place in frame.panes for each in frame.order[place].lineage()}
        elif all(map(self._holders.isdisjoint, (frame.moved, frame.painted, frame.clipped))):
            # Only panes that show other elements care what is drawn between them.
            is_between = changed.start <= frame.panes[-1] and changed.stop > frame.panes[0]
            scene = frame.scene_length
            if is_between and any(c.panes[0].material.dynamic or c.place < scene for c in self._clusters):
                self._plan_again(frame)
            return
        self._clusters = melt(placed_panes(frame) if min(frame.size) else (), self._clusters)
        self._plan_again(frame)

    def _plan_again(self, frame: Frame) -> None:
        self._earlier_draws, self._draws = self._draws, {}
        self._steps = self.plan(frame, self._clusters)
        self._earlier_draws = {}

    def plan(self, frame: Frame, clusters: list[Cluster]) -> list[tuple[int, Step]]:
        """What to do before each place is drawn, in order."""
        return [(cluster.place, self.without_backdrop(frame, cluster)) for cluster in clusters]

    def draw(self, frame: Frame, framebuffer: int) -> None:
        """Draw the whole order on the framebuffer, which is bound."""
        self.draw_places(self._steps, 0, len(frame.order))

    def draw_places(self, steps: list[tuple[int, Step]], first: int, last: int) -> None:
        """Draw the places from `first` up to `last`, taking each step before its place."""
        starts, draw_quads = self._store.first_quads, self._quads.draw
        done = starts.item(first)
        for place, step in steps:
            start = starts.item(place)
            draw_quads(done, start)
            done = start
            step()
        draw_quads(done, starts.item(last))

    def release(self) -> None:
        """Free what was made for the panes."""

    def without_backdrop(self, frame: Frame, cluster: Cluster) -> Step:
        """The step that draws a cluster with its art, or else its colour."""
        if self._store.held.get(frame.order[cluster.place].resources // LAYER_SIZE):
            return partial(self._draw_art, frame, cluster)
        return self.with_body(frame, cluster, BodyValues())

    def with_body(self, frame: Frame, cluster: Cluster, body: BodyValues) -> Step:
        """The step that draws a cluster, once its textures are bound."""
        key = (cluster, body)
        draws = self._draws.get(key) or self._earlier_draws.get(key)
        if draws is None:
            space = self._store.tables.bases[3], self._store.spaces[cast(Layer, cluster.panes[0].parent)]
            draws = [
                (self._device.programs.get(_SHADER, features), values, vertices)
                for features, values, vertices in parts_of(cluster, body, frame.size, space)
            ]
        self._draws[key] = draws
        return partial(self._draw_parts, draws)

    def _draw_parts(self, draws: Draws) -> None:
        device = self._device
        for program, values, vertices in draws:
            program.use(values)
            device.gl.DrawArrays(api.TRIANGLE_STRIP, 0, vertices)
        device.stats.draw_calls += len(draws)

    def _draw_art(self, frame: Frame, cluster: Cluster) -> None:
        """Art is looked up as it is drawn, since the atlas may move it."""
        images = self._store.images
        image = self._store.image_of(frame.order[cluster.place])
        left, top, right, bottom = cluster.panes[0].box
        source = (0, 0, *image.size)
        level = images.level_for(image, source, right - left, bottom - top)
        page = image.spot.page if image.spot else 0
        if image.spot is None:
            images.bind(image)
        body = BodyValues("ART", (*image.corners(source), image.flags, page, level, *(0.0,) * 13))
        self.with_body(frame, cluster, body)()
