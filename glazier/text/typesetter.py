"""The way in to text: a string and a style give a `ShapedText`."""

from __future__ import annotations

import re
from collections import deque
from collections.abc import Callable
from typing import TYPE_CHECKING

from glazier.text import markup
from glazier.text.catalog import Catalog
from glazier.text.font_set import FontProperties, FontSet
from glazier.text.fonts import Fonts
from glazier.text.paragraph import Paragraph
from glazier.text.raster import GlyphCache
from glazier.text.shaped import ShapedText

if TYPE_CHECKING:
    from glazier.core.style import Style
    from glazier.images.icon import Icon
    from glazier.images.texture import Texture
    from glazier.scene.stats import Stats

__all__ = ["LINE_BREAK", "ShapedText", "Typesetter"]

LINE_BREAK = re.compile("\r\n|[\n\r\v\f\x85\u2028\u2029]")
CACHE_CHARACTERS = 40_000
_ENTRY_CHARACTERS = 40
"""What an entry weighs beside its text."""
_MAX_FONT_SETS = 128


class Typesetter:
    """One glazier's fonts, shaped strings and glyph bitmaps. Each cache is bounded."""

    def __init__(
        self, stats: Stats, capabilities: frozenset[str], on_fonts_changed: Callable[[], None]
    ) -> None:
        self.glyph_cache = GlyphCache(stats)
        self._stats = stats
        self._keep_alpha = "rich_text_alpha" in capabilities
        self._on_fonts_changed = on_fonts_changed
        self._catalog = Catalog()
        self._icons: dict[str, Icon | Texture] = {}
        self._font_sets: dict[tuple[object, ...], FontSet] = {}
        self._latest: tuple[Style, FontSet] | None = None
        self._cached_in: deque[FontSet] = deque()
        self._cached_keys: deque[str | tuple[str]] = deque()
        self._cached_characters = 0
        self.fonts = Fonts(self._catalog, self._icons, self._fonts_changed)

    def font_set(self, style: Style) -> FontSet:
        """The fonts of a style. Styles that differ only in colour share one."""
        latest = self._latest
        if latest is not None and latest[0] is style:
            return latest[1]
        key = (
            style.font_family, style.font_size, style.font_weight, style.italic,
            style.line_height, style.letter_spacing, style.tabular_numbers,
        )  # fmt: skip
        font_set = self._font_sets.get(key)
        if font_set is None:
            if len(self._font_sets) >= _MAX_FONT_SETS:
                self._forget_font_sets()
            font_set = self._font_sets[key] = FontSet(FontProperties(*key), self._catalog, self.glyph_cache)
        self._latest = style, font_set
        return font_set

    def shape(self, text: str, style: Style, rich: bool) -> ShapedText:
        font_set = self.font_set(style)
        if style.single_line and not text.isprintable():
            text = LINE_BREAK.sub(" ", text)
        rich = rich and ("<" in text or "&" in text)
        key = (text,) if rich else text
        shaped = font_set.shaped.get(key)
        if shaped is None:
            self._stats.shaped += 1
            if rich:
                shaped = ShapedText(
                    _rich_paragraphs(*markup.parse(text, self._icons, self._keep_alpha), font_set)
                )
            elif text.isprintable():
                shaped = ShapedText((Paragraph(text, font_set),))
            else:
                shaped = ShapedText([Paragraph(line, font_set) for line in LINE_BREAK.split(text)])
            weight = len(text) + _ENTRY_CHARACTERS
            if weight <= CACHE_CHARACTERS:
                self._cached_characters += weight
                font_set.shaped[key] = shaped
                self._cached_in.append(font_set)
                self._cached_keys.append(key)
                # One out for one in: emptying and refilling would set off full garbage collections.
                while self._cached_characters > CACHE_CHARACTERS:
                    oldest = self._cached_keys.popleft()
                    del self._cached_in.popleft().shaped[oldest]
                    self._cached_characters -= (
                        len(oldest if isinstance(oldest, str) else oldest[0]) + _ENTRY_CHARACTERS
                    )
        return shaped

    def without_markup(self, text: str) -> str:
        return markup.parse(text, self._icons)[0].replace(markup.ICON_PLACE, "")

    def _forget_font_sets(self) -> None:
        for font_set in self._font_sets.values():
            font_set.shaped.clear()
        self._cached_in.clear()
        self._cached_keys.clear()
        self._cached_characters = 0
        self._font_sets.clear()
        self._latest = None

    def _fonts_changed(self) -> None:
        if self._font_sets:  # or else nothing was shaped since the last change, as when registering many
            self._forget_font_sets()
            self._on_fonts_changed()


def _rich_paragraphs(text: str, spans: markup.Spans, font_set: FontSet) -> list[Paragraph]:
    paragraphs = []
    start = number = 0
    for end, following in [*(found.span() for found in LINE_BREAK.finditer(text)), (len(text), 0)]:
        own: markup.Spans = []
        reached = start
        while reached < end:
            span_end, span = spans[number]
            if span_end > reached:
                reached = min(span_end, end)
                own.append((reached - start, span))
            number += span_end <= reached
        paragraphs.append(Paragraph(text[start:end], font_set, own or None))
        start = following
    return paragraphs
