"""Adaptive panes, which turn light or dark with what is behind them."""

from __future__ import annotations

from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from glazier.compose.glass.life import ramp
from glazier.core.dirty import PAINT
from glazier.core.states import OVER_DARK, OVER_LIGHT
from glazier.geometry.rect import meet
from glazier.scene.glass.clusters import place_pane
from glazier.scene.space import space_around

if TYPE_CHECKING:
    from glazier.core.node import Node
    from glazier.scene.frame import Frame
    from glazier.scene.glass.material import GlassMaterial
    from glazier.scene.layer import Layer
    from glazier.scene.renderer import Readings, Renderer
    from glazier.style.styler import Styler

_INTERVAL = 0.1
"""Seconds between measurements. Each is collected when the next is due, by when a GPU has long finished."""
_DARK_BELOW, _LIGHT_ABOVE = 0.42, 0.58
_PATIENCE = 0.25
"""How long the backdrop has to ask for the other look. A flash is over sooner."""
_CLOSING, _OPENING = 0.12, 0.3


class _Tone:
    __slots__ = ("flatness", "is_met", "waited", "wanted")

    def __init__(self) -> None:
        self.wanted = 0
        """The state that the backdrop asks for, once it has been measured."""
        self.is_met = False
        """Whether it has been in sight since it was last shown."""
        self.waited = 0.0
        self.flatness = 0.0


class Tones:
    """Measures backdrops, and gives panes the state `:over-light` or `:over-dark`.

    A cross-fade between the looks would pass through grey text on grey glass. So a pane first flattens to the
    middle grey at the end of its range, where white and black both read. Then it changes its look and its
    text at once, and opens out again.
    """

    def __init__(self, renderer: Renderer, styler: Styler) -> None:
        self._renderer, self._styler = renderer, styler
        self.panes: WeakKeyDictionary[Node, _Tone] = WeakKeyDictionary()
        self._pending: tuple[list[Node], Readings] | None = None
        self._until_due = 0.0
        self._was_drawn = False
        self._has_newcomers = False
        """Whether the frame that is being drawn is some pane's first."""
        self._owed = 0
        """The turns of measuring and collecting that it takes to know of the UI's last change."""

    @property
    def is_moving(self) -> bool:
        return bool(self.panes) and (
            self._owed > 0
            or any(tone.flatness or tone.wanted & ~node.state for node, tone in self.panes.items())
        )

    def toned(self, node: Node, material: GlassMaterial) -> GlassMaterial:
        """Take note of an adaptive pane that is being painted, and give its material of the moment."""
        flatness = ramp(self.panes.setdefault(node, _Tone()).flatness, 0, 1)
        low, high = material.luma_low, material.luma_high
        if not flatness or material.shade == "clear":
            return material
        # A strong colour is brighter than its luma says, so the grey is a plain one.
        material = material._replace(saturation=material.saturation * (1 - flatness))
        if material.shade == "light":
            return material._replace(luma_high=high + (low - high) * flatness)
        return material._replace(luma_low=low + (high - low) * flatness)

    def meet_new(self, frame: Frame) -> bool:
        """Before a frame is drawn: whether it brings a pane into sight, which is then measured at once."""
        for node, tone in self.panes.items() if frame.changed else ():
            layer = node.drawing.pane
            if layer is None or not node.drawing.shown:
                tone.is_met, tone.wanted = False, 0
            elif not tone.is_met and _is_in_sight(layer, frame):
                tone.is_met = self._has_newcomers = True
        return self._has_newcomers

    def note_drawn(self, frame: Frame) -> None:
        self._was_drawn = True
        if frame.changed:
            self._owed = 2
        if self._has_newcomers:
            self._has_newcomers, self._until_due = False, 0.0
            self.collect()
            self._measure()

    def advance(self, dt: float) -> None:
        for node, tone in list(self.panes.items()):
            if not node.alive or node.style.glass is None or node.style.glass.look != "adaptive":
                del self.panes[node]
                if node.alive:
                    self._styler.switch_states(node, OVER_LIGHT | OVER_DARK, 0)
            elif tone.flatness or tone.wanted & ~node.state:
                self._turn(node, tone, dt)
            else:
                tone.waited = 0.0
        self._until_due -= dt
        if self._until_due <= 1e-9:
            self._until_due, self._owed = _INTERVAL, max(self._owed - 1, 0)
            self.collect()
            if self._was_drawn:
                self._measure()

    def _measure(self) -> None:
        nodes = [node for node in self.panes if node.drawing.shown and node.drawing.pane is not None]
        layers = [layer for node in nodes if (layer := node.drawing.pane)]
        self._was_drawn = False
        if nodes:
            self._pending = nodes, self._renderer.measure_backdrops(layers)

    def collect(self) -> None:
        """Take the last measurement. A pane that it is the first for gets its look at once."""
        pending, self._pending = self._pending, None
        if pending is None:
            return
        # Siblings that can melt into one sheet have one look.
        sheets: dict[object, list[tuple[Node, float]]] = {}
        for node, reading in zip(pending[0], pending[1](), strict=True):
            is_shown = node in self.panes and node.alive and node.drawing.shown
            if reading is not None and is_shown and (material := node.style.glass) is not None:
                sheets.setdefault((node.parent,) if material.merge else node, []).append((node, reading))
        for sheet in sheets.values():
            brightness = sum(reading for _, reading in sheet) / len(sheet)
            wanted = OVER_LIGHT if brightness > 0.5 else OVER_DARK
            if _DARK_BELOW <= brightness <= _LIGHT_ABOVE:
                wanted = sheet[0][0].state & (OVER_LIGHT | OVER_DARK) or wanted
            for node, _ in sheet:
                tone = self.panes[node]
                is_first, tone.wanted = not tone.wanted, wanted
                if is_first and wanted & ~node.state:
                    self._styler.switch_states(node, OVER_LIGHT | OVER_DARK, wanted)

    def _turn(self, node: Node, tone: _Tone, dt: float) -> None:
        is_wrong = bool(tone.wanted & ~node.state)
        tone.waited = tone.waited + dt if is_wrong else 0.0
        before, is_closing = tone.flatness, tone.waited >= _PATIENCE
        if self._styler.reduced_motion:
            tone.flatness, switches = 0.0, is_closing
        else:
            tone.flatness = min(max(before + (dt / _CLOSING if is_closing else -dt / _OPENING), 0.0), 1.0)
            switches = is_closing and tone.flatness == 1
        if switches:
            self._styler.switch_states(node, OVER_LIGHT | OVER_DARK, tone.wanted)
        if tone.flatness != before:
            node.invalidate(PAINT)


def _is_in_sight(layer: Layer, frame: Frame) -> bool:
    pane = place_pane(0, layer, space_around(layer, frame.size)) if layer.effect else None
    return pane is not None and meet(pane.on_target(pane.box), pane.clip)
