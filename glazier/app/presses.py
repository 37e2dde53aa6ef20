"""A host's own events as neutral ones, with no glazier at hand."""

from contextlib import suppress
from functools import cache

from glazier.app import registry
from glazier.app.base import GlazierBase
from glazier.errors import NotSupportedError
from glazier.events import Event


def neutral_press(event: object) -> Event | None:
    """The neutral event for a host's press, such as pygame's `KEYDOWN`, or `None`. It has no position."""
    if isinstance(event, Event):
        return event
    return next(filter(None, (backend.press_of(event) for backend in _backends())), None)


@cache
def _backends() -> list[type[GlazierBase]]:
    found = []
    for point in registry.installed().values():
        with suppress(NotSupportedError):  # one that cannot be imported has sent no events
            found.append(registry.load(point))
    return found
