import gc
import weakref

import numpy as np
import pytest

import glazier
from glazier import Column
from glazier.debug.marks import InspectorMarks
from glazier.testing import Pilot
from glazier_inspector.inspector import REFRESH_SECONDS
from real_window import RealWindow
from sleek import PropertyGrid, VirtualList
from sleek.trees.tree import TreeList


@pytest.fixture
def ui(backend):
    with glazier.create(backend, size=(700, 700), pixels_per_point=1, headless=True, debug=True) as ui:
        yield ui


def tool(ui, kind):
    return next(each for each in ui._debug.layer.walk() if type(each) is kind)


def rows(ui, kind=VirtualList):
    """The rows that the tree or the page below it shows, by their plain text."""
    cells = {row: [each for each in row.walk() if hasattr(each, "text")] for row in tool(ui, kind).rows}
    return {" | ".join(it.plain_text(999) for it in own).strip(" |"): row for row, own in cells.items()}


def marks(ui):
    return [tuple(mark.rect) for mark in tool(ui, InspectorMarks).children if mark.visible]


def pick(pilot, target):
    pilot.advance()
    pilot.click("Pick")
    used = pilot.pointer_down(target) and pilot.pointer_up()
    pilot.advance()
    return used


def test_f12_is_the_games_without_debug(backend):
    with glazier.create(backend, size=(50, 50), headless=True) as ui:
        elements = ui.engine.stats.elements
        assert not Pilot(ui).key("f12")
        assert ui.engine.stats.elements == elements


def test_picking_shows_the_rectangle_and_rules_and_clicks_nothing(ui, pilot):
    clicks = []
    ui.add_stylesheet(".loud { color: red }\n#go { color: blue }")
    button = ui.create_button(
        "<Go>", name="go", classes="loud", position=(10, 20), size=(80, 30), opacity=0.5
    )
    button.on_clicked.connect(clicks.append)
    ui.root.add(ui.create_frame(button, position=(30, 40)))
    ui.root.add(ui.create_frame(size_scale=(1, 1)))
    assert pilot.key_down("f12") and pilot.key_down("f12") and pilot.key_up("f12")
    assert pick(pilot, button) and not clicks
    page = rows(ui)
    assert list(page)[:3] == ["Button#go.loud '<Go>'", "position: 40, 60", "size: 80, 30"]
    start = list(page).index("element.style | set in code")
    assert list(page)[start + 1 : start + 6] == [
        "opacity: 0.5",
        "#go | <stylesheet 1>:2",
        "color: blue",
        ".loud | <stylesheet 1>:1",
        "color: red",
    ]
    assert "<s>" in page["color: red"].children[0].text and "<s>" not in page["color: blue"].children[0].text
    assert "Button#go.loud '<Go>' | 80 × 30" in rows(ui, TreeList)
    button.position = (50, 20)
    pilot.advance(0.03)
    assert marks(ui) == [(80, 60, 80, 30)]
    pilot.click(button)
    assert clicks == [button]
    button.destroy()
    pilot.advance(REFRESH_SECONDS)
    assert (marks(ui), list(rows(ui))) == ([], ["Pick an element, or choose one above."])


def test_picking_reaches_labels_and_the_scene_and_escape_ends_it(ui, pilot):
    hill = ui.scene.add(ui.create_box(name="hill", size=(200, 200)))
    label = ui.root.add(ui.create_label("Score", position=(5, 5)))
    pilot.key("f12")
    for target in (label, hill):
        pick(pilot, target)
        assert marks(ui) == [tuple(target.rect)]
    pilot.click("Pick")
    pilot.move(label)
    assert marks(ui) == [tuple(label.rect)]
    assert pilot.key("escape") and not pilot.click((250, 600))


