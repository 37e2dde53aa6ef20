"""An element's glass surface: the pane that it paints, and what code can set on it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from glazier.paint.primitives import GlassPane, Radii
from glazier.tree.effects import PAINT

if TYPE_CHECKING:
    from collections.abc import Set

    from glazier.glass.material import GlassMaterial
    from glazier.paint.texture import Texture
    from glazier.tree.node import Node

SHADOW_SIGMAS = 2.2
"""How far a shadow reaches."""


class ElementGlass:
    """`element.glass`. It shows while the element has the class `glass` or `glass-dynamic`."""

    __slots__ = ("_background", "_node")

    def __init__(self, node: Node) -> None:
        self._node = node
        self._background: Texture | None = None

    @property
    def background(self) -> Texture | None:
        """The art that `set_background` was last given."""
        return self._background

    def set_background(self, texture: Texture | None) -> None:
        """Show art in the pane, in place of its authored body. `None` restores that body."""
        self._background = texture
        self._node.invalidate(PAINT)


def paint_pane(
    node: Node, width: int, height: int, radii: Radii, density: float, capabilities: Set[str]
) -> GlassPane:
    """The pane of a node whose style has glass, less what the backend cannot show."""
    material = node.style.glass
    assert material is not None
    surface = node.element._glass
    if surface is not None and surface.background is not None:
        material = material._replace(dynamic=False, background=surface.background)
    if "backdrop_blur" not in capabilities and material.body in ("scene", "dynamic"):
        material = material._replace(dynamic=False, background=None, background_global="none")
    if "refraction" not in capabilities:
        material = material._replace(thickness=0.0, zoom=1.0, reflection=0.0)
    return GlassPane(width, height, radii, density, material)


def pane_reach(material: GlassMaterial) -> float:
    """How many points outside its box a pane may draw."""
    shadow = SHADOW_SIGMAS * material.shadow_blur + abs(material.shadow_offset)
    return (shadow if material.shadow_color.a else 0.0) + material.merge / 4 + 2.0
