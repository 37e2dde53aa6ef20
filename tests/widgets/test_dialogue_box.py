"""A conversation, by keys, pad and pointer."""

import numpy as np
import pytest

import glazier
import sleek
from glazier import events
from sleek import icons


@pytest.fixture
def box(ui):
    return ui.root.add(sleek.DialogueBox(ui, lines=2))


@pytest.mark.parametrize("device", ["key", "pad", "pointer"])
def test_confirm_finishes_a_page_and_then_goes_on(ui, pilot, box, device):
    confirm = {
        "key": lambda: pilot.key("space"),
        "pad": lambda: pilot.pad("confirm"),
        "pointer": lambda: pilot.click(box),
    }[device]
    log, before = [], ui.root.add(ui.create_button("Talk"))
    before.focus()
    box.on_finished.connect(lambda _: log.append("finished"))
    box.say("one\ntwo\nthree", "Mira", portrait=icons.PLAY, then=lambda: log.append("then"))
    box.say("four")
    pilot.advance(0.1)
    assert 0 < box.label.visible_characters < 8
    seen = []
    while box.is_speaking:
        assert box.is_revealing
        seen.append(box.label.text[box.label.page_start : box.label.page_end])
        confirm()
        assert not box.is_revealing
        confirm()
    assert seen == ["one\ntwo\n", "three", "four"] and log == ["then", "finished"]
    assert not box.visible and ui.focused is before


def test_choices_come_after_the_text_and_replies_come_next(ui, pilot, box):
    picked = []
    box.on_chosen.connect(lambda _, caption: picked.append(caption))
    box.say("Go?", choices={"Yes": None, "<b>No</b>": lambda: box.say("Why?", choices=["Tired", "Afraid"])})
    box.say("Bye")
    with pytest.raises(LookupError):
        pilot.find("Yes")
    pilot.advance(0.3)
    pilot.click(box.label)
    pilot.key("up")
    pilot.key("enter")
    pilot.key("escape")
    pilot.click("Afraid")
    assert picked == ["<b>No</b>", "Afraid"] and box.label.text == "Bye" and ui.focused is box


def test_many_choices_stay_on_screen(ui, pilot, box):
    box.say("?", choices=[f"Answer {number}" for number in range(30)])
    pilot.pad("confirm")
    pilot.pad("up")
    pilot.advance(0.3)
    assert ui.focused.text == "Answer 29" and 0 <= ui.focused.rect.y < box.rect.y


def test_a_narrower_box_loses_no_words(ui, pilot, box):
    box.say("word " * 12, choices=["Done"])
    pilot.key("enter")
    assert ui.focused.text == "Done"
    box.max_size = (150, None)
    pilot.advance()
    assert ui.focused is box and box.label.page_end < 60


def test_handlers_may_raise_clear_or_destroy(ui, pilot, box):
    box.say("a", choices={"Pay": lambda: 1 / 0})
    box.say("b", then=box.clear)
    box.say("never")
    pilot.key("enter")
    with pytest.raises(ZeroDivisionError):
        pilot.pad("confirm")
    assert box.label.text == "b"
    box.activate()
    box.activate()
    assert not box.is_speaking
    box.say("c", then=box.destroy)
    pilot.key("enter")
    pilot.key("enter")
    assert box.destroyed


def test_choices_fit_a_small_window(ui, pilot, box):
    pilot.send(events.Resize(320, 180))
    box.lines = 4
    box.say("?", "Mira", choices=["Yes", "No", "Maybe"])
    for _ in range(3):
        pilot.pad("down" if ui.focused is not box else "confirm")
        pilot.advance(0.3)
        assert ui.focused.rect.y >= 0
    assert ui.focused.text == "Maybe"


def test_a_menu_that_opens_after_the_last_line_stays_open_and_takes_focus(ui, pilot):
    wheel = sleek.RadialMenu(ui, sleek.RadialItem(ui, "Sun"), sleek.RadialItem(ui, "Moon"))
    ui.root.add(sleek.DialogueBox(ui, per_second=1000)).say("Sing!", then=lambda: wheel.open(ui.root))
    pilot.advance(0.1)
    pilot.key("enter")
    pilot.key("down")
    assert wheel.is_open and wheel.highlighted.text == "Moon"


