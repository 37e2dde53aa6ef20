"""Every element and widget, live, with a theme switch."""

import glazier
from glazier import Column, Grid, IGlazier, Row, SleekElement, Theme
from glazier_demos._art import stone_frame, sunset
from glazier_demos._cards import card, page, row
from glazier_demos._gallery_lists import lists_page
from glazier_demos._gallery_widgets import containers_page, controls_page, icons_page
from sleek import Tabs

THEMES = {"Dark": Theme.dark, "Light": Theme.light, "Contrast": Theme.high_contrast, "Pixel": Theme.pixel_art}
HEART = glazier.Icon(
    "", fill="M12 21C6 16 3 12.5 3 8.5A4.7 4.7 0 0 1 12 6.5A4.7 4.7 0 0 1 21 8.5C21 12.5 18 16 12 21Z"
)

STYLE = """
.heading { font-size: small; font-weight: 600; color: var(--muted); letter-spacing: 0.6px; }
.well { background-color: var(--field); border: 1px solid var(--border); border-radius: 8px; }
.quest { text-align: left; }
"""


def buttons(ui: IGlazier, status: glazier.SleekLabel) -> SleekElement:
    def clicked(button: glazier.SleekButton) -> None:
        status.text = f"Clicked {button.text}"

    return card(
        ui,
        "Buttons",
        row(
            ui,
            ui.create_button("Play", classes="primary", tooltip="Start a new game", on_clicked=clicked),
            ui.create_button("Options", on_clicked=clicked),
            ui.create_button("Delete", classes="danger", on_clicked=clicked),
            ui.create_button("Skip", classes="ghost", on_clicked=clicked),
        ),
        row(
            ui,
            ui.create_button("Favourite", icon=HEART, on_clicked=clicked),
            ui.create_button("Locked", enabled=False),
        ),
        row(
            ui,
            ui.create_toggle("Subtitles", value=True),
            ui.create_toggle("Hints"),
            ui.create_toggle("Cheats", enabled=False),
            gap=18,
        ),
        row(
            ui,
            ui.create_toggle("V-sync", value=True, classes="switch"),
            ui.create_toggle(
                "Reduce motion",
                classes="switch",
                on_value_changed=lambda _, on: setattr(ui, "reduced_motion", on),
            ),
            gap=18,
        ),
    )


def fields(ui: IGlazier, status: glazier.SleekLabel) -> SleekElement:
    def greet(field: glazier.SleekStringField, text: str) -> None:
        status.text = f"Hello, {text}"

    return card(
        ui,
        "Text fields",
        ui.create_string_field(placeholder="Name", name="player", on_text_changed=greet),
        ui.create_string_field("correct horse", placeholder="Password", is_password=True),
        ui.create_string_field(placeholder="Notes", is_multiline=True, size=(None, 62), grow=1),
    )


def numbers(ui: IGlazier) -> SleekElement:
    kinds: dict[str, SleekElement] = {
        "uint8": ui.create_uint8_field(255),
        "uint16": ui.create_uint16_field(27015),
        "uint32": ui.create_uint32_field(4_000_000_000),
        "int32": ui.create_int32_field(-42),
        "float32": ui.create_float32_field(0.1),
        "float64": ui.create_float64_field(3.14159265),
    }
    cells = [
        ui.create_frame(
            ui.create_label(kind, classes="muted", font_size="small"), field, layout=Column(gap=2)
        )
        for kind, field in kinds.items()
    ]
    readout = ui.create_label("60%", size=(40, None), text_alignment="right")
    volume = ui.create_slider(
        value=60,
        maximum=100,
        step=1,
        grow=1,
        accessible_name="Volume",
        on_value_changed=lambda _, value: setattr(readout, "text", f"{value:.0f}%"),
    )
    return card(
        ui,
        "Numbers",
        ui.create_frame(*cells, layout=Grid(columns=3, gap=8)),
        ui.create_frame(
            ui.create_label("Volume"), volume, readout, layout=Row(gap=12, align="center"), grow=1
        ),
    )


