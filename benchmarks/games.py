"""Frames that games really have, through Glazier's public API, beside plain pygame code and Dear ImGui.

usage: python benchmarks/games.py [pygame | moderngl] [SCENE...]

Prints the median and the worst frame in ms, at 1920x1080. A frame includes drawing, and glFinish on OpenGL.
"""

import math
import statistics
import sys

from libraries import pygame_screen
from timing import once

import glazier
import sleek

SIZE = (1920, 1080)
UNITS = 500
FRAMES = 180


def timed(step, warm=70):
    times = [once(step, tick) for tick in range(warm + FRAMES)]
    return statistics.median(times[warm:]), max(times[warm:])


def walks():
    """Every unit's place on every frame, worked out before the clock starts."""
    return [
        [
            (
                40 + unit * 97 % 1780 + 30 * math.sin(tick / 20 + unit),
                40 + unit * 53 % 980 + 30 * math.cos(tick / 25 + unit),
            )
            for unit in range(UNITS)
        ]
        for tick in range(64)
    ]


class Stage:
    """A glazier over a game picture that is drawn anew on every frame."""

    def __init__(self, backend):
        if backend == "pygame":
            self.pygame, _ = pygame_screen()
            self.screen = self.pygame.display.set_mode(SIZE)
            self.ui = glazier.attach(self.screen)
            self.clear, self.finish = lambda tick: self.screen.fill((20, 30 + tick % 2, 40)), lambda: None
        else:
            import moderngl

            context = self.context = moderngl.create_standalone_context(backend="egl")
            target = context.framebuffer(context.texture(SIZE, 4))
            target.use()
            self.ui = glazier.attach(target)
            self.clear, self.finish = (
                lambda tick: target.clear(0.1, 0.1 + tick % 2 / 255, 0.2),
                context.finish,
            )

    def frame(self, tick=0):
        self.clear(tick)
        self.ui.update(1 / 60)
        self.ui.draw()
        self.finish()


def empty(stage):
    return timed(stage.frame)


def name_plates(stage):
    """Each unit has a name and a health bar that follow it. A tenth of the bars change on each frame."""
    ui, places, plates = stage.ui, walks(), []
    for unit in range(UNITS):
        bar = sleek.ProgressBar(ui, 1, size=(60, 6))
        plate = ui.create_frame(
            ui.create_label(f"Orc {unit}", font_size=12), bar, layout=glazier.Column(gap=2)
        )
        plates.append((ui.root.add(plate), bar))

    def step(tick):
        for (plate, _), place in zip(plates, places[tick % 64], strict=True):
            plate.translate = place
        for _, bar in plates[tick % 10 :: 10]:
            bar.value = tick % 50 / 50
        stage.frame(tick)

    return timed(step)


def name_plates_by_hand(stage):
    screen, places, font = stage.screen, walks(), stage.pygame.font.Font(None, 17)
    names = [font.render(f"Orc {unit}", True, "white") for unit in range(UNITS)]
    health, rect = [1.0] * UNITS, stage.pygame.draw.rect

    def step(tick):
        stage.clear(tick)
        health[tick % 10 :: 10] = [tick % 50 / 50] * len(health[tick % 10 :: 10])
        for name, share, (x, y) in zip(names, health, places[tick % 64], strict=True):
            screen.blit(name, (x, y))
            rect(screen, (60, 60, 70), (x, y + 17, 60, 6), border_radius=3)
            rect(screen, (90, 90, 220), (x, y + 17, 60 * share, 6), border_radius=3)

    return timed(step)


