"""What a reader is sent and what its requests do, with a stand-in for the platform's adapter."""

import subprocess
import sys
import threading
from operator import itemgetter
from types import SimpleNamespace
from typing import get_args

import accesskit
import pytest
from accesskit import Action, Role, Toggled

import glazier
import sleek
from glazier import Column
from glazier.accessibility import adapter, bridge
from glazier.accessibility import tree_scan as scan
from glazier.backend.host import Host, WindowState
from glazier.testing import Pilot


class Reader(adapter.Adapter):
    """Keeps the tree as accesskit does, and refuses the updates that would make it panic."""

    def __init__(self, host, handlers):
        Reader.latest = self
        self.on_connected, self.on_action, self.on_disconnected = handlers
        self.nodes, self.sizes = {}, []

    def send(self, update):
        assert (update.tree is None) == bool(self.nodes)
        self.nodes.update(update.nodes)
        self.sizes.append(len(update.nodes))
        order, pending = [], [0]
        while pending:
            order.append(pending.pop())
            pending += reversed(self.nodes[order[-1]].children)
        assert len(order) == len(set(order))
        self.nodes = {number: self.nodes[number] for number in order}
        assert all(number in self.nodes for number, _ in update.nodes)
        self.focused = self.nodes[update.focus]

    def close(self):
        self.nodes = None

    def call(self, handler, *arguments):
        """From another thread, and then give the UI time to answer."""
        thread = threading.Thread(target=handler, args=arguments)
        thread.start()
        thread.join()
        self.wait()

    def wait(self):
        for _ in range(2):
            self.pilot.ui.update(bridge.REST_SECONDS)
            self.pilot.ui.draw()

    def act(self, name, action, value=None):
        request = SimpleNamespace(
            target=self.id_of(name), action=action, data=None if value is None else (0, value)
        )
        self.call(self.on_action, request)

    def id_of(self, name):
        return next(number for number, node in self.nodes.items() if node.label == name)

    def __getitem__(self, name):
        return self.nodes[self.id_of(name)]

    def outline(self):
        unread = (Role.GENERIC_CONTAINER, Role.TEXT_RUN, Role.WINDOW)
        return [
            (node.role, node.label or node.value) for node in self.nodes.values() if node.role not in unread
        ]

    def text(self, name):
        return "".join(self.nodes[line].value for line in self[name].children)


@pytest.fixture
def ui(backend, monkeypatch):
    monkeypatch.setattr(bridge, "open_adapter", Reader)
    monkeypatch.setattr("glazier.accessibility.translation.USES_X11", True)  # AT-SPI's names on every system
    with glazier.create(
        backend, size=(400, 300), pixels_per_point=1, headless=True, accessibility=True
    ) as ui:
        ui.root.layout = Column()
        yield ui


@pytest.fixture
def reader(ui):
    reader = Reader.latest
    reader.pilot = Pilot(ui)
    reader.call(reader.on_connected)
    return reader


class Tile(glazier.SleekWrapper, glazier.Pressable):
    pass


def test_names_come_from_text_captions_contents_and_tooltips(ui, reader):
    slider = ui.create_slider()
    slider.add_label("Gamma")
    tile = Tile(ui)
    tile.extend([ui.create_label("Rifle"), ui.create_frame(ui.create_label("12 rounds"))])
    ui.root.overlay.add(ui.create_box(ui.create_label("Sure?"), modal=True, accessible_name="Quit"))
    ui.root.extend([
        ui.create_label("<b>1 &lt; 2</b>", allow_rich_text=True),
        ui.create_button(tooltip="Close"),
        tile,
        ui.create_toggle("Rain", classes="switch", value=True),
        ui.create_frame(ui.create_label("Lives"), ui.create_uint8_field(value=3)),
        ui.create_label("Gone", visible=False),
        ui.create_frame(ui.create_label("Flourish"), accessible_role="hidden"),
        slider,
    ])  # fmt: skip
    reader.wait()
    assert reader.outline() == [
        (Role.LABEL, "1 < 2"),
        (Role.BUTTON, "Close"),
        (Role.BUTTON, "Rifle 12 rounds"),
        (Role.SWITCH, "Rain"),
        (Role.LABEL, "Lives"),
        (Role.SPIN_BUTTON, "Lives"),
        (Role.SLIDER, "Gamma"),
        (Role.LABEL, "Gamma"),
        (Role.DIALOG, "Quit"),
        (Role.LABEL, "Sure?"),
    ]
    assert reader["Rain"].toggled == Toggled.TRUE
    assert (reader["Lives"].numeric_value, reader["Lives"].max_numeric_value) == (3, 255)


