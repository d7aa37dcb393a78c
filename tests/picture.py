"""Remakes the README's animation from the real game: python -m tests.picture"""

import tempfile
from pathlib import Path

import numpy as np
from PIL import Image

from game.engine.puzzles.puzzle import Theme
from game.modes.classic import Classic
from game.modes.puzzles.training import Training
from game.modes.screens import Screen
from game.saves.home import Home
from tests.driver import Driver
from tests.players import play_session

PICTURE = Path(__file__).parents[1] / "docs" / "play.gif"
SIZE = (960, 540)
STEP = 0.08


def shots(home):
    """A game, keys to press in it, and the seconds to film after them."""
    game = Driver(home, size=SIZE)
    game.settle()
    yield game, "", 1.6
    game.press("l")
    for keys, seconds in [("space", 0), ("space", 1.2), ("space", 2), ("space", 0), ("2", 2)]:
        yield game, keys, seconds
    for seconds in (0, 0, 2):
        yield game, "space", seconds
    play_session(home)  # so that the next game is not a first one
    game = Driver.playing(home, Classic(code="badger"), size=SIZE)
    for keys, seconds in [("1", 0.8), ("2", 0.8), ("2", 0.8), ("3", 0.8), ("s", 1.8)]:
        yield game, keys, seconds
    yield game, "2 2 3 2 " + "2 " * 21, 0
    yield game, "2", 4.5
    yield game, "space", 3
    training = Training(home, np.random.default_rng(2))
    training.log.add(Theme.PRICES, 2000, True)
    game = Driver(home, Screen.PUZZLE(Theme.PRICES, training), SIZE)
    yield game, "", 2
    yield game, str(training.puzzle.answer.ad + 1), 5


def main():
    frames = []
    with tempfile.TemporaryDirectory() as folder:
        for game, keys, seconds in shots(Home(Path(folder))):
            game.press(keys)
            for _ in range(round(seconds / STEP)):
                frames.append(Image.frombytes("RGB", SIZE, game.pixels()))
                game.settle(STEP - 1 / 60)
            game.settle(4 * (not seconds))
    swatch = Image.new("RGB", (SIZE[0], 6 * SIZE[1]))
    for row in range(6):
        swatch.paste(frames[(len(frames) - 1) * (row + 1) // 6], (0, row * SIZE[1]))
    palette = swatch.quantize(255, Image.Quantize.FASTOCTREE)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(PICTURE, save_all=True, append_images=rest, duration=1000 * STEP, loop=0)


if __name__ == "__main__":
    main()
