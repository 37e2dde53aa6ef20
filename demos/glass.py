"""Liquid glass over a moving scene: drag a lens, press and pull the buttons, and tune every parameter."""

import math
from collections.abc import Callable
from functools import partial

import glazier
from glazier import Column, Grid, Icon, IGlazier, Press, Row, SleekElement, SleekWrapper, Spring, Theme
from glazier_demos._art import sunset
from glazier_demos._landscape import WEATHERS, Landscape
from sleek import icons

STYLE = """
.headline { font-size: 88px; font-weight: 800; letter-spacing: -3px; line-height: 1.1; color: white; }
.lede { font-size: 18px; font-weight: 500; line-height: 1.5; color: white; }
.noon .headline, .noon .lede { color: #10224d; }
.heading { font-size: 19px; font-weight: 700; letter-spacing: -0.3px; }
.caption { font-size: 12px; font-weight: 500; font-variant-numeric: tabular-nums; }

.lens { border-radius: 999px; cursor: grab; }
.lens:active { --glass-flex: 7px; --glass-touch-light: 0.3; }
Button.round { padding: 0; }
Button.round::icon { width: 22px; height: 22px; }
Button.drop { --glass-merge: 30px; }
Button.drop::icon { width: 28px; height: 28px; }
Button.item {
  background-color: transparent; border: none; border-radius: 14px; padding: 8px 12px; text-align: left;
}
Button.tab { background-color: transparent; border: none; border-radius: 22px; padding: 0; }
Button.tab::icon { width: 22px; height: 22px; }
Button.tab:checked { background-color: var(--track); }

.sidebar { border-radius: 28px; --glass-blur: 9px; }
.night .sidebar { --accent: white; }
.sidebar Slider::handle { width: 14px; height: 14px; }
.albums { background-color: #0c0d18; border-radius: 36px; box-shadow: 0 18px 50px #00000059; }
.albums ScrollView::scrollbar { opacity: 0; }
.bar { border-radius: 28px; --glass-blur: 4px; }
.options { border-radius: 26px; --glass-blur: 12px; }
.cover { border-radius: 18px; corner-shape: squircle; color: white; }
.album { font-size: 13px; font-weight: 600; color: white; }
.dialog {
  border-radius: 32px; --glass-blur: 14px; --glass-shadow-blur: 24px; --glass-shadow-color: #00000059;
}
.dialog Label { text-align: center; }
.dialog Button { border-radius: 18px; padding: 8px 20px; }
"""

# The caption, the property, its range and first value, and how a value is written.
PARAMETERS = (
    ("Blur", "blur", 0, 24, 0.4, "{}px"),
    ("Bevel", "bevel", 0, 44, 24, "{}px"),
    ("Thickness", "thickness", 0, 80, 34, "{}px"),
    ("Refractive index", "refractive-index", 1, 2.4, 1.5, "{}"),
    ("Dispersion", "dispersion", 0, 0.25, 0.035, "{}"),
    ("Zoom", "zoom", 1, 2.5, 1.12, "{}"),
    ("Blacks", "luma-low", 0, 1, 0.04, "{}"),
    ("Whites", "luma-high", 0, 1.3, 1.04, "{}"),
    ("Saturation", "saturation", 0, 2.5, 1.12, "{}"),
    ("Tint", "tint", 0, 1, 0, "rgb(255 60 140 / {})"),
    ("Fallback colour", "background-color", 0, 1, 0.16, "rgb(255 255 255 / {})"),
    ("Rim", "rim", 0, 1, 1, "{}"),
    ("Rim width", "rim-width", 0, 6, 1.25, "{}px"),
    ("Glow", "glow", 0, 1, 0.45, "{}"),
    ("Light angle", "light-angle", -180, 180, -45, "{}"),
    ("Reflection", "reflection", 0, 1, 0.25, "{}"),
    ("Reflection width", "reflection-width", 0, 20, 5, "{}px"),
    ("Reflection blur", "reflection-blur", 0, 16, 2, "{}px"),
    ("Shadow", "shadow-color", 0, 1, 0.2, "rgb(0 0 0 / {})"),
    ("Shadow blur", "shadow-blur", 0, 32, 14, "{}px"),
    ("Shadow offset", "shadow-offset", -24, 24, 10, "{}px"),
    ("Merge", "merge", 0, 80, 40, "{}px"),
)
ALBUMS = (
    ("Low Tide", icons.GLOBE, "#00d2ff, #2a3cff"),
    ("Ember", icons.FLAME, "#ffd23f, #ff2e4d"),
    ("Orchard", icons.APPLE, "#b6f542, #00a878"),
    ("Facets", icons.GEM, "#ff7ad9, #7a2bff"),
    ("Voltage", icons.BOLT, "#fff056, #ff8a00"),
    ("Slow Heart", icons.HEART_FILLED, "#ff8a8a, #e0107a"),
    ("Polaris", icons.STAR_FILLED, "#8f7bff, #1b1b8f"),
    ("Regent", icons.CROWN, "#3df5c8, #0077d9"),
)
LEDE = (
    "Light slows as it enters the pane and bends toward the normal, so whatever lies behind a curved edge "
    "is gathered, stretched and folded back on itself. Blue bends a little more than red."
)
BAR = "glass-dynamic glass-adaptive bar"
SIDEBAR_WIDTH = 296


