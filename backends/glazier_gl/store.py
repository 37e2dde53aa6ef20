"""The draw list as the GPU holds it: a block of quads for each layer, and the order in which to draw them.

`layer.resources` is the offset of its record. A layer's number is that over the record's size.
"""

from array import array
from collections.abc import Collection, Iterable
from operator import attrgetter
from typing import Any

import numpy as np
from numpy.typing import NDArray

from glazier.scene.effects import GlassPane
from glazier.scene.frame import Frame
from glazier.scene.layer import Layer
from glazier.scene.primitives import GlyphRun, Picture, Shadow, Shape
from glazier_gl import records
from glazier_gl.atlas import PAGE, Atlas
from glazier_gl.device import Device
from glazier_gl.groups import Groups
from glazier_gl.images import Image, Images
from glazier_gl.packing import GLYPH_QUAD, Boxes, Glyphs, Pictures, TooLargeError
from glazier_gl.records import CHUNK, IS_GROUP, LAYER, LAYER_SIZE, QUAD, QUADS_PER_CHUNK
from glazier_gl.spaces import TARGET, Spaces
from glazier_gl.tables import TEXEL, Tables

ATLAS_BUDGET = 4
"""Past this many pages, those that are mostly out of sight are emptied."""
_LARGE_AREA = 256 * 256
_RESOURCES = attrgetter("resources")
Numbers = NDArray[np.intp]


