"""Moving, swapping and stacking items, by every means."""

from collections import Counter
from dataclasses import dataclass

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import glazier
from glazier.testing import Pilot
from sleek import InventoryGrid, Item, icons

SWORD = Item("Sword", icons.SWORD, kind="weapon", description="<b>Sharp")
HELMET = Item("Helmet", icons.HELMET, kind="helmet")


@dataclass
class Mark:
    at: np.ndarray


def apples(count):
    return Item("Apple", icons.APPLE, count, max_stack=10)


def make(ui, *items, **props):
    return ui.root.add(InventoryGrid(ui, 4, items, **{"columns": 4, **props}))


def by_pointer(pilot, source, target):
    pilot.drag(source, target)


def by_focus(press, confirm):
    def carry(pilot, source, target):
        source.focus()
        getattr(pilot, press)(confirm)
        (x, y), (far_x, far_y) = source.rect[:2], target.rect[:2]
        for way in ["down" if far_y > y else "up"] * (far_y != y):
            getattr(pilot, press)(way)
        for way in ["right" if far_x > x else "left"] * round(abs(far_x - x) / 58):
            getattr(pilot, press)(way)
        getattr(pilot, press)(confirm)

    return carry


@pytest.fixture(params=["pointer", "keys", "pad"])
def carry(request, pilot):
    ways = {"pointer": by_pointer, "keys": by_focus("key", "enter"), "pad": by_focus("pad", "confirm")}
    return lambda source, target: ways[request.param](pilot, source, target)


def test_moving_swapping_and_stacking(ui, carry):
    changes = []
    grid = make(ui, SWORD, apples(7), apples(6), on_items_changed=lambda grid, _: changes.append(grid))
    slots = grid.slots
    carry(slots[0], slots[3])
    assert grid.items == (None, apples(7), apples(6), SWORD)
    carry(slots[2], slots[1])
    assert grid.items == (None, apples(10), apples(3), SWORD)
    carry(slots[3], slots[1])
    assert grid.items == (None, SWORD, apples(3), apples(10))
    grid[3] = apples(2)
    carry(slots[2], slots[3])
    assert (grid.items, len(changes)) == ((None, SWORD, None, apples(5)), 4)


def test_between_grids_both_sides_of_a_swap_must_be_accepted(ui, carry):
    changes = []
    bag = make(ui, SWORD, HELMET, on_items_changed=lambda grid, _: changes.append(grid))
    worn = make(ui, position=(0, 80), accepts=lambda index, item: (index, item.kind) == (0, "helmet"))
    worn.on_items_changed.connect(lambda grid, _: changes.append(grid))
    carry(bag.slots[0], worn.slots[0])
    carry(bag.slots[1], worn.slots[1])
    assert (bag.items[:2], changes) == ((SWORD, HELMET), [])
    carry(bag.slots[1], worn.slots[0])
    carry(worn.slots[0], bag.slots[0])
    assert (bag.items[:2], worn[0], changes) == ((SWORD, None), HELMET, [bag, worn])


def test_refusing_slots_fade_during_a_drag_and_escape_puts_it_back(ui, pilot):
    grid = make(ui, SWORD)
    grid.accepts = lambda index, _: index != 2
    pilot.pointer_down(grid.slots[0])
    pilot.move(grid.slots[1])
    pilot.advance(0.2)
    assert grid.slots[2].opacity < 0.5 < grid.slots[3].opacity
    pilot.key("escape")
    pilot.pointer_up()
    pilot.advance(0.2)
    assert (grid[0], grid.slots[2].opacity) == (SWORD, 1)


@pytest.mark.parametrize("now", [None, SWORD, apples(2), "destroyed"])
def test_a_drop_uses_what_the_slot_holds_by_then(ui, pilot, now):
    bag, chest = make(ui, apples(9)), make(ui, position=(0, 80))
    pilot.pointer_down(bag.slots[0])
    pilot.move(chest.slots[0])
    if now == "destroyed":
        bag.destroy()
    else:
        bag[0] = now
    pilot.pointer_up()
    assert chest[0] == (now if now == apples(2) else None)


def test_splitting_and_using(ui, pilot):
    used = []
    grid = make(ui, apples(9), SWORD, on_activated=lambda _, index: used.append(index))
    pilot.click(grid.slots[0], "right")
    grid.slots[0].focus()
    pilot.pad("y")
    pilot.key("menu")
    assert grid.items == (apples(3), SWORD, apples(4), apples(2))
    pilot.key("shift+enter")
    pilot.pad("x")
    pilot.click(grid.slots[1])
    pilot.click(grid.slots[1])
    assert used == [0, 0, 1]


def test_insert_tops_up_then_fills_and_returns_the_rest(ui):
    grid = make(ui, None, apples(10), apples(8), accepts=lambda index, _: index != 3)
    assert grid.insert(apples(5)) is None
    assert grid.items == (apples(3), apples(10), apples(10), None)
    assert grid.insert(apples(9)) == apples(2)
    assert grid.insert(SWORD) == SWORD


