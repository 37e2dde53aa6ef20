"""Custom properties: their values on one element, and the mistakes that only show across sheets."""

from __future__ import annotations

from collections import ChainMap
from collections.abc import Callable, Iterable, Mapping, Sequence
from graphlib import CycleError, TopologicalSorter
from typing import Final

from glazier.errors import StyleError
from glazier.style.properties import is_custom
from glazier.style.readers import Themed, font_tier, text_contrast
from glazier.style.sheet import Declaration, Sheet
from glazier.style.sizing import PARTS, SPACING
from glazier.style.tokens import Mistake, Variable, spell, substitute

_ALTERNATIVES_TRIED: Final = 8
"""Of the values that one variable has in different rules, so that checking a sheet takes linear time."""


def define(
    declarations: Mapping[str, Declaration],
    inherited: Mapping[str, Variable],
    report: Callable[[StyleError], None],
) -> dict[str, Variable]:
    """The variables that an element sets itself. One that cannot be worked out is reported and left out."""
    own: dict[str, Variable] = {}
    visible = ChainMap(own, inherited)  # type: ignore[arg-type]
    try:
        order = _in_order({name: (declaration,) for name, declaration in declarations.items()})
    except StyleError as error:
        report(error)
        order = [name for name, declaration in declarations.items() if not declaration.uses]
    for name in order:
        try:
            own[name] = _evaluate(declarations[name], visible)
        except Mistake as mistake:
            report(declarations[name].error(mistake.reason))
    return own


def refuse_cycles(declarations: Iterable[Declaration]) -> None:
    _in_order({declaration.name: (declaration,) for declaration in declarations})


def check(sheet: Sheet, others: Sequence[Sheet], palette: Mapping[str, Variable]) -> None:
    """Raise for a cycle, an undefined variable, or a variable that gives a property a wrong value."""
    definitions: dict[str, list[Declaration]] = {}
    for each in (sheet, *others):
        for declaration in each.declarations():
            if is_custom(declaration.name):
                definitions.setdefault(declaration.name, []).append(declaration)
    own = {id(declaration) for declaration in sheet.declarations()}
    usual = dict(palette)
    alternatives: dict[str, list[tuple[Variable, Declaration]]] = {}
    for name in _in_order(definitions):
        for declaration in definitions[name]:
            try:
                variable = _evaluate(declaration, usual)
            except Mistake as mistake:
                if id(declaration) in own:
                    raise declaration.error(mistake.reason) from None
                continue
            usual.setdefault(name, variable)
            found = alternatives.setdefault(name, [])
            if len(found) < _ALTERNATIVES_TRIED and all(variable.text != seen.text for seen, _ in found):
                found.append((variable, declaration))
    for themed in _THEMED:
        for variable, definition in alternatives.get(themed.variable, ()):
            try:
                read_themed(themed, {themed.variable: variable})
            except Mistake as mistake:
                if id(definition) in own:
                    raise definition.error(mistake.reason) from None
    for each in (sheet, *others):
        for use in each.declarations():
            if use.uses and not is_custom(use.name):
                _check_use(use, usual, alternatives, own)


def read_themed(themed: Themed, variables: Mapping[str, Variable]) -> object:
    variable = variables.get(themed.variable)
    if variable is None and themed.default is UNDEFINED:
        raise Mistake(f"The theme has no {themed.variable}.")
    return themed.read(variable.tokens) if variable is not None and variable.tokens else themed.default


UNDEFINED: Final = object()
_THEMED: Final = (
    SPACING,
    PARTS,
    *map(font_tier, ("tiny", "small", "default", "medium", "large", "title")),
    *(text_contrast(context)[1] for context in ("panel", "plain", "colorful", "tooltip")),
)


def _check_use(
    use: Declaration,
    usual: dict[str, Variable],
    alternatives: Mapping[str, list[tuple[Variable, Declaration]]],
    own: set[int],
) -> None:
    for name in use.uses:
        for variable, definition in alternatives.get(name, ()):
            if id(use) not in own and id(definition) not in own:
                continue
            try:
                use.resolve(ChainMap({name: variable}, usual))
            except Mistake as mistake:
                if not any(mistake.token is token for token in variable.tokens) and id(use) in own:
                    raise use.error(mistake.reason) from None
                place = f"{use.source}:{use.origin.source_line}"
                raise definition.error(f"{mistake.reason} It is used for {use.name} at {place}.") from None
    if id(use) in own:
        try:
            use.resolve(usual)
        except Mistake as mistake:
            raise use.error(mistake.reason) from None


def _evaluate(declaration: Declaration, variables: Mapping[str, Variable]) -> Variable:
    tokens = substitute(declaration.tokens or [], variables)
    return Variable(spell(tokens), tokens)


def _in_order(definitions: Mapping[str, Sequence[Declaration]]) -> list[str]:
    """The names, each after those that it uses."""
    graph = {
        name: [used for declaration in declarations for used in declaration.uses if used in definitions]
        for name, declarations in definitions.items()
    }
    if not any(graph.values()):
        return list(graph)
    try:
        return list(TopologicalSorter(graph).static_order())
    except CycleError as error:
        cycle = error.args[1][::-1]
        culprit = next(each for each in definitions[cycle[0]] if cycle[1] in each.uses)
        raise culprit.error(f"var() goes round in a cycle: {' -> '.join(cycle[:12])}.") from None
