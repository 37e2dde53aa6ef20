"""The frames of an animated file."""

from __future__ import annotations

import os
from typing import NamedTuple
from weakref import WeakKeyDictionary

from glazier.images.decode import decode_frames, is_svg
from glazier.images.texture import Premultiplied, Texture, as_texture


class Still(NamedTuple):
    texture: Texture
    seconds: float


_known: WeakKeyDictionary[Texture, list[Still]] = WeakKeyDictionary()
"""By the texture that uses of one file share."""


def stills_of(source: str | os.PathLike[str] | bytes) -> tuple[Texture, list[Still]]:
    """A file's texture, and if it is a GIF, an animated PNG or WebP its frames, which last as long."""
    whole = as_texture(source)
    if whole not in _known:
        frames = [] if is_svg(source) else decode_frames(source)
        _known[whole] = [Still(Texture(Premultiplied(pixels)), time) for pixels, time in frames if frames[1:]]
    return whole, _known[whole]
