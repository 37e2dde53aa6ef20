"""The village from across the lake, behind the title and the ending."""

from functools import cache
from random import Random

import numpy as np

from glazier_demos.pixel_rpg.art.paint import FIRE, Field, Sheet, banded, noise, shifted

WIDTH, HEIGHT, WATERLINE, FRAMES = 320, 180, 126, 6
_SKY = ("#141238", "#1f1c52", "#33286b", "#54357f", "#85458c", "#bd5c8c", "#eb8583", "#ffb88a")
_NEAR = "#15122b"
_TOWER = (264, 78)
_HOUSES = (
    (246, 111), (276, 110), (230, 118), (260, 117), (290, 118),
    (198, 124), (214, 124), (243, 125), (275, 125), (304, 125),
)  # fmt: skip


def _ridge(sheet: Sheet, top: int, rise: int, grain: int, seed: int) -> Field:
    """How far each pixel is under a line of peaks."""
    peaks = sum(np.abs(noise(WIDTH, 1, (grain / n, 1), seed + n)[0] - 0.5) * 2 / n for n in (1, 3, 8))
    return np.asarray(sheet.y - top - peaks * rise)


def _fir(sheet: Sheet, x: int, foot: int, height: int, color: str) -> None:
    down = sheet.y - foot + height
    tier = max(height // 9, 3)
    sheet.fill(
        (np.abs(sheet.x - x) <= down * 0.17 + down % tier * 0.45 - 0.4) & (down >= 0) & (down < height), color
    )


def _sky(sheet: Sheet, random: Random) -> None:
    glow = (sheet.y / 104) ** 1.5 * 7 - np.abs(sheet.x - 130) / 260
    sheet.shade(sheet.y >= 0, banded(glow, 0.7), _SKY)
    for _ in range(110):
        x, y = random.randrange(WIDTH), int(random.random() ** 1.6 * 70)
        star = ".d. dwd .d." if random.random() < 0.08 else random.choice("ddw")
        sheet.stamp(x, y, star, {"w": "#fff6e0", "d": "#7f78bd"})
    sheet.fill(sheet.oval(22, 22, 10, 10) & ~sheet.oval(27, 19, 9, 9), "#ffeec9")
    height = np.exp(-(((sheet.y - 62) / 22) ** 2))
    cloud = noise(WIDTH, HEIGHT, (30, 6), 14) * height + noise(WIDTH, HEIGHT, (7, 3), 2) * 0.12 > 0.76
    sheet.shade(cloud, banded(glow - 1.2, 0), _SKY).shade(cloud & ~shifted(cloud, 0, -2), glow + 2.6, _SKY)


def _land(sheet: Sheet, random: Random, is_lit: bool) -> None:
    for top, rise, seed, ramp in (
        (76, 30, 20, ("#5e4185", "#7d4f91", "#a86196")),
        (96, 22, 41, ("#382f69", "#483875", "#66457f")),
    ):
        under = _ridge(sheet, top, rise, 52, seed)
        sunny = (np.roll(under, 2, 1) < under) & (under < noise(WIDTH, HEIGHT, (4, 5), seed) * 16)
        sheet.shade(under > 0, np.maximum(sunny, banded((sheet.y - top - 20) / 12, 0.9)), ramp)
    for x in range(0, WIDTH, 4):
        _fir(sheet, x + random.randint(0, 2), WATERLINE, random.randint(7, 15), "#27245a")
    hill = (
        sheet.y > WATERLINE - 24 * np.exp(-(((sheet.x - 270) / 52) ** 2)) - noise(WIDTH, 1, (5, 1), 3)[0] * 2
    )
    for x in (228, 238, 288, 296, 305, 314):
        _fir(sheet, x, 116, random.randint(18, 28), "#1d1b45")
    sheet.fill(hill, "#1d1b45")
    x, y = _TOWER
    sheet.fill(sheet.shape((x - 3, y + 6), (x + 3, y + 6), (x + 5, y + 28), (x - 5, y + 28)), "#38336b")
    sheet.fill(sheet.shape((x - 3, y + 6), (x - 5, y + 26)), "#a86196").rect(x - 6, y + 4, 13, 2, _NEAR)
    sheet.rect(x - 4, y - 4, 9, 8, FIRE[2] if is_lit else "#27245a").rect(
        x - 1, y - 2, 3, 5, FIRE[3] if is_lit else _NEAR
    )
    sheet.fill(sheet.shape((x, y - 11), (x + 7, y - 4), (x - 7, y - 4)), _NEAR)
    for x, y in _HOUSES:
        sheet.rect(x - 6, y - 6, 12, 7, "#453a70").rect(x + 2, y - 13, 2, 4, _NEAR)
        roof = sheet.shape((x - 8, y - 6), (x - 4, y - 11), (x + 3, y - 11), (x + 7, y - 6))
        sheet.fill(roof, random.choice(("#6b3059", "#2b3d70"))).fill(roof & ~shifted(roof, 1, 1), "#a86196")
        sheet.rect(x - 4, y - 4, 2, 3, FIRE[2]).rect(x + 2, y - 4, 2, 3, random.choice(FIRE[:3]))


def _shine(sheet: Sheet) -> None:
    right, below = sheet.x - _TOWER[0], sheet.y - _TOWER[1]
    halo = np.maximum(1 - np.hypot(right, below) / 44, 0) ** 1.6 * 0.9
    beam = (np.abs(below - right * -0.04) < 2 + np.abs(right) * 0.09) * np.maximum(
        0.55 - np.abs(right) / 420, 0
    )
    share = (banded(np.maximum(halo, beam) * 7, 0.8).clip(0) / 7)[..., None]
    sheet.pixels[..., :3] = np.maximum(
        sheet.pixels[..., :3], sheet.pixels[..., :3] * (1 - share) + share * (255, 226, 150)
    )


def _bank(random: Random) -> Sheet:
    """The near shore, where someone sits with a cat and a lamp."""
    sheet = Sheet(WIDTH, HEIGHT)
    level = 183 - 25 * np.exp(-((sheet.x / 100) ** 4)) - 12 * np.exp(-(((sheet.x - WIDTH) / 50) ** 2))
    sheet.fill(sheet.y > level - noise(WIDTH, 1, (1.2, 1), 5)[0] ** 3 * 5, _NEAR)
    _fir(sheet, 6, 160, 104, _NEAR)
    _fir(sheet, 24, 160, 62, _NEAR)
    for x in range(288, WIDTH, 3):
        top = random.randint(148, 166)
        sheet.fill(sheet.shape((x, 176), (x - 2, top)), _NEAR).rect(x - 3, top, 2, 5 * (x % 2), _NEAR)
    pair = """
        ...kkkk................ ..kkkkkke.............. .kkkkkkke.............. .kkkkkkke..............
        ..kkkkke............... rrrrrrr................ r.kkkkke............... ..kkkkkke..............
        .kkkkkkke...k..e....... .kkkkkkkke..kkke....k.. .kkkkkkkkke.kkke...kkk. kkkkkkkkkke.kkkke..oyo.
        kkkkkkkkkkkkkkkke..ywy. kkkkkkkkkkkkkkkkk..oyo. kkkkkkkkkkkkkkkkk..kkk.
    """
    colors = {"k": _NEAR, "e": "#bd5c8c", "r": "#96343f", "o": FIRE[1], "y": FIRE[2], "w": FIRE[3]}
    return sheet.stamp(48, 145, pair, colors)


@cache
def vista(is_lit: bool) -> Field:
    """`FRAMES` pictures, one under another, in which the lake ripples."""
    sheet, random = Sheet(WIDTH, HEIGHT), Random(3)
    _sky(sheet, random)
    _land(sheet, random, is_lit)
    if is_lit:
        _shine(sheet)
    bank, above, frames = _bank(random), sheet.pixels[:WATERLINE].copy(), []
    sail = Sheet.of(
        "....k.... ...wk.... ...wkw... ..wwkw... ..wwkww.. .wwwkww.. wwwwkwww. ....k...y kkkkkkkkk .kkkkkkk.",
        {"k": _NEAR, "w": "#ffe3c2", "y": FIRE[2]},
    )
    for frame in range(FRAMES):
        for down in range(HEIGHT - WATERLINE):
            sway = round(np.sin(down * 1.1 + frame * 2 * np.pi / FRAMES) * (0.7 + down / 18))
            mirrored = np.roll(above[WATERLINE - 1 - round(down * 1.5)], sway, 0)
            sheet.pixels[WATERLINE + down] = mirrored * (0.62, 0.64, 0.74, 1) + (4, 8, 18, 0)
        glints = noise(WIDTH, HEIGHT, (9, 1), 6) + noise(WIDTH, HEIGHT, (5, 1), frame) * 0.12 > 1.02
        sheet.fill(glints & (sheet.y > WATERLINE), "#c47fa3").rect(0, WATERLINE, WIDTH, 1, "#54357f")
        for x, y in ((96, 124), (212, 134), (250, 142)) if is_lit else ():
            sheet.paste(sail, x, y + (frame + x) // 3 % 2)
        frames.append(sheet.paste(bank, 0, 0).pixels.copy())
    return np.vstack(frames)


def sky_lantern(is_far: bool) -> Sheet:
    drawing = "oo yy" if is_far else ".ro. rooo oyyo oywo .yw."
    return Sheet.of(drawing, dict(zip("roywk", FIRE, strict=False)))
