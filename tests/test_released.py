"""What users stored with a released version opens and grades in this one.

Each folder in `released/` was written by that version, and is never edited: `home` is its saved
folder, and `expected.json` is what that version made of it.
"""

import csv
import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from game.engine.work import finish
from game.modes.campaign.lesson import Lesson
from game.modes.campaign.level_file import levels
from game.modes.history import History
from game.modes.rivals import GREEDY
from game.modes.session import Session
from game.saves.progress import high_scores, stars
from game.saves.settings import Settings
from tests.agency_players import career_of, opened, played_to

LEVELS = ["First click", "One of one", "Greedy's trap", "Thompson's dice", "Last call"]
LEVELS += ["The long haul", "Real traffic"]


def restored(version, home):
    folder = Path(__file__).with_name("released") / version
    shutil.copytree(folder / "home", home.path, copy_function=shutil.copyfile)
    return folder


@pytest.fixture
def release(home):
    return restored("1.0.0", home)


@pytest.fixture
def agency(home):
    """What 1.6.0 made of a won, a lost and an unfinished run."""
    return json.loads((restored("1.6.0", home) / "expected.json").read_bytes())


@pytest.fixture
def expected(release):
    return json.loads((release / "expected.json").read_bytes())


def test_every_game_opens_and_keeps_its_grade(home, expected, command):
    records = dict(home.records(home.game_names()))
    assert records.keys() == expected["games"].keys()
    for name, game in expected["games"].items():
        record = records[name]
        facts = record.mode, record.finished, len(record.moves), record.replay().clicks
        assert facts == (game["mode"], game["finished"], game["moves"], game["clicks"])
        assert record.marks == game["marks"]
        if game["skill"] is not None:
            review = command("review", home.path / "games" / name, "--json").json
            assert [review["cost"], review["skill"]] == pytest.approx([game["cost"], game["skill"]])


def test_stars_high_scores_and_settings(home, expected):
    ids = {level.title: level.id for level in levels().values()}
    assert [stars(home, ids[title]) for title in LEVELS] == expected["stars"]
    for table, timed in (("timed", True), ("untimed", False)):
        scores = [[s.initials, s.points, s.answered] for s in high_scores(home, timed)]
        assert scores == expected["high_scores"][table]
    assert Settings(home)["muted"]
    assert home.notices == []


def test_history_and_export_hold_every_game(home, expected, command, tmp_path):
    games = expected["games"].values()
    history = History(home)
    finish(history.load())
    assert len(history.games) == sum(game["finished"] for game in games)
    assert history.skills == pytest.approx(expected["history_skills"])
    assert command("export", tmp_path / "moves.csv").err == ""
    rows = csv.DictReader((tmp_path / "moves.csv").read_text("utf-8").splitlines())
    assert len(list(rows)) == sum(game["moves"] for game in games)


def test_result_codes_can_be_had_again(home, expected, command):
    for name, game in expected["games"].items():
        if "result_code" in game:
            review = command("review", home.path / "games" / name, "--json").json
            assert review["result_code"] == game["result_code"]


def test_unfinished_games_continue_and_finished_ones_repeat(release, command):
    assert "round 12" in command("play", "--text", "--code", "heron").out
    fixed = "--scenario", release / "fixed.toml"
    played = command("play", "--text", "--code", "stoat", *fixed, keys="1" * 21).out
    assert "round 10" in played
    assert command("review", "--json").json["marks"] == []
    assert "counts as a repeat" in command("play", "--text", "--code", "café").out


def upgraded(scenario, folder):
    """The changelog's step for keeping the grades of a scenario with fixed rates and no world."""
    text = scenario.read_text("utf-8")
    if "rates" in text and "world" not in text:
        text = f"world = [2, 2]\n{text}"
    (folder / scenario.name).write_text(text, "utf-8")
    return folder / scenario.name


def test_a_code_for_fixed_rates_is_graded_from_the_prior(release, expected, command, tmp_path):
    (game,) = (g for g in expected["games"].values() if g.get("scenario") == "fixed.toml")
    (tmp_path / "form.csv").write_text(f"Name,Code\nAnn,{game['result_code']}")
    options = "--code", game["code"], "--scenario", release / "fixed.toml", "--json"
    (student,) = command("class", tmp_path / "form.csv", *options).json["students"]
    assert (student["clicks"], student["skill"]) == (game["clicks"], pytest.approx(100))


def test_result_codes_still_grade(release, expected, command, tmp_path):
    handed_in = [game for game in expected["games"].values() if "result_code" in game]
    assert len(handed_in) == 8
    for game in handed_in:
        (tmp_path / "form.csv").write_text(f"Name,Code\nAnn,{game['result_code']}")
        options = ["--code", game["code"], "--json"]
        if game["scenario"]:
            options += ["--scenario", upgraded(release / game["scenario"], tmp_path)]
        (student,) = command("class", tmp_path / "form.csv", *options).json["students"]
        assert (student["clicks"], student["flags"]) == (game["clicks"], game["marks"])
        assert student["skill"] == pytest.approx(game["skill"])


def test_every_unfinished_level_continues_in_todays_level(home, release):
    levels_played = [r for _, r in home.records(home.game_names()) if r.mode == "level"]
    assert {record.lesson["level"] for record in levels_played} == set(range(1, 8))
    for record in levels_played:
        session = Session(home, Lesson.resumed(record), replace(record, moves=record.moves[:1]))
        session.hand_over(GREEDY, record.rules.rounds)
        finish(session.prepare())
        assert all(page.text for page in session.mode.debrief(session))


def test_agency_runs_keep_their_results_and_their_tiers_stay_open(home, agency):
    career = career_of(home)
    assert {
        run.record.code: {
            "tier": run.record.tier,
            "over": run.over,
            "won": run.won,
            "trust": run.record.trust,
            "coins": run.record.coins,
            "perks": run.record.perks,
            "contracts": [done.kind for done in run.record.contracts],
        }
        for run in career.runs
    } == agency["runs"]
    assert (career.top_tier, career.best(1)) == (agency["top_tier"], agency["best_at_tier_1"])
    assert home.notices == []


def test_an_unfinished_agency_run_continues_with_its_contract_in_hand(home, agency):
    run = career_of(home).unfinished
    contract = opened(run)
    assert {
        "run": run.record.code,
        "kind": run.record.signed.kind,
        "ads": contract.match.ads,
        "clicks": contract.match.outcomes,
        "trust": contract.standing.trust,
        "coins": contract.standing.coins,
    } == agency["in_hand"]
    ended = played_to(home, lambda run: False, code=run.record.code, tier=run.record.tier)
    assert (ended.won, ended.record.repeat, len(career_of(home).runs)) == (True, False, 3)


def test_agency_contracts_open_and_keep_their_grades(home, agency):
    assert {
        name: {
            "moves": len(record.moves),
            "clicks": record.replay().clicks,
            "finished": record.finished,
        }
        for name, record in home.records(home.game_names())
    } == agency["games"]
    history = History(home)
    finish(history.load())
    assert {game.name: game.skill for game in history.games} == pytest.approx(agency["history"])
