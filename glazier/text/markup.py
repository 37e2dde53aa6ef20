"""Rich text: tags in, plain text and styled spans out. What is not a valid tag stays as text."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from glazier.geometry.color import Color
from glazier.limits import MAX_FONT_SIZE
from glazier.style.color import SleekColor
from glazier.text import bidi
from glazier.text.effects import BUILT_IN_EFFECTS, GlyphEffect

if TYPE_CHECKING:
    from glazier.text.icons import InlineArt, InlinePicture

ICON_PLACE = "\ufffc"
"""Stands in the plain text where an icon is drawn."""
ISOLATE, END_ISOLATE = "\u2068", "\u2069"
"""What lies between these has its own direction, and no say in the order of what is around it."""
LINE_BREAK = re.compile("\r\n|[\n\r\v\f\x85\u2028\u2029]")
TAG_NAME = "[A-Za-z][A-Za-z0-9_-]*+"
RESERVED_TAGS = frozenset({"b", "i", "u", "s", "color", "size", "link", "icon", "input", "pause", "speed"})

_MOST_EFFECTS = 8
_PUNCTUATION = {"&amp;": "&", "&lt;": "<", "&gt;": ">", "&quot;": '"', "&apos;": "'"}
_TAMED = dict.fromkeys([*"\t\n\r\v\f\x85\u2028\u2029", "\r\n"], " ") | dict.fromkeys(
    "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069", ""
)
"""Characters that reach outside a name, with what is shown in their place."""
_IN_VALUES = _PUNCTUATION | {"".join(f"&#{ord(each)};" for each in tamed): tamed for tamed in _TAMED}
_IN_TEXT = {entity: _TAMED.get(character, character) for entity, character in _IN_VALUES.items()}
_ESCAPES = str.maketrans(
    {character: entity for entity, character in _IN_VALUES.items() if len(character) == 1}
)
_ENTITY = re.compile("|".join(reversed(_IN_VALUES)))
_TAG = re.compile(rf"<(/?)({TAG_NAME}) *+(?:=([^<>\n]*+))?>")
_SIZE = re.compile(r"([0-9]{1,4}(?:\.[0-9]+)?) *(%|px|pt|)", re.IGNORECASE)
_AMOUNT = re.compile(r"([0-9]{1,4}(?:[.,][0-9]*)?|[.,][0-9]+) *(ms|s|x|)", re.IGNORECASE)
_SWITCHES = {"b": "bold", "i": "italic", "u": "underline", "s": "strike"}


class Span(NamedTuple):
    """What the open tags say about a stretch of text."""

    bold: bool = False
    italic: bool = False
    underline: bool = False
    strike: bool = False
    color: Color | SleekColor | None = None
    """A `SleekColor` is a theme role."""
    size: tuple[float, bool] | None = None
    """A number, and whether it is a percentage of the element's size instead of points."""
    link: str | None = None
    icon: InlinePicture | None = None
    effects: tuple[tuple[str, GlyphEffect, float], ...] = ()
    """Each one's tag, function and amount, outermost first."""

    def size_in(self, element_size: float) -> float:
        if self.size is None:
            return element_size
        number, is_percentage = self.size
        return min(element_size * number / 100, MAX_FONT_SIZE) if is_percentage else number


PLAIN = Span()
Spans = list[tuple[int, Span]]
"""Each with the index at which it ends."""


class Cue(NamedTuple):
    """A pause in seconds before an index of the text, or the speed from there on."""

    at: int
    kind: Literal["pause", "speed"]
    amount: float


class Parsed(NamedTuple):
    text: str
    spans: Spans
    cues: list[Cue]
    shows_inputs: bool
    """Whether it changes with the player's device and bindings."""


@dataclass
class Vocabulary:
    """What tags can name in one glazier."""

    icons: dict[str, InlinePicture] = field(default_factory=dict)
    effects: dict[str, GlyphEffect] = field(default_factory=BUILT_IN_EFFECTS.copy)
    input_art: Callable[[str], InlineArt | None] = lambda name: None
    keeps_alpha: bool = True


