"""Drawing the quads of the order, in as few draws as is quick."""

from bisect import bisect_right
from collections.abc import Iterator
from contextlib import contextmanager
from operator import itemgetter
from struct import Struct
from typing import NamedTuple

import numpy as np

from glazier.geometry.rect import PixelBounds
from glazier.scene.effects import BlendMode
from glazier_gl import api
from glazier_gl.device import Device
from glazier_gl.guard import SOURCE_OVER, TABLES_UNIT
from glazier_gl.images import Image
from glazier_gl.programs import SHADERS, Program
from glazier_gl.records import LAYER_SIZE
from glazier_gl.store import Store

_SHADER = SHADERS / "quads.glsl"
_VALUES = Struct("<5f12x")
_QUADS_A_ROW = 256
_ROW_OF_CORNERS = (4 * np.arange(_QUADS_A_ROW)[:, None] + (0, 1, 2, 2, 1, 3)).astype(np.uint32).ravel()
"""The indices of the first quads. numpy repeats a long row several times quicker than one quad's six."""
_COSTLY = frozenset(("PICTURES", "STOPS", "SQUIRCLES"))
"""Once the shared shader has one of these, a large quad is quicker in a draw of its own."""
_MOST_ALONE = 12
_PLACING = frozenset(("OUTLINES", "TURNS"))
"""Any quad may need these, whatever it draws."""

_BLEND_PASSES = {
    "plus-lighter": [(api.ONE,) * 4],
    "multiply": [
        (api.DST_COLOR, api.ONE_MINUS_SRC_ALPHA, api.ZERO, api.ONE),
        (api.ONE_MINUS_DST_ALPHA, api.ONE) * 2,
    ],
}
"""A second pass adds what falls where nothing is yet, which only a group's picture has."""


class Stretch(NamedTuple):
    """Quads that one draw can take. It ends where the next one starts."""

    start: int
    features: frozenset[str]
    image: Image | None
    blend: BlendMode = "normal"


class QuadDrawer:
    """Vertices have no attributes: each finds its quad in the tables by its index."""

    def __init__(self, device: Device, store: Store) -> None:
        self._device = device
        self._store = store
        self._vertex_array = device.vertex_array()
        self._indices = device.create("Buffers")
        self._room = 0
        self._features: frozenset[str] = frozenset()
        self._stretches: list[Stretch] = []
        self._programs: dict[frozenset[str], Program] = {}
        self._bases = store.tables.bases
        self._values = b""
        self._in_group = False
        self.count = 0
        """How many quads the order holds."""

    def prepare(self, size: tuple[int, int]) -> None:
        """Follow the store after it took in changes."""
        store = self._store
        self.count = int(store.first_quads[-1])
        width, height = max(size[0], 1), max(size[1], 1)
        self._values = _VALUES.pack(2 / width, -2 / height, -1, 1, 0)
        if self.count > self._room:
            self._grow_indices()
        if store.stretches_changed or len(store.features) != len(self._features):
            self._features, store.stretches_changed = frozenset(store.features), False
            self._stretches = self._split()
        if store.tables.bases != self._bases:
            self._bases, self._programs = store.tables.bases, {}

    def bind_vertex_array(self) -> None:
        """GL needs one for any draw, even with no attributes."""
        self._device.gl.BindVertexArray(self._vertex_array)

    def bind(self) -> None:
        """Bind what every draw of a frame shares."""
        self.bind_vertex_array()
        self._device.guard.bind_texture(TABLES_UNIT, self._store.tables.texture)
        self._store.atlas.bind()

    @contextmanager
    def into_group(self, number: int, area: PixelBounds) -> Iterator[None]:
        """Within this block, draw what is in one group on an area of its pixels, with row 0 at the top."""
        left, top, right, bottom = area
        across, down, outer = 2 / (right - left), 2 / (bottom - top), self._values
        self._values = _VALUES.pack(across, down, -1 - left * across, -1 - top * down, number + 1)
        self._in_group = True
        try:
            yield
        finally:
            self._values, self._in_group = outer, False

    def draw(self, first: int, last: int) -> None:
        """Draw the quads from `first` up to `last`."""
        if first >= last:
            return
        device, stretches = self._device, self._stretches
        at = bisect_right(stretches, first, key=itemgetter(0))
        while first < last:
            _, features, image, blend = stretches[at - 1]
            end = min(stretches[at].start, last) if at < len(stretches) else last
            (self._programs.get(features) or self._set_up(features)).use(self._values)
            if image is not None:
                self._store.images.bind(image)
            if blend == "normal":
                self._draw_elements(first, end)
            else:
                for factors in _BLEND_PASSES[blend][: 2 if self._in_group else 1]:
                    device.gl.BlendFuncSeparate(*factors)
                    self._draw_elements(first, end)
                device.gl.BlendFuncSeparate(*SOURCE_OVER)
            first, at = end, at + 1

    def _draw_elements(self, first: int, last: int) -> None:
        self._device.gl.DrawElements(api.TRIANGLES, 6 * (last - first), api.UNSIGNED_INT, 24 * first)
        self._device.stats.draw_calls += 1

    def _set_up(self, features: frozenset[str]) -> Program:
        program = self._programs[features] = self._device.programs.get(_SHADER, features)
        program.use(self._values)
        self._device.gl.Uniform4i(program.location(b"bases"), *self._bases)
        return program

    def _split(self) -> list[Stretch]:
        """Start a stretch at each texture outside the atlas, and around each large quad and group."""
        store, shared = self._store, self._features

        def start_of(number: int) -> int:
            return int(store.first_quads[store.places[number]])

        images = {
            start_of(number) + quad: image
            for number, held in store.held.items()
            for quad, image in held
            if image.spot is None and store.has_quads(number)
        }
        alone: dict[int, frozenset[str]] = {}
        placing, blends = shared & _PLACING, {}
        if shared & _COSTLY and len(store.large) <= _MOST_ALONE:
            alone = {
                start_of(n) + quad: own | placing for n, large in store.large.items() for quad, own in large
            }
        for layer, picture in store.groups.items():
            if picture.bounds is None:
                continue
            has_texture = store.image_of(layer).spot is None
            if has_texture or layer.nearest or layer.blend != "normal":
                start = start_of(layer.resources // LAYER_SIZE)
                alone[start], blends[start] = placing | {"PICTURES"}, layer.blend
                if has_texture and self._device.gl.is_software and not (layer.nearest or "TURNS" in placing):
                    alone[start] |= {"ONE_TAP"}
        stretches = [Stretch(0, shared, None)]
        for start in sorted({*images, *alone, *(quad + 1 for quad in alone)}):
            last, image, features = stretches[-1], images.get(start), alone.get(start, shared)
            blend = blends.get(start, "normal")
            if (features, blend) != (last.features, last.blend) or (
                image and last.image and image.region.name != last.image.region.name
            ):
                stretches.append(Stretch(start, features, image, blend))
            elif image is not None:
                stretches[-1] = last._replace(image=image)
        return stretches

    def _grow_indices(self) -> None:
        device = self._device
        self._room = max(2 * self.count, 1024)
        indices = np.arange(0, 4 * self._room, 4 * _QUADS_A_ROW, dtype=np.uint32)[:, None] + _ROW_OF_CORNERS
        self.bind_vertex_array()
        device.gl.BindBuffer(api.ELEMENT_ARRAY_BUFFER, self._indices)
        device.gl.BufferData(api.ELEMENT_ARRAY_BUFFER, indices.nbytes, indices.ctypes.data, api.STATIC_DRAW)
        device.stats.allocations += 1
        device.stats.bytes_uploaded += indices.nbytes
