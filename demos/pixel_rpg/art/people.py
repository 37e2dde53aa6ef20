"""Walking sprites: one body and one head, with each villager's colours, hair and hat laid over them."""

from functools import cache
from typing import NamedTuple

from glazier_demos.pixel_rpg.art.paint import FIRE, INK, SPIRIT, WOOD, Sheet

CELL = (18, 28)
FACINGS = ("down", "up", "right", "left")
Ramp = tuple[str, str, str]
FAIR = ("#d99a82", "#f7c9a3", "#ffe3c2")
TAN = ("#b5765c", "#dda277", "#f2c396")
DEEP = ("#74453f", "#a3694c", "#c28a62")
RED = ("#8c2b45", "#cf4a4a", "#f5806a")
BLUE = ("#2f3f85", "#4169b8", "#6fa3e0")
GREEN = ("#27604f", "#3f9459", "#7fc96b")
PLUM = ("#4f2f73", "#7f4aa3", "#b57fd1")
GOLD = ("#b3722e", "#e8b248", "#ffe38a")
WHITE = ("#9a96b8", "#d9d7e6", "#ffffff")
BROWN = ("#4d2e33", "#7d4a38", "#b0744a")
BLACK = ("#27233f", "#3f3b5e", "#696a99")
GINGER = ("#99402e", "#db7036", "#ffab57")
ROSE = ("#a8456f", "#e3779b", "#ffb3c2")
STEEL = ("#565c80", "#8f9bb8", "#d5e2f0")


class Look(NamedTuple):
    skin: Ramp
    hair: Ramp
    cloth: Ramp
    trim: Ramp
    extras: tuple[str, ...] = ()

    @property
    def colors(self) -> dict[str, str]:
        ramps = (*self.skin, *self.hair, *self.cloth, *self.trim)
        fixed = {"e": INK, "w": "#ffffff", "r": "#e8837d", "b": WOOD[0], "o": WOOD[1], "y": GOLD[2]}
        return dict(zip("SsidhHCclAaT", ramps, strict=True)) | fixed


