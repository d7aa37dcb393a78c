import re

import numpy as np
import pytest

from game import Beta, Rules, advise, simulate
from game.engine.advice import most_hopeful, opening_advice
from game.engine.belief import Belief
from game.engine.experiments.trial import running
from game.engine.work import finish
from game.modes.bots import EPSILON_STOPS, OPTIMISM_STOPS, Bot, entered
from game.modes.campaign.lesson import Lesson
from game.modes.campaign.level_file import levels
from game.modes.campaign.workshop import TRIES, Workshop
from game.modes.resume import unfinished_game
from game.modes.screens import Screen
from game.modes.session import Session
from game.saves.home import Home
from game.saves.progress import award_stars, stars
from tests.players import by_policy, follow_the_draw


class Forgetful(Home):
    def write(self, name, data):
        return True


def by_score(score):
    return lambda session, rng: session.match.ask(lambda belief, *_: np.array(score(belief)), rng)


def redraw_until_it_agrees(session, rng):
    wanted = by_policy("greedy")(session, rng)
    while np.argmax(session.draw()) != wanted:
        pass
    return wanted


def explore_only_with_time_left(session, rng):
    return 1 if session.match.rounds_left == 12 else by_policy("greedy")(session, rng)


# level: (the play that it teaches, the mistake that it warns of)
PLAYS = {
    2: (by_score(lambda b: b.mean + 1e-6 * b.variance), by_score(lambda b: -b.variance)),
    3: (by_score(lambda b: [curve.interval()[1] for curve in b.curves]), by_policy("greedy")),
    4: (follow_the_draw, redraw_until_it_agrees),
    5: (explore_only_with_time_left, by_policy("greedy")),
    7: (follow_the_draw, by_policy("ab-test")),
    8: (by_policy("lookahead"), by_policy("optimist")),
}


def play_level(number, play, seed, home=None, texts=None):
    rng, lesson = np.random.default_rng(seed), Lesson(levels()[number], 1, code=f"try {seed}")
    while True:
        session = Session.start(home or Forgetful(), lesson)
        while not session.match.over:
            if texts is not None:
                texts.append(lesson.guidance(session))
            session.show(play(session, rng), 0)
        if texts is not None:
            finish(session.prepare())
            texts += [page.text for page in lesson.debrief(session)]
        if lesson.is_last_stage:
            return lesson
        lesson = lesson.next_stage()


def top_star_share(number, play, games):
    def position(seed):
        return Lesson(levels()[number], 1, code=f"try {seed}").scenario.rules.public[:2]

    seeds = sorted(range(games), key=position)  # so that each coach is solved once
    return np.mean([play_level(number, play, seed).stars == 3 for seed in seeds])


def more_hope_for_longer_games(workshop, last, rng):
    """It starts anywhere sensible, and then moves as the workshop's advice says."""
    if not workshop.tries:
        return Bot(last.optimism + 0.5 if workshop.results else rng.choice(OPTIMISM_STOPS[:9]))
    return Bot(max(last.optimism + (0.5 if "timid" in workshop.advice() else -0.5), 0))


def one_bot_for_all(workshop, last, rng):
    return last if workshop.results or workshop.tries else Bot(rng.choice(OPTIMISM_STOPS))


def any_dials(workshop, last, rng):
    return Bot(rng.choice(OPTIMISM_STOPS), rng.choice(EPSILON_STOPS))


TUNERS = more_hope_for_longer_games, one_bot_for_all, any_dials


def tuned_stars(tuner, seed):
    workshop, rng, bot = Workshop(levels()[6].goal.jobs), np.random.default_rng(seed), Bot()
    while True:
        for _ in range(TRIES):
            if not workshop.job_over:
                workshop.race(bot := tuner(workshop, bot, rng))
                finish(running(workshop.trials))
        if workshop.is_last_job or not workshop.passed:
            return levels()[6].goal.stars(workshop.score)
        workshop.next_job()


def tuned_share(tuner, games):
    return np.mean([tuned_stars(tuner, seed) == 3 for seed in range(games)])


