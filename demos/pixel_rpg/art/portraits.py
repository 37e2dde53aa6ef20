"""The faces that show beside what people say."""

from functools import cache

import numpy as np

from glazier_demos.pixel_rpg.art.paint import FIRE, INK, SPIRIT, Mask, Sheet, banded, grown, shifted
from glazier_demos.pixel_rpg.art.people import GINGER, GOLD, LOOKS, WHITE, Look, Ramp
from glazier_demos.pixel_rpg.art.skin import icon

SIDE = 40
_EYE = ".eeee eewEe .wEEe .wIIe ..SS."


def _lit(sheet: Sheet, mask: Mask, ramp: Ramp, depth: int = 2) -> None:
    """Fill a shape so that it looks round, under a light at the top left."""
    sheet.fill(mask, ramp[0]).fill(mask & shifted(mask, -depth, -1), ramp[1])
    sheet.fill(mask & shifted(mask, 1, 1) & ~shifted(mask, 2, 2) & (sheet.x < 22), ramp[2])


def _person(look: Look) -> Sheet:
    sheet, colors, extras = Sheet(SIDE, SIDE), look.colors, look.extras
    if "long" in extras:
        _lit(sheet, sheet.oval(20, 27, 15, 17), look.hair, 3)
        sheet.fill(sheet.oval(20, 30, 10, 12), look.hair[0])
    if "bun" in extras:
        _lit(sheet, sheet.oval(20, 5, 6, 4), look.hair)
    _lit(sheet, sheet.oval(20, 44, 17, 11), look.cloth, 4)
    _lit(sheet, sheet.oval(20, 34, 9, 4) | sheet.shape((22, 35), (27, 35), (28, 39), (23, 39)), look.trim)
    scalp = sheet.oval(20, 18, 14, 12)
    _lit(sheet, scalp, look.hair, 3)
    face = sheet.oval(20, 22, 11, 11) & (sheet.y > 11)
    sheet.fill(grown(face) & (sheet.y > 26), INK).fill(sheet.oval(20, 23, 13, 2.6), look.skin[0])
    sheet.fill(face, look.skin[0]).fill(face & shifted(face, -2, -1), look.skin[1])
    parting = [(8, 23), (12, 15), (13, 18), (18, 13), (18, 17), (24, 13), (25, 17), (28, 15), (31, 23)]
    if "long" in extras or "bun" in extras:
        parting = [(8, 23), (11, 17), (17, 15), (22, 11), (25, 15), (29, 17), (31, 23)]
    fringe = sheet.shape(*parting, (32, 9), (7, 9)) & scalp
    sheet.fill(shifted(fringe, 0, 2) & face, look.skin[0]).fill(fringe, look.hair[1])
    sheet.fill(fringe & ~shifted(fringe, -1, -1), look.hair[0])
    shine = sheet.oval(19, 16, 11, 7) & ~sheet.oval(19, 18, 12, 7) & (sheet.x % 5 != 2) & (sheet.x < 27)
    sheet.fill(shine, look.hair[2])
    iris = colors | {"E": look.cloth[0], "I": look.cloth[1]}
    sheet.stamp(12, 20, _EYE, iris).stamp(23, 20, "eeee. ewEee eEEw. eIIw. .SS..", iris)
    sheet.stamp(11, 25, "rrr......S.....rrr", colors).stamp(18, 28, "b...b .bbb.", colors)
    if "beard" in extras:
        _lit(sheet, sheet.oval(20, 27, 11, 10) & ~sheet.oval(20, 20, 13, 7), look.hair)
        sheet.stamp(14, 26, "..HHHSSHHH.. .HHhhddhhhh. Hhd.bbbb.dhh .....rr.....", colors)
    if "glasses" in extras:
        for x in (14.5, 25.5):
            sheet.fill(sheet.oval(x, 22.5, 4.6, 4.4) & ~sheet.oval(x, 22.5, 3.6, 3.4), GOLD[0])
        sheet.rect(19, 21, 2, 1, GOLD[1])
    if "cap" in extras:
        _lit(sheet, sheet.oval(20, 15, 15, 12) & (sheet.y < 15), look.trim, 4)
        sheet.block(5, 12, 31, 4, look.trim)
    if "hat" in extras:
        _lit(sheet, sheet.oval(20, 12, 19, 4.5), look.trim)
        _lit(sheet, sheet.oval(20, 10, 11, 9) & (sheet.y < 12), look.trim, 3)
        sheet.rect(9, 9, 22, 3, look.cloth[0])
    return sheet.outline()


