"""A settings screen on glass: tabs, key rebinding, apply and revert, in four languages.

Its German, Japanese and Arabic translations are model-written, and no native speaker has checked them.
"""

from dataclasses import dataclass, replace
from functools import partial
from operator import ne
from pathlib import Path

import glazier
import sleek
from glazier import Column, Grid, IGlazier, Property, Row, SleekElement, translatable
from glazier.events import KeyDown, PadDown
from glazier.types import Marked
from glazier_demos._art import sunset
from glazier_demos._fit import shrinking_frame
from sleek import icons

RESOLUTIONS = ((1280, 720), (1600, 900), (1920, 1080), (2560, 1440), (3440, 1440), (3840, 2160))
LANGUAGES = {"en": "English", "de": "Deutsch", "ja": "日本語", "ar": "العربية"}
MODES = translatable("Fullscreen"), translatable("Borderless"), translatable("Windowed")
QUALITIES = translatable("Low"), translatable("Medium"), translatable("High")
OUTPUTS = translatable("Headphones"), translatable("Stereo speakers"), translatable("Surround")
SUBTITLES = translatable("Off"), translatable("Small"), translatable("Large")

STYLE = """
.glass, .glass-dynamic { --glass-blur: 18px; --glass-tint: #3a1c7a59; }
SettingsScreen { border-radius: 28px; }
.caption { font-weight: 500; }
.hint { font-size: small; color: var(--muted); }
.unsaved { color: var(--warning); }
"""


@dataclass
class Settings:
    """The game's own object, which knows nothing of the UI."""

    resolution: tuple[int, int] = (1920, 1080)
    mode: str = "Fullscreen"
    quality: str = "High"
    brightness: float = 100
    field_of_view: float = 90
    vsync: bool = True
    motion_blur: bool = False
    master: float = 80
    music: float = 55
    effects: float = 90
    voices: float = 100
    output: str = "Headphones"
    forward: str | None = "w"
    backward: str | None = "s"
    left: str | None = "a"
    right: str | None = "d"
    jump: str | None = "space"
    sprint: str | None = "left_shift"
    attack: str | None = "mouse_left"
    inventory: str | None = "tab"
    language: str = "en"
    subtitles: str = "Small"
    reduce_motion: bool = False
    accent: glazier.Color = glazier.Color(86, 89, 217)  # noqa: RUF009 (it is immutable)


