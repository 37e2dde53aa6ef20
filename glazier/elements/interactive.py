"""How the pointer and focus find an element, and the input that is in progress in it."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, Self, TypeAlias

from glazier import checks
from glazier.core.dirty import INPUT
from glazier.core.element import Element
from glazier.core.node import Node
from glazier.core.properties import EngineProperty, OverridingProperty
from glazier.events import Direction
from glazier.geometry.rect import Rect
from glazier.input.hit import blocks_pointer
from glazier.input.navigation import stops_focus

if TYPE_CHECKING:
    from glazier.elements.element import SleekElement
    from glazier.engine import Engine

TooltipSource: TypeAlias = "str | Callable[[], str | SleekElement | None]"
Neighbors: TypeAlias = "Mapping[Direction, SleekElement | str | None]"

check_direction = checks.one_of(Direction)


class _Override(OverridingProperty[bool, bool | None], EngineProperty[bool, bool | None]):
    """It is left to the element's type until it is assigned a bool."""

    def __init__(self, in_force: Callable[[Node], bool]) -> None:
        super().__init__(None, check=checks.optional(checks.boolean), invalidates=INPUT)  # type: ignore[arg-type]
        self._in_force = in_force

    def read(self, node: Node) -> bool:
        node.tree.refresh_style(node)  # glass blocks the pointer
        return self._in_force(node)

    def store(self, node: Node, value: Any) -> bool:
        return not (self.last_read and self.is_written_back(node, value)) and super().store(node, value)


def _check_tooltip(value: Any) -> Any:
    return value if callable(value) else checks.text(value)


def _check_neighbors(value: Any) -> Any:
    if not isinstance(value, Mapping):
        raise TypeError(f'expected a dict such as {{"down": button}}, not {value!r}')
    for direction, neighbor in value.items():
        check_direction(direction)
        if not (neighbor is None or isinstance(neighbor, str | Element)):
            raise TypeError(f"a neighbour is an element, an element's name or None, not {neighbor!r}")
    return MappingProxyType(dict(value))


class Interactive(Element):
    """The part of `SleekElement` that deals with focus and input."""

    tooltip = EngineProperty[Any, TooltipSource]("", check=_check_tooltip, invalidates=INPUT)
    """Plain text that shows when the pointer or focus rests on it, or a function that is called just then.

    The function gives text, a new element, which is destroyed afterwards, or `None` for no tooltip.
    """
    focusable = _Override(stops_focus)
    """Whether Tab, arrows and pads stop here. Assigning `None` leaves it to the type: controls do."""
    blocks_pointer = _Override(blocks_pointer)
    """Whether the pointer stops here, as it does at boxes, controls and glass. `None` undoes assigning."""
    focus_neighbors = EngineProperty[Neighbors, Neighbors](MappingProxyType({}), check=_check_neighbors)
    """Where focus goes when it leaves by a direction: to an element, an element's name, or `None` to stay."""
    wraps_focus = EngineProperty[bool, bool](False)
    """Whether focus that would leave it by one edge comes back in by the opposite one."""

    __engine__: Engine

    def focus(self, *, inherit: bool = False, scroll: bool = True) -> None:
        """Give focus to it, or to the first thing in it that takes focus.

        With `inherit`, focus that came from a click still leaves Space and the arrows to the game. It is
        for a widget that hands focus on because it is hiding what had it. Without `scroll`, views stay put.
        """
        focus = self.__engine__.input.focus
        focus.enter(self.__node__, engaged=focus.engaged or not inherit, reveals=scroll)

    def blur(self) -> None:
        """Take focus away, if it is here or inside."""
        focus = self.__engine__.input.focus
        if focus.node is not None and focus.node.is_within(self.__node__):
            focus.move_to(None)

    @property
    def input_in_progress(self) -> bool:
        """Whether the player is pressing, dragging or typing in it, or has a menu of it open."""
        return bool(self.inputs_in_progress)

    @property
    def inputs_in_progress(self) -> set[str]:
        """Which: "click" (a press that can be taken over), "press", "drag", "typing", "menu", "edit"."""
        return set(self.__engine__.input.in_progress_within(self.__node__).values())

    def take_input_from(self, old: Self) -> None:
        """Take over focus, a click, a drag, typing, a held key and a tooltip from one that this replaces.

        Both must be on screen. Their children are not looked at.
        """
        self.__engine__.input.pass_on(old.__node__, self.__node__)

    def take_look_from(self, old: Self) -> None:
        """Go on with the keyframes of one that this replaces, with no entrance, exit or transition.

        Call it before this is laid out on screen, and remove `old` in the same frame. Children are left out.
        """
        self.__engine__.styler.pass_on(old.__node__, self.__node__)

    def cancel_input(self, *, keep_drag: bool = False, commit: bool = True) -> None:
        """End whatever is in progress in it: a press, a drag, a popup, a tooltip, half-typed text.

        Call it before showing another item in the same elements. With `keep_drag`, for an item that has only
        scrolled away, a drag from here goes on for as long as the parent is on screen. Focus stays.
        Without `commit`, for an item that has gone, half-typed text fires no `on_committed`.
        """
        if not commit:
            self.__node__.tree.edits.abandon_within(self.__node__)
        self.__engine__.input.cancel_within(self.__node__, keep_drag)

    def scroll_into_view(self, rect: Sequence[float] | None = None) -> None:
        """Scroll every view around it as little as it takes to show it, or a `rect` in its own points.

        One that is hidden or detached is shown once it is on screen.
        """
        part = checks.named(type(self).__name__, "scroll_into_view", checks.optional(checks.rectangle), rect)
        self.__engine__.input.reveals.reveal(self.__node__, part and Rect(*part))
