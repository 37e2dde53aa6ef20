"""Time what bindings add to a frame, in milliseconds of CPU.

usage: python benchmarks/bindings.py

Only reading the bindings is timed, or making the same assignments by hand: the frame that follows is the same
either way. The two take turns, so that a busy machine slows both alike.
"""

import math
import statistics
import time
from dataclasses import dataclass

import glazier
import sleek

FRAMES = 120


@dataclass(slots=True)
class Unit:
    number: int
    place: tuple[float, float] = (0, 0)
    health: float = 1.0


def start():
    return glazier.create("pygame", size=(1920, 1080), pixels_per_point=1, headless=True)


def cost(ui, step):
    started = time.process_time()
    step()
    spent = time.process_time() - started
    ui.update(1 / 60)
    ui.draw()
    return spent * 1000


def unchanged(count, text_for):
    with start() as ui:
        for number in range(count):
            ui.root.add(ui.create_label(text_for(ui, Unit(number))))
        return statistics.median(cost(ui, ui.engine.tree.bindings.read) for _ in range(FRAMES))


def add_plate(ui, unit, bound):
    bar = sleek.ProgressBar(ui, (lambda: unit.health) if bound else 1, size=(60, 6))
    plate = ui.create_frame(ui.create_label(f"Orc {unit.number}"), bar, layout=glazier.Column(gap=2))
    if bound:
        plate.translate = lambda: unit.place
    return ui.root.add(plate), bar


def plates(count):
    """All the plates move, and a tenth of their bars change. The hand-written code knows which."""
    units = [Unit(number) for number in range(count)]
    with start() as by_hand, start() as bound:
        made = [(unit, *add_plate(by_hand, unit, False)) for unit in units]
        for unit in units:
            add_plate(bound, unit, True)

        def assign():
            for unit, plate, _ in made:
                plate.translate = unit.place
            for unit, _, bar in made[tick % 10 :: 10]:
                bar.value = unit.health

        times = []
        for tick in range(FRAMES):
            for unit in units:
                unit.place = unit.number * 97 % 1780 + 30 * math.sin(tick / 20), unit.number * 53 % 980
            for unit in units[tick % 10 :: 10]:
                unit.health = tick % 47 / 47
            times.append((cost(by_hand, assign), cost(bound, bound.engine.tree.bindings.read)))
    return [statistics.median(column) for column in zip(*times, strict=True)]


if __name__ == "__main__":
    for name, text_for in {
        "f-strings": lambda ui, unit: lambda: f"Orc {unit.number}",
        "marked strings": lambda ui, unit: ui.tr("Orc"),
        "plurals of a bound count": lambda ui, unit: ui.tr("{n} orc", "{n} orcs", n=lambda: unit.number),
    }.items():
        print(f"1,000 unchanged {name}: {unchanged(1000, text_for):.2f}")
    assigned, read = plates(500)
    print(f"500 plates: {assigned:.2f} assigned, {read:.2f} bound, {read - assigned:+.2f}")
