"""Reading sheets: the forms that files come in, mistakes, and live reload."""

import logging

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from glazier import AssetError, LimitError, SleekWrapper, StyleError, Theme
from glazier.limits import MAX_STYLESHEET_LENGTH
from glazier.style.properties import PROPERTIES
from glazier.style.sheet import read_text
from glazier.style.variables import check

CLEAN = """/* Café */
:root { --ink: #abcdef; }
Box > Button.big#go:not(:hover) {
  color: var(--ink);
  padding: 3px 4px;
  background: linear-gradient(to right, red, rgb(0, 0, 255));
  font-weight: bold;
}
"""
SAVED = {
    "bom": b"\xef\xbb\xbf" + CLEAN.encode(),
    "crlf": CLEAN.replace("\n", "\r\n").encode(),
    "upper": CLEAN.upper().encode(),
    "utf-16": CLEAN.encode("utf-16"),
    "latin-1": CLEAN.encode("latin-1"),
    "charset": b'@charset "utf-8";' + CLEAN.encode(),
}


def save(path, text):
    path.write_text(text)
    return path


@pytest.mark.parametrize("form", SAVED)
def test_a_sheet_reads_the_same_however_it_was_saved(ui, pilot, tmp_path, form):
    button = ui.create_button(classes="big", name="go")
    ui.root.add(ui.create_box(button, position=(100, 100)))
    sheet = ui.add_stylesheet("\ufeff" + CLEAN)
    assert button.text_color == "#abcdef"
    expected = vars(button.__node__.style)
    sheet.remove()
    (tmp_path / "a.css").write_bytes(SAVED[form])
    ui.load_stylesheet(tmp_path / "a.css")
    pilot.advance()
    assert vars(button.__node__.style) == expected


@pytest.mark.parametrize(
    ("mistake", "column", "message"),
    [
        ("Label { colour: red }", 9, "Did you mean 'color'?"),
        ("Label { margin: 4px }", 9, "Unsupported property 'margin'"),
        ("Label { --glass-blurr: 4px }", 9, "'--glass-blur'"),
        ("Label { padding: 4em }", 18, "wrong unit"),
        ("Label { padding: -4px }", 18, "less than 0"),
        ("Label { opacity: 0,5 }", 19, "point"),
        ("Label { width: 1e999px }", 16, "out of range"),
        ("Label { transition: color 200 }", 27, "no unit"),
        ("Label { transition: colr 1s }", 21, "'color'"),
        ("Label { transition: color 1s ease-ot }", 30, "'ease-out'"),
        ("Label { color: reed }", 16, "'red'"),
        ("Label { color: accent }", 16, "var(--accent)"),
        ("Label { color: var(--acent) }", 16, "'--accent'"),
        ("Label { padding: var(--accent) }", 18, "Expected a length"),
        ("Label { --a: 3em; padding: var(--a) }", 9, "wrong unit"),
        ("Label { --a: var(--a) }", 14, "cycle"),
        ("Label { --a: var(--b) } Box { --b: var(--a, red) }", 14, "cycle"),
        ("Label { --accent: 4px }", 9, "not a colour"),
        ("Label { --font-size-title: red }", 9, "Expected a length"),
        ("Label { background: url(gone.png) }", 21, "gone.png"),
        ("Label { color: red padding: 1px }", 27, "';' missing"),
        ("Label { color: red !important }", 9, "!important"),
        ("Label { color: red; Box { color: red }", 25, "'}' missing"),
        ("Label { color }", 9, "Expected a declaration"),
        ("Label:hovr { color: red }", 7, "'hover'"),
        ("Buton { color: red }", 1, "'Button'"),
        ("Slider::handel { color: red }", 9, "'::handle'"),
        ("Slider::knob { color: red }", 9, "::track, ::fill, ::handle"),
        ("Label + Label { color: red }", 7, "cannot stand in a selector"),
        ("// note\nLabel { color: red }", 1, "/* like this */"),
        ("@media print { }", 1, "@media"),
        ("Label", 1, "Expected a rule"),
    ],
)
def test_a_mistake_names_its_place_and_changes_nothing(ui, tmp_path, mistake, column, message):
    label = ui.root.add(ui.create_label())
    path = save(tmp_path / "a.css", "Label { font-size: 30px }\n\n" + mistake)
    with pytest.raises(StyleError) as caught:
        ui.load_stylesheet(path)
    assert str(caught.value).startswith(f"{path}:3:{column}: ")
    assert message in caught.value.reason
    assert label.font_size == 14


def test_sheets_past_the_limits_are_refused(ui, tmp_path):
    with pytest.raises(LimitError):
        ui.add_stylesheet(" " * (MAX_STYLESHEET_LENGTH + 1))
    with pytest.raises(AssetError, match=r"none\.css"):
        ui.load_stylesheet(tmp_path / "none.css")
    doubling = "".join(f"--v{n + 1}: var(--v{n}) var(--v{n});" for n in range(60))
    for text in (
        f"Label {{ --v0: 1px; {doubling} }}",
        "Label { padding: " + "calc(" * 5000 + " }",
        "Label:not(" * 5000 + ")" * 5000 + " {}",
        "Label " * 100 + "{}",
        "Label { width: " + "9" * 5000 + "px }",
    ):
        with pytest.raises(StyleError):
            ui.add_stylesheet(text)


