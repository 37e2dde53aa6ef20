"""A pane under a press: it is lit from the pointer, swells, and stretches after it on a spring."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable
from functools import lru_cache
from itertools import product
from math import atan2, degrees, hypot, tanh
from operator import mul
from typing import TYPE_CHECKING

from glazier.compose.glass.life import Sprung
from glazier.core.dirty import PAINT
from glazier.geometry.color import LUMA, Color, luminance
from glazier.layout.coordinates import to_local
from glazier.scene.effects import GlassPane, Spot
from glazier.scene.glass.optics import chroma_of
from glazier.style.easing import Spring

if TYPE_CHECKING:
    from glazier.core.node import Node
    from glazier.geometry.rect import Pair
    from glazier.scene.glass.material import GlassMaterial

_FLEX = Spring(stiffness=420, damping=15)
_LIGHTING, _DIMMING = Spring(stiffness=1600, damping=80), Spring(stiffness=140, damping=24)
_LEAST_CONTRAST = 4.6
"""A little over the promised 4.5, for rounding and dither."""


class _Touch:
    __slots__ = ("across", "down", "light", "point", "swell")

    def __init__(self) -> None:
        self.light, self.swell, self.across, self.down = Sprung(), Sprung(), Sprung(), Sprung()
        self.point: Pair = (0.0, 0.0)
        """From the pane's centre, in points."""

    @property
    def is_moving(self) -> bool:
        return any(each.is_moving for each in (self.light, self.swell, self.across, self.down))


class Touches:
    """The panes that have `--glass-flex` or `--glass-touch-light`, or are still springing back."""

    def __init__(self, held_at: Callable[[], Pair | None], is_reduced: Callable[[], bool]) -> None:
        self._held_at, self._is_reduced = held_at, is_reduced
        self.panes: dict[Node, _Touch] = {}

    @property
    def is_moving(self) -> bool:
        return any(touch.is_moving for touch in self.panes.values())

    def nudge(self, node: Node, speed: float) -> None:
        """Set a pane wobbling, at so many points a second."""
        self.panes.setdefault(node, _Touch()).swell.speed += speed

    def advance(self, dt: float) -> None:
        for node, touch in list(self.panes.items()):
            material = node.style.glass
            if not (node.alive and node.drawing.shown) or material is None:
                del self.panes[node]
            else:
                point, was_moving = touch.point, touch.is_moving
                self._aim(node, touch, material)
                if not (was_moving or touch.is_moving or point != touch.point):
                    if not (material.flex or material.touch_light):
                        del self.panes[node]
                    continue
                touch.light.advance(dt, _LIGHTING if touch.light.target else _DIMMING)
                for each in (touch.swell, touch.across, touch.down):
                    each.advance(dt, _FLEX)
            if node.alive:
                node.invalidate(PAINT)

    def touched(self, node: Node, pane: GlassPane) -> GlassPane:
        """Take note of a pane that is being painted, and give its shape and light of the moment."""
        touch, material, unit = self.panes.setdefault(node, _Touch()), pane.material, pane.density
        self._aim(node, touch, material)
        (x, y), light = touch.point, max(touch.light.value, 0.0)
        if light:
            side = min(pane.width, pane.height)
            low, high = material.luma_low, material.luma_high
            if (
                high < 0.5 and not material.merge
            ):  # dimming the whites of dark glass leaves room for the light
                material = material._replace(luma_high=high + (low - high) * 0.6 * min(light, 1.0))
            strength = min(light, _most_light(material, node.style.text_color))
            centre = pane.x + pane.width / 2 + x * unit, pane.y + pane.height / 2 + y * unit
            reach = min(0.6 * side + 0.35 * max(pane.width, pane.height), 220 * unit)
            # The rim's highlight swings round to the pointer. It lies on both sides, so half a turn is none.
            swing = (degrees(atan2(x, -y)) - material.light_angle + 90) % 180 - 90
            swing *= min(2.5 * light, 1.0) * min(4 * hypot(x, y) * unit / max(side, 1), 1.0)
            material = material._replace(
                light_angle=material.light_angle + swing, glow=min(material.glow + light, 1.0)
            )
            pane = pane._replace(material=material, spot=Spot(*centre, max(reach, 1.0), strength))
        swell, across, down = (each.value * unit for each in (touch.swell, touch.across, touch.down))
        swell = max(swell, -0.2 * min(pane.width, pane.height))
        # It narrows as it stretches, as a drop keeps its volume.
        wider, taller = abs(across) - 0.6 * abs(down), abs(down) - 0.6 * abs(across)
        return pane.resized(2 * swell + wider, 2 * swell + taller, across, down)

    def _aim(self, node: Node, touch: _Touch, material: GlassMaterial) -> None:
        width, height, flex = node.box.width, node.box.height, material.flex
        pull = (0.0, 0.0)
        if flex or material.touch_light:
            held_at = self._held_at()
            x, y = (width / 2, height / 2) if held_at is None else to_local(node, *held_at)
            touch.point = min(max(x, 0), width) - width / 2, min(max(y, 0), height) - height / 2
            pull = tanh((x - width / 2) / max(width, 1)), tanh((y - height / 2) / max(height, 1))
        flex = 0.0 if self._is_reduced() else min(flex, 0.25 * min(width, height))
        touch.light.target, touch.swell.target = material.touch_light, flex
        touch.across.target, touch.down.target = 1.5 * flex * pull[0], 1.5 * flex * pull[1]
        if self._is_reduced():
            for each in (touch.light, touch.swell, touch.across, touch.down):
                each.land()


def _most_light(material: GlassMaterial, text: Color) -> float:
    if material.luma_high > 1:
        return 1.0
    return _least_headroom(material.luma_low, material.luma_high, chroma_of(material), material.tint, text)


@lru_cache(maxsize=64)
def _least_headroom(low: float, high: float, chroma: float, tint: Color, text: Color) -> float:
    """Over any backdrop. A pane that has flattened is brighter over a strong colour than over white."""
    least = 1.0
    for backdrop in product((0, 1), repeat=3):
        luma = sum(map(mul, backdrop, LUMA))
        toned = (
            255 * min(max(low + (high - low) * luma + chroma * (each - luma), 0), 1) for each in backdrop
        )
        red, green, blue = (
            round(each + (own - each) * tint.a / 255) for each, own in zip(toned, tint[:3], strict=True)
        )
        least = min(least, _headroom(Color(red, green, blue, 255), text))
    return least


def _headroom(ground: Color, text: Color) -> float:
    """How much white can be laid over a colour of a pane with its text still reading."""
    ink = luminance(*text[:3])
    if ink < luminance(*ground[:3]):
        return 1.0

    def is_too_much(step: int) -> bool:
        lit = luminance(*(channel + (255 - channel) * step / 50 for channel in ground[:3]))
        return (ink + 0.05) / (lit + 0.05) < _LEAST_CONTRAST

    return bisect_left(range(1, 51), True, key=is_too_much) / 50
