"""Sounds made from numbers, and a speaker that plays them by name. Glazier itself plays nothing."""

import io
import wave
from collections.abc import Callable, Mapping
from functools import cached_property
from importlib.util import find_spec
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

RATE = 22050
Samples = NDArray[np.floating[Any]]
Wave = Literal["sine", "square", "triangle", "noise"]
_SEMITONES = "C C# D D# E F F# G G# A A# B".split()  # noqa: SIM905


def tone(
    hertz: float | tuple[float, float],
    seconds: float,
    wave: Wave = "sine",
    volume: float = 0.3,
    decay: float = 4,
) -> Samples:
    """One note, or a slide between two. It ends at e to the minus `decay` of its volume."""
    count = round(seconds * RATE)
    start, end = hertz if isinstance(hertz, tuple) else (hertz, hertz)
    cycles = np.cumsum(np.geomspace(start, end, count)) / RATE
    if wave == "noise":  # a new level on each cycle, so that the pitch sets how bright it is
        level = np.random.default_rng(0).uniform(-1, 1, int(cycles[-1]) + 1)[cycles.astype(int)]
    else:
        level = np.sin(2 * np.pi * cycles)
        if wave != "sine":
            level = np.sign(level) if wave == "square" else np.arcsin(level) * 2 / np.pi
    index = np.arange(count)
    ramps = np.minimum(np.minimum(index, count - 1 - index) / 60, 1)  # a sudden start or end clicks
    samples: Samples = level * ramps * volume * np.exp(-decay * index / count)
    return samples


def melody(notes: str, beat: float, wave: Wave = "sine", volume: float = 0.3, decay: float = 4) -> Samples:
    """Notes such as "C5 F#4 - .", each `beat` seconds long. A dash holds the last, and a dot is a rest."""
    parts = []
    for note in " ".join(notes.split()).replace(" -", "-").split():
        name, seconds = note.rstrip("-"), beat * (1 + note.count("-"))
        if name == ".":
            parts.append(tone(1, seconds, volume=0))
        else:
            above_a4 = _SEMITONES.index(name[:-1]) - 9 + 12 * (int(name[-1]) - 4)
            parts.append(tone(440 * 2 ** (above_a4 / 12), seconds, wave, volume, decay))
    return np.concatenate(parts)


def mix(*parts: Samples) -> Samples:
    """Several sounds at once."""
    total = np.zeros(max(map(len, parts)))
    for part in parts:
        total[: len(part)] += part
    return total


def wav_of(samples: Samples) -> io.BytesIO:
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, 2, RATE, 0, "NONE", ""))
        writer.writeframes((np.clip(samples, -1, 1) * 32767).astype(np.int16).tobytes())
    file.seek(0)
    return file


class Speaker:
    """Plays through pygame, or pyglet where that is missing. With no audio device it stays silent.

    A sound is made when it is first played, or ahead. A name with no recipe is ignored, so `play` can be
    connected to `ui.on_sound`.
    """

    def __init__(self, recipes: Mapping[str, Callable[[], Samples]], volume: float = 1) -> None:
        self._recipes, self._volume = recipes, volume
        self._sounds: dict[str, Any] = {}
        self._music: Any = None
        self._uses_pygame = find_spec("pygame") is not None

    @property
    def volume(self) -> float:
        return self._volume

    @volume.setter
    def volume(self, volume: float) -> None:
        self._volume = volume
        if self._music is not None:
            self._set_volume(self._music)

    def make_ahead(self) -> None:
        """Make every sound now. A tune takes longer than a frame."""
        for name in self._recipes if self._has_device else ():
            self._make(name)

    def play(self, name: str) -> None:
        if self._volume:
            self._start(name, repeats=False)

    def loop(self, name: str) -> None:
        """Play a sound over and over, in place of the last that was looped."""
        self.stop()
        self._music = self._start(name, repeats=True)

    def stop(self) -> None:
        """End the loop."""
        music, self._music = self._music, None
        if music is not None:
            (music.stop if self._uses_pygame else music.delete)()

    @cached_property
    def _has_device(self) -> bool:
        if not self._uses_pygame:
            return True  # pyglet falls back to a silent driver by itself
        import pygame

        try:
            pygame.mixer.init()
        except pygame.error:
            return False
        return True

    def _start(self, name: str, repeats: bool) -> Any:
        if name not in self._recipes or not self._has_device:
            return None
        self._make(name)
        if self._uses_pygame:
            playing = self._sounds[name]
            playing.play(-1 if repeats else 0)
        else:
            playing = self._sounds[name].play()
            playing.loop = repeats
        self._set_volume(playing)
        return playing

    def _make(self, name: str) -> None:
        if name not in self._sounds:
            self._sounds[name] = self._load(wav_of(self._recipes[name]()))

    def _load(self, file: io.BytesIO) -> Any:
        if self._uses_pygame:
            import pygame

            return pygame.mixer.Sound(file=file)
        import pyglet.media

        return pyglet.media.load("sound.wav", file, streaming=False)

    def _set_volume(self, playing: Any) -> None:
        if self._uses_pygame:
            playing.set_volume(self._volume)
        else:
            playing.volume = self._volume
