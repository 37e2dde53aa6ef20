"""The gallery's page of lists."""

from collections.abc import Callable

import sleek
from glazier import Column, IGlazier, SleekElement, SleekLabel
from glazier_demos._cards import card, page
from glazier_demos._gallery_widgets import reporter
from sleek import Item, TableColumn, icons

SCORES = (("Ada", 24, 7), ("Bo", 18, 11), ("Cy", 15, 9), ("Dee", 12, 14), ("Eli", 9, 16), ("Fay", 7, 12))
LOOT = (
    Item("Sword", icons.SWORD, color="link"),
    Item("Shield", icons.SHIELD),
    Item("Bow", icons.BOW),
    Item("Potion", icons.POTION, 5, max_stack=20, color="bad"),
    Item("Potion", icons.POTION, 3, max_stack=20, color="bad"),
    Item("Gold", icons.COIN, 240, max_stack=999, color="warning"),
    Item("Emerald", icons.GEM, color="good"),
    Item("Cellar key", icons.KEY),
)


def million(ui: IGlazier, status: SleekLabel) -> SleekElement:
    def build_row(row: sleek.types.ListRow) -> Callable[[int], object]:
        label = row.add(ui.create_label())
        return lambda number: label.configure(text=f"Row {number:,}")

    rows = sleek.VirtualList(ui, range(1, 1_000_001), build_row=build_row, name="rows")
    rows.configure(size=(None, 120), grow=1, on_activated=reporter(status, "Row"))
    return card(ui, "A million rows", rows)


def tiles(ui: IGlazier, status: SleekLabel) -> SleekElement:
    emblems = (icons.CROWN, icons.FLAME, icons.BOLT, icons.SKULL, icons.TROPHY, icons.MAP, icons.STAR)

    def build_tile(tile: sleek.types.ListRow) -> Callable[[int], object]:
        tile.layout = Column(gap=4, align="center", justify="center")
        picture, label = tile.add(ui.create_image()), tile.add(ui.create_label(font_size="small"))
        return lambda level: (
            picture.configure(texture=emblems[level % len(emblems)]),
            label.configure(text=f"Level {level}"),
        )

    grid = sleek.VirtualGrid(
        ui, range(1, 5001), build_row=build_tile, columns=4, row_height=64, name="levels"
    )
    grid.configure(size=(None, 120), grow=1, on_activated=reporter(status, "Level"))
    return card(ui, "Virtual grid", grid)


def scores(ui: IGlazier) -> SleekElement:
    columns: list[TableColumn[tuple[str, int, int]]] = [
        TableColumn("Player", lambda score: score[0]),
        TableColumn("Won", lambda score: score[1], align="right"),
        TableColumn("Lost", lambda score: score[2], align="right"),
    ]
    return card(ui, "Table", sleek.Table(ui, columns, SCORES, name="scores", size=(None, 120), grow=1))


def backpack(ui: IGlazier) -> SleekElement:
    return card(
        ui, "Inventory", sleek.InventoryGrid(ui, 24, LOOT, columns=6, name="pack", align_self="center")
    )


def chat(ui: IGlazier) -> SleekElement:
    log = sleek.ChatLog(ui, name="chat", size=(None, 120), grow=1)
    log.on_text_submitted.connect(lambda _, text: log.add_line(text, "You", name_color="link"))
    log.add_line("Ada joined the game", color="muted")
    log.add_line("Meet at the lighthouse?", "Ada", name_color="good")
    log.add_line("On my way. Does anyone have lamp oil?", "Bo", name_color="warning")
    return card(ui, "Chat log", log).configure(column_span=2)


def lists_page(ui: IGlazier, status: SleekLabel) -> SleekElement:
    return page(ui, million(ui, status), tiles(ui, status), scores(ui), backpack(ui), chat(ui))
