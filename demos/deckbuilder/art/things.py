"""Things that appear in several pictures. Each is painted about (0, 0)."""

from .easel import Easel, curve, limb, mirrored, moved, oval, polygon, whole

GOLD, BONE = ("#ffe9a8", "#e0a848", "#b87830"), ("#fffaf0", "#c9bca8")


def sword(easel: Easel, glow: str = "#ff9a3c") -> None:
    """Points up from its grip."""
    edge = polygon("0,-112 7,-94 6,-12 0,-12")
    easel.flat([edge, mirrored(edge)], glow, blur=6)
    easel.flat(mirrored(edge), "#ffffff", "#d5deef")
    easel.flat(edge, "#c3cde3", "#68738f")
    easel.light(limb("0,-16 0,-50 0,-86", 1.8, 0.4), glow, halo=1.5)
    easel.solid(limb("0,-10 0,2 0,14", 5.5), "#6b3b26", "#38190f", bulge=2)
    guard = whole("0,-18! 7,-13 15,-14 22,-20! 18,-9 7,-7 0,-3!")
    easel.solid([guard, oval(0, 16, 4.6)], *GOLD, bulge=1.5)
    easel.light(oval(0, -10.5, 2), glow, halo=1)


def flame(easel: Easel, colors: tuple[str, str, str] = ("#e8361c", "#ff9d2b", "#fff6c4")) -> None:
    tongues = curve(
        "0,30 -20,22 -27,2 -20,-22! -14,-8! -12,-28 -1,-44 2,-62! 13,-42 13,-18! 22,-32! 27,-6 22,20"
    )
    easel.glow(0, 0, 70, colors[0] + "c0")
    easel.flat(tongues, colors[0], blur=4)
    easel.flat(tongues, colors[0], colors[1])
    easel.flat(tongues * (-0.72, 0.68) + (0, 8), colors[1], colors[2], blur=0.6)
    easel.flat(tongues * 0.42 + (0, 15), colors[2], "#ffffff", blur=0.8)


def shield(easel: Easel) -> None:
    outline = whole("0,-42! 16,-34 34,-32! 33,0 21,26 0,44!")
    easel.solid(outline, "#f2f6ff", "#77839f", bulge=2)
    easel.solid(outline * 0.83, "#4a9be8", "#16307a", bulge=8)
    easel.light(whole("0,-25! 4,-7! 18,-2! 4,3! 0,26!"), "#7fe0ff", halo=3)


def heart(easel: Easel) -> None:
    easel.solid(whole("0,-18! 12,-32 30,-30 38,-10 26,14 0,36!"), "#ff6b70", "#b3122f", bulge=8)
    easel.flat(oval(-19, -18, 8, 5), "#ffffffb0", blur=2)


def skull(easel: Easel, eyes: str) -> None:
    head = whole("0,-26 15,-22 22,-8 21,6 14,14! 12,26! 8,20! 5,30! 2,22! 0,31!")
    easel.solid(head, *BONE, bulge=5)
    socket = curve("4,1! 9,-5 19,-9! 17,3 10,6")
    easel.flat([socket, mirrored(socket), polygon("0,7 3,15 -3,15")], "#120a1e")
    easel.flat(limb(polygon("-4,-26 -7,-19 -4,-15 -8,-9"), 1.4, 0.2), "#4a3b48")
    easel.light([oval(12, 0, 2.4), oval(-12, 0, 2.4)], eyes, halo=2.5)


def crown(easel: Easel) -> None:
    easel.solid(whole("0,-34! 7,-10! 17,-25! 19,-6! 31,-17! 24,8! 0,11"), *GOLD, bulge=2)
    easel.light(polygon("0,-8 4,-1 0,6 -4,-1"), "#ff3860", "#ffd0d8", halo=2)


def moon(easel: Easel) -> None:
    crescent = curve("10,-36! -16,-32 -33,-10 -30,18 -8,35 18,32 34,14! 14,19 -4,10 -9,-8 -3,-25")
    easel.flat(crescent, "#8fd8ff", blur=7)
    easel.solid(crescent, "#ffffff", "#9fc4f5", bulge=4)
    easel.light(moved(whole("0,-13! 2.5,-2.5! 11,0! 2.5,2.5! 0,13!"), 19, -10), "#8fd8ff", halo=2)


def crossed_swords(easel: Easel, glow: str = "#ff9a3c") -> None:
    for side in (-1, 1):
        with easel.at(-22 * side, 26, 0.72, 40 * side):
            sword(easel, glow)
