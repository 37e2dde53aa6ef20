"""`enter`, `exit` and `transition: layout`."""

import numpy as np
import pytest
from pytest import approx

import glazier
import sleek

SHEET = """
    :root { --backdrop: black; }
    @keyframes fade { from { opacity: 0; } }
    @keyframes away { to { translate: 100px 0; } }
    Box { background-color: #c80000; border: none; border-radius: 0; }
    .card { enter: fade 1s linear; exit: fade 1s linear reverse; }
    .sold { exit: away 1s linear; }
    .glides { transition: layout 1s linear; }
"""
LEAVE = {
    "hide": lambda element: element.configure(visible=False),
    "remove": lambda element: element.remove(),
    "destroy": lambda element: element.destroy(),
}


@pytest.fixture(autouse=True)
def sheet(ui):
    ui.add_stylesheet(SHEET)


def at(ui, seconds):
    ui.draw()
    ui.update(seconds)
    ui.draw()


def red(ui, x, y):
    return approx(int(ui.screenshot()[y, x, 0]), abs=2)


def card(ui, *children, classes="card", **props):
    return ui.create_box(*children, classes=classes, **{"size": (40, 40)} | props)


def test_it_enters_when_added_and_when_shown_and_takes_clicks_meanwhile(ui, pilot):
    clicks = []
    button = ui.create_button(size=(10, 10), position=(30, 30), on_clicked=clicks.append)
    holder = ui.root.add(ui.create_frame(card(ui, button)))
    pilot.click(button)
    assert (clicks, red(ui, 5, 5)) == ([button], 0)
    at(ui, 0.5)
    assert red(ui, 5, 5) == 100
    at(ui, 0.5)
    holder.visible = False
    at(ui, 1)
    holder.visible = True
    at(ui, 0.25)
    assert red(ui, 5, 5) == 50


@pytest.mark.parametrize("leave", LEAVE)
def test_only_the_picture_lingers(ui, pilot, leave):
    first = card(ui, ui.create_box(size=(10, 10), background_color="#640000"))
    second = ui.create_frame(size=(40, 40))
    ui.root.add(ui.create_frame(first, second, layout=glazier.Column(), position=(20, 20)))
    at(ui, 1)
    drawn = ui.stats.drawn
    LEAVE[leave](first)
    assert (second.rect.y, pilot.click((40, 40)), red(ui, 40, 40)) == (20, False, 200)
    at(ui, 0.5)
    assert (red(ui, 40, 40), red(ui, 25, 25)) == (100, 50)
    at(ui, 0.5)
    assert (red(ui, 40, 40), ui.stats.drawn, ui.engine.styler.animating) == (0, drawn - 2, False)


def test_a_class_added_at_the_last_moment_chooses_the_exit_and_depth_is_kept(ui):
    sold = ui.root.add(card(ui))
    ui.root.add(ui.create_box(size=(10, 10), position=(50, 0), background_color="#320000"))
    at(ui, 1)
    sold.classes.add("sold")
    sold.destroy()
    at(ui, 0.5)
    assert [red(ui, x, y) for x, y in ((20, 20), (70, 20), (55, 5))] == [0, 200, 50]


def test_a_move_plays_nothing_and_coming_back_ends_the_exit(ui):
    one, other = ui.root.add(card(ui)), ui.root.add(ui.create_frame(position=(100, 0)))
    at(ui, 1)
    one.remove()
    other.add(one)
    at(ui, 0.25)
    assert (red(ui, 5, 5), red(ui, 105, 5)) == (0, 200)
    one.remove()
    at(ui, 0.25)
    ui.root.add(one)
    at(ui, 0.5)
    assert (red(ui, 5, 5), red(ui, 105, 5)) == (100, 0)


def test_it_leaves_from_where_its_entrance_had_got_to(ui):
    one = ui.root.add(card(ui))
    at(ui, 0.5)
    one.destroy()
    at(ui, 0.5)
    assert red(ui, 5, 5) == 50


def test_the_picture_stays_put_when_its_centred_parent_closes_up(ui):
    first = card(ui)
    ui.root.add(
        ui.create_frame(
            first, ui.create_frame(size=(40, 40)), layout=glazier.Row(), position=(100, 0), pivot=(0.5, 0)
        )
    )
    at(ui, 1)
    first.destroy()
    at(ui, 0.5)
    assert (red(ui, 61, 5), red(ui, 101, 5)) == (100, 0)


@pytest.mark.parametrize("outer", ["card", "plain", "card glass"])
@pytest.mark.parametrize("leave", LEAVE)
def test_pictures_within_pictures_all_go(ui, outer, leave):
    at(ui, 0)
    before, drawn = ui.screenshot(), ui.stats.drawn
    picture = ui.create_image(np.full((8, 8, 4), 255, np.uint8), size=(8, 8))
    inner = card(ui, picture, ui.create_label("Hi"), classes="card glass")
    holder = ui.root.add(card(ui, inner, classes=outer, size=(80, 80)))
    at(ui, 1)
    inner.destroy()
    at(ui, 0.5)
    LEAVE[leave](holder)
    for _ in range(4):
        at(ui, 0.3)
    assert ((ui.screenshot() == before).all(), ui.stats.drawn) == (True, drawn)
    assert not ui.engine.compositor.lingering.twins