@pytest.mark.slow
def test_level_6s_stars_go_to_tuning_for_each_horizon():
    taught, mistake, chance = (tuned_share(tuner, 12) for tuner in TUNERS)
    assert taught >= 0.8
    assert (mistake, chance <= 0.2) == (0, True)


@pytest.mark.slow
def test_level_6s_targets_are_near_the_best_and_no_one_bot_meets_them_all():
    workshop, passing = Workshop(levels()[6].goal.jobs), []
    for job in workshop.jobs:
        field = [entered(Bot(optimism), workshop.rules) for optimism in OPTIMISM_STOPS]
        finish(running([entrant.trial for entrant in field] + workshop.trials))
        regrets = [entrant.trial.regret for entrant in field]
        assert regrets[OPTIMISM_STOPS.index(job.optimism)] < 1.02 * min(regrets)
        passing.append({at for at, entrant in enumerate(field) if workshop.meets_target(entrant)})
        assert not any(map(workshop.meets_target, workshop.rivals))
        if not workshop.is_last_job:
            workshop.next_job()
    assert all(len(each) >= 3 for each in passing)
    assert not set.intersection(*passing)


def test_level_3_varies_and_its_buried_ad_is_sometimes_bad():
    dealt = [Lesson(levels()[3], 1, code=f"try {n}").scenario.rules for n in range(200)]
    buried = [most_hopeful(Belief.opening(rules))[0] for rules in dealt]
    gems = [np.argmax(rules.rates) == ad for rules, ad in zip(dealt, buried, strict=True)]
    assert (len(set(dealt)) > 30, set(buried)) == (True, {0, 1, 2})
    assert 0.4 < np.mean(gems) < 0.6


@pytest.mark.slow
def test_level_3_is_not_won_by_holding_down_one_key():
    def only_the_buried_ad(session, rng):
        return most_hopeful(Belief.opening(session.match.rules))[0]

    assert top_star_share(3, only_the_buried_ad, 40) <= 0.6


def test_only_the_last_star_brings_the_finale(home):
    for number in levels():
        award_stars(home, number, 3 if number != 5 else 2)
    assert play_level(1, by_policy("greedy"), 0, home).onward().screen is Screen.PREDICTION
    assert play_level(5, explore_only_with_time_left, 0, home).onward().screen is Screen.FINALE
    assert play_level(5, explore_only_with_time_left, 1, home).onward().screen is Screen.PREDICTION
    assert play_level(5, by_policy("greedy"), 2, home).stars < stars(home, 5) == 3