def test_the_tree_folds_by_pointer_and_arrows(ui, pilot):
    ui.root.add(ui.create_box(ui.create_label("Inner", size=(40, 20)), size=(90, 50)))
    pilot.key("f12")
    pilot.advance()
    x, y, _, _ = rows(ui, TreeList)["Box | 90 × 50"].rect
    pilot.click((x + 22, y + 8))
    pilot.click(rows(ui, TreeList)["Label 'Inner' | 40 × 20"])
    assert "size: 40, 20" in rows(ui)
    assert pilot.key("left") and pilot.key("left")
    assert "size: 90, 50" in rows(ui) and "Label 'Inner' | 40 × 20" not in rows(ui, TreeList)
    pilot.move((200, 600))
    assert not pilot.key("down")


def test_ten_thousand_elements_take_a_screenful_of_rows(ui, pilot):
    ui.root.extend(ui.create_frame(position=(-50, 0), size=(9, 9)) for _ in range(10_000))
    last = ui.root.add(ui.create_button("Last", size=(60, 30)))
    pilot.key("f12")
    pilot.advance()
    pick(pilot, last)
    tree = tool(ui, TreeList)
    assert list(rows(ui, TreeList))[-1] == "Button 'Last' | 60 × 30"
    assert len(tree.children) <= tree.rect.height / tree.row_height + 2


def test_a_password_never_shows(ui, pilot):
    field = ui.root.add(ui.create_string_field(text="tiger", is_password=True))
    pilot.key("f12")
    pick(pilot, field)
    pilot.move(tool(ui, TreeList))
    for key in ("right", "down") * 4:
        pilot.key(key)
        assert not any("tiger" in getattr(each, "text", "") for each in ui._debug.layer.walk())
    assert any("::text" in row for row in rows(ui, TreeList))
    pick(pilot, field)
    pilot.click("Properties")
    pilot.advance()
    texts = [getattr(each, "text", "") for each in ui._debug.layer.walk()]
    assert "Max length" in texts and "tiger" not in texts


def test_it_edits_live_values_under_a_modal_and_an_open_menu(ui, pilot):
    label = ui.create_label("Old")
    dialog = ui.root.add(ui.create_box(label, ui.create_button("OK"), modal=True, layout=Column()))
    pilot.advance()
    menu = dialog.open_popup(ui.create_box(ui.create_button("Item"), layout=Column()))
    pilot.key("f12")
    pick(pilot, label)
    pilot.click("Properties")
    pilot.advance()
    controls = {each.accessible_name: each for each in tool(ui, PropertyGrid).walk()}
    pilot.click(controls["Text"])
    pilot.key("ctrl+a")
    pilot.type("New\n")
    controls["Text alignment"].scroll_into_view()
    for choice in ((400, 20), "right"):
        pilot.click(controls["Text alignment"])
        assert controls["Text alignment"].is_open
        pilot.click(choice if choice == "right" else (520, 12))
        assert not controls["Text alignment"].is_open
    assert (label.text, label.text_alignment) == ("New", "right") and menu.parent is not None
    label.destroy()
    pilot.advance()
    assert tool(ui, PropertyGrid).target is None


def test_it_leaves_layout_focus_and_menus_alone_and_rests(ui, pilot):
    dialog = ui.root.add(ui.create_box(ui.create_button("Open"), modal=True, layout=Column()))
    pilot.advance()
    menu = dialog.open_popup(ui.create_box(ui.create_button("Item"), layout=Column()))
    pilot.advance(0.3)
    before = (ui.focused, dialog.rect, menu.rect, ui.screenshot())
    pilot.key("f12")
    for chip in ("Repaints", "Pools", "Glass", "Element"):
        pilot.click(chip)
    pick(pilot, dialog)
    pilot.leave()
    pilot.advance(3 * REFRESH_SECONDS)
    assert (ui.focused, dialog.rect, menu.rect) == before[:3] and menu.parent is not None
    for _ in range(3):
        ui.update(REFRESH_SECONDS)
        ui.draw()
        assert (ui.stats.styled, ui.stats.laid_out, ui.stats.shaped, ui.stats.painted) == (0, 0, 0, 0)
    pilot.click("Close")
    pilot.advance()
    assert np.array_equal(ui.screenshot(), before[3])
    assert ui.engine.clock.until_next() is None


