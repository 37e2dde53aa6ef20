"""Reading folders, and what is said about their files."""

from __future__ import annotations

import fnmatch
import os
import re
import time
from collections.abc import Callable, Iterable
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from sleek.lists.collation import text_key

MAX_ENTRIES = 500_000


class FolderEntry(NamedTuple):
    name: str
    is_folder: bool

    @property
    def caption(self) -> str:
        return readable(self.name)


class Listing(NamedTuple):
    folder: Path
    entries: list[FolderEntry]
    """Folders first, and each kind in natural order."""
    error: OSError | ValueError | None = None
    is_cut_short: bool = False


def readable(name: object) -> str:
    """A file's name may hold line breaks, and bytes that are no text."""
    return " ".join(str(name).encode(errors="replace").decode().splitlines())


def read_folder(folder: Path, is_wanted: Callable[[], bool]) -> Listing:
    """This may take long, and so runs on a thread, which gives up once `is_wanted` says no."""
    entries = []
    try:
        with os.scandir(folder) as found:
            for entry in islice(found, MAX_ENTRIES):
                if not is_wanted():
                    return Listing(folder, [])
                entries.append(FolderEntry(entry.name, _is_folder(entry)))
            is_cut_short = next(found, None) is not None
    except (OSError, ValueError) as error:
        return Listing(folder, [], error)
    natural = text_key("")
    entries.sort(key=lambda entry: (not entry.is_folder, natural(entry.name)))
    return Listing(folder, entries, None, is_cut_short)


def _is_folder(entry: os.DirEntry[str]) -> bool:
    try:
        return entry.is_dir()
    except OSError:  # a link to something that may not be looked at
        return False


def size_and_date(path: Path, is_folder: bool) -> tuple[str, str]:
    try:
        status = path.stat()
        date = time.strftime("%Y-%m-%d %H:%M", time.localtime(status.st_mtime))
    except (OSError, OverflowError, ValueError):
        return "", ""
    power = min((len(str(status.st_size)) - 1) // 3, 4)
    size = f"{status.st_size / 1000**power:.{int(power > 0)}f} {('B', 'kB', 'MB', 'GB', 'TB')[power]}"
    return "" if is_folder else size, date


class Patterns:
    """Which files a filter shows, in any letter case: "*.png *.jpg", "*.png;*.jpg", ".png" or a list."""

    def __init__(self, given: str | Iterable[str]) -> None:
        words = re.split(r"[\s;,]+", given if isinstance(given, str) else " ".join(given))
        globs = [_as_glob(word) for word in words if word] or ["*"]
        self.matches = re.compile("|".join(map(fnmatch.translate, globs)), re.IGNORECASE).match
        self.suffix = globs[0][1:] if re.fullmatch(r"\*\.[^*?\[]+", globs[0]) else ""
        """What a name that is saved under this filter gets, if it does not fit already."""


def _as_glob(word: str) -> str:
    return "*" if word == "*.*" else word if re.search(r"[*?\[]|.\.", word) else f"*.{word.lstrip('.')}"
