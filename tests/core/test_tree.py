import gc
import math
import threading
import weakref

import numpy as np
import pytest

import glazier
from glazier import Column, DestroyedElementError, LimitError, limits


def test_adding_moves_and_orders(ui):
    a, b, c = (ui.create_frame() for _ in range(3))
    first, second = ui.create_frame(a, b), ui.create_frame()
    assert second.add(a) is a
    assert (first.children, a.parent) == ([b], second)
    second.extend([b, c])
    second.add(c, 0)
    a.bring_to_front()
    assert second.children == [c, b, a]
    b.send_to_back()
    second.remove(c)
    assert (second.children, c.parent, ui.root.parent) == ([b, a], None, None)


def test_controls_keep_their_parts_to_themselves(ui):
    view = ui.create_scroll_view(slider := ui.create_slider(name="volume"))
    slider.add_label("Volume")
    assert (view.children, slider.children, list(view.walk())) == ([slider], [], [view, slider])
    assert view.find("volume") is slider


def test_a_cycle_a_stranger_and_a_layer_are_refused(ui, backend):
    outer = ui.create_frame(inner := ui.create_frame())
    for parent, child in ((inner, outer), (outer, outer), (outer, ui.root), (outer, ui.scene)):
        with pytest.raises(ValueError, match=r"inside itself|own layers"):
            parent.add(child)
    with (
        glazier.create(backend, size=(8, 8), headless=True) as other,
        pytest.raises(ValueError, match="another"),
    ):
        outer.add(other.create_frame())
    with pytest.raises(TypeError, match="text="):
        ui.create_box("Hello")
    assert inner.parent is outer


def test_a_failed_creation_loses_no_child(ui):
    label = ui.create_label("kept")
    with pytest.raises(TypeError, match="Did you mean 'layout'"):
        ui.create_box(label, layuot=Column())
    assert label.text == "kept"


def test_an_unknown_property_names_the_nearest(ui):
    button = ui.create_button()
    with pytest.raises(
        AttributeError, match=r"SleekButton has no property 'text_colour'. Did you mean 'text_color'"
    ):
        button.text_colour = "red"
    with pytest.raises(AttributeError, match="connect"):
        button.on_clicked = print
    with pytest.raises(AttributeError, match="read-only"):
        button.rect = (0, 0, 1, 1)


@pytest.mark.parametrize("name", ["position", "size", "pivot", "min_size", "size_scale", "translate"])
@pytest.mark.parametrize("value", [(math.nan, 0), (0, math.inf), (1e300, 0), "12", 5, (1, 2, 3), (True, 1)])
def test_a_wrong_pair_raises_and_changes_nothing(name, value):
    with glazier.create("pygame", size=(8, 8), headless=True) as ui:
        box = ui.create_box()
        before = getattr(box, name)
        with pytest.raises((TypeError, ValueError), match=name):
            setattr(box, name, value)
        assert getattr(box, name) == before


def test_numpy_numbers_are_numbers(ui):
    assert ui.create_frame(position=np.array([1.5, 2], np.float32), size=[np.int64(3), 4]).rect == (
        1.5,
        2,
        3,
        4,
    )


@pytest.mark.parametrize("size", [(0, 0), (-50, 20), (20, -50), (1e-9, 1e-9)])
def test_empty_and_negative_sizes_draw_nothing(ui, size):
    empty = ui.screenshot()
    for create in (ui.create_box, ui.create_button, ui.create_scroll_view, ui.create_constraint_frame):
        assert min(ui.root.add(create(size=size, position=(60, 60))).rect[2:]) == pytest.approx(0, abs=1e-6)
    assert (ui.screenshot() == empty).all()


def test_a_huge_element_draws_its_visible_corner(ui):
    ui.root.add(ui.create_box(size=(1e11, 1e11), position=(100, 100), background_color="red"))
    picture = ui.screenshot()
    assert tuple(picture[200, 200]) == (255, 0, 0, 255) != tuple(picture[50, 50])


def test_the_deepest_tree_works_and_a_deeper_one_is_refused(ui, pilot):
    parent = ui.root
    for _ in range(limits.MAX_TREE_DEPTH - 2):
        parent = parent.add(ui.create_frame(layout=Column()))
    button = parent.add(ui.create_button("Deep"))
    pilot.advance()
    assert pilot.click(button)
    with pytest.raises(LimitError, match="128 deep"):
        button.add(ui.create_frame())


def test_too_much_text_and_too_many_elements_are_refused(ui, monkeypatch):
    with pytest.raises(LimitError, match="2,000,000"):
        ui.create_label("x" * (limits.MAX_TEXT_LENGTH + 1))
    monkeypatch.setattr("glazier.elements.element.MAX_ELEMENTS", 20)
    with pytest.raises(LimitError, match="at most 20"):
        _ = [ui.create_frame() for _ in range(20)]


def test_a_stale_handle_raises_instead_of_changing_its_successor(ui):
    box = ui.root.add(ui.create_box(old := ui.create_button("Old")))
    box.destroy()
    new = ui.create_button("New")
    for use in (
        lambda: setattr(old, "text", "x"),
        lambda: old.rect,
        lambda: old.on_clicked,
        lambda: ui.root.add(old),
    ):
        with pytest.raises(DestroyedElementError, match="SleekButton was destroyed"):
            use()
    old.destroy()
    assert (old.destroyed, new.text, ui.root.children) == (True, "New", [])


