"""The handle of a sheet that a glazier applies."""

from __future__ import annotations

import logging
import os
from collections.abc import Iterator
from typing import TYPE_CHECKING, Final

from glazier.errors import GlazierError
from glazier.style.sheet import Sheet, read_file
from glazier.style.tokens import Image, Tokens

if TYPE_CHECKING:
    from glazier.style.styler import Styler
    from glazier.timers import Clock, Timer

POLL_INTERVAL: Final = 0.25


class Stylesheet:
    """What `ui.add_stylesheet` and `ui.load_stylesheet` return."""

    def __init__(self, styler: Styler, sheet: Sheet, path: str | None = None) -> None:
        self.error: GlazierError | None = None
        """Why the latest reload failed, or `None` if it did not."""
        self._styler: Styler | None = styler
        self._sheet = sheet
        self._path = path
        self._timer: Timer | None = None
        self._seen: object = None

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
        try:
            sheet = read_file(self._path)
            self._styler.check(sheet, replacing=self)
        except GlazierError as error:
            self.error = error
            raise
        self._sheet, self.error = sheet, None
        self._styler.sheets_changed()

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

    def _watch(self, clock: Clock) -> None:
        self._seen = self._stamps()
        self._timer = clock.call_later(POLL_INTERVAL, lambda: self._poll(clock))

    def _poll(self, clock: Clock) -> None:
        self._timer = clock.call_later(POLL_INTERVAL, lambda: self._poll(clock))
        stamps, failed = self._stamps(), self.error
        # After a failure the cure may lie elsewhere, such as in an image that was missing.
        if stamps == self._seen and not (failed and "image" in str(failed)):
            return
        self._seen = stamps
        try:
            self.reload()
        except GlazierError as error:
            if str(error) != str(failed):
                logging.getLogger("glazier").error("%s The last good sheet stays.", error)

    def _stamps(self) -> list[object]:
        declarations = (each for rule in self._sheet.rules for each in rule.declarations)
        folder = os.path.dirname(self._path or "")
        images = {os.path.join(folder, path) for each in declarations for path in _images(each.tokens or [])}
        return [_stamp(path) for path in (self._path or "", *sorted(images))]


def _images(tokens: Tokens) -> Iterator[str]:
    return (token.value for token in tokens if isinstance(token, Image))


def _stamp(path: str) -> object:
    try:
        status = os.stat(path)
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino
