import copy
import json

import pytest

import sleek


def test_a_divider_follows_pointer_and_keys_within_the_least_sizes(ui, pilot):
    left, right = ui.create_box(min_size=(100, None)), ui.create_box()
    splitter = ui.root.add(sleek.Splitter(ui, left, right, size=(404, 200)))
    assert (left.rect.width, right.rect.width) == (200, 200)
    pilot.drag((202, 50), (302, 50))
    assert left.rect.width == 300 and splitter.shares == pytest.approx([0.75, 0.25])
    pilot.drag((302, 50), (5, 50))
    assert left.rect.width == 100
    pilot.find("Resize pane 1 and pane 2").focus()
    pilot.key("right")
    assert left.rect.width == 116
    right.visible = False
    assert left.rect.width == 404
    with pytest.raises(LookupError):
        pilot.find("Resize pane 1 and pane 2")


def make(ui, *titles):
    dock = sleek.Dock(ui, {title: ui.create_string_field() for title in titles}, size_scale=(1, 1))
    return ui.root.add(dock)


def shape(area):
    return area["panes"] if "panes" in area else (area["orientation"][0], *map(shape, area["areas"]))


@pytest.fixture
def dock(ui):
    return make(ui, "A", "B", "C")


def test_tabs_are_dragged_to_split_stack_and_float(ui, pilot, dock):
    pilot.drag("A", (200, 260))
    assert shape(dock.save()["docked"]) == ("h", ("v", ["B"], ["A"]), ["C"])
    pilot.drag("C", (4, 10))
    assert shape(dock.save()["docked"]) == ("v", ["C", "B"], ["A"])
    pilot.drag("B", (200, 80))
    assert shape(dock.save()["floating"][0]) == ["B"]
    before = dock.panes["B"].rect
    pilot.drag("Move", (pilot.find("Move").rect.center[0] - 30, pilot.find("Move").rect.center[1]))
    assert dock.panes["B"].rect.x == before.x - 30


def test_escape_ends_a_drag(pilot, dock):
    before = dock.save()
    pilot.pointer_down("A")
    pilot.move((200, 260))
    pilot.key("escape")
    pilot.pointer_up()
    assert dock.save() == before


def test_keys_rearrange_close_and_reopen(ui, pilot, dock):
    before = shape(dock.save()["docked"])
    dock.focus()
    for key in ("menu", "down", "down", "down", "enter"):
        pilot.key(key)
    assert not dock.is_open("A")
    dock.show("A")
    assert shape(dock.save()["docked"]) == before
    dock.focus()
    for key in ("menu", "down", "right", "enter"):
        pilot.key(key)
    assert shape(dock.save()["docked"]) == ("h", ["B", "A"], ["C"])
    pilot.key("ctrl+tab")
    assert dock.save()["docked"]["areas"][0]["current"] == "B"


def test_a_moved_pane_keeps_focus_and_text_and_nothing_piles_up(ui, pilot, dock):
    pilot.click(dock.panes["B"])
    pilot.type("ab")
    pilot.advance()
    saved, elements = dock.save(), ui.stats.elements
    dock.place("B", "down")
    dock.restore(saved)
    pilot.type("c")
    pilot.advance()
    assert dock.panes["B"].text == "abc" and ui.stats.elements == elements
    dock.panes["B"].destroy()
    assert shape(dock.save()["docked"]) == ("h", ["A"], ["C"])


def test_a_moved_pane_keeps_its_scrolling(ui, pilot, dock):
    names = sleek.VirtualList(ui, range(1000))
    dock.add_pane("Names", names)
    names.scroll_to_index(500)
    before = names.scroll_offset
    dock.place("Names", "left")
    assert names.scroll_offset == before


def test_a_layout_opens_with_missing_and_new_panes(ui, dock):
    dock.place("C", "down", "B")
    dock.float_pane("A", (5000, 10, 200, 120))
    saved = json.loads(json.dumps(dock.save()))
    dock.restore(saved)
    assert dock.save() == saved and dock.panes["A"].rect.x == 200
    other = make(ui, "D", "B", "E")
    other.place("E", "center", "B")
    other.restore(saved)
    assert shape(other.save()["docked"]) == ("h", ["D"], ["B", "E"])


def damaged(value):
    """The value with each of its parts in turn replaced by something else."""
    yield from (None, -1, "x", [[]], {"areas": 3}, float("nan"))
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        for part in damaged(value[key]):
            changed = copy.copy(value)
            changed[key] = part
            yield changed


def test_a_damaged_layout_is_refused_or_loses_no_pane(ui):
    dock = make(ui, "A", "B", "C", "D")
    dock.float_pane("C")
    dock.hide("D")
    saved, refused = dock.save(), 0
    for each in damaged(saved):
        before = dock.save()
        try:
            dock.restore(each)
        except (ValueError, TypeError) as error:
            refused += 1
            assert "ock" in str(error) and dock.save() == before
        assert all(json.dumps(dock.save()).count(f'"{title}"') for title in "ABCD")
    assert refused > 100
    with pytest.raises(ValueError, match="version 2"):
        dock.restore(saved | {"version": 2})
    endless = {"orientation": "vertical", "areas": []}
    endless["areas"].append(endless)
    with pytest.raises(ValueError, match="40 levels"):
        dock.restore({"version": 1, "docked": endless})
