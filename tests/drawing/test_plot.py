import numpy as np
import pytest

import glazier
import sleek
from glazier.accessibility.description import describe
from sleek.drawn.plot_axes import ticks


@pytest.fixture
def plot(ui):
    return ui.root.add(sleek.Plot(ui, size=(400, 300)))


def red(pixels):
    return pixels[..., 0] - pixels[..., 1] > 90


def runs(flags):
    return int((np.diff(flags.astype(int), prepend=0) == 1).sum())


@pytest.mark.parametrize("count", [100, 1_000_000])
def test_a_spike_is_never_lost_and_nan_is_a_gap(plot, seen, count):
    ys = np.zeros(count)
    ys[count // 5], ys[count // 2 : count * 6 // 10] = 1, np.nan
    plot.y_range = (-1, 1.2)
    plot.line(ys, color="red")
    ink = red(seen())
    assert (
        runs(ink.any(axis=0)) == 2
        and runs(ink[70]) == 1
        and ink.any(axis=1).sum() == pytest.approx(120, abs=8)
    )


@pytest.mark.parametrize("copies", [1, 100])
def test_dots_and_bars_are_where_their_numbers_say(plot, seen, copies):
    plot.configure(x_range=(0, 4), y_range=(0, 4))
    dots = plot.scatter([3, 1, 2, 9] * copies, [1, 1, 3, 1] * copies, color="red")
    ink = red(seen())
    assert (runs(ink.any(axis=0)), runs(ink.any(axis=1))) == (3, 2)
    plot.remove_series(dots)
    plot.bars([1, 2, 3] * copies, [1, 3, None] * copies, color="red")
    ink = red(seen())
    assert (runs(ink[250]), runs(ink[120])) == (2, 1)


def test_bars_that_would_cover_each_other_stand_side_by_side(plot, seen):
    plot.configure(x_range=(0, 4), y_range=(-4, 4))
    plot.bars([1, 2, 3], [2, 2, None], color="red")
    alone = red(seen()).sum()
    other = plot.bars([1, 2, 3], [3, 3, 3], color="blue")
    assert red(seen()).sum() == pytest.approx(alone / 2, rel=0.05)
    other.set([1, 3], [3, 3])
    assert red(seen()).sum() == pytest.approx(alone / 2, rel=0.05)
    other.set([1, 2, 3], [-3, None, 3])
    assert red(seen()).sum() == alone


def test_histograms_with_different_bins_show_through_each_other(plot, seen):
    plot.histogram([0, 1, 1, 2], 2, color="red")
    plot.histogram(np.linspace(-1, 3, 30), 3, color="blue")
    pixels = seen()
    assert ((pixels[..., 0] > 50) & (pixels[..., 2] > 140) & (pixels[..., 1] < 20)).sum() > 3000


def test_a_histogram_counts_and_a_rolling_plot_forgets(plot):
    assert plot.histogram([0, 0.1, 1, np.nan, np.inf], 2).ys.tolist() == [2, 1]
    plot.clear()
    plot.rolling = 10
    series = plot.line()
    for value in range(100):
        series.append(value * 2)
    assert plot.view[0] == (89, 99) and series.ys[[0, -1]].tolist() == [176, 198]


def test_the_pointer_reads_zooms_pans_and_goes_back(plot, pilot):
    plot.line(np.arange(11) * 100, label="Gold")
    pilot.advance()
    home, area = plot.view, plot.children[1]
    pilot.move((215, 150))
    assert area.accessible_value == "x: 5, Gold: 500"
    pilot.wheel(dy=-6)
    (low, high), up = plot.view
    assert high - low == pytest.approx(10 / 1.2**6) and up == home[1] and "x: 5," in area.accessible_value
    pilot.drag((215, 150), (100, 100))
    assert plot.view[0][0] > low + 1 and plot.view[1] == up
    pilot.click((300, 150))
    pilot.click()
    assert plot.view == home
    pilot.click("Gold")
    assert not plot.series[0].visible


def test_keys_and_a_screen_reader_visit_each_point(plot, pilot):
    plot.configure(x_label="Day", accessible_name="Income", x_range=(0, 2))
    plot.line([5, None, 7, 1234567.5], label="<b>Gold</b>")
    pilot.advance()
    area = plot.children[1]
    told = describe(area.__node__)
    assert (told.role, told.name) == ("slider", "Income") and "1234568" in told.value
    area.focus()
    heard = []
    for key in ("right", "right", "end", "left"):
        pilot.key(key)
        heard.append(describe(area.__node__).value.replace("<b>Gold</b>: ", ""))
    assert heard == ["Day: 0, 5", "Day: 1, \N{EN DASH}", "Day: 3, 1234568", "Day: 2, 7"]
    assert plot.view[0] == pytest.approx((1, 3))
    pilot.key("0")
    assert plot.view[0] == (0, 2)


@pytest.mark.filterwarnings("error")
def test_awkward_numbers_draw_and_take_input(plot, pilot):
    cases = [
        ([], []), ([1], [1]), ([2, 2], [0, 0]), ([np.nan], [np.nan]),
        ([1.7e18, 1.7e18 + 1024], [1e-300, 2e-300]),
        ([-1e149, 1e149], [1e300, -1e149]), ([3, np.nan, 1], np.ma.array([1, 2, 3], mask=[0, 0, 1])),
    ]  # fmt: skip
    for xs, ys in cases:
        for add in (plot.line, plot.scatter, plot.bars):
            add(xs, ys)
        pilot.advance()
        for steps in (-20, 20):
            pilot.wheel((200, 100), dy=steps)
            pilot.advance()
        assert all(np.isfinite(high - low) and high > low for low, high in plot.view)
        plot.clear()
        plot.reset_view()


@pytest.mark.parametrize(
    ("span", "most", "labels"),
    [
        ((13, 28), 2, "15 20 25"),
        ((0, 1.2e6), 3, "0 0.5M 1.0M"),
        ((20_001, 20_002), 2, "20001.0 20001.5 20002.0"),
    ],
)
def test_an_axis_has_round_labels_that_differ(span, most, labels):
    assert [label for _, label in ticks(span, most)] == labels.split()


def test_bad_numbers_say_why_and_change_nothing(plot):
    series = plot.line([1, 2])
    with pytest.raises(ValueError, match="3 xs but 2 ys"):
        series.set([1, 2, 3], [1, 2])
    with pytest.raises(TypeError, match="expected numbers"):
        series.extend(["1,5"])
    with pytest.raises(ValueError, match="shape"):
        plot.line(np.zeros((2, 2)))
    with pytest.raises(ValueError, match="x_range"):
        plot.x_range = (2, 1)
    with pytest.raises(glazier.LimitError):
        plot.line(range(10**9))
    assert plot.series == [series] and series.ys.tolist() == [1, 2]


def test_it_stays_inside_a_small_box_and_then_rests(ui, plot, pilot, seen):
    plot.size = (200, 90)
    plot.line([0, 1, 0], color="red", label="A")
    assert red(seen())[40:90].any() and not red(seen())[90:].any()
    pilot.advance()
    assert ui.stats.painted == 0


@pytest.mark.parametrize("width", [3, 30])
def test_many_dots_look_like_few(plot, seen, width):
    xs, ys = np.random.default_rng(1).uniform(-0.1, 1.1, (2, 40))
    plot.configure(x_range=(0, 1), y_range=(0, 1))
    dots = plot.scatter(xs, ys, color="red", width=width)
    few = red(seen())
    dots.set(xs.repeat(1000), ys.repeat(1000))
    many = red(seen())
    assert many.sum() == pytest.approx(few.sum(), rel=0.3 if width == 3 else 0.03)
    assert (many & few).sum() > few.sum() * (0.5 if width == 3 else 0.95)


def test_a_long_line_that_turns_back_is_unbroken_but_for_its_gaps(plot, seen):
    plot.configure(x_range=(0, 4), y_range=(0, 4))
    corners = np.array([(1e6, 3), (-1e6, 3), (0, np.nan), (3, 1), (1, 1)])
    plot.line(*corners.repeat(10_000, axis=0).T, color="red")
    ink = red(seen())
    upper, lower = ink[:150].any(axis=0), ink[150:].any(axis=0)
    assert (runs(ink.any(axis=1)), runs(upper), runs(lower)) == (2, 1, 1)
    assert upper.sum() == pytest.approx(2 * lower.sum(), abs=8)


def test_the_read_out_finds_the_nearest_dot_and_rests_during_a_pan(plot, pilot):
    plot.configure(x_range=(0, 2), y_range=(0, 2))
    plot.scatter(np.ones(50_000), np.r_[np.zeros(49_999), 1.5])
    pilot.advance()
    area = plot.children[1]
    pilot.pointer_down((210, 60))
    assert area.accessible_value == "x: 1, y: 1.5"
    pilot.move((220, 80))
    assert "x:" not in area.accessible_value
    pilot.pointer_up()
    assert area.accessible_value == "x: 1, y: 1.5"


@pytest.mark.parametrize("rolling", [None, 7])
def test_the_view_fits_appended_points_as_it_does_the_same_ones_given_at_once(ui, plot, rolling):
    other = ui.root.add(sleek.Plot(ui, size=(400, 300)))
    plot.rolling = other.rolling = rolling
    grown, given = plot.line([50, -50]), other.line([0])
    grown.set([np.nan])
    for y in np.random.default_rng(0).choice([np.nan, *range(-9, 10)], 200):
        grown.append(y)
        given.set(grown.xs, grown.ys)
        assert plot.view == other.view


def test_a_rolling_plot_fits_only_what_is_in_sight_of_a_series_that_stopped(plot):
    plot.rolling = 20
    plot.line([1000] * 10)
    plot.line(np.arange(300) % 5)
    assert plot.view[1][1] < 5


def test_focus_goes_to_the_chart_and_not_the_legend(pilot, plot):
    plot.line([1, 2, 3], label="A")
    before = plot.view
    plot.focus()
    pilot.key("+")
    assert plot.view != before


@pytest.mark.parametrize(("count", "height"), [(12, 170), (8, 110), (1, 90)])
def test_a_legend_leaves_the_chart_room_and_shows_whole_entries(ui, plot, count, height):
    plot.size = (240, height)
    for number in range(count):
        plot.line([1, number], label=f"Series number {number}")
    legend, chart = plot.children
    assert legend.rect.height >= legend.children[0].rect.height
    assert chart.rect.height >= 48 and chart.rect.y + chart.rect.height <= height


@pytest.mark.parametrize("count", [1, 4, 30])
def test_a_plot_of_no_given_height_grows_by_its_legend(ui, pilot, plot, count):
    plot.size = (400, None)
    for number in range(count):
        plot.line([1, number], label=f"Series number {number}")
    pilot.advance()
    legend, chart = plot.children
    assert chart.rect.height == 160 and bool(legend.max_scroll_offset[1]) == (count == 30)


@pytest.mark.parametrize("size", [(1e6, 1e6), (1e9, 1e9), (20_000, 300)])
@pytest.mark.parametrize("kind", ["line", "scatter", "bars"])
def test_a_plot_too_large_to_draw_is_refused(pilot, plot, size, kind):
    getattr(plot, kind)(np.arange(50_000) % 7)
    plot.size = size
    with pytest.raises(glazier.LimitError, match="Plot"):
        pilot.advance()
    plot.size = (400, 300)
    pilot.advance()


def test_a_legend_shows_whole_rows_as_series_come_and_go(pilot, plot):
    plot.size, heights = (200, 100), []
    for number in range(4):
        plot.line([1, number], label=f"Series number {number}")
        pilot.advance()
        heights.append(plot.children[0].rect.height)
    for series in plot.series[1:]:
        plot.remove_series(series)
    assert [*heights, plot.children[0].rect.height] == [19, 42, 42, 42, 19]
