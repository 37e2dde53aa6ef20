"""Does what a screen reader asks, by the paths that the player's own input takes."""

from __future__ import annotations

from math import isfinite
from typing import TYPE_CHECKING, Any, cast

from accesskit import Action

from glazier.core.input_hooks import InputHooks
from glazier.elements.element import SleekElement
from glazier.elements.field import SleekField
from glazier.events import Direction, PointerDown, PointerUp
from glazier.input.hit import hit_test
from glazier.input.navigation import is_focusable
from glazier.layout.coordinates import drawn_rect

if TYPE_CHECKING:
    from glazier.core.node import Node
    from glazier.engine import Engine


def perform(engine: Engine, node: Node, action: Any, value: object) -> None:
    """Like the player, a reader can do nothing to what is disabled, hidden or under a modal."""
    node = engine.input.caught_up(node)
    element = node.element
    if action == Action.SCROLL_INTO_VIEW and node.alive:
        element.scroll_into_view()
    elif not engine.input.is_usable(node):
        return
    elif action == Action.FOCUS:
        _focus(engine, node)
    elif action == Action.CLICK:
        _click(engine, node)
    elif action in (Action.EXPAND, Action.COLLAPSE):
        if node.values.accessible_expanded is (action == Action.COLLAPSE):
            _click(engine, _opener_of(node))
    elif action in (Action.INCREMENT, Action.DECREMENT):
        vertical = getattr(element, "orientation", None) == "vertical"
        directions: tuple[Direction, Direction] = ("down", "up") if vertical else ("left", "right")
        element.handle_direction(directions[action == Action.INCREMENT])
    elif action == Action.SET_VALUE and (
        isinstance(value, str) or (isinstance(value, float) and isfinite(value))
    ):
        cast(SleekElement, element).handle_set_value(value)


def _focus(engine: Engine, node: Node) -> None:
    """A row of a list takes no focus itself, so the list does."""
    found = next(filter(is_focusable, node.lineage()), None)
    if found is not None:
        engine.input.focus.navigating = True
        engine.input.focus.move_to(found)


def _opener_of(top: Node) -> Node:
    """What opens and closes it: itself if it has an action, or else a piece of it such as a row's arrow."""
    nodes = [top]
    for node in nodes:
        if node.values.accessible_expanded is not None and _has_action(node):
            return node
        nodes += node.children
    return top


def _has_action(node: Node) -> bool:
    return type(node.element).activate is not InputHooks.activate


def _click(engine: Engine, node: Node) -> None:
    router, element = engine.input, node.element
    if not _has_action(node):
        _press_middle(engine, node)
        return
    router.popups.dismiss_outside(node)
    if isinstance(element, SleekField):
        _focus(engine, node)
    elif node.alive:
        element.activate()


def _press_middle(engine: Engine, node: Node) -> None:
    """For a row or an option whose list takes the presses."""
    router = engine.input
    node.element.scroll_into_view()
    engine.sync()
    (x, y), before = drawn_rect(node).center, router.pointer.position
    hit = hit_test(engine.tree.stage, x, y)
    if hit is not None and (hit.is_within(node) or node.is_within(hit)):
        router.handle(PointerDown(x, y, "left"))
        router.handle(PointerUp(x, y, "left"))
        router.pointer.move(before)
