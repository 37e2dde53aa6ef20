"""Fonts whose glyphs are pictures. HarfBuzz still shapes them, from the advances given here."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, NamedTuple

import uharfbuzz as hb

from glazier.scene.primitives import Glyph
from glazier.text.faces import Face, Font

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

_UNITS = 64
"""To a texel."""


class BitmapGlyph(NamedTuple):
    """Lengths are texels, from the pen on the baseline, y down."""

    pixels: NDArray[np.uint8]
    """Rows of coverage, or of premultiplied RGBA."""
    left: int
    top: int
    advance: int


class BitmapFace(Face):
    def __init__(
        self,
        family: str,
        size: int,
        glyphs: dict[int, BitmapGlyph],
        kerning: dict[tuple[int, int], int],
        is_hard: bool,
        bold: bool = False,
        italic: bool = False,
    ) -> None:
        """`glyphs` and `kerning` are by code point. `size` is the font size at which a texel is a point."""
        super().__init__(hb.Blob(b""))
        self.family, self.aliases, self.italic, self.stretch = family, frozenset(), italic, 100.0
        self.weights = (700, 700) if bold else (400, 400)
        self.size = size
        self.is_hard = is_hard
        """Whether no texel is partly clear, so that it is pixel art and only whole multiples suit it."""
        self.glyphs = [None, *glyphs.values()]
        self.numbers = numbers = {code: number for number, code in enumerate(glyphs, 1)}
        self.kerning = {
            (numbers[first], numbers[second]): amount
            for (first, second), amount in kerning.items()
            if first in numbers and second in numbers
        }

    def covers(self, characters: str) -> bool:
        return all(ord(character) in self.numbers for character in characters)

    def at(self, size: float, weight: int, italic: bool, tabular_numbers: bool) -> Font:
        return BitmapFont(self, size, weight >= 600 > self.weights[1])


class BitmapFont(Font):
    face: BitmapFace

    def __init__(self, face: BitmapFace, size: float, embolden: bool) -> None:
        zoom = max(1, round(size / face.size)) if face.is_hard else size / face.size
        super().__init__(face, face.size * zoom, 400, False, False)
        self.texel = zoom if face.is_hard else None
        self.scale = zoom / _UNITS
        self._zoom, self._embolden = zoom, embolden
        self.kerning = {pair: amount * zoom for pair, amount in face.kerning.items()}
        capital = face.glyphs[face.numbers.get(ord("H"), 0)]
        self.cap_height = zoom * (-capital.top if capital else round(0.7 * face.size))

        def advance(font: Any, number: int, _: Any) -> int:
            glyph = face.glyphs[number]
            return _UNITS * (glyph.advance + embolden if glyph else face.size // 2)

        functions = hb.FontFuncs()
        functions.set_nominal_glyph_func(lambda font, code, _: face.numbers.get(code, 0))
        functions.set_glyph_h_advance_func(advance)
        self.hb.funcs = functions
        self.hb.scale = (face.size * _UNITS,) * 2

    def bitmap(
        self, number: int, density: float, pixelated: bool, most_side: int
    ) -> tuple[Glyph, int, int] | None:
        """A glyph at a display scale, with its top left corner from the pen."""
        import numpy as np
        from PIL import Image

        glyph, scale = self.face.glyphs[number], self._zoom * density
        if glyph is None or not glyph.pixels.size or max(glyph.pixels.shape[:2]) * scale > most_side:
            return None
        pixels, is_color = glyph.pixels, glyph.pixels.ndim == 3
        if self._embolden:
            blank = np.zeros_like(pixels[:, :1])
            pixels, before = np.hstack((pixels, blank)), np.hstack((blank, pixels))
            after = np.hstack((pixels[:, 1:], blank))
            pixels = np.maximum(pixels, before * (after == 0))  # a gap of one texel stays open
        height, width = pixels.shape[:2]
        left, top = round(glyph.left * scale), round(glyph.top * scale)
        size = (
            max(1, round((glyph.left + width) * scale) - left),
            max(1, round((glyph.top + height) * scale) - top),
        )
        how = Image.Resampling
        smooth = how.HAMMING if scale < 1 else how.BILINEAR
        image = Image.frombytes("RGBa" if is_color else "L", (width, height), pixels.tobytes())
        image = image.resize(size, how.NEAREST if pixelated or self.face.is_hard else smooth)
        return Glyph(*size, image.tobytes(), is_color), left, top
