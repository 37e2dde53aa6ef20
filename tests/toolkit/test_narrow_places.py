"""Widgets in less room than they would like, and in the themes that take most away."""

import pytest

import sleek
from glazier import Column, Grid, Row, Theme

WIDGETS = {
    "dropdown": lambda ui: sleek.Dropdown(ui, ["A long option indeed"]),
    "state button": lambda ui: sleek.StateButton(ui, ["A long option indeed"]),
    "console": sleek.Console,
    "grid": lambda ui: sleek.PropertyGrid(ui, {"a": 1}),
    "plot": sleek.Plot,
    "progress": lambda ui: sleek.ProgressBar(ui, 0.5),
}


@pytest.mark.parametrize("layout", [Column(), Column(align="start"), Row(), Row(wrap=True), Grid(1), None])
def test_a_widgets_usual_width_gives_way_to_its_parent(ui, layout):
    for name, make in WIDGETS.items():
        widget = make(ui)
        frame = ui.root.add(ui.create_frame(widget, size=(100, 200), layout=layout))
        widths = [each.rect.width for each in widget.walk() if isinstance(each, sleek.Dropdown)]
        assert max([widget.rect.width, *widths]) <= 100, name
        frame.size = (500, 200)
        assert widget.rect.width >= 120, name
        frame.destroy()


def test_a_minimum_that_was_asked_for_holds(ui):
    by_code, by_sheet = sleek.Dropdown(ui, ["a"], min_size=(150, None)), sleek.Dropdown(ui, ["a"])
    by_sheet.style["min-width"] = "130px"
    ui.root.add(ui.create_frame(by_code, by_sheet, size=(100, 200), layout=Column()))
    assert (by_code.rect.width, by_sheet.rect.width) == (150, 130)
    with pytest.raises(ValueError, match="a length and 100%"):
        by_sheet.style["min-width"] = "min(10px, 50%)"


def test_a_state_buttons_text_keeps_clear_of_its_arrows(ui):
    button = ui.root.add(sleek.StateButton(ui, ["W" * 30], size=(128, 30), text_color="#ff0000"))
    pixels = ui.screenshot().astype(int)
    inked = (pixels[..., 0] - pixels[..., 1] > 90).any(axis=0).nonzero()[0]
    assert 24 <= inked[0] < inked[-1] <= button.rect.width - 24


@pytest.mark.parametrize("theme", [Theme.pixel_art, Theme.bare, Theme.light, Theme.compact])
def test_a_toolbars_line_shows_and_the_palette_has_a_ground(ui, pilot, theme):
    ui.theme = theme()
    x, y, width, height = map(int, ui.root.add(sleek.Toolbar(ui, None)).children[0].rect)
    across = ui.screenshot()[y + height // 2, x : x + width, 1].astype(int)
    assert across.max() - across.min() > 20
    ui.root.background_color = "#ff0000"
    palette = sleek.CommandPalette(ui)
    palette.show()
    pilot.advance(1)
    x, y, width, height = map(int, palette.rect)
    red, green, *_ = ui.screenshot()[y + height - 8, x + width - 20].astype(int)
    assert red - green < 60
