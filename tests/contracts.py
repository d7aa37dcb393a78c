"""Twisted rules for the tests: some with known answers, and random ones."""

from game import Rules

F, H = (1, 1), (600, 400)
# The rules; their opening values; and the skill of Greedy, Thompson and the Optimist.
REFERENCE = {
    "sure thing": (
        Rules(3, 16, world=[(550, 450), F, F]),
        (10.380761, 10.516378, 10.516378),
        (24, 67, 95),
    ),
    "hit or flop": (
        Rules(3, 16, world=[(450, 550), (0.4, 0.8), (0.4, 0.8)]),
        (8.682668, 8.816940, 8.816940),
        (43, 72, 99),
    ),
    "prices": (
        Rules(3, 16, world=[(12, 8), (2, 5), (0.6, 4.4)], pay=[1, 2, 4]),
        (11.048223, 11.136838, 11.194951),
        (51, 55, 94),
    ),
    "big spenders": (
        Rules(3, 16, world=[H, F, F], worth=[4, 1, 1, 1] * 4),
        (18.737503, 18.581596, 18.581596),
        (49, 65, 94),
    ),
    "launch": (
        Rules(3, 13, world=[H, F, F], worth=[1] * 12 + [30]),
        (29.096744, 29.236889, 29.236889),
        (41, 70, 98),
    ),
    "licence ends": (
        Rules(
            3,
            14,
            world=[(750, 250), F, F],
            worth=[1] * 10 + [3] * 4,
            open=[(1, 10), (1, 14), (1, 14)],
        ),
        (14.590626, 14.616796, 14.616796),
        (90, 73, 97),
    ),
    "flash sale": (Rules(3, 6, world=[(700, 300), F, F]), (4.2, 4.078333, 4.078333), (100, 49, 62)),
}


def random_rules(rng, every_twist=False):
    """Few distinct numbers, so that some ads are twins and some differ in one twist only."""
    ads, rounds = int(rng.integers(2, 5)), int(rng.integers(5 if every_twist else 1, 8))
    handover = int(rng.integers(1, rounds + 1))
    spans = [(1, handover), (handover, rounds), (1, rounds), (handover, handover)]
    twists = {
        "pay": rng.choice([1, 1, 2.5, 4], ads),
        "worth": rng.choice([0, 1, 1, 3, 10], rounds),
        "open": rng.permutation(spans[:2] + [spans[at] for at in rng.integers(4, size=ads - 2)]),
        "start": [[(0, 0), (0, 0), (2, 3)][at] for at in rng.integers(3, size=ads)],
    }
    kept = {name: twist for name, twist in twists.items() if every_twist or rng.random() < 0.7}
    worlds = [[F, F, (0.4, 0.8), (55, 45)][at] for at in rng.integers(4, size=ads)]
    return Rules(
        ads,
        rounds,
        world=worlds,
        **{k: v for k, v in kept.items() if k != "start"},
        start=None if every_twist else kept.get("start"),
    )


TWISTED = Rules(
    rounds=14,
    world=[(12, 8), (2, 5), (0.6, 4.4)],
    pay=[1, 2, 4],
    worth=[4, 1, 1, 1, 0, 1, 1] * 2,
    open=[(1, 14), (1, 14), (9, 12)],
)
