"""Emberwick, a small quest at 320x180: a bitmap font, nine-slice windows, dialogue and name plates."""

from glazier import IGlazier
from glazier_demos.pixel_rpg.art import paint_ahead
from glazier_demos.pixel_rpg.screens import Game


def build(ui: IGlazier) -> None:
    paint_ahead()
    Game(ui).speaker.make_ahead()