def typography(ui: IGlazier) -> SleekElement:
    return card(
        ui,
        "Text",
        ui.create_label("The lighthouse", font_size="title", font_style="bold"),
        ui.create_label(
            "Text wraps to the width that it is given, and can be <b>bold</b>, <i>italic</i>, "
            "<u>underlined</u> or <color=#e0679c>any colour</color>.",
            allow_rich_text=True,
        ),
        row(
            ui,
            ui.create_label("Tiny", font_size="tiny"),
            ui.create_label("Small", font_size="small"),
            ui.create_label("Default"),
            ui.create_label("Medium", font_size="medium"),
            ui.create_label("Large", font_size="large"),
            gap=14,
        ),
        ui.create_label(
            "A line that is too long for its place ends in an ellipsis instead of spilling over.",
            classes="muted",
            text_overflow="ellipsis",
        ),
        row(
            ui,
            *(ui.create_label(role.title(), text_color=role) for role in ("good", "warning", "bad")),
            gap=14,
        ),
    )


def pictures(ui: IGlazier) -> SleekElement:
    caption = ui.create_label(
        "16:9",
        font_size="large",
        font_style="bold",
        text_color="white",
        text_contrast="plain",
        position=(12, 8),
    )
    view = ui.create_image(sunset(640, 360), size_scale=(1, 1), border_radius=8)
    frame = glazier.Texture(stone_frame())
    sprites = [
        ui.create_sprite(frame, borders=4, texel_size=2, pixelated=True, draw_method="tiled", size=(96, 64)),
        ui.create_sprite(frame, borders=4, texel_size=2, pixelated=True, size=(96, 40)),
    ]
    heart = ui.create_image(HEART, size=(48, 48), text_color="bad", align_self="center")
    tilt = ui.create_slider(
        orientation="vertical",
        minimum=-45,
        maximum=45,
        value=0,
        accessible_name="Tilt",
        on_value_changed=lambda _, degrees: setattr(heart, "rotation", degrees),
    )
    return card(
        ui,
        "Images and sprites",
        ui.create_frame(
            ui.create_constraint_frame(view, caption, aspect_ratio=16 / 9, size=(100, 180), grow=1),
            ui.create_frame(*sprites, heart, layout=Column(gap=8, justify="center")),
            tilt,
            layout=Row(gap=12, align="center"),
            grow=1,
        ),
    )


def scrolling(ui: IGlazier, status: glazier.SleekLabel) -> SleekElement:
    places = ("Harbour", "Old mill", "Salt marsh", "Watchtower", "Crystal cave", "Ferry", "Orchard", "Ruins")
    quests = [
        ui.create_button(
            f"Quest {number + 1}: {places[number % len(places)]}",
            classes="ghost quest",
            on_clicked=lambda button: setattr(status, "text", button.text),
        )
        for number in range(40)
    ]
    view = ui.create_scroll_view(
        *quests, layout=Column(padding=(4, 12, 4, 4)), size=(None, 120), grow=1, classes="well"
    )
    return card(ui, "Scroll view", view)


def elements_page(ui: IGlazier, status: glazier.SleekLabel) -> SleekElement:
    cards = (
        buttons(ui, status),
        fields(ui, status),
        numbers(ui),
        typography(ui),
        pictures(ui),
        scrolling(ui, status),
    )
    return page(ui, *cards)


def theme_switch(ui: IGlazier) -> SleekElement:
    def choose(chosen: glazier.SleekButton) -> None:
        ui.theme = THEMES[chosen.text]()
        for button in switch.children:
            button.classes = "primary" if button is chosen else "ghost"

    switch = row(ui, *(ui.create_button(name, classes="ghost", on_clicked=choose) for name in THEMES), gap=4)
    switch.children[0].classes = "primary"
    return switch


def build(ui: IGlazier) -> None:
    ui.add_stylesheet(STYLE)
    status = ui.create_label("Ready", name="status", classes="muted", grow=1, text_overflow="ellipsis")
    title = ui.create_label("Glazier", font_size="title", font_style="bold")
    header = ui.create_frame(
        title, status, theme_switch(ui), layout=Row(gap=20, padding=(16, 24, 4, 24), align="center")
    )
    pages = {
        "Elements": elements_page(ui, status),
        "Controls": controls_page(ui, status),
        "Containers": containers_page(ui, status),
        "Lists": lists_page(ui, status),
        "Icons": icons_page(ui),
    }
    ui.root.layout = Column()
    ui.root.extend([header, Tabs(ui, pages, name="pages", grow=1, padding=(0, 24, 24, 24))])


if __name__ == "__main__":
    glazier.run(build, title="Glazier gallery")
