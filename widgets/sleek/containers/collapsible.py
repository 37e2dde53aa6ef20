"""A section that folds away."""

from collections.abc import Callable
from typing import Unpack

import glazier
from glazier import Column, IGlazier, Pressable, Property, Row, Signal, SleekElement, SleekImage, SleekWrapper
from glazier.types import Bindable
from sleek import icons
from sleek.ancestry import holds_focus
from sleek.captions import one_line
from sleek.steps import ends_if_destroyed
from sleek.widget import Widget

_SECONDS = 0.18


class CollapsibleProps(glazier.props.ElementProps, total=False):
    """The keywords of `Collapsible`."""

    value: Bindable[bool]
    on_value_changed: Callable[["Collapsible", bool], object]


class CollapsibleHeader(SleekWrapper, Pressable):
    """The row that opens and closes a `Collapsible`."""

    def __init__(self, section: "Collapsible") -> None:
        super().__init__(section.ui, layout=Row(align="center"), accessible_expanded=False)
        self._section = section

    def activate(self) -> None:
        self._section.toggle()

    def handle_layout(self) -> None:
        self._section._drawer._turn_arrow()  # the direction may have changed


class _Drawer(SleekWrapper):
    """Shows the top part of what it holds."""

    openness = Property(0.0, changed="_refresh")

    def __init__(self, ui: IGlazier, body: SleekElement, arrow: SleekImage) -> None:
        super().__init__(ui, layout=Column(), visible=False)
        self._body, self._arrow = self.add(body), arrow

    @ends_if_destroyed
    def _refresh(self) -> None:
        moving = 0 < self.openness < 1
        self.visible, self.clip = self.openness > 0, moving
        self._body.configure(
            ignore_layout=moving, size=(0, None) if moving else None, size_scale=(int(moving), 0)
        )
        self.size = (None, self._body.rect.height * self.openness) if moving else None
        self._turn_arrow()

    def _turn_arrow(self) -> None:
        self._arrow.rotation = (-90 if self.is_right_to_left else 90) * self.openness


class Collapsible(Widget):
    """A title that shows or hides the children under it."""

    title = Property("", changed="_retitle")
    """What the header says."""
    value = Property(False, changed="_snap")
    """Whether the children show, in which case it matches `:checked`."""
    on_value_changed = Signal[bool]()
    """The player opened or closed it."""

    def __init__(
        self, ui: IGlazier, title: Bindable[str], *children: SleekElement, **props: Unpack[CollapsibleProps]
    ) -> None:
        super().__init__(ui, **props)
        self.layout = Column()
        self._header = self.add(CollapsibleHeader(self))
        arrow = self._header.add(ui.create_image(icons.CHEVRON_RIGHT, classes="arrow"))
        self._heading = self._header.add(ui.create_label(grow=1))
        body = ui.create_frame(*children, classes="body", layout=Column())
        self._drawer = self.add(_Drawer(ui, body, arrow))
        self.content = body
        self.title = title

    def toggle(self) -> None:
        """Open or close it as the player would: smoothly, and firing `on_value_changed`."""
        self._glide_to(not self.value)
        if not self.destroyed:
            self.on_value_changed.emit(self.value)

    @ends_if_destroyed
    def _glide_to(self, value: bool) -> None:
        openness = self._drawer.openness
        self.value = value
        self._drawer.openness = max(openness, 0.001)
        self._drawer.animate(openness=float(self.value), duration=_SECONDS)

    @ends_if_destroyed
    def _snap(self) -> None:
        if not self.value and holds_focus(self._drawer):
            self._header.focus(inherit=True)
        self.set_state("checked", self.value)
        self._header.accessible_expanded = self.value
        self._drawer.animate(openness=float(self.value), duration=0)

    def _retitle(self) -> None:
        self._heading.text = one_line(self.title)
