"""Trees and what grows under them. No two are alike."""

from random import Random

import numpy as np

from glazier_demos.pixel_rpg.art.paint import SPIRIT, WOOD, Sheet, noise, shifted

LEAVES = {
    "oak": ("#1c3b45", "#27604f", "#3f8a52", "#6db558", "#a8d96e"),
    "maple": ("#4f2440", "#96343f", "#d95a3a", "#f58f42", "#ffc766"),
    "cherry": ("#5c3066", "#a8508a", "#e07fab", "#ffb0c9", "#ffe3e8"),
    "pine": ("#172c42", "#1f4a52", "#2e705e", "#4f9e6e", "#86c982"),
}


def _foliage(sheet: Sheet, oval: tuple[int, int, int, int], ramp: tuple[str, ...], seed: int) -> None:
    """Clumps of leaves, each lit on its top left and throwing a shadow on those behind."""
    (x, y, across, down), random = oval, Random(seed)
    ragged = noise(sheet.width, sheet.height, (2, 1.6), seed) - 0.5
    size = min(7, down * 0.75)
    sheet.fill(sheet.oval(x, y + 1, across - 2, down - 2), ramp[1])
    count = across * down // 20 + 2
    spots = [(np.sqrt((n + 0.5) / count), n * 2.4 + random.random() * 0.5 + seed) for n in range(count)]
    for u, v in sorted(((r * np.cos(a), r * np.sin(a)) for r, a in spots), key=lambda spot: -spot[1]):
        right, below = (
            (sheet.x - x - u * (across - size + 1)) / size,
            (sheet.y - y - v * (down - size + 1)) / size,
        )
        clump = np.hypot(right, below * 1.15) + ragged * 0.35 < 1
        sheet.shade(clump, 2.7 - u * 0.5 - v * 0.9 - right * 0.45 - below * 1.15 + ragged * 1.1, ramp)


def tree(kind: str, seed: int) -> Sheet:
    sheet, ramp = Sheet(50, 58), LEAVES[kind]
    trunk = sheet.shape((22, 30), (28, 30), (28, 51), (32, 56), (26, 55), (24, 56), (18, 56), (22, 51))
    sheet.shade(trunk, 3.2 - (sheet.x - 20) / 3.5 + noise(50, 58, (1, 5), seed) - 0.5, WOOD[:3])
    sheet.darken(trunk & (sheet.y < 46), 0.4)
    _foliage(sheet, (25, 23, 20 + seed % 3, 18 + seed % 2), ramp, seed)
    return sheet.outline(ramp[0])


def pine(seed: int) -> Sheet:
    sheet, ramp = Sheet(36, 58), LEAVES["pine"]
    sheet.block(16, 46, 5, 11, WOOD[:3])
    needles = noise(36, 58, (1.4, 4), seed)
    for tier in range(seed % 2, 5):
        foot, half, aside = 49 - (tier - seed % 2) * 8, 16 - tier * 2.4, np.abs(sheet.x - 18)
        bough = (aside < half * (sheet.y - foot + 16) / 14) & (
            sheet.y < foot + needles * 4 - aside * 0.25 - 1
        )
        sheet.fill(shifted(bough, 0, 2) & sheet.solid, ramp[0])
        sheet.shade(
            bough & (aside < half), 2.3 - (sheet.x - 18) / half + (sheet.y - foot) / 9 + needles, ramp
        )
    return sheet.outline(ramp[0])


def bush(seed: int) -> Sheet:
    sheet, random = Sheet(24, 17), Random(seed)
    _foliage(sheet, (12, 9, 10, 7), LEAVES["oak"], seed)
    for _ in range(6):
        sheet.rect(
            random.randint(5, 17), random.randint(4, 11), 2, 1, ("#ffb0c9", "#ffffff", "#f5806a")[seed % 3]
        )
    return sheet.outline(LEAVES["oak"][0])


def pumpkin(seed: int) -> Sheet:
    drawing = "....gg.... ..oOgOor.. .oOoOoror. oOoOOooror oOoOooorrr ooroooorrr .orooorrr. ..rrrrrr.."
    sheet = Sheet.of(drawing, {"g": "#3f8a52", "o": "#f0822e", "O": "#ffb557", "r": "#b34a2e"}).outline()
    return sheet.mirror() if seed % 2 else sheet


def toadstools(seed: int) -> Sheet:
    drawing = ".bcb..... bccbb.... BbbbB.bc. ..s..bbbB ..s...s.. .ss...s.."
    sheet = Sheet.of(drawing, dict(zip("Bbcs", (*SPIRIT, "#d9d7e6"), strict=True))).outline()
    return sheet.mirror() if seed % 2 else sheet


def reeds(seed: int) -> Sheet:
    sheet, random = Sheet(14, 16), Random(seed)
    for x in range(2, 12, 2):
        top, lean = random.randint(1, 8), random.randint(-1, 1)
        sheet.fill(sheet.shape((x, 15 - x % 3), (x + lean, top)), LEAVES["oak"][2 + x // 2 % 2])
        if top < 5:
            sheet.block(x + lean, top, 2, 4, WOOD)
    return sheet
