"""Every picture in the game, drawn by code."""

from glazier_demos.pixel_rpg.art import ground, people, portraits, scenery, vista


def paint_ahead() -> None:
    """Paint the slow ones, which are kept, so that no screen has to wait for them."""
    scenery.pictures()
    ground.ripples()
    vista.vista(True)
    for look in (*people.LOOKS, "cat", "wisp"):
        people.walk_sheet(look)
        portraits.portrait(look)
