"""Finds a face by family name, or by the characters that it must have."""

from __future__ import annotations

import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path

import uharfbuzz as hb

from glazier.text import system_fonts
from glazier.text.faces import Face, by_alias, pixel_font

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
    face.is_pairwise = True
    return face


class Catalog:
    """One glazier's registered families, in front of the bundled one and the system's."""

    def __init__(self, on_missing: Callable[[], None] = lambda: None) -> None:
        self._on_missing = on_missing
        self.registered: dict[str, list[Face]] = {}

    def named(self, families: Sequence[str], weight: int, italic: bool) -> list[Face]:
        """The best face of each of these families that exists, and then the bundled one."""
        found = []
        for family in self._listed(families):
            for name in _GENERIC.get(family, (family,)):
                faces = (
                    self.registered.get(name)
                    or ([_bundled(italic)] if name == BUNDLED else pixel_font(name))
                    or by_alias(self.registered, name)
                    or system_fonts.family(name)
                )
                if faces:
                    found.append(_nearest(faces, weight, italic))
                    break
        return [*found, _bundled(italic)]

    def _listed(self, families: Sequence[str]) -> Iterator[str]:
        """In lower case. One string may list several, as in CSS."""
        for family in map(str.lower, families):
            is_one = family in self.registered
            yield from (
                (family,) if is_one else filter(None, (each.strip(" '\"") for each in family.split(",")))
            )

    def registered_covering(self, characters: str, weight: int, italic: bool) -> Iterator[Face]:
        return _covering(list(self.registered.values()), characters, weight, italic)

    def covering(self, characters: str, weight: int, italic: bool) -> Iterator[Face]:
        """Faces that have all these characters: registered ones, and then installed ones."""
        yield from self.registered_covering(characters, weight, italic)
        script = unicodedata.name(characters[0], "").partition(" ")[0].lower()
        yield from well_known_covering((f"noto sans {script}", *_PREFERRED), characters, weight, italic)
        families = system_fonts.covering(characters)
        for name in sorted(families, key=lambda name: ("sans" not in name, len(name), name)):
            yield _nearest(families[name], weight, italic)
        self._on_missing()


def well_known_covering(names: Iterable[str], characters: str, weight: int, italic: bool) -> Iterator[Face]:
    return _covering(filter(None, map(system_fonts.well_known_family, names)), characters, weight, italic)


def _covering(families: Iterable[list[Face]], characters: str, weight: int, italic: bool) -> Iterator[Face]:
    for family in families:
        if faces := [face for face in family if face.covers(characters)]:
            yield _nearest(faces, weight, italic)


def _nearest(faces: list[Face], weight: int, italic: bool) -> Face:
    return faces[0] if len(faces) == 1 else min(faces, key=lambda face: face.distance(weight, italic))
