"""Glass as a program writes it, on every backend."""

import itertools

import numpy as np
import pytest

import glazier
from glass.glass_stage import NEUTRAL_CSS
from glazier import Column, Theme
from glazier.testing import Pilot

STYLE = f"""
.neutral {{ {NEUTRAL_CSS} --glass-background-color: #00ff00; transition: none; }}
.red {{ background-color: #ff0000; }}
.blue {{ background-color: #0000ff; }}
"""
RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)
YELLOW_ART = np.full((4, 4, 3), (255, 255, 0), np.uint8)


@pytest.fixture(autouse=True)
def scene(ui):
    ui.add_stylesheet(STYLE)
    return ui.scene.add(ui.create_frame(size_scale=(1, 1), classes="blue"))


def add(ui, classes, position=(40, 40), size=(100, 100), **props):
    return ui.root.add(ui.create_frame(classes=classes, position=position, size=size, **props))


def color_at(ui, x=90, y=90):
    return pytest.approx(tuple(ui.screenshot()[y, x, :3].tolist()), abs=2)


def test_glass_shows_the_scene_and_never_other_ui(ui):
    add(ui, "red")
    add(ui, "glass neutral")
    assert color_at(ui) == (BLUE if ui.supports_backdrop_blur else GREEN)


def test_dynamic_glass_shows_the_ui_under_it_in_the_same_frame(ui):
    under = add(ui, "red", (200, 40))
    add(ui, "glass-dynamic neutral")
    assert color_at(ui) == (BLUE if ui.supports_backdrop_blur else GREEN)
    under.position = (40, 40)
    assert color_at(ui) == (RED if ui.supports_backdrop_blur else GREEN)


def test_glass_over_glass_shows_it(ui):
    add(ui, "glass-dynamic neutral").style["--glass-tint"] = "red"
    add(ui, "glass-dynamic neutral", (70, 70)).style["--glass-tint"] = "#ffffff80"
    assert color_at(ui) == ((255, 128, 128) if ui.supports_backdrop_blur else (128, 255, 128))


@pytest.mark.parametrize("backend", ["moderngl"])
def test_a_header_and_a_tab_bar_over_one_list_share_one_pyramid(ui):
    rows = (ui.create_button(f"Row {i}") for i in range(40))
    view = ui.root.add(ui.create_scroll_view(*rows, layout=Column(), size_scale=(1, 1)))
    for y in (0, 250):
        ui.root.add(ui.create_box(text="Bar", classes="glass-dynamic", position=(0, y), size=(400, 50)))
    for offset in (0, 33):
        view.scroll_offset = (0, offset)
        ui.draw()
        assert (ui.stats.pyramids_built, ui.stats.glass_scopes) == (1, 1)


def test_the_colour_body_and_the_fallback_without_a_backdrop(ui):
    pane = add(ui, "glass neutral")
    pane.style["--glass-background-global"] = "none"
    assert color_at(ui) == GREEN
    del pane.style["--glass-background-global"]
    ui.glass.scene_backdrop = False
    assert color_at(ui) == GREEN


@pytest.mark.parametrize("kind", ["glass", "glass-dynamic"])
def test_a_background_set_in_code_wins_and_lasts(ui, kind):
    pane = add(ui, f"{kind} neutral")
    authored = color_at(ui)
    art = glazier.Texture(YELLOW_ART)
    pane.glass.set_background(art)
    assert color_at(ui) == (255, 255, 0)
    pane.visible = False
    assert color_at(ui) == BLUE
    pane.remove()
    ui.draw()
    pane.visible, ui.theme = True, Theme.light()
    ui.root.add(pane)
    assert color_at(ui) == (255, 255, 0)
    art.update(np.full((300, 300, 3), RED, np.uint8))
    assert color_at(ui) == RED
    pane.glass.set_background(None)
    assert color_at(ui).expected == authored
    pane.destroy()
    assert color_at(ui) == BLUE


def test_a_bad_background_is_refused_and_changes_nothing(ui):
    pane = add(ui, "glass neutral")
    surface = pane.glass
    surface.set_background(YELLOW_ART)
    with pytest.raises(TypeError, match="texture"):
        surface.set_background(7)
    assert color_at(ui) == (255, 255, 0)
    pane.destroy()
    with pytest.raises(glazier.DestroyedElementError):
        surface.set_background(None)


def test_losing_the_class_gives_everything_back(ui):
    pane = add(ui, "red")
    bare, textures = ui.screenshot(), ui.stats.textures
    pane.classes.add("glass-dynamic")
    assert (ui.screenshot() != bare).any()
    ui.draw()
    assert (ui.stats.allocations, ui.stats.pyramids_built) == (0, 0)
    pane.classes.discard("glass-dynamic")
    assert (ui.screenshot() == bare).all()
    assert ui.stats.textures == textures


