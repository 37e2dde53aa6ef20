"""Stylesheets as editors really save them, and watched ones that have a mistake."""

import unicodedata

import pytest
from PIL import Image

from glazier import StyleError
from glazier.style import stylesheet

RULE = ".épée { color: red; }"


@pytest.mark.parametrize(
    "content",
    [
        RULE.encode(),
        RULE.encode("utf-8-sig"),
        RULE.encode("utf-16"),
        unicodedata.normalize("NFD", RULE).encode(),
        f'@charset "windows-1252";\r\n{RULE}'.encode("cp1252"),
        "/* café */\r\n".encode("cp1252") + RULE.upper().encode(),
    ],
)
def test_a_sheet_means_the_same_however_it_was_saved(ui, tmp_path, content):
    (tmp_path / "a.css").write_bytes(content)
    ui.load_stylesheet(tmp_path / "a.css")
    assert ui.root.add(ui.create_label(classes="épée")).text_color == "red"


@pytest.mark.parametrize(("encoding", "place"), [("cp1252", (2, 2)), ("utf-16-le", (1, 2))])
def test_a_sheet_that_is_not_utf8_is_refused_by_name(ui, tmp_path, encoding, place):
    (tmp_path / "a.css").write_bytes(f"Box {{ }}\r\n{RULE}".encode(encoding))
    with pytest.raises(StyleError, match="not UTF-8") as caught:
        ui.load_stylesheet(tmp_path / "a.css")
    assert (caught.value.line, caught.value.column) == place


@pytest.mark.parametrize(
    ("mistake", "cure"),
    [
        ("colr: red", lambda ui, path: path.write_text("Label { color: red; }")),
        ("color: var(--late)", lambda ui, path: ui.add_stylesheet(":root { --late: red; }")),
        (
            "color: red; background: url(late.png)",
            lambda ui, path: Image.new("RGB", (1, 1)).save(path.with_name("late.png")),
        ),
    ],
)
def test_a_watched_mistake_is_read_once_and_its_cure_is_seen(ui, tmp_path, monkeypatch, mistake, cure):
    path, reads, read_file = tmp_path / "a.css", [], stylesheet.read_file
    path.write_text("Label { color: blue; }")
    sheet, label = ui.load_stylesheet(path, watch=True), ui.root.add(ui.create_label())
    monkeypatch.setattr(stylesheet, "read_file", lambda path, _: reads.append(path) or read_file(path))
    path.write_text(f"Label {{ {mistake}; }}")
    for _ in range(8):
        ui.update(0.3)
    assert (len(reads), label.text_color, sheet.error is None) == (1, "blue", False)
    cure(ui, path)
    ui.update(0.3)
    assert (label.text_color, sheet.error) == ("red", None)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (".a { transition: opacity 0,5s; }", "with a point: 0.5s"),
        (".a\u00a0{ color: red; }", "no-break space"),
        (".a { font-family: \u201cInter\u201d; }", "left double quotation mark"),
    ],
)
def test_slips_that_css_would_misread_are_refused(ui, text, message):
    with pytest.raises(StyleError, match=message):
        ui.add_stylesheet(text)


def test_an_element_that_is_not_added_yet_sees_the_variables_of_root(ui, caplog):
    ui.add_stylesheet(":root { --side: 30px; } Box { width: var(--side); }")
    assert (ui.create_box().rect.width, caplog.records) == (30, [])
