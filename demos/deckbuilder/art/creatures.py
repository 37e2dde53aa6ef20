"""The hero and her foes. Each stands on (0, 0)."""

from functools import cache

from glazier import Texture

from . import things
from .easel import Easel, curve, limb, mirrored, moved, oval, pair, polygon, whole
from .things import BONE, GOLD


def wren(easel: Easel) -> None:
    cloak = "-4,-142 -34,-126 -56,-88 -80,-56 -108,-40! -84,-36! -96,-18! -64,-26! -66,-8! -38,-22! 12,-60"
    easel.solid(curve(cloak), "#c92f3c", "#4d0d26", bulge=9)
    folds = [limb("-26,-120 -50,-72 -82,-38", 1, 7), limb("-18,-110 -36,-62 -60,-24", 1, 8)]
    easel.flat(folds, "#2a061a90", blur=1.5)
    for leg, foot in (("-8,-68 -16,-38 -26,-6", -23), ("10,-68 24,-40 23,-6", 28)):
        easel.solid(limb(leg, 21, 11), "#3c4062", "#1d1e36", bulge=4)
        easel.solid(
            moved(curve("-10,-26! 4,-28! 5,-10 16,0! -11,1!"), foot, 0), "#75492f", "#33190f", bulge=3
        )
    easel.solid(curve("-20,-130 20,-130 22,-92 29,-52! 6,-58! 0,-44! -25,-56! -18,-92"), "#596690", "#232745")
    easel.solid(limb("-20,-88 2,-84 23,-89", 8), "#7b4a2c", "#41220f", bulge=2)
    easel.solid(oval(6, -85, 5.5), *GOLD, bulge=2)
    easel.solid(limb("14,-122 32,-100 54,-98", 17, 11), "#4b567c", "#2b2f52", bulge=4)
    with easel.at(57, -98, 0.98, 22):
        things.sword(easel)
    easel.solid(oval(56, -98, 7.5), "#8a5838", "#41220f", bulge=3)
    easel.solid(limb("-16,-122 -31,-102 -30,-82", 17, 11), "#4b567c", "#2b2f52", bulge=4)
    easel.solid(
        curve("-22,-140 4,-144 27,-134 28,-116! 6,-108! -14,-116! -36,-108! -35,-126"), "#e04345", "#8d1830"
    )
    hood = "6,-190 26,-178 35,-158! 29,-138 6,-128 -18,-136 -26,-158 -30,-176 -48,-184! -20,-194"
    easel.solid(curve(hood), "#f0574c", "#9c1b33", bulge=8)
    easel.flat(curve("14,-175! 29,-160 25,-141 9,-134 -7,-143 -5,-162"), "#16081a")
    easel.solid(curve("14,-168 26,-158 23,-144 13,-136! 1,-145 1,-160"), *BONE, bulge=3)
    eyes = [curve("4,-156! 12,-152! 7,-149"), curve("25,-157! 17,-152! 22,-149")]
    easel.flat(eyes, "#2a0c12")
    easel.solid(oval(8, -123, 4.5), *GOLD, bulge=2)
    with easel.at(-30, -60):
        easel.solid([oval(0, -21, 6.5), polygon("-10,-9 0,-19 10,-9"), limb("-9,13 9,13", 4)], *GOLD, bulge=2)
        easel.light(polygon("-8,-9 8,-9 7,11 -7,11"), "#ff9a2c", "#ffe9a0", halo=7)
        easel.flat([limb("-3,-9 -3,11", 1.2), limb("3,-9 3,11", 1.2)], "#8a5420")
        easel.glow(0, 0, 62, "#ffb04c80")


def wisp(easel: Easel) -> None:
    tails = [limb("-14,-80 -4,-46 18,-32 24,-12", 26, 0), limb("14,-84 32,-60 54,-56 62,-40", 20, 0)]
    easel.flat(tails, "#5ff0e0", "#3a6cff40", blur=2)
    with easel.at(0, -100, 1.45):
        things.flame(easel, ("#1f6fe0", "#39dfe0", "#d8fff6"))
    with easel.at(-3, -96, 1.05, -8):
        things.skull(easel, "#3ff0ff")
    easel.light([oval(-48, -132, 2), oval(46, -150, 2.6), oval(-36, -50, 1.6)], "#3ff0ff", halo=3)


