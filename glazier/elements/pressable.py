"""What buttons, toggles and pressable widgets share."""

from glazier.core.input_hooks import Press
from glazier.elements.element import SleekElement


class Pressable(SleekElement, solid=True, takes_focus=True):
    """Blocks the pointer, takes focus, and calls `activate` on a release over it. Mix it into a widget."""

    __passes_press__ = True

    def handle_press(self, press: Press) -> bool:
        return press.button == "left"

    def handle_release(self, press: Press) -> None:
        if press.inside:
            self.activate()
