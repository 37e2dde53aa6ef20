"""The title's landscape, the places of fights, and the map."""

from functools import cache

import numpy as np
from PIL import Image

from glazier import Texture

from ..rules import PLACES
from . import creatures, things
from .easel import Easel, Shape, channels, curve, limb, moved, noise, oval, pair, polygon, whole

SIZE, MAP_SIZE = (1280, 720), (1800, 1040)
EVERYTHING = polygon("-4,-4 1284,-4 1284,724 -4,724")
# From the darkest shadow to the brightest mist.
MOODS = {
    "forest": ("#040b14", "#0a2230", "#14485a", "#2f8c90", "#bff5dc"),
    "ruin": ("#0b0916", "#231a38", "#54365a", "#c0705c", "#ffe0a0"),
    "throne": ("#08040f", "#1c0b26", "#48143e", "#a02c52", "#ffb0a0"),
}


def _ridge(level: float, height: float, seed: int, cell: int = 220) -> Shape:
    tops = level - height * (1 - 2 * np.abs(noise((1300, 1), cell, seed, 6)[0, ::4]))
    return np.vstack([np.column_stack([np.arange(-10, 1290, 4), tops]), (1290, 730), (-10, 730)])


def _pine(x: float, y: float, height: float) -> Shape:
    tiers = [(width * tier, (tier - 7) * 0.135) for tier in range(1, 8) for width in (0.036, 0.016)]
    half = np.array([(0, -1), *tiers, (0.02, 0.1)])
    return moved(np.vstack(pair(half)) * height, x, y)


def _tree(dice: np.random.Generator, x: float, foot: float, width: float) -> list[Shape]:
    sway = x + np.cumsum(dice.normal(0, width * 0.35, 5))
    heights = np.linspace(foot, -30, 5)
    parts = [limb(" ".join(f"{at},{y}" for at, y in zip(sway, heights, strict=True)), width, width * 0.55)]
    for side in (-1, 1):
        root = f"{sway[0]},{foot - width * 2} {sway[0] + side * width * 0.5},{foot - width * 0.4}"
        parts.append(limb(f"{root} {sway[0] + side * width * 1.6},{foot + 6}", width * 0.7, 2))
        for fork in (2, 3):
            at, y, reach = sway[fork], heights[fork] + dice.uniform(-9, 9), side * dice.uniform(50, 150)
            parts.append(
                limb(f"{at},{y} {at + reach * 0.6},{y - 50} {at + reach},{y - 150}", width * 0.36, 1)
            )
    return parts


def _arch(x: float, foot: float, scale: float) -> list[Shape]:
    bow = limb("-70,-190 -62,-250 0,-318! 62,-250 70,-190", 22)
    column = whole("0,-204! 20,-204! 20,-192! 13,-186! 13,-24! 21,-16! 21,0! 0,0!")
    return [part * scale + (x, foot) for part in (bow, moved(column, 70, 0), moved(column, -70, 0))]


def _grass(dice: np.random.Generator, count: int, top: float, bottom: float, height: float) -> list[Shape]:
    blades = []
    for x, y in dice.uniform((0, top), (1280, bottom), (count, 2)):
        for lean in dice.normal(0, 0.4, 5):
            tall = height * dice.uniform(0.4, 1)
            blade = [(-0.07, 0), (lean * 0.3 - 0.04, -0.6), (lean, -1), (lean * 0.3 + 0.05, -0.55), (0.07, 0)]
            blades.append(np.array(blade) * tall + (x + lean * height * 0.5, y))
    return blades


def _mist(easel: Easel, color: str, level: float, depth: float, strength: float, seed: int) -> None:
    band = np.exp(-(((np.arange(0, 720, 4, dtype=np.float32) - level) / depth) ** 2))[:, None]
    easel.wash(color, band * strength * (1 + 0.7 * noise((320, 180), 16, seed, stretch=5)))


def _vignette(easel: Easel, color: str, start: float = 0.62) -> None:
    easel.wash(color, (np.hypot(*np.mgrid[-1:1:90j, -1:1:160j]) - start).astype(np.float32))


