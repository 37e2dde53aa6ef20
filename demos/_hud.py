"""The HUD that the three game demos share, unchanged: health, hotbar, chat, pause menu and debug overlay."""

from collections.abc import Callable

import glazier
from glazier import Column, Icon, Row
from glazier_demos._arena import MAX_HEALTH, Arena, Power
from sleek import ChatLog, ConfirmButton, NumberSlider, ProgressBar

ICONS = {
    "Dash": Icon("M5 6l6 6-6 6M13 6l6 6-6 6"),
    "Shield": Icon("M12 3l7 3v6c0 4-3 7.5-7 9c-4-1.5-7-5-7-9V6z"),
    "Pulse": Icon("M13 3L5 13.5h6L10 21l9-11h-6z"),
    "Magnet": Icon("M5 4h4v8a3 3 0 0 0 6 0V4h4v8a7 7 0 0 1-14 0zM5 8h4M15 8h4"),
    "Heal": Icon("M9.5 4h5v5.5H20v5h-5.5V20h-5v-5.5H4v-5h5.5z"),
}
CRYSTAL = Icon("M12 3l7 9-7 9-7-9zM5 12h14")
STYLE = """
.glass { border-radius: 20px; }
.glass-dynamic { --glass-blur: 16px; }
.caption { font-size: small; color: #ffffffc0; }
.number { font-size: 20px; font-weight: 600; font-variant-numeric: tabular-nums; }
ProgressBar { background-color: #00000050; }
.slot ProgressBar { --fill: #ffffffb0; }
Button.slot { background-color: #ffffff14; border-radius: 13px; padding: 0; }
Button.slot:checked { background-color: #ffffff50; }
Button.slot::icon { width: 26px; height: 26px; }
#veil { background-color: #05061040; border: none; border-radius: 0; box-shadow: none; }
"""


