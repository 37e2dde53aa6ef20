"""Reading one .po or .mo file."""

from __future__ import annotations

import re
import struct
from collections.abc import Callable
from pathlib import Path
from typing import Any

from glazier.errors import AssetError, LimitError, logger
from glazier.localisation.catalogue import Translation
from glazier.localisation.fields import fields_of

MAX_CATALOGUE_BYTES = 64_000_000
_PLURAL_FORMS = re.compile(r"nplurals\s*=\s*(\d{1,2})\s*;\s*plural\s*=([^;]+)", re.IGNORECASE)
_UNCLOSED = re.compile(r'^[ \t]*(?:msg[^"\r\n]*|)"(?:[^"\\\r\n]|\\.)*+(?!")', re.MULTILINE)
_TRIED_COUNTS = range(200)


def read_catalogue(path: Path) -> dict[tuple[str, str], Translation]:
    """Its finished messages. One whose fields do not match its source is logged and left out."""
    entries = _parse(path)
    if not (entries or entries.metadata):
        raise AssetError(f"{path} is empty.")
    is_plural = any(entry.msgstr_plural and any(entry.msgstr_plural.values()) for entry in entries)
    count, form_for = _plural_rule(path, entries.metadata) if is_plural else (1, int)
    messages = {}
    for entry in entries:
        plurals = entry.msgstr_plural
        forms = tuple(plurals[index] for index in sorted(plurals)) if plurals else (entry.msgstr,)
        if entry.obsolete or "fuzzy" in entry.flags or not all(forms):
            continue
        place = f"{path}:{max(entry.linenum, 1)}" if hasattr(entry, "linenum") else str(path)
        try:
            if plurals and len(forms) < count:
                raise ValueError(f"it has {len(forms)} plural forms, and Plural-Forms says {count}")
            _check_fields(entry.msgid, entry.msgid_plural or "", forms)
        except ValueError as error:
            message = "%s: the translation of %r is not used, because %s."
            logger().error(message, place, entry.msgid, error)
        else:
            messages[entry.msgctxt or "", entry.msgid] = Translation(forms, form_for, place)
    return messages


def _parse(path: Path) -> Any:
    import polib

    try:
        if path.stat().st_size > MAX_CATALOGUE_BYTES:
            raise LimitError(f"{path} is past the limit of {MAX_CATALOGUE_BYTES:,} bytes for a catalogue.")
        if path.suffix.lower() == ".mo":
            return polib.mofile(str(path))
        entries = polib.pofile(str(path))
        # The parser would drop such a string's last letter, and go on.
        if unclosed := _UNCLOSED.search(path.read_text(entries.encoding)):
            line = unclosed.string.count("\n", 0, unclosed.start()) + 1
            raise AssetError(f"{path}:{line}: the closing quote is missing.")
    except UnicodeError as error:
        raise AssetError(f"{path} is not in the charset that its header names. Save it as UTF-8.") from error
    except (OSError, struct.error, LookupError) as error:
        raise AssetError(f"{path} is not a usable catalogue: {error}") from error
    return entries


def _plural_rule(path: Path, headers: dict[str, str]) -> tuple[int, Callable[[int], int]]:
    from gettext import c2py

    header = next((value for name, value in headers.items() if name.strip().lower() == "plural-forms"), "")
    match = _PLURAL_FORMS.search(header)
    if match is None:
        raise AssetError(
            f'{path} has plurals, so it needs a header such as "Plural-Forms: nplurals=2; plural=n != 1;".'
        )
    try:
        form_for = c2py(" ".join(match[2].split()))
        if not all(0 <= form_for(count) < int(match[1]) for count in _TRIED_COUNTS):
            raise ValueError(f"it picks a form beyond the {match[1]} that there are")
    except (ValueError, SyntaxError, ZeroDivisionError) as error:
        raise AssetError(f"{path}: its Plural-Forms cannot be used: {error}.") from error
    return int(match[1]), form_for


def _check_fields(singular: str, plural: str, forms: tuple[str, ...]) -> None:
    if not any("{" in text or "}" in text for text in (singular, plural, *forms)):
        return
    try:
        given = fields_of(singular) | fields_of(plural)
    except ValueError:  # its braces are only braces
        return
    used = set[str]().union(*map(fields_of, forms))
    if plural:  # a language may say "two coins" in one word
        given.add("n")
        used.add("n")
    for field in used - given:
        raise ValueError(f"the original has no field {{{field}}}")
    for field in given - used:
        raise ValueError(f"it lacks the field {{{field}}}")
