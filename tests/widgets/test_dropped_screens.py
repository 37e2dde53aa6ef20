"""Screens that the player leaves give their pictures back, however rarely Python collects."""

import gc
import weakref

import numpy as np

import glazier
from sleek import ScreenStack


def test_pictures_of_screens_that_were_left_do_not_pile_up(ui, pilot):
    stack = ui.root.add(ScreenStack(ui, ui.create_button("Title"), transition="none"))
    alive, most, thresholds = weakref.WeakSet(), 0, gc.get_threshold()
    gc.collect()
    gc.set_threshold(10**9)
    try:
        for _ in range(24):
            picture = glazier.Texture(np.zeros((1024, 1024, 4), np.uint8))
            alive.add(picture)
            stack.push(ui.create_frame(ui.create_image(picture, visible=False), ui.create_button("Back")))
            pilot.key("escape")
            pilot.advance(0.02)
            most = max(most, len(alive))
    finally:
        gc.set_threshold(*thresholds)
    assert (len(stack.screens), most < 16) == (1, True)
