"""What is hidden costs nothing until it shows, and is right whenever it is asked about."""

import pytest

from glazier import Column, Theme


def page(ui, **props):
    buttons = [ui.create_button(f"Row {number}") for number in range(30)]
    return ui.create_scroll_view(*buttons, layout=Column(), size_scale=(1, 1), **props), buttons


def pages(ui, pilot):
    holder = ui.root.add(ui.create_frame(size=(300, 200)))
    hidden, buttons = page(ui, visible=False)
    holder.add(hidden)
    pilot.advance()
    return holder, hidden, buttons


def test_a_hidden_page_is_laid_out_when_it_shows(ui, pilot):
    holder, hidden, buttons = pages(ui, pilot)
    assert ui.stats.laid_out < 10
    sizes = []
    buttons[0].on_resized.connect(lambda button: sizes.append(button.rect.width))
    for width in (320, 340):
        holder.size = (width, 200)
        pilot.advance()
        assert ui.stats.laid_out == 1
    hidden.visible = True
    pilot.advance()
    assert sizes == [340]


def test_rectangles_and_scrolling_are_current_in_a_hidden_page(ui, pilot):
    holder, hidden, buttons = pages(ui, pilot)
    assert buttons[3].rect.width == 300
    holder.size = (250, 100)
    pilot.advance()
    assert hidden.max_scroll_offset == (0, buttons[-1].rect.y + buttons[-1].rect.height - 100)
    holder.size = (270, 100)
    assert buttons[3].rect.width == 270


def test_a_page_hidden_inside_a_hidden_one_gives_its_rectangles(ui, pilot):
    inner, buttons = page(ui, visible=False)
    outer = ui.root.add(ui.create_frame(inner, size=(300, 200), visible=False))
    for width in (200, 220):
        outer.size = (width, 200)
        pilot.advance()
        assert buttons[0].rect.width == width


def test_a_new_theme_reaches_hidden_pages_over_the_next_frames(ui, pilot):
    hidden = [ui.root.add(page(ui, visible=False)[0]) for _ in range(20)]
    pilot.advance()
    ui.theme = Theme.light()
    pilot.advance(1 / 60)
    assert ui.stats.styled < 30
    batches = []
    for _ in range(20):
        pilot.advance(1 / 60)
        batches.append(ui.stats.styled)
    assert max(batches) < 250 < sum(batches)
    hidden[-1].visible = True
    pilot.advance()
    assert ui.stats.styled == 0


@pytest.mark.parametrize("frames_later", [0, 1])
def test_a_page_shown_just_after_a_new_theme_has_it_at_once(ui, pilot, frames_later):
    others = [ui.root.add(page(ui, visible=False)[0]) for _ in range(20)]
    _, hidden, buttons = pages(ui, pilot)
    ui.theme = Theme.light()
    for _ in range(frames_later):
        pilot.advance()
    hidden.visible = True
    buttons[0].classes = others[0].classes = "primary"
    pilot.advance()
    first = ui.screenshot()
    pilot.advance(1)
    assert (ui.screenshot() == first).all()


def test_a_hidden_element_answers_by_the_newest_sheet(ui, pilot):
    _, _, buttons = pages(ui, pilot)
    for height in (50, 60):
        ui.add_stylesheet(f"Button {{ height: {height}px; border-width: {height / 10}px; }}")
        pilot.advance()
        assert buttons[2].rect.height == height
        assert buttons[2].border_width == height / 10


def test_a_new_child_of_a_hidden_tree_that_missed_a_sheet_gets_its_style_and_pose(ui, pilot):
    page = ui.create_frame(ui.create_label("Old"), visible=False)
    pilot.advance()
    ui.add_stylesheet("Label { color: red; }")
    pilot.advance()
    child = page.add(ui.create_box(size=(80, 80), background_color="red", opacity=0))
    pilot.advance()
    ui.add_stylesheet("Label { color: blue; }")
    child.animate(text_color="green")
    empty = ui.screenshot()
    ui.root.add(page).visible = True
    pilot.advance(1)
    assert (ui.screenshot()[40:80, :80] == empty[40:80, :80]).all()
