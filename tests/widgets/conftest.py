import pytest


class Heard(list):
    """A handler that keeps the value of each event, or the element if there is none."""

    def __call__(self, *arguments):
        self.append(arguments[-1])


@pytest.fixture
def heard():
    return Heard()


@pytest.fixture
def place(ui):
    """Put a widget on screen, clear of the edges."""
    return lambda widget: ui.root.add(widget).configure(position=(20, 20))
