"""Agency through real events."""

import re
from datetime import date

import pytest

from game.modes.agency.content import Stop
from game.modes.screens import Screen
from tests.agency_players import career_of, opened, played_to
from tests.driver import Driver


def at(home, stop):
    game = Driver(home, played_to(home, lambda run: run.stop is stop).to_screen())
    game.settle()
    return game


def reopened(home):
    game = Driver(home)
    game.press("a space")
    game.settle()
    return game


@pytest.fixture
def game(home):
    """At the first move of Sure thing, where ad 2 is the proven one."""
    game = Driver(home, career_of(home).start(1, "otter").to_screen())
    game.press("3 space")
    game.settle()
    return game


def test_a_on_the_title_leads_to_a_twist_that_is_explained_and_then_to_play(home):
    game = Driver(home)
    game.press("a space 1")
    assert "A wide curve may hide a winner" in game.words()
    game.press("left 2 space")
    assert game.scene_name == "Contract"


def test_a_contract_that_was_killed_after_its_last_move_opens_and_is_paid(home):
    session = opened(played_to(home, lambda run: run.record.signed)).session
    while not session.match.over:
        session.show(int(session.coach.values(session.match.belief).argmax()), 0)
    reopened(home).press("space")
    assert career_of(home).unfinished.stop is Stop.SHOP


def test_keys_that_come_before_the_coach_is_ready_are_all_played(home):
    game = Driver(home, career_of(home).start(1, "early").to_screen())
    game.press("1 space 1 2 3")
    game.settle()
    assert game.scene.match.ads == [0, 1, 2]


def test_the_biggest_number_costs_trust_with_a_reason_and_quitting_does_not_undo_it(home, game):
    game.press("2")
    game.settle()
    (result,) = game.scene.contract.move_results
    assert result.drain > 0
    for shown in (game, reopened(home)):
        assert f"{170 - result.drain} of 170" in shown.words()
        assert "You explored too little" in shown.words()


def test_s_draws_without_spending_a_visitor_and_c_needs_the_perk(game):
    game.press("s c")
    assert game.words().count("drew ") == 3
    assert (game.scene.match.played, game.scene.session.record.assisted) == (0, False)


def test_n_takes_a_second_press_to_give_up_a_run(game):
    game.press("n")
    assert game.scene_name == "Contract"
    game.press("n")
    assert (game.scene_name, game.scene.run.served) == ("Clients", [])


def test_stray_keys_after_the_last_visitor_choose_nothing(game):
    game.finish_perfectly()
    game.press("1 2 3 1")
    assert "Contract done" in game.words()
    game.press("space 1 2")
    assert game.scene_name == "Settlement"
    game.press("r")
    assert game.scene_name == "Review"


def test_a_purchase_is_saved_at_once_and_the_coach_prices_it_afterwards(home):
    game = at(home, Stop.SHOP)
    run, ware = game.scene.run, game.scene.wares[0]
    coins = run.record.coins
    game.press("1 2 3")
    game = reopened(home)
    assert (game.scene.run.perks, game.scene.run.record.coins) == ([ware.perk], coins - ware.price)
    game.press("1 space")
    game.finish_perfectly()
    game.press("space")
    game.settle()
    assert re.search(rf"{ware.perk.name} adds \d+ at ×3", game.words())
    assert "Your choices gave away 0" in game.words()


def test_a_hint_is_used_up_even_across_a_restart(home):
    run = played_to(home, lambda run: run.record.signed)
    run.record.perks.append("hint")
    run.save()
    game = reopened(home)
    game.press("c")
    game.press(f"c {game.scene.hinted[0] + 1}")
    assert game.scene.contract.move_results[0].drain == 0
    assert "c" not in [control.key for control in reopened(home).app.controls()]


def test_quitting_during_a_race_keeps_the_bot_that_was_hired(home):
    game = at(home, Stop.RETAINER)
    coins = game.scene.run.record.coins
    game.press("1")
    game = reopened(home)
    game.press("3")
    game.settle()
    assert game.scene.run.record.coins == coins + game.scene.race.pay("greedy", 200)


def test_a_closed_ad_says_why_and_spends_nothing(home):
    def closed_ad(run):
        return run.record.signed and any(
            first > 1 for first, _ in run.record.signed.rules.get("open", [])
        )

    played_to(home, closed_ad, code="CLOSED")
    game = reopened(home)
    (closed,) = {0, 1, 2} - set(game.scene.match.open_ads)
    game.press(str(closed + 1))
    assert ("has not arrived" in game.words(), game.scene.match.played) == (True, 0)


def test_being_fired_names_the_costliest_twist_and_opens_review_at_the_worst_move(home):
    game = Driver(home, played_to(home, lambda run: False, "greedy").to_screen())
    game.settle()
    assert "Fired!" in game.words()
    assert "Unknown ads: " in game.words()
    game.press("r")
    assert game.scene.move == game.scene.review.costliest
    game.press("esc a")
    assert game.scene_name == "Agency"


def test_the_daily_run_is_named_by_the_date_and_a_locked_tier_says_so(home):
    game = Driver(home, Screen.AGENCY())
    game.press("3")
    assert "Tier 3 is locked" in game.app.notice
    game.press("d")
    assert game.scene.run.record.code == f"daily {date.today()}"


def test_space_wraps_up_a_foregone_contract_and_stray_keys_then_cost_nothing(game):
    contract = game.scene.contract
    game.press("space")
    assert contract.match.played == 0
    while not contract.can_wrap_up:
        game.press(game.best_key())
    assert "Nothing is left to decide" in game.words()
    game.press("space")
    while not contract.over:
        game.press("1 2 3")
        game.send(seconds=0.25)
    assert (contract.standing.trust, contract.review.cost) == (170, 0)
    assert "Contract done" in game.words()


def test_a_move_that_ends_the_streak_says_so(game):
    for _ in range(5):
        game.press(game.best_key())
    game.press(game.best_key(worst=True))
    assert "and over 2 cuts your bonus to ×1" in game.words()


def test_the_title_shows_that_a_run_is_waiting(home):
    def title():
        game = Driver(home)
        game.settle()
        return game.words()

    assert "run in progress" not in title()
    played_to(home, lambda run: run.record.signed)
    assert "run in progress" in title()
