"""An element for each item."""

import random
from copy import deepcopy
from dataclasses import dataclass

import pytest
from accesskit import Action

import glazier
import sleek
from glazier.accessibility.actions import perform


@dataclass
class Quest:
    id: int
    title: str = ""


def quest_log(ui, quests):
    def row(quest):
        return ui.create_frame(ui.create_label(lambda: quest.title), ui.create_string_field(), data=quest.id)

    return ui.root.add(sleek.Each(ui, lambda: quests, row, key=lambda quest: quest.id))


def test_rows_keep_their_elements_through_any_change(ui, pilot):
    rng, items = random.Random(1), []
    each = ui.root.add(sleek.Each(ui, lambda: items, lambda item: ui.create_box(size=(9, 2), data=item)))
    for _ in range(60):
        before = {child.data: child for child in each.children}
        if rng.random() < 0.3:
            items[:] = rng.sample(range(40), rng.randrange(30))
        else:
            items[:] = [item for item in items if rng.random() < 0.9]
            for item in set(rng.sample(range(40), 3)) - set(items):
                items.insert(rng.randint(0, len(items)), item)
        pilot.advance(0)
        assert [(child.data, child.rect.y) for child in each.children] == [
            (n, 2 * i) for i, n in enumerate(items)
        ]
        for item, child in before.items():
            assert child is each.element_for(item) if item in items else child.destroyed


def test_typing_goes_on_while_rows_come_move_and_are_replaced(ui, pilot):
    quests = [Quest(1, "Wolves"), Quest(2, "Herbs")]
    log = quest_log(ui, quests)
    row = log.children[1]
    row.children[1].focus()
    pilot.type("ea")
    quests[:] = [Quest(3), Quest(2, "Herbs"), quests[0]]
    pilot.type("s")
    quests[1] = Quest(2, "More herbs")
    pilot.type("y")
    assert [each.text for each in log.children[1].children] == ["More herbs", "easy"]


def test_a_row_is_gone_before_its_bindings_can_fail(ui, pilot):
    scores = {"ada": 1, "bo": 2}
    each = sleek.Each(ui, lambda: scores, lambda name: ui.create_label(lambda: f"{name} {scores[name]}"))
    ui.root.add(each)
    pilot.advance(0)
    del scores["ada"]
    pilot.advance(0)
    assert [child.text for child in each.children] == ["bo 2"]


def test_duplicate_keys_and_a_failed_build_leave_the_rows_as_they_were(ui, pilot):
    quests = [Quest(1)]
    log = quest_log(ui, quests)
    quests.append(Quest(1, "again"))
    with pytest.raises(ValueError, match="same key"):
        pilot.advance(0)
    assert len(log.children) == 1
    each = sleek.Each(ui, [1], lambda n: ui.create_label(str(1 / n), on_frame=lambda dt: None))
    with pytest.raises(ZeroDivisionError):
        each.items = [2, 0]
    assert each.items == (1,)
    each.destroy()
    assert not ui.on_frame


def test_a_click_lands_though_its_item_is_replaced_and_then_the_row_catches_up(ui, pilot):
    quests, clicked = [Quest(1, "1 of 5")], []

    def row(quest):
        return ui.create_button(quest.title, on_clicked=lambda _: clicked.append(quest.id))

    log = ui.root.add(sleek.Each(ui, lambda: quests, row, key=lambda quest: quest.id))
    pilot.pointer_down("1 of 5")
    quests[0] = Quest(1, "2 of 5")
    pilot.advance(0.05)
    assert log.items == (quests[0],)
    pilot.pointer_up()
    pilot.advance()
    assert (clicked, log.children[0].text, bool(ui.on_frame)) == ([1], "2 of 5", False)
    pilot.pointer_down("2 of 5")
    quests[0] = Quest(2, "Another")
    pilot.advance()
    pilot.pointer_up()
    assert clicked == [1]


def test_a_ref_in_a_row_writes_to_the_object_that_replaced_an_equal_one(ui, pilot):
    state = {"quests": [{"id": 1, "on": False}]}

    def row(quest):
        return ui.create_toggle("Track", value=glazier.ref(quest, "on"))

    ui.root.add(sleek.Each(ui, lambda: state["quests"], row, key=lambda quest: quest["id"]))
    pilot.advance()
    state["quests"] = [{"id": 1, "on": False}]
    for _ in range(4):
        pilot.advance(1 / 60)
    pilot.click("Track")
    assert state["quests"][0]["on"] and not ui.on_frame


