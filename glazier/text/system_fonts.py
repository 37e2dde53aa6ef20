"""The fonts that are installed. Files are opened only when they may hold what is asked for."""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Iterable
from contextlib import suppress
from functools import cache, lru_cache

import uharfbuzz as hb

from glazier.text.faces import Face, by_alias, faces_in

_REGISTRY_KEY = r"Software\Microsoft\Windows NT\CurrentVersion\Fonts"
_LINUX_FOLDERS = (
    "/usr/share/fonts", "/usr/local/share/fonts", "/run/host/fonts", "~/.local/share/fonts", "~/.fonts"
)  # fmt: skip
_EXTENSIONS = (".ttf", ".otf", ".ttc", ".otc")
_AFTER_FAMILY = re.compile(r"[-_.\[].*|bold|italic|regular| ")
"""In a file's name."""


@lru_cache(maxsize=256)
def family(name: str) -> list[Face]:
    """The faces that go by a lower-case name. Outside Windows this opens every font."""
    spelled = name.replace(" ", "")  # as pygame lists it
    labels = _files().items()
    families = _families_in(path for path, label in labels if not label or spelled in label.replace(" ", ""))
    found = families.get(name) or by_alias(families, name)
    return found or next((faces for each, faces in families.items() if each.replace(" ", "") == spelled), [])


@lru_cache(maxsize=256)
def well_known_family(name: str) -> list[Face]:
    """The same, quickly, for a family whose files are known to be named after it."""
    if sys.platform == "win32":
        return family(name)
    stems, spelled = _files_by_stem(), name.replace(" ", "")
    paths = (path for length in range(len(spelled) + 1) for path in stems.get(spelled[:length], ()))
    return _families_in(paths).get(name, [])


def covering(characters: str) -> dict[str, list[Face]]:
    """The faces that have these characters, by lower-case family. This opens every font that is known."""
    paths = _usual_files() if may_have_more() else _files()
    return _families_of(face for path in sorted(paths) for face in _faces_at(path) if face.covers(characters))


def may_have_more() -> bool:
    """Whether only the usual folders have been looked in. Asking fontconfig takes most of a frame."""
    return bool(_usual_files()) and not _files.cache_info().currsize


def find_more() -> bool:
    """Ask the system for its fonts, and return whether any are outside the usual folders."""
    return not _files().keys() <= set(_usual_files())


def _families_in(paths: Iterable[str]) -> dict[str, list[Face]]:
    return _families_of(face for path in sorted(paths) for face in _faces_at(path))


def _families_of(faces: Iterable[Face]) -> dict[str, list[Face]]:
    families: dict[str, list[Face]] = {}
    for face in faces:
        if face.is_drawable and face.family != ".LastResort":
            families.setdefault(face.family.lower(), []).append(face)
    return families


@cache
def _faces_at(path: str) -> list[Face]:
    try:
        return faces_in(hb.Blob.from_file_path(path))
    except hb.HarfBuzzError:  # listed, but removed since or unreadable
        return []


@cache
def _files_by_stem() -> dict[str, list[str]]:
    """A file with a name in another script, as macOS's Japanese fonts have, may hold anything."""
    stems: dict[str, list[str]] = {}
    for path in _usual_files() or _files():
        name = os.path.basename(path).lower()
        stems.setdefault(_AFTER_FAMILY.sub("", name) if name.isascii() else "", []).append(path)
    return stems


@cache
def _usual_files() -> list[str]:
    if sys.platform != "linux" or "FONTCONFIG_FILE" in os.environ:
        return []
    return [
        os.path.join(folder, name)
        for top in _LINUX_FOLDERS
        for folder, _, names in os.walk(os.path.expanduser(top))
        for name in names
        if name.lower().endswith(_EXTENSIONS)
    ]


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
