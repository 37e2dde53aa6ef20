"""An element's glass surface: what code can set on it."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast
from weakref import ref

from glazier.core.dirty import PAINT
from glazier.core.properties import EngineProperty
from glazier.errors import DestroyedElementError
from glazier.images.texture import Texture, TextureSource, as_texture
from glazier.scene.texture_data import TextureData

if TYPE_CHECKING:
    from glazier.core.node import Node
    from glazier.elements.element import SleekElement


class ElementGlass:
    """`element.glass`. It shows while the element has the class `glass` or `glass-dynamic`."""

    __slots__ = ("_node",)

    def __init__(self, node: Node) -> None:
        self._node = node

    @property
    def background(self) -> Texture | None:
        """The art that `set_background` was last given."""
        return cast("Texture | None", self._node.values.glass_art)

    def set_background(self, texture: Texture | TextureSource | None) -> None:
        """Show art in the pane, in place of its authored body. `None` restores that body."""
        node = self._node
        if not node.alive:
            raise DestroyedElementError("This glass belongs to an element that was destroyed.")
        art = None if texture is None else as_texture(texture)
        if art is not None:
            cast("SleekElement", node.element).__engine__.check_texture(art)
        if self.background is not None:
            self.background.watchers.pop(node.values, None)
        if art is not None:
            # Keyed by the values, since the node itself may show the same texture as its picture.
            shown = ref(node)
            art.watchers[node.values] = lambda _: _repaint(shown())
        _ART.write(node.element, art)


_ART = EngineProperty[TextureData | None, TextureData | None](None, invalidates=PAINT)
_ART.__set_name__(ElementGlass, "glass_art")


def _repaint(node: Node | None) -> None:
    if node is not None:
        node.invalidate(PAINT)