class Store:
    """Takes in each frame's changes, and uploads only them."""

    def __init__(self, device: Device) -> None:
        self.tables = Tables(device)
        self.atlas = Atlas(device)
        self.images = Images(device, self.atlas)
        self.features = {"GLYPHS", "SHAPES"}
        """The parts of the shader that some quad has needed."""
        self.spaces = Spaces(self.tables, self.features)
        self.groups = Groups()
        self._boxes = Boxes(self.features)
        self._glyphs = Glyphs(device, self.atlas)
        self._pictures = Pictures(self.images, self.features)

        self._layers: list[Layer | None] = []
        self._starts = array("q")
        self._sizes = array("q")
        self._emptied = bytearray()
        """Set for layers that gave up their quads while out of the order."""
        self.held: dict[int, list[tuple[int, Image]]] = {}
        """The images that layers in the order hold, each with the quad in the block that shows it."""
        self.large: dict[int, list[tuple[int, frozenset[str]]]] = {}
        """Likewise their large quads, each with the parts of the shader that it needs."""
        self.stretches_changed = False
        """Whether those quads have moved among the ones that are drawn. The drawer clears this."""
        self._blocks_changed = False

        self.numbers: Numbers = np.zeros(0, np.intp)
        """The layers of the order."""
        self.places: Numbers = np.zeros(0, np.intp)
        """By number, each layer's place in the order, or -1."""
        self.first_quads: Numbers = np.zeros(1, np.intp)
        """By place, where each layer starts among the quads that are drawn. The last is their count."""

    def take_in(self, frame: Frame) -> None:
        """Bring the GPU up to date."""
        if frame.root.resources is None:
            self._move((frame.root,))
        unusual = self._move(frame.moved) if frame.moved else []
        emptied = self._reorder(frame.order) if frame.reordered else ()
        flipped, repacked = self.groups.follow(frame, unusual, self._is_shown)
        if flipped:
            self._move(flipped)
            for layer in flipped:
                self.spaces.regroup(layer)
        if emptied or repacked:
            self._paint(frame.painted | dict.fromkeys((*emptied, *repacked)))
        elif frame.painted:
            self._paint(frame.painted)
        for gone in frame.released:
            self._release(gone)
        self.spaces.take_in(frame, self.groups)
        if self.stretches_changed:
            self._empty_hidden()
        self.images.sweep()
        if self._blocks_changed:
            self._write_order()
        if self.atlas.opened:
            self._collect_pages()
        self.tables.upload()

    def place_of(self, layer: Layer) -> int:
        """Where a layer is in the order."""
        return int(self.places[layer.resources // LAYER_SIZE])

    def image_of(self, layer: Layer) -> Image:
        """What a group's picture is kept in, or a pane's art."""
        return self.held[layer.resources // LAYER_SIZE][0][1]

    def showing_borrowed(self) -> list[Layer]:
        """The layers that show a texture of the game's."""
        numbers = (number for number, held in self.held.items() if any(image.borrowed for _, image in held))
        return [layer for number in numbers if (layer := self._layers[number]) is not None]

    def _is_shown(self, layer: Layer) -> bool:
        return layer.resources is not None and not self._is_hidden(layer.resources // LAYER_SIZE)

    def quads_at(self, first: int, last: int) -> tuple[NDArray[Any], Numbers]:
        """The quads of the places from `first` up to `last`, and the number of each one's layer."""
        chunks = np.frombuffer(self.tables.order.data, np.int32).reshape(-1, 2)
        chunks = chunks[
            self.first_quads[first] // QUADS_PER_CHUNK : self.first_quads[last] // QUADS_PER_CHUNK
        ]
        quads = np.frombuffer(self.tables.quads.data, records.QUAD_FIELDS).reshape(-1, QUADS_PER_CHUNK)
        numbers = np.repeat(chunks[:, 1] // (LAYER_SIZE // TEXEL), QUADS_PER_CHUNK).astype(np.intp)
        return quads[chunks[:, 0] // (CHUNK // TEXEL)].reshape(-1), numbers

    def has_quads(self, number: int) -> bool:
        """False for a layer that holds an image only for its pane to show."""
        return bool(self._sizes[number])

    def _adopt(self, layer: Layer) -> int:
        offset = layer.resources = self.tables.layers.claim(LAYER_SIZE)
        number = offset // LAYER_SIZE
        if number == len(self._layers):
            self._layers.append(layer)
            self._starts.append(0)
            self._sizes.append(0)
            self._emptied.append(0)
        else:
            self._layers[number] = layer
        return offset

    def _release(self, gone: Layer) -> None:
        offset, gone.resources = gone.resources, None
        self.spaces.release(gone)
        if offset is not None:
            number = offset // LAYER_SIZE
            self._empty([number])
            self._layers[number], self._emptied[number] = None, 0
            self.tables.layers.give_back(offset, LAYER_SIZE)

    def _move(self, layers: Collection[Layer]) -> list[Layer]:
        """Write their records. Return those that are more than shifted, since they may be groups."""
        table, groups, unusual = self.tables.layers, self.groups, []
        write, data = LAYER.pack_into, table.data
        parent, space = None, TARGET
        for layer in layers:
            if layer.parent is not parent:
                parent = layer.parent
                space = TARGET if parent is None else self.spaces[parent]
            offset = layer.resources
            if offset is None:
                offset = self._adopt(layer)
            if layer.opacity == 1.0 and layer.transform is None and layer.effect is None:
                write(data, offset, 1.0, 0.0, 0.0, 1.0, layer.x, layer.y, 1.0, space)
                continue
            unusual.append(layer)
            word = space | IS_GROUP if layer in groups else space
            if layer.transform is None:
                write(data, offset, 1.0, 0.0, 0.0, 1.0, layer.x, layer.y, layer.opacity, word)
            else:
                write(data, offset, *layer.transform.moved(layer.x, layer.y), layer.opacity, word)
                if not layer.transform.is_upright:
                    self.features.add("TURNS")
        if len(layers) > 16 + len(self._layers) // 16:
            table.dirty.append((0, len(data)))
        else:
            table.dirty += [(layer.resources, layer.resources + LAYER_SIZE) for layer in layers]
        return unusual

    def _paint(self, layers: Iterable[Layer]) -> None:
        heap, dirty = self.tables.quads.data, self.tables.quads.dirty
        starts, sizes, emptied, held = self._starts, self._sizes, self._emptied, self.held
        large, boxes, glyphs, glyph_quad = self.large, self._boxes, self._glyphs, GLYPH_QUAD.pack
        groups = self.groups
        primitive: Any
        for layer in layers:
            offset = layer.resources
            number = (self._adopt(layer) if offset is None else offset) // LAYER_SIZE
            parts: list[bytes] = []
            images: list[tuple[int, Image]] = []
            has_large = False
            if layer.effect is not None or (groups and layer in groups):
                self._pack_effect(layer, parts, images)
            for primitive in layer.primitives:
                kind = type(primitive)
                if kind is Shape or kind is Shadow:
                    has_large = has_large or primitive[2] * primitive[3] >= _LARGE_AREA
                    parts.append(boxes[primitive])
                elif kind is GlyphRun:
                    left, top, run, color = primitive
                    color = bytes(color)
                    try:
                        parts += [glyph_quad(left + x, top + y, glyphs[glyph], color) for glyph, x, y in run]
                    except TooLargeError:
                        self._pack_with_images(primitive, layer, parts, images)
                else:
                    self._pack_with_images(primitive, layer, parts, images)
            if images or has_large or number in held or number in large:
                self._hold(number, images, _large_quads(parts))
            quads, size = b"".join(parts), sizes[number]
            if not size - 4 * CHUNK <= 4 * len(quads) <= 4 * size:
                size = self._resize(number, len(quads))
            if size:
                start = starts[number]
                heap[start : start + size] = quads.ljust(size, b"\0")
                dirty.append((start, start + size))
            emptied[number] = 0

    def _pack_with_images(
        self, primitive: Picture | GlyphRun, layer: Layer, parts: list[bytes], images: list[tuple[int, Image]]
    ) -> None:
        packed: list[tuple[bytes, Image | None]] = []
        if isinstance(primitive, Picture):
            packed.append(self._pictures.pack(primitive, layer.primitives))
        else:
            packed += [self._pictures.pack_glyph(primitive, *placed) for placed in primitive.glyphs]
        for quads, image in packed:
            if image is not None:
                images.append((_count(parts), image))
                parts.append(quads)

    def _pack_effect(self, layer: Layer, parts: list[bytes], images: list[tuple[int, Image]]) -> None:
        """What comes before the primitives: a pane's art, or the quads of a group's picture and its mask."""
        effect, picture = layer.effect, self.groups.get(layer)
        if isinstance(effect, GlassPane):
            if effect.material.body == "art" and (art := effect.material.background) and not art.released:
                images.append((0, self.images.acquire(art)))
        elif picture is not None and picture.bounds is not None:
            quads, image = self._pictures.pack_group(picture, layer.blend != "normal", layer.nearest)
            parts.append(quads)
            images.append((0, image))
            picture.first_mask_quad = _count(parts)
            if effect is not None and isinstance(effect.mask, Picture):
                self._pack_with_images(effect.mask, layer, parts, images)
            elif effect is not None and isinstance(effect.mask, Shape):
                parts.append(self._boxes[effect.mask])
            picture.first_own_quad = _count(parts)
            self.stretches_changed |= image.spot is None or effect is not None

    def _hold(
        self, number: int, images: list[tuple[int, Image]], large: list[tuple[int, frozenset[str]]]
    ) -> None:
        before = self.held.pop(number, []), self.large.pop(number, [])
        for _, image in before[0]:
            self.images.release(image)
        if images:
            self.held[number] = images
        if large:
            self.large[number] = large
        self.stretches_changed |= (images, large) != before

    def _resize(self, number: int, needed: int) -> int:
        """Move to a block with room to grow, so that a longer caption seldom changes the order."""
        table, size = self.tables.quads, 0
        if self._sizes[number]:
            table.give_back(self._starts[number], self._sizes[number])
        if needed:
            chunks = needed // CHUNK + 1
            step = 1 << max(0, chunks.bit_length() - 3)
            size = -(-chunks // step) * step * CHUNK
            self._starts[number] = table.claim(size)
        self._sizes[number] = size
        self._blocks_changed = self._blocks_changed or not self._is_hidden(number)
        return size

    def _is_hidden(self, number: int) -> bool:
        return number >= len(self.places) or self.places[number] < 0

    def _empty(self, numbers: Iterable[int]) -> None:
        for number in numbers:
            self._hold(number, [], [])
            self._resize(number, 0)
            self._emptied[number] = 1

    def _empty_hidden(self) -> None:
        holding = self.held.keys() | self.large.keys()
        self._empty(holding.difference(self.numbers.tolist()) if holding else ())

    def _repaint(self, numbers: Iterable[int]) -> None:
        self._paint([layer for number in numbers if (layer := self._layers[number]) is not None])

    def _reorder(self, order: list[Layer]) -> list[Layer]:
        """Return the layers that have come back without their quads."""
        numbers = self.numbers = np.fromiter(map(_RESOURCES, order), np.intp, len(order)) // LAYER_SIZE
        self.places = np.empty(len(self._layers), np.intp)
        self.places.fill(-1)
        self.places[numbers] = np.arange(len(numbers))
        self._blocks_changed = self.stretches_changed = True
        if 1 not in self._emptied:
            return []
        return [
            order[place] for place in np.frombuffer(self._emptied, np.bool_)[numbers].nonzero()[0].tolist()
        ]

    def _write_order(self) -> None:
        """List each chunk with its layer, and send the part of the list that differs."""
        numbers, step = self.numbers, CHUNK // TEXEL
        counts = np.frombuffer(self._sizes, np.int64)[numbers] // CHUNK
        firsts = np.zeros(len(numbers) + 1, np.intp)
        np.add.accumulate(counts, out=firsts[1:])
        # An entry is two words: the texel of a chunk, and above it that of its layer.
        shifts = np.frombuffer(self._starts, np.int64)[numbers] // TEXEL - firsts[:-1] * step
        entries = (shifts + numbers * np.int64(LAYER_SIZE // TEXEL << 32)).repeat(counts)
        entries += np.arange(0, len(entries) * step, step)
        table = self.tables.order
        table.data += bytes(max(0, entries.nbytes - len(table.data)))
        sent = np.frombuffer(table.data, np.int64, len(entries))
        differing = (sent != entries).nonzero()[0]
        if len(differing):
            sent[:] = entries
            table.dirty.append((8 * differing.item(0), 8 * differing.item(-1) + 8))
        self.first_quads = firsts * QUADS_PER_CHUNK
        self._blocks_changed, self.stretches_changed = False, True

    def _collect_pages(self) -> None:
        """Empty old pages as new ones are begun, moving on the little of them that is in sight."""
        atlas = self.atlas
        most = min(len(atlas.pages) - ATLAS_BUDGET, atlas.opened + 1)
        if most > 0:
            quads, _ = self.quads_at(0, len(self.numbers))
            quads = quads[quads["flags"] & records.KIND == records.GLYPH]
            _, distinct = np.unique(
                quads["second"].astype(np.int64) << 32 | quads["first"], return_index=True
            )
            areas = (quads["box"][distinct, 2:] + 1).prod(axis=1)
            in_sight = np.bincount(quads["second"][distinct], areas, atlas.layers).astype(float)
            for image in {image for images in self.held.values() for _, image in images}:
                if image.spot is not None:
                    in_sight[image.spot.page] += (image.size[0] + 1) * (image.size[1] + 1)
            sparse = [page for page in atlas.pages[:-1] if in_sight[page] < PAGE * PAGE / 4]
            for page in sorted(sparse, key=lambda page: in_sight[page])[:most]:
                self._evacuate(page)
        atlas.opened = 0

    def _evacuate(self, page: int) -> None:
        users = self._glyph_users(page) | {
            number
            for number, images in self.held.items()
            if any(image.spot and image.spot.page == page for _, image in images)
        }
        self._empty(users)
        self.images.sweep()
        self._glyphs.forget(page)
        self.atlas.retire(page)
        self._repaint([number for number in users if not self._is_hidden(number)])
        self._write_order()

    def _glyph_users(self, page: int) -> set[int]:
        quads = np.frombuffer(self.tables.quads.data, records.QUAD_FIELDS)
        on_page = (quads["flags"] & records.KIND == records.GLYPH) & (quads["second"] == page)
        before = np.concatenate(((0,), on_page.cumsum()))
        starts = np.frombuffer(self._starts, np.int64) // QUAD.size
        ends = starts + np.frombuffer(self._sizes, np.int64) // QUAD.size
        return set(np.flatnonzero(before[ends] > before[starts]).tolist())


def _count(parts: list[bytes]) -> int:
    return sum(map(len, parts)) // QUAD.size


def _large_quads(parts: list[bytes]) -> list[tuple[int, frozenset[str]]]:
    found, offset = [], 0
    for part in filter(None, parts):
        _, _, width, height, *_ = QUAD.unpack_from(part)
        if width * height >= _LARGE_AREA:
            found.append((offset // QUAD.size, records.features_of(part)))
        offset += len(part)
    return found
