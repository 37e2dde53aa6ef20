"""What the engine hands a renderer: a retained draw list, and what changed in it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, NamedTuple

from glazier.paint.primitives import Primitive, Radii, Rgba

if TYPE_CHECKING:
    from glazier.glass.settings import GlassSettings
    from glazier.stats import Stats

MAX_OUTLINES = 2


class Outline(NamedTuple):
    """A clip with round corners, by its edges in target pixels."""

    left: int
    top: int
    right: int
    bottom: int
    radii: Radii


class Space:
    """The transform, clip and opacity that the children of one element share, resolved to target pixels."""

    __slots__ = (
        "clip",
        "glass_opacity",
        "glass_scope",
        "opacity",
        "outlines",
        "resources",
        "scale",
        "x",
        "y",
    )

    def __init__(self) -> None:
        self.x = 0.0
        self.y = 0.0
        self.scale = 1.0
        self.opacity = 1.0
        self.clip = (0, 0, 0, 0)
        """Left, top, right, bottom: every ancestor's clip and the target, intersected."""
        self.outlines: tuple[Outline, ...] = ()
        """The nearest `MAX_OUTLINES` rounded clips, whose coverage multiplies in."""
        self.glass_opacity = 1.0
        """What a pane multiplies by in place of `opacity`, in which glass ancestors fade their content."""
        self.glass_scope = 0
        """Non-zero, and equal, under one `glass-scope` container."""
        self.resources: Any = None
        """The renderer's own."""


class Visual:
    """One element's primitives and where they go.

    A point p of a primitive lands on origin + p * scale, where origin = space.xy + xy * space.scale and
    scale = space.scale * self.scale. When that scale is within 0.001 of 1, it is 1 and the origin is rounded
    by floor(v + 0.5), so that still text is sharp. Each primitive is faded by space.opacity * opacity.

    Visuals are pooled: one may come back for another element, repainted, with its `resources` intact.
    """

    __slots__ = ("opacity", "primitives", "resources", "scale", "space", "x", "y")

    space: Space

    def __init__(self) -> None:
        self.x = 0
        self.y = 0
        self.scale = 1.0
        self.opacity = 1.0
        self.primitives: tuple[Primitive, ...] = ()
        self.resources: Any = None
        """The renderer's own."""


class Frame:
    """One object for a glazier's life. The engine empties the changes after each `Renderer.draw`.

    The dicts are ordered sets. They may name visuals that have since left the order or been released.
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

        self.order: list[Visual] = []
        """Back to front, without what is hidden or clipped away. A new list whenever it changes."""
        self.scene_length = 0
        """How many at the start of the order are `ui.scene`, which glass counts as the game's picture."""
        self.panes: list[int] = []
        """The places in the order that hold a `GlassPane`."""

        self.reordered = False
        self.painted: dict[Visual, None] = {}
        """With new primitives, or showing a texture whose pixels changed."""
        self.moved: dict[Visual, None] = {}
        """With a new space, offset, scale or opacity, or newly in the order."""
        self.spaces: dict[Space, None] = {}
        """New or changed. Their visuals are not listed in `moved` for it."""
        self.released: list[Visual | Space] = []
        """Gone for good: free their `resources`, after taking in the other changes."""

    @property
    def changed(self) -> bool:
        """Whether the picture may differ from the previous frame's."""
        return bool(self.reordered or self.painted or self.moved or self.spaces)

    def forget_changes(self) -> None:
        self.reordered = False
        self.painted.clear()
        self.moved.clear()
        self.spaces.clear()
        self.released.clear()
