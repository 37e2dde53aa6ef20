"""Every backend bends the same backdrop in the same way."""

import numpy as np
import pytest

import glazier
from glass.glass_stage import busy_picture

CLEAR = "--glass-blur: 1.5px; --glass-luma-low: 0; --glass-luma-high: 1;"
SCENES = {
    "default": ("", [{"size": (180, 120)}]),
    "clear": (CLEAR, [{"size": (180, 120)}]),
    "capsule": (CLEAR + "border-radius: 99px; --glass-dispersion: 0.1;", [{"size": (180, 70)}]),
    "turned": (CLEAR, [{"size": (160, 100), "rotation": 25}]),
    "scaled and fading": (CLEAR, [{"size": (160, 100), "scale": 1.2, "opacity": 0.7}]),
    "half off screen": (CLEAR, [{"size": (180, 120), "translate": (-110, -90)}]),
    "lens": (CLEAR + "--glass-zoom: 1.6;", [{"size": (130, 130)}]),
    "art": ("", [{"size": (180, 120), "art": True}]),
    "melted lenses": (
        CLEAR + "--glass-merge: 30px; --glass-zoom: 1.2; border-radius: 99px;",
        [{"size": (90, 90)}, {"size": (90, 90), "translate": (96, 30)}],
    ),
}


def picture(backend, css, panes, without=()):
    with glazier.create(backend, size=(260, 200), pixels_per_point=1, headless=True, without=without) as ui:
        ui.scene.add(ui.create_image(busy_picture(260, 200)))
        ui.add_stylesheet(f"Box.glass {{ {css} }}")
        for props in panes:
            own = {name: value for name, value in props.items() if name != "art"}
            box = ui.root.add(ui.create_box(classes="glass", position=(40, 40), **own))
            box.glass.set_background(busy_picture(180, 120) if "art" in props else None)
        return ui.screenshot()[..., :3].astype(np.int16)


@pytest.mark.parametrize("scene", SCENES)
def test_a_backend_is_nearer_to_liquid_glass_than_flat_glass_is(backend, scene):
    liquid, flat = picture("moderngl", *SCENES[scene]), picture("moderngl", *SCENES[scene], {"refraction"})
    bent = abs(liquid - flat).max(axis=2) > 12
    assert bent.sum() > 500
    ours = abs(picture(backend, *SCENES[scene]) - liquid)
    assert ours[bent].mean() < 0.42 * abs(flat - liquid)[bent].mean()
    assert ours.mean() < 1.8


@pytest.mark.parametrize("position", [(30, 20), (-60, 200)])
def test_a_large_pane_is_whole_while_the_scene_under_it_changes(backend, position):
    def last_frame(name):
        with glazier.create(name, size=(520, 640), pixels_per_point=1, headless=True) as ui:
            scene = ui.scene.add(ui.create_image(busy_picture(530, 640)))
            ui.root.add(ui.create_box(text="Paused", classes="glass", position=position, size=(460, 430)))
            for x in (-2, 0):
                scene.position = (x, 0)
                ui.draw()
            return ui.renderer.read_pixels()[..., :3].astype(np.int16)

    apart = abs(last_frame(backend) - last_frame("moderngl")).max(axis=2)
    assert apart.mean() < 2
    assert (apart > 30).mean() < 0.001


def test_each_melted_pane_keeps_its_own_rim(ui):
    ui.scene.style["background"] = "black"
    ui.add_stylesheet(
        ".glass { --glass-merge: 30px; --glass-rim: 0; --glass-glow: 0; } .lit { --glass-rim: 1; }"
    )
    for x, classes in ((20, "glass"), (125, "glass lit")):
        ui.root.add(ui.create_box(classes=classes, position=(x, 20), size=(100, 80)))
    top = ui.screenshot()[20, :, 1]
    assert top[60] < 40 < 80 < top[185]


def test_glass_over_a_moving_scene_is_what_a_screenshot_shows(ui):
    scene = ui.scene.add(ui.create_image(busy_picture(410, 300)))
    ui.root.add(ui.create_box(text="Under", position=(60, 60), size=(200, 40)))
    shared = ui.root.add(ui.create_frame(classes="glass-scope"))
    for parent, classes, x in (
        (shared, "glass-dynamic", 20), (shared, "glass-dynamic", 150), (ui.root, "glass", 90),
        (ui.root, "glass-dynamic", 60),
    ):  # fmt: skip
        parent.add(ui.create_box(text="Pane", classes=classes, position=(x, x / 2), size=(110, 90)))
    for x in (-9, -5, 0):
        scene.position = (x, 0)
        ui.draw()
    moving = ui.renderer.read_pixels().astype(np.int16)
    ui.glass.scene_blur_levels = 9  # so that every pane reads its backdrop again
    assert abs(moving - ui.screenshot()).max() <= 1


def test_a_thin_line_stays_dark_in_the_bevel_of_clear_glass(ui):
    lines = np.full((200, 200), 255, np.uint8)
    lines[:, 99:101] = 0
    ui.scene.add(ui.create_image(lines))
    ui.root.add(ui.create_box(classes="glass glass-clear", position=(40, 40), size=(120, 120)))
    along = ui.screenshot()[:, 100, 1].astype(int)
    assert along[48] < along[100] - 25


@pytest.mark.parametrize("rotation", [0, 20])
def test_the_bevel_of_clear_glass_is_as_smooth_as_its_picture(backend, rotation):
    """Read by whole pixels, a steep ramp that the bevel stretches would come out in steps."""

    def bevel(name):
        with glazier.create(name, size=(200, 200), pixels_per_point=1, headless=True) as ui:
            waves = 128 + 120 * np.sin(np.add.outer(np.arange(200), np.arange(200)) / 5)
            ui.scene.add(ui.create_image(waves.astype(np.uint8)))
            ui.root.add(
                ui.create_box(
                    classes="glass glass-clear", position=(40, 40), size=(120, 120), rotation=rotation
                )
            )
            return ui.screenshot()[55:145, 55:145, 1].astype(int)

    assert abs(np.diff(bevel(backend) - bevel("moderngl"))).mean() < 0.9
