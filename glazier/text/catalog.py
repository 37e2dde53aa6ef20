"""Finds a face by family name, or by the characters that it must have."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from pathlib import Path

import uharfbuzz as hb

from glazier.text.faces import Face, by_alias, faces_in, pixel_font

BUNDLED = "inter"
_GENERIC = {
    "sans-serif": (BUNDLED,),
    "system-ui": (BUNDLED,),
    "monospace": ("cascadia mono", "consolas", "sf mono", "menlo", "dejavu sans mono", "noto sans mono"),
    "serif": ("georgia", "noto serif", "dejavu serif", "times new roman"),
}
# The interface fonts of Windows, macOS and Linux, tried before whatever else is installed.
_PREFERRED = (
    "segoe ui", "microsoft yahei ui", "yu gothic ui", "malgun gothic", "nirmala ui", "leelawadee ui",
    "segoe ui emoji", "segoe ui symbol",
    "pingfang sc", "hiragino sans", "apple sd gothic neo", "geeza pro", "apple color emoji",
    "noto sans", "noto sans cjk sc", "noto color emoji", "noto sans symbols", "noto sans symbols2",
    "dejavu sans",
)  # fmt: skip


@cache
def _bundled(italic: bool) -> Face:
    name = "InterVariable-Italic.ttf" if italic else "InterVariable.ttf"
    face = Face(hb.Blob.from_file_path(Path(__file__).with_name("inter") / name))
    # Inter would show "<-" as an arrow and "2x3" with a multiplication sign.
    face.features = {"calt": False}
    return face


@cache
def _installed() -> dict[str, list[Face]]:
    """The system's faces by lower-case family. Takes a tenth of a second, so it waits until needed."""
    from find_system_fonts_filename import FindSystemFontsFilenameException, get_system_fonts_filename

    try:
        paths = sorted(get_system_fonts_filename())
    except FindSystemFontsFilenameException:  # a machine without fontconfig has no fonts to offer
        return {}
    families: dict[str, list[Face]] = {}
    for path in paths:
        try:
            faces = faces_in(hb.Blob.from_file_path(path))
        except hb.HarfBuzzError:  # listed, but removed since or unreadable
            continue
        for face in faces:
            if face.is_drawable and face.family != ".LastResort":
                families.setdefault(face.family.lower(), []).append(face)
    return families


@lru_cache(maxsize=64)
def _installed_for(script: str) -> list[list[Face]]:
    """Installed families, likeliest first for a character whose Unicode name begins with `script`."""

    def rank(family: str) -> tuple[bool, int, bool, int]:
        place = _PREFERRED.index(family) if family in _PREFERRED else len(_PREFERRED)
        return family != f"noto sans {script}", place, "sans" not in family, len(family)

    families = _installed()
    return [families[family] for family in sorted(families, key=rank)]


class Catalog:
    """One glazier's registered families, in front of the bundled one and the system's."""

    def __init__(self) -> None:
        self.registered: dict[str, list[Face]] = {}

    def named(self, families: Sequence[str], weight: int, italic: bool) -> list[Face]:
        """The best face of each of these families that exists, and then the bundled one."""
        found = []
        for family in families:
            for name in _GENERIC.get(family := family.lower(), (family,)):
                faces = (
                    self.registered.get(name)
                    or ([_bundled(italic)] if name == BUNDLED else pixel_font(name))
                    or by_alias(self.registered, name)
                    or _installed().get(name)
                    or by_alias(_installed(), name)
                )
                if faces:
                    found.append(_nearest(faces, weight, italic))
                    break
        return [*found, _bundled(italic)]

    def covering(self, characters: str, weight: int, italic: bool) -> Iterator[Face]:
        """Faces that have all these characters: registered ones, and then installed ones."""
        yield from _covering(list(self.registered.values()), characters, weight, italic)
        script = unicodedata.name(characters[0], "").partition(" ")[0].lower()
        yield from _covering(_installed_for(script), characters, weight, italic)


def _covering(families: list[list[Face]], characters: str, weight: int, italic: bool) -> Iterator[Face]:
    for family in families:
        if faces := [face for face in family if face.covers(characters)]:
            yield _nearest(faces, weight, italic)


def _nearest(faces: list[Face], weight: int, italic: bool) -> Face:
    return faces[0] if len(faces) == 1 else min(faces, key=lambda face: face.distance(weight, italic))
