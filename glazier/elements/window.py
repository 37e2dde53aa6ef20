"""The root of a screen."""

from __future__ import annotations

from typing import TYPE_CHECKING, Unpack, cast

from glazier import checks
from glazier.core.dirty import INPUT
from glazier.core.properties import BaseProperty, Property
from glazier.elements.element import SleekElement
from glazier.elements.image import PictureSource, SleekImage
from glazier.elements.placement import PairLike
from glazier.elements.planes import SleekLayer
from glazier.geometry.rect import ZERO, Pair
from glazier.images.icon import Icon
from glazier.images.texture import Texture
from glazier.layout.coordinates import to_local

if TYPE_CHECKING:
    from glazier.core.sources import Bindable
    from glazier.elements.interface import IGlazier
    from glazier.elements.props import WindowProps


class SleekOverlay(SleekLayer, plane=1):
    pass


class _Cursor(SleekImage, ghost=True, plane=2):
    pass


class SleekWindow(SleekLayer, parts=("overlay", "cursor")):
    """A screen: what `ui.root` is. Its `cursor` is the pointer's shape wherever nothing else sets one."""

    show_cursor = Property(True, invalidates=INPUT)
    """Whether the pointer is drawn at all."""
    cursor_hotspot = BaseProperty[Pair, PairLike](ZERO, check=checks.pair, invalidates=INPUT)
    """The point of `cursor_image` that points."""

    _cursor_image: _Cursor | None = None

    def __init__(self, ui: IGlazier, *children: SleekElement, **props: Unpack[WindowProps]) -> None:
        super().__init__(ui, *children, **props)
        self._overlay = self.add_part("overlay", SleekOverlay(ui))

    @property
    def overlay(self) -> SleekElement:
        """A layer in front of the children, for dialogs and toasts. Tooltips and popups go here too."""
        _ = self.__node__
        return self._overlay

    @property
    def cursor_image(self) -> Texture | Icon | None:
        """A picture that is drawn in place of the system's pointer."""
        _ = self.__node__
        return None if self._cursor_image is None else self._cursor_image.texture

    @cursor_image.setter
    def cursor_image(self, source: Bindable[PictureSource | None]) -> None:
        source = cast("PictureSource | None", source)
        cursor = None if source is None else _Cursor(self.ui, source, visible=False)
        if self._cursor_image is not None:
            self._cursor_image.destroy()
        self._cursor_image = cursor and self.add_part("cursor", cursor)
        self.__node__.invalidate(INPUT)

    def _follow_pointer(self, position: Pair | None) -> None:
        cursor = self._cursor_image
        if cursor is not None:
            cursor.visible = position is not None and self.show_cursor
            if position is not None:
                x, y = to_local(self.__node__, *position)
                cursor.position = (x - self.cursor_hotspot[0], y - self.cursor_hotspot[1])
