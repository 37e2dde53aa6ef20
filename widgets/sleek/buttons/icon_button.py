"""A square button that shows only a picture."""

from typing import Unpack

import glazier
from glazier import IGlazier, SleekButton
from glazier.types import Bindable, PictureSource
from sleek.widget import Widget


class IconButton(Widget, SleekButton):
    """A button with an icon for a caption. Give it a `tooltip`, which screen readers also use."""

    def __init__(
        self, ui: IGlazier, icon: Bindable[PictureSource], /, **props: Unpack[glazier.props.ButtonProps]
    ) -> None:
        super().__init__(ui, **props)
        self.configure(icon=icon)
