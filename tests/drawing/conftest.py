import pytest


@pytest.fixture
def seen(ui):
    """The window over black, as an array of (height, width, 3)."""
    ui.root.background_color = "black"
    return lambda: ui.screenshot()[..., :3].astype(int)


@pytest.fixture
def drawn(ui, seen):
    """What a function draws on a canvas that fills the window."""
    canvas = ui.root.add(ui.create_canvas(size_scale=(1, 1), size=(0, 0), text_color="white"))

    def show(draw):
        canvas.draw = draw
        return seen()

    return show
