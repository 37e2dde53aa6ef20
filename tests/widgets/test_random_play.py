"""A short run of the search in random_widgets.py."""

import pytest

import glazier
import random_widgets
from random_tool_scenes import Panes, Rows, WidgetRows


@pytest.mark.parametrize("kind", random_widgets.SCENES)
def test_handlers_get_what_was_aimed_at_and_equal_values_change_nothing(backend, kind):
    with glazier.create(backend, size=(520, 300), pixels_per_point=1, headless=True) as ui:
        seeds = (3,) if kind in random_widgets.TOOL_SCENES else (2, 3)
        fired = [random_widgets.check(ui, kind, seed, random_widgets.steps_for(seed, 40)) for seed in seeds]
    assert any(fired)


@pytest.mark.parametrize(
    ("kind", "seed"), [*((Rows, seed) for seed in (1, 3, 11, 23, 31, 199, 221)), (WidgetRows, 11)]
)
def test_input_goes_on_in_rows_that_are_built_again(backend, kind, seed):
    """Between them, these plays replace an item during each kind of input that a new row takes over."""
    with glazier.create(backend, size=(520, 300), pixels_per_point=1, headless=True) as ui:
        random_widgets.check(ui, kind, seed, random_widgets.steps_for(seed, 60))


@pytest.mark.parametrize("seed", [95, 123])
def test_a_dock_bears_being_restored_and_losing_a_pane_under_its_menu(backend, seed):
    with glazier.create(backend, size=(520, 300), pixels_per_point=1, headless=True) as ui:
        random_widgets.check(ui, Panes, seed, random_widgets.steps_for(seed, 40))
