"""Finds what a program's code names, so that it can be imported at the start and not in a frame of play."""

from __future__ import annotations

import inspect
import sys
from collections.abc import Collection, Iterator
from types import CodeType, FrameType, FunctionType, ModuleType


def names_in_program(packages: Collection[str]) -> set[str]:
    """The globals and attributes named by the running code, and by the modules that import these packages.

    It may miss some, which are then imported when they are used.
    """
    pending = list(_running_code(packages))
    for name, module in list(sys.modules.items()):
        is_user = type(module) is ModuleType and not vars(module).keys().isdisjoint(packages)
        if is_user and name.partition(".")[0] not in packages:
            pending += _functions_of(module, name)
    names: set[str] = set()
    while pending:
        code = pending.pop()
        names.update(code.co_names)
        pending += (each for each in code.co_consts if isinstance(each, CodeType))
    return names


def _running_code(packages: Collection[str]) -> Iterator[CodeType]:
    frame: FrameType | None = inspect.currentframe()
    while frame is not None:
        if str(frame.f_globals.get("__name__")).partition(".")[0] not in packages:
            yield frame.f_code
        frame = frame.f_back


def _functions_of(module: ModuleType, name: str) -> Iterator[CodeType]:
    for value in list(vars(module).values()):
        members = list(vars(value).values()) if issubclass(type(value), type) else [value]
        yield from (
            each.__code__ for each in members if type(each) is FunctionType and each.__module__ == name
        )
