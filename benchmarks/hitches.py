"""The worst frame of each event that has been a hitch: python benchmarks/hitches.py [backend] [event]

Each runs in a process of its own, as some cost anything only once. Times are milliseconds on the clock.
"""

import importlib
import random
import subprocess
import sys

from libraries import Glazier
from timing import once

import glazier
import sleek

BACKENDS = ("pygame", "pyglet", "moderngl")
WORDS = (
    "anyone",
    "up",
    "for",
    "a",
    "raid",
    "tonight",
    "selling",
    "iron",
    "ore",
    "meet",
    "at",
    "the",
    "bridge",
)
QUIET_FRAMES = 30


def showing(text):
    def event(ui):
        label = ui.root.add(ui.create_label("Hello", font_size=16, size=(640, None)))
        return 10, lambda _: label.configure(text=text)

    return event


def chat(ui):
    log, chance = ui.root.add(sleek.ChatLog(ui, size=(420, 300))), random.Random(1)

    def say(frame):
        name_color, color = (f"#{chance.getrandbits(24):06x}" for _ in range(2))
        words = " ".join(chance.choices(WORDS, k=chance.randrange(2, 14)))
        log.add_line(words, f"Player{frame % 97}", name_color=name_color, color=color)

    return 2000, say


def theme_switch(ui):
    importlib.import_module("glazier_demos.gallery").build(ui)
    themes = glazier.Theme.light(), glazier.Theme.dark()
    return 60, lambda frame: setattr(ui, "theme", themes[frame // 20 % 2])


def resize(ui):
    importlib.import_module("glazier_demos.gallery").build(ui)
    return 60, lambda frame: setattr(ui, "viewport", (0, 0, 1270 - frame * 7, 715 - frame * 3))


EVENTS = {
    "emoji": showing("Hello 👋"),
    "arabic": showing("Hello مرحبا"),
    "missing": showing("Hello \U0010fffd"),
    "cjk": showing("".join(map(chr, range(0x5000, 0x5000 + 200)))),
    "chat": chat,
    "theme": theme_switch,
    "resize": resize,
}


def frame_times(backend, event):
    library = Glazier(backend)
    frames, step = EVENTS[event](library.ui)
    library.frame()
    quiet = [once(library.frame) for _ in range(QUIET_FRAMES)]
    return quiet, [once(lambda frame=frame: (step(frame), library.frame())) for frame in range(frames)]


if __name__ == "__main__":
    backends = [each for each in BACKENDS if each in sys.argv] or BACKENDS
    events = [each for each in EVENTS if each in sys.argv] or EVENTS
    if len(backends) == len(events) == 1:
        quiet, times = frame_times(*backends, *events)
        print(f"{backends[0]:10}{events[0]:10} worst {max(times):6.1f}   before it {max(quiet):6.1f}")
    else:
        for backend in backends:
            for event in events:
                subprocess.run([sys.executable, __file__, backend, event], check=True)
