"""Emberwake, a card game to play to its end by pointer, keys or pad.

rules.py is the game, art/ and sounds.py make what is seen and heard, and ui/ shows it. Start at ui/game.py.
"""

from threading import Thread

from glazier import IGlazier

from .art import paint_ahead
from .ui.game import Game


def build(ui: IGlazier) -> None:
    game = Game(ui)
    game.effects.make_ahead()
    game.music.make_ahead()
    # Once the title has come in. Sharing Python with the painter would make that stutter.
    ui.call_later(0.75, Thread(target=paint_ahead, daemon=True).start)
