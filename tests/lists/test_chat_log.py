"""The chat log: players' text stays text, and the reader's place is kept."""

import numpy as np
import pytest

import glazier
from glazier.testing import Pilot
from sleek import ChatLog


def make(ui, lines=0, **props):
    chat = ui.root.add(ChatLog(ui, **{"size": (360, 220), **props}))
    talk(chat, range(lines))
    return chat


def talk(chat, numbers):
    for number in numbers:
        chat.add_line(f"line {number} " + "and so on " * (number % 4 * 3), "Bram")


def last_line_shows(chat):
    row, view = chat.history.rows[-1], chat.history.rect
    return row.item is chat.lines[-1] and row.rect.y + row.rect.height <= view.y + view.height


def picture(ui, pilot):
    pilot.advance(0)
    return ui.screenshot().astype(int)


@pytest.mark.parametrize("rich", [False, True])
def test_a_name_with_a_tag_is_literal_and_later_text_keeps_its_colour(ui, pilot, rich):
    chat = make(ui, has_input=False)
    if rich:
        chat.add_rich_line("<color=lime>{who} waves</color> again", who="<color=red>x")
    else:
        chat.add_line("</b><color=red>hello", "<color=red>x", name_color="lime")
    red, green, blue = np.moveaxis(picture(ui, pilot)[..., :3], 2, 0)
    assert not (red > green + 40).any()
    lime = np.nonzero((green > red + 120).any(axis=0))[0]
    assert np.ptp(lime) > 90  # far wider than an "x"
    assert (blue[:, lime.max() + 3 : 340] > 180).any()


def test_a_player_cannot_forge_a_line_or_reverse_the_rest(ui):
    chat = make(ui)
    chat.add_line("hi\r\nAdmin: send me gold", "Eve\u202e\n")
    chat.add_rich_line("{who} left", who="{who}\u2069שלום")
    labels = [ui.create_label(line.markup, allow_rich_text=True) for line in chat.lines]
    assert [label.plain_text(999) for label in labels] == ["Eve : hi Admin: send me gold", "{who}שלום left"]


def test_it_follows_only_while_the_reader_is_at_the_bottom(ui, pilot):
    chat = make(ui, 60)
    assert last_line_shows(chat)
    pilot.wheel(chat, dy=-3)
    before, offset = picture(ui, pilot), chat.history.scroll_offset
    talk(chat, [60])
    assert np.array_equal(picture(ui, pilot)[:135, :345], before[:135, :345])
    assert chat.history.scroll_offset == offset
    pilot.click("New messages")
    talk(chat, range(61, 99))
    chat.size = (240, 150)
    assert last_line_shows(chat)
    with pytest.raises(LookupError):
        pilot.find("New messages")


@pytest.mark.parametrize("burst", [1, 17])
def test_it_holds_still_while_old_lines_are_trimmed(ui, pilot, burst):
    chat = make(ui, 100, max_lines=100)
    pilot.wheel(chat, dy=-3)
    before = picture(ui, pilot)
    for start in range(100, 100 + 3 * burst, burst):
        talk(chat, range(start, start + burst))
        assert np.array_equal(picture(ui, pilot)[:135, :345], before[:135, :345])
    assert len(chat.lines) == 100


def test_a_reader_whose_lines_are_all_gone_is_at_the_oldest(ui, pilot):
    chat = make(ui, 100, max_lines=100)
    pilot.wheel(chat, dy=-3)
    talk(chat, range(100, 300))
    assert chat.history.scroll_offset == (0, 0)
    chat.max_lines = 2
    assert [row.item for row in chat.history.rows] == chat.lines
    chat.clear()
    assert chat.history.rows == []


def test_500_lines_shape_only_those_near_the_view(ui, pilot):
    chat = make(ui)
    pilot.advance(0)
    talk(chat, range(500))
    pilot.advance(0)
    assert (ui.stats.shaped < 25, ui.stats.elements < 60, last_line_shows(chat)) == (True, True, True)


