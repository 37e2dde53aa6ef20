"""Progress rings, the radial menu, the zoom view and the world layer."""

import math
from types import SimpleNamespace

import numpy as np
import pytest

import glazier
import sleek
from glazier import events


def red(pixels):
    return (pixels[..., 0] > 200) & (pixels[..., 1] < 60)


def test_a_bar_fills_upwards_or_as_text_runs(ui, pilot, seen):
    bar = ui.root.add(sleek.ProgressBar(ui, 0.25, size=(200, 100), border_radius=0))
    bar.style["--fill"] = "red"
    bar.direction = "rtl"
    assert red(seen())[50].nonzero()[0][[0, -1]].tolist() == [150, 199]
    bar.configure(orientation="vertical", classes="mine", size=(None, 100))
    pilot.advance()
    assert red(seen())[:, 4].nonzero()[0][[0, -1]].tolist() == [75, 99] and bar.rect.width == 8


@pytest.mark.parametrize(("shape", "area"), [("pie", 625 * math.pi), ("box", 2500), ("ring", 250 * math.pi)])
def test_radial_progress_covers_its_share(ui, seen, shape, area):
    ring = ui.root.add(sleek.RadialProgress(ui, 1, maximum=4, shape=shape, size=(100, 100)))
    ring.style["--fill"] = "red"
    assert red(seen()).sum() == pytest.approx(area, rel=0.06) and red(seen())[:50, 55:].sum() > area * 0.7
    ring.sweep = -360
    assert red(seen())[:50, :45].sum() > area * 0.7


def test_a_slow_cooldown_is_painted_only_when_it_looks_different(ui, pilot, seen):
    ring = ui.root.add(sleek.RadialProgress(ui, 0, shape="box", size=(48, 48)))
    ring.style["--fill"] = "red"
    empty, painted = seen(), 0
    for step in range(1, 41):
        ring.value = step / 4000
        pilot.advance(0)
        painted += ui.stats.painted
    assert 3 <= painted <= 6 and (seen() != empty).any()
    ring.value = 0
    assert (seen() == empty).all()


def test_a_ring_spins_only_while_busy(ui, pilot, seen):
    ring = ui.root.add(sleek.RadialProgress(ui, None))
    before = seen()
    ui.update(0.2)
    assert (seen() != before).any()
    ring.value = 1
    assert not ui.engine.ticking()


@pytest.fixture
def wheel(ui):
    picked = []
    items = [
        sleek.RadialItem(ui, name, enabled=name != "West") for name in ("North", "East", "South", "West")
    ]
    menu = sleek.RadialMenu(ui, *items, on_picked=lambda _, item: picked.append(item.text))
    menu.open(ui.root)
    return menu, picked


def test_the_pointer_picks_by_direction(ui, pilot, wheel):
    menu, picked = wheel
    assert menu.rect.center == (200, 150) and menu.highlighted is None
    pilot.click((100, 150))
    assert menu.is_open and not picked
    pilot.click((290, 100))
    menu.open(ui.root, at=(390, 290))
    assert menu.rect[:2] == (116, 16)
    pilot.click(menu.rect.center)
    assert picked == ["East"] and not menu.is_open


def test_the_stick_and_keys_pick(ui, pilot, wheel):
    menu, picked = wheel
    for x, y in ((0.2, 0.9), (0.3, -0.1), (0, 0)):
        pilot.stick(x, y)
    assert ui.focused.text == "South"
    pilot.pad("confirm")
    for keys in (["up", "left", "enter"], ["2"], ["4", "enter", "down", "escape"]):
        menu.open(ui.root)
        for key in keys:
            pilot.key(key)
    assert picked == ["South", "South", "East"] and not menu.is_open


def test_only_the_item_that_was_aimed_at_is_picked(ui, pilot, wheel):
    menu, picked = wheel
    pilot.pointer_down((300, 150))
    menu.add(sleek.RadialItem(ui, "New"), 0)
    pilot.advance()
    pilot.pointer_up()
    menu.open(ui.root)
    menu.aim(0)
    menu.highlighted.destroy()
    menu.pick()
    assert picked == ["East"]


