"""A hundred thousand servers, searched and sorted without dropping a frame."""

from collections.abc import Callable
from operator import attrgetter

import glazier
from glazier import Column, IGlazier, Row, SleekElement
from glazier_demos._fit import shrinking_frame
from glazier_demos._servers import MAPS, MODES, REGIONS, Server, make_servers
from glazier_demos._valley import DUSK, valley
from sleek import Dropdown, ProgressBar, Table, TableColumn, Toast, icons

STYLE = """
.glass { --glass-tint: #0c0a2470; }
#details { padding: 16px; gap: 12px; }
#filters { padding: 10px 20px 10px 16px; gap: 12px; border-radius: 18px; }
#servers { border-radius: 18px; }
#servers > VirtualList > ListRow:checked { background-color: #8b8dff59; }
.title { font-size: title; font-weight: 700; }
.name { font-size: large; font-weight: 600; line-height: 1.25; }
.note { color: #ffffffb8; }
.preview { border-radius: 10px; }
.cell Image { width: 15px; height: 15px; }
.star { color: #ffd166; }
.good { color: #6ee7a0; }
.fair { color: #ffd166; }
.poor { color: #ff8f8f; }
"""
Show = Callable[[Server], object]


def star_cell(cell: SleekElement) -> Show:
    star = cell.add(cell.ui.create_image(icons.STAR_FILLED, classes="star"))
    cell.padding = (0, 0, 0, 14)
    return lambda server: star.configure(opacity=float(server.favourite))


def name_cell(cell: SleekElement) -> Show:
    name = cell.add(cell.ui.create_label(min_size=(0, None)))
    lock = cell.add(cell.ui.create_image(icons.LOCK, classes="note"))

    def show(server: Server) -> None:
        name.text, lock.visible = server.name, server.locked

    return show


def ping_cell(cell: SleekElement) -> Show:
    number, bars = cell.add(cell.ui.create_label()), cell.add(cell.ui.create_image(icons.SIGNAL))

    def show(server: Server) -> None:
        number.text = str(server.ping)
        bars.classes = "good" if server.ping < 70 else "fair" if server.ping < 140 else "poor"

    return show


def crowd(server: Server) -> str:
    return f"{server.players} / {server.capacity}"


COLUMNS: list[TableColumn[Server]] = [
    TableColumn("", attrgetter("favourite"), width=30, sortable=False, build_cell=star_cell),
    TableColumn("Server", attrgetter("name"), grow=3, build_cell=name_cell),
    TableColumn("Map", attrgetter("map"), grow=1.15),
    TableColumn("Mode", attrgetter("mode")),
    TableColumn("Region", attrgetter("region")),
    TableColumn("Players", attrgetter("players"), width=100, align="right", caption=crowd),
    TableColumn("Ping", attrgetter("ping"), width=92, align="right", build_cell=ping_cell),
]


