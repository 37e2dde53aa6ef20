"""The exceptions that Glazier raises, and the hint that most of them carry."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from logging import Logger

_Item = TypeVar("_Item")


class GlazierError(Exception):
    """The base of Glazier's own exceptions."""


class NotSupportedError(GlazierError):
    """A backend, window or target cannot be had here. The message names the fix."""


class DestroyedElementError(GlazierError):
    """An element was used after `destroy()`, or after its glazier was closed."""


class LimitError(GlazierError, ValueError):
    """A size or depth is past its entry in `glazier.limits`."""


class AssetError(GlazierError, ValueError):
    """An image, font or shader is missing or broken. The message names it."""


class StyleError(GlazierError, ValueError):
    """A mistake in a stylesheet, at a line and column counted from 1."""

    def __init__(self, reason: str, source: str, line: int, column: int) -> None:
        super().__init__(f"{source}:{line}:{column}: {reason}")
        self.reason = reason
        self.source = source
        self.line = line
        self.column = column


def for_all(action: Callable[[_Item], object], items: Iterable[_Item]) -> None:
    """Run handlers that have nothing to do with each other. The first exception is raised after the last."""
    failure: Exception | None = None
    for item in items:
        try:
            action(item)
        except Exception as error:
            if failure is None:
                failure = error
            else:
                failure.add_note(f"Another handler then raised {error!r}")
    if failure is not None:
        raise failure


def logger() -> "Logger":
    """For the mistakes that cannot be raised. A program that makes none starts sooner without `logging`."""
    import logging

    return logging.getLogger("glazier")


def did_you_mean(word: str, choices: Iterable[str]) -> str:
    """Return " Did you mean 'x'?" for the nearest choice, or "" when none is near."""
    from difflib import get_close_matches

    nearest = get_close_matches(word.lower(), list(choices), n=1)
    return f" Did you mean {nearest[0]!r}?" if nearest else ""