@pytest.fixture
def view(ui):
    near, far = ui.create_button("Near", position=(20, 20)), ui.create_button("Far", position=(900, 700))
    return ui.root.add(sleek.ZoomView(ui, near, far, position=(10, 10), size=(300, 200)))


def test_children_have_their_natural_sizes(ui, view):
    for make in (
        lambda: ui.create_label("Greater fire ball"),
        lambda: ui.create_slider(0.5),
        lambda: sleek.Dropdown(ui, ["One", "Three"]),
        lambda: ui.create_scroll_view(ui.create_label("Notes")),
    ):
        assert view.add(make()).rect[2:] == ui.root.add(make()).rect[2:]


def test_zooming_and_dragging_keep_the_point_under_the_pointer(ui, pilot, view):
    clicks = []
    view.children[0].on_clicked.connect(clicks.append)
    pilot.wheel((200, 150), dy=-2)
    assert view.zoom == pytest.approx(1.44) and view.to_content((200, 150)) == pytest.approx((190, 140))
    pilot.drag((200, 150), (340, 280))
    assert view.to_content((340, 280)) == pytest.approx((190, 140))
    pilot.click("Near")
    pilot.wheel((200, 150), dy=-99)
    assert len(clicks) == 1 and view.zoom == view.max_zoom


def test_it_follows_focus_and_takes_keys_and_pads(ui, pilot, view):
    far = view.children[1]
    for _ in range(3):
        pilot.key("tab")
    x, y, width, height = view.visible_rect
    assert ui.focused is far and x < 900 < x + width - far.rect.width and y < 700 < y + height
    center = view.center
    pilot.key("right")
    assert view.center == center
    pilot.pad("left_trigger")
    assert view.zoom < 1
    pilot.key("0")
    x, y, width, height = view.visible_rect
    assert x < 20 and y < 20 and x + width > 950 and y + height > 730
    view.focus()
    view.bounds = (0, 0, 500, 500)
    pilot.key("right")
    assert view.center[0] == 500


def test_children_keep_their_own_drags_and_typing(ui, pilot, view):
    dropped = []
    view.children[0].drag_payload = "gem"
    field = view.add(ui.create_string_field(position=(20, 120)))
    field.configure(accepts_drop=lambda _: True, on_dropped=lambda _, payload: dropped.append(payload))
    pilot.drag("Near", field)
    pilot.click(field)
    pilot.type("0-+")
    assert (dropped, field.text, view.zoom, view.center) == (["gem"], "0-+", 1, (150, 100))


def test_the_view_binds_both_ways_and_animates(ui, pilot, view):
    camera = {"zoom": 2.0, "center": (0, 0)}
    view.configure(zoom=glazier.ref(camera, "zoom"), center=glazier.ref(camera, "center"))
    pilot.send(events.Wheel(0, 1, position=(160, 110)))
    assert camera["zoom"] == pytest.approx(2 / 1.2)
    camera["center"] = (5, 5)
    pilot.advance()
    assert view.center == (5, 5)
    view.animate(zoom=1, center=(50, 60), duration=0.1)
    ui.update(0.2)
    assert view.to_content((160, 110)) == pytest.approx((50, 60))


def world(ui, *places, **props):
    units = [SimpleNamespace(at=at) for at in places]
    layer = sleek.WorldLayer(ui, units, lambda _: ui.create_box(size=(40, 20)), lambda unit: unit.at, **props)
    return ui.root.add(layer), units


def test_plates_follow_their_things_in_the_same_frame(ui, seen):
    layer, units = world(ui, (100, 100, 1), (110, 100, 5), (9000, 0), None, (math.nan, 0))
    ui.draw()
    first, second = layer.children
    first.background_color = "red"
    assert red(seen())[90, 110] and layer.element_of(units[2]) is None
    units[0].at = (100, 100, 9)
    assert red(seen())[90, [85, 110]].tolist() == [True, False]
    units[0].at = (-9000, 0)
    del units[1]
    ui.draw()
    assert layer.children == [] and second.destroyed
    units[0].at = (300, 200)
    assert red(seen())[190, 300] and layer.children == [first]
    layer.destroy()
    assert first.destroyed


