"""What a node keeps for each pass. Every pass may read them all, and writes only its own."""

from __future__ import annotations

from math import inf
from typing import Any, Literal, TypeAlias

from glazier.geometry.rect import ZERO, Bounds, OptionalPair, Pair
from glazier.scene.layer import Layer
from glazier.scene.texture_data import TextureData

Align: TypeAlias = Literal["start", "center", "end", "stretch"]
TextDirection: TypeAlias = Literal["ltr", "rtl"]

ACROSS, DOWN = 1, 2
"""The axes, as bits."""

NO_LIMITS: Bounds = (0.0, 0.0, inf, inf)
_NO_BOUNDS: Bounds = (0.0, 0.0, 0.0, 0.0)
_UNSCALED: Pair = (1.0, 1.0)
_CENTRE: Pair = (0.5, 0.5)


class Values:
    """What an element's properties hold. Only `Property` writes here.

    These are the ones that passes read, and their declarations give them their defaults. Any other is kept
    under a name with a dot in it, so a widget's own can never be mistaken for one of them.
    """

    name: str
    position: Pair
    position_scale: Pair
    size: OptionalPair
    size_scale: Pair
    pivot: Pair
    min_size: OptionalPair
    max_size: OptionalPair
    grow: float
    align_self: Align | None
    column_span: int
    ignore_layout: bool
    direction: TextDirection | None
    follows_direction: bool
    layout: Any
    visible: bool
    clip: bool
    depth: int
    enabled: bool
    tooltip: Any
    focus_neighbors: Any
    wraps_focus: bool
    focusable: bool | None
    blocks_pointer: bool | None
    modal: bool
    captures_input: bool
    drag_payload: Any
    drag_preview: Any
    accepts_drop: Any
    shader: Any
    glass_art: TextureData | None
    accessible_name: str
    accessible_role: Any
    accessible_value: str | float | None
    accessible_expanded: bool | None
    accessible_position: tuple[int, int] | None


class Styling:
    """The style pass's record, beside `node.style`. It holds the pose that is shown now.

    The pose is the fields that only move a layer. They are kept out of the shared style, so that setting
    one runs no cascade.
    """

    __slots__ = (
        "beneath", "glide", "inline", "match", "motion", "opacity", "plays", "pose_tracks",
        "reads_variables", "rotation", "scale", "transform_origin", "translate",
    )  # fmt: skip

    def __init__(self) -> None:
        self.translate = ZERO
        self.rotation = 0.0
        self.scale = _UNSCALED
        self.transform_origin = _CENTRE
        self.opacity = 1.0
        self.inline: dict[str, Any] | None = None
        """The declarations that code has set."""
        self.match: Any = None
        """What the cascade made of it. `None` until it has had its first style."""
        self.motion: Any = None
        """The transitions of its style."""
        self.pose_tracks: dict[str, Any] | None = None
        """The transitions of its pose."""
        self.plays: Any = ()
        """The keyframes that its rules have set off."""
        self.glide: Any = None
        """Its layout transition."""
        self.beneath: dict[str, Any] | None = None
        """For each field of the pose that those two write, the value that it would have without them."""
        self.reads_variables = False
        """Whether it has painted with a theme's colour that its style does not hold."""

    @property
    def state_mask(self) -> int:
        """The states that some rule tests on this node."""
        return 0 if self.match is None else self.match.state_mask


class LayoutBox:
    """The layout pass's record."""

    __slots__ = (
        "fixed_height",
        "fixed_width",
        "height",
        "is_anchored",
        "is_overdue",
        "is_rigid",
        "limits",
        "measures",
        "scroll",
        "width",
        "x",
        "y",
    )

    def __init__(self) -> None:
        self.x = self.y = 0.0
        """In points, within the parent's unscrolled content."""
        self.width = self.height = -1.0
        """Negative until it has been laid out."""
        self.scroll = ZERO
        self.fixed_width: float | None = None
        self.fixed_height: float | None = None
        self.limits = NO_LIMITS
        """Least width and height, then greatest."""
        self.is_rigid = False
        """Whether its size is the fixed one, whatever its parent and content."""
        self.is_anchored = False
        """Whether its place depends on its parent's size or its own."""
        self.is_overdue = False
        """Whether it may have missed being placed, because it was hidden."""
        self.measures: dict[Any, float] | None = None
        """Every measure of the content that a parent has relied on."""


class Drawing:
    """The compose pass's record."""

    __slots__ = (
        "bounds",
        "density",
        "extent",
        "group",
        "layer",
        "moves_quickly",
        "pane",
        "scale",
        "shift",
        "shown",
        "upright",
        "weight",
    )

    def __init__(self) -> None:
        self.layer: Layer | None = None
        """Taken from the pool when the node is first shown."""
        self.pane: Layer | None = None
        """Its glass, which lies just behind `layer`."""
        self.group: Any = None
        """What is kept about its children."""
        self.shown = False
        """Whether its layer is in the frame."""
        self.upright = _NO_BOUNDS
        """Around all that the subtree can draw, in its own points."""
        self.extent = _NO_BOUNDS
        """The same turned and scaled, in points from where it is placed."""
        self.bounds = _NO_BOUNDS
        """The same in its parent's content."""
        self.shift = ZERO
        """How far scaling or mirroring about its origin moves its layer, in points."""
        self.weight = 1
        """How many nodes the subtree draws, counted only while they are few."""
        self.moves_quickly = False
        """Whether a move needs nothing but a new offset for its layer."""
        self.scale = 1.0
        """How far it was magnified when it was last placed."""
        self.density = 0.0
        """The pixels per point at which it is painted."""
