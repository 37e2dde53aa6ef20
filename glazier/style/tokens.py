"""CSS tokens from tinycss2: checked, stripped of white space, and with `var()` filled in."""

from __future__ import annotations

import os
import re
import unicodedata
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Any, Final, NamedTuple, TypeAlias

from tinycss2 import ast, parse_component_value_list, serialize

from glazier.errors import AssetError, did_you_mean

if TYPE_CHECKING:
    from glazier.images.texture import Texture

Token: TypeAlias = Any
Tokens: TypeAlias = list[Token]

MAX_NESTING: Final = 16
MAX_TOKENS: Final = 2000
"""In one value, after substitution. Variables that each use the one before twice grow exponentially."""
NO_IMAGES: Final[Mapping[str, Texture]] = {}
_STRAY: Final = re.compile("[\u00a0\u200b\ufeff\u2018\u2019\u201c\u201d\u201e]")


class Mistake(Exception):
    """Something wrong at a token. Whoever knows the file turns it into a `StyleError`."""

    def __init__(self, reason: str, token: Token = None) -> None:
        super().__init__(reason)
        self.reason = reason
        self.token = token


class BrokenImage(Mistake):
    """A `url()` whose file cannot be read."""

    def __init__(self, reason: str, token: Token, path: str) -> None:
        super().__init__(reason, token)
        self.path = path


class Image(ast.URLToken):  # type: ignore[misc]
    """A `url()`, loaded where it was written, so that it means the same wherever `var()` carries it."""

    texture: Texture


class ImageSources(NamedTuple):
    """Where a `url()` is looked for."""

    folder: str = ""
    named: Mapping[str, Texture] = NO_IMAGES
    """What the program gave with the sheet. These come before files."""


class Variable(NamedTuple):
    """The value of a custom property, with no `var()` left in it."""

    text: str
    tokens: Tokens


def show(token: Token) -> str:
    text = serialize([token])
    return repr(text if len(text) <= 40 else text[:40] + "...")


def spell(tokens: Tokens) -> str:
    """Cleaned tokens as text."""
    words = (f"{t.name}({spell(t.arguments)})" if t.type == "function" else t.serialize() for t in tokens)
    return " ".join(words).replace(" ,", ",")


def tokenize(text: str) -> Tokens:
    """One value that code gave. Its images are relative to the working directory."""
    return clean(scan(text), ImageSources())


def scan(text: str) -> Tokens:
    try:
        tokens: Tokens = parse_component_value_list(text, skip_comments=True)
    except ValueError:  # Python refuses to read an integer of thousands of digits
        raise Mistake("A number has too many digits.") from None
    return tokens


def refuse_slips(tokens: Tokens) -> None:
    """Raise for what CSS would read, but not as it was meant. The tokens still have their white space."""
    for place, token in enumerate(tokens):
        if token.type == "ident" and (stray := _STRAY.search(token.value)):
            name = unicodedata.name(stray[0]).lower()
            raise Mistake(f"A {name} stands here, as after copying from a document. Type it again.", token)
        if token.type == "dimension" and token.lower_unit in ("s", "ms") and place > 1:
            whole, comma = tokens[place - 2 : place]
            if comma == "," and whole.type == "number" and token.representation.isdigit():
                meant = f"{whole.representation}.{token.serialize()}"
                raise Mistake(f"Decimals are written with a point: {meant}.", whole)


def folded(name: str) -> str:
    """A class or a name, without the differences of case and of how accents are encoded."""
    return name.lower() if name.isascii() else unicodedata.normalize("NFC", name.lower())


