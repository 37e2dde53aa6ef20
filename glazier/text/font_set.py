"""A style's font properties, resolved to fonts: one for most text, and a fallback for each grapheme."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterator
from itertools import chain
from typing import TYPE_CHECKING, NamedTuple

import uharfbuzz as hb

from glazier.text.catalog import Catalog, well_known_covering
from glazier.text.faces import Face, Font
from glazier.text.languages import families_for, forms_for, is_named_for
from glazier.text.markup import PLAIN, Span
from glazier.text.pairs import Pairs

if TYPE_CHECKING:
    from glazier.text.itemize import Items
    from glazier.text.paragraph import Paragraph
    from glazier.text.raster import GlyphCache
    from glazier.text.shaped import ShapedText

TAB = "Tab"
"""In place of a script, marks a run of tabs."""

_MAX_CHOICES = 8192
_MAX_VARIANTS = 32
_LONGEST_GRAPHEME = 16
"""Only this much of a grapheme has a say in its font."""


class FontProperties(NamedTuple):
    families: tuple[str, ...]
    size: float
    weight: int
    italic: bool
    line_height: float
    letter_spacing: float
    tabular_numbers: bool
    rtl: bool
    """Whether every paragraph reads right to left. Otherwise each one's first letter decides."""
    language: str


class Run(NamedTuple):
    """What the glyphs of one stretch of a paragraph have in common."""

    font: Font
    script: str | None
    level: int
    """Its bidirectional level, odd for right to left."""
    span: Span
    font_set: FontSet


class FontSet:
    def __init__(self, properties: FontProperties, catalog: Catalog, glyph_cache: GlyphCache) -> None:
        self.properties = properties
        self.glyph_cache = glyph_cache
        self.letter_spacing = properties.letter_spacing
        self.shaped: dict[str | tuple[str], ShapedText] = {}
        """The typesetter's cache. Rich text is keyed by a tuple."""
        self.buffer = hb.Buffer()
        """Used for every run in turn, which is quicker than making one for each."""
        self.itemized: dict[str, Items] = {}
        """The runs of the latest captions, with their digits made alike."""
        self.elisions: dict[str, Paragraph] = {}
        """Plain texts that end in an ellipsis, which the cells of a narrow column often share."""
        self._catalog = catalog
        self._faces = catalog.named(properties.families, properties.weight, properties.italic)
        self._fonts: dict[Face, Font] = {}
        self.choices: dict[str, tuple[Font, str | None]] = {}
        """What `choose` has given."""
        self._variants: dict[FontProperties, FontSet] = {}
        self.font = self._font(self._faces[0])
        self.line_height = max(1, round(self.font.size * properties.line_height))
        """Whole points, so that lines are evenly spaced at whole scales."""
        self.ascii_runs = (Run(self.font, "Latn", 0, PLAIN, self),) if self.font.face.covers_ascii else ()
        """The runs of any plain, printable ASCII, if one font serves for it all."""
        self.pairs = Pairs() if self.font.face.is_pairwise and not self.letter_spacing else None

    def is_plain(self, run: Run) -> bool:
        """Whether a run with no tags is left-to-right glyphs of this set's first font."""
        return run.font is self.font and run.font_set is self and not run.level and run.script != TAB

    def variant(self, span: Span) -> FontSet:
        """This font_set as rich text's tags change it."""
        own = self.properties
        wanted = own._replace(
            size=span.size_in(own.size),
            weight=max(own.weight, 700) if span.bold else own.weight,
            italic=own.italic or span.italic,
        )
        return self._with(wanted)

    def in_language(self, language: str) -> FontSet:
        """For text whose own letters show that it is not in the locale's language."""
        return self._with(self.properties._replace(language=language)) if language else self

    def _with(self, wanted: FontProperties) -> FontSet:
        if wanted == self.properties:
            return self
        if wanted not in self._variants:
            if len(self._variants) >= _MAX_VARIANTS:
                self._variants.clear()
            self._variants[wanted] = FontSet(wanted, self._catalog, self.glyph_cache)
        return self._variants[wanted]

    def choose(self, grapheme: str) -> tuple[Font, str | None]:
        """The font for a grapheme, and its script, which spaces, digits and punctuation do not have."""
        if grapheme == "\t":
            return self.font, TAB
        grapheme = grapheme[:_LONGEST_GRAPHEME]
        if len(self.choices) >= _MAX_CHOICES:
            self.choices.clear()
        choice = self.choices[grapheme] = self._font(self._face_for(grapheme)), _script_of(grapheme)
        return choice

    def _font(self, face: Face) -> Font:
        if face not in self._fonts:
            own = self.properties
            size, step = own.size, face.texels_per_em
            if step and face is not self._faces[0]:  # a size that was chosen for another font would blur it
                size = max(round(size / step), 1) * step
            self._fonts[face] = face.at(size, own.weight, own.italic, own.tabular_numbers)
        return self._fonts[face]

    def _face_for(self, grapheme: str) -> Face:
        needed = "".join(filter(_needs_glyph, unicodedata.normalize("NFC", grapheme)))
        if not needed:
            return self._faces[0]
        emoji = _is_emoji(grapheme)
        for characters in dict.fromkeys((needed, needed[0])):
            named = [face for face in self._faces if face.covers(characters)]
            if named and not emoji:
                return named[0]
            second_best = None
            for face in chain(named, self._fallbacks(characters)):
                if face.is_color == emoji:
                    return face
                second_best = second_best or face
            if second_best:
                return second_best
        return self._faces[0]

    def _fallbacks(self, characters: str) -> Iterator[Face]:
        """The game's own fonts, then the system's for the language, then any."""
        own, catalog = self.properties, self._catalog
        if forms := forms_for(own.language, characters[0]):
            registered = catalog.registered_covering(characters, own.weight, own.italic)
            yield from sorted(registered, key=lambda face: not is_named_for(forms, face.family))
            yield from well_known_covering(families_for(forms), characters, own.weight, own.italic)
        yield from catalog.covering(characters, own.weight, own.italic)


def _needs_glyph(character: str) -> bool:
    """HarfBuzz hides joiners and variation selectors, and makes up any space that a font lacks."""
    if "\ufe00" <= character <= "\ufe0f" or "\U000e0000" <= character <= "\U000e0fff":
        return False
    if unicodedata.category(character) == "Cf":
        return unicodedata.bidirectional(character) in ("AN", "AL") and character != "\u061c"
    return character == " " or not character.isspace()


def _is_emoji(grapheme: str) -> bool:
    if "\ufe0e" in grapheme:
        return False
    first = grapheme[0]
    if "\ufe0f" in grapheme or "\U0001f000" <= max(grapheme) <= "\U0001faff":
        return True
    # The older symbols that are emoji by default are the wide ones.
    return "\u2300" <= first < "\u2c00" and unicodedata.east_asian_width(first) == "W"


def _script_of(grapheme: str) -> str | None:
    buffer = hb.Buffer()
    buffer.add_str(grapheme[0])
    buffer.guess_segment_properties()
    script: str | None = buffer.script
    return script
