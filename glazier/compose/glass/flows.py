"""A glass button that flows into its menu, and the menu back into the button."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from glazier.compose.glass.life import Life, Sprung, ramp
from glazier.core.classes import set_classes
from glazier.core.departure import Departure
from glazier.core.dirty import PAINT, PLACE
from glazier.geometry.affine import Affine
from glazier.layout.coordinates import drawn_rect
from glazier.scene.effects import GlassPane
from glazier.scene.glass.fade import content_opacity
from glazier.scene.glass.material import GLASS_PROPERTIES
from glazier.style.easing import Spring
from glazier.style.mixing import can_mix, mix

if TYPE_CHECKING:
    from glazier.core.node import Node
    from glazier.core.tree import Tree
    from glazier.scene.frame import Frame

_FLOW, _FLOWED = "glass-flow", "glass-flowed"
"""The classes of a button that flows, and of a menu that was last opened from one."""
_POURING = Spring(stiffness=260, damping=21), Spring(stiffness=150, damping=18)
_DRAINING = Spring(stiffness=230, damping=26), Spring(stiffness=420, damping=38)
"""For its length and its breadth. It is long before it is wide and narrow before it is short, like a drop."""
_HOME = 0.015
_LANDING_SPEED = -70.0
_EASED = [each.field for each in GLASS_PROPERTIES if each.eases]


class _Flow:
    """Each spring is at 0 in the shape of the button, and at 1 in that of the menu."""

    def __init__(self, menu: Node, button: Node) -> None:
        self.menu, self.button = menu, button
        self.length, self.breadth = Sprung(), Sprung()
        self.life, self.button_life = Life(), Life()
        self.has_begun = False
        self.departure: Departure | None = None
        self.resting: GlassPane | None = None
        """The menu's pane as its style has it."""


