import re

import pytest

from tests.dials import dial, typed


@pytest.mark.parametrize(
    "arguments",
    [
        "3/5 0/1 0/0 --rounds-left 24",
        pytest.param("1/1 9/14 0/1 --rounds-left 1", marks=pytest.mark.slow),
        pytest.param("0/0 2/3 --prior 0.1,0.1 --rounds-left 60", marks=pytest.mark.slow),
        "20000/1000000 20300/1000000 --prior 2,98 --rounds-left 5",
        "1/2 0/0 4/9 2/2 --prior 2,3 --world 5,1 --rounds-left 9",
    ],
)
def test_every_figure_of_a_position_is_advises(sandbox, command, arguments):
    game, ads = sandbox(arguments), command("advise", *arguments.split(), "--json").json["ads"]
    words = game.words()
    for label, figures in {
        "Greedy mean": [ad["mean"] for ad in ads],
        "std dev": [ad["mean"] + ad["variance"] ** 0.5 for ad in ads],
        "testing once": [ad["lookahead"] for ad in ads],
        "clicks to come": [ad["value"] for ad in ads],
    }.items():
        shown = words.partition(label)[2].split()[: len(ads)]
        decimals = len(shown[0].partition(".")[2])
        assert (shown, decimals >= 3) == ([f"{each:.{decimals}f}" for each in figures], True)
        assert shown.count(max(shown, key=float)) == 1
    assert re.findall(r"(\S+) chance best", words) == [f"{ad['p_best']:.1%}" for ad in ads]
    pile = game.scene.page.pile_animation.pile
    assert pile.wins / pile.draws == pytest.approx([ad["p_best"] for ad in ads], abs=0.05)
    printed = command("advise", *arguments.split()).out
    for number, ad in enumerate(ads, 1):
        game.press(f"o {number}")
        mean, variance = re.search(r"Mean (\S+) .* Variance (\S+)", game.words()).groups()
        assert re.search(rf"{mean} +{variance} ", printed)
        ends = [dial(game, name).value / 100 for name in ("from", "to")]
        assert ends == pytest.approx(ad["interval"], rel=5e-4)


@pytest.mark.parametrize(("visitors", "world"), [(30, "2,2"), (137, "1,9")])
def test_every_figure_of_a_race_is_simulates(sandbox, command, visitors, world):
    game = sandbox("--prior 1,2")
    game.press("r")
    typed(game, "Optimism", "1.5")
    typed(game, "Random picks, ε", "0,05")
    typed(game, "Visitors", str(visitors))
    game.press("down" + " right" * 3 * (world == "1,9"))
    game.settle()
    names = ["optimist:1.5:0.05", "greedy", "thompson", "optimist", "lookahead", "ab-test"]
    names += ["optimal"] * (visitors == 30)
    options = f"--games 2000 --rounds {visitors} --world {world} --prior 1,2 --no-coach --json"
    policies = command("simulate", *(f"--policy={n}" for n in names), *options.split()).json
    words = game.words()
    for policy, entrant in zip(policies["policies"], game.scene.page.entrants, strict=True):
        trial = entrant.trial
        assert (trial.regret, trial.regret_se) == (policy["regret"], policy["regret_se"])
        assert trial.shares.tolist() == policy["shares"]
        figures = f"{policy['regret']:.2f} ±{policy['regret_se']:.2f} {policy['shares'][0]:.0%}"
        assert f"{entrant.name} {figures}" in words
