"""Shapes only what an edit touched in a long paragraph, and keeps the rest."""

from __future__ import annotations

from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from copy import copy
from typing import Any, NamedTuple

import numpy as np

from glazier.text.bidi_edits import levels_after_edit
from glazier.text.itemize import Surroundings, displayable
from glazier.text.languages import language_of_text
from glazier.text.paragraph import Paragraph, tab_stop

LONG = 600
"""A paragraph of fewer characters is as quick to shape afresh."""
_MARGIN = 32
"""Characters around an edit whose glyphs are replaced: more than ligatures, joining and kerning reach."""
_SPARE = 16
"""Of those, how many may change direction."""
_CONTEXT = 64
"""Characters past those which are shaped with them, and thrown away."""


class Splice(NamedTuple):
    """The old glyphs from `start` to `end` were replaced, and those after them moved on by `growth`."""

    paragraph: Paragraph
    start: int
    end: int
    growth: int
    tab: int | None
    """The first tab among those that moved, as a glyph of the new paragraph. Its width may have changed."""


def splice(old: Paragraph, text: str) -> Splice | None:
    """What shaping `text` would give. `None` means that the edit has effects too far away."""
    before, after = _shared_ends(old.text, text)
    added, removed = displayable(text[before : len(text) - after]), old.text[before : len(old.text) - after]
    text = text[:before] + added + text[len(text) - after :]
    if language_of_text(added + removed) and language_of_text(text) != old.language:
        return None
    return _splice(old, text, before, len(text) - after)


def _splice(old: Paragraph, text: str, edit_start: int, edit_end: int) -> Splice | None:
    if edit_end - edit_start > len(text) // 2:
        return None
    longer = len(text) - len(old.text)
    tail = edit_end - longer
    start, end = _edge(old, edit_start - _MARGIN), _edge(old, tail + _MARGIN)
    first, last = old.character_at(start), old.character_at(end)
    origin, limit = old.character_at(_edge(old, first - _CONTEXT)), min(last + longer + _CONTEXT, len(text))
    base = 1 if old.font_set.properties.rtl else None
    found = levels_after_edit(old.text, text, (edit_start, edit_end), (origin, limit), base)
    if found is None or found.rtl != old.rtl:
        return None
    if (
        found.reach[0] < edit_start - _SPARE or found.reach[1] > edit_end + _SPARE
    ):  # as when a far bracket gains its partner
        return _splice(old, text, *found.reach)
    within = Surroundings(old.language, old.rtl, found.levels)
    new = Paragraph(text[origin:limit], old.font_set, within=within)
    low, high = (bisect_left(new.clusters, index - origin) for index in (first, last + longer))
    is_aligned = (new.character_at(low), new.character_at(high)) == (first - origin, last + longer - origin)
    in_spaces = (start and text[first:edit_start].isspace()) or (
        len(text) - edit_end > _MARGIN and old.text[tail:last].isspace()
    )
    if not is_aligned or in_spaces:
        return None

    moved, growth = start - low, (high - low) - (end - start)
    made = copy(old)
    made.text, made.strike = text, None
    made.glyphs = old.glyphs[:start] + new.glyphs[low:high] + old.glyphs[end:]
    made.clusters = _joined(
        "I", old.clusters[:start], new.clusters[low:high], origin, old.clusters[end:], longer
    )
    shift = old.edges[start] - new.edges[low]
    wider = new.edges[high] + shift - old.edges[end]
    made.edges = _joined("d", old.edges[:start], new.edges[low:high], shift, old.edges[end:], wider)
    if old.offsets or new.offsets:
        made.offsets = list(old.offsets or [None] * len(old.glyphs))
        made.offsets[start:end] = (new.offsets or [None] * high)[low:high]
    if old.run_ends or new.run_ends:
        _splice_runs(made, old, new, (start, end), (low, high))
    if old.words is not None:
        (starts, ends), (new_starts, new_ends) = old.words, new.word_bounds()
        head, rest = bisect_right(starts, start), bisect_right(starts, end)
        near, far = bisect_right(new_starts, low), bisect_right(new_starts, high)
        made.words = (
            _joined("I", starts[:head], new_starts[near:far], moved, starts[rest:], growth),
            _joined("I", ends[: head - 1], new_ends[near - 1 : far - 1], moved, ends[rest - 1 :], growth),
        )
    return Splice(made, start, end, growth, _settle_tabs(made, first, last + longer))


def _splice_runs(
    made: Paragraph, old: Paragraph, new: Paragraph, cut: tuple[int, int], taken: tuple[int, int]
) -> None:
    (start, end), (low, high) = cut, taken
    old_ends, new_ends = old.run_ends or [len(old.glyphs)], new.run_ends or [len(new.glyphs)]
    head = bisect_left(old_ends, start) + 1 if start else 0
    kept = max(head - 1, 0)
    runs, ends = [*old.runs[kept:head]], [start] if head else []
    rest, growth = bisect_right(old_ends, end), len(made.glyphs) - len(old.glyphs)
    numbers = range(bisect_right(new_ends, low), bisect_left(new_ends, high) + 1)
    pieces = [(new.runs[number], min(new_ends[number], high) + start - low) for number in numbers]
    if rest < len(old_ends):
        pieces.append((old.runs[rest], old_ends[rest] + growth))
    for run, run_end in pieces:
        if runs and runs[-1] == run:  # or each edit would leave two more runs behind
            ends[-1] = run_end
        else:
            runs.append(run)
            ends.append(run_end)
    made.runs = spliced = list(old.runs)
    spliced[kept : rest + 1] = runs
    made.run_ends = _joined("I", old_ends[:kept], ends, 0, old_ends[rest + 1 :], growth)


def _shared_ends(old: str, new: str) -> tuple[int, int]:
    """How many characters two texts start with alike, and how many of the rest they end with alike."""
    most = min(len(old), len(new))
    before = bisect_left(range(1, most + 1), True, key=lambda count: not new.startswith(old[:count]))
    counts = range(1, most - before + 1)
    return before, bisect_left(counts, True, key=lambda count: not new.endswith(old[-count:]))


def _edge(paragraph: Paragraph, index: int) -> int:
    """The first glyph that starts at or after an index."""
    return bisect_left(paragraph.clusters, index)


def _settle_tabs(paragraph: Paragraph, first: int, last: int) -> int | None:
    """Make the tabs among these characters end on stops, and the one after them. Return that one's glyph."""
    edges, size, index = np.asarray(paragraph.edges), paragraph.font_set.font.size, first - 1
    settled, owed = 0, 0.0
    while index < last and (index := paragraph.text.find("\t", index + 1)) >= 0:
        glyph = _edge(paragraph, index)
        edges[settled : glyph + 1] += owed
        settled, owed = glyph + 1, tab_stop(edges[glyph], size) - edges[glyph + 1]
    if owed:
        edges[settled:] += owed
    return settled - 1 if index >= 0 else None


def _joined(
    kind: str,
    head: Sequence[Any],
    middle: Sequence[Any],
    shift: float,
    tail: Sequence[Any],
    tail_shift: float,
) -> array[Any]:
    """Three stretches of numbers as one, with an amount added to each of the last two."""
    joined = array(kind, head)
    joined.extend([each + shift for each in middle])
    if len(tail):
        values = np.asarray(tail, kind)
        joined.frombytes((values + np.asarray(tail_shift).astype(kind)).tobytes())
    return joined
