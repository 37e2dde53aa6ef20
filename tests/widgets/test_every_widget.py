"""What holds for all widgets alike."""

import ast
import functools
import gc
import inspect
import sys
import typing
from pathlib import Path

import pytest

import glazier
import sleek
from glazier import Column, Signal, SleekElement, SleekWrapper, Theme
from glazier.testing import Pilot
from sleek import icons

MARKUP = "<b>x</b>"
SOURCES = sorted(Path(sleek.__file__).parent.rglob("*.py"))
WIDGETS = [each for name in sleek.__all__ if inspect.isclass(each := getattr(sleek, name))]
WIDGETS = [each for each in WIDGETS if issubclass(each, SleekElement)]


def click(*captions):
    def use(pilot, widget):
        for caption in captions:
            pilot.click(widget if caption is None else caption)
            pilot.ui.update(0.5)

    return use


def rebind(pilot, widget):
    pilot.click(widget)
    pilot.key("q")


def nudge(pilot, widget):
    widget.focus()
    pilot.pad("right")


def open_menu(pilot, widget):
    sleek.ContextMenu(pilot.ui, widget).open(pilot.ui.root, at=(10, 10))
    pilot.click(widget)


def leave_screen(pilot, widget):
    widget.push(pilot.ui.create_button("Second"))
    pilot.key("escape")


def answer(pilot, widget):
    widget.remove()
    widget.show()
    pilot.click(MARKUP if isinstance(widget, sleek.Dialog) else "Close")


# How to make each, the event that it is for, and what a player does to fire it.
USES = {
    "IconButton": (lambda ui: sleek.IconButton(ui, icons.PLAY), "on_clicked", click(None)),
    "ConfirmButton": (lambda ui: sleek.ConfirmButton(ui, MARKUP), "on_clicked", click(MARKUP, None)),
    "StateButton": (lambda ui: sleek.StateButton(ui, [MARKUP, "B"]), "on_value_changed", click(MARKUP)),
    "RadioGroup": (lambda ui: sleek.RadioGroup(ui, ["A", MARKUP]), "on_value_changed", click(MARKUP)),
    "Dropdown": (lambda ui: sleek.Dropdown(ui, ["A", MARKUP]), "on_value_changed", click("A", MARKUP)),
    "MenuItem": (lambda ui: sleek.MenuItem(ui, MARKUP), "on_clicked", open_menu),
    "Tabs": (
        lambda ui: sleek.Tabs(ui, {"A": ui.create_frame(), MARKUP: ui.create_frame()}),
        "on_value_changed",
        click(MARKUP),
    ),
    "NumberSlider": (lambda ui: sleek.NumberSlider(ui, unit=MARKUP), "on_value_changed", nudge),
    "ColorPicker": (lambda ui: sleek.ColorPicker(ui), "on_value_changed", click("Saturation and brightness")),
    "KeyBindingButton": (lambda ui: sleek.KeyBindingButton(ui), "on_value_changed", rebind),
    "Dialog": (lambda ui: sleek.Dialog(ui, "Title", buttons=[MARKUP]), "on_closed", answer),
    "Toast": (lambda ui: sleek.Toast(ui, MARKUP), "on_closed", answer),
    "Panel": (lambda ui: sleek.Panel(ui, MARKUP, closable=True), "on_closed", click("Close")),
    "Collapsible": (lambda ui: sleek.Collapsible(ui, MARKUP), "on_value_changed", click(MARKUP)),
    "ScreenStack": (lambda ui: sleek.ScreenStack(ui, ui.create_button("First")), "on_popped", leave_screen),
}


def test_each_survives_its_handler_destroying_it_and_leaves_nothing(ui, pilot):
    sleek.ToastStack.of(ui)
    pilot.advance()
    before = ui.stats.elements
    for name, (make, event, use) in USES.items():
        widget = ui.root.add(make(ui))
        getattr(widget, event).connect(lambda widget, *_: widget.destroy())
        use(pilot, widget)
        ui.update(10)
        assert widget.destroyed, name
    pilot.advance()
    gc.collect()  # the menu was dropped, not destroyed
    ui.update(10)
    ui.draw()
    assert ui.root.children == [] and ui.stats.elements == before


