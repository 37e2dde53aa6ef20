"""A texture as a renderer sees it."""

from __future__ import annotations

from typing import Any
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray


class TextureData:
    """Pixels, or a library's own object that holds them. `glazier.Texture` adds reading and updating."""

    __slots__ = ("__weakref__", "derived", "native", "pixels", "size", "version")

    def __init__(self, pixels: NDArray[np.uint8] | None = None) -> None:
        self.pixels = pixels
        """Contiguous premultiplied RGBA, row 0 at the top. `None` for a native, and once released."""
        self.native: Any = None
        """The pygame Surface or GL texture that is shown in place, or `None`."""
        self.size: tuple[int, int] = (0, 0) if pixels is None else (pixels.shape[1], pixels.shape[0])
        """Width and height in texels."""
        self.version = 0
        """Goes up whenever the pixels change or are released."""
        self.derived: WeakKeyDictionary[object, Any] = WeakKeyDictionary()
        """What a renderer, as the key, has made from the pixels. Emptied when they change."""

    @property
    def released(self) -> bool:
        """Whether it has been emptied, so that it shows nothing."""
        return self.pixels is None and self.native is None
