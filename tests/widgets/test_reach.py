"""Every widget can be reached, read and worked, whatever its text and however small its window."""

from itertools import pairwise
from operator import itemgetter

import pytest

import glazier
import sleek
from glazier import Column
from glazier.testing import Pilot
from sleek import ChatLog, Dialog, Dropdown, NumberSlider, ScreenStack, Table, TableColumn, Tabs, VirtualList

FORGED = "x\n\n\nAdmin"


def is_inside(inner, outer):
    (x, y, width, height), (left, top, across, down) = inner, outer
    return left - 0.5 <= x <= left + across - width + 0.5 and top - 0.5 <= y <= top + down - height + 0.5


@pytest.mark.parametrize("at_creation", [False, True])
def test_the_first_screen_has_focus(ui, pilot, heard, at_creation):
    play = ui.create_button("Play", on_clicked=heard)
    stack = ui.root.add(ScreenStack(ui, play if at_creation else None))
    if not at_creation:
        stack.push(play)
    pilot.key("enter")
    assert heard == [play]


def test_typing_finds_by_text_and_not_by_key(ui, pilot, place):
    dropdown = place(Dropdown(ui, ["English", "Hrvatski", "Русский", "Église", "New Zealand", "New York"]))
    pilot.click(dropdown)
    for event in (glazier.events.KeyDown("h"), glazier.events.TextInput("р"), glazier.events.KeyUp("h")):
        assert pilot.send(event)
    pilot.key("enter")
    assert dropdown.value == "Русский"
    for typed, found in (("eg", "Église"), ("new y", "New York")):
        pilot.click(dropdown)
        pilot.type(typed + "\n")
        assert dropdown.value == found


def test_a_number_slider_steps_onto_every_step(ui, pilot, place, heard):
    slider = place(NumberSlider(ui, 140, minimum=30, maximum=140, step=25, on_value_changed=heard))
    pilot.click(slider.children[1])
    for key in ("down", "down", "up", "up", "up"):
        pilot.key(key)
    pilot.pad("left")
    pilot.type("60")
    pilot.key("up")
    assert heard == [130, 105, 130, 140, 130, 80]


@pytest.mark.parametrize("device", ["key", "pad"])
def test_a_long_dialog_opens_at_the_top_and_all_of_it_can_be_read(ui, pilot, device):
    dialog = Dialog(ui, "Terms", "\n".join(f"Line {number}" for number in range(80)))
    toggle = dialog.add(ui.create_toggle("I agree"))
    view = dialog.show().content.parent
    pilot.advance(0.3)
    assert (view.scroll_offset[1], ui.focused.text) == (0, "OK")
    seen = set()
    for direction in ["down"] * 40 + ["up"] * 80 + ["down"] * 80:
        getattr(pilot, device)(direction)
        seen |= {view.scroll_offset[1], ui.focused}
    offsets = sorted(each for each in seen if isinstance(each, float | int))
    assert toggle in seen and offsets[0] == 0 and offsets[-1] >= view.max_scroll_offset[1] - 8
    assert max(b - a for a, b in pairwise(offsets)) < view.rect.height


def test_what_floats_fits_a_tiny_window(backend):
    with glazier.create(backend, size=(320, 180), pixels_per_point=1, headless=True) as ui:
        pilot, window, words = Pilot(ui), (0, 0, 320, 180), "A fairly long sentence about it. " * 3
        toasts = [sleek.Toast(ui, words).show() for _ in range(3)]
        pilot.advance(0.3)
        assert all(is_inside(toast.rect, window) for toast in toasts if toast.parent is not None)
        dialog = Dialog(
            ui, "Leave this world without saving?", words * 3, ("Cancel", "Discard", "Save")
        ).show()
        pilot.advance(0.3)
        assert is_inside(dialog.rect, window)
        assert all(is_inside(pilot.find(each).rect, dialog.rect) for each in ("Cancel", "Discard", "Save"))
        ui.handle(glazier.events.Resize(800, 600))
        pilot.advance(0.1)
        assert dialog.rect.width >= 340


def many_tabs(ui, **props):
    return Tabs(ui, {f"Chapter {number}": ui.create_label() for number in range(12)}, size=(300, 80), **props)


def test_the_current_tab_is_in_sight_through_every_view(ui, pilot):
    tabs = many_tabs(ui)
    page = ui.root.add(ui.create_scroll_view(ui.create_frame(size=(10, 600)), tabs, layout=Column()))
    page.size = (340, 200)
    tabs.value = "Chapter 11"
    pilot.advance(0)
    assert is_inside(pilot.find("Chapter 11").rect, page.rect)
    page.destroy()
    tabs = ui.root.add(many_tabs(ui, value="Chapter 11"))
    pilot.advance(0)
    assert is_inside(pilot.find("Chapter 11").rect, tabs.rect)


def test_a_wordy_page_wraps_before_the_titles_beside_it_are_cut(ui, pilot):
    widths = []
    for words in ("Short", "Many words " * 30):
        tabs = ui.root.add(
            Tabs(ui, {"Oberfläche": ui.create_label(words)}, orientation="vertical", size=(380, 200))
        )
        widths.append(pilot.find("Oberfläche").rect.width)
        tabs.destroy()
    assert widths[0] == widths[1]


def test_keys_in_a_list_scroll_the_page_around_it(ui, pilot):
    view = VirtualList(ui, range(20), size=(200, 580))
    page = ui.root.add(ui.create_scroll_view(view, layout=Column(), size=(300, 200)))
    view.focus()
    pilot.key("end")
    assert is_inside(view.rows[-1].rect, page.rect)


