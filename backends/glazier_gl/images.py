"""The GPU's side of each texture that is being shown."""

from __future__ import annotations

from typing import TypeAlias

import numpy as np

from glazier.scene.primitives import Glyph
from glazier.scene.texture_data import TextureData
from glazier_gl import api, records
from glazier_gl.atlas import Atlas, Spot
from glazier_gl.device import Device
from glazier_gl.foreign_textures import Region, Rows, library_of, region_of, rows_of
from glazier_gl.groups import GroupPicture
from glazier_gl.guard import IMAGE_UNIT

Source = tuple[float, float, float, float]
Shown: TypeAlias = TextureData | Glyph | GroupPicture

_RIGHT, _DOWN = (1, 0), (0, 1)


class Image:
    """A spot in the atlas, a texture of ours, or one of the game's."""

    __slots__ = ("flags", "key", "mipmapped", "region", "size", "spot", "users", "version")

    def __init__(self, key: Shown, size: tuple[int, int], region: Region, spot: Spot | None) -> None:
        self.key = key
        self.size = size
        self.region = region
        self.spot = spot
        self.flags = 0
        self.version = -1
        self.users = 0
        self.mipmapped = False

    @property
    def borrowed(self) -> bool:
        """Whether it is the game's, whose pixels may change at any time."""
        return bool(self.flags & records.BORROWED)

    def corners(self, source: Source) -> Source:
        """Where the top left and bottom right of a part of the picture are stored."""
        x, y, width, height = source
        _, (u, v), (right_u, right_v), (down_u, down_v) = self.region
        u, v = u + x * right_u + y * down_u, v + x * right_v + y * down_v
        return u, v, u + width * right_u + height * down_u, v + width * right_v + height * down_v


class Images:
    """Images are counted by their users, and one that has none at `sweep` is freed."""

    def __init__(self, device: Device, atlas: Atlas) -> None:
        self._device = device
        self._atlas = atlas
        self._shown: dict[Shown, Image] = {}
        self._unused: set[Image] = set()
        self.in_atlas = 0
        self.borrowed = 0
        self._sampler = device.create("Samplers")
        """Reads the game's textures whatever their own filters are."""
        for name, value in (
            (api.TEXTURE_MIN_FILTER, api.LINEAR),
            (api.TEXTURE_WRAP_S, api.CLAMP_TO_EDGE),
            (api.TEXTURE_WRAP_T, api.CLAMP_TO_EDGE),
        ):
            device.gl.SamplerParameteri(self._sampler, name, value)

    def acquire(self, key: Shown) -> Image:
        """The image, up to date, with one more user."""
        image = self._shown.get(key)
        version = key.version if isinstance(key, TextureData) else 0
        if (
            image is None
            or image.version != version
            or (isinstance(key, GroupPicture) and image.size != key.size)
        ):
            image = self._shown[key] = self._load(key, image)
            image.version = version
        image.users += 1
        return image

    def release(self, image: Image) -> None:
        """Count one user less."""
        image.users -= 1
        if not image.users:
            self._unused.add(image)

    def sweep(self) -> None:
        """Free what nothing shows."""
        for image in self._unused:
            if image.users:
                continue
            if self._shown.get(image.key) is image:
                del self._shown[image.key]
            if image.spot is not None:
                self._atlas.vacate(image.spot, *image.size)
                self.in_atlas -= 1
            elif image.borrowed:
                self.borrowed -= 1
            else:
                self._device.delete("Textures", image.region.name)
                self._device.gl.Flush()  # with no window to swap, the driver would keep its memory
        self._unused.clear()

    def bind(self, image: Image) -> None:
        """Put an image that is not in the atlas on the image unit."""
        name = image.region.name
        if image.borrowed:
            self._device.bind(IMAGE_UNIT, name if self._device.gl.IsTexture(name) else 0, self._sampler)
        else:
            self._device.bind(IMAGE_UNIT, name)

    def copy_into(self, image: Image, margin: int) -> None:
        """Fill an image from the framebuffer that is bound for reading, less a margin at its top left."""
        gl = self._device.gl
        if image.spot is None:
            self.bind(image)
            gl.CopyTexSubImage2D(api.TEXTURE_2D, 0, 0, 0, margin, margin, *image.size)
        else:
            page, x, y = image.spot
            self._atlas.bind()
            gl.CopyTexSubImage3D(api.TEXTURE_2D_ARRAY, 0, x, y, page, margin, margin, *image.size)

    def level_for(self, image: Image, source: Source, width: float, height: float) -> int:
        """The mip level that leaves the shader little to average, when drawn at this size."""
        # A mip level mixes texels from outside a part, and colour from texels that are clear.
        if image.flags != records.OWN_TEXTURE or source != (0, 0, *image.size):
            return 0
        level = int(min(source[2] / width, source[3] / height)).bit_length() - 3
        if level > 0 and not image.mipmapped:
            self.bind(image)
            self._device.set_filter(api.TEXTURE_2D, max(image.size).bit_length())
            self._device.gl.GenerateMipmap(api.TEXTURE_2D)
            image.mipmapped = True
        return max(level, 0)

    def _load(self, key: Shown, old: Image | None) -> Image:
        if isinstance(key, GroupPicture):
            image = self._make_room(key, key.size)
            image.flags = 0 if image.spot else records.OWN_TEXTURE
            return image
        if isinstance(key, Glyph):
            size, flags = (key.width, key.height), 0 if key.is_color else records.MASK
            rows = Rows(np.frombuffer(key.pixels, np.uint8), api.RGBA if key.is_color else api.RED)
        elif key.pixels is not None:
            size, flags, rows = key.size, 0, Rows(key.pixels, api.RGBA)
        elif library_of(key.native) == "pygame":
            size, rows = key.size, rows_of(key.native)
            flags = records.OPAQUE if rows.opaque else records.STRAIGHT
        else:
            image = Image(key, key.size, region_of(key.native), None)
            image.flags = records.OWN_TEXTURE | records.BORROWED | records.STRAIGHT
            image.flags |= records.TRANSPOSED if image.region.right[1] else 0
            self.borrowed += 1
            return image
        image = old if old and old.size == size and not old.borrowed else self._make_room(key, size)
        image.flags = flags if image.spot else flags | records.OWN_TEXTURE
        self._upload(image, rows)
        return image

    def _make_room(self, key: Shown, size: tuple[int, int]) -> Image:
        spot = self._atlas.claim(*size)
        if spot is None:
            return Image(key, size, Region(self._device.texture(*size), (0, 0), _RIGHT, _DOWN), None)
        self.in_atlas += 1
        return Image(key, size, Region(0, (spot.x, spot.y), _RIGHT, _DOWN), spot)

    def _upload(self, image: Image, rows: Rows) -> None:
        gl, address = self._device.gl, rows.memory.ctypes.data
        self._device.guard.borrow_transfers()
        gl.PixelStorei(api.UNPACK_ROW_LENGTH, rows.row_length)
        if image.spot is not None:
            self._atlas.write(image.spot, *image.size, rows.layout, address)
        else:
            self.bind(image)
            gl.TexSubImage2D(api.TEXTURE_2D, 0, 0, 0, *image.size, rows.layout, api.UNSIGNED_BYTE, address)
            image.mipmapped = False
        gl.PixelStorei(api.UNPACK_ROW_LENGTH, 0)
        self._device.stats.bytes_uploaded += rows.memory.nbytes
