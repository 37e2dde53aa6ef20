"""An element's glass surface: the pane that it paints, and what code can set on it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from glazier.errors import DestroyedElementError
from glazier.paint.primitives import GlassPane, Radii
from glazier.paint.texture import Texture, TextureSource, as_texture
from glazier.tree.effects import PAINT

if TYPE_CHECKING:
    from collections.abc import Set

    from glazier.glass.material import GlassMaterial
    from glazier.tree.node import Node

SHADOW_SIGMAS = 2.2
"""How far a shadow reaches."""


class ElementGlass:
    """`element.glass`. It shows while the element has the class `glass` or `glass-dynamic`."""

    __slots__ = ("__weakref__", "_background", "_node")

    def __init__(self, node: Node) -> None:
        self._node = node
        self._background: Texture | None = None

    @property
    def background(self) -> Texture | None:
        """The art that `set_background` was last given."""
        return self._background

    def set_background(self, texture: Texture | TextureSource | None) -> None:
        """Show art in the pane, in place of its authored body. `None` restores that body."""
        node = self._node
        if not node.alive:
            raise DestroyedElementError("This glass belongs to an element that was destroyed.")
        art = None if texture is None else as_texture(texture)
        if art is not None and art.native is not None:
            engine = node.element._engine
            if not engine.renderer.accepts_texture(art.native):
                kind = f"{type(art.native).__module__.partition('.')[0]} {type(art.native).__name__}"
                raise TypeError(
                    f"The {engine.ui.name} backend cannot show this {kind}. Pass its pixels instead."
                )
        if self._background is not None:
            self._background.watchers.discard(self)
        self._background = art
        if art is not None:
            art.watchers.add(self)
        self._texture_changed()

    def _texture_changed(self) -> None:
        if self._node.alive:
            self._node.invalidate(PAINT)


def paint_pane(
    node: Node, width: int, height: int, radii: Radii, density: float, capabilities: Set[str]
) -> GlassPane:
    """The pane of a node whose style has glass, less what the backend cannot show."""
    material = node.style.glass
    assert material is not None
    surface = node.element._glass
    if surface is not None and surface.background is not None and not surface.background.released:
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
