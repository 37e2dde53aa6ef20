"""A settings screen on glass: tabs, key rebinding, apply and revert."""

from typing import Any

import glazier
import sleek
from glazier import Column, Grid, IGlazier, Row, SleekElement
from glazier.events import KeyDown, PadDown
from glazier_demos._art import sunset
from glazier_demos._fit import shrinking_frame
from sleek import icons

RESOLUTIONS = ((1280, 720), (1600, 900), (1920, 1080), (2560, 1440), (3440, 1440), (3840, 2160))
LANGUAGES = ("Deutsch", "English", "Español", "Français", "Italiano", "Polski", "Português", "Українська")
BINDINGS = {
    "Forward": "w",
    "Backward": "s",
    "Left": "a",
    "Right": "d",
    "Jump": "space",
    "Sprint": "left_shift",
    "Attack": "mouse_left",
    "Inventory": "tab",
}

STYLE = """
.glass, .glass-dynamic { --glass-blur: 18px; --glass-tint: #3a1c7a59; }
SettingsScreen { border-radius: 28px; }
.caption { font-weight: 500; }
.hint { font-size: small; color: var(--muted); }
.unsaved { color: var(--warning); }
"""


class SettingsScreen(glazier.SleekWrapper, glazier.SleekBox):
    """The controls hold what the player is trying out, and `applied` what the game goes by."""

    def __init__(self, ui: IGlazier, scene: SleekElement) -> None:
        super().__init__(ui, classes="glass", name="settings", layout=Column(gap=18, padding=28))
        self.configure(position_scale=(0.03, 0.5), pivot=(0, 0.5), max_size=(710, 590))
        self.configure(size=(0, -32), size_scale=(0.94, 1))
        self.scene = scene
        self.controls: dict[str, Any] = {}
        self.tabs = sleek.Tabs(ui, orientation="vertical", grow=1, min_size=(None, 0))
        self.tabs.style["gap"] = 22
        self.tabs.add_tab("Video", self.video(), icons.MONITOR)
        self.tabs.add_tab("Audio", self.audio(), icons.VOLUME)
        self.tabs.add_tab("Controls", self.bindings(), icons.GAMEPAD)
        self.tabs.add_tab("Interface", self.interface(), icons.SLIDERS)
        self.defaults = self.applied = self.chosen()

        self.status = ui.create_label(name="status", grow=1, min_size=(0, None), text_overflow="ellipsis")
        reset = sleek.ConfirmButton(ui, "Defaults", prompt="Reset everything?", icon=icons.REFRESH)
        reset.on_clicked.connect(lambda _: self.load(self.defaults))
        self.revert_button = ui.create_button("Revert", icon=icons.UNDO)
        self.revert_button.on_clicked.connect(lambda _: self.load(self.applied))
        self.apply_button = ui.create_button(
            "Apply", icon=icons.CHECK, classes="primary", on_clicked=self.apply
        )
        self.add(ui.create_label("Settings", font_size="title", font_style="bold"))
        self.extend([self.tabs, sleek.Separator(ui, padding=0)])
        footer = self.add(ui.create_frame(layout=Row(gap=10, align="center")))
        footer.extend([self.status, reset, self.revert_button, self.apply_button])
        self.preview()

    def page(self, *rows: tuple[str, str, SleekElement]) -> SleekElement:
        """Each row is a setting's name, a hint and its control."""
        ui = self.ui
        grid = ui.create_frame(layout=Grid(columns=("1fr", 240), gap=(16, 18), align="center"))
        for name, hint, control in rows:
            self.controls[name] = control
            control.configure(accessible_name=name, on_value_changed=lambda *_: self.preview())
            words = ui.create_frame(ui.create_label(name, classes="caption"), layout=Column())
            words.add(ui.create_label(hint, classes="hint", visible=bool(hint)))
            grid.extend([words, control])
        return ui.create_scroll_view(grid, layout=Column(padding=(4, 12, 4, 4)), axes="vertical")

    def percent(self, value: int, minimum: int = 0) -> SleekElement:
        return sleek.NumberSlider(self.ui, value=value, minimum=minimum, maximum=100, step=1, unit="%")

    def switch(self, value: bool) -> SleekElement:
        return self.ui.create_toggle(value=value, classes="switch")

    def segments(self, *options: str, value: str) -> SleekElement:
        return sleek.RadioGroup(self.ui, options, value=value, segmented=True)

    def video(self) -> SleekElement:
        ui = self.ui
        sizes = sleek.Dropdown(ui, RESOLUTIONS, index=2, caption=lambda size: f"{size[0]} × {size[1]}")
        modes = sleek.StateButton(ui, ["Fullscreen", "Borderless", "Windowed"])
        view = sleek.NumberSlider(ui, value=90, minimum=60, maximum=120, step=1, unit="°")
        return self.page(
            ("Resolution", "Lower is faster", sizes),
            ("Display mode", "How it shares the desktop", modes),
            ("Quality", "Shadows, foliage and water", self.segments("Low", "Medium", "High", value="High")),
            ("Brightness", "Watch the sky as you change it", self.percent(100, minimum=30)),
            ("Field of view", "How much of the world is in sight", view),
            ("V-sync", "Stops tearing", self.switch(True)),
            ("Motion blur", "Softens fast turns", self.switch(False)),
        )

    def audio(self) -> SleekElement:
        output = sleek.RadioGroup(self.ui, ["Headphones", "Stereo speakers", "Surround"])
        return self.page(
            ("Master", "Everything at once", self.percent(80)),
            ("Music", "Score and radio", self.percent(55)),
            ("Effects", "Footsteps, weather and combat", self.percent(90)),
            ("Voices", "Dialogue and team chat", self.percent(100)),
            ("Output", "Where sound is placed", output),
        )

    def bindings(self) -> SleekElement:
        buttons = {action: sleek.KeyBindingButton(self.ui, key) for action, key in BINDINGS.items()}

        def claim(button: sleek.KeyBindingButton, binding: str | None) -> None:
            for action, other in buttons.items():
                if binding is not None and other is not button and other.value == binding:
                    other.value = None
                    self.notify(f"{action} is now unbound", "warning")

        for button in buttons.values():
            button.on_value_changed.connect(claim)
        return self.page(*((action, "", button) for action, button in buttons.items()))

    def interface(self) -> SleekElement:
        ui = self.ui
        return self.page(
            ("Language", "Of menus and subtitles", sleek.Dropdown(ui, LANGUAGES, value="English")),
            ("Subtitles", "For dialogue", self.segments("Off", "Small", "Large", value="Small")),
            ("Reduce motion", "Menus change at once", self.switch(False)),
            ("Accent colour", "Of sliders, switches and tabs", sleek.ColorPicker(ui, value="accent")),
        )

    def chosen(self) -> dict[str, Any]:
        return {name: control.value for name, control in self.controls.items()}

    def load(self, values: dict[str, Any]) -> None:
        for name, value in values.items():
            self.controls[name].value = value
        self.preview()

    def preview(self) -> None:
        ui, chosen = self.ui, self.chosen()
        self.scene.tint = (round(chosen["Brightness"] * 2.55),) * 3
        ui.reduced_motion = chosen["Reduce motion"]
        accent = ui.root.style["--accent"] = chosen["Accent colour"]
        is_pale = 0.3 * accent.r + 0.6 * accent.g + 0.1 * accent.b > 150
        ui.root.style["--on-accent"] = "black" if is_pale else "white"
        changes = sum(value != self.applied[name] for name, value in chosen.items())
        self.status.text = f"{changes} unsaved change{'s' * (changes > 1)}" if changes else "Up to date"
        self.status.classes = "unsaved" if changes else "muted"
        if not changes and ui.focused in (self.apply_button, self.revert_button):
            self.tabs.pages[self.tabs.value or ""].focus()  # a disabled button would drop it
        self.apply_button.enabled = self.revert_button.enabled = bool(changes)

    def apply(self, _: SleekElement) -> None:
        def answered(_: SleekElement, answer: str | None) -> None:
            if answer == "Keep":
                self.save()
            else:
                self.load({"Resolution": self.applied["Resolution"]})

        sizes = self.controls["Resolution"]
        if sizes.value == self.applied["Resolution"]:
            self.save()
        else:
            message = f"The game will run at {sizes.text}."
            dialog = sleek.Dialog(self.ui, "Keep this resolution?", message, ("Go back", "Keep"))
            dialog.configure(classes="glass-dynamic", on_closed=answered).show()

    def save(self) -> None:
        self.applied = self.chosen()
        self.preview()
        self.notify("Settings applied", "good")

    def notify(self, message: str, kind: sleek.types.ToastKind) -> None:
        sleek.Toast(self.ui, message, kind=kind, classes="glass-dynamic").show()

    # The pages turn from the footer too.

    def handle_key(self, event: KeyDown) -> bool:
        return self.tabs.handle_key(event)

    def handle_pad(self, event: PadDown) -> bool:
        return self.tabs.handle_pad(event)


def build(ui: IGlazier) -> None:
    ui.add_stylesheet(STYLE)
    scene = ui.scene.add(ui.create_image(sunset(1280, 720), fit="cover", size=(0, 0), size_scale=(1, 1)))
    shrinking_frame(ui, 720, 420).add(SettingsScreen(ui, scene)).focus()


if __name__ == "__main__":
    glazier.run(build, title="Settings")