def test_every_role_reaches_the_reader(ui, reader):
    roles = [role for role in get_args(glazier.types.AccessibleRole) if role != "hidden"]
    ui.root.extend(ui.create_frame(accessible_role=role) for role in roles)
    reader.wait()
    assert len({str(role) for role, _ in reader.outline()}) == len(roles)
    with pytest.raises(ValueError, match="progressbar"):
        ui.create_frame(accessible_role="progress_bar")


def test_a_password_is_never_sent(ui, reader):
    field = ui.create_string_field(text="tiger👍🏽", placeholder="Secret", accessible_value="tiger")
    tile = ui.root.add(Tile(ui))
    tile.add(field).focus()
    reader.wait()
    assert reader.text("Secret") == "tiger👍🏽"
    field.is_password, field.focusable = True, False
    reader.wait()
    assert (reader["Secret"].role, reader.text("Secret")) == (Role.PASSWORD_INPUT, "••••••")
    assert "tiger" not in repr([(node.label, node.value, node.description) for node in reader.nodes.values()])


def test_requests_fire_the_events_that_a_player_would(ui, reader):
    log, steps = [], {"maximum": 10, "step": 2}

    def note(_, value):
        log.append(value)

    ui.root.extend([
        ui.create_slider(accessible_name="Zoom", orientation="vertical", **steps, on_value_changed=note),
        ui.create_uint8_field(accessible_name="Lives", on_value_changed=note),
        ui.create_string_field(placeholder="Name", text="old", max_length=4, on_text_changed=note),
        ui.create_string_field(placeholder="Seed", text="42", read_only=True, on_text_changed=note),
    ])  # fmt: skip
    reader.wait()
    for request in [
        ("Zoom", Action.INCREMENT),
        ("Zoom", Action.SET_VALUE, 99.0),
        ("Zoom", Action.SET_VALUE, float("nan")),
        ("Zoom", Action.DECREMENT),
        ("Lives", Action.SET_VALUE, 300.0),
        ("Lives", Action.SET_VALUE, " 7 "),
        ("Lives", Action.INCREMENT),
        ("Name", Action.SET_VALUE, "Annabel"),
        ("Name", Action.SET_VALUE, ""),
        ("Seed", Action.SET_VALUE, "1"),
    ]:
        reader.act(*request)
    assert log == [2, 10, 8, 255, 7, 8, "Anna", ""]


def test_nothing_disabled_or_under_a_modal_can_be_worked(ui, reader):
    clicks = []
    button = ui.root.add(ui.create_button("Go", enabled=False, on_clicked=clicks.append))
    reader.wait()
    assert reader["Go"].is_disabled
    reader.act("Go", Action.CLICK)
    button.enabled = True
    dialog = ui.root.overlay.add(ui.create_box(modal=True))
    reader.act("Go", Action.CLICK)
    reader.act("Go", Action.FOCUS)
    assert (clicks, ui.focused) == ([], None)
    dialog.destroy()
    reader.act("Go", Action.CLICK)
    assert clicks == [button]