@pytest.mark.parametrize(("side", "shown"), [(32, 32), (16, 32), (24, 24), (80, 40)])
def test_a_pixel_art_portrait_keeps_whole_pixels(ui, pilot, side, shown):
    ui.theme = glazier.Theme.pixel_art(size=8)
    box = ui.root.add(sleek.DialogueBox(ui))
    box.say("Hello", "Mira", portrait=np.zeros((side, side, 3), np.uint8))
    pilot.advance()
    assert next(each for each in box.walk() if "portrait" in each.classes).rect[2:] == (shown, shown)


def test_a_handler_may_destroy_it_while_it_lays_out_the_next_line(ui, pilot, box):
    other = ui.root.add(ui.create_frame(size=(10, 10)))
    box.say("one", choices={"Go": lambda: other.configure(size=(20, 20))})
    box.say("two")
    pilot.advance(2)
    other.on_resized.connect(lambda _: box.destroy())
    pilot.key("enter")
    assert box.destroyed


def test_talk_during_play_leaves_focus_and_keys_alone(ui, pilot, box):
    box.modal, picked = False, []
    chat = ui.root.add(ui.create_string_field())
    chat.focus()
    box.say("Look out!", choices={"Where?": lambda: picked.append(1)})
    box.say("There")
    pilot.advance(1)
    pilot.type("hi")
    assert chat.text == "hi"
    chat.blur()
    assert not pilot.key("left")
    box.activate()
    pilot.key("enter")
    assert (picked, box.label.text, ui.focused) == ([1], "There", None)


def test_a_click_anywhere_goes_on_and_clearing_fires_nothing(ui, pilot, box):
    finished = []
    box.on_finished.connect(finished.append)
    box.say("One", then=box.clear)
    box.say("Two")
    pilot.advance(1)
    assert pilot.click((5, 5))
    assert (box.is_speaking, finished) == (False, [])
    with pytest.raises(TypeError, match=r"say.then: .*Write `lambda: ...`"):
        box.say("Three", then=lambda box: None)


def test_a_large_portrait_in_pixel_art_keeps_whole_texels(ui, pilot, box):
    ui.theme = glazier.Theme.pixel_art(size=8)
    box.say("Hi", "Mira", portrait=np.zeros((64, 64, 3), np.uint8))
    pilot.advance(1)
    assert next(each for each in box.walk() if "portrait" in each.classes).size == (32, 32)


@pytest.mark.parametrize(("theme", "look", "is_dark"), [("dark", "light", True), ("light", "dark", False)])
def test_names_and_links_turn_with_the_glass(ui, pilot, box, theme, look, is_dark):
    ui.theme = getattr(glazier.Theme, theme)()
    ui.scene.style["background"] = "white" if is_dark else "black"
    box.classes = f"glass glass-{look}"
    box.say("<link=a>MMM</link>", "MMM")
    pilot.advance(1)
    for label in (pilot.find("MMM"), box.label):
        x, y, width, height = map(int, label.rect)
        green = ui.screenshot()[y : y + height, x : x + width, 1]
        assert green.min() < 60 if is_dark else green.max() > 190


def test_choices_can_be_reached_in_a_panel_that_fits_the_box(ui, pilot):
    box, heard = sleek.DialogueBox(ui, on_chosen=lambda _, choice: heard.append(choice)), []
    ui.root.add(sleek.Panel(ui, "Radio", box))
    box.say("Are you coming?", "Mira", choices=["Yes", "No"])
    pilot.advance(1)
    pilot.click("No")
    assert heard == ["No"]


@pytest.mark.parametrize("options", [{}, {"size": 8}])
def test_a_pixel_art_scrollbar_covers_no_choice(ui, pilot, box, options):
    ui.theme, ui.reduced_motion = glazier.Theme.pixel_art(**options), True
    ui.add_stylesheet(
        "DialogueBox .choice { color: magenta } ::thumb { opacity: 0 } .barred ::thumb { opacity: 1 }"
    )
    box.say("Well?", choices=["MMMM"] * 40)
    pilot.advance(1)
    unbarred = ui.screenshot()
    box.classes.add("barred")
    pilot.advance(1)
    bar = (ui.screenshot() != unbarred).any(axis=(0, 2)).nonzero()[0]
    letters = ((unbarred[..., 0] > 150) & (unbarred[..., 1] < 60)).any(axis=0).nonzero()[0]
    assert letters.max() < bar.min()


