"""Keeps the layers of elements that have left in the frame, for as long as their exits play."""

from __future__ import annotations

from collections.abc import Callable
from copy import copy
from math import floor
from typing import cast

from glazier.compose.backdrops import BackdropReaders
from glazier.compose.group import Inherited
from glazier.compose.pixels import pixel_transform
from glazier.compose.pool import Pool
from glazier.core.departure import Departure
from glazier.core.node import Node
from glazier.core.tree import Tree
from glazier.layout.coordinates import turn_of
from glazier.scene.frame import Frame
from glazier.scene.layer import Layer


class _Picture:
    """The layers that a departure took."""

    __slots__ = ("departure", "faded", "inherited", "inside", "layers", "opacity")

    def __init__(self, departure: Departure, opacity: float, inherited: Inherited) -> None:
        self.departure = departure
        self.inherited = inherited
        """What its parent handed down."""
        self.opacity = opacity
        """Of the pose in which they were drawn."""
        self.layers: list[tuple[Layer | None, type | None]] = []
        """Each with the type of element whose pool it goes back to."""
        self.faded: list[tuple[Layer, float]] = []
        """Those that take the fade, each with its opacity then. Around glass every child takes it itself."""
        self.inside: list[_Picture] = []
        """The pictures that were lingering within it."""


class Lingering:
    """An element gives up its layers when it leaves, so it is free to be destroyed or shown elsewhere."""

    def __init__(
        self,
        tree: Tree,
        frame: Frame,
        pool: Pool,
        backdrops: BackdropReaders,
        *,
        hide: Callable[[Node, Node], None],
        reorder: Callable[[Node], None],
        list_children: Callable[[Node], None],
    ) -> None:
        self._tree, self._frame, self._pool, self._backdrops = tree, frame, pool, backdrops
        self._hide, self._reorder, self._list_children = hide, reorder, list_children
        self._pictures: dict[Departure, _Picture] = {}
        self.twins: dict[Node, dict[Node, _Picture]] = {}
        """By the parent among whose children they are drawn."""

    def flush(self) -> None:
        """Follow the queued departures, before any layer has been written for this round."""
        queue = self._tree.queues.departures
        for departure in queue:
            node, departure.node = departure.node, None
            if node is not None and not departure.is_over:
                self._take(departure, node)
            picture = self._pictures.get(departure)
            if picture is not None:
                (self._drop if departure.is_over else self._write)(picture)
        queue.clear()

    def drop_inside(self, parent: Node) -> None:
        """End the pictures in a node that is no longer shown."""
        for picture in list(self.twins[parent].values()):
            self._drop(picture)

    def clear(self) -> None:
        for parent in list(self.twins):
            self.drop_inside(parent)

    def _take(self, departure: Departure, node: Node) -> None:
        twin, layer = departure.twin, node.drawing.layer
        parent = twin.parent
        siblings = parent.drawing.group if parent is not None and parent.drawing.shown else None
        is_listed = siblings is not None and node in siblings.drawn
        if (
            parent is None
            or not is_listed
            or layer is None
            or not layer.parent
            or self._tree.is_on_screen(node)
        ):
            departure.is_over = True  # it only moved, or it was never drawn
            return
        picture = self._pictures[departure] = _Picture(
            departure, departure.opacity, parent.drawing.group.inherited
        )
        twin.drawing = copy(node.drawing)
        twin.drawing.group = None
        if layer.reads_backdrop or node in self._backdrops.readers:
            self._backdrops.add(twin)
        nodes = [node]
        for each in nodes:
            if each.drawing.group is not None:
                self._list_children(each)
                nodes.extend(each.drawing.group.drawn)
                picture.inside += self.twins.pop(each, {}).values()
        for each in nodes:
            picture.layers += _give_up_layers(each)
        own_fade = {layer for inner in picture.inside for layer, _ in inner.faded}
        faded = list(filter(None, (twin.drawing.pane, layer)))
        for fading in faded:
            faded += [child for child in fading.children if fading.reads_backdrop and child not in own_fade]
        inner_layers = {
            layer for layer, kind in picture.layers if kind is None and layer and not layer.effect
        }
        picture.faded = [(each, each.opacity) for each in faded if each not in inner_layers]
        self._hold_still(twin, parent)
        self._hide(node, parent)
        self.twins.setdefault(parent, {})[twin] = picture

    def _hold_still(self, twin: Node, parent: Node) -> None:
        """Undo the move that losing it gave its ancestors, as when a centred column closes up."""
        if self._tree.is_on_screen(parent):
            for each in parent.lineage():
                drawing, (x, y) = each.drawing, each.styling.translate
                twin.box.x -= each.box.x + x - (drawing.bounds[0] - drawing.extent[0])
                twin.box.y -= each.box.y + y - (drawing.bounds[1] - drawing.extent[1])

    def _write(self, picture: _Picture) -> None:
        twin, moved = picture.departure.twin, self._frame.moved
        parent = cast(Node, twin.parent)
        if twin in self.twins.get(parent, ()):
            picture.inherited = parent.drawing.group.inherited
        outer, base = picture.inherited.density, picture.inherited.base
        transform, shift = pixel_transform(turn_of(twin), outer, twin.drawing.density)
        x, y = (
            floor((place + offset + extra) * outer + 0.5) - (0 if twin.outside else origin)
            for place, offset, extra, origin in zip(
                (twin.box.x, twin.box.y), twin.styling.translate, shift, base, strict=True
            )
        )
        is_flat = transform is not None and abs(transform.a * transform.d - transform.b * transform.c) < 1e-6
        for layer in filter(None, (twin.drawing.pane, twin.drawing.layer)):
            layer.x, layer.y, layer.transform = x, y, None if is_flat else transform
            moved[layer] = None
        self._fade(picture, 0.0 if is_flat else twin.styling.opacity / picture.opacity)
        if picture.departure.retouch is not None:
            picture.departure.retouch()

    def _fade(self, picture: _Picture, factor: float) -> None:
        for layer, opacity in picture.faded:
            layer.opacity = min(opacity * factor, 1.0)
            self._frame.moved[layer] = None

    def _drop(self, picture: _Picture) -> None:
        twin = picture.departure.twin
        parent = cast(Node, twin.parent)
        if self.twins.get(parent, {}).pop(twin, None) is None:
            self._fade(picture, 0.0)  # it is inside another picture, and goes with that
            return
        if not self.twins[parent]:
            del self.twins[parent]
        self._reorder(parent)
        pictures = [picture]
        for each in pictures:
            pictures += each.inside
            each.departure.is_over = True
            del self._pictures[each.departure]
            self._backdrops.discard(each.departure.twin)
            for layer, kind in each.layers:
                self._pool.give_back(layer, kind)


def _give_up_layers(node: Node) -> list[tuple[Layer | None, type | None]]:
    drawing, group = node.drawing, node.drawing.group
    layers = [(drawing.layer, type(node.element)), (drawing.pane, None), (group and group.inner, None)]
    drawing.layer = drawing.pane = None
    node.needs_paint = True
    if group is not None:
        group.inner, group.inherited = None, Inherited(0.0)
    return layers
