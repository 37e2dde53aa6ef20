"""Long work as generators, which yield between slices so that no frame has to do all of it."""

from collections.abc import Generator, Iterable, Iterator
from itertools import islice
from typing import TypeAlias, TypeVar

from glazier import IGlazier

T = TypeVar("T")
Sliced: TypeAlias = Generator[bool | None, None, T]
"""Yielding `True` asks that the next slice have a frame to itself."""

SLICE = 512


def slices(values: Iterable[T], size: int = SLICE) -> Iterator[list[T]]:
    """The values, a few at a time."""
    rest = iter(values)
    while part := list(islice(rest, size)):
        yield part


def copy(values: Iterable[T]) -> Sliced[list[T]]:
    """A list of the values."""
    copied: list[T] = []
    for part in slices(values, 8 * SLICE):
        copied += part
        yield None
    return copied


def free_later(ui: IGlazier, garbage: list[object]) -> None:
    """Let go of large containers one to a frame, since freeing each takes milliseconds."""

    def free_one() -> None:
        garbage.pop()
        free_later(ui, garbage)

    if garbage:
        ui.call_later(0, free_one)
