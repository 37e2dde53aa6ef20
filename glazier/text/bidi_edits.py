"""The bidirectional levels around an edit, without resolving all of a long paragraph.

Direction travels far only through brackets and direction controls, here called marks: nothing else that is
between two letters can see past them. So the algorithm is run on a digest. That has the text near the edit,
each mark whose partner is not on its own side of the edit, the text from there to the nearest letters, and a
few stand-ins for every stretch between.
"""

from __future__ import annotations

import unicodedata
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from glazier.text import bidi

_UNSEEN, _IGNORED, _NEUTRAL, _LEFT, _BRACKET, _RIGHT, _ARABIC_DIGIT, _CONTROL, _EMBEDDING = range(9)
_KINDS = {"BN": _IGNORED, "L": _LEFT, "": _LEFT, "R": _RIGHT, "AL": _RIGHT, "AN": _ARABIC_DIGIT}
_KINDS |= dict.fromkeys(("LRI", "RLI", "FSI", "PDI", "PDF"), _CONTROL)
_KINDS |= dict.fromkeys(("LRE", "RLE", "LRO", "RLO"), _EMBEDDING)
_IS_LETTER = bytes(kind in (_LEFT, _RIGHT) for kind in range(256))
_STAND_INS = {_LEFT: "a", _RIGHT: "\u05d0", _ARABIC_DIGIT: "\u0660", _EMBEDDING: "\u202aa\u202c"}
"""All that two brackets ask of a stretch between them: which directions it has, and whether it parts them."""
_END_ISOLATE, _END_EMBEDDING = "\u2069", "\u202c"
_CONTROL_ENDS = dict.fromkeys("\u2066\u2067\u2068", _END_ISOLATE)
_CONTROL_ENDS |= dict.fromkeys("\u202a\u202b\u202d\u202e", _END_EMBEDDING)
_PLAIN_CLOSERS = ")]}"
"""With nothing before them to close, as in "1)" and ":)", these are only punctuation."""
_MAY_BE_EMPTY = "?"
"""In place of an embedding that may hold nothing, and so may not part the brackets around it."""
_DEEPEST = 60
"""Past this nesting the algorithm's own limits may apply, and a digest would hide that."""
_known_kinds = np.zeros(0x110000, np.uint8)


class Levels(NamedTuple):
    rtl: bool
    levels: list[int] | None
    reach: tuple[int, int]
    """The edit, widened to every character whose level it changed."""


class _Digest(NamedTuple):
    text: str
    indices: list[int]
    """Where each character came from. Stand-ins have the first place of their stretch, and then the last."""
    nesting: int
    """How deep the pairs go that it may have left out."""


class _Pairing(NamedTuple):
    """Of a string of marks. The arrays say what holds before the first, and after each."""

    loose: list[int]
    depths: NDArray[np.int64]
    """How many pairs are open."""
    is_exposed: NDArray[np.bool_]
    """Whether none of those is an isolate."""
    most_open: int
    """At once, with those that never close."""
    awaited: frozenset[str]
    """The marks that could close one that is loose."""


def levels_after_edit(
    old: str, new: str, edit: tuple[int, int], window: tuple[int, int], base: int | None
) -> Levels | None:
    """The levels in a window of `new`, which differs from `old` only in `edit`. `None` if it nests deeply."""
    (start, end), (first, last), longer = edit, window, len(new) - len(old)
    is_plain = not (base or bidi.has_directions(old[start : end - longer]))
    if is_plain and new.isascii():
        return Levels(False, None, edit)
    kinds = _kinds_of(new)
    if is_plain and kinds.max() < _RIGHT:
        return Levels(False, None, edit)
    head = _digest(new[:first], kinds[:first], 0, frozenset())
    middles = old[first : last - longer], new[first:last]
    awaited = [_pairing_of(text := head.text + each, _kinds_of(text))[1].awaited for each in middles]
    tail = _digest(new[last:], kinds[last:], last, awaited[0] | awaited[1])
    facts, bases = [], []
    for middle in middles:
        text = head.text + middle + tail.text
        if _pairing_of(text, _kinds_of(text))[1].most_open + max(head.nesting, tail.nesting) > _DEEPEST:
            return None
        own, levels = bidi.resolve(text, base) or (0, [0] * len(text))
        facts.append(list(zip(levels, bidi.embeddings(text, own), strict=True)))
        bases.append(own)
    (was, now), indices = facts, [*head.indices, *range(first, last), *tail.indices]
    before, after = len(head.text) + start - first, len(tail.text) + last - end
    start = next((indices[at] for at in range(before) if now[at] != was[at]), start)
    end = next((indices[-at] + 1 for at in range(1, after + 1) if now[-at] != was[-at]), end)
    return Levels(bool(bases[1]), levels[len(head.text) : len(levels) - len(tail.text)], (start, end))


