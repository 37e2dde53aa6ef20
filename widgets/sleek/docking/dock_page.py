"""What holds a pane of a `Dock`: it fits the pane to its place, and scrolls what is still too large."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from glazier import Column, Grid, Row, SleekElement, SleekLabel, SleekScrollView, SleekWrapper
from glazier.types import Cell, LayoutChildren
from sleek.bound.view import View
from sleek.captions import Caption
from sleek.docking.dock_stack import DockTab

if TYPE_CHECKING:
    from sleek.docking.dock import Dock


def _lays_out(element: SleekElement) -> bool:
    """Whether its children can spill out of it. A picture or a viewport takes whatever size it is given."""
    if isinstance(element, View):
        return any(map(_lays_out, element.children))
    return isinstance(element.layout, Row | Column | Grid) and not element.clip


def _laid_out_in(element: SleekElement) -> Iterator[SleekElement]:
    for child in element.children if _lays_out(element) else ():
        if child.visible and not child.ignore_layout:
            yield child
            yield from _laid_out_in(child)


class _ShrinkFirst(Column):
    """A pane with a list in it is fitted to its page. Only one that cannot be that low is scrolled."""

    def arrange(self, children: LayoutChildren, width: float, height: float) -> Iterable[Cell]:
        cells = super().arrange(children, width, height)
        for pane, (x, y, across, natural) in zip(children, cells, strict=True):
            least = 0.0
            if _lays_out(pane) or isinstance(pane, SleekLabel):
                least = children.least_height(pane, across)
                children.size_of(pane)  # so that the page hears when a row in it gets wider
            is_widget = isinstance(pane, SleekWrapper) and not isinstance(pane, View)  # made to be squeezed
            yield (
                x,
                y,
                across,
                max(natural if least > height and not is_widget else min(natural, height), least),
            )


class DockPage(SleekWrapper, SleekScrollView):
    """Holds one pane for as long as the dock has it. Its tab lasts as long, and so does a press on that."""

    def __init__(self, dock: Dock, title: str, caption: Caption, pane: SleekElement) -> None:
        super().__init__(pane.ui, layout=_ShrinkFirst(), size=(0, 0), size_scale=(1, 1))
        self.accessible_role, self.accessible_name = "tabpanel", caption
        self.caption, self.tab = caption, DockTab(dock, title, caption)
        self.pane = self.add(pane).configure(grow=1, min_size=(0, None))

    def handle_layout(self) -> None:
        """The pane keeps its page's width, so that text wraps there. What spills out can be scrolled to."""
        if not self.pane.destroyed and self.pane.parent is self:
            start, _, width, _ = self.pane.rect
            rects = [each.rect for each in _laid_out_in(self.pane)]
            spills = (
                start - x if self.is_right_to_left else x + across - start - width
                for x, _, across, _ in rects
            )
            spill = max(spills, default=0.0)
            self.content_size = (width + spill if spill > 1 else None, None)
        super().handle_layout()

    def teardown(self) -> None:
        self.tab.destroy()
