"""Drawing a stretch of the order."""

from bisect import bisect_right
from struct import Struct

import numpy as np

from glazier_gl import api
from glazier_gl.device import Device
from glazier_gl.guard import TABLES_UNIT
from glazier_gl.programs import SHADERS, Program
from glazier_gl.store import Store

_SHADER = SHADERS / "quads.glsl"
_VALUES = Struct("<2f8x")
_CORNERS = np.array([0, 1, 2, 2, 1, 3], np.uint32)


class QuadDrawer:
    """Vertices have no attributes: each finds its quad in the tables by its index."""

    def __init__(self, device: Device, store: Store) -> None:
        self._device = device
        self._store = store
        self._vertex_array = device.create("VertexArrays")
        self._indices = device.create("Buffers")
        self._room = 0
        self._program: Program | None = None
        self._features = -1
        self._bases: tuple[int, ...] = ()
        self._values = b""
        self.count = 0
        """How many quads the order holds."""

    def prepare(self, size: tuple[int, int]) -> None:
        """Follow the store after it took in changes."""
        device, store = self._device, self._store
        self.count = int(store.first_quads[-1])
        self._values = _VALUES.pack(*size)
        if not self.count:
            return
        if self.count > self._room:
            self._room = max(2 * self.count, 1024)
            indices = np.arange(0, 4 * self._room, 4, dtype=np.uint32)[:, None] + _CORNERS
            device.gl.BindVertexArray(self._vertex_array)
            device.gl.BindBuffer(api.ELEMENT_ARRAY_BUFFER, self._indices)
            device.gl.BufferData(
                api.ELEMENT_ARRAY_BUFFER, indices.nbytes, indices.ctypes.data, api.STATIC_DRAW
            )
            device.stats.allocations += 1
            device.stats.bytes_uploaded += indices.nbytes
        if (len(store.features), store.tables.bases) != (self._features, self._bases):
            self._features, self._bases = len(store.features), store.tables.bases
            program = self._program = device.programs.get(_SHADER, frozenset(store.features))
            program.use(self._values)
            device.gl.Uniform4i(program.location(b"bases"), *self._bases)

    def bind_vertex_array(self) -> None:
        """GL needs one for any draw, even with no attributes."""
        self._device.gl.BindVertexArray(self._vertex_array)

    def bind(self) -> None:
        """Bind what every draw of a frame shares."""
        gl = self._device.gl
        self.bind_vertex_array()
        gl.ActiveTexture(api.TEXTURE0 + TABLES_UNIT)
        gl.BindTexture(api.TEXTURE_BUFFER, self._store.tables.texture)
        self._store.atlas.bind()

    def draw(self, first: int, last: int) -> None:
        """Draw the quads from `first` up to `last`."""
        if first >= last:
            return
        assert self._program is not None
        self._program.use(self._values)
        switches = self._store.switches
        if switches:
            at = max(0, bisect_right(switches, first, key=lambda switch: switch[0]) - 1)
            self._store.images.bind(switches[at][1])
            for following in range(at + 1, len(switches)):
                quad, image = switches[following]
                if quad >= last:
                    break
                self._draw(first, quad)
                self._store.images.bind(image)
                first = quad
        self._draw(first, last)

    def _draw(self, first: int, last: int) -> None:
        self._device.gl.DrawElements(api.TRIANGLES, 6 * (last - first), api.UNSIGNED_INT, 24 * first)
        self._device.stats.draw_calls += 1
