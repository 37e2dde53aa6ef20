"""Emberwake, a card game to play to its end by pointer, keys or pad.

rules.py is the game, art/ and sounds.py make what is seen and heard, and ui/ shows it. Start at ui/game.py.
"""

from glazier import IGlazier

from .ui.game import Game


def build(ui: IGlazier) -> None:
    Game(ui)
