"""Keeping Python's garbage collector out of the passes that make many lasting objects and no cycles."""

import gc
from collections.abc import Callable


def uncollected(work: Callable[..., object], *arguments: object) -> None:
    """Scanning those objects as they came cost a third of painting."""
    was_collecting = gc.isenabled()
    gc.disable()
    try:
        work(*arguments)
    finally:
        if was_collecting:
            gc.enable()