def test_what_is_off_screen_is_pinned_towards_it(ui, pilot):
    layer, (unit,) = world(ui, (5000, 150), off_screen="pin", anchor=(0.5, 0.5))
    pilot.advance()
    marker = layer.element_of(unit)
    assert marker.to_window((40, 10)) == pytest.approx((392, 150)) and layer.angle_to(unit) == 90
    assert "pinned" in marker.classes
    unit.at = (100, 100)
    pilot.advance()
    assert marker.to_window((20, 10)) == (100, 100) and layer.angle_to(unit) is None and not marker.classes


def test_one_bad_thing_is_named_and_the_rest_are_placed(ui, pilot):
    layer, units = world(ui, "far", (50, 50))
    with pytest.raises(TypeError) as caught:
        pilot.advance()
    assert "at='far'" in " ".join(caught.value.__notes__) and len(layer.children) == 1
    units[0] = units[1]
    ui.root.add(sleek.WorldLayer(ui, units, ui.create_label, lambda _: None))
    with pytest.raises(ValueError, match="two things have the key"):
        pilot.advance()


def test_a_wheel_shrinks_with_the_theme(ui, pilot):
    ui.theme = glazier.Theme.pixel_art(size=8)
    wheel = sleek.RadialMenu(ui, *(sleek.RadialItem(ui, name) for name in "ABCD"), size=(80, 80))
    wheel.open(ui.root)
    pilot.advance()
    assert wheel.rect[2:] == (80, 80)


@pytest.mark.parametrize("theme", ["dark", "light", "pixel_art", "high_contrast"])
@pytest.mark.parametrize("ground", ["backdrop", "background"])
def test_an_empty_ring_can_be_seen(ui, theme, ground):
    ui.theme = getattr(glazier.Theme, theme)()
    ui.root.background_color = ground
    ui.root.add(sleek.RadialProgress(ui, 0))
    pixels = ui.screenshot()[..., :3].astype(int)
    assert abs(pixels[2, 24] - pixels[24, 24]).max() >= 24


def test_a_wheel_follows_a_flick_and_keeps_its_size_on_a_zoomed_owner(ui, pilot):
    picked = []
    items = (sleek.RadialItem(ui, name, on_clicked=lambda item: picked.append(item.text)) for name in "NESW")
    wheel = sleek.RadialMenu(ui, *items)
    owner = ui.root.add(ui.create_box(size=(10, 10), position=(195, 145), scale=4))
    pilot.move((5, 5))
    wheel.open(owner)
    pilot.advance(0.3)
    assert (wheel.highlighted, wheel.to_window((0, 0)), wheel.rect[2:]) == (None, (60, 10), (280, 280))
    ui.handle(events.PointerMove(6, 5))
    assert wheel.highlighted is None
    ui.handle(events.PointerMove(390, 150))
    wheel.pick()
    assert picked == ["E"]


def test_a_marker_bobs_where_its_thing_is(ui, pilot):
    ui.add_stylesheet("@keyframes bob { to { translate: 0 -8px; } } Box { animation: bob 1s linear; }")
    at = [200, 100]
    layer = ui.root.add(sleek.WorldLayer(ui, [1], lambda _: ui.create_box(size=(40, 20)), lambda _: at))
    pilot.advance(0)
    pilot.advance(0.5)
    at[0] = 210
    pilot.advance(0)
    assert layer.element_of(1).to_window((20, 20)) == pytest.approx((210, 96), abs=0.2)
    assert ui.stats.laid_out == 0


@pytest.mark.parametrize("copied", [False, True])
def test_a_canvas_follows_an_array_in_a_tuple(ui, pilot, copied):
    fog, drawn = np.zeros(4), []
    subject = lambda: (fog.copy() if copied else fog, 1)  # noqa: E731
    ui.root.add(ui.create_canvas(drawn.append, size=(9, 9), redraw_on=subject))
    pilot.advance()
    fog += 1
    pilot.advance(0.1)
    assert len(drawn) == 2


def test_a_lone_point_of_a_line_is_a_dot(ui, seen):
    ui.root.add(sleek.Plot(ui, size=(300, 200), x_range=(-1, 1))).line([5], color="red")
    assert red(seen()).sum() >= 12


