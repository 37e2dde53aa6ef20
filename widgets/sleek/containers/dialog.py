"""A question that must be answered first."""

from collections.abc import Callable, Iterable
from typing import Self, Unpack

import glazier
from glazier import Column, IGlazier, Property, Row, Signal, SleekBox, SleekButton, SleekElement, SleekWrapper
from sleek.ancestry import holds_focus

_TALLEST = 0.55
"""Of the window: the message scrolls beyond this, so that the buttons stay on screen."""


class DialogProps(glazier.props.BoxProps, total=False):
    """The keywords of `Dialog`."""

    dismissible: bool
    on_closed: Callable[["Dialog", str | None], object]


class Dialog(SleekWrapper, SleekBox):
    """A modal box over a dimmed screen. Children go under the message. It is destroyed when it closes.

    The last button is the primary one and has focus. With the class `danger` it is red, and the first has.
    """

    title = Property("", changed="_refresh")
    """The heading."""
    message = Property("", changed="_refresh")
    """Plain text under the heading."""
    dismissible = Property(True)
    """Whether Escape and the pad's cancel close it."""
    on_closed = Signal[str | None]()
    """The player pressed the button with this caption, or dismissed it (`None`). Its children still work."""

    def __init__(
        self,
        ui: IGlazier,
        title: str,
        message: str = "",
        buttons: Iterable[str] = ("OK",),
        **props: Unpack[DialogProps],
    ) -> None:
        super().__init__(ui, **props)
        if isinstance(buttons, str):
            raise TypeError(f'Dialog.buttons: expected captions such as ("Cancel", "OK"), not {buttons!r}')
        self.configure(layout=Column(), classes="raised", position_scale=(0.5, 0.5), pivot=(0.5, 0.5))
        self.modal, self.accessible_role = True, "dialog"
        self._scrim: SleekElement | None = None
        self._heading = ui.create_label(classes="title")
        self._explanation = ui.create_label(classes="message", visible=False)
        self._body = ui.create_frame(classes="body", layout=Column())
        self._buttons = [ui.create_button(caption, on_clicked=self._pressed) for caption in buttons]
        self.add(self._heading)
        view = self.add(
            ui.create_scroll_view(self._explanation, self._body, layout=Column(), axes="vertical")
        )
        self.on_resized.connect(lambda _: view.configure(max_size=(None, ui.size[1] * _TALLEST)))
        self.add(ui.create_frame(*self._buttons, classes="buttons", layout=Row(justify="end", wrap=True)))
        self.content = self._body
        self.title, self.message = title, message

    def show(self) -> Self:
        """Put it in front of everything on the present screen, and return it."""
        if self._scrim is not None:
            return self
        ui, dangerous = self.ui, "danger" in self.classes
        self._scrim = ui.root.overlay.add(ui.create_frame(self, classes="scrim", size_scale=(1, 1)))
        if self._buttons:
            self._buttons[-1].classes.add("danger" if dangerous else "primary")
        self._body.focus()  # last, since moving focus runs handlers
        if self._buttons and not holds_focus(self._body) and not self.destroyed:
            self._buttons[0 if dangerous else -1].focus()
        return self

    def answer(self, caption: str | None) -> None:
        """Close it as the player would: fire `on_closed` with this caption, then destroy it."""
        self.visible = False  # the handler may open another, or move focus behind this one
        try:
            self.on_closed.emit(caption)
        finally:
            self.destroy()

    def handle_cancel(self) -> bool:
        if self.dismissible:
            self.answer(None)
        return True

    def teardown(self) -> None:
        if self._scrim is not None and not self._scrim.destroyed:
            self.remove()
            self._scrim.destroy()

    def _pressed(self, button: SleekButton) -> None:
        self.answer(button.text)

    def _refresh(self) -> None:
        self._heading.text = self.accessible_name = self.title
        self._explanation.text, self._explanation.visible = self.message, bool(self.message)