class Flows:
    """While a menu is open its button is not drawn, because the menu's pane is the button's glass."""

    def __init__(
        self, tree: Tree, frame: Frame, is_reduced: Callable[[], bool], nudge: Callable[[Node, float], None]
    ) -> None:
        self._tree, self._frame, self._is_reduced, self._nudge = tree, frame, is_reduced, nudge
        self.menus: dict[Node, _Flow] = {}
        self._lives: dict[Node, Life] = {}

    @property
    def is_moving(self) -> bool:
        return any(flow.length.is_moving or flow.breadth.is_moving for flow in self.menus.values())

    def begin(self, menu: Node, button: Node | None) -> bool:
        """A popup has opened, perhaps as a button's menu. Return whether that button flows into it."""
        if button is not None and (_FLOW not in button.classes or button.style.glass is None):
            button = None
        set_classes(menu, menu.classes | {_FLOWED} if button else menu.classes - {_FLOWED})
        earlier = self.menus.get(menu)
        for each in list(self.menus.values()):
            if each is earlier or each.button is button:
                self._end(each)
        if button is not None:
            flow = self.menus[menu] = _Flow(menu, button)
            if earlier is not None and earlier.button is button:
                flow.length, flow.breadth, flow.has_begun = earlier.length, earlier.breadth, True
            flow.length.target = flow.breadth.target = 1.0
            self._step(flow, 0.0)
        return button is not None

    def share_pose(
        self, node: Node, fade: float, transform: Affine | None
    ) -> tuple[float, float, float, Affine | None]:
        """Between any pane and its content, as the compositor asks."""
        life = self._lives.get(node)
        if life is None:
            return fade, content_opacity(fade), fade, transform
        inside = life.content_transform(transform, node.drawing.density)
        return fade * life.presence, content_opacity(fade) * life.content, fade * life.content, inside

    def see_off(self, menu: Node) -> None:
        """A node that is drawn is about to leave. If it is such a menu, its picture flows back."""
        flow = self.menus.get(menu)
        if flow is None or flow.departure is not None:
            return
        if self._is_reduced() or flow.resting is None or not self._has_button(flow):
            self._end(flow)
            return
        flow.length.target = flow.breadth.target = 0.0
        departure = flow.departure = Departure(menu)
        departure.opacity = flow.life.content or 1.0
        departure.retouch = partial(flow.life.retouch, departure.twin)
        self._step(flow, 0.0)

    def advance(self, dt: float) -> None:
        for flow in list(self.menus.values()):
            menu, departure = flow.menu, flow.departure
            if departure is None:
                if menu.alive:
                    self._tree.refresh_style(menu)  # it may have been given its glass since the last frame
                is_over = not (menu.alive and self._tree.is_on_screen(menu)) or menu.style.glass is None
            else:
                is_over = departure.is_over or self._is_reduced()
            if is_over or not self._has_button(flow):
                self._end(flow)
            elif flow.length.is_moving or flow.breadth.is_moving or departure is not None:
                flow.has_begun = flow.has_begun or dt > 0
                self._step(flow, dt)

    def skip_unstarted(self) -> None:
        """For a screenshot: a menu that was just opened is whole, and one just closed is gone."""
        for flow in list(self.menus.values()):
            if not flow.has_begun or (flow.departure is not None and flow.length.value == 1):
                flow.length.land()
                flow.breadth.land()
                self._step(flow, 0.0)

    def flowing(self, menu: Node, pane: GlassPane) -> GlassPane:
        """The pane of the moment, for a menu that is being painted."""
        flow = self.menus[menu]
        if flow.departure is not None:
            return pane
        flow.resting = pane
        return _between(flow, menu, pane)

    def _has_button(self, flow: _Flow) -> bool:
        button = flow.button
        return button.alive and button.style.glass is not None and self._tree.is_on_screen(button)

    def _step(self, flow: _Flow, dt: float) -> None:
        life, departure = flow.life, flow.departure
        springs = _POURING if departure is None else _DRAINING
        for each, spring in zip((flow.length, flow.breadth), springs, strict=True):
            each.land() if self._is_reduced() else each.advance(dt, spring)
        length, breadth = flow.length.value, flow.breadth.value
        if departure is not None and length < _HOME:
            self._end(flow)
            if flow.length.speed:
                self._nudge(flow.button, _LANDING_SPEED)
            return
        life.presence, life.content = ramp(length, 0.0, 0.1), ramp(min(length, breadth), 0.4, 0.95)
        flow.button_life.presence = 1 - ramp(length, 0.03, 0.2)
        flow.button_life.content = 1 - ramp(length, 0.0, 0.3)
        self._give_life(flow.button, flow.button_life)
        node = flow.menu if departure is None else departure.twin
        if flow.resting is not None:
            resting, pane = flow.resting, _between(flow, node, flow.resting)
            scale = min(pane.width / max(resting.width, 1), pane.height / max(resting.height, 1))
            x, y = (pane.width - scale * resting.width) / 2, (pane.height - scale * resting.height) / 2
            life.inner = Affine(scale, 0, 0, scale, (pane.x + x) / pane.density, (pane.y + y) / pane.density)
            if departure is not None and departure.node is None and node.drawing.pane is not None:
                self._frame.set_effect(node.drawing.pane, pane)
        if departure is None:
            self._give_life(node, life)
        else:
            node.styling.opacity = life.content
            self._tree.queues.departures[departure] = None

    def _give_life(self, node: Node, life: Life | None) -> None:
        """Have a node placed and painted with its life as that is now."""
        if life is None:
            self._lives.pop(node, None)
        else:
            self._lives[node] = life
        if node.alive:
            node.invalidate(PAINT | PLACE)

    def _end(self, flow: _Flow) -> None:
        del self.menus[flow.menu]
        self._give_life(flow.menu, None)
        self._give_life(flow.button, None)
        if flow.departure is not None:
            flow.departure.is_over = True
            self._tree.queues.departures[flow.departure] = None


def _between(flow: _Flow, node: Node, menu: GlassPane) -> GlassPane:
    length, breadth, own = flow.length.value, flow.breadth.value, flow.button.style.glass
    if length == breadth == 1 or own is None:
        return menu
    x, y, width, height = (each * menu.density for each in drawn_rect(flow.button, node))
    round_as = min(max(flow.button.style.border_radius) * menu.density, width / 2, height / 2)
    across, down = (length, breadth) if menu.width - width > 2 * (menu.height - height) else (breadth, length)
    x, width = mix(x, menu.x, across), max(mix(width, float(menu.width), across), 1.0)
    y, height = mix(y, menu.y, down), max(mix(height, float(menu.height), down), 1.0)
    # On the way it is as round as it can be, and its corners set last.
    half, setting = min(width, height) / 2, ramp(min(length, breadth), 0.35, 1.0)
    drop = mix(round_as, half, ramp(length, 0.0, 0.3))
    a, b, c, d = (min(mix(drop, float(radius), setting), half) for radius in menu.radii)
    share, blended = ramp(length, 0.0, 0.5), dict[str, Any]()
    for field in _EASED:
        start, end = getattr(own, field), getattr(menu.material, field)
        if start != end and can_mix(start, end):
            blended[field] = mix(start, end, share)
    material = menu.material._replace(**blended)
    return menu._replace(x=x, y=y, width=width, height=height, radii=(a, b, c, d), material=material)
