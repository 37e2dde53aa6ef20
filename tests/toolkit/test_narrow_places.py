"""Widgets in less room than they would like, and in the themes that take most away."""

import pytest

import sleek
from glazier import Column, Grid, Row, SleekLabel, SleekSlider, Theme

WIDGETS = {
    "dropdown": lambda ui: sleek.Dropdown(ui, ["A long option indeed"]),
    "state button": lambda ui: sleek.StateButton(ui, ["A long option indeed"]),
    "console": sleek.Console,
    "grid": lambda ui: sleek.PropertyGrid(ui, {"a": 1}),
    "plot": sleek.Plot,
    "number": lambda ui: sleek.NumberSlider(ui, 80, maximum=100, unit="%"),
    "colour": sleek.ColorPicker,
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


@pytest.mark.parametrize("layout", [Column(), Row(), None])
@pytest.mark.parametrize("name", ["number", "colour"])
def test_the_controls_inside_a_widget_fit_too_and_can_be_used(ui, layout, name):
    widget = WIDGETS[name](ui)
    ui.root.add(ui.create_frame(widget, size=(72, 290), layout=layout))
    controls = [each for each in widget.walk() if each.takes_text or isinstance(each, SleekSlider)]
    for rect in (each.rect for each in (*controls, *widget.children) if each.rect.width):
        assert rect.x >= 0 and rect.x + rect.width <= 72
    assert all(each.rect.width >= 40 for each in controls if each.rect.width)


@pytest.mark.parametrize("theme", [Theme.dark, Theme.compact, Theme.pixel_art, Theme.high_contrast])
def test_the_scroll_bar_of_tabs_keeps_clear_of_their_captions(ui, theme):
    ui.theme = theme()
    ui.add_stylesheet("::thumb { background-color: #ff0000; background-image: none; }")
    pages = {title: ui.create_frame() for title in ("Video", "Audio", "Controls")}
    tabs = ui.root.add(sleek.Tabs(ui, pages, size=(120, 100)))
    caption = next(each for each in tabs.walk() if isinstance(each, SleekLabel)).rect
    pixels = ui.screenshot().astype(int)
    rows = (pixels[..., 0] - pixels[..., 1] > 200).any(axis=1).nonzero()[0]
    assert rows[0] >= caption.y + caption.height - 1
