"""The Unicode bidirectional algorithm (UAX #9). Comments name its rules."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence
from functools import cache
from itertools import groupby

MAX_DEPTH = 125
_MAX_OPEN_BRACKETS = 63
_ISOLATES = frozenset({"LRI", "RLI", "FSI"})
_EMBEDDINGS = frozenset({"LRE", "RLE", "LRO", "RLO"})
_REMOVED = _EMBEDDINGS | {"PDF", "BN"}
_NEUTRAL = _ISOLATES | {"PDI", "B", "S", "WS", "ON"}
_BLANK = _ISOLATES | _REMOVED | {"PDI", "WS"}
_STRENGTH = {"L": "L", "R": "R", "EN": "R", "AN": "R"}
_MAY_REORDER = re.compile(
    "[\u0590-\u08ff\u200f\u202b\u202e\u2067\ufb1d-\ufdff\ufe70-\ufefe"
    "\U00010800-\U00010fff\U0001e800-\U0001efff]"
)
_HAS_DIRECTIONS = re.compile(_MAY_REORDER.pattern.replace("]", "\u202a-\u202e\u2066-\u2069]"))


def may_reorder(text: str) -> bool:
    """Whether anything in it runs right to left."""
    return _MAY_REORDER.search(text) is not None


def has_directions(text: str) -> bool:
    """Whether any of its characters may have a level above 0."""
    return _HAS_DIRECTIONS.search(text) is not None


def resolve(text: str, base: int | None = None) -> tuple[int, list[int]] | None:
    """A paragraph's own level and each character's, or `None` if it all runs left to right."""
    if not (base or has_directions(text)):
        return None
    original = [unicodedata.bidirectional(character) or "L" for character in text]
    kinds_present = set(original)
    closers = {} if _ISOLATES.isdisjoint(kinds_present) else _match_isolates(original)
    if base is None:
        # A paragraph that is nothing but a name or a message takes its direction from that.
        otherwise = _first_strong(original, 0, len(text), {}) if closers else 0
        base = _first_strong(original, 0, len(text), closers, otherwise)
    kinds = original.copy()
    levels = _explicit_levels(kinds, base, closers)
    for sequence, before, after in _sequences(original, levels, base, closers):
        level = levels[sequence[0]]
        resolved = [kinds[index] for index in sequence]
        _resolve_weak(resolved, before)
        _resolve_brackets(
            resolved, text if len(sequence) == len(text) else [text[at] for at in sequence], before, level
        )
        _resolve_neutral(resolved, before, after, level)
        raised = {"L": 1, "R": 0, "EN": 1, "AN": 1} if level & 1 else {"L": 0, "R": 1, "EN": 2, "AN": 2}
        for index, kind in zip(sequence, resolved, strict=True):  # I1, I2
            levels[index] = level + raised[kind]
    for index, kind in enumerate(() if _REMOVED.isdisjoint(kinds_present) else original):
        if kind in _REMOVED:
            levels[index] = levels[index - 1] if index else base
    trailing = True
    for index in reversed(range(len(text))):  # L1
        kind = original[index]
        trailing = kind in ("S", "B") or (trailing and kind in _BLANK)
        if trailing:
            levels[index] = base
        elif "S" not in kinds_present and "B" not in kinds_present:
            break
    return base, levels


def embeddings(text: str, base: int) -> list[tuple[int, str]]:
    """Each character's level and kind as the direction controls alone leave them."""
    kinds = [unicodedata.bidirectional(character) or "L" for character in text]
    return list(zip(_explicit_levels(kinds, base, _match_isolates(kinds)), kinds, strict=True))


def visual_order(levels: Sequence[int]) -> list[int]:
    """The indices of one line's pieces from left to right, given their levels (L2)."""
    order = list(range(len(levels)))
    for least in range(max(levels, default=0), (min(levels, default=0) | 1) - 1, -1):
        start = 0
        for reverse, group in groupby(level >= least for level in levels):
            end = start + len(list(group))
            if reverse:
                order[start:end] = order[start:end][::-1]
            start = end
    return order


def _match_isolates(kinds: list[str]) -> dict[int, int]:
    """Where each isolate ends (BD9)."""
    closers, opened = {}, []
    for index, kind in enumerate(kinds):
        if kind in _ISOLATES:
            opened.append(index)
            closers[index] = len(kinds)
        elif kind == "PDI" and opened:
            closers[opened.pop()] = index
    return closers


def _first_strong(kinds: list[str], index: int, end: int, closers: dict[int, int], otherwise: int = 0) -> int:
    """P2, P3."""
    while index < end:
        if kinds[index] in ("L", "R", "AL"):
            return int(kinds[index] != "L")
        index = closers.get(index, index) + 1
    return otherwise


def _explicit_levels(kinds: list[str], base: int, closers: dict[int, int]) -> list[int]:
    """X1 to X8. Overrides are written into `kinds`."""
    levels = [base] * len(kinds)
    if not closers and _EMBEDDINGS.isdisjoint(kinds):
        return levels
    stack = [(base, "", False)]  # level, override, whether an isolate opened it
    spilled_isolates = spilled_embeddings = isolates = 0
    for index, kind in enumerate(kinds):
        if kind == "PDI":
            if spilled_isolates:
                spilled_isolates -= 1
            elif isolates:
                spilled_embeddings = 0
                isolates -= 1
                while not stack.pop()[2]:
                    pass
        elif kind == "PDF" and not spilled_isolates:
            if spilled_embeddings:
                spilled_embeddings -= 1
            elif len(stack) > 1 and not stack[-1][2]:
                stack.pop()
        level, override, _ = stack[-1]
        levels[index] = level
        if kind in _ISOLATES or kind in _EMBEDDINGS:
            isolate = kind in _ISOLATES
            rtl = (
                _first_strong(kinds, index + 1, closers[index], closers) if kind == "FSI" else kind[0] == "R"
            )
            inner = (level + 1) | 1 if rtl else (level + 2) & ~1
            if inner <= MAX_DEPTH and not spilled_isolates and not spilled_embeddings:
                isolates += isolate
                stack.append((inner, kind[0] if kind[2] == "O" else "", isolate))
            elif isolate:
                spilled_isolates += 1
            elif not spilled_isolates:
                spilled_embeddings += 1
        if override and kind not in _REMOVED:
            kinds[index] = override
    return levels


