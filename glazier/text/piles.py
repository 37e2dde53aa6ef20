"""Piles of combining marks, which no word has, and which a player can make to draw over other text."""

import re
from unicodedata import category

_MAYBE_MARKS = re.compile(r"[^\w\s\x00-\x7f]{3,}")
"""A quick first look, as patterns have no class for marks."""
_MOST_MARKS = 8
"""On one letter. Tibetan stacks that many for Sanskrit."""
_MOST_THAI_MARKS = 3
_MOST_REPEATS = 2
_SHOWN_OF_A_PILE = 2
_INVISIBLE_MARK = "\u034f"
_JOINERS = "\u200c\u200d"


def without_piles(text: str) -> str:
    """For shaping: text of the same length, in which only the first marks of each pile show."""
    return _MAYBE_MARKS.sub(_thin_out, text)


def _thin_out(found: re.Match[str]) -> str:
    characters = list(found[0])
    letters: list[list[int]] = [[]]
    """For each letter, the places of its marks."""
    for place, each in enumerate(characters):
        if category(each) in ("Mn", "Me"):
            letters[-1].append(place)
        elif each not in _JOINERS:
            letters.append([])
    for places in letters:
        if _is_pile(marks := [characters[place] for place in places]):
            shown = {marks.index(each) for each in list(dict.fromkeys(marks))[:_SHOWN_OF_A_PILE]}
            for number, place in enumerate(places):
                if number not in shown:
                    characters[place] = _INVISIBLE_MARK
    return "".join(characters)


def _is_pile(marks: list[str]) -> bool:
    is_thai_or_lao = any("\u0e00" <= each <= "\u0eff" for each in marks)
    too_many = len(marks) > (_MOST_THAI_MARKS if is_thai_or_lao else _MOST_MARKS)
    return too_many or any(marks.count(each) > _MOST_REPEATS for each in marks)
