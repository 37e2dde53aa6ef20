"""A hand of ten cards that turn, one of which gets new text on each frame.

usage: python benchmarks/cards.py [pygame | moderngl]

Prints the median and the worst frame in ms. The game's own clearing of the screen is not counted.
"""

import math
import statistics
import sys

from games import Stage
from timing import once

from glazier_demos.deckbuilder import art, rules
from glazier_demos.deckbuilder.ui.cards import card_face
from glazier_demos.deckbuilder.ui.game import Game

FRAMES, WARM_UP = 180, 20


def angle(number, frame):
    return (number - 4.5) * 4 + 6 * math.sin(frame / 9 + number)


def turning_hand(ui):
    """A step that turns the card game's cards, which are 156 by 216 pixels."""
    Game(ui).show(None)
    ui.root.destroy_children()
    ui.design_size, ui.letterbox, ui.pixels_per_point = None, False, 1
    might = [0] * 10
    cards = [
        ui.root.add(card_face(ui, rules.STRIKE, lambda number=number: might[number])) for number in range(10)
    ]
    for number, card in enumerate(cards):
        card.position = 110 + number * 100, 300

    def step(frame):
        might[frame % 10] = frame
        for number, card in enumerate(cards):
            card.rotation = angle(number, frame)
        ui.update(1 / 60)
        ui.draw()

    return step


def by_rotozoom(stage):
    """The least that a game would do itself. It has no text, and places the cards only to whole pixels."""
    pygame = stage.pygame
    faces = [pygame.Surface(art.cards.SIZE, pygame.SRCALPHA) for _ in range(10)]

    def step(frame):
        for number, face in enumerate(faces):
            stage.screen.blit(pygame.transform.rotozoom(face, angle(number, frame), 1), (number * 100, 300))

    return step


def frames(stage, step):
    """For each frame, how long the step took, and then how long a GPU needed to finish."""
    times = []
    for frame in range(WARM_UP + FRAMES):
        stage.clear(frame)
        stage.finish()
        times.append((once(step, frame), once(stage.finish)))
    return times[WARM_UP:]


def on_the_gpu(stage, step):
    """What a timer query gives for each frame."""
    timer, times = stage.context.query(time=True), []
    for frame in range(FRAMES):
        stage.clear(frame)
        with timer:
            step(frame)
        times.append(timer.elapsed / 1e6)
    return times


def main(backend="pygame"):
    stage = Stage(backend)
    step = turning_hand(stage.ui)
    ours = frames(stage, step)
    rows = {"whole frame": [*map(sum, ours)]}
    if backend == "pygame":
        rows["rotozoom alone"] = [*map(sum, frames(stage, by_rotozoom(stage)))]
    else:
        rows["CPU side"] = [spent for spent, _ in ours]
        rows["GPU side"] = on_the_gpu(stage, step)
    for name, times in rows.items():
        print(f"{backend:9}{name:16}{statistics.median(times):7.2f}{max(times):7.2f}")
    stage.ui.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
