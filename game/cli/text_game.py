"""A game in whole sentences that a screen reader can speak."""

from functools import partial

from ..engine.experiments.long_run import trade_off_trials
from ..engine.experiments.trial import running
from ..engine.style import Style
from ..engine.work import finish
from ..modes.session import Session
from ..text import narration
from ..text.figures import amount, currency, earned, figure
from ..text.keys import KEYS
from ..text.styles import about_trade
from ..text.terms import position, why_closed
from ..text.verdict import verdict
from .spoken import say_details, say_futures, say_review, say_sample, say_steps, say_true_rates
from .text_loop import Keys, TextLoop


class TextGame(TextLoop):
    def __init__(self, session: Session) -> None:
        super().__init__(session.home)
        self._session = session

    def keys(self) -> Keys:
        session = self._session
        keys: Keys = {"n": self._again, "h": self._help}
        if session.match.over:
            return keys | ({"r": partial(say_review, session.review)} if session.review else {})
        keys |= {str(ad + 1): partial(self._show, ad) for ad in range(session.match.rules.ads)}
        aids: Keys = {
            "s": partial(say_sample, session),
            "d": partial(say_details, session.match),
            "c": self._hint,
        }
        return keys | {
            key: aids[key] for key in session.aids.hotkeys if key != "c" or session.coach
        }

    def _key_list(self) -> str:
        keys = self.keys()
        listed = [f"{key.upper()} {KEYS[key].spoken}" for key in KEYS if key in keys]
        if ads := ", ".join(filter(str.isdigit, keys)):
            listed.insert(0, f"{ads} show an ad")
        return f"Keys, one a line: {'; '.join(listed)}; Q quits."

    def prompt(self) -> str:
        match = self._session.match
        if match.over:
            return self._key_list()
        lines = position(match.belief, self._session.aids.curves) if match.rules.twisted else []
        return "\n".join([*lines, f"Round {match.played + 1} of {match.rules.rounds}. Which ad?"])

    def begin(self) -> None:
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
        self.lap()

    def catch_up(self) -> None:
        self._session = self._session.reopened()
        self.begin()
        if self._session.match.over:
            self._reveal()

    def _recap(self) -> None:
        belief = self._session.match.belief
        counts = enumerate(zip(belief.clicks, belief.showings, strict=True), 1)
        print("So far: " + "; ".join(f"ad {ad}, {c} of {n}" for ad, (c, n) in counts) + ".")

    def _again(self) -> None:
        warning = self._session.mode.before_leaving(self._session.record)
        if warning and self.last_key != "n":
            print(warning)
            return
        self._session = self._session.again()
        self.begin()

    def unknown(self) -> None:
        keys = "" if self._session.match.over else f" {self._key_list()}"
        print(f"That key does nothing here.{keys}")

    def _help(self) -> None:
        say_steps(narration.five_steps(self._session.match))
        print(self._key_list())

    def _show(self, ad: int) -> None:
        session, match = self._session, self._session.match
        if ad not in match.open_ads:
            print(why_closed(match.rules.terms, ad, match.played))
            return
        session.show(ad, self.lap())
        totals = ((r.rival.style, r.match.gains[: match.played].sum()) for r in session.racers)
        race = "".join(f", {style} {amount(coins)}" for style, coins in totals)
        print(f"{narration.last_move(match, 'to')} It is now {match.belief.curves[ad]}.")
        print(f"{currency(match.rules.terms).capitalize()}s: you {amount(match.coins)}{race}.")
        if match.over:
            self._reveal()

    def _hint(self) -> None:
        hint = self._session.hint()
        print(narration.about_hint(*hint))
        say_futures(hint.futures)

    def _reveal(self) -> None:
        session, match = self._session, self._session.match
        say_true_rates(session)
        print(f"{narration.best_ad(match)}. You got {earned(match.coins, match.rules.terms)}.")
        for name, regret, words in narration.regrets(match):
            print(f"{name}: {figure(regret, 2)}. {words}")
        print(verdict(session.review) if session.review else f"No grades: {session.why_no_coach}.")
        if session.review and session.likeness.style is Style.THOMPSON:
            trials = trade_off_trials(Style.THOMPSON)
            finish(running(trials))
            print(about_trade(*trials))
        if share := session.share:
            print(f"{share.label}: {share.text}")
