"""Several handlers on one event, and handlers that are coroutines."""

import asyncio
from functools import partial

import pytest


async def save(*_):
    pass


def test_the_second_handler_runs_before_the_firsts_error_surfaces(ui, pilot):
    ran = []
    button = ui.root.add(ui.create_button("Go", on_clicked=lambda _: 1 / 0))
    button.on_clicked.connect(lambda _: {}["key"])
    button.on_clicked.connect(ran.append)
    with pytest.raises(ZeroDivisionError) as caught:
        pilot.click(button)
    assert ran == [button]
    assert "KeyError" in caught.value.__notes__[0]


@pytest.mark.parametrize("handler", [save, partial(save, 1)])
def test_an_async_handler_is_refused_at_once_where_nothing_would_run_it(ui, handler):
    for connect in (
        lambda: ui.create_button(on_clicked=handler),
        lambda: ui.root.watch("visible", handler),
        lambda: ui.on_frame.connect(handler),
        lambda: ui.call_later(1, handler),
    ):
        with pytest.raises(TypeError, match="run_async"):
            connect()


def test_a_coroutine_that_a_lambda_returns_is_not_dropped_in_silence(ui, pilot):
    button = ui.root.add(ui.create_button("Go", on_clicked=lambda _: save()))
    with pytest.raises(TypeError, match="save is an `async def`"):
        pilot.click(button)


def test_async_handlers_run_as_tasks_in_a_games_own_asyncio_loop(ui, pilot):
    ran = []

    async def note(*what):
        await asyncio.sleep(0)
        ran.append(what)

    async def game():
        asyncio.get_running_loop().set_exception_handler(lambda _, context: ran.append(context["exception"]))
        button = ui.root.add(ui.create_button("Go", on_clicked=note))
        button.on_clicked.connect(lambda _: asyncio.sleep("long"))
        ui.call_soon(note)
        pilot.click(button)
        pilot.advance(0)
        for _ in range(4):
            await asyncio.sleep(0)
        return button

    button = asyncio.run(game())
    assert (button,) in ran and () in ran
    assert [type(each) for each in ran].count(TypeError) == 1
