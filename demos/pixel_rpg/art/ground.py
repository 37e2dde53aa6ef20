"""The ground as one picture: grass, roads, cobbles, the field, the lake and every shadow."""

from functools import cache
from itertools import pairwise
from random import Random

import numpy as np
from PIL import Image, ImageDraw

from glazier_demos.pixel_rpg import village
from glazier_demos.pixel_rpg.art.paint import (
    FIRE,
    STONE,
    WOOD,
    Field,
    Mask,
    Sheet,
    banded,
    grown,
    noise,
    shifted,
)
from glazier_demos.pixel_rpg.village import HEIGHT, WIDTH

_GRASS = ("#2f6b52", "#41854f", "#529c54", "#6bb35a", "#94cc68")
_DIRT = ("#7d5a4d", "#a37d5c", "#bd9a6e", "#d6b885")
_COBBLES = ("#6e6478", "#91868f", "#a1969a", "#b0a5a3", "#c9bfb5")
_WATER = ("#27468c", "#2f5fa8", "#3a7fbf", "#52a6cc", "#b8eef0")
_TUFTS = ("d.d .d.", "l.l.l .ldl.", ".l. ldl", "d..d .dd.", "l.. .l.l .dd.")
_PETALS = ("#ffffff", "#ffb0c9", "#ffe38a", "#a8c8ff")


def _hills(grain: tuple[float, float], seed: int) -> Field:
    return noise(WIDTH, HEIGHT, grain, seed) - 0.5


def _depth(sheet: Sheet) -> Field:
    """How far each pixel is past the shore."""
    return np.subtract(sheet.y, [round(village.shore(x)) for x in range(WIDTH)])


def _roads() -> Mask:
    image = Image.new("L", (WIDTH, HEIGHT))
    for road in village.ROADS:
        for (x, y), (to_x, to_y) in pairwise(road):
            for share in np.linspace(0, 1, 14):
                at = (x + (to_x - x) * share, y + (to_y - y) * share)
                ImageDraw.Draw(image).circle(at, 8, 255)
    return np.array(image) > 0


def _meadow(sheet: Sheet, random: Random) -> None:
    blades = _hills((1.3, 3), 2)
    sheet.shade(sheet.y >= 0, 2.45 + _hills((34, 22), 1) * 1.7 + blades * 0.55, _GRASS)
    for _ in range(900):
        x, y = random.randrange(WIDTH), random.randrange(HEIGHT)
        sheet.stamp(x, y, random.choice(_TUFTS), {"d": _GRASS[0], "l": _GRASS[3 + (x % 4 == 0)]})
    for _ in range(70):
        x, y, petal = random.randrange(WIDTH), random.randrange(HEIGHT), random.choice(_PETALS)
        for _ in range(4):
            flower = random.choice((".p. pyp .p. .d.", "p d", "pp dd"))
            colors = {"p": petal, "y": "#f0a83a", "d": _GRASS[0]}
            sheet.stamp(x + random.randint(-10, 10), y + random.randint(-6, 6), flower, colors)


def _earth(sheet: Sheet) -> None:
    fray = _hills((2.5, 2.5), 3)
    roads = _roads() | sheet.oval(*village.GLADE, 22, 14)
    roads |= sheet.oval(*village.PLAZA[:2], village.PLAZA[2] + 3, village.PLAZA[3] + 2)
    roads |= grown(grown(roads)) & (fray > 0.05)
    sheet.shade(roads, 2.4 + _hills((9, 5), 4) * 1.1 + fray * 0.7, _DIRT)
    pebbles = roads & (np.random.default_rng(5).random(roads.shape) < 0.012)
    sheet.fill(shifted(pebbles, 0, 1), _DIRT[0]).fill(pebbles | shifted(pebbles, 1, 0), _DIRT[3])
    sheet.fill(roads & ~shifted(roads, 0, 1), _DIRT[0]).fill(~roads & shifted(roads, 0, 1), _GRASS[3])
    left, top, right, bottom = village.FIELD
    field = sheet.shape((left, top), (right, top), (right, bottom), (left, bottom))
    field |= grown(field) & (fray > 0)
    sheet.shade(field, 1.6 + np.sin(sheet.y * np.pi / 3.5) * 0.9 + fray, WOOD[:3])
    sheet.shade(field & (np.abs(_hills((9, 6), 6)) < 0.07) & (fray > -0.1), 2.5 + fray * 4, _GRASS)


