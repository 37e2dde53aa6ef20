"""String fields, driven as a player would."""

import sys

import numpy as np
import pytest

from glazier import Column, Theme, events
from glazier.elements import field_view

LONG = "\n".join(f"line {number}" for number in range(10_000))


@pytest.fixture
def make(ui):
    def make(text="", **props):
        field = ui.root.add(ui.create_string_field(text, **{"position": (10, 10), **props}))
        field.focus()
        return field

    return make


def picture(ui, pilot):
    """Transitions end, and the caret is in its first blink."""
    pilot.advance(0.3)
    return ui.screenshot()


def caret_rect(field):
    caret = field._view._caret
    assert caret.__node__.drawing.shown
    return caret.rect


def shown_lines(field):
    looks = [(part.rect.y, part._look) for part in field._view._rows if part._look]
    return [look.row.paragraph.text for _, look in sorted(looks, key=lambda pair: pair[0])]


def inside(inner, outer):
    return all(outer[i] <= inner[i] and inner[i] + inner[i + 2] <= outer[i] + outer[i + 2] for i in (0, 1))


def test_typing_over_a_selection_leaves_no_trace(ui, pilot, make):
    field = make("some rather long text that scrolls out of the field")
    pilot.key("ctrl+a")
    pilot.advance(0.1)
    pilot.type("x")
    typed = picture(ui, pilot)
    field.destroy()
    pilot.advance(0)
    make("x")
    assert np.array_equal(picture(ui, pilot), typed)


def test_line_breaks_become_spaces_in_one_line(ui, pilot, make):
    assert make("a\r\nb").text == "a b"
    field = make()
    ui.host.set_clipboard("a\r\nb\r\n")
    pilot.key("ctrl+v")
    assert field.text == "a b"


def test_clearing_from_the_submit_handler(pilot, make):
    sent = []

    def send(field, text):
        sent.append(text)
        field.text = ""

    field = make(placeholder="Say something", on_text_submitted=send)
    pilot.type("hi\nyo")
    assert (sent, field.text) == (["hi"], "yo")


def test_the_placeholder_shows_only_while_empty(ui, pilot, make):
    field = make(placeholder="Name")
    empty = picture(ui, pilot)
    pilot.type(" ")
    spaced = picture(ui, pilot)
    field.placeholder = ""
    assert not np.array_equal(empty, spaced)
    assert np.array_equal(ui.screenshot(), spaced)


def test_long_text_is_clipped_with_the_caret_in_sight(ui, pilot, make):
    field = make(size=(100, None))
    empty = picture(ui, pilot)
    pilot.type("start" + "w" * 195)
    assert np.array_equal(picture(ui, pilot)[:, 108:], empty[:, 108:])
    assert inside(caret_rect(field), field.rect)
    assert caret_rect(field).x > 90
    pilot.key("home")
    at_home = picture(ui, pilot)
    field.text = "start" + "w" * 20
    field.select(0)
    assert np.array_equal(picture(ui, pilot), at_home)


def test_keys_during_a_composition_are_the_imes(ui, pilot, make):
    changes = []
    field = make("ab", on_text_changed=lambda _, text: changes.append(text))
    pilot.compose("ni")
    assert shown_lines(field) == ["abni"]
    pilot.key("backspace")
    assert field.text == "ab"
    pilot.compose("n")
    pilot.type("你")
    assert (changes, shown_lines(field)) == (["ab你"], ["ab你"])


def test_leaving_keeps_what_was_being_composed(pilot, make):
    field = make("a")
    pilot.compose("한")
    field.blur()
    assert field.text == "a한"


def test_the_ime_follows_the_caret_and_stops_with_focus(ui, pilot, make, monkeypatch):
    told = []
    monkeypatch.setattr(ui.host, "set_text_input", told.append)
    field = make()
    pilot.type("abc")
    assert told[-1][0] == pytest.approx(caret_rect(field).x, abs=1)
    field.destroy()
    pilot.advance()
    assert told[-1] is None


def test_arabic_runs_right_to_left_with_its_digits_in_order(pilot, make):
    field = make()
    places = []
    for character in "مرحب123":
        pilot.type(character)
        places.append(caret_rect(field).x)
    assert places[:4] == sorted(places[:4], reverse=True)
    assert places[0] > field.rect.center[0]
    row = field._viewport.caret_row()[1]
    lefts = [row.stretches(index, index + 1)[0][0] for index in (4, 5, 6, 3, 0)]
    assert lefts == sorted(lefts)
    unjoined = row.paragraph.runs[0].font.hb.get_nominal_glyph(ord("م"))
    assert row.paragraph.glyphs[0] != unjoined


