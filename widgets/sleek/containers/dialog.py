"""A question that must be answered first."""

from collections.abc import Callable, Iterable
from typing import Any, Self, Unpack

import glazier
from glazier import Column, IGlazier, Property, Row, Signal, SleekBox, SleekButton, SleekElement
from glazier.types import Bindable
from sleek.ancestry import holds_focus, is_showing
from sleek.captions import Caption
from sleek.containers.fitting import Fitter, is_cramped
from sleek.widget import Widget

_TALLEST = 0.55
"""Of the window: the message scrolls beyond this, so that the buttons stay on screen."""
_MARGIN = 4.0
_OK = ("OK",)


class DialogProps(glazier.props.BoxProps, total=False):
    """The keywords of `Dialog`."""

    dismissible: Bindable[bool]
    on_closed: Callable[["Dialog", Any], object]


class Dialog(Widget, SleekBox):
    """A modal box over a dimmed screen. Children go under the message. It is destroyed when it closes.

    The last button is the primary one and has focus. With the class `danger` it is red, and the first has.
    """

    title = Property("", changed="_refresh")
    """The heading."""
    message = Property("", changed="_refresh")
    """Plain text under the heading."""
    dismissible = Property(True)
    """Whether Escape and the pad's cancel close it."""
    on_closed = Signal[Any]()
    """The player pressed the button with this caption, or dismissed it (`None`). Its children still work."""

    def __init__(
        self,
        ui: IGlazier,
        title: Bindable[str],
        message: Bindable[str] = "",
        buttons: Iterable[Caption] = _OK,
        **props: Unpack[DialogProps],
    ) -> None:
        super().__init__(ui, **props)
        if isinstance(buttons, str):
            raise TypeError(f'Dialog.buttons: expected captions such as ("Cancel", "OK"), not {buttons!r}')
        self.configure(layout=Column(), classes="raised", position_scale=(0.5, 0.5), pivot=(0.5, 0.5))
        self.modal, self.accessible_role = True, "dialog"
        self._scrim: SleekElement | None = None
        self._is_answered = False
        self._pointed_out: str | None = None
        self._heading = ui.create_label(classes="title")
        self._explanation = ui.create_label(classes="message", visible=False)
        self._body = ui.create_frame(classes="body", layout=Column())
        self._answers = {ui.create_button(each, on_clicked=self._pressed): each for each in buttons}
        self._buttons = list(self._answers)
        if buttons is _OK:
            self._buttons[0].text = ui.tr("OK")
        self.add(self._heading)
        self._view = self.add(
            ui.create_scroll_view(self._explanation, self._body, layout=Column(), axes="vertical")
        )
        self.add(ui.create_frame(*self._buttons, classes="buttons", layout=Row(justify="end", wrap=True)))
        self.content = self._body
        self.title, self.message = title, message

    def show(self) -> Self:
        """Put it in front of everything on the present screen, and return it."""
        _ = self.visible  # raises once it is closed
        if self._scrim is not None:
            return self
        ui, dangerous = self.ui, "danger" in self.classes
        self._scrim = ui.root.overlay.add(ui.create_frame(self, classes="scrim", size_scale=(1, 1)))
        self._scrim.on_resized.connect(lambda _: self._suit_window())
        self._suit_window()
        Fitter(self, self._scrim, _MARGIN)
        if self._buttons:
            self._buttons[-1].classes.add("danger" if dangerous else "primary")
        self._body.focus()  # last, since moving focus runs handlers
        if self._buttons and not self.destroyed and not self._shows_focus() and not self.destroyed:
            self._buttons[0 if dangerous else -1].focus()
        return self

    def answer(self, caption: Caption | None) -> None:
        """Close it as the player would: fire `on_closed` with this caption, then destroy it."""
        if self._is_answered:
            return
        self._is_answered = True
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
        """The primary button first points out a number that cannot be read, as the old one would stand."""
        fields = (each for each in self.walk() if isinstance(each, glazier.SleekNumericField))
        refused = next((each for each in fields if each.error and each.enabled and is_showing(each)), None)
        if refused is not None and "primary" in button.classes and refused.text != self._pointed_out:
            self._pointed_out = refused.text
            refused.focus()
        else:
            self.answer(self._answers[button])

    def _suit_window(self) -> None:
        self.classes.toggle("cramped", is_cramped(self.ui))
        self._view.max_size = (None, self.ui.size[1] * _TALLEST)

    def _shows_focus(self) -> bool:
        """A control below the fold must not take an Enter that was meant for the button."""
        focused = self.ui.focused
        if focused is None or not holds_focus(self._body):
            return False
        view = self._view.rect
        return not focused.destroyed and focused.rect.y < view.y + view.height

    def _refresh(self) -> None:
        self._heading.text = self.accessible_name = self.title
        self._explanation.text, self._explanation.visible = self.message, bool(self.message)
