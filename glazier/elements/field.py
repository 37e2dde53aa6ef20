"""What string and numeric fields share: one editor, driven by keys, the pointer and the IME."""

from __future__ import annotations

from contextlib import suppress
from typing import TYPE_CHECKING, Any, ClassVar, Literal, Self

from glazier import checks
from glazier.core.input_hooks import Press
from glazier.core.properties import Property
from glazier.elements.element import SleekElement
from glazier.elements.field_view import FieldView
from glazier.events import Composition, KeyDown, Wheel
from glazier.geometry.rect import Pair
from glazier.input.commands import WHEEL_STEP
from glazier.text.document import START, Place, cleaned
from glazier.text.editor import Editor
from glazier.text.shortcuts import Command, command_for
from glazier.text.viewport import Viewport

if TYPE_CHECKING:
    from glazier.core.clock import Timer
    from glazier.elements.interface import IGlazier

_MULTILINE_ROWS = 5
_NARROWEST_EMS = 2
_DRAG_SCROLL_SECONDS = 0.05
_VERTICAL = {"up": -1, "down": 1, "page_up": -1, "page_down": 1}


class SleekField(
    SleekElement, solid=True, takes_focus=True, parts=("text", "placeholder", "caret", "scrollbar", "thumb")
):
    """The base of string and numeric fields."""

    placeholder = Property("", changed="_update")
    """What it shows, muted, while it is empty."""
    read_only = Property(False, changed="_read_only_changed")
    """Whether the player can only select and copy."""

    takes_text = True
    keeps_drag = True
    _width_ems: ClassVar[float] = 13
    _holds_prose: ClassVar[bool] = True
    """Whether its text takes the element's direction. A number's sign stays on the left."""
    _has_focus = False
    _wanted_x: float | None = None
    """Where moves up and down aim, so that passing a short line does not lose the column."""
    _pressed: tuple[Place, Place] = (START, START)
    """What a press selected, which a drag then extends."""
    _touched_y = 0.0
    _drag_timer: Timer | None = None

    def __init__(self, ui: IGlazier, **props: Any) -> None:
        super().__init__(ui, **props)
        self._editor = Editor()
        self._viewport = Viewport(self._editor, self.__engine__.stats)
        self._view = self.add_part("text", FieldView(ui, self, self._viewport))
        self.__node__.before_destroy(self._stop_timers)

    @property
    def text(self) -> str:
        """What it holds."""
        _ = self.__node__
        return self._editor.document.text

    @property
    def selection(self) -> tuple[int, int]:
        """Where the selection starts and ends in `text`. With nothing selected, both are the caret."""
        _ = self.__node__
        start, end = map(self._editor.document.index_of, self._editor.selection)
        return start, end

    def select(self, start: int, end: int | None = None, *, scroll: bool = True) -> None:
        """Select from `start` to `end`, or put the caret at `start`. Both are kept to whole graphemes.

        Without `scroll`, the views around the field hold still.
        """
        _ = self.__node__
        indices = (start, start if end is None else end)
        anchor, caret = (
            checks.named(type(self).__name__, "select", checks.integer, index) for index in indices
        )
        self._drop_composition()
        self._editor.select(self._editor.document.place_of(anchor), self._editor.document.place_of(caret))
        self._wanted_x = None
        self._view.update(reveal_caret=True, through_views=scroll)

    def select_all(self) -> None:
        """Select the whole text."""
        self.select(0, self._editor.document.length)

    def activate(self) -> None:
        if self._has_focus:
            self._submit()
        else:
            self.focus()

    def take_input_from(self, old: Self) -> None:
        editor, viewport, own = old._editor, old._viewport, self._viewport
        had_focus, text, places = old._has_focus, old.text, (editor.anchor, editor.caret)
        selection = list(map(editor.document.index_of, places))
        scrolled = viewport.top_line, viewport.top_offset, viewport.left_offset
        composition = Composition(viewport.composition, viewport.composition_caret)
        viewport.composition, viewport.composition_caret = "", 0  # or losing focus would type it
        super().take_input_from(old)
        if self.destroyed:
            return
        took_focus = had_focus and self._has_focus
        if took_focus:
            self.select(*selection, scroll=False)
        if self.text == text:  # after focus, since a field that is laid out with none goes to its start
            own.top_line, own.top_offset, own.left_offset = scrolled
            self._editor.select(*places)
            self._editor.take_history(editor)
            self._view.update()
        if took_focus and composition.text:
            self.handle_composition(composition)

    def prepare_for_input(self, target: SleekElement, by_place: bool) -> None:
        """The handler of the last key may have emptied the variable that it shows."""
        if not by_place:
            with suppress(Exception):  # the next frame meets it again, and reports it
                self.read_bindings()

    def handle_focus(self, focused: bool) -> None:
        self._has_focus = focused
        if focused:
            router = self.__engine__.input
            if "tab" in router.keyboard.keys.held and not self._editor.multiline:
                self._editor.select_all()
            # Scrolling to the old caret would move the text that a press is aimed at.
            pressed = router.pointer.target() if router.pointer.buttons.ui_holds else None
            is_pressed = pressed is not None and pressed.is_within(self.__node__)
            self._view.update(reveal_caret=not (self._editor.multiline or is_pressed))
            return
        self._view.update()
        self._commit_composition()

    def handle_text(self, text: str) -> None:
        self._viewport.composition, self._viewport.composition_caret = "", 0
        self._edited(not self.read_only and self._editor.insert(text, typed=True))

    def handle_composition(self, event: Composition) -> None:
        if self.read_only:
            return
        text = self._viewport.composition = cleaned(event.text, multiline=False)
        self._viewport.composition_caret = min(max(event.caret, 0), len(text))
        self._edited(bool(text) and self._editor.delete_to(self._editor.caret))

    def handle_key(self, event: KeyDown) -> bool:
        command = command_for(event.key, event.modifiers)
        if self._viewport.composition:  # the keys are the IME's
            if command == "escape":
                self._drop_composition()
            return True
        if command is None:
            return (len(event.key) == 1 or event.key == "space") and event.modifiers <= {"shift"}
        return self._run(command, extend="shift" in event.modifiers)

    def repeats_key(self, key: str) -> bool:
        return self._editor.multiline if key in ("enter", "keypad_enter") else super().repeats_key(key)

    def handle_press(self, press: Press) -> bool:
        if press.button != "left":
            return False
        self._commit_composition()
        if not self.destroyed:
            self.__engine__.sync()
        if not self.destroyed:
            anchor, self._touched_y = self._editor.anchor, press.y
            self._pressed = (anchor, anchor) if "shift" in press.modifiers else self._range_at(press)
            self._extend_to(press)
        return True

    def swipe_axis(self) -> Literal["horizontal"] | None:
        scrolls = self._editor.multiline and self._viewport.scroll_range()[1] > 0
        return None if scrolls else "horizontal"

    def handle_drag(self, press: Press) -> None:
        self._stop_drag_scroll()
        self.__engine__.sync()  # from a timer, the view may be behind the text
        still_held = not self.destroyed and self.__engine__.input.pointer.holder is self.__node__
        if not still_held or self._viewport.composition:
            return
        if press.touch and self._editor.multiline:  # a finger has no wheel
            self._viewport.scroll_by(self._touched_y - press.y)
            self._touched_y = press.y
            self._view.update()
            return
        self._extend_to(press)
        if not (0 <= press.x <= self.__node__.box.width and 0 <= press.y <= self.__node__.box.height):
            clock = self.__engine__.clock
            self._drag_timer = clock.call_later(_DRAG_SCROLL_SECONDS, lambda: self.handle_drag(press))

    def handle_release(self, press: Press) -> None:
        self._stop_drag_scroll()

    def handle_press_cancelled(self) -> None:
        self._stop_drag_scroll()

    def handle_input_cancelled(self) -> None:
        self._drop_composition()

    def handle_wheel(self, event: Wheel) -> bool:
        distance = event.dy * WHEEL_STEP * self.__engine__.scroll_view_sensitivity
        if not (self._editor.multiline and self._viewport.scroll_by(distance)):
            return False
        self._view.update()
        return True

    def _run(self, command: Command, extend: bool) -> bool:
        editor, host = self._editor, self.__engine__.host
        if command == "escape" or (command in _VERTICAL and not editor.multiline):
            return False
        if command == "submit" or (command == "enter" and not editor.multiline):
            self._submit()
        elif command in ("copy", "cut"):
            if editor.anchor != editor.caret and not self._viewport.masked:
                host.set_clipboard(editor.selected_text)
                self._edited(command == "cut" and not self.read_only and editor.delete(forward=True))
        elif not self._move(command, extend):
            changed = not self.read_only and self._edit(command)
            if command in ("undo", "redo") and not changed:
                return False  # the program may have a history of its own
            if not self.read_only:
                self._edited(changed)
        return True

    def _move(self, command: Command, extend: bool) -> bool:
        """Carry out a command if it only moves the caret."""
        editor, viewport = self._editor, self._viewport
        wanted_x = None
        if command in ("left", "right", "word_left", "word_right"):
            forward = command.endswith("right") != viewport.caret_row()[1].paragraph.rtl
            viewport.row_end = None
            editor.move(forward, command.startswith("word"), extend)
        elif command in _VERTICAL:
            step, direction = viewport.font_set.line_height, _VERTICAL[command]
            rows = direction * (max(1, int(viewport.height / step)) if command.startswith("page") else 1)
            wanted_x = viewport.caret_x() if self._wanted_x is None else self._wanted_x
            before = editor.caret[0], viewport.caret_row()[0]
            editor.move_to(viewport.place_below_caret(wanted_x, rows), extend)
            if (editor.caret[0], viewport.caret_row()[0]) == before:
                editor.move_to(editor.document.end if direction > 0 else START, extend)
            elif command.startswith("page"):
                viewport.scroll_by(rows * step)
        elif command in ("row_start", "row_end"):
            editor.move_to(viewport.row_edge(command == "row_end"), extend)
        elif command in ("text_start", "text_end"):
            editor.move_to(START if command == "text_start" else editor.document.end, extend)
        elif command == "select_all":
            editor.select_all()
        else:
            return False
        self._caret_moved(wanted_x)
        return True

    def _edit(self, command: Command) -> bool:
        editor = self._editor
        match command:
            case "enter":
                return editor.insert("\n", typed=True)
            case "paste":
                text = self.__engine__.host.get_clipboard()
                # A copied line or spreadsheet cell brings its line break along.
                return editor.insert(text if editor.multiline else text.strip("\r\n"))
            case "undo":
                return editor.undo()
            case "redo":
                return editor.redo()
            case "backspace_row":
                return editor.delete_to(self._viewport.row_edge(end=False))
        return editor.delete(command.startswith("delete"), by_word=command.endswith("word"))

    def _range_at(self, press: Press) -> tuple[Place, Place]:
        """The place, word or line at the pointer, by how many times it clicked."""
        place = self._viewport.place_at(*self._view.from_field(press.x, press.y), press.clicks == 1)
        if press.clicks == 1:
            return place, place
        if press.clicks == 2:
            return self._editor.word_at(place)
        return (place[0], 0), (place[0], len(self._editor.document.lines[place[0]]))

    def _extend_to(self, press: Press) -> None:
        (first, last), (start, end) = self._pressed, self._range_at(press)
        self._editor.select(*((last, start) if start < first else (first, max(end, last))))
        self._caret_moved()

    def _stop_drag_scroll(self) -> None:
        if self._drag_timer is not None:
            self._drag_timer.cancel()
            self._drag_timer = None

    def _drop_composition(self) -> str:
        text = self._viewport.composition
        if text:
            self._viewport.composition, self._viewport.composition_caret = "", 0
            self.__engine__.host.set_text_input(None)  # or the IME would go on with it
            self._view.update()
        return text

    def _commit_composition(self) -> None:
        if text := self._drop_composition():
            self.handle_text(text)

    def _load(self, text: str) -> None:
        """Show text from code."""
        if self._editor.load(text):
            self._pressed = (self._editor.caret, self._editor.caret)
            self._wanted_x = None
            self._view.update(reveal_caret=True)

    def _caret_moved(self, wanted_x: float | None = None) -> None:
        self._wanted_x = wanted_x
        self._view.update(reveal_caret=True, through_views=True)

    def _edited(self, changed: bool) -> None:
        self._viewport.row_end = None
        self._pressed = (self._editor.caret, self._editor.caret)
        self._caret_moved()
        if changed or self._viewport.composition:
            self.begin_edit()
        if changed:
            self._text_edited()

    def _text_edited(self) -> None:
        """The player changed the text."""

    def _submit(self) -> None:
        """The player pressed Enter or the pad's confirm."""

    def _read_only_changed(self) -> None:
        self._drop_composition()
        self._update()

    def _update(self) -> None:
        self._view.update()

    def handle_layout(self) -> None:
        self._view.follow_field()

    def __summary__(self) -> str:
        document = self._editor.document
        return f" {document.lines[0][:40]!r}" if document.length and not self._viewport.masked else ""

    def measure(self, width: float | None) -> Pair:
        style = self._view.__node__.style
        across = round(style.font_size * (_NARROWEST_EMS if width == 0 else self._width_ems))
        line_height = self.__engine__.typesetter.font_set(style).line_height
        return across, line_height * (_MULTILINE_ROWS if self._editor.multiline else 1)

    def handle_set_value(self, value: str | float) -> None:
        if not self.read_only:
            self.select_all()
            editor = self._editor
            self._edited(editor.insert(str(value)) if value != "" else editor.delete_to(editor.caret))

    def _stop_timers(self) -> None:
        self._stop_drag_scroll()
        self._view.stop_blinking()


def editor_of(field: SleekField) -> Editor:
    """For screen readers, which are told the lines around the caret and not the whole text."""
    return field._editor
