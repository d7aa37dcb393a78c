"""Whole runs, and what they save."""

import json
import shutil
from collections import Counter
from dataclasses import asdict
from pathlib import Path

import numpy as np
import pytest

from game import BanditError
from game.engine.agency.perks import Effect, as_signed
from game.engine.work import finish
from game.modes.agency import lines
from game.modes.agency.content import Stop, kinds, perks, route, tiers
from game.modes.agency.draws import contract_rules
from game.modes.history import History
from game.modes.resume import unfinished_game
from game.saves.assets import load_asset
from game.saves.home import Home
from tests.agency_players import (
    any_client,
    career_of,
    new_run,
    opened,
    play_run,
    played_to,
    settle_as,
    step,
)
from tests.players import play_session


def state(run):
    """All that the player has, apart from the files' names."""
    record = asdict(run.record)
    for contract in filter(None, [record["signed"], *record["contracts"]]):
        del contract["game"]
    return json.dumps(record | {"saved": None})


def at_stop(stop):
    return lambda run: run.stop is stop


def test_there_is_enough_of_everything_and_it_all_has_art():
    assert len(kinds()) >= 12 <= len(perks())
    assert [stop for stop in route() if stop.is_contract] == ["client", "client", "boss"] * 3
    art = {kind.client.face for kind in kinds().values()} | {perk.icon for perk in perks().values()}
    assert art <= load_asset("drawings.toml").keys()
    trusts = [tier.trust for tier in tiers().values()]
    assert trusts == sorted(set(trusts), reverse=True)
    assert len(trusts) == 5


@pytest.mark.parametrize("subtle", [False, True])
def test_a_kind_has_varied_numbers_and_just_the_twists_that_it_names(subtle):
    for kind in kinds().values():
        variants = {contract_rules(kind, str(code), subtle) for code in range(30)}
        assert len({(tuple(sorted(rules.worlds)), rules.rounds) for rules in variants}) > 1
        for terms in (rules.terms for rules in variants):
            has = {
                "prices": len(set(terms.pay)) > 1,
                "spenders": terms.worth,
                "countdowns": terms.open,
            }
            assert {key for key in has if has[key]} == {t.key for t in kind.twists} - {"unknowns"}


def test_every_twist_is_met_alone_before_it_is_combined():
    offered = set()
    for seed in range(60):
        run, met = new_run(seed, 1 + seed % 5), set()
        while not run.over:
            if not run.stop.is_contract:
                run.move_on()
                continue
            clients = {offer.kind.client.name for offer in run.offers}
            assert len(clients) == (1 if run.stop is Stop.BOSS else 3)
            for kind in (offer.kind for offer in run.offers):
                assert len(kind.twists) == 1 or met.issuperset(kind.twists)
                assert len(kind.twists) > 1 or not kind.boss
                offered.add(kind.key)
            met.update(any_client(run).kind.twists)
            settle_as(run, any_client(run), run.standing)
        assert len(met) == 4
    assert offered == set(kinds())


@pytest.mark.slow
def test_the_biggest_number_gets_you_fired_and_perfect_play_loses_no_trust():
    assert sum(play_run("greedy", seed, 1).won for seed in range(12)) <= 3
    for tier in (1, 5):
        assert play_run("perfect", 0, tier).record.trust == tiers()[tier].trust


def test_the_benchmarks_quick_player_plays_the_same_run_as_the_game(home):
    quick, run, rng = (
        play_run("thompson", 3, 1),
        career_of(home).start(1, "seed 3"),
        np.random.default_rng(3),
    )
    while not run.over:
        step(run, "thompson", rng)
    assert (run.standing, run.record.perks, run.served) == (
        quick.standing,
        quick.record.perks,
        quick.served,
    )


def test_a_code_names_a_whole_run(home, tmp_path):
    first, second = (
        played_to(each, lambda run: False, code=code)
        for each, code in ((home, "Otter "), (Home(tmp_path / "b"), "otter"))
    )
    assert first.won
    assert state(first) == state(second)
    assert [kind.key for kind in first.served][:3] == ["flash-sale", "star-turn", "changing-tide"]
    assert lines.share(first).text.endswith(
        f"won with 170 trust left, {first.record.coins:,} coins"
    )


class Killed(BaseException):
    pass


