import re

import numpy as np
import pytest

from game import Beta, Rules, advise, simulate
from game.engine.lineup import named_policy
from game.engine.policies import leaders
from game.engine.work import finish
from game.modes.campaign.lesson import Lesson
from game.modes.campaign.level_file import levels
from game.modes.resume import unfinished_game
from game.modes.session import Session
from game.saves.home import Home
from game.saves.progress import stars


class Forgetful(Home):
    def write(self, name, data):
        return True


def by_policy(name):
    return lambda session, rng: session.match.ask(named_policy(name, session.match.rules), rng)


def by_score(score):
    return lambda session, rng: session.match.ask(lambda belief, *_: np.array(score(belief)), rng)


def follow_the_draw(session, rng):
    session.draw()
    return leaders(session.draws[0])[0]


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
    6: (by_policy("thompson"), by_policy("greedy")),
    7: (follow_the_draw, by_policy("ab-test")),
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
            texts += lesson.debrief(session)
        if lesson.is_last_stage:
            return lesson
        lesson = lesson.next_stage()


def top_star_share(number, play, games):
    return np.mean([play_level(number, play, seed).stars == 3 for seed in range(games)])


@pytest.mark.parametrize("number", PLAYS)
def test_stars_go_to_the_taught_play_and_not_to_mistakes_or_chance(number):
    taught, mistake = PLAYS[number]
    games = 40 if number == 6 else 100
    assert top_star_share(number, taught, games) >= 0.8
    assert top_star_share(number, mistake, games) <= 0.2
    assert top_star_share(number, by_policy("random"), games // 4) <= 0.2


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
    return levels()[number].prediction.because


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
    advice = advise(start(3))
    assert (advice.mean.argmax(), advice.interval[:, 1].argmax()) == (0, 1)
    assert np.argmax(levels()[3].stages[0].scenario.rules.rates) == 1
    assert f"{advise(start(4)).p_best[2]:.0%} of draws" in because(4)


def test_the_claims_of_level_5():
    best = [advise(start(5), left, world=(1, 1)).value.argmax() for left in range(1, 25)]
    assert best == [0] * 4 + [1] * 20
    assert "once 5 or more visitors" in levels()[5].stages[-1].debrief[1]


def test_the_claims_of_levels_6_and_7():
    results = simulate(["greedy", "thompson"], Rules(rounds=1000), 6000, workers=2)
    quoted = map(int, re.findall(r"about (\d+)", because(6)))
    for outcome, regret in zip(results.values(), quoted, strict=True):
        assert outcome.regret == pytest.approx(regret, abs=0.5 + 3 * outcome.regret_se)
    assert results["greedy"].regret_by_round[29] < results["thompson"].regret_by_round[29]
    assert (
        results["greedy"].spread.quantile(1 - 1 / 6)
        < 100
        < results["greedy"].spread.quantile(1 - 1 / 8)
    )
    assert f"is {advise([(12, 500), (9, 500)]).p_best[0]:.0%}" in because(7)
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
