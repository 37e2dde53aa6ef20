"""A UI that is drawn at one pixel a point and then enlarged."""

import numpy as np
import pytest

import glazier
import sleek
from glazier.testing import Pilot


def build(ui):
    ui.root.add(ui.create_frame(background_color="teal", size_scale=(1, 1)))
    ui.root.add(ui.create_image(sleek.icons.HEART, position=(2.3, 3.6), rotation=20))
    ui.root.add(ui.create_box(position=(10, 30), size=(20, 9))).style["mix-blend-mode"] = "plus-lighter"
    return ui.root.add(ui.create_button("Go", position=(60, 8), on_clicked=lambda button: button.destroy()))


@pytest.mark.parametrize(("window", "scale"), [((250, 160), 2), ((400, 200), 4), ((100, 50), 1)])
def test_it_is_the_small_picture_with_square_pixels(backend, window, scale):
    with glazier.create(backend, size=(100, 50), pixels_per_point=1, headless=True) as ui:
        build(ui)
        small = ui.screenshot().astype(int)
    options = {"design_size": (100, 50), "whole_scale": True, "letterbox": True, "low_resolution": True}
    with glazier.create(backend, size=window, headless=True, **options) as ui:
        button = build(ui)
        x, y, width, height = map(int, ui.area)
        large = ui.screenshot()[y : y + height, x : x + width]
        assert np.array_equal(large, large[::scale, ::scale].repeat(scale, 0).repeat(scale, 1))
        assert np.abs(large[::scale, ::scale] - small).max() <= 3
        Pilot(ui).click("Go")
        assert button.destroyed


def test_it_can_be_switched_while_the_ui_is_shown(ui, pilot):
    ui.design_size = (100, 75)
    button = build(ui)
    sharp = ui.screenshot()
    for _ in range(2):
        ui.low_resolution = True
        coarse = ui.screenshot()
        assert np.array_equal(coarse[::4, ::4], coarse[3::4, 3::4]) and not np.array_equal(coarse, sharp)
        button.translate = (0, 5)
        assert not np.array_equal(ui.screenshot(), coarse)
        button.translate, ui.low_resolution = (0, 0), False
        assert np.array_equal(ui.screenshot(), sharp)


def test_a_background_for_everything_follows_a_switch_of_resolution(backend):
    with glazier.create(backend, size=(40, 40), pixels_per_point=2, headless=True) as ui:
        for low_resolution in (True, False):
            sheet = ui.add_stylesheet("* { background-color: blue; }")
            ui.draw()
            ui.low_resolution = low_resolution
            sheet.remove()
            assert tuple(ui.screenshot()[20, 20, :3]) != (0, 0, 255)
