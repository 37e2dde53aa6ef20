"""The tabs over one place of a `Dock`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from glazier import Column, Press, Pressable, Row, SleekScrollView, SleekWrapper, events
from sleek import icons
from sleek.ancestry import holds_focus
from sleek.buttons.icon_button import IconButton
from sleek.captions import Caption
from sleek.containers.grip import Grip
from sleek.docking.arrangement import Stack

if TYPE_CHECKING:
    from sleek.docking.dock import Dock

SMALLEST_FLOATING = (140.0, 90.0)
_DRAG_DISTANCE = 8.0
_STEP = 16.0


class DockTab(SleekWrapper, Pressable):
    """Shows its pane when pressed, and moves it when dragged or through its menu."""

    keeps_drag = True

    def __init__(self, dock: Dock, title: str, caption: Caption) -> None:
        super().__init__(dock.ui, layout=Row(align="center"), accessible_role="tab")
        self.add(dock.ui.create_label(caption, single_line=True))
        self._dock, self._title = dock, title
        self._pressed = self._moving = False

    def activate(self) -> None:
        self._dock._turn_to(self._title)

    def handle_press(self, press: Press) -> bool:
        self._pressed, self._moving = press.button == "left", False
        if self._pressed:
            self.focus()  # to hear Escape
        return press.button in ("left", "right")

    def handle_drag(self, press: Press) -> None:
        self._moving |= self._pressed and abs(complex(*press.moved)) >= _DRAG_DISTANCE
        if self._moving:
            self._dock._preview_drop(self._title, press.window_position)

    def handle_release(self, press: Press) -> None:
        moved, pressed = self._moving, self._pressed
        self.handle_press_cancelled()
        if moved:
            self._dock._drop(self._title, press.window_position)
        elif press.inside and press.button == "right":
            self._dock._open_menu(self._title, self, press.window_position)
        elif press.inside and pressed:
            self.activate()

    def handle_press_cancelled(self) -> None:
        self._pressed = self._moving = False
        self._dock._preview_drop(self._title, None)

    def handle_cancel(self) -> bool:
        moving = self._moving
        self.handle_press_cancelled()
        return moving

    def handle_key(self, event: events.KeyDown) -> bool:
        asked = event.key == "menu" or (event.key == "f10" and event.modifiers == {"shift"})
        if asked:
            self._dock._open_menu(self._title, self)
        return asked

    def handle_pad(self, event: events.PadDown) -> bool:
        return event.button == "x" and self.handle_key(events.KeyDown("menu"))


class FloatGrip(Grip):
    """Moves a floating stack, or with `resizes` its far corner."""

    def __init__(self, view: DockStack, resizes: bool) -> None:
        super().__init__(view.ui, accessible_name=view.ui.tr("Resize") if resizes else view.ui.tr("Move"))
        self.cursor = "nwse-resize" if resizes else "move"
        self._view, self._resizes = view, resizes
        self._grabbed_at = (0.0, 0.0)

    def nudge(self, across: int, down: int) -> None:
        self._view.shift(across * _STEP, down * _STEP, self._resizes)

    def handle_press(self, press: Press) -> bool:
        self._grabbed_at = (press.x, press.y)
        return super().handle_press(press)

    def handle_drag(self, press: Press) -> None:
        self._view.shift(press.x - self._grabbed_at[0], press.y - self._grabbed_at[1], self._resizes)


class DockStack(SleekWrapper, solid=True):
    """Shows one `Stack`. Ctrl+Tab and the pad's shoulders turn its page."""

    def __init__(self, dock: Dock, stack: Stack) -> None:
        ui = dock.ui
        super().__init__(ui, layout=Column(), clip=True)
        self._dock, self.stack = dock, stack
        captions = [dock._pages[title].caption for title in stack.titles]
        self.accessible_name = ui.tr("{titles} pane", titles=lambda: ", ".join(map(str, captions)))
        self.tabs = {title: dock._pages[title].tab for title in stack.titles}
        strip = ui.create_scroll_view(*self.tabs.values(), layout=Row(), axes="horizontal", classes="strip")
        strip.configure(accessible_role="tablist", on_resized=self._reveal_current)
        self.bar = self.add(ui.create_frame(strip, classes="bar", layout=Row()))
        self.bar.add(ui.create_frame() if stack.rect is None else FloatGrip(self, False)).grow = 1
        more = IconButton(ui, icons.MORE, classes="ghost small", accessible_name=ui.tr("Pane options"))
        self.bar.add(more).configure(align_self="center")
        more.on_clicked.connect(lambda button: dock._open_menu(stack.current, button))
        self.body = self.add(ui.create_frame(classes="body", grow=1, size=(None, 0)))
        if stack.rect is not None:
            self.classes = "floating raised"
            corner = self.add(FloatGrip(self, True)).configure(classes="corner", ignore_layout=True)
            corner.configure(position_scale=(1, 1), pivot=(1, 1)).add(ui.create_image(icons.RESIZE))

    def _reveal_current(self, strip: SleekScrollView) -> None:
        tab = self.tabs.get(self.stack.current)
        if tab is not None and not tab.destroyed and tab.parent is strip:
            strip.scroll_to(tab)

    def mark_current(self) -> None:
        """This runs no layout, so that panes which are on their way here keep their focus and scrolling."""
        for title, tab in self.tabs.items():
            self._dock._pages[title].visible = title == self.stack.current
            tab.set_state("checked", title == self.stack.current)

    def show_current(self) -> None:
        hides_focus = holds_focus(self.body) and not holds_focus(self._dock._pages[self.stack.current])
        self.mark_current()
        if hides_focus:
            self.tabs[self.stack.current].focus(inherit=True)

    def float_within(self, width: float, height: float) -> None:
        """A small window keeps it in reach, without changing where a larger one would show it."""
        if self.stack.rect is not None:
            x, y, across, down = self.stack.rect
            across = min(max(across, SMALLEST_FLOATING[0]), width)
            down = min(max(down, SMALLEST_FLOATING[1]), height)
            self.position = (max(0.0, min(x, width - across)), max(0.0, min(y, height - down)))
            self.size = (across, down)

    def shift(self, dx: float, dy: float, resizes: bool) -> None:
        (x, y), (_, _, across, down), (_, _, width, height) = self.position, self.rect, self._dock.rect
        if resizes:
            across, down = min(across + dx, width - x), min(down + dy, height - y)
            self.stack.rect = (x, y, max(across, SMALLEST_FLOATING[0]), max(down, SMALLEST_FLOATING[1]))
        else:
            self.stack.rect = (x + dx, y + dy, across, down)
        self.float_within(width, height)
        self._dock.on_layout_changed.emit()

    def handle_focus_within(self, inside: bool) -> None:
        if inside:
            self._dock._raise(self.stack)

    def handle_key(self, event: events.KeyDown) -> bool:
        return self._turn(event.page_turn)

    def handle_pad(self, event: events.PadDown) -> bool:
        return self._turn({"left_shoulder": -1, "right_shoulder": 1}.get(event.button))

    def _turn(self, step: int | None) -> bool:
        titles = self.stack.titles
        if step is None or len(titles) < 2:
            return False
        self._dock._turn_to(titles[(titles.index(self.stack.current) + step) % len(titles)])
        return True
