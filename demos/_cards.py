"""What the pages of the gallery are made of."""

from glazier import Column, Grid, IGlazier, Row, SleekElement

GAP = 16


def card(ui: IGlazier, title: str, *children: SleekElement) -> SleekElement:
    heading = ui.create_label(title.upper(), classes="heading")
    return ui.create_box(heading, *children, layout=Column(gap=10, padding=16))


def row(ui: IGlazier, *children: SleekElement, gap: float = 8) -> SleekElement:
    return ui.create_frame(*children, layout=Row(gap=gap, align="center", wrap=True))


def page(ui: IGlazier, *cards: SleekElement, rows: int = 2, narrowest: float = 360) -> SleekElement:
    """Cards in as many columns as fit, and tall enough that `rows` of them fill the window."""

    def fill(view: SleekElement) -> None:
        least = max(
            0, (view.rect.height + GAP) // rows - GAP
        )  # read once: each reading lays out what changed
        for each in cards:
            each.min_size = (None, least)

    grid = ui.create_frame(*cards, layout=Grid(min_column_width=narrowest, gap=GAP))
    return ui.create_scroll_view(grid, layout=Column(), axes="vertical", on_resized=fill)
