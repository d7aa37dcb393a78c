import re

import pytest


def test_json(command):
    ads = command("advise", "3/5", "0/1", "0/0", "--rounds-left", 24, "--json").json["ads"]
    assert ads[0] == {
        "alpha": 4,
        "beta": 3,
        "mean": pytest.approx(4 / 7),
        "variance": pytest.approx(3 / 98),
        "interval": pytest.approx([0.271338, 0.846839], abs=1e-6),
        "p_best": pytest.approx(0.476190, abs=1e-6),
        "value": pytest.approx(14.492861, abs=1e-6),
        "lookahead": pytest.approx(24 * 4 / 7),  # a miss would only tie it with ad 3
    }
    untimed = command("advise", "3/5", "0/1", "--json").json["ads"][0]
    assert not {"value", "lookahead"} & set(untimed)


@pytest.mark.parametrize(("ads", "left"), [(3, 500), (9, 2), (100, 100_000)])
def test_past_the_coachs_limit_there_are_scores_and_no_values(command, ads, left):
    arguments = "advise", "599/998", *["0/0"] * (ads - 1), "--rounds-left", left
    result = command(*arguments, "--json")
    unknown = 0.5 + (left - 1) * (0.6 + (2 / 3 - 0.6) / 2)
    scores = [ad["lookahead"] for ad in result.json["ads"]]
    assert scores == pytest.approx([0.6 * left] + [unknown] * (ads - 1))
    assert "value" not in result.json["ads"][0]
    assert re.fullmatch(r"No exact values: .* past the coach's limit .*\n", result.err)
    table = command(*arguments).out
    assert result.err in table
    assert f"{unknown:.4f}" in table
    assert ("picks ad 1." in table) == (left == 2)


def test_the_prior_shapes_the_curves_and_the_world_the_values(command):
    options = "--prior", "2,8", "--world", "1,3", "--rounds-left", 1, "--json"
    first = command("advise", "1/1", "0/0", *options).json["ads"][0]
    assert (first["mean"], first["value"]) == pytest.approx((3 / 11, 2 / 5))
    assert first["lookahead"] == pytest.approx(3 / 11)


def test_table(command):
    assert "show ad 3" in command("advise", "3/5", "0/1", "0/0", "--rounds-left", 24).out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("5/3 0/0", "more clicks than showings"),
        ("-1/3 0/0", "negative"),
        ("0/0 1/-3", "negative"),
        ("1.5/3 0/0", "whole numbers"),
        ("1/5,00 0/0", "whole numbers"),
        ("1/5.000 0/0", "whole numbers"),
        ("1/3", "from 2 to 100"),
        ("0/0 0/2000000000", "1,000,000,000"),
        ("0/0 0/1 0/2 --rounds-left 100001", "100,000"),
        ("0/0 0/0 --rounds-left 0", "rounds left"),
        ("0/0 0/0 --prior 0,1", "prior"),
        ("0/0 0/0 --world nan,1", "world"),
    ],
)
def test_bad_input(command, arguments, cause):
    assert command("advise", *arguments.split()).refused(cause)


@pytest.mark.parametrize(
    ("options", "values", "source"),
    [
        ("--prior 2,98", (42 / 1100, 2 / 103), "your prior"),
        ("--prior 1,1", (41 / 1002, 1 / 5), "your prior"),
        ("--prior 2,98 --world 2,2", (42 / 1004, 2 / 7), "the world, Beta(2, 2)"),
        ("", (42 / 1004, 2 / 7), "Classic's world"),
    ],
)
def test_values_start_from_the_prior_unless_a_world_is_named(command, options, values, source):
    arguments = "advise", "40/1000", "0/3", "--rounds-left", 1, *options.split()
    ads = command(*arguments, "--json").json["ads"]
    assert [ad["value"] for ad in ads] == pytest.approx(values)
    assert source in command(*arguments).out


@pytest.mark.parametrize("count", ["420/5,000", "420 / 5 000", "420/5_000", "420/5'000"])
def test_thousands_may_be_set_apart(command, count):
    assert command("advise", count, "0/0", "--json").json["ads"][0]["beta"] == 4581
