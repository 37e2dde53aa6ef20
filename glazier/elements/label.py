"""Text."""

from glazier.elements.text_element import SleekTextElement


class SleekLabel(SleekTextElement):
    """Text with nothing behind it. The pointer passes through."""

    def _measure_height(self, width: float) -> float:
        """An empty label keeps its line, so that a status message does not shift what is below it."""
        node = self._node
        return self._shaped(node).measure(width, node.style)[1]
