"""The picture of a key or a button."""

from typing import Unpack

import glazier
from glazier import IGlazier, Property, SleekLabel
from glazier.types import Bindable
from sleek.widget import Widget


class InputGlyph(Widget, SleekLabel):
    """Shows what to press for an action on the device in the player's hands. It is sized by `font_size`."""

    action = Property("confirm", changed="_refresh")
    """One of an `InputMap`'s, "confirm", "cancel" or "navigate", or an input's own name, as "pad_x"."""
    caption = Property("", changed="_refresh")
    """Plain text after the glyph, such as "Open"."""

    def __init__(
        self,
        ui: IGlazier,
        action: Bindable[str] = "confirm",
        caption: Bindable[str] = "",
        **props: Unpack[glazier.props.ElementProps],
    ) -> None:
        super().__init__(ui, **props)
        self.allow_rich_text, self.text_overflow = True, "visible"
        self.action, self.caption = action, caption
        self._refresh()

    def _refresh(self) -> None:
        if not self.ui.input_prompts.knows(self.action):
            raise ValueError(f"InputGlyph.action: there is no action or input {self.action!r}")
        self.text = f"{glyph_tag(self.action)} {glazier.escape(self.caption)}".rstrip()


def glyph_tag(name: str) -> str:
    return f"<input={glazier.escape(name)}>"
