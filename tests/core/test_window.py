"""The window's life cycle, without a window: closing, dropped files, errors, asyncio and sleeping."""

import asyncio
from pathlib import Path

import numpy as np
import pytest

import glazier
from glazier import events


def fail(*_):
    raise ZeroDivisionError


def test_with_a_handler_only_close_ends_run(ui):
    asked = []

    def request():
        ui.host.close_requested = True

    @ui.on_close_requested.connect
    def ask():
        asked.append(ui.closed)
        ui.call_soon(request if len(asked) < 2 else ui.close)

    ui.call_soon(request)
    ui.run()
    assert (asked, ui.closed) == ([False, False], True)


def test_without_a_handler_a_request_ends_run(ui):
    ui.call_soon(lambda: ui.handle(events.CloseRequested()))
    ui.run()
    assert not ui.closed


def test_dropped_files_arrive_together_as_paths(ui):
    dropped = []
    assert not ui.handle(events.FilesDropped(("a.map",)))
    ui.on_files_dropped.connect(dropped.append)
    assert ui.handle(events.FilesDropped(("a.map", "é b.png")))
    assert dropped == [[Path("a.map"), Path("é b.png")]]


def test_on_error_keeps_run_going_and_drawing(ui):
    errors = []
    ui.on_error.connect(errors.append)
    ui.on_close_requested.connect(fail)
    ui.root.add(ui.create_box(size=(9, 9), on_resized=fail))
    ui.call_soon(fail)
    ui.host.close_requested = True
    ui.call_later(0.02, lambda: (errors.append(ui.stats.drawn), ui.close()))
    ui.run()
    assert len(errors) >= 3 and {type(each) for each in errors[:-1]} == {ZeroDivisionError}
    assert errors[-1] > 0


def test_an_error_handler_that_raises_ends_run(ui):
    ui.on_error.connect(lambda error: {}["key"])
    ui.call_soon(fail)
    with pytest.raises(KeyError) as caught:
        ui.run()
    assert isinstance(caught.value.__context__, ZeroDivisionError)


def test_run_async_shares_the_thread_and_draws_what_a_task_changed(ui):
    label, seen = ui.root.add(ui.create_label("Waiting")), []

    async def load():
        await asyncio.sleep(0.01)
        label.text = "Done"
        while ui.needs_frame:
            await asyncio.sleep(0.001)
        seen.append(label.text)
        ui.close()

    async def main():
        ui.call_later(0, load)
        await asyncio.wait_for(ui.run_async(), 30)

    asyncio.run(main())
    assert seen == ["Done"]


@pytest.mark.parametrize("handled", [True, False])
def test_a_tasks_exception_is_like_any_handlers(ui, handled):
    errors = []

    async def load():
        await asyncio.sleep(0)
        fail()

    if handled:
        ui.on_error.connect(lambda error: (errors.append(error), ui.close()))
    ui.call_soon(load)
    try:
        asyncio.run(asyncio.wait_for(ui.run_async(), 30))
    except ZeroDivisionError as error:
        errors.append(error)
    assert ([type(each) for each in errors], ui.closed) == ([ZeroDivisionError], handled)


def test_a_games_loop_is_told_when_it_may_sleep(ui, pilot):
    def frames_until_idle():
        for count in range(100):
            if not ui.needs_frame:
                return count
            ui.update(0.1)
            ui.draw()

    box = ui.root.add(ui.create_box(size=(50, 50)))
    assert (frames_until_idle(), ui.idle_time) == (1, None)
    box.background_color = "red"
    assert frames_until_idle() >= 1
    box.animate(opacity=0.5, duration=0.5)
    assert frames_until_idle() >= 5
    ui.handle(events.Resize(300, 200))
    assert frames_until_idle() == 1
    ui.call_later(2, lambda: None)
    assert (ui.needs_frame, ui.idle_time) == (False, pytest.approx(2))
    ui.call_soon(lambda: None)
    assert frames_until_idle() == 1


def test_a_headless_ui_keeps_what_a_window_would_show(ui):
    ui.title, ui.fullscreen, ui.minimum_size, ui.vsync = "a\nb\0 *", True, (200, 100), False
    ui.icon = np.zeros((4, 4, 4), np.uint8)
    assert (ui.title, ui.fullscreen, ui.minimum_size, ui.vsync) == ("a b *", True, (200, 100), False)
    assert ui.icon.size == (4, 4)
    with pytest.raises(TypeError, match="title"):
        ui.title = 3


def test_the_games_window_is_not_ours_to_change():
    import pygame

    with (
        glazier.attach(pygame.Surface((9, 9))) as ui,
        pytest.raises(glazier.NotSupportedError, match="game's"),
    ):
        ui.title = "Mine"
