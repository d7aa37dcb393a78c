import csv

import pytest

SLOW = """
def policy(alpha, beta):
    print("thinking")
    return [a / (a + b) for a, b in zip(alpha, beta)]
"""
FAST = """
batch = True
def policy(alpha, beta):
    return alpha / (alpha + beta)
"""


def test_a_beginners_policy_and_a_batch_one_both_equal_greedy(command, tmp_path):
    options = ["--policy", "greedy"]
    for name, source in (("slow.py", SLOW), ("fast.py", FAST)):
        (tmp_path / name).write_text(source)
        options += ["--policy", tmp_path / name]
    policies = command("simulate", *options, "--games=900", "--rounds=9", "--json").json["policies"]
    assert [policy.pop("name") for policy in policies] == ["greedy", "slow.py", "fast.py"]
    assert [policy.pop("played") for policy in policies] == [None, *["policy(alpha, beta)"] * 2]
    assert policies[0] == policies[1] == policies[2]
    assert {"clicks", "clicks_se", "regret", "regret_se"} <= policies[0].keys()


@pytest.mark.parametrize(
    ("source", "causes"),
    [
        ("def policy(alpha):\n    return alpah", ["line 2", "NameError", "spelling"]),
        ("def policy(alpha:\n    pass", ["line 1", "SyntaxError"]),
        ("\nimport nowhere", ["line 2", "install"]),
        ("x = 1", ["needs a function named policy"]),
        ("def mean(alpha, beta):\n    return alpha", ["needs a function named policy"]),
        ("class policy:\n    pass", ["needs a function named policy"]),
        ("def policy(rates):\n    return rates", ["line 1", "'rates'", "alpha, beta"]),
        ("def policy(alpha):\n    return alpha.max()", ["not an int", "3 scores", "index"]),
        ("def policy():\n    return 3", ["returned 3", "0 to 2"]),
        ("def policy():\n    return -1", ["returned -1", "0 to 2"]),
        ("def policy():\n    return True", ["returned True"]),
        ("def policy(alpha):\n    alpha * 2", ["nothing"]),
        ("def policy():\n    return [1, 2]", ["2 numbers"]),
        ("def policy():\n    return ['1', '2', '3']", ["not all numbers"]),
        ("def policy(clicks, showings):\n    return clicks / showings", ["NaN", "untried"]),
        ("def policy():\n    exit()", ["line 2", "SystemExit"]),
        ("batch = True\ndef policy(alpha):\n    return alpha[0]", ["line 2", "shape (1, 3)"]),
        ("def policy(alpha, rounds_left):\n    return alpha[: rounds_left]", ["2 numbers"]),
    ],
)
def test_a_faulty_policy_gets_its_file_line_and_a_mend(command, tmp_path, source, causes):
    (tmp_path / "mine.py").write_text(source)
    ran = command("simulate", "--policy", tmp_path / "mine.py", "--games", 4)
    assert ran.refused("mine.py", *causes), ran.err


def test_table_csv_and_plots(command, tmp_path):
    table = tmp_path / "regret.csv"
    for suffix, start in (("png", b"\x89PNG"), ("SVG", b"<?xml"), ("pdf", b"%PDF")):
        plot = tmp_path / f"regret.{suffix}"
        ran = command("simulate", "--games", 50, "--csv", table, "--plot", plot)
        assert plot.read_bytes().startswith(start)
    rows = list(csv.DictReader(table.read_text().splitlines()))
    assert len(rows) == 9 * 30
    assert f"{float(rows[29]['regret']):.2f}±" in next(
        x for x in ran.out.splitlines() if "random" in x
    )


def test_one_game_and_rules_past_the_coach(command):
    policies = command("simulate", "--games", 1, "--rounds", 300, "--json").json["policies"]
    assert "optimal" not in [policy["name"] for policy in policies]
    assert (policies[0]["clicks_se"], policies[0]["luck_free_clicks"]) == (None, None)


