"""The game's sounds, by the names that stylesheets and screens give them."""

from collections.abc import Callable

from .._sound import Samples, melody, mix, tone

EFFECTS: dict[str, Callable[[], Samples]] = {
    "hover": lambda: tone(880, 0.04, volume=0.05),
    "focus": lambda: tone(660, 0.05, volume=0.08),
    "press": lambda: melody("D5 A5", 0.05, "triangle", 0.16),
    "change": lambda: tone(740, 0.06, "triangle", 0.12),
    "open": lambda: tone((330, 660), 0.14, volume=0.1),
    "close": lambda: tone((560, 280), 0.12, volume=0.1),
    "denied": lambda: melody("D3 C#3", 0.08, "triangle", 0.25),
    "voice": lambda: tone(294, 0.04, "triangle", 0.06),
    "deal": lambda: tone((2500, 9000), 0.16, "noise", 0.06),
    "lift": lambda: tone((5000, 8000), 0.05, "noise", 0.03),
    "damage": lambda: mix(tone((6000, 500), 0.22, "noise", 0.25, 6), tone((150, 45), 0.28, volume=0.5)),
    "blocked": lambda: mix(*(tone(hertz, 0.4, volume=0.1, decay=7) for hertz in (620, 1490, 2310))),
    "block": lambda: mix(tone((220, 440), 0.2, "triangle", 0.2), tone(1320, 0.4, volume=0.06)),
    "heal": lambda: melody("D5 F#5 A5 D6 -", 0.07, volume=0.18),
    "might": lambda: tone((110, 440), 0.4, "triangle", 0.25, 2),
    "victory": lambda: melody("D4 F#4 A4 D5 - A4 D5 - - -", 0.13, "triangle", 0.25),
    "defeat": lambda: melody("A3 - G3 - F3 - D3 - - -", 0.2, "triangle", 0.3),
}


def _tune(harp: str, bass: str, beat: float) -> Samples:
    return mix(melody(harp, beat, "triangle", 0.1), melody(bass, beat * 8, volume=0.16, decay=1.5))


MUSIC: dict[str, Callable[[], Samples]] = {
    "road": lambda: _tune(
        "D4 A4 D5 E5 F5 - E5 A4  A#3 F4 A#4 D5 F5 - D5 -  F4 A4 C5 F5 G5 - A5 -  C4 G4 C5 E5 D5 - C5 -",
        "D3 A#2 F3 C3",
        0.42,
    ),
    "battle": lambda: _tune(
        "D4 D4 A4 D4 F4 D4 A4 G4  D4 D4 A#4 D4 F4 D4 A#4 A4"
        " G3 G4 A#4 G4 D5 G4 C5 A#4  A3 E4 A4 E4 C#5 A4 E5 C#5",
        "D3 A#2 G2 A2",
        0.2,
    ),
}