@pytest.mark.parametrize("held", ["q", "mouse_right", "mouse_left"])
def test_a_wheel_follows_the_pointer_while_what_opened_it_is_held(ui, pilot, wheel, held):
    menu, picked = wheel
    menu.close()
    inputs = sleek.InputMap(ui, {"wheel": [held]})
    inputs.on_pressed.connect(lambda _: menu.open(ui.root))
    inputs.on_released.connect(lambda _: menu.pick())
    pilot.move((200, 150))
    button = held.removeprefix("mouse_")
    pilot.key_down("q") if held == "q" else pilot.pointer_down((200, 150), button=button)
    pilot.advance(0.3)
    pilot.move((201, 150))
    pilot.move((300, 150))
    pilot.key_up("q") if held == "q" else pilot.pointer_up(button=button)
    assert picked == ["East"]


def test_a_wheel_follows_an_each(ui, pilot):
    bag, picked = ["a", "b"], []
    items = sleek.Each(ui, lambda: bag, lambda name: sleek.RadialItem(ui, name))
    menu = sleek.RadialMenu(ui, items, on_picked=lambda _, item: picked.append(item.text))
    for bag[:], expected in (("ab", "b"), ("abcd", "c"), ("dcba", "b"), ("da", "a")):
        menu.open(ui.root)
        pilot.advance(0.3)
        (lowest,) = (item for item in menu.items if item.rect.center[1] > 230)
        pilot.click(lowest.rect.center)
        assert picked.pop() == lowest.text == expected
    menu.open(ui.root)
    bag.insert(0, "e")
    pilot.advance(0.3)
    assert [item.rect.center[0] for item in menu.items] == pytest.approx([200, 286, 114], abs=1)


def test_zoom_and_centre_animate_together_from_the_start(ui, pilot):
    view = ui.root.add(sleek.ZoomView(ui, size=(400, 300)))
    view.animate(zoom=2, center=(300, 300))
    pilot.advance(1)
    assert (view.zoom, view.center) == (2, (300, 300))


@pytest.mark.parametrize("zoom", [None, 3])
def test_a_view_that_is_fitted_while_hidden_fits_when_it_shows(ui, pilot, zoom):
    ui.root.layout = glazier.Column()
    view = ui.root.add(sleek.ZoomView(ui, ui.create_box(size=(100, 504)), grow=1, visible=False))
    view.fit()
    view.configure(visible=True, zoom=zoom or view.zoom)
    pilot.advance()
    assert view.zoom == (zoom or 0.5)


@pytest.mark.parametrize("change", ["insert before", "insert during", "replace during"])
def test_a_click_on_a_wheel_fires_what_is_highlighted(ui, pilot, change):
    bag, fired = [SimpleNamespace(name=name) for name in "ABCD"], []

    def slice_for(thing):
        return sleek.RadialItem(ui, thing.name, on_clicked=lambda _: fired.append(thing))

    sleek.RadialMenu(ui, sleek.Each(ui, lambda: bag, slice_for, key=lambda thing: thing.name)).open(ui.root)
    pilot.advance(0.3)
    pilot.move((300, 150))
    if "during" in change:
        pilot.pointer_down()
    if "insert" in change:
        bag.insert(0, SimpleNamespace(name="Z"))
    else:
        bag[1] = SimpleNamespace(name="B", ammo=1)
    pilot.advance(0.1)
    pilot.pointer_up() if "during" in change else pilot.click()
    assert fired == [thing for thing in bag if thing.name == "B"]


def test_a_hidden_view_that_is_fitted_and_then_animated_arrives(ui, pilot):
    view = sleek.ZoomView(ui, ui.create_box(size=(100, 504)), grow=1)
    view.fit()
    view.animate(zoom=2, center=(30, 30), delay=0.1)
    ui.root.configure(layout=glazier.Column()).add(view)
    pilot.advance(1)
    assert (view.zoom, view.center) == (2, (30, 30))


def test_a_wheel_outlasts_the_owner_that_it_was_open_on(ui):
    wheel, owner = sleek.RadialMenu(ui, sleek.RadialItem(ui, "Sword")), ui.root.add(ui.create_box())
    wheel.open(owner)
    owner.destroy()
    assert not (wheel.destroyed or wheel.is_open)