@pytest.mark.parametrize(
    "lose",
    [
        lambda tabs, tab: tabs.remove_tab("A"),
        lambda tabs, tab: tab.page.destroy(),
        lambda tabs, tab: tab.destroy(),
        lambda tabs, tab: tab.configure(enabled=False),
        lambda tabs, tab: tab.configure(visible=False),
    ],
)
def test_the_next_usable_tab_shows(ui, lose):
    tabs = Tabs(ui)
    first, locked, hidden, _ = (tabs.add_tab(title, ui.create_label()) for title in "ABCD")
    locked.enabled = hidden.visible = False
    lose(tabs, first)
    assert [title for title, page in tabs.pages.items() if page.visible] == [tabs.value] == ["D"]


def test_no_page_shows_while_none_is_usable(ui):
    tabs = Tabs(ui, {"A": ui.create_label()})
    locked = tabs.add_tab("B", ui.create_label()).configure(enabled=False)
    tabs.remove_tab("A")
    assert (tabs.value, locked.page.visible) == (None, False)
    locked.enabled = True
    assert (tabs.value, locked.page.visible) == ("B", True)


def test_a_dropdowns_rows_grow_with_its_font(ui, pilot, place):
    dropdown = place(Dropdown(ui, ["Low", "High"], font_size=28))
    pilot.click(dropdown)
    label = pilot.find("High")
    assert label.font_size == 28 and is_inside(label.rect, label.parent.rect)


ONE_LINE = {
    "list": lambda ui, text: VirtualList(ui, [text], size=(300, 100)),
    "table": lambda ui, text: Table(ui, [TableColumn(text, itemgetter(0))], [(text,)], size=(300, 100)),
    "dropdown": lambda ui, text: Dropdown(ui, [text]),
    "state": lambda ui, text: sleek.StateButton(ui, [text]),
    "radio": lambda ui, text: sleek.RadioGroup(ui, [text], segmented=True),
    "tabs": lambda ui, text: Tabs(ui, {text: ui.create_frame()}),
    "radio_column": lambda ui, text: sleek.RadioGroup(ui, [text]),
    "section": lambda ui, text: sleek.Collapsible(ui, text),
    "menu": lambda ui, text: sleek.MenuItem(ui, text),
    "panel": lambda ui, text: sleek.Panel(ui, text, size=(300, 100)),
}


@pytest.mark.parametrize("make", ONE_LINE.values(), ids=ONE_LINE)
def test_line_breaks_forge_no_line(ui, pilot, make):
    pictures = []
    for text in (FORGED, FORGED.replace("\n", " ")):
        widget = ui.root.add(make(ui, text))
        pilot.advance(0)
        pictures.append(ui.screenshot().copy())
        widget.destroy()
    assert (pictures[0] == pictures[1]).all()


@pytest.mark.parametrize("name", ["José", "שלום", "a>b &amp; c"])
def test_a_chat_links_target_is_the_name_as_given(ui, pilot, heard, name):
    chat = ui.root.add(ChatLog(ui, size=(300, 150), on_link_clicked=heard))
    chat.add_rich_line("<link=player:{name}>Profile</link>", name=name)
    x, y, _, height = chat.history.rows[0].rect
    pilot.click((x + 12, y + height / 2))
    assert heard == [f"player:{name}"]


def test_a_list_that_could_not_be_made_leaves_nothing(ui, pilot):
    pilot.advance(0)
    before = ui.stats.elements
    for make in (VirtualList, sleek.VirtualGrid, lambda ui, items: Table(ui, [TableColumn("", str)], items)):
        with pytest.raises(TypeError, match="convert it with list"):
            make(ui, {1: 2}.values())
    pilot.advance(0)
    assert ui.stats.elements == before


@pytest.mark.parametrize("turned", ["panel", "parent"])
@pytest.mark.parametrize("pose", [{"scale": 0.5}, {"rotation": 25}, {"rotation": 90, "scale": (-1.2, 0.8)}])
def test_a_panel_stays_under_the_pointer_however_it_is_turned(ui, pilot, turned, pose):
    panel = sleek.Panel(ui, "Map", position=(130, 100), size=(130, 90))
    parent = ui.root.add(ui.create_frame(panel, size=(400, 300)))
    (panel if turned == "panel" else parent).configure(**pose)
    x, y = panel.to_window((40, 18))
    pilot.drag((x, y), (x + 12, y - 9))
    assert panel.to_window((40, 18)) == pytest.approx((x + 12, y - 9), abs=1e-3)
    held, goal = panel.to_window((0, 0)), panel.to_window((145, 95))
    pilot.drag(panel.to_window((125, 85)), goal)
    assert panel.size == pytest.approx((150, 100), abs=1e-3)
    assert panel.to_window((0, 0)) == pytest.approx(held, abs=1e-3)


def test_a_scaled_panel_stops_where_it_is_seen_to_meet_the_edge(ui, pilot):
    panel = ui.root.add(sleek.Panel(ui, "Map", position=(130, 100), size=(130, 90), scale=2))
    pilot.drag(panel.to_window((40, 18)), (0, 0))
    assert panel.to_window((0, 0)) == pytest.approx((0, 0))
    pilot.drag(panel.to_window((125, 85)), (900, 900))
    assert panel.to_window(panel.size) == pytest.approx((400, 300))
