"""Frosted glass on a Surface."""

import itertools

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from glazier.geometry.affine import Affine
from glazier.geometry.color import TRANSPARENT, Color
from glazier.images.texture import Texture
from glazier.scene.effects import GlassPane
from glazier.scene.glass.material import GlassMaterial
from glazier.scene.layer import Clip
from glazier.scene.primitives import WHITE, Shape
from glazier_pygame.backdrop import Backdrop
from pygame_backend.pygame_stage import GAME, Stage

RED = (255, 0, 0, 255)
BARE = GlassMaterial(
    luma_low=0, luma_high=1, rim=0, glow=0, thickness=0, reflection=0, shadow_color=TRANSPARENT
)
DYNAMIC = BARE._replace(dynamic=True)


def pane(material, size=(80, 60), radius=12, density=1):
    return GlassPane(*size, (radius,) * 4, density, material)


def half_white(surface):
    surface.fill(0)
    surface.fill(WHITE, (surface.get_width() // 2 + 1, 0, 999, 999))


@pytest.mark.parametrize("density", [1, 2])
@pytest.mark.parametrize("sigma", [2, 3, 5, 8, 16, 32])
def test_an_edge_spreads_by_sigma(sigma, density):
    stage = Stage((640, 40))
    stage.paint_game = half_white
    stage.add(pane(BARE._replace(blur=sigma), (640, 40), 0, density))
    slope = np.diff(stage.draw()[20, :, 1]) / 255
    xs = np.arange(1, 640)
    middle = slope @ xs
    assert middle == pytest.approx(321, abs=1.5)
    assert np.sqrt(slope @ (xs - middle) ** 2) == pytest.approx(sigma * density, rel=0.1)


@pytest.mark.parametrize("clear_color", [None, (*GAME, 255)])
def test_basic_glass_shows_the_scene_and_dynamic_glass_shows_the_ui(clear_color):
    stage = Stage((240, 90), clear_color=clear_color)
    stage.add(Shape(0, 45, 240, 45, (0, 255, 0, 255)))
    stage.frame.scene = stage.root.children[0]
    bar = stage.add(Shape(0, 0, 240, 40, RED))
    stage.add(pane(BARE, (100, 90)))
    stage.add(pane(DYNAMIC, (100, 90)), x=130)
    pixels = stage.draw()
    expected = {
        (50, 15): (*GAME, 255),
        (180, 15): RED,
        (50, 75): (0, 255, 0, 255),
        (180, 75): (0, 255, 0, 255),
    }
    for (x, y), color in expected.items():
        assert abs(pixels[y, x] - color).max() <= 2
    stage.change(bar, primitives=(Shape(0, 0, 240, 40, WHITE),))
    assert stage.draw()[15, 180].min() >= 253
    assert stage.stats.pyramids_built == 1


def test_it_follows_the_games_picture_and_rests_when_that_does():
    stage = Stage()
    stage.add(pane(BARE))
    stage.draw()
    stage.draw()
    assert (stage.stats.pyramids_built, stage.stats.bytes_uploaded, stage.stats.allocations) == (0, 0, 0)
    stage.paint_game = lambda surface: surface.fill(RED)
    assert abs(stage.draw()[30, 40] - RED).max() <= 1


def test_a_sliding_pane_does_not_drag_its_backdrop_or_shimmer():
    stage = Stage((260, 60))
    stage.paint_game = half_white
    layer = stage.add(pane(BARE, (140, 60)), x=50)
    first = stage.draw()[20:40, 100:160]
    for x in range(51, 60):
        stage.change(layer, x=x)
        assert abs(stage.draw()[20:40, 100:160] - first).max() <= 1


def luminance(color):
    channels = np.array(color[:3]) / 255
    return np.where(channels <= 0.04045, channels / 12.92, ((channels + 0.055) / 1.055) ** 2.4) @ (
        0.2126,
        0.7152,
        0.0722,
    )


@pytest.mark.parametrize("backdrop", [True, False])
def test_default_glass_keeps_a_white_label_legible_over_any_colour(backdrop):
    stage = Stage()
    stage.frame.glass.scene_backdrop = backdrop
    stage.add(pane(GlassMaterial()))
    for color in itertools.product((0, 128, 255), repeat=3):
        stage.paint_game = lambda surface, color=color: surface.fill(color)
        assert 1.05 / (luminance(stage.draw()[30, 40]) + 0.05) >= 4.5


def test_the_rim_is_lit_from_the_top_left_and_a_shadow_falls_below():
    stage = Stage((160, 160), clear_color=(120, 120, 120, 255))
    stage.add(pane(GlassMaterial(), (80, 80), 40), x=40, y=40)
    green = stage.draw()[..., 1]
    lit, far, dim = green[51:55, 51:55].max(), green[105:109, 105:109].max(), green[52:55, 105:108].max()
    assert lit > far > dim
    assert green[128, 80] < green[31, 80] < green[0, 0] == 120


def test_fading_clears_the_rim_before_the_body_and_leaves_no_trace():
    stage = Stage(clear_color=(0, 0, 0, 255))
    red = GlassMaterial(luma_low=0, tint=Color(255, 0, 0, 255), shadow_color=TRANSPARENT)
    layer = stage.add(pane(red), x=20, y=15)
    whole = stage.draw()
    stage.change(layer, opacity=0.5)
    half = stage.draw()
    assert half[45, 60, 0] == pytest.approx(128, abs=2)
    assert half[..., 1].max() / whole[..., 1].max() == pytest.approx(0.25, abs=0.04)
    assert half[45, 19, 0] > whole[45, 19, 0] == 0
    stage.change(layer, opacity=0)
    assert stage.draw()[..., :3].max() == stage.stats.textures == 0


def test_without_the_scene_basic_glass_shows_its_colour_and_dynamic_glass_near_black():
    stage = Stage((200, 60))
    stage.add(pane(BARE._replace(background_color=Color(0, 0, 255, 255))))
    dynamic = stage.add(pane(DYNAMIC), x=100)
    stage.draw()
    stage.frame.glass.scene_backdrop = False
    pixels = stage.draw()
    assert tuple(pixels[30, 40]) == (0, 0, 255, 255)
    assert pixels[30, 140, :3].max() < 16
    stage.show([layer for layer in stage.root.children if layer is not dynamic])
    stage.draw()
    assert stage.stats.textures == 0


def test_art_is_stretched_over_the_pane_and_follows_its_texture():
    stage, art = Stage(), Texture(np.full((2, 2, 3), (255, 0, 0)))
    primitive = pane(BARE._replace(background=art))
    layer = stage.add(primitive)
    assert tuple(stage.draw()[30, 40]) == RED
    art.update(np.ones((2, 2)))
    stage.change(layer, primitives=(primitive,))
    pixels = stage.draw()
    assert (tuple(pixels[30, 40]), tuple(pixels[0, 0])) == (WHITE, (*GAME, 255))


def test_near_panes_melt_together_and_part_again():
    stage = Stage((160, 80), clear_color=(0, 0, 0, 255))
    for x, tint in ((20, Color(255, 0, 0)), (66, Color(0, 0, 255))):
        last = stage.add(pane(BARE._replace(merge=30, tint=tint), (40, 40), 20), x=x, y=20)
    pixels = stage.draw()
    assert (tuple(pixels[40, 30]), tuple(pixels[40, 96])) == (RED, (0, 0, 255, 255))
    assert abs(pixels[40, 63] - (128, 0, 128, 255)).max() < 12
    assert pixels[22, 63, :3].max() == 0
    stage.change(last, x=110)
    assert stage.draw()[40, 62:108, :3].max() == 0


def test_melted_panes_are_not_made_again_when_other_layers_come_and_go():
    stage = Stage((300, 80), clear_color=(0, 0, 0, 255))
    drops = [stage.add(pane(BARE._replace(merge=30), (40, 40), 20), x=x, y=20) for x in (20, 66)]
    stage.draw()
    before = drops[0].resources.blits
    dot = stage.add(Shape(0, 0, 4, 4, RED), x=290)
    stage.show([dot, *drops])
    stage.draw()
    assert drops[0].resources.blits is before


MATERIALS = [
    GlassMaterial(),
    *[GlassMaterial(dynamic=True, merge=20)] * 2,
    DYNAMIC._replace(blur=0),
    DYNAMIC._replace(blur=40),
]
changes = st.one_of(
    st.fixed_dictionaries({"x": st.integers(-90, 130), "y": st.integers(-70, 100)}),
    st.fixed_dictionaries(
        {
            "opacity": st.sampled_from([0, 0.4, 1]),
            "transform": st.sampled_from(
                [None, Affine(a=0.01, d=0.01), Affine(a=1.3, d=1.3), Affine.about((20, 20), 30, (1, -1))]
            ),
        }
    ),
    st.just("raise"),
    st.just("rescope"),
)


@settings(max_examples=60)
@given(st.lists(st.tuples(st.integers(0, 9), changes), max_size=8), st.sampled_from([None, (9, 9, 9, 255)]))
def test_any_changes_end_in_the_picture_of_a_fresh_draw(steps, clear_color):
    stage = Stage(clear_color=clear_color)
    for at, material in enumerate(MATERIALS):
        stage.add(Shape(0, 0, 30, 30, (at * 60, 255 - at * 60, 0, 255)), x=at * 25, y=at * 15)
        stage.add(pane(material, (50, 40)), x=at * 20, y=50 - at * 15)
    stage.frame.scene = stage.root.children[0]
    layers = stage.root.children
    scope = stage.add(clip=Clip(5, 5, 110, 80, (20,) * 4), reads_backdrop=True)
    stage.draw()
    for at, change in steps:
        layer = layers[at]
        if change == "raise":
            stage.change(layer, parent=layer.parent)
        elif change == "rescope":
            stage.change(layer, parent=scope, effect=layer.effect and layer.effect._replace(scope=1))
        else:
            stage.change(layer, **change)
        stage.expect_fresh_picture()
    stage.expect_exactly_fresh_picture()


@pytest.mark.parametrize(("cover", "reads"), [(RED, 0), ((128, 0, 0, 128), 1)])
def test_it_rests_over_opaque_ui_whatever_the_game_draws(cover, reads, monkeypatch):
    stage = Stage()
    stage.add(Shape(0, 0, 999, 999, cover))
    stage.add(pane(DYNAMIC))
    stage.draw()
    stage.paint_game, taken, take = half_white, [], Backdrop.take
    monkeypatch.setattr(Backdrop, "take", lambda *arguments: taken.append(1) or take(*arguments))
    stage.draw()
    assert len(taken) == reads
