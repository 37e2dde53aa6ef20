"""One paragraph, shaped into glyphs, and the places where it breaks into lines."""

from __future__ import annotations

from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence

import uharfbuzz as hb

from glazier.scene.primitives import Glyph
from glazier.text import bidi
from glazier.text.font_set import TAB, FontSet, Run
from glazier.text.icons import icon_size
from glazier.text.itemize import Surroundings, displayable, itemize
from glazier.text.languages import SOFT_HYPHEN, unbreakable_pieces
from glazier.text.markup import Spans
from glazier.text.pairs import LONGEST
from glazier.text.piles import without_piles

ELLIPSIS = "…"
SLACK = 1e-6
"""Sums of advances are a rounding error away from the widths that they should equal."""

_CONTEXT = 5
"""HarfBuzz looks this far past a run, to join Arabic letters across a change of colour."""
JOINED_SCRIPTS = frozenset({"Arab", "Syrc", "Nkoo", "Mong", "Adlm", "Deva", "Beng", "Guru"})
_ONE_TO_ONE = {count: list(range(count)) for count in range(32)}
"""The clusters of most captions, which need not each hold a copy."""
_TAB_EMS = 2
_LONGEST_SHARED_ELISION = 24
_MOST_SHARED_ELISIONS = 128
_HIGHEST_GLYPH_EMS = 2
_FREE_MARKS = 2
"""So many marks on a letter go wherever the font puts them. Any more stay within the line."""
_HANGING_SPACES = " \t\u3000"

Bitmaps = tuple[tuple[Glyph, int, int], ...]
Piece = tuple[Run, int, int]
"""A run, with the first glyph and the end of what a line shows of it."""


