"""The compact, pixel-art and bare themes."""

import numpy as np
import pytest

import glazier
import sleek
from glazier import Column, Row, SleekWrapper, Theme


def test_five_compact_controls_take_140_points(ui):
    ui.theme = Theme.compact(base=Theme.light())
    controls = (
        sleek.NumberSlider(ui, 0.5),
        ui.create_toggle("Fog"),
        sleek.Dropdown(ui, ["Low", "High"]),
        ui.create_string_field(text="Ann"),
        ui.create_button("Apply"),
    )
    panel = ui.root.add(ui.create_box(*controls, layout=Column(gap=4, padding=8)))
    assert (panel.rect.height <= 140, ui.theme.background) == (True, Theme.light().background)


def test_the_scales_reach_any_widgets_default_sheet_but_not_yours(ui):
    class Dial(SleekWrapper):
        pass

    glazier.register_stylesheet("Dial { width: 40px; height: 1px; padding-left: 10px; }", "dial")
    ui.add_stylesheet(".dense { --part-scale: 0.25; --spacing-scale: 0.5; } .own { width: 40px; }")
    dial, own, outside = Dial(ui), Dial(ui, classes="own"), ui.root.add(Dial(ui))
    ui.root.add(ui.create_frame(dial, own, classes="dense"))
    try:
        assert (dial.rect[2:], dial.padding[3], own.rect.width, outside.rect.width) == ((10, 1), 5, 40, 40)
        assert (own.part_scale, outside.part_scale) == (0.25, 1)
    finally:
        glazier.register_stylesheet("", "dial")
    with pytest.raises(glazier.StyleError, match="--part-scale"):
        ui.add_stylesheet(".dense { --part-scale: small; }")


def test_pixel_art_widgets_fit_320_by_180(backend, caplog):
    with glazier.create(backend, size=(320, 180), pixels_per_point=1, headless=True) as ui:
        ui.theme = Theme.pixel_art(size=8)
        column = sleek.TableColumn("Name", str)
        widgets = [
            ui.root.add(widget)
            for widget in (
                sleek.ColorPicker(ui),
                sleek.Table(ui, [column], [1, 2, 3]),
                sleek.ChatLog(ui),
                sleek.InventoryGrid(ui, 32),
                sleek.Tabs(ui, {"Video": sleek.NumberSlider(ui), "Audio": ui.create_frame()}),
                sleek.Panel(ui, "Bag", sleek.Dropdown(ui, ["Low"]), sleek.KeyBindingButton(ui)),
            )
        ]
        widgets += [sleek.Dialog(ui, "Quit?", "All is lost.").show(), sleek.Toast(ui, "Saved").show()]
        for widget in widgets:
            x, y, width, height = widget.rect
            assert 0 <= x <= x + width <= 320 and 0 <= y <= y + height <= 180, widget
            sizes = {each.__node__.style.font_size for each in widget.walk()}
            assert sizes == {8}, widget
    assert not caplog.records


def test_pixel_art_text_has_no_soft_pixels(ui):
    ui.theme = Theme.pixel_art(size=16)
    ui.root.add(ui.create_frame(ui.create_label("Quit the game?"), layout=Row(padding=3)))
    assert len(np.unique(ui.screenshot().reshape(-1, 4), axis=0)) == 2


def test_pixel_art_refuses_a_file_or_a_wild_size():
    with pytest.raises(ValueError, match="register"):
        Theme.pixel_art(font="fonts/mine.ttf")
    with pytest.raises(ValueError, match="4 to 128"):
        Theme.pixel_art(size=0)


def test_bare_elements_draw_nothing_of_their_own(ui, pilot):
    ui.theme = Theme.bare()
    empty = ui.screenshot()
    button = ui.create_button(size=(40, 40))
    ui.root.add(ui.create_box(button, ui.create_string_field(), layout=Row(), classes="raised"))
    pilot.pointer_down(button)
    pilot.advance(0.05)
    assert ((ui.screenshot() == empty).all(), button.padding) == (True, (0, 0, 0, 0))


def test_rows_follow_the_theme_until_their_height_is_set(ui, pilot):
    usual, chosen = sleek.VirtualList(ui, range(9)), sleek.VirtualList(ui, range(9), row_height=28)
    table = sleek.Table(ui, [sleek.TableColumn("Name", str)], [1, 2, 3], size=(200, 100))
    ui.root.extend([usual, chosen, table])
    for theme, expected in ((Theme.compact(), (21, 28, 24, 26)), (Theme.dark(), (28, 28, 32, 34))):
        ui.theme = theme
        pilot.advance()
        assert (usual.row_height, chosen.row_height, table.row_height, table.body.rect.y) == expected
