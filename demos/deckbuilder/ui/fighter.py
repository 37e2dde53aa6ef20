"""One fighter: what it means to do, its figure, its health, and the numbers that fly off it."""

from functools import partial

import sleek
from glazier import Column, IGlazier, Row, Shader, SleekElement, SleekWrapper

from ..art import cards as art
from ..art import creatures
from ..rules import Change, Fight, Fighter

CAPTIONS = {"damage": "{}", "blocked": "Blocked", "block": "+{} block", "heal": "+{}", "might": "+{} might"}
BURN = """
    uniform float amount;

    vec4 effect(vec2 uv) {
        vec2 at = uv * 26.0;
        float ripple = sin(at.x + 2.0 * sin(at.y)) + sin(1.3 * at.y + 2.0 * sin(at.x));
        float left = 0.4 + 0.1 * ripple + 0.4 * uv.y;
        vec4 color = picture(uv);
        color.rgb = mix(vec3(1.0, 0.7, 0.25) * color.a, color.rgb, smoothstep(0.0, 0.12, left - amount));
        return color * step(amount, left);
    }
"""


class FighterView(SleekWrapper):
    def __init__(self, ui: IGlazier, fight: Fight, fighter: Fighter) -> None:
        super().__init__(ui)
        self.fighter = fighter
        self.configure(name=fighter.name, layout=Column(align="center"))
        if fighter is not fight.hero:
            self.add(self.intent(fight))
        size = creatures.CREATURES[fighter.name][1]
        self.figure = self.add(ui.create_image(creatures.figure(fighter.name), size=size, classes="figure"))
        bar = self.add(
            sleek.ProgressBar(ui, lambda: fighter.health, maximum=fighter.most_health, size=(140, 18))
        )
        bar.configure(text=lambda: f"{fighter.health} / {fighter.most_health}")
        bar.classes = lambda: "guarded" if fighter.block else ""
        self.add(ui.create_label(fighter.name, classes="caption"))
        shield = self.add(
            ui.create_image(art.emblem("block"), classes="shield", visible=lambda: fighter.block > 0)
        )
        shield.configure(ignore_layout=True, size=(44, 44), position_scale=(0.5, 1), position=(-104, -50))
        shield.add(ui.create_label(lambda: str(fighter.block), classes="number", size_scale=(1, 1)))

    def intent(self, fight: Fight) -> SleekElement:
        ui, move = self.ui, partial(fight.intent, self.fighter)
        return ui.create_box(
            ui.create_image(lambda: art.emblem("attack" if move() > 0 else "block"), size=(34, 34)),
            ui.create_label(lambda: str(abs(move())), classes="number"),
            layout=Row(align="center"),
            classes="intent glass",
            opacity=lambda: 1 if fight.heros_turn else 0,
            tooltip=lambda: f"Will deal {move()} damage" if move() > 0 else f"Will gain {-move()} block",
        )

    def lunge(self, reach: float) -> None:
        self.figure.animate(duration=0.1, translate=(reach, 0)).then(duration=0.3, translate=(0, 0))

    def show(self, change: Change, number: int) -> None:
        label = self.ui.create_label(CAPTIONS[change.kind].format(change.amount), text_overflow="visible")
        self.flash(
            label.configure(classes=f"floating {change.kind}", position=(number % 2 * 56 - 20, -30)), 1.05
        )
        if change.kind == "damage":
            self.flash(self.ui.create_image(art.slash(), classes="slash", rotation=number * 80), 0.27)
            self.figure.animate(duration=0.35, tint=["#ff5040", "#ffffff"])
        if not self.fighter.health:
            self.enabled = False
            if self.ui.supports_shaders:
                self.figure.shader = Shader(BURN, amount=0.0)
                self.figure.animate(duration=0.9, shader=self.figure.shader.replace(amount=1.0))

    def flash(self, element: SleekElement, seconds: float) -> None:
        """Show an element over the figure until its animation in the stylesheet has all but ended."""
        self.add(element).configure(ignore_layout=True, position_scale=(0.5, 0.5), pivot=(0.5, 0.5))
        self.ui.call_later(seconds, element.destroy)