def _sequences(
    kinds: list[str], levels: list[int], base: int, closers: dict[int, int]
) -> list[tuple[list[int], str, str]]:
    """The isolating run sequences, each with the direction before it and after it (X9, X10)."""
    if not closers and _REMOVED.isdisjoint(kinds):
        return [(list(range(len(kinds))), "LR"[base], "LR"[base])] if kinds else []
    kept = [index for index, kind in enumerate(kinds) if kind not in _REMOVED]
    runs = [list(run) for _, run in groupby(kept, levels.__getitem__)]
    around = [base, *(levels[run[0]] for run in runs), base]
    sequences = []
    waiting: dict[int, tuple[list[int], str]] = {}
    for number, run in enumerate(runs):
        previous, level, following = around[number : number + 3]
        sequence, before = waiting.pop(run[0], ([], "LR"[max(previous, level) & 1]))
        sequence += run
        if run[-1] in closers:
            if closers[run[-1]] < len(kinds):
                waiting[closers[run[-1]]] = sequence, before
                continue
            following = base
        sequences.append((sequence, before, "LR"[max(level, following) & 1]))
    # An isolate past the depth limit may close in the middle of a run.
    return sequences + [(sequence, before, "LR"[base]) for sequence, before in waiting.values()]


def _resolve_weak(kinds: list[str], before: str) -> None:
    previous = strong = before
    for index, kind in enumerate(kinds):  # W1 to W3
        if kind == "NSM":
            kind = "ON" if previous in _ISOLATES or previous == "PDI" else previous
        previous = kind
        if kind in ("L", "R", "AL"):
            strong = kind
        kinds[index] = "R" if kind == "AL" else "AN" if kind == "EN" and strong == "AL" else kind
    if "EN" in kinds or "AN" in kinds:
        for index in range(1, len(kinds) - 1):  # W4
            if kinds[index] in ("ES", "CS") and (side := kinds[index - 1]) == kinds[index + 1]:  # noqa: SIM102
                if side == "EN" or (side == "AN" and kinds[index] == "CS"):
                    kinds[index] = side
        for indices in (range(len(kinds)), reversed(range(len(kinds)))):  # W5
            previous = ""
            for index in indices:
                if kinds[index] == "ET" and previous == "EN":
                    kinds[index] = "EN"
                previous = kinds[index]
    strong = before
    for index, kind in enumerate(kinds):  # W6, W7
        if kind in ("L", "R"):
            strong = kind
        elif kind in ("ES", "ET", "CS"):
            kinds[index] = "ON"
        elif kind == "EN" and strong == "L":
            kinds[index] = "L"


@cache
def closing_brackets() -> dict[str, str]:
    """Each opening bracket's partner: the next closing punctuation, among those that are mirrored."""
    pairs = {"[": "]", "{": "}", "［": "］", "｛": "｝", "\u298d": "\u2990", "\u298f": "\u298e"}
    for code in (0x28, *range(0xF3A, 0xF3E), 0x169B, *range(0x2045, 0x301C), *range(0xFE59, 0xFF64)):
        if unicodedata.category(chr(code)) == "Ps" and unicodedata.mirrored(chr(code)):
            pairs.setdefault(chr(code), chr(code + 1))
    return pairs


def _resolve_brackets(kinds: list[str], characters: Sequence[str], before: str, level: int) -> None:
    """BD16, N0."""
    partners = closing_brackets()
    if partners.keys().isdisjoint(characters):
        return
    pairs: list[tuple[int, int]] = []
    expected: list[str] = []
    opened: list[int] = []
    for index, character in enumerate(characters):
        if kinds[index] != "ON":
            continue
        character = unicodedata.normalize("NFC", character)
        if character in partners:
            if len(opened) == _MAX_OPEN_BRACKETS:
                break
            opened.append(index)
            expected.append(partners[character])
        elif character in expected:
            while expected.pop() != character:
                opened.pop()
            pairs.append((opened.pop(), index))
    own = "LR"[level & 1]
    context, scanned = before, 0
    for start, end in sorted(pairs):
        for kind in kinds[scanned:start]:
            context = _STRENGTH.get(kind, context)
        scanned = start
        inside = {_STRENGTH[kind] for kind in set(kinds[start + 1 : end]) if kind in _STRENGTH}
        if inside:
            for index in (start, end):
                kinds[index] = own if own in inside else context
                while (index := index + 1) < len(kinds) and kinds[index] == "ON":
                    if unicodedata.bidirectional(characters[index]) != "NSM":
                        break
                    kinds[index] = kinds[index - 1]


def _resolve_neutral(kinds: list[str], before: str, after: str, level: int) -> None:
    """N1, N2."""
    own = "LR"[level & 1]
    start, left = 0, before
    for index, kind in enumerate([*kinds, after]):
        if kind not in _NEUTRAL:
            right = _STRENGTH[kind]
            if start < index:
                kinds[start:index] = [left if left == right else own] * (index - start)
            start, left = index + 1, right
