"""Where everything is. Places are pixels, and a thing's place is the middle of its foot."""

from math import sin
from typing import NamedTuple

WIDTH, HEIGHT = 480, 360
Point = tuple[float, float]
Box = tuple[int, int, int, int]
"""Left, top, right and bottom."""


class Prop(NamedTuple):
    kind: str
    x: int
    y: int


PLAZA = (240, 174, 78, 42)
"""Its middle and its radii."""
DOCK: Box = (288, 240, 312, 288)
FIELD: Box = (40, 208, 120, 244)
GLADE = (428, 92)
ROADS = (
    ((164, 128), (172, 142), (200, 160)),
    ((316, 128), (310, 142), (280, 160)),
    ((70, 170), (84, 184), (130, 186), (180, 178)),
    ((130, 186), (134, 210), (124, 226)),
    ((300, 180), (360, 190), (402, 170), (420, 136), GLADE),
    ((264, 204), (292, 222), (300, 248)),
    ((240, 140), (244, 96), (236, 50), (240, 0)),
)
GARLANDS = (((190, 150), (290, 150)),)
"""The lamps between which pennants hang."""

FOOTPRINTS = {
    "inn": (92, 44), "weaver": (76, 44), "cottage": (64, 40), "beacon": (28, 16), "fruit stall": (38, 14),
    "cloth stall": (38, 14), "well": (20, 12), "shrine": (20, 10), "stone": (8, 6), "barrel": (8, 6),
    "crate": (10, 6), "oak": (10, 8), "maple": (10, 8), "cherry": (10, 8), "pine": (10, 8), "fence": (16, 6),
    "bush": (12, 6), "scarecrow": (6, 6),
}  # fmt: skip
"""The width and depth of what cannot be walked through."""
_PLACES = {
    "inn": [(164, 126)],
    "weaver": [(316, 126)],
    "cottage": [(70, 168)],
    "beacon": [(240, 170)],
    "fruit stall": [(146, 172)],
    "cloth stall": [(340, 170)],
    "well": [(196, 238)],
    "shrine": [(428, 74)],
    "stone": [(400, 84), (456, 86), (404, 110), (452, 112)],
    "lamp": [
        (190, 150), (290, 150), (166, 202), (318, 206), (286, 286), (106, 182), (392, 166), (32, 236),
        (124, 246),
    ],
    "barrel": [(216, 128), (112, 130), (318, 240)],
    "crate": [(272, 130), (368, 170), (328, 244)],
    "scarecrow": [(54, 226)],
    "fence": [(x, 206) for x in range(44, 118, 16)],
    "pumpkin": [(70, 218), (88, 216), (106, 219), (46, 238), (66, 239), (100, 238), (114, 240), (30, 166)],
    "cherry": [(378, 132), (372, 240), (222, 90)],
    "maple": [(100, 112), (268, 84), (416, 214), (152, 248)],
    "oak": [(40, 112), (70, 84), (132, 62), (340, 62), (456, 190), (18, 206), (444, 244), (186, 56)],
    "pine": [
        *((x, 30 + x * 7 % 17) for x in range(4, WIDTH, 21) if abs(x - 240) > 18),
        *((6 + y * 5 % 13, y) for y in range(62, 180, 24)),
        *((478 - y * 5 % 9, y) for y in range(62, 240, 26)),
        (372, 76), (98, 64), (300, 60),
    ],
    "bush": [(362, 134), (212, 112), (266, 112), (30, 178), (400, 238), (226, 242), (440, 150), (344, 214)],
    "toadstools": [(392, 98), (446, 128), (412, 70), (462, 100), (398, 126)],
    "reeds": [(x, 256 + x * 3 % 7) for x in (34, 48, 132, 204, 214, 262, 352, 364, 428)],
    "boat": [(334, 284)],
}  # fmt: skip
PROPS = [Prop(kind, x, y) for kind, places in _PLACES.items() for x, y in places]


def shore(x: float) -> float:
    """How far down the lake begins."""
    return 252 + 4 * sin(x / 31) + 2 * sin(x / 11 + 2)