class Lens(SleekWrapper):
    """Glass that follows the pointer while it is held."""

    keeps_drag = True

    def handle_press(self, press: Press) -> bool:
        self._start = self.translate
        return True

    def handle_drag(self, press: Press) -> None:
        self.translate = (self._start[0] + press.moved[0], self._start[1] + press.moved[1])


def round_button(ui: IGlazier, icon: Icon, name: str, classes: str, side: float = 48) -> glazier.SleekButton:
    return ui.create_button(icon=icon, accessible_name=name, size=(side, side), classes=f"round {classes}")


def albums(ui: IGlazier) -> SleekElement:
    """The header and the tab bar both float over one list, so they share one blur."""
    view = ui.create_scroll_view(axes="vertical", size_scale=(1, 1), layout=Grid(2, gap=14, padding=(84, 16)))
    for title, icon, colors in ALBUMS * 3:
        emblem = ui.create_image(icon, size=(64, 64), position_scale=(0.5, 0.5), pivot=(0.5, 0.5))
        cover = ui.create_frame(emblem, size=(None, 137), classes="cover")
        cover.style["background-image"] = f"linear-gradient(150deg, {colors})"
        view.add(ui.create_frame(cover, ui.create_label(title, classes="album"), layout=Column(gap=6)))
    view.scroll_offset = (0, 96)

    header = ui.create_box(
        ui.create_label("Albums", classes="heading", grow=1, text_alignment="left"),
        ui.create_image(icons.SEARCH, size=(20, 20)),
        layout=Row(padding=(0, 22), align="center"),
        position=(12, 12), size=(-24, 56), size_scale=(1, 0), classes=BAR,
    )  # fmt: skip
    tabs = ui.create_box(
        layout=Row(padding=6),
        position=(12, -12), position_scale=(0, 1), pivot=(0, 1), size=(-24, 56), size_scale=(1, 0),
        classes=BAR,
    )  # fmt: skip

    def choose(chosen: SleekElement) -> None:
        for tab in tabs.children:
            tab.set_state("checked", tab is chosen)

    for name in ("HOME", "HEART", "CLOCK", "USER"):
        icon = getattr(icons, name)
        tabs.add(
            ui.create_button(
                icon=icon, accessible_name=name.title(), classes="tab", grow=1, on_clicked=choose
            )
        )
    choose(tabs.children[0])
    return ui.create_frame(
        view, header, tabs, classes="albums", clip=True,
        position=(-28, 96), position_scale=(1, 0), pivot=(1, 0), size=(320, -124), size_scale=(0, 1),
    )  # fmt: skip


