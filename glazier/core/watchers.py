"""The handlers that `element.watch` connects."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from glazier.core.signals import Handlers, Offer
from glazier.core.snapshots import is_unchanged, snapshot
from glazier.errors import for_all

_OFFER = Offer("watch", ("element", "value"))


class Watchers:
    """One element's. Each property's handlers are called when it differs from what they were last told."""

    def __init__(self, element: Any) -> None:
        self._element = element
        self._handlers: dict[str, Handlers[Any, Any]] = {}
        self._told: dict[str, Any] = {}

    def add(self, name: str, handler: Callable[[Any, Any], object]) -> None:
        handlers = self._handlers.get(name) or Handlers(_OFFER)
        handlers.connect(handler)
        if name not in self._handlers:
            self._told[name] = snapshot(getattr(self._element, name))
            self._handlers[name] = handlers

    def remove(self, name: str, handler: Callable[[Any, Any], object]) -> bool:
        """Return whether any handler is left."""
        if name in self._handlers:
            self._handlers[name].disconnect(handler)
            if not self._handlers[name]:
                del self._handlers[name], self._told[name]
        return bool(self._handlers)

    def clear(self) -> None:
        for handlers in self._handlers.values():
            handlers.disconnect_all()
        self._handlers.clear()

    def notify(self) -> None:
        """Look at every watched property, since writing one may have changed another."""
        for_all(self._notify, list(self._handlers))

    def _notify(self, name: str) -> None:
        if name in self._handlers:
            value = getattr(self._element, name)
            if name in self._handlers and not is_unchanged(value, self._told[name]):
                self._told[name] = snapshot(value)
                self._handlers[name].call(self._element, value)
