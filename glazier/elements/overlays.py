"""The elements that input shows: tooltips, the previews of drags, and the screen's own pointer."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, TypeAlias, cast

from glazier.core.node import Node
from glazier.elements.containers import SleekBox, SleekFrame
from glazier.elements.element import SleekElement
from glazier.elements.image import SleekImage
from glazier.elements.label import SleekTooltip
from glazier.elements.text_element import SleekTextElement
from glazier.geometry.rect import Pair
from glazier.layout.coordinates import drawn_rect
from glazier.layout.flow import Column
from glazier.localisation.marked import Marked

if TYPE_CHECKING:
    from glazier.elements.field import SleekField
    from glazier.elements.screen_keyboard import OnScreenKeyboard
    from glazier.elements.window import SleekWindow

KeyboardOpener: TypeAlias = Callable[["SleekField"], object]


class _Carrier(SleekFrame, ghost=True, plane=1):
    pass


class ScreenOverlays:
    """What the input pass knows as `Overlays`, for whichever window is the root."""

    def __init__(self, root: SleekWindow) -> None:
        self.root = root

    @cached_property
    def open_keyboard(self) -> KeyboardOpener | None:
        from glazier.elements.screen_keyboard import OnScreenKeyboard

        return OnScreenKeyboard.open

    @property
    def window(self) -> Node:
        return self.root.__node__

    @property
    def plane(self) -> Node:
        return self.root.overlay.__node__

    @property
    def hides_cursor(self) -> bool:
        return not self.root.show_cursor or self.root.cursor_image is not None

    def follow_pointer(self, position: Pair | None) -> None:
        self.root._follow_pointer(position)

    def show_tooltip(self, content: object, widest: float) -> Node:
        if not isinstance(content, str | Marked | SleekElement):
            raise TypeError(f"A tooltip's function must return text, a new element or None, not {content!r}.")
        ui = self.root.ui
        tooltip: SleekElement
        if isinstance(content, SleekBox):  # it has a background of its own
            tooltip = _Carrier(ui, content, layout=Column(), accessible_role="tooltip")
        else:
            tooltip = SleekTooltip(ui, text_contrast="tooltip", max_size=(widest, None))
            if isinstance(content, str | Marked):
                tooltip.text = content
            else:
                tooltip.configure(layout=Column()).add(content)
        return self.root.overlay.add(tooltip).__node__

    def offer_keyboard(self, field: Node) -> bool:
        from glazier.elements.field import SleekField

        element = field.element
        if self.open_keyboard is None or not isinstance(element, SleekField) or element.read_only:
            return False
        self.open_keyboard(element)
        return True

    def pass_keyboard(self, keyboard: Node, old: Node, heir: Node) -> None:
        cast("OnScreenKeyboard", keyboard.element)._pass_on(old.element, heir.element)

    def show_drag_preview(self, source: Node) -> Node | None:
        preview = (source.values.drag_preview or _likeness)(cast(SleekElement, source.element))
        if source.tree.closed:
            return None
        if not isinstance(preview, SleekElement) or preview is source.element:
            raise TypeError(f"drag_preview must return a new element, not {preview!r}.")
        preview.classes.add("drag-preview")
        return self.root.overlay.add(_Carrier(self.root.ui, preview)).__node__


def _likeness(source: SleekElement) -> SleekElement:
    """The preview of a source that makes none of its own."""
    size = drawn_rect(source.__node__)[2:]
    if isinstance(source, SleekImage):
        return source.ui.create_image(source.texture, size=size, fit=source.fit, pixelated=source.pixelated)
    text, is_rich = (
        (source.text, source.allow_rich_text) if isinstance(source, SleekTextElement) else ("", False)
    )
    return source.ui.create_box(text=text, allow_rich_text=is_rich, size=size)
