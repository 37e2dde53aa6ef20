"""A folder of gettext catalogues."""

from __future__ import annotations

from os import PathLike
from pathlib import Path

from glazier.errors import AssetError
from glazier.localisation.catalogue import Catalogue, Translation
from glazier.localisation.gettext_files import read_catalogue
from glazier.localisation.locale import check_locale

_TRADITIONAL_REGIONS = ("TW", "HK", "MO")
_CHINESE_KIN = {"Hans": ("zh_Hans", "zh_CN", "zh_SG"), "Hant": ("zh_Hant", "zh_TW", "zh_HK")}


class Translations:
    """The catalogues in a folder: `de/LC_MESSAGES/game.po` as gettext lays them out, `de/game.po` or `de.po`.

    Every file of a language is read, unless `domain` names one. Where there is both a .po and a .mo, the .po
    is read, as it may be newer. A file is read each time that its locale is chosen.
    """

    def __init__(self, folder: str | PathLike[str], domain: str | None = None) -> None:
        self._folder, self._domain = Path(folder).absolute(), domain
        if not self._folder.is_dir():
            raise AssetError(f"Translations: {self._folder} is not a folder.")
        if not self._files():
            wanted = "catalogue" if domain is None else f"{domain}.po"
            raise AssetError(
                f"Translations: {self._folder} holds no {wanted}."
                f" Expected a file such as de/LC_MESSAGES/{domain or 'game'}.po, or de.po."
            )

    def __repr__(self) -> str:
        return f"Translations({str(self._folder)!r})"

    @property
    def locales(self) -> list[str]:
        """The locales that have a catalogue, in the order of their names."""
        return sorted(self._files())

    def load(self, locale: str) -> Catalogue:
        """Read a locale's files, or raise `AssetError` naming the place of each mistake."""
        files = self._files()
        messages: dict[tuple[str, str], Translation] = {}
        for name in reversed(_fallbacks(check_locale(locale), sorted(files))):
            for path in files[name]:
                messages |= read_catalogue(path)
        return Catalogue(messages)

    def _files(self) -> dict[str, list[Path]]:
        found: dict[str, dict[Path, Path]] = {}
        for pattern in ("*", "*/*", "*/*/*"):
            for path in sorted(self._folder.glob(pattern), key=lambda each: each.name.lower()):
                is_flat = path.parent == self._folder
                if path.suffix.lower() not in (".mo", ".po") or path.name.startswith("."):
                    continue
                if not is_flat and self._domain is not None and path.stem not in (self._domain, "glazier"):
                    continue
                try:
                    name = check_locale(path.stem if is_flat else path.relative_to(self._folder).parts[0])
                except ValueError:  # a folder of templates or notes
                    continue
                found.setdefault(name, {})[path.with_suffix("")] = path  # .po sorts after .mo
        # A game's own wording wins over its translation of Glazier's strings.
        return {
            name: sorted(paths.values(), key=lambda path: path.stem != "glazier")
            for name, paths in found.items()
        }


def _fallbacks(locale: str, known: list[str]) -> list[str]:
    """The known locales that serve one, best first: "de_AT" and then "de", or else any German."""
    parts = locale.partition("@")[0].split("_")
    wanted = [locale, *("_".join(parts[:count]) for count in range(len(parts), 1, -1))]
    if parts[0] == "zh":  # a reader of one script is not served by the other
        is_traditional = "Hant" in parts or ("Hans" not in parts and parts[-1] in _TRADITIONAL_REGIONS)
        wanted += [f"zh_{parts[-1]}", *_CHINESE_KIN["Hant" if is_traditional else "Hans"], "zh"]
    else:
        wanted.append(parts[0])
    found = [name for name in dict.fromkeys(wanted) if name in known]
    if found or parts[0] in ("zh", "en"):  # plain English is taken to be what the program is written in
        return found
    return [name for name in known if name.partition("_")[0] == parts[0]][:1]
