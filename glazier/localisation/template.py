"""Collecting marked strings for translators. xgettext would take a keyword's value for the plural."""

import ast
from collections.abc import Iterable, Iterator
from pathlib import Path

import polib

from glazier.errors import AssetError

_HEADERS = {
    "MIME-Version": "1.0",
    "Content-Type": "text/plain; charset=UTF-8",
    "Content-Transfer-Encoding": "8bit",
    "Plural-Forms": "nplurals=INTEGER; plural=EXPRESSION;",
}


def template_of(paths: Iterable[Path]) -> polib.POFile:
    """A .pot of the literals that these Python files and folders give to `tr` and `translatable`."""
    entries: dict[tuple[str, str], polib.POEntry] = {}
    for path in paths:
        for file in _python_files(path):
            # No line numbers, so that the template changes only when its strings do.
            place = file.relative_to(path.parent).as_posix(), ""
            for context, singular, plural in _marked_in(file):
                new = polib.POEntry(msgctxt=context or None, msgid=singular)
                entry = entries.setdefault((context, singular), new)
                if plural:
                    entry.msgid_plural, entry.msgstr_plural = plural, {0: "", 1: ""}
                if "{" in singular + plural:
                    entry.flags = ["python-brace-format"]
                if place not in entry.occurrences:
                    entry.occurrences.append(place)
    template = polib.POFile()
    template.metadata = _HEADERS
    template.extend(entries.values())
    return template


def _python_files(path: Path) -> Iterator[Path]:
    if not path.is_dir():
        yield path
        return
    for each in sorted(path.iterdir()):
        is_ours = each.is_dir() and not (each.is_symlink() or (each / "pyvenv.cfg").exists())
        if not each.name.startswith(".") and (is_ours or each.suffix == ".py"):
            yield from _python_files(each)


def _marked_in(file: Path) -> Iterator[tuple[str, str, str]]:
    """Each string's context, singular and plural, in the order of the source."""
    try:
        tree = ast.parse(file.read_bytes(), file)
    except (OSError, SyntaxError, ValueError) as error:
        raise AssetError(f"Cannot read {file}: {error}") from error
    markers = {"tr", "translatable"}
    markers |= {
        each.asname
        for each in ast.walk(tree)
        if isinstance(each, ast.alias) and each.name in markers and each.asname
    }
    calls = [each for each in ast.walk(tree) if isinstance(each, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        if call.args and getattr(call.func, "attr", getattr(call.func, "id", "")) in markers:
            if isinstance(call.args[0], ast.JoinedStr):
                instead = 'Write tr("Hi, {name}", name=name).'
                raise AssetError(f"{file}:{call.lineno}: an f-string cannot be translated. {instead}")
            context = next((each.value for each in call.keywords if each.arg == "context"), None)
            if singular := _literal(call.args[0]):
                yield _literal(context), singular, _literal(call.args[1] if call.args[1:] else None)


def _literal(node: ast.expr | None) -> str:
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else ""
