"""What the engine hands a renderer: a tree of layers, and what changed in it."""

from __future__ import annotations

from collections.abc import Sequence
from operator import attrgetter

from glazier.geometry.color import Rgba
from glazier.scene.effects import Effect, GlassPane
from glazier.scene.glass.settings import GlassSettings
from glazier.scene.layer import Layer
from glazier.scene.stats import Stats

_CHILDREN = attrgetter("children")


class Frame:
    """One object for a glazier's life. The engine empties the changes after each `Renderer.draw`.

    The dicts are ordered sets. They may name layers that have since left the tree or been released.
    """

    def __init__(self, stats: Stats, glass: GlassSettings, capabilities: frozenset[str]) -> None:
        self.stats = stats
        self.glass = glass
        self.capabilities = capabilities
        """The backend's, less those that the user switched off."""
        self.debug = False
        self.size = (0, 0)
        """Of the target, in pixels."""
        self.pixels_per_point = 1.0
        self.clear_color: Rgba | None = None
        """What to fill the target with first. `None` draws over the game's picture."""

        self.exact = False
        """Set for a screenshot: take no shortcut that makes the pixels depend on earlier frames."""
        self.is_rehearsal = False
        """Set when it is drawn only for `measure_backdrops`. The frame to be seen follows at once."""

        self.root = Layer()
        """It only holds the others: what is hidden or out of view is not in it."""
        self.scene: Layer | None = None
        """The layer of `ui.scene`, which glass counts as the game's picture."""
        self.order: list[Layer] = []
        """The tree as a list, back to front, each layer before its children. New whenever it changes."""
        self.scene_length = 0
        """How many at the start of the order are the root and the scene."""
        self.panes: list[int] = []
        """The places in the order whose effect is a `GlassPane`."""
        self.blends = False
        """Whether some layer has a blend mode."""

        self.painted: dict[Layer, None] = {}
        """With new primitives or a new effect, or showing a texture whose pixels changed."""
        self.moved: dict[Layer, None] = {}
        """With a new parent, offset, transform, opacity or `reads_backdrop`. Not their children."""
        self.clipped: dict[Layer, None] = {}
        """With a new clip or scroll."""
        self.restacked: dict[Layer, None] = {}
        """With other children, or the same in another order."""
        self.released: list[Layer] = []
        """Gone for good: free their `resources`, after taking in the other changes."""
        self.reordered = False
        """Whether `order` is a new list."""
        self._with_effects: set[Layer] = set()
        self._effect_places: list[int] = []

    @property
    def changed(self) -> bool:
        """Whether the picture may differ from the previous frame's."""
        return bool(self.restacked or self.painted or self.moved or self.clipped)

    def set_children(self, layer: Layer, children: Sequence[Layer]) -> None:
        """Give a layer its children, back to front."""
        adopted = [child for child in children if child.parent is not layer]
        if not adopted and children == layer.children:
            return
        for child in adopted:
            child.parent = layer
            self.moved[child] = None
        layer.children = children
        self.restacked[layer] = None
        self._forget_order(layer)

    def set_effect(self, layer: Layer, effect: Effect | None) -> None:
        """Give a layer an effect, or take it away."""
        if type(effect) is not type(layer.effect):
            (self._with_effects.discard if effect is None else self._with_effects.add)(layer)
            self._forget_order(self.root)
        layer.effect = effect
        self.painted[layer] = None

    def finish(self) -> None:
        """Bring `order`, and what is worked out from it, up to date."""
        if self.root.flat is None:
            order = self.order = _flatten(self.root)
            self.reordered = True
            scene = self.scene
            in_order = scene is not None and scene in self.root.children
            self.scene_length = order.index(scene) + layer_count(scene) if scene and in_order else 0
            places = enumerate(order if self._with_effects else ())
            self._effect_places = [place for place, layer in places if layer.effect is not None]
            self.panes = [place for place in self._effect_places if type(order[place].effect) is GlassPane]
            self.stats.drawn = len(order) - len(self.panes) - 1
        if self.reordered or self.painted:
            self.blends = any(self.order[place].blend != "normal" for place in self._effect_places)

    def changed_inside(self) -> set[Layer]:
        """The layers whose own picture, before transform and opacity, may differ from the last frame's."""
        found = {*self.painted, *self.clipped, *self.restacked}
        parents = {layer.parent for layer in found} | {layer.parent for layer in self.moved}
        while parents := parents - found - {None}:
            found |= parents  # type: ignore[arg-type]
            parents = {layer.parent for layer in parents if layer is not None}
        return found

    def forget_changes(self) -> None:
        """End the frame."""
        self.reordered = False
        self.painted.clear()
        self.moved.clear()
        self.clipped.clear()
        self.restacked.clear()
        self.released.clear()

    def _forget_order(self, changed: Layer) -> None:
        changed.flat, layer = None, changed.parent
        while layer is not None and layer.flat is not None:
            layer.flat, layer = None, layer.parent
        self.root.flat = None


def layer_count(layer: Layer) -> int:
    """How many places of the order a layer and all in it take."""
    return len(_flatten(layer)) if layer.children else 1


def _flatten(layer: Layer) -> list[Layer]:
    if layer.flat is None:
        flat = layer.flat = [layer]
        if not any(map(_CHILDREN, layer.children)):
            flat += layer.children
            return flat
        for child in layer.children:
            if child.children:
                flat += child.flat or _flatten(child)
            else:
                flat.append(child)
    return layer.flat
