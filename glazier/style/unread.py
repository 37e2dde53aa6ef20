"""Sheets that come with a package. Each rule is read when an element first turns up that it may concern."""

from __future__ import annotations

import re
from collections.abc import Collection, Set
from functools import cached_property
from typing import Final

from glazier.style.selectors import Selector, type_key
from glazier.style.sheet import AnyRule, Declaration, Sheet, read_text

_COMMENT_OR_STRING: Final = re.compile(r"""/\*.*?\*/|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'""", re.DOTALL)
_BRACE: Final = re.compile("[{}]")
_SIMPLE_SELECTOR: Final = re.compile(r"\s*(\.?[a-z][\w-]*)[\w\s.:>*()-]*", re.ASCII)
_TYPE: Final = re.compile(r"(?<![\w.:-])[A-Za-z][\w-]*")
_DEFINITION: Final = re.compile(r"--[^\s:;,()]+\s*:")


class UnreadRule:
    """A rule that is still text."""

    def __init__(self, text: str, source: str, line: int, column: int, heads: list[str]) -> None:
        self.text, self.source, self.line, self._column = text, source, line, column
        self.heads = heads
        """The type or ".class" that each selector begins with. It matches nothing outside such an element."""

    @cached_property
    def _read(self) -> AnyRule:
        return _read_at(self.text, self.source, self.line, self._column).rules[0]

    @property
    def selectors(self) -> list[Selector]:
        return self._read.selectors

    @property
    def declarations(self) -> list[Declaration]:
        return self._read.declarations

    @property
    def type_names(self) -> list[str]:
        return _TYPE.findall(self.text.partition("{")[0])


def skim(text: str, source: str, folder: str = "") -> Sheet:
    """Cut a sheet into rules, and read only those that load pictures or begin with no type or class."""
    text = text.removeprefix("\ufeff")
    bare = _COMMENT_OR_STRING.sub(lambda found: re.sub(".", " ", found[0]), text)
    ends, depth = [], 0
    for brace in _BRACE.finditer(bare):
        depth += 1 if brace[0] == "{" else -1
        if depth == 0:
            ends.append(brace.end())
    sheet = Sheet(source, [], [])
    for after, end in zip([0, *ends], [*ends, len(text)], strict=True):
        prelude, opens, _ = bare[after:end].lstrip().partition("{")
        start = end - len(bare[after:end].lstrip())
        line, column = text.count("\n", 0, start) + 1, start - text.rfind("\n", 0, start) - 1
        found = [_SIMPLE_SELECTOR.fullmatch(selector) for selector in prelude.lower().split(",")]
        heads = [each[1] if each[1][0] == "." else type_key(each[1]) for each in found if each]
        if opens and len(heads) == len(found) and "url(" not in bare[start:end].lower():
            sheet.rules.append(UnreadRule(text[start:end], source, line, column, heads))
        elif start < end:
            read = _read_at(text[start:end], source, line, column, folder)
            sheet.rules.extend(read.rules)
            sheet.keyframes.extend(read.keyframes)
    return sheet


def _read_at(text: str, source: str, line: int, column: int, folder: str = "") -> Sheet:
    """Read a piece of a sheet, so that mistakes are reported at their place in the whole."""
    return read_text("\n" * (line - 1) + " " * column + text, source, folder)


def read_ahead(sheet: Sheet, types: Set[str]) -> None:
    """Read the rules that begin with one of these types."""
    for rule in sheet.rules:
        if isinstance(rule, UnreadRule) and not types.isdisjoint(rule.heads):
            _ = rule.selectors


def about_variables(sheet: Sheet, names: Collection[str]) -> Sheet:
    """Without the unread rules that neither define any variable nor use one of these."""

    def matters(rule: AnyRule) -> bool:
        if not isinstance(rule, UnreadRule):
            return True
        text = rule.text.lower()
        return bool(_DEFINITION.search(text)) or any(name in text for name in names)

    return sheet._replace(rules=list(filter(matters, sheet.rules)))