@cache
def arena(stage: int) -> Texture:
    mood = "forest" if stage < 2 else "ruin" if stage < 4 else "throne"
    black, dark, middle, bright, light = MOODS[mood]
    easel, dice = Easel(SIZE, 1, rim=light + "50"), np.random.default_rng(6 + stage)
    easel.flat(EVERYTHING, dark, middle, bright, middle, dark)
    easel.glow(640, 250, 620, light + "d0", flat=0.7)
    easel.flat(oval(640, 200, 62), light, blur=22)
    easel.flat(oval(640, 200, 56), "#fffdf0", light)
    easel.flat(_ridge(380, 60, 4), bright, middle)
    for depth, (color, width) in enumerate(((bright, 13), (middle, 26), (dark, 46))):
        foot, places = 410 + depth * 16, np.linspace(40, 1240, 15 - depth * 4) + dice.normal(0, 16)
        places = places[np.abs(places - 640) > 90 + depth * 130]
        if mood == "forest" or depth == 0:
            shapes = [part for x in places for part in _tree(dice, x, foot, width * dice.uniform(0.7, 1.3))]
        else:
            spans = (-3, -2, -1, 1, 2, 3) if depth == 1 else (-2, 2)
            scale = 0.3 + 0.75 * depth
            shapes = [part for at in spans for part in _arch(640 + at * 140 * scale, foot, scale)]
        easel.flat([moved(shape, 2 * np.sign(640 - shape[0, 0]), 0) for shape in shapes], light + "48")
        easel.flat(shapes, (middle, dark, black)[depth], color, blur=1.2 - depth * 0.5)
        _mist(easel, bright, foot - 10, 80, 0.5 - depth * 0.12, depth)
    beams = [
        polygon(f"{640 + x * 0.2},60 {660 + x * 0.2},60 {720 + x},520 {640 + x},520")
        for x in range(-440, 400, 190)
    ]
    easel.flat(beams, light + "00", light + "30", light + "00", blur=9)
    easel.flat(_ridge(436, 7, 9, 90), middle, dark, black, black)
    easel.glow(640, 470, 640, bright + "b0", flat=0.13)
    for x, y in sorted(dice.uniform((0, 446), (1280, 600), (46, 2)).tolist(), key=lambda at: at[1]):
        slab = polygon("-34,0 -22,-6 24,-7 38,-1 26,6 -24,6") + dice.normal(0, 2, (6, 2))
        easel.flat(slab * (y - 380) / 110 + (x, y + 2), black + "70")
        easel.flat(slab * (y - 380) / 110 + (x, y), bright + "48", middle + "28")
    easel.flat(_grass(dice, 90, 432, 446, 20), dark)
    leaves = dice.uniform((0, -20, 14), (1280, 1, 44), (260, 3))
    easel.flat(
        [oval(x, y + dice.random() * (x - 640) ** 2 / 3400, size, size / 2) for x, y, size in leaves],
        black,
        blur=2,
    )
    easel.light(
        [oval(*mote) for mote in dice.uniform((0, 120, 0.6), (1280, 480, 1.7), (46, 3))], light, light
    )
    easel.flat(_grass(dice, 30, 720, 740, 150), black, blur=2.5)
    _vignette(easel, black)
    return easel.texture()


@cache
def vista(dawn: bool = False) -> Texture:
    """Wren looks across the valley at the beacon, which she has lit by dawn."""
    easel, dice = Easel(SIZE, 1, rim="#ffc890e0"), np.random.default_rng(3)
    night = "#090a24", "#241a4c", "#7a2f62", "#f0804c", "#ffc070", "#ffc070"
    easel.flat(EVERYTHING, *(("#27407c", "#7a68a8", "#f09a80", "#ffe0a0", "#fff0c0") if dawn else night))
    easel.flat(
        [oval(*star) for star in dice.uniform((0, 0, 0.3), (1280, 280, 1.2), (220, 3))], "#fff", "#fff1"
    )
    easel.glow(900, 300, 480, "#ff9a60c0")
    easel.flat(oval(900, 290, 168), "#fff2c8", "#ffb070", "#f0705c", blur=1)
    clouds = noise((640, 360), 26, 8, 5, stretch=7) * np.sin(np.linspace(0, 4.6, 360, dtype=np.float32))[
        :, None
    ].clip(0)
    easel.wash("#ffb088", np.roll(clouds, 2, 0) * 1.3 - 0.3)
    easel.wash("#4a2458", clouds * 1.5 - 0.3)
    easel.flat(_ridge(450, 70, 2), "#9a4468", "#e07a5c", "#e07a5c")
    with easel.at(900, 400):
        crag = polygon("-260,200 -170,110 -130,96 -96,30 -70,14 -56,-14 58,-14 76,30 104,44 140,116 270,200")
        towers = [
            moved(whole(f"0,{-tall - 52}! {wide + 4},{-tall}! {wide},{-tall}! {wide + 2},0! 0,0!"), x, 0)
            for x, wide, tall in ((-46, 9, 52), (-24, 11, 104), (26, 10, 86), (47, 8, 44))
        ]
        keep = whole("0,-186! 9,-186! 12,-198! 19,-198! 19,-178! 13,-168! 17,0! 0,0!")
        easel.flat([crag, keep, *towers], "#24123a", "#3c1c4c", "#8a3c60")
        easel.light(
            [oval(x, y, 1.4, 4) for x, y in ((0, -140), (-24, -84), (26, -66), (0, -70), (-46, -36))],
            "#ff9a3c",
        )
        with easel.at(0, -204, 0.8 if dawn else 0.24):
            things.flame(easel)
    for number, (level, color) in enumerate(((540, "#5c2858"), (600, "#341a48"), (668, "#1a1030"))):
        _mist(easel, "#f08868", level - 10, 50, 0.5 - number * 0.14, number)
        ridge = _ridge(level, 34, 20 + number, 320)
        pines = [
            _pine(x, y + 6, dice.uniform(18, 40) * (1 + number * 0.7)) for x, y in ridge[: -2 : 2 + number]
        ]
        easel.flat([ridge, *pines], color, "#140c28")
    cliff = curve("1300,560! 1180,574 1060,590 984,596! 1010,628! 1060,650! 1080,730! 1300,730!")
    easel.solid(cliff, "#221430", "#07050f")
    easel.flat(_pine(1268, 590, 400), "#0b0718")
    hero = Easel((236, 236), 1, easel.rim)
    with hero.at(118, 222, 0.9):
        creatures.wren(hero)
    easel.image.alpha_composite(hero.image.transpose(Image.Transpose.FLIP_LEFT_RIGHT), (962, 372))
    _vignette(easel, "#07051a", 0.8)
    return easel.texture()


