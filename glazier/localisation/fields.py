"""The `{name}` and `{name:format}` fields of a message. Its text can reach nothing but its values."""

import re
from collections.abc import Callable, Mapping
from functools import lru_cache
from string import Formatter
from typing import Any, NamedTuple

_LONG_NUMBER = re.compile(r"\d{3}")


class Piece(NamedTuple):
    """Literal text, and the field that follows it if there is one."""

    text: str
    field: str | None
    format: str


@lru_cache(maxsize=4096)
def pieces_of(message: str) -> tuple[Piece, ...]:
    """Split a message, or raise `ValueError`."""
    pieces = []
    for text, field, spec, conversion in Formatter().parse(message):
        if field is not None and (conversion or not field.isidentifier()):
            raise ValueError(f"a field is a plain name, as in {{count}}, not {{{field}}}")
        if spec and ("{" in spec or _LONG_NUMBER.search(spec)):
            raise ValueError(f"the format of {{{field}}} has a field, or a width past 99, in it")
        pieces.append(Piece(text, field, spec or ""))
    return tuple(pieces)


def fields_of(message: str) -> set[str]:
    return {piece.field for piece in pieces_of(message) if piece.field is not None}


def fill(message: str, values: Mapping[str, Any], protect: Callable[[str], str]) -> str:
    """Put the values in, each passed through `protect`."""
    return "".join(
        text if field is None else text + protect(format(values[field], spec))
        for text, field, spec in pieces_of(message)
    )
