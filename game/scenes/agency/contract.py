"""Playing a contract: play, with each move graded as it lands."""

from collections import deque

from ...engine.coach import best_moves
from ...modes.agency import lines
from ...modes.agency.career import reopened
from ...modes.agency.contract import Contract
from ...modes.agency.run import Run, contracts_in_a_run
from ...modes.rivals import THOMPSON
from ...modes.screens import Screen, Transition
from ...text.narration import THINKING
from ...ui.canvas import CENTRE, Canvas
from ...ui.controls import Control
from ...ui.geometry import Box, Point
from ...ui.motion import DONE, hop, shake
from ...ui.theme import BAD, CARD, GOOD, PAINTS
from ...views import cards
from ...views.agency.pieces import draw_perks, draw_speech, draw_stamp
from ...views.agency.status import draw_flying_coins, draw_status, draw_title
from ...views.cards import QUEUE, card_boxes
from ..base import Context, game_control
from ..play import PlayScene
from .stop import ways_out

_WRAP_UP_PACE = 0.22  # seconds a visitor


class ContractScene(PlayScene):
    always_has_side_panel = True

    def __init__(self, context: Context, run: Run) -> None:
        self.contract = Contract(run)
        super().__init__(context, self.contract.session)
        self.work = self.contract.prepare()
        self.board.tells_updates = False
        self._early: deque[int] = deque()  # keys that came while the coach was still solving
        self._since_move = DONE
        self._wrapping_up = False

    def controls(self) -> list[Control]:
        contract = self.contract
        if contract.over:
            onward = Control("space enter", self._onward, "go on")
            return [onward, *self.futures.controls(), *ways_out(contract.run)]
        if self._wrapping_up:
            return ways_out(contract.run)
        controls = [control for control in self._move_controls() if control.key != "c"]
        if contract.can_wrap_up:
            controls.append(Control("space enter", self._wrap_up, "wrap up"))
        elif contract.ready and contract.can_hint:
            controls.append(
                Control("c", self._phone, f"phone the coach ({contract.hints_left} left)")
            )
        helps = [game_control("d", self._toggle_details), game_control("h", self._help)]
        return controls + self.futures.controls() + helps + ways_out(contract.run)

    def advance(self, seconds: float) -> Transition | None:
        self._play_waiting_keys()
        if self._wrapping_up and self.clock.now >= self._last_move_at + _WRAP_UP_PACE:
            self._wrap_up()
        return super().advance(seconds)

    def catch_up(self) -> Transition:
        return reopened(self.contract.run).to_screen()

    def draw(self, canvas: Canvas) -> None:
        contract = self.contract
        if contract.move_results:  # from under the card, so that they hide none of its text
            card = card_boxes(self.match.rules.ads, self._row)[self.match.ads[-1]]
            draw_flying_coins(
                canvas, cards.art_centre(card), contract.move_results[-1].coins, self._since_move
            )
        super().draw(canvas)
        if not contract.move_results:
            return
        self._draw_grade(canvas)
        at = QUEUE.centre if self.futures.showing else (520, 490)
        if contract.standing.fired:
            draw_stamp(canvas, "No trust left", at, 40, BAD, self._moved.progress)
        elif contract.over:
            draw_stamp(canvas, "Contract done", at, 32, GOOD, self._moved.progress)

    def _ending(self) -> Transition | None:
        """No automatic ending: the player goes on when they have read the last grade."""
        return None

    def _onward(self) -> Transition:
        contract = self.contract
        return contract.run.to_screen() if contract.standing.fired else Screen.SETTLEMENT(contract)

    @property
    def _note(self) -> str:
        return ""

    def _draw_header(self, canvas: Canvas) -> None:
        contract = self.contract
        place = f"Contract {contract.number} of {contracts_in_a_run()}"
        rounds = self.match.rules.rounds
        visitor = f"visitor {min(self.match.played + 1, rounds)} of {rounds}"
        draw_title(canvas, contract.kind.title, f"{place} · {visitor}")
        if contract.ready or not self.match.played:
            earlier = contract.standing_before
            draw_status(canvas, contract.run, contract.standing, earlier, self._since_move)

    def _draw_queue(self, canvas: Canvas) -> None:
        if not (self.contract.over and self.futures.showing):  # the stamp then needs its place
            super()._draw_queue(canvas)

    def _draw_served(self, canvas: Canvas, move: int, at: Point) -> None:
        super()._draw_served(canvas, move, (at[0], at[1] - 12))
        if move < len(self.contract.move_results):
            result, below = self.contract.move_results[move], (at[0], at[1] + 17)
            if result.drain:
                canvas.text(f"−{result.drain}", below, 18, BAD, CENTRE)
            else:
                mark = "perk-forgive" if result.forgiven else "tick"
                canvas.drawing(mark, below, 20, tint=PAINTS["green"])

    def _draw_side_panel(self, canvas: Canvas, box: Box) -> None:
        """The client, who watches every move, and the player's perks."""
        contract, t = self.contract, self._since_move.progress
        result = contract.move_results[-1] if contract.move_results else None
        mood, (x, y) = "calm", (box.cx, box.bottom - 100)
        if result and result.drain:
            mood, x = "furious", x + 9 * shake(t)
        elif result and result.coins:
            mood, y = "pleased", y - 12 * hop(t)
        roomy = box.h > 200
        canvas.drawing(f"{contract.kind.client.face}+{mood}", (x, y), 116)
        remark = lines.remark(contract) if result else contract.kind.client.name
        if remark and roomy:
            draw_speech(
                canvas, Box(box.x, box.y + 4, box.w, 46), remark, (box.cx - 44, box.y + 68), 18
            )
        draw_perks(canvas, contract.run.perks, (box.cx, box.bottom - 18), 34)

    def _draw_grade(self, canvas: Canvas) -> None:
        """Draw the last move's grade on its card, and mark any card that would have been better."""
        contract, review = self.contract, self.contract.review
        if review is None or self.hinted or self.session.draws:
            return
        result, boxes = contract.move_results[-1], card_boxes(self.match.rules.ads, self._row)
        grade = review.grades[-1]
        words, paint = f"was {'the' if grade == 'best' else 'a'} {grade} move", "green"
        if not result.clean:
            label = "" if grade == "good" else f"{grade.capitalize()}: "
            words = f"{label}−{result.drain} trust" if result.drain else "Forgiven"
            paint = "pink"
            for ad in best_moves(review.values[-1]):
                cards.draw_chip(
                    canvas, boxes[ad], f"was better for visitor {self.match.played}", CARD
                )
        cards.draw_chip(canvas, boxes[self.match.ads[-1]], words, PAINTS[paint])

    def _caption(self) -> tuple[str, str]:
        words, speaker = super()._caption()
        return f"{words} {lines.ABOUT_DRAWS}" if speaker == THOMPSON.key else words, speaker

    def _commentary(self) -> tuple[str, str]:
        if self.contract.can_wrap_up and not self._wrapping_up:
            return lines.about_wrapping_up(self.contract, "Space"), "optimal"
        if self.contract.move_results:
            return lines.about_move(self.contract), "optimal"
        if self.match.played:  # saved moves, which are still to be graded
            return THINKING, "optimal"
        return lines.first_prompt(self.contract), "bandit"

    def _help(self) -> Transition:
        keys = [control.key for control in self.controls() if control.key != "c"]
        return Screen.HELP(self.match, keys, lines.how_it_works())

    def _choose(self, ad: int) -> None:
        self._early.append(ad)
        self._play_waiting_keys()

    def _play_waiting_keys(self) -> None:
        while self._early and self.contract.ready and not self.contract.over:
            self.changed = True
            super()._choose(self._early.popleft())

    def _show(self, ad: int) -> None:
        result = self.contract.show(ad, self._ms_since_last_move)
        self._after_move()
        self._since_move = self.clock.timer(0.9)
        if review := self.contract.review:
            when = f"Visitor {self.match.played}:"
            self.futures.offer(review.choice(-1).futures, not result.clean, when)
        if result.drain:
            self.speaker.play("lose" if result.after.fired else "crack")
            self.speaker.play("voice", self.contract.kind.client.voice)
        elif result.coins:
            self.speaker.play("coins", result.multiplier - 1)

    def _wrap_up(self) -> None:
        self._show(self.match.ads[-1])
        self._wrapping_up = not self.contract.over

    def _phone(self) -> None:
        hint = self.contract.hint()
        self._give_hint(hint, lines.about_hint(hint))
