"""Keeps a screen usable in a window that is smaller than its layout can go."""

from glazier import IGlazier, SleekElement


def shrinking_frame(ui: IGlazier, least_width: float, least_height: float) -> SleekElement:
    """Add a frame that fills the window. Below this size it is scaled down instead of squeezed."""
    frame = ui.root.add(ui.create_frame(position_scale=(0.5, 0.5), pivot=(0.5, 0.5)))

    def fit(_: object) -> None:
        width, height = ui.size
        if width and height:  # neither, while the window is minimised
            scale = min(1, width / least_width, height / least_height)
            frame.configure(scale=scale, size=(width / scale, height / scale))

    ui.root.on_resized.connect(fit)
    fit(ui.root)
    return frame