def test_copies_that_are_made_anew_on_every_frame_keep_their_children(ui, pilot):
    log = sleek.Each(ui, lambda: [{"id": 1}], lambda _: ui.create_label("One"), key=lambda quest: quest["id"])
    (child,) = ui.root.add(log).children
    for _ in range(40):
        pilot.advance(1 / 60)
    assert log.children == [child] and not ui.needs_frame


def test_handlers_get_the_object_that_stays_after_any_number_of_copies(ui, pilot):
    game, got = {"quests": [Quest(1)]}, []

    def row(quest):
        return ui.create_button("Go", on_clicked=lambda _: got.append(quest))

    ui.root.add(sleek.Each(ui, lambda: game["quests"], row))
    for _ in range(40):
        game["quests"] = [Quest(1)]
        pilot.advance(0)
    pilot.click("Go")
    assert len(got) == 1 and got[0] is game["quests"][0]


def test_a_press_writes_to_the_copy_that_came_during_it(ui, pilot):
    def row(quest):
        return ui.create_toggle("Track", value=glazier.ref(quest, "on"))

    log, copy = ui.root.add(sleek.Each(ui, [{"on": False}], row)), {"on": False}
    pilot.pointer_down("Track")
    log.items = [copy]
    pilot.advance(0.05)
    pilot.pointer_up()
    pilot.advance(0.05)
    assert copy["on"] and log.children[0].value


@pytest.mark.parametrize("is_bound", [False, True])
def test_what_was_typed_earlier_never_overwrites_a_new_item(ui, pilot, is_bound):
    def row(quest):
        return ui.create_string_field(
            glazier.ref(quest, "title") if is_bound else quest.title,
            on_text_changed=lambda _, text: setattr(quest, "title", text),
        )

    log = ui.root.add(sleek.Each(ui, [Quest(1, "a")], row, key=lambda quest: quest.id))
    log.children[0].focus()
    pilot.type("b")
    log.blur()
    title = "a" if is_bound else "c"
    log.items = [Quest(1, title)]
    pilot.advance(0.05)
    assert log.items[0].title == log.children[0].text == title


def test_building_again_commits_no_half_number_and_scrolls_nowhere(ui, pilot):
    got = []

    def row(_):
        return ui.create_int32_field(on_value_changed=lambda _, value: got.append(value))

    log = sleek.Each(ui, map(Quest, range(20)), row, key=lambda quest: quest.id)
    view = ui.root.add(ui.create_scroll_view(log, size=(200, 100)))
    log.children[0].focus()
    pilot.type("4")
    pilot.advance(0)
    view.scroll_offset = (0, 200)
    log.items = [Quest(number, "new") for number in range(20)]
    pilot.advance(0)
    assert view.scroll_offset == (0, 200)
    pilot.type("2\n")
    assert got == [42]


def reloaded(ui, pilot, row, quest):
    """One row, and what replaces its item with a copy that may have changes."""

    def reload(**changes):
        log.items = [deepcopy(log.items[0]) | changes]
        pilot.advance(0.05)
        return log.items[0]

    log = ui.root.add(sleek.Each(ui, [quest], row, key=lambda _: 1))
    return reload


@pytest.mark.parametrize("was_typing", [False, True])
def test_a_click_that_spans_an_equal_copy_acts_on_the_copy(ui, pilot, was_typing):
    def row(quest):
        button = ui.create_button("Done", on_clicked=lambda _: quest.update(done=quest["done"] + 1))
        return ui.create_frame(ui.create_string_field(placeholder="Note"), button, layout=glazier.Row())

    reload = reloaded(ui, pilot, row, {"done": 0})
    pilot.click("Note") if was_typing else pilot.pointer_down("Done")
    quest = reload()
    pilot.click("Done") if was_typing else pilot.pointer_up()
    assert quest["done"] == 1


def test_a_click_never_moves_to_a_row_that_looks_different(ui, pilot):
    names, got = ["Ada", "Bo"], []

    def row(_):
        buttons = (ui.create_button(name, on_clicked=lambda each: got.append(each.text)) for name in names)
        return ui.create_frame(*buttons, layout=glazier.Row())

    reload = reloaded(ui, pilot, row, {})
    pilot.pointer_down("Ada")
    names[0] = "Eve"
    reload()
    pilot.pointer_up()
    assert got == ["Ada"] and pilot.find("Eve")


def test_a_drag_writes_into_what_the_copy_holds(ui, pilot):
    def row(quest):
        return ui.create_slider(glazier.ref(quest["sound"], "volume"), name="volume")

    reload = reloaded(ui, pilot, row, {"sound": {"volume": 0}})
    pilot.pointer_down("volume")
    reload()
    quest = reload()
    pilot.move((ui.size[0] - 1, 5))
    pilot.pointer_up()
    assert quest["sound"]["volume"] == 1


