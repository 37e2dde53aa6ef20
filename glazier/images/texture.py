"""Pixels that images, sprites and backgrounds show."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable
from functools import cache
from math import ceil
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol, TypeAlias, Union
from weakref import WeakKeyDictionary, WeakValueDictionary

import numpy as np
from numpy.typing import NDArray

from glazier import checks
from glazier.errors import AssetError
from glazier.images.decode import check_size, decode_file, from_array, from_pillow, is_svg
from glazier.images.pressure import weigh
from glazier.scene.primitives import Picture
from glazier.scene.pygame_surfaces import as_blitted
from glazier.scene.texture_data import TextureData

if TYPE_CHECKING:
    from PIL.Image import Image

    from glazier.images.svg import Svg


class NativeSurface(Protocol):
    """A pygame Surface."""

    def get_size(self) -> tuple[int, int]: ...


class NativeTexture(Protocol):
    """A pyglet, moderngl or arcade texture."""

    @property
    def width(self) -> int: ...
    @property
    def height(self) -> int: ...


TextureSource: TypeAlias = Union[
    str, os.PathLike[str], bytes, NDArray[Any], "Image", NativeSurface, NativeTexture
]
"""A path, an encoded file's bytes, an array, a Pillow image, or a library's own surface or texture."""

Region: TypeAlias = tuple[float, float, float, float]
"""(x, y, width, height) in texels."""

_MOST_VECTOR_SIDE = 4096
_KEPT_VECTOR_SIZES = 8


class Premultiplied(NamedTuple):
    """A source whose pixels are already as a texture keeps them."""

    pixels: NDArray[np.uint8]


def check_region(value: Any) -> Region:
    x, y, width, height = checks.rectangle(value)
    return checks.non_negative(x), checks.non_negative(y), checks.positive(width), checks.positive(height)


_FileKey: TypeAlias = tuple[str, int, int]
_shared: WeakValueDictionary[_FileKey, Texture] = WeakValueDictionary()


class Texture(TextureData):
    """An image that any number of elements, on any number of glaziers, can show.

    An array is (height, width) or (height, width, channels) with row 0 at the top. It holds grey, grey and
    alpha, RGB or RGBA, not premultiplied: from 0 to 255, to 65535 as uint16, or to 1 as floats.
    """

    __slots__ = ("_file_key", "_source", "_svg", "_svg_sizes", "watchers")

    def __init__(self, source: TextureSource | Premultiplied) -> None:
        super().__init__()
        self.watchers: WeakKeyDictionary[Any, Callable[[Any], None]] = WeakKeyDictionary()
        """What shows this texture, each with the function to call on it when the pixels change."""
        self._source: Any = None
        self._file_key: _FileKey | None = None
        self._svg: Svg | None = None
        self._svg_sizes: dict[tuple[int, int], TextureData] = {}
        self._load(source)

    def __repr__(self) -> str:
        return f"<Texture {self.size[0]}x{self.size[1]}{', released' if self.released else ''}>"

    @staticmethod
    @cache
    def white() -> Texture:
        """The one shared white pixel, which a tint turns into a solid colour."""
        return Texture(np.full((1, 1, 4), 255, np.uint8))

    def cells(self, width: int, height: int, *, gap: int = 0) -> list[Region]:
        """The regions of a sheet that is a grid of cells of this size, row by row."""
        width = checks.named("Texture.cells", "width", checks.count, width)
        height = checks.named("Texture.cells", "height", checks.count, height)
        gap = int(checks.named("Texture.cells", "gap", checks.non_negative, gap))
        if width > self.size[0] or height > self.size[1]:
            raise ValueError(f"Texture.cells: a cell of {width}x{height} texels does not fit in {self!r}.")
        return [
            (x, y, width, height)
            for y in range(0, self.size[1] - height + 1, height + gap)
            for x in range(0, self.size[0] - width + 1, width + gap)
        ]

    def update(self, source: TextureSource | None = None) -> None:
        """Show a new source, or with none, the present one as it is now. A bad source changes nothing."""
        if self is Texture.white():
            raise ValueError("The white pixel is shared and cannot be updated. Make a Texture of your own.")
        if source is None:
            if self._source is None:
                raise ValueError("This texture was released. Pass update() a new source.")
            source = self._source
        self._load(source)
        self._announce()

    def release(self) -> None:
        """Drop the pixels now, here and in every backend. A native object stays the game's to free."""
        if self._source is not None and self is not Texture.white():
            self._source = self._svg = self.pixels = self.native = None
            self._announce()

    def _load(self, source: Any) -> None:
        size, svg = _native_size(source), None
        if isinstance(source, str | os.PathLike | bytes | bytearray | memoryview) and is_svg(source):
            from glazier.images.svg import Svg

            svg = Svg(source)
        if size is None:
            if isinstance(source, np.ndarray) and isinstance(self._source, np.ndarray):
                self.pixels = from_array(source, self.pixels)  # fresh memory would cost a video as much again
            else:
                self.pixels = _read(source) if svg is None else svg.render(*svg.size)
            self.native, self.size = None, (self.pixels.shape[1], self.pixels.shape[0])
        else:
            check_size(*size, f"The {type(source).__name__}")
            self.pixels, self.native, self.size = None, source, size
        self._svg = svg
        self._source = os.path.abspath(source) if isinstance(source, str | os.PathLike) else source
        weigh(self)

    def _announce(self) -> None:
        self.version += 1
        self.derived.clear()
        self._svg_sizes.clear()
        if self._file_key is not None:
            _shared.pop(self._file_key, None)
            self._file_key = None
        for watcher, tell in list(self.watchers.items()):
            tell(watcher)