@pytest.mark.parametrize(
    "without",
    ["depth", "automatic_layout", "tiling_sprite", "backdrop_blur", "refraction", "rich_text_alpha"],
)
def test_each_works_as_glass_with_a_capability_off(backend, without):
    with glazier.create(backend, size=(400, 300), pixels_per_point=1, headless=True, without={without}) as ui:
        pilot, fired = Pilot(ui), []
        for name, (make, event, use) in USES.items():
            widget = ui.root.add(make(ui))
            widget.classes.add("glass")
            getattr(widget, event).connect(lambda *_, name=name: fired.append(name))
            ui.draw()
            use(pilot, widget)
            widget.destroy()
        assert fired == list(USES)


def test_each_shows_strings_literally_and_lets_the_window_sleep(ui, pilot):
    for name, (make, _, use) in USES.items():
        widget = ui.root.add(make(ui))
        assert not any(getattr(each, "allow_rich_text", False) for each in ui.root.walk()), name
        use(pilot, widget)
        for _ in range(3):
            ui.update(5)
            ui.draw()
        engine = ui.engine
        assert not (engine.styler.animating or engine.has_work or engine.ticking()), name
        assert engine.clock.until_next() is None, name
        widget.destroy()


def test_every_theme_styles_every_widget_without_complaint(ui, pilot, caplog):
    ui.root.layout = Column(wrap=True)
    ui.root.extend(make(ui) for make, _, _ in USES.values())
    pictures = set()
    for theme in (Theme.dark, Theme.light, Theme.high_contrast, Theme.pixel_art):
        ui.theme = theme()
        ui.update(1)
        ui.draw()
        pictures.add(ui.screenshot().tobytes())
    assert len(pictures) == 4 and not caplog.records


@pytest.mark.parametrize(
    "widget", [each for each in WIDGETS if "Unpack[" in inspect.getsource(each.__init__)]
)
def test_the_typed_keywords_are_the_properties_and_events(widget):
    parameters = inspect.signature(widget.__init__).parameters
    annotation = parameters["props"].annotation
    if isinstance(annotation, str):
        annotation = eval(annotation, vars(inspect.getmodule(widget.__init__)))
    (props,) = typing.get_args(annotation)
    props = typing.get_origin(props) or props
    declared = set(widget.__properties__) | {
        name for name in dir(widget) if isinstance(getattr(widget, name), Signal)
    }
    assert set(props.__annotations__) <= declared
    # A widget that writes its own caption does not take one.
    own = {"content", "text"}
    if widget is sleek.InputGlyph:
        own |= set(glazier.props.RevealProps.__annotations__) - set(
            glazier.props.ElementProps.__annotations__
        )
    assert declared - set(props.__annotations__) - set(parameters) <= own


def names_in(tree):
    """The private names that some code uses as attributes, or defines in classes."""
    used = {node.attr for node in ast.walk(tree) if isinstance(node, ast.Attribute)}
    classes = [node for node in ast.walk(tree) if isinstance(node, ast.ClassDef)]
    used |= {member.name for each in classes for member in each.body if isinstance(member, ast.FunctionDef)}
    return {name for name in used if name.startswith("_") and not name.startswith("__")}


@functools.cache
def own_names(base):
    names = set(vars(base))
    for node in ast.walk(ast.parse(inspect.getsource(base))):
        if isinstance(node, ast.Attribute) and getattr(node.value, "id", "") == "self":
            names.add(node.attr)
    return names


def private_names(cls):
    """Those that glazier's own classes among the bases define or assign."""
    return set().union(*(own_names(base) for base in cls.__mro__ if base.__module__.startswith("glazier.")))


def test_only_the_public_api_is_used():
    everywhere = private_names(SleekWrapper)
    for source in SOURCES:
        tree = ast.parse(source.read_text("utf-8"))
        for node in ast.walk(tree):
            if isinstance(node, ast.ImportFrom) and node.module.startswith("glazier"):
                assert node.module in ("glazier", "glazier.types", "glazier.events"), source.name
                public = dir(glazier.events) if "events" in node.module else sys.modules[node.module].__all__
                assert {alias.name for alias in node.names} <= set(public), source.name
        assert not names_in(tree) & everywhere, source.name
    for widget in WIDGETS:
        assert not names_in(ast.parse(inspect.getsource(widget))) & private_names(widget), widget


def test_icons_have_ink_and_stay_inside_their_square():
    drawn = {
        name: icon.rasterize(96, 96).pixels
        for name, icon in vars(icons).items()
        if name.isupper() and name[0] != "_"
    }
    assert len(set(drawn.values())) == len(drawn) > 50
    for name, pixels in drawn.items():
        assert max(pixels) == 255, name
        assert not any(pixels[:96] + pixels[-96:] + pixels[::96] + pixels[95::96]), name
