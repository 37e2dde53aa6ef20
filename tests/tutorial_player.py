"""Runs the tutorial's listings as the program that its reader ends up with."""

import re
from pathlib import Path
from unittest import mock

import pygame

PAGE = Path(__file__).parent.parent / "docs" / "tutorial.md"


def program_after(step):
    """The listings up to the end of a numbered step, with the latest loop last."""
    text = "".join(re.split(r"^## ", PAGE.read_text("utf-8"), flags=re.M)[: step + 1])
    listings = re.findall(r"```python no-run\n(.*?)```", text, re.S)
    loops = [listing for listing in listings if listing.startswith("while")]
    return "\n".join([*(listing for listing in listings if listing not in loops), loops[-1]])


def play(step, script):
    """Run the program at ten frames a second, and resume `script(its globals)` after each frame.

    The window is closed when the script ends.
    """
    names = {"__name__": __name__}
    steps = script(names)

    def flip():
        if next(steps, "over") == "over":
            pygame.event.post(pygame.event.Event(pygame.QUIT))

    with mock.patch("pygame.display.flip", flip), mock.patch("pygame.time.Clock") as clock:
        clock().tick.return_value = 100
        try:
            exec(program_after(step), names)
        finally:
            if "ui" in names:
                names["ui"].close()
            pygame.display.quit()
    return names


def press(*keys):
    for key in keys:
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            pygame.event.post(pygame.event.Event(kind, key=key, mod=0, unicode="", scancode=0))
        yield from range(3)
