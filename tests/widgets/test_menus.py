import pytest

from sleek import ContextArea, ContextMenu, MenuItem, Separator


@pytest.fixture
def area(ui, place, heard):
    def item(text, **props):
        return MenuItem(ui, text, on_clicked=lambda item: heard(item.text), **props)

    friends = ContextMenu(ui, item("Ada"), item("Bo"))
    items = (
        item("Equip"),
        item("Sell", enabled=False),
        Separator(ui),
        item("Give", submenu=friends),
        item("Drop"),
    )
    return place(ContextArea(ui, ContextMenu(ui, *items), ui.create_button("Sword"), size=(120, 100)))


def test_a_right_click_opens_the_menu_at_the_pointer(ui, pilot, area, heard):
    for _ in range(2):
        pilot.click((30, 100), "right")
        assert area.menu.rect[:2] == pytest.approx((30, 100), abs=4)
        pilot.click("Sell")
        assert area.menu.is_open
        pilot.click("Drop")
        assert not area.menu.is_open
    assert heard == ["Drop", "Drop"]


def test_keys_skip_what_is_disabled_and_wrap(ui, pilot, area):
    area.focus()
    pilot.key("shift+f10")
    visited = []
    for _ in range(3):
        pilot.key("down")
        visited.append(ui.focused.text)
    assert visited == ["Give", "Drop", "Equip"]
    pilot.key("escape")
    assert (area.menu.is_open, ui.focused.text) == (False, "Sword")


def test_a_pad_goes_in_and_out_of_a_submenu(ui, pilot, area, heard):
    area.focus()
    for button in ("x", "down", "right", "left"):
        pilot.pad(button)
    assert ui.focused.text == "Give"
    for button in ("confirm", "down", "confirm"):
        pilot.pad(button)
    assert (heard, ui.root.overlay.children, ui.focused.text) == (["Bo"], [], "Sword")


def test_resting_the_pointer_opens_and_closes_a_submenu(ui, pilot, area, heard):
    pilot.click((30, 100), "right")
    submenu = area.menu.items[2].submenu
    pilot.move("Give")
    ui.update(0.3)
    pilot.move("Drop")
    ui.update(0.05)
    pilot.move("Ada")
    ui.update(0.3)
    assert submenu.is_open
    pilot.move("Equip")
    ui.update(0.3)
    assert not submenu.is_open
    pilot.click("Give")
    pilot.click("Ada")
    assert (heard, ui.root.overlay.children) == (["Ada"], [])


def test_a_tall_menu_scrolls_within_the_window(ui, pilot, place, heard):
    menu = ContextMenu(ui, *(MenuItem(ui, f"Item {number}", on_clicked=heard) for number in range(30)))
    menu.open(place(ui.create_button("Open")))
    pilot.key("up")
    assert menu.rect.y >= 0 and menu.rect.y + menu.rect.height <= 300
    pilot.click("Item 29")
    assert heard == [menu.items[-1]]


def test_the_menus_go_with_their_area(ui, area):
    menu, submenu = area.menu, area.menu.items[2].submenu
    area.destroy()
    assert menu.destroyed and submenu.destroyed


@pytest.mark.parametrize(
    ("shortcut", "chord"),
    [
        ("E", "e"),
        ("Ctrl + Shift + S", "ctrl+shift+s"),
        ("Del", "delete"),
        ("⌘C", "meta+c"),
        ("Ctrl++", "ctrl++"),
    ],
)
def test_a_shortcut_fires_only_while_its_menu_is_open(ui, pilot, area, heard, shortcut, chord):
    area.menu.items[3].shortcut = shortcut
    area.focus()
    pilot.key(chord)
    pilot.key("menu")
    pilot.key("alt+" + chord)
    assert heard == []
    pilot.key(chord)
    assert (heard, area.menu.is_open) == (["Drop"], False)


def test_shortcuts_reach_into_and_out_of_submenus_but_not_what_is_disabled(ui, pilot, area, heard):
    equip, sell, give, drop = area.menu.items
    equip.shortcut, sell.shortcut, give.submenu.items[1].shortcut, drop.shortcut = "E", "S", "B", "Enter"
    area.focus()
    for key in ("menu", "s", "b", "menu", "down", "right", "e", "menu", "enter"):
        pilot.key(key)
    assert (heard, ui.root.overlay.children) == (["Bo", "Equip", "Equip"], [])


def test_a_checked_item_flips_before_it_fires(ui, pilot, place, heard):
    grid = MenuItem(ui, "Grid", checked=False, on_clicked=lambda item: heard(item.checked))
    menu, owner = ContextMenu(ui, grid), place(ui.create_button("View"))
    pictures = []
    for _ in range(2):
        menu.open(owner)
        pilot.advance(0.3)
        pictures.append(ui.screenshot())
        pilot.key("enter")
    assert heard == [True, False]
    assert (pictures[0] != pictures[1]).any()


def test_a_shared_menu_outlives_its_owners(ui, pilot):
    rows = [ui.root.add(ui.create_button(name)) for name in "ABC"]
    menu = ContextMenu(ui, MenuItem(ui, "Delete", on_clicked=lambda _: rows.pop().destroy()))
    menu.open(rows[-1])
    pilot.click("Delete")
    menu.open(rows[-1])
    rows.pop().destroy()
    assert not menu.is_open
    menu.open(rows[-1])
    pilot.click("Delete")
    assert rows == []


def test_an_area_with_no_control_is_reached_by_keys(ui, pilot, place, heard):
    place(ContextArea(ui, ContextMenu(ui, MenuItem(ui, "Drop", on_clicked=heard)), ui.create_label("Sword")))
    for key in ("tab", "menu", "enter"):
        pilot.key(key)
    assert len(heard) == 1


def test_a_menu_lasts_as_long_as_any_area_that_shares_it(ui, pilot):
    menu = ContextMenu(ui, MenuItem(ui, "Drop"))
    sword, bow = (ui.root.add(ContextArea(ui, menu, ui.create_button(name))) for name in ("Sword", "Bow"))
    sword.destroy()
    pilot.click("Bow", button="right")
    assert menu.is_open
    bow.destroy()
    assert menu.destroyed


def test_up_and_down_stop_at_any_control_in_a_menu(ui, pilot, place):
    slider = ui.create_slider(0.5)
    controls = [MenuItem(ui, "Mute"), slider, ui.create_toggle("Loop"), MenuItem(ui, "Close")]
    ContextMenu(ui, *controls).open(place(ui.create_button("Sound")))
    controls[0].focus()
    for direction, order in (("down", (1, 2, 3, 0)), ("up", (3, 2, 1))):
        for index in order:
            pilot.pad(direction)
            assert ui.focused is controls[index]
    pilot.pad("right")
    assert slider.value > 0.5
