"""The map, and the bar along the top of it and of fights."""

from collections.abc import Callable
from itertools import pairwise, product
from typing import TYPE_CHECKING

import sleek
from glazier import Column, Pen, Row, SleekElement

from ..art import cards as art
from ..art import scenery
from ..rules import PLACES, Place
from . import menus

if TYPE_CHECKING:
    from .game import Game

ABOUT = {
    "fight": "Foes guard a card",
    "camp": "Rest or study",
    "shrine": "Ask a boon",
    "boss": "The last fight",
}


def world_map(game: "Game") -> tuple[SleekElement, SleekElement]:
    """The screen, and the first place on it that can be visited."""
    ui, journey = game.ui, game.journey

    def roads(pen: Pen) -> None:
        for start, end in product(PLACES, PLACES):
            if end.stage == start.stage + 1:
                (x, y), (to_x, to_y) = start.at, end.at
                bend = start.at, ((x + to_x) / 2, y), ((x + to_x) / 2, to_y), end.at
                lit = (start, end) in pairwise(journey.visited) or (
                    [start] == journey.visited[-1:] and journey.can_visit(end)
                )
                pen.curve(*bend, stroke="#0a1018a0", width=10, dash=(0, 15), ends="round")
                pen.curve(
                    *bend, stroke="#ffd070" if lit else "#e8e0c8b0", width=6, dash=(0, 15), ends="round"
                )

    def marker(place: Place) -> SleekElement:
        side = 124 if place.kind == "boss" else 88
        button = ui.create_button(name=place.name, on_clicked=lambda _: game.visit(place), classes="place")
        button.configure(position=place.at, pivot=(0.5, 0.5), size=(side, side))
        button.enabled = journey.can_visit(place)
        button.classes.toggle("visited", place in journey.visited)
        button.add(ui.create_image(art.medal(place.kind), size_scale=(1, 1), classes="medal"))
        words = ui.create_label(place.name), ui.create_label(ABOUT[place.kind], classes="about")
        sign = button.add(ui.create_frame(*words, layout=Column(align="center"), size=(190, None)))
        sign.configure(position_scale=(0.5, 1), pivot=(0.5, 0))
        return button

    markers = {place: marker(place) for place in PLACES}
    view = sleek.ZoomView(ui, size_scale=(1, 1), min_zoom=0.75, max_zoom=1.6, bounds=(600, 380, 640, 280))
    view.extend(
        [ui.create_image(scenery.land()), ui.create_canvas(roads, size=scenery.MAP_SIZE), *markers.values()]
    )
    view.configure(name="map", focusable=False, center=(860 + 20 * len(journey.visited), 510), zoom=1)

    hints = {
        "mouse": "Drag to look around  ·  Wheel to zoom",
        "pad": "Right stick to look around  ·  Triggers to zoom",
    }
    hint = ui.create_box(
        classes="hint glass-dynamic", position_scale=(0.5, 1), position=(0, -18), pivot=(0.5, 1)
    )
    hint.text = lambda: hints.get(ui.active_device, "Arrows to choose  ·  + and − to zoom")
    hint.visible = lambda: ui.focused in markers.values()
    return ui.create_frame(view, hint, size_scale=(1, 1)), markers[next(filter(journey.can_visit, PLACES))]


def hud(game: "Game", title: str) -> SleekElement:
    ui, hero = game.ui, game.journey.hero

    def shortcut(action: str, on_clicked: Callable[["Game"], object]) -> SleekElement:
        button = ui.create_button(name=action, classes="ghost", on_clicked=lambda _: on_clicked(game))
        button.layout = Row(align="center")
        button.add(sleek.InputGlyph(ui, action, action.capitalize()))
        return button

    def pane(*children: SleekElement, side: float) -> SleekElement:
        box = ui.create_box(*children, layout=Row(align="center"), classes="hud glass-dynamic")
        return box.configure(position_scale=(side, 0), position=(20 - 40 * side, 14), pivot=(side, 0))

    heart = ui.create_image(art.emblem("heart"), size=(30, 30))
    health = ui.create_label(lambda: f"{hero.health} / {hero.most_health}", classes="number")
    return ui.create_frame(
        pane(heart, health, side=0),
        pane(ui.create_label(title, classes="heading"), side=0.5),
        pane(shortcut("deck", menus.deck), shortcut("options", menus.options), side=1),
        size_scale=(1, 1),
        classes="glass-scope",
    )
