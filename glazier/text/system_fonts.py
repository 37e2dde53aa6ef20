"""The fonts that are installed. Files are opened only when they may hold what is asked for."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterable
from contextlib import suppress
from functools import cache, lru_cache

import uharfbuzz as hb

from glazier.text.faces import Face, by_alias, faces_in

_REGISTRY_KEY = r"Software\Microsoft\Windows NT\CurrentVersion\Fonts"


@cache
def all_families() -> dict[str, list[Face]]:
    """Every face, by lower-case family. This opens every font, so it is the last resort."""
    return _families_in(_files())


@lru_cache(maxsize=256)
def family(name: str) -> list[Face]:
    """The faces that go by a lower-case name."""
    paths = [path for path, label in _files().items() if label is None or name in label]
    families = all_families() if len(paths) == len(_files()) else _families_in(paths)
    return families.get(name) or by_alias(families, name)


def _families_in(paths: Iterable[str]) -> dict[str, list[Face]]:
    families: dict[str, list[Face]] = {}
    for path in sorted(paths):
        for face in _faces_at(path):
            families.setdefault(face.family.lower(), []).append(face)
    return families


@cache
def _faces_at(path: str) -> list[Face]:
    try:
        faces = faces_in(hb.Blob.from_file_path(path))
    except hb.HarfBuzzError:  # listed, but removed since or unreadable
        return []
    return [face for face in faces if face.is_drawable and face.family != ".LastResort"]


@cache
def _files() -> dict[str, str | None]:
    """Each font file, with the English names of its faces in lower case where the system tells them."""
    if sys.platform == "win32":
        return _registered_files()
    from find_system_fonts_filename import FindSystemFontsFilenameException, get_system_fonts_filename

    try:
        return dict.fromkeys(get_system_fonts_filename())
    except FindSystemFontsFilenameException:  # a machine without fontconfig has no fonts to offer
        return {}


if sys.platform == "win32":

    def _registered_files() -> dict[str, str | None]:
        """From the registry. DirectWrite opens every font to list it, and needs COM on the game's thread."""
        import winreg

        folder, names = os.path.join(os.environ.get("WINDIR", r"C:\Windows"), "Fonts"), dict[str, str]()
        for hive in (winreg.HKEY_LOCAL_MACHINE, winreg.HKEY_CURRENT_USER):
            with suppress(OSError), winreg.OpenKey(hive, _REGISTRY_KEY) as key:
                for index in range(winreg.QueryInfoKey(key)[1]):
                    name, file, _ = winreg.EnumValue(key, index)
                    if isinstance(file, str):
                        path = os.path.join(folder, os.path.expandvars(file))
                        names[path] = f"{names.get(path, '')} {name.lower()}"
        return {path: name if name.isascii() else None for path, name in names.items()}