def sporeling(easel: Easel) -> None:
    easel.solid(pair(curve("8,-22! 28,-22 34,-6 41,1! 10,1!")), "#b5a58c", "#5f5048", bulge=4)
    claws = [*pair(limb("22,-72 48,-58 56,-36", 15, 6)), *pair(limb("54,-44 64,-36 64,-22", 6, 0))]
    easel.solid([*claws, *pair(limb("55,-42 49,-32 52,-20", 6, 0))], "#d6c8ad", "#7d6c60", bulge=3)
    easel.solid(whole("0,-112 22,-104 28,-70 37,-34 27,-14 0,-10"), "#8a7a78", "#efe2c4", "#93806c", bulge=11)
    easel.solid(oval(0, -101, 70, 15), "#3d1848", "#8d5a80", bulge=4)
    easel.flat([limb(f"{x * 0.3},-92 {x},-103", 1.2) for x in range(-64, 65, 8)], "#f0a8ff70")
    cap = "8,-176 42,-160 62,-128 82,-102! 44,-106 0,-111 -44,-105 -82,-98! -60,-128 -32,-162"
    easel.solid(curve(cap), "#c455d8", "#55208a", bulge=13)
    spots = [(-30, -138, 10, 7), (10, -156, 9, 5), (38, -130, 11, 7), (2, -126, 6, 4), (-56, -114, 5, 3)]
    easel.light([oval(*spot) for spot in spots], "#b8ff6a90", "#eeffc0", halo=3)
    easel.flat([curve("-2,-66! -22,-79! -18,-64"), curve("3,-66! 21,-79! 17,-64")], "#1c0c22")
    easel.light([oval(-14, -69, 2.6), oval(12, -69, 2.6)], "#b8ff6a", halo=2)
    easel.flat(
        polygon("-18,-50 -11,-53 -7,-47 -1,-53 5,-47 9,-53 16,-50 8,-36 3,-41 -3,-35 -9,-40"), "#1c0c22"
    )


def warden(easel: Easel) -> None:
    stone, dark = ("#9aa3b5", "#474c68"), ("#5d6480", "#292b44")
    for rock, colors in (
        ("12,-92 46,-92 50,-44 20,-40", dark),
        ("16,-50 52,-54 62,0 10,0", stone),
        ("62,-176 94,-170 100,-112 72,-108", dark),
        ("0,-126 38,-124 42,-88 0,-70", dark),
        ("0,-204 52,-198 70,-166 44,-116 0,-104", stone),
        ("66,-124 104,-130 116,-70 104,-40 74,-42 62,-72", stone),
        ("44,-206 72,-222 104,-198 108,-164 62,-160", stone),
    ):
        easel.solid(pair(polygon(rock)), *colors, bulge=4)
    cracks = [polygon("84,-212 78,-194 88,-184 82,-166"), polygon("-98,-124 -88,-100 -96,-84 -86,-62")]
    easel.flat([limb(crack, 2.4, 0.4) for crack in (*cracks, polygon("36,-50 30,-32 38,-18"))], "#1b1c30")
    moss = curve("46,-207! 72,-224! 104,-200! 98,-190! 90,-199! 82,-186! 74,-202! 62,-194!")
    easel.solid([mirrored(moss), moss * (0.5, 0.6) + (44, -88)], "#8fc05a", "#33663c", bulge=2)
    easel.solid(whole("0,-240! 18,-236! 30,-254! 28,-206! 16,-180! 0,-174!"), *stone, bulge=4)
    easel.flat(whole("0,-210! 22,-218! 19,-204! 4,-200! 3,-184! 0,-184!"), "#120a1e")
    runes = [limb(oval(0, -146, 16), 2.4), polygon("0,-156 7,-146 0,-136 -7,-146")]
    runes += pair(limb(polygon("16,-148 32,-152 42,-170"), 2.2, 1)) + pair(polygon("6,-208 18,-213 16,-206"))
    easel.light(runes + pair(limb(polygon("80,-104 92,-92 80,-80 92,-68"), 2)), "#ffa23c", "#ffedb0")


