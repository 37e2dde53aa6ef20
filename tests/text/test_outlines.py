"""A translucent outline is one even shape."""

import pytest

TEXTS = ["Victory waffle", "<u>gully</u> <b>waffle</b>", "<wave><rainbow>waffle</rainbow></wave>", "gy\nTl"]


def outlined(ui, text, **style):
    ui.root.background_color = "white"
    label = ui.root.add(ui.create_label(text, allow_rich_text=True, font_size=30, position=(20, 20)))
    label.text_color = "white"
    for name, value in style.items():
        label.style[name.replace("_", "-")] = value
    return label


@pytest.mark.parametrize("text", TEXTS)
def test_it_is_no_darker_where_letters_meet(ui, text):
    outlined(ui, text, text_outline="10px #00000080")
    assert abs(int(ui.screenshot()[..., :3].max(axis=2).min()) - 127) <= 2


def test_nor_is_the_sharp_shadow_of_an_outline(ui):
    outlined(ui, TEXTS[0], text_outline="4px white", text_shadow="0 60px #00000080")
    assert abs(int(ui.screenshot()[..., 0].min()) - 127) <= 2


def test_it_has_the_shape_of_an_opaque_one_across_its_tiles(ui):
    label = outlined(ui, "WWWWWWWWWW\nWWWWWWWWWW", text_outline="12px black")
    label.configure(font_size=60, position=(-300, 20), text_overflow="visible")
    solid = ui.screenshot()[..., 0] == 0
    label.style["text-outline"] = "12px #00000080"
    faint = ui.screenshot()[..., 0].astype(int)
    assert solid.sum() > 10_000 and faint.min() >= 125
    assert (faint[solid] > 135).mean() < 0.01
