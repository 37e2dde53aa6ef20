"""Users' text stays where it was put, and fields keep input straight."""

import gc

import numpy as np
import pytest

import glazier
import sleek
from glazier import Column
from glazier.text.catalog import Catalog


@pytest.mark.parametrize(
    "name", ["\u202eMallory", "שלום", "x\nAdmin", "\u2069\u202ex", "x\u2067\t\u2029", "Bob 1"]
)
@pytest.mark.parametrize(("sentence", "side"), [(" 12 coins found!", -1), (" 12 מטבעות נמצאו!", 1)])
def test_a_name_neither_reorders_the_sentence_nor_forges_a_line(ui, stage, ink, name, sentence, side):
    def rest(name):
        label.text = f"<color=blue>{glazier.escape(name)}</color>{sentence}"
        pixels = ink()
        own, named = (
            np.nonzero(pixels[..., 0].any(axis=0))[0],
            np.nonzero((pixels[..., 2] > pixels[..., 0]).any(axis=0))[0],
        )
        assert np.sign(named.mean() - own.mean()) == side and label.rect.height == 20
        return pixels[:, own.min() : own.max() + 1, 0]

    label = stage.add(ui.create_label(allow_rich_text=True, pixelated=True))
    found, expected = rest(name), rest("-" if side < 0 else "א")
    assert abs(found.shape[1] - expected.shape[1]) <= 1 and found.sum() == expected.sum()


def test_escape_can_keep_lines(ui):
    label = ui.root.add(ui.create_label(glazier.escape("<b>\r\nשלום", multiline=True), allow_rich_text=True))
    assert (label.rect.height, label.plain_text(99)) == (40, "<b>\nשלום")


@pytest.mark.parametrize("name", ["José", " a\n<b>\u202e\u2069'"])
def test_a_link_target_is_the_exact_name(ui, pilot, name):
    targets, text = [], f"<link=player:{glazier.escape(name)}>שלום</link>"
    label = ui.create_label(
        text, allow_rich_text=True, on_link_clicked=lambda _, target: targets.append(target)
    )
    pilot.click(ui.root.add(label))
    assert targets == [f"player:{name}"]


def test_single_line_is_inherited_and_neither_breaks_nor_wraps(ui, stage, ink):
    label = stage.add(ui.create_label("x\n\n\nAdmin " * 9, size=(100, None)))
    stage.single_line = True
    assert label.rect.height == 20 and not ink()[20:].any() and not ink()[:, 101:].any()


def test_nothing_brings_a_password_back(ui, pilot):
    field = ui.root.add(ui.create_string_field())
    field.focus()
    pilot.type("hunter2")
    for _ in range(2):
        pilot.key("ctrl+a")
        pilot.key("backspace")
        field.configure(is_password=True, text="")
        for chord in ("ctrl+z", "ctrl+z", "ctrl+y"):
            pilot.key(chord)
            assert field.text == ""
        pilot.type("hunter3")


def test_fields_pass_on_keys_that_they_have_no_use_for(ui, pilot):
    field = ui.root.add(ui.create_string_field())
    field.focus()
    assert [pilot.key(chord) for chord in ("ctrl+s", "f5", "ctrl+z", "s", "ctrl+z")] == [False] * 3 + [
        True
    ] * 2


def test_undo_never_parts_a_number_from_its_text(ui, pilot):
    field = ui.root.add(ui.create_int32_field(5))
    field.focus()
    pilot.type("42\n")
    assert not pilot.key("ctrl+z")
    pilot.type("7")
    assert pilot.key("ctrl+z") and (field.text, field.value) == ("42", 42)


def test_writing_back_disturbs_nothing(ui, pilot):
    text, number = ui.create_string_field("ad"), ui.create_int32_field(5)
    ui.root.add(ui.create_frame(number, text, layout=Column()))
    number.focus()
    pilot.type("1-")
    text.focus()
    text.select(1)
    pilot.type("b")
    pilot.compose("ç")
    for field in (text, number):
        for name in ("text", "max_length", "is_password", "is_multiline", "read_only", "value", "minimum"):
            if name in field.__properties__:
                setattr(field, name, getattr(field, name))
    number.focus()
    assert (text.text, number.text, bool(number.error)) == ("abçd", "1-", True)
    text.focus()
    assert pilot.key("ctrl+z") and text.text != "abçd"


def test_the_caret_scrolls_into_view_through_every_view(ui, pilot):
    field = ui.create_string_field("\n" * 30, is_multiline=True, size=(200, 700))
    inner = ui.create_scroll_view(field, size=(220, 400))
    outer = ui.root.add(ui.create_scroll_view(inner, size=(240, 100)))
    field.focus()
    for chord, y in (("ctrl+end", 615), ("ctrl+home", 15)):
        pilot.key(chord)
        assert 0 < field.rect.y + y < 100
    outer.scroll_to_bottom()
    pilot.type("x")
    assert 0 < field.rect.y + 15 < 100


def test_labels_take_a_font_that_is_registered_after_a_freeze(ui, blocks_font):
    label = ui.root.add(ui.create_label("aa", font_family="Blocks", font_size=20))
    assert label.rect.width < 40
    gc.freeze()
    try:
        ui.fonts.register(blocks_font)
        assert label.rect.width == 40
    finally:
        gc.unfreeze()


@pytest.mark.parametrize("theme", ["dark", "light", "high_contrast"])
def test_a_bars_caption_is_readable_over_a_colourful_scene(ui, ink, theme):
    ui.theme = getattr(glazier.Theme, theme)()
    bar = ui.root.add(sleek.ProgressBar(ui, 1.0, text="HHHH", size=(200, 30), text_contrast="colorful"))
    x, y = map(int, bar.rect.center)
    brightness = ink()[y - 4 : y + 4, x - 18 : x + 18].mean(axis=2)
    assert brightness.max() > 200 and brightness.min() < 60


def test_a_pause_in_typing_gets_the_systems_fonts_ready(ui, pilot, monkeypatch):
    asked = []
    monkeypatch.setattr(Catalog, "covering", lambda self, characters, *_: iter([asked.append(characters)]))
    field = ui.root.add(ui.create_string_field())
    ui.update(1)
    field.focus()
    pilot.advance()
    assert not asked
    for _ in range(5):
        ui.update(1)
    assert len(asked) == 1
    ui.fonts.preload()
    assert len(asked) == 2