class DiesAfterEachWrite(Home):
    def write(self, name, data):
        super().write(name, data)
        raise Killed


@pytest.mark.parametrize("player", ["perfect", "widest"])
def test_a_kill_after_any_write_loses_nothing_and_undoes_nothing(home, tmp_path, player):
    """Ties aside, these players' moves follow from the position, so both runs must end alike."""

    def play(home):
        run = career_of(home).start(1, "otter")
        while not run.over:
            step(run, player, np.random.default_rng(0))
        return run

    whole, kills = play(Home(tmp_path / "whole")), 0
    while not any(run.over for run in career_of(home).runs):
        with pytest.raises(Killed):
            play(DiesAfterEachWrite())
        kills += 1
        assert kills < 400, "the run makes no progress"
    (run,) = career_of(home).runs
    assert state(run) == state(whole)
    assert kills > sum(contract.moves for contract in run.record.contracts)
    assert len(home.game_names()) == len(run.served)
    assert home.notices == []


def test_winning_opens_the_next_tier_and_a_repeat_sets_no_best(home):
    with pytest.raises(BanditError, match="tier 2 is locked"):
        career_of(home).start(2)
    fired = played_to(home, lambda run: False, "widest")
    assert (fired.won, career_of(home).top_tier) == (False, 1)
    again = played_to(home, lambda run: False)
    assert (career_of(home).top_tier, career_of(home).best(1)) == (3, None)
    assert lines.share(again).text.endswith("(repeat)")
    fresh = played_to(home, lambda run: False, code="badger")
    assert career_of(home).best(1) == fresh.record.coins


def test_contracts_are_in_history_even_the_one_that_ended_the_run(home):
    run = played_to(home, lambda run: False, "widest")
    history = History(home)
    finish(history.load())
    assert [game.code for game in history.games] == [kind.title for kind in reversed(run.served)]
    assert Counter(game.label for game in history.games)["Agency: fired"] == 1
    assert history.counted == []
    assert finish(unfinished_game(home)) is None
    assert sum(sum(done.trust_lost.values()) for done in run.record.contracts) >= run.tier.trust


def test_continue_means_the_run_played_last_until_it_is_given_up(home):
    def continuing():
        return career_of(home).unfinished.record.code

    for code in ("aaa", "bbb", "aaa"):
        played_to(home, at_stop(Stop.SHOP), code=code)
        assert continuing() == code
    played_to(home, lambda run: False, "widest", code="daily")
    assert continuing() == "aaa"
    career_of(home).unfinished.another()
    assert continuing() == "bbb"
    assert career_of(home).start(1, "aaa").stop is Stop.SHOP


def test_of_the_copies_that_1_6_0_made_in_two_windows_the_furthest_first_try_continues(home):
    played_to(home, at_stop(Stop.RETAINER))
    (path,) = (home.path / "runs").iterdir()
    for name, stop in (("3000.json", 3), ("3001.json", 2)):
        copy = json.loads(path.read_text()) | {"repeat": True, "stop": stop, "saved": "3000"}
        copy["contracts"] = copy["contracts"][: stop - 1]
        path.with_name(name).write_text(json.dumps(copy))
    record = career_of(home).unfinished.record
    assert (record.stop, record.repeat, home.notices) == (3, False, [])


def test_contracts_do_not_push_a_classic_game_out_of_continue(home):
    play_session(home, "left", moves=3)
    for code in "ab":
        played_to(home, lambda run: False, code=code)
    assert finish(unfinished_game(home)).record.code == "left"


def test_a_perk_cannot_be_had_on_credit(home):
    run = played_to(home, at_stop(Stop.SHOP))
    before, dearest = state(run), run.wares[-1]._replace(price=run.record.coins + 1)
    with pytest.raises(BanditError, match="1 more coin for"):
        run.buy(dearest)
    assert state(run) == before


@pytest.mark.parametrize("begin", [lambda each: each.show(0, 0), lambda each: each.hint()])
def test_a_deleted_contract_starts_again_as_a_repeat(home, begin):
    run = played_to(home, lambda run: run.record.signed)
    run.record.perks += [key for key, perk in perks().items() if perk.effect is Effect.HINTS]
    run.save()
    opened(career_of(home).unfinished)
    assert not career_of(home).unfinished.record.repeat
    begin(opened(career_of(home).unfinished))
    (path,) = (home.path / "games").iterdir()
    path.unlink()
    assert opened(career_of(home).unfinished).match.ads == []
    assert career_of(home).unfinished.record.repeat
    assert [path.name in notice for notice in home.notices] == [True]


