"""Work on each frame that keeps no window awake."""

from collections.abc import Callable

import glazier
from glazier import IGlazier, Property, SleekWrapper


class Poller(SleekWrapper):
    """A part that calls a function whenever bindings are read, which is as late in a frame as can be."""

    polled = Property[object](None)

    def __init__(self, ui: IGlazier, poll: Callable[[], None]) -> None:
        super().__init__(ui, size=(0, 0), ignore_layout=True)
        self.polled = glazier.bind(poll)