class Paragraph:
    """Glyphs are kept in reading order, and a line is a range of them. Lengths are points.

    Glyph i comes from the characters at `clusters[i]`, and takes up `edges[i]` to `edges[i + 1]` of the
    paragraph's length, whichever way it runs.
    """

    __slots__ = (
        "_has_spans",
        "clusters",
        "edges",
        "font_set",
        "glyphs",
        "language",
        "offsets",
        "placed",
        "placed_lines",
        "rtl",
        "run_ends",
        "runs",
        "strike",
        "text",
        "words",
    )  # fmt: skip

    def __init__(
        self, text: str, font_set: FontSet, spans: Spans | None = None, within: Surroundings | None = None
    ) -> None:
        self.font_set = font_set
        self.offsets: list[tuple[float, float] | None] | None = None
        """By glyph, if any, such as a mark, is drawn away from the pen. y is down."""
        self.run_ends: Sequence[int] | None = None
        """In glyphs. A paragraph that is one left-to-right run needs none."""
        self.strike: object = None
        self.placed: Bitmaps | None = None
        """The bitmaps of one run that makes one whole line, as last painted, and from which strike."""
        self.placed_lines: dict[tuple[int, int], Bitmaps] | None = None
        """The same for the latest lines that it was wrapped into, by their first glyph and end."""
        self.rtl = False
        self._has_spans = spans is not None
        self.language = ""
        """What its own letters show it to be in, if anything."""
        self.words: tuple[Sequence[int], Sequence[int]] | None = None
        """`word_bounds`, once that has been asked for."""
        rtl = font_set.properties.rtl
        is_simple = spans is None and not (rtl or within) and text.isascii() and text.isprintable()
        pairs = font_set.pairs if is_simple and len(text) <= LONGEST else None
        self.text = text
        self.runs: Sequence[Run] = font_set.ascii_runs
        if pairs and text and (known := pairs.recall(text)):
            self.glyphs, self.edges = array("H", known[0]), array("d", known[1])
            self.clusters: Sequence[int] = _ONE_TO_ONE.get(len(text)) or array("I", range(len(text)))
            return
        glyphs: list[int] = []
        clusters: list[int] = []
        edges = [0.0]
        if is_simple and self.runs:
            advances = self._shape(self.runs[0], 0, len(text), glyphs, clusters, edges)
            if pairs and len(glyphs) == len(text) and not self.offsets:
                pairs.learn(text, glyphs, advances)
        else:
            self.text = text = displayable(text)
            run_ends: list[int] = []
            self.run_ends = run_ends
            self.language, self.rtl, self.runs, ends = itemize(text, font_set, spans, within)
            for run, start, end in zip(self.runs, [0, *ends], ends, strict=False):
                if run.span.icon is not None or run.script == TAB:
                    _reserve(run, start, end, glyphs, clusters, edges)
                else:
                    self._shape(run, start, end, glyphs, clusters, edges)
                run_ends.append(len(glyphs))
            if spans is None and not self.rtl and len(ends) == 1 and font_set.is_plain(self.runs[0]):
                self.run_ends = None
        if self.offsets:
            self.offsets += [None] * (len(glyphs) - len(self.offsets))
        self.glyphs = array("H", glyphs)
        shared = _ONE_TO_ONE.get(len(clusters))
        self.clusters = shared if shared == clusters else array("I", clusters)
        self.edges = array("d", edges)

    def _shape(
        self, run: Run, start: int, end: int, glyphs: list[int], clusters: list[int], edges: list[float]
    ) -> list[float]:
        """Add a run's glyphs, and return the advances that HarfBuzz gave them."""
        font, script, level, _, font_set = run
        buffer = font_set.buffer
        buffer.clear_contents()
        origin = start - _CONTEXT if start > _CONTEXT else 0
        text = self.text[origin : end + _CONTEXT]
        buffer.add_str(text if text.isascii() else without_piles(text), start - origin, end - start)
        buffer.direction = "rtl" if level & 1 else "ltr"
        buffer.script = script or "Zyyy"
        buffer.language = font_set.properties.language
        hb.shape(font.hb, buffer, font.features)
        infos, positions = buffer.glyph_infos, buffer.glyph_positions or []
        if level & 1:
            infos.reverse()
            positions.reverse()
        scale = font.scale
        first = len(glyphs)
        pen = edges[-1]
        advances: list[float] = []
        for info in infos:
            glyphs.append(info.codepoint)
            clusters.append(info.cluster + origin)
        for position in positions:
            dx, dy, advance, _ = position.position
            if dx or dy:
                offsets = self.offsets = self.offsets or []
                offsets += [None] * (len(edges) - 1 - len(offsets))
                # A pile of marks, or a long slanting word, would otherwise draw over the lines around.
                if not advance and advances[-_FREE_MARKS:] == [0] * _FREE_MARKS:
                    dx, dy = font.kept_near(glyphs[len(edges) - 1], dx, dy)
                reach = _HIGHEST_GLYPH_EMS * font.size
                offsets.append((dx * scale, min(max(-dy * scale, -reach), reach)))
            advances.append(step := advance * scale)
            pen += step
            edges.append(pen)
        if font.kerning and not level & 1:
            added = 0.0
            for index in range(first + 1, len(edges)):
                if index < len(glyphs):
                    added += font.kerning.get((glyphs[index - 1], glyphs[index]), 0.0)
                edges[index] += added
        if font_set.letter_spacing and script not in JOINED_SCRIPTS:
            added = 0.0
            for index in range(first + 1, len(edges)):
                if index == len(glyphs) or clusters[index] != clusters[index - 1]:
                    added += font_set.letter_spacing
                edges[index] += added
        return advances

    def pieces(self, start: int, end: int) -> list[Piece]:
        """What the line of these glyphs shows of each run, from left to right."""
        ends = self.run_ends
        if ends is None:
            return [(self.runs[0], start, end)]
        pieces = []
        number = bisect_right(ends, start)
        while start < end:
            pieces.append((self.runs[number], start, min(ends[number], end)))
            start = ends[number]
            number += 1
        if len(pieces) < 2:
            return pieces
        levels = [run.level for run, _, _ in pieces]
        return [pieces[index] for index in bidi.visual_order(levels)] if any(levels) else pieces

    def tallest(self, start: int, end: int) -> FontSet:
        """The font_set that decides the height and baseline of the line of these glyphs."""
        if self.run_ends is None or start == end or not self._has_spans:
            return self.font_set
        runs = self.runs[bisect_right(self.run_ends, start) : bisect_left(self.run_ends, end) + 1]
        tallest = runs[0].font_set
        for run in runs:
            if run.font_set.font.size > tallest.font.size:
                tallest = run.font_set
        return tallest

    def character_at(self, glyph: int) -> int:
        return self.clusters[glyph] if glyph < len(self.clusters) else len(self.text)

    def breaks_softly_at(self, end: int) -> bool:
        """Whether a line that ends before this glyph does so at a soft hyphen that has to show."""
        index = self.clusters[end] if end < len(self.clusters) else 0
        return index > 1 and self.text[index - 1] == SOFT_HYPHEN and self.text[index - 2] != "-"

    def wrap(self, width: float, hyphen: float = 0.0) -> list[tuple[int, int]]:
        """Each line's first glyph and end. The spaces at which a line broke belong to neither side.

        A line that ends at a soft hyphen leaves the length of `hyphen` free.
        """
        if self.edges[-1] <= width + SLACK:
            return [(0, len(self.glyphs))]
        return list(self.lines_from(0, width, hyphen)) or [(0, 0)]

    def lines_from(self, start: int, width: float, hyphen: float = 0.0) -> Iterator[tuple[int, int]]:
        """What `wrap` gives, from the line that starts at this glyph."""
        edges, count = self.edges, len(self.glyphs)
        starts, ends = self.word_bounds()
        while start < count:
            fitting = bisect_right(edges, edges[start] + width + SLACK, start) - 1
            word = bisect_right(ends, fitting) - 1
            while hyphen and word > 0 and ends[word - 1] > start and self.breaks_softly_at(ends[word]):
                if edges[ends[word]] + hyphen <= edges[start] + width + SLACK:
                    break
                word -= 1
            if word >= 0 and ends[word] > start:
                end, following = ends[word], starts[word + 1]
            else:
                end = following = self._cluster_edge(start, fitting)
                if end == ends[word + 1 if word + 1 < len(ends) else word]:
                    following = starts[bisect_right(ends, end)]
            yield start, end
            start = following

    def longest_word(self, hyphen: float) -> float:
        edges = self.edges
        lengths = (
            edges[end] - edges[start] + (hyphen and hyphen * self.breaks_softly_at(end))
            for start, end in zip(*self.word_bounds(), strict=False)
        )
        return max(lengths, default=0.0)

    def elided(self, width: float) -> Paragraph:
        """As much of the start as fits in `width` with an ellipsis after it."""
        if self.edges[-1] <= width + SLACK or not self.glyphs:
            return self
        room = width - (self.font_set.elisions.get("") or with_ellipsis("", self.font_set)).edges[-1]
        while True:
            fitting = min(max(bisect_right(self.edges, room + SLACK) - 1, 0), len(self.glyphs) - 1)
            kept = self.text[: self.clusters[fitting]].rstrip()
            shorter = with_ellipsis(kept, self.font_set, self._spans_with_ellipsis(len(kept)))
            # Kerning, joining or a larger span can make the shortened text wider than its parts were.
            excess = shorter.edges[-1] - width
            if excess <= SLACK or not kept:
                return shorter
            room = min(room, self.edges[fitting]) - excess

    def spans_up_to(self, length: int) -> Spans | None:
        """Those of its first characters, to shape text that is nearly the same."""
        if self.run_ends is None:
            return None
        spans: Spans = []
        for run, glyph in zip(self.runs, self.run_ends, strict=True):
            spans.append((end := min(self.character_at(glyph), length), run.span))
            if end == length:
                break
        return spans

    def _spans_with_ellipsis(self, length: int) -> Spans | None:
        if (spans := self.spans_up_to(length)) is None:
            return None
        last = spans.pop()[1] if not length else spans[-1][1]
        return [*spans, (length + 1, last._replace(icon=None))]

    def _cluster_edge(self, start: int, fitting: int) -> int:
        """Where to break a word that is too long: between graphemes, after at least one."""
        clusters = self.clusters
        end = bisect_left(clusters, clusters[fitting]) if fitting < len(clusters) else fitting
        return end if end > start else bisect_right(clusters, clusters[start])

    def word_bounds(self) -> tuple[Sequence[int], Sequence[int]]:
        """The glyphs at which unbreakable pieces start, with the count last, and end before their spaces."""
        if self.words is None:
            starts, ends = [0], []
            clusters = self.clusters
            index = 0
            for word in unbreakable_pieces(self.text):
                ends.append(bisect_left(clusters, index + len(word.rstrip(_HANGING_SPACES)), starts[-1]))
                index += len(word)
                starts.append(bisect_left(clusters, index, ends[-1]))
            self.words = array("I", starts), array("I", ends)
        return self.words


def with_ellipsis(text: str, font_set: FontSet, spans: Spans | None = None) -> Paragraph:
    if spans is not None or len(text) > _LONGEST_SHARED_ELISION:
        return Paragraph(text + ELLIPSIS, font_set, spans)
    shared = font_set.elisions
    if text not in shared:
        if len(shared) >= _MOST_SHARED_ELISIONS:
            shared.clear()
        shared[text] = Paragraph(text + ELLIPSIS, font_set)
    return shared[text]


def _reserve(
    run: Run, start: int, end: int, glyphs: list[int], clusters: list[int], edges: list[float]
) -> None:
    """Make room for tabs or icons, which have no glyphs of their own."""
    icon = run.span.icon
    for index in range(start, end):
        glyphs.append(0)
        clusters.append(index)
        pen = edges[-1]
        edges.append(
            tab_stop(pen, run.font.size) if icon is None else pen + icon_size(icon, run.font.size)[0]
        )


def tab_stop(pen: float, font_size: float) -> float:
    """The next one."""
    apart = _TAB_EMS * font_size or 1
    return ((pen + SLACK) // apart + 1) * apart
