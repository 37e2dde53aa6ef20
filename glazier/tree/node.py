"""The engine's record of one element. Passes read and write nodes; users only ever hold elements."""

from __future__ import annotations

from collections.abc import Iterator
from math import inf
from operator import attrgetter
from typing import TYPE_CHECKING, Any, TypeAlias

from glazier.style.computed import DEFAULT_STYLE
from glazier.tree.effects import BOX, CONTENT, PAINT, PLACE, STYLE, TEXT

if TYPE_CHECKING:
    from glazier.elements.element import SleekElement
    from glazier.layout.specs import Align, Layout
    from glazier.paint.frame import Visual
    from glazier.paint.group import Group
    from glazier.style.computed import Style
    from glazier.text.typesetter import ShapedText
    from glazier.tree.queues import Queues

Pair: TypeAlias = tuple[float, float]
OptionalPair: TypeAlias = tuple[float | None, float | None]
Bounds: TypeAlias = tuple[float, float, float, float]
"""Left, top, right, bottom."""

ACROSS, DOWN = 1, 2
ZERO: Pair = (0.0, 0.0)
UNSET: OptionalPair = (None, None)
NO_BOUNDS: Bounds = (0.0, 0.0, 0.0, 0.0)
NO_LIMITS: Bounds = (0.0, 0.0, inf, inf)
"""This very object marks a fixed size that needs no clamping."""
NO_CLASSES: frozenset[str] = frozenset()
NO_CHILDREN: dict[Node, None] = {}
"""Shared by all leaves, and never written to."""
_PLACES_PARTS = attrgetter("border_width", "border_radius", "text_alignment")
"""These take no room, but clips follow them and controls place their parts by them."""