@pytest.mark.parametrize("grapheme", ["👍🏽", "👨‍👩‍👧", "🇯🇵", "e\u0301"])
def test_backspace_takes_a_whole_grapheme(pilot, make, grapheme):
    field = make()
    pilot.type("a" + grapheme)
    pilot.key("backspace")
    assert field.text == "a"


def test_clipboard_undo_and_redo(pilot, make):
    field = make("naïve 你好")
    for chord in ("ctrl+home", "ctrl+shift+right", "ctrl+x", "end", "ctrl+v"):
        pilot.key(chord)
    assert field.text == " 你好naïve"
    pilot.key("ctrl+z")
    pilot.key("ctrl+z")
    assert (field.text, field.selection) == ("naïve 你好", (0, 5))
    pilot.key("ctrl+shift+z")
    assert field.text == " 你好"


def test_macos_has_its_own_shortcuts(pilot, make, monkeypatch):
    field = make("one two")
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "darwin")
        pilot.key("alt+backspace")
        assert field.text == "one "
        pilot.key("cmd+a")
    assert field.selection == (0, 4)


def test_clicks_place_the_caret_then_select_a_word_then_the_line(pilot, make):
    field = make("one two three")
    field.select(5)
    pilot.advance(0)
    point = caret_rect(field).center
    field.blur()
    for expected in ((5, 5), (4, 7), (0, 13)):
        pilot.click(point)
        assert field.selection == expected


def test_a_first_click_in_a_long_line_lands_on_the_letter_that_was_shown_there(pilot, make):
    field = make("word " * 40, size=(100, None))
    field.select(2)
    pilot.advance(0)
    point = caret_rect(field).center
    pilot.key("end")
    field.blur()
    pilot.click(point)
    assert field.selection == (2, 2)


def test_dragging_past_the_edge_keeps_selecting(pilot, make):
    field = make("word " * 40, size=(100, None))
    field.select(0)
    pilot.pointer_down((19, 25))
    pilot.move((160, 25))
    first = field.selection[1]
    pilot.advance(0.3)
    pilot.pointer_up()
    assert field.selection[0] == 0 < first < field.selection[1]


def test_a_held_key_repeats(pilot, make):
    field = make("x" * 50)
    pilot.key_down("backspace")
    pilot.advance(0.7)
    pilot.key_up("backspace")
    assert 30 < len(field.text) < 48


def test_a_password_is_never_shown_or_copied(ui, pilot, make):
    field = make("hunter 👍🏽", is_password=True)
    ui.host.set_clipboard("before")
    for chord in ("ctrl+a", "ctrl+c", "ctrl+x"):
        pilot.key(chord)
    assert (ui.host.get_clipboard(), field.text) == ("before", "hunter 👍🏽")
    assert shown_lines(field) == ["•" * 8]
    assert "hunter" not in repr(field)
    pilot.key("end")
    pilot.key("ctrl+left")
    assert field.selection == (0, 0)


def test_max_length_and_read_only(pilot, make):
    field = make(max_length=3)
    pilot.type("abcd")
    field.read_only = True
    pilot.key("backspace")
    pilot.key("ctrl+z")
    assert field.text == "abc"


def test_code_fires_nothing_and_a_rewriting_handler_keeps_the_caret(pilot, make):
    seen = []

    def shout(field, text):
        seen.append(text)
        field.text = text.upper()

    field = make("AD", on_text_changed=shout)
    field.select(1)
    pilot.type("bc")
    assert (seen, field.text) == (["AbD", "ABcD"], "ABCD")


def test_escape_leaves_the_field(ui, pilot, make):
    escaped = []
    field = make("draft", on_text_escaped=escaped.append)
    assert pilot.key("escape")
    assert (escaped, ui.focused, field.text) == ([field], None, "draft")


@pytest.mark.parametrize("event", ["on_text_changed", "on_text_submitted"])
def test_a_handler_may_destroy_the_field(pilot, make, event):
    field = make(**{event: lambda field, _: field.destroy()})
    pilot.type("a\nb")
    pilot.advance(1.2)
    assert field.destroyed


