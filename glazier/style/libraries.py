"""What widget libraries have registered: stylesheets, and packages that import widgets on demand."""

from __future__ import annotations

import sys
from collections.abc import Collection
from pathlib import Path
from typing import Final, Protocol
from weakref import WeakSet

from glazier.style.selectors import type_key
from glazier.style.sheet import Sheet, read_file, read_text


class SheetUser(Protocol):
    def sheets_changed(self) -> None: ...


sheets: Final[dict[str, Sheet]] = {}
users: Final[WeakSet[SheetUser]] = WeakSet()
_packages: Final[set[str]] = set()


def register_stylesheet(text: str, source: str | None = None) -> None:
    """Give a widget library's elements their default look, in every glazier there is or will be.

    The rules stand beside those of the built-in controls, under every theme and every sheet of the
    user's. Registering under the same `source` again replaces them.
    """
    _register(source or text, read_text(text, source or "<registered stylesheet>"))


def register_library(package: str, *stylesheets: str) -> None:
    """Register a package that imports its widgets on demand, with the stylesheet files in its folder.

    A user's sheet that names one of the widgets in the package's `__all__` has that widget imported.
    """
    folders = getattr(sys.modules.get(package), "__path__", None)
    if not folders:
        raise ValueError(f"{package!r} is no imported package. Pass __name__, from its __init__.py.")
    for name in stylesheets:
        sheet = read_file(Path(next(iter(folders)), name))
        _register(f"{package}/{name}", sheet)
    _packages.add(package)


def import_widgets(types: Collection[str] | None = None) -> None:
    """Define the libraries' classes that some type selectors name, or else all of them."""
    for package in filter(None, map(sys.modules.get, sorted(_packages))):
        for name in getattr(package, "__all__", ()):
            if types is None or type_key(name) in types:
                getattr(package, name, None)


def _register(key: str, sheet: Sheet) -> None:
    sheets[key] = sheet
    for user in list(users):
        user.sheets_changed()