def test_once_closed_it_keeps_no_element_alive(ui, pilot):
    box = weakref.ref(ui.root.add(ui.create_label("Brief")))
    pilot.key("f12")
    pilot.click("Repaints")
    pick(pilot, box())
    pilot.key("f12")
    box().remove()
    pilot.advance()
    gc.collect()
    assert box() is None


def test_repaints_mark_what_was_painted_and_not_what_moved(ui, pilot):
    painted, moved = (ui.root.add(ui.create_box(position=(10, y), size=(50, 20))) for y in (10, 50))
    pilot.key("f12")
    pilot.advance()
    pilot.click("Repaints")
    painted.background_color, moved.position = "red", (20, 50)
    pilot.advance()
    assert marks(ui) == [(10, 10, 50, 20)]
    pilot.advance(2 * REFRESH_SECONDS)
    assert marks(ui) == []
    ui.root.extend(ui.create_box(position=(x, 100), size=(5, 5)) for x in range(200))
    pilot.advance()
    assert marks(ui) == [(0, 100, 204, 5)]


def test_glass_scopes_and_pools_are_listed(ui, pilot):
    for y, classes in ((0, "glass"), (200, "glass-dynamic"), (230, "glass-dynamic")):
        ui.root.add(ui.create_box(classes=classes, position=(0, y), size=(100, 60)))
    labels = [ui.root.add(ui.create_toggle("")) for _ in range(7)]
    pilot.advance()
    pyramids = ui.stats.pyramids_built
    for label in labels:
        label.destroy()
    elements = ui.engine.stats.elements
    pilot.advance()
    pilot.key("f12")
    pilot.click("Glass")
    scopes = 3 if ui.supports_backdrop_blur else 0
    assert next(iter(rows(ui))) == f"Glass scopes | {scopes}, for 3 panes"
    assert len(marks(ui)) == scopes
    if ui.supports_refraction:
        assert pyramids == scopes
    pilot.click("Pools")
    assert {"Toggle | 7", f"Elements, apart from these tools | {elements}"} <= set(rows(ui))


def test_it_looks_the_same_under_any_theme_and_sheet(ui, pilot):
    ui.root.extend(ui.create_frame(size=(1, 1)) for _ in range(40))
    pilot.key("f12")
    pilot.advance()
    dark = ui.screenshot()[:, -360:]
    ui.add_stylesheet(
        ":root { font-size: 30px; letter-spacing: 3px } Label, Button, Box, Frame { opacity: 0.5 }"
    )
    for theme in (glazier.Theme.light(), glazier.Theme.high_contrast(), glazier.Theme.pixel_art()):
        ui.theme = theme
        pilot.advance(0.2)
        assert np.array_equal(ui.screenshot()[:, -360:], dark)


@pytest.mark.system("linux")
def test_the_flag_and_f12_open_it_in_a_real_window(backend, tmp_path):
    script = tmp_path / "program.py"
    script.write_text("import glazier\nglazier.run(lambda ui: None, size=(500, 300), pixels_per_point=1)")
    with RealWindow([script, "--glazier-debug"], backend) as window:
        window.key("F12")
        assert tuple(window.screenshot()[295, 400]) == (0x19, 0x1A, 0x1F)


def test_it_fits_beside_a_small_design_size(backend):
    with glazier.create(backend, size=(800, 450), design_size=(320, 180), headless=True, debug=True) as ui:
        pilot, clicks = Pilot(ui), []
        ui.root.add(ui.create_button("Hi", size=(150, 50), on_clicked=clicks.append))
        pilot.key("f12")
        pilot.click((140, 25))
        assert len(clicks) == 1 and pilot.find("Pick").to_window((0, 0))[0] > 160
