"""Pictures, clips and input follow an element's transform."""

import numpy as np
import pytest

import glazier
from glazier import Grid, Row


def test_a_scaled_slider_reads_the_pointer_in_its_own_points(ui, pilot):
    slider = ui.root.add(ui.create_slider(position=(150, 140), size=(100, 20), scale=2))
    pilot.click((200, 150))
    assert slider.value == pytest.approx(0.5)


def test_a_turned_picture_shows_while_its_box_is_out_of_view(ui):
    red = np.full((1, 1, 3), (255, 0, 0), np.uint8)
    ui.root.add(ui.create_image(red, position=(100, -30), size=(200, 10), rotation=90))
    assert tuple(ui.screenshot()[40, 200]) == (255, 0, 0, 255)


def test_the_nearest_of_many_round_clips_cuts_its_corner(ui):
    backdrop, parent = ui.screenshot()[0, 0], ui.root
    for side in (280, 200, 120):
        parent = parent.add(
            ui.create_frame(position=(40, 40), size=(side, side), border_radius=30, clip=True)
        )
    parent.add(ui.create_frame(size_scale=(1, 1), background_color="red"))
    picture = ui.screenshot()
    assert (picture[122, 122] == backdrop).all() and tuple(picture[150, 150]) == (255, 0, 0, 255)


RED, BLUE = (255, 0, 0), (0, 0, 255)


def square(ui, color, position=(0, 0), side=40, **props):
    return ui.create_frame(background_color=color, position=position, size=(side, side), **props)


def color_at(ui, x, y):
    return pytest.approx(tuple(ui.screenshot()[y, x, :3].tolist()), abs=3)


@pytest.fixture
def black(ui):
    return ui.root.add(ui.create_frame(background_color="black", size_scale=(1, 1)))


@pytest.mark.parametrize("count", [3, 300])
@pytest.mark.parametrize(
    "change",
    [{"position": (30, 20)}, {"translate": (5, 5)}, {"rotation": 20}, {"scale": (-1, 1)}, {"opacity": 0.5}],
)
def test_a_change_of_pose_visits_nothing_that_the_element_holds(ui, pilot, change, count):
    cells = [ui.create_label("x", size=(8, 8)) for _ in range(count)]
    panel = ui.root.add(ui.create_box(*cells, layout=Grid(20), position=(90, 80)))
    pilot.advance()
    panel.configure(**change)
    pilot.advance()
    stats = ui.stats
    assert (stats.styled, stats.laid_out, stats.painted) == (0, 0, 0)
    assert stats.composed <= 2, "the panel, and the window around it"


def test_a_turned_button_is_hit_where_it_is_seen(ui, pilot):
    clicks = []
    ui.root.add(
        ui.create_button("Go", position=(100, 140), size=(200, 20), rotation=90, on_clicked=clicks.append)
    )
    pilot.click((120, 150))
    assert not clicks
    pilot.click((200, 70))
    assert len(clicks) == 1


@pytest.mark.parametrize(
    ("pose", "point"), [({"scale": (-1, 1)}, (250, 150)), ({"rotation": 90}, (200, 100))]
)
def test_a_slider_is_dragged_along_its_own_axis(ui, pilot, pose, point):
    slider = ui.create_slider(size=(200, 20))
    ui.root.add(ui.create_frame(slider, position=(100, 140), size=(200, 20), **pose))
    pilot.drag((200, 150), point)
    assert slider.value == pytest.approx(0.25, abs=0.03)


def test_points_go_to_the_window_and_back_through_every_ancestor(ui):
    inner = square(ui, "red", (10, 0), scale=2, transform_origin=(0, 0))
    ui.root.add(
        ui.create_frame(inner, position=(100, 100), size=(50, 50), rotation=90, transform_origin=(0, 0))
    )
    assert inner.to_window((5, 0)) == pytest.approx((100, 120))
    assert inner.to_local((100, 120)) == pytest.approx((5, 0))


def test_a_turned_clip_cuts_the_picture_and_the_pointer_alike(ui, pilot, black):
    child = square(ui, "red", (-100, -100), 300, blocks_pointer=True)
    black.add(ui.create_frame(child, position=(150, 100), size=(100, 100), clip=True, rotation=45))
    for point, inside in (((155, 105), False), ((200, 90), True)):
        pilot.move(point)
        assert child.hovered == inside
        assert color_at(ui, *point) == (RED if inside else (0, 0, 0))


def test_a_popup_opens_under_what_is_seen(ui):
    owner = ui.root.add(ui.create_button("Go", position=(100, 100), size=(100, 20), rotation=90))
    popup = owner.open_popup(ui.create_box(size=(40, 40)))
    assert 160 <= popup.rect.y < 170


