"""What a styled node can be asked: which rules it matches, and what a theme's colour is there."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple, cast

from glazier.geometry.color import Color
from glazier.style.cascade import Match
from glazier.style.color import faded
from glazier.style.inline import given_poses
from glazier.style.sheet import Declaration
from glazier.style.tokens import Mistake
from glazier.style.values import literal_color, only

if TYPE_CHECKING:
    from glazier.core.node import Node
    from glazier.style.color import SleekColor


class MatchedRule(NamedTuple):
    selector: str
    source: str
    line: int
    declarations: tuple[tuple[str, str], ...]
    """Each property with its value as written."""


def rules_of(node: Node) -> list[MatchedRule]:
    match: Match = node.styling.match
    in_code = (
        *_written((node.styling.inline or {}).values()),
        *((css, str(value)) for css, value in given_poses(node).items()),
    )
    found = [MatchedRule("element.style", "<code>", 0, in_code)] if in_code else []
    for selector in reversed(match.matched.selectors):
        rule = match.context.cascade.rules[selector]
        if rule.declarations:
            found.append(MatchedRule(selector.text, rule.source, rule.line, _written(rule.declarations)))
    return found


def _written(declarations: Iterable[Declaration]) -> tuple[tuple[str, str], ...]:
    return tuple((declaration.name, declaration.text) for declaration in declarations)


def variable_color(node: Node, color: SleekColor) -> Color:
    """A colour as one element sees it: a role is read from the variables in force there."""
    if color.role is None:
        return cast(Color, color.rgba)
    node.styling.reads_variables = True
    name = "--" + color.role.replace("_", "-")
    variable = node.styling.match.matched.reached.variables.get(name)
    try:
        if variable is None:
            raise Mistake("Neither the theme nor a stylesheet defines it.")
        return faded(literal_color(only(variable.tokens)), color.alpha)
    except Mistake as mistake:
        raise ValueError(f"{name}: {mistake.reason}") from None
