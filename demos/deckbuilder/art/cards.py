"""The faces and backs of cards, without their words, and the game's emblems."""

from collections.abc import Callable
from functools import cache

import numpy as np

from glazier import Texture

from . import things
from .easel import Easel, Shape, curve, limb, noise, oval, pair, polygon, whole
from .things import GOLD

SIZE = 156, 216


def _strike(easel: Easel) -> None:
    easel.light(curve("-58,-4! -24,-34 24,-34 60,8! 22,-24 -22,-25"), "#ff8a3c", halo=3)
    with easel.at(-30, 24, 0.82, 52):
        things.sword(easel)


def _fireball(easel: Easel) -> None:
    with easel.at(16, 8, 1.05, -62):
        things.flame(easel)


def _insight(easel: Easel) -> None:
    lids = curve("-50,0! -22,-21 22,-21 50,0! 22,21 -22,21")
    easel.solid(lids * 1.16, *GOLD, bulge=2)
    easel.solid(lids, "#f4efff", "#9c8ad0", bulge=6)
    easel.solid(oval(0, 0, 19), "#2b2aa8", "#58e6ff", bulge=4)
    easel.flat(oval(0, 0, 5, 14), "#0c0820")
    easel.light(oval(-7, -8, 3), "#ffffff", halo=2)


def _tempest(easel: Easel) -> None:
    forks = [polygon("-4,-8 -26,2 -24,12 -48,30"), polygon("8,0 30,6 32,18 52,28")]
    bolt = polygon("2,-40 20,-40 6,-10 20,-10 -12,42 -3,4 -17,4")
    easel.light([bolt, *(limb(fork, 2.6, 0.3) for fork in forks)], "#7fc8ff", halo=5)
    easel.solid([oval(x, -42 + x % 7, 20, 13) for x in range(-60, 61, 24)], "#8a8fc0", "#34325e")


def _elixir(easel: Easel) -> None:
    easel.solid(limb("0,-40 0,-26", 14, 11), "#c99560", "#6b4020", bulge=2)
    easel.solid(whole("0,-30! 11,-30! 8,-24! 8,-14! 25,-2 28,18 16,35 0,38"), "#d8f4f0", "#4f8f98", bulge=3)
    easel.light(whole("0,3 23,2! 24,18 13,31 0,34"), "#48ff9a", "#5cf09c", halo=4)
    easel.flat([oval(6, 14, 3), oval(-4, 23, 2), limb("-12,-6 -20,6 -19,20", 4, 1)], "#ffffffd0")


def _kindle(easel: Easel) -> None:
    with easel.at(0, 2, 0.85):
        things.flame(easel)
    with easel.at(0, 20, 0.52):
        things.heart(easel)


# Each spell's picture, and the dark and bright colours behind it.
SUBJECTS: dict[str, tuple[Callable[[Easel], None], str, str]] = {
    "Strike": (_strike, "#2c0a18", "#e0502c"),
    "Twin Fangs": (lambda easel: things.crossed_swords(easel, "#ff4a7a"), "#24082a", "#d0306a"),
    "Fireball": (_fireball, "#240808", "#c8401a"),
    "Tempest": (_tempest, "#0c0c2c", "#5058d8"),
    "Ward": (things.shield, "#06182e", "#2fa0d8"),
    "Insight": (_insight, "#150a30", "#8a4ae0"),
    "Elixir": (_elixir, "#04201e", "#20a878"),
    "Kindle": (_kindle, "#2a1404", "#e09020"),
}


def _plate(inset: float, top: float, bottom: float, corner: float) -> Shape:
    side = SIZE[0] / 2 - inset
    return whole(f"0,{top}! {side - corner},{top}! {side},{top + corner}! {side},{bottom - corner}!"
                 f" {side - corner},{bottom}! 0,{bottom}!")  # fmt: skip


def _rays(count: int, reach: float) -> list[Shape]:
    turns = np.linspace(0, 2 * np.pi, count, endpoint=False)[:, None] + (0, 1.2 / count * 2)
    return [np.vstack([(0, 0), np.column_stack([np.cos(ray), np.sin(ray)]) * reach]) for ray in turns]


def _blank(colors: tuple[str, str]) -> Easel:
    easel = Easel(SIZE)
    with easel.at(SIZE[0] / 2, 0):
        easel.solid(_plate(3, 3, 212, 8), *GOLD, bulge=1.5)
        easel.solid(_plate(6.5, 6.5, 208.5, 6.5), *colors, bulge=3)
    return easel


