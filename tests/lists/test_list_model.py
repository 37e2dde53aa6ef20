"""Random use, held against a plain model that knows every row."""

from itertools import accumulate, count, pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sleek import VirtualGrid, VirtualList
from sleek.lists import ordering
from sleek.lists.extents import Extents

PADDING = 4
fractions = st.floats(0, 1)
steps = st.one_of(
    st.tuples(st.just("wheel"), st.integers(-2, 2)),
    st.tuples(st.just("jump"), fractions),
    st.tuples(st.just("reveal"), fractions),
    st.tuples(st.just("select"), fractions),
    st.tuples(st.just("resize"), st.integers(110, 290)),
    st.tuples(st.just("insert"), fractions, st.integers(1, 40)),
    st.tuples(st.just("remove"), fractions, st.integers(1, 40)),
    st.tuples(st.just("filter"), st.integers(2, 5)),
    st.tuples(st.just("reverse")),
)


def height_of(item):
    return 8 + item * 53 % 70


def build_row(row):
    row.padding = 0
    box = row.add(row.ui.create_frame())
    return lambda item: box.configure(size=(5, height_of(item)), name=str(item))


class Model:
    def __init__(self, ui, pilot, length, row_height, columns, gap):
        self.pilot, self.row_height, self.columns, self.gap = pilot, row_height, columns, gap
        self.items, self.fresh, self.selected = list(range(length)), count(length), set()
        self.view = ui.root.add(VirtualGrid(ui, self.items, build_row=build_row, selection_mode="multiple"))
        self.view.configure(size=(300, 200), row_height=row_height, columns=columns, gap=gap, padding=PADDING)

    def seen(self):
        rects = {row.item: row.rect for row in self.view.rows}
        return {item: y for item, (_, y, _, tall) in rects.items() if -tall < y < self.view.rect.height}

    def at_an_end(self):
        return self.view.scroll_offset[1] in (0, self.view.max_scroll_offset[1])

    def step(self, action, amount=0, many=0):
        view, items = self.view, self.items
        before, was_at_top, moved = self.seen(), view.scroll_offset[1] == 0, 0
        index = min(int(amount * len(items)), len(items) - 1)
        if action == "wheel":
            self.pilot.wheel((50, 50), dy=amount)
            moved, was_at_top = -48 * amount, False
        elif action == "jump":
            view.scroll_offset = (0, amount * view.max_scroll_offset[1])
            return
        elif action == "reveal" and items:
            view.scroll_to_index(index)
            assert (
                0
                <= self.seen()[items[index]]
                <= view.rect.height - (self.row_height or height_of(items[index]))
            )
            return
        elif action == "select" and items:
            self.selected.add(items[index])
            view.selected_indices = [*view.selected_indices, index]
        elif action == "resize":
            view.size = (amount + 50, amount)
            return
        else:
            if action == "insert":
                items[index:index] = [next(self.fresh) for _ in range(many)]
            elif action == "remove":
                del items[index : index + many]
            elif action == "filter":
                items[:] = [item for item in items if item % amount]
            elif action == "reverse":
                items.reverse()
            view.refresh()
        after = self.seen()
        kept = [item for item in before if item in items and -80 < before[item] + moved < view.rect.height]
        if kept and not (was_at_top or self.at_an_end()):
            still = [item for item in kept if after.get(item) == pytest.approx(before[item] + moved)]
            assert still or (moved and not set(kept) & set(after))

    def check(self):
        view, items, columns = self.view, self.items, self.columns
        rows, height = view.rows, view.rect.height
        assert view.selected_items == [item for item in items if item in self.selected]
        self.selected &= set(items)
        assert [row for row in view.children if row.visible and row not in rows] == []
        assert bool(rows) == bool(items)
        if not rows:
            return
        first = rows[0].index
        assert [int(row.children[0].name) for row in rows] == items[first : first + len(rows)]
        lines = [items[start : start + columns] for start in range(first, first + len(rows), columns)]
        tops = list(accumulate((self.row_height or max(map(height_of, line))) + self.gap for line in lines))
        tops = [rows[0].rect.y + top for top in [0, *tops]]
        assert [row.rect.y for row in rows] == pytest.approx([tops[n // columns] for n in range(len(rows))])
        assert tops[0] <= (PADDING if first == 0 else 0)
        end = tops[-1] - self.gap + PADDING
        if rows[-1].index < len(items) - 1:
            assert tops[-1] >= height
        elif view.scroll_offset[1] > 0:
            assert end >= height - 1e-6
            assert view.max_scroll_offset[1] - view.scroll_offset[1] == pytest.approx(end - height)
        assert len(lines) <= (height + 200) / 8 + 2


@settings(max_examples=30)
@given(
    length=st.sampled_from([0, 3, 40, 700]),
    row_height=st.sampled_from([None, None, 21.5]),
    columns=st.sampled_from([1, 1, 3]),
    gap=st.sampled_from([0, 5]),
    script=st.lists(steps, min_size=8, max_size=20),
)
def test_the_list_agrees_with_a_plain_model(ui, pilot, length, row_height, columns, gap, script):
    ui.root.destroy_children()
    model = Model(ui, pilot, length, row_height, columns, gap)
    for step in script:
        model.step(*step)
        model.check()
    pilot.advance(0)


@given(st.lists(st.tuples(st.integers(0, 99), st.integers(1, 500))))
def test_extents_agree_with_plain_sums(records):
    extents, lengths = Extents(20, 100), [20] * 100
    for line, length in records:
        assert extents.record(line, length) == (lengths[line] != length)
        lengths[line] = length
    for line, (start, end) in enumerate(pairwise([0, *accumulate(lengths)])):
        assert (extents.start(line), extents.line_at(start), extents.line_at(end - 0.5)) == (
            start,
            line,
            line,
        )


@pytest.mark.parametrize("distinct", [1, 7, 10**6])
def test_sorting_in_slices_is_a_stable_sort(distinct):
    def key(item):
        return item * 7919 % 20_011 % distinct

    job = ordering.sort(range(20_000), key)
    with pytest.raises(StopIteration) as end:
        while True:
            next(job)
    assert end.value.value == (sorted(range(20_000), key=key), [])


def test_scrolling_to_an_item_wins_over_an_earlier_offset_in_a_detached_list(ui):
    view = VirtualList(ui, range(100), size=(200, 100))
    view.scroll_offset = (0, 4)
    view.scroll_to_index(60)
    assert 60 in [row.index for row in view.rows]
    ui.root.add(view)
    assert 60 in [row.index for row in view.rows]
