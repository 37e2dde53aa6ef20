"""Work of several steps, between which a handler may destroy the widget."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial, wraps
from typing import Concatenate, ParamSpec, TypeVar

from glazier import DestroyedElementError, SleekElement
from glazier.types import Handlers

Owner = TypeVar("Owner", bound=SleekElement)
Arguments = ParamSpec("Arguments")


def in_turn(owner: SleekElement, *steps: Callable[[], object] | None) -> None:
    """Call each while `owner` lasts. As with an event's handlers, an exception waits for the last."""
    handlers: Handlers[()] = Handlers(None)
    for step in filter(None, steps):
        handlers.connect(partial(lambda step: owner.destroyed or step(), step))
    handlers.call()


def ends_if_destroyed(
    method: Callable[Concatenate[Owner, Arguments], None],
) -> Callable[Concatenate[Owner, Arguments], None]:
    """For a method that reads rectangles or the focus. That runs handlers, and one may destroy the widget."""

    @wraps(method)
    def guarded(widget: Owner, /, *args: Arguments.args, **kwargs: Arguments.kwargs) -> None:
        try:
            method(widget, *args, **kwargs)
        except DestroyedElementError:
            if not widget.destroyed:
                raise

    return guarded


def read_bindings_now(element: SleekElement) -> None:
    """Bring it up to date with the game between frames. The next frame meets any failure, and reports it."""
    with suppress(Exception):
        element.read_bindings()