def test_focus_moves_in_the_direction_that_is_seen(ui, pilot):
    first, second = ui.create_button("First"), ui.create_button("Second")
    ui.root.add(ui.create_frame(first, second, layout=Row(gap=8), position=(100, 100), scale=(-1, 1)))
    first.focus()
    pilot.key("left")
    assert ui.focused is second


def test_a_click_puts_the_caret_where_mirrored_text_is_seen(ui, pilot):
    field = ui.root.add(ui.create_string_field("abc", position=(100, 100), size=(200, 30), scale=(-1, 1)))
    pilot.click((297, 115))
    pilot.type("x")
    assert field.text == "xabc"


def test_children_of_a_fading_panel_do_not_show_through_each_other(ui, black):
    black.add(ui.create_frame(square(ui, "red"), square(ui, "blue", (20, 0)), opacity=0.5))
    assert color_at(ui, 30, 20) == (0, 0, 128)
    assert color_at(ui, 10, 20) == (128, 0, 0)


@pytest.mark.parametrize(
    ("name", "value", "expected"),
    [
        ("filter", "grayscale(1)", (54, 54, 54)),
        ("filter", "invert(1) brightness(50%)", (0, 128, 128)),
        ("mask-image", "linear-gradient(black, transparent)", (124, 0, 131)),
        ("mix-blend-mode", "plus-lighter", (255, 0, 255)),
        ("mix-blend-mode", "multiply", (0, 0, 0)),
    ],
)
def test_an_effect_applies_to_the_subtree_and_can_be_taken_off(ui, name, value, expected):
    card = ui.create_frame(square(ui, "red"), size=(40, 40))
    ui.root.add(square(ui, "blue", side=100)).add(card)
    card.style[name] = value
    assert color_at(ui, 20, 20) == expected
    card.children[0].translate = (0, 50)
    assert color_at(ui, 20, 20) == BLUE
    card.children[0].translate = (0, 0)
    del card.style[name]
    assert color_at(ui, 20, 20) == RED


def test_a_blur_and_a_shadow_reach_outside_the_element(ui, black):
    black.add(square(ui, "red", (50, 50))).style["filter"] = "drop-shadow(30px 0 0 blue)"
    black.add(square(ui, "red", (200, 50))).style["filter"] = "blur(6px)"
    assert color_at(ui, 110, 70) == BLUE
    assert 40 < ui.screenshot()[70, 196, 0] < 100


def test_a_sheet_turns_and_mirrors(ui):
    ui.add_stylesheet("Box { rotate: 0.25turn; scale: -1 2; transform-origin: left 100%; }")
    box = ui.root.add(ui.create_box())
    assert (box.rotation, box.scale, box.transform_origin) == (90, (-1, 2), (0, 1))


@pytest.mark.parametrize(
    ("name", "value", "named"),
    [
        ("filter", "grayscal(1)", "grayscale"),
        ("filter", "blur(500px)", "100"),
        ("filter", " ".join(["invert(1)"] * 9), "8"),
        ("mix-blend-mode", "overlay", "multiply"),
        ("rotate", "12px", "rotate"),
        ("mask-image", "red", "gradient"),
    ],
)
def test_a_bad_effect_is_refused_with_its_cause(ui, name, value, named):
    with pytest.raises(glazier.StyleError, match=named):
        ui.add_stylesheet(f"Box {{ {name}: {value}; }}")


def test_glass_turns_with_its_element(ui, black):
    black.add(ui.create_box(classes="glass glass-light", position=(100, 130), size=(200, 40), rotation=90))
    picture = ui.screenshot()
    assert picture[70, 200, 0] > 80 and picture[150, 120, 0] == 0


def test_nothing_is_hit_at_zero_scale(ui, pilot):
    button = ui.root.add(ui.create_button("Go", position=(100, 100), size=(40, 40), scale=(0, 1)))
    pilot.move((120, 120))
    assert not button.hovered and ui.screenshot().size


@pytest.mark.parametrize("scale", [1.13, 2.16, 0.77])
def test_tiles_laid_edge_to_edge_leave_no_gap_at_any_scale(ui, black, scale):
    tiles = [square(ui, "red", (0, 24 * row), 24) for row in range(5)]
    black.add(ui.create_frame(*tiles, transform_origin=(0, 0), scale=scale, translate=(0, 0.3)))
    assert (ui.screenshot()[1 : int(119 * scale), 5, :3] == RED).all()


def test_a_scaled_leaf_stays_centred_when_it_is_resized(ui, pilot):
    props = {"position": (60, 60), "scale": 2, "background_color": "red"}
    leaf = ui.root.add(ui.create_frame(size=(10, 10), **props))
    for _ in range(3):
        pilot.advance(0.1)
    leaf.size = (30, 30)
    pilot.advance()
    resized = ui.screenshot()
    leaf.destroy()
    ui.root.add(ui.create_frame(size=(30, 30), **props))
    assert (ui.screenshot() == resized).all()