def as_texture(source: Texture | TextureSource) -> Texture:
    """Pass a Texture through, or make one. Uses of one unchanged file share a Texture while it is alive."""
    if isinstance(source, Texture):
        return source
    if not isinstance(source, str | os.PathLike):
        return Texture(source)
    try:
        status = os.stat(source)
    except (OSError, ValueError) as error:
        raise AssetError(f"Cannot read the image {os.fspath(source)!r}: {error}") from error
    key = (os.path.abspath(source), status.st_mtime_ns, status.st_size)
    texture = _shared.get(key)
    if texture is None:
        texture = _shared[key] = Texture(source)
        texture._file_key = key
    return texture


def cut(texture: TextureData, region: Region | None) -> Region:
    """A region, or the whole, cut off at the texture's edge. That may leave it empty."""
    across, down = texture.size
    x, y, width, height = region or (0, 0, across, down)
    return x, y, max(0, min(width, across - x)), max(0, min(height, down - y))


def sharpened(picture: Picture) -> Picture:
    """A picture of an SVG file, read from pixels of the size at which it is shown. Others are kept."""
    texture = picture.texture
    if not isinstance(texture, Texture) or texture._svg is None:
        return picture
    (x, y, width, height), (across, down) = picture.source, picture.tile or picture[2:4]
    scale = min(max(across / width, down / height), _MOST_VECTOR_SIDE / max(texture.size))
    size = (max(1, ceil(texture.size[0] * scale - 0.5)), max(1, ceil(texture.size[1] * scale - 0.5)))
    if size == texture.size:
        return picture
    kept = texture._svg_sizes
    kept[size] = kept.pop(size) if size in kept else TextureData(texture._svg.render(*size))
    while len(kept) > _KEPT_VECTOR_SIZES or sum(w * h for w, h in kept) > _MOST_VECTOR_SIDE**2:
        del kept[next(iter(kept))]
    step_x, step_y = size[0] / texture.size[0], size[1] / texture.size[1]
    return picture._replace(
        texture=kept[size], source=(x * step_x, y * step_y, width * step_x, height * step_y)
    )


def readable(texture: TextureData) -> TextureData | None:
    """The texture or a copy, with its pixels in an array. `None` if they are on the GPU."""
    if texture.native is None:
        return texture
    if "pygame.Surface" not in _ancestry(texture.native.__class__):
        return None
    rows = np.frombuffer(sys.modules["pygame"].image.tobytes(as_blitted(texture.native), "RGBA"), np.uint8)
    return TextureData(from_array(rows.reshape(texture.size[1], texture.size[0], 4)))


@cache
def _ancestry(kind: type) -> frozenset[str]:
    """A class and its bases as "library.Class", which tells them apart without importing the libraries."""
    return frozenset(f"{base.__module__.partition('.')[0]}.{base.__name__}" for base in kind.__mro__)


def _native_size(source: Any) -> tuple[int, int] | None:
    ancestry = _ancestry(source.__class__)
    if "pygame.Surface" in ancestry:
        width, height = source.get_size()
        return width, height
    if not ancestry.isdisjoint(("pyglet.Texture", "moderngl.Texture", "arcade.Texture2D")):
        return int(source.width), int(source.height)
    return None


def _read(source: Any) -> NDArray[np.uint8]:
    if isinstance(source, Premultiplied):
        return source.pixels
    if isinstance(source, np.ndarray):
        return from_array(source)
    if isinstance(source, str | os.PathLike | bytes | bytearray | memoryview):
        return decode_file(source)
    ancestry = _ancestry(source.__class__)
    if "PIL.Image" in ancestry:
        return from_pillow(source)
    if "arcade.Texture" in ancestry:
        # Arcade flips and turns by saying which of the image's corners show at the top left and right.
        first, second = source._vertex_order[:2]
        pixels = from_pillow(source.image)[:: -1 if first & 2 else 1, :: -1 if first & 1 else 1]
        return np.ascontiguousarray(pixels.swapaxes(0, 1) if first ^ second == 2 else pixels)
    if "pyglet.ImageData" in ancestry:
        # Asked for an alpha that it lacks, pyglet gives its first channel.
        order = "RGBA" if "A" in source.format else "RGB"
        rows = np.frombuffer(source.get_bytes(order, source.width * len(order)), np.uint8)
        return from_array(rows.reshape(source.height, source.width, -1)[::-1])
    raise TypeError(
        "A texture is made from a path, bytes, a numpy array, a Pillow image, a pygame Surface or a GL "
        f"texture, not {type(source).__name__}."
    )
