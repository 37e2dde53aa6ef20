"""What is hidden costs nothing until it shows, and is right whenever it is asked about."""

from glazier import Column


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