class SettingsScreen(glazier.SleekWrapper, glazier.SleekBox):
    """The controls show and change `chosen`, which the player is trying out. The game goes by `applied`."""

    previewed = Property(Settings(), changed="preview")

    def __init__(self, ui: IGlazier) -> None:
        super().__init__(ui, classes="glass", name="settings", layout=Column(gap=18, padding=28))
        self.configure(position_scale=(0.03, 0.5), pivot=(0, 0.5), follows_direction=True)
        self.configure(size=(0, -32), size_scale=(0.94, 1), max_size=(710, 590))
        self.chosen, self.applied = Settings(), Settings()
        self.previewed = lambda: self.chosen
        self.setting = partial(glazier.ref, self.chosen)
        self.tabs = sleek.Tabs(ui, orientation="vertical", grow=1, min_size=(None, 0))
        self.tabs.style["gap"] = 22
        self.tabs.add_tab(ui.tr("Video"), self.video(), icons.MONITOR)
        self.tabs.add_tab(ui.tr("Audio"), self.audio(), icons.VOLUME)
        self.tabs.add_tab(ui.tr("Controls"), self.controls(), icons.GAMEPAD)
        self.tabs.add_tab(ui.tr("Interface"), self.interface(), icons.SLIDERS)
        self.add(ui.create_label(ui.tr("Settings"), font_size="title", font_style="bold"))
        self.extend([self.tabs, sleek.Separator(ui, padding=0), self.footer()])

    def changes(self) -> int:
        return sum(map(ne, vars(self.chosen).values(), vars(self.applied).values()))

    def footer(self) -> SleekElement:
        ui, tr = self.ui, self.ui.tr
        unsaved, saved = tr("{n} unsaved change", "{n} unsaved changes", n=self.changes), tr("Up to date")
        status = ui.create_label(lambda: str(unsaved if self.changes() else saved), name="status", grow=1)
        status.configure(classes=lambda: "unsaved" if self.changes() else "muted", min_size=(0, None))
        reset = sleek.ConfirmButton(ui, tr("Defaults"), prompt=tr("Reset everything?"), icon=icons.REFRESH)
        reset.on_clicked.connect(lambda _: self.load(Settings()))
        revert = ui.create_button(tr("Revert"), icon=icons.UNDO, on_clicked=lambda _: self.load(self.applied))
        apply = ui.create_button(tr("Apply"), icon=icons.CHECK, classes="primary", on_clicked=self.apply)
        revert.enabled = apply.enabled = lambda: self.changes() > 0
        return ui.create_frame(status, reset, revert, apply, layout=Row(gap=10, align="center"))

    def page(self, *rows: tuple[Marked, Marked | str, SleekElement]) -> SleekElement:
        """Each row is a setting's name, a hint and its control."""
        ui = self.ui
        grid = ui.create_frame(layout=Grid(columns=("1fr", 240), gap=(16, 18), align="center"))
        for name, hint, control in rows:
            words = ui.create_frame(ui.create_label(name, classes="caption"), layout=Column())
            words.add(ui.create_label(hint, classes="hint", visible=bool(hint), max_size=(210, None)))
            grid.extend([words, control.configure(accessible_name=name)])
        return ui.create_scroll_view(grid, layout=Column(padding=(4, 12, 4, 4)), axes="vertical")

    def slider(self, name: str, least: int = 0, most: int = 100, unit: str = "%") -> SleekElement:
        return sleek.NumberSlider(self.ui, self.setting(name), minimum=least, maximum=most, step=1, unit=unit)

    def switch(self, name: str) -> SleekElement:
        return self.ui.create_toggle(value=self.setting(name), classes="switch")

    def radio(self, name: str, options: tuple[str, ...], segmented: bool = True) -> SleekElement:
        ui = self.ui
        return sleek.RadioGroup(ui, options, value=self.setting(name), caption=ui.tr, segmented=segmented)

    def video(self) -> SleekElement:
        ui, tr = self.ui, self.ui.tr
        sizes = sleek.Dropdown(ui, RESOLUTIONS, value=self.setting("resolution"), caption=size_in_words)
        modes = sleek.StateButton(ui, MODES, value=self.setting("mode"), caption=tr)
        view = self.slider("field_of_view", 60, 120, "°")
        return self.page(
            (tr("Resolution"), tr("Lower is faster"), sizes),
            (tr("Display mode"), tr("How it shares the desktop"), modes),
            (tr("Quality"), tr("Shadows, foliage and water"), self.radio("quality", QUALITIES)),
            (tr("Brightness"), tr("Watch the sky as you change it"), self.slider("brightness", 30)),
            (tr("Field of view"), tr("How much of the world is in sight"), view),
            (tr("V-sync"), tr("Stops tearing"), self.switch("vsync")),
            (tr("Motion blur"), tr("Softens fast turns"), self.switch("motion_blur")),
        )

    def audio(self) -> SleekElement:
        tr = self.ui.tr
        return self.page(
            (tr("Master"), tr("Everything at once"), self.slider("master")),
            (tr("Music"), tr("Score and radio"), self.slider("music")),
            (tr("Effects"), tr("Footsteps, weather and combat"), self.slider("effects")),
            (tr("Voices"), tr("Dialogue and team chat"), self.slider("voices")),
            (tr("Output"), tr("Where sound is placed"), self.radio("output", OUTPUTS, segmented=False)),
        )

    def controls(self) -> SleekElement:
        ui, tr = self.ui, self.ui.tr
        actions = {
            "forward": tr("Forward"), "backward": tr("Backward"), "left": tr("Left"), "right": tr("Right"),
            "jump": tr("Jump"), "sprint": tr("Sprint"), "attack": tr("Attack"), "inventory": tr("Inventory"),
        }  # fmt: skip

        def claim(button: sleek.KeyBindingButton, key: str | None) -> None:
            for name, action in actions.items():
                if key is not None and name != button.data and getattr(self.chosen, name) == key:
                    setattr(self.chosen, name, None)
                    self.notify(tr("{action} is now unbound", action=action), "warning")

        button = partial(sleek.KeyBindingButton, ui, on_value_changed=claim)
        return self.page(*((actions[name], "", button(self.setting(name), data=name)) for name in actions))

    def interface(self) -> SleekElement:
        ui, tr = self.ui, self.ui.tr
        languages = sleek.Dropdown(
            ui, LANGUAGES, value=self.setting("language"), caption=LANGUAGES.__getitem__
        )
        accent = sleek.ColorPicker(ui, self.setting("accent"))
        return self.page(
            (tr("Language"), tr("The translations are model-written"), languages),
            (tr("Subtitles"), tr("For dialogue"), self.radio("subtitles", SUBTITLES)),
            (tr("Reduce motion"), tr("Menus change at once"), self.switch("reduce_motion")),
            (tr("Accent colour"), tr("Of sliders, switches and tabs"), accent),
        )

    def preview(self) -> None:
        """Follow the settings that are not an element's property."""
        ui, chosen = self.ui, self.chosen
        if ui.locale != chosen.language:
            ui.locale = chosen.language
        ui.reduced_motion = chosen.reduce_motion
        accent = ui.root.style["--accent"] = chosen.accent
        is_pale = 0.3 * accent.r + 0.6 * accent.g + 0.1 * accent.b > 150
        ui.root.style["--on-accent"] = "black" if is_pale else "white"

    def load(self, settings: Settings) -> None:
        vars(self.chosen).update(vars(settings))
        self.tabs.focus()  # a button that is about to be disabled would drop it

    def apply(self, _: SleekElement) -> None:
        tr = self.ui.tr

        def answered(_: SleekElement, answer: object) -> None:
            if answer == tr("Keep"):
                self.save()
            else:
                self.chosen.resolution = self.applied.resolution

        if self.chosen.resolution == self.applied.resolution:
            self.save()
        else:
            message = tr("The game will run at {size}.", size=size_in_words(self.chosen.resolution))
            dialog = sleek.Dialog(self.ui, tr("Keep this resolution?"), message, (tr("Go back"), tr("Keep")))
            dialog.configure(classes="glass-dynamic", on_closed=answered).show()

    def save(self) -> None:
        self.applied = replace(self.chosen)
        self.load(self.applied)
        self.notify(self.ui.tr("Settings applied"), "good")

    def notify(self, message: Marked, kind: sleek.types.ToastKind) -> None:
        sleek.Toast(self.ui, message, kind=kind, classes="glass-dynamic").show()

    # The pages turn from the footer too.

    def handle_key(self, event: KeyDown) -> bool:
        return self.tabs.handle_key(event)

    def handle_pad(self, event: PadDown) -> bool:
        return self.tabs.handle_pad(event)


def size_in_words(size: tuple[int, int]) -> str:
    return f"{size[0]} × {size[1]}"


def build(ui: IGlazier) -> None:
    ui.add_stylesheet(STYLE)
    ui.translations = glazier.Translations(Path(__file__).parent / "locale")
    screen = SettingsScreen(ui)
    sky = ui.scene.add(ui.create_image(sunset(1280, 720), fit="cover", size=(0, 0), size_scale=(1, 1)))
    sky.tint = lambda: (round(screen.chosen.brightness * 2.55),) * 3
    shrinking_frame(ui, 720, 420).add(screen).focus()


if __name__ == "__main__":
    glazier.run(build, title="Settings")