def test_a_drag_starts_though_its_item_changed_after_the_press(ui, pilot):
    got = []
    reload = reloaded(ui, pilot, lambda _: ui.create_box(text="Gem", size=(40, 40), drag_payload="gem"), {})
    bag = ui.create_box(text="Bag", size=(40, 40), position=(99, 0), accepts_drop=bool)
    ui.root.add(bag).on_dropped.connect(lambda _, payload: got.append(payload))
    pilot.pointer_down("Gem")
    reload(count=2)
    pilot.move((70, 20))
    pilot.move("Bag")
    pilot.pointer_up()
    assert got == ["gem"]


def test_pairs_follow_the_objects_in_them(ui, pilot):
    game = {"quests": {1: Quest(1)}}

    def row(pair):
        return ui.create_button("Rename", on_clicked=lambda _: setattr(pair[1], "title", "New"))

    log = ui.root.add(sleek.Each(ui, lambda: game["quests"].items(), row, key=lambda pair: pair[0]))
    (child,) = log.children
    pilot.advance(0.5)
    assert log.children == [child] and not ui.needs_frame
    game["quests"] = deepcopy(game["quests"])
    pilot.advance(0.05)
    pilot.click("Rename")
    assert game["quests"][1].title == "New"


def test_an_equal_copy_keeps_what_the_player_ticked(ui, pilot):
    def row(quest):
        toggles = ui.create_toggle("Picked"), ui.create_toggle("Done", value=quest["done"])
        return ui.create_frame(*toggles, layout=glazier.Row())

    quest = {"done": False}
    reload = reloaded(ui, pilot, row, quest)
    pilot.click("Picked")
    quest["done"] = True
    reload()
    assert pilot.find("Picked").value and pilot.find("Done").value


def test_a_tooltip_shows_on_an_item_that_keeps_changing(ui, pilot):
    reload = reloaded(
        ui, pilot, lambda quest: ui.create_button("Go", tooltip=f"{quest['far']} m"), {"far": 0}
    )
    pilot.move("Go")
    for far in range(20):
        reload(far=far)
    assert pilot.find("19 m")


def test_a_held_key_undo_and_the_ime_go_on_in_an_item_that_keeps_changing(ui, pilot):
    reload = reloaded(ui, pilot, lambda _: ui.create_string_field("abc"), {})
    pilot.click("abc")
    pilot.key("end")
    pilot.key_down("backspace")
    for step in range(20):
        reload(step=step)
    pilot.key_up("backspace")
    assert ui.focused.text == ""
    pilot.key("ctrl+z")
    assert ui.focused.text
    pilot.key("ctrl+a")
    pilot.compose("にほ")
    reload(step=-1)
    pilot.type("日本")
    assert ui.focused.text == "日本"


@pytest.mark.parametrize("changes", [{}, {"step": 1}])
@pytest.mark.parametrize("is_bound", [False, True])
def test_typing_is_committed_once_and_to_the_new_object(ui, pilot, changes, is_bound):
    def row(quest):
        field = ui.create_string_field(glazier.ref(quest, "title") if is_bound else quest["title"])
        field.on_committed.connect(lambda _, old, new: quest["commits"].append((old, new)))
        return field

    reload = reloaded(ui, pilot, row, {"title": "a", "commits": []})
    pilot.click("a")
    pilot.key("end")
    pilot.type("b")
    quest = reload(**changes)
    pilot.type("c\n")
    assert quest["commits"] == [("a", "abc")]


def count_up(quest):
    return lambda *_: quest.update(done=quest["done"] + 1)


def test_a_click_that_spans_a_changed_item_acts_on_the_new_object(ui, pilot):
    def row(quest):
        button = ui.create_button("Done", on_clicked=count_up(quest))
        return ui.create_frame(ui.create_label(str(quest["done"])), button, layout=glazier.Row())

    reload = reloaded(ui, pilot, row, {"done": 0})
    pilot.pointer_down("Done")
    quest = reload(done=5)
    pilot.pointer_up()
    assert quest["done"] == 6


def test_a_click_never_moves_between_buttons_that_only_their_neighbours_tell_apart(ui, pilot):
    got = []

    def member(name):
        kick = ui.create_button("Kick", on_clicked=lambda _: got.append(name))
        return ui.create_frame(kick, ui.create_label(lambda: name), layout=glazier.Row())

    def row(team):
        return ui.create_frame(*map(member, team["members"]), layout=glazier.Column())

    reload = reloaded(ui, pilot, row, {"members": ["Ada", "Bo"]})
    pilot.move((10, 10))
    pilot.pointer_down()
    reload(members=["Eve", "Bo"])
    pilot.pointer_up()
    assert got == ["Ada"]