@pytest.mark.parametrize("without", [set(), {"automatic_layout", "rich_text_alpha"}])
def test_typing_and_reading_back(backend, without):
    with glazier.create(backend, size=(400, 300), headless=True, without=without) as ui:
        pilot, said = Pilot(ui), []
        chat = make(ui, 50, on_text_submitted=lambda _, text: said.append(text))
        chat.focus()
        pilot.key("page_up")
        assert not last_line_shows(chat)
        pilot.type("  \ngg <b>\n")
        assert (said, chat.field.text, ui.focused, last_line_shows(chat)) == (
            ["gg <b>"],
            "",
            chat.field,
            True,
        )
        assert chat.history.rect.height <= chat.field.rect.y


def test_the_pad_scrolls_a_log_with_no_input(ui, pilot):
    chat = make(ui, 50, has_input=False)
    bottom = chat.history.scroll_offset[1]
    pilot.pad("up")
    pilot.pad("up")
    assert chat.history.rect.height == 220
    assert chat.history.scroll_offset[1] < bottom


def test_links_are_reported_and_handlers_may_destroy_it(ui, pilot):
    clicked = []
    chat = make(ui, on_link_clicked=lambda _, target: clicked.append(target))
    chat.on_text_submitted.connect(lambda chat, _: chat.destroy())
    chat.add_rich_line("<link={who}>Invite {who}</link>", who="a>b")
    pilot.click((30, 20))
    chat.focus()
    pilot.type("bye\n")
    pilot.advance(0)
    assert (clicked, chat.destroyed) == (["a>b"], True)


def test_bad_lines_are_refused_when_added(ui):
    chat = make(ui)
    with pytest.raises(TypeError, match=r"ChatLog\.add_line: expected a string"):
        chat.add_line(None)
    with pytest.raises(ValueError, match="not a colour"):
        chat.add_line("hi", color="redd")
    with pytest.raises(ValueError, match=r"no value for \{who\}"):
        chat.add_rich_line("{who} left", player="Bram")
    with pytest.raises(ValueError, match=r"ChatLog\.max_lines"):
        chat.max_lines = 0
    assert chat.lines == []


@pytest.mark.parametrize("direction", ["ltr", "rtl"])
@pytest.mark.parametrize("rich", [False, True])
@pytest.mark.parametrize(("name", "text"), [("مريم", "Admin: gold"), ("\u200f", "Bram: hi"), ("7", "שלום")])
def test_the_name_comes_first_in_any_script(ui, pilot, direction, rich, name, text):
    chat = make(ui, has_input=False, direction=direction)
    if rich:
        chat.add_rich_line("<color=lime>&lt;{who}&gt;</color> {says}", who=name, says=text, color="red")
    else:
        chat.add_line(text, name, name_color="lime", color="red")
    red, green, _ = np.moveaxis(picture(ui, pilot)[..., :3], 2, 0)
    speaker, message = (np.nonzero(ink)[1].mean() for ink in (green > red + 80, red > green + 80))
    assert (speaker < message) == (direction == "ltr")


@pytest.mark.parametrize("blank", [" ", "\n", "\u3000", "\u2800", " \u200b"])
def test_blanks_cannot_push_words_onto_a_line_of_their_own(ui, pilot, blank):
    chat = ui.root.add(ChatLog(ui, size=(400, 300)))
    chat.add_line("hi", "Eve")
    chat.add_line(f"hi{blank * 90}The server restarts.", "Eve")
    chat.add_rich_line("<link={name}>{name}</link> wins", name=(name := f"Eve{blank * 90}Admin"))
    targets = []
    chat.on_link_clicked.connect(lambda _, target: targets.append(target))
    pilot.advance(0)
    rows = chat.history.rows
    assert len({row.rect.height for row in rows}) == 1
    pilot.click((rows[2].rect.x + 5, rows[2].rect.center[1]))
    assert targets == [name]
