"""What a widget can do with the public hooks: measure, paint, parts and layouts."""

from dataclasses import dataclass

import pytest

from glazier import Column, Layout, Property, Row, SleekWrapper


class Swatch(SleekWrapper):
    color = Property("red", repaints=True)
    side = Property(20, resizes=True)

    def __init__(self, ui, **props):
        super().__init__(ui, **props)
        self.paints = 0

    def measure(self, width):
        return self.side, self.side

    def paint(self, pen):
        self.paints += 1
        pen.rect((0, 0, *pen.size), fill=self.color)


def test_a_widget_is_measured_and_painted_again_only_when_it_says_so(ui, pilot):
    swatch, below = Swatch(ui), ui.create_box(size=(5, 5))
    ui.root.add(ui.create_frame(swatch, below, layout=Column(gap=0, align="start")))
    assert tuple(ui.screenshot()[10, 10]) == (255, 0, 0, 255) and below.rect.y == 20
    swatch.configure(translate=(1, 0), color="red")
    pilot.advance()
    assert swatch.paints == 1
    swatch.configure(color="blue", side=40)
    assert tuple(ui.screenshot()[35, 35]) == (0, 0, 255, 255) and below.rect.y == 40
    assert swatch.paints == 2


def test_a_painted_role_follows_the_theme(ui):
    ui.root.add(Swatch(ui, color="accent"))
    ui.screenshot()
    ui.add_stylesheet(":root { --accent: #00ff00; }")
    assert tuple(ui.screenshot()[10, 10]) == (0, 255, 0, 255)


@pytest.mark.parametrize("hook", ["measure", "paint"])
def test_a_hook_that_raises_stops_nothing_else(ui, hook):
    def fail(self, argument):
        raise ZeroDivisionError

    broken = ui.root.add(type("Broken", (Swatch,), {hook: fail})(ui, position=(50, 0)))
    ui.root.add(Swatch(ui))
    with pytest.raises(ZeroDivisionError):
        ui.draw()
    broken.destroy()
    assert tuple(ui.screenshot()[10, 10]) == (255, 0, 0, 255)


def test_a_part_is_styled_by_name_and_hidden_from_the_tree(ui):
    class Badge(SleekWrapper, parts=("dot",)):
        def __init__(self, ui, **props):
            super().__init__(ui, **props)
            self.dot = self.add_part("dot", ui.create_frame(size=(8, 8)))

        def handle_layout(self):
            self.dot.position = (self.rect.width - 8, 0)

    ui.add_stylesheet("Badge::dot { background-color: red; }")
    badge = ui.root.add(Badge(ui, size=(40, 40)))
    badge.size = (80, 40)
    assert tuple(ui.screenshot()[4, 76]) == (255, 0, 0, 255)
    assert list(badge.walk()) == [badge]


@dataclass(frozen=True)
class Halves(Layout):
    """Shares the width equally, and is as tall as the tallest child at that width."""

    def measure(self, children, width):
        if width is None:
            return sum(children.size_of(child)[0] for child in children), 0
        return width, max(children.size_of(child, width / len(children))[1] for child in children)

    def arrange(self, children, width, height):
        share = width / len(children)
        return [(place * share, 0, share, height) for place in range(len(children))]


def test_a_layout_of_ones_own_measures_wraps_and_follows_changes(ui):
    label, box = ui.create_label("word " * 12), ui.create_box()
    panel = ui.root.add(ui.create_frame(label, box, layout=Halves(padding=10), size=(220, None)))
    tall = panel.rect.height
    assert (box.rect.x, box.rect.width, box.rect.height) == (110, 100, tall - 20)
    box.visible = False
    assert label.rect.width == 200 and panel.rect.height < tall


def test_a_row_can_be_subclassed(ui):
    class Backwards(Row):
        def arrange(self, children, width, height):
            return [(width - x - w, y, w, h) for x, y, w, h in super().arrange(children, width, height)]

    boxes = [ui.create_box(size=(30, 30)) for _ in range(2)]
    ui.root.add(ui.create_frame(*boxes, layout=Backwards(gap=0), size=(100, 30)))
    assert [box.rect.x for box in boxes] == [70, 40]


@pytest.mark.parametrize("cells", [[], [(0, 0, 1)], [(0, 0, float("nan"), 1)]])
def test_a_layout_that_gives_bad_cells_is_named(ui, cells):
    class Wrong(Layout):
        def arrange(self, children, width, height):
            return cells

    ui.root.add(ui.create_frame(ui.create_box(), layout=Wrong()))
    with pytest.raises((TypeError, ValueError), match=r"Wrong\.arrange"):
        ui.draw()


@pytest.fixture
def view(ui):
    """It culls each child by itself, where a small subtree is shown or hidden whole."""
    return ui.root.add(ui.create_scroll_view(size=(100, 600)))


class Aura(SleekWrapper):
    def overhang(self, width, height):
        return 30

    def paint(self, pen):
        pen.rect((0, 0, 20, 50), fill="white")


@pytest.mark.parametrize(
    "make",
    [
        lambda ui: Aura(ui),
        lambda ui: ui.create_canvas(lambda pen: pen.rect((0, 0, 20, 50), fill="white"), clip=False),
        lambda ui: ui.create_label("M M M M M M", text_alignment="top_left"),
    ],
)
def test_what_sticks_out_of_a_box_that_is_out_of_view_is_drawn(ui, view, make):
    empty = ui.screenshot()
    view.add(make(ui)).configure(size=(20, 20), position=(0, -25))
    assert (ui.screenshot() != empty).any()


@pytest.mark.parametrize("name, value", [("text-shadow", "0 30px red"), ("text-outline", "16px red")])
def test_a_shadow_or_outline_of_text_that_is_out_of_view_is_drawn(ui, view, name, value):
    label = view.add(ui.create_label("MMM", position=(20, -26)))
    empty = ui.screenshot()
    label.style[name] = value
    assert (ui.screenshot() != empty).any()


@pytest.mark.parametrize(
    "make",
    [
        lambda ui: ui.create_button("M\n" * 8, size=(60, 10)),
        lambda ui: ui.create_button("M", size=(90, 10), font_size=80, padding=0),
        lambda ui: ui.create_label("<wave=20>MMMMMMMMMMMM</wave>", allow_rich_text=True, single_line=True),
        lambda ui: ui.create_label("M", font_size=80, classes="tight"),
    ],
)
def test_so_are_letters_that_leave_their_box_or_their_line(ui, view, make):
    ui.add_stylesheet(".tight { line-height: 0.2; }")
    empty = ui.screenshot()
    element = view.add(make(ui))
    element.position = (0, -element.rect.height - 10)
    assert (ui.screenshot() != empty).any()


def test_a_caption_that_grew_too_tall_is_drawn_when_its_button_has_left(ui, view):
    empty = ui.screenshot()
    button = view.add(ui.create_button("M", size=(60, 30)))
    ui.draw()
    button.text = "M\n" * 8
    ui.draw()
    button.translate = (0, -45)
    assert (ui.screenshot() != empty).any()


def test_a_caption_that_grows_into_view_is_drawn(ui, view):
    button = view.add(ui.create_button("M", size=(60, 30), position=(0, -45)))
    empty = ui.screenshot()
    button.text = "M\n" * 8
    assert (ui.screenshot() != empty).any()


def test_new_text_that_sticks_into_view_is_drawn(ui, view):
    label = view.add(ui.create_label("M", text_alignment="top_left", size=(20, 20), position=(0, -25)))
    empty = ui.screenshot()
    label.text = "M M M M M M"
    assert (ui.screenshot() != empty).any()
