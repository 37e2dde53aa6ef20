"""Finds misspelled types, parts and names of keyframes, which would otherwise just do nothing."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Final

from glazier.core.kinds import element_classes
from glazier.errors import StyleError, did_you_mean, logger
from glazier.style.cues import names_used
from glazier.style.libraries import import_widgets
from glazier.style.selectors import type_key
from glazier.style.sheet import Sheet
from glazier.style.tokens import Token

_MOST_UNKNOWN_TYPES: Final = 50
"""Looking for the nearest word is slow, so only this many are looked into."""


def check_names(sheet: Sheet, others: Sequence[Sheet]) -> None:
    _check_keyframes_exist(sheet, others)
    import_widgets({type_key(name) for rule in sheet.rules for name in rule.type_names})
    if next(_unknown_names(sheet, others), None):
        import_widgets()  # one of them may have the name, or the one that was meant
        for report in _unknown_names(sheet, others):
            report()


def _unknown_names(sheet: Sheet, others: Sequence[Sheet]) -> Iterator[Callable[[], None]]:
    """For each part or type that the classes defined so far leave in doubt, a function that reports it."""
    classes = element_classes()
    declared: dict[str, list[str]] = {}
    for each in classes:
        for name in (type_key(each.__name__), ""):
            declared.setdefault(name, []).extend(each.__kind__.parts)
    types = {type_key(name): name for other in others for rule in other.rules for name in rule.type_names}
    types |= {type_key(each.__name__): each.__name__.removeprefix("Sleek") for each in classes}
    unknown: dict[str, Token] = {}
    for selector in (selector for rule in sheet.rules for selector in rule.selectors):
        for token in selector.type_tokens:
            if type_key(token.value) not in types and len(unknown) < _MOST_UNKNOWN_TYPES:
                unknown.setdefault(type_key(token.value), token)
        for owner, token in selector.part_tokens:
            parts = [*(declared.get(owner) or declared[""]), "label"]
            if token.lower_value not in parts or (owner in types and owner not in declared):
                yield partial(_report_part, types.get(owner, "An element"), token, parts, sheet)
    for name, token in unknown.items():
        yield partial(_report_type, name, token, types, sheet)


def _report_part(owner: str, token: Token, parts: list[str], sheet: Sheet) -> None:
    name, known = f"::{token.lower_value}", [f"::{part}" for part in dict.fromkeys(parts)]
    if name not in known:
        hint = did_you_mean(name, known) or f" There are {', '.join(known)}."
        raise _error(f"{owner} has no part {name!r}.{hint}", sheet, token)


def _check_keyframes_exist(sheet: Sheet, others: Sequence[Sheet]) -> None:
    known = {keyframes.name for each in (sheet, *others) for keyframes in each.keyframes}
    for declaration in sheet.declarations():
        for name in names_used(declaration.values or {}):
            if name not in known:
                token = next(
                    t for t in declaration.tokens or [] if str(getattr(t, "value", "")).lower() == name
                )
                reason = f"{declaration.name}: There is no @keyframes {name!r}.{did_you_mean(name, known)}"
                raise _error(reason, sheet, token)


def _report_type(name: str, token: Token, types: dict[str, str], sheet: Sheet) -> None:
    """It may be a widget that is yet to be defined, so only a near miss is refused."""
    from difflib import get_close_matches

    reason = f"There is no type of element {token.value!r}."
    # "MyButton" is near its base, and is no mistake.
    as_long = [each for each in types if abs(len(each) - len(name)) <= 1]
    for nearest in get_close_matches(name, as_long, n=1, cutoff=0.8):
        raise _error(f"{reason} Did you mean {types[nearest]!r}?", sheet, token)
    logger().warning("%s", _error(f"{reason} A class is written .{name}.", sheet, token))


def _error(reason: str, sheet: Sheet, token: Token) -> StyleError:
    return StyleError(reason, sheet.source, token.source_line, token.source_column)
