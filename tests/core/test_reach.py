"""Everything can be reached and seen: popups, tooltips, long texts and focus."""

import itertools

import pytest

from glazier import Column, Grid, Row


def seen(element):
    return *element.to_window((0, 0)), *element.to_window(element.rect[2:])


def assert_beside(ui, floating, owner):
    (left, top, right, bottom), other = seen(floating), seen(owner)
    assert left >= 0 and top >= 0 and right <= ui.size[0] and bottom <= ui.size[1]
    assert right <= other[0] or left >= other[2] or bottom <= other[1] or top >= other[3]


def rows(ui, count):
    return [ui.create_button(f"Row {number}") for number in range(count)]


@pytest.mark.parametrize("y", [0, 130, 265])
@pytest.mark.parametrize("side", ["down", "up", "right"])
@pytest.mark.parametrize("scrolls", [True, False])
def test_a_popup_never_covers_its_owner(ui, pilot, y, side, scrolls):
    owner = ui.root.add(ui.create_button("Open", position=(20, y), size=(340, None)))
    popup = (ui.create_scroll_view if scrolls else ui.create_box)(*rows(ui, 12), layout=Column())
    owner.open_popup(popup, side=side)
    pilot.advance()
    assert_beside(ui, popup, owner)
    assert (popup.scale == 1) == scrolls
    popup.remove()
    pilot.advance()
    assert (popup.max_size, popup.scale) == ((None, None), 1)


def test_a_popup_has_its_owners_text_style_and_scale_while_it_is_open(ui, pilot):
    owner = ui.create_button("Open", font_size=28)
    ui.root.add(ui.create_frame(owner, scale=2, transform_origin=(0, 0)))
    popup = owner.open_popup(ui.create_box(ui.create_label("One"), layout=Column()), match_width=True)
    own = owner.open_popup(ui.create_label("Hint", font_size=10), menu=False)
    pilot.advance()
    assert (popup.children[0].font_size, own.font_size) == (28, 10)
    assert seen(popup)[2] - seen(popup)[0] == pytest.approx(2 * owner.rect.width)
    assert seen(popup)[1] == pytest.approx(seen(owner)[3] + 4)
    owner.font_size = 20
    pilot.advance()
    assert popup.children[0].font_size == 20
    popup.remove()
    pilot.advance()
    assert (popup.font_size, popup.scale) == (14, 1)


@pytest.mark.parametrize("size", [(132, 132), (132, 280), (390, 100)])
def test_the_tooltip_of_focus_is_beside_its_owner(ui, pilot, size):
    owner = ui.root.add(ui.create_button("Card", position=(5, 10), size=size, tooltip="Deals 6"))
    pilot.move((20, 20))
    pilot.key("tab")
    pilot.advance(0.6)
    assert_beside(ui, pilot.find("Deals 6"), owner)


def test_a_tooltips_function_is_called_when_it_is_about_to_show(ui, pilot):
    made = []

    def describe():
        made.append(ui.create_box(ui.create_label("Rare"), layout=Column(padding=8)))
        return made[-1]

    owner = ui.root.add(ui.create_button("Sword", tooltip=describe))
    pilot.move(owner)
    pilot.advance(0.3)
    assert made == []
    pilot.advance(0.4)
    assert_beside(ui, made[0], owner)
    for answer, shown in (("<b>Text", 1), (None, 0), (ui.create_label("Bare"), 1)):
        pilot.move((300, 200))
        owner.tooltip = lambda answer=answer: answer
        pilot.move(owner)
        pilot.advance(0.6)
        assert len(ui.root.overlay.children) == shown
    assert [each.destroyed for each in made] == [True]


def offsets_while(press, view, times=60):
    offsets = [view.scroll_offset[1]]
    for _ in range(times):
        press()
        offsets.append(view.scroll_offset[1])
    assert max(abs(after - before) for before, after in itertools.pairwise(offsets)) <= view.rect.height
    return offsets


