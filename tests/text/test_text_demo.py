"""The text demo, which holds every script, tag and field."""

import numpy as np

import glazier
from glazier.testing import Pilot
from glazier_demos import text


def test_every_backend_draws_the_same_text():
    pictures = []
    for backend in ("pygame", "pyglet", "moderngl"):
        with glazier.create(backend, size=(1280, 720), pixels_per_point=1, headless=True) as ui:
            text.build(ui)
            pilot = Pilot(ui)
            pilot.click("Up to 24 characters")
            pilot.type("سارة\n")
            assert pilot.find("Hello, سارة")
            ui.update(0.3)
            pictures.append(ui.screenshot().astype(int))
    for picture in pictures[1:]:
        difference = np.abs(picture - pictures[0]).max(axis=2)
        # Where the translucent outlines of two letters overlap, GL blends twice and pygame once.
        assert difference.max() <= 32
        assert (difference > 4).sum() < 100
