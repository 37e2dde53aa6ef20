"""Runs `async def` handlers as asyncio tasks. asyncio is imported only by programs that use it."""

from __future__ import annotations

import sys
from collections.abc import Callable, Coroutine
from contextvars import ContextVar
from inspect import iscoroutinefunction
from types import CoroutineType
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from asyncio import AbstractEventLoop, Task

failure_listener: ContextVar[Callable[[Exception], bool] | None] = ContextVar(
    "failure_listener", default=None
)
"""Takes what a task raised, and says whether it could. Otherwise asyncio's exception handler gets it."""
_running: set[Task[Any]] = set()  # asyncio holds its tasks weakly


def check_runnable(handler: object) -> None:
    """Refuse an `async def` that nothing would run."""
    if iscoroutinefunction(handler) and _running_loop() is None:
        raise _no_loop(getattr(handler, "__name__", "This handler"))


def start(coroutine: Coroutine[Any, Any, Any]) -> None:
    """Run what a handler returned as a task."""
    loop = _running_loop()
    if loop is None:
        coroutine.close()
        raise _no_loop(getattr(coroutine, "__name__", "This handler"))
    task = loop.create_task(coroutine)
    _running.add(task)
    task.add_done_callback(_finish)


def call(callback: Callable[[], object]) -> None:
    """Call a function of no arguments, which may be an `async def`."""
    if type(result := callback()) is CoroutineType:
        start(result)


def _finish(task: Task[Any]) -> None:
    _running.discard(task)
    error, listener = None if task.cancelled() else task.exception(), failure_listener.get()
    if isinstance(error, Exception) and not (listener is not None and listener(error)):
        task.get_loop().call_exception_handler(
            {"message": "A handler raised", "exception": error, "task": task}
        )


def _running_loop() -> AbstractEventLoop | None:
    if "asyncio" not in sys.modules:
        return None
    import asyncio

    try:
        return asyncio.get_running_loop()
    except RuntimeError:
        return None


def _no_loop(name: str) -> TypeError:
    return TypeError(
        f"{name} is an `async def`, and no asyncio loop is running to run it."
        " Build the UI inside a coroutine and `await ui.run_async()`, or write a plain `def`."
    )