class Picker(glazier.SleekWrapper):
    """Keeps focus and takes the presses itself, as a virtual list does."""

    def __init__(self, ui):
        super().__init__(ui, accessible_role="listbox", focusable=True, blocks_pointer=True, layout=Column())
        for index, name in enumerate("abc"):
            self.add(
                ui.create_label(name, size=(50, 20), accessible_role="option", accessible_position=(index, 9))
            )

    def handle_press(self, press):
        for index, row in enumerate(self.children):
            row.set_state("checked", index == press.y // 20)
        return True

    def handle_set_value(self, value):
        self.accessible_value = value.upper()


def test_a_widget_declares_its_role_rows_and_value(ui, reader):
    ui.root.add(Picker(ui)).accessible_name = "Maps"
    reader.wait()
    reader.act("b", Action.CLICK)
    assert [reader[name].is_selected for name in "abc"] == [False, True, False]
    assert (reader.focused.label, reader.focused.position_in_set, reader.focused.size_of_set) == ("b", 1, 9)
    reader.act("Maps", Action.SET_VALUE, "dunes")
    assert reader["Maps: DUNES"].value == "DUNES"


def test_only_changes_are_sent_and_scrolling_is_one_node(ui, reader):
    rows = [ui.create_label(f"Row {index}") for index in range(100)]
    view = ui.root.add(ui.create_scroll_view(*rows, size=(200, 100), layout=Column()))
    reader.wait()
    reader.sizes.clear()
    reader.wait()
    view.scroll_offset = (0, 500)
    reader.wait()
    rows[0].accessible_name = "First"
    reader.wait()
    assert reader.sizes == [1, 1]


def test_a_large_screen_is_scanned_in_slices_while_it_changes(ui, reader, monkeypatch):
    described = []
    describe = scan.describe
    monkeypatch.setattr(scan, "describe", lambda node, *rest: described.append(node) or describe(node, *rest))
    groups = [ui.root.add(ui.create_frame(size=(10, 10))) for _ in range(10)]
    labels = [groups[index % 10].add(ui.create_label(str(index % 7), size=(9, 9))) for index in range(1000)]
    for index in range(60):
        groups[index % 10].add(labels[index * 7])
        labels[index * 7 + 1].destroy()
        described.clear()
        ui.update(0.05)
        ui.draw()
        assert len(described) <= scan.SLICE
    for _ in range(8):
        reader.wait()
    assert [name for _, name in reader.outline()] == [
        each.text for group in groups for each in group.children
    ]


def test_typing_in_a_long_text_sends_one_line_in_the_same_frame(ui, reader):
    field = ui.root.add(
        ui.create_string_field(placeholder="Notes", is_multiline=True, text="a line\n" * 5000)
    )
    field.focus()
    field.select(7 * 4000 + 1)
    reader.wait()
    reader.sizes.clear()
    reader.pilot.type("x")
    reader.pilot.advance()
    caret = reader["Notes"].text_selection.focus
    assert (reader.nodes[caret.node].value, caret.character_index, reader.sizes) == ("ax line\n", 2, [2])


def test_closing_drops_the_adapter_and_late_requests(ui, reader):
    ui.close()
    reader.on_action(None)
    assert reader.nodes is None and not ui.engine.clock.soon


def test_accesskit_is_needed_only_when_asked_for():
    program = """import sys, glazier
sys.modules["accesskit"] = None
glazier.create("pygame", headless=True).close()
sys.argv.append("--glazier-accessibility")
try:
    glazier.create("pygame", headless=True)
except glazier.NotSupportedError as error:
    print(error)"""
    said = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout
    assert said.endswith("python -m pip install accesskit\n")


def test_on_windows_the_adapter_is_made_while_the_window_is_hidden(monkeypatch):
    calls = []
    user32 = SimpleNamespace(ShowWindow=lambda handle, command: calls.append((handle.value, command)) or 1)
    monkeypatch.setattr(adapter, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(adapter.ctypes, "windll", SimpleNamespace(user32=user32), raising=False)
    windows = SimpleNamespace(SubclassingAdapter=lambda window, *_: calls.append(window))
    monkeypatch.setattr(accesskit, "windows", windows, raising=False)
    adapter.open_adapter(SimpleNamespace(native_window=lambda: 1 << 40), adapter.Handlers(None, None, None))
    assert calls == [(1 << 40, 0), 1 << 40, (1 << 40, 5)]


def test_bounds_are_where_a_turned_element_is_seen(ui, reader):
    ui.root.add(ui.create_button("Go", ignore_layout=True, position=(100, 140), size=(200, 20), rotation=90))
    reader.wait()
    assert list(reader["Go"].transform.coeffs) == pytest.approx([0, 1, -1, 0, 210, 50])


def test_bounds_are_in_the_windows_physical_pixels(ui, reader, monkeypatch):
    """A small canvas, with the UI on a part of it, that is shown three times as large on a Retina display."""
    ui.viewport = (10, 20, 100, 100)
    state = WindowState("Game", True, (0, 0), scale=(3, 3), offset=(50, 0))
    monkeypatch.setattr(ui.host, "window_state", lambda: state)
    monkeypatch.setattr(reader, "pixels_per_unit", lambda: 2.0)
    reader.wait()
    assert list(reader.nodes[0].transform.coeffs) == [6, 0, 0, 6, 160, 120]


def test_a_new_native_window_gets_a_new_adapter(backend, monkeypatch):
    window = [1]
    monkeypatch.setattr(bridge, "open_adapter", Reader)
    monkeypatch.setattr(Host, "native_window", lambda host: window[0])
    with glazier.create(backend, headless=True, accessibility=True) as ui:
        first, window[0] = Reader.latest, 2
        ui.handle(glazier.events.Resize(50, 50))
        ui.draw()
        assert Reader.latest is not first and first.nodes is None


def test_a_reader_resizes_a_tables_columns_and_edits_its_cells(ui, reader):
    unit = {"Name": "Ada", "Level": 7, "Awake": True}
    columns = [
        sleek.TableColumn(
            title, itemgetter(title), edit=lambda unit, new, title=title: unit.update({title: new})
        )
        for title in unit
    ]
    table = ui.root.add(sleek.Table(ui, columns, [unit], size=(390, 200)))
    reader.wait()
    reader.act("Width of Name", Action.SET_VALUE, 100.0)
    reader.act("Width of Name", Action.INCREMENT)
    for cell, value in (("7", "many"), ("7", " 8 "), ("Yes", "no")):
        reader.act(cell, Action.SET_VALUE, value)
    reader.act("Ada", Action.CLICK)
    assert (reader.focused.role, reader.focused.label) == (Role.TEXT_INPUT, "Name")
    reader.pilot.type("Bo\n")
    assert (table.column_widths, unit) == ({"Name": 116}, {"Name": "Bo", "Level": 8, "Awake": False})


def test_a_reader_opens_and_closes_tree_nodes_and_foldouts(ui, reader):
    tree = ui.root.add(sleek.Tree(ui, ["World"], {"World": ["Cave"]}.get, size=(200, 100)))
    section = ui.root.add(sleek.Collapsible(ui, "More"))
    reader.wait()
    assert reader["World: level 1"].supports_action(Action.EXPAND)
    for _ in range(2):
        reader.act("World: level 1", Action.EXPAND)
        reader.act("More", Action.EXPAND)
        assert tree.shown_items == ["World", "Cave"] and section.value
    assert not reader["Cave: level 2"].supports_action(Action.EXPAND)
    reader.act("World: level 1", Action.COLLAPSE)
    assert tree.shown_items == ["World"]
    reader.act("Expand", Action.CLICK)
    assert tree.shown_items == ["World", "Cave"]


def test_a_property_grid_takes_a_readers_text_and_keeps_focus_when_a_group_closes(ui, reader):
    target = {"name": "old", "inner": {"depth": 1}}
    grid = ui.root.add(sleek.PropertyGrid(ui, target))
    reader.wait()
    reader.act("Name", Action.SET_VALUE, "new")
    assert target["name"] == "new" and grid.undo.can_undo
    reader.act("Depth", Action.FOCUS)
    reader.act("Inner", Action.COLLAPSE)
    assert reader.focused.label == "Inner"


def test_menus_and_the_palette_say_what_opens_and_what_would_run(ui, reader):
    first, second = (sleek.Command(ui, title, print) for title in ("First", "Second"))
    ui.root.add(sleek.MenuBar(ui, {"File": [first, {"More": [second]}]}))
    reader.wait()
    reader.act("File", Action.CLICK)
    assert (Role.MENU_BAR, None) in reader.outline() and reader["More"].is_expanded is False
    reader.act("More", Action.EXPAND)
    assert reader["More"].is_expanded and reader.focused.label == "Second"
    sleek.CommandPalette(ui).show()
    reader.pilot.key("down")
    reader.wait()
    assert (Role.STATUS, "Second") in reader.outline()


def test_a_table_has_cells_and_says_how_it_is_sorted(ui, reader):
    ui.root.add(sleek.Table(ui, [sleek.TableColumn("Name", str)], ["Orc"], sort_column="Name", grow=1))
    reader.wait()
    assert (reader["Name: Ascending"].role, reader["Orc"].role) == (Role.COLUMN_HEADER, Role.CELL)
