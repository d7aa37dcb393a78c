"""Twists and Agency through the commands."""

import csv
import re

import pytest

from tests.agency_players import career_of, opened, played_to

LICENCE = """
rounds = 14
world = [[750, 250], [1, 1], [1, 1]]
worth = [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 3, 3, 3, 3]
open = [[1, 10], [1, 14], [1, 14]]
"""
LATE = "rounds = 3\npay = [1, 2, 4]\nworth = [1, 1, 5]\nopen = [[1, 3], [1, 3], [3, 3]]"


@pytest.fixture
def scenario(tmp_path):
    def write(text):
        (tmp_path / "s.toml").write_text(text)
        return "--scenario", tmp_path / "s.toml"

    return write


def values(ran, key="value"):
    return [ad[key] for ad in ran.json["ads"]]


def test_advise_gives_a_scenarios_opening_values_and_null_for_a_closed_ad(command, scenario):
    opening = values(command("advise", *scenario(LICENCE), "--json"))
    assert opening == pytest.approx([14.590626, 14.616796, 14.616796], abs=1e-6)
    assert values(command("advise", *scenario(LATE), "--json"))[2] is None
    assert "closed" in command("advise", *scenario(LATE)).out


def test_advise_takes_counts_as_a_position_within_the_scenario(command, scenario):
    last = values(command("advise", "1/1", "0/1", "0/0", *scenario(LATE), "--json"))
    assert last == pytest.approx([5 * 3 / 5, 10 * 2 / 5, 20 / 2])
    assert command("advise", "1/1", "0/2", "0/0", *scenario(LATE)).refused("leave none")
    assert command("advise", "0/0", "0/0", "1/1", *scenario(LATE)).refused("ad 3", "open")
    assert command("advise", *scenario(LATE), "--rounds-left", 2).refused("own rounds")
    assert command("advise").refused("--scenario")


def test_advise_gives_lookahead_scores_all_through_a_scenario(command, scenario):
    def scores(text, *counts):
        return values(command("advise", *counts, *scenario(text), "--json"), "lookahead")

    # No one result takes the lead from ad 2 in round 2, or from ad 3 in round 3.
    later = 1 + 5 * 2
    assert scores(LATE) == pytest.approx([0.5 + later, 1 + later, None])
    assert scores(LATE, "1/1", "0/0", "0/0") == pytest.approx([2 / 3 + 10, 1 + 10, None])
    long = "rounds = 900\nopen = [[1, 1], [1, 900], [1, 900]]"
    assert scores(long, "1/1", "0/0", "0/0") == pytest.approx([None, *[0.5 + 898 * 7 / 12] * 2])


def test_advise_takes_whole_rounds_of_a_crowd(command, scenario):
    crowd = scenario("ads = 2\nrounds = 2\nvisitors = 10")
    last = command("advise", "7/10", "0/0", *crowd, "--json")
    assert values(last, "lookahead") == pytest.approx([10 * 8 / 12, 5])
    assert "one visitor a round" in last.err
    assert command("advise", "7/10", "1/3", *crowd).refused("ad 2", "whole rounds of 10")


@pytest.mark.parametrize("name", ["advise", "simulate", "play"])
def test_a_round_with_no_open_ad_or_a_short_list_is_refused(command, scenario, name):
    assert command(name, *scenario("rounds = 3\nopen = [[1, 1], [3, 3]]")).refused(
        "open", "round 2"
    )
    assert command(name, *scenario("rounds = 3\nworth = [1, 2]")).refused("worth", "3 rounds")


def test_simulate_reports_coins(command, scenario):
    (bot,) = command("simulate", *scenario(LATE), "--policy", "optimist:0.5", "--json").json[
        "policies"
    ]
    assert bot["coins"] == pytest.approx(bot["luck_free_coins"], abs=4 * bot["coins_se"])
    assert (bot["clicks"] < 3 < bot["coins"], bot["luck_free_clicks"]) == (True, None)


def test_a_students_policy_can_read_the_terms(command, scenario, tmp_path):
    (tmp_path / "p.py").write_text(
        "def policy(pay, worth, open):\n"
        "    assert worth[-1] == 5 and open[0][2] == (len(worth) == 1)\n"
        "    return pay\n"
    )
    (bot,) = command("simulate", *scenario(LATE), "--policy", tmp_path / "p.py", "--json").json[
        "policies"
    ]
    assert bot["coins"] == pytest.approx(1 + 1 + 10, abs=4 * bot["coins_se"])


def test_a_twisted_game_is_played_reviewed_and_graded_for_a_class(command, grade, scenario):
    played = command("play", "--text", "--code", "otter", *scenario(LATE), keys="3s123").out
    assert "Ad 3 has not arrived" in played
    assert "The queue, from this visitor on: 2 of ×1, ×5." in played
    review = command("review", "--json").json
    assert review["moves"][0]["values"][2] is None
    assert review["par"] + review["luck"] - review["cost"] == pytest.approx(review["coins"])
    (student,) = grade(f"Ann,{review['result_code']}", *scenario(LATE), "--json").json["students"]
    assert (student["coins"], student["skill"]) == (review["coins"], pytest.approx(review["skill"]))
    assert f"Expected regret: {student['regret']:.2f}" in played


def test_a_whole_run_in_text_mode_ends_in_a_line_to_share(command, home):
    out = command("play", "--agency", "--text", "--code", "otter", keys="1230" * 200 + "r").out
    (run,) = career_of(home).runs
    assert f"Agency otter, tier 1: fired in contract {len(run.served)} of 9" in out
    assert re.search(r"Round 1: \w+, cost", out)


def test_play_agency_continues_the_run_and_export_has_its_moves(command, home, tmp_path):
    command("play", "--agency", "--text", keys="112")
    assert "Visitor 3 of" in command("play", "--agency", "--text").out
    command("export", tmp_path / "moves.csv")
    rows = list(csv.DictReader((tmp_path / "moves.csv").read_text().splitlines()))
    assert [(row["mode"], row["ad"]) for row in rows] == [("agency", "1"), ("agency", "2")]
    assert all(float(row["coins"]) == 10 * int(row["click"]) for row in rows)


def test_a_code_alone_means_tier_one_whatever_has_been_won(command, home):
    played_to(home, lambda run: False)
    assert "tier 1:" in command("play", "--agency", "--text", "--code", "x").out
    assert "tier 3:" in command("play", "--agency", "--text").out
    assert "Run daily " in command("play", "--agency", "--text", "--daily").out


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--agency --tier 2", "locked"),
        ("--agency --tier 0", "no tier 0"),
        ("--agency --level 1", "--level"),
        ("--agency --daily --code x", "--daily alone"),
        ("--tier 1", "--agency"),
    ],
)
def test_options_that_do_not_go_together_are_refused(command, options, cause):
    assert command("play", "--text", *options.split()).refused(cause)


def test_review_grades_the_contract_that_got_you_fired(command, home):
    run = played_to(home, lambda run: False, "widest")
    review = command("review", "--json").json
    assert (len(review["moves"]), review["skill"]) == (run.record.contracts[-1].moves, None)


def test_w_wraps_up_a_foregone_contract_in_text_mode(command, home):
    played_to(home, lambda run: run.record.signed and opened(run).can_wrap_up)
    out = command("play", "--agency", "--text", keys="w").out
    assert "Nothing is left to decide" in out
    assert "Contract done, with skill 100" in out
