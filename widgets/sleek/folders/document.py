"""The file that a tool has open."""

from __future__ import annotations

import logging
import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from glazier import IGlazier, NotSupportedError, checks
from sleek import icons
from sleek.ancestry import is_showing
from sleek.captions import Caption
from sleek.commands.command import Command
from sleek.commands.undo import UndoStack
from sleek.containers.dialog import Dialog
from sleek.finishing import finish_edits
from sleek.folders.file_dialog import FileDialog, FileMode
from sleek.folders.listing import readable
from sleek.folders.writing import write_whole

_log = logging.getLogger("glazier.document")


class Document:
    """New, Open, Save, Save as and Quit, the window's title, dropped files, and asking before work is lost.

    `load` takes a file's path, `dump` gives what to write, and `new` starts afresh. What `load` or
    `dump` raises is shown to the user; `load` must then have changed nothing.
    """

    def __init__(
        self,
        ui: IGlazier,
        undo: UndoStack,
        *,
        new: Callable[[], object],
        load: Callable[[Path], object],
        dump: Callable[[], str | bytes],
        filters: Mapping[Any, str | Iterable[str]] | None = None,
        program: Caption = "",
    ) -> None:
        for name, function in (("new", new), ("load", load), ("dump", dump)):
            checks.named("Document", name, checks.function, function)
        self._ui, self._undo, self._filters, self._program = ui, undo, filters, program
        self._new, self._load, self._dump = new, load, dump
        self._question: Dialog | None = None
        self._stamps: dict[Path, object] = {}
        """The file's, when it was last opened or saved."""
        self.path: Path | None = None
        """Where it was last opened from or saved to."""
        tr, guarded = ui.tr, partial(partial, self.unless_unsaved)
        ask_to_open, close = partial(self._ask_path, "open", self.open), guarded(ui.close)
        self.commands = (
            Command(ui, tr("New"), guarded(self._start), shortcut="ctrl+n", icon=icons.FILE),
            Command(ui, tr("Open…"), guarded(ask_to_open), shortcut="ctrl+o", icon=icons.FOLDER),
            Command(ui, tr("Save"), self.save, shortcut="ctrl+s", icon=icons.SAVE),
            Command(ui, tr("Save as…"), partial(self._ask_path, "save", self.save), shortcut="ctrl+shift+s"),
            Command(ui, tr("Quit"), close, shortcut="ctrl+q"),
        )
        """New, Open, Save, Save as and Quit."""
        ui.on_close_requested.connect(close)
        ui.on_files_dropped.connect(self._open_dropped)
        undo.on_changed.connect(lambda _: self._retitle())
        self._retitle()

    def open(self, path: str | os.PathLike[str]) -> bool:
        """Load a file, without asking about unsaved work, and return whether that worked."""
        try:
            self._load(Path(path))
        except Exception as error:  # any file may be opened, and no file should end the program
            return self._explain(self._ui.tr("{name} could not be opened", name=_name(path)), error)
        self._belong_to(path)
        self._undo.clear()
        return True

    def save(
        self, path: str | os.PathLike[str] | None = None, then: Callable[[], object] | None = None
    ) -> None:
        """Write it to `path`, to where it came from, or to where the user says. Call `then` if that works.

        With no `path`, it asks before replacing what another program has written there meanwhile.
        """
        checks.named("Document", "save", checks.optional(checks.function), then)
        if (place := path or self.path) is None:
            self._ask_path("save", partial(self.save, then=then))
            return
        stamp = _stamp_of(place)
        if path is None and stamp is not None and stamp != self._stamps.get(Path(place), stamp):
            tr = self._ui.tr
            answers = {tr("Replace"): partial(self.save, place, then), tr("Cancel"): None}
            title = tr("Replace {name}?", name=self._name())
            self._ask(title, tr("Another program has changed it."), answers)
            return
        try:
            write_whole(place, self._dump())
        except Exception as error:  # ending the program would lose the work
            self._explain(self._ui.tr("{name} could not be saved", name=_name(place)), error)
            return
        self._belong_to(place)
        self._undo.mark_saved()
        _log.info("Saved %s", self.path)
        if then is not None:
            then()

    def unless_unsaved(self, action: Callable[[], object]) -> None:
        """Do something that would lose unsaved work, once the user has saved that or given it up."""
        ui, action = self._ui, checks.named("Document", "unless_unsaved", checks.function, action)
        if self._question is not None and not self._question.destroyed:
            return
        if finish_edits(ui, drags_too=True) and not self._undo.dirty:
            action()
            return
        answers = {
            ui.tr("Discard"): action,
            ui.tr("Cancel"): None,
            ui.tr("Save"): partial(self.save, then=action),
        }
        title = ui.tr("Save the changes to {name}?", name=self._name())
        self._ask(title, ui.tr("They are lost if you do not."), answers)

    def _belong_to(self, path: str | os.PathLike[str]) -> None:
        self.path = Path(path).absolute()
        self._stamps = {self.path: _stamp_of(path)}

    def _ask(self, title: Caption, message: Caption, answers: Mapping[Any, Any]) -> None:
        self._question = Dialog(self._ui, title, message, answers).show()
        self._question.on_closed.connect(lambda _, caption: (answers.get(caption) or _nothing)())

    def _open_dropped(self, paths: Sequence[Path]) -> None:
        """A dialog that is open is about the present document, which must not change behind it."""
        if not any(each.modal and is_showing(each) for each in self._ui.root.walk()):
            self.unless_unsaved(partial(self.open, paths[0]))

    def _start(self) -> None:
        self._new()
        self.path = None
        self._undo.clear()

    def _ask_path(self, mode: FileMode, then: Callable[[Path], object]) -> None:
        dialog = FileDialog(self._ui, mode, path=self.path or ".", filters=self._filters)
        dialog.show().on_chosen.connect(lambda _, paths: then(paths[0]))

    def _explain(self, title: Caption, error: Exception) -> bool:
        reason = str(getattr(error, "strerror", None) or error)
        if not isinstance(error, OSError | ValueError):  # not worded for users, and perhaps a bug
            reason = f"{type(error).__name__}: {reason}"
            _log.error("%s", title, exc_info=error)
        Dialog(self._ui, title, reason[:2000]).show()
        return False

    def _name(self) -> Caption:
        return self._ui.tr("Untitled") if self.path is None else _name(self.path)

    def _retitle(self) -> None:
        name, star = self._name(), " *" * self._undo.dirty
        with suppress(NotSupportedError):  # an attached window is the game's
            self._ui.title = lambda: " – ".join(filter(None, (f"{name}{star}", str(self._program))))


def _name(path: str | os.PathLike[str]) -> str:
    return readable(Path(path).name)


def _stamp_of(path: str | os.PathLike[str]) -> tuple[int, int] | None:
    try:
        status = os.stat(path)
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size


def _nothing() -> None:
    pass
