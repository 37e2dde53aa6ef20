"""The game's music and effects, for two square waves, a triangle and noise."""

from collections.abc import Callable
from functools import partial

from glazier_demos._sound import Samples, melody, mix, tone

_AIR = """
    E5 - A5 B5 C6 - B5 - G5 - E5 -   F5 - A5 C6 E6 - D6 - - B5 - .
    C6 - B5 A5 E5 - F5 - A5 C6 - A5  G5 - E5 D5 - B4 A4 - - - - .
"""
_BASS = "A2 E3 A3 C4 A3 E3 E2 B2 E3 G3 E3 B2 F2 C3 F3 A3 F3 C3 G2 D3 G3 B3 G3 D3"
_BASS_HOME = "A2 E3 A3 C4 A3 E3 F2 C3 F3 A3 F3 C3 E2 B2 E3 G3 E3 B2 A2 E3 A3 C4 A3 E3"


def _waltz(beat: float) -> Samples:
    return mix(
        melody(_AIR, beat, "square", 0.025, 2), melody(f"{_BASS} {_BASS_HOME}", beat, "triangle", 0.12)
    )


RECIPES: dict[str, Callable[[], Samples]] = {
    "dusk": partial(_waltz, 0.3),
    "festival": partial(_waltz, 0.18),
    "focus": partial(tone, 880, 0.04, "square", 0.04),
    "press": partial(melody, "E5 B5", 0.045, "square", 0.06),
    "open": partial(tone, (330, 660), 0.08, "triangle", 0.15),
    "voice": partial(tone, 520, 0.03, "square", 0.025),
    "item": partial(melody, "G5 C6 E6 G6 - -", 0.07, "square", 0.07),
    "flame": lambda: mix(tone((400, 5000), 1, "noise", 0.15), melody("A4 C#5 E5 A5 - - -", 0.14, "triangle")),
    **{
        name: partial(melody, note, 0.5, "sine", 0.3, 3)
        for name, note in {"sun": "A5", "leaf": "C5", "moon": "E5", "rain": "G5"}.items()
    },
}
