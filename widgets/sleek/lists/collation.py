"""The order in which people expect words: by letter before accent or case, and with numbers by their size."""

import re
from collections.abc import Callable
from functools import cache, lru_cache
from unicodedata import normalize

_DIGITS = re.compile(r"\d+")
_PLAIN_LETTERS = dict.fromkeys(range(0x300, 0x370)) | str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe"}
)
_AFTER_ALL = 0x10FF00
"""A letter followed by a code point from here on comes after every word that starts with that letter."""

# Letters of their own, after the one that they follow in the alphabet. Other accents only break ties.
_CYRILLIC = "г ґ, д ђ, е є, з ѕ, и і ї й ј, л љ, н њ, т ћ, у ў, ч џ"
_DANISH = "z æ=ä ø=ö å, y=ü"
_SERBO_CROATIAN = "c č ć, d dž đ, l lj, n nj, s š, z ž"
_ALPHABETS = {
    "cs": "c č, h ch, r ř, s š, z ž",
    "sk": "a ä, c č, h ch, o ô, s š, z ž",
    "da": _DANISH, "nb": _DANISH, "nn": _DANISH, "no": _DANISH,
    "es": "n ñ",
    "fi": "z å ä=æ ö=ø, y=ü", "sv": "z å ä=æ ö=ø, y=ü",
    "hr": _SERBO_CROATIAN, "bs": _SERBO_CROATIAN, "sr": _SERBO_CROATIAN,
    "hu": "c cs, d dz dzs, g gy, l ly, n ny, o ö=ő, s sz, t ty, u ü=ű, z zs",
    "pl": "a ą, c ć, e ę, l ł, n ń, o ó, s ś, z ź ż",
    "ro": "a ă â, i î, s ș=ş, t ț=ţ",
    "sl": "c č ć, d đ, s š, z ž",
    "tr": "c ç, g ğ, h ı, o ö, s ş, u ü",
}  # fmt: skip


def fold(text: str) -> str:
    """The text without letter case or accents."""
    if text.isascii():
        return text.lower()
    return normalize("NFKD", text).casefold().translate(_PLAIN_LETTERS)


@cache
def text_key(locale: str = "") -> Callable[[str], str]:
    """A `key` that sorts strings for readers of a language, such as "sv" or "pt_BR"."""
    language = re.split("[-_.]", locale.lower())[0]
    letters = _own_letters(_CYRILLIC) | _own_letters(_ALPHABETS.get(language, ""))
    own = re.compile("|".join(sorted(letters, key=len, reverse=True)))
    has_digraphs = any(map(str.isascii, letters))

    @lru_cache(maxsize=8192)  # a live table sorts much the same words on every frame
    def key(text: str) -> str:
        text = text.strip()
        if language == "tr":  # where dotted and dotless I are two letters
            text = text.replace("I", "ı").replace("İ", "i")
        if text.isascii() and not has_digraphs:
            return _DIGITS.sub(_by_size, text.lower())
        lower = normalize("NFC", text).casefold()
        words = _DIGITS.sub(_by_size, fold(own.sub(lambda found: letters[found[0]], lower)))
        return words if text.isascii() else f"{words}\0{normalize('NFD', lower)}"

    return key


def _own_letters(alphabet: str) -> dict[str, str]:
    letters = {}
    for run in filter(None, alphabet.split(",")):
        for rank, spellings in enumerate(run.split()):
            base = run.split()[0][0]
            for spelling in spellings.split("="):
                letters[spelling] = base + chr(_AFTER_ALL + rank) if rank else base
    return letters


def _by_size(found: re.Match[str]) -> str:
    """Its length goes first, so that 9 is less than 10."""
    digits = found[0] if found[0].isascii() else "".join(str(int(digit)) for digit in found[0])
    digits = digits.lstrip("0")
    return f"0{chr(1 + min(len(digits), 0xD000))}{digits}"
