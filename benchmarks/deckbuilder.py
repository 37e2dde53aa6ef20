"""Time the card game's screens: python benchmarks/deckbuilder.py [BACKEND]"""

import os
import statistics
import sys

from timing import frame_cpu_times

import glazier
from glazier.testing import Pilot
from glazier_demos.deckbuilder import art, rules
from glazier_demos.deckbuilder.ui import menus
from glazier_demos.deckbuilder.ui.game import Game


def measure(ui, name, step=lambda frame: None, frames=90):
    times = frame_cpu_times(ui, step, frames)
    print(f"{name:44}{statistics.median(times):7.1f}{max(times[1:]):7.1f}{times[0]:7.1f}")


def screens(ui):
    game, pilot = Game(ui, seed=1), Pilot(ui)
    game.music.make_ahead()
    game.effects.make_ahead()
    measure(ui, "The title comes in")
    measure(ui, "The title")
    measure(ui, "The options open", lambda frame: frame or menus.options(game))
    measure(ui, "The map comes in, with dialogue", lambda frame: frame or game.begin())
    game.show_map()
    pilot.advance(0.6)
    view = ui.root.find("map")
    measure(ui, "The map pans", lambda frame: view.configure(center=(800 + frame * 2, 500)))
    measure(ui, "The map zooms", lambda frame: view.configure(zoom=0.8 + frame / 150))
    measure(ui, "A fight begins", lambda frame: frame or game.visit(rules.PLACES[0]))
    measure(ui, "The fight waits")
    measure(ui, "The pointer crosses the hand", lambda frame: pilot.move((320 + frame * 7, 600)))
    pilot.advance(0.5)
    pilot.pointer_down("Twin Fangs")
    measure(ui, "A card is dragged", lambda frame: pilot.move((500 + frame * 4, 560 - frame * 2.5)))
    measure(ui, "It hits", lambda frame: frame or pilot.pointer_up(), 40)
    measure(ui, "The map comes back", lambda frame: frame or game.show_map())
    measure(ui, "Another fight begins", lambda frame: frame or game.visit(rules.PLACES[1]))


if __name__ == "__main__":
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    with glazier.create((*sys.argv, "pygame")[1], size=(1280, 720), pixels_per_point=1, headless=True) as ui:
        print(f"{'ms of CPU':44}{'median':>7}{'worst':>7}{'first':>7}")
        art.paint_ahead()
        screens(ui)
