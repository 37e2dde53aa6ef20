"""Drifting hills under a sky, for glass to bend."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from glazier import IGlazier, SleekElement, Texture

_WIDER = 1.25
"""How much wider than the window each hill is, so that it has room to drift."""
_HILL_HEIGHT = 0.36


class Weather(NamedTuple):
    sky: str
    sun: str
    hills: tuple[tuple[int, int], ...]
    """From far to near: the colour at the crest, and at the foot."""


WEATHERS = {
    "Dusk": Weather(
        "#101a78 0%, #2f55e0 20%, #a868e6 42%, #ff6f91 58%, #ffc46b 74%",
        "#fff7d6, #ffc46b",
        ((0xFF9A3C, 0xF01E5A), (0xE62BA6, 0x5A14A8), (0x5B5BFF, 0x14209C), (0x12E0C8, 0x0560D6)),
    ),
    "Noon": Weather(
        "#5db8ff 0%, #bfe6ff 35%, #ffffff 70%",
        "#ffffff, #fff2b0",
        ((0xFFFFFF, 0xCFE4FF), (0xFFF5B8, 0xBDEB9A), (0xC6EE70, 0x5CCB8C), (0x6FE08B, 0x14A88A)),
    ),
    "Night": Weather(
        "#02020a 0%, #080c2c 38%, #1d2260 70%",
        "#f4f6ff, #8f9cd6",
        ((0x3A3C8A, 0x181A50), (0x232468, 0x0E1038), (0x14184A, 0x060824), (0x0A0E2C, 0x010208)),
    ),
}


def _hill(index: int, colors: tuple[int, int], width: int, height: int) -> NDArray[np.uint8]:
    """Contour lines follow the crest, and a soft shadow rises from it."""
    x = np.linspace(0, 1, width, dtype=np.float32)
    swell = np.sin(x * (9 + 1.7 * index) + 2.4 * index + 1) + 0.4 * np.sin(x * (19 - 2 * index) + 1.1 * index)
    below = np.arange(height, dtype=np.float32)[:, None] - height * (0.29 + 0.105 * swell)
    depth, cover = np.maximum(below, 0) / height, (below + 0.5).clip(0, 1)
    contours = ((np.cos(depth * (118 + 9 * swell)) - 0.82) * 7).clip(0, 1)
    light = 0.13 * contours * (1 - depth) + 0.3 * np.exp(-90 * depth)
    shadow = 0.2 * (1 + below / (0.14 * height)).clip(0, 1) ** 3
    alpha = cover + shadow * (1 - cover)
    mix = (1.9 * depth + 0.3 * x - 0.1).clip(0, 1)
    pixels = np.empty((height, width, 4), np.uint8)
    for channel, shift in enumerate((16, 8, 0)):
        crest, foot = (color >> shift & 255 for color in colors)
        pixels[..., channel] = (
            ((crest + (foot - crest) * mix) * (1 - light) + 255 * light) * cover / (alpha + 1e-6)
        )
    pixels[..., 3] = 255 * alpha + 0.5
    return pixels


class Landscape:
    """Fills `ui.scene`."""

    def __init__(self, ui: IGlazier) -> None:
        self._ui = ui
        self._time = 0.0
        self._sky = ui.scene.add(ui.create_frame(size_scale=(1, 1)))
        self._sun = ui.scene.add(
            ui.create_frame(size=(190, 190), position_scale=(0.585, 0.52), pivot=(0.5, 0.5))
        )
        self._sun.style["border-radius"] = "95px"
        self._sun.style["box-shadow"] = "0 0 90px 10px #fff0c060"
        self._hills = [
            ui.scene.add(
                ui.create_image(size_scale=(_WIDER, _HILL_HEIGHT), position_scale=(0, 0.44 + 0.115 * i))
            )
            for i in range(4)
        ]
        self.show("Dusk")
        self._drift(0.0)
        ui.on_frame.connect(self._drift)

    def show(self, name: str) -> None:
        """Change the weather."""
        weather, scale = WEATHERS[name], self._ui.pixels_per_point
        self._sky.style["background-image"] = f"linear-gradient(172deg, {weather.sky})"
        self._sun.style["background-image"] = f"linear-gradient({weather.sun})"
        width, height = round(1280 * _WIDER * scale), round(720 * _HILL_HEIGHT * scale)
        for index, (hill, colors) in enumerate(zip(self._hills, weather.hills, strict=True)):
            hill.texture = Texture(_hill(index, colors, width, height))

    def _drift(self, dt: float) -> None:
        if not self._ui.reduced_motion:
            self._time += dt
        room = (_WIDER - 1) * self._ui.size[0]
        hill: SleekElement
        for index, hill in enumerate(self._hills):
            hill.translate = (room * (math.sin(self._time * (0.2 + 0.09 * index) + 2 * index) - 1) / 2, 0)