class Browser:
    """The filters, the table, and the details of what is selected."""

    def __init__(self, ui: IGlazier) -> None:
        self.ui = ui
        self.previews = {
            name: glazier.Texture(valley(400, 400, sky, seed))
            for seed, (name, sky) in enumerate(MAPS.items())
        }
        self.total = ui.create_label(name="total", text_contrast="plain")
        self.table = Table(ui, COLUMNS, make_servers(100_000), name="servers", classes="glass", grow=1)
        self.table.configure(on_arranged=self.show_results, on_selection_changed=self.show_results)
        self.table.on_activated.connect(self.join)
        self.search = ui.create_string_field(
            placeholder="Search servers", grow=1, on_text_changed=self.narrow
        )
        self.mode = Dropdown(ui, ["Any mode", *MODES], name="mode", on_value_changed=self.narrow)
        self.region = Dropdown(ui, ["Any region", *REGIONS], name="region", on_value_changed=self.narrow)
        self.has_room = ui.create_toggle("Not full", on_value_changed=self.narrow)
        self.starred = ui.create_toggle("Favourites", on_value_changed=self.narrow)
        self.preview = ui.create_image(min_size=(0, 0), grow=1, fit="cover", classes="preview")
        self.title = ui.create_label(classes="name", name="chosen")
        self.facts = {
            name: ui.create_label() for name in ("Map", "Mode", "Region", "Ping", "Access", "Players")
        }
        self.fullness = ProgressBar(ui, maximum=1)
        self.star = ui.create_button("Favourite", on_clicked=self.flip_star)
        self.connect = ui.create_button("Join", icon=icons.PLAY, classes="primary", padding=10)
        self.connect.on_clicked.connect(lambda _: self.join(self.table, self.table.selected_items[0]))

    def lay_out(self) -> list[SleekElement]:
        ui = self.ui
        title = ui.create_label("Multiplayer", classes="title", text_contrast="plain", grow=1)
        glass = ui.create_image(icons.SEARCH, size=(18, 18))
        controls = (glass, self.search, self.mode, self.region, self.has_room, self.starred)
        filters = ui.create_box(
            *controls, name="filters", classes="glass", layout=Row(align="center", wrap=True)
        )
        facts = [
            ui.create_frame(ui.create_label(name, classes="note", grow=1), value, layout=Row(gap=8))
            for name, value in self.facts.items()
        ]
        details = ui.create_box(name="details", classes="glass", size=(288, None), layout=Column(), clip=True)
        details.extend([self.preview, self.title, *facts, self.fullness, self.star, self.connect])
        results = ui.create_frame(filters, self.table, layout=Column(gap=14), grow=1, min_size=(320, None))
        return [
            ui.create_frame(title, self.total, layout=Row(gap=16, align="center")),
            ui.create_frame(results, details, layout=Row(gap=14), grow=1, min_size=(None, 0)),
        ]

    def narrow(self, *_: object) -> None:
        text = self.search.text.strip().casefold()
        mode, region = self.mode.index and self.mode.value, self.region.index and self.region.value
        has_room, starred = self.has_room.value, self.starred.value
        self.table.filter = lambda server: (
            text in server.name.casefold()
            and (not mode or server.mode == mode)
            and (not region or server.region == region)
            and (not has_room or server.players < server.capacity)
            and (not starred or server.favourite)
        )

    def show_results(self, *_: object) -> None:
        body = self.table.body
        self.total.text = f"{len(body.items):,} of {len(self.table.items):,} servers"
        server = next(iter(body.selected_items), None)
        self.star.enabled = self.connect.enabled = server is not None
        self.title.text = server.name if server else "Choose a server" if body.items else "No server matches"
        self.preview.opacity = 1 if server else 0.25
        self.fullness.value = server.players / server.capacity if server else 0
        self.star.icon = icons.STAR_FILLED if server and server.favourite else icons.STAR
        values = ["–"] * len(self.facts)
        if server:
            self.preview.texture = self.previews[server.map]
            access = "Password" if server.locked else "Open"
            values = [server.map, server.mode, server.region, f"{server.ping} ms", access, crowd(server)]
        for label, value in zip(self.facts.values(), values, strict=True):
            label.text = value

    def flip_star(self, _: object) -> None:
        (server,) = self.table.selected_items
        server.favourite = not server.favourite
        self.table.refresh()

    def join(self, _: object, server: Server) -> None:
        full = server.players == server.capacity
        message = f"{server.name} is full" if full else f"Joining {server.name}"
        Toast(self.ui, message, kind="warning" if full else "good").show()


def build(ui: IGlazier) -> None:
    ui.add_stylesheet(STYLE)
    ui.scene.add(ui.create_image(valley(1280, 720, DUSK, seed=4), size_scale=(1, 1), fit="cover"))
    browser = Browser(ui)
    screen = shrinking_frame(ui, 1100, 560)
    screen.layout = Column(gap=14, padding=(22, 36, 32, 36))
    screen.extend(browser.lay_out())
    browser.table.selected_items = [browser.table.items[3]]
    browser.show_results()


if __name__ == "__main__":
    glazier.run(build, title="Server browser")
