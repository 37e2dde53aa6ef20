"""Choosing a file or a folder, in the game's own window."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from threading import Thread
from typing import Any, Literal, Self, TypeAlias, Unpack

import glazier
from glazier import IGlazier, Property, Row, Signal, SleekElement, checks, events
from glazier.types import Bindable
from sleek import icons
from sleek.buttons.icon_button import IconButton
from sleek.captions import Caption
from sleek.choices.dropdown import Dropdown
from sleek.choices.typeahead import TypeAhead
from sleek.containers.dialog import Dialog, DialogProps
from sleek.folders.listing import (
    MAX_ENTRIES,
    FolderEntry,
    Listing,
    Patterns,
    read_folder,
    readable,
    size_and_date,
)
from sleek.lists.recycler import ListRow
from sleek.lists.row_gauge import RowGauge
from sleek.lists.virtual_list import VirtualList

FileMode: TypeAlias = Literal["open", "open_many", "save", "folder"]

_PATIENCE = 0.01
"""Seconds that a folder may take before the dialog goes on without it."""
_WIDTH, _LIST_HEIGHT = 640.0, 300.0
_TITLE_AND_BUTTONS, _FIELDS = 130.0, 100.0
_SHORTEST_NAME = 120.0
_UP = FolderEntry("..", True)
_WORDS = {
    "open": (glazier.translatable("Open a file"), glazier.translatable("Open")),
    "open_many": (glazier.translatable("Open files"), glazier.translatable("Open")),
    "save": (glazier.translatable("Save as"), glazier.translatable("Save")),
    "folder": (glazier.translatable("Choose a folder"), glazier.translatable("Choose")),
}


class FileDialogProps(DialogProps, total=False):
    """The keywords of `FileDialog`."""

    title: Bindable[str]
    message: Bindable[str]
    shows_hidden: Bindable[bool]
    on_chosen: Callable[[FileDialog, list[Path]], object]


class FileDialog(Dialog):
    """Asks for paths. It reads and writes no file, and asks before it gives one to be overwritten.

    `path` is the folder to start in, or a file in it. `filters` gives captions and their patterns, as in
    `{"Pictures": "*.png *.jpg"}`.
    """

    shows_hidden = Property(False, changed="_show_entries")
    """Whether names that start with a dot are listed. Ctrl+H flips it."""
    on_chosen = Signal[list[Path]]()
    """The player chose these, which are absolute. Only "open_many" gives more than one."""

    def __init__(
        self,
        ui: IGlazier,
        mode: FileMode = "open",
        *,
        path: str | os.PathLike[str] = ".",
        filters: Mapping[Any, str | Iterable[str]] | None = None,
        **props: Unpack[FileDialogProps],
    ) -> None:
        self._mode = checks.named("FileDialog", "mode", checks.one_of(FileMode), mode)
        title, self._accept = (ui.tr(words) for words in _WORDS[mode])
        others: Any = {"title": title, **props}
        super().__init__(ui, buttons=(ui.tr("Cancel"), self._accept), **others)
        if not isinstance(filters, Mapping | None):
            raise TypeError(
                f'FileDialog.filters: expected a dict such as {{"Maps": "*.map"}}, not {filters!r}'
            )
        self._filters = {caption: Patterns(given) for caption, given in (filters or {"": "*"}).items()}
        start = Path(os.path.abspath(os.path.expanduser(path)))
        folder = next((each for each in (start, *start.parents) if os.path.isdir(each)), start)
        self._listing, self._wanted = Listing(folder, []), object()
        self._type_ahead = TypeAhead(ui)
        self._build()
        self._name.text = "" if folder == start or mode == "folder" else readable(start.name)
        self.go_to(folder)

    @property
    def folder(self) -> Path:
        """The one that is listed."""
        return self._listing.folder

    def go_to(self, folder: str | os.PathLike[str]) -> None:
        """List another folder. One that cannot be read leaves the list as it is, and the dialog says why."""
        place = self._resolve(os.fspath(folder))
        ticket = self._wanted = object()
        call_soon, results = self.ui.call_soon, list[Listing]()

        def deliver() -> None:
            if results and not self.destroyed and self._wanted is ticket:
                self._take(results.pop())

        def read() -> None:
            results.append(read_folder(place, lambda: self._wanted is ticket))
            call_soon(deliver)

        self._say(self.ui.tr("Reading {folder}…", folder=readable(place)), is_error=False)
        reader = Thread(target=read, name="glazier-folder", daemon=True)
        reader.start()
        reader.join(_PATIENCE)
        deliver()

    def show(self) -> Self:
        super().show()
        if not self.destroyed:
            self._name.select(0, len(os.path.splitext(self._name.text)[0]))
            (self._name if self._mode == "save" else self._list).focus()
        return self

    def answer(self, caption: Caption | None) -> None:
        if caption in (self._accept, str(self._accept)):
            self._submit()
        else:
            super().answer(caption)

    def handle_key(self, event: events.KeyDown) -> bool:
        if event == events.KeyDown("h", frozenset({"ctrl"})):
            self.shows_hidden = not self.shows_hidden
        elif event in (events.KeyDown("up", frozenset({"alt"})), events.KeyDown("backspace")):
            self.go_to("..")
        else:
            return self._type_ahead.wants(event) or super().handle_key(event)
        return True

    def handle_typed(self, text: str) -> bool:
        view = self._list
        found = self._type_ahead.find(
            text, view.current_index, len(view.items), lambda at: view.items[at].name
        )
        if found is not None:
            self._point_at(found)
        return True

    def teardown(self) -> None:
        self._wanted = None
        super().teardown()

    def _build(self) -> None:
        ui = self.ui
        self._address = ui.create_string_field(grow=1, size=(0, None), accessible_name=ui.tr("Folder"))
        self._address.on_text_submitted.connect(lambda _, text: self._submit_text(text, only_folders=True))
        buttons = [
            IconButton(ui, icon, classes="ghost", tooltip=tooltip, accessible_name=tooltip, on_clicked=action)
            for icon, tooltip, action in (
                (icons.ARROW_UP, ui.tr("Up"), lambda _: self.go_to("..")),
                (icons.HOME, ui.tr("Home"), lambda _: self.go_to("~")),
                (icons.PLUS, ui.tr("New folder"), lambda _: self._ask_for_folder()),
            )
        ]
        buttons[2].visible = self._mode in ("save", "folder")
        self.add(
            ui.create_frame(
                *buttons[:2], self._address, buttons[2], classes="line", layout=Row(align="center")
            )
        )
        self._list: VirtualList[FolderEntry] = self.add(VirtualList(ui, build_row=self._build_row))
        self._list.configure(selection_mode="multiple" if self._mode == "open_many" else "single")
        self._list.configure(
            on_selection_changed=lambda *_: self._name_selection(), on_activated=self._activated
        )
        self._list.accessible_name = ui.tr("Files")
        self.add(RowGauge(self._list))
        self._name = ui.create_string_field(placeholder=ui.tr("Name"), grow=1, size=(_SHORTEST_NAME, None))
        self._name.direction = self._address.direction = "ltr"  # or "/maps/1.map" shows as "maps/1.map/"
        self._name.on_text_submitted.connect(lambda *_: self._submit())
        self._kinds = Dropdown(ui, list(self._filters), visible="" not in self._filters)
        self._kinds.min_size = (_SHORTEST_NAME, None)
        self._kinds.configure(accessible_name=ui.tr("Kind"), on_value_changed=lambda *_: self._show_entries())
        self.add(ui.create_frame(self._name, self._kinds, classes="line", layout=Row(align="center")))
        self._status = self.add(ui.create_label(classes="status", accessible_role="status", visible=False))
        self._status.max_size = (_WIDTH / 1.25, None)

    def _suit_window(self) -> None:
        """The list takes what the rest leaves, so that only a tiny window has to scroll the dialog."""
        super()._suit_window()
        width, height = self.ui.size
        self._view.max_size = (None, max(height - _TITLE_AND_BUTTONS, height / 2))
        self._list.min_size = (max(0, min(_WIDTH, width - 80)), None)
        self._list.size = (None, max(60, min(_LIST_HEIGHT, height - _TITLE_AND_BUTTONS - _FIELDS)))

    def _build_row(self, row: ListRow[FolderEntry]) -> Callable[[FolderEntry], None]:
        picture = row.add(self.ui.create_image(fit="contain"))
        name = self.ui.create_label(min_size=(0, None), direction="ltr")
        row.add(self.ui.create_frame(name, layout=Row(), grow=1, size=(0, None)))
        size, date = (
            row.add(self.ui.create_label(classes=("fact", kind), direction="ltr"))
            for kind in ("size", "date")
        )

        def show(entry: FolderEntry) -> None:
            picture.texture, picture.classes = (
                (icons.FOLDER, "icon folder") if entry.is_folder else (icons.FILE, "icon")
            )
            name.text = entry.caption
            size.text, date.text = (
                ("", "") if entry is _UP else size_and_date(self.folder / entry.name, entry.is_folder)
            )

        return show

    def _resolve(self, text: str) -> Path:
        return Path(os.path.abspath(self.folder / os.path.expanduser(text)))

    def _say(self, message: Caption, is_error: bool = True) -> None:
        self._status.configure(text=message, visible=bool(message)).classes.toggle("error", is_error)

    def _complain(self, path: Path, error: OSError | ValueError) -> None:
        # The marks keep the path in its own order in a paragraph that reads from right to left.
        reason = f"{readable(path)}: {getattr(error, 'strerror', None) or error}"
        self._say(f"\u2066{reason}\u2069" if self.is_right_to_left else reason)

    def _take(self, listing: Listing) -> None:
        left = self.folder
        moved = listing.error is None and (listing.folder != left or not self._list.items)
        if listing.error is not None:
            self._complain(listing.folder, listing.error)
        else:
            self._listing = listing
            cut = self.ui.tr("Only {n} of this folder's entries are listed.", n=f"{MAX_ENTRIES:,}")
            self._say(cut if listing.is_cut_short else "")
        if moved:
            self._list.items = []  # a name that is in both folders is not the same file
            if self._mode != "save" and listing.folder != left:
                self._name.text = ""
        if moved or listing.error is not None:
            self._address.text = readable(self.folder)
        self._show_entries()
        if moved and self._list.items:
            came_from = FolderEntry(left.name, True)
            is_above = left.parent == self.folder and came_from in self._list.items
            self._list.current_index = index = self._list.items.index(came_from) if is_above else 0
            self._list.scroll_to_index(index)

    def _show_entries(self) -> None:
        matches, hides = self._filters[self._kinds.value or ""].matches, not self.shows_hidden
        has_files = self._mode != "folder"
        self._list.items = [_UP] * (self.folder != self.folder.parent) + [
            entry
            for entry in self._listing.entries
            if (entry.is_folder or (has_files and matches(entry.name)))
            and not (hides and entry.name[0] == ".")
        ]

    def _point_at(self, index: int) -> None:
        self._list.selected_indices = [index]
        self._list.scroll_to_index(index)
        self._name_selection()

    def _picked(self) -> list[FolderEntry]:
        wants_folders = self._mode == "folder"
        return [
            each for each in self._list.selected_items if each.is_folder == wants_folders and each is not _UP
        ]

    def _name_selection(self) -> None:
        if (picked := self._picked()) or self._mode != "save":
            self._name.text = _names(picked)

    def _activated(self, _: SleekElement, entry: FolderEntry) -> None:
        if entry.is_folder:
            self.go_to(self.folder / entry.name)
        else:
            self._name_selection()
            self._submit()

    def _submit(self) -> None:
        text, picked, selected = self._name.text, self._picked(), self._list.selected_items
        if picked and text == _names(picked):  # the entries know names that the field cannot show
            self._choose([self.folder / entry.name for entry in picked])
        elif text.strip():
            self._submit_text(text)
        elif self._mode == "folder":
            self._choose([self.folder])
        elif selected:
            self._activated(self, selected[0])
        else:
            self._say(self.ui.tr("Choose a file, or type its name."))

    def _submit_text(self, text: str, only_folders: bool = False) -> None:
        # Windows copies a path with quotes around it.
        path, patterns = self._resolve(text.strip().strip('"')), self._filters[self._kinds.value or ""]
        if os.path.isdir(path) and (only_folders or self._mode != "folder"):
            self._name.text = self._name.text if only_folders else ""
            self.go_to(path)
        elif only_folders and not os.path.isfile(path):
            self.go_to(path)
        elif self._mode == "save" and not patterns.matches(path.name):
            self._choose([path.with_name(path.name.rstrip(".") + patterns.suffix)])
        else:
            self._choose([path])

    def _choose(self, paths: list[Path]) -> None:
        tr, saves = self.ui.tr, self._mode == "save"
        for path in paths:
            try:
                path.stat()
            except FileNotFoundError as error:
                if not (saves and os.path.isdir(path.parent)):
                    return self._complain(path.parent if saves else path, error)
            except (OSError, ValueError) as error:
                return self._complain(path, error)
            name = readable(path.name)
            if os.path.exists(path) and os.path.isdir(path) != (self._mode == "folder"):
                wrong = (
                    tr("{name} is a folder.", name=name)
                    if os.path.isdir(path)
                    else tr("{name} is not a folder.", name=name)
                )
                return self._say(wrong)
            if saves and not os.access(path if os.path.exists(path) else path.parent, os.W_OK):
                return self._say(tr("{name} cannot be written here.", name=name))
        if saves and os.path.lexists(paths[0]):
            question = tr("Replace {name}?", name=readable(paths[0].name))
            asking = self._question(question, tr("Replace"), lambda: self._finish(paths))
            asking.classes.add("danger")
            asking.show()
            return None
        return self._finish(paths)

    def _question(self, title: Caption, yes: Caption, action: Callable[[], object]) -> Dialog:
        question = Dialog(self.ui, title, buttons=(self.ui.tr("Cancel"), yes))
        question.on_closed.connect(lambda _, caption: caption == yes and not self.destroyed and action())
        self.on_destroyed.connect(lambda _: self.ui.call_soon(question.destroy))
        return question

    def _ask_for_folder(self) -> None:
        field, yes = self.ui.create_string_field(placeholder=self.ui.tr("Name")), self.ui.tr("Create")

        def create() -> None:
            path = self._resolve(field.text.strip())
            try:
                path.mkdir(parents=True, exist_ok=True)
            except (OSError, ValueError) as error:
                self._complain(path, error)
            else:
                self.go_to(path)

        question = self._question(self.ui.tr("New folder"), yes, create)
        question.add(field).on_text_submitted.connect(lambda *_: question.answer(yes))
        question.show()

    def _finish(self, paths: list[Path]) -> None:
        self.visible = False  # the handler may open another dialog
        try:
            self.on_chosen.emit(paths)
        finally:
            if not self.destroyed:
                super().answer(self._accept)


def _names(entries: list[FolderEntry]) -> str:
    return ", ".join(entry.caption for entry in entries[:100])
