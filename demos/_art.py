"""Pictures for the demos, drawn in code so that no image files need shipping."""

import numpy as np
from numpy.typing import NDArray

_SKY = ((0.0, (38, 44, 120)), (0.35, (141, 76, 176)), (0.55, (250, 120, 128)), (0.7, (255, 200, 120)))
_RIDGES = ((0.58, (150, 70, 140)), (0.68, (96, 48, 124)), (0.78, (54, 36, 100)), (0.9, (26, 24, 66)))


def sunset(width: int, height: int) -> NDArray[np.uint8]:
    """Mountain ridges under an evening sky."""
    x, y = np.linspace(0, 1, width)[None, :, None], np.linspace(0, 1, height)[:, None, None]
    places, colors = [place for place, _ in _SKY], np.array([color for _, color in _SKY])
    picture = np.concatenate([np.interp(y, places, channel) for channel in colors.T], axis=2)
    sun = np.hypot((x - 0.68) * width, (y - 0.5) * height)
    picture = picture + (np.array((255, 244, 200)) - picture) * np.clip(height * 0.13 - sun, 0, 1)
    for number, (level, color) in enumerate(_RIDGES):
        ridge = level + 0.05 * np.sin(x * (7 + number * 2) + number * 2.1) + 0.018 * np.sin(x * 23 + number)
        picture += (np.array(color) - picture) * np.clip((y - ridge) * height, 0, 1)
    return np.asarray(picture, np.uint8)


def stone_frame() -> NDArray[np.uint8]:
    """A 16 by 16 pixel-art panel with a border of 4, whose middle tiles."""
    x, y = np.meshgrid(range(16), range(16))
    depth = np.minimum(np.minimum(x, 15 - x), np.minimum(y, 15 - y))
    picture = np.empty((16, 16, 4), np.uint8)
    picture[:] = (70, 78, 104, 255)
    picture[(y % 4 == 3) | ((x + y // 4 * 4) % 8 == 3)] = (48, 54, 78, 255)
    for ring, color in enumerate(((40, 28, 20), (240, 196, 96), (176, 122, 52), (40, 28, 20))):
        picture[depth == ring] = (*color, 255)
    picture[(x % 15 == 0) & (y % 15 == 0)] = 0
    return picture