def test_a_code_stays_begun_when_its_run_is_deleted(home):
    played_to(home, at_stop(Stop.SHOP))
    shutil.rmtree(home.path / "runs")
    assert played_to(home, at_stop(Stop.SHOP)).record.repeat


@pytest.mark.parametrize("folder", ["runs", "games"])
@pytest.mark.parametrize("lose", [Path.unlink, lambda path: path.write_text("{")])
def test_a_run_whose_file_is_lost_during_play_goes_on_as_a_repeat(home, folder, lose):
    contract = opened(played_to(home, lambda run: run.record.signed))
    contract.show(0, 0)
    lose(*(home.path / folder).iterdir())
    while not contract.over:
        contract.show(0, 0)
    (run,) = career_of(home).runs
    assert (run.stop, run.standing, run.record.repeat) == (Stop.SHOP, contract.run.standing, True)


@pytest.mark.parametrize(
    "damage",
    [
        {"format": 2},
        {"tier": 9},
        {"stop": 7},
        {"coins": "many"},
        {"perks": ["x"]},
        {"signed": 3},
        {"contracts": [{}]},
        {"bot": "optimal"},
        {"code": ""},
        {"repeat": "x"},
        {"perks": {}},
    ],
    ids=str,
)
def test_a_damaged_run_is_named_and_left_as_it_is(home, damage):
    played_to(home, at_stop(Stop.SHOP))
    (path,) = (home.path / "runs").iterdir()
    path.write_text(text := json.dumps(json.loads(path.read_text()) | damage))
    assert career_of(home).runs == []
    assert [path.name in notice for notice in home.notices] == [True]
    assert path.read_text() == text


def test_a_damaged_contract_starts_again_and_its_file_stays(home):
    opened(played_to(home, lambda run: run.record.signed)).show(0, 0)
    (path,) = (home.path / "games").iterdir()
    path.write_text("{")
    opened(career_of(home).unfinished).show(1, 0)
    assert (opened(career_of(home).unfinished).match.ads, path.read_text()) == ([1], "{")


def test_a_run_goes_on_where_nothing_can_be_saved(tmp_path):
    (tmp_path / "file").touch()
    run = career_of(home := Home(tmp_path / "file")).start(1, "otter")
    run.sign(run.offers[0])
    contract = opened(run)
    while not contract.over:
        contract.show(0, 0)
    assert (run.stop, run.record.repeat, len(home.notices)) == (Stop.SHOP, False, 1)


@pytest.mark.parametrize(
    ("tier", "trust", "opens", "words"),
    [
        (1, 135, 2, "open: Junior"),
        (1, 136, 3, "Manager is"),
        (4, 70, 5, "open: Legend"),
        (5, 35, 5, "no higher"),
    ],
)
def test_only_an_easy_win_skips_a_tier(tier, trust, opens, words):
    run = new_run(0, tier)
    run.record.trust = trust
    assert run.opens == opens
    assert words in lines.about_next_tier(run)


def test_a_poor_bet_on_the_ad_that_turns_out_best_is_explained():
    explained = set()
    for seed in range(12):
        run = new_run(seed, 1)
        run.sign(run.offers[0])
        contract = opened(run)
        proven = int(contract.match.belief.deviation.argmin())
        while not contract.over:
            contract.show(proven, 0)
        if contract.match.over and contract.review.skill < 75:
            was_best = contract.match.rates.argmax() == proven
            assert (f"Ad {proven + 1} did turn out best" in lines.about_luck(contract)) == was_best
            explained.add(was_best)
    assert explained == {True, False}


@pytest.mark.parametrize("key", perks())
def test_with_any_perk_the_curves_show_all_that_the_coach_knows(home, key):
    run = career_of(home).start(1, "otter")
    run.record.perks.append(key)
    run.save()
    (run,) = career_of(home).runs
    offer = run.offers[0]
    run.sign(offer)
    opened(run).show(0, 0)
    rules = opened(career_of(home).unfinished).match.rules
    assert rules.priors == rules.public.priors
    assert rules == as_signed(offer.rules, run.powers, offer.code)
