"""The gallery's pages of widgets."""

from collections.abc import Callable

import sleek
from glazier import Column, Grid, Icon, IGlazier, SleekElement, SleekLabel
from glazier_demos._art import sunset
from glazier_demos._cards import card, page, row
from sleek import MenuItem, icons


def reporter(status: SleekLabel, subject: str) -> Callable[[SleekElement, object], None]:
    return lambda _, value: setattr(status, "text", f"{subject}: {value}")


def form(ui: IGlazier, status: SleekLabel, **controls: SleekElement) -> SleekElement:
    """Captions beside controls, each of which reports its value."""
    grid = ui.create_frame(layout=Grid(columns=(84, "1fr"), gap=10, align="center"))
    for name, control in controls.items():
        caption = name.replace("_", " ").capitalize()
        control.configure(name=name, accessible_name=caption, on_value_changed=reporter(status, caption))
        grid.extend([ui.create_label(caption), control])
    return grid


def buttons(ui: IGlazier, status: SleekLabel) -> SleekElement:
    def report(button: SleekElement) -> None:
        status.text = button.tooltip or "Save deleted"

    tools = {"Edit": icons.EDIT, "Duplicate": icons.COPY, "Undo": icons.UNDO}
    return card(
        ui,
        "Buttons",
        row(
            ui,
            sleek.IconButton(ui, icons.PLAY, tooltip="Run", classes="primary", on_clicked=report),
            *(sleek.IconButton(ui, icon, tooltip=tip, on_clicked=report) for tip, icon in tools.items()),
            sleek.ConfirmButton(ui, "Delete save", icon=icons.TRASH, name="erase", on_clicked=report),
        ),
        form(
            ui,
            status,
            difficulty=sleek.StateButton(ui, ["Story", "Normal", "Hard"], value="Normal"),
            jump=sleek.KeyBindingButton(ui, "space"),
            aim=sleek.KeyBindingButton(ui, "mouse_right"),
            crouch=sleek.KeyBindingButton(ui),
        ),
    )


def choices(ui: IGlazier, status: SleekLabel) -> SleekElement:
    return card(
        ui,
        "Choices",
        form(
            ui,
            status,
            quality=sleek.Dropdown(ui, ["Low", "Medium", "High", "Ultra"], value="High"),
            seed=sleek.Dropdown(ui, range(10_000), index=None, placeholder="One of ten thousand"),
            camera=sleek.RadioGroup(ui, ["Near", "Far", "Free"], segmented=True),
            team=sleek.RadioGroup(ui, ["Attack", "Defend", "Spectate"]),
        ),
    )


def progress(ui: IGlazier, status: SleekLabel) -> SleekElement:
    def show_health(_: SleekElement, value: float) -> None:
        health.configure(value=value, text=f"{value:.0f} / 100", classes="bad" if value < 30 else "")

    health = sleek.ProgressBar(ui, maximum=100, accessible_name="Health")
    show_health(health, 72)
    loading = sleek.ProgressBar(ui, value=0.4, classes="good", grow=1, accessible_name="Loading")
    busy = ui.create_toggle("Busy", classes="switch")
    busy.on_value_changed.connect(lambda _, on: setattr(loading, "value", None if on else 0.4))
    return card(
        ui,
        "Sliders and progress",
        form(
            ui,
            status,
            health=sleek.NumberSlider(ui, value=72, maximum=100, step=1, on_value_changed=show_health),
            gamma=sleek.NumberSlider(ui, value=2.2, minimum=1, maximum=3),
        ),
        health,
        row(ui, loading, busy, gap=14),
    )


def color(ui: IGlazier, status: SleekLabel) -> SleekElement:
    picker = sleek.ColorPicker(ui, value="#3fb8e6d0", has_alpha=True, name="paint", grow=1)
    picker.on_value_changed.connect(lambda _, color: reporter(status, "Colour")(picker, tuple(color)))
    return card(ui, "Colour picker", picker)


def menus(ui: IGlazier, status: SleekLabel) -> SleekElement:
    def picked(item: MenuItem) -> None:
        status.text = f"Picked {item.text}"

    friends = sleek.ContextMenu(ui, *(MenuItem(ui, name, on_clicked=picked) for name in ("Ada", "Bo", "Cy")))
    menu = sleek.ContextMenu(
        ui,
        MenuItem(ui, "Equip", icon=icons.SWORD, shortcut="E", on_clicked=picked),
        MenuItem(ui, "Give to", icon=icons.USER, submenu=friends),
        MenuItem(ui, "Sell", icon=icons.COIN, enabled=False),
        sleek.Separator(ui),
        MenuItem(ui, "Drop", icon=icons.TRASH, classes="danger", on_clicked=picked),
    )
    area = sleek.ContextArea(
        ui,
        menu,
        ui.create_image(icons.CHEST, size=(48, 48), text_color="warning"),
        ui.create_label("Right-click anywhere here", classes="muted"),
        ui.create_button("Actions", icon=icons.MORE, on_clicked=menu.open),
        layout=Column(gap=10, padding=16, align="center", justify="center"),
        classes="well",
        grow=1,
    )
    return card(ui, "Context menu", area)