@pytest.mark.parametrize("inside", ["nothing", "first", "last", "both"])
@pytest.mark.parametrize("has_button", [False, True])
def test_a_pad_reads_all_of_a_long_text_from_its_start(ui, pilot, inside, has_button):
    view = ui.create_scroll_view(size=(300, 200), layout=Column(), axes="vertical")
    view.extend([ui.create_toggle("First")] if inside in ("first", "both") else [])
    view.add(ui.create_label("line\n" * 80))
    view.extend([ui.create_toggle("Last")] if inside in ("last", "both") else [])
    buttons = [ui.create_button("Back")] if has_button else []
    ui.root.add(ui.create_box(view, *buttons, layout=Column(), modal=True))
    pilot.advance()
    assert view.scroll_offset == (0, 0)
    for button in buttons:
        button.focus()
    assert offsets_while(lambda: pilot.pad("down"), view)[-1] == view.max_scroll_offset[1]
    assert offsets_while(lambda: pilot.key("up"), view)[-1] == 0


def test_page_keys_and_the_right_stick_scroll_the_text_beside_focus(ui, pilot):
    view = ui.create_scroll_view(ui.create_label("line\n" * 80), size=(300, 200))
    back = ui.create_button("Back")
    ui.root.add(ui.create_box(view, back, layout=Column()))
    assert not pilot.key("end")
    back.focus()
    assert pilot.key("end") and view.scroll_offset == view.max_scroll_offset
    pilot.stick(0, -1, "right")
    assert view.scroll_offset < view.max_scroll_offset and ui.focused is back


def test_a_thing_is_revealed_through_every_view_once_it_is_on_screen(ui, pilot):
    wide = ui.create_box(size=(900, 30))
    inner = ui.create_scroll_view(wide, position=(0, 600), size=(200, 40))
    outer = ui.create_scroll_view(inner, size_scale=(1, 1))
    wide.scroll_into_view((850, 0, 10, 30))
    ui.root.add(outer)
    pilot.advance()
    x, y = wide.to_window((855, 15))
    assert 0 < x < 200 and 0 < y < 300


def test_focus_goes_to_named_neighbours(ui, pilot):
    first, second, third = buttons = rows(ui, 3)
    ui.root.add(ui.create_frame(*buttons, layout=Row(), name="bar"))
    first.focus_neighbors = {"right": third}
    third.focus_neighbors = {"left": None, "down": "bar"}
    first.focus()
    for direction, reached in (("right", third), ("left", third), ("down", first)):
        pilot.pad(direction)
        assert ui.focused is reached
    third.destroy()
    pilot.pad("right")
    assert ui.focused is second
    with pytest.raises(ValueError, match="focus_neighbors"):
        first.focus_neighbors = {"rigth": second}


def test_focus_wraps_in_line_and_leaves_where_there_is_no_line(ui, pilot):
    buttons = rows(ui, 6)
    grid = ui.root.add(ui.create_frame(*buttons, layout=Grid(columns=3), wraps_focus=True))
    beside = ui.root.add(ui.create_button("Beside", position=(320, 0)))
    buttons[5].focus()
    for direction, reached in (("right", 3), ("left", 5), ("down", 2), ("up", 5)):
        pilot.pad(direction)
        assert ui.focused is buttons[reached]
    grid.layout = Column()
    pilot.pad("right")
    assert ui.focused is beside


@pytest.mark.parametrize("wraps", [False, True])
@pytest.mark.parametrize(("rotation", "quarters"), [(3, 0), (-12, 0), (90, 1), (93, 1), (180, 2)])
def test_directions_follow_the_rows_of_a_turned_form_as_they_are_seen(ui, pilot, rotation, quarters, wraps):
    buttons = [ui.create_button(size=(width, 20)) for width in (30, 150, 90, 30)]
    lines = (ui.create_frame(*each, layout=Row(gap=0)) for each in (buttons[:2], buttons[2:]))
    form = ui.create_frame(*lines, layout=Column(gap=0), position=(90, 120), wraps_focus=wraps)
    ui.root.add(form)
    clockwise = ["up", "right", "down", "left"]

    def moves(directions):
        for button, direction in itertools.product(buttons, directions):
            button.focus()
            pilot.pad(direction)
            yield buttons.index(ui.focused)

    upright = list(moves(clockwise))
    form.rotation = rotation
    turned = list(moves(clockwise[quarters:] + clockwise[:quarters]))
    assert turned[1::2] == upright[1::2]
    assert quarters or turned == upright


