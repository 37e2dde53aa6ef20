"""Glass that turns with its backdrop, answers a press, raises lenses and flows into menus."""

import itertools

import numpy as np
import pytest

import sleek
from glazier import Column, Theme, events
from glazier.scene.glass.clusters import placed_panes

STEP = 1 / 30


def play(ui, seconds):
    """Draw frame after frame, and give the picture of each."""
    pictures = []
    for _ in range(round(seconds / STEP)):
        ui.update(STEP)
        ui.draw()
        pictures.append(ui.renderer.read_pixels()[..., :3].astype(int))
    return pictures


def boxes(ui):
    ui.draw()
    return [pane.box for pane in placed_panes(ui.engine.frame)]


def ink_of(element):
    return element.__node__.style.text_color


def contrast(first, second):
    shares = [np.asarray(each)[..., :3] / 255 for each in (first, second)]
    first, second = (
        np.where(each <= 0.04045, each / 12.92, ((each + 0.055) / 1.055) ** 2.4) @ (0.2126, 0.7152, 0.0722)
        for each in shares
    )
    return (np.maximum(first, second) + 0.05) / (np.minimum(first, second) + 0.05)


@pytest.fixture
def sky(ui):
    ui.add_stylesheet(".sky { background-color: black; } .cloud { background-color: white; }")
    return ui.scene.add(ui.create_frame(size=(400, 300), classes="sky"))


def shade(sky, share):
    sky.style["background-color"] = "rgb({0} {0} {0})".format(round(255 * share))


def adaptive(ui, **props):
    """A pane with a square of its text's colour at (50, 50)."""
    ui.add_stylesheet(".ink { background-color: currentcolor; transition: all 300ms; }")
    ink = ui.create_frame(position=(25, 25), size=(10, 10), classes="ink")
    props = {"position": (20, 20), "size": (100, 60), "classes": "glass glass-adaptive", **props}
    return ui.root.add(ui.create_box(ink, **props))


def is_light(picture):
    return picture[50, 50].sum() < 100


@pytest.mark.parametrize("theme", [Theme.dark, Theme.light])
def test_a_pane_turns_with_its_backdrop_and_its_text_reads_in_every_frame(ui, sky, theme):
    ui.theme = theme()
    adaptive(ui)
    assert not is_light(ui.screenshot())
    for share in (1, 0):
        shade(sky, share)
        pictures = play(ui, 1.1)
        looks = [is_light(each) for each in pictures]
        assert [look for look, _ in itertools.groupby(looks)] == [not share, bool(share)]
        assert min(contrast(each[50, 50], each[50, 80]) for each in pictures) >= 4.5
        assert np.abs(np.diff([each[50, 80, 1] for each in pictures])).max() < 40
    assert ui.idle_time is None


@pytest.mark.parametrize("theme", [Theme.dark, Theme.light])
def test_a_pane_that_is_new_or_shown_again_is_right_in_its_first_frame(ui, sky, theme):
    ui.theme = theme()
    pane = adaptive(ui, visible=False)
    for share in (1, 0, 1):
        shade(sky, share)
        pane.visible = False
        play(ui, 0.1)
        pane.visible = True
        pictures = play(ui, 0.4)
        assert {is_light(each) for each in pictures} == {bool(share)}
        assert contrast(pictures[0][50, 50], pictures[0][50, 80]) >= 4.5
        assert (pictures[0] == pictures[-1]).all()


def test_a_pane_that_fades_in_is_measured_once_it_can_be_seen(ui, sky):
    shade(sky, 1)
    pane = adaptive(ui, opacity=0)
    ui.draw()
    pane.opacity = 0.1
    ui.draw()
    assert ink_of(pane).r < 100


def test_neither_a_flash_nor_a_wavering_grey_turns_it(ui, sky):
    adaptive(ui)
    ui.screenshot()
    for share, seconds in ((1, 0.2), (0, 0.2), (1, 0.2), (0, 0.2), (0.56, 0.6), (0.44, 0.1)):
        shade(sky, share)
        assert not any(map(is_light, play(ui, seconds)))


