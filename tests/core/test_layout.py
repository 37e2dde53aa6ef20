import pytest
from pytest import approx

import glazier
from glazier import Column, Grid, Row
from glazier.testing import Pilot

PARAGRAPH = "The quick brown fox jumps over the lazy dog and keeps on running for a while"


def laid_out(ui, layout, size, *children):
    frames = [ui.create_frame(**props) for props in children]
    ui.root.add(ui.create_frame(*frames, layout=layout, size=size))
    return [approx(tuple(frame.rect)) for frame in frames]


def test_offsets_scales_and_pivot_add_up(ui):
    parent = ui.root.add(ui.create_frame(position=(10, 20), size=(200, 100)))
    child = parent.add(
        ui.create_frame(
            position=(5, -5), position_scale=(1, 0.5), size=(-20, 10), size_scale=(0.5, 0), pivot=(1, 0.5)
        )
    )
    assert child.rect == (135, 60, 80, 10)
    parent.size = (100, 40)
    assert child.rect == (85, 30, 30, 10)


def test_a_size_left_unset_fits_the_content(ui):
    inner = ui.create_frame(position=(10, 5), size=(30, 20))
    outer = ui.root.add(ui.create_frame(inner))
    assert outer.rect == (0, 0, 40, 25)
    inner.position = (20, 5)
    assert outer.rect == (0, 0, 50, 25)
    for element in (ui.create_button("Go"), ui.create_slider(), ui.create_toggle(), ui.create_string_field()):
        assert min(ui.root.add(element).rect[2:]) > 10


def test_a_detached_element_has_a_rectangle(ui):
    box = ui.create_frame(ui.create_frame(size=(30, 20)), layout=Row(padding=5), position=(7, 8))
    assert box.rect == (7, 8, 40, 30)


@pytest.mark.parametrize(
    ("justify", "lefts"),
    [
        ("start", [0, 30]),
        ("center", [30, 60]),
        ("end", [60, 90]),
        ("space_between", [0, 90]),
        ("space_around", [15, 75]),
        ("space_evenly", [20, 70]),
    ],
)
def test_justification(ui, justify, lefts):
    rects = laid_out(ui, Row(gap=10, justify=justify), (110, 20), {"size": (20, 20)}, {"size": (20, 20)})
    assert rects == [(left, 0, 20, 20) for left in lefts]


def test_alignment_across(ui):
    children = [{"size": (20, 10), "align_self": align} for align in ("start", "center", "end")]
    rects = laid_out(ui, Column(padding=(2, 4)), (108, 100), *children, {"size": (None, 10)})
    assert rects == [(4, 2, 20, 10), (44, 12, 20, 10), (84, 22, 20, 10), (4, 32, 100, 10)]


def test_growth_is_shared_by_weight_and_stops_at_a_limit(ui):
    children = {"grow": 1}, {"grow": 3, "max_size": (50, None)}, {"grow": 2, "size": (20, None)}
    rects = laid_out(ui, Row(), (220, 10), *children)
    assert rects == [(0, 0, 50, 10), (50, 0, 50, 10), (100, 0, 120, 10)]


def test_wrapping_rows_and_columns(ui):
    cells = [{"size": (40, 10)}] * 3
    assert laid_out(ui, Row(gap=(5, 2), wrap=True), (90, None), *cells) == [
        (0, 0, 40, 10),
        (45, 0, 40, 10),
        (0, 12, 40, 10),
    ]
    assert laid_out(ui, Column(gap=2, wrap=True), (None, 25), *cells) == [
        (0, 0, 40, 10),
        (0, 12, 40, 10),
        (42, 0, 40, 10),
    ]


def test_hidden_and_opted_out_children_take_no_room(ui):
    children = (
        {"size": (10, 10), "visible": False},
        {"size": (10, 10), "ignore_layout": True, "position": (50, 3)},
    )
    assert laid_out(ui, Row(gap=4), None, *children, {"size": (10, 10)})[1:] == [
        (50, 3, 10, 10),
        (0, 0, 10, 10),
    ]


def test_grid_tracks_and_spans(ui):
    children = {"size": (30, 10)}, {}, {"size": (None, 20)}, {"column_span": 2, "size": (None, 5)}
    rects = laid_out(ui, Grid(["auto", "1fr", 40], gap=10), (200, None), *children)
    assert rects == [(0, 0, 30, 10), (40, 0, 110, 20), (160, 0, 40, 20), (0, 30, 150, 5)]


def test_grid_fits_as_many_columns_as_it_can(ui):
    rects = laid_out(ui, Grid(min_column_width=60, gap=10), (150, None), *[{"size": (None, 10)}] * 3)
    assert rects == [(0, 0, 70, 10), (80, 0, 70, 10), (0, 20, 70, 10)]


