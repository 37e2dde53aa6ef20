"""The windows, icons and markers of the UI."""

from glazier_demos.pixel_rpg.art.paint import FIRE, INK, SPIRIT, WOOD, Field, Sheet, shifted

_COLORS = {
    "k": INK, "r": FIRE[0], "o": FIRE[1], "y": FIRE[2], "w": FIRE[3], "B": SPIRIT[0], "b": SPIRIT[1],
    "c": SPIRIT[2], "d": WOOD[1], "t": WOOD[2], "T": WOOD[3], "g": "#4f9e4f", "G": "#a5dc6a", "s": "#8d93bd",
    "S": "#dfe3f5", "n": "#1d1b3a", "N": "#37356b", "u": "#141228", "L": "#55528f",
}  # fmt: skip
_ICONS = {
    "oil": "...tt... ...SS... ..SssS.. .SyyooS. SywyoorS SyyoorrS .SorrrS. ..SSSS..",
    "sardine": "........ ..BBBB.B .BbbbbBb BkSbSbbB SSSSSSBb .SSSSs.B ...ss... ........",
    "wick": ".TTTTtt. ..SSSs.. ..sSSS.. ..SSss.. ..sSSSS. ..SSss.S .TTTTttS .......S",
    "flute": "......GT .....TTt ....TdT. ...TTt.. ..TdT... .rTt.... TTr..... tt......",
    "spark": "....b... ...bb... ..bbcb.b .bbccbb. .bcwwcbB .bcwwcbB .BbccbB. ..BBBB..",
    "sun": "o..oo..o ..yyyy.. .ywwyyo. oywyyyoo oyyyyyoo .yyyyoo. ..oooo.. o..oo..o",
    "moon": "..SSSs.. .SSs.... SSS...w. SSS..... SSSs.... sSSSs..S .sSSSSS. ..ssss..",
    "leaf": "....GGGG ..GGGGgG .GGGGgGg .GGGgGgg .GGgGgg. .GgGggg. .tggg... t.......",
    "rain": "...b.... ...bb... ..bbbb.. .bcbbbB. .bcbbbB. .bbbbBB. .BbbBBB. ..BBBB..",
    "done": "......G .....GG G...GG. GG.GG.. .GGG... ..G....",
    "todo": "....... ..sss.. .s...s. .s...s. .s...s. ..sss..",
    "down": "....... ....... wwyyyoo .yyyoo. ..yoo.. ...r... .......",
    "menu": ".SSSSSSS. ......... .SSSSSSS. ......... .SSSSSSS.",
    "keys": "SSSSSSSSS SkSkSkSkS SSSSSSSSS SkSkkkSkS sssssssss",
}
ICON_NAMES = tuple(_ICONS)
_CORNERS = {
    "window": ".kkk.... kwyykkkk kyryoooo kyyouuuu .kouNNNN .kouNnnn .kouNnnn .kouNnnn",
    "plaque": "..kk .kss ksnn ksnn",
    "button": ".LLL LNNN LNNN LNNN",
    "lit": ".yyy ywdd yddd yddd",
    "chosen": ".ooo ouuu ouuu ouuu",
    "slot": ".NNN Nuuu Nuuu Nuuu",
}
"""The top left quarter of each nine-slice picture."""


def icon(name: str) -> Sheet:
    return Sheet.of(_ICONS[name], _COLORS).outline()


def _frame(corner: str) -> Sheet:
    rows = [row + row[::-1] for row in corner.split()]
    return Sheet(len(rows) * 2, len(rows) * 2).stamp(0, 0, " ".join(rows + rows[::-1]), _COLORS)


def arrows() -> Sheet:
    """Eight cells of 13 pixels, which point clockwise from the top."""
    drawings = (
        "....w.... ...wyo... ..wyyoo.. .wyyyooo. wyyyyooor ...yoo... ...yoo... ...orr...",
        "..wwwwwwy ...yyyyyo ....yyyoo ...yyyooo ..yyyoooo .yyoo..or ..oo....r",
    )
    sheet = Sheet(13 * 8, 13)
    for place in range(8):
        arrow = Sheet(13, 13).stamp(2, 2, drawings[place % 2], _COLORS).outline()
        for _ in range(place // 2):
            arrow.pixels = arrow.pixels.swapaxes(0, 1)[:, ::-1]
        sheet.paste(arrow, place * 13, 0)
    return sheet


def cursor() -> Sheet:
    sheet = Sheet(10, 12)
    body = sheet.shape((1, 1), (8, 8), (4, 8), (1, 10))
    return sheet.fill(body, FIRE[1]).fill(body & shifted(body, 0, -2), FIRE[3]).outline()


def pictures() -> dict[str, Field]:
    """What the stylesheet names in `url()`."""
    return {
        **{name: _frame(corner).pixels for name, corner in _CORNERS.items()},
        "down": icon("down").pixels,
    }
