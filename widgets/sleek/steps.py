"""Several events that one act of the player's fires."""

from collections.abc import Callable
from functools import partial

from glazier import SleekElement
from glazier.types import Handlers


def in_turn(owner: SleekElement, *steps: Callable[[], object] | None) -> None:
    """Call each while `owner` lasts. As with an event's handlers, an exception waits for the last."""
    handlers: Handlers[()] = Handlers(None)
    for step in filter(None, steps):
        handlers.connect(partial(lambda step: owner.destroyed or step(), step))
    handlers.call()
