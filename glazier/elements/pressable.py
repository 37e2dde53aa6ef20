"""What buttons, toggles and pressable widgets share."""

from glazier.elements.element import SleekElement
from glazier.input.hooks import Press


class Pressable(SleekElement):
    """Blocks the pointer, takes focus, and calls `activate` on a release over it. Mix it into a widget."""

    _solid = True

    def handle_press(self, press: Press) -> bool:
        return press.button == "left"

    def handle_release(self, press: Press) -> None:
        if press.inside:
            self.activate()

    def _wants_focus(self) -> bool:
        return True
