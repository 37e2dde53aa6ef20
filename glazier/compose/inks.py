"""Gradients for a pen, and checks of what a pen is given."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal, TypeAlias

import numpy as np
from numpy.typing import NDArray

from glazier import checks
from glazier.geometry.affine import Affine
from glazier.geometry.rect import Pair
from glazier.limits import MAX_COORDINATE
from glazier.scene.primitives import Ramp
from glazier.style.color import ColorLike
from glazier.style.decorations import MAX_STOPS

if TYPE_CHECKING:
    from glazier.geometry.lines import Line

Point: TypeAlias = Sequence[float]
Points: TypeAlias = Iterable[Point] | NDArray[Any]
"""Pairs, or an array of (count, 2)."""
Stops: TypeAlias = Sequence[ColorLike] | Mapping[float, ColorLike]
"""Colours that are evenly spaced, or each under its place from 0 to 1."""
LineEnds: TypeAlias = Literal["round", "flat"]


@dataclass(frozen=True, slots=True)
class PenGradient:
    """Made by `pen.linear_gradient` or `pen.radial_gradient`, and given as a `fill` or a `stroke`."""

    __ramp__: Ramp
    """In points."""


Ink: TypeAlias = ColorLike | PenGradient


def ramp_in_pixels(gradient: PenGradient, to_pixels: Affine) -> Ramp:
    """A gradient under a pen's transform."""
    radial, start, (x, y), stops = gradient.__ramp__
    reach: Pair
    if radial:
        _, _, right, bottom = to_pixels.linear.bounds((-x, 0, x, 0))
        _, _, across, down = to_pixels.linear.bounds((0, -y, 0, y))
        reach = abs(complex(right, across)), abs(complex(bottom, down))
    else:
        # The lines of one colour go with the transform, and the new reach is square to them.
        along, level = complex(*to_pixels.linear.apply(x, y)), complex(*to_pixels.linear.apply(-y, x))
        square = level * 1j * (along / level).imag if level else 0j
        reach = square.real, square.imag
    return Ramp(radial, to_pixels.apply(*start), reach, stops)


def placed_stops(colors: Stops) -> list[tuple[float, ColorLike]]:
    """Each colour with its place, in order."""
    if isinstance(colors, str) or not isinstance(colors, Sequence | Mapping):
        raise TypeError(f"expected colours such as ['accent', 'bad'], not {colors!r}")
    if not 2 <= len(colors) <= MAX_STOPS:
        raise ValueError(f"expected from 2 to {MAX_STOPS} colours, not {len(colors)}")
    if not isinstance(colors, Mapping):
        return [(index / (len(colors) - 1), color) for index, color in enumerate(colors)]
    if not all(0 <= checks.number(place) <= 1 for place in colors):
        raise ValueError(f"expected places from 0 to 1, not {list(colors)}")
    return [(place, colors[place]) for place in sorted(colors)]


def dash_pattern(lengths: Any) -> tuple[float, ...]:
    """The lengths of dashes and gaps in turn. As in SVG, an odd number of them is gone through twice."""
    pattern = tuple(map(checks.non_negative, lengths if isinstance(lengths, Iterable) else (lengths,)))
    if pattern and not sum(pattern):
        raise ValueError(f"expected a dash or a gap that is longer than zero, not {lengths!r}")
    return pattern * 2 if len(pattern) % 2 else pattern


def line_of(method: str, points: Points) -> Line:
    """Some points as an array. An error names the first that is bad."""
    if not isinstance(points, np.ndarray | list | tuple):
        if not isinstance(points, Iterable):
            raise TypeError(f"Pen.{method}: expected points such as [(0, 0), (10, 20)], not {points!r}")
        points = list(points)
    try:
        array = np.asarray(points)
    except ValueError:
        array = np.empty(0)
    suspects: Iterable[int]
    if array.shape[1:] == (2,) and array.dtype.kind in "iuf":
        numbers = np.ascontiguousarray(array, np.float64).ravel()
        if np.count_nonzero(are_good := abs(numbers) <= MAX_COORDINATE) == len(numbers):
            return numbers.view(np.complex128)
        suspects = [int(are_good.argmin()) // 2]
    elif isinstance(points, np.ndarray) and array.size and array.shape[1:] != (2,):
        raise ValueError(
            f"Pen.{method}: an array of points is (count, 2), not {array.shape}. Try np.column_stack."
        )
    else:
        suspects = range(len(points))
    pairs = [checks.named(f"Pen.{method}", f"points[{at}]", checks.pair, points[at]) for at in suspects]
    return np.array(pairs, np.float64).reshape(-1).view(np.complex128)
