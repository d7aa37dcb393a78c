import re
from itertools import combinations, islice, pairwise

import pytest

from game.engine.futures import explain_move
from game.text.futures import Labels, Part, in_words, summary
from game.ui.geometry import Box
from game.views.charts.futures import draw_futures
from tests.driver import RecordingCanvas, pygame
from tests.positions import positions

SMALLEST = Box(24, 400, 850, 300), Box(24, 400, 1002, 160)
NUMBER = r"(\d[\d,]*(?:\.\d+)?%?)"


def pictures(count):
    moves = (explain_move(*position) for position in positions(count))
    return islice(filter(None, moves), count)


def drawn(both, box, **options):
    pygame.init()
    canvas = RecordingCanvas(pygame.Surface((1280, 720)))
    with canvas.watching_fitted():
        draw_futures(canvas, box, both, **options)
    return canvas


def shows(text, value):
    """Whether `text` is `value`, rounded to as many decimals as it has."""
    digits = text.rstrip("%").replace(",", "")
    scaled = 100 * value if text.endswith("%") else value
    return abs(float(digits) - scaled) <= 0.5001 * 10 ** -len(digits.partition(".")[2])


def figures_of(both, drawn_words):
    """The numbers that each text should have, in the order in which they are drawn."""
    now, (gap, others), (ahead, won) = both.earns[both.ad], both.gives_up, both.wins
    for future in both.futures:
        yield [future.chance]
        yield [now, future.earns]
        yield from ([both.earns[rival]] for rival in (both.rivals or [both.other])[:2])
        brief = Labels(both).later(future, brief=True) in drawn_words
        if both.by_coach or brief:
            yield [future.later]
        else:
            yield [n for swing in future.swings for n in swing[1:]] + [future.later]
    yield [gap + others]
    difference = [both.earns[both.other], now] + [both.worth] * (both.worth != 1)
    if both.by_coach:
        yield difference * (gap > 0) + [both.others_later, both.later] * (others > 0)
    else:
        yield [gap] * (gap > 0) + [others] if others else difference * (gap > 0)
    yield [ahead + won]
    products = [n for each in both.futures if each.swings for n in (each.chance, each.later)]
    working = [both.later, both.others_later] if both.by_coach else products
    yield [ahead] * (ahead > 0) + working * (won > 0)


@pytest.mark.parametrize("count", [150, pytest.param(3000, marks=pytest.mark.slow)])
def test_every_figure_drawn_is_the_engines_and_every_text_fits(count):
    for at, both in enumerate(pictures(count)):
        box = SMALLEST[at % 2]
        canvas = drawn(both, box)
        texts = [(words, place) for words, _, place in canvas.texts if place.w > 14 or words == "0"]
        found = [re.findall(NUMBER, re.sub(r"(ad|Level) \d", "", words)) for words, _ in texts]
        expected = list(filter(None, figures_of(both, [words for words, _ in texts])))
        for figures, values in zip(filter(None, found), expected, strict=True):
            assert all(shows(*each) for each in zip(figures, values, strict=True)), figures
        assert canvas.cut == []
        assert [(a, b) for (a, p), (b, q) in combinations(texts, 2) if p.overlaps(q)] == []
        assert all(box.holds(p[:2]) and box.holds((p.right, p.bottom)) for _, p in texts)


def test_the_words_give_the_pictures_reasoning_and_say_whose_it_is():
    for both in pictures(400):
        words = in_words(both)
        given_up, won = re.search(rf"gives up {NUMBER} .* and wins {NUMBER} ", words).groups()
        assert shows(given_up, sum(both.gives_up))
        assert shows(won, sum(both.wins))
        wins = float(won.replace(",", "")) > float(given_up.replace(",", ""))
        assert given_up != won
        sure = both.gap < 0 and not any(future.swings for future in both.futures)
        this = f"{'Show' if sure else 'Test'} ad {both.ad + 1}."
        assert words.endswith(this if wins else f"Show ad {both.other + 1}.")
        assert ("coach's own" in words) == both.by_coach != ("rule of thumb" in words)
        assert ("coach's own means" in words) == both.other_means
        assert ("coach knows how" in summary(both)) >= both.other_means
        assert ("but the coach disagrees" in summary(both)) == bool(both.by_coach or both.elsewhere)


def test_each_part_of_the_picture_keeps_back_the_figures_of_the_next():
    both = next(both for both in pictures(100) if both.futures[0].swings and not both.by_coach)
    seen = [{text[0] for text in drawn(both, SMALLEST[0], up_to=part).texts} for part in Part]
    for earlier, later in pairwise(seen):
        assert later - earlier
        assert all("?" in words for words in earlier - later)
