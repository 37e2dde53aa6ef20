"""Pictures, clips and input follow an element's transform."""

import numpy as np
import pytest


def test_a_scaled_slider_reads_the_pointer_in_its_own_points(ui, pilot):
    slider = ui.root.add(ui.create_slider(position=(150, 140), size=(100, 20), scale=2))
    pilot.click((200, 150))
    assert slider.value == pytest.approx(0.5)


def test_a_turned_picture_shows_while_its_box_is_out_of_view(ui):
    red = np.full((1, 1, 3), (255, 0, 0), np.uint8)
    ui.root.add(ui.create_image(red, position=(100, -30), size=(200, 10), rotation=90))
    assert tuple(ui.screenshot()[40, 200]) == (255, 0, 0, 255)


def test_the_nearest_of_many_round_clips_cuts_its_corner(ui):
    backdrop, parent = ui.screenshot()[0, 0], ui.root
    for side in (280, 200, 120):
        parent = parent.add(
            ui.create_frame(position=(40, 40), size=(side, side), border_radius=30, clip=True)
        )
    parent.add(ui.create_frame(size_scale=(1, 1), background_color="red"))
    picture = ui.screenshot()
    assert (picture[122, 122] == backdrop).all() and tuple(picture[150, 150]) == (255, 0, 0, 255)
