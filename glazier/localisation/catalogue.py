"""The messages of one language."""

from collections.abc import Callable, Mapping
from typing import NamedTuple


class Translation(NamedTuple):
    """One message in another language."""

    forms: tuple[str, ...]
    """One, or one for each of the language's plural forms."""
    form_for: Callable[[int], int]
    """The file's rule: which form goes with a count."""
    place: str
    """The file and line that it came from."""


class Catalogue:
    """Translations by context and source text. What it lacks stays as the program wrote it."""

    def __init__(self, messages: Mapping[tuple[str, str], Translation] | None = None) -> None:
        self._messages = messages or {}

    def look_up(self, context: str, singular: str, plural: str | None, count: float) -> tuple[str, str]:
        """The message for a count, and the place that it came from."""
        found = self._messages.get((context, singular))
        if found is None:
            return source_form(singular, plural, count), ""
        # gettext's rules are for whole numbers. Most languages use with fractions the form that goes with 2.
        index = 0 if plural is None else found.form_for(abs(int(count)) if count == int(count) else 2)
        return found.forms[min(index, len(found.forms) - 1)], found.place


def source_form(singular: str, plural: str | None, count: float) -> str:
    return singular if plural is None or abs(count) == 1 else plural