def _cat() -> Sheet:
    sheet, colors = Sheet(SIDE, SIDE), LOOKS["wren"].colors | {"E": "#3f9459", "I": "#b8e66e"}
    _lit(sheet, sheet.oval(20, 42, 12, 12), GINGER, 4)
    ears = sheet.shape((6, 18), (7, 4), (18, 12)) | sheet.shape((33, 18), (32, 4), (21, 12))
    _lit(sheet, sheet.oval(20, 23, 16, 12) | ears, GINGER, 3)
    sheet.fill(sheet.shape((9, 13), (9, 8), (13, 12)) | sheet.shape((30, 13), (30, 8), (26, 12)), "#e8837d")
    sheet.fill(sheet.oval(20, 30, 7, 5) | sheet.oval(20, 41, 5, 5), WHITE[2])
    sheet.stamp(16, 12, "d..dd..d d..dd..d d..dd..d ...dd...", colors)
    for x in (10, 24):
        sheet.stamp(x, 19, ".eeee. eEweEe eIeeIe eIeeIe .eIIe.", colors)
    sheet.stamp(16, 26, "..rrrr.. ...rr... b..bb..b .bb..bb.", colors).outline()
    for start, end in (((2, 25), (10, 27)), ((3, 31), (10, 29)), ((37, 25), (29, 27)), ((36, 31), (29, 29))):
        sheet.fill(sheet.shape(start, end), WHITE[1])
    return sheet


def _wisp() -> Sheet:
    sheet = Sheet(SIDE, SIDE)
    for inset, color in zip((0, 1.5, 4, 7), (*SPIRIT, FIRE[3]), strict=True):
        tip = sheet.shape((9 + inset, 20), (17, 9 + inset * 1.5), (24, 2 + inset * 2), (31 - inset, 20))
        sheet.fill(sheet.oval(20, 25, 13.5 - inset, 12.5 - inset) | tip, color)
    for x in (13, 24):
        sheet.stamp(x, 22, ".e. ewe eee eee .e.", {"e": "#1f3f85", "w": "#ffffff"})
    return sheet.stamp(18, 28, "e..e .ee.", {"e": "#1f3f85"})


def _framed(picture: Sheet) -> Sheet:
    sheet, margin = Sheet(SIDE, SIDE), (SIDE - picture.width) // 2
    sky = ("#2b2a5c", "#46397a", "#74498a", "#b0608a")
    sheet.shade(sheet.y >= 0, banded(sheet.y / 11, 0.8), sky)
    sheet.paste(picture, margin, margin)
    return sheet.fill((sheet.x % (SIDE - 1) == 0) | (sheet.y % (SIDE - 1) == 0), "#8d93bd")


@cache
def portrait(name: str) -> Sheet:
    return _framed(_cat() if name == "cat" else _wisp() if name == "wisp" else _person(LOOKS[name]))


def keepsake(item: str) -> Sheet:
    """An item's icon, doubled, in a burst of light."""
    sheet, large = Sheet(SIDE, SIDE), Sheet(20, 20)
    large.pixels = icon(item).pixels.repeat(2, 0).repeat(2, 1)
    rays = np.sin(np.arctan2(sheet.y - 19.5, sheet.x - 19.5) * 8) > 0
    sheet.fill(rays, "#b0608a").fill(rays & sheet.oval(20, 20, 18, 18), "#eb8583")
    return _framed(sheet.fill(sheet.oval(20, 20, 13, 13), "#ffb88a").paste(large, 10, 10))
