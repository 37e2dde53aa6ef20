"""The village at night: its ground and props, lit by its lamps."""

from functools import cache

import numpy as np

from glazier import Texture
from glazier_demos.pixel_rpg import village
from glazier_demos.pixel_rpg.art import buildings, plants
from glazier_demos.pixel_rpg.art.ground import ground
from glazier_demos.pixel_rpg.art.paint import FIRE, SPIRIT, Field, Sheet, banded, channels
from glazier_demos.pixel_rpg.art.people import BLUE, GOLD, GREEN, PLUM, RED, ROSE
from glazier_demos.pixel_rpg.village import HEIGHT, WIDTH, Point, Prop

_NIGHT, _LAMPLIGHT, _WISPLIGHT = np.array([(0.43, 0.5, 0.78), (1.16, 1.0, 0.76), (0.6, 1.08, 1.2)])
_STEPS = 5
_REACH = {"lamp": 48, "inn": 58, "weaver": 52, "cottage": 48, "fruit stall": 30, "cloth stall": 30}
_GLOWING = [int.from_bytes(channels(color), "little") for color in (*FIRE, *SPIRIT)]
PROPS = [*village.PROPS, *(Prop("garland", (a[0] + b[0]) // 2, a[1] + 1) for a, b in village.GARLANDS)]


def _drawn(prop: Prop, is_lit: bool) -> Sheet:
    kind, seed = prop.kind, prop.x * 7 + prop.y
    match kind:
        case "inn" | "weaver" | "cottage":
            return buildings.house(kind, village.FOOTPRINTS[kind][0])
        case "oak" | "maple" | "cherry":
            return plants.tree(kind, seed)
        case "pine" | "bush" | "pumpkin" | "toadstools" | "reeds":
            plant: Sheet = getattr(plants, kind)(seed)
            return plant
        case "fruit stall":
            return buildings.stall(RED, (RED, GOLD, GREEN))
        case "cloth stall":
            return buildings.stall(BLUE, (PLUM, ROSE, BLUE))
        case "shrine" | "stone":
            return buildings.standing_stone(*((22, 32) if kind == "shrine" else (11, 17)), seed)
        case "beacon":
            return buildings.beacon(is_lit)
        case "garland":
            return buildings.garland(100)
        case "well":
            return buildings.well()
        case "boat":
            return buildings.boat()
    return buildings.small(kind)


@cache
def _light(is_lit: bool) -> Field:
    """What multiplies each pixel of the village."""
    y, x = np.ogrid[:HEIGHT, :WIDTH]

    def pools(lights: list[tuple[int, int, int]]) -> Field:
        total = sum(np.maximum(1 - np.hypot(x - u, (y - v) * 1.35) / reach, 0) for u, v, reach in lights)
        return banded(np.minimum(np.asarray(total) * 1.25, 1) * _STEPS, 0.4)[..., None] / _STEPS

    lamps = [(u, v - 4, _REACH[kind]) for kind, u, v in village.PROPS if kind in _REACH]
    warm = pools([*lamps, (240, 160, 170)] if is_lit else lamps)
    cold = pools(
        [(*village.GLADE, 62), *((u, v, 16) for kind, u, v in village.PROPS if kind == "toadstools")]
    )
    return np.asarray(_NIGHT + (_LAMPLIGHT - _NIGHT) * warm + (_WISPLIGHT - _NIGHT) * cold)


def _lit(sheet: Sheet, left: int, top: int, is_lit: bool) -> Field:
    pixels = sheet.pixels.copy()
    light = _light(is_lit)[np.clip(sheet.y + top, 0, HEIGHT - 1), np.clip(sheet.x + left, 0, WIDTH - 1)]
    light[np.isin(pixels.view("<u4")[..., 0], _GLOWING)] = 1
    pixels[..., :3] = np.minimum(pixels[..., :3] * light, 255)
    return pixels


@cache
def pictures() -> dict[Prop | None, tuple[Texture, Texture]]:
    """Each prop, and the ground under `None`: before the Lantern is lit, and after."""
    earth = ground()
    found: dict[Prop | None, tuple[Field, Field]] = {
        None: (_lit(earth, 0, 0, False), _lit(earth, 0, 0, True))
    }
    for prop in PROPS:
        dark = _drawn(prop, False)
        bright = _drawn(prop, True) if prop.kind == "beacon" else dark
        corner = (prop.x - dark.width // 2, prop.y - dark.height)
        found[prop] = (_lit(dark, *corner, False), _lit(bright, *corner, True))
    return {prop: (Texture(dark), Texture(lit)) for prop, (dark, lit) in found.items()}


def tint_at(place: Point, is_lit: bool) -> tuple[int, ...]:
    """The light on someone who stands there. It is kinder than the night, so that faces can be read."""
    light = _light(is_lit)[int(place[1]) & ~3, int(place[0]) & ~3]
    return tuple(min(round(150 + 115 * channel), 255) for channel in light.tolist())
