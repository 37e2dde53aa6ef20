"""Revealed text, pages, per-glyph effects, decoration, and links that take focus."""

import numpy as np
import pytest

import glazier
from glazier import Column, Theme
from glazier.scene.primitives import Shape

ARABIC = "مرحبا بالعالم الجميل"


@pytest.fixture
def label(stage):
    return stage.add(stage.ui.create_label(allow_rich_text=True, position=(10, 10), font_size=20))


@pytest.mark.parametrize("text", ["Some long words <u>wrap</u> here", ARABIC, "a👋🏽e\u0301\n你好"])
def test_each_step_of_a_reveal_only_adds_ink_and_shapes_nothing(ui, label, text, ink):
    label.configure(text=text, size=(130, None))
    whole, size, before = ink(), label.rect, 0
    for count in (0, 1, 3, label.character_count - 1, label.character_count):
        label.visible_characters = count
        now = ink()
        assert (now >= before).all() and now.any() == bool(count) and (count < 2 or (now > before).any())
        assert label.rect == size and ui.stats.shaped == 0
        before = now
    assert np.abs(now - whole).max() <= 1


def test_graphemes_are_counted_without_tags_or_isolates(label):
    label.text = f"<b>{glazier.escape('שָׁ')}</b> 👨‍👩‍👧\n<pause=1>e\u0301"
    assert label.character_count == 5


def test_reveal_keeps_the_pace_of_its_tags(ui, label):
    heard = []
    label.on_revealed.connect(lambda _, index, text: heard.append((index, text, round(now, 2))))
    label.text = "ab<pause=0,4>c<speed=2>de</speed>f<pause=100ms>"
    reading = label.reveal(per_second=10)
    for step in range(1, 21):
        now = step * 0.05
        assert not reading.finished
        ui.update(0.05)
    assert heard == list(zip(range(6), "abcdef", (0.1, 0.2, 0.7, 0.75, 0.8, 0.9), strict=True))
    assert reading.finished and label.visible_characters is None


def test_a_reveal_can_be_skipped_resumed_replaced_and_destroyed(ui, label):
    heard = []
    label.configure(
        text="abcdef", visible_characters=4, on_revealed=lambda _, index, text: heard.append(text)
    )
    reading = label.reveal(10)
    ui.update(0.1)
    label.text = label.text
    assert heard == ["e"] and reading.running
    label.visible_characters = None
    ui.update(1)
    assert heard == ["e"] and not reading.running
    label.reveal(10)
    ui.update(0.2)
    label.text = "Something else"
    ui.update(1)
    assert heard == ["e", "a", "b"] and label.visible_characters is None
    label.on_revealed.connect(lambda label, *_: label.destroy())
    label.reveal(10)
    ui.update(5)
    assert heard[3:] == ["S"]


def test_pages_show_each_line_once(label, ink):
    label.configure(text="one\n\ntwo three four\nfive", size=(60, None), page_lines=2)
    pages = []
    for _ in range(3):
        start, end = label.page_start, label.page_end
        pages.append(label.text[start:end])
        assert label.rect.height == 56 and not ink()[68:].any()
        shown, label.page_start = ink(), end
    assert pages == ["one\n\n", "two three ", "four\nfive"]
    label.configure(text="four\nfive", page_lines=None)
    assert np.array_equal(ink(), shown)


@pytest.mark.parametrize("tag", ["wave", "shake", "pulse", "rainbow"])
def test_effects_move_without_shaping_and_rest_when_unseen(ui, pilot, label, ink, tag):
    label.text = f"<{tag}>Run, {ARABIC}</{tag}>\nstill"
    first = ink()
    ui.update(0.25)
    ui.draw()
    assert (ui.stats.shaped, ui.stats.laid_out, ui.stats.painted) == (0, 0, 1)
    second = ink()
    assert not np.array_equal(first[:42], second[:42]) and np.array_equal(first[46:], second[46:])
    for owner, name, off in ((label, "visible", False), (ui, "reduced_motion", True)):
        setattr(owner, name, off)
        pilot.advance(0.04)
        assert ui.stats.painted == 0 and ui.engine.clock.until_next() is None
        setattr(owner, name, not off)
        pilot.advance(0.04)
        assert ui.stats.painted == 1


def test_a_users_effect_gets_letters_but_whole_words_where_they_join(ui, label, ink):
    seen = []

    def sink(glyph):
        seen.append(glyph.index)
        glyph.y += 10 * glyph.amount
        glyph.color = "lime"

    label.text = "<color=lime>ab مرحبا بك"
    plain = ink()
    ui.fonts.register_effect("Sink", sink)
    label.text = "<sink=2>ab مرحبا بك"
    assert np.array_equal(ink()[20:], plain[:-20])
    assert sorted(set(seen)) == [0, 1, 3, 9]
    with pytest.raises(ValueError, match="tag already"):
        ui.fonts.register_effect("b", sink)


def test_an_effect_that_raises_names_the_place_and_leaves_the_text(ui, label, ink):
    ui.fonts.register_effect("bad", lambda glyph: 1 / (glyph.index - 1))
    label.text = "<bad>abc"
    with pytest.raises(ZeroDivisionError) as caught:
        ui.draw()
    assert "character 1, 'b'" in str(caught.value.__notes__)
    assert ink().any()