def clean(tokens: Tokens, sources: ImageSources, depth: int = 0) -> Tokens:
    """Drop white space, load images, and refuse what no value may hold."""
    refuse_slips(tokens)
    cleaned = []
    for token in tokens:
        kind = token.type
        if kind == "whitespace":
            continue
        if kind == "function" or kind == "() block":
            if depth >= MAX_NESTING:
                raise Mistake(f"Brackets nest more than {MAX_NESTING} deep.", token)
            name, inside = (token.name, token.arguments) if kind == "function" else ("calc", token.content)
            inside = clean(inside, sources, depth + 1)
            token = ast.FunctionBlock(token.source_line, token.source_column, name, inside)
            if token.lower_name == "url":
                if len(inside) != 1 or inside[0].type != "string":
                    raise Mistake("url() takes one path.", token)
                token = _load(token, inside[0].value, sources)
            elif token.lower_name == "var":
                _check_var(token)
        elif kind == "url":
            token = _load(token, token.value, sources)
        elif kind == "error":
            raise Mistake(f"{token.message.rstrip('.')}.", token)
        elif kind in ("{} block", "[] block"):
            raise Mistake(f"A value cannot hold {kind[0]!r}. Is a ';' or '}}' missing before it?", token)
        elif kind == "literal" and token.value in (":", ";", "!"):
            hint = " Is a ';' missing before it?" if token.value == ":" else ""
            raise Mistake(f"A value cannot hold {token.value!r}.{hint}", token)
        cleaned.append(token)
    if len(cleaned) > MAX_TOKENS:
        raise Mistake(f"A value may have at most {MAX_TOKENS} parts.", cleaned[0])
    return cleaned


def _load(token: Token, path: str, sources: ImageSources) -> Image:
    from glazier.images.texture import as_texture

    image = Image(token.source_line, token.source_column, path, f'url("{path}")')
    file = os.path.join(sources.folder, path)
    try:
        image.texture = as_texture(sources.named.get(path, file))
    except AssetError as error:
        raise BrokenImage(str(error) + did_you_mean(path, sources.named), token, file) from None
    return image


def _check_var(token: Token) -> None:
    inside = token.arguments
    if not inside or inside[0].type != "ident" or not inside[0].value.startswith("--"):
        raise Mistake("var() takes the name of a custom property, as in var(--accent).", token)
    if len(inside) > 1 and inside[1] != ",":
        raise Mistake("A comma must come between the name and the fallback in var().", inside[1])


def references(tokens: Tokens) -> Iterator[Token]:
    """Every `var()` among the tokens, at any depth."""
    for token in tokens:
        if token.type == "function":
            if token.lower_name == "var":
                yield token
            yield from references(token.arguments)


def referenced_name(reference: Token) -> str:
    name: str = reference.arguments[0].lower_value
    return name


def substitute(tokens: Tokens, variables: Mapping[str, Variable]) -> Tokens:
    """Replace each `var()` by its variable's tokens, or by its fallback."""
    room = MAX_TOKENS

    def fill(tokens: Tokens, depth: int) -> Tokens:
        nonlocal room
        filled = []
        for token in tokens:
            room -= 1
            if room < 0 or depth > MAX_NESTING:
                raise Mistake("The value grows too large once var() is filled in.", token)
            if token.type != "function":
                filled.append(token)
            elif token.lower_name != "var":
                inside = fill(token.arguments, depth + 1)
                filled.append(ast.FunctionBlock(token.source_line, token.source_column, token.name, inside))
            elif (name := referenced_name(token)) in variables:
                filled += fill(variables[name].tokens, depth)
            elif len(token.arguments) > 1:
                filled += fill(token.arguments[2:], depth)
            else:
                hint = did_you_mean(name, variables) or f" If code sets it, write var({name}, a fallback)."
                raise Mistake(f"{name} is not defined.{hint}", token)
        return filled

    return fill(tokens, 0)


def split_commas(tokens: Tokens) -> list[Tokens]:
    groups: list[Tokens] = [[]]
    for token in tokens:
        if token.type == "literal" and token.value == ",":
            if not groups[-1]:
                raise Mistake("Something is missing before this comma.", token)
            groups.append([])
        else:
            groups[-1].append(token)
    if not groups[-1]:
        raise Mistake("A value is missing.", tokens[-1] if tokens else None)
    return groups