def test_a_dropped_element_gives_its_resources_back(ui, pilot):
    pilot.advance()
    alive = ui.stats.elements
    box = ui.root.add(ui.create_box(ui.create_button("Go", tooltip="Tip"), modal=True))
    pilot.click("Go")
    pilot.advance(1)
    watcher = weakref.ref(box)
    box.remove()
    del box
    pilot.advance(1)
    gc.collect()
    pilot.advance()
    assert (watcher(), ui.stats.elements) == (None, alive)


def test_switching_the_root_keeps_the_old_screen(ui, pilot):
    menu = ui.root
    field = menu.add(ui.create_string_field("kept"))
    before = ui.screenshot()
    field.focus()
    ui.root = ui.create_window(ui.create_button("Back", position=(0, 100)))
    assert (ui.focused, pilot.click((20, 10)), pilot.click("Back")) == (None, False, True)
    ui.root = menu
    pilot.advance(1)
    assert (ui.screenshot() == before).all()


def test_setting_from_code_fires_nothing(ui, pilot):
    fired = []
    for element in (ui.create_toggle(), ui.create_slider(), ui.create_int32_field()):
        ui.root.add(element).on_value_changed.connect(lambda *event: fired.append(event))
        element.value = type(element.value)(1)
    pilot.advance()
    assert fired == []


def test_a_handler_may_destroy_its_own_element_or_close_the_ui(ui, pilot):
    later = []
    button = ui.root.add(ui.create_button("Go", on_clicked=lambda button: button.destroy()))
    button.on_clicked.connect(later.append)
    pilot.click("Go")
    assert (button.destroyed, later) == (True, [])
    ui.root.add(ui.create_button("Quit", on_clicked=lambda _: ui.close()))
    assert pilot.click("Quit")
    assert ui.closed
    with pytest.raises(glazier.GlazierError, match="closed"):
        ui.create_frame()


def test_a_handler_that_raises_leaves_the_ui_usable(ui, pilot):
    clicks = []
    button = ui.root.add(ui.create_button("Go"))
    broken = button.on_clicked.connect(lambda _: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        pilot.click("Go")
    button.on_clicked.disconnect(broken)
    button.on_clicked.connect(clicks.append)
    pilot.click("Go")
    assert clicks == [button]


def test_timers_and_other_threads(ui, pilot):
    calls = []
    ui.call_later(0.5, lambda: calls.append("later"))
    ui.call_later(0.2, lambda: calls.append("cancelled")).cancel()
    thread = threading.Thread(target=ui.call_soon, args=[lambda: calls.append(threading.current_thread())])
    thread.start()
    thread.join()
    pilot.advance(0.4)
    assert calls == [threading.main_thread()]
    pilot.advance(0.1)
    assert calls[1:] == ["later"]


class Counter(glazier.SleekWrapper):
    count = glazier.Property(0, changed="refresh")

    def __init__(self, ui, **props):
        super().__init__(ui, **props)
        self.classes = "own"
        self.log = []
        self.label = self.add(ui.create_label("0"))
        self.content = self.add(ui.create_frame())

    def refresh(self):
        self.label.text = str(self.count)

    def update(self, dt):
        self.log.append(dt)

    def teardown(self):
        self.log.append(self.label.text)


def test_a_wrapper_gets_keywords_last_updates_on_screen_and_tears_down_once(ui):
    counter = Counter(ui, count=3, classes="theirs")
    child = counter.add(ui.create_frame())
    assert (counter.children, set(counter.classes)) == ([child], {"own", "theirs"})
    with pytest.raises(AttributeError, match="Did you mean 'count'"):
        counter.cuont = 1
    ui.update(0.1)
    ui.root.add(counter)
    ui.update(0.2)
    ui.root.destroy_children()
    ui.update(0.3)
    assert counter.log == [0.2, "3"]


def test_a_proxy_serves_any_owner(ui):
    class Owner(list):
        update = list.append

        def teardown(self):
            self.append("gone")

    owner = Owner()
    ui.root.add(ui.create_proxy_implementation(owner))
    ui.update(0.5)
    ui.close()
    assert owner == [0.5, "gone"]


def test_assigning_even_the_present_value_ends_an_animation(ui, pilot):
    box = ui.root.add(ui.create_box(opacity=0.5))
    box.animate(opacity=1, position=(50, 50), translate=(9, 9), scale=2)
    box.opacity, box.position = 0.5, (0, 0)
    del box.translate
    pilot.advance(1)
    assert (box.opacity, box.position, box.translate, box.scale) == (0.5, (0, 0), (0, 0), 2)


def test_a_teardown_can_save_a_child_but_not_one_already_torn_down(ui):
    early, late = ui.create_frame(on_destroyed=print), ui.create_frame(on_destroyed=print)
    rescuer = ui.create_frame(on_destroyed=lambda _: ui.root.extend([early, late]))
    ui.create_frame(early, rescuer, late).destroy()
    assert (early.destroyed, ui.root.children) == (True, [late])
