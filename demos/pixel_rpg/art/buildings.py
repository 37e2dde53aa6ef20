"""Houses, stalls, lamps and the Great Lantern."""

from collections.abc import Sequence

import numpy as np

from glazier_demos.pixel_rpg.art.paint import FIRE, INK, SPIRIT, STONE, WOOD, Mask, Sheet, noise, shifted
from glazier_demos.pixel_rpg.art.people import BLUE, GOLD, GREEN, PLUM, RED, ROSE, WHITE

ROOFS = {
    "inn": ("#57243f", "#8f3545", "#c4524d", "#e8805f"),
    "weaver": ("#25335e", "#2f5580", "#40809e", "#6bb3bd"),
    "cottage": ("#5e3d38", "#99693d", "#c99a4d", "#ebc970"),
}
_PLASTER = ("#b39a94", "#dbc4ab", "#f5e6c8")
_IRON = ("#27233f", "#3f3b5e", "#696a99")
_COLORS = dict(zip("roywdtTknNsSmM", (*FIRE, *WOOD[1:], *_IRON, *STONE[1:3], *RED[:2]), strict=True))


def _courses(sheet: Sheet, mask: Mask, size: tuple[int, int], ramp: Sequence[str]) -> None:
    """Staggered rows of tiles or stones, some paler than others."""
    (width, height), row = size, sheet.y // size[1]
    along = sheet.x + row * (width // 2)
    luck = np.random.default_rng(width).random((64, 64))[row % 64, along // width % 64]
    down, across = sheet.y % height, along % width
    levels = 2 - (luck < 0.2) + ((down == 0) & (luck > 0.45)) - (across == 0)
    sheet.shade(mask, np.where(down == height - 1, levels - 1, levels), ramp)


def _window(sheet: Sheet, x: int, y: int) -> None:
    sheet.rect(x - 1, y - 1, 11, 12, WOOD[0]).rect(x, y, 9, 10, FIRE[1]).rect(x, y + 3, 9, 7, FIRE[2])
    sheet.rect(x + 2, y + 5, 5, 4, FIRE[3]).rect(x + 4, y, 1, 10, WOOD[1]).rect(x, y + 4, 9, 1, WOOD[1])
    sheet.block(x - 2, y + 11, 13, 3, WOOD)
    sheet.stamp(x - 2, y + 9, ".p.gw..gp.w.g gggpgggwggggp", {"g": GREEN[1], "p": ROSE[1], "w": WHITE[2]})


def house(kind: str, width: int) -> Sheet:
    sheet, roof = Sheet(width + 12, 78), ROOFS[kind]
    left, right, middle, eaves = 6, width + 6, width // 2 + 6, 46
    wall = (sheet.x >= left) & (sheet.x < right) & (sheet.y >= eaves) & (sheet.y < 77)
    sheet.shade(wall, 1.5 + noise(sheet.width, 78, (4, 3), width) * 1.5, _PLASTER)
    _courses(sheet, wall & (sheet.y >= 69), (7, 4), STONE)
    sheet.block(left, 67, width, 2, WOOD[:3])
    for x in (left, middle - 12, middle + 9, right - 3):
        sheet.block(x, eaves, 3, 23, WOOD[:3])
    slope = sheet.shape((9, 12), (right - 4, 12), (right + 4, eaves), (1, eaves))
    _courses(sheet, slope, (3, 6) if kind == "cottage" else (6, 4), roof)
    sheet.darken(slope & ~shifted(slope, -4, 0)).fill(slope & ~shifted(slope, 1, 0), roof[3])
    sheet.block(8, 10, width - 4, 3, roof).rect(1, eaves, width + 10, 1, roof[0])
    sheet.darken(wall & (sheet.y > eaves) & (sheet.y < eaves + 5), 0.35)
    _courses(
        sheet,
        sheet.shape((right - 22, 4), (right - 14, 4), (right - 14, 20), (right - 22, 20)),
        (4, 3),
        STONE,
    )
    sheet.block(right - 23, 2, 11, 3, STONE).darken(
        sheet.shape((right - 13, 13), (right - 10, 22), (right - 22, 21), (right - 13, 21))
    )
    if kind != "cottage":
        gable = sheet.shape(
            (middle - 20, eaves + 2), (middle - 1, 24), (middle, 24), (middle + 19, eaves + 2)
        )
        sheet.darken(shifted(gable, 3, -4) & slope).fill(shifted(gable, 0, -5), roof[3])
        sheet.fill(shifted(gable, 0, -4), roof[2]).fill(shifted(gable, 0, -1), WOOD[0]).fill(
            gable, _PLASTER[2]
        )
        sheet.darken(gable & ~shifted(gable, 0, 3)).block(middle - 20, eaves + 1, 40, 3, WOOD[:3])
        for radius, color in ((5, WOOD[0]), (4, FIRE[1]), (3, FIRE[2])):
            sheet.fill(sheet.oval(middle + 0.5, 39.5, radius, radius), color)
        sheet.rect(middle, 35, 1, 9, WOOD[1]).rect(middle - 4, 39, 9, 1, WOOD[1])
    spare = (width // 2 - 15) // 2
    for aside in (19, 35) if width > 80 else (spare + 12,):
        for side in (-1, 1):
            _window(sheet, middle + side * aside - 5 + (side > 0), 53)
    door = sheet.oval(middle, 61, 7, 7) | sheet.shape(
        (middle - 7, 61), (middle + 6, 61), (middle + 6, 75), (middle - 7, 75)
    )
    sheet.fill(door, WOOD[0]).shade(
        shifted(door, 1, 1) & shifted(door, -1, 0) & door, 1 + (sheet.x % 3 > 0), WOOD
    )
    sheet.rect(middle - 2, 59, 4, 3, FIRE[2]).rect(middle + 3, 67, 1, 2, GOLD[2])
    return sheet.block(middle - 9, 75, 18, 2, STONE).outline()


def stall(stripe: Sequence[str], goods: Sequence[Sequence[str]]) -> Sheet:
    sheet = Sheet(44, 38)
    sheet.rect(5, 12, 34, 14, WOOD[0]).block(4, 12, 2, 24, WOOD).block(38, 12, 2, 24, WOOD)
    _courses(sheet, sheet.shape((3, 28), (40, 28), (40, 36), (3, 36)), (14, 3), WOOD)
    for place, ramp in enumerate(goods):
        for x, y in ((3, 21), (0, 23), (3, 24), (6, 23)):
            sheet.stamp(7 + place * 10 + x, y - 1, ".ab. abbc bbcc .cc.", dict(zip("cba", ramp, strict=True)))
    sheet.block(2, 26, 40, 3, WOOD)
    awning = sheet.shape((5, 1), (38, 1), (42, 11), (42, 15), (1, 15), (1, 11))
    awning &= (sheet.y < 15) | ((sheet.x - 2) % 5 % 4 > 0)
    levels = 1 + (sheet.y > 7) - 2 * (sheet.y > 11) + (sheet.y > 12)
    sheet.shade(awning, levels, WHITE).shade(awning & ((sheet.x - 2) // 5 % 2 == 0), levels, stripe)
    return sheet.outline()


def beacon(is_lit: bool) -> Sheet:
    sheet = Sheet(36, 62)
    _courses(sheet, sheet.shape((2, 53), (33, 53), (33, 60), (2, 60)), (8, 4), STONE)
    sheet.block(2, 50, 32, 4, STONE).block(7, 46, 22, 5, STONE)
    _courses(sheet, sheet.shape((13, 35), (22, 35), (23, 46), (12, 46)), (6, 4), STONE)
    sheet.darken((sheet.x > 20) & (sheet.y < 46)).block(7, 32, 22, 4, GOLD)
    glass = sheet.shape((7, 15), (28, 15), (26, 31), (9, 31))
    heat = 4.2 - np.hypot(sheet.x - 17.5, (sheet.y - 25) * 0.8) / 3.2
    sheet.shade(glass, heat, FIRE if is_lit else ("#4a5a94", "#394578", "#2b3361", "#2b3361"))
    if not is_lit:
        sheet.fill(sheet.shape((15, 22), (20, 17)) | sheet.shape((15, 25), (20, 20)), "#8fa8d9")
        sheet.block(16, 28, 4, 4, _IRON)
    for top, foot in ((7, 9), (13, 14), (22, 21), (28, 26)):
        sheet.fill(sheet.shape((top, 15), (foot, 31)), GOLD[0])
    cap = sheet.shape((16, 5), (19, 5), (25, 11), (33, 13), (33, 15), (2, 15), (2, 13), (10, 11))
    sheet.shade(cap, 3.6 - sheet.x / 13 - (sheet.y > 13) - (sheet.x % 4 == 0) * 0.6, ROOFS["weaver"])
    return sheet.block(2, 14, 32, 2, GOLD).block(16, 1, 4, 4, GOLD).outline()


def well() -> Sheet:
    sheet = Sheet(28, 34)
    _courses(
        sheet, sheet.oval(14, 28, 11, 5) | sheet.shape((3, 22), (24, 22), (24, 28), (3, 28)), (5, 3), STONE
    )
    sheet.fill(sheet.oval(14, 22, 11, 4), STONE[3]).fill(sheet.oval(14, 22, 8, 2.4), INK)
    sheet.block(4, 9, 2, 14, WOOD).block(22, 9, 2, 14, WOOD).rect(13, 10, 1, 6, GOLD[1]).block(
        11, 15, 5, 4, WOOD
    )
    _courses(sheet, sheet.shape((4, 1), (23, 1), (26, 10), (1, 10)), (4, 3), ROOFS["inn"])
    return sheet.outline()


def standing_stone(width: int, height: int, seed: int) -> Sheet:
    sheet, middle = Sheet(width + 2, height + 2), width // 2
    rock = sheet.shape((3, 3), (middle, 1), (width - 2, 4), (width, height), (1, height))
    rough = noise(width + 2, height + 2, (3, 3), seed)
    sheet.shade(rock, 3.2 - 2.4 * sheet.x / width + rough - 0.5, STONE)
    sheet.fill(rock & (rough + sheet.y / height > 1.35), GREEN[1])
    rune = (
        "...b... ..b.b.. .b.c.b. b.ccc.b .b.c.b. ..b.b.. ...b... ....... ...b..."
        if width > 14
        else "b.b .c. .b. bc. .b."
    )
    return sheet.stamp(
        middle - (2 if width > 14 else 0), height // 3, rune, {"b": SPIRIT[1], "c": SPIRIT[2]}
    ).outline()


def boat() -> Sheet:
    sheet = Sheet(36, 16)
    sheet.fill(sheet.oval(18, 9, 16, 6), WOOD[1]).fill(sheet.oval(18, 6, 17, 5), WOOD[3])
    sheet.fill(sheet.oval(18, 6, 14.5, 3.6), WOOD[0]).fill(sheet.oval(18, 7.5, 12, 2.2), WOOD[1])
    return sheet.block(11, 3, 3, 7, WOOD).block(23, 3, 3, 7, WOOD).outline()


def garland(width: int) -> Sheet:
    """Pennants on a string, as seen from the foot of the lamps that it hangs from."""
    sheet = Sheet(width, 30)
    sag = np.round(2 + 7 * np.abs(np.sin(sheet.x / width * 2 * np.pi))).astype(int)
    beside_beacon = np.abs(sheet.x - width / 2) > 8
    sheet.fill((sheet.y == sag) & beside_beacon, INK)
    for place, x in enumerate(x for x in range(7, width - 6, 7) if abs(x + 1 - width / 2) > 12):
        ramp = (RED, BLUE, GOLD, GREEN, PLUM)[place % 5]
        sheet.stamp(x - 1, sag[0, x] + 1, "aaaab aaabb .aab. .ab.. ..b..", {"a": ramp[2], "b": ramp[1]})
    return sheet


_SMALL = {
    "lamp": """
        ...N... ..Nnk.. .Nnnnk. Nnnnnkk .oywyo. .oywyo. .royor. .nnnkk. ..Nnk.. ...n... ...n... ...n...
        ...n... ...n... ...n... ...n... ...n... ...n... ...n... ...n... ...n... ...n... ...n... ...n...
        ..Nnk.. ..Nnk.. .Nnnkk.""",
    "barrel": """
        ..TTTTT.. .TdddddT. .tTTTTTd. tTtTttdtd NNNnnnnkk tTtTttdtd tTtTttdtd NNNnnnnkk .TtTttdt.
        ..ttddd..""",
    "crate": """
        TTTTTTTTTT TttttttttT TTTTTTTTTt dddddddddd TtdddddTTt TTTdddTTdt TdTTdTTddt TddTTTdddt
        TdTTdTTddt tttttttttt""",
    "fence": """
        ..T.......T..... .TTt.....TTt.... .Ttd.....Ttd.... TTtdTTTTTTtdTTTT dTtddddddTtddddd
        .Ttd.....Ttd.... TTtdTTTTTTtdTTTT dTtddddddTtddddd .Ttd.....Ttd....""",
    "scarecrow": """
        ......ttt...... .....tTttd..... ...tTTttttdd... .....TTTTT..... .....TkTkT..... .....TTTTt.....
        ......Ttt...... TTMMMMMMMMMmmTT T.mmmMMMMmmmm.T .....MSMMm..... .....MMMmm..... .....MMmMm.....
        .....T.t.T..... .......t....... .......t....... .......t....... .......t....... .......t.......
        .......t.......""",
}


def small(kind: str) -> Sheet:
    return Sheet.of(_SMALL[kind], _COLORS).outline()
