"""Font files: reading them, refusing broken ones, and setting one at a size."""

from __future__ import annotations

import struct
from collections.abc import Mapping
from functools import cache, cached_property
from pathlib import Path

import uharfbuzz as hb

from glazier.errors import AssetError

_SIGNATURES = (b"\0\1\0\0", b"OTTO", b"true", b"ttcf")
_DRAWABLE_TABLES = frozenset({"glyf", "CFF ", "CFF2", "CBDT", "sbix"})
_BITMAP_TABLES = frozenset({"EBDT", "bdat"})
_PROBED_GLYPHS = 256
PIXEL_FAMILY = "Tiny5"
"""The bundled pixel font, which is sharp at 8 points and its multiples."""
PRINTABLE_ASCII = "".join(map(chr, range(32, 127)))


class Face:
    """One typeface of a font file, at no particular size."""

    texels_per_em = 0
    """For outlines that are drawn on a grid of pixels, how fine that is."""

    def __init__(self, blob: hb.Blob, index: int = 0) -> None:
        self.hb = hb.Face(blob, index)
        self._probe = hb.Font(self.hb)
        self.features: dict[str, bool] = {}
        """OpenType features that differ from the defaults wherever this face is used."""
        self.is_pairwise = False
        """Whether it is known to shape ASCII as `Pairs` needs. A test holds the bundled faces to it."""

    @cached_property
    def family(self) -> str:
        names = hb.OTNameIdPredefined
        return self.hb.get_name(names.TYPOGRAPHIC_FAMILY) or self.hb.get_name(names.FONT_FAMILY) or ""

    @cached_property
    def aliases(self) -> frozenset[str]:
        """In lower case, the narrower names that font menus list it by, such as "arial black"."""
        names = hb.OTNameIdPredefined
        found = (self.hb.get_name(name) for name in (names.FONT_FAMILY, names.FULL_NAME))
        return frozenset(name.lower() for name in found if name)

    @cached_property
    def axes(self) -> dict[str, tuple[float, float]]:
        return {axis.tag: (axis.min_value, axis.max_value) for axis in self.hb.axis_infos}

    @cached_property
    def weights(self) -> tuple[float, float]:
        """The lightest and the heaviest that it has."""
        weight = self._probe.get_style_value(hb.StyleTag.WEIGHT)
        return self.axes.get("wght", (weight, weight))

    @cached_property
    def italic(self) -> bool:
        value = self._probe.get_style_value
        return bool(value(hb.StyleTag.ITALIC) or value(hb.StyleTag.SLANT_ANGLE))

    @cached_property
    def stretch(self) -> float:
        return float(self._probe.get_style_value(hb.StyleTag.WIDTH))

    @cached_property
    def is_color(self) -> bool:
        return bool(self.hb.has_color_png or self.hb.has_color_paint or self.hb.has_color_layers)

    @cached_property
    def covers_ascii(self) -> bool:
        return self.covers(PRINTABLE_ASCII)

    @cached_property
    def is_drawable(self) -> bool:
        try:
            tags = [*self.hb.table_tags, *self.axes]
        except UnicodeDecodeError:  # tags are ASCII unless the file is damaged
            return False
        return not (_DRAWABLE_TABLES.isdisjoint(tags) or self.is_bitmap_only)

    @property
    def is_bitmap_only(self) -> bool:
        """Such fonts, which HarfBuzz cannot draw, often carry a table of empty outlines."""
        if _BITMAP_TABLES.isdisjoint(self.hb.table_tags):
            return False
        extents = map(self._probe.get_glyph_extents, range(1, min(self.hb.glyph_count, _PROBED_GLYPHS)))
        return not any(each and each.width for each in extents)

    def covers(self, characters: str) -> bool:
        if len(characters) == 1:
            return bool(self._probe.get_nominal_glyph(ord(characters)))
        return all(map(self._probe.get_nominal_glyph, map(ord, characters)))

    def at(self, size: float, weight: int, italic: bool, tabular_numbers: bool) -> Font:
        if self.texels_per_em:  # a made-up bold or slant would smear its pixels
            weight, italic = 400, False
        return Font(self, size, weight, italic, tabular_numbers)

    def has_style_of(self, other: Face) -> bool:
        return (self.weights, self.italic, self.stretch) == (other.weights, other.italic, other.stretch)

    def distance(self, weight: int, italic: bool) -> tuple[float, bool, float]:
        """Sorts the faces of one family, best match first. Condensed and wide ones come last."""
        lightest, heaviest = self.weights
        return abs(self.stretch - 100), self.italic != italic, max(lightest - weight, weight - heaviest, 0)