@cache
def land() -> Texture:
    """An island in relief, with woods and peaks wherever they leave the places clear."""
    easel, dice = Easel(MAP_SIZE, 1), np.random.default_rng(5)
    half = MAP_SIZE[0] // 2, MAP_SIZE[1] // 2
    y, x = np.mgrid[: half[1], : half[0]].astype(np.float32) * 2
    nearest = np.min([np.hypot(x - place.at[0], y - place.at[1] - 14) for place in PLACES], axis=0)
    height = 0.8 - nearest / 330 + 0.3 * noise(half, 90, 11, 6) * np.minimum(nearest / 150, 1)
    levels = {-0.9: "#070d1e", -0.25: "#0e2a44", -0.02: "#22627a", 0: "#9fd8d0", 0.015: "#a89868"}
    levels |= {0.07: "#4a6c48", 0.4: "#3a6448", 0.8: "#6c8450"}
    stops = np.array([channels(color)[:3] for color in levels.values()])
    fine = np.asarray(Image.fromarray(height).resize(MAP_SIZE, Image.Resampling.BICUBIC))
    palette = np.column_stack([np.interp(np.linspace(-1, 1, 1024), list(levels), part) for part in stops.T])
    pixels = palette.astype(np.float32)[((fine + 1) * 511).clip(0, 1023).astype(np.intp)]
    slope = sum(np.gradient(height + 0.05 * noise(half, 12, 2, 3)))
    ripples = np.maximum(np.cos(height * 70), 0) ** 12 * 0.3 * np.exp(np.minimum(height, 0) * 5)
    shade = Image.fromarray(1 + np.where(height > 0, slope * 7, ripples)).resize(
        MAP_SIZE, Image.Resampling.BICUBIC
    )
    easel.image.paste(Image.fromarray((pixels * np.asarray(shade)[..., None]).clip(0, 255).astype(np.uint8)))
    easel.glow(1380, 400, 460, "#5a1448e0")
    woods = noise(half, 60, 6, 2)
    for across, down in sorted(dice.integers((0, 0), half, (5200, 2)).tolist(), key=lambda at: at[1]):
        spot = down, across
        if height[spot] < 0.09 or nearest[spot] < 72:
            continue
        with easel.at(across * 2, down * 2, dice.uniform(0.7, 1.25)):
            if nearest[spot] > 135 and across * 2 - down * 2 > 330:
                if dice.random() < 0.3:
                    easel.flat(
                        polygon("0,-54 16,-30 22,-32 46,6 -44,6 -20,-28 -14,-26"),
                        "#4c4468",
                        "#2a2c48",
                        "#2a2c4800",
                    )
                    easel.flat(
                        polygon("0,-54 3,-34 -5,-22 4,6 -44,6 -20,-28 -14,-26"),
                        "#fff4ec",
                        "#8a84a0",
                        "#5a607800",
                    )
            elif woods[spot] > -0.1 and nearest[spot] > 90:
                easel.flat(_pine(2, 1, 30), "#0c2228")
                easel.flat(
                    _pine(-1, 0, 29) * (0.8, 1),
                    *(("#6fae78", "#1c4a40") if across < 580 else ("#b0688a", "#3c2444")),
                )
    easel.wash("#b8d0f0", noise(half, 70, 3, 5, stretch=3) * 0.3 * np.clip(nearest / 200 - 1, 0, 1))
    to_edge = np.minimum(np.minimum(x, MAP_SIZE[0] - x), np.minimum(y, MAP_SIZE[1] - y))
    easel.wash("#070d1e", 0.5 + 0.5 * np.cos(np.pi * np.minimum(to_edge / 170, 1)))
    return easel.texture()
