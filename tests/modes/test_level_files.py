import json
import random
import re
import tomllib
from pathlib import Path

import pytest

from game import BanditError
from game.engine.work import finish
from game.modes.campaign.facts import GameFacts
from game.modes.campaign.lesson import Lesson
from game.modes.campaign.level_file import level_from, levels, read_level
from game.modes.history import History
from game.modes.resume import unfinished_game
from game.modes.session import Session
from game.saves.progress import stars
from tests.levels import EXAMPLE, write_level


def play(home, level, moves=None):
    """Returns the last stage's lesson, and every text that was shown."""
    lesson, texts = Lesson(level, 1), []
    while True:
        session = Session.start(home, lesson)
        finish(session.prepare())
        while not session.match.over:
            if session.match.played == moves:
                return lesson, texts
            texts.append(lesson.guidance(session))
            session.show(0, 0)
        texts += [page.text for page in lesson.debrief(session)]
        if lesson.is_last_stage:
            return lesson, texts
        lesson = lesson.next_stage()


def test_a_new_file_moves_no_star_and_no_saved_game(home, campaign_folder):
    play(home, levels()[1])
    play(home, levels()[3], moves=2)
    before = {number: (level.title, stars(home, number)) for number, level in levels().items()}
    write_level(campaign_folder / "0-first-by-name.toml", ("title =", "id = 9\ntitle ="))
    (campaign_folder / "1-first-click.toml").rename(campaign_folder / "z.toml")
    levels.cache_clear()
    after = [(number, (level.title, stars(home, number))) for number, level in levels().items()]
    assert after == [*before.items(), (9, ("Old & new", None))]
    assert before[1] == ("First click", 3)
    assert finish(unfinished_game(home)).mode.title == "3. Greedy's trap"


@pytest.mark.parametrize(
    ("line", "cause"), [("", "id is missing"), ("id = 3", "3-greedys-trap.toml")]
)
def test_a_campaign_level_needs_an_id_of_its_own(campaign_folder, command, line, cause):
    write_level(campaign_folder / "new.toml", ("title =", f"{line}\ntitle ="))
    assert command("play", "--level", 1).refused("new.toml", cause)


def test_an_own_level_outlives_its_file_and_earns_no_campaign_stars(home, tmp_path):
    level = read_level(write_level(tmp_path / "mine.toml", ("title =", "id = 2\ntitle =")))
    play(home, level, moves=3)
    (tmp_path / "mine.toml").unlink()
    session = finish(unfinished_game(home))
    assert (session.mode.level, session.match.played) == (level, 3)
    play(home, level)
    history = History(home)
    finish(history.load())
    assert [(game.label, game.skill) for game in history.games] == [("Own level", None)]
    assert home.names("stars") == []


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('title = "Old & new"', "", "title is missing"),
        ("right = 2", "", r"right is missing under \[prediction\]"),
        ("rounds = 12", "", r"rounds is missing under \[\[stages\]\]"),
        ("because", "becuase", "did you mean because"),
        ("{favourite}", "{favorite}", "{favorite}.*did you mean favourite"),
        ("{favourite}", "{best}", "note 1 cannot quote {best}"),
        ("{favourite}", "{favourite", "cannot quote {;"),
        ("{favourite}", "{mean.__class__}", "cannot quote"),
        ("is untried. S", "is {ad}. S", "note 0 cannot quote {ad}"),
        ("Old & new", "{ad}", "title cannot quote.*none"),
        ("Old & new", "x" * 25, "1 to 24 characters, not 25"),
        ("Old & new", "a\\u0000", "invisible character"),
        ("1 = ", "12 = ", "stage 1.*each key.*0 to 11"),
        ("1 = ", "one = ", "each key below"),
        ("right = 2", "right = 0", "right must be.*1 to 3"),
        ('"Ad 1", ', "", "answers needs three"),
        ("[50, 75, 92]", "[92, 75, 50]", "lowest first"),
        ('"skill"', '"luck"', "measure must be one of finish, skill"),
        ('"skill"\nstars = [50, 75, 92]', '"first-draw"\nstars = [1, 2, 3]', "needs samples"),
        ("rounds = 12", "rounds = 900", "needs a coach"),
        ("rounds = 12", "rounds = 1001", "at most 1,000"),
        ('rivals = ["greedy"]', "", "{rival} needs rivals"),
        ('"greedy"', '"gredy"', "rival must be one of"),
        ("details = true", "shuffle = true", "shuffle needs rates"),
        ("details = true", "piles = true\nbots = true", "piles cannot go with"),
        ("details = true", "piles = true\nzooms = true", "piles cannot go with"),
        ("]]\n\n[extras]", "]]\nrates = [0, 1]\n[extras]\nshuffle = true", "start alike"),
        ("92]", "920]", "stars must be a number from 0 to 100,"),
        ('"skill"', '"opening"', "stars must be a number from 0 to 1,"),
        ("[[stages]]", "[[stages]]\nrounds = 2\n[[stages]]", "only one stage"),
        ("[[stages]]", "[[stages]]\nrounds = 2\n[[stages]]\n[[stages]]", "in stage 2.*rounds"),
        ('"{opening}"', '{ text = "Hi", picture = "pie" }', "picture must be one of rates"),
        ('"{opening}"', '{ picture = "update" }', "text is missing"),
        ('"{opening}"', '{ text = "Hi", counts = [[1, 2]] }', "counts go with the pictures"),
        ('"{opening}"', '{ text = "Hi", picture = "update", counts = [[3, 2]] }', "more clicks"),
        ('"{opening}"', '{ text = "Hi", picture = "chances", counts = [[1, 2]] }', "2 to 6 ads"),
        ('"skill"', '"tuning"', "jobs and the measure tuning go together"),
        ('"skill"', '"tuning"\njobs = [[5, 1]]', "visitors must be.*10 to 1,000"),
        ("[extras]", "[[deals]]\nrounds = 3\n[extras]", "rounds"),
        ("[12, 19]", "[19, 12]", "more clicks than showings"),
        ("[[stages]]", "[stages]", r"headed \[\[stages\]\]"),
    ],
)
def test_a_fault_is_named(tmp_path, old, new, cause):
    with pytest.raises(BanditError, match=f"mine.toml: .*{cause}"):
        read_level(write_level(tmp_path / "mine.toml", (old, new)))


