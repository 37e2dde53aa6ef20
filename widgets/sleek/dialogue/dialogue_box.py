"""What characters say, a page at a time."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from math import ceil
from typing import Any, NamedTuple, Unpack

import glazier
from glazier import Column, IGlazier, Pressable, Property, Row, Signal, SleekBox, checks
from glazier.events import CONFIRM_KEYS, Direction, KeyDown, PadDown, PointerDown
from glazier.types import Bindable, Handlers, Offer, PictureSource, Timer
from sleek import icons
from sleek.ancestry import glass_for_popup, lineage
from sleek.captions import unbroken
from sleek.steps import ends_if_destroyed, in_turn
from sleek.widget import Widget

_MARGIN = 0.025
"""Of its parent, kept free beside it and under it."""
_CHOICES_GAP = 4.0
_FEWEST_CHOICE_LINES = 2.5
_REACTION_SECONDS = 0.25
"""A confirm that comes this soon after the choices was meant to skip the typing."""
_MOST_OVERSIZE = 1.5
"""How much higher than the text a portrait in pixel art may be, before it is made smaller."""


class DialogueBoxProps(glazier.props.BoxProps, total=False):
    """The keywords of `DialogueBox`."""

    lines: Bindable[int]
    per_second: Bindable[float]
    on_revealed: Callable[[DialogueBox, int, str], object]
    on_chosen: Callable[[DialogueBox, Any], object]
    on_finished: Callable[[DialogueBox], object]


class _Speech(NamedTuple):
    text: Any
    speaker: Any
    portrait: glazier.Texture | glazier.Icon | None
    choices: list[tuple[Any, Callable[[], object] | None]]
    then: Callable[[], object] | None


def _words(name: str, value: Any) -> Any:
    return value if callable(value) else checks.named("DialogueBox.say", name, checks.text, value)


class DialogueBox(Widget, Pressable, SleekBox, endless=True):
    """A conversation along the bottom of its parent. It is shown, as a modal, while it speaks.

    A click, Enter, Space or the pad's confirm shows the rest of the page, and then goes on to the next.
    Without `modal` it takes no focus, and so leaves keys and pads to the game, which calls `activate`.
    """

    lines = Property(3, check=checks.count, changed="_lines_changed")
    """How many lines make a page."""
    per_second = Property(40.0, check=checks.positive, changed="_go_on_revealing")
    """How many graphemes appear in a second."""
    on_revealed = Signal[int, str]()
    """A grapheme appeared. Handlers get its index and its text."""
    on_chosen = Signal[Any]()
    """The player picked this one of a line's choices. What handlers `say` comes next."""
    on_finished = Signal[()]()
    """The player went past the last thing that it had to say, and it is hidden."""

    def __init__(self, ui: IGlazier, **props: Unpack[DialogueBoxProps]) -> None:
        super().__init__(ui, **props)
        self.configure(classes="raised", layout=Row(align="start"), visible=False, modal=True)
        self.configure(size_scale=(1 - 2 * _MARGIN, 0), accessible_role="dialog")
        self.configure(position_scale=(0.5, 1 - _MARGIN), pivot=(0.5, 1))
        self._speech: _Speech | None = None
        self._waiting: deque[_Speech] = deque()
        self._replies: list[_Speech] | None = None
        """What handlers say while the player's answer is being handled."""
        self._buttons: list[glazier.SleekButton] = []
        self._is_unread = False
        """Whether the choices are too new to have been read."""
        self._wait: Timer | None = None
        self._line_height = 0.0
        self._was_cleared = False

        self._portrait = self.add(ui.create_image(classes="portrait", fit="contain", visible=False))
        self._speaker = ui.create_label(classes="speaker", visible=False)
        self.label = ui.create_label(classes="line", allow_rich_text=True, page_lines=self.lines)
        """The text that is being said."""
        self.label.on_revealed.connect(lambda _, index, text: self.on_revealed.emit(index, text))
        self.label.on_resized.connect(self._label_resized)
        self.label.on_focus_changed.connect(self._label_focused)
        self.label.watch("visible_characters", self._count_changed)
        words = ui.create_frame(self._speaker, self.label, classes="words", layout=Column())
        self.add(words).configure(grow=1, min_size=(0, None))
        self._more = self.add(ui.create_image(icons.CHEVRON_DOWN, classes="more", ignore_layout=True))
        self._more.configure(position_scale=(1, 1), pivot=(1.3, 1.3), follows_direction=True, visible=False)
        self._list = ui.create_scroll_view(axes="vertical", layout=Column())
        self._choices = self.add(ui.create_box(self._list, classes="choices raised", layout=Column()))
        self._choices.configure(ignore_layout=True, follows_direction=True, visible=False)

    @property
    def is_speaking(self) -> bool:
        """Whether it has something to show."""
        return self._speech is not None

    @property
    def is_revealing(self) -> bool:
        """Whether some of the page has yet to appear."""
        return self.label.visible_characters is not None

    def say(
        self,
        text: Bindable[str],
        speaker: Bindable[str] = "",
        *,
        portrait: PictureSource | None = None,
        choices: Iterable[Any] | Mapping[Any, Callable[[], object] | None] = (),
        then: Callable[[], object] | None = None,
    ) -> None:
        """Say rich text, after whatever is waiting. Pass players' words through `glazier.escape`.

        `choices` are plain captions, or a mapping from each to a function that picking it calls. `then` is
        called once the player goes past this text.
        """
        if isinstance(choices, str):
            raise TypeError(
                f'DialogueBox.say.choices: expected captions such as ("Yes", "No"), not {choices!r}'
            )
        connect = Handlers[()](Offer("the box", ())).connect
        action = partial(checks.named, "DialogueBox.say", check=checks.optional(connect))
        pairs = choices.items() if isinstance(choices, Mapping) else ((each, None) for each in choices)
        options = [(_words("choices", caption), action("choices", value=call)) for caption, call in pairs]
        if not isinstance(portrait, glazier.Texture | glazier.Icon | None):
            portrait = glazier.Texture(portrait)
        speech = _Speech(
            _words("text", text), _words("speaker", speaker), portrait, options, action("then", value=then)
        )
        (self._waiting if self._replies is None else self._replies).append(speech)
        if self._speech is None and self._replies is None:
            self._start_next()

    def clear(self) -> None:
        """Drop all that it has to say and hide it, firing nothing."""
        self._was_cleared = True
        self._waiting.clear()
        if self._replies:
            self._replies.clear()
        self._start_next()

    def activate(self) -> None:
        """Show the rest of the page, or else go on. Choices get focus, and wait to be picked."""
        if self._speech is None:
            return
        if self._buttons:
            if self.ui.focused not in self._buttons:
                self._buttons[0].focus()
        elif self.is_revealing:
            self.label.visible_characters = None
        elif self._has_more_pages():
            self._turn_to(self.label.page_end)
        else:
            self._go_past(self._speech.then)

    def handle_press_outside(self, event: PointerDown) -> None:
        if event.button == "left":
            self.activate()

    def handle_cancel(self) -> bool:
        if self.is_revealing:
            self.activate()
            return True
        return self._leave_links()

    def handle_key(self, event: KeyDown) -> bool:
        if event.key != "tab":
            return event.key in CONFIRM_KEYS and not event.modifiers - {"shift"} and self._is_too_soon()
        self._allow_confirm()
        return self.modal and not self._buttons and self._leave_links()

    def handle_pad(self, event: PadDown) -> bool:
        return event.button == "confirm" and self._is_too_soon()

    def handle_direction(self, direction: Direction) -> bool:
        self._allow_confirm()
        focused = self.ui.focused
        if focused in self._buttons and direction in ("up", "down"):
            place = self._buttons.index(focused) + (1 if direction == "down" else -1)
            self._buttons[place % len(self._buttons)].focus()
            return True
        if focused in self._buttons and self.label.focusable:
            self.label.focus()
            return True
        return self.modal and self._leave_links()

    def teardown(self) -> None:
        self._allow_confirm()

    def _is_too_soon(self) -> bool:
        return self._is_unread and self.ui.focused in self._buttons

    def _ignore_confirm(self) -> None:
        self._is_unread, self._wait = True, self.ui.call_later(_REACTION_SECONDS, self._allow_confirm)

    def _allow_confirm(self) -> None:
        if self._wait is not None:
            self._wait.cancel()
        self._is_unread, self._wait = False, None

    def _leave_links(self) -> bool:
        """Take focus from the line's links, so that confirm goes on. False if they did not have it."""
        if had_focus := self.ui.focused is self.label:
            (self._buttons[0] if self._buttons else self).focus(inherit=not self.modal)
        return had_focus

    def _has_more_pages(self) -> bool:
        return self.label.page_end < self.label.character_count

    @ends_if_destroyed
    def _start_next(self) -> None:
        speech = self._speech = self._waiting.popleft() if self._waiting else None
        if speech is None:
            self.visible = False  # at once, or this modal would dismiss a menu that `then` opened
        self.label.visible_characters = None
        self._drop_choices()
        self.cancel_input()  # a press on the last line must not hurry this one
        if speech is not None:
            self.visible = True
            self.label.text, self._speaker.text = speech.text, speech.speaker
            self._speaker.visible, self.accessible_name = bool(speech.speaker), self._speaker.text
            self._portrait.texture, self._portrait.visible = speech.portrait, speech.portrait is not None
            self._fit_portrait()
            if self.on_link_clicked:
                self.label.on_link_clicked.connect(self._link_clicked)
            self._turn_to(0)

    @ends_if_destroyed
    def _turn_to(self, start: int) -> None:
        self._more.visible = False
        self.label.page_start = self.label.visible_characters = start
        self.label.reveal(self.per_second)
        if self.modal:
            self.focus()

    def _go_past(self, *calls: Callable[[], object] | None) -> None:
        """The conversation moves on even if a handler raises, so that no choice can be made twice."""
        self._replies = replies = list[_Speech]()
        self._was_cleared = False

        def move_on() -> None:
            self._replies = None
            self._waiting.extendleft(reversed(replies))
            self._start_next()
            if not self.destroyed and self._speech is None and not self._was_cleared:
                self.on_finished.emit()

        in_turn(self, *calls, move_on)

    def _count_changed(self, _: object, count: int | None) -> None:
        if count is None:
            self._page_shown()

    @ends_if_destroyed
    def _page_shown(self) -> None:
        if self._speech is None:
            return
        asks = bool(self._speech.choices) and not self._has_more_pages()
        self._more.visible = not asks
        if not asks:
            self._drop_choices()
        elif not self._buttons:
            self._offer(self._speech)

    def _offer(self, speech: _Speech) -> None:
        for caption, call in speech.choices:
            button = self._list.add(self.ui.create_button(unbroken(caption), classes="choice ghost"))
            chosen = partial(self.on_chosen.emit, caption)
            button.on_clicked.connect(partial(self._picked, (call, chosen, speech.then)))
            button.on_hover_changed.connect(self._choice_hovered)
            self._buttons.append(button)
        # From the next frame, so that a test can answer as soon as the text is there.
        self._wait = self.ui.call_later(0, self._ignore_confirm)
        self._choices.classes = ["choices", "raised", *glass_for_popup(self)]
        self._choices.visible, self.focusable = True, False
        self._place_choices()
        if self.modal:
            self._buttons[0].focus()

    def _choice_hovered(self, button: glazier.SleekElement, over: bool) -> None:
        if over and self.ui.active_device == "mouse":  # and not one left lying where the choices appear
            self._allow_confirm()
        if over and self.modal:
            button.focus()

    def _picked(self, calls: tuple[Callable[[], object] | None, ...], _: object) -> None:
        self._go_past(*calls)

    def _drop_choices(self) -> None:
        self._allow_confirm()
        had_focus, self._buttons = self.ui.focused in self._buttons, []
        self._choices.visible, self.focusable = False, True
        if had_focus and not self.modal:
            self.blur()
        elif had_focus and self._speech is not None:
            self.focus()
        self._list.destroy_children()

    def _place_choices(self) -> None:
        """Over its far end, or under it where there is more room."""
        _, top, width, height = self.rect
        _, start, _, length = next((each for each in lineage(self.parent) if each.clip), self.ui.root).rect
        above, below = top - start, start + length - top - height
        down = below > above
        self._choices.configure(position_scale=(1, int(down)), pivot=(1, int(not down)))
        room = max(above, below) - 2 * _CHOICES_GAP
        # With little room they scroll, and cover a little of the box so that one shows whole.
        tallest = max(room, _FEWEST_CHOICE_LINES * self.label.rect.height / self.lines)
        gap = _CHOICES_GAP - (tallest - room)
        self._choices.configure(position=(0, gap if down else -gap), max_size=(width, tallest))

    def _label_resized(self, label: glazier.SleekLabel) -> None:
        """A new width moves the end of the page."""
        self._line_height = label.rect.height / self.lines
        self._fit_portrait()
        self._more.size = (self._line_height * 0.8,) * 2
        if self.is_revealing:
            self._go_on_revealing()
        else:
            self._page_shown()
        if not self.destroyed and self._buttons:
            self._place_choices()

    def _fit_portrait(self) -> None:
        """As high as the speaker and the lines. Pixel art is multiplied or divided by a whole number."""
        side, picture = self._line_height * (self.lines + 1), self._portrait.texture
        if self.pixelated and isinstance(picture, glazier.Texture) and side and (own := max(picture.size)):
            side = side - side % own if side >= own else own / ceil(own / (side * _MOST_OVERSIZE))
        self._portrait.size = (side, side)

    def _go_on_revealing(self) -> None:
        shown = self.label.visible_characters
        if shown is not None and self.label.page_end > shown:
            self.label.reveal(self.per_second)

    def _lines_changed(self) -> None:
        self.label.page_lines = self.lines

    def _label_focused(self, _: object, focused: bool) -> None:
        """A click on a link must not leave confirm following that link."""
        if focused and self.ui.active_device in ("mouse", "touch"):
            self._leave_links()

    def _link_clicked(self, _: object, target: str) -> None:
        self.on_link_clicked.emit(target)
