"""A tree of any size."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any, Generic, Self, TypeVar, Unpack

import glazier
from glazier import Column, IGlazier, Property, Signal, SleekElement, checks, events
from glazier.types import Bindable, PictureSource
from sleek.captions import caption_of
from sleek.choices.matching import Key
from sleek.choices.typeahead import TypeAhead
from sleek.containers.context_menu import ContextMenu
from sleek.lists.recycler import ListRow
from sleek.lists.row_gauge import RowGauge
from sleek.lists.selection import SelectionMode
from sleek.lists.virtual_list import VirtualList
from sleek.renewal import OpensEditors, renewed
from sleek.trees.outline import Entry, Outline, Rows
from sleek.trees.renaming import NameField
from sleek.trees.tree_row import Spot, TreeDrag, TreeRow
from sleek.widget import Widget

T = TypeVar("T")

_OPENING_SECONDS = 0.7
"""A drag that rests on a closed node for this long opens it."""


class TreeProps(glazier.props.ElementProps, Generic[T], total=False):
    """The keywords of `Tree`."""

    selected_items: Bindable[Iterable[T]]
    draggable: Bindable[bool]
    on_selection_changed: Callable[[Any, list[T]], object]
    on_activated: Callable[[Any, T], object]
    on_right_clicked: Callable[[Any, T], object]
    on_hovered: Callable[[Any, T | None], object]
    on_renamed: Callable[[Any, T, str], object]
    on_moved: Callable[[Any, list[T], T | None, int], object]


class TreeList(VirtualList[Entry[Any]]):
    """The rows of a `Tree`, which hears of keys before the list does."""

    def __init__(self, tree: Tree[Any]) -> None:
        super().__init__(tree.ui, [], build_row=tree._build_row, row_height=24, grow=1)
        self.accessible_role, self._tree = "tree", tree

    def handle_key(self, event: events.KeyDown) -> bool:
        return (self.ui.focused is self and self._tree._take_key(event)) or super().handle_key(event)

    def handle_typed(self, text: str) -> bool:
        self._tree._find_typed(text)
        return True

    def handle_direction(self, direction: events.Direction) -> bool:
        sideways = direction in ("left", "right") and self.ui.focused is self
        return (sideways and self._tree._go_sideways(direction)) or super().handle_direction(direction)

    def choose(self, index: int) -> None:
        """Select an item alone, as the player would."""
        self._go_to(index)

    def keep_selection(self) -> None:
        """The next `items` are in the same places, so the selection need not be looked for."""
        self._followed = self._selected

    def _is_selection_bound(self) -> bool:
        return self._tree.is_bound("selected_items") or super()._is_selection_bound()

    def _places_of(self, old: Mapping[int, Entry[Any]], source: Self) -> dict[int, int]:
        heirs, rows = self._tree._outline.heirs_of(old.values()), self._tree._rows
        places = {index: rows.position_of(heirs[entry]) for index, entry in old.items() if entry in heirs}
        return {index: place for index, place in places.items() if place is not None}


class Tree(Widget, OpensEditors, Generic[T]):
    """Shows your own objects as an outline. Only rows in view are made, and only open nodes are read.

    It never changes your data: handlers of `on_renamed` and `on_moved` do, and it then reads them again.
    """

    draggable = Property(False)
    """Whether items can be dragged out, as a `TreeDrag`, even with no handler of `on_moved`."""
    on_selection_changed = Signal[list[T]]()
    """The player changed the selection. The value is `selected_items`."""
    on_activated = Signal[T]()
    """An item was double-clicked or confirmed. With no handler, that opens or closes it."""
    on_right_clicked = Signal[T]()
    """An item was right-clicked, or the menu key or the pad's X pressed on it."""
    on_hovered = Signal[T | None]()
    """The pointer came over another item, or over none."""
    on_renamed = Signal[T, str]()
    """The player typed another name for an item. With a handler, F2 renames."""
    on_moved = Signal[list[T], T | None, int]()
    """The player moved items to a parent (`None` for the top), at an index among its other children.

    With a handler, items can be dragged, or moved by Alt and the arrows.
    """

    edited_by = {"selected_items": "on_selection_changed"}  # noqa: RUF012
    follows_objects, takes_lazy_items = ("roots",), True

    def __init__(
        self,
        ui: IGlazier,
        roots: Bindable[Iterable[T]],
        children_of: Callable[[T], Iterable[T] | None],
        *,
        caption: Callable[[T], object] = caption_of,
        icon: Callable[[T], PictureSource | None] = lambda item: None,
        detail: Callable[[T], object] = lambda item: "",
        has_children: Callable[[T], bool] | None = None,
        parent_of: Callable[[T], T | None] | None = None,
        can_move: Callable[[list[T], T | None], bool] = lambda items, parent: True,
        key: Key | None = None,
        selection_mode: SelectionMode = "single",
        allow_rich_text: bool = False,
        **props: Unpack[TreeProps[T]],
    ) -> None:
        super().__init__(ui, **props)
        needed = {"children_of": children_of, "caption": caption, "icon": icon, "detail": detail}
        for name, function in (needed | {"can_move": can_move}).items():
            checks.named("Tree", name, checks.function, function)
        for name, given in (("has_children", has_children), ("parent_of", parent_of), ("key", key)):
            checks.named("Tree", name, checks.optional(checks.function), given)
        self._outline = Outline(children_of, parent_of, key, lambda item: str(caption(item)))
        self._caption_of, self._icon_of, self._detail_of, self._can_move = caption, icon, detail, can_move
        self._has_children = has_children or self._outline.has_children
        self._name_field: NameField | None = None
        self._under_pointer: Entry[T] | None = None
        self._is_rich = checks.named("Tree", "allow_rich_text", checks.boolean, allow_rich_text)
        self._rows: Rows[T] = Rows(self._outline.top)
        self._dragging = self._was_folded = False
        self._type_ahead = TypeAhead(ui)
        self.layout = Column()
        view = self._list = self.add(TreeList(self))
        self.add(RowGauge(view))
        self._unmarker = self.add(ui.create_label(allow_rich_text=True, visible=False))
        view.on_selection_changed.connect(lambda *_: self.on_selection_changed.emit(self.selected_items))
        view.on_right_clicked.connect(lambda _, entry: self.on_right_clicked.emit(entry.item))
        view.on_activated.connect(self._activated)
        view.accepts_drop = lambda drag: self._takes(drag, None, "inside") and not self._under_pointer
        view.on_dropped.connect(lambda _, drag: self._drop(drag, None, "inside"))
        self.watch("accessible_name", lambda _, name: view.configure(accessible_name=name))
        self.selection_mode, self.roots = selection_mode, roots

    @property
    def roots(self) -> Iterable[T]:
        """The items at the top. A list is not copied: call `refresh` after changing it in place."""
        return self._outline.roots

    @roots.setter
    def roots(self, roots: Bindable[Iterable[T]]) -> None:
        if isinstance(roots, str) or not isinstance(roots, Iterable):
            raise TypeError(f"Tree.roots: expected a list of items, such as [root], not {roots!r}")
        self._outline.roots = list(roots) if iter(roots) is roots else roots
        self.refresh()

    @property
    def selection_mode(self) -> SelectionMode:
        """How many items can be selected."""
        return self._list.selection_mode

    @selection_mode.setter
    def selection_mode(self, mode: Bindable[SelectionMode]) -> None:
        self._list.selection_mode = mode

    @property
    def selected_items(self) -> list[T]:
        """In the order in which they are shown. Assigning others opens the way to them."""
        return [entry.item for entry in self._list.selected_items]

    @selected_items.setter
    def selected_items(self, chosen: Bindable[Iterable[T]]) -> None:
        if isinstance(chosen, str) or not isinstance(chosen, Iterable):
            raise TypeError(f"Tree.selected_items: expected a list, not {chosen!r}")
        items, key = list(chosen), self._outline.key
        if set(map(key, items)) != set(map(key, self.selected_items)):
            self._list.selected_items = self._uncover(self._entries("selected_items", items))
            if items:
                self._list.scroll_to_index(self._list.selected_indices[0])

    @property
    def shown_items(self) -> list[T]:
        """Every item whose ancestors are all open, in order."""
        return self._rows.items()

    def refresh(self) -> None:
        """Read the open nodes again, after your data changed. Selection and openness follow their items."""
        changes = self._outline.changes
        try:
            self._outline.refresh()
        finally:
            self._show(is_in_place=changes == self._outline.changes)

    def is_expanded(self, item: T) -> bool:
        """Whether an item's children show."""
        return all(entry.is_open for entry in self._entries("is_expanded", [item])[0].lineage())

    def expand(self, item: T) -> None:
        """Show an item's children, and open its ancestors."""
        (entry,) = self._entries("expand", [item])
        self._outline.set_open(entry, True)
        self._uncover([entry])

    def collapse(self, item: T) -> None:
        """Hide an item's children. Those that were selected no longer are."""
        self._outline.set_open(self._entries("collapse", [item])[0], False)
        self._show()

    def reveal(self, item: T) -> None:
        """Open the way to an item, and scroll it into view."""
        (entry,) = self._uncover(self._entries("reveal", [item]))
        self._list.scroll_to_index(self._list.items.index(entry))

    def rename(self, item: T) -> None:
        """Let the player type a new name for an item, as F2 does."""
        self._rename(*self._uncover(self._entries("rename", [item])))

    def open_menu(self, menu: ContextMenu) -> None:
        """For `on_right_clicked`: open a menu at the pointer, or for a key under the current item."""
        self._list.open_menu(menu)

    def take_input_from(self, old: Self) -> None:
        """The nodes that the player opened and closed stay so."""
        if old._was_folded:
            self._was_folded = True
            self._outline.open_like(old._outline)
            self._show()
        super().take_input_from(old)

    @property
    def _open_editor(self) -> NameField | None:
        field = self._name_field
        return None if field is None or field.destroyed else field

    def _pass_editor(self, heir: Self | None, is_copy: bool) -> None:
        if (field := self._open_editor) is None:
            return
        if heir is None or (entry := self._same_in(heir, field._entry, is_copy)) is None:
            field.give_way_to(None)
        else:
            field.give_way_to(heir._make_name_field(*heir._uncover([entry])))
            heir._list.scroll_offset = self._list.scroll_offset

    def _same_in(self, heir: Self, entry: Entry[T], is_copy: bool) -> Entry[T] | None:
        return heir._outline.heirs_of([entry], is_copy).get(entry)

    def _entries(self, asker: str, items: list[T]) -> list[Entry[T]]:
        entries, key = self._outline.find(items), self._outline.key
        found = {key(entry.item) for entry in entries}
        for item in items:
            if key(item) not in found:
                raise ValueError(f"Tree.{asker}: {item!r} is not in the tree. Call refresh after adding it.")
        return entries

    def _uncover(self, entries: list[Entry[T]]) -> list[Entry[T]]:
        for parent in {entry.parent for entry in entries}:
            for ancestor in () if parent is None else parent.lineage():
                self._outline.set_open(ancestor, True)
        self._show()
        return entries

    def _show(self, is_in_place: bool = False) -> None:
        """`is_in_place` says that no row has moved."""
        rows = Rows(self._outline.top)
        if is_in_place and len(rows) == len(self._rows):
            self._list.keep_selection()
        self._list.items = self._rows = rows
        if self._name_field is not None and not self._name_field.destroyed:
            self._name_field.follow()

    def _build_row(self, row: ListRow) -> Callable[[Entry[T]], None]:
        return row.add(TreeRow(self, row)).show

    def _note_hover(self) -> None:
        entry = next((row.item for row in self._list.rows if row.hovered), None)
        if entry is not self._under_pointer and not self.destroyed:
            self._under_pointer = entry
            if self._dragging and entry is not None and self.on_moved:
                self.ui.call_later(_OPENING_SECONDS, lambda: self._open_under_drag(entry))
            self.on_hovered.emit(None if entry is None else entry.item)

    def _open_under_drag(self, entry: Entry[T]) -> None:
        if not self.destroyed and self._dragging and entry is self._under_pointer and entry in self._rows:
            self._fold(entry, True)

    def _current(self) -> Entry[T] | None:
        index = self._list.current_index
        return None if index is None else self._list.items[index]

    def _activated(self, _: SleekElement, entry: Entry[T]) -> None:
        if self.on_activated:
            self.on_activated.emit(entry.item)
        else:
            self._fold(entry, not entry.is_open)

    def _fold(self, entry: Entry[T], is_open: bool) -> None:
        """As the player: closing a node over the selection selects that node instead."""
        view, current = self._list, self._current()
        before, self._was_folded = view.selected_items, True
        self._outline.set_open(entry, is_open)
        self._show()
        if len(view.selected_items) < len(before):
            if view.selected_items:
                self.on_selection_changed.emit(self.selected_items)
            else:
                view.choose(view.items.index(entry))
        elif current is not None and current is not entry and entry in current.lineage():
            view.current_index = view.items.index(entry)

    def _as_read(self, direction: str) -> str:
        """Right to left, the tree opens leftwards."""
        return (
            {"left": "right", "right": "left"}.get(direction, direction)
            if self.is_right_to_left
            else direction
        )

    def _go_sideways(self, direction: str) -> bool:
        entry, view = self._current(), self._list
        direction = self._as_read(direction)
        if entry is None:
            return False
        if direction == "left" and entry.is_open and entry.inside:
            self._fold(entry, False)
        elif direction == "left" and entry.parent is not self._outline.top:
            view.choose(view.items.index(entry.parent))
        elif direction == "right" and not entry.is_open and self._has_children(entry.item):
            self._fold(entry, True)
        elif direction == "right" and entry.is_open and entry.inside:
            view.choose((view.current_index or 0) + 1)
        else:
            return False
        return True

    def _take_key(self, event: events.KeyDown) -> bool:
        entry, key = self._current(), event.key
        if key == "f2" and entry is not None and self.on_renamed:
            self._rename(entry)
        elif event.modifiers == {"alt"} and key in ("up", "down", "left", "right") and self.on_moved:
            self._move_by_key(self._as_read(key))
        else:
            return self._type_ahead.wants(event, after_shortcuts=True)
        return True

    def _plain_caption(self, item: T) -> str:
        caption = str(self._caption_of(item))
        if not self._is_rich:
            return caption
        return self._unmarker.configure(text=caption).plain_text(len(caption))

    def _find_typed(self, text: str) -> None:
        items, caption = self._rows.items(), self._plain_caption
        found = self._type_ahead.find(
            text, self._list.current_index, len(items), lambda at: caption(items[at])
        )
        if found is not None:
            self._list.choose(found)

    def _rename(self, entry: Entry[T]) -> None:
        if (field := self._make_name_field(entry)) is not None:
            field.begin()

    def _make_name_field(self, entry: Entry[T]) -> NameField | None:
        self._list.scroll_to_index(self._list.items.index(entry))
        # A handler of the scrolling may have taken the row away again.
        if (row := next((row for row in self._list.rows if row.item is entry), None)) is None:
            return None
        name = self._plain_caption(entry.item)
        self._name_field = NameField(self._list, row, name, partial(self._tell_name, entry))
        return self._name_field

    def _tell_name(self, entry: Entry[T], name: str) -> None:
        found: Entry[T] | None = entry

        def find_in(heir: Self, is_copy: bool) -> bool:
            nonlocal found
            found = self._same_in(heir, entry, is_copy)  # now, since this tree is about to be destroyed
            return True

        tree = renewed(self, find_in).element
        found = entry if tree is self else found
        if tree is not None and found is not None:
            tree.on_renamed.emit(found.item, name)
            if not tree.destroyed:
                tree.refresh()

    def _dragged_with(self, entry: Entry[T]) -> list[Entry[T]]:
        """What is inside another dragged item goes along inside it."""
        selected = dict.fromkeys(self._list.selected_items)
        if entry not in selected:
            return [entry]
        return [e for e in selected if e.parent is None or selected.keys().isdisjoint(e.parent.lineage())]

    def _place_at(self, target: Entry[T] | None, spot: Spot) -> tuple[Entry[T], int | None]:
        """The parent, and the index among its present children, or `None` for last."""
        if target is None or target.parent is None or spot == "inside":
            return target or self._outline.top, None
        if spot == "after" and target.is_open and target.inside:
            return target, 0
        return target.parent, target.index + (spot == "after")

    def _allows(self, entries: list[Entry[T]], parent: Entry[T]) -> bool:
        items = [entry.item for entry in entries]
        return set(entries).isdisjoint(parent.lineage()) and bool(self._can_move(items, parent.item))

    def _takes(self, drag: object, target: Entry[T] | None, spot: Spot) -> bool:
        if not (isinstance(drag, TreeDrag) and drag.tree is self and self.on_moved):
            return False
        still_there = drag._entry in self._rows
        return still_there and self._allows(self._dragged_with(drag._entry), self._place_at(target, spot)[0])

    def _drop(self, drag: TreeDrag[T], target: Entry[T] | None, spot: Spot) -> None:
        self._move(self._dragged_with(drag._entry), *self._place_at(target, spot))

    def _move_by_key(self, key: str) -> None:
        current = self._current()
        entries = [] if current is None else self._dragged_with(current)
        parent = entries[0].parent if entries else None
        if parent is None:
            return
        first, last = entries[0].index, max(each.index for each in entries if each.parent is parent)
        place: tuple[Entry[T], int | None] | None = None
        if key == "up" and first:
            place = parent, first - 1
        elif key == "down" and last + 1 < len(parent.inside):
            place = parent, last + 2
        elif key == "right" and first:
            place = parent.child(first - 1), None
        elif key == "left" and parent.parent is not None:
            place = parent.parent, parent.index + 1
        if place is not None and self._allows(entries, place[0]):
            self._move(entries, *place)

    def _move(self, entries: list[Entry[T]], parent: Entry[T], index: int | None) -> None:
        self._outline.set_open(parent, True)
        index = len(parent.inside) if index is None else index
        index -= sum(entry.parent is parent and entry.index < index for entry in entries)
        try:
            self.on_moved.emit([entry.item for entry in entries], parent.item, index)
        finally:
            if not self.destroyed:
                self.refresh()
                if (current := self._list.current_index) is not None and self._current() in entries:
                    self._list.scroll_to_index(current)
