"""Drags, conversations and portraits, as a card game uses them."""

import numpy as np
import pytest

import sleek
from glazier import raster
from glazier.geometry.affine import Affine


@pytest.mark.parametrize("device", ["pad", "pointer"])
def test_a_source_hears_that_it_was_picked_up_and_may_aim_at_a_target(ui, pilot, device):
    log = []
    card = ui.root.add(ui.create_box(size=(40, 40), drag_payload="card"))
    foe = ui.root.add(ui.create_box(position=(200, 0), size=(40, 40), accepts_drop=bool))
    card.on_drag_started.connect(lambda _: (log.append("started"), foe.focus()))
    foe.on_dropped.connect(lambda _, payload: log.append(payload))
    if device == "pad":
        card.focus()
        pilot.pad("confirm")
        pilot.pad("confirm")
    else:
        pilot.drag(card, foe)
    assert log == ["started", "card"]


def test_what_is_focused_behind_a_modal_gets_focus_when_it_closes(ui, pilot):
    talk, shop = (ui.root.add(ui.create_button(caption)) for caption in ("Talk", "Shop"))
    talk.focus()
    box = ui.root.add(sleek.DialogueBox(ui))
    box.say("Come in.", then=shop.focus)
    box.say("Mind the step.")
    for _ in range(2):
        pilot.advance(0.5)
        assert ui.focused is box
        pilot.key("enter")
    assert ui.focused is shop


def test_a_dialogue_box_keeps_to_the_max_width_of_its_sheet(ui):
    box = ui.root.add(sleek.DialogueBox(ui))
    box.say("A line that is far too long to fit in a box as narrow as this one will be.")
    assert box.rect.width == 380
    ui.add_stylesheet("DialogueBox { max-width: 200px; }")
    assert (box.rect.x, box.rect.width) == (100, 200)


@pytest.mark.parametrize("classes", ["", "glass"])
def test_choices_are_glass_when_their_box_is(ui, pilot, classes):
    box = ui.root.add(sleek.DialogueBox(ui, classes=classes))
    box.say("?", choices=["Yes"])
    pilot.advance(0.2)
    choices = next(each for each in box.children if "choices" in each.classes)
    assert ("glass-dynamic" in choices.classes) == bool(classes)


def test_an_image_shows_its_border_all_round(ui):
    blue = np.full((4, 4, 3), (0, 0, 255), np.uint8)
    ui.root.add(ui.create_image(blue, size=(40, 40), border_width=3, border_color="red", border_radius=12))
    pixels = ui.screenshot()[..., :3].tolist()
    assert pixels[20][2] == pixels[38][20] == pixels[4][4] == [255, 0, 0]
    assert pixels[20][3] == pixels[7][7] == [0, 0, 255]


@pytest.mark.parametrize("zoom", [0.7, 1.37])
def test_an_upright_warp_is_the_same_picture_as_a_barely_turned_one(zoom):
    pixels = np.linspace(0, 255, 40 * 60 * 4).astype(np.uint8).reshape(40, 60, 4)
    upright, turned = (
        raster.warp(pixels, Affine(zoom, skew, 0, zoom, 5.3, 4.6), (-4, -4, 100, 70)).astype(int)
        for skew in (0, 1e-9)
    )
    assert np.abs(upright - turned)[8:28, 14:48].max() <= 2
    assert upright.sum() == pytest.approx(turned.sum(), rel=0.02)
