"""A design size, a safe area, and split screens."""

import pytest

import glazier
import sleek
from glazier import events

RED, BLUE = (255, 0, 0), (0, 0, 255)


def fill(ui, color, **props):
    props |= {"size_scale": (1, 1), "border_radius": 0, "border_width": 0}
    return ui.root.add(ui.create_box(background_color=color, **props))


def bounds_of(color, pixels):
    rows, columns = (pixels[..., :3] == color).all(axis=2).nonzero()
    return columns.min(), rows.min(), columns.max() + 1 - columns.min(), rows.max() + 1 - rows.min()


@pytest.mark.parametrize(
    ("options", "window", "scale", "size", "area"),
    [
        ({}, (400, 300), 2.5, (160, 120), (0, 0, 400, 300)),
        ({}, (800, 225), 2.5, (320, 90), (0, 0, 800, 225)),
        ({"whole_scale": True}, (400, 300), 2, (200, 150), (0, 0, 400, 300)),
        ({"whole_scale": True}, (80, 45), 0.5, (160, 90), (0, 0, 80, 45)),
        ({"letterbox": True}, (333, 300), 333 / 160, (160, 90), (0, 56, 333, 187)),
        ({"whole_scale": True, "letterbox": True}, (400, 300), 2, (160, 90), (40, 60, 320, 180)),
    ],
)
def test_a_design_size_is_fitted_to_the_window(backend, options, window, scale, size, area):
    with glazier.create(backend, headless=True, design_size=(160, 90), **options) as ui:
        assert (ui.area, ui.pixels_per_point) == ((0, 0, 1280, 720), 8)
        fill(ui, "red", position=(-9, -9), size=(18, 18))
        ui.handle(events.Resize(0, 0))
        assert (ui.size, ui.pixels_per_point) == ((160, 90), 8)
        ui.handle(events.Resize(*window))
        assert (ui.pixels_per_point, ui.size, ui.area) == (scale, size, area)
        assert bounds_of(RED, ui.screenshot()) == area


def test_a_scale_takes_the_place_of_a_design_size(ui):
    ui.design_size = (100, 75)
    assert ui.pixels_per_point == 4
    ui.pixels_per_point = 2
    assert (ui.design_size, ui.size) == (None, (200, 150))


def test_the_root_keeps_inside_the_safe_area_and_its_overlay_covers_all(ui):
    ui.safe_area = (0.1, 0.05)
    assert fill(ui, "red").rect == (20, 30, 360, 240)
    ui.root = ui.create_window()
    assert (fill(ui, "red").rect, ui.root.overlay.rect) == ((20, 30, 360, 240), (0, 0, 400, 300))
    ui.safe_area = 0
    assert ui.root.rect == ui.root.overlay.rect == (0, 0, 400, 300)


def test_toasts_keep_inside_the_safe_area(ui, pilot):
    ui.safe_area, ui.reduced_motion = 0.1, True
    toast = sleek.Toast(ui, "Saved").show()
    pilot.advance(0)
    right, bottom = toast.parent.to_window(toast.parent.rect[2:])
    assert (right, bottom) == (360, 270)


def test_a_viewport_moves_and_takes_glass_and_fades_with_it(ui):
    fill(ui, "red")
    ui.root.add(ui.create_box(classes="glass", position=(20, 20), size=(60, 60)))
    ui.root.add(ui.create_box(text="Faded", opacity=0.5, position=(90, 20), size=(200, 60)))
    pictures = []
    for x, y in ((0, 0), (200, 100)):
        ui.viewport = (x, y, 160, 120)
        pixels = ui.screenshot()
        assert bounds_of(RED, pixels) == (x, y, 160, 120)
        pictures.append(pixels[y : y + 120, x : x + 160].astype(int))
    assert abs(pictures[0] - pictures[1]).mean() < 1
    assert (pixels[:100] == pixels[0, 0]).all() and (pixels[:, 360:] == pixels[0, 0]).all()
    ui.viewport = None
    assert bounds_of(RED, ui.screenshot()) == (0, 0, 400, 300)


@pytest.fixture
def players(backend, request):
    """Two UIs side by side in one game's window, each with a modal button, and what hands both an event."""
    if backend == "pygame":
        target = request.getfixturevalue("pygame").display.set_mode((400, 300))
    else:
        target = request.getfixturevalue("window")
    clicks = []
    options = {"backend": backend, "pixels_per_point": 1}
    with (
        glazier.attach(target, viewport=(0, 0, 200, 300), pads=[0], **options) as first,
        glazier.attach(target, viewport=(200, 0, 200, 300), pads=[1], keyboard=False, **options) as second,
    ):
        for number, ui in enumerate((first, second)):
            button = ui.create_button("Go", size=(100, 40), on_clicked=lambda _, n=number: clicks.append(n))
            fill(ui, ("red", "blue")[number], modal=True).add(button)
            ui.update(0)
            button.focus()

        def send(*sent):
            clicks.clear()
            for event in sent:
                _ = second.host.send(event) or first.host.send(event)
            return clicks

        yield first, second, send


def test_each_player_has_a_half_of_the_picture(players):
    first, second, _ = players
    first.draw()
    second.draw()
    pixels = second.screenshot()
    assert (bounds_of(RED, pixels), bounds_of(BLUE, pixels)) == ((0, 0, 200, 300), (200, 0, 200, 300))


def test_each_player_gets_only_their_own_input(players):
    _, second, send = players
    for number, x in enumerate((50, 250)):
        assert send(events.PadDown("confirm", number), events.PadUp("confirm", number)) == [number]
        assert send(events.PointerDown(x, 20), events.PointerUp(x, 20)) == [number]
    assert send(events.PadDown("confirm", 2), events.PadUp("confirm", 2)) == []
    assert send(events.KeyDown("enter"), events.KeyUp("enter")) == [0]
    assert send(events.PointerDown(50, 20), events.PointerUp(250, 20)) == []
    send(events.PointerMove(250, 20))
    second.update(0)
    assert second.focused.hovered
    send(events.PointerMove(50, 20))
    second.update(0)
    assert not second.focused.hovered


@pytest.mark.parametrize(
    "bad",
    [{"design_size": (0, 9)}, {"safe_area": 5}, {"viewport": (0, 0, -1, 5)}, {"pads": 1}, {"pads": [-1]}],
)
def test_a_bad_option_is_named(bad):
    with pytest.raises((TypeError, ValueError), match=next(iter(bad))):
        glazier.create(headless=True, **bad)
