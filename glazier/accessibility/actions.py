"""Does what a screen reader asks, by the paths that the player's own input takes."""

from __future__ import annotations

from math import isfinite
from typing import TYPE_CHECKING, Any

from accesskit import Action

from glazier.elements.field import SleekField
from glazier.elements.numeric_field import SleekNumericField
from glazier.elements.slider import SleekSlider
from glazier.events import Direction, PointerDown, PointerUp
from glazier.input.hit import hit_test
from glazier.input.hooks import InputHooks
from glazier.input.navigation import is_focusable
from glazier.layout.geometry import drawn_rect

if TYPE_CHECKING:
    from glazier.elements.element import SleekElement
    from glazier.engine import Engine
    from glazier.tree.node import Node


def perform(engine: Engine, node: Node, action: Any, value: object) -> None:
    """Like the player, a reader can do nothing to what is disabled, hidden or under a modal."""
    element = node.element
    if action == Action.SCROLL_INTO_VIEW and node.alive:
        element.scroll_into_view()
    elif not engine.input.is_usable(node):
        return
    elif action == Action.FOCUS:
        _focus(engine, node)
    elif action == Action.CLICK:
        _click(engine, node)
    elif action in (Action.INCREMENT, Action.DECREMENT):
        vertical = getattr(element, "orientation", None) == "vertical"
        directions: tuple[Direction, Direction] = ("down", "up") if vertical else ("left", "right")
        element.handle_direction(directions[action == Action.INCREMENT])
    elif action == Action.SET_VALUE and (
        isinstance(value, str) or (isinstance(value, float) and isfinite(value))
    ):
        _set_value(element, value)


def _focus(engine: Engine, node: Node) -> None:
    """A row of a list takes no focus itself, so the list does."""
    found = next(filter(is_focusable, node.lineage()), None)
    if found is not None:
        engine.input.focus.navigating = True
        engine.input.focus.move_to(found)


def _click(engine: Engine, node: Node) -> None:
    router, element = engine.input, node.element
    if type(element).activate is InputHooks.activate:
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
    hit = hit_test(engine.stage, x, y)
    if hit is not None and (hit.is_within(node) or node.is_within(hit)):
        router.handle(PointerDown(x, y, "left"))
        router.handle(PointerUp(x, y, "left"))
        router.pointer.move(before)


def _set_value(element: SleekElement, value: str | float) -> None:
    if isinstance(element, SleekSlider):
        if not isinstance(value, str):
            element._slide_to(value)
    elif not isinstance(element, SleekField):
        element.handle_set_value(value)
    elif element.read_only:
        return
    elif isinstance(element, SleekNumericField) and not isinstance(value, str):
        element._commit(element._clamped(value))
    else:
        element.select_all()
        editor = element._editor
        element._edited(editor.insert(str(value)) if value != "" else editor.delete_to(editor.caret))
        if isinstance(element, SleekNumericField) and not element.destroyed:
            element._submit()
