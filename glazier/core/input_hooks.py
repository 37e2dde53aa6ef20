"""The methods through which an element takes input. Widgets override them."""

from dataclasses import dataclass
from typing import Any, ClassVar, Literal, TypeAlias

from glazier.events import (
    Composition,
    CursorShape,
    Direction,
    KeyDown,
    Modifiers,
    PadDown,
    PointerButton,
    PointerDown,
    Stick,
    Wheel,
)

Orientation: TypeAlias = Literal["horizontal", "vertical"]


@dataclass(frozen=True, slots=True)
class Press:
    """Where a held pointer is now."""

    x: float
    """In the points of the element that is told, from its top left."""
    y: float
    window_position: tuple[float, float]
    moved: tuple[float, float]
    """Since the press, in window points."""
    button: PointerButton
    modifiers: Modifiers
    clicks: int
    """2 for a double click, 3 for a triple."""
    inside: bool
    """Whether the pointer is over the element, with nothing in between, or rests where it was so."""
    touch: bool
    delta: tuple[float, float] = (0.0, 0.0)
    """Since the last `handle_drag`, or since the press for the first, in window points."""

    def moved_in(self, element: Any) -> tuple[float, float]:
        """`moved` in the points of an element, which may be scaled or turned."""
        (x, y), (across, down) = self.window_position, self.moved
        (now_x, now_y), (then_x, then_y) = element.to_local((x, y)), element.to_local((x - across, y - down))
        return now_x - then_x, now_y - then_y


class InputHooks:
    """A hook that returns a bool is offered to the target, then to each ancestor until one returns True."""

    takes_text: ClassVar[bool] = False
    """While such an element has focus it gets typed text, and the game gets no key."""
    keeps_drag: ClassVar[bool] = False
    """Whether a press that it took stays its own when it moves, instead of scrolling a view around it."""
    drags_within: ClassVar[bool] = False
    """Whether a drag picks a spot in it, as in a slider, and is not meant to move it."""

    def prepare_for_input(self, target: Any, by_place: bool) -> None:
        """Input is about to reach `target`, inside this. It is the last moment to replace that.

        With `by_place`, the input goes to whatever is then under the pointer, so nothing should move.
        """

    def stop_for_press(self) -> bool:
        """A press landed in it. Return True if that stopped its content coasting, and so presses nothing."""
        return False

    def handle_press(self, press: Press) -> bool:
        """A pointer button went down. Return True to be `:active` and to get its drags and release."""
        return False

    def handle_press_outside(self, event: PointerDown) -> None:
        """A pointer button went down on what this modal covers."""

    def handle_drag_start(self, press: Press) -> bool:
        """A press inside began to move. Return True to take it over from whoever has it."""
        return False

    def swipe_axis(self) -> Orientation | None:
        """The one way in which it is dragged. A finger that sets off across it scrolls the page instead."""
        return None

    def handle_drag(self, press: Press) -> None:
        """The pointer moved during a press that this element took."""

    def handle_release(self, press: Press) -> None:
        """A press that this element took was released, over it or not."""

    def handle_press_cancelled(self) -> None:
        """A press that this element took ended without a release."""

    def handle_hover(self, x: float, y: float) -> None:
        """The pointer is now at this point, directly over the element."""

    def handle_pointer_move(self, x: float, y: float) -> None:
        """The pointer moved to this point, over the element or not, while that is the menu in front."""

    def handle_wheel(self, event: Wheel) -> bool:
        """The wheel turned over the element."""
        return False

    def handle_key(self, event: KeyDown) -> bool:
        """A key went down or repeated with focus here, before it is tried as navigation."""
        return False

    def repeats_key(self, key: str) -> bool:
        """Whether holding this key repeats it while the element has focus."""
        return key not in ("enter", "keypad_enter", "escape", "space")

    def handle_pad(self, event: PadDown) -> bool:
        """A pad button went down with focus here, before it is tried as navigation."""
        return False

    def handle_stick(self, event: Stick) -> bool:
        """A stick moved, or came to rest, with focus here. True keeps it from navigating and scrolling."""
        return False

    def handle_text(self, text: str) -> None:
        """Text was typed, if `takes_text`."""

    def handle_typed(self, text: str) -> bool:
        """Text was typed with focus here and in no field, as for finding a row. It follows `handle_key`."""
        return False

    def handle_composition(self, event: Composition) -> None:
        """The IME's unfinished text changed, if `takes_text`."""

    def handle_direction(self, direction: Direction) -> bool:
        """An arrow, the D-pad or the stick, before it moves focus."""
        return False

    def step_axis(self) -> Orientation | None:
        """The arrows that change its value, if any. The other two then lead to the controls beside it."""
        return None

    def handle_cancel(self) -> bool:
        """Escape or the pad's cancel."""
        return False

    def handle_focus(self, focused: bool) -> None:
        """The element gained or lost focus."""

    def handle_focus_within(self, inside: bool) -> None:
        """Focus came to the element or to something in it, or left."""

    def handle_captured(self, event: KeyDown | PadDown | PointerDown | Stick | Wheel) -> None:
        """Any press, push of a stick or turn of the wheel, while it has focus and `captures_input`."""

    def handle_input_cancelled(self) -> None:
        """`cancel_input` was called on it or around it. Drop whatever is half done, and fire nothing."""

    def activate(self) -> None:
        """Do the element's main action. A click, Enter, Space, the pad and screen readers all end here."""

    def cursor_at(self, x: float, y: float) -> CursorShape | None:
        """The pointer's shape over a spot, such as a link, that takes presses where the rest does not."""
        return None

    def handle_scroll_by(self, dx: float, dy: float) -> bool:
        """A drag is near its edge, or focus has nowhere to go in it. Return whether it scrolled."""
        return False

    def needs_focus(self) -> bool:
        """Whether it must take focus just now, though its class does not, for keys to get at something."""
        return False
