import pytest

from game.modes.campaign.lesson import Lesson
from game.modes.campaign.level import Picture
from game.modes.campaign.level_file import read_level
from game.modes.screens import Screen
from tests.driver import Driver, layout_faults, pygame
from tests.levels import write_level

WIDE = "Wide words make my meaning more momentous, maybe. " * 5
FULLEST = [
    ("Old & new", WIDE[:24]),
    ("When is a test worth it?", WIDE[:40]),
    ("Which is the better move?", WIDE[:150]),
    ('"Ad 1"', f'"{WIDE[:60]}"'),
    ("{favourite}", WIDE[:160]),
    ("{costliest}", WIDE[:240]),
    ("details = true", "details = true\nsamples = true\nbots = true"),
    ('["greedy"]', '["greedy", "thompson", "optimal", "ab-test"]'),
]


def own_level(home, path, size=(1280, 720)):
    game = Driver(home, Screen.PREDICTION(read_level(path)), size)
    yield game
    for keys in ("1", "space", "1", "h"):
        game.press(keys)
        game.settle()
        yield game
    game.press("esc")
    game.finish_game("1")
    for _ in game.scene.pages:
        game.settle()
        yield game
        game.press("space")
    yield game


@pytest.mark.parametrize("changes", [[], FULLEST, [("Old & new", "Старое и новое #1")]])
def test_an_own_level_plays_through_with_all_its_text_whole(home, tmp_path, changes):
    visited = []
    for game in own_level(home, write_level(tmp_path / "mine.toml", *changes)):
        assert list(layout_faults(game)) == []
        visited.append(game.scene_name)
    assert list(dict.fromkeys(visited)) == ["Prediction", "Level", "Help", "LevelDebrief", "Title"]


@pytest.mark.parametrize("count", [9, 12])
def test_more_levels_stay_on_their_cards_and_can_be_opened(home, campaign_folder, count):
    for number in range(9, count + 1):
        write_level(campaign_folder / f"{number}.toml", ("title =", f"id = {number}\ntitle ="))
    game = Driver(home, Screen.CAMPAIGN())
    game.settle()
    for _ in range(2):
        assert list(layout_faults(game)) == []
        for card in (control.area for control in game.scene.controls() if not control.label):
            inside = (box for _, _, box in game.texts() if box.overlaps(card))
            assert all(card.x < box.x and box.right < card.right for box in inside)
        game.press("right")
    game.press("right")
    game.press(str((count - 1) % 9 + 1))
    assert game.scene.level.id == count


def test_a_broken_campaign_file_is_named_in_the_window(home, campaign_folder):
    write_level(campaign_folder / "new.toml")
    game = Driver(home)
    game.press("c")
    assert (game.scene_name, "new.toml: id is missing" in game.app.notice) == ("Title", True)


@pytest.mark.parametrize("ads", [2, 6])
def test_every_picture_can_be_drawn_for_an_own_level(home, tmp_path, ads):
    pages = ", ".join(f'{{ text = "Look.", picture = "{each.value}" }}' for each in Picture)
    changes = [('"{opening}", "{rival}.", "{costliest}"', pages), ("rounds = 12", "rounds = 8")]
    if ads == 6:
        changes += [('["The old banner", "The new one"]', "6"), ("start = [[12, 19], [0, 0]]", "")]
    drawn = set()
    for game in own_level(home, write_level(tmp_path / "mine.toml", *changes)):
        if game.scene_name == "LevelDebrief":
            assert list(layout_faults(game)) == []
            chart = game.window.surface.subsurface((24, 290, 850, 310))
            drawn.add(pygame.image.tobytes(chart, "RGB"))
    # The costliest move may be the first, and a faultless game of like ads has no futures to draw.
    assert len(drawn) >= len(Picture) - 1 - (ads == 6)


def test_the_updates_extra_draws_each_move_as_a_product(home, tmp_path):
    level = read_level(write_level(tmp_path / "mine.toml", ("details = true", "updates = true")))
    game = Driver.playing(home, Lesson(level, 1, code="otter"))
    for _ in range(3):
        before = game.scene.match.belief.curves[1]
        game.press("2")
        match, words = game.scene.match, game.words()
        factor = "θ" if match.outcomes[-1] else "1 − θ"
        assert f"Prior {before}" in words
        assert f"Likelihood {factor} one" in words
        assert f"Posterior {match.belief.curves[1]}" in words
