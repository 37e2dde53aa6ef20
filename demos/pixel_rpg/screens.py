"""The game's set-up, and its menus: the title, the hero's name, the pause menu and the ending."""

from collections.abc import Callable
from functools import partial
from math import sin
from pathlib import Path

import glazier
import sleek
from glazier import Column, IGlazier, Row, SleekButton, SleekElement, SleekFrame, Texture
from glazier.types import Bindable
from glazier_demos._sound import Speaker
from glazier_demos.pixel_rpg import sounds
from glazier_demos.pixel_rpg.art import font, portraits, skin, vista
from glazier_demos.pixel_rpg.play import Play, figure, icon
from glazier_demos.pixel_rpg.rules import Person
from glazier_demos.pixel_rpg.story import HEROES

CONTROLS = {
    "up": ["up", "w", "pad_up", "left_stick_up"],
    "down": ["down", "s", "pad_down", "left_stick_down"],
    "left": ["left", "a", "pad_left", "left_stick_left"],
    "right": ["right", "d", "pad_right", "left_stick_right"],
    "talk": ["enter", "space", "pad_confirm"],
    "menu": ["escape", "pad_start"],
}
LETTERS = ["ABCDEFGHIJKLM NOPQRSTUVWXYZ abcdefghijklm nopqrstuvwxyz"]


