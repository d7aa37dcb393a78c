"""Sounds, synthesised when first played. With no audio device the game is simply silent."""

from contextlib import suppress

import numpy as np
import pygame
from numpy.typing import NDArray

from ..saves.settings import Settings
from .quiet import no_stderr

_RATE = 44_100
# Each tune is (seconds a note, its notes in semitones above concert A).
TUNES: dict[str, tuple[float, tuple[int, ...]]] = {
    "click": (0.06, (3, 10)),
    "miss": (0.09, (-12, -17)),
    "sample": (0.035, (12, 7, 15, 10)),
    "tap": (0.04, (-2,)),
    "flip": (0.05, (-5, 0)),
    "fanfare": (0.1, (3, 7, 10, 15, 10, 15)),
    "cheer": (0.05, (3, 7, 10, 15, 19, 22)),
    "stamp": (0.05, (-26, -31)),
    "coins": (0.04, (15, 19, 22, 27)),
    "crack": (0.035, (-2, -13, -19, -25)),
    "boss": (0.2, (-24, -23, -24, -23, -18)),
    "voice": (0.045, (-12, -8, -13, -10, -15)),
    "lose": (0.16, (-7, -8, -9, -14)),
}
_SCALE = (0, 2, 4, 7, 9, 12, 14, 16)  # a streak climbs the pentatonic scale


def synthesise(tune: str, step: int = 0) -> NDArray[np.int16]:
    seconds, notes = TUNES[tune]
    t = np.arange(int(_RATE * seconds * 3)) / _RATE
    pluck = np.minimum(t / 0.004, 1) * np.exp(-t / seconds * 1.2) * (1 - t / t[-1])
    spacing = int(_RATE * seconds)
    wave = np.zeros(spacing * (len(notes) - 1) + len(t))
    for at, note in enumerate(notes):
        phase = 2 * np.pi * 440 * 2 ** ((note + _SCALE[step]) / 12) * t
        wave[at * spacing :][: len(t)] += pluck * (np.sin(phase) + 0.25 * np.sin(3 * phase))
    return (wave * 7000).astype(np.int16)


class Speaker:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._sounds: dict[tuple[str, int], pygame.mixer.Sound] = {}

    def open(self) -> None:
        with suppress(pygame.error), no_stderr():
            pygame.mixer.init(_RATE, -16, 1, 512, allowedchanges=0)

    def play(self, tune: str, step: int = 0) -> None:
        if self._settings["muted"] or not pygame.mixer.get_init():
            return
        key = tune, min(step, len(_SCALE) - 1)
        if key not in self._sounds:
            self._sounds[key] = pygame.mixer.Sound(buffer=synthesise(*key).tobytes())
        self._sounds[key].play()