@cache
def face(name: str, attack: bool) -> Texture:
    paint, dark, bright = SUBJECTS[name]
    window = Easel((130, 100), rim="#ffffff70")
    window.flat(polygon("-4,-4 134,-4 134,104 -4,104"), dark)
    window.wash(bright, 0.16 + 0.2 * noise((130, 100), 30, len(name)))
    with window.at(65, 50):
        window.glow(0, 0, 95, bright)
        window.flat(_rays(14, 90), "#ffffff14", blur=0.6)
        paint(window)
        motes = np.random.default_rng(len(name)).uniform((-60, -46, 0.4), (60, 46, 1.1), (12, 3))
        window.light([oval(*mote) for mote in motes], bright, halo=1)
    easel = _blank(("#8f2434", "#45101f") if attack else ("#24608f", "#122648"))
    with easel.at(SIZE[0] / 2, 0):
        easel.solid(_plate(11.5, 11.5, 115, 1), *GOLD, bulge=1)
        easel.image.alpha_composite(window.image, (26, 26))
        easel.solid(_plate(13, 128, 201, 4), "#f7ead0", "#d9c096", bulge=2.5)
        ribbon = whole("0,108! 70,108! 77,121! 70,134! 0,134!")
        easel.solid(ribbon, *GOLD, bulge=1)
        easel.solid((ribbon - (0, 121)) * (0.97, 0.85) + (0, 121), "#33263f", "#150f20", bulge=2)
        easel.solid(polygon("0,196 11,204 0,212 -11,204"), *GOLD, bulge=1.5)
        easel.light(polygon("0,200 5,204 0,208 -5,204"), bright, bright, halo=1)
    with easel.at(20, 20):
        easel.solid(oval(0, 0, 17.5), *GOLD, bulge=1.5)
        easel.solid(oval(0, 0, 14.5), "#ff9a3c", "#a8201c", bulge=4)
    return easel.texture()


@cache
def back() -> Texture:
    easel = _blank(("#3a2566", "#150e30"))
    with easel.at(SIZE[0] / 2, SIZE[1] / 2):
        easel.flat(_rays(24, 66), "#e0b06030")
        corners = pair(limb(polygon("62,-70 62,-92 40,-92"), 2))
        easel.solid([*corners, *(-corner for corner in corners), limb(oval(0, 0, 44), 3)], *GOLD, bulge=1)
        easel.solid([polygon("0,-86 7,-62 0,-50 -7,-62"), polygon("0,86 7,62 0,50 -7,62")], *GOLD, bulge=2)
        with easel.at(0, 10, 0.7):
            things.flame(easel)
    return easel.texture()


def _campfire(easel: Easel) -> None:
    easel.solid(pair(limb("-30,38 30,24", 10)), "#a86a3c", "#4a2410", bulge=3)
    with easel.at(0, 6, 0.76):
        things.flame(easel)


def _crowned_skull(easel: Easel) -> None:
    with easel.at(0, 10, 1.1):
        things.skull(easel, "#ff2d50")
    with easel.at(0, -15, 0.9):
        things.crown(easel)


def _blade(easel: Easel) -> None:
    easel.glow(0, 0, 48, "#ff4030")
    with easel.at(-22, 24, 1.4, 44):
        easel.solid(limb("0,-6 0,12", 7), "#8a5838", "#41220f", bulge=2)
        easel.solid(whole("0,-60! 9,-47! 8,-6! 0,-6!"), "#ffffff", "#c3cde3", bulge=2)
        easel.solid([limb("-16,-7 0,-4 16,-7", 6), oval(0, 13, 5)], *GOLD, bulge=1.5)


EMBLEMS: dict[str, Callable[[Easel], None]] = {
    "fight": things.crossed_swords,
    "camp": _campfire,
    "shrine": things.moon,
    "boss": _crowned_skull,
    "heart": things.heart,
    "block": things.shield,
    "attack": _blade,
}


@cache
def emblem(name: str) -> Texture:
    easel = Easel((96, 96), scale=1.5)
    with easel.at(48, 48):
        EMBLEMS[name](easel)
    return easel.texture()


@cache
def medal(name: str) -> Texture:
    """A gold ring about an emblem, or for "energy" about a ball of fire."""
    easel = Easel((120, 120))
    with easel.at(60, 60):
        points = whole("0,-58! 12,-44! 44,-12! 58,0! 44,12! 12,44! 0,58!")
        easel.solid([points, oval(0, 0, 49)], *GOLD, bulge=2)
        if name == "energy":
            easel.solid(oval(0, 0, 43), "#7d1420", "#ff7a24", bulge=9)
            easel.glow(0, 16, 44, "#ffe070")
            easel.flat(oval(0, -27, 22, 10), "#ffffff70", "#ffffff00", blur=1)
        else:
            easel.solid(oval(0, 0, 43), "#3b2f58", "#130e24", bulge=7)
            with easel.at(0, 0, 0.78):
                EMBLEMS[name](easel)
    return easel.texture()


@cache
def slash() -> Texture:
    easel = Easel((220, 220), scale=1)
    easel.light(curve("196,24! 140,118 24,196! 124,104"), "#ff8a3c", halo=6)
    easel.light(curve("176,84! 146,136 84,176! 141,131"), "#ff8a3c", halo=3)
    return easel.texture()


@cache
def spark() -> Texture:
    easel = Easel((16, 16))
    easel.glow(8, 8, 8, "#ff8a2c")
    easel.flat(oval(8, 8, 1.3), "#fff0b8")
    return easel.texture()
