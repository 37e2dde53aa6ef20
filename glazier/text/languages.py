"""What a language changes about text: the forms of its letters, and where its words end."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import cache

from unicode_segmentation_rs import graphemes, line_break_units

_KANA = re.compile("[\u3041-\u30fa]")
_HANGUL = re.compile("[\uac00-\ud7a3]")
_THAI = re.compile("[\u0e01-\u0e4e]{2,}")
_LEADING_VOWELS, _FOLLOWING_VOWELS = "เแโใไ", "ะาๅๆฯ"
_HAN_FAMILIES = {
    "ja": ("yu gothic ui", "meiryo", "hiragino sans", "noto sans cjk jp"),
    "ko": ("malgun gothic", "apple sd gothic neo", "noto sans cjk kr"),
    "zh-hans": ("microsoft yahei ui", "pingfang sc", "noto sans cjk sc"),
    "zh-hant": ("microsoft jhenghei ui", "pingfang tc", "noto sans cjk tc"),
    "zh-hk": ("microsoft jhenghei ui", "pingfang hk", "noto sans cjk hk", "noto sans cjk tc"),
}


def language_of_locale(name: str) -> str:
    """The tag that HarfBuzz takes, which for Chinese says how it is written."""
    language, *rest = re.split("[-_.@]", name.lower())
    if language not in ("zh", "yue"):
        return language
    if "hans" not in rest and (language == "yue" or "hk" in rest or "mo" in rest):
        return "zh-hk"
    return "zh-hant" if "hant" in rest or ("tw" in rest and "hans" not in rest) else "zh-hans"


def language_of_text(text: str) -> str | None:
    """Japanese and Korean draw some Han characters differently, and their own letters give them away."""
    return "ja" if _KANA.search(text) else "ko" if _HANGUL.search(text) else None


def families_for(language: str, character: str) -> tuple[str, ...]:
    """The fonts of Windows, macOS and Linux that draw an East Asian character as this language does."""
    is_east_asian = "\u2e80" <= character < "\ua000" or "\uf900" <= character < "\ufb00"
    is_east_asian = (
        is_east_asian or "\uff00" <= character < "\ufff0" or "\U00020000" <= character < "\U00040000"
    )
    return _HAN_FAMILIES.get(language, ()) if is_east_asian else ()


def unbreakable_pieces(text: str) -> list[str]:
    """The text, cut wherever a line may break."""
    pieces: list[str] = line_break_units(text)
    if text.isascii() or not _THAI.search(text):
        return pieces
    return [word for piece in pieces for word in _thai_words(piece)]


def _thai_words(piece: str) -> list[str]:
    """Thai has no spaces between words. Punctuation stays with the word beside it."""
    cuts = [0]
    for found in _THAI.finditer(piece):
        index = found.start()
        for word in _thai_splitter()(found[0])[:-1]:
            index += len(word)
            parts_syllable = piece[index - 1] in _LEADING_VOWELS or piece[index] in _FOLLOWING_VOWELS
            if not parts_syllable and len(graphemes(piece[index - 1 : index + 1], True)) == 2:
                cuts.append(index)
    return [piece[start:end] for start, end in zip(cuts, [*cuts[1:], len(piece)], strict=True)]


@cache
def _thai_splitter() -> Callable[[str], list[str]]:
    import budoux

    split: Callable[[str], list[str]] = budoux.load_default_thai_parser().parse
    return split
