"""What the inspector says about an element, and about the frame."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import PurePath
from typing import TYPE_CHECKING, NamedTuple, cast

from glazier.core.node import Node
from glazier.core.states import PSEUDO_CLASSES
from glazier.elements.element import SleekElement
from glazier.layout.coordinates import drawn_rect, laid_out_rect
from glazier.text.markup import escape

if TYPE_CHECKING:
    from glazier.engine import Engine
    from glazier.scene.glass.scopes import Scope

TEXT, MUTED, BLUE, GREEN, AMBER, VIOLET = "#e6e8ee", "#8b92a3", "#7ab8ff", "#8fd6a4", "#f2c078", "#c9a6ff"
NOTHING_CHOSEN = "Pick an element, or choose one above."
SCOPE_COLORS = (GREEN, VIOLET, AMBER, "#6fe0e0", "#ff9ec4")
_INDENT = 12


class Line(NamedTuple):
    """One row of a page."""

    markup: str
    aside: str = ""
    indent: float = 0
    is_heading: bool = False


def colored(color: str, text: str) -> str:
    """Markup for one line of any text."""
    return f"<color={color}>{escape(' '.join(text.splitlines()))}</color>" if text else ""


def title_of(node: Node) -> str:
    """The element as a selector would name it, with the start of its text as its `repr` has it."""
    element = node.element
    if not node.alive:
        return colored(MUTED, "destroyed")
    kind = f"::{node.part}" if node.part else type(element).__name__.removeprefix("Sleek")
    return (
        colored(MUTED if not node.values.visible else VIOLET if node.part else BLUE, kind)
        + colored(AMBER, node.values.name and f"#{node.values.name}")
        + colored(GREEN, "".join(f".{name}" for name in sorted(node.classes)))
        + colored(TEXT, cast(SleekElement, element).__summary__())
    )


def size_of(node: Node) -> str:
    return (
        f"{max(node.box.width, 0):.0f} × {max(node.box.height, 0):.0f}" if node.values.visible else "hidden"
    )


def element_lines(engine: Engine, node: Node) -> Iterator[Line]:
    rect, drawn = laid_out_rect(node), drawn_rect(node)
    yield Line(title_of(node), "" if node.drawing.shown else "not drawn")
    yield _fact("position", _numbers(*rect[:2]))
    yield _fact("size", _numbers(*rect[2:]))
    if _numbers(*drawn) != _numbers(*rect):
        yield _fact("drawn at", _numbers(*drawn))
    if node.values.layout is not None:
        yield _fact("layout", type(node.values.layout).__name__)
    if node.children:
        yield _fact("children", f"{len(node.children):,}")
    if node.state:
        yield _fact("state", " ".join(f":{name}" for name, bit in PSEUDO_CLASSES.items() if node.state & bit))
    stronger: set[str] = set()
    for rule in engine.styler.matched_rules(node):
        place = f"{PurePath(rule.source).name}:{rule.line}" if rule.line else "set in code"
        yield Line(colored(AMBER, rule.selector), place, is_heading=True)
        for name, value in rule.declarations:
            if name in stronger:
                yield Line(f"<s>{colored(MUTED, f'{name}: {value}')}</s>", indent=_INDENT)
            else:
                yield _fact(name, value)
        stronger.update(name for name, _ in rule.declarations)


def scope_lines(scopes: list[Scope], owners: dict[int, Node]) -> Iterator[Line]:
    """`owners` gives the node at each pane's place in the order."""
    yield Line("Glass scopes", f"{len(scopes)}, for {len(owners)} panes", is_heading=True)
    for index, scope in enumerate(scopes):
        source = "the scene" if scope.is_scene else "a snapshot of the UI"
        yield Line(colored(SCOPE_COLORS[index % len(SCOPE_COLORS)], f"{index + 1}. Reads {source}"))
        for pane in (pane for cluster in scope.clusters for pane in cluster.panes):
            yield Line(title_of(owners[pane.place]), size_of(owners[pane.place]), _INDENT)


def pool_lines(engine: Engine, own_elements: int) -> Iterator[Line]:
    yield Line("Alive", is_heading=True)
    yield Line("Elements, apart from these tools", f"{engine.stats.elements - own_elements:,}", _INDENT)
    yield Line("Textures", f"{engine.stats.textures:,}", _INDENT)
    yield Line("Waiting in pools", f"at most {engine.compositor.pool.size:,} a type", is_heading=True)
    for kind, count in sorted(engine.compositor.pool.counts().items(), key=lambda item: -item[1]):
        yield Line(colored(BLUE, kind.removeprefix("Sleek")), f"{count:,}", _INDENT)


def _fact(name: str, value: str) -> Line:
    return Line(f"{colored(MUTED, name + ':')} {colored(TEXT, value)}", indent=_INDENT)


def _numbers(*numbers: float) -> str:
    return ", ".join(f"{round(number, 2):.10g}" for number in numbers)