def test_a_tint_keeps_easing_while_its_pane_slides(ui, pilot):
    pane = add(ui, "glass-dynamic neutral", size=(160, 100))
    pane.style["transition"] = "--glass-tint 1s linear"
    pilot.advance(0)
    pane.style["--glass-tint"] = "red"
    pane.animate(translate=(80, 0), duration=1, easing="linear")
    for quarter in range(1, 5):
        pilot.advance(0.25)
        assert ui.screenshot()[90, 160, 0] == pytest.approx(255 * quarter / 4, abs=6)


def test_fading_a_container_clears_children_then_rim_then_body(ui, scene):
    scene.style["background-color"] = "black"
    bare = ui.screenshot()
    holder = add(ui, "", (0, 0), (400, 300))
    pane = holder.add(ui.create_frame(classes="glass neutral", position=(40, 40), size=(100, 100)))
    pane.style.update({"--glass-tint": "#00ff00", "--glass-rim": 1, "--glass-rim-width": "5px"})
    pane.style["--glass-light-angle"] = 0
    pane.add(ui.create_frame(classes="red", position=(60, 60), size=(20, 20)))
    for opacity in (1, 0.8, 0.5, 0.2):
        holder.opacity = opacity
        pixels = ui.screenshot() / 255
        child, rim, body = pixels[110, 110, 0], pixels[41, 90, 0], pixels[70, 70, 1]
        assert (child, rim, body) == pytest.approx((opacity**3, opacity**2, opacity), abs=0.015)
        assert opacity == 0.8 or (pixels[90, 39, 1] > 0) == (opacity < 1), "the silhouette swells"
    holder.opacity = 0.001
    assert abs(ui.screenshot().astype(int) - bare).max() <= 1
    holder.opacity = 0
    assert (ui.screenshot() == bare).all()


def luminance(color):
    channels = np.asarray(color[..., :3]) / 255
    linear = np.where(channels <= 0.04045, channels / 12.92, ((channels + 0.055) / 1.055) ** 2.4)
    return linear @ (0.2126, 0.7152, 0.0722)


@pytest.mark.parametrize("look", ["dark", "light", "dark glass-light", "light glass-dark", "high_contrast"])
def test_a_label_keeps_its_contrast_over_any_flat_colour(ui, scene, look):
    theme, _, classes = look.partition(" ")
    ui.theme, ui.reduced_motion = getattr(Theme, theme)(), True
    colors = np.array(list(itertools.product(range(0, 256, 51), repeat=3)), np.uint8).reshape(12, 18, 3)
    scene.add(ui.create_image(colors, position=(40, 60), size=(18 * 18, 12 * 18))).style[
        "image-rendering"
    ] = "pixelated"
    button = ui.create_button(
        "I", classes=f"glass {classes}", size=(400, 300), font_size=40, text_alignment="top"
    )
    button.style.update({"border-radius": "0", "--glass-blur": "2px"})
    button.font_style = "bold"
    ui.root.add(button)
    for hovered in (False, True):
        if hovered:
            Pilot(ui).move(button)
        pixels = ui.screenshot()
        ink, behind = luminance(pixels[38, 200]), luminance(pixels[69:276:18, 49:364:18])
        assert ((np.maximum(ink, behind) + 0.05) / (np.minimum(ink, behind) + 0.05)).min() >= (
            7 if theme == "high_contrast" else 4.5
        )


@pytest.mark.parametrize("without", ["refraction", "backdrop_blur"])
def test_switching_a_capability_off_degrades_glass(backend, without):
    ramp = np.tile(np.arange(0, 240, 2, dtype=np.uint8), (100, 1))
    with glazier.create(backend, size=(120, 100), pixels_per_point=1, headless=True, without={without}) as ui:
        ui.add_stylesheet(STYLE)
        ui.scene.add(ui.create_image(ramp))
        add(ui, "glass neutral", (10, 0)).style["--glass-thickness"] = "40px"
        assert color_at(ui, 14, 50) == ((28, 28, 28) if ui.supports_backdrop_blur else GREEN)


@pytest.mark.parametrize("theme", [Theme.dark, Theme.light])
def test_a_named_look_is_the_same_in_any_theme(ui, theme):
    ui.theme = theme()
    looks = ("", "glass-dark", "glass-light", "glass-clear")
    panes = [add(ui, f"glass {look}") for look in looks]
    ui.draw()
    default = 0.52 if theme == Theme.light else 0.08
    found = [(pane.__node__.style.glass.luma_low, pane.__node__.style.glass.luma_high) for pane in panes]
    assert (found[0][0], found[1:]) == (default, [(0.08, 0.42), (0.52, 1), (0.08, 1.04)])


def test_a_faded_box_that_gains_glass_looks_like_one_made_with_it(ui):
    def box(*children):
        return ui.root.add(ui.create_box(*children, text="Text", size=(160, 120), opacity=0.5))

    def glass():
        return ui.create_box(size=(20, 20), classes="glass")

    made_with_it = box(glass())
    wanted = ui.screenshot().astype(int)
    made_with_it.destroy()
    ui.draw()
    gains_it = box()
    ui.draw()
    gains_it.add(glass())
    assert abs(ui.screenshot() - wanted).max() <= 2
