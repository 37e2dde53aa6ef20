"""What a program imports before it needs it: as little as can be, with the same results."""

import ast
import subprocess
import sys
from pathlib import Path

import pytest

import glazier
import sleek


def output_of(program):
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=False)
    assert done.returncode == 0 and not done.stderr, done.stderr
    return done.stdout.split()


def test_a_library_is_a_package_with_its_sheets():
    with pytest.raises(ValueError, match="no imported package"):
        glazier.register_library("absent")
    with pytest.raises(glazier.AssetError, match=r"absent\.css"):
        glazier.register_library("sleek", "absent.css")


def test_type_checkers_see_the_names_that_sleek_has():
    block = next(each for each in ast.parse(Path(sleek.__file__).read_text()).body if type(each) is ast.If)
    homes = {alias.asname: line.module for line in block.body for alias in line.names}
    assert sorted(homes) == sleek.__all__
    assert all(getattr(sleek, name) is getattr(sys.modules[home], name) for name, home in homes.items())


def test_a_menu_imports_only_what_it_uses():
    loaded = output_of("""
import sys, glazier, sleek
with glazier.create("pygame", headless=True) as ui:
    ui.add_stylesheet("Button:hover, ListRow { color: red } RadialProgress::fill { color: red }")
    ui.root.add(ui.create_button("Play"))
    ui.screenshot()
print(*sys.modules)
""")
    unused = {"PIL", "aggdraw", "polib", "budoux", "asyncio", "glazier_inspector", "accesskit"}
    unused |= {"sleek.docking", "importlib.metadata"}
    assert "sleek.drawn.radial_progress" in loaded and not unused & set(loaded)


def test_the_first_icons_import_nothing_after_some_frames_of_play():
    late = output_of("""
import sys, glazier, sleek
with glazier.create("pygame", headless=True) as ui:
    dropdown = sleek.Dropdown
    plate = ui.root.add(ui.create_label("Orc"))
    for frame in range(30):
        plate.translate = frame, 0
        ui.update(1 / 60)
        ui.draw()
    loaded = set(sys.modules)
    ui.root.extend([dropdown(ui, ["Low"]), ui.create_toggle(value=True)])
    ui.draw()
    print(*sys.modules.keys() - loaded)
""")
    assert not late


def test_a_sheet_is_checked_against_widgets_that_are_not_imported():
    hints = output_of("""
import glazier, sleek
with glazier.create("pygame", headless=True) as ui:
    for sheet in ("RadialMenu::rnig {}", "WorldLayr {}", "StringFeild {}"):
        try:
            ui.add_stylesheet(sheet)
        except glazier.StyleError as error:
            print(str(error).split()[-1])
""")
    assert hints == ["'::ring'?", "'WorldLayer'?", "'StringField'?"]


def test_a_widget_sets_its_own_value_and_stays_bound(ui, pilot):
    state = {"caption": "Play"}
    label = ui.root.add(ui.create_label(lambda: state["caption"]))
    label.set_keeping_binding("text", "Sure?")
    assert label.text == "Sure?"
    state["caption"] = "Resume"
    pilot.advance(0.1)
    assert label.text == "Resume"
    with pytest.raises(AttributeError, match="Did you mean 'text'"):
        label.set_keeping_binding("txet", "")