def test_a_target_of_ones_own_can_take_the_item(ui, pilot):
    grid, taken = make(ui, SWORD), []
    bin_ = ui.root.add(ui.create_box(position=(0, 99), size=(80, 80), accepts_drop=bool))
    bin_.on_dropped.connect(lambda _, held: taken.extend([held.take(), held.take()]))
    pilot.drag(grid.slots[0], bin_)
    assert (taken, grid[0]) == ([SWORD, None], None)


def test_counts_and_tooltips(ui, pilot):
    grid = make(ui, SWORD, Item("Gold", None, 25_900, max_stack=10**6))
    assert pilot.find("25k").parent is pilot.find("Gol").parent is grid.slots[1]
    assert grid.slots[1].tooltip == "Gold ×25,900"
    pilot.move(grid.slots[0])
    pilot.advance(0.6)
    assert not pilot.find("Sword\n<b>Sharp").allow_rich_text


def test_it_keeps_its_shape_without_automatic_layout(backend):
    with glazier.create(backend, size=(400, 300), headless=True, without={"automatic_layout", "depth"}) as ui:
        grid = make(ui, SWORD, columns=2)
        Pilot(ui).drag(grid.slots[0], grid.slots[3])
        assert (grid.rect[2:], grid[3]) == ((110, 110), SWORD)


def test_a_handler_may_destroy_both_grids(ui, pilot, carry):
    bag, chest = make(ui, SWORD), make(ui, position=(0, 80))
    bag.on_items_changed.connect(lambda *_: ui.root.destroy_children())
    carry(bag.slots[0], chest.slots[0])
    pilot.advance(0)
    assert (chest.destroyed, ui.root.overlay.children) == (True, [])


@settings(max_examples=10)
@given(st.lists(st.tuples(st.integers(0, 7), st.integers(0, 8)), min_size=10, max_size=25))
def test_nothing_is_ever_made_or_lost(ui, pilot, moves):
    ui.root.destroy_children()
    bag = make(ui, SWORD, apples(7), apples(10), HELMET)
    pouch = make(ui, apples(6), position=(0, 80), accepts=lambda _, item: not item.kind)
    slots = bag.slots + pouch.slots
    for source, target in moves:
        if target == 8:
            pilot.click(slots[source], "right")
        else:
            pilot.drag(slots[source], slots[target])
        totals = sum((Counter({slot.item.name: slot.item.count}) for slot in slots if slot.item), Counter())
        assert totals == {"Sword": 1, "Helmet": 1, "Apple": 23}
        assert not any(item and item.kind for item in pouch.items)


def test_bad_values_are_refused_and_change_nothing(ui):
    grid = make(ui, SWORD)
    with pytest.raises(ValueError, match="more than max_stack"):
        Item("Apple", count=2)
    with pytest.raises(TypeError, match="holds an Item or None"):
        grid.items = [None, "Apple"]
    with pytest.raises(ValueError, match="5 do not fit 4 slots"):
        grid.items = [HELMET] * 5
    with pytest.raises(IndexError, match="no slot 4"):
        grid[4] = HELMET
    with pytest.raises(glazier.AssetError):
        grid[0] = Item("Lost", "no/such/picture.png")
    with pytest.raises(glazier.AssetError):
        grid.items = [HELMET, Item("Lost", "no/such/picture.png")]
    with pytest.raises(glazier.LimitError):
        InventoryGrid(ui, 10**6)
    assert grid.items == (SWORD, None, None, None)


@pytest.mark.parametrize("data", [np.array, lambda at: {"at": [np.array(at)]}, lambda at: Mark(np.array(at))])
def test_items_stack_when_their_arrays_are_equal(ui, pilot, data):
    def maps(count, *at):
        return Item("Map", count=count, max_stack=9, data=data(at))

    bag = make(ui, maps(1, 4, 5), maps(2, 4, 5), maps(4, 4, 6), maps(5, 4, 5, 6))
    pilot.drag(bag.slots[0], bag.slots[1])
    pilot.drag(bag.slots[1], bag.slots[2])
    assert bag.insert(maps(1, 4, 5, 6)) is None
    assert bag.items == (None, maps(4, 4, 6), maps(3, 4, 5), maps(6, 4, 5, 6))


def torch(fuel):
    return Item("Torch", data={"fuel": fuel})


def test_a_drag_outlasts_a_change_of_data(ui, pilot):
    bag = make(ui, torch(10), None, torch(9))
    pilot.pointer_down(bag.slots[0])
    pilot.move(bag.slots[1])
    bag.items = [torch(9), None, torch(8)]
    bag[0] = torch(7)
    pilot.advance()
    pilot.pointer_up()
    assert bag.items == (None, torch(7), torch(8), None)


@pytest.mark.parametrize("how", ["swap", "shift left", "shift right"])
def test_a_drag_ends_when_another_of_its_kind_moves_into_the_slot(ui, pilot, how):
    bag, chest = make(ui, torch(1), torch(2), torch(3)), make(ui, position=(0, 80))
    pilot.pointer_down(bag.slots[1])
    pilot.move(chest.slots[0])
    if how == "swap":
        bag[0], bag[1] = bag[1], bag[0]
    else:
        bag.items = bag.items[1:] if how == "shift left" else [None, *bag.items[:3]]
    pilot.pointer_up()
    assert chest[0] is None
