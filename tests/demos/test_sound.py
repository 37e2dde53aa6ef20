import numpy as np
import pygame
import pytest

from glazier_demos._sound import RATE, Speaker, melody, mix, tone


@pytest.fixture(autouse=True)
def closed_mixer():
    pygame.mixer.quit()
    yield
    pygame.mixer.quit()


@pytest.mark.parametrize("wave", ["sine", "square", "triangle"])
def test_a_melody_is_in_tune_and_in_time(wave):
    held, rest = np.split(melody("A4 - . .", 0.5, wave), 2)
    assert len(held) == RATE and np.abs(np.fft.rfft(held)).argmax() == 440
    assert not rest.any()


def test_a_speaker_makes_each_sound_once_and_plays_it(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    made = []
    speaker = Speaker({"hum": lambda: made.append(1) or mix(tone(220, 5), tone((900, 90), 1, "noise"))})
    for name in ("hum", "unknown"):
        speaker.play(name)
    speaker.loop("hum")
    assert made == [1] and pygame.mixer.get_busy()
    speaker.stop()
    assert not pygame.mixer.get_busy()


def test_a_speaker_with_no_device_makes_nothing(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    speaker = Speaker({"hum": pytest.fail})
    speaker.loop("hum")
    speaker.volume = 0.5
    assert pygame.mixer.get_init() is None
