import re

import numpy as np
import pytest

from game.engine.coach import coach_for
from game.engine.match import Match
from game.engine.review import review
from game.engine.rules import CLASSIC
from tests.players import play_session
from tests.test_docs import page


def played(code, ads):
    match = Match(code)
    for ad in ads:
        match.show(ad)
    return match


def test_otter_is_shown_for_what_it_is(command):
    deal = command("deal", " Otter", "--json").json
    assert (deal["rates"], deal["one_key_skill"]) == ([0.724, 0.823, 0.945], pytest.approx(100))
    assert not deal["recommended"]
    assert re.search(r"no single key scores well +no ", command("deal", "otter").out)


def test_the_bots_are_those_that_the_class_races(command, home):
    racers = play_session(home, "nugget").racers
    bots = command("deal", "nugget", "--json").json["bots"]
    assert [(bot["name"], bot["ads"], bot["coins"]) for bot in bots[:3]] == [
        (each.rival.style, [ad + 1 for ad in each.match.ads], each.match.clicks) for each in racers
    ]


def test_found_codes_keep_their_promises(command):
    found = command("deal", "--find", "--count", 2, "--seed", 3, "--json").json["codes"]
    assert len(found) == 2
    for each in found:
        code, rng = each["code"], np.random.default_rng(0)
        assert re.fullmatch("[a-z]{3,8}[2-9]?", code)
        assert max(review(played(code, [ad] * 30)).skill for ad in range(3)) <= 50

        def mean_clicks(scores, code=code, rng=rng):
            games = [Match(code) for _ in range(40)]
            for match in games:
                while not match.over:
                    match.show(int(np.argmax(scores(match.belief) + 1e-9 * rng.random(3))))
            return np.mean([match.clicks for match in games])

        assert mean_clicks(coach_for(CLASSIC).values) > mean_clicks(lambda belief: belief.mean)


def test_each_real_decision_is_one_by_the_answer_key(command):
    decisions = command("deal", "nugget", "--json").json["decisions"]
    assert len(decisions) > 2
    for each in decisions:
        counts = list(zip(each["clicks"], each["showings"], strict=True))
        means = [(clicks + 1) / (showings + 2) for clicks, showings in counts]
        assert each["biggest"] == [ad for ad, mean in enumerate(means, 1) if mean == max(means)]
        assert sum(each["showings"]) + 1 == each["round"]
        assert set(each["biggest"]) - set(each["best"])
        position = [f"{clicks}/{showings}" for clicks, showings in counts]
        advice = command("advise", *position, "--rounds-left", 31 - each["round"]).out
        assert re.search(rf"show ad (\d or )?{each['best'][-1]}", advice)


def test_the_lesson_plans_code_suits_a_class(command):
    code = re.search(r"the code `(\w+)`", page("teaching.md"))[1]
    assert command("deal", code, "--json").json["recommended"]


def test_a_game_after_a_preview_is_a_repeat(command, home):
    command("deal", "NUGGET")
    assert [play_session(home, code).record.repeat for code in ("nugget", "grape")] == [True, False]


def test_twists_and_closed_ads(command, tmp_path):
    (tmp_path / "s.toml").write_text("rounds = 6\npay = [1, 2, 3]\nopen = [[1, 6], [1, 3], [4, 6]]")
    deal = command("deal", "nugget", "--scenario", tmp_path / "s.toml", "--json").json
    assert deal["bots"][-1]["ads"][3:] == [3, 3, 3]
    assert "coins" in command("deal", "nugget", "--scenario", tmp_path / "s.toml").out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("", "required"),
        ("a --find", "not allowed"),
        ("a --count 2", "go with --find"),
        ("--find --count 0", "--count"),
    ],
)
def test_refusals(command, arguments, cause):
    assert command("deal", *arguments.split()).refused(cause)
