"""Skins and fonts that are in no file."""

import numpy as np
import pytest

import glazier

RED = np.full((4, 4, 3), (255, 0, 0), np.uint8)
SHEET = ".skin { background: url(window); }"


def test_a_sheet_shows_the_pictures_that_came_with_it(ui, tmp_path):
    ui.root.add(ui.create_frame(classes="skin", size=(20, 20)))
    sheet = ui.add_stylesheet(SHEET, images={"window": RED})
    assert tuple(ui.screenshot()[9, 9, :3]) == (255, 0, 0)
    sheet.remove()
    (tmp_path / "skin.css").write_text(SHEET)
    ui.load_stylesheet(tmp_path / "skin.css", watch=True, images={"window": RED[..., ::-1]}).reload()
    assert tuple(ui.screenshot()[9, 9, :3]) == (0, 0, 255)


def test_a_misspelt_picture_names_the_nearest(ui):
    with pytest.raises(glazier.StyleError, match="Did you mean 'windows'"):
        ui.add_stylesheet(SHEET, images={"windows": RED})
    with pytest.raises(TypeError, match="map names to pictures"):
        ui.add_stylesheet(SHEET, images=[RED])


def test_a_grid_font_may_be_an_array(ui):
    grid = np.zeros((4, 8, 4), np.uint8)
    grid[:, :3] = grid[:, 4] = 255
    with pytest.raises(ValueError, match="family"):
        ui.fonts.register_grid(grid, (4, 4), "ab")
    family = ui.fonts.register_grid(grid, (4, 4), "ab", family="Bars", proportional=True)
    ui.root.add(ui.create_label("abb", font_family=family, font_size=4, text_color="red"))
    assert (ui.screenshot()[..., :3] == (255, 0, 0)).all(axis=2).sum() == 4 * (3 + 1 + 1)


def test_the_pixel_font_stays_sharp_where_it_fills_another_fonts_gaps(ui):
    ui.fonts.register_grid(np.eye(11, dtype=np.uint8) * 255, (11, 11), "a", family="Stroke")
    ui.root.add(ui.create_label("aëЖ", font_family=("Stroke", "Tiny5"), font_size=11, text_color="white"))
    pixels = ui.screenshot()[..., 0]
    assert len(np.unique(pixels)) == 2 and (pixels == 255).sum() > 11
