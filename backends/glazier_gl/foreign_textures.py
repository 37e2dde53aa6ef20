"""Reading other libraries' textures and surfaces, without importing the libraries."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from glazier.scene.pygame_surfaces import as_blitted, has_key_or_opacity
from glazier_gl import api

_LAYOUTS = {
    (4, 0xFF0000, 0xFF): api.BGRA,
    (4, 0xFF, 0xFF0000): api.RGBA,
    (3, 0xFF0000, 0xFF): api.BGR,
    (3, 0xFF, 0xFF0000): api.RGB,
}
"""By a surface's bytes per pixel, red mask and blue mask."""


class Rows(NamedTuple):
    """Pixels in memory, from the top."""

    memory: NDArray[np.uint8]
    layout: int
    row_length: int = 0
    """Pixels from one row to the next, or 0 for the width."""
    opaque: bool = False
    """Whether a fourth byte is only padding."""


class Region(NamedTuple):
    """Part of a GL texture: its top left texel corner, and the steps of one texel to the right and down."""

    name: int
    origin: tuple[float, float]
    right: tuple[int, int]
    down: tuple[int, int]


def library_of(native: object) -> str:
    """Which of "pygame", "pyglet", "arcade" and "moderngl" an object is from, or ""."""
    for base in type(native).__mro__:
        library = base.__module__.partition(".")[0]
        if library in ("pygame", "pyglet", "arcade", "moderngl"):
            return library
    return ""


def is_plain_texture(native: Any) -> bool:
    """Whether a GL texture is two-dimensional colour with one sample."""
    if library_of(native) == "pyglet":
        return bool(native.target == api.TEXTURE_2D)
    return not native.samples and not native.depth and native.dtype[0] in "fn"


def region_of(native: Any) -> Region:
    """Where a GL texture's picture is. Its first row is the bottom one, as when it is drawn on."""
    if library_of(native) != "pyglet":
        return Region(getattr(native.glo, "value", native.glo), (0, native.height), (1, 0), (0, -1))
    whole = getattr(native, "owner", native)
    corners = np.array(native.tex_coords).reshape(4, 3)[:, :2] * (whole.width, whole.height)
    bottom_left, _, top_right, top_left = corners.round()
    right, down = np.sign([top_right - top_left, bottom_left - top_left]).astype(int).tolist()
    return Region(native.id, tuple(top_left.tolist()), tuple(right), tuple(down))


def rows_of(surface: Any) -> Rows:
    """A pygame Surface's own memory, or a copy where GL cannot read that. Alpha is not premultiplied."""
    size, pitch = surface.get_bytesize(), surface.get_pitch()
    red, _, blue, alpha = (mask & 0xFFFFFFFF for mask in surface.get_masks())
    layout = _LAYOUTS.get((size, red, blue))
    if layout is None or pitch % size or has_key_or_opacity(surface):
        return rows_of(as_blitted(surface))
    return Rows(np.frombuffer(surface.get_buffer(), np.uint8), layout, pitch // size, opaque=not alpha)