LOOKS = {
    "wren": Look(FAIR, GINGER, BLUE, RED),
    "ash": Look(DEEP, BLACK, GREEN, GOLD),
    "juno": Look(TAN, PLUM, WHITE, BLUE, ("long",)),
    "kit": Look(FAIR, GOLD, RED, GREEN, ("cap",)),
    "elder": Look(TAN, WHITE, PLUM, GOLD, ("bun", "glasses")),
    "fisher": Look(FAIR, WHITE, BLUE, GOLD, ("beard", "hat")),
    "weaver": Look(DEEP, BLACK, ROSE, WHITE, ("long",)),
    "cook": Look(FAIR, BROWN, RED, WHITE, ("beard", "cap")),
    "child": Look(TAN, BROWN, GOLD, BLUE, ("cap",)),
    "guard": Look(DEEP, BLACK, RED, STEEL, ("cap", "beard")),
    "bard": Look(FAIR, BLACK, GREEN, PLUM, ("long", "hat")),
    "farmer": Look(TAN, GINGER, GREEN, GOLD, ("hat",)),
    "trader": Look(TAN, BLACK, GOLD, RED, ("glasses",)),
    "girl": Look(FAIR, ROSE, WHITE, RED, ("bun",)),
}
_CROWN = "...hhhhhh... .hhHHHHhhhh. .hHHhhhhhhd. hhhhhhhhhhhd"
_HEADS = {
    "down": f"{_CROWN} hhhdhhhhdhhd hhdSSdhdSSdd dhSesssseShd dSsessssesSd .SrssssssrS. ..SssssssS..",
    "up": f"{_CROWN} hhhhhhhhhhhd hhhhhhhhhhdd dhhhhhhhhhdd ddhdhhdhhddd .dddddddddd. ..SddddddS..",
    "right": f"{_CROWN} hhhhhhhdhhdh hhhhhddSSdS. dhhhdSsssess dhhdsSssses. .dddSssrsss. ..ddSSssss..",
}
_BODIES = {
    "down": "..aTTaaaaA.. .lcCAaaACcC. .llcccaAccC. .sCbbyybbCs. ..lccccccC.. ..CCCCCCCC..",
    "up": "..aTTaaaaA.. .lccaACcccC. .llcaAccccC. .sCbbbbbbCs. ..lccccccC.. ..CCCCCCCC..",
    "right": "..AaaTTaa... .AaClcccC... ...ClccCc... ...bbsbby... ...lccccC... ...CCCCCC...",
}
_FRONT_LEGS = ("...bb..bb... ...oo..oo...", "...bb..oo... ...oo.......", "...oo..bb... .......oo...")
_SIDE_LEGS = ("....bbb..... ....oooo....", "..obb..bb... ..o....ooo..", "...bb.bbo... ...ooo..o...")
_EXTRAS = {
    "long": (5, {
        "down": "hh........dd hd........hd hd........hd hd........hd hh........hd dh........dd .d........d.",
        "up": ". . hhhhhhhhhhdd hhhhhhhhhhdd dhhdhhhdhhdd .dhdhhhdhdd. .dddhdddddd. ...dddddd...",
        "right": ". hhhh dhhh dhhhd dhhd dhhd .dhd .dd",
    }),
    "bun": (-3, {"down": "....hHHh.... ...hHhhhd... ....aaaA...."}),
    "beard": (8, {"down": ".hhHHhhHHhd. .hhhhddhhhd. ..hhhhhhhd.. ....hhdd....", "up": "",
                  "right": "....hhhHHHH. ....dhhhhhh. ......hhhd.."}),
    "glasses": (6, {"down": "..yewyyewy..", "up": "", "right": "......yyyew."}),
    "cap": (-1, {"down": "...aaaaaa... .aaTTTTaaaA. .aTTaaaaaaA. aaaaaaaaaaAA ATaaaaaaaAAA"}),
    "hat": (-2, {"down": ".....aTTaaA..... ....aTTaaaaA.... ....aTaaaaaA.... ...aCCCCCCCCA... "
                         "aTTTaaaaaaaaaaAA .AAaaaaaaaaaAAA."}),
}  # fmt: skip
"""How far under the top of the head each begins, and its drawings. One that is missing is the front's."""
_CAT = """
    .h....h.... .hh..hh.... .hHhhhd..{} .hehhed..{} .hhwrhd...h
    ..wwwhdd..h ..wwhhhdd.d ..hwhdhhdd. ..whwhhdd..
"""
_WISP = (
    "{} ...bbcbb.. ..bcccccb. .bccwwwccb .bcewwwecb .bcewwwecb .BcwwwwwcB .BbccwccbB ..BbbbbbB. ...BBBBB..",
    (".....b.... ....bb....", "....b..... ....bbb...", "......b... .....bb..."),
)


def _person(look: Look, facing: str, step: int) -> Sheet:
    view, colors, top = "right" if facing == "left" else facing, look.colors, 8 - bool(step)
    sheet = Sheet(*CELL).stamp(3, 24, (_SIDE_LEGS if view == "right" else _FRONT_LEGS)[step], colors)
    sheet.stamp(3, 18, _BODIES[view], colors)  # fills the gap under a body that has bobbed up
    sheet.stamp(3, top + 10, _BODIES[view], colors).stamp(3, top, _HEADS[view], colors)
    for extra in look.extras:
        down, drawings = _EXTRAS[extra]
        sheet.stamp(1 if extra == "hat" else 3, top + down, drawings.get(view, drawings["down"]), colors)
    return sheet.outline().mirror() if facing == "left" else sheet.outline()


def _figure(name: str, facing: str, step: int) -> Sheet:
    if name == "cat":
        tail = (("h.", ".h"), (".h", ".h"), ("..", "hh"))[step]
        return Sheet(*CELL).stamp(4, 17, _CAT.format(*tail), LOOKS["wren"].colors).outline()
    if name == "wisp":
        colors = dict(zip("Bbcwe", (*SPIRIT, FIRE[3], INK), strict=True))
        return Sheet(*CELL).stamp(3, 8 + step, _WISP[0].format(_WISP[1][step]), colors)
    return _person(LOOKS[name], facing, step)


@cache
def walk_sheet(name: str) -> Sheet:
    """A row for each facing, of standing and two steps."""
    sheet = Sheet(CELL[0] * 3, CELL[1] * len(FACINGS))
    for row, facing in enumerate(FACINGS):
        for step in range(3):
            x, y = step * CELL[0], row * CELL[1]
            sheet.fill(sheet.oval(x + 9, y + 26, 6, 2), "#140f3060").paste(_figure(name, facing, step), x, y)
    return sheet
