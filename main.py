"""Ad Bandit: run `python main.py` to play, or `python main.py --help`."""

from game.cli.main import main

if __name__ == "__main__":
    raise SystemExit(main())
