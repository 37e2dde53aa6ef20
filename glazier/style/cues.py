"""The properties that set something off: `animation`, `enter`, `exit` and the sounds."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache, partial
from itertools import cycle
from math import inf
from typing import Any, Final, NamedTuple

from glazier.core.style import LARGEST
from glazier.errors import did_you_mean
from glazier.style import easing
from glazier.style.schedule import Schedule
from glazier.style.tokens import Mistake, Token, Tokens, show, split_commas
from glazier.style.transitions import Timing
from glazier.style.values import function_name, is_numeric, keyword, number, seconds, word

_DIRECTIONS: Final = ("normal", "reverse", "alternate", "alternate-reverse")
_FILLS: Final = ("none", "forwards", "backwards", "both")
_PLAY_STATES: Final = ("running", "paused")
KEYWORDS: Final = (*_DIRECTIONS, *_FILLS, *_PLAY_STATES, *easing.NAMED, "infinite")
"""What `animation` would not take for the name of keyframes."""


class Cue(NamedTuple):
    """One entry of `animation`, `enter` or `exit`."""

    name: str
    schedule: Schedule
    easing: easing.Easing
    fills_backwards: bool
    fills_forwards: bool
    paused: bool


class Sound(NamedTuple):
    """A `sound` declaration that applies to an element, though a stronger one may too."""

    name: str
    """Empty for `none`."""
    selector: str
    follows_state: bool


class Cues(NamedTuple):
    """All that an element's rules set off. Most elements have none, and no such record."""

    animations: tuple[Cue, ...]
    enter: tuple[Cue, ...]
    exit: tuple[Cue, ...]
    glide: Timing | None
    """Of `transition: layout`."""
    sounds: tuple[Sound, ...]
    """Weakest first."""
    exit_sound: str


def read_name(token: Token) -> str:
    """As written, or empty for `none`."""
    if token.type not in ("ident", "string"):
        raise Mistake(f"Expected a name, not {show(token)}.", token)
    return "" if word(token) == "none" else str(token.value)


def _keyframes_name(token: Token) -> str:
    return read_name(token).lower()


def _laps(token: Token) -> float:
    return inf if word(token) and keyword(token, ("infinite",)) else number(token, 0)


class Longhand(NamedTuple):
    read: Callable[[Token], Any]
    default: Any
    claims: Callable[[Token], bool]
    """Whether the shorthand gives it a token, if it has none yet."""


def _is_time(token: Token) -> bool:
    return is_numeric(token) and token.type != "number"


def _gives_time(tokens: Tokens) -> bool:
    return any(_is_time(token) or "spring" in (word(token), function_name(token)) for token in tokens)


def _among(words: tuple[str, ...]) -> Longhand:
    return Longhand(partial(keyword, choices=words), words[0], lambda token: word(token) in words)


LONGHANDS: Final = {
    "animation_duration": Longhand(seconds, 0.0, _is_time),
    "animation_timing_function": Longhand(
        easing.timing_function, easing.NAMED["ease"], easing.is_timing_function
    ),
    "animation_delay": Longhand(partial(seconds, least=-LARGEST), 0.0, _is_time),
    "animation_iteration_count": Longhand(_laps, 1.0, lambda t: t.type == "number" or word(t) == "infinite"),
    "animation_direction": _among(_DIRECTIONS),
    "animation_fill_mode": _among(_FILLS),
    "animation_play_state": _among(_PLAY_STATES),
    "animation_name": Longhand(_keyframes_name, "", lambda token: token.type in ("ident", "string")),
}
CUE_DEFAULTS: Final[dict[str, Any]] = {
    **{field: (longhand.default,) for field, longhand in LONGHANDS.items()},
    "enter": (),
    "exit": (),
    "sound": "",
    "exit_sound": "",
}


def _read_entry(tokens: Tokens) -> tuple[Any, ...]:
    found: dict[str, Any] = {}
    for token in tokens:
        field = next((f for f, each in LONGHANDS.items() if f not in found and each.claims(token)), None)
        if field is None:
            hint = did_you_mean(word(token), {*KEYWORDS} - {word(token)})
            hint = hint or " Set animations apart with commas."
            raise Mistake(f"{show(token)} has no place in this animation.{hint}", token)
        found[field] = LONGHANDS[field].read(token)
        if field == "animation_iteration_count" and word(token) != "infinite" and not _gives_time(tokens):
            raise Mistake(f"{show(token)} has no unit. Expected a time in s or ms.", token)
    return tuple(found.get(field, longhand.default) for field, longhand in LONGHANDS.items())


def read_animation(tokens: Tokens) -> tuple[Any, ...]:
    """The shorthand, as a list for each longhand."""
    return tuple(zip(*map(_read_entry, split_commas(tokens)), strict=True))


def read_passage(tokens: Tokens) -> tuple[Cue, ...]:
    """`enter` or `exit`. It shows its first keyframe through its delay, and it has to end."""
    cues = []
    for group in split_commas(tokens):
        cue = _cue(*_read_entry(group))
        if cue.name and not cue.schedule.duration:
            raise Mistake(f"It needs a duration, as in '{cue.name} 200ms'.", group[0])
        if cue.schedule.end == inf or cue.paused:
            raise Mistake("It has to end, so it cannot be infinite or paused.", group[0])
        if cue.name:
            cues.append(cue._replace(fills_backwards=True, fills_forwards=False))
        elif [*map(word, group)] != ["none"]:
            raise Mistake("The name of its @keyframes is missing.", group[0])
    return tuple(cues)


def _cue(
    duration: float,
    curve: easing.Easing,
    delay: float,
    laps: float,
    way: str,
    fill: str,
    state: str,
    name: str,
) -> Cue:
    if isinstance(curve, easing.Spring) and not duration:
        duration = curve.duration
    schedule = Schedule(duration, delay, laps, "alternate" in way, "reverse" in way)
    return Cue(
        name, schedule, curve, fill in ("backwards", "both"), fill in ("forwards", "both"), state == "paused"
    )


@lru_cache(maxsize=256)
def _animations(*lists: tuple[Any, ...]) -> tuple[Cue, ...]:
    """As in CSS, there is one for each name, and the other lists repeat if they are short."""
    *others, names = lists
    return tuple(cue for cue in map(_cue, *map(cycle, others), names) if cue.name)


def take_cues(values: dict[str, Any], glide: Timing | None, sounds: tuple[Sound, ...]) -> Cues | None:
    """Take the fields of these properties out of an element's values."""
    if glide is None and values.keys().isdisjoint(CUE_DEFAULTS):
        return None
    *lists, enter, exit, sound, exit_sound = (values.pop(*each) for each in CUE_DEFAULTS.items())
    if sound != (sounds[-1].name if sounds else ""):
        sounds += (Sound(sound, "element.style", False),)
    cues = Cues(_animations(*lists), enter, exit, glide, sounds, exit_sound)
    return cues if any(cues) else None


def names_used(values: dict[str, Any]) -> list[str]:
    """The keyframes that a declaration's fields ask for."""
    cues = (*values.get("enter", ()), *values.get("exit", ()))
    return [*filter(None, values.get("animation_name", ())), *(cue.name for cue in cues)]