def test_a_role_follows_the_theme(ui, label, ink):
    label.text = "<color=bad>█"
    for theme in (Theme.dark(), Theme.light()):
        ui.theme = theme
        ui.update(1)
        assert tuple(ink()[24, 16]) == theme.palette["bad"][:3]


def test_an_input_tag_follows_its_art(ui, label, ink):
    class Cap:
        def __init__(self, name):
            self.name = name

        def size(self, font_size):
            return 10 * len(self.name), 10

        def paint(self, font_size, left, middle, color, density):
            return [Shape(left, int(middle), 10 * len(self.name), 2, color)]

    typesetter = ui.engine.typesetter
    label.text = "<input=confirm>"
    for name in ("Enter", "A"):
        typesetter.input_art = lambda _, name=name: Cap(name)
        typesetter.inputs_changed()
        assert ink().any(axis=(0, 2)).sum() == label.rect.width == 10 * len(name)
        assert label.plain_text(100) == name


def test_gradient_outline_and_shadow(label, ink):
    label.configure(text="H", font_size=60)
    rows, columns = np.nonzero(ink()[..., 0] > 250)
    top, bottom, left = rows.min(), rows.max(), columns.min()
    label.style["text-gradient"] = "linear-gradient(red, blue)"
    label.style["text-outline"] = "3px lime"
    label.style["text-shadow"] = "-8px 6px yellow"
    pixels = ink()
    assert pixels[top, left + 1, 0] > 240 > 15 > pixels[top, left + 1, 2]
    assert pixels[bottom, left + 1, 2] > 240 > 15 > pixels[bottom, left + 1, 0]
    assert tuple(pixels[top + 9, left - 3]) == (0, 255, 0)
    assert tuple(pixels[bottom + 8, left - 7]) == (255, 255, 0)


def test_pixelated_outlines_and_shadows_have_no_soft_pixels(label, ink):
    label.configure(text="Score <b>ö</b>", font_family="Tiny5", font_size=16, pixelated=True)
    label.style["text-outline"], label.style["text-shadow"] = "2px red", "2px 2px 4px blue"
    assert {*map(tuple, ink().reshape(-1, 3))} == {(0, 0, 0), (255, 255, 255), (255, 0, 0), (0, 0, 255)}


def test_a_link_in_the_caption_of_a_box_takes_focus(ui, pilot):
    followed, box = [], ui.root.add(ui.create_box(text="<link=a>One</link>", allow_rich_text=True))
    box.on_link_clicked.connect(lambda _, target: followed.append(target))
    pilot.key("tab")
    pilot.key("enter")
    assert followed == ["a"]


def test_links_take_focus_one_by_one(ui, pilot, stage, ink):
    followed = []
    label = ui.create_label("<link=a>One</link> and <link=b>t<b>w</b>o</link>", allow_rich_text=True)
    label.on_link_clicked.connect(lambda _, target: followed.append(target))
    after = ui.create_button("After")
    stage.add(
        ui.create_frame(ui.create_label("<link=c>deaf", allow_rich_text=True), label, after, layout=Column())
    )
    pilot.key("tab")
    first = ink()
    pilot.key("enter")
    pilot.pad("right")
    assert not np.array_equal(first, ink())
    pilot.pad("confirm")
    pilot.key("tab")
    assert ui.focused is after
    pilot.key("shift+tab")
    assert label.focused_link == "b" and followed == ["a", "b"]
    label.visible_characters = 4
    assert label.focused_link == "a"


def test_an_underline_fades_with_its_letters(ui, label, ink):
    ui.fonts.register_effect("hide", lambda glyph: setattr(glyph, "opacity", 0))
    label.text = "<hide><u>hidden</u></hide>"
    assert not ink().any()


def test_an_effects_colour_takes_the_place_of_a_gradient(ui, label):
    def pictures(text):
        label.configure(text=text, classes="")
        plain = ui.screenshot()
        label.classes = "gilded"
        return plain, ui.screenshot()

    ui.add_stylesheet(".gilded { text-gradient: linear-gradient(yellow, red) }")
    assert np.array_equal(*pictures("<rainbow>Victory</rainbow>"))
    assert not np.array_equal(*pictures("<wave>Victory</wave>"))


@pytest.mark.parametrize("was_visible", [True, False])
def test_a_bound_line_is_revealed_in_the_frame_in_which_it_changes(pilot, label, was_visible):
    lines = ["old"]
    label.configure(text=lambda: lines[-1], visible=was_visible)
    pilot.advance()
    lines.append("a new long line")
    label.reveal(10)
    label.visible = True
    pilot.advance(0.25)
    assert label.text == lines[-1] and 0 < label.visible_characters < 5


def test_an_effect_that_gives_no_number_is_named(ui):
    ui.fonts.register_effect("odd", lambda glyph: setattr(glyph, "x", "a"))
    ui.root.add(ui.create_label("<odd>a</odd>", allow_rich_text=True))
    with pytest.raises(TypeError, match=r"<odd>: glyph\.x"):
        ui.draw()
