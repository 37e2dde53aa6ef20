"""The HUD that the three game demos share, unchanged: health, hotbar, chat, pause menu and debug overlay."""

from collections.abc import Callable

import glazier
from glazier import Column, Icon, Row
from glazier_demos._arena import MAX_HEALTH, Arena, Power
from sleek import ChatLog, ConfirmButton, Each, NumberSlider, ProgressBar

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
Button.slot.acting { background-color: #ffffff50; }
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
        self.chat.on_frame.connect(self._tell_news)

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
        ui, arena = self.ui, self.arena
        caption = ui.create_label("Health", classes="caption", grow=1)
        number = ui.create_label(lambda: f"{arena.health:.0f}", classes="caption")
        bar = ProgressBar(ui, lambda: arena.health, maximum=MAX_HEALTH, size=(200, 10))
        bar.classes = lambda: "good" if arena.health > 30 else "bad"
        score = ui.create_label(lambda: str(arena.score), classes="number", min_size=(26, 0))
        return ui.create_box(
            ui.create_frame(ui.create_frame(caption, number, layout=Row()), bar, layout=Column(gap=6)),
            ui.create_frame(
                ui.create_image(CRYSTAL, tint="#7ff5e4"), score, layout=Row(gap=6, align="center")
            ),
            layout=Row(gap=20, padding=(14, 18), align="center"),
            classes="glass",
            position=(20, 20),
        )

    def _build_hotbar(self) -> glazier.SleekElement:
        ui = self.ui
        return ui.create_box(
            Each(ui, lambda: self.arena.powers, self._build_slot, layout=Row(gap=8)),
            layout=Row(padding=8),
            classes="glass",
            position=lambda: (max(0, 555 - ui.size[0] / 2), -20),  # centred, unless the chat is there
            position_scale=(0.5, 1),
            pivot=(0.5, 1),
        )

    def _build_slot(self, power: Power) -> glazier.SleekElement:
        ui, key = self.ui, self.arena.powers.index(power) + 1
        button = ui.create_button(icon=ICONS[power.name], name=power.name, tooltip=power.name, size=(58, 58))
        button.classes = lambda: "slot acting" if power.active else "slot"
        button.on_clicked.connect(lambda _: self.arena.use(power))
        button.add(ui.create_label(str(key), classes="caption", position=(7, 3), ignore_layout=True))
        charge = ProgressBar(ui, lambda: power.charge, visible=lambda: power.charge < 1, blocks_pointer=False)
        button.add(charge.configure(position=(12, 49), size=(34, 3), ignore_layout=True))
        return button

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

        panel = ui.create_box(
            ui.create_label("Paused", font_size="title", font_style="bold"),
            ui.create_button("Resume", classes="primary", on_clicked=lambda _: self.pause(False)),
            ConfirmButton(ui, "Restart", on_clicked=restart),
            ui.create_label("Game speed", classes="caption"),
            NumberSlider(ui, glazier.ref(arena, "speed"), minimum=0.5, maximum=2, step=0.1, size=(260, None)),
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

    def _tell_news(self, dt: float) -> None:
        while self.arena.news:
            self.chat.add_line(self.arena.news.pop(0), color="#7ff5e4")


def save_screenshot(ui: glazier.IGlazier, draw_game: Callable[[], None], path: str) -> None:
    """Draw one frame of the game and its HUD into an image file."""
    from PIL import Image

    ui.update(1.0)
    draw_game()
    ui.draw()
    Image.fromarray(ui.screenshot()[..., :3]).save(path)
