"""The text of a stylesheet, read into rules."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator, Mapping
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from tinycss2 import parse_declaration_list, parse_stylesheet
from tinycss2.bytes import decode_stylesheet_bytes

from glazier.errors import AssetError, LimitError, StyleError, did_you_mean
from glazier.images.texture import Texture
from glazier.limits import MAX_STYLESHEET_LENGTH
from glazier.style.keyframes import Keyframes
from glazier.style.properties import PROPERTIES, is_custom, is_plain, unknown_property
from glazier.style.selectors import Selector, read_selectors
from glazier.style.tokens import (
    NO_IMAGES,
    BrokenImage,
    ImageSources,
    Mistake,
    Token,
    Tokens,
    Variable,
    clean,
    referenced_name,
    references,
    scan,
    spell,
    substitute,
)

_COMMENT_OR_MISREAD = re.compile(r"/\*.*?(?:\*/|\Z)|(?P<misread>[\0\ufffd])", re.DOTALL)


class ImageError(StyleError):
    """A mistake whose cure lies in another file."""

    path = ""


class Declaration:
    """One property and its value, from a sheet or from code."""

    __slots__ = ("given", "name", "origin", "plain", "source", "tokens", "uses", "values")

    def __init__(self, name: str, values: dict[str, Any] | None, given: Any = None) -> None:
        self.name = name
        self.values = values
        """Style fields, or `None` for a custom property and where they depend on `var()`."""
        self.plain = values is not None and is_plain(values)
        """Whether the values can go into a style as they are."""
        self.given = given
        """What code assigned."""
        self.tokens: Tokens | None = None
        self.uses: tuple[str, ...] = ()
        self.source = "<code>"
        self.origin: Token = None

    @classmethod
    def read(cls, name: str, tokens: Tokens) -> Declaration:
        custom = is_custom(name)
        if not custom and name not in PROPERTIES:
            raise Mistake(unknown_property(name))
        uses = tuple(dict.fromkeys(map(referenced_name, references(tokens))))
        declaration = cls(name, None if custom or uses else PROPERTIES[name].values(tokens))
        declaration.tokens, declaration.uses = tokens, uses
        return declaration

    @property
    def text(self) -> str:
        return str(self.given) if self.tokens is None else spell(self.tokens)

    def resolve(self, variables: Mapping[str, Variable]) -> dict[str, Any]:
        if self.values is not None:
            return self.values
        return PROPERTIES[self.name].values(substitute(self.tokens or [], variables))

    def error(self, reason: str) -> StyleError:
        """A mistake that shows only beside other declarations, placed at this one's first `var()`."""
        token = next(references(self.tokens or []), self.origin)
        return _located(f"{self.name}: {reason}", self.source, token)


class Rule(NamedTuple):
    selectors: list[Selector]
    declarations: list[Declaration]
    source: str
    line: int

    @property
    def type_names(self) -> list[str]:
        return [token.value for selector in self.selectors for token in selector.type_tokens]


class Sheet(NamedTuple):
    source: str
    rules: list[Rule]
    keyframes: list[Keyframes]

    def declarations(self) -> Iterator[Declaration]:
        """Those of its rules, then those of its keyframes."""
        for rule in self.rules:
            yield from rule.declarations
        for keyframes in self.keyframes:
            for declarations in keyframes.frames.values():
                yield from declarations


def read_file(path: str | os.PathLike[str], images: Mapping[str, Texture] = NO_IMAGES) -> Sheet:
    source = os.fspath(path)
    try:
        with Path(source).open("rb") as file:
            content = file.read(4 * MAX_STYLESHEET_LENGTH + 1)
    except OSError as error:
        raise AssetError(f"Cannot read the stylesheet {source!r}: {error.strerror}.") from None
    text, encoding = decode_stylesheet_bytes(content)
    for found in _COMMENT_OR_MISREAD.finditer(text[: MAX_STYLESHEET_LENGTH + 1]):
        if found["misread"]:
            lines = text[: found.end()].splitlines()
            reason = (
                f"This is not {encoding.name.upper()} text. Save it as UTF-8, or begin it with its encoding,"
            )
            raise StyleError(f'{reason} as in @charset "windows-1252";', source, len(lines), len(lines[-1]))
    return read_text(text, source, os.path.dirname(source), images)


def read_text(text: str, source: str, folder: str = "", images: Mapping[str, Texture] = NO_IMAGES) -> Sheet:
    if not isinstance(text, str):
        raise TypeError(f"A stylesheet is a string, not {type(text).__name__}. Files go to load_stylesheet.")
    if len(text) > MAX_STYLESHEET_LENGTH:
        raise LimitError(f"{source} is longer than the limit of {MAX_STYLESHEET_LENGTH:,} characters.")
    rules = []
    keyframes = []
    read_block = partial(_read_block, source=source, sources=ImageSources(folder, images))
    item = None
    try:
        for item in parse_stylesheet(scan(text.removeprefix("\ufeff")), skip_whitespace=True):
            if item.type == "error":
                raise Mistake("Expected a rule: a selector, then declarations in { }.")
            if item.type == "qualified-rule":
                rules.append(Rule(read_selectors(item.prelude), read_block(item), source, item.source_line))
            elif item.lower_at_keyword == "keyframes":
                keyframes.append(Keyframes(item, read_block))
            elif item.lower_at_keyword != "charset":
                hint = " Add fonts with ui.fonts.register()." if item.lower_at_keyword == "font-face" else ""
                hint = hint or did_you_mean("@" + item.at_keyword, ["@keyframes"])
                raise Mistake(f"At-rules such as @{item.at_keyword} are not supported.{hint}")
    except BrokenImage as broken:
        error = ImageError(broken.reason, source, broken.token.source_line, broken.token.source_column)
        error.path = broken.path
        raise error from None
    except Mistake as mistake:
        raise _located(mistake.reason, source, item if mistake.token is None else mistake.token) from None
    except RecursionError:
        raise _located("Brackets nest too deeply.", source, item) from None
    return Sheet(source, rules, keyframes)


def _read_block(rule: Token, source: str, sources: ImageSources) -> list[Declaration]:
    for token in rule.content:
        if token.type == "{} block":
            raise Mistake("Rules cannot nest. Is a '}' missing before this rule?", token)
    declarations = []
    for item in parse_declaration_list(rule.content, skip_whitespace=True):
        if item.type != "declaration":
            raise Mistake("Expected a declaration, as in 'color: red;'.", item)
        if item.important:
            raise Mistake("!important is not supported. Your sheets already win over the theme.", item)
        name = item.lower_name
        try:
            declaration = Declaration.read(name, clean(item.value, sources))
        except Mistake as mistake:
            if name in PROPERTIES or is_custom(name):
                mistake.reason = f"{name}: {mistake.reason}"
            mistake.token = item if mistake.token is None else mistake.token
            raise
        declaration.source, declaration.origin = source, item
        declarations.append(declaration)
    return declarations


def _located(reason: str, source: str, token: Token) -> StyleError:
    line, column = (1, 1) if token is None else (token.source_line, token.source_column)
    return StyleError(reason, source, line, column)
