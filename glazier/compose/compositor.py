"""The compose pass: decide what can be seen, and give each such node a layer in the frame."""

from __future__ import annotations

from collections.abc import Iterable
from math import ceil, floor
from operator import attrgetter
from typing import Any, cast

from glazier.compose.backdrops import BackdropReaders
from glazier.compose.bounds import BoundsKeeper
from glazier.compose.effects import SharePose, compositing_of, filter_reach, isolates
from glazier.compose.extent import (
    LIGHT,
    clip_of,
    is_visible,
    meets,
    own_bounds,
)
from glazier.compose.group import Group, Inherited
from glazier.compose.lingering import Lingering
from glazier.compose.painter import follow_view
from glazier.compose.pixels import UNSCALED, base_for, pixel_transform
from glazier.compose.pool import Pool
from glazier.compose.scaling import Scaling
from glazier.core.classes import GLASS_SCOPE
from glazier.core.dirty import PAINT
from glazier.core.node import Node
from glazier.core.tree import Tree
from glazier.geometry.affine import Affine
from glazier.geometry.rect import (
    EVERYWHERE,
    NOWHERE,
    ZERO,
    Bounds,
    Rect,
    contains,
    grown,
    intersection,
)
from glazier.layout.coordinates import to_parent, turn_of
from glazier.scene.effects import Compositing, GlassPane
from glazier.scene.frame import Frame
from glazier.scene.layer import Clip, Layer

_LEVEL = attrgetter("level")


