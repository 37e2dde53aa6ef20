"""What holds for every data widget."""

import numpy as np
import pytest

from glazier import Theme
from sleek import ChatLog, InventoryGrid, Item, Table, TableColumn, VirtualGrid, VirtualList, icons


def chat(ui, **props):
    log = ChatLog(ui, **props)
    for number in range(30):
        log.add_line(f"Line {number}", "Bram")
    return log


WIDGETS = {
    "list": lambda ui, **props: VirtualList(ui, range(999), row_height=None, **props),
    "grid": lambda ui, **props: VirtualGrid(ui, range(999), **props),
    "table": lambda ui, **props: Table(ui, [TableColumn("N", int)], range(6000), sort_column="N", **props),
    "chat": chat,
    "inventory": lambda ui, **props: InventoryGrid(ui, 6, [Item("Key", icons.KEY)], columns=3, **props),
}


@pytest.mark.parametrize("make", WIDGETS.values(), ids=WIDGETS)
def test_it_rests_follows_the_theme_can_be_glass_and_leaves_nothing(ui, pilot, make):
    pilot.advance(0)
    alive = ui.stats.elements
    ui.scene.background_color = "orange"
    widget = ui.root.add(make(ui))
    while getattr(widget, "busy", False):
        pilot.advance(0)
    pilot.advance(0)
    engine = ui.engine
    assert (engine.has_work, engine.ticking(), engine.clock.until_next()) == (False, [], None)
    assert min(widget.rect[2:]) > 90
    dark = ui.screenshot().copy()
    ui.theme = Theme.light()
    pilot.advance(0)
    light = ui.screenshot().copy()
    widget.classes.add("glass")
    pilot.advance(0)
    assert not np.array_equal(dark, light)
    assert not np.array_equal(light, ui.screenshot())
    widget.destroy()
    pilot.advance(0)
    assert ui.stats.elements == alive
