"""Scripted players, shared by the tests."""

import numpy as np

from game.classroom.entries import Entry, by_student
from game.classroom.grading import Classroom
from game.classroom.identity.person import Person
from game.engine.deal import Deal
from game.engine.lineup import named_policy
from game.engine.match import Match, play_batch
from game.engine.policies import leaders
from game.engine.review import review_many
from game.engine.rules import CLASSIC
from game.engine.work import finish
from game.modes import result_code
from game.modes.classic import Classic
from game.modes.session import Session
from game.saves.scenario import Scenario

STYLES = ("epsilon-greedy:0.15", "thompson", "greedy", "ucb1", "epsilon-greedy:0.4", "ab-test")


def by_policy(name):
    return lambda session, rng: session.match.ask(named_policy(name, session.match.rules), rng)


def follow_the_draw(session, rng):
    session.draw()
    return leaders(session.draws[0])[0]


def chase_streaks(session, rng):
    match = session.match
    return (match.ads[-1] + (not match.outcomes[-1])) % match.rules.ads if match.played else 0


# Each gives the next ad of a session.
WAYS = {
    "thompson": follow_the_draw,
    "greedy": by_policy("greedy"),
    "optimist": by_policy("optimist"),
    "lookahead": by_policy("lookahead"),
    "chaser": chase_streaks,
    "random": by_policy("random"),
}


def play_session(home, code=None, style="thompson", seed=0, scenario=None, moves=None):
    session = Session.start(home, Classic(scenario, code))
    finish(session.prepare())
    match, rng = session.match, np.random.default_rng(seed)
    policy = named_policy(style, match.rules)
    for _ in range(match.rules.rounds if moves is None else moves):
        if rng.random() < 0.3:
            session.draw()
        session.show(match.ask(policy, rng), int(rng.integers(300, 3000)))
    return session


def class_entries(students, code="otter", scenario=None):
    rules = (scenario or Scenario()).rules
    entries = []
    for number in range(students):
        match, rng = Match(code, rules), np.random.default_rng(number)
        policy = named_policy(STYLES[number % len(STYLES)], rules)
        while not match.over:
            match.show(match.ask(policy, rng))
        result = result_code.encode(code, rules, match.ads, False, False)
        entries.append(Entry(number + 2, Person(f"Student {number + 1}"), result))
    return entries


def classroom_of(students, code="otter", scenario=None):
    responses = by_student(class_entries(students, code, scenario), None)
    return Classroom(responses, code, scenario or Scenario())


def reviews(policy, games, follow_draws=0.0):
    rng = np.random.default_rng(0)
    deal = Deal.batch(CLASSIC, games, rng)
    turns = list(play_batch(CLASSIC, deal, named_policy(policy, CLASSIC), rng))
    ads, clicks = (np.array([getattr(t, name) for t in turns]).T for name in ("ad", "clicks"))
    drawn = np.where(rng.random(ads.shape) < follow_draws, ads, -1)
    return review_many(CLASSIC, ads, clicks, drawn), drawn
