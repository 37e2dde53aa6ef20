"""The way in to text: a string and a style give a `ShapedText`."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from itertools import repeat
from typing import TYPE_CHECKING
from weakref import WeakSet

from glazier.core.dirty import PAINT, TEXT
from glazier.text import markup, system_fonts
from glazier.text.catalog import Catalog
from glazier.text.font_set import FontProperties, FontSet
from glazier.text.fonts import Fonts, preparations
from glazier.text.icons import InlineArt, spoken_name
from glazier.text.languages import language_of_lines, language_of_locale
from glazier.text.markup import LINE_BREAK
from glazier.text.paragraph import Paragraph
from glazier.text.raster import GlyphCache
from glazier.text.shaped import ShapedText

if TYPE_CHECKING:
    from glazier.core.node import Node
    from glazier.core.style import Style
    from glazier.scene.stats import Stats

__all__ = ["ShapedText", "Typesetter"]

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
        self.input_art: Callable[[str], InlineArt | None] = lambda name: None
        """Gives what `<input=name>` shows just now. With `None` the tag stays as text."""
        self.showing_inputs: WeakSet[Node] = WeakSet()
        self.stilled: WeakSet[Node] = WeakSet()
        """Those whose effects wait for motion to be allowed again."""
        self.next_frame: Callable[[Callable[[], None]], object] = lambda work: None
        """Puts off work that would not fit in this frame."""
        self._is_missing_fonts = False
        self._on_fonts_changed = on_fonts_changed
        self._catalog = Catalog(self._miss)
        self._language = "en"
        self._preparations = preparations(self._catalog)
        self._vocabulary = markup.Vocabulary(
            input_art=lambda name: self.input_art(name), keeps_alpha="rich_text_alpha" in capabilities
        )
        self._font_sets: dict[tuple[object, ...], FontSet] = {}
        self._latest: tuple[Style, FontSet] | None = None
        self._cached_in: deque[FontSet] = deque()
        self._cached_keys: deque[str | tuple[str]] = deque()
        self._cached_characters = 0
        self.fonts = Fonts(self._catalog, self._vocabulary, self._fonts_changed)

    def font_set(self, style: Style, rtl: bool = False) -> FontSet:
        """The fonts of a style. Styles that differ only in colour share one."""
        latest = self._latest
        if latest is not None and latest[0] is style and latest[1].properties.rtl is rtl:
            return latest[1]
        key = (
            style.font_family, style.font_size, style.font_weight, style.italic,
            style.line_height, style.letter_spacing, style.tabular_numbers, rtl, self._language,
        )  # fmt: skip
        font_set = self._font_sets.get(key)
        if font_set is None:
            if len(self._font_sets) >= _MAX_FONT_SETS:
                self._forget_font_sets()
            font_set = self._font_sets[key] = FontSet(FontProperties(*key), self._catalog, self.glyph_cache)
        self._latest = style, font_set
        return font_set

    def shape(self, text: str, style: Style, rich: bool, rtl: bool = False) -> ShapedText:
        font_set = self.font_set(style, rtl)
        if style.single_line and not text.isprintable():
            text = LINE_BREAK.sub(" ", text)
        rich = rich and ("<" in text or "&" in text or markup.ISOLATE in text)
        key = (text,) if rich else text
        shaped = font_set.shaped.get(key)
        if shaped is None:
            self._stats.shaped += 1
            if rich:
                parsed = markup.parse(text, self._vocabulary, rtl)
                fonts = font_set.in_language(language_of_lines(parsed.text, self._language))
                shaped = ShapedText(_rich_paragraphs(parsed.text, parsed.spans, fonts), parsed)
                if parsed.shows_inputs:  # it would be stale in the cache once the device changes
                    return shaped
            elif text.isprintable():
                shaped = ShapedText((Paragraph(text, font_set),), text)
            else:
                fonts = font_set.in_language(language_of_lines(text, self._language))
                shaped = ShapedText(list(map(Paragraph, LINE_BREAK.split(text), repeat(fonts))), text)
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
        """What a screen reader says for rich text."""
        plain, spans, *_ = markup.parse(text, self._vocabulary)
        pieces = (
            plain[start:end] if span.icon is None else spoken_name(span.icon)
            for start, (end, span) in zip([0, *(end for end, _ in spans)], spans, strict=False)
        )
        return markup.without_isolates("".join(pieces))

    def prepare_for_any_text(self) -> None:
        """Take one step towards it, so that the first character which Inter lacks costs no frame."""
        if self._preparations:
            self._preparations.pop(0)()

    def follow_locale(self, name: str) -> None:
        """Choose letterforms by this locale, in what is shaped from now on."""
        self._language, self._latest = language_of_locale(name), None

    def inputs_changed(self) -> None:
        """Shape again the texts that hold an `<input>` tag."""
        while self.showing_inputs:
            if (node := self.showing_inputs.pop()).alive:
                node.invalidate(TEXT)

    def motion_changed(self) -> None:
        while self.stilled:
            if (node := self.stilled.pop()).alive:
                node.invalidate(PAINT)

    def _miss(self) -> None:
        """No font has some character, though one that is in an unusual folder may."""
        if system_fonts.may_have_more() and not self._is_missing_fonts:
            self._is_missing_fonts = True
            self.next_frame(self._find_more_fonts)

    def _find_more_fonts(self) -> None:
        if system_fonts.find_more():
            self._fonts_changed()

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
