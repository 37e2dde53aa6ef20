"""Numbers that are typed or dragged."""

from __future__ import annotations

from contextlib import suppress
from decimal import Decimal
from math import ceil, floor, inf, isfinite, log10
from numbers import Integral, Real
from typing import TYPE_CHECKING, Any

from glazier import Pen, Press, SleekColor, SleekElement, SleekFloat64Field, SleekWrapper, events
from sleek.properties.editing import Editor
from sleek.properties.places import Place

if TYPE_CHECKING:
    from sleek.properties.property_grid import PropertyGrid

_EXACT = 2**53
"""Whole numbers beyond this do not survive a float."""
_SCRUB_DISTANCE = 3.0
_POINTS_PER_WHOLE = 4.0


def is_plain_number(value: Any) -> bool:
    """Whether a numeric field can hold it."""
    if isinstance(value, bool) or not isinstance(value, Real):
        return False
    return abs(int(value)) < _EXACT if isinstance(value, Integral) else isfinite(value)


def is_history_key(event: events.KeyDown) -> bool:
    return event.key in ("z", "y") and not event.modifiers.isdisjoint(("ctrl", "meta"))


class NumberBox(SleekWrapper, SleekFloat64Field):
    """A click types in it, and a drag sideways changes it, ten times more finely with Shift."""

    def __init__(self, editor: NumberEditor) -> None:
        super().__init__(editor.ui)
        self._number = editor
        self._shown_text = self.text  # or one that starts with focus would seem typed in
        self._has_keys = self._just_entered = False
        self._scrub_from: float | None = None
        self.scrubbing = False
        self.last_typed = ""
        self.on_focus_changed.connect(lambda *_: editor.outdate())

    @property
    def is_busy(self) -> bool:
        return self.scrubbing or (self._has_keys and self.text != self._shown_text)

    def show(self, value: float) -> None:
        """Long tails of digits are left off. The object keeps them unless the player types another number."""
        self.value = float(f"{value:.7g}") if abs(value) < 1e6 else round(value, 1)
        if self.text != self._shown_text:
            self._shown_text = self.text
            self.repaint()

    def paint(self, pen: Pen) -> None:
        low, high = self._number.bounds
        if -inf < low < high < inf:
            share, (width, height) = min(max((self.value - low) / (high - low), 0), 1), pen.size
            pen.rect(
                (2, 2, max(0, width - 4) * share, max(0, height - 4)),
                fill=SleekColor("accent", alpha=0.4),
                radius=3,
            )

    def handle_focus(self, focused: bool) -> None:
        self._has_keys, self._just_entered, self.last_typed = focused, focused, self.text
        super().handle_focus(focused)

    def handle_key(self, event: events.KeyDown) -> bool:
        self._just_entered, self.last_typed = self._just_entered and event.key.endswith("shift"), self.text
        return not (is_history_key(event) and not self.is_busy) and super().handle_key(event)

    def handle_press(self, press: Press) -> bool:
        self._scrub_from = self.value if self._just_entered and not self.read_only else None
        return super().handle_press(press)

    def handle_drag(self, press: Press) -> None:
        along, _ = press.moved_in(self)
        if self._scrub_from is None:
            super().handle_drag(press)
        elif self.scrubbing or abs(along) >= _SCRUB_DISTANCE:
            self.scrubbing = True
            self.select(0)
            self._number.scrub(self._scrub_from, along, "shift" in press.modifiers)

    def handle_release(self, press: Press) -> None:
        self._just_entered = False
        super().handle_release(press)
        self._end_scrub(keep=True)

    def handle_press_cancelled(self) -> None:
        super().handle_press_cancelled()
        self._end_scrub(keep=True)

    def handle_input_cancelled(self) -> None:
        self.handle_set_value(self.value)
        self._number.outdate()

    def handle_cancel(self) -> bool:
        return self._end_scrub(keep=False) or super().handle_cancel()

    def _end_scrub(self, keep: bool) -> bool:
        scrubbed, self.scrubbing, self._scrub_from = self.scrubbing, False, None
        if scrubbed:
            self.blur()  # or letters would go on being typed into it
            self._number.finish() if keep else self._number.revert()
        return scrubbed


class NumberEditor(Editor):
    """For ints and floats, numpy's too."""

    def __init__(self, grid: PropertyGrid, place: Place, name: str, value: Any) -> None:
        super().__init__(grid, place, name)
        limits = place.hint.limits
        self._whole = isinstance(value, Integral) and not place.hint.is_a(float)
        low, high = (
            -inf if limits.minimum is None else limits.minimum,
            inf if limits.maximum is None else limits.maximum,
        )
        self.bounds = (low, high)
        self._step = limits.step or (1 if self._whole else None)
        self.box = NumberBox(self)
        self.box.read_only = not self.writable
        self.box.step = (
            max(1, round(self._step or 1))
            if self._whole
            else self._step or (_round_size((high - low) / 100) if 0 < high - low < inf else 0.1)
        )
        self.box.on_value_changed.connect(self._typed)
        self.filling(self.box)

    def fits(self, value: Any) -> bool:
        if self.box.is_busy and isinstance(value, Real):
            return True  # the edit goes on, even if the game made an int a float or NaN meanwhile
        return is_plain_number(value) and (isinstance(value, Integral) or not self._whole)

    def show(self, value: Any) -> None:
        if not self.box.is_busy:
            self.box.show(float(value))

    def scrub(self, start: float, points: float, finely: bool) -> None:
        span = self.bounds[1] - self.bounds[0]
        if 0 < span < inf:
            speed = span / max(self.box.rect.width, 100)
        else:
            speed = self._step / _POINTS_PER_WHOLE if self._step else max(0.01, abs(start) / 200)
        speed /= 10 if finely else 1
        value = self._allowed(round(start + points * speed, -floor(log10(speed))))
        self.box.show(value)
        self.write(value)

    def _typed(self, _: SleekElement, number: float) -> None:
        if self._whole and number % 1:
            self.box.show(number)  # which ends the typing, so that the object's value shows again
            self.outdate()
            self.report(self.ui.tr("This field holds whole numbers."))
            return
        if self._whole and abs(number) >= _EXACT:
            with suppress(ValueError):
                number = int(self.box.last_typed)
        value = self._allowed(number)
        self.box.show(float(value))
        self.commit(value)

    def _allowed(self, number: float) -> Any:
        """On a step and within the range. The game's own value is shown as it is, even outside them."""
        (low, high), step = self.bounds, self.place.hint.limits.step
        if step:
            origin, size = Decimal(repr(low if low > -inf else 0)), Decimal(repr(step))
            number = float(origin + round((Decimal(repr(number)) - origin) / size) * size)
        if not self._whole:
            return float(min(max(number, low), high))
        return min(max(round(number), ceil(low) if low > -inf else low), floor(high) if high < inf else high)


def _round_size(size: float) -> float:
    return float(10 ** floor(log10(size)))
