"""The handle of a sheet that a glazier applies."""

from __future__ import annotations

import os
from collections.abc import Mapping
from typing import TYPE_CHECKING, Final

from glazier.errors import GlazierError, logger
from glazier.style.sheet import ImageError, Sheet, read_file
from glazier.style.tokens import Image

if TYPE_CHECKING:
    from glazier.core.clock import Clock, Timer
    from glazier.images.texture import Texture
    from glazier.style.styler import Styler

POLL_INTERVAL: Final = 0.25


class Stylesheet:
    """What `ui.add_stylesheet` and `ui.load_stylesheet` return."""

    def __init__(self, styler: Styler, sheet: Sheet, path: str | None, images: Mapping[str, Texture]) -> None:
        self.error: GlazierError | None = None
        """Why the latest reload failed, or `None` if it did not."""
        self._styler: Styler | None = styler
        self._sheet = sheet
        self._path, self._images = path, images
        self._timer: Timer | None = None
        self._seen: dict[str, object] = {}
        self._refused: tuple[Sheet, int] | None = None
        """The file as last read, if it failed only beside the other sheets, and their version then."""

    @property
    def source(self) -> str:
        """The path of its file, or a name such as "<stylesheet 1>"."""
        return self._sheet.source

    def reload(self) -> None:
        """Read the file again. A mistake raises, and the last good sheet stays."""
        if self._path is None:
            raise ValueError("This stylesheet was given as text, so there is no file to reload.")
        if self._styler is None:
            raise ValueError("This stylesheet was removed. Load it again instead.")
        stamp = stamp_of(self._path)  # taken first, so that a save during the read is seen next time
        self._seen, self._refused = {self._path: stamp}, None
        try:
            sheet = read_file(self._path, self._images)
        except GlazierError as error:
            self.error = error
            if isinstance(error, ImageError):
                self._seen[error.path] = stamp_of(error.path)
            raise
        self._note_images(sheet)
        self._adopt(sheet, self._styler)

    def remove(self) -> None:
        """Stop applying and watching it. Harmless the second time."""
        styler, self._styler = self._styler, None
        if self._timer is not None:
            self._timer.cancel()
        if styler is not None:
            styler.sheets.remove(self)
            styler.sheets_changed()

    def __repr__(self) -> str:
        return f"<Stylesheet {self.source}>"

    def _adopt(self, sheet: Sheet, styler: Styler) -> None:
        try:
            styler.check(sheet, replacing=self)
        except GlazierError as error:
            self.error, self._refused = error, (sheet, styler.version)
            raise
        self._sheet, self.error, self._refused = sheet, None, None
        styler.sheets_changed()

    def _watch(self, clock: Clock, stamp: object) -> None:
        self._seen = {self._path or "": stamp}
        self._note_images(self._sheet)
        self._timer = clock.call_later(POLL_INTERVAL, lambda: self._poll(clock))

    def _poll(self, clock: Clock) -> None:
        self._timer = clock.call_later(POLL_INTERVAL, lambda: self._poll(clock))
        failed, styler = self.error, self._styler
        try:
            if any(stamp_of(path) != stamp for path, stamp in self._seen.items()):
                self.reload()
            elif self._refused is not None and styler is not None and self._refused[1] != styler.version:
                self._adopt(self._refused[0], styler)  # another sheet may now define what it lacked
        except GlazierError as error:
            if str(error) != str(failed):
                logger().error("%s The last good sheet stays.", error)

    def _note_images(self, sheet: Sheet) -> None:
        folder = os.path.dirname(self._path or "")
        values = (each.tokens or [] for each in sheet.declarations())
        images = {os.path.join(folder, t.value) for tokens in values for t in tokens if isinstance(t, Image)}
        self._seen |= {path: stamp_of(path) for path in images}


def stamp_of(path: str) -> object:
    """The start of the file is part of it, since two quick saves can share a time and a size."""
    try:
        with open(path, "rb") as file:
            status = os.fstat(file.fileno())
            return status.st_mtime_ns, status.st_size, hash(file.read(65_536))
    except OSError:
        return None