def test_text_wraps_to_the_width_it_is_given_and_a_button_keeps_its_caption(ui):
    label, button = ui.create_label(PARAGRAPH), ui.create_button("Continue")
    natural = button.rect.width
    row = ui.root.add(ui.create_frame(label, button, layout=Row(align="start"), size=(380, None)))
    assert (label.rect.width, button.rect.width) == (approx(380 - natural), natural)
    two_lines = row.rect.height
    row.size = (200, None)
    assert row.rect.height == label.rect.height > two_lines


def test_a_scroll_view_in_nested_columns_takes_only_the_room_that_is_left(ui):
    view = ui.create_scroll_view(*(ui.create_frame(size=(None, 50)) for _ in range(40)), layout=Column())
    ui.root.layout = Column()
    ui.root.extend([ui.create_frame(size=(None, 60)), ui.create_frame(view, layout=Column(), grow=1)])
    assert view.rect == approx((0, 60, 400, 240))
    assert view.max_scroll_offset == approx((0, 1760))


@pytest.mark.parametrize(("ratio", "rect"), [(1, (50, 0, 100, 100)), (4, (0, 25, 200, 50))])
def test_constraint_frame(ui, ratio, rect):
    child = ui.create_frame(size_scale=(1, 1))
    frame = ui.root.add(ui.create_constraint_frame(child, aspect_ratio=ratio, size=(200, 100)))
    assert child.rect == rect
    assert (child.parent, frame.children) == (frame, [child])


def test_rect_follows_scrolling_but_not_transforms(ui):
    child = ui.create_frame(position=(0, 500), size=(10, 10), translate=(40, 0), scale=2)
    ui.root.add(ui.create_scroll_view(child, size=(100, 100), scroll_offset=(0, 400)))
    assert child.rect == (0, 100, 10, 10)


def test_resizing_is_announced_after_layout(ui, pilot):
    sizes = []
    ui.root.add(ui.create_frame(size_scale=(0.5, 1), on_resized=lambda frame: sizes.append(frame.rect[2:])))
    pilot.advance()
    pilot.send(glazier.events.Resize(200, 100))
    pilot.advance()
    assert sizes == [(200, 300), (100, 100)]


def test_without_automatic_layout_children_only_stack(backend):
    with glazier.create(backend, size=(200, 200), headless=True, without={"automatic_layout"}) as ui:
        children = {"size": (20, 10), "grow": 1}, {"size": (30, None), "min_size": (0, 5)}
        assert not ui.supports_automatic_layout
        rects = laid_out(ui, Row(gap=2, justify="end", align="center"), (200, 50), *children)
        assert rects == [(0, 0, 20, 10), (22, 0, 30, 5)]


def test_without_depth_the_tree_decides(backend):
    for without, front in (((), "first"), ({"depth"}, "second")):
        with glazier.create(backend, size=(50, 50), pixels_per_point=1, headless=True, without=without) as ui:
            clicked = []
            for name, depth, color in (("first", 1, "red"), ("second", 0, "blue")):
                button = ui.create_button(name=name, depth=depth, size=(50, 50), background_color=color)
                ui.root.add(button).on_clicked.connect(lambda button, log=clicked: log.append(button.name))
            assert ui.screenshot()[25, 25, 0] == (255 if front == "first" else 0)
            Pilot(ui).click((25, 25))
            assert clicked == [front]


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: Row(align="centre"), "Did you mean 'center'"),
        (lambda: Column(gap="wide"), "Column.gap"),
        (lambda: Row(padding=(1, 2, 3)), "one, two or four"),
        (lambda: Grid(), "columns or min_column_width"),
        (lambda: Grid(["2px"]), "1fr"),
        (lambda: Grid(0), "from 1"),
    ],
)
def test_a_wrong_layout_says_why(make, message):
    with pytest.raises((TypeError, ValueError), match=message):
        make()


@pytest.mark.parametrize("side", ["left", "right", "up", "down"])
def test_a_side_label_is_neither_clipped_nor_scrolled_by_its_owner(ui, side):
    place = {"position": (150, 100), "size": (100, 100)}
    plain = ui.root.add(ui.create_frame(**place))
    rect, expected = plain.add_label("Caption", side).rect, ui.screenshot()
    view = ui.create_scroll_view(content_size=(None, 900), scroll_offset=(0, 50), **place)
    plain.destroy()
    label = ui.root.add(view).add_label("Caption", side)
    view.scroll_offset = (0, 400)
    x, y, width, height = map(int, rect)
    area = slice(y, y + height), slice(x, x + width)
    assert (label.rect, label.parent) == (rect, view)
    assert (ui.screenshot()[area] == expected[area]).all() and expected[area].max(axis=(0, 1))[0] > 200


def test_the_room_that_is_left_is_exact_whatever_the_content_would_like(ui):
    header, body = ui.create_frame(size=(10, 36), min_size=(10, 36)), ui.create_frame(grow=1, min_size=(0, 0))
    ui.root.add(ui.create_frame(header, body, layout=Column(), size=(100, 516)))
    content = body.add(ui.create_frame())
    heights = set()
    for step in range(1, 200):
        content.size = (10, step * 7.3)
        heights.add(body.rect.height)
    assert heights == {480}
