"""Event handlers that come before the game's, whenever the game adds its own."""

from collections.abc import Callable, Iterator
from typing import Any, TypeAlias

Handlers: TypeAlias = dict[str, Callable[..., object]]


class _Stack(list[Handlers]):
    """pyglet's handler stack, with frames of ours that dispatch sees first and that nothing else touches.

    An ordinary pushed frame would be overwritten by `@window.event`, covered by an arcade view, or popped.
    """

    def __init__(self, frames: list[Handlers]) -> None:
        super().__init__(frames)
        self.first: list[Handlers] = []

    def __iter__(self) -> Iterator[Handlers]:
        yield from self.first
        yield from super().__iter__()


def push_first(dispatcher: Any, handlers: Handlers) -> None:
    """Put handlers ahead of all that a pyglet `EventDispatcher` has or will have."""
    if not isinstance(dispatcher._event_stack, _Stack):
        dispatcher._event_stack = _Stack(list(dispatcher._event_stack) or [{}])
    dispatcher._event_stack.first.insert(0, handlers)


def remove_first(dispatcher: Any, handlers: Handlers) -> None:
    """Undo `push_first`."""
    stack = dispatcher._event_stack
    stack.first = [frame for frame in stack.first if frame is not handlers]
    if not stack.first:
        dispatcher._event_stack = list(stack)