class Font:
    """A face at one size, weight and slant. Lengths are points, and `scale` is points per font unit."""

    kerning: dict[tuple[int, int], float] | None = None
    """By pairs of glyphs, where HarfBuzz cannot find it for itself."""

    def __init__(self, face: Face, size: float, weight: int, italic: bool, tabular_numbers: bool) -> None:
        self.face = face
        self.size = size
        self.scale: float = size / face.hb.upem
        self.texel = size / face.texels_per_em if face.texels_per_em else None
        """The size of one of its pixels, if it is pixel art."""
        self.is_color = face.is_color
        self.features = {**face.features, "tnum": True} if tabular_numbers else face.features
        self.hb = font = hb.Font(face.hb)
        wanted = {"wght": weight, "opsz": size}
        font.set_variations({tag: value for tag, value in wanted.items() if tag in face.axes})
        if not self.is_color:
            if weight >= 600 > face.weights[1]:
                font.synthetic_bold = 0.02
            if italic and not face.italic:
                font.synthetic_slant = 0.2
        self.x_height = self._top_of("x")
        """0 in a font that has no Latin letters."""
        self.cap_height = self._top_of("H") or 0.7 * size

    def kept_near(self, mark: int, dx: int, dy: int) -> tuple[int, int]:
        """As much of a mark's offset, in font units, as keeps it by its letter and within the font's line."""
        line, ink, em = self.hb.get_font_extents("ltr"), self.hb.get_glyph_extents(mark), self.face.hb.upem
        if ink is not None:
            dy = min(max(dy, line.descender - ink.y_bearing - ink.height), line.ascender - ink.y_bearing)
        return min(max(dx, -em), em), dy

    def _top_of(self, letter: str) -> float:
        # Measured, because many fonts declare heights that their outlines do not have.
        glyph = self.hb.get_nominal_glyph(ord(letter))
        extents = glyph and self.hb.get_glyph_extents(glyph)
        return max(0.0, float(extents.y_bearing * self.scale)) if extents else 0.0


def faces_in(blob: hb.Blob) -> list[Face]:
    first = Face(blob)
    return [Face(blob, index) if index else first for index in range(first.hb.count)]


def by_alias(families: Mapping[str, list[Face]], name: str) -> list[Face]:
    """The faces that go by a lower-case name other than their family's."""
    return [face for faces in families.values() for face in faces if name in face.aliases]


def pixel_font(name: str) -> list[Face]:
    """The bundled pixel font, if this lower-case name is its own."""
    return _pixel_font() if name == PIXEL_FAMILY.lower() else []


@cache
def _pixel_font() -> list[Face]:
    face = Face(hb.Blob.from_file_path(Path(__file__).with_name("tiny5") / "Tiny5-Regular.ttf"))
    face.texels_per_em = 8
    return [face]


def read_faces(path: Path) -> list[Face]:
    """Load a user's font file. HarfBuzz would take a broken one in silence, and draw nothing."""
    try:
        with path.open("rb") as file:
            signature = file.read(4)
            data = signature + file.read() if signature in _SIGNATURES else b""
    except OSError as error:
        raise AssetError(f"The font {path} cannot be read: {error.strerror}.") from error
    if signature in (b"wOFF", b"wOF2"):
        raise AssetError(f"The font {path} is a WOFF web font. Convert it to TTF or OTF.")
    if not data:
        raise AssetError(f"{path} is not a TrueType or OpenType font.")
    if not _is_whole(data):
        raise AssetError(f"The font {path} is cut short.")
    faces = faces_in(hb.Blob(data))
    if not faces or not all(face.hb.glyph_count and face.hb.unicodes and face.is_drawable for face in faces):
        if any(tag.encode() in data[:1024] for tag in _BITMAP_TABLES):
            raise AssetError(
                f"The font {path} has only bitmaps. Use its TTF version, or export it as a BMFont or a grid."
            )
        raise AssetError(f"The font {path} is damaged: it has no characters or no outlines.")
    return faces


def _is_whole(data: bytes) -> bool:
    """Whether every table that the file lists lies within it."""
    try:
        directories: tuple[int, ...] = (0,)
        if data.startswith(b"ttcf"):
            directories = struct.unpack_from(f">{struct.unpack_from('>I', data, 8)[0]}I", data, 12)
        return all(
            sum(struct.unpack_from(">II", data, directory + 20 + 16 * table)) <= len(data)
            for directory in directories
            for table in range(struct.unpack_from(">H", data, directory + 4)[0])
        )
    except struct.error:
        return False