def test_reduced_motion_ends_it_all(ui):
    leaving = ui.root.add(card(ui))
    at(ui, 1)
    leaving.destroy()
    ui.root.add(card(ui, position=(100, 0)))
    at(ui, 0.5)
    ui.reduced_motion = True
    assert (red(ui, 5, 5), red(ui, 105, 5), ui.engine.styler.animating) == (0, 200, False)


def test_an_element_glides_to_its_new_place_and_turns_mid_way(ui):
    first, second = card(ui, classes=""), card(ui, classes="glides", translate=(0, 3))
    row = ui.root.add(ui.create_frame(first, second, layout=glazier.Row()))
    at(ui, 0)
    assert second.to_window((0, 0)) == (40, 3)
    first.remove()
    at(ui, 0.5)
    assert (second.rect.x, second.to_window((0, 0)), ui.stats.laid_out) == (0, approx((20, 3)), 0)
    assert (red(ui, 15, 20), red(ui, 55, 20)) == (0, 200)
    row.add(first, 0)
    at(ui, 0.5)
    assert second.to_window((0, 0)) == approx((30, 3))
    at(ui, 0.5)
    assert (second.to_window((0, 0)), ui.engine.styler.animating) == ((40, 3), False)


def test_it_glides_from_one_parent_to_another_but_not_from_hiding(ui):
    one = card(ui, classes="glides")
    ui.root.add(ui.create_frame(one, position=(0, 100)))
    table = ui.root.add(ui.create_frame(position=(200, 0)))
    at(ui, 0)
    table.add(one)
    at(ui, 0.5)
    assert one.to_window((0, 0)) == approx((100, 50))
    one.visible = False
    at(ui, 0)
    one.configure(visible=True, position=(30, 0))
    at(ui, 0.1)
    assert one.to_window((0, 0)) == (230, 0)


def test_a_screenshot_skips_built_in_motion_only_while_no_time_has_passed(ui, pilot):
    dropdown = ui.root.add(sleek.Dropdown(ui, ["Low", "High"]))
    pictures = []
    for act in (dropdown.open, dropdown.close):
        act()
        pictures.append(ui.screenshot())
        pilot.advance(1)
        assert abs(ui.screenshot().astype(int) - pictures[-1]).max() <= 2
    dropdown.open()
    pilot.advance(0.03)
    assert pictures[1].sum() < ui.screenshot().sum() < pictures[0].sum()


def test_children_glide_when_a_parent_grows_about_its_pivot(ui):
    first = card(ui, classes="glides")
    stack = ui.root.add(ui.create_frame(first, layout=glazier.Column(), position=(0, 200), pivot=(0, 1)))
    at(ui, 0)
    stack.add(card(ui, classes="glides"))
    at(ui, 0.5)
    assert (first.rect.y, first.to_window((0, 0))) == (120, approx((0, 140)))


def test_what_grows_as_it_enters_is_painted_once(ui):
    ui.add_stylesheet("@keyframes grow { from { scale: 0.8; } } .card { enter: grow 0.1s; }")
    ui.draw()
    ui.root.add(card(ui))
    painted = 0
    for _ in range(10):
        ui.update(0.02)
        ui.draw()
        painted += ui.stats.painted
    assert painted == 1


def test_a_container_made_after_anothers_exit_draws_its_children_in_its_own_place(ui):
    ui.add_stylesheet("@keyframes stay { to { opacity: 1; } } .old { exit: stay 100ms; }")
    corners = [ui.create_box(size=(4, 4), position=(far, far)) for far in (0, 140)]
    old = ui.root.add(ui.create_frame(*corners, position=(50, 30), classes="old"))
    at(ui, 0)
    old.destroy()
    at(ui, 0.05)
    ui.update(0.1)
    new = ui.root.add(ui.create_frame(size=(40, 40)))
    at(ui, 0)
    new.add(ui.create_box(size=(40, 40), background_color="#ff0000"))
    assert tuple(ui.screenshot()[20, 20, :3]) == (255, 0, 0)


def test_an_element_can_leave_a_parent_that_it_has_only_just_been_moved_into(ui, pilot):
    ui.add_stylesheet("@keyframes out { to { opacity: 0; } } .card { exit: out 1s; }")
    slot = ui.root.add(ui.create_box(size=(40, 40), position=(50, 0)))
    empty = ui.screenshot()
    card = ui.root.add(ui.create_box(size=(20, 20), classes="card"))
    pilot.advance()
    slot.add(card).destroy()
    pilot.advance(1.1)
    assert (ui.screenshot() == empty).all()


@pytest.mark.parametrize("pose", [{"rotation": 90}, {"scale": (-1, 1)}, {"scale": 0.5}])
def test_a_glide_into_a_turned_parent_starts_where_the_element_was(ui, pilot, pose):
    ui.add_stylesheet("Box { transition: layout 500ms linear; }")
    pile = ui.root.add(ui.create_frame(position=(260, 20), size=(60, 90), **pose))
    card = ui.root.add(ui.create_box(size=(60, 90), position=(100, 130)))
    pilot.advance()
    pile.add(card).position = (0, 0)
    ui.update(0)
    ui.draw()
    assert card.to_window((30, 45)) == pytest.approx((130, 175))
