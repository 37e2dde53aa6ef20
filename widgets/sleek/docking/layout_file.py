"""Keeping a dock's layout from one run to the next."""

from __future__ import annotations

import json
import logging
from pathlib import Path
from typing import TYPE_CHECKING

from sleek.folders.writing import write_whole

if TYPE_CHECKING:
    from glazier.types import Timer
    from sleek.docking.dock import Dock

_LARGEST = 2_000_000
_DELAY = 1.0
"""Seconds after a change, so that a drag is written once."""
_log = logging.getLogger("glazier.dock")


class LayoutFile:
    """It is written only once the layout changes, so a mere run does not replace one that it cannot read."""

    def __init__(self, dock: Dock, path: Path) -> None:
        self._dock, self._path = dock, path
        self._timer: Timer | None = None
        try:
            with path.open("rb") as file:
                if len(data := file.read(_LARGEST + 1)) > _LARGEST:
                    raise ValueError(f"It is larger than the {_LARGEST:,} bytes that a layout may be.")
            dock.restore(json.loads(data))
        except FileNotFoundError:
            pass
        except (OSError, ValueError, TypeError, RecursionError) as error:
            _log.warning("The layout in %s was not used. %s", path, error)
        self._written = dock.save()
        dock.on_layout_changed.connect(lambda _: self._write_soon())
        dock.on_destroyed.connect(lambda _: self._write())

    def _write_soon(self) -> None:
        if self._timer is not None:
            self._timer.cancel()
        self._timer = self._dock.ui.call_later(_DELAY, self._write)

    def _write(self) -> None:
        if self._timer is not None:
            self._timer.cancel()
        if (layout := self._dock.save()) != self._written:
            try:
                write_whole(self._path, json.dumps(layout, indent=1))
                self._written = layout
            except OSError as error:
                _log.warning("The layout was not saved. %s", error)