def drops(ui: IGlazier) -> SleekElement:
    """Three buttons, of which the outer two swing in and out of the middle one."""
    left = round_button(ui, icons.HEART_FILLED, "Favourite", "glass glass-clear drop", 72)
    middle = round_button(ui, icons.PLAY, "Play", "glass glass-clear drop", 96)
    right = round_button(ui, icons.PLUS, "Add", "glass glass-clear drop", 72)
    left.position, middle.position, right.position = (0, 12), (80, 0), (184, 12)
    middle.on_clicked.connect(
        lambda _: setattr(middle, "icon", icons.PAUSE if middle.icon is icons.PLAY else icons.PLAY)
    )
    time = 0.0

    @ui.on_frame.connect
    def swing(dt: float) -> None:
        nonlocal time
        time += 0 if ui.reduced_motion else dt
        left.translate = (-8 - 20 * math.sin(time * 1.3), 0)
        right.translate = (10 - 20 * math.cos(time * 1.3), 0)

    return ui.create_frame(
        left, middle, right, size=(256, 96), position=(0, -150), position_scale=(0.48, 1), pivot=(0.5, 1)
    )


def now_playing(ui: IGlazier) -> SleekElement:
    cover = ui.create_frame(size=(48, 48), classes="glass")
    cover.style["border-radius"] = "13px"
    cover.style["--glass-shadow-color"] = "transparent"
    cover.glass.set_background(sunset(96, 96))
    titles = ui.create_frame(
        ui.create_label("Snell’s Window", font_style="bold", font_size=16, text_alignment="left"),
        ui.create_label("The Refractions", classes="muted", text_alignment="left"),
        layout=Column(), grow=1,
    )  # fmt: skip
    return ui.create_box(
        cover, titles, ui.create_image(icons.VOLUME, size=(22, 22)),
        layout=Row(gap=14, padding=(14, 24, 14, 14), align="center"), classes="glass glass-dark",
        size=(400, None), position=(0, -40), position_scale=(0.48, 1), pivot=(0.5, 1),
    )  # fmt: skip


def sidebar(ui: IGlazier, lenses: list[SleekElement]) -> SleekElement:
    def row(caption: str, name: str, low: float, high: float, first: float, form: str) -> SleekElement:
        readout = ui.create_label(classes="caption", size=(32, None), text_alignment="right")

        def tune(_: object, value: float) -> None:
            readout.text = f"{value:.{0 if high > 20 and name != 'blur' else 1 if high > 3 else 2}f}"
            for lens in lenses:
                lens.style[f"--glass-{name}"] = form.format(round(value, 3))

        tune(None, first)
        slider = ui.create_slider(
            minimum=low, maximum=high, value=first, size=(80, 20), grow=1,
            accessible_name=name, on_value_changed=tune,
        )  # fmt: skip
        label = ui.create_label(caption, classes="caption", size=(100, None), text_alignment="left")
        return ui.create_frame(label, slider, readout, layout=Row(gap=6, align="center"))

    rows = ui.create_scroll_view(
        *(row(*parameter) for parameter in PARAMETERS),
        axes="vertical", layout=Column(gap=4, padding=(0, 22)), size=(None, 0), grow=1,
    )  # fmt: skip
    still = ui.create_toggle(
        "Reduce motion", classes="switch caption", value=ui.reduced_motion,
        on_value_changed=lambda _, value: setattr(ui, "reduced_motion", value),
    )  # fmt: skip
    heading = ui.create_frame(
        ui.create_label("Lenses", classes="heading", grow=1, text_alignment="left"), still,
        layout=Row(padding=(0, 22), align="center"),
    )  # fmt: skip
    return ui.create_box(
        heading, rows, layout=Column(gap=8, padding=(18, 0)), classes="glass-dynamic sidebar", name="sidebar",
        position=(28, 96), size=(SIDEBAR_WIDTH, -124), size_scale=(0, 1),
    )  # fmt: skip