class Compositor:
    """Keeps the frame's tree of layers like the tree of nodes, less what is hidden or out of view.

    A flush first works upwards, from the nodes that changed, to bring their bounds up to date. Then it works
    downwards, showing each node that meets its parent's view. A layer is relative to its parent, so children
    are visited only when the part of their parent that is in view changes, or what they inherit does.
    """

    def __init__(self, tree: Tree, frame: Frame, share_pose: SharePose) -> None:
        self._tree, self._share_pose = tree, share_pose
        self._queues = tree.queues
        self._frame = frame
        self.pool = Pool(frame)
        self.scaling = Scaling(tree.queues)
        self._pending: dict[Node, None] = {}
        """Those with new bounds, which have yet to be shown or hidden."""
        self._bounds = BoundsKeeper(tree, frame, self.scaling, self._pending)
        self._restack: dict[Node, None] = {}
        """Those whose layers need their children listed again."""
        self._backdrops = BackdropReaders()
        self.lingering = Lingering(
            tree,
            frame,
            self.pool,
            self._backdrops,
            hide=self._hide,
            reorder=self._reorder,
            list_children=self._list,
        )
        self._enlarger = Layer()
        stage = tree.stage.drawing
        stage.shown, stage.layer, stage.group = True, frame.root, Group()
        tree.queues.paint[tree.stage] = None

    @property
    def is_stale(self) -> bool:
        """Whether drawing would change the picture, though nothing has been moved or painted."""
        return bool(self._restack or self.scaling.held)

    @property
    def has_work(self) -> bool:
        queues = self._queues
        return bool(
            queues.place
            or queues.move
            or queues.turn
            or queues.restack
            or queues.unlinked
            or queues.departures
        )

    def resize_stage(self, area: Rect, low_resolution: bool) -> None:
        """Follow the frame's size and scale, and the pixels of it that the stage has."""
        x, y, width, height = map(round, area)
        is_whole = area == (0, 0, *self._frame.size)
        self._set_clip(self._frame.root, None if is_whole else Clip(x, y, x + width, y + height), (-x, -y))
        stage, density = self._tree.stage, self._frame.pixels_per_point
        is_enlarged = low_resolution and density > 1
        self._enlarge(density if is_enlarged else None)
        density = stage.drawing.density = 1.0 if is_enlarged else density
        stage.drawing.group.inherited = Inherited(density, isolated=low_resolution)
        stage.drawing.group.view = grown((0.0, 0.0, stage.box.width, stage.box.height), 1 / density)
        self._queues.place.update(dict.fromkeys(stage.children))

    def _enlarge(self, scale: float | None) -> None:
        """Put the stage in a layer that is drawn apart and enlarged, or back in the root."""
        frame, stage = self._frame, self._tree.stage
        layer = frame.root if scale is None else self._enlarger
        if layer is not stage.drawing.layer:
            frame.set_children(self._enlarger, ())
            frame.set_children(frame.root, () if scale is None else [layer])
            left = cast(Layer, stage.drawing.layer)
            left.primitives, frame.painted[left] = (), None
            stage.drawing.layer, self._restack[stage] = layer, None
            stage.invalidate(PAINT)
        if scale is not None:
            layer.transform, frame.moved[layer] = Affine(a=scale, d=scale), None
            frame.set_effect(layer, Compositing(nearest=True))
            self._set_clip(layer, Clip(0, 0, ceil(stage.box.width), ceil(stage.box.height)), (0, 0))

    def flush(self) -> None:
        queues, pending = self._queues, self._pending
        if queues.departures:
            self.lingering.flush()
        if queues.unlinked:
            self._take_out_unlinked()
        for node in queues.restack:
            if node.drawing.shown and node.parent is not None:
                self._reorder(node.parent)
        queues.restack.clear()
        if queues.move or queues.turn or queues.place:
            self._bounds.flush()
        while pending or self._backdrops.is_stale:
            for node in sorted(pending, key=_LEVEL):
                if node in pending:
                    del pending[node]
                    self._show_or_hide(node)
            for node in self._backdrops.refresh():
                if node.drawing.shown:
                    pending[node] = self._frame.moved[cast(Layer, node.drawing.layer)] = None
        pending.clear()  # gives back the room that a large batch took

    def finish(self) -> None:
        """Before drawing: list the children of the layers that gained or lost some, and free what is gone."""
        collected, frame = self._queues.collected, self._frame
        while collected:
            for layer in collected.pop():
                self.pool.give_back(layer)
            frame.stats.elements -= 1
        for node in self._restack:
            if node.drawing.shown:
                self._list(node)
        self._restack.clear()
        frame.finish()

    def _list(self, node: Node) -> None:
        _list_children(self._frame, node, bool(self._backdrops.readers), self.lingering.twins.get(node))

    def _take_out_unlinked(self) -> None:
        unlinked = self._queues.unlinked.copy()
        self._queues.unlinked.clear()
        for node, parent in unlinked:
            if parent is not None:
                group = parent.drawing.group
                group.drop_index()
                if node in group.drawn:
                    self._hide(node, parent)
                if node.outside:
                    group.outside = tuple(child for child in group.outside if child is not node)
                if len(parent.children) <= LIGHT or node.outside:
                    self._queues.place[parent] = None
        for node, parent in unlinked:
            if parent is None and node is not self._tree.stage:
                drawing = node.drawing
                self.pool.give_back(drawing.layer, type(node.element))
                if drawing.pane is not None or drawing.group is not None:
                    self.pool.give_back(drawing.pane)
                    self.pool.give_back(drawing.group and drawing.group.inner)
                drawing.layer = drawing.pane = drawing.group = None

    def _show_or_hide(self, node: Node) -> None:
        parent = node.parent
        if parent is not None and parent.drawing.shown:
            (left, top, right, bottom), view = node.drawing.bounds, parent.drawing.group.view
            in_view = (
                left <= view[2] and right >= view[0] and top <= view[3] and bottom >= view[1]
            ) or node.outside
            if in_view and is_visible(node):
                self._show(node, parent)
            elif node.drawing.shown:
                self._hide(node, parent)

    def _hide(self, node: Node, parent: Node) -> None:
        del parent.drawing.group.drawn[node]
        parent.drawing.group.stack = self._restack[parent] = None
        hidden = [node]
        for each in hidden:
            drawing = each.drawing
            drawing.shown = drawing.moves_quickly = False
            if self._backdrops.readers:
                self._backdrops.discard(each)
            if (group := drawing.group) is not None:
                if each in self.lingering.twins:
                    self.lingering.drop_inside(each)
                hidden.extend(group.drawn)
                group.drawn, group.stack, group.view = {}, None, NOWHERE
                for layer in filter(None, (drawing.layer, group.inner)):
                    self._frame.set_children(layer, ())

    def _reorder(self, parent: Node) -> None:
        parent.drawing.group.stack = None
        self._restack[parent] = None

    def _show(self, node: Node, parent: Node) -> None:
        """Write a node's layer, and go on to its children if they need it."""
        drawing, style, pose = node.drawing, node.style, node.styling
        siblings, frame = parent.drawing.group, self._frame
        outer, (base_x, base_y), fade, glass_fade, scope, isolated = siblings.inherited
        frame.stats.composed += 1
        layer, entering = drawing.layer, not drawing.shown
        if layer is None:
            layer = drawing.layer = self.pool.claim(type(node.element))
        if entering:
            drawing.shown, siblings.drawn[node], siblings.stack = True, None, None
            self._restack[parent] = None

        density, transform, drawing.shift, (x, y) = outer, None, ZERO, pose.translate
        if pose.rotation or pose.scale != UNSCALED or node in self.scaling.held:
            density = self.scaling.density(node, outer)
            transform, drawing.shift = pixel_transform(turn_of(node), outer, density)
        if density != drawing.density:
            drawing.density, node.needs_paint = density, True
        if node.needs_paint:
            self._queues.paint[node] = None
        if node.outside:
            base_x = base_y = 0
        x = floor((x + node.box.x + drawing.shift[0]) * outer + 0.5) - base_x
        y = floor((y + node.box.y + drawing.shift[1]) * outer + 0.5) - base_y

        opacity, is_reader = fade, False
        if pose.opacity != 1.0:
            opacity, glass_fade = pose.opacity * fade, pose.opacity * glass_fade
        if style.has_effects or node.values.shader or layer.effect is not None or drawing.pane is not None:
            isolated = self._follow_compositing(node, layer) or isolated
            self._follow_glass(node, parent, isolated)
            if drawing.pane is not None:
                behind, opacity, glass_fade, inside = self._share_pose(node, glass_fade, transform)
                self._write(drawing.pane, entering, x, y, transform, behind)
                transform = inside
            is_reader = drawing.pane is not None or layer.blend != "normal"
            (self._backdrops.add if is_reader else self._backdrops.discard)(node)
        self._write(layer, entering, x, y, transform, opacity)
        drawing.moves_quickly = drawing.weight <= LIGHT and not (
            is_reader or layer.reads_backdrop or node.outside
        )

        if drawing.group is not None:
            if not layer.reads_backdrop:
                opacity = glass_fade = 1.0
            view = self._view_inside(node, siblings.view)
            base = (0, 0) if drawing.weight <= LIGHT and node.box.scroll == ZERO else base_for(view, density)
            scope = node.serial if GLASS_SCOPE in node.classes else scope
            self._open(node, view, (density, base, opacity, glass_fade, scope, isolated))

    def _follow_compositing(self, node: Node, layer: Layer) -> bool:
        """Give a layer its filters, mask and blend mode, and return whether it has any."""
        effect = compositing_of(node) if isolates(node) else None
        if effect != layer.effect:
            self._backdrops.is_stale |= (effect is None) != (layer.effect is None)
            self._frame.set_effect(layer, effect)
        return effect is not None

    def _write(
        self, layer: Layer, entering: bool, x: int, y: int, transform: Affine | None, opacity: float
    ) -> None:
        if (
            entering
            or x != layer.x
            or y != layer.y
            or opacity != layer.opacity
            or transform != layer.transform
        ):
            layer.x, layer.y, layer.transform, layer.opacity = x, y, transform, opacity
            self._frame.moved[layer] = None

    def _follow_glass(self, node: Node, parent: Node, isolated: bool) -> None:
        """Give a node a pane, or take it away. The paint pass makes the pane's effect."""
        drawing, scope = node.drawing, parent.drawing.group.inherited.glass_scope
        if (drawing.pane is not None) != (node.style.glass is not None and not isolated):
            self.pool.give_back(drawing.pane)
            drawing.pane = Layer() if drawing.pane is None else None
            node.invalidate(PAINT)
            self._reorder(parent)
        elif isinstance(pane := drawing.pane and drawing.pane.effect, GlassPane) and pane.scope != scope:
            node.invalidate(PAINT)

    def _view_inside(self, node: Node, around: Bounds) -> Bounds:
        """What can be seen of a node's content, given its parent's view."""
        drawing, box, view, off_view = node.drawing, node.box, EVERYWHERE, False
        if drawing.weight > LIGHT and not (node.outside or contains(around, drawing.bounds)):
            view = grown(to_parent(node).inverse().bounds(around), filter_reach(node.style))
            off_view = not meets(own_bounds(node), view)
        group = drawing.group
        if group.off_view != off_view:
            group.off_view = off_view
            node.invalidate(PAINT)
        if node.kind.paint is not None:
            follow_view(node, view)
        if node.values.clip:
            # A pixel to spare on each side covers what snapping moves into view.
            view = intersection(view, grown((0.0, 0.0, box.width, box.height), 1 / drawing.density))
        if view is not EVERYWHERE and box.scroll != ZERO:
            x, y = box.scroll
            view = (view[0] + x, view[1] + y, view[2] + x, view[3] + y)
        return view

    def _open(self, node: Node, view: Bounds, inherited: tuple[Any, ...]) -> None:
        """Clip and scroll a node's children, and visit those that a new view or inheritance concerns."""
        drawing, frame = node.drawing, self._frame
        group: Group = drawing.group
        holder = cast(Layer, drawing.layer)
        if group.outside and group.inner is None:
            group.inner = Layer()
            self._set_clip(holder, None, (0, 0))
            self._restack[node] = None
        if group.inner is not None:
            group.inner.reads_backdrop, holder = holder.reads_backdrop, group.inner
            frame.moved[holder] = None
        (x, y), (density, (base_x, base_y)) = node.box.scroll, inherited[:2]
        scroll = floor(x * density + 0.5) - base_x, floor(y * density + 0.5) - base_y
        self._set_clip(holder, clip_of(node) if node.values.clip else None, scroll)

        if everything := inherited != group.inherited:
            group.inherited = Inherited(*inherited)
        if view != group.view:
            group.view = view
            meeting = (
                node.children if view is EVERYWHERE else (*group.children_meeting(node, view), *group.outside)
            )
            seen = {child: None for child in meeting if is_visible(child)}
            for child in [child for child in group.drawn if child not in seen]:
                self._hide(child, node)
            for child in seen:
                if everything or not child.drawing.shown or child.drawing.weight > LIGHT:
                    self._pending.pop(child, None)
                    self._show(child, node)
        elif everything:
            for child in list(group.drawn):
                self._pending.pop(child, None)
                self._show_or_hide(child)

    def _set_clip(self, layer: Layer, clip: Clip | None, scroll: tuple[int, int]) -> None:
        if clip != layer.clip or scroll != layer.scroll:
            layer.clip, layer.scroll = clip, scroll
            self._frame.clipped[layer] = None


def _list_children(frame: Frame, node: Node, has_glass: bool, leaving: Iterable[Node] | None) -> None:
    def layers_of(children: Iterable[Node]) -> list[Any]:
        if not has_glass:
            return [child.drawing.layer for child in children]
        return [layer for child in children for layer in (child.drawing.pane, child.drawing.layer) if layer]

    layer, group = cast(Layer, node.drawing.layer), node.drawing.group
    children = group.back_to_front()
    if leaving:
        children = sorted([*children, *leaving], key=attrgetter("stacking"))
    if group.inner is None:
        frame.set_children(layer, layers_of(children))
    else:
        frame.set_children(group.inner, layers_of(child for child in children if not child.outside))
        frame.set_children(layer, [group.inner, *layers_of(child for child in children if child.outside)])
