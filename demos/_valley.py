"""A wooded valley under different skies, drawn in code."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Rgb = tuple[int, int, int]


class Sky(NamedTuple):
    """The colours of one time of day."""

    zenith: Rgb
    horizon: Rgb
    ground: Rgb
    aurora: Rgb = (0, 0, 0)


NIGHT = Sky((8, 14, 46), (40, 112, 148), (5, 14, 30), aurora=(40, 200, 140))
DUSK = Sky((26, 22, 74), (232, 110, 110), (18, 12, 40), aurora=(60, 30, 120))
DAWN = Sky((60, 92, 170), (255, 206, 150), (28, 40, 66))
FOG = Sky((70, 104, 122), (206, 226, 216), (16, 44, 44))
FROST = Sky((24, 70, 150), (196, 228, 255), (22, 48, 96))
EMBER = Sky((54, 12, 30), (255, 136, 52), (26, 8, 14))


def valley(width: int, height: int, sky: Sky, seed: int = 1) -> NDArray[np.uint8]:
    """Peaks and then pines, fading into the haze, under an aurora if the sky has one."""
    random = np.random.default_rng(seed)
    across = np.linspace(0, 1, width, dtype=np.float32)
    x, y = across[None, :, None], np.linspace(0, 1, height, dtype=np.float32)[:, None, None]
    zenith, horizon, ground, aurora = (np.array(color, np.float32) for color in sky)
    curtain = y - 0.26 - 0.09 * np.sin(x * 6 + seed) - 0.03 * np.sin(x * 17)
    glow = np.exp(np.minimum(curtain * 8, curtain * -22)) * (
        0.75 + 0.08 * np.sin(x * 90) + 0.2 * np.sin(x * 9)
    )
    picture = zenith + (horizon - zenith) * np.clip(y / 0.68, 0, 1) ** 2 + aurora * glow
    stars = width * height // 2500 if any(sky.aurora) else 0
    picture[random.integers(0, height // 2, stars), random.integers(0, width, stars)] += 150 * random.random(
        (stars, 1), np.float32
    )
    for depth, level in enumerate((0.6, 0.7, 0.8, 0.9, 1.0)):
        ridge = np.full(width, level, np.float32)
        for points, rise in ((9, 0.22), (29, 0.06), (97, 0.014)):
            ridge -= np.interp(across, np.linspace(0, 1, points), random.random(points)) * rise / (1 + depth)
        if depth > 1:
            tree, part = np.divmod(across * 330 / depth, 1)
            ridge -= (1 - abs(2 * part - 1)) * (0.4 + random.random(200))[tree.astype(int)] * 0.011 * depth
        top = max(0, int(ridge.min() * height))
        below = y[top:] - ridge[None, :, None]
        haze = np.clip(0.56 - depth * 0.14 + (y[top:] - level + 0.1 / (1 + depth)) * 0.7, 0, 1)
        picture[top:] += (ground + (horizon - ground) * haze - picture[top:]) * np.clip(
            below * height / 2, 0, 1
        )
    return np.asarray(picture.clip(0, 255), np.uint8)