def test_tab_selects_the_next_field_and_a_pad_can_leave(ui, pilot):
    first, second = ui.create_string_field("a", is_multiline=True), ui.create_string_field("bc")
    ui.root.add(ui.create_frame(first, second, layout=Column(gap=8)))
    first.focus()
    pilot.key("tab")
    assert (ui.focused, second.selection) == (second, (0, 2))
    pilot.pad("up")
    assert ui.focused is first
    pilot.pad("down")
    assert ui.focused is second


def test_blinking_repaints_nothing_and_ends(ui, pilot, make):
    make("abc")
    on = picture(ui, pilot)
    ui.update(0.3)
    ui.draw()
    assert (ui.stats.painted, ui.stats.laid_out) == (0, 0)
    assert not np.array_equal(ui.screenshot(), on)
    for _ in range(field_view.BLINKS):
        ui.update(field_view.BLINK_SECONDS)
    assert ui.engine.clock.until_next() is None
    assert np.array_equal(ui.screenshot(), on)


def test_up_and_down_keep_their_column(pilot, make):
    field = make("abcdef\na\nabcdef", is_multiline=True)
    field.select(4)
    places = []
    for key in ("down", "down", "down", "up", "up", "up"):
        pilot.key(key)
        places.append(field.selection[0])
    assert places == [8, 13, 15, 8, 4, 0]


def test_home_and_end_work_on_the_wrapped_row(pilot, make):
    field = make("x" * 60, is_multiline=True, size=(120, 100))
    field.select(0)
    pilot.advance(0)
    top = caret_rect(field).y
    pilot.key("end")
    assert 0 < field.selection[0] < 60
    assert caret_rect(field).y == top
    pilot.key("home")
    assert field.selection == (0, 0)


def test_enter_breaks_the_line_and_ctrl_enter_submits(pilot, make):
    sent = []
    make(is_multiline=True, on_text_submitted=lambda _, text: sent.append(text))
    pilot.type("a\nb")
    pilot.key("ctrl+enter")
    assert sent == ["a\nb"]


def test_the_end_of_ten_thousand_lines_is_reachable(ui, pilot):
    field = ui.root.add(ui.create_string_field(LONG, is_multiline=True, size=(200, 132)))
    pilot.advance(0)
    assert shown_lines(field)[0] == "line 0"
    pilot.wheel(field, dy=2)
    assert shown_lines(field)[0] == "line 4"
    pilot.drag((195, 15), (195, 280))
    assert shown_lines(field)[-1] == "line 9999"
    field.focus()
    pilot.key("ctrl+home")
    pilot.key("page_down")
    assert shown_lines(field)[1] == "line 6"
    pilot.key("ctrl+end")
    pilot.advance(0)
    assert inside(caret_rect(field), field.rect)
    assert shown_lines(field)[-1] == "line 9999"
    assert ui.stats.drawn < 20
    pilot.key("ctrl+a")
    pilot.type("x")
    assert shown_lines(field) == ["x"]


def test_a_keystroke_in_a_long_text_repaints_one_row(ui, pilot, make):
    field = make(LONG, is_multiline=True, size=(200, 280))
    field.select(50_000)
    pilot.advance(0.3)
    ui.handle(events.TextInput("x"))
    ui.draw()
    assert (ui.stats.shaped, ui.stats.painted, ui.stats.laid_out) == (1, 1, 0)
    assert field._editor.document._joined is None


def test_a_new_font_size_reaches_the_text(ui, pilot, make):
    field = make("abc")
    pilot.advance(0)
    height, x = field.rect.height, caret_rect(field).x
    field.font_size = 28
    pilot.advance(0)
    assert field.rect.height > height + 10
    assert caret_rect(field).x > x + 15


def test_a_finger_scrolls_instead_of_selecting(pilot, make):
    field = make(LONG, is_multiline=True)
    field.select(0)
    pilot.send(events.PointerDown(60, 110, touch=True))
    pilot.send(events.PointerMove(60, 30))
    assert shown_lines(field)[1] == "line 4"
    assert field.selection[0] == field.selection[1]


def test_a_change_of_theme_shapes_nothing(ui, pilot, make):
    make("some text")
    pilot.advance(0.3)
    ui.theme = Theme.light()
    pilot.advance(0)
    assert (ui.stats.shaped, ui.stats.glyphs_rasterized) == (0, 0)
