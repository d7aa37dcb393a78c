"""What each key of a game is called: in the footer, in Help and in text mode."""

from typing import NamedTuple


class Key(NamedTuple):
    label: str
    help: str
    spoken: str = ""


KEYS = {
    "s": Key(
        "sample",
        "Roll dice for a suggestion. It is free, and you still choose.",
        "draws a Thompson sample",
    ),
    "d": Key("details", "More figures, such as each ad's chance of being best.", "gives details"),
    "c": Key(
        "coach's hint",
        "Ask the owl for the best move. It marks the game as assisted.",
        "asks the coach",
    ),
    "w": Key("why", "What a test gives up and wins; again for the curves."),
    "p": Key("pile up draws", "Pile up a thousand draws."),
    "t": Key("Thompson", "Hand over to Thompson, or with G to Greedy."),
    "g": Key("Greedy", ""),
    "up": Key("faster", "A faster bot; Down slows it."),
    "down": Key("slower", ""),
    "r": Key("review", "", "reviews your moves"),
    "h": Key("help", "", "helps"),
    "n": Key("new", "Start a new game.", "starts a new game"),
    "m": Key("", "Sound on or off."),
    "v": Key("", "Reduced motion on or off."),
    "f11": Key("", "Full screen (or Alt-Enter)."),
    "esc": Key("menu", "Back. Games save themselves."),
}