class Game:
    def __init__(self, ui: IGlazier) -> None:
        self.ui, self.name, self.look = ui, HEROES["wren"], "wren"
        ui.title, ui.design_size, ui.minimum_size = "Emberwick", (320, 180), (320, 180)
        ui.whole_scale = ui.letterbox = ui.low_resolution = ui.hover_focuses = True
        ui.theme = glazier.Theme.bare()
        ui.fonts.register_grid(
            font.grid().pixels, font.CELL, font.CHARACTERS, family="Ember", proportional=True
        )
        for name in skin.ICON_NAMES:
            ui.fonts.register_icon(name, icon(name))
        ui.load_stylesheet(Path(__file__).with_name("style.css"), images=skin.pictures())
        ui.on_screen_keyboard = partial(glazier.OnScreenKeyboard.open, pages=LETTERS)
        ui.root.configure(cursor_image=Texture(skin.cursor().pixels), cursor_hotspot=(1, 1))
        self.controls = sleek.InputMap(ui, CONTROLS)
        self.speaker = Speaker(sounds.RECIPES)
        ui.on_sound.connect(self.speaker.play)
        self.screen: SleekElement = ui.create_frame()
        self.title()

    def show(self, screen: SleekElement) -> None:
        self.screen.destroy()
        self.screen = self.ui.root.add(screen)
        screen.configure(size_scale=(1, 1), classes="screen").focus()

    def title(self) -> None:
        ui, screen = self.ui, self.lake(is_lit=False)
        screen.add(ui.create_image(font.logo("Emberwick").pixels, name="logo"))
        screen.add(ui.create_label(ui.tr("The night the Lantern went out"), classes="motto"))
        screen.add(ui.create_frame(grow=1))
        screen.add(self.menu(self.button(ui.tr("New game"), self.ask_name), self.sound_switch()))
        self.speaker.loop("dusk")
        self.show(screen)

    def ask_name(self) -> None:
        ui, screen = self.ui, self.lake(is_lit=False)

        def choose(look: str) -> None:
            self.look, self.name = look, HEROES[look] if self.name in HEROES.values() else self.name

        def card(look: str) -> SleekButton:
            button = self.button("", partial(choose, look))
            button.add(ui.create_image(portraits.portrait(look).pixels))
            button.add(figure(ui, Person("", look, (0, 0))))
            button.configure(name=look, accessible_name=HEROES[look], layout=Column(gap=-2, align="center"))
            return button.configure(classes=lambda: "hero chosen" if look == self.look else "hero")

        begin = self.button(ui.tr("Begin"), self.start).configure(enabled=lambda: bool(self.name.strip()))
        field = ui.create_string_field(glazier.ref(self, "name"), max_length=8, name="name", grow=1)
        field.on_text_submitted.connect(lambda *_: begin.focus())
        keys = self.button("", lambda: glazier.OnScreenKeyboard.open(field, LETTERS))
        keys.configure(icon=icon("keys"), classes="square", name="keys", accessible_name=ui.tr("Letters"))
        window = ui.create_box(
            ui.create_label(ui.tr("Who lights the lamps?"), classes="heading"),
            ui.create_frame(field, keys, layout=Row(gap=3)),
            ui.create_frame(*map(card, HEROES), layout=Row(justify="space_evenly", padding=(4, 0, 0, 0))),
            self.menu(begin).configure(align_self="center"),
        )
        screen.add(window).configure(classes="window", size=(245, 156), layout=Column(gap=5))
        self.show(screen.configure(on_cancelled=lambda _: self.title()))
        field.select_all()

    def start(self) -> None:
        self.show(
            Play(self.ui, self.name.strip(), self.look, self.controls, self.speaker, self.pause, self.end)
        )

    def pause(self) -> None:
        ui = self.ui
        shade = ui.create_box(
            classes="shade", size_scale=(1, 1), modal=True, on_cancelled=SleekElement.destroy
        )
        shade.layout = Column(align="center", justify="center")
        items = self.button(ui.tr("Resume"), shade.destroy), self.sound_switch()
        menu = self.menu(*items, self.button(ui.tr("Back to title"), self.title))
        heading = ui.create_label(ui.tr("Paused"), classes="heading")
        shade.add(ui.create_box(heading, menu, classes="window", layout=Column(gap=5)))
        self.screen.add(shade)

    def end(self) -> None:
        ui, screen = self.ui, self.lake(is_lit=True)
        clock = {"time": 0.0}
        screen.on_frame.connect(lambda dt: clock.update(time=clock["time"] + dt))

        def place(number: int) -> tuple[float, float]:
            risen = (clock["time"] * (3 + number % 4) + number * 37) % 124
            return 230 + number * 29 % 80 - risen * (number * 7 % 19) / 10 + 2 * sin(risen / 6), 116 - risen

        lanterns = [Texture(vista.sky_lantern(is_far).pixels) for is_far in (True, False)]
        sky = sleek.WorldLayer(ui, range(36), lambda n: ui.create_image(lanterns[n % 4 > 1]), place)
        screen.add(sky).ignore_layout = True
        screen.add(ui.create_image(font.logo("The End").pixels, name="logo"))
        words = ui.tr("Every boat came home, thanks to {name}.", name=self.name.strip())
        screen.add(ui.create_label(words, classes="motto"))
        screen.add(ui.create_frame(grow=1))
        screen.add(self.menu(self.button(ui.tr("Play again"), self.title)))
        self.show(screen)

    def lake(self, is_lit: bool) -> SleekFrame:
        """A screen with the view behind it."""
        sheet = Texture(vista.vista(is_lit))
        view = self.ui.create_animated_sprite(sheet, frames=sheet.cells(320, 180), frame_rate=5)
        return self.ui.create_frame(
            view.configure(ignore_layout=True), layout=Column(align="center", padding=12)
        )

    def menu(self, *buttons: SleekButton) -> SleekFrame:
        return self.ui.create_frame(*buttons, classes="menu", layout=Column(gap=1), wraps_focus=True)

    def button(self, caption: Bindable[str], action: Callable[[], object]) -> SleekButton:
        return self.ui.create_button(caption, on_clicked=lambda _: action())

    def sound_switch(self) -> SleekButton:
        tr, speaker = self.ui.tr, self.speaker
        return self.button(
            lambda: str(tr("Sound: on") if speaker.volume else tr("Sound: off")),
            lambda: setattr(speaker, "volume", 1 - speaker.volume),
        )