def _plaza(sheet: Sheet) -> None:
    """Cobbles in rings about the Lantern."""
    x, y, across, down = village.PLAZA
    right, below = sheet.x - x + 0.5, (sheet.y - y + 0.5) * across / down
    ring = (np.hypot(right, below) / 8.6).astype(int)
    turn = np.arctan2(below, right) / (2 * np.pi) + 0.5 + ring * 0.37
    stone = ring * 100 + (turn % 1 * (ring * 6 + 4)).astype(int)
    luck = np.random.default_rng(7).random(stone.max() + 1)[stone]
    paved = (ring < 8) | ((ring == 8) & (luck > 0.2)) | ((ring == 9) & (luck > 0.75))
    joint = (stone != np.roll(stone, -1, 0)) | (stone != np.roll(stone, -1, 1))
    levels = 1.5 + luck * 2.2 + shifted(joint, 0, 1) * 0.8
    sheet.shade(paved, levels, _COBBLES)
    sheet.shade(
        paved & ((ring == 3) | (ring == 7)), levels, ("#6e6478", "#96706e", "#a87c73", "#ba8c7d", "#d1a68f")
    )
    sheet.fill(paved & joint, _COBBLES[0]).fill(paved & joint & (_hills((12, 8), 8) > 0.27), _GRASS[1])


def _lake(sheet: Sheet, random: Random) -> None:
    depth = _depth(sheet)
    sheet.shade(
        depth >= 0, banded(3.3 - np.sqrt(np.abs(depth)) / 2.1 + _hills((22, 2.5), 9) * 0.9), _WATER[:4]
    )
    sheet.shade((depth > -6) & (depth < 0), 1.4 - depth / 3 + _hills((2, 4), 10) * 2 - 1, _DIRT[:2])
    sheet.fill(depth == -6, _GRASS[4]).fill(depth == -5, WOOD[0])
    sheet.fill((depth == 0) | ((depth == 3) & (_hills((6, 9), 11) > 0.1)), _WATER[4])
    moon = sheet.oval(250, 290, 9, 6) & ~sheet.oval(255, 288, 8, 5) & (sheet.y % 3 > 0)
    sheet.fill(np.where(sheet.y % 2, moon, shifted(moon, 1, 0)), FIRE[3])
    for _ in range(34):
        x = random.randrange(WIDTH)
        pad = random.choice(
            (".lll.l. lggggl. .gggggg ..ddd..", ".ll. lggg .dd.", "..pp... .lpwpl. lgggggg .ddddd.")
        )
        colors = {"l": _GRASS[4], "g": _GRASS[2], "d": _WATER[0], "p": _PETALS[1], "w": _PETALS[0]}
        sheet.stamp(x, round(village.shore(x)) + random.randint(6, 26), pad, colors)
    left, top, right, bottom = village.DOCK
    sheet.darken(
        sheet.shape((left, top + 14), (right + 4, top + 14), (right + 4, bottom + 6), (left, bottom + 6))
    )
    for y in range(top, bottom, 4):
        x = left - 2 - random.randint(0, 1)
        sheet.rect(x, y, right - left + 5, 4, WOOD[0]).block(x, y, right - left + 5, 3, (WOOD[2], *WOOD[2:]))
        sheet.rect(x + 2, y + 1, 1, 1, STONE[0]).rect(x + right - left + 1, y + 1, 1, 1, STONE[0])
    for x in (left - 4, right + 1):
        for y in (top + 14, bottom - 4):
            sheet.rect(x - 1, y + 8, 6, 1, _WATER[4]).block(x, y, 4, 9, WOOD[:3]).block(x, y, 4, 3, WOOD)


def ground() -> Sheet:
    sheet, random = Sheet(WIDTH, HEIGHT), Random(1)
    _meadow(sheet, random)
    _earth(sheet)
    _plaza(sheet)
    _lake(sheet, random)
    shadows = Image.new("1", (WIDTH, HEIGHT))
    for kind, x, y in village.PROPS:
        half = village.FOOTPRINTS.get(kind, (6, 0))[0] // 2
        if kind in ("oak", "maple", "cherry", "pine"):
            ImageDraw.Draw(shadows).ellipse((x - 15, y - 8, x + 19, y + 5), 1)
            for _ in range(24 * (kind in ("maple", "cherry"))):
                color = _PETALS[1] if kind == "cherry" else "#f58f42"
                sheet.rect(x + round(random.gauss(0, 12)), y + round(random.gauss(0, 5)), 2, 1, color)
        elif kind not in ("boat", "reeds"):
            ImageDraw.Draw(shadows).rounded_rectangle(
                (x - half - 1, y - half // 2 - 3, x + half + 3, y + 1), 3, 1
            )
    return sheet.darken(np.array(shadows))


@cache
def ripples(count: int = 6) -> Sheet:
    """Frames of glints on the lake, one under another, each as high as the picture from the dock down."""
    top, random = village.DOCK[1], Random(2)
    sheet = Sheet(WIDTH, (HEIGHT - top) * count)
    for _ in range(220):
        x, y, phase = random.randrange(WIDTH), random.randrange(top, HEIGHT), random.randrange(count)
        if y > village.shore(x) + 6 and not village.DOCK[0] - 10 < x < village.DOCK[2] + 8:
            for frame, length in enumerate((1, 3, 5, 3)):
                down = (frame + phase) % count * (HEIGHT - top) + y - top
                sheet.rect(
                    x - length // 2 + frame // 2, down, length, 1, "#8fb8e8" if length > 3 else "#5580c4"
                )
    return sheet
