"""The order in which people expect words: by letter before accent or case, and with numbers by their size."""

import re
from collections.abc import Callable
from functools import cache, lru_cache
from unicodedata import normalize

_FIGURE = re.compile(r"[-+−\d](?:(?<=\d)|(?<![^\s$€£¥].)\d)\d*+(?:[.,]\d++)*+")
"""Digits with any points and commas between them, and a sign if that starts a word or an amount."""
_SHORTHAND = re.compile(r"[-+−.](?<![^\s$€£¥+−-].)(?:(?<=\.)(?=\d)|(?<!\.)[$€£¥])")
"""A sign before a currency, as in -$5, or a point with no digit before it."""
_AMOUNT = re.compile(r"([-+−]?)([1-9]\d{0,2}(?:,\d{3})+|\d+)(?:\.(\d+))?")
_PART = re.compile(r"(\d+)(?:\.(\d+))?")
_SUFFIX = re.compile(r"\.\w")
_LETTER = re.compile(r"[^\W\d_]")
"""After one, as in v1.10 or Chapter 1.10, a point does not start a fraction."""
_INVERTED = str.maketrans("0123456789", "9876543210")
_LONGEST = 0xD000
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
        text = _SHORTHAND.sub(_written_out, text.strip())
        if language == "tr":  # where dotted and dotless I are two letters
            text = text.replace("I", "ı").replace("İ", "i")
        if text.isascii() and not has_digraphs:
            return _FIGURE.sub(_by_size, text.lower())
        lower = normalize("NFC", text).casefold()
        words = _FIGURE.sub(_by_size, fold(own.sub(lambda found: letters[found[0]], lower)))
        return words if text.isascii() else f"{words}\0{normalize('NFD', lower)}"

    return key


def _written_out(found: re.Match[str]) -> str:
    return "0." if found[0] == "." else found[0][::-1]


def _own_letters(alphabet: str) -> dict[str, str]:
    letters = {}
    for run in filter(None, alphabet.split(",")):
        for rank, spellings in enumerate(run.split()):
            base = run.split()[0][0]
            for spelling in spellings.split("="):
                letters[spelling] = base + chr(_AFTER_ALL + rank) if rank else base
    return letters


def _by_size(found: re.Match[str]) -> str:
    """A number becomes "0", its length, its digits, its fraction and "!", which is less than any digit."""
    figure = found[0]
    if not figure.isascii():
        figure = "".join(str(int(each)) if each.isdigit() else each for each in figure)
    if figure.isdigit():
        return _positive(figure)
    text, (start, end) = found.string, found.span()
    amount = _AMOUNT.fullmatch(figure)
    is_named = amount and amount[3] and ((start and _first_letter(text) < start) or _SUFFIX.match(text, end))
    if amount is None or is_named or ("," in figure and text[start - 1 : start] in ("(", "[")):
        return _PART.sub(_as_version, figure)
    sign, whole, fraction = amount.groups("")
    whole, fraction = whole.replace(",", ""), fraction.rstrip("0")
    if sign in ("", "+"):
        return _positive(whole, fraction)
    whole = whole.lstrip("0")
    return f"0\0{chr(max(_LONGEST - len(whole), 0))}{(whole + fraction).translate(_INVERTED)}~"


@lru_cache(maxsize=1)  # each decimal of a text asks
def _first_letter(text: str) -> int:
    return found.start() if (found := _LETTER.search(text)) else len(text)


def _positive(whole: str, fraction: str = "") -> str:
    """Its length goes first, so that 9 is less than 10."""
    whole = whole.lstrip("0")
    return f"0{chr(len(whole) + 1 if len(whole) < _LONGEST else _LONGEST)}{whole}{fraction}!"


def _as_version(found: re.Match[str]) -> str:
    """Up to 1.9.x it lies among the decimals, so that 1.2 is next to 1.2.1. From 1.10.x it follows them."""
    minor = (found[2] or "").lstrip("0")
    return _positive(found[1], minor if len(minor) < 2 else f":{_positive(minor)}")