def test_options_go_on_top_of_a_scenario(command, tmp_path):
    (tmp_path / "s.toml").write_text("rates = [0.1, 0.2]\nrounds = 9")
    options = "--scenario", tmp_path / "s.toml", "--rounds", 5, "--games", 2, "--json"
    rules = command("simulate", *options).json["rules"]
    assert (rules["rates"], rules["rounds"]) == ([0.1, 0.2], 5)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--games 0", "games must be"),
        ("--games 1000000000", "games must be"),
        ("--rates 0.2,1.5", "1.5"),
        ("--rates nan,0.5", "nan"),
        ("--rates -0.1,0.5", "-0.1"),
        ("--rates 0.2,0.5 --ads 3", "each of the 3 ads"),
        ("--policy magic", "unknown policy"),
        ("--policy missing.py", "missing.py"),
        ("--policy optimal --rounds 500", "limit"),
        ("--games 100000000 --csv /no/such/folder/x.csv", "cannot write"),
        ("--games 100000000 --plot x.bmp", ".png"),
        ("--games 100000000 --rounds 100000", "at most"),
        ("--rounds 100001", "rounds must be"),
        ("--workers 0", "workers"),
        ("--seed -1", "seed"),
        ("--ads 101", "2 to 100"),
        ("--ads 9 --rounds 2 --policy optimal", "coach's limit of 8"),
        ("--policy a=greedy --policy a=ucb1", "two policies are labelled 'a'"),
        ("--policy =greedy", "a label is some text"),
        ("--policy thompson@one,two", "a prior follows the @"),
        ("--policy thompson@1,1/1,1", "each of the 3 ads"),
        ("--policy ucb1@1,9", "give it none"),
    ],
)
def test_bad_input_is_refused_before_any_long_work(command, arguments, cause):
    assert command("simulate", *arguments.split()).refused(cause)


def test_a_policy_file_can_do_what_python_files_do(command, tmp_path):
    (tmp_path / "my_helper.py").write_text("SIGN = -1")
    source = """
from __future__ import annotations
import dataclasses, numpy, my_helper
@dataclasses.dataclass
class Unused:
    weight: float
def mean(alpha, beta):
    return alpha / (alpha + beta)
@numpy.vectorize
def policy(alpha, beta):
    return my_helper.SIGN * mean(alpha, beta)
"""
    (tmp_path / "worst.py").write_text(source)
    options = "--policy", tmp_path / "worst.py", "--games", 30, "--json"
    assert command("simulate", *options).json["policies"][0]["luck_free_clicks"] < 15


def test_a_scenario_takes_another_number_of_ads(command, tmp_path):
    (tmp_path / "s.toml").write_text("rounds = 5")
    for option, ads in ((["--ads", 4], 4), (["--rates", "0.1,0.2"], 2)):
        options = "--scenario", tmp_path / "s.toml", *option, "--games", 2, "--json"
        assert command("simulate", *options).json["rules"]["ads"] == ads


def test_with_fixed_rates_the_perfect_player_uses_the_prior_or_a_named_world(command, tmp_path):
    (tmp_path / "plain.toml").write_text("rounds = 30")
    (tmp_path / "fixed.toml").write_text("rates = [0.02, 0.04, 0.12]")
    (tmp_path / "world.toml").write_text("world = [2, 2]")

    def regret(options):
        options = [tmp_path / word if ".toml" in word else word for word in options.split()]
        ran = command(
            "simulate", "--policy=optimal", "--prior=2,48", "--games=200", "--json", *options
        )
        return ran.json["policies"][0]["regret"]

    rates = "--rates 0.02,0.04,0.12"
    from_prior, from_world = regret(rates), regret(f"{rates} --world 2,2")
    assert from_prior != from_world
    for same in (
        f"{rates} --world 2,48",
        f"{rates} --scenario plain.toml",
        "--scenario fixed.toml",
    ):
        assert regret(same) == from_prior
    for same in (f"{rates} --scenario world.toml", "--scenario fixed.toml --world 2,2"):
        assert regret(same) == from_world


def test_labels_priors_and_shares_reach_the_files(command, tmp_path):
    (tmp_path / "e=0.py").write_text(FAST)
    mine, table = tmp_path / "e=0.py", tmp_path / "t.csv"
    table.write_text("policy,round,regret,regret_se\n")
    for rates in ("0.1,0.9,0.5", "0.9,0.1"):
        keen = "/".join(["1,1"] * rates.count(",") + ["9,1"])
        options = "--policy", mine, "--policy", f"keen={mine}@{keen}", "--rates", rates
        assert command("simulate", *options, "--games", 20, "--csv", table).status == 0
    rows = list(csv.DictReader(table.read_text().splitlines()))
    assert [row["policy"] for row in rows] == ["e=0.py"] * 30 + ["keen"] * 30
    assert [float(cell) for cell in list(rows[30].values())[4:]] == [0, 1, 0, 1]
    assert list(rows[0])[4:] == ["share_ad_1", "share_ad_2", "share_rank_1", "share_rank_2"]


def test_a_hundred_ads_are_simulated_and_drawn_but_not_played(command, tmp_path):
    (tmp_path / "s.toml").write_text(f"rates = {[ad / 100 for ad in range(100)]}")
    scenario = "--scenario", tmp_path / "s.toml"
    ran = command("simulate", *scenario, "--games", 20, "--plot", tmp_path / "p.png", "--json")
    assert [len(each["shares"]) for each in ran.json["policies"]] == [100] * 8
    assert command("play", "--text", *scenario).refused("2 to 6 ads, not 100")
    assert command("class", "any.csv", "--code", "a", *scenario).refused("2 to 6 ads, not 100")
