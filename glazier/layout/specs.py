"""What users assign to `layout`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

from glazier.tree import checks

Align: TypeAlias = Literal["start", "center", "end", "stretch"]
Justify: TypeAlias = Literal["start", "center", "end", "space_between", "space_around", "space_evenly"]
Padding: TypeAlias = float | tuple[float, float] | tuple[float, float, float, float]
Track: TypeAlias = float | str

check_align = checks.one_of(Align)
MAX_COLUMNS = 10_000


def _gap(value: Any) -> tuple[float, float]:
    across, down = checks.pair(value) if isinstance(value, (tuple, list)) else (value, value)
    return checks.non_negative(across), checks.non_negative(down)


@dataclass(frozen=True, kw_only=True)
class Layout:
    """What rows, columns and grids share."""

    gap: float | tuple[float, float] | None = None
    """Between children: one length, or (across, down). `None` takes the stylesheet's."""
    padding: Padding | None = None
    """One length, (vertical, horizontal) or (top, right, bottom, left). `None` takes the stylesheet's."""
    align: Align = "stretch"
    """Where children sit across a row or column, or vertically in a grid's cell."""

    def __post_init__(self) -> None:
        self._check("align", check_align)
        self.__dict__["gaps"] = self._check("gap", checks.optional(_gap))
        self.__dict__["edges"] = self._check("padding", checks.optional(checks.edges))

    def _check(self, name: str, check: Callable[[Any], Any]) -> Any:
        return checks.named(type(self).__name__, name, check, getattr(self, name))


@dataclass(frozen=True, kw_only=True)
class Flow(Layout):
    """What rows and columns share."""

    justify: Justify = "start"
    """How spare room along the line is used."""
    wrap: bool = False
    """Whether children that do not fit start a new line."""

    def __post_init__(self) -> None:
        super().__post_init__()
        self._check("justify", checks.one_of(Justify))
        self._check("wrap", checks.boolean)


@dataclass(frozen=True, kw_only=True)
class Row(Flow):
    """Places children from left to right."""


@dataclass(frozen=True, kw_only=True)
class Column(Flow):
    """Places children from top to bottom."""


def _track(value: Any) -> tuple[float | None, float]:
    """A column as (fixed width, share of the spare width)."""
    if not isinstance(value, str):
        return checks.non_negative(value), 0.0
    word = value.strip().lower()
    if word == "auto":
        return None, 0.0
    if word.endswith("fr") and word[:-2].replace(".", "", 1).isdecimal():
        return None, checks.positive(float(word[:-2]))
    raise ValueError(f'expected a width, "auto" or a share such as "1fr", not {value!r}')


def _tracks(value: Any) -> tuple[tuple[float | None, float], ...]:
    listed = isinstance(value, (tuple, list))
    if not 1 <= (len(value) if listed else checks.integer(value)) <= MAX_COLUMNS:
        raise ValueError(f"expected from 1 to {MAX_COLUMNS:,} columns")
    return tuple(map(_track, value)) if listed else ((None, 1.0),) * value


@dataclass(frozen=True)
class Grid(Layout):
    """Places children in cells, a row at a time. Give either `columns` or `min_column_width`."""

    columns: int | Sequence[Track] | None = None
    """A number of equal columns, or each one's width: points, "auto" or a share such as "1fr"."""
    min_column_width: float | None = None
    """Makes as many equal columns of at least this width as fit."""
    justify: Align = "stretch"
    """Where children sit horizontally in their cells."""

    def __post_init__(self) -> None:
        super().__post_init__()
        if (self.columns is None) == (self.min_column_width is None):
            raise TypeError("Grid takes either columns or min_column_width, as in Grid(columns=4).")
        self._check("justify", check_align)
        self._check("min_column_width", checks.optional(checks.positive))
        self.__dict__["tracks"] = self._check("columns", checks.optional(_tracks))


def check_layout(value: Any) -> Layout | None:
    if value is not None and not isinstance(value, (Row, Column, Grid)):
        raise TypeError(f"expected Row(), Column(), Grid(...) or None, not {value!r}")
    return value
