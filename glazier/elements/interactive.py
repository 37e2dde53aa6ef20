"""The properties that say how the pointer and focus find an element."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, TypeAlias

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

_check_direction = checks.one_of(Direction)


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
        _check_direction(direction)
        if not (neighbor is None or isinstance(neighbor, str | Element)):
            raise TypeError(f"a neighbour is an element, an element's name or None, not {neighbor!r}")
    return MappingProxyType(dict(value))


class Interactive(Element):
    """How the pointer and focus find an element."""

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

    def scroll_into_view(self, rect: Sequence[float] | None = None) -> None:
        """Scroll every view around it as little as it takes to show it, or a `rect` in its own points.

        One that is hidden or detached is shown once it is on screen.
        """
        part = checks.named(type(self).__name__, "scroll_into_view", checks.optional(checks.rectangle), rect)
        self.__engine__.input.reveals.reveal(self.__node__, part and Rect(*part))
