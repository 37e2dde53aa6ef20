"""Puts together all that moves a pane besides its style."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from glazier.compose.glass.flows import Flows
from glazier.compose.glass.tones import Tones
from glazier.compose.glass.touches import Touches

if TYPE_CHECKING:
    from glazier.core.node import Node
    from glazier.core.tree import Tree
    from glazier.geometry.rect import Pair
    from glazier.scene.effects import GlassPane
    from glazier.scene.frame import Frame
    from glazier.scene.renderer import Renderer
    from glazier.style.styler import Styler

_LENS_GROWTH = 0.7


class LivingGlass:
    """The paint pass shows it each pane. Those that are alive it has painted again as time passes."""

    def __init__(
        self, tree: Tree, frame: Frame, renderer: Renderer, styler: Styler, held_at: Callable[[], Pair | None]
    ) -> None:
        """`held_at` gives the point of the window that a pointer is pressing, if one is."""
        self.tones = Tones(renderer, styler)
        self._touches = Touches(held_at, lambda: styler.reduced_motion)
        self.flows = Flows(tree, frame, lambda: styler.reduced_motion, self._touches.nudge)
        self._styler_sees_off, tree.see_off = tree.see_off, self._see_off

    @property
    def is_moving(self) -> bool:
        return self.tones.is_moving or self._touches.is_moving or self.flows.is_moving

    def advance(self, dt: float) -> None:
        if self.tones.panes:
            self.tones.advance(dt)
        if self.flows.menus:
            self.flows.advance(dt)
        if self._touches.panes:
            self._touches.advance(dt)

    def enliven(self, node: Node, pane: GlassPane) -> GlassPane:
        """A node's pane as it is at this moment, given the one that its box and style make."""
        material = pane.material
        if material.lens:
            pane = _as_lens(pane)
        if material.look == "adaptive":
            pane = pane._replace(material=self.tones.toned(node, pane.material))
        if material.flex or material.touch_light or node in self._touches.panes:
            pane = self._touches.touched(node, pane)
        return self.flows.flowing(node, pane) if node in self.flows.menus else pane

    def _see_off(self, node: Node) -> None:
        if self.flows.menus:
            self.flows.see_off(node)
        self._styler_sees_off(node)


def _as_lens(pane: GlassPane) -> GlassPane:
    """It grows out from under its element. It must see its own track, so it shares no scope."""
    material = pane.material
    risen, stretch = material.lens, material.lens_stretch**0.5
    wider, taller = (((1 + _LENS_GROWTH) * each - 1) * risen for each in (stretch, 1 / stretch))
    material = material._replace(zoom=1 + (material.zoom - 1) * min(risen, 1.0))
    return pane.resized(pane.width * wider, pane.height * taller)._replace(material=material, scope=0)
