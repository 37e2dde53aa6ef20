"""The base of what users assign to `layout`."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal, TypeAlias

from glazier import checks
from glazier.core.records import Align
from glazier.geometry.rect import Insets, Pair

if TYPE_CHECKING:
    from glazier.layout.measure import LayoutChildren


Justify: TypeAlias = Literal["start", "center", "end", "space_between", "space_around", "space_evenly"]
Padding: TypeAlias = float | tuple[float, float] | tuple[float, float, float, float]

Cell: TypeAlias = tuple[float, float, float, float]
"""A child's x, y, width and height."""

check_align = checks.one_of(Align)


def _gap(value: Any) -> tuple[float, float]:
    return checks.pair(value if isinstance(value, (tuple, list)) else (value, value))


@dataclass(frozen=True, kw_only=True)
class Layout:
    """A way of placing children. Subclass it, and override `measure` and `arrange`, for one of your own.

    A layout is immutable, and any number of elements may share one. Sizes are points, inside the padding.
    """

    gap: float | tuple[float, float] | None = None
    """Between children: one length, or (across, down). Below 0 they overlap. `None` takes the sheet's."""
    padding: Padding | None = None
    """One length, (vertical, horizontal) or (top, right, bottom, left). `None` takes the stylesheet's."""
    align: Align = "stretch"
    """Where children sit across a row or column, or vertically in a grid's cell."""

    gaps: Pair | None = field(default=None, init=False, repr=False, compare=False)
    insets: Insets | None = field(default=None, init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        self._check("align", check_align)
        self.__dict__["gaps"] = self._check("gap", checks.optional(_gap))
        self.__dict__["insets"] = self._check("padding", checks.optional(checks.edges))

    def measure(self, children: LayoutChildren, width: float | None) -> Pair:
        """The room that the children need. With no `width` its width is used, and with one its height."""
        return 0.0, 0.0

    def arrange(self, children: LayoutChildren, width: float, height: float) -> Iterable[Cell]:
        """Give each child, in order, its (x, y, width, height) in a room of this size."""
        raise NotImplementedError(f"{type(self).__name__} must override arrange.")

    def _check(self, name: str, check: Callable[[Any], Any]) -> Any:
        return checks.named(type(self).__name__, name, check, getattr(self, name))


def check_layout(value: Any) -> Layout | None:
    if value is not None and not isinstance(value, Layout):
        raise TypeError(f"expected Row(), Column(), Grid(...), another Layout or None, not {value!r}")
    return value


def measured_by(algorithm: Any, children: LayoutChildren, width: float | None) -> Pair:
    """Rows, columns and grids settle widths before heights, so each works out only the one that is used."""
    if width is None:
        return max(algorithm.width(children.parent, children.nodes, children.least), 0.0), 0.0
    return width, max(algorithm.height(children.parent, children.nodes, width, children.least), 0.0)
