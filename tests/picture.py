"""Remakes the README's animation from the real game: python -m tests.picture"""

import tempfile
from pathlib import Path

from PIL import Image

from game.modes.classic import Classic
from game.saves.home import Home
from tests.driver import Driver

PICTURE = Path(__file__).parents[1] / "docs" / "play.gif"
SIZE = (960, 540)
STEP = 0.08
# A key, and the seconds to film after it. Moves that are filmed for no time are skipped over.
SCRIPT = [("", 0.8), ("1", 1), ("2", 1), ("2", 1), ("3", 1), ("s", 1.8), ("2", 0.6), ("2", 0.6)]
SCRIPT += [
    ("3", 0.6),
    ("2", 0.6),
    ("2 " * 21, 0),
    ("2", 5.5),
    ("space", 4),
    ("r" + " right" * 7 + " s", 0),
    ("o space", 3.5),
]


def main():
    frames = []
    with tempfile.TemporaryDirectory() as folder:
        game = Driver.playing(Home(Path(folder)), Classic(code="badger"), size=SIZE)
        game.settle(0.1)
        for keys, seconds in SCRIPT:
            game.press(keys)
            for _ in range(round(seconds / STEP)):
                frames.append(Image.frombytes("RGB", SIZE, game.pixels()))
                game.settle(STEP - 1 / 60)
    swatch = Image.new("RGB", (SIZE[0], 6 * SIZE[1]))
    for row in range(6):
        swatch.paste(frames[(len(frames) - 1) * (row + 1) // 6], (0, row * SIZE[1]))
    palette = swatch.quantize(255, Image.Quantize.FASTOCTREE)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(PICTURE, save_all=True, append_images=rest, duration=1000 * STEP, loop=0)


if __name__ == "__main__":
    main()
