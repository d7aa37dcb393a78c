import pytest

from game.engine.match import Match
from game.saves.files import FileError
from game.saves.scenario import Aids, read_scenario

FULL = """
ads = ["Café", "Blue", "Red", "Green"]
rounds = 20
rates = [0.1, 0.2, 0.3, 0.4]
prior = [[1, 1], [2, 2], [1, 9], [0.5, 0.5]]
[aids]
hints = false
"""


def read(tmp_path, text, encoding="utf-8"):
    (tmp_path / "s.toml").write_bytes(text.encode(encoding))
    return read_scenario(tmp_path / "s.toml")


def test_every_key(tmp_path):
    scenario = read(tmp_path, FULL)
    assert scenario.names == ("Café", "Blue", "Red", "Green")
    assert (scenario.rules.rounds, scenario.rules.rates[3]) == (20, 0.4)
    assert scenario.rules.priors[2] == (1, 9)
    assert scenario.aids == Aids(hints=False)


def test_as_notepad_saves_it(tmp_path):
    typed = FULL.replace("\n", "\r\n").replace("rounds", "Rounds").replace("[aids]", "[AIDS]")
    assert read(tmp_path, typed, "utf-8-sig") == read(tmp_path, FULL)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("round = 3", "did you mean rounds.*ads, rounds, rates"),
        ("[aids]\nhint = true", "did you mean hints"),
        ("[aids]\nhints = 'no'", "hints must be true or false"),
        ("aids = 1", "curves, samples, hints, rivals"),
        ("ads = 101", "ads must be a whole number from 2 to 100"),
        ("ads = ['a', 'b']\nrates = [0.5]", "each of the 2 ads"),
        ("ads = ['a', 2]", "name is 1 to 24"),
        ("rates = [20, 50]", "from 0 to 1"),
        ("world = 2", "world must be a list"),
        ("rounds = ", "not valid TOML"),
        ("", "sets nothing"),
        pytest.param("rounds = " + "9" * 5000, "thousands of digits", id="long number"),
        pytest.param("rates = [0x" + "f" * 5000 + ", 1]", "a huge number", id="long hex"),
        pytest.param("a." * 20_000 + "a = 1", "limit of 8 KB", id="long key"),
    ],
)
def test_faults_are_named_with_what_is_allowed(tmp_path, text, cause):
    with pytest.raises(FileError, match=cause):
        read(tmp_path, text)


def test_a_head_start_and_a_crowd_play_review_and_grade_alike(tmp_path, command, grade):
    for text in ("start = [[3, 5], [0, 1]]\nrounds = 4", "visitors = 50\nrounds = 4"):
        rules, option = read(tmp_path, text).rules, ("--scenario", tmp_path / "s.toml")
        command("play", "--text", "--code", "otter", *option, keys="1212")
        match = Match("otter", rules)
        clicks = sum(map(match.show, (0, 1, 0, 1)))
        assert match.belief.showings.sum() == (10 if "start" in text else 200)
        review = command("review", "--json").json
        (student,) = grade(f"Ann,{review['result_code']}", "--json", *option).json["students"]
        assert (student["clicks"], student["skill"]) == (clicks, review["skill"])
        assert student["regret"] == match.expected_regret
        assert command("simulate", "--games", 10, *option).status == 0
