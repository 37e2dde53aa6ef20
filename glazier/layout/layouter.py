"""The layout pass: measure upwards from what changed, then arrange downwards."""

from operator import attrgetter

from glazier.layout.flow import ColumnLayout, RowLayout
from glazier.layout.grid import GridLayout
from glazier.layout.measure import Measurer, padding_of
from glazier.layout.specs import Column, Grid, Row
from glazier.stats import Stats
from glazier.tree.effects import PAINT
from glazier.tree.node import NO_LIMITS, ZERO, Node
from glazier.tree.queues import Queues

_LEVEL = attrgetter("level")


class Layouter:
    def __init__(self, queues: Queues, stats: Stats, stage: Node, automatic: bool) -> None:
        self._queues = queues
        self._stats = stats
        self._stage = stage
        """Stands in as the parent of detached trees."""
        self.measure = measure = Measurer()
        measure.algorithms = {
            Row: RowLayout(measure, automatic),
            Column: ColumnLayout(measure, automatic),
            Grid: GridLayout(measure, automatic),
        }
        self.arranged: dict[Node, None] = {}
        """Those that watch their layout, to be told once the pass is over."""
        self.resized: dict[Node, None] = {}
        """Likewise those with a handler for it."""

    def flush(self) -> None:
        queues = self._queues
        if queues.content:
            self._remeasure()
        for node in sorted(queues.arrange, key=_LEVEL):
            # One that was never placed is arranged when it is.
            if node in queues.arrange and node.alive and node.width >= 0:
                self._arrange(node)
        queues.arrange.clear()
        if queues.position:
            batch = list(queues.position)
            queues.position.clear()
            self._place_by_hand(batch)

    def _remeasure(self) -> None:
        """Deepest first, so that each node is measured once and from fresh children."""
        queue = self._queues.content
        levels: dict[int, dict[Node, None]] = {}
        while queue or levels:
            for node in queue:
                levels.setdefault(node.level, {})[node] = None
            queue.clear()
            for node in levels.pop(max(levels)):
                if node.alive and self.measure.remeasure(node):
                    node.reposition()

    def _arrange(self, node: Node) -> None:
        self._queues.arrange.pop(node, None)
        by_hand = list(node.children)
        if node.layout is not None and (flow := [child for child in by_hand if child.in_flow]):
            by_hand = [child for child in by_hand if not child.in_flow] if len(flow) < len(by_hand) else []
            top, right, bottom, left = padding_of(node)
            room = max(0.0, node.width - left - right), max(0.0, node.height - top - bottom)
            self._stats.laid_out += len(flow)
            place = self._queues.place
            for child, x, y, width, height in self.measure.algorithms[type(node.layout)].place(
                node, flow, *room
            ):
                if width != child.width or height != child.height:
                    self._resize(child, width, height)
                x += left
                y += top
                if x != child.x or y != child.y:
                    child.x, child.y = x, y
                    place[child] = None
                    # Its edges snap to pixels, so where it is decides how many it spans.
                    if (width * child.density) % 1 or (height * child.density) % 1:
                        child.invalidate(PAINT)
        if by_hand:
            position = self._queues.position
            if position:
                for child in by_hand:
                    position.pop(child, None)
            self._place_by_hand(by_hand)
        if node.watches_layout:
            self.arranged[node] = None

    def _place_by_hand(self, nodes: list[Node]) -> None:
        place, stage = self._queues.place, self._stage
        placed = 0
        for node in nodes:
            parent = node.parent or stage
            if node.in_flow or not node.alive or parent.width < 0:
                continue
            placed += 1
            width, height = node.fixed_width, node.fixed_height
            if width is None or height is None or node.size_scale is not ZERO or node.limits is not NO_LIMITS:
                width, height = self.measure.size_by_hand(node, parent)
            if width != node.width or height != node.height:
                self._resize(node, width, height)
            x, y = node.position
            if node.position_scale is not ZERO or node.pivot is not ZERO:
                x += node.position_scale[0] * parent.width - node.pivot[0] * width
                y += node.position_scale[1] * parent.height - node.pivot[1] * height
            if x != node.x or y != node.y:
                node.x = x
                node.y = y
                place[node] = None
        self._stats.laid_out += placed

    def _resize(self, node: Node, width: float, height: float) -> None:
        node.width, node.height = width, height
        node.needs_paint = True
        node.plain = False
        if node.children or node.watches_layout:
            self._arrange(node)
        self._queues.place[node] = None
        if "on_resized" in node.element.__dict__:
            self.resized[node] = None
