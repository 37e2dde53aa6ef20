"""Declaring, assigning and watching properties, and constructing elements."""

import pytest

from glazier import Pressable, Property, SleekButton, SleekWrapper
from sleek import Dropdown


def test_a_watcher_hears_code_the_player_and_animation_but_no_equal_value(ui, pilot):
    heard = []
    slider = ui.root.add(ui.create_slider(size=(200, 20)))
    handler = slider.watch("value", lambda _, value: heard.append(value))
    slider.value = slider.value = 0.25
    pilot.click(slider)
    slider.animate(value=1, duration=0.01)
    pilot.advance(0.1)
    slider.unwatch("value", handler)
    slider.value = 0
    assert heard == [0.25, 0.5, 1]


@pytest.mark.parametrize(
    ("name", "value"),
    [("position", (3, 4)), ("opacity", 0.5), ("visible", False), ("text", "b"), ("font_size", 30)],
)
def test_every_kind_of_property_can_be_watched(ui, pilot, name, value):
    heard = []
    label = ui.root.add(ui.create_label("a"))
    pilot.advance()
    label.watch(name, lambda _, new: heard.append(new))
    for _ in range(2):
        setattr(label, name, value)
        pilot.advance()
    assert heard == [value]


def test_watching_an_unknown_name_suggests_the_right_one(ui):
    with pytest.raises(AttributeError, match="'value'"):
        ui.create_slider().watch("valeu", print)


@pytest.mark.parametrize(
    "name", ["layer", "node", "container", "owner", "ghost", "engine", "paint", "measure", "kind"]
)
def test_a_widgets_property_may_have_a_name_that_the_engine_uses(ui, pilot, name):
    pressed = []
    members = {name: Property("hud"), "activate": lambda self: pressed.append(getattr(self, name))}
    widget = ui.root.add(type("Widget", (SleekWrapper, Pressable), members)(ui, size=(50, 50)))
    pilot.click(widget)
    setattr(widget, name, "menu")
    pilot.advance()
    pilot.click(widget)
    assert pressed == ["hud", "menu"]


def test_an_element_is_made_alike_by_its_class_and_by_the_factory(ui):
    direct, made = SleekButton(ui, "Go", size=(50, 20)), ui.create_button("Go", size=(50, 20))
    assert (type(direct), direct.text, direct.rect) == (type(made), made.text, made.rect)


@pytest.mark.parametrize("props", [{"fail": True}, {"sise": (1, 1)}, {"size": "big"}])
def test_a_constructor_that_raises_leaves_nothing_behind(ui, pilot, props):
    class Widget(SleekWrapper):
        def __init__(self, ui, given, fail=False, **props):
            super().__init__(ui, **props)
            self.extend([ui.create_label("Made"), given])
            ui.create_label("Loose")
            if fail:
                raise ValueError("no")

        def update(self, dt):
            raise AssertionError

    given = ui.create_label("Given")
    pilot.advance()
    elements = ui.stats.elements
    with pytest.raises((ValueError, TypeError, AttributeError)):
        Widget(ui, given, **props)
    pilot.advance(0.1)
    assert ui.stats.elements == elements
    assert (given.text, given.parent) == ("Given", None)


def test_an_object_that_delegates_the_interface_is_a_glazier(ui, pilot):
    class Proxy:
        def __getattr__(self, name):
            return getattr(ui, name)

    proxy = Proxy()
    dropdown = proxy.root.add(Dropdown(proxy, ["Low", "High"]))
    proxy.root.add(proxy.create_label("Quality", position=(200, 0)))
    driver = type(pilot)(proxy)
    driver.click(dropdown)
    driver.click("High")
    assert dropdown.value == "High"
