"""The compose pass: decide what can be seen, and give it a transform, a clip and an opacity."""

from math import floor
from operator import attrgetter

from glazier.glass.fade import content_opacity
from glazier.layout.geometry import corner
from glazier.paint.extent import bounds_of, clipped, is_plain, is_visible, meets
from glazier.paint.frame import Frame, Space, Visual
from glazier.paint.group import Group
from glazier.paint.scaling import Scaling
from glazier.tree.classes import GLASS_SCOPE
from glazier.tree.effects import PAINT
from glazier.tree.node import Node
from glazier.tree.queues import Queues

TALL = 512.0
"""Above this many points, text paints only the lines near the view."""
_LINE_MARGIN = 128.0
_REBASE_STEP = 32768
_LEVEL = attrgetter("level")


class Compositor:
    def __init__(self, queues: Queues, frame: Frame, stage: Node) -> None:
        self._queues = queues
        self._frame = frame
        self._stage = stage
        self._to_open: dict[Node, bool] = {}
        """Groups whose space is stale, and whether all their children must be placed again."""
        self.panes: set[Visual] = set()
        self.scaling = Scaling(queues)
        stage.shown = True
        stage.group = Group()

    def resize_stage(self) -> None:
        """Follow the frame's size and scale."""
        frame, stage = self._frame, self._stage
        assert stage.group is not None
        stage.group.space.clip = (0, 0, *frame.size)
        frame.spaces[stage.group.space] = None
        stage.density = frame.pixels_per_point
        stage.group.view = (0.0, 0.0, stage.width, stage.height)
        for child in stage.children:
            self._queues.place[child] = None

    def flush(self) -> None:
        queue = self._queues.place
        while queue:
            batch = list(queue)
            queue.clear()
            self._place_all(batch)
        to_open = self._to_open
        for node in sorted(to_open, key=_LEVEL):
            if node in to_open and node.shown:
                self._show(node)
                self._open(node)
        to_open.clear()

    def hide(self, node: Node) -> None:
        parent = node.parent
        assert parent is not None and parent.group is not None
        del parent.group.drawn[node]
        parent.group.nested.pop(node, None)
        self.reorder(parent)
        hidden = [node]
        for each in hidden:
            each.shown = False
            group = each.group
            if group is not None:
                hidden.extend(group.drawn)
                group.drawn, group.nested = {}, {}
                group.stack = group.flat = None
                group.whole = False

    def reorder(self, parent: Node) -> None:
        assert parent.group is not None
        parent.group.stack = None
        node: Node | None = parent
        while node is not None and node.group is not None and node.group.flat is not None:
            node.group.flat = None
            node = node.parent

    def release(self, space: Space | None, pane: Visual | None) -> None:
        if space is not None:
            self._frame.released.append(space)
        if pane is not None:
            self.panes.discard(pane)
            self._frame.released.append(pane)

    def _place_all(self, nodes: list[Node]) -> None:
        moved = self._frame.moved
        current: Node | None = None
        left = top = right = bottom = density = 0.0
        base_x = base_y = 0
        for node in nodes:
            if node.plain and node.shown and node.parent is current:
                # A leaf that stays in view and within its parent's reach changes nothing else.
                x, y = node.x, node.y
                far_x, far_y = x + node.width, y + node.height
                if x >= left and y >= top and far_x <= right and far_y <= bottom:
                    node.bounds = (x, y, far_x, far_y)
                    visual = node.visual
                    visual.x = floor(x * density + 0.5) - base_x
                    visual.y = floor(y * density + 0.5) - base_y
                    moved[visual] = None
                    continue
            if node.alive and node.width >= 0:
                self._place(node)
                current = node.parent if node.plain and node.shown else None
                if current is not None:
                    group = current.group
                    assert group is not None
                    if group.index is None:
                        view, reach, density = group.view, group.reach, current.density
                        left, top = max(view[0], reach[0]), max(view[1], reach[1])
                        right, bottom = min(view[2], reach[2]), min(view[3], reach[3])
                        base_x, base_y = group.base
                    else:
                        current = None

    def _place(self, node: Node) -> None:
        """Bring the bounds up to date, tell the parent, and show or hide the node."""
        style, group = node.style, node.group
        width, height = node.width, node.height
        if group is None and (node.children or style.glass or (height > TALL and node.element._paints_lines)):
            group = node.group = Group()
        if style.scale != node.scale:
            self.scaling.changed(node)
        node.plain = (
            group is None and is_plain(style) and not (node.element._turns or node in self.scaling.held)
        )
        if node.plain:
            bounds = (node.x, node.y, node.x + width, node.y + height)
        else:
            bounds = bounds_of(node, None if group is None or node.clip else group.reach)
        node.bounds = bounds

        parent = node.parent
        if parent is None:
            return
        siblings = parent.group
        if siblings is None:
            siblings = parent.group = Group()
        siblings.searched = False
        if siblings.index is not None and not siblings.index.update(node):
            siblings.index = None
        left, top, right, bottom = bounds
        reach = siblings.reach
        if left < reach[0] or top < reach[1] or right > reach[2] or bottom > reach[3]:
            siblings.reach = (
                min(left, reach[0]),
                min(top, reach[1]),
                max(right, reach[2]),
                max(bottom, reach[3]),
            )
            siblings.whole = False
            if parent is not self._stage:
                self._queues.place[parent] = None
        if not parent.shown:
            return
        if is_visible(node) and meets(bounds, siblings.view):
            self._show(node)
        elif node.shown:
            self.hide(node)

    def _show(self, node: Node) -> None:
        """Put the node in its parent's space. A group's own space follows when it is opened."""
        parent, style, visual = node.parent, node.style, node.visual
        assert parent is not None and parent.group is not None
        siblings, group = parent.group, node.group
        entering = not node.shown
        if entering:
            node.shown = True
            siblings.drawn[node] = None
            if siblings.stack is not None or siblings.flat is not None:
                self.reorder(parent)
        outer = density = parent.density
        scale = 1.0
        if node.plain:
            x, y = node.x, node.y
        else:
            x, y = corner(node)
            density = self.scaling.density(node, outer)
            scale = outer * style.scale / density
        sharpened = density != node.density
        if sharpened:
            node.density = density
            node.needs_paint = True
        if node.needs_paint:
            self._queues.paint[node] = None
        space, opacity = siblings.space, style.opacity
        x, y = floor(x * outer + 0.5) - siblings.base[0], floor(y * outer + 0.5) - siblings.base[1]
        if group is not None:
            if node not in siblings.nested:
                siblings.nested[node] = None
                self.reorder(parent)
            self._to_open[node] = sharpened or self._to_open.get(node, False)
            if group.off_view == meets(bounds_of(node), siblings.view):
                group.off_view = not group.off_view
                node.invalidate(PAINT)
            if (group.pane is None) != (style.glass is None):
                self._swap_pane(node, group)
            if group.pane is not None:
                self._move(group.pane, entering, space, x, y, scale, opacity)
                opacity = content_opacity(space.glass_opacity * opacity) / max(space.opacity, 1e-9)
        self._move(visual, entering, space, x, y, scale, opacity)

    def _move(
        self, visual: Visual, entering: bool, space: Space, x: int, y: int, scale: float, opacity: float
    ) -> None:
        if entering or (x, y, scale, opacity) != (visual.x, visual.y, visual.scale, visual.opacity):
            visual.space, visual.x, visual.y, visual.scale, visual.opacity = space, x, y, scale, opacity
            self._frame.moved[visual] = None

    def _swap_pane(self, node: Node, group: Group) -> None:
        assert node.parent is not None and node.parent.group is not None
        self.release(None, group.pane)
        group.pane = None if node.style.glass is None else Visual()
        if group.pane is not None:
            self.panes.add(group.pane)
            group.pane.space = node.parent.group.space
            self._frame.moved[group.pane] = None
        node.invalidate(PAINT)
        self.reorder(node.parent)

    def _open(self, node: Node) -> None:
        """Resolve a group's space, cull its children against it, and go on into those with groups."""
        everything = self._to_open.pop(node)
        group = node.group
        assert group is not None
        base = group.base
        changed = self._resolve_space(node, group) or node.element._label_holder is not None
        view, reach = group.view, group.reach
        if node.element._paints_lines:
            self._follow_view(node, group)
        whole = view[0] <= reach[0] and view[1] <= reach[1] and view[2] >= reach[2] and view[3] >= reach[3]
        if not (whole and group.whole):
            seen = {child: None for child in group.children_meeting(node, view) if is_visible(child)}
            for child in [child for child in group.drawn if child not in seen]:
                self.hide(child)
            for child in seen:
                if not child.shown:
                    self._show(child)
        group.whole = whole
        for child in group.drawn if everything or base != group.base else group.nested if changed else ():
            self._show(child)
        for child in group.nested:
            if child in self._to_open:
                self._open(child)

    def _resolve_space(self, node: Node, group: Group) -> bool:
        visual, style, space, density = node.visual, node.style, group.space, node.density
        outer = visual.space
        x, y, scale = (
            outer.x + visual.x * outer.scale,
            outer.y + visual.y * outer.scale,
            outer.scale * visual.scale,
        )
        if abs(scale - 1) < 1e-3:
            x, y, scale = floor(x + 0.5), floor(y + 0.5), 1.0
        assert node.parent is not None
        clipping = node.parent.visual.space if node.parent.element._label_holder is node.element else outer
        clip, outlines = clipping.clip, clipping.outlines
        if node.clip:
            clip, outlines = clipped(node, x, y, scale, clip, outlines)
        x -= floor(node.scroll[0] * density + 0.5) * scale
        y -= floor(node.scroll[1] * density + 0.5) * scale
        # A pixel to spare on each side covers what snapping moves into view.
        unit = max(scale, 1e-9)
        left, top = (clip[0] - x) / unit - 1, (clip[1] - y) / unit - 1
        right, bottom = (clip[2] - x) / unit + 1, (clip[3] - y) / unit + 1
        group.view = (left / density, top / density, right / density, bottom / density)
        group.base = (int(left / _REBASE_STEP) * _REBASE_STEP, int(top / _REBASE_STEP) * _REBASE_STEP)
        resolved = (
            x + group.base[0] * scale,
            y + group.base[1] * scale,
            scale,
            outer.opacity * visual.opacity,
            clip,
            outlines,
            outer.glass_opacity * style.opacity,
            id(group) if GLASS_SCOPE in node.classes else outer.glass_scope,
        )
        if resolved == _SPACE_VALUES(space) and group.drawn:
            return False
        space.x, space.y, space.scale, space.opacity, space.clip, space.outlines = resolved[:6]
        space.glass_opacity, space.glass_scope = resolved[6:]
        self._frame.spaces[space] = None
        return True

    def _follow_view(self, node: Node, group: Group) -> None:
        top, bottom = group.view[1] - node.scroll[1], group.view[3] - node.scroll[1]
        top, bottom = max(top, 0.0), min(bottom, node.height)
        window = group.window
        if node.height <= TALL:
            group.window = None
        elif window is None or top < window[0] or bottom > window[1]:
            group.window = (top - _LINE_MARGIN, bottom + _LINE_MARGIN)
        if group.window != window:
            node.invalidate(PAINT)


_SPACE_VALUES = attrgetter("x", "y", "scale", "opacity", "clip", "outlines", "glass_opacity", "glass_scope")
