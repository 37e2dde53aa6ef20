"""What one row of a `Tree` shows, and the places in it that take a drop."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, Literal, TypeAlias, TypeVar

from glazier import Press, Row, SleekElement, SleekWrapper
from sleek import icons
from sleek.captions import one_line
from sleek.lists.recycler import ListRow
from sleek.trees.outline import Entry

if TYPE_CHECKING:
    from sleek.trees.tree import Tree

T = TypeVar("T")
Spot: TypeAlias = Literal["before", "inside", "after"]

_INDENT = 14.0
_LONGEST_NAME = 60
_SHORTEST_CAPTION = 64.0
_INDENT_FIRST = 1e9
"""The indent takes all the spare room that it wants, and so gives way only in a row that is too narrow."""
_SPOTS: dict[Spot, tuple[float, float]] = {"before": (0, 0.25), "inside": (0.25, 0.5), "after": (0.75, 0.25)}
"""Where each starts and how tall it is, in fractions of the row."""


@dataclass(frozen=True, eq=False)
class TreeDrag(Generic[T]):
    """The payload of a drag out of a `Tree`, which any element may accept."""

    tree: Tree[T]
    _entry: Entry[T]

    @property
    def items(self) -> list[T]:
        """The item that was dragged, with the rest of the selection if it is selected."""
        return [entry.item for entry in self.tree._dragged_with(self._entry)]


class TreeArrow(SleekWrapper, solid=True):
    """Opens and closes its row on the press, so that no item can take the row before a release."""

    def __init__(self, row: TreeRow) -> None:
        super().__init__(row.ui, layout=Row(align="center", justify="center"))
        self.picture = self.add(row.ui.create_image(icons.CHEVRON_RIGHT))
        self._tree_row = row

    def handle_press(self, press: Press) -> bool:
        turns = press.button == "left" and self.picture.visible
        if turns:
            self.activate()
        return turns

    def activate(self) -> None:
        row = self._tree_row
        if row.entry is not None:
            row.tree._fold(row.entry, not row.entry.is_open)

    def show(self, is_open: bool | None) -> None:
        """`None` is for a leaf. A reader meets it as a button, since Linux has no request to expand."""
        if self.accessible_role is not None and is_open is self.accessible_expanded:
            return
        self.picture.configure(visible=is_open is not None, classes="open" if is_open else "")
        self.accessible_role, self.accessible_expanded = "hidden" if is_open is None else "button", is_open
        self.accessible_name = self.ui.tr("Collapse") if is_open else self.ui.tr("Expand")


class TreeRow(SleekWrapper, solid=True):
    """Fills a row of the tree's list."""

    def __init__(self, tree: Tree[Any], row: ListRow) -> None:
        ui = tree.ui
        super().__init__(ui, layout=Row(align="center"), grow=1, min_size=(0, None), align_self="stretch")
        self.tree, self._list_row = tree, row
        self.entry: Entry[Any] | None = None
        self._indent = self.add(ui.create_frame(size=(0, 0), grow=_INDENT_FIRST))
        self._arrow = self.add(TreeArrow(self).configure(align_self="stretch"))
        self._picture = self.add(ui.create_image(fit="contain", classes="icon", visible=False))
        self.caption = self.add(ui.create_label(grow=1, size=(_SHORTEST_CAPTION, None), classes="caption"))
        self.caption.allow_rich_text = tree._is_rich
        self._detail = self.add(ui.create_label(classes="detail", visible=False))
        self._spots: list[SleekElement] = []
        self.drag_preview, self.focusable = self._preview, False  # the list has focus, and keys of its own
        self.on_drag_ended.connect(lambda *_: self._set_dragging(False))
        row.accessible_role = "treeitem"
        row.on_hover_changed.connect(lambda *_: tree._note_hover())

    def show(self, entry: Entry[Any]) -> None:
        tree, item = self.tree, entry.item
        self.entry = entry
        level = sum(1 for _ in entry.lineage())
        opens = bool(entry.inside) if entry.is_open else tree._has_children(item)
        picture, detail = tree._icon_of(item), tree._detail_of(item)
        self._indent.max_size = ((level - 1) * _INDENT, None)
        self._arrow.show(entry.is_open if opens else None)
        self._picture.configure(texture=picture, visible=picture is not None)
        self.caption.text = one_line(tree._caption_of(item))
        self._detail.configure(text=one_line(detail), visible=detail is not None and detail != "")
        self._list_row.accessible_expanded = entry.is_open if opens else None
        self._list_row.accessible_value = self.ui.tr("level {n}", n=level)
        self._offer_spots()

    def handle_press(self, press: Press) -> bool:
        tree = self.tree
        drags = (tree.draggable or tree.on_moved) and not press.touch  # a finger scrolls
        self.drag_payload = TreeDrag(tree, self.entry) if drags and self.entry is not None else None
        return False

    def _offer_spots(self) -> None:
        """They are there only during a drag."""
        wanted = self.tree._dragging and bool(self.tree.on_moved)
        if wanted and not self._spots:
            self._spots = [self._add_spot(spot) for spot in _SPOTS]
        for spot in self._spots:
            spot.visible = wanted

    def _set_dragging(self, dragging: bool) -> None:
        self.tree._dragging = dragging
        for row in self.tree.walk():
            if isinstance(row, TreeRow):
                row._offer_spots()

    def _add_spot(self, spot: Spot) -> SleekElement:
        (start, height), tree = _SPOTS[spot], self.tree
        area = self.add(self.ui.create_frame(classes=("spot", spot), ignore_layout=True, size=(0, 0)))
        area.configure(
            position_scale=(0, start), size_scale=(1, height), blocks_pointer=True, focusable=False
        )
        area.accepts_drop = lambda drag: tree._takes(drag, self.entry, spot)
        area.on_dropped.connect(lambda _, drag: tree._drop(drag, self.entry, spot))
        if spot == "inside":
            area.add(self.ui.create_frame(size=(0, 0), size_scale=(1, 2), position_scale=(0, -0.5)))
        return area

    def _preview(self, _: SleekElement) -> SleekElement:
        self._set_dragging(True)
        count = len(self.drag_payload.items)
        text = (
            self.caption.plain_text(_LONGEST_NAME)
            if count == 1
            else self.ui.tr("{n} item", "{n} items", n=count)
        )
        chip = self.ui.create_box(text=text, classes="tool-chip", position=(14, 10), ignore_layout=True)
        return self.ui.create_frame(chip, size=(0, 0))