def test_it_measures_its_own_part_of_the_scene(ui, sky):
    sky.add(ui.create_frame(position=(150, 0), size=(250, 130), classes="cloud"))
    panes = [adaptive(ui, position=at) for at in ((20, 20), (220, 20), (220, 200))]
    ui.screenshot()
    assert [ink_of(pane).r < 100 for pane in panes] == [False, True, False]
    panes[1].classes.discard("glass-adaptive")
    play(ui, 0.4)
    assert ink_of(panes[1]).r == 255


def test_with_reduced_motion_it_turns_in_one_frame(ui, sky):
    ui.reduced_motion = True
    adaptive(ui)
    ui.screenshot()
    shade(sky, 1)
    assert len({each[50, 80, 1] // 16 for each in play(ui, 0.7)}) == 2


def test_high_contrast_glass_stays_dark(ui, sky):
    ui.theme = Theme.high_contrast()
    shade(sky, 1)
    adaptive(ui)
    assert not is_light(ui.screenshot())


def button(ui, classes=""):
    return ui.root.add(ui.create_button(position=(40, 40), size=(140, 60), classes=f"glass {classes}"))


def test_a_press_lights_the_glass_from_the_pointer_and_it_springs_back(ui, pilot, sky):
    pressed = button(ui)
    (resting,) = boxes(ui)
    pilot.pointer_down((70, 70))
    lit = play(ui, 0.3)[-1]
    assert lit[70, 70, 0] > lit[70, 150, 0] + 30
    assert boxes(ui)[0][0] < resting[0] - 4
    pilot.move((150, 70))
    lit = play(ui, 0.3)[-1]
    assert lit[70, 150, 0] > lit[70, 70, 0] + 30
    assert boxes(ui)[0][2] > resting[2] + 4
    assert pressed.rect == (40, 40, 140, 60)
    pilot.pointer_up()
    heights = [(ui.update(STEP), box := boxes(ui)[0], box[3] - box[1])[2] for _ in range(40)]
    assert min(heights) < 59.5
    assert (boxes(ui), ui.idle_time) == ([resting], None)


def test_a_key_lights_it_from_the_middle_and_reduced_motion_keeps_its_shape(ui, pilot, sky):
    ui.reduced_motion = True
    button(ui).focus()
    resting = boxes(ui)
    pilot.key_down("space")
    lit = ui.screenshot().astype(int)
    assert lit[70, 110, 0] > lit[70, 160, 0] + 20
    assert boxes(ui) == resting


@pytest.mark.parametrize("classes", ["", "glass-light", "primary"])
def test_the_light_leaves_the_caption_legible(ui, pilot, sky, classes):
    pressed = button(ui, classes)
    ui.reduced_motion = True
    pilot.pointer_down((110, 70))
    for color in itertools.product((0, 255), repeat=3):
        sky.style["background-color"] = "rgb({} {} {})".format(*color)
        assert contrast(ui.screenshot()[70, 110], ink_of(pressed)) >= 4.5


def test_so_it_does_while_the_pane_turns_dark_over_a_strong_colour(ui, pilot, sky):
    sky.style["background-color"] = "#00ff00"
    pressed = button(ui, "glass-adaptive")
    play(ui, 0.3)
    sky.style["background-color"] = "#ff00ff"
    pilot.pointer_down((110, 70))
    for _ in range(20):
        ui.update(0.05)
        assert contrast(ui.screenshot()[70, 110], ink_of(pressed)) >= 4.5


@pytest.mark.parametrize("kind", ["slider", "switch"])
def test_a_knob_on_glass_is_a_lens_while_it_is_held(ui, pilot, sky, kind):
    control = ui.create_slider(0.5) if kind == "slider" else ui.create_toggle(value=True, classes="switch")
    ui.root.add(ui.create_box(control, layout=Column(padding=20), classes="glass"))
    x, y = control.rect.center if kind == "slider" else (control.rect.x + 26, control.rect.center[1])
    behind = np.s_[round(y), round(x) - 3, :3]
    assert ui.screenshot()[behind].min() == 255
    pilot.pointer_down((x, y))
    red, _, blue = play(ui, 0.3)[-1][behind]
    left, top, right, bottom = boxes(ui)[1]
    assert blue > red + 60  # the accent shows through
    assert right - left > bottom - top > 20
    pilot.pointer_up()
    play(ui, 0.5)
    assert len(boxes(ui)) == 1


def test_a_knob_elsewhere_stays_a_knob_and_a_sheets_colour_wins(ui, pilot):
    ui.reduced_motion = True
    slider = ui.root.add(ui.create_slider(0.5, position=(20, 20)))
    pilot.pointer_down(slider)
    assert not boxes(ui)
    ui.add_stylesheet("Slider:active::handle { background-color: red; }")
    slider.classes.add("glass-knob")
    assert len(boxes(ui)) == 1
    assert tuple(ui.screenshot()[30, 100, :3]) == (255, 0, 0)


@pytest.fixture
def flowing(ui, sky):
    owner = ui.root.add(ui.create_button("+", position=(20, 20), size=(44, 44), classes="glass glass-flow"))
    menu = sleek.ContextMenu(ui, *(sleek.MenuItem(ui, name) for name in ("Cut", "Copy", "Paste")))
    owner.on_clicked.connect(lambda _: menu.open(owner))
    return owner, menu


def widths(ui, frames):
    return [(ui.update(STEP), box := boxes(ui)[-1], box[2] - box[0])[2] for _ in range(frames)]


def test_a_button_flows_into_its_menu_and_back(ui, pilot, flowing):
    owner, menu = flowing
    before = ui.screenshot()
    pilot.click(owner)
    assert menu.rect[:2] == (20, 20)
    assert boxes(ui) == [(20, 20, 64, 64)]
    opening = widths(ui, 30)
    assert 44 < opening[0] < opening[1] < opening[3] < menu.rect.width
    assert [pytest.approx(box, abs=1) for box in boxes(ui)] == [
        (20, 20, 20 + menu.rect.width, 20 + menu.rect.height)
    ]
    pilot.key("escape")
    assert not menu.is_open
    closing = widths(ui, 45)
    assert opening[-1] > closing[0] > closing[2] > 44
    pilot.leave()
    owner.blur()
    play(ui, 0.3)
    assert (ui.screenshot() == before).all()


def test_a_menu_that_code_opens_just_before_an_update_flows_too(ui, flowing):
    owner, menu = flowing
    ui.draw()
    menu.open(owner)
    assert widths(ui, 1)[0] < menu.rect.width / 2


@pytest.mark.parametrize("kind", ["menu", "dropdown"])
def test_the_glass_stays_whole_as_it_begins_to_flow(ui, pilot, flowing, kind):
    owner, _ = flowing
    if kind == "dropdown":
        owner.destroy()
        owner = ui.root.add(sleek.Dropdown(ui, ["Low"], position=(20, 20), classes="glass glass-flow"))
    pilot.click(owner)
    for _ in range(4):
        play(ui, STEP)
        assert max(pane.opacity for pane in placed_panes(ui.engine.frame)) > 0.95


def test_a_menu_that_covers_its_button_has_the_whole_window_for_room(ui, pilot, flowing):
    owner, menu = flowing
    owner.position = (20, ui.size[1] / 2 - 22)
    menu.open(owner, at=(0, 0))
    while menu.rect.height < ui.size[1] * 0.6:
        menu.add(sleek.MenuItem(ui, "More"))
    whole = menu.rect.height
    menu.close()
    pilot.click(owner)
    assert menu.rect.height == whole


def test_a_dropdown_flows_into_its_list(ui, pilot, sky):
    dropdown = ui.root.add(sleek.Dropdown(ui, ["Low", "High"], position=(20, 20), classes="glass glass-flow"))
    resting = boxes(ui)
    pilot.click(dropdown)
    assert boxes(ui) == resting
    play(ui, 0.7)
    pilot.click("High")
    widths(ui, 40)
    assert (dropdown.value, boxes(ui)) == ("High", resting)


def test_a_flow_can_be_turned_round_and_cut_short(ui, pilot, flowing):
    owner, menu = flowing
    pilot.click(owner)
    widths(ui, 20)
    menu.close()
    narrowed = widths(ui, 2)[-1]
    menu.open(owner)
    assert widths(ui, 1)[0] == pytest.approx(narrowed, abs=25)
    widths(ui, 5)
    menu.close()
    widths(ui, 1)
    owner.destroy()
    ui.update(STEP)
    assert (boxes(ui), ui.engine.glass.is_moving) == ([], False)


@pytest.mark.parametrize("reduced", [True, False])
def test_a_screenshot_or_reduced_motion_shows_the_ends_of_a_flow(ui, pilot, flowing, reduced):
    owner, menu = flowing
    ui.reduced_motion = reduced
    ui.draw()
    for act, width in ((lambda: menu.open(owner), 170), (menu.close, 44)):
        act()
        ui.draw() if reduced else ui.screenshot()
        assert [box[2] - box[0] for box in boxes(ui)] == [width]


def test_a_double_tap_on_a_flowing_button_may_stray(ui, pilot, flowing):
    for x in (36, 48):
        ui.handle(events.PointerDown(x, 42, touch=True))
        ui.handle(events.PointerUp(x, 42, touch=True))
        pilot.advance(0.1)
    assert flowing[1].is_open


def test_a_double_click_on_a_flowing_button_only_opens_its_menu(pilot, flowing):
    owner, menu = flowing
    spot = owner.rect.center
    pilot.click(spot)
    pilot.advance(0.08)
    pilot.click(spot)
    assert menu.is_open
    pilot.advance(0.5)
    pilot.click(spot)
    assert not menu.is_open


@pytest.mark.parametrize("kind", ["menu", "dropdown"])
def test_a_popup_has_the_look_of_the_glass_that_it_opens_from(ui, pilot, sky, kind):
    menu = sleek.ContextMenu(ui, sleek.MenuItem(ui, "Low"))
    owner = ui.create_button("More", on_clicked=menu.open) if kind == "menu" else sleek.Dropdown(ui, ["Low"])
    ui.root.add(ui.create_box(owner, classes="glass glass-light", layout=Column()))
    pilot.click(owner)
    pilot.advance(0.5)
    assert [pane.material.shade for pane in placed_panes(ui.engine.frame)] == ["light", "light"]


def test_a_light_pane_stays_readable_beside_a_dark_one_that_could_melt(ui, sky):
    ui.add_stylesheet(".glass { --glass-merge: 30px; }")
    ui.root.add(ui.create_box(classes="glass", position=(20, 20), size=(70, 60)))
    light = ui.root.add(ui.create_box(classes="glass glass-light", position=(98, 20), size=(90, 60)))
    assert contrast(ui.screenshot()[50, 143], ink_of(light)) >= 4.5


def test_text_stays_readable_as_a_pane_turns_over_a_strong_colour(ui):
    ui.scene.style["background"] = "blue"
    pane = ui.root.add(ui.create_box(classes="glass glass-adaptive", position=(10, 10), size=(120, 60)))
    play(ui, 0.1)
    ui.scene.style["background"], before = "lime", ink_of(pane)
    assert min(contrast(play(ui, STEP)[0][40, 70], ink_of(pane)) for _ in range(35)) >= 4.5
    assert ink_of(pane) != before


@pytest.mark.parametrize("scale", [-0.01, (0.003, 1)])
def test_glass_in_a_clip_can_be_scaled_to_nearly_nothing(ui, scale):
    empty = ui.screenshot()
    buttons = (ui.create_button("Item", classes="glass") for _ in range(5))
    ui.root.add(ui.create_scroll_view(*buttons, layout=Column(), size=(130, 150), scale=scale))
    assert (ui.screenshot() != empty).any(axis=2).sum() < 500


def test_panes_that_melt_take_one_look_and_keep_it(ui):
    ui.scene.style["background"] = "black"
    ui.scene.add(ui.create_frame(position=(180, 0), size=(400, 80), background_color="white"))
    ui.add_stylesheet(".glass { --glass-merge: 30px; }")
    panes = [
        ui.root.add(ui.create_box(classes="glass glass-adaptive", position=(x, 16), size=(120, 44)))
        for x in (20, 146, 272)
    ]
    for _ in range(3):
        play(ui, 0.4)
        assert all(ink_of(pane).r < 50 for pane in panes)