def test_focus_wraps_in_a_list_that_scrolls(ui, pilot):
    buttons = rows(ui, 30)
    view = ui.root.add(ui.create_scroll_view(*buttons, size=(200, 100), layout=Column(), wraps_focus=True))
    buttons[0].focus()
    pilot.pad("up")
    assert (ui.focused, view.scroll_offset) == (buttons[-1], view.max_scroll_offset)
    pilot.pad("down")
    assert ui.focused is buttons[0]


def test_a_moving_mouse_focuses_when_asked(ui, pilot):
    first, second = buttons = rows(ui, 2)
    field = ui.create_string_field()
    ui.root.add(ui.create_frame(*buttons, field, layout=Column()))
    pilot.move(first)
    assert ui.focused is None
    ui.hover_focuses = True
    pilot.move(second)
    pilot.move(field)
    assert ui.focused is second
    pilot.pad("up")
    pilot.move(second.rect.center)
    assert ui.focused is first  # one jolt of the mouse does not take over from the pad


@pytest.mark.parametrize("fixed", ["view", "popup"])
def test_a_popup_shortens_whatever_sets_its_height(ui, pilot, fixed):
    owner = ui.root.add(ui.create_button("Open", position=(20, 150)))
    view = ui.create_scroll_view(*rows(ui, 12), layout=Column())
    popup = ui.create_box(ui.create_label("Title"), view, layout=Column(padding=5))
    (view if fixed == "view" else popup).size = (None, 280)
    owner.open_popup(popup)
    pilot.advance(0.3)
    assert_beside(ui, popup, owner)
    assert popup.scale == 1 and seen(popup)[3] - 5 == pytest.approx(seen(view)[3])


def test_focusing_the_form_below_a_long_text_leaves_the_text_at_its_top(ui, pilot):
    forms = [ui.create_frame(ui.create_toggle("Agree"), layout=Column()) for _ in range(2)]
    view = ui.create_scroll_view(ui.create_label("line\n" * 80), *forms, size=(300, 200), layout=Column())
    ui.root.add(view)
    forms[0].focus()
    assert view.scroll_offset == (0, 0)
    forms[1].focus()
    assert view.scroll_offset == view.max_scroll_offset


def test_a_pad_goes_on_from_a_control_that_went_away_but_not_from_a_menu_that_closed(ui, pilot):
    ui.pad_starts_navigation = False
    cards = rows(ui, 4)
    hand = ui.root.add(ui.create_frame(*cards, layout=Row()))
    ui.root.add(ui.create_button("Pause", position=(0, 100)))
    cards[1].focus()
    pilot.pad("right")
    cards[2].destroy()
    assert not pilot.pad("confirm")
    assert pilot.pad("left") and ui.focused is cards[3]
    hand.remove()
    assert not pilot.pad("down")


@pytest.mark.parametrize("match_width", [False, True])
def test_a_popup_that_cannot_be_narrower_is_drawn_smaller(ui, pilot, match_width):
    owner = ui.root.add(ui.create_button("Open", position=(150, 20)))
    popup = owner.open_popup(ui.create_box(*rows(ui, 10), layout=Row()), match_width=match_width)
    pilot.advance()
    assert_beside(ui, popup, owner)
    assert seen(popup.children[-1])[2] <= seen(popup)[2] + 0.01
    for button in popup.children[2:]:
        button.destroy()
    pilot.advance()
    assert popup.scale == 1


def test_a_popup_whose_text_can_wrap_keeps_its_scale(ui, pilot):
    owner = ui.root.add(ui.create_button("Open"))
    popup = owner.open_popup(ui.create_box(ui.create_label("Many words. " * 20), layout=Column()))
    pilot.advance()
    assert_beside(ui, popup, owner)
    assert popup.scale == 1


def test_a_popup_has_its_pivot_on_its_point_and_stays_on_screen(ui, pilot):
    popup = ui.create_box(size=(100, 60), pivot=(0.5, 1))
    for at, corner in (((200, 150), (150, 90)), ((0, 0), (4, 4))):
        ui.root.open_popup(popup, at=at)
        pilot.advance()
        assert seen(popup)[:2] == corner