def test_a_type_that_is_yet_to_be_defined_is_only_warned_of(ui, caplog):
    ui.add_stylesheet("ManaGauge { color: red }")
    assert "<stylesheet 1>:1:1: There is no type of element 'ManaGauge'" in caplog.text

    class ManaGauge(SleekWrapper):
        pass

    assert ui.root.add(ManaGauge(ui)).text_color == "red"
    ManaGauge.__name__ = "Forgotten"  # the class outlives the test


def test_a_variable_that_an_element_lacks_is_logged_once_and_skipped(ui, caplog):
    ui.add_stylesheet(".a { --ink: red } Label { color: lime; color: var(--ink) }")
    labels = [ui.root.add(ui.create_label(classes=f"c{index}")) for index in range(3)]
    assert [label.text_color for label in labels] == ["lime"] * 3
    assert ["<stylesheet 1>:1:47" in message for message in caplog.messages] == [True]


def test_a_watched_sheet_keeps_its_last_good_version(ui, pilot, tmp_path, caplog):
    path = save(tmp_path / "a.css", "Label { color: red }")
    sheet = ui.load_stylesheet(path, watch=True)
    label = ui.root.add(ui.create_label())
    save(path, "Label { colour: blue }")
    pilot.advance(1)
    assert (label.text_color, sheet.error.line) == ("red", 1)
    assert [record.levelno for record in caplog.records] == [logging.ERROR]
    with pytest.raises(StyleError):
        sheet.reload()
    path.unlink()
    pilot.advance(0.3)
    assert label.text_color == "red"
    save(path, "Label { color: blue }")
    pilot.advance(0.3)
    assert (label.text_color, sheet.error) == ("blue", None)
    sheet.remove()
    assert ui.engine.clock.until_next() is None


def test_images_are_relative_to_their_sheet_and_watched_too(ui, pilot, tmp_path):
    path = save(tmp_path / "a.css", ":root { --art: url(a.png) }")
    Image.new("RGB", (2, 2), "red").save(tmp_path / "a.png")
    sheet = ui.load_stylesheet(path, watch=True)
    ui.add_stylesheet("Frame { background: var(--art) }")
    ui.root.add(ui.create_frame(size=(20, 20)))
    assert tuple(ui.screenshot()[10, 10]) == (255, 0, 0, 255)
    Image.new("RGB", (30, 30), "blue").save(tmp_path / "a.png")
    pilot.advance(0.3)
    assert tuple(ui.screenshot()[10, 10]) == (0, 0, 255, 255)
    save(path, ":root { --art: url('b.png') }")
    pilot.advance(0.3)
    assert "b.png" in str(sheet.error)
    Image.new("RGB", (2, 2), "lime").save(tmp_path / "b.png")
    pilot.advance(0.3)
    assert tuple(ui.screenshot()[10, 10]) == (0, 255, 0, 255)


SELECTOR_PIECES = [
    "Button", "*", ".", "a", "#", "#b", ":", "::", "hover", "mark", ":not(", ")", " ", ">", ",", "+", "[",
    "]", ":root", ":enabled", "\\", "'", "1", "{", "}", "@", ";",
]  # fmt: skip
VALUE_PIECES = [
    "0", "1", "-1", "4px", "50%", "1e999", "1e30px", "2s", "90deg", "red", "#fff", "#12", "none", "auto",
    "inherit", "initial", "currentcolor", "inset", "solid", "to", "top", "in", "srgb", "all", "color",
    "ease", "shadow", ",", "/", "+", "*", "(", ")", "calc(", "rgb(", "hsl(", "hwb(", "color(",
    "color-mix(", "linear-gradient(", "radial-gradient(", "steps(", "spring(", "cubic-bezier(", "var(",
    "var(--accent)", "--v", "url(", "'x'", "!",
]  # fmt: skip
PALETTE = Theme.dark()._variables()


def read_or_refuse(text):
    try:
        sheet = read_text(text, "fuzz")
        check(sheet, [], PALETTE)
    except StyleError as error:
        assert error.line == 1
        assert 1 <= error.column <= len(text) + 1
    else:
        assert all(rule.selectors for rule in sheet.rules)


@settings(max_examples=400)
@given(st.lists(st.sampled_from(SELECTOR_PIECES), max_size=8))
def test_any_selector_is_read_or_refused(pieces):
    read_or_refuse("".join(pieces) + "{ color: red }")


@settings(max_examples=800)
@given(st.sampled_from([*PROPERTIES, "--v"]), st.lists(st.sampled_from(VALUE_PIECES), max_size=9))
def test_any_value_is_read_or_refused(name, pieces):
    read_or_refuse(f"a {{ {name}: {' '.join(pieces)}")
