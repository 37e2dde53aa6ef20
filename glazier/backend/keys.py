"""What hosts share when they name keys."""

from collections.abc import Callable
from functools import cache
from typing import get_args

from glazier.events import Modifier, Modifiers

END_OF_LATIN = 0x250
"""A letter key that types a later character is named by its place, so that Ctrl+C works in any layout."""
MODIFIER_OF_KEY: dict[str, Modifiers] = {
    f"{side}_{name}": frozenset({name}) for side in ("left", "right") for name in get_args(Modifier)
}


def modifier_reader(shift: int, ctrl: int, alt: int, meta: int) -> Callable[[int], Modifiers]:
    """Given a library's mask for each modifier, a function that names those which are set in its bits."""
    masks: dict[Modifier, int] = {"shift": shift, "ctrl": ctrl, "alt": alt, "meta": meta}
    return cache(lambda bits: frozenset(name for name, mask in masks.items() if bits & mask))