class Node:
    __slots__ = (  # noqa: RUF023 (grouped as in __init__)
        "element", "queues", "alive", "parent", "children", "level", "rank", "stacking", "part",
        "type_names", "classes", "name", "state", "state_mask", "inline", "style", "match", "motion",
        "position", "position_scale", "size", "size_scale", "pivot", "min_size", "max_size", "grow",
        "align_self", "column_span", "ignore_layout", "layout", "visible", "clip", "depth", "scroll",
        "fixed_width", "fixed_height", "limits", "in_flow", "overflow", "measures", "shaped",
        "watches_layout", "x", "y", "width", "height",
        "bounds", "plain", "shown", "needs_paint", "scale", "density", "visual", "group",
    )  # fmt: skip

    def __init__(
        self, element: SleekElement, queues: Queues, type_names: tuple[str, ...], visual: Visual
    ) -> None:
        self.element = element
        self.queues = queues
        self.alive = True
        self.parent: Node | None = None
        self.children = NO_CHILDREN
        """An ordered set, parts included."""
        self.level = 0
        self.rank = 0
        """Ascends with tree order among siblings."""
        self.stacking = 0
        """Ascends with draw order among siblings."""
        self.part: str | None = None
        """Set on the inner pieces of a control, which `Parent::part` selects and `children` omits."""

        self.type_names = type_names
        """What type selectors match: the class and its bases without "Sleek", in lower case."""
        self.classes = NO_CLASSES
        self.name = ""
        self.state = 0
        self.state_mask = 0
        """The states that some rule tests on this node. Set by the cascade."""
        self.inline: dict[str, Any] | None = None
        """Style values set in code."""
        self.style = DEFAULT_STYLE
        self.match: Any = None
        """The cascade's own."""
        self.motion: Any = None
        """Transitions and animations keep their state here."""

        self.position = self.position_scale = self.size_scale = self.pivot = self.scroll = ZERO
        self.size = self.min_size = self.max_size = UNSET
        self.grow = 0.0
        self.align_self: Align | None = None
        self.column_span = 1
        self.ignore_layout = False
        self.layout: Layout | None = None
        self.visible = True
        self.clip = False
        self.depth = 0

        self.fixed_width: float | None = None
        self.fixed_height: float | None = None
        self.limits = NO_LIMITS
        """Least width and height, then greatest."""
        self.in_flow = False
        self.overflow = 0
        """The axes along which it scrolls, so that its content is never squeezed."""
        self.measures: dict[Any, float] | None = None
        """Every measure of the content that a parent has relied on."""
        self.shaped: ShapedText | None = None
        self.watches_layout = False
        """Whether the element's `_arranged` is called."""
        self.x = self.y = 0.0
        """In points, within the parent's unscrolled content."""
        self.width = self.height = -1.0

        self.bounds = NO_BOUNDS
        """Of everything that the subtree can draw, in the same coordinates as x and y."""
        self.plain = False
        """Known to be a visible leaf with no transform or shadow, which the compositor moves quickly."""
        self.shown = False
        """In the draw list."""
        self.needs_paint = True
        self.scale = 1.0
        """The style's, when it was last placed."""
        self.density = 0.0
        """The pixels per point at which it was painted."""
        self.visual = visual
        self.group: Group | None = None
        queues.style[self] = None

    def __del__(self) -> None:
        if self.alive:
            group = self.group
            space, pane = (None, None) if group is None else (group.space, group.pane)
            self.queues.dropped.append((self.visual, space, pane))

    def invalidate(self, effects: int) -> None:
        if self.match is None:
            return  # it is waiting for its first style, which invalidates everything
        queues = self.queues
        if effects & STYLE:
            queues.style[self] = None
        if effects & TEXT:
            self.shaped = None
        if effects & (PAINT | TEXT):
            self.needs_paint = True
            if self.shown:
                queues.paint[self] = None
        if effects & (CONTENT | TEXT):
            if self.measures:
                queues.content[self] = None
            if self.children or self.watches_layout:
                queues.arrange[self] = None
        if effects & BOX:
            self._resolve_box()
        if effects & PLACE:
            self.plain = False
            queues.place[self] = None

    def set_style(self, style: Style, effects: int) -> None:
        """Take a new computed style, whose differences from the old one have these effects."""
        if (self.watches_layout or self.clip) and _PLACES_PARTS(style) != _PLACES_PARTS(self.style):
            effects |= PLACE | CONTENT if self.watches_layout else PLACE
        self.style = style
        self.invalidate(effects)

    def interrupt(self, name: str) -> None:
        """Take a property out of the animation that moves it, because code has assigned it."""
        if self.motion is not None and name in self.motion.animations:
            self.motion.animations[name]._release(name)

    def set_state(self, bits: int, on: bool) -> None:
        state = self.state | bits if on else self.state & ~bits
        if (state ^ self.state) & self.state_mask:
            self.queues.style[self] = None
        self.state = state

    def move_to(self, x: float, y: float) -> None:
        """Move a part that is placed by hand, with no layout at all."""
        self.position = (x, y)
        x += self._anchor(0)
        y += self._anchor(1)
        if x != self.x or y != self.y:
            self.x, self.y = x, y
            self.queues.place[self] = None

    def _anchor(self, axis: int) -> float:
        parent = self.parent
        outer = 0.0 if parent is None else (parent.width, parent.height)[axis]
        return self.position_scale[axis] * outer - self.pivot[axis] * (self.width, self.height)[axis]

    def scroll_to(self, x: float, y: float) -> None:
        """Shift the children, with no layout at all."""
        if (x, y) != self.scroll:
            self.scroll = (x, y)
            self.invalidate(PLACE)

    def lineage(self) -> Iterator[Node]:
        """This node, then each ancestor."""
        node: Node | None = self
        while node is not None:
            yield node
            node = node.parent

    def subtree(self) -> list[Node]:
        """This node and all under it, each parent before its children."""
        nodes = [self]
        for node in nodes:
            nodes.extend(node.children)
        return nodes

    def is_within(self, ancestor: Node) -> bool:
        return any(node is ancestor for node in self.lineage())

    def _resolve_box(self) -> None:
        """Merge the sizes from code and from the sheet, and tell whoever places this node."""
        style = self.style
        width, height = self.size
        scale_x, scale_y = self.size_scale
        self.fixed_width = width if width is not None else 0.0 if scale_x else style.width
        self.fixed_height = height if height is not None else 0.0 if scale_y else style.height
        if width is not None and height is not None and self.min_size is self.max_size is UNSET:
            self.limits = NO_LIMITS if width >= 0 and height >= 0 else (0.0, 0.0, inf, inf)
        else:
            (min_width, min_height), (max_width, max_height) = self.min_size, self.max_size
            # The sheet's limits are for sizes that the sheet or the content decides.
            free_x, free_y = width is None, height is None
            self.limits = (
                min_width if min_width is not None else style.min_width if free_x else 0.0,
                min_height if min_height is not None else style.min_height if free_y else 0.0,
                max_width if max_width is not None else style.max_width if free_x else inf,
                max_height if max_height is not None else style.max_height if free_y else inf,
            )
        if self.measures:  # a picture's width follows its height, and so does a wrapping column's
            self.queues.content[self] = None
        self.reposition()

    def reposition(self) -> None:
        """Have this node placed again, by its parent's layout or by hand."""
        parent = self.parent
        if parent is not None and (self.in_flow or parent.measures or parent.watches_layout):
            parent.invalidate(CONTENT)
        if not self.in_flow:
            self.queues.position[self] = None


def shift_state(bits: int, old: list[Node], new: list[Node]) -> list[tuple[Node, bool]]:
    """Move a state from one lineage to another, and return who lost it and who gained it."""
    changes = [(node, False) for node in old if node not in new] + [
        (node, True) for node in new if node not in old
    ]
    for node, on in changes:
        node.set_state(bits, on)
    return changes
