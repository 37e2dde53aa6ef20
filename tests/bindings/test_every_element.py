"""Every element and widget binds, commits and mirrors."""

import inspect

import pytest

import glazier
import sleek
from glazier import Column, SleekElement, ref
from glazier.layout.coordinates import drawn_rect
from sleek import icons

WORDS = ["One", "Two", "Three"]
MANY = [f"Row {number}" for number in range(30)]
BASES = {
    "SleekElement",
    "SleekField",
    "SleekNumericField",
    "SleekWrapper",
    "Pressable",
    "Choice",
    "OnScreenKeyboard",
}


def labels(ui, words=WORDS):
    return [ui.create_label(word) for word in words]


def chat(ui):
    log = sleek.ChatLog(ui, size=(260, 140))
    log.add_line("Hello", "Ada")
    return log


def dialogue(ui):
    box = sleek.DialogueBox(ui)
    box.say("Hello there", speaker="Ada", portrait=icons.COIN)
    return box


def menu(ui):
    more = sleek.MenuItem(ui, "More", submenu=sleek.ContextMenu(ui))
    return sleek.ContextMenu(ui, sleek.MenuItem(ui, "Cut", icon=icons.CHECK, shortcut="Ctrl+X"), more)


def table(ui):
    columns = [sleek.TableColumn("Name", str), sleek.TableColumn("Length", len, width=80)]
    return sleek.Table(ui, columns, MANY, size=(280, 140))


MAKERS = {
    "SleekButton": lambda ui: ui.create_button("Play", icon=icons.PLAY),
    "SleekScrollView": lambda ui: ui.create_scroll_view(*labels(ui, MANY), layout=Column(), size=(200, 90)),
    "SleekSlider": lambda ui: ui.create_slider(0.25),
    "SleekStringField": lambda ui: ui.create_string_field(placeholder="Name"),
    "SleekToggle": lambda ui: ui.create_toggle("Sound", classes="switch"),
    "ChatLog": chat,
    "Collapsible": lambda ui: sleek.Collapsible(ui, "More", *labels(ui)),
    "CommandMenu": lambda ui: sleek.CommandMenu(ui, [sleek.Command(ui, "Save", print)]),
    "MenuBar": lambda ui: sleek.MenuBar(ui, {"File": [], "Edit": []}),
    "PropertyGrid": lambda ui: sleek.PropertyGrid(ui, {"speed": 1.5, "at": (1, 2), "tags": ["a"]}),
    "CommandPalette": lambda ui: sleek.CommandPalette(ui, modal=False),
    "ConfirmButton": lambda ui: sleek.ConfirmButton(ui, "Quit"),
    "ContextArea": lambda ui: sleek.ContextArea(ui, menu(ui)),
    "ContextMenu": menu,
    "Dialog": lambda ui: sleek.Dialog(ui, "Leave?", "Nothing is saved.", ["No", "Yes"]),
    "DialogueBox": dialogue,
    "Dock": lambda ui: sleek.Dock(ui, dict(zip(WORDS, labels(ui), strict=True)), size=(300, 140)),
    "Dropdown": lambda ui: sleek.Dropdown(ui, WORDS),
    "Each": lambda ui: sleek.Each(ui, WORDS, ui.create_label),
    "IconButton": lambda ui: sleek.IconButton(ui, icons.PLAY),
    "InventoryGrid": lambda ui: sleek.InventoryGrid(ui, 3, [sleek.Item("Coin", icons.COIN, 5, max_stack=9)]),
    "MenuItem": lambda ui: sleek.MenuItem(ui, "Grid", checked=False),
    "NumberSlider": lambda ui: sleek.NumberSlider(ui, 0.25, unit="%"),
    "Panel": lambda ui: sleek.Panel(ui, "Map", *labels(ui), closable=True, size=(200, 140)),
    "ProgressBar": lambda ui: sleek.ProgressBar(ui, 0.25, text="Loading"),
    "RadialItem": lambda ui: sleek.RadialItem(ui, "Heal"),
    "RadialMenu": lambda ui: sleek.RadialMenu(ui, *(sleek.RadialItem(ui, word) for word in WORDS)),
    "RadioGroup": lambda ui: sleek.RadioGroup(ui, WORDS),
    "RebindingScreen": lambda ui: sleek.RebindingScreen(ui, sleek.InputMap(ui, {"jump": ["space"]})),
    "Splitter": lambda ui: sleek.Splitter(ui, *labels(ui, WORDS[:2]), size=(200, 60)),
    "StateButton": lambda ui: sleek.StateButton(ui, WORDS),
    "Table": table,
    "Tabs": lambda ui: sleek.Tabs(ui, dict(zip(WORDS, labels(ui), strict=True))),
    "Toast": lambda ui: sleek.Toast(ui, "Saved"),
    "Tree": lambda ui: sleek.Tree(ui, WORDS, lambda word: [word + "!"] * (len(word) < 4), size=(200, 120)),
    "View": lambda ui: sleek.View(
        ui, lambda ui: ui.create_frame(*labels(ui), layout=Column(), size_scale=(1, 1))
    ),
    "VirtualGrid": lambda ui: sleek.VirtualGrid(ui, MANY, size=(260, 100)),
    "VirtualList": lambda ui: sleek.VirtualList(ui, MANY, size=(200, 100)),
    "WorldLayer": lambda ui: sleek.WorldLayer(ui, WORDS, ui.create_label, lambda word: (50, 50)),
}
KINDS = {
    name: kind
    for package in (glazier, sleek)
    for name in package.__all__
    if inspect.isclass(kind := getattr(package, name))
    and issubclass(kind, SleekElement)
    and name not in BASES
}


