"""The records that the shaders read: four tables in one texture buffer, each mirrored in memory.

Where texture buffers are small, the buffer is copied on into the rows of a 2D texture.
"""

from ctypes import addressof, c_char

from glazier.errors import LimitError
from glazier_gl import api
from glazier_gl.device import Device
from glazier_gl.guard import TABLES_UNIT

TEXEL = 16
_ROW_SIZE = TEXEL * api.TABLE_ROW
_WORDS = (api.RGBA_INTEGER, api.UNSIGNED_INT)
_LEAST_ROOM = 4096
_WORTH_SKIPPING = 4096
"""Unchanged bytes that take as long to send as one more call does."""


class Table:
    """Bytes, handed out in blocks that stay where they are and are reused by size."""

    __slots__ = ("base", "data", "dirty", "free", "room")

    def __init__(self) -> None:
        self.data = bytearray()
        self.dirty: list[tuple[int, int]] = []
        """The start and end of each span that the GPU has yet to see."""
        self.free: dict[int, list[int]] = {}
        self.base = 0
        self.room = 0

    def claim(self, size: int) -> int:
        """The offset of a block."""
        free = self.free.get(size)
        if free:
            return free.pop()
        offset = len(self.data)
        self.data += bytes(size)
        return offset

    def give_back(self, offset: int, size: int) -> None:
        """Let a block be claimed again."""
        self.free.setdefault(size, []).append(offset)


class Tables:
    """The order, the quads, the layers and the spaces."""

    def __init__(self, device: Device) -> None:
        self._device = device
        self.order, self.quads, self.layers, self.spaces = self._all = Table(), Table(), Table(), Table()
        self._buffer = device.create("Buffers")
        self.texture = device.create("Textures")
        self.bases = (0, 0, 0, 0)
        """Where each table starts, in texels."""

    def upload(self) -> None:
        """Send what changed."""
        device = self._device
        for table in self._all:
            if len(table.data) >= table.room:
                self._make_room()
                break
        for table in self._all:
            if table.dirty:
                device.guard.write_to_tables(self._buffer)
                address = addressof(c_char.from_buffer(table.data))
                for start, end in _joined(table.dirty):
                    device.gl.BufferSubData(
                        api.TEXTURE_BUFFER, table.base + start, end - start, address + start
                    )
                    device.stats.bytes_uploaded += end - start
                    if device.gl.has_tables_in_rows:
                        self._copy_rows(
                            (table.base + start) // _ROW_SIZE, (table.base + end - 1) // _ROW_SIZE
                        )
                table.dirty.clear()

    def _copy_rows(self, first: int, last: int) -> None:
        gl, area = self._device.gl, (0, first, api.TABLE_ROW, last - first + 1)
        self._device.guard.borrow_transfers()
        self._device.guard.bind_texture(TABLES_UNIT, self.texture)
        gl.BindBuffer(api.PIXEL_UNPACK_BUFFER, self._buffer)
        gl.TexSubImage2D(api.TEXTURE_2D, 0, *area, *_WORDS, first * _ROW_SIZE)
        gl.BindBuffer(api.PIXEL_UNPACK_BUFFER, 0)

    def _make_room(self) -> None:
        gl, size = self._device.gl, 0
        used = [TEXEL * (len(table.data) // TEXEL + 1) for table in self._all]
        rooms = [max(table.room, _LEAST_ROOM, 2 * need) for table, need in zip(self._all, used, strict=True)]
        limit = gl.most_table_texels * TEXEL
        if sum(used) > limit:
            raise LimitError(
                f"This GPU holds {limit:,} bytes of shapes and glyphs, and {sum(used):,} are shown."
            )
        if sum(rooms) > limit:
            rooms = [TEXEL * (need * limit // sum(used) // TEXEL) for need in used]
        for table, room in zip(self._all, rooms, strict=True):
            table.base, table.room = size, room
            table.dirty = [(0, len(table.data))] if table.data else []
            size += room
        order, quads, layers, spaces = (table.base // TEXEL for table in self._all)
        self.bases = (order, quads, layers, spaces)
        self._device.guard.write_to_tables(self._buffer)
        rows = -(-size // _ROW_SIZE)
        gl.BufferData(api.TEXTURE_BUFFER, rows * _ROW_SIZE, None, api.DYNAMIC_DRAW)
        self._device.guard.bind_texture(TABLES_UNIT, self.texture)
        if gl.has_tables_in_rows:
            self._device.guard.borrow_transfers()
            gl.TexImage2D(api.TEXTURE_2D, 0, api.RGBA32UI, api.TABLE_ROW, rows, 0, *_WORDS, None)
            for name in (api.TEXTURE_MIN_FILTER, api.TEXTURE_MAG_FILTER):  # or integers read as zero
                gl.TexParameteri(api.TEXTURE_2D, name, api.NEAREST)
        else:
            gl.TexBuffer(api.TEXTURE_BUFFER, api.RGBA32UI, self._buffer)
        self._device.stats.allocations += 1


def _joined(spans: list[tuple[int, int]]) -> list[tuple[int, int]]:
    spans.sort()
    joined = []
    start, end = spans[0]
    for next_start, next_end in spans:
        if next_start > end + _WORTH_SKIPPING:
            joined.append((start, end))
            start = next_start
        if next_end > end:
            end = next_end
    joined.append((start, end))
    return joined