def test_input_finds_a_copy_that_no_frame_has_seen_and_rows_where_they_were_drawn(ui, pilot):
    game = {"quests": [{"id": 1, "done": 0}]}

    def row(quest):
        return ui.create_button("Done", on_clicked=count_up(quest))

    ui.root.add(sleek.Each(ui, lambda: game["quests"], row, key=lambda quest: quest["id"]))
    pilot.advance()
    game["quests"] = [{"id": 2, "done": 0}, {"id": 1, "done": 0}]
    ui.handle(glazier.events.PointerDown(10, 10))
    ui.handle(glazier.events.PointerUp(10, 10))
    assert [quest["done"] for quest in game["quests"]] == [0, 1]


def test_a_screen_readers_click_finds_a_copy_that_no_frame_has_seen(ui, pilot):
    game = {"quests": [{"id": 1, "done": 0}]}

    def row(quest):
        return ui.create_button("Done", on_clicked=count_up(quest))

    ui.root.add(sleek.Each(ui, lambda: game["quests"], row, key=lambda quest: quest["id"]))
    button = pilot.find("Done")
    game["quests"] = deepcopy(game["quests"])
    perform(ui.engine, button.__node__, Action.CLICK, None)
    assert game["quests"][0]["done"] == 1


@pytest.mark.parametrize(("frames", "done"), [(20, 1), (70, 0)])
def test_a_question_goes_on_and_runs_out_in_an_item_that_keeps_changing(ui, pilot, frames, done):
    def row(quest):
        return sleek.ConfirmButton(ui, "Drop", name="drop", on_clicked=count_up(quest))

    reload = reloaded(ui, pilot, row, {"done": 0})
    pilot.click("drop")
    for step in range(frames):
        quest = reload(step=step)
    pilot.click("drop")
    assert quest["done"] == done


def test_a_slider_that_is_held_tells_the_new_object(ui, pilot):
    def row(quest):
        return ui.create_slider(0, name="volume", on_value_changed=lambda _, value: quest.update(at=value))

    reload = reloaded(ui, pilot, row, {})
    pilot.pointer_down("volume")
    quest = reload(step=1)
    pilot.move((ui.size[0] - 1, 5))
    assert quest["at"] == 1


@pytest.mark.parametrize("carries_item", [True, False])
def test_a_drag_drops_the_new_object_and_never_something_else(ui, pilot, carries_item):
    def row(chest):
        return ui.create_box(text="Take", size=(40, 40), drag_payload=chest if carries_item else chest["top"])

    got, reload = [], reloaded(ui, pilot, row, {"top": "gem"})
    bag = ui.create_box(text="Bag", size=(40, 40), position=(99, 0), accepts_drop=bool)
    ui.root.add(bag).on_dropped.connect(lambda _, payload: got.append(payload))
    pilot.pointer_down("Take")
    pilot.move((70, 20))
    chest = reload(top="bomb")
    pilot.move("Bag")
    pilot.pointer_up()
    assert len(got) == 1 and (got[0] is chest if carries_item else got[0] == "gem")


def test_a_copy_that_then_changes_in_place_keeps_what_the_player_ticked(ui, pilot):
    log = ui.root.add(sleek.Each(ui, [Quest(1)], lambda _: ui.create_toggle("Picked"), key=lambda _: 1))
    pilot.click("Picked")
    log.items = [Quest(1)]
    log.items[0].title = "New"
    pilot.advance(0.05)
    assert pilot.find("Picked").value


def test_rows_that_are_all_replaced_are_laid_out_together(ui, pilot):
    log = quest_log(ui, [Quest(number) for number in range(100)])
    pilot.advance(0)
    first = ui.stats.laid_out
    log.items = [Quest(number, "New") for number in range(100)]
    pilot.advance(0)
    assert ui.stats.laid_out <= 3 * first


def test_a_field_stays_scrolled_where_it_was(ui, pilot):
    def row(_):
        return ui.create_string_field("0123456789" * 9, name="note", size=(120, None))

    reload = reloaded(ui, pilot, row, {})
    pilot.click("note")
    pilot.key("end")
    pilot.click((20, 10))
    before = ui.focused.selection
    pilot.advance(1)
    reload(step=1)
    pilot.click((20, 10))
    assert ui.focused.selection == before