def test_the_docs_list_every_name_and_each_fills_in(home, tmp_path):
    page = (Path(__file__).parents[2] / "docs" / "levels.md").read_text(encoding="utf-8")
    names = set(re.findall(r"`({\w+})`", page)) - {"{name}"}
    assert names == {f"{{{name}}}" for name in dir(GameFacts) if not name.startswith("_")}
    level = read_level(write_level(tmp_path / "a.toml", ("{costliest}", '", "'.join(names))))
    assert not re.search(r"[{}]|None|np\.", " ".join(play(home, level)[1]))


def test_a_mangled_level_is_refused_or_plays_to_its_end(home):
    rng, played = random.Random(0), 0
    junk = [
        0,
        1,
        3,
        -1,
        2.5,
        1e400,
        True,
        "",
        "x",
        "{ad}",
        [],
        {},
        [1, 2],
        [[]],
        ["a"] * 3,
        {"a": 1},
    ]

    def places(node):
        for key in list(node) if isinstance(node, dict) else range(len(node)):
            yield node, key
            if isinstance(node[key], dict | list):
                yield from places(node[key])

    for _ in range(600):
        table = tomllib.loads(EXAMPLE)
        node, key = rng.choice(list(places(table)))
        if rng.random() < 0.2:
            del node[key]
        else:
            node[key] = rng.choice(junk)
        try:
            level = level_from(table)
        except BanditError:
            continue
        lesson, _ = play(home, level)
        assert level_from(json.loads(json.dumps(lesson.saved(), allow_nan=False))["level"]) == level
        played += 1
    assert 50 < played < 300


def test_a_crowd_is_counted_and_quoted_as_a_crowd(home, tmp_path, command):
    changes = [
        ("world = [1, 1]", "visitors = 1000\nrates = [1, 0]"),
        ('"skill"', '"finish"'),
        ('"{opening}", "{rival}.", "{costliest}"', '"{factor} {variance}"'),
    ]
    lesson, texts = play(home, read_level(write_level(tmp_path / "a.toml", *changes)))
    assert (lesson.score, lesson.level.goal.out_of) == (12_000, 12_000)
    assert texts[-1] == "θ^1000 (1 − θ)^0 5.5e-08"
    review = command("review", "--json").json
    assert (review["clicks"], review["skill"], review["result_code"]) == (12_000, None, None)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ([], "{favourite} cannot go with pay"),
        (
            [("{favourite}", "ad 1"), ('"{opening}", ', "")],
            "picture costliest cannot go",
        ),
    ],
)
def test_a_level_with_prices_refuses_what_speaks_of_clicks_alone(tmp_path, changes, cause):
    path = write_level(tmp_path / "mine.toml", ("[rules]", "[rules]\npay = [1, 2]"), *changes)
    with pytest.raises(BanditError, match=cause):
        read_level(path)
