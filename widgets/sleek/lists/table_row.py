"""The layout of a table's header and of each of its rows."""

from collections.abc import Iterator
from dataclasses import dataclass

from glazier import Layout
from glazier.types import Cell, LayoutChildren


@dataclass(frozen=True)
class TableRow(Layout):
    """One child to a column. Rows line up with each other, because no cell has a say in its width."""

    columns: tuple[tuple[float | None, float], ...]
    """Each one's width, or else its share of what the others leave."""

    def widths(self, room: float) -> list[float]:
        """Of the columns, in a row this wide."""
        spare = max(0.0, room - sum(width or 0 for width, _ in self.columns))
        shares = sum(grow for width, grow in self.columns if width is None)
        return [spare * grow / shares if width is None else width for width, grow in self.columns]

    def measure(self, children: LayoutChildren, width: float | None) -> tuple[float, float]:
        widths = self.widths(width or 0)
        if width is None:
            return sum(widths), 0
        return width, max(
            (children.size_of(*cell)[1] for cell in zip(children, widths, strict=False)), default=0
        )

    def arrange(self, children: LayoutChildren, width: float, height: float) -> Iterator[Cell]:
        x, widths = 0.0, iter(self.widths(width))
        for child in children:
            across = next(widths, 0.0)
            down = height if self.align == "stretch" else children.size_of(child, across)[1]
            yield x, (height - down) / 2, across, down
            x += across
