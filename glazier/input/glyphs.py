"""The pictures of keys and buttons that `<input=...>` shows. They bring their own background and colours."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from math import floor
from typing import TYPE_CHECKING, Literal, NamedTuple

import numpy as np

from glazier.core.style import Style
from glazier.geometry.color import Color, Rgba, premultiplied
from glazier.images.icon import Icon
from glazier.scene.primitives import Glyph, GlyphRun, Primitive

if TYPE_CHECKING:
    from glazier.text.typesetter import Typesetter

Plate = Literal["cap", "disc", "bumper", "trigger"]

DARK, LIGHT, RIM = Color(33, 35, 43), Color(244, 245, 250), Color(138, 143, 160)
_CAP_EDGE = Color(150, 155, 172)
_HEIGHT_EMS = 1.36
_MARGIN_EMS = 0.08
_CORNERS: dict[Plate, tuple[float, float]] = {
    "cap": (0.22, 0.22), "disc": (0.5, 0.5), "bumper": (0.34, 0.34), "trigger": (0.5, 0.14),
}  # fmt: skip
"""The radii at the top and at the bottom, as shares of the height."""


class Face(NamedTuple):
    """What one input looks like: letters on a plate, marks on a plate, or marks alone."""

    plate: Plate | None
    label: str = ""
    ink: Color = LIGHT
    marks: tuple[tuple[Icon, Color], ...] = ()
    """Drawn in turn on a square at the plate's end."""


@dataclass(frozen=True, slots=True)
class InputArt:
    """A face in a line of text."""

    name: str
    face: Face
    typesetter: Typesetter
    screen_style: Callable[[], Style]
    """The window's, whose font the letters take, so that a pixel game's glyphs are pixel art too."""

    def size(self, font_size: float) -> tuple[float, float]:
        width, height = self._plate_size(font_size)
        return width + 2 * self._margin(font_size), height

    def paint(
        self, font_size: float, left: int, middle: float, color: Rgba, density: float
    ) -> list[Primitive]:
        face, is_crisp, alpha = self.face, self.screen_style().pixelated, color[3]
        width, height = (max(3, round(side * density)) for side in self._plate_size(font_size))
        x, y = left + round(self._margin(font_size) * density), floor(middle - height / 2 + 0.5)
        out: list[Primitive] = []

        def add(mask: Glyph, across: int, down: int, ink: Color) -> None:
            mask = _hardened(mask) if is_crisp else mask
            out.append(GlyphRun(x + across, y + down, ((mask, 0, 0),), premultiplied(ink._replace(a=alpha))))

        line, lift = max(1, round(height / 22)), 0
        if face.plate is not None:
            is_cap = face.plate == "cap"
            lift = max(1, round(height / 16)) if is_cap else 0  # a key's front edge shows under its top
            add(_plate(face.plate, width, height), 0, 0, _CAP_EDGE if is_cap else RIM)
            top = _plate(face.plate, width - 2 * line, max(1, height - 2 * line - lift))
            add(top, line, line, LIGHT if is_cap else DARK)
        side = height - lift
        for icon, ink in face.marks:
            add(icon.rasterize(side, side), width - side - lift // 2, 0, ink)
        if face.label:
            style = self._letter_style(font_size, face.ink._replace(a=alpha))
            room = width - (side * 0.6 if face.marks else 0)
            box = (x / density, y / density, room / density, side / density)
            out += self.typesetter.shape(face.label, style, False).paint(*box, style, density)
        return out

    def _margin(self, font_size: float) -> int:
        return max(1, round(font_size * _MARGIN_EMS))

    def _plate_size(self, font_size: float) -> tuple[int, int]:
        face, height = self.face, round(font_size * _HEIGHT_EMS)
        if not face.label or (len(face.label) == 1 and face.plate == "disc" and not face.marks):
            return height, height
        letters = self.typesetter.shape(face.label, self._letter_style(font_size, DARK), False).width
        room = height * (1.1 if face.marks else 0.5 if len(face.label) > 1 else 0.2)
        return max(height, round(letters + room)), height

    def _letter_style(self, font_size: float, ink: Color) -> Style:
        screen = self.screen_style()
        # A pixel font is readable only at its own size and weight.
        share = 1.0 if screen.pixelated else 0.8 if len(self.face.label) == 1 else 0.7
        return _lettering(screen.font_family, max(1.0, font_size * share), screen.pixelated, ink)


@lru_cache(maxsize=256)
def _lettering(family: tuple[str, ...], size: float, pixelated: bool, ink: Color) -> Style:
    values = {"font_family": family, "font_size": size, "pixelated": pixelated, "text_color": ink}
    weight = 400 if pixelated else 700
    return Style(values | {"font_weight": weight, "text_alignment": "center", "text_overflow": "visible"})


@lru_cache(maxsize=256)
def _plate(plate: Plate, width: int, height: int) -> Glyph:
    x = np.abs(np.arange(width) + 0.5 - width / 2)
    y = (np.arange(height) + 0.5 - height / 2)[:, None]
    radius = np.minimum(np.where(y < 0, *_CORNERS[plate]) * height, width / 2)
    across, down = x - width / 2 + radius, np.abs(y) - height / 2 + radius
    distance = np.hypot(np.maximum(across, 0), np.maximum(down, 0)) - radius
    return Glyph(width, height, (np.clip(0.5 - distance, 0, 1) * 255 + 0.5).astype(np.uint8).tobytes())


@lru_cache(maxsize=256)
def _hardened(mask: Glyph) -> Glyph:
    return Glyph(mask.width, mask.height, bytes(255 if each >= 112 else 0 for each in mask.pixels))
