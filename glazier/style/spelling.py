"""Finds misspelled types and parts in selectors, which would otherwise just match nothing."""

from __future__ import annotations

from collections.abc import Iterable

from glazier.errors import StyleError
from glazier.style.sheet import Sheet
from glazier.style.tokens import Token


def check_names(sheet: Sheet, others: Iterable[Sheet]) -> None:
    """A name that is unknown may be a widget yet to be defined, so only near misses are refused."""
    from glazier.tree.properties import PropertyOwner

    known = [selector for other in others for rule in other.rules for selector in rule.selectors]
    types = {_bare(token.value): token.value for selector in known for token in selector.type_tokens}
    types.update(
        {_bare(kind.__name__): kind.__name__.removeprefix("Sleek") for kind in _heirs(PropertyOwner)}
    )
    parts = {token.lower_value: "::" + token.value for selector in known for token in selector.part_tokens}
    for selector in (selector for rule in sheet.rules for selector in rule.selectors):
        for token in selector.type_tokens:
            _check(token, "type of element", types, sheet.source)
        for token in selector.part_tokens:
            _check(token, "part", parts, sheet.source)


def _check(token: Token, kind: str, known: dict[str, str], source: str) -> None:
    name = _bare(token.value)
    if name in known:
        return
    from difflib import get_close_matches

    # "MyButton" and "IconLabel" are near their bases, and are no mistakes.
    near = [each for each in known if abs(len(each) - len(name)) <= 1]
    for nearest in get_close_matches(name, near, n=1, cutoff=0.8):
        reason = f"There is no {kind} {token.value!r}. Did you mean {known[nearest]!r}?"
        raise StyleError(reason, source, token.source_line, token.source_column)


def _bare(name: str) -> str:
    return name.lower().removeprefix("sleek")


def _heirs(base: type) -> list[type]:
    heirs: list[type] = base.__subclasses__()
    return [kind for heir in heirs for kind in (heir, *_heirs(heir))]
