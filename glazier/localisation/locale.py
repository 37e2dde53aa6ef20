"""The language that one glazier speaks."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, Any

from glazier.localisation.catalogue import Catalogue
from glazier.localisation.pseudo import PseudoCatalogue

if TYPE_CHECKING:
    from glazier.localisation.translations import Translations

_NAME = re.compile(
    r"(?P<language>[a-z]{2,3})([-_](?P<script>[a-z]{4}))?([-_](?P<region>[a-z]{2}|\d{3}))?"
    r"(\.[\w-]+)?(?P<variant>@\w+)?",
    re.ASCII | re.IGNORECASE,
)
_PSEUDO = ("pseudo", "pseudo_rtl")
_RIGHT_TO_LEFT_LANGUAGES = frozenset(
    ("ar", "ckb", "dv", "fa", "he", "iw", "ks", "ps", "sd", "ug", "ur", "yi")
)
_RIGHT_TO_LEFT_SCRIPTS = frozenset(("Adlm", "Arab", "Hebr", "Nkoo", "Rohg", "Syrc", "Thaa"))


def check_locale(name: Any) -> str:
    """A locale's name in gettext's spelling: "pt-br" and "pt_BR.UTF-8" are both "pt_BR"."""
    if not isinstance(name, str):
        raise TypeError(f'expected a name such as "de" or "pt_BR", not {name!r}')
    if (pseudo := name.strip().lower().replace("-", "_")) in _PSEUDO:
        return pseudo
    if (match := _NAME.fullmatch(name.strip())) is None:
        raise ValueError(f'expected a name such as "de", "pt_BR", "zh_Hant" or "pseudo", not {name!r}')
    parts = match.groupdict("")
    spelled = parts["language"].lower(), parts["script"].title(), parts["region"].upper()
    return "_".join(filter(None, spelled)) + parts["variant"].lower()


def is_right_to_left(name: str) -> bool:
    if name in _PSEUDO or (match := _NAME.fullmatch(name)) is None:
        return name == "pseudo_rtl"
    if match["script"]:
        return match["script"] in _RIGHT_TO_LEFT_SCRIPTS
    return match["language"] in _RIGHT_TO_LEFT_LANGUAGES


class Locale:
    """The chosen locale, and its catalogue."""

    def __init__(self) -> None:
        self.name = "en"
        self.translations: Translations | None = None
        self.is_right_to_left = False
        self.catalogue = Catalogue()
        """Each switch makes a new one, which is how marked strings know to look themselves up again."""

    def switch(self, name: str, translations: Translations | None) -> None:
        """Change nothing unless the catalogue loads."""
        if name in _PSEUDO:
            self.catalogue = PseudoCatalogue()
        else:
            self.catalogue = Catalogue() if translations is None else translations.load(name)
        self.name, self.translations, self.is_right_to_left = name, translations, is_right_to_left(name)