def damage_numbers(stage):
    """Numbers rise and fade for a second; as many are alive as there are units."""
    ui, places = stage.ui, walks()[0]

    def step(tick):
        for hit in range(UNITS // 60):
            serial = tick * 13 + hit * 7
            label = ui.root.add(
                ui.create_label(str(serial % 900), position=places[serial % UNITS], font_size=18)
            )
            label.animate(duration=1, translate=(0, -40), opacity=0, on_finished=lambda done: done.destroy())
        stage.frame(tick)

    return timed(step)


def damage_numbers_by_hand(stage):
    screen, places, font, alive = stage.screen, walks()[0], stage.pygame.font.Font(None, 25), []

    def step(tick):
        stage.clear(tick)
        for hit in range(UNITS // 60):
            serial = tick * 13 + hit * 7
            alive.append((font.render(str(serial % 900), True, "white"), places[serial % UNITS], tick))
        alive[:] = [each for each in alive if tick - each[2] < 60]
        for picture, (x, y), born in alive:
            age = (tick - born) / 60
            picture.set_alpha(int(255 * (1 - age)))
            screen.blit(picture, (x, y - 40 * age))

    return timed(step)


def timed_in_imgui(stage, draw):
    """Frames in which `draw(draw_list, tick)` fills Dear ImGui's background, drawn by its OpenGL backend."""
    from imgui_bundle import imgui

    context = imgui.create_context()
    imgui.backends.opengl3_init("#version 330")
    io = imgui.get_io()
    io.display_size, io.delta_time = SIZE, 1 / 60
    io.set_ini_filename("")

    def step(tick):
        stage.clear(tick)
        imgui.backends.opengl3_new_frame()
        imgui.new_frame()
        draw(imgui.get_background_draw_list(), tick)
        imgui.render()
        imgui.backends.opengl3_render_draw_data(imgui.get_draw_data())
        stage.finish()

    times = timed(step)
    imgui.backends.opengl3_shutdown()
    imgui.destroy_context(context)
    return times


def name_plates_in_imgui(stage):
    places, names, health = walks(), [f"Orc {unit}" for unit in range(UNITS)], [1.0] * UNITS

    def draw(draw_list, tick):
        text, rect = draw_list.add_text, draw_list.add_rect_filled
        health[tick % 10 :: 10] = [tick % 50 / 50] * len(health[tick % 10 :: 10])
        for name, share, (x, y) in zip(names, health, places[tick % 64], strict=True):
            text((x, y), 0xFFFFFFFF, name)
            rect((x, y + 17), (x + 60, y + 23), 0xFF463C3C, 3.0)
            rect((x, y + 17), (x + 60 * share, y + 23), 0xFFDC5A5A, 3.0)

    return timed_in_imgui(stage, draw)


def damage_numbers_in_imgui(stage):
    places, alive = walks()[0], []

    def draw(draw_list, tick):
        for hit in range(UNITS // 60):
            serial = tick * 13 + hit * 7
            alive.append((str(serial % 900), places[serial % UNITS], tick))
        alive[:] = [each for each in alive if tick - each[2] < 60]
        for text, (x, y), born in alive:
            age = (tick - born) / 60
            draw_list.add_text((x, y - 40 * age), int(255 * (1 - age)) << 24 | 0xFFFFFF, text)

    return timed_in_imgui(stage, draw)


def options_screen(ui, classes=""):
    rows = ui.create_scroll_view(layout=glazier.Grid(["1fr", 320], gap=(24, 10), align="center"), grow=1)
    for row in range(45):
        rows.add(ui.create_label(f"Option number {row}"))
        if row % 3 == 0:
            rows.add(sleek.NumberSlider(ui, row, maximum=100, step=1))
        elif row % 3 == 1:
            rows.add(sleek.Dropdown(ui, ["Low", "Medium", "High"]))
        else:
            rows.add(ui.create_toggle(value=True, classes="switch"))
    return ui.create_box(
        rows, layout=glazier.Column(padding=24), size=(900, 900), position=(500, 90), classes=classes
    )


def open_a_screen(stage):
    """Build 45 rows of options and draw them. The worst is the first time, with nothing cached."""
    stage.frame()
    times = []
    for _ in range(9):
        times.append(once(lambda: (stage.ui.root.add(options_screen(stage.ui)), stage.frame())))
        stage.ui.root.destroy_children()
        stage.frame()
    return statistics.median(times), max(times)


def glass_menu(stage):
    """That screen, still, as glass over the moving game."""
    stage.ui.root.add(options_screen(stage.ui, "glass"))
    return timed(stage.frame)


def melting_buttons(stage):
    """The glass demo's three buttons, which swing in and out of each other."""
    from glazier_demos import glass

    stage.ui.add_stylesheet(glass.STYLE)
    stage.ui.root.add(glass.drops(stage.ui))
    return timed(stage.frame)


def zooming_menu(stage):
    """That screen scaling and fading, as it does when it opens."""
    screen = stage.ui.root.add(options_screen(stage.ui))

    def step(tick):
        screen.scale, screen.opacity = 0.8 + tick % 20 / 100, 0.5 + tick % 20 / 40
        stage.frame(tick)

    return timed(step, warm=10)


def main(backend="pygame", *wanted):
    scenes = [open_a_screen, empty, name_plates, damage_numbers, glass_menu, melting_buttons, zooming_menu]
    if backend == "pygame":
        scenes += [name_plates_by_hand, damage_numbers_by_hand]
    else:
        scenes += [name_plates_in_imgui, damage_numbers_in_imgui]
    for scene in scenes:
        if not wanted or scene.__name__ in wanted:
            stage = Stage(backend)
            median, worst = scene(stage)
            stage.ui.close()
            print(f"{backend:9}{scene.__name__:24}{median:8.2f}{worst:8.2f}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