@pytest.mark.slow
@pytest.mark.parametrize("number", PLAYS)
def test_stars_go_to_the_taught_play_and_not_to_mistakes_or_chance(number):
    taught, mistake = PLAYS[number]
    games = 100
    assert top_star_share(number, taught, games) >= 0.8
    assert top_star_share(number, mistake, games) <= 0.2
    assert top_star_share(number, by_policy("random"), games // 4) <= 0.2


@pytest.mark.parametrize("number", PLAYS)
def test_the_taught_play_beats_the_mistake_in_a_few_games(number):
    taught, mistake = (top_star_share(number, play, 3) for play in PLAYS[number])
    assert taught > mistake


@pytest.mark.parametrize("number", range(1, 8))
def test_every_text_fills_in_and_is_at_most_two_sentences(number):
    level = levels()[number]
    texts = [level.prediction.question, level.goal.text]
    for seed, style in enumerate(("random", "greedy", "thompson")):
        play_level(number, by_policy(style), seed, texts=texts)
    for text in set(texts):
        assert 1 <= len(re.findall(r"[.?!](?: |$)", text)) <= 2, text
        assert not re.search(r"[{}]|None|np\.", text)


def test_stars_are_stored_and_a_level_can_be_continued(home):
    assert play_level(5, explore_only_with_time_left, 0, home).stars == stars(home, 5) == 3
    Session.start(home, Lesson(levels()[5], 2, [1.0])).show(1, 0)
    lesson = finish(unfinished_game(home)).mode
    assert (lesson.level.id, lesson.stage, lesson.guess, lesson.scores) == (5, 1, 2, [1.0])


def because(number):
    return levels()[number].prediction.because.text


def start(number):
    return levels()[number].stages[0].scenario.rules.start


def test_the_claims_of_levels_1_and_2():
    assert f"{Beta(1, 4)}, and the mean falls from 50% to {Beta(1, 4).mean:.0%}" in because(1)
    before, after = advise(start(2)).mean, advise([(1, 2), (7, 11)]).mean
    assert before[0] == before[1]
    assert f"from {before[0]:.0%} to {after[0]:.0%}, and ad 2 only to {after[1]:.0%}" in because(2)
    assert advise(start(2), 12, world=(1, 1)).value.argmax() == 0
    rates = np.linspace(0, 1, 2001)
    assert Beta(8, 4).density(rates).max() > 1
    assert Beta(8, 4).density(rates).sum() / 2000 == pytest.approx(1)


def test_the_claims_of_levels_3_and_4():
    assert f"{advise(start(3)[:2]).p_best[1]:.0%} chance" in because(3)
    for rules in levels()[3].stages[0].deals:
        advice = opening_advice(rules)
        assert (advice.mean.argmax(), advice.interval[:, 1].argmax()) == (0, 1)
        assert advice.value.argmax() == 1
    assert f"{advise(start(4)).p_best[2]:.0%} of draws" in because(4)


def test_the_claims_of_level_5():
    best = [advise(start(5), left, world=(1, 1)).value.argmax() for left in range(1, 25)]
    assert best == [0] * 4 + [1] * 20
    assert "once 5 or more visitors" in levels()[5].stages[-1].debrief[1].text


@pytest.mark.slow
def test_the_claims_of_levels_6_and_7():
    results = simulate(["greedy", "thompson"], Rules(rounds=1000), 6000, workers=2)
    assert f"about {results['greedy'].regret / results['thompson'].regret:.0f} times" in because(6)
    greedy_leads = results["greedy"].regret_by_round < results["thompson"].regret_by_round
    assert 100 < np.flatnonzero(greedy_leads).max() < 140  # level 4 says so
    assert results["greedy"].regret_by_round[29] < results["thompson"].regret_by_round[29]
    assert (
        results["greedy"].spread.quantile(1 - 1 / 6)
        < 100
        < results["greedy"].spread.quantile(1 - 1 / 8)
    )
    swamped, close, *_ = (page.text for page in levels()[7].stages[0].debrief)
    assert f"50% to {advise([(12, 500), (0, 0)]).mean[0]:.1%}" in swamped
    assert f"only {advise([(12, 500), (9, 500)]).p_best[0]:.0%}" in close
    assert levels()[7].stages[0].scenario.rules.world.mean == 0.02
    session = Session.start(Forgetful(), Lesson(levels()[7], 1))
    finish(session.prepare())
    moves = session.racers[0].match.ads
    assert (np.bincount(moves[:15]).tolist(), len(set(moves[15:]))) == ([5, 5, 5], 1)


@pytest.mark.parametrize("number", range(1, 8))
def test_a_note_on_the_opening_or_the_last_visitor_does_not_outlive_it(number):
    lesson = Lesson(levels()[number], 1)
    session = Session.start(Forgetful(), lesson)
    opening = lesson.guidance(session)
    session.show(1, 0)
    assert opening != lesson.guidance(session)
    while not session.match.over:
        session.show(1, 0)
    assert lesson.guidance(session) == ""


def test_the_workshops_recap_never_quotes_a_bot_that_failed():
    workshop = Workshop(levels()[6].goal.jobs)
    for optimism in (4, 1.5, 2):
        workshop.race(Bot(optimism))
        finish(running(workshop.trials))
        if not workshop.is_last_job:
            workshop.next_job()
    assert "1 → 1.5 → 2:" in workshop.advice()
