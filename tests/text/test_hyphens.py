"""A soft hyphen shows where a line ends at it, and nowhere else."""

import numpy as np
import pytest

WORD = "Spiel\u00adein\u00adstell\u00adungen"


def picture(ui, text, width):
    label = ui.create_label(text, allow_rich_text=True, size=(width, None), text_alignment="top_left")
    ui.root.add(label)
    pixels = ui.screenshot()
    label.destroy()
    return pixels


def width_of(ui, text):
    return ui.create_label(text, allow_rich_text=True).rect.width


@pytest.mark.parametrize("markup", ["{}", "<color=red><b>{}</b></color>", "<wave=0>{}</wave>"])
@pytest.mark.parametrize(
    ("room_for", "lines"),
    [
        ("Spieleinstellungen", "Spieleinstellungen"),
        ("Spieleinstell-", "Spieleinstell-\nungen"),
        ("Spieleinstell", "Spielein-\nstellungen"),
        ("einstell-", "Spiel-\neinstell-\nungen"),
    ],
)
def test_a_word_breaks_where_its_hyphen_fits(ui, markup, room_for, lines):
    width = width_of(ui, markup.format(room_for)) + 1
    shown, expected = (picture(ui, markup.format(text), width) for text in (WORD, lines))
    assert np.array_equal(shown, expected)


@pytest.mark.parametrize(
    ("text", "lines"), [("Fast-\u00adMail", "Fast-\nMail"), ("אוניב\u00adרסיט", "אוניב-\nרסיט")]
)
def test_a_break_shows_one_hyphen_after_any_letter(ui, text, lines):
    width = width_of(ui, lines) + 8
    assert np.array_equal(picture(ui, text, width), picture(ui, lines, width))


def test_a_pilot_finds_a_caption_with_or_without_its_soft_hyphens(ui, pilot):
    button = ui.root.add(ui.create_button(WORD))
    assert pilot.find("Spieleinstellungen") is pilot.find(WORD) is button
