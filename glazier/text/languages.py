"""What a language changes about text: the forms of its letters, and where its words end."""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from unicodedata import normalize

from unicode_segmentation_rs import graphemes, line_break_units

_KANA = re.compile("[\u3041-\u3096\u30a1-\u30fa\u31f0-\u31ff]")
_JAMO = re.compile("[\u1100-\u11ff]")
# Wide ranges take milliseconds to compile, so these are left to the first text that needs them.
_HANGUL = "[\u1100-\u11ff\u3131-\u318e\uac00-\ud7a3]"
_HAN_BESIDE = "[\u3400-\u9fff]{0,8}"
_EAST_ASIAN = (
    ("\u1100", "\u11ff"), ("\u2e80", "\u9fff"), ("\uac00", "\ud7a3"), ("\uf900", "\ufaff"),
    ("\uff00", "\uffef"), ("\U00020000", "\U0003ffff"),
)  # fmt: skip
SOFT_HYPHEN = "\u00ad"
_AFTER_SOFT_HYPHEN = re.compile(rf"(?<={SOFT_HYPHEN})(?=\w)")
_THAI = re.compile("[\u0e01-\u0e4e]{2,}")
_LEADING_VOWELS, _FOLLOWING_VOWELS = "เแโใไ", "ะาๅๆฯ"
_HAN_FAMILIES = {
    "ja": ("yu gothic ui", "meiryo", "ms ui gothic", "hiragino sans", "noto sans cjk jp", "noto sans jp"),
    "ko": ("malgun gothic", "apple sd gothic neo", "noto sans cjk kr", "noto sans kr", "nanumgothic"),
    "zh-hans": ("microsoft yahei ui", "pingfang sc", "noto sans cjk sc", "noto sans sc"),
    "zh-hant": ("microsoft jhenghei ui", "pingfang tc", "noto sans cjk tc", "noto sans tc"),
    "zh-hk": ("microsoft jhenghei ui", "pingfang hk", "noto sans cjk hk", "noto sans cjk tc"),
}
_FAMILY_SUFFIXES = {"ja": "jp", "ko": "kr", "zh-hans": "sc", "zh-hant": "tc", "zh-hk": "hk"}


def language_of_locale(name: str) -> str:
    """The tag that HarfBuzz takes, which for Chinese says how it is written."""
    language, *rest = re.split("[-_.@]", name.lower())
    if language not in ("zh", "yue"):
        return language
    if "hans" not in rest and (language == "yue" or "hk" in rest or "mo" in rest):
        return "zh-hk"
    return "zh-hant" if "hant" in rest or ("tw" in rest and "hans" not in rest) else "zh-hans"


def language_of_text(text: str) -> str:
    """Japanese and Korean draw some Han characters differently, and their own letters give them away."""
    if text.isascii():
        return ""
    text = normalize("NFKD", text)  # which widens narrow kana, and takes hangul's syllables apart
    return "ja" if _KANA.search(text) else "ko" if _JAMO.search(text) else ""


def language_of_lines(text: str, language: str) -> str:
    """For a line with no kana or hangul of its own, those of the other lines count unless the locale does."""
    return "" if language in _HAN_FAMILIES else language_of_text(text)


def korean_places(text: str) -> set[int]:
    """In a paragraph that is taken for Japanese, the hangul, and the Han characters that touch some."""
    if not re.search(_HANGUL, text):
        return set()
    words = re.finditer(f"{_HAN_BESIDE}(?:{_HANGUL}{_HAN_BESIDE})+", text)
    return {index for found in words for index in range(*found.span())}


def forms_for(language: str, character: str) -> str:
    """Whose forms an East Asian character takes: this language's, or else the system's. "" for no choice."""
    if not any(first <= character <= last for first, last in _EAST_ASIAN):
        return ""
    return language if language in _HAN_FAMILIES else _forms_of_system()


def families_for(forms: str) -> tuple[str, ...]:
    """The fonts of Windows, macOS and Linux that have these forms."""
    return _HAN_FAMILIES[forms]


def is_named_for(forms: str, family: str) -> bool:
    """Fonts that come in a version for each language say which in their names, as "Noto Sans JP" does."""
    return _FAMILY_SUFFIXES[forms] in family.lower().split()


@cache
def _forms_of_system() -> str:
    return next((each for each in map(language_of_locale, system_locales()) if each in _HAN_FAMILIES), "")


def system_locales() -> list[str]:
    """The languages that the user has told the system, best first."""
    variables = (os.environ.get(name, "") for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    names = ":".join(variables).split(":")
    if sys.platform == "win32":
        import ctypes
        from locale import windows_locale

        kernel = ctypes.windll.kernel32
        names += (
            windows_locale.get(ask(), "")
            for ask in (kernel.GetUserDefaultUILanguage, kernel.GetUserDefaultLangID)
        )
    elif sys.platform == "darwin":  # where a program that is opened from the Finder has no LANG
        import plistlib

        with suppress(OSError, ValueError):
            preferences = Path("~/Library/Preferences/.GlobalPreferences.plist").expanduser()
            names += plistlib.loads(preferences.read_bytes()).get("AppleLanguages", ())
    return names


def unbreakable_pieces(text: str) -> list[str]:
    """The text, cut wherever a line may break."""
    pieces: list[str] = line_break_units(text)
    if SOFT_HYPHEN in text:  # Unicode's rules do not break at one after a Hebrew letter
        pieces = [part for piece in pieces for part in _AFTER_SOFT_HYPHEN.split(piece)]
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