def escape(text: str, *, multiline: bool = False) -> str:
    """Return `text` so that rich text shows it literally, between tags or as a tag's value.

    It cannot reorder the words around it, and its line breaks show as spaces unless it is `multiline`.
    """
    if multiline:
        return "\n".join(map(escape, LINE_BREAK.split(text)))
    return f"{ISOLATE}{text.translate(_ESCAPES)}{END_ISOLATE}" if text else ""


def without_isolates(text: str) -> str:
    return text.replace(ISOLATE, "").replace(END_ISOLATE, "")


def parse(markup: str, vocabulary: Vocabulary, rtl: bool = False) -> Parsed:
    """Split markup into its text and its spans. A tag that is never closed lasts to the end."""
    pieces: list[str] = []
    spans: Spans = []
    cues: list[Cue] = []
    open_tags: dict[str, list[Any]] = {}
    span, speed, shows_inputs = PLAIN, 1.0, False
    length = taken = 0
    needs_isolates = rtl or bidi.may_reorder(markup)

    def add(piece: str, span: Span) -> None:
        nonlocal length
        if piece := _unescape(piece if needs_isolates else without_isolates(piece), _IN_TEXT):
            pieces.append(piece)
            length += len(piece)
            if spans and spans[-1][1] == span:
                spans.pop()
            spans.append((length, span))

    for tag in _TAG.finditer(markup):
        closing, name, argument = tag[1], tag[2].lower(), tag[3]
        shows_inputs |= name == "input"
        if closing:
            if argument is not None or not open_tags.get(name):
                continue
            value = open_tags[name].pop()
        elif (value := _value_of(name, argument, vocabulary)) is None:
            continue
        add(markup[taken : tag.start()], span)
        taken = tag.end()
        if name in ("icon", "input"):
            add(ICON_PLACE, span._replace(icon=value))
        elif name == "pause":
            cues.append(Cue(length, "pause", value))
        else:
            outer: Any
            if name in vocabulary.effects:
                attribute, outer = "effects", next((e for e in span.effects if e[0] == name), None)
            else:
                attribute = _SWITCHES.get(name, name)
                outer = speed if name == "speed" else getattr(span, attribute)
            if not closing:
                open_tags.setdefault(name, []).append(outer)
            if name == "speed":
                cues.append(Cue(length, "speed", speed := value))
                continue
            if attribute == "effects":
                others = [each for each in span.effects if each[0] != name]
                value = tuple([*others, value] if value else others)[:_MOST_EFFECTS]
            span = span._replace(**{attribute: value})
    add(markup[taken:], span)
    return Parsed("".join(pieces), spans, cues, shows_inputs)


def _unescape(text: str, entities: dict[str, str]) -> str:
    return _ENTITY.sub(lambda entity: entities[entity[0]], text) if "&" in text else text


def _value_of(name: str, argument: str | None, vocabulary: Vocabulary) -> Any:
    """What an opening tag sets, or `None` if it is not one of ours."""
    effect = vocabulary.effects.get(name)
    if argument is None:
        return (name, effect, 1.0) if effect else True if name in _SWITCHES else None
    argument = argument.strip()
    if len(argument) > 1 and argument[0] == argument[-1] and argument[0] in "\"'":
        argument = argument[1:-1]
    argument = _unescape(without_isolates(argument), _IN_VALUES)
    if name == "link":
        return argument or None
    if name == "icon":
        return vocabulary.icons.get(argument.lower())
    if name == "input":
        return vocabulary.input_art(argument)
    if name == "size" and (size := _SIZE.fullmatch(argument)):
        return (float(size[1]), size[2] == "%") if 1 <= float(size[1]) <= MAX_FONT_SIZE else None
    if name == "color" and len(argument) < 64 and (color := _color(argument)):
        return color if vocabulary.keeps_alpha or isinstance(color, SleekColor) else color._replace(a=255)
    if found := _AMOUNT.fullmatch(argument):
        amount = float(found[1].replace(",", ".")) / (1000 if found[2].lower() == "ms" else 1)
        if name == "pause" or (name == "speed" and amount >= 0.001):
            return amount
        return effect and (name, effect, amount)
    return None


@lru_cache(maxsize=256)
def _color(text: str) -> Color | SleekColor | None:
    try:
        color = SleekColor(text)
    except ValueError:
        return None
    return color.rgba or color
