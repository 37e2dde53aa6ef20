"""Rich text: tags in, plain text and styled spans out. What is not a valid tag stays as text."""

from __future__ import annotations

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple

from glazier.geometry.color import Color
from glazier.limits import MAX_FONT_SIZE
from glazier.style.color import SleekColor

if TYPE_CHECKING:
    from glazier.images.icon import Icon
    from glazier.images.texture import Texture

ICON_PLACE = "\ufffc"
"""Stands in the plain text where an icon is drawn."""

_ENTITIES = {"&amp;": "&", "&lt;": "<", "&gt;": ">", "&quot;": '"', "&apos;": "'"}
_ESCAPES = str.maketrans({character: entity for entity, character in _ENTITIES.items()})
_ENTITY = re.compile("|".join(_ENTITIES))
_TAG = re.compile(r"<(/?)([A-Za-z]++) *+(?:=([^<>\n]*+))?>")
_SIZE = re.compile(r"([0-9]{1,4}(?:\.[0-9]+)?) *(%|px|pt|)", re.IGNORECASE)
_SWITCHES = {"b": "bold", "i": "italic", "u": "underline", "s": "strike"}


class Span(NamedTuple):
    """What the open tags say about a stretch of text."""

    bold: bool = False
    italic: bool = False
    underline: bool = False
    strike: bool = False
    color: Color | None = None
    size: tuple[float, bool] | None = None
    """A number, and whether it is a percentage of the element's size instead of points."""
    link: str | None = None
    icon: Icon | Texture | None = None

    def size_in(self, element_size: float) -> float:
        if self.size is None:
            return element_size
        number, is_percentage = self.size
        return min(element_size * number / 100, MAX_FONT_SIZE) if is_percentage else number


PLAIN = Span()
Spans = list[tuple[int, Span]]
"""Each with the index at which it ends."""


def escape(text: str) -> str:
    """Return `text` so that rich text shows it literally, between tags or as a tag's value."""
    return text.translate(_ESCAPES)


def parse(markup: str, icons: Mapping[str, Icon | Texture], keep_alpha: bool = True) -> tuple[str, Spans]:
    """Split markup into its text and its spans. A tag that is never closed lasts to the end."""
    pieces: list[str] = []
    spans: Spans = []
    open_tags: dict[str, list[Any]] = {}
    span = PLAIN
    length = taken = 0

    def add(piece: str, span: Span) -> None:
        nonlocal length
        if piece:
            pieces.append(piece)
            length += len(piece)
            if spans and spans[-1][1] == span:
                spans.pop()
            spans.append((length, span))

    for tag in _TAG.finditer(markup):
        closing, name, argument = tag[1], tag[2].lower(), tag[3]
        field = _SWITCHES.get(name, name)
        if closing:
            if argument is not None or not open_tags.get(name):
                continue
            value = open_tags[name].pop()
        elif (value := _value_of(name, argument, icons, keep_alpha)) is None:
            continue
        add(_unescape(markup[taken : tag.start()]), span)
        taken = tag.end()
        if name == "icon":
            add(ICON_PLACE, span._replace(icon=value))
            continue
        if not closing:
            open_tags.setdefault(name, []).append(getattr(span, field))
        span = span._replace(**{field: value})
    add(_unescape(markup[taken:]), span)
    return "".join(pieces), spans


def _unescape(text: str) -> str:
    return _ENTITY.sub(lambda entity: _ENTITIES[entity[0]], text) if "&" in text else text


def _value_of(name: str, argument: str | None, icons: Mapping[str, Icon | Texture], keep_alpha: bool) -> Any:
    """What an opening tag sets, or `None` if it is not one of ours."""
    if argument is None:
        return True if name in _SWITCHES else None
    argument = argument.strip()
    if len(argument) > 1 and argument[0] == argument[-1] and argument[0] in "\"'":
        argument = argument[1:-1]
    if name == "link":
        return _unescape(argument) or None
    if name == "icon":
        return icons.get(argument.lower())
    if name == "size" and (size := _SIZE.fullmatch(argument)):
        return (float(size[1]), size[2] == "%") if 1 <= float(size[1]) <= MAX_FONT_SIZE else None
    if name == "color" and len(argument) < 64 and (color := _color(argument)):
        return color if keep_alpha else color._replace(a=255)
    return None


@lru_cache(maxsize=256)
def _color(text: str) -> Color | None:
    try:
        return SleekColor(text).rgba
    except ValueError:
        return None
