"""The UI that each game here attaches, and the record of the input that is left to the game."""

import glazier

SIZE = (400, 300)
GROUND = (0, 128, 0)
game = []
clicks = []


def build(ui):
    place = {"size": (160, 30)}
    ui.root.add(
        ui.create_box(
            ui.create_string_field(name="a", position=(10, 10), **place),
            ui.create_string_field(name="b", position=(10, 50), **place),
            ui.create_button("Play", position=(10, 90), on_clicked=lambda _: clicks.append("Play"), **place),
            name="panel",
            position=(20, 20),
            size=(180, 170),
        )
    )
    ui.root.add(
        ui.create_box(
            background_color="#ff0000", size=(20, 20), border_radius=0, position_scale=(1, 1), pivot=(1, 1)
        )
    )


def attach(target, **options):
    ui = glazier.attach(target, **options)
    build(ui)
    return ui
