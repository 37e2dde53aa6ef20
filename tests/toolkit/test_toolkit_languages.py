"""The newer widgets when the locale changes, and with captions that hold line breaks."""

import threading

import numpy as np
import pytest

import sleek


def dialogue(ui, caption):
    box = sleek.DialogueBox(ui)
    box.say(caption, caption, choices=[caption])
    return box


def plot(ui, caption):
    made = sleek.Plot(ui, x_label=caption, y_label=caption, size=(380, 280))
    made.line([1, 2], label=caption)
    return made


def radial_menu(ui, caption):
    sleek.RadialMenu(ui, sleek.RadialItem(ui, caption), text=caption).open(ui.root)


def palette(ui, caption):
    sleek.CommandPalette(ui, [sleek.Command(ui, caption, print)]).show()


def file_dialog(ui, caption):
    sleek.FileDialog(ui, "save", path=ui.root.data, filters={caption: "*.map"}).show()
    for reader in [each for each in threading.enumerate() if each.name == "glazier-folder"]:
        reader.join()


ONE_LINE = {
    "tree": lambda ui, caption: sleek.Tree(
        ui, [1], lambda _: None, caption=lambda _: caption, size=(300, 99)
    ),
    "dock": lambda ui, caption: sleek.Dock(ui, {caption: ui.create_box()}, size=(300, 200)),
    "menu_bar": lambda ui, caption: sleek.MenuBar(ui, {caption: []}),
    "plot": plot,
    "palette": palette,
}
ALL = {
    **ONE_LINE,
    "console": lambda ui, _: sleek.Console(ui, size=(400, 200)),
    "file_dialog": file_dialog,
    "dialogue": dialogue,
    "radial_menu": radial_menu,
    "inventory": lambda ui, caption: sleek.InventoryGrid(ui, 1, items=[sleek.Item(caption)]),
    "toolbar": lambda ui, caption: sleek.Toolbar(ui, sleek.Command(ui, caption, print)),
    "rebinding": lambda ui, caption: sleek.RebindingScreen(
        ui,
        sleek.InputMap(ui, {"jump": ["space"]}, captions={"jump": caption}, groups={caption: ["jump"]}),
        size=(400, 280),
    ),
}


def show(ui, pilot, make, caption):
    ui.reduced_motion = True
    ui.root = ui.create_window(data=ui.root.data)
    if (widget := make(ui, caption)) is not None:
        ui.root.add(widget)
    pilot.advance(0.05)


@pytest.mark.parametrize("make", ALL.values(), ids=ALL)
def test_a_live_switch_looks_like_starting_in_that_locale(ui, pilot, make, tmp_path):
    ui.root.data = tmp_path
    show(ui, pilot, make, ui.tr("Sword"))
    english = ui.screenshot()
    ui.locale = "pseudo_rtl"
    pilot.advance(0.05)
    switched = ui.screenshot()
    show(ui, pilot, make, ui.tr("Sword"))
    assert np.array_equal(switched, ui.screenshot()) and not np.array_equal(switched, english)


def choices(ui, caption):
    box = ui.root.add(sleek.DialogueBox(ui))
    box.say("Who?", choices=[caption, ui.tr("Ask {name}", name=caption), lambda: caption])


def picked_slice(ui, caption):
    menu = sleek.RadialMenu(ui, sleek.RadialItem(ui, caption))
    menu.open(ui.root)
    menu.aim(0)


UNBROKEN = {**ONE_LINE, "choices": choices, "slice": picked_slice}
UNBROKEN |= {name: ALL[name] for name in ("toolbar", "rebinding")}
UNBROKEN["key"] = lambda ui, caption: sleek.KeyBindingButton(ui, placeholder=caption)


@pytest.mark.parametrize("make", UNBROKEN.values(), ids=UNBROKEN)
def test_a_caption_forges_no_line(ui, pilot, make):
    show(ui, pilot, make, "x\nAdmin")
    broken = ui.screenshot()
    show(ui, pilot, make, "x Admin")
    assert np.array_equal(broken, ui.screenshot())


def test_a_file_dialog_answers_after_a_switch_and_keeps_paths_in_order(ui, pilot, tmp_path):
    (tmp_path / "1.map").touch()
    chosen = []
    dialog = sleek.FileDialog(ui, path=tmp_path, on_chosen=lambda _, paths: chosen.extend(paths)).show()
    ui.locale = "pseudo_rtl"
    pilot.advance(0.3)
    assert dialog.is_right_to_left
    assert not any(pilot.find(text).is_right_to_left for text in (str(tmp_path), "1.map"))
    pilot.click("1.map")
    pilot.click(str(ui.tr("Open")))
    assert chosen == [tmp_path / "1.map"]


def test_a_docks_layout_is_the_same_in_every_locale(ui, pilot):
    scene, log = ui.tr("Scene"), ui.tr("Log")
    dock = ui.root.add(sleek.Dock(ui, {scene: ui.create_box(), log: ui.create_box()}, size=(400, 300)))
    dock.place(log, "down", beside=scene)
    saved = dock.save()
    ui.locale = "pseudo"
    assert dock.save() == saved
    dock.hide(log)
    dock.restore(saved)
    assert dock.is_open(log) and dock.is_open("Log")
    assert [command.title for command in dock.make_commands()] == [str(scene), str(log)]


def test_restoring_an_equal_layout_lets_a_drag_go_on(ui, pilot):
    dock = ui.root.add(sleek.Dock(ui, {"A": ui.create_box(), "B": ui.create_box()}, size=(400, 300)))
    saved = dock.save()
    pilot.pointer_down("B")
    pilot.move((100, 150))
    dock.restore(saved)
    pilot.move((4, 150))
    pilot.pointer_up()
    assert pilot.find("B").rect.x < pilot.find("A").rect.x


def test_the_palette_finds_a_command_by_its_translated_menu(ui, pilot):
    ran = []
    commands = [sleek.Command(ui, title, lambda title=title: ran.append(title)) for title in ("One", "Two")]
    ui.root.add(sleek.MenuBar(ui, {ui.tr("File"): commands[1:]}))
    ui.locale = "pseudo"
    sleek.CommandPalette(ui).show()
    pilot.type(f"{ui.tr('File')}\n")
    assert ran == ["Two"]


def test_an_items_tooltip_follows_the_locale(ui, pilot):
    bag = ui.root.add(sleek.InventoryGrid(ui, 1))
    bag[0] = sleek.Item(ui.tr("Axe"), count=2, max_stack=5, description=ui.tr("Sharp"))
    ui.locale = "pseudo"
    pilot.advance(0)
    assert bag.slots[0].tooltip == f"{ui.tr('Axe')} ×2\n{ui.tr('Sharp')}"
    assert bag.insert(sleek.Item(ui.tr("Axe"), max_stack=5)) is None
