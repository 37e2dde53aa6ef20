"""Every picture in the game. Each is painted in code when it is first asked for, and kept."""

from ..rules import PLACES, PRIZES, STRIKE, WARD
from . import cards, creatures, scenery


def paint_ahead() -> None:
    """Paint the slow ones in the order in which they are met. No element is touched, so any thread may."""
    scenery.land()
    for name in (*(place.kind for place in PLACES), "energy"):
        cards.medal(name)
    for name in ("heart", "block", "attack"):
        cards.emblem(name)
    creatures.portrait("Wren")
    scenery.arena(0)
    cards.back()
    cards.slash()
    for spell in (STRIKE, WARD, *PRIZES):
        cards.face(spell.name, spell.damage > 0)
    for name in creatures.CREATURES:
        creatures.figure(name)
        creatures.portrait(name)
    for place in PLACES:
        if place.foes:
            scenery.arena(place.stage)
    scenery.vista(dawn=True)
