"""The game on standard input and output, in whole sentences that a screen reader can speak."""

import sys
import time
from collections.abc import Callable
from functools import partial

from ..engine.advice import describe
from ..engine.work import finish
from ..modes.session import Session
from ..text import narration
from ..text.figures import counted, exact_percent, figure, percent
from ..text.keys import KEYS
from ..text.reasons import why
from ..text.verdict import verdict
from .terminal import report_notices


class TextGame:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._asked_at = 0.0
        self._last_key = ""

    def run(self) -> None:
        self._begin()
        while True:
            report_notices(self._session.home)
            print(self._prompt(), flush=True)
            line = sys.stdin.readline()
            key = line.strip().lower()
            if not line or key in ("q", "quit"):
                return
            if key:
                self._keys().get(key, self._unknown)()
                self._last_key = key

    def _keys(self) -> dict[str, Callable[[], None]]:
        session = self._session
        keys: dict[str, Callable[[], None]] = {"n": self._again, "h": self._help}
        if session.match.over:
            return keys | ({"r": self._review} if session.review else {})
        keys |= {str(ad + 1): partial(self._show, ad) for ad in range(session.match.rules.ads)}
        aids = {"s": self._sample, "d": self._details, "c": self._hint}
        return keys | {
            key: aids[key] for key in session.aids.hotkeys if key != "c" or session.coach
        }

    def _key_list(self) -> str:
        keys = self._keys()
        listed = [f"{key.upper()} {KEYS[key].spoken}" for key in KEYS if key in keys]
        if ads := ", ".join(filter(str.isdigit, keys)):
            listed.insert(0, f"{ads} show an ad")
        return f"Keys, one a line: {'; '.join(listed)}; Q quits."

    def _prompt(self) -> str:
        match = self._session.match
        if match.over:
            return self._key_list()
        return f"Round {match.played + 1} of {match.rules.rounds}. Which ad?"

    def _begin(self) -> None:
        session = self._session
        finish(session.prepare())
        print(f"Ad Bandit. {session.mode.title}. Each ad has a hidden click rate.")
        for ad, banner in enumerate(session.banners, 1):
            print(f"Ad {ad}: {banner.name}. {banner.slogan}".strip())
        if note := session.opening_note:
            print(note)
        if earlier := session.earlier_result:
            print(f"{earlier.label}: {earlier.text}")
        if session.match.played:
            self._recap()
        print(self._key_list())
        self._asked_at = time.monotonic()

    def _recap(self) -> None:
        belief = self._session.match.belief
        counts = enumerate(zip(belief.clicks, belief.showings, strict=True), 1)
        print("So far: " + "; ".join(f"ad {ad}, {c} of {n}" for ad, (c, n) in counts) + ".")

    def _again(self) -> None:
        warning = self._session.mode.before_leaving(self._session.record)
        if warning and self._last_key != "n":
            print(warning)
            return
        self._session = self._session.again()
        self._begin()

    def _unknown(self) -> None:
        keys = "" if self._session.match.over else f" {self._key_list()}"
        print(f"That key does nothing here.{keys}")

    def _help(self) -> None:
        for name, words in narration.five_steps(self._session.match):
            print(f"{name}: {words}")
        print(self._key_list())

    def _show(self, ad: int) -> None:
        session, match = self._session, self._session.match
        now = time.monotonic()
        session.show(ad, round(1000 * (now - self._asked_at)))
        self._asked_at = now
        totals = ((r.rival.style, sum(r.match.outcomes[: match.played])) for r in session.racers)
        race = "".join(f", {style} {clicks}" for style, clicks in totals)
        print(f"{narration.last_move(match)} It is now {match.belief.curves[ad]}.")
        print(f"Clicks: you {match.clicks}{race}.")
        if match.over:
            self._reveal()

    def _sample(self) -> None:
        drawn = narration.drawn(self._session.match.rules.terms, self._session.draw())
        print("Samples: " + ", ".join(f"ad {ad} {each}" for ad, each in enumerate(drawn, 1)) + ".")
        print(narration.about_draws(self._session.match, self._session.draws))

    def _details(self) -> None:
        belief = self._session.match.belief
        advice = describe(belief)
        for ad, curve in enumerate(belief.curves):
            low, high = map(percent, advice.interval[ad])
            print(
                f"Ad {ad + 1}: {belief.clicks[ad]} of {belief.showings[ad]}, {curve}, mean "
                f"{percent(curve.mean)}, variance {curve.variance:.3g}, 90% interval {low} to "
                f"{high}, chance of being best {percent(advice.p_best[ad])}."
            )

    def _hint(self) -> None:
        print(narration.about_hint(self._session.hint()))

    def _review(self) -> None:
        if review := self._session.review:
            for move, (grade, cost) in enumerate(zip(review.grades, review.costs, strict=True)):
                print(f"Round {move + 1}: {grade}, cost {cost:.3f}. {why(review, move)}")

    def _reveal(self) -> None:
        session, match = self._session, self._session.match
        for ad, banner in enumerate(session.banners):
            print(
                f"Ad {ad + 1}, {banner.name}: true rate {exact_percent(match.rates[ad])}, gap to "
                f"the best {narration.gap(match, ad)}, "
                f"{counted(int(match.showings[ad]), 'showing')}."
            )
        print(f"{narration.best_ad(match)}. You got {counted(match.clicks, 'click')}.")
        for name, regret, words in narration.regrets(match):
            print(f"{name}: {figure(regret, 2)}. {words}")
        print(verdict(session.review) if session.review else f"No grades: {session.why_no_coach}.")
        if share := session.share:
            print(f"{share.label}: {share.text}")