def each_made(ui, pilot, names):
    ui.reduced_motion = True
    ui.root.layout = Column(align="start", padding=10)
    for name in names:
        element = ui.root.add(MAKERS.get(name, KINDS[name])(ui))
        ui.update(0.5)
        yield name, element
        element.destroy()


HOLD_FUNCTIONS = {"data", "drag_payload", "drag_preview", "accepts_drop", "tooltip"}
ALSO_HOLD = {
    "Dropdown.value",
    "RadioGroup.value",
    "StateButton.value",
    "Table.filter",
    "PropertyGrid.target",
    "SleekCanvas.draw",
    "SleekCanvas.redraw_on",
    "InventoryGrid.accepts",
}
WRITTEN_BY_THE_WIDGET = {
    "Dropdown.text", "Dropdown.accessible_value", "StateButton.text", "StateButton.accessible_value",
    "KeyBindingButton.text", "KeyBindingButton.accessible_value",
    "KeyBindingButton.allow_rich_text", "KeyBindingButton.captures_input", "Panel.depth",
    "VirtualGrid.content_size", "VirtualList.content_size",
}  # fmt: skip


def test_every_property_binds_and_stays_bound(ui, pilot):
    unbound, read = set(), set()

    def source(key, value):
        return lambda: (read.add(key), value)[1]

    for name, element in each_made(ui, pilot, KINDS):
        values = {key: getattr(element, key) for key in element.__properties__ if key != "content"}
        for key, value in (values | {"classes": set(element.classes)}).items():
            function = source(key, value)
            may_hold = callable(value) or key in HOLD_FUNCTIONS or f"{name}.{key}" in ALSO_HOLD
            setattr(element, key, glazier.bind(function) if may_hold else function)
        element.focus()
        ui.update(0.5)
        read.clear()
        ui.draw()
        unbound |= {f"{name}.{key}" for key in values.keys() - read if element.visible}
    assert unbound - WRITTEN_BY_THE_WIDGET == set()


def press(*keys):
    def act(pilot, control):
        control.focus()
        for key in keys:
            pilot.key("left" if key == "right" and control.is_right_to_left else key)

    return act


def click(*captions):
    return lambda pilot, control: [pilot.click(caption) for caption in captions]


def enter(text):
    def act(pilot, control):
        control.focus()
        pilot.type(text + "\n")

    return act


def drag(start, end):
    def act(pilot, control):
        x, y, width, height = control.rect
        if control.is_right_to_left and not isinstance(control, sleek.ColorPicker | sleek.ZoomView):
            x, width = x + width, -width
        pilot.drag(*((x + across * width, y + down * height) for across, down in (start, end)))

    return act


