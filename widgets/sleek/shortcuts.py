"""Widgets that answer keys wherever focus is."""

from collections.abc import Callable
from weakref import WeakMethod

from glazier import SleekElement, events


def add_shortcuts(owner: SleekElement, method: Callable[[events.KeyDown], bool], *, first: bool) -> None:
    """Put a widget's method among `ui.shortcuts` for as long as it lasts, without keeping it alive."""
    ui = owner.ui

    def answer(event: events.KeyDown) -> bool:
        return (alive := held()) is not None and alive(event)

    def withdraw() -> None:
        if answer in ui.shortcuts:
            ui.shortcuts.remove(answer)

    held = WeakMethod(method, lambda _: ui.call_soon(withdraw))
    owner.on_destroyed.connect(lambda _: withdraw())
    ui.shortcuts.insert(0 if first else len(ui.shortcuts), answer)
