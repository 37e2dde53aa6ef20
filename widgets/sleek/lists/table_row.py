"""The layout of a table's header and of each of its rows."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from glazier import Layout
from glazier.types import Cell, LayoutChildren


class Track(NamedTuple):
    """A column's least width, and its share of what the others leave. With no share it is fixed."""

    least: float
    share: float


@dataclass(frozen=True)
class TableRow(Layout):
    """One child to a column. Rows line up with each other, because no cell has a say in its width."""

    tracks: tuple[Track, ...]

    @property
    def least_width(self) -> float:
        """Of all the columns together."""
        return sum(track.least for track in self.tracks)

    def widths(self, room: float) -> list[float]:
        """Of the columns, in a row this wide."""
        flexible = sorted(
            (each for each in self.tracks if each.share), key=lambda each: each.least / each.share
        )
        room -= sum(track.least for track in self.tracks if not track.share)
        unit = 0.0
        while flexible:
            unit = room / sum(track.share for track in flexible)
            if unit * flexible[-1].share >= flexible[-1].least:
                break
            room -= flexible.pop().least
        return [max(track.least, unit * track.share) for track in self.tracks]

    def measure(self, children: LayoutChildren, width: float | None) -> tuple[float, float]:
        if width is None:
            return self.least_width, 0
        cells = zip(children, self.widths(width), strict=False)
        return width, max((children.size_of(*cell)[1] for cell in cells), default=0)

    def arrange(self, children: LayoutChildren, width: float, height: float) -> Iterator[Cell]:
        x, widths = 0.0, iter(self.widths(width))
        for child in children:
            across = next(widths, 0.0)
            down = height if self.align == "stretch" else children.size_of(child, across)[1]
            yield x, (height - down) / 2, across, down
            x += across