def notices(ui: IGlazier, status: SleekLabel) -> SleekElement:
    def rename(_: SleekElement) -> None:
        dialog = sleek.Dialog(ui, "Name your world", "You can change it later.", ("Cancel", "Create"))
        name = dialog.add(ui.create_string_field("Salt marsh"))
        name.on_text_submitted.connect(lambda *_: dialog.answer("Create"))
        dialog.on_closed.connect(lambda _, answer: reporter(status, answer or "Cancel")(dialog, name.text))
        dialog.show()

    def leave(_: SleekElement) -> None:
        message = "Progress since the last checkpoint will be lost."
        dialog = sleek.Dialog(ui, "Leave the match?", message, ("Stay", "Leave"), classes="danger")
        dialog.show().on_closed.connect(reporter(status, "Answer"))

    def toaster(caption: str, message: str, kind: sleek.types.ToastKind) -> SleekElement:
        return ui.create_button(caption, on_clicked=lambda _: sleek.Toast(ui, message, kind=kind).show())

    return card(
        ui,
        "Dialogs and toasts",
        ui.create_label("A dialog keeps all input until it is answered.", classes="muted"),
        row(ui, ui.create_button("New world", on_clicked=rename), ui.create_button("Quit", on_clicked=leave)),
        ui.create_label("A toast takes none, and leaves by itself.", classes="muted"),
        row(
            ui,
            toaster("News", "Ada joined the game", "info"),
            toaster("Success", "Game saved", "good"),
            toaster("Caution", "Your pack is nearly full", "warning"),
            toaster("Failure", "The server did not answer", "bad"),
        ),
    )


def controls_page(ui: IGlazier, status: SleekLabel) -> SleekElement:
    return page(ui, *(make(ui, status) for make in (buttons, choices, progress, color, menus, notices)))


def sections(ui: IGlazier, status: SleekLabel) -> SleekElement:
    def section(title: str, *steps: str, value: bool = False) -> SleekElement:
        toggles = (ui.create_toggle(step) for step in steps)
        return sleek.Collapsible(ui, title, *toggles, value=value, on_value_changed=reporter(status, title))

    return card(
        ui,
        "Collapsible sections",
        section("The lighthouse", "Find the keeper", "Gather lamp oil", "Climb the tower", value=True),
        section("Salt and iron", "Mend the ferry", "Cross the marsh", value=True),
        section("The old mill", "Free the wheel"),
    )


def screens(ui: IGlazier) -> SleekElement:
    stack = sleek.ScreenStack(ui, name="screens", classes="well", grow=1, min_size=(None, 260))

    def screen(title: str, *children: SleekElement) -> SleekElement:
        heading = ui.create_label(title, font_size="large", font_style="bold", text_alignment="center")
        layout = Column(gap=10, padding=(16, 64), justify="center")
        return ui.create_frame(heading, *children, layout=layout, size_scale=(1, 1))

    def link(title: str, *children: SleekElement) -> SleekElement:
        back = ui.create_button("Back", icon=icons.ARROW_LEFT, on_clicked=lambda _: stack.pop())
        inner = screen(title, *children, back)
        return ui.create_button(title, on_clicked=lambda _: stack.push(inner))

    thanks = ui.create_label("Escape goes back too.", classes="muted", text_alignment="center")
    stack.push(
        screen(
            "Main menu", link("Campaign", link("Chapter one"), link("Chapter two")), link("Credits", thanks)
        )
    )
    return card(ui, "Screen stack", stack)


def panels(ui: IGlazier) -> SleekElement:
    hint = ui.create_label("Drag the title to move it, and any edge to resize it.", classes="muted")
    notes = sleek.Panel(ui, "Journal", hint, name="journal", position=(16, 16), size=(220, 130))
    view = ui.create_image(sunset(320, 180), fit="cover", size=(0, 0), size_scale=(1, 1), border_radius=8)
    picture = ui.create_frame(view, grow=1)
    atlas = sleek.Panel(ui, "Map", picture, closable=True, position=(80, 200), size=(250, 220))
    show = ui.create_button("Show the map", on_clicked=lambda _: setattr(atlas, "visible", True))
    desk = ui.create_frame(notes, atlas, classes="well", clip=True, grow=1, min_size=(340, 340))
    return card(ui, "Panels", desk, show)


def containers_page(ui: IGlazier, status: SleekLabel) -> SleekElement:
    return page(ui, sections(ui, status), screens(ui), panels(ui), rows=1)


def icons_page(ui: IGlazier) -> SleekElement:
    cells = [
        ui.create_frame(
            ui.create_image(icon, size=(32, 32)),
            ui.create_label(name, classes="muted", font_size="tiny"),
            layout=Column(gap=8, padding=(17, 0), align="center"),
        )
        for name, icon in vars(icons).items()
        if isinstance(icon, Icon)
    ]
    sheet = card(ui, "Icons", ui.create_frame(*cells, layout=Grid(min_column_width=98)))
    return page(ui, sheet, rows=1, narrowest=10_000)
