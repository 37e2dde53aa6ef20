"""The village on screen: the scenery, the crowd and their name plates, the HUD and the dialogue."""

from collections.abc import Callable, Mapping
from functools import cache, partial
from math import cos, sin

import glazier
import sleek
from glazier import Column, IGlazier, Row, SleekElement, SleekSprite, Texture, events
from glazier_demos._sound import Speaker
from glazier_demos.pixel_rpg import village
from glazier_demos.pixel_rpg.art import ground, people, portraits, scenery, skin
from glazier_demos.pixel_rpg.rules import Person
from glazier_demos.pixel_rpg.story import ERRANDS, ITEMS, NOTES, Action, Story
from glazier_demos.pixel_rpg.village import Point, Prop


@cache
def icon(name: str) -> Texture:
    return Texture(skin.icon(name).pixels)


def figure(ui: IGlazier, person: Person) -> SleekSprite:
    """A sprite that shows the cell of its sheet for the way that someone faces and steps."""
    sheet = Texture(people.walk_sheet(person.look).pixels)
    cells = sheet.cells(*people.CELL)
    return ui.create_sprite(
        sheet, region=lambda: cells[3 * people.FACINGS.index(person.facing) + person.step]
    )


class Wheel(sleek.RadialMenu):
    def paint(self, pen: glazier.Pen) -> None:
        radius = pen.size[0] / 2
        pen.circle((radius, radius), radius, fill="#141228")


