"""The root of a screen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from glazier.elements.element import SleekElement
from glazier.elements.image import PictureSource, SleekImage
from glazier.elements.layers import SleekLayer
from glazier.elements.placement import PairLike
from glazier.paint.icon import Icon
from glazier.paint.texture import Texture
from glazier.tree import checks
from glazier.tree.node import ZERO, Pair
from glazier.tree.properties import Property, StoredProperty

if TYPE_CHECKING:
    from glazier.interface import IGlazier


class SleekOverlay(SleekLayer):
    _layer = 1


class _Cursor(SleekImage):
    _ghost = True
    _layer = 2


class SleekWindow(SleekLayer):
    """A screen: what `ui.root` is. Its `cursor` is the pointer's shape wherever nothing else sets one."""

    show_cursor = Property(True, changed="_disturb")
    """Whether the pointer is drawn at all."""
    cursor_hotspot = StoredProperty[Pair, PairLike](ZERO, check=checks.pair, changed="_disturb")
    """The point of `cursor_image` that points."""

    _show_cursor: bool
    _cursor_image: _Cursor | None = None

    def __init__(self, ui: IGlazier) -> None:
        super().__init__(ui)
        self._overlay = self._add_part("overlay", SleekOverlay(ui))

    @property
    def overlay(self) -> SleekElement:
        """A layer in front of the children, for dialogs and toasts. Tooltips and popups go here too."""
        _ = self._node
        return self._overlay

    @property
    def cursor_image(self) -> Texture | Icon | None:
        """A picture that is drawn in place of the system's pointer."""
        _ = self._node
        return None if self._cursor_image is None else self._cursor_image.texture

    @cursor_image.setter
    def cursor_image(self, source: PictureSource | None) -> None:
        cursor = None if source is None else _Cursor(self.ui).configure(texture=source, visible=False)
        if self._cursor_image is not None:
            self._cursor_image.destroy()
        self._cursor_image = cursor and self._add_part("cursor", cursor)
        self._disturb()

    def _follow_pointer(self, position: Pair | None) -> None:
        cursor = self._cursor_image
        if cursor is not None:
            cursor.visible = position is not None and self._show_cursor
            if position is not None:
                cursor.position = (position[0] - self.cursor_hotspot[0], position[1] - self.cursor_hotspot[1])