def show_dialog(ui: IGlazier) -> None:
    def close(_: object) -> None:
        dialog.modal = False
        dialog.animate(opacity=0, duration=0.7, easing="ease-in-out").on_finished.connect(
            lambda *_: dialog.destroy()
        )

    dialog = ui.create_box(
        ui.create_label("Glass does not dim", classes="heading"),
        ui.create_label("Its content clears first, then its rim, and last of all its body."),
        ui.create_button("Fade away", classes="primary", on_clicked=close),
        layout=Column(gap=14, padding=28, align="center"), classes="glass-dynamic dialog",
        size=(320, None), position_scale=(0.5, 0.42), pivot=(0.5, 0.5),
        opacity=0, modal=True, on_cancelled=close,
    )  # fmt: skip
    ui.root.add(dialog).animate(opacity=1, duration=0.45)


def menu(ui: IGlazier, landscape: Landscape) -> SleekElement:
    box = ui.create_box(layout=Column(padding=8), size=(220, None), classes="glass-dynamic options")

    def item(caption: str, action: Callable[[], object]) -> None:
        def chosen(_: object) -> None:
            box.remove()
            action()

        box.add(ui.create_button(caption, classes="item", on_clicked=chosen))

    def set_weather(name: str) -> None:
        landscape.show(name)
        ui.theme = Theme.dark() if name == "Night" else Theme.light()
        ui.root.classes = name.lower()

    for name in WEATHERS:
        item(name, partial(set_weather, name))
    item("Show a dialog", lambda: show_dialog(ui))
    item("Scene backdrop on or off", lambda: setattr(ui.glass, "scene_backdrop", not ui.glass.scene_backdrop))
    return box


def build(ui: IGlazier) -> None:
    ui.theme = Theme.light()
    ui.add_stylesheet(STYLE)
    landscape = Landscape(ui)
    words = ui.create_frame(
        ui.create_label("Liquid Glass", classes="headline"), ui.create_label(LEDE, classes="lede"),
        layout=Column(gap=10), size=(540, None), position=(0, 84), position_scale=(0.48, 0), pivot=(0.5, 0),
    )  # fmt: skip
    lens_look = "glass-dynamic glass-clear lens"
    lenses: list[SleekElement] = [
        Lens(
            ui, name="lens", classes=lens_look, size=(176, 176), position=(92, 76), position_scale=(0.48, 0)
        ),
        Lens(ui, classes=lens_look, size=(290, 92), position=(-236, 196), position_scale=(0.48, 0)),
    ]
    chip = Lens(
        ui, name="chip", classes="glass-dynamic glass-adaptive lens",
        layout=Row(gap=8, padding=(12, 20), align="center"), position=(-270, 30), position_scale=(0.48, 0),
    )  # fmt: skip
    chip.extend(
        [
            ui.create_image(icons.STAR_FILLED, size=(20, 20)),
            ui.create_label("Drag me onto the sun", font_style="bold"),
        ]
    )
    panel = sidebar(ui, lenses)
    is_open = True

    def slide(_: object) -> None:
        nonlocal is_open
        is_open = panel.enabled = not is_open
        panel.animate(translate=(0 if is_open else -SIDEBAR_WIDTH - 80, 0), easing=Spring())

    tune = round_button(ui, icons.SLIDERS, "Parameters", "glass glass-adaptive")
    tune.position, tune.name = (28, 28), "tune"
    tune.on_clicked.connect(slide)
    more = round_button(ui, icons.MORE, "Menu", "glass glass-adaptive glass-flow")
    more.position, more.position_scale, more.name = (-76, 28), (1, 0), "more"
    options = menu(ui, landscape)
    more.on_clicked.connect(lambda _: more.open_popup(options))
    ui.root.extend([words, albums(ui), drops(ui), now_playing(ui), tune, more, panel, chip, *lenses])


if __name__ == "__main__":
    glazier.run(build, title="Liquid glass")
