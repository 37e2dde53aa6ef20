"""A host's own events as neutral ones, with no glazier at hand."""

from functools import cache

from glazier.app import registry
from glazier.app.base import GlazierBase
from glazier.events import Event


def neutral_press(event: object) -> Event | None:
    """The neutral event for a host's press, such as pygame's `KEYDOWN`, or `None`. It has no position."""
    if isinstance(event, Event):
        return event
    return next(filter(None, (backend.press_of(event) for backend in _backends())), None)


@cache
def _backends() -> list[type[GlazierBase]]:
    return list(registry.importable())