class Play(glazier.SleekWrapper):
    """The story's `Stage`."""

    def __init__(
        self,
        ui: IGlazier,
        name: str,
        look: str,
        controls: sleek.InputMap,
        speaker: Speaker,
        pause: Action,
        end: Action,
    ) -> None:
        super().__init__(ui)
        self._controls, self._speaker, self._pause, self._end = controls, speaker, pause, end
        self.story = Story(self, name, look)
        self.world = self.story.world
        self.camera: Point = (0, 0)
        self._lift = 24.0
        self._update(0)
        self.on_frame.connect(self._update)
        self._add_village()
        self._add_hud()
        self.box = self.add(sleek.DialogueBox(ui, lines=3, per_second=45, on_revealed=self._blip))
        controls.on_pressed.connect(self._pressed)
        ui.on_unused_input.connect(self._clicked)

    def teardown(self) -> None:
        self._controls.on_pressed.disconnect(self._pressed)
        self.ui.on_unused_input.disconnect(self._clicked)

    def on_screen(self, x: float, y: float) -> Point:
        return round(x) - self.camera[0], round(y) - self.camera[1]

    def _add_village(self) -> None:
        ui, story, world = self.ui, self.story, self.world

        def picture(prop: Prop | None) -> SleekElement:
            dark, lit = scenery.pictures()[prop]
            return ui.create_image(lambda: lit if story.is_lit else dark)

        def build(thing: Prop | Person) -> SleekElement:
            if isinstance(thing, Prop):
                return picture(thing)
            return figure(ui, thing).configure(tint=lambda: scenery.tint_at(thing.at, story.is_lit))

        def place(thing: Prop | Person) -> tuple[float, float, float]:
            x, y = thing[1:] if isinstance(thing, Prop) else (thing.at[0], thing.at[1] + 2)
            return *self.on_screen(x, y), -y

        def plate(person: Person) -> SleekElement:
            label = ui.create_label(person.name)
            label.visible = lambda: not (self.is_busy and person is world.company)  # the dialogue names them
            return label.configure(classes=lambda: "plate near" if person is world.neighbour else "plate")

        def overhead(person: Person, lift: int = 0) -> Point:
            return self.on_screen(person.at[0], person.at[1] - (11 if person.look == "cat" else 21) - lift)

        def firefly(n: int) -> Point:
            turn = world.time * 0.4 + n
            return self.on_screen(n * 83 % 480 + 12 * sin(turn), 60 + n * 47 % 210 + 7 * cos(turn * 1.7))

        def marker(person: Person) -> SleekElement:
            return ui.create_sprite(arrows, classes="marker", region=partial(arrow_to, person))

        def arrow_to(person: Person) -> tuple[float, ...]:
            angle = markers.angle_to(person)
            return arrows.cells(13, 13)[round((180 if angle is None else angle) / 45) % 8]

        glints, arrows = Texture(ground.ripples().pixels), Texture(skin.arrows().pixels)
        lake = ui.create_animated_sprite(
            glints, frames=glints.cells(480, 120), frame_rate=5, position=(0, 240)
        )
        self.add(ui.create_frame(picture(None), lake, translate=lambda: self.on_screen(0, 0)))
        self.add(sleek.WorldLayer(ui, [*scenery.PROPS, *world.crowd, world.hero], build, place))
        self.add(
            sleek.WorldLayer(ui, range(30), lambda n: ui.create_frame(classes=f"firefly f{n % 3}"), firefly)
        )
        self.add(sleek.WorldLayer(ui, world.crowd, plate, overhead))
        markers = sleek.WorldLayer(
            ui, lambda: [story.goal], marker, partial(overhead, lift=9), off_screen="pin"
        )
        self.add(markers).configure(edge_margin=3, visible=lambda: not self.is_busy)

    def _add_hud(self) -> None:
        ui, story, world, tr = self.ui, self.story, self.world, self.ui.tr

        def errand(item: str) -> SleekElement:
            tick = ui.create_image(lambda: icon("done" if item in story.bag else "todo"))
            label = ui.create_label(tr(ERRANDS[item]), classes=lambda: "muted" if item in story.bag else "")
            return ui.create_frame(tick, label, layout=Row(gap=2, align="center"))

        def slot(item: str) -> SleekElement:
            return ui.create_image(icon(item), classes="slot", tooltip=tr(ITEMS[item]))

        errands = sleek.Each(ui, lambda: story.errands, errand, layout=Column(), classes="plaque errands")
        self.add(errands).configure(position=(3, 3), visible=lambda: bool(story.errands) and not story.is_lit)
        menu = ui.create_button(icon=icon("menu"), classes="square", name="menu", focusable=False)
        menu.configure(accessible_name=tr("Menu"), on_clicked=self._open_menu)
        bag = sleek.Each(ui, lambda: story.bag, slot, layout=Row(gap=1))
        self.add(ui.create_frame(bag, menu, layout=Row(gap=3), position=(317, 3), pivot=(1, 0)))
        hint = ui.create_label(self._hint, classes="plaque", allow_rich_text=True)
        self.add(hint).configure(position=(160, 176), pivot=(0.5, 1))
        hint.visible = lambda: not self.is_busy and (world.neighbour is not None or not story.errands)

    def _hint(self) -> str:
        tr, points = self.ui.tr, self.ui.active_device in ("mouse", "touch")
        if (person := self.world.neighbour) is None:
            return f"<input={'mouse_left' if points else 'navigate'}> {tr('Walk')}"
        return f"<input={'mouse_left' if points else 'talk'}> {tr('Talk to {name}', name=person.name)}"

    @property
    def is_busy(self) -> bool:
        """Whether a conversation or a menu has the player's attention."""
        return not self.ui.should_game_process_key_down

    def _update(self, dt: float) -> None:
        controls, world = self._controls, self.world
        push = controls.axis("left", "right"), controls.axis("up", "down")
        world.update(dt, (0, 0) if self.is_busy else push)
        x, y = world.hero.at
        self._lift += ((-8 if self.is_busy else 24) - self._lift) * min(dt * 6, 1)  # clear of the dialogue
        left, top = round(x) - 160, round(y) - 90 - round(self._lift)
        self.camera = min(max(left, 0), village.WIDTH - 320), min(max(top, 0), village.HEIGHT - 180)

    def _pressed(self, action: str) -> None:
        if action == "talk":
            self.world.talk(self.world.neighbour)
        elif action == "menu":
            self._open_menu()

    def _open_menu(self, _: object = None) -> None:
        self.world.halt()
        self._pause()

    def _clicked(self, event: events.Event) -> None:
        if isinstance(event, events.PointerDown):
            self.world.point_at(event.x + self.camera[0], event.y + self.camera[1])

    def _blip(self, _: object, index: int, letter: str) -> None:
        if index % 3 == 0 and letter.isalpha():
            self._speaker.play("voice")

    def say(
        self,
        who: Person,
        text: str,
        choices: Mapping[str, Action | None] | None = None,
        then: Action | None = None,
    ) -> None:
        tr, face = self.ui.tr, portraits.portrait(who.look).pixels
        replies = {tr(caption): action for caption, action in (choices or {}).items()}
        self.box.say(tr(text, name=self.world.hero.name), who.name, portrait=face, choices=replies, then=then)

    def announce(self, item: str) -> None:
        self._speaker.play("item")
        found = self.ui.tr("You got the <color=warning>{item}</color>!", item=self.ui.tr(ITEMS[item]))
        self.box.say(found, portrait=portraits.keepsake(item).pixels)

    def ask_for_note(self, answer: Callable[[str], None]) -> None:
        def play(note: str, _: object) -> None:
            self._speaker.play(note)
            answer(note)

        ui = self.ui
        items = (
            sleek.RadialItem(ui, ui.tr(caption), icon=icon(note), on_clicked=partial(play, note))
            for note, caption in NOTES.items()
        )
        Wheel(ui, *items, text=ui.tr("Play"), modal=True).open(self)

    def celebrate(self) -> None:
        self._end()

    def light_up(self) -> None:
        self._speaker.play("flame")
        self._speaker.loop("festival")
        if not self.ui.reduced_motion:
            flash = self.add(self.ui.create_frame(size_scale=(1, 1), background_color="#fff6c8"))
            flash.animate(duration=0.9, easing="steps(6)", opacity=0, on_finished=SleekElement.destroy)
