"""Every picture in the game. Each is painted in code when it is first asked for, and kept."""

from ..rules import PLACES, PRIZES, STRIKE, WARD
from . import cards, creatures, scenery


def paint_ahead() -> None:
    """Paint the slow ones in the order in which they are met. No element is touched, so any thread may."""
    scenery.land()
    scenery.arena(0)
    for spell in (STRIKE, WARD, *PRIZES):
        cards.face(spell.name, spell.damage > 0)
    for name in creatures.CREATURES:
        creatures.figure(name)
    for place in PLACES:
        if place.foes:
            scenery.arena(place.stage)
    scenery.vista(dawn=True)