class Hud:
    """Shows an `Arena`, and takes the keys that the UI has left to the game."""

    def __init__(self, ui: glazier.IGlazier, arena: Arena) -> None:
        self.ui, self.arena = ui, arena
        self.quit_requested = False
        ui.add_stylesheet(STYLE)
        ui.root.extend([self._build_status(), self._build_chat(), self._build_hotbar(), self._build_menu()])
        ui.debug_overlay.configure(position=(20, 104))
        self.chat.add_rich_line("<b>WASD</b> moves, and <b>1</b> to <b>5</b> use your powers.")
        self.chat.add_rich_line("<b>T</b> chats, <b>Esc</b> pauses, <b>F3</b> shows the counters.")
        ui.on_frame.connect(self._refresh)

    def key_down(self, name: str) -> None:
        """A key that the UI did not use."""
        self.arena.held.add(name)
        if name in ("t", "return"):
            self.chat.field.focus()
        elif name == "escape":
            self.pause(True)
        elif name == "f3":
            self.ui.debug_overlay.visible = not self.ui.debug_overlay.visible
        elif name in ("1", "2", "3", "4", "5"):
            self.arena.use(self.arena.powers[int(name) - 1])

    def key_up(self, name: str) -> None:
        """The release of such a key, which comes even if the chat has taken the keyboard since."""
        self.arena.held.discard(name)

    def pause(self, paused: bool) -> None:
        """Open or close the pause menu."""
        self.arena.paused = self.menu.visible = paused
        self.ui.debug_overlay.set_indicator("Paused", paused)

    def _build_status(self) -> glazier.SleekElement:
        ui = self.ui
        self.health = ProgressBar(ui, maximum=MAX_HEALTH, size=(200, 10))
        self.health_text = ui.create_label(classes="caption")
        self.score = ui.create_label(classes="number", min_size=(26, 0))
        return ui.create_box(
            ui.create_frame(
                ui.create_frame(
                    ui.create_label("Health", classes="caption", grow=1), self.health_text, layout=Row()
                ),
                self.health,
                layout=Column(gap=6),
            ),
            ui.create_frame(
                ui.create_image(CRYSTAL, tint="#7ff5e4"), self.score, layout=Row(gap=6, align="center")
            ),
            layout=Row(gap=20, padding=(14, 18), align="center"),
            classes="glass",
            position=(20, 20),
        )

    def _build_hotbar(self) -> glazier.SleekElement:
        self.slots = [self._build_slot(index, power) for index, power in enumerate(self.arena.powers)]
        self.hotbar = self.ui.create_box(
            *(button for button, _ in self.slots),
            layout=Row(gap=8, padding=8),
            classes="glass",
            position_scale=(0.5, 1),
            pivot=(0.5, 1),
        )
        return self.hotbar

    def _build_slot(self, index: int, power: Power) -> tuple[glazier.SleekButton, ProgressBar]:
        ui = self.ui
        button = ui.create_button(
            icon=ICONS[power.name], name=power.name, tooltip=power.name, classes="slot", size=(58, 58)
        )
        button.on_clicked.connect(lambda _: self.arena.use(self.arena.powers[index]))
        button.add(ui.create_label(str(index + 1), classes="caption", position=(7, 3), ignore_layout=True))
        charge = ProgressBar(ui, position=(12, 49), size=(34, 3), ignore_layout=True, blocks_pointer=False)
        return button, button.add(charge)

    def _build_chat(self) -> glazier.SleekElement:
        self.chat = ChatLog(self.ui, classes="glass", size=(354, 160), on_text_submitted=self._send)
        self.chat.configure(position=(20, -20), position_scale=(0, 1), pivot=(0, 1))
        self.chat.field.configure(placeholder="Press T to chat", border_radius=13)
        self.chat.field.on_text_submitted.connect(lambda field, _: field.blur())
        return self.chat

    def _build_menu(self) -> glazier.SleekElement:
        ui, arena = self.ui, self.arena

        def restart(_: object) -> None:
            arena.restart()
            self.pause(False)

        speed = NumberSlider(ui, minimum=0.5, maximum=2, step=0.1, value=arena.speed, size=(260, None))
        speed.on_value_changed.connect(lambda _, value: setattr(arena, "speed", value))
        panel = ui.create_box(
            ui.create_label("Paused", font_size="title", font_style="bold"),
            ui.create_button("Resume", classes="primary", on_clicked=lambda _: self.pause(False)),
            ConfirmButton(ui, "Restart", on_clicked=restart),
            ui.create_label("Game speed", classes="caption"),
            speed,
            ui.create_button("Quit", on_clicked=lambda _: setattr(self, "quit_requested", True)),
            layout=Column(gap=12, padding=24),
            classes="glass-dynamic",
            border_radius=28,
            position_scale=(0.5, 0.45),
            pivot=(0.5, 0.5),
        )
        self.menu = ui.create_box(panel, name="veil", size_scale=(1, 1), modal=True, visible=False)
        self.menu.on_cancelled.connect(lambda _: self.pause(False))
        return self.menu

    def _send(self, chat: ChatLog, text: str) -> None:
        chat.add_line(text, "You", name_color="#ffd479")

    def _refresh(self, dt: float) -> None:
        """Assigning an equal value does nothing, so everything can be set on every frame."""
        arena = self.arena
        self.hotbar.position = (max(0, 555 - self.ui.size[0] / 2), -20)  # Centred, unless the chat is there.
        self.health.value = arena.health
        self.health.classes = "good" if arena.health > 30 else "bad"
        self.health_text.text = f"{arena.health:.0f}"
        self.score.text = str(arena.score)
        for (button, charge), power in zip(self.slots, arena.powers, strict=True):
            button.set_state("checked", power.active)
            charge.visible, charge.value = power.charge < 1, power.charge
        while arena.news:
            self.chat.add_line(arena.news.pop(0), color="#7ff5e4")


def save_screenshot(ui: glazier.IGlazier, draw_game: Callable[[], None], path: str) -> None:
    """Draw one frame of the game and its HUD into an image file."""
    from PIL import Image

    ui.update(1.0)
    draw_game()
    ui.draw()
    Image.fromarray(ui.screenshot()[..., :3]).save(path)