EDITS = {
    **{
        name: ("value", enter("42"))
        for name in KINDS
        if name.endswith(("8Field", "16Field", "32Field", "64Field"))
    },
    "SleekScrollView": ("scroll_offset", lambda pilot, view: pilot.wheel(view, 1)),
    "SleekSlider": ("value", drag((0.3, 0.5), (0.9, 0.5))),
    "SleekStringField": ("text", enter("Ada")),
    "SleekToggle": ("value", click("Sound")),
    "Collapsible": ("value", click("More")),
    "ColorPicker": ("value", drag((0.2, 0.1), (0.7, 0.3))),
    "Dropdown": ("value", click("One", "Two")),
    "InventoryGrid": ("items", lambda pilot, grid: pilot.drag(*grid.slots[:2])),
    "KeyBindingButton": ("value", press("enter", "q")),
    "MenuItem": ("checked", click("Grid")),
    "NumberSlider": ("value", drag((0.1, 0.5), (0.4, 0.5))),
    "Panel": ("position", drag((0.4, 0.1), (0.7, 0.3))),
    "RadioGroup": ("value", click("Two")),
    "Splitter": ("shares", drag((0.5, 0.5), (0.7, 0.5))),
    "StateButton": ("value", press("right")),
    "Table": ("selected_items", click("Row 1")),
    "Tabs": ("value", click("Two")),
    "Tree": ("selected_items", click("Two")),
    "VirtualGrid": ("selected_items", click("Row 1")),
    "VirtualList": ("selected_items", click("Row 1")),
    "ZoomView": ("center", drag((0.5, 0.5), (0.7, 0.7))),
}


def test_every_control_with_a_value_is_tried():
    assert {name for name, kind in KINDS.items() if set(kind.__edited__) - {"scroll_offset"}} <= set(EDITS)


@pytest.mark.parametrize("name", EDITS)
def test_a_control_writes_its_ref_commits_once_and_follows_the_game(ui, pilot, name):
    key, act = EDITS[name]
    for _, control in each_made(ui, pilot, [name]):
        ui.root.layout = None
        before, commits = getattr(control, key), []
        game = {key: before}
        control.configure(**{key: ref(game, key)})
        control.on_committed.connect(lambda _, *values, commits=commits: commits.append(values))
        act(pilot, control)
        ui.update(1)
        assert game[key] == getattr(control, key) != before
        assert commits == [(before, game[key])]
        game[key] = before
        ui.draw()
        assert getattr(control, key) == before and len(commits) == 1


@pytest.mark.parametrize("name", sorted(EDITS.keys() - {"Panel"}))
def test_the_mirrored_action_has_the_same_result(ui, pilot, name):
    (key, act), results = EDITS[name], []
    for ui.root.direction in ("ltr", "rtl"):
        for _, control in each_made(ui, pilot, [name]):
            act(pilot, control)
            ui.update(1)
            results.append(getattr(control, key))
    assert results[1] == (pytest.approx(results[0]) if name in ("SleekSlider", "Splitter") else results[0])


def boxes(element, mirrored=False):
    """Where each of its pieces is drawn, from its own corner."""
    across = element.rect.width
    shown = (
        drawn_rect(node, element.__node__)
        for node in element.__node__.subtree()
        if all(each.values.visible and each.styling.opacity for each in node.lineage())
    )
    return sorted(
        (round(across - x - width if mirrored else x, 1), round(y, 1), round(width, 1), round(height, 1))
        for x, y, width, height in shown
        if width
    )


def test_every_element_mirrors(ui, pilot):
    unmirrored = {}
    for name, element in each_made(ui, pilot, KINDS):
        before = boxes(element)
        ui.root.direction = "rtl"
        _ = element.rect
        ui.update(0.5)
        if (after := boxes(element, mirrored=True)) != before:
            unmirrored[name] = set(after) ^ set(before)
        ui.root.direction = None
    # A colour space is a picture, and a radial menu goes by the stick's angle.
    assert set(unmirrored) == {"ColorPicker", "RadialMenu"}, unmirrored
