"""Short notices that go away by themselves."""

from collections import deque
from collections.abc import Callable
from typing import Literal, Self, TypeAlias, Unpack

import glazier
from glazier import Column, IGlazier, Property, Row, Signal, SleekBox, checks
from glazier.types import Bindable, Timer
from sleek import icons
from sleek.buttons.icon_button import IconButton
from sleek.containers.fitting import Fitter, is_cramped
from sleek.widget import Widget

ToastKind: TypeAlias = Literal["info", "good", "warning", "bad"]

_ICONS = {"info": icons.INFO, "good": icons.SUCCESS, "warning": icons.WARNING, "bad": icons.ERROR}
_MOST_SHOWN = 4


class ToastProps(glazier.props.BoxProps, total=False):
    """The keywords of `Toast`."""

    kind: Bindable[ToastKind]
    duration: Bindable[float | None]
    on_closed: Callable[["Toast"], object]


class ToastStack(Widget):
    """The corner of a screen where its toasts show. Those that do not fit wait their turn."""

    def __init__(self, ui: IGlazier) -> None:
        super().__init__(ui, layout=Column(align="end"), position_scale=(1, 1), pivot=(1, 1), depth=1)
        self.follows_direction = True
        self._waiting: deque[Toast] = deque()

    def handle_layout(self) -> None:
        """Keep inside the safe area, which the overlay is not held to."""
        self.classes.toggle("cramped", is_cramped(self.ui))
        (x, y, width, height), (left, top, wide, high) = self.rect, self.ui.root.rect
        if any(self.ui.safe_area) or any(self.translate):
            self.translate = (
                max(left - x, 0) + min(left + wide - x - width, 0),
                max(top - y, 0) + min(top + high - y - height, 0),
            )

    @classmethod
    def of(cls, ui: IGlazier) -> "ToastStack":
        """The present screen's, made if need be. Set its `position_scale` and `pivot` to move it."""
        overlay = ui.root.overlay
        stack = next((each for each in overlay.children if isinstance(each, cls)), None)
        if stack is None:
            stack = overlay.add(cls(ui))
            Fitter(stack, overlay, 0)
        return stack

    def _admit(self) -> None:
        """Show the toasts that there is room for."""
        while self._waiting and self._has_room():
            toast = self._waiting.popleft()
            if not toast.destroyed:
                self.add(toast)._restart()

    def _has_room(self) -> bool:
        """The next is taken to be as tall as the last."""
        count = len(self.children)
        return not count or (
            count < _MOST_SHOWN and self.rect.height + self.children[-1].rect.height <= self.ui.size[1]
        )

    def teardown(self) -> None:
        while self._waiting:
            self._waiting.pop().destroy()


class Toast(Widget, SleekBox):
    """A notice in the corner. It takes no focus, stays while the pointer is on it, and then is destroyed."""

    message = Property("", changed="_refresh")
    """Plain text."""
    kind = Property[ToastKind]("info", check=checks.one_of(ToastKind), changed="_refresh")
    """Chooses its icon and the icon's colour."""
    duration = Property[float | None](4.0, check=checks.optional(checks.positive), changed="_restart")
    """Seconds on screen. With `None` it stays until closed, and keys and pads can reach its close button."""
    on_closed = Signal[()]()
    """Its time ran out, or the player closed it."""

    def __init__(self, ui: IGlazier, message: Bindable[str], **props: Unpack[ToastProps]) -> None:
        super().__init__(ui, **props)
        self.configure(layout=Row(align="center"), classes="raised", accessible_role="status")
        self._stack: ToastStack | None = None
        self._wait: Timer | None = None
        self._picture = self.add(ui.create_image())
        self._label = ui.create_label(grow=1)
        self._view = self.add(ui.create_scroll_view(self._label, layout=Column(), axes="vertical"))
        self._view.configure(grow=1, min_size=(0, None), align_self="stretch")
        self.watch("blocks_pointer", lambda _, blocks: self._view.configure(blocks_pointer=blocks))
        self._closer = self.add(
            IconButton(ui, icons.CLOSE, classes="ghost small", accessible_name=ui.tr("Close"))
        )
        self._closer.on_clicked.connect(lambda _: self._close())
        self.on_hover_changed.connect(lambda _, over: self._restart(paused=over))
        self.message = message
        self._refresh()

    def show(self) -> Self:
        """Show it on the present screen, as soon as there is room, and return it."""
        if self._stack is None:
            self._stack = ToastStack.of(self.ui)
            self._stack.bring_to_front()
            self._stack._waiting.append(self)
            self._stack._admit()
        return self

    def handle_cancel(self) -> bool:
        has_focus = self.ui.focused in (self._closer, self._view)
        if has_focus:
            self._close()
        return has_focus

    def teardown(self) -> None:
        self._restart(paused=True)
        if self._stack is not None and self.parent is self._stack:
            self.remove()
            self._stack._admit()

    def _restart(self, paused: bool = False) -> None:
        self._closer.focusable = self.duration is None
        self._view.focusable = None if self.duration is None else False
        if self._wait is not None:
            self._wait.cancel()
        if self.duration is not None and self.parent is not None and not paused:
            self._wait = self.ui.call_later(self.duration, self._close)

    def _close(self) -> None:
        try:
            self.on_closed.emit()
        finally:
            self.destroy()

    def _refresh(self) -> None:
        self._label.text = self.message
        self._picture.configure(texture=_ICONS[self.kind], classes=("icon", self.kind))
