"""Write glazier/localisation/glazier.pot, the template of the strings that Glazier shows to players."""

import ast
from collections.abc import Iterator
from pathlib import Path

import polib

ROOT = Path(__file__).parent.parent
TEMPLATE = ROOT / "glazier" / "localisation" / "glazier.pot"
HEADERS = {
    "Project-Id-Version": "glazier",
    "MIME-Version": "1.0",
    "Content-Type": "text/plain; charset=UTF-8",
    "Content-Transfer-Encoding": "8bit",
    "Plural-Forms": "nplurals=INTEGER; plural=EXPRESSION;",
}


def marked_in(path: Path) -> Iterator[tuple[str, str, str]]:
    """The context, singular and plural of each literal that a file gives to `tr` or `translatable`."""
    for call in ast.walk(ast.parse(path.read_bytes())):
        match call:
            case ast.Call(
                ast.Attribute(attr="tr" | "translatable") | ast.Name("tr" | "translatable"),
                [ast.Constant(str(singular)), *rest],
            ):
                context = next((each.value for each in call.keywords if each.arg == "context"), None)
                yield getattr(context, "value", ""), singular, getattr(rest[0], "value", "") if rest else ""


def template() -> str:
    places: dict[tuple[str, str, str], dict[str, None]] = {}
    for folder, package in ((ROOT, "glazier"), (ROOT / "widgets", "sleek")):
        for path in sorted((folder / package).rglob("*.py")):
            for message in marked_in(path):
                places.setdefault(message, {})[path.relative_to(folder).as_posix()] = None
    catalogue = polib.POFile(wrapwidth=110)
    catalogue.metadata = HEADERS
    for (context, singular, plural), files in sorted(places.items()):
        entry = polib.POEntry(msgctxt=context or None, msgid=singular, msgid_plural=plural)
        entry.msgstr_plural = {0: "", 1: ""} if plural else {}
        entry.occurrences = [(file, "") for file in files]
        entry.flags = ["python-brace-format"] if "{" in singular + plural else []
        catalogue.append(entry)
    return str(catalogue)


if __name__ == "__main__":
    TEMPLATE.write_text(template(), "utf-8", newline="\n")