def hollow_king(easel: Easel) -> None:
    easel.glow(0, -170, 125, "#ff2d6070")
    easel.light(limb(oval(0, -222, 54), 1.5), "#ff3860", "#ffb8c4")
    robe = "0,-205 46,-190 66,-130 78,-60 106,-4! 76,-16! 70,2! 48,-14! 34,4! 16,-12! 0,3!"
    easel.solid(whole(robe), "#4a2c74", "#130b28", bulge=13)
    easel.flat(
        pair(limb("40,-160 52,-80 72,-14", 1, 8)) + pair(limb("28,-120 34,-60 44,-12", 1, 6)),
        "#07041490",
        blur=2,
    )
    easel.solid(whole("0,-190 24,-180 20,-100 24,-36! 0,-14!"), "#260c24", "#8d1438", bulge=4)
    easel.solid(pair(limb("26,-180 21,-100 25,-36", 3.5)) + pair(limb("25,-36 0,-14", 3.5)), *GOLD, bulge=1)
    easel.light(oval(0, -148, 8), "#ff2d50", "#ffd8dc", halo=9)
    ribs = [
        rib for y in (-168, -156, -144, -132) for rib in pair(limb(f"3,{y} 14,{y + 4} 21,{y - 2}", 4, 1.5))
    ]
    easel.solid(ribs, *BONE, bulge=1)
    easel.solid(limb("-98,0 -97,-120 -100,-226", 4, 6), "#6d5470", "#2a1c38", bulge=2)
    with easel.at(-100, -240, 0.46):
        things.flame(easel, ("#d4145a", "#ff5c8a", "#ffe0ea"))
    sleeve = curve("46,-182 72,-160 92,-140! 88,-104 76,-76! 68,-106! 56,-96! 48,-136")
    easel.solid(pair(sleeve), "#5a3888", "#1d1138", bulge=6)
    fingers = [limb(f"88,{y} 100,{y - 4} 108,{y + 4}", 5, 1) for y in (-142, -135, -128)]
    easel.solid(fingers + [mirrored(finger) for finger in fingers], *BONE, bulge=1)
    mantle = "0,-206 30,-212 52,-226! 50,-206! 78,-208! 64,-192! 84,-178! 58,-176! 56,-160! 34,-176! 0,-180"
    easel.solid(whole(mantle), "#6b6488", "#231c3c", bulge=4)
    tines = ("14,-236 42,-250 62,-274 62,-304", "40,-249 68,-250 88,-272", "54,-262 42,-280 42,-298")
    easel.solid([side for tine in tines for side in pair(limb(tine, 8, 0.5))], *BONE, bulge=2)
    with easel.at(0, -212, 1.15):
        things.skull(easel, "#ff2d50")
    with easel.at(0, -240, 0.9):
        things.crown(easel)


# Each one's painter, the size of its picture, and the light on its edges.
CREATURES = {
    "Wren": (wren, (236, 236), "#ffd9a0d0"),
    "Wisp": (wisp, (170, 220), "#b0fff8c0"),
    "Sporeling": (sporeling, (180, 200), "#c8f4ffb0"),
    "Warden": (warden, (250, 276), "#ffe2b0b0"),
    "Hollow King": (hollow_king, (270, 324), "#ff8fa8c0"),
}


@cache
def figure(name: str) -> Texture:
    paint, (width, height), rim = CREATURES[name]
    easel = Easel((width, height), rim=rim)
    with easel.at(width / 2, height - 14):
        easel.glow(0, 0, width / 2, "#000000", flat=0.14)
        paint(easel)
    return easel.texture()


@cache
def portrait(name: str) -> Texture:
    paint, _, rim = CREATURES[name]
    easel = Easel((96, 96), rim=rim)
    easel.flat(polygon("-4,-4 100,-4 100,100 -4,100"), "#151230", "#4a2a52")
    with easel.at(48, {"Wren": 222, "Wisp": 162}.get(name, 282), 1.1):
        paint(easel)
    return easel.texture()
