"""Growing and shrinking among limits, overlapping children, and mirroring."""

import numpy as np
import pytest

from glazier import Column, Grid, Row, Texture


def holding(ui, width, **props):
    """A frame whose content is this wide, and which may shrink to nothing."""
    return ui.create_frame(ui.create_box(size=(width, width)), **{"min_size": (0, 0), **props})


@pytest.mark.parametrize("axis", [0, 1])
@pytest.mark.parametrize(
    ("children", "expected"),
    [
        ([(0, 1, 60, None), (0, 1, 0, None)], [60, 40]),
        ([(0, 1, 30, None), (0, 1, 0, None)], [50, 50]),
        ([(0, 1, 0, 20), (0, 1, 45, None), (0, 1, 0, None)], [20, 45, 35]),
        ([(0, 0.25, 10, None)], [25]),
        ([(150, 0, 0, 80), (50, 0, 0, None)], [75, 25]),
        ([(100, 0, 70, None), (100, 0, 0, None)], [70, 30]),
    ],
)
def test_sizes_flex_from_their_content_and_are_then_limited(ui, axis, children, expected):
    made = [
        holding(ui, content, grow=grow, min_size=(least, least), max_size=(most, most))
        for content, grow, least, most in children
    ]
    ui.root.add(ui.create_frame(*made, layout=(Row, Column)[axis](), size=(100, 100)))
    assert [child.rect[2 + axis] for child in made] == pytest.approx(expected)


def test_auto_columns_that_lack_room_share_it_equally(ui):
    cells = [holding(ui, 30), holding(ui, 300), holding(ui, 100)]
    ui.root.add(ui.create_frame(*cells, layout=Grid(["auto"] * 3), size=(150, None)))
    assert [cell.rect.width for cell in cells] == pytest.approx([30, 60, 60])


@pytest.mark.parametrize("side", [8, 900])
@pytest.mark.parametrize("layout", [Row(), Column()])
@pytest.mark.parametrize("kind", ["create_image", "create_sprite"])
def test_a_scaled_picture_fills_a_growing_pane(ui, side, layout, kind):
    picture = getattr(ui, kind)(Texture(np.zeros((side, side), np.uint8)), size_scale=(1, 1))
    box = ui.create_box(size_scale=(1, 1))
    ui.root.layout = layout
    ui.root.extend([ui.create_box(size=(40, 40)), ui.create_frame(picture, box, grow=1)])
    assert picture.rect == box.rect == ((40, 0, 360, 300) if layout == Row() else (0, 40, 400, 260))


def test_a_negative_gap_overlaps_and_the_last_card_is_on_top(ui, pilot):
    clicked = []
    cards = [ui.create_button(size=(60, 90), on_clicked=clicked.append) for _ in range(3)]
    hand = ui.root.add(ui.create_frame(*cards, layout=Row(gap=-40)))
    assert ([card.rect.x for card in cards], hand.rect.width) == ([0, 20, 40], 100)
    pilot.click((30, 10))
    assert clicked == [cards[1]]
    hand.layout, hand.style["gap"] = Column(), "-80px"
    assert [card.rect.y for card in cards] == [0, 10, 20]
    hand.layout = Grid(min_column_width=30, gap=-30)
    assert min(card.rect.width for card in cards) == 60


def test_adding_first_again_and_again_keeps_the_order(ui):
    feed = ui.root.add(ui.create_frame(layout=Column()))
    for number, index in enumerate([0, 0, None, 0, 2, 0]):
        feed.add(ui.create_box(size=(5, 5), data=number), index)
    assert [(child.data, child.rect.y) for child in feed.children] == list(
        zip([5, 3, 1, 4, 0, 2], range(0, 30, 5), strict=True)
    )


@pytest.mark.parametrize(
    "layout",
    [
        Row(gap=5, padding=(1, 2, 3, 30), wrap=True),
        Row(justify="end"),
        Column(align="start"),
        Grid([60, "auto", "1fr"], justify="start", gap=4),
    ],
)
def test_right_to_left_mirrors_layouts_and_not_what_is_placed_by_hand(ui, layout):
    cells = [ui.create_box(size=(20 + 10 * index, 10)) for index in range(5)]
    fixed = ui.create_box(position=(7, 0), size=(9, 9), ignore_layout=True)
    badge = ui.create_box(position=(7, 0), size=(9, 9), ignore_layout=True, follows_direction=True)
    upright = ui.create_frame(ui.create_box(size=(5, 5)), layout=Row(), size=(50, 5), direction="ltr")
    ui.root.add(ui.create_frame(*cells, upright, fixed, badge, layout=layout, size=(200, 200)))
    before = [cell.rect for cell in (*cells, badge)]
    ui.locale = "ar"
    assert [cell.rect for cell in (*cells, badge)] == [(200 - x - w, y, w, h) for x, y, w, h in before]
    assert fixed.rect.x == 7 and upright.children[0].rect.x == upright.rect.x
    ui.locale = "en"
    assert [cell.rect for cell in (*cells, badge)] == before


def test_a_child_that_spans_unequal_shares_makes_the_grid_just_wide_enough(ui):
    cells = [ui.create_box(size=(90, 9), column_span=2), *(ui.create_box() for _ in range(4))]
    grid = ui.root.add(ui.create_frame(*cells, layout=Grid(["1fr", "2fr", "3fr"])))
    assert [each.rect.width for each in (grid, *cells[2:])] == pytest.approx([180, 30, 60, 90])


def test_a_scaled_height_in_a_grid_is_a_share_of_the_row(ui):
    half = ui.create_box(size_scale=(0.5, 0.5))
    ui.root.add(ui.create_frame(ui.create_box(size=(40, 60)), half, layout=Grid(2, align="end")))
    assert half.rect == (40, 30, 20, 30)


@pytest.mark.parametrize("align", ["stretch", "start"])
def test_a_scroll_view_in_a_grid_scrolls_and_leaves_room_for_other_rows(ui, align):
    view = ui.create_scroll_view(ui.create_box(size=(50, 900)))
    footer = ui.create_box(size=(None, 40))
    ui.root.layout = Column()
    ui.root.add(ui.create_frame(view, footer, layout=Grid(1, align=align)))
    assert (view.rect.height, view.max_scroll_offset[1], footer.rect.y) == (260, 640, 260)


def test_a_column_that_wraps_at_its_limit_is_as_wide_as_its_lines(ui):
    cells = (ui.create_box(size=(30, 40)) for _ in range(5))
    column = ui.root.add(ui.create_frame(*cells, layout=Column(wrap=True), max_size=(None, 80)))
    assert column.rect[2:] == (90, 80)


def test_the_lines_of_a_wrapping_row_never_lie_over_what_follows(ui):
    card, footer = holding(ui, 200), ui.create_box(size=(None, 150))
    ui.root.layout = Column()
    ui.root.extend([ui.create_frame(card, layout=Row(wrap=True)), footer])
    assert footer.rect.y == card.rect.height == 200


def test_scaled_widths_do_not_shrink_for_a_gap(ui):
    halves = [ui.create_box(size_scale=(0.5, 1)) for _ in range(2)]
    ui.root.add(ui.create_frame(*halves, layout=Row(gap=10), size=(100, 20)))
    assert [each.rect.width for each in halves] == [50, 50]
