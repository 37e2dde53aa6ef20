"""Only changes are uploaded, and what is retained never goes stale."""

import random

import numpy as np
import pytest

from gl.stage import Stage, glyph_of, noise, picture_of
from glazier.images.texture import Texture
from glazier.scene.layer import Clip
from glazier.scene.primitives import GlyphRun, Shape
from glazier_gl import atlas, store

WHITE = (255, 255, 255, 255)
DIGITS = [glyph_of(4, 6, seed) for seed in range(10)]
BOX = Shape(0, 0, 30, 9, (20, 40, 90, 200), (3.0,) * 4)


def caption(number):
    return GlyphRun(1, 1, [(DIGITS[int(digit)], 5 * i, 0) for i, digit in enumerate(str(number))], WHITE)


def buttons(stage, count, parent=None):
    layers = [
        stage.layer(BOX, caption(1000 + i % 1000), x=i % 5 * 31, y=i // 5 % 12 * 10) for i in range(count)
    ]
    stage.show(layers, parent)
    stage.draw()
    return layers


def fresh_copy(stage, library):
    with Stage.open(library, stage.frame.size) as other:
        other.copy_from(stage)
        return other.shot()


def test_a_screen_is_one_draw_and_a_still_frame_sends_nothing(stage):
    buttons(stage, 500)
    assert stage.stats.draw_calls == 1
    for _ in range(5):
        assert (stage.draw().bytes_uploaded, stage.stats.allocations) == (0, 0)


def test_one_caption_sends_the_same_however_many_there_are(library):
    sent = []
    for count in (100, 3000):
        with Stage.open(library) as stage:
            stage.change(buttons(stage, count)[50], primitives=(BOX, caption(123456)))
            sent.append(stage.draw().bytes_uploaded)
    assert 0 < sent[0] == sent[1] < 512


def test_scrolling_sends_one_space_and_moving_one_layer(stage):
    view = stage.add()
    layers = buttons(stage, 500, view)
    stage.change(view, scroll=(0, 7))
    assert stage.draw().bytes_uploaded == 96
    stage.change(layers[3], x=4)
    assert stage.draw().bytes_uploaded == 32


def test_churn_reuses_slots(stage):
    layers = buttons(stage, 100)
    for round in range(40):
        stage.release(*layers[:20])
        layers = layers[20:] + [stage.add(BOX, caption(round * 20 + i)) for i in range(20)]
        assert stage.draw().allocations == 0


@pytest.mark.parametrize("seed", range(3))
def test_random_edits_give_the_picture_of_a_fresh_renderer(stage, library, seed):
    rng = random.Random(seed)
    textures = [Texture(noise(side, side, 4, seed=side)) for side in (5, 20, 260, 300)]
    spaces, hidden = [stage.add(), stage.add(clip=Clip(20, 20, 120, 90))], []
    stage.change(spaces[1], parent=stage.add())

    def primitives():
        choices = (
            BOX,
            caption(rng.getrandbits(rng.choice((4, 90)))),
            picture_of(rng.choice(textures), size=(25, 25)),
        )
        return tuple(rng.choices(choices, k=rng.randrange(4)))

    for step in range(240):
        order = [layer for parent in spaces for layer in parent.children]
        layer = rng.choice(order) if order else None
        match rng.randrange(9) if layer else 0:
            case 0 | 1:
                stage.add(
                    *primitives(), parent=rng.choice(spaces), x=rng.randrange(140), y=rng.randrange(100)
                )
            case 2:
                stage.change(rng.choice(order + hidden), primitives=primitives())
            case 3:
                stage.change(layer, x=rng.randrange(140), opacity=rng.random(), parent=rng.choice(spaces))
            case 4:
                hidden.append(layer)
                stage.hide(layer)
            case 5:
                for each in rng.sample(order + hidden, len(order + hidden)):
                    stage.change(each, parent=each.parent)
                hidden = []
            case 6:
                stage.release(layer)
            case 7:
                stage.change(spaces[1], x=rng.randrange(20), opacity=rng.choice((1, 0.6)))
            case 8:
                side = rng.choice((5, 20, 260))
                rng.choice(textures).update(noise(side, side, 4, seed=step))
                for each in order + hidden:
                    again = (
                        picture_of(p.texture, size=(25, 25)) if hasattr(p, "texture") else p
                        for p in each.primitives
                    )
                    stage.change(each, primitives=tuple(again))
        if rng.random() < 0.5:
            stage.draw()
        if step % 80 == 79:
            assert abs(stage.shot() - fresh_copy(stage, library)).max() <= 1


@pytest.mark.parametrize("clear_color", [(9, 9, 40, 255), None])
def test_a_still_screen_keeps_its_picture_and_follows_the_next_change(stage, library, clear_color):
    stage.frame.clear_color = clear_color
    layers = buttons(stage, 120)
    first = stage.shot()
    for _ in range(4):
        assert (stage.shot() == first).all()
    stage.change(layers[-1], x=60, y=55)
    stage.frame.clear_color = (0, 0, 0, 255)
    assert (stage.shot() == fresh_copy(stage, library)).all()


def test_hundreds_of_small_images_share_one_draw(stage):
    pictures = [picture_of(noise(8, 8, 3, seed=i), i % 20 * 8, i // 20 * 8) for i in range(300)]
    for picture in pictures:
        stage.add(picture)
    pixels = stage.shot()
    assert stage.stats.draw_calls == 1
    assert all((pixels[p.y : p.y + 8, p.x : p.x + 8] == p.texture.pixels).all() for p in pictures)


@pytest.mark.parametrize("side", [16, 400])
def test_an_image_is_freed_when_hidden_or_released(stage, side):
    bare, texture = stage.draw().textures, Texture(noise(side, side, 3))
    layer = stage.add(picture_of(texture))
    shown = stage.shot()
    assert stage.stats.textures == bare + 1
    stage.show([])
    assert stage.draw().textures == bare
    stage.show([layer])
    assert (stage.shot() == shown).all()
    texture.release()
    stage.change(layer, primitives=layer.primitives)
    assert stage.shot()[..., :3].max() == 0
    assert stage.stats.textures == bare


def test_a_video_is_written_in_place(stage):
    texture = Texture(noise(300, 300, 3))
    layer = stage.add(picture_of(texture))
    stage.draw()
    texture.update(noise(300, 300, 3, seed=1))
    stage.change(layer, primitives=layer.primitives)
    assert (stage.shot() == texture.pixels[:120, :160]).all()
    assert stage.stats.allocations == 0


def test_the_atlas_stays_bounded_and_keeps_what_is_in_use(stage, library):
    kept = stage.add(caption(1234567890), picture_of(noise(9, 9, 3), 0, 10))
    hidden = stage.add(caption(987), y=30)
    stage.draw()
    stage.show([kept])
    passing = stage.add(y=50)
    for round in range(40):
        glyphs = [(glyph_of(250, 250, round), 30 * i, 0) for i in range(6)]
        stage.change(passing, primitives=(GlyphRun(0, 0, glyphs, WHITE),))
        stage.draw()
        assert len(stage.renderer._parts[0].atlas.pages) <= store.ATLAS_BUDGET + 1
    stage.show([kept, hidden, passing])
    assert (stage.shot() == fresh_copy(stage, library)).all()


def test_more_than_the_atlas_holds_is_still_drawn(stage, monkeypatch):
    monkeypatch.setattr(atlas, "_MOST_PAGES", 2)
    glyphs = [glyph_of(250, 250, seed) for seed in range(40)]
    for i, glyph in enumerate(glyphs):
        stage.add(
            GlyphRun(0, 0, [(glyph, 0, 0)], WHITE), parent=stage.add(clip=Clip(4 * i, 0, 4 * i + 4, 120))
        )
    pixels = stage.shot()[..., 0]
    for i, glyph in enumerate(glyphs):
        ink = np.frombuffer(glyph.pixels, np.uint8).reshape(250, 250)
        assert abs(pixels[:, 4 * i : 4 * i + 4] - ink[:120, 4 * i : 4 * i + 4]).max() <= 1


def test_a_layer_that_faded_while_hidden_comes_back_as_a_group(stage, library):
    layer = stage.add(BOX, BOX)
    stage.draw()
    stage.hide(layer)
    stage.draw()
    stage.change(layer, opacity=0.5)
    stage.draw()
    stage.change(layer, parent=layer.parent)
    assert tuple(stage.shot()[4, 15, :3]) == pytest.approx((12, 24, 55), abs=1)
    assert (stage.shot() == fresh_copy(stage, library)).all()
