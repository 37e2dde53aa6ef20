"""Pixels that images, sprites and backgrounds show."""

from __future__ import annotations

import os
from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING, Any, Protocol, TypeAlias, Union
from weakref import WeakKeyDictionary, WeakValueDictionary

import numpy as np
from numpy.typing import NDArray

from glazier.errors import AssetError
from glazier.images.decode import check_size, decode_file, from_array, from_pillow
from glazier.images.pressure import weigh
from glazier.scene.texture_data import TextureData

if TYPE_CHECKING:
    from PIL.Image import Image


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

_FileKey: TypeAlias = tuple[str, int, int]
_shared: WeakValueDictionary[_FileKey, Texture] = WeakValueDictionary()


class Texture(TextureData):
    """An image that any number of elements, on any number of glaziers, can show.

    An array is (height, width) or (height, width, channels) with row 0 at the top. It holds grey, grey and
    alpha, RGB or RGBA, not premultiplied: from 0 to 255, to 65535 as uint16, or to 1 as floats.
    """

    __slots__ = ("_file_key", "_source", "watchers")

    def __init__(self, source: TextureSource) -> None:
        super().__init__()
        self.watchers: WeakKeyDictionary[Any, Callable[[Any], None]] = WeakKeyDictionary()
        """What shows this texture, each with the function to call on it when the pixels change."""
        self._source: Any = None
        self._file_key: _FileKey | None = None
        self._load(source)

    def __repr__(self) -> str:
        return f"<Texture {self.size[0]}x{self.size[1]}{', released' if self.released else ''}>"

    @staticmethod
    @cache
    def white() -> Texture:
        """The one shared white pixel, which a tint turns into a solid colour."""
        return Texture(np.full((1, 1, 4), 255, np.uint8))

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
            self._source = self.pixels = self.native = None
            self._announce()

    def _load(self, source: Any) -> None:
        size = _native_size(source)
        if size is None:
            self.pixels = _read(source)
            self.native, self.size = None, (self.pixels.shape[1], self.pixels.shape[0])
        else:
            check_size(*size, f"The {type(source).__name__}")
            self.pixels, self.native, self.size = None, source, size
        self._source = os.path.abspath(source) if isinstance(source, str | os.PathLike) else source
        weigh(self)

    def _announce(self) -> None:
        self.version += 1
        self.derived.clear()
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
    if isinstance(source, np.ndarray):
        return from_array(source)
    if isinstance(source, str | os.PathLike | bytes | bytearray | memoryview):
        return decode_file(source)
    ancestry = _ancestry(source.__class__)
    if "PIL.Image" in ancestry:
        return from_pillow(source)
    if "arcade.Texture" in ancestry:
        return from_pillow(source.image)
    if "pyglet.ImageData" in ancestry:
        # Asked for an alpha that it lacks, pyglet gives its first channel.
        order = "RGBA" if "A" in source.format else "RGB"
        rows = np.frombuffer(source.get_bytes(order, source.width * len(order)), np.uint8)
        return from_array(rows.reshape(source.height, source.width, -1)[::-1])
    raise TypeError(
        "A texture is made from a path, bytes, a numpy array, a Pillow image, a pygame Surface or a GL "
        f"texture, not {type(source).__name__}."
    )
