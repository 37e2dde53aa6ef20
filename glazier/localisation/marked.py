"""What `ui.tr` gives: a string that follows the locale."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from copy import copy
from functools import partial
from typing import Any

from glazier import checks
from glazier.core.snapshots import is_unchanged, snapshot
from glazier.core.sources import Source, describe, is_function
from glazier.errors import logger
from glazier.localisation.catalogue import source_form
from glazier.localisation.fields import fields_of, fill
from glazier.localisation.locale import Locale
from glazier.text.bidi import may_reorder
from glazier.text.markup import LINE_BREAK, escape

_OPENS_ISOLATE, _CLOSES_ISOLATE = "\u2068", "\u2069"
_PLAIN = frozenset((str, int, float))
_ISOLATES = re.compile("[\u2066-\u2069]")


def translatable(text: str, /, *, context: str = "") -> str:
    """Mark a constant for the tools that collect strings, and return it. Show it with `ui.tr`."""
    return text


class Marked(Source[str]):
    """A string in the player's language. Assign it to any property that takes text; `str` gives it now."""

    def __init__(
        self, locale: Locale, text: str, plural: str | None, context: str, values: Mapping[str, Any]
    ) -> None:
        self._locale = locale
        self._key = (
            checks.named("ui", "tr", checks.text, context),
            checks.named("ui", "tr", checks.text, text),
            checks.named("ui", "tr", checks.optional(checks.text), plural),
        )
        if plural is not None and "n" not in values:
            raise TypeError(f"ui.tr: {text!r} has a plural, so it needs a count, as in n=3.")
        for message in (text, plural or "") if values else ():
            for field in checks.named("ui", "tr", fields_of, message) - values.keys():
                raise TypeError(f"ui.tr: {message!r} needs a value, as in {field}=...")
        self._values = values
        self._readers = [
            (value if is_function(value) else partial(_same, value)) for value in values.values()
        ]
        self._made_from: object = None
        self._text = ""

    def __call__(self, as_markup: bool = False) -> str:
        """What it says now."""
        now = [read() for read in self._readers]
        made_from = self._locale.catalogue, as_markup, now
        if not is_unchanged(made_from, self._made_from):
            self._text = self._translate(dict(zip(self._values, now, strict=True)), as_markup)
            self._made_from = *made_from[:2], [snapshot(value) for value in now]
        return self._text

    @property
    def source(self) -> str:
        """The text as it was written, which is the same in every locale."""
        return self._key[1]

    def settled(self) -> Marked:
        """With the values that it has now, for a record of what happened. It still follows the locale."""
        values = {
            name: value.settled() if isinstance(value, Marked) else _kept(read())
            for (name, value), read in zip(self._values.items(), self._readers, strict=True)
        }
        context, text, plural = self._key
        return Marked(self._locale, text, plural, context, values)

    def __str__(self) -> str:
        return self()

    def __format__(self, spec: str) -> str:
        return format(self(), spec)

    def __repr__(self) -> str:
        live = [f", {name}={describe(value)}" for name, value in self._values.items() if is_function(value)]
        return f"tr({self._key[1]!r}{''.join(live)})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Marked) and (self._key, self._values) == (other._key, other._values)

    def __hash__(self) -> int:
        return hash(self._key)

    def reader_for(self, element: Any, name: str) -> Callable[[], str]:
        locale, may_be_markup = self._locale, name == "text" and hasattr(element, "allow_rich_text")
        if self._values:
            return self._reader_with_values(element if may_be_markup else None)
        catalogue, text = None, ""

        def read() -> str:  # most are of this kind, and a screen has hundreds
            nonlocal catalogue, text
            if catalogue is not locale.catalogue:
                catalogue, text = locale.catalogue, self()
            return text

        return read

    def _reader_with_values(self, label: Any) -> Callable[[], str]:
        """Most have one value, a number or a name, which needs no snapshot."""
        if len(self._values) > 1:
            return self if label is None else lambda: self(label.allow_rich_text)
        (name,), (read_value,), locale = self._values, self._readers, self._locale
        # Reading the property itself would cost as much as all the rest.
        kept, key = (None, "") if label is None else (label.__node__.values, type(label).allow_rich_text.key)
        last: Any = None
        catalogue, was_markup, text = None, False, ""

        def read() -> str:
            nonlocal last, catalogue, was_markup, text
            value, as_markup = read_value(), getattr(kept, key, False)
            if type(value) not in _PLAIN:
                return self(as_markup)
            is_same = value is last or (type(value) is type(last) and value == last)
            if not (is_same and catalogue is locale.catalogue and as_markup is was_markup):
                text = self._translate({name: value}, as_markup)
                last, catalogue, was_markup = value, locale.catalogue, as_markup
            return text

        return read

    def _translate(self, values: dict[str, Any], as_markup: bool) -> str:
        context, singular, plural = self._key
        count = 1 if plural is None else checks.named("ui.tr", "n", _count, values["n"])
        message, place = self._locale.catalogue.look_up(context, singular, plural, count)
        if not values:
            return message
        protect = partial(_protected, as_markup, self._locale.is_right_to_left)
        try:
            return fill(message, values, protect)
        except (KeyError, TypeError, ValueError) as error:
            text = fill(source_form(singular, plural, count), values, protect)
            logger().error("%s: %r does not fit its values: %r", place, message, error)
            return text


def text_now(value: Any) -> str:
    """A check for text that is asked for again after each change of locale, as what a pen draws is."""
    return value() if isinstance(value, Marked) else checks.text(value)


def _kept(value: Any) -> Any:
    return copy(value) if isinstance(value, list | dict | set) else value


def _same(value: Any) -> Any:
    return value


def _count(value: Any) -> float:
    return value if type(value) is int else checks.number(value)


def _protected(as_markup: bool, right_to_left: bool, value: str) -> str:
    """Keep a value from being taken for tags, forging a line, or reordering the words around it."""
    if as_markup:
        return escape(value)
    if not value.isprintable():
        value = LINE_BREAK.sub(" ", value)
    if right_to_left or may_reorder(value):
        value = _OPENS_ISOLATE + _ISOLATES.sub("", value) + _CLOSES_ISOLATE
    return value