def _digest(text: str, kinds: NDArray[np.uint8], origin: int, awaited: frozenset[str]) -> _Digest:
    places, pairing = _pairing_of(text, kinds, awaited)
    lengths = np.diff(places, prepend=0, append=len(text))
    exposed = (kinds * np.repeat(pairing.is_exposed, lengths)).tobytes()
    letters = (kinds * np.repeat(pairing.depths == 0, lengths)).tobytes().translate(_IS_LETTER)
    pieces, indices, taken = list[str](), list[int](), 0
    for left, right in pairwise([-1, *places[pairing.loose].tolist(), len(text)]):
        low, high = letters.find(1, left + 1, right) + 1, letters.rfind(1, left + 1, right)
        if 0 < low < high:
            found = (each for kind, each in _STAND_INS.items() if exposed.find(kind, low, high) >= 0)
            stand_ins = f" {''.join(found)} "  # a space shows an override, where a letter might not
            pieces += text[taken:low], stand_ins
            indices += *range(taken, low), *[low] * (len(stand_ins) - 1), high - 1
            taken = high
    indices = [origin + index for index in (*indices, *range(taken, len(text)))]
    return _Digest("".join(pieces) + text[taken:], indices, int(pairing.depths.max()))


def _pairing_of(
    text: str, kinds: NDArray[np.uint8], awaited: frozenset[str] = frozenset()
) -> tuple[NDArray[np.intp], _Pairing]:
    """The places of the marks, and how they pair."""
    places = np.flatnonzero((kinds == _BRACKET) | (kinds >= _CONTROL))
    marks, following = _codes(text)[places], kinds.take(places + 1, mode="clip")
    may_be_empty = (kinds[places] == _EMBEDDING) & ((following == _IGNORED) | (following >= _CONTROL))
    marks[may_be_empty] = ord(_MAY_BE_EMPTY)
    return places, _pair(marks.tobytes().decode("utf-32-le"), awaited)


@lru_cache(maxsize=16)  # most keys change no mark
def _pair(marks: str, awaited_before: frozenset[str]) -> _Pairing:
    """Only pairs that are sure to be so whatever is around them: with nothing loose inside, or isolates."""
    ends = bidi.closing_brackets() | _CONTROL_ENDS | {_MAY_BE_EMPTY: ""}
    loose, isolates = list[int](), list[int]()
    steps, isolate_steps = [0] * (len(marks) + 1), [0] * (len(marks) + 1)
    awaited, most_open = list[str](), 0
    for number, mark in enumerate(marks):
        if mark == _END_ISOLATE and isolates:
            while loose[-1] != isolates[-1]:
                if marks[loose.pop()] in ends:
                    awaited.pop()
            isolate_steps[isolates.pop() + 1], isolate_steps[number + 1] = 1, -1
        if loose and ends.get(marks[loose[-1]]) == mark:
            steps[loose.pop() + 1], steps[number + 1] = 1, -1
            awaited.pop()
        elif mark in ends:
            loose.append(number)
            awaited.append(ends[mark])
            most_open = max(most_open, len(awaited))
            if ends[mark] == _END_ISOLATE:
                isolates.append(number)
        elif mark not in _PLAIN_CLOSERS or mark in awaited_before or mark in awaited:
            loose.append(number)
    return _Pairing(loose, np.cumsum(steps), np.cumsum(isolate_steps) == 0, most_open, frozenset(awaited))


def _codes(text: str) -> NDArray[np.uint32]:
    return np.frombuffer(text.encode("utf-32-le"), "<u4")


def _kinds_of(text: str) -> NDArray[np.uint8]:
    codes = _codes(text)
    kinds = _known_kinds.take(codes)
    if not kinds.all():
        pairs = bidi.closing_brackets()
        for character in map(chr, set(codes[kinds == _UNSEEN].tolist())):
            is_bracket = character in pairs or character in pairs.values()
            kind = _KINDS.get(unicodedata.bidirectional(character), _NEUTRAL)
            _known_kinds[ord(character)] = _BRACKET if is_bracket else kind
        kinds = _known_kinds.take(codes)
    return kinds
