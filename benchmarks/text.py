"""Moving text, and typing in a long paragraph: python benchmarks/text.py [backend]"""

import random
import statistics
import sys
import time

import glazier
from glazier.testing import Pilot

SENTENCE = "The old bridge fell into the river last night, so we must swim for it. "


def cpu_ms(step, times=1):
    """The median and the worst. CPU time, which other programs on the machine disturb least."""
    taken = []
    for _ in range(times):
        start = time.thread_time()
        step()
        taken.append((time.thread_time() - start) * 1000)
    return statistics.median(taken), max(taken)


def frame(ui):
    ui.update(1 / 60)
    ui.draw()


def speech(ui, tag, reveals):
    text = f"<{tag}>{(SENTENCE * 5)[:300]}"
    label = ui.root.add(ui.create_label(text, allow_rich_text=True, font_size=16, size=(640, None)))
    Pilot(ui).advance(0.5)
    if reveals:
        label.reveal(per_second=150)

    def step():
        frame(ui)
        assert not ui.stats.shaped

    return cpu_ms(step, 120)


def typing(ui, text):
    field = ui.root.add(ui.create_string_field(text, is_multiline=True, size=(600, 200)))
    field.focus()
    field.select(len(text) // 2)
    pilot, letters = Pilot(ui), iter(SENTENCE)
    pilot.advance()
    return cpu_ms(lambda: (pilot.type(next(letters)), frame(ui)), len(SENTENCE))


def prose(length):
    return " ".join(random.Random(1).choices(SENTENCE.split(), k=length // 3))[:length]


def with_names(text):
    return text.replace("river", "(\u2068דן\u2069)")


SCENES = {
    "an idle frame with 300 characters": lambda ui: speech(ui, "b", False),
    "reveal and wave 300 characters": lambda ui: speech(ui, "wave", True),
    "wave 300 characters": lambda ui: speech(ui, "wave", False),
    "300 rainbow characters": lambda ui: speech(ui, "rainbow", False),
    "a key in a paragraph of 500": lambda ui: typing(ui, prose(500)),
    "a key in a paragraph of 100,000": lambda ui: typing(ui, prose(100_000)),
    "the same with tabs": lambda ui: typing(ui, prose(100_000).replace("so ", "so\t")),
    "the same, overridden": lambda ui: typing(ui, "\u202e" + prose(100_000)),
    "500 with Hebrew names in brackets": lambda ui: typing(ui, with_names(prose(500))),
    "100,000 with those": lambda ui: typing(ui, with_names(prose(100_000))),
    "a key in one word of 100,000": lambda ui: typing(ui, "a" * 100_000),
}

if __name__ == "__main__":
    print(f"{'ms':36}{'median':>8}{'worst':>8}")
    for name, scene in SCENES.items():
        with glazier.create(*sys.argv[1:2] or ["pygame"], size=(1280, 720), headless=True) as ui:
            print("{:36}{:8.2f}{:8.2f}".format(name, *scene(ui)))