def test_choices_use_the_room_above_the_box(ui, pilot, box):
    box.say("Coming?", choices=["a", "b", "c", "d"])
    pilot.advance(1)
    choices = ui.focused.parent
    assert choices.rect.height > box.rect.height and choices.max_scroll_offset == (0, 0)


def test_confirm_goes_on_after_a_link_was_clicked(ui, pilot, box):
    followed = []
    box.on_link_clicked.connect(lambda _, target: followed.append(target))
    box.say("<link=blade>Ember blade</link> is here")
    pilot.advance(1)
    pilot.click(box.label.to_window((10, 8)))
    pilot.key("enter")
    assert followed == ["blade"] and not box.is_speaking


def test_the_bare_theme_shows_which_choice_has_focus(ui, pilot, box):
    ui.theme = glazier.Theme.bare()
    box.say("Coming?", choices=["Yes", "No"])
    pilot.advance(1)
    before = ui.screenshot().astype(int)
    pilot.pad("down")
    assert (abs(ui.screenshot() - before).max(axis=2) > 100).sum() > 500


@pytest.mark.parametrize("choices", [(), ("Yes",)])
@pytest.mark.parametrize("way_back", ["tab", "escape", "right"])
def test_keys_reach_a_link_and_come_back(pilot, box, choices, way_back):
    followed = []
    box.on_link_clicked.connect(lambda _, target: followed.append(target))
    box.say("<link=blade>Ember blade</link> is here", choices=choices)
    pilot.advance(1)
    for key in ("left" if choices else "down", "enter", way_back, "enter"):
        pilot.key(key)
    assert followed == ["blade"] and not box.is_speaking


@pytest.mark.parametrize("theme", ["dark", "light", "high_contrast", "compact", "bare"])
def test_the_focused_choice_is_written_in_the_colour_for_the_accent(ui, pilot, box, theme):
    ui.theme = getattr(glazier.Theme, theme)()
    box.say("Coming?", choices=["Yes", "No"])
    pilot.advance(1)
    assert ui.focused.text_color.resolve(ui.theme) == ui.theme.palette["on_accent"]


@pytest.mark.parametrize("skips", [True, False])
@pytest.mark.parametrize("confirm", ["enter", "space", "pad"])
def test_a_confirm_that_was_meant_for_the_text_picks_no_choice(pilot, box, heard, confirm, skips):
    def press():
        return pilot.pad("confirm") if confirm == "pad" else pilot.key(confirm)

    box.on_chosen.connect(heard)
    box.say("Sell your sword?", choices=["Yes", "No"])
    press() if skips else pilot.advance(0.4)
    pilot.advance(0.1)
    assert pilot.find("Yes") and press() and heard == []
    pilot.advance(0.25)
    press()
    assert heard == ["Yes"]


def test_a_pilot_may_confirm_as_soon_as_the_text_is_there(pilot, box, heard):
    box.on_chosen.connect(heard)
    box.say("Sell your sword?", choices=["Yes", "No"])
    while box.is_revealing:
        pilot.advance(1 / 60)
    pilot.key("enter")
    assert heard == ["Yes"]


@pytest.mark.parametrize("how", ["down", "tab", "point"])
def test_a_choice_that_the_player_went_to_is_picked_at_once(pilot, box, heard, how):
    box.on_chosen.connect(heard)
    box.say("Sell your sword?", choices=["Yes", "No"])
    pilot.key("enter")
    pilot.advance(0.05)
    pilot.move((5, 5))
    pilot.move("No") if how == "point" else pilot.key(how)
    pilot.key("enter")
    assert heard == ["No"]


def test_a_choice_that_appears_under_the_pointer_is_not_picked_by_a_hasty_key(pilot, box, heard):
    box.on_chosen.connect(heard)
    box.say("Sell your sword?", choices=["Yes", "No"])
    pilot.advance(1)
    pilot.move(pilot.find("No").rect.center)
    box.clear()
    box.say("Sell your sword?", choices=["Yes", "No"])
    for _ in range(2):
        pilot.key("enter")
        pilot.advance(0.1)
    assert heard == []
    pilot.click("No")
    assert heard == ["No"]
