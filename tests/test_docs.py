"""The docs' examples run, and give what the docs say."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

from game.lab.arguments import SPELLINGS, TO_UPDATE
from game.modes.campaign.level import Picture
from game.saves.scenario import read_scenario
from tests.course import saved_as
from tests.driver import Driver
from tests.homework import zipped
from tests.players import class_entries

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def blocks(text, language):
    return re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)


@pytest.fixture
def students_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for source in blocks(page("lab.md"), "python"):
        Path(source.split()[1]).write_text(source)
    zipped("submissions.zip", {path.name: path.read_text() for path in Path().glob("*.py")})
    (starter,) = blocks(page("homework.md"), "python")
    Path("policy.py").write_text(starter)
    entries = class_entries(3, "nugget")
    saved_as(Path("responses.csv"), [(each.person.name, each.code) for each in entries])
    saved_as(Path("site.csv"), [("Name", "ID"), ("Student 1", "1"), ("My Policy", "2")])


def test_the_python_api():
    text = page("python.md").replace("ad_bandit.game", "game")
    examples = doctest.DocTestParser().get_doctest(text, {}, "python.md", None, 0)
    failed, tried = doctest.DocTestRunner().run(examples)
    assert (failed, tried > 10) == (0, True)


@pytest.mark.slow
@pytest.mark.parametrize("name", ["lab.md", "classroom.md", "homework.md", "upload.md"])
def test_the_commands(command, students_folder, name):
    for line in "".join(blocks(page(name), "sh")).splitlines():
        arguments = shlex.split(line)[1:]
        assert command(*arguments, *["--text"] * (arguments[0] == "play")).status == 0, line


def test_the_example_policies_agree_and_beat_greedy(command, students_folder):
    options = "--policy my_policy.py --policy fast_policy.py --policy greedy --games 1000 --json"
    policies = command("simulate", *options.split()).json["policies"]
    slow, fast, greedy = (policy["luck_free_clicks"] for policy in policies)
    assert slow == fast > greedy + 0.05


@pytest.mark.slow
def test_the_three_experiments_give_the_figures_beside_them(command, students_folder):
    section = page("lab.md").split("## Three classic experiments")[1].split("\n## ")[0]
    stuck, ten, priors = (
        {each["name"]: each for each in command(*line.split()[1:], "--json").json["policies"]}
        for line in blocks(section, "sh")
    )
    figures = [100 * stuck[name]["ends_on_best"] for name in ("thompson", "greedy")]
    figures += [each["regret"] for each in (*ten.values(), *priors.values())]
    quoted = [int(each) for each in re.findall(r"`(\d+)%?`", section)]
    assert figures == pytest.approx(quoted, abs=0.6, rel=0.03)


def test_the_example_agent_is_epsilon_greedy(command, students_folder):
    (agent,) = command("simulate", "--policy", "my_agent.py", "--games", 500, "--json").json[
        "policies"
    ]
    assert agent["luck_free_clicks"] == pytest.approx(18.362067, abs=4 * agent["luck_free_se"])


def test_the_starter_file_is_greedy(command, students_folder):
    (student,) = command("grade", "policy.py", "--games", 300, "--json").json["students"]
    assert student["score"] == pytest.approx(18.647174, abs=4 * student["score_se"])


def test_the_docs_give_each_argument_and_no_spelling_that_is_not_taken():
    table = page("lab.md").split("### Arguments")[1].split("| A parameter with")[0]
    named = set(re.findall(r"`([a-z][a-z_]*)`", table))
    built_up = {each for each in (*SPELLINGS["n_arms"], *SPELLINGS["arm"]) if "_" in each}
    taken = {*TO_UPDATE, *(each for names in SPELLINGS.values() for each in names)}
    assert taken - built_up <= named
    parts = {part.rstrip("s") for each in built_up for part in each.rpartition("_")}
    methods = {"policy", "select_arm", "update", "initialize", "reset"}
    assert {each.rstrip("_") for each in named - taken} <= parts | methods


def test_the_exercises_answers(command):
    exercises = re.findall(r"`ad-bandit (advise .*?)` gives (.*)", page("teaching.md"))
    assert len(exercises) == 6
    for arguments, answers in exercises:
        printed = command(*arguments.split()).out
        assert all(answer in printed for answer in re.findall("`(.*?)`", answers)), printed


def test_the_sandboxs_commands(command, monkeypatch):
    monkeypatch.setattr("game.cli.commands.sandbox.open_window", lambda home, first: None)
    for line in "".join(blocks(page("sandbox.md"), "sh")).splitlines():
        assert command(*line.split()[1:]).status == 0, line


@pytest.mark.parametrize(
    ("step", "shown"),
    [
        ("Prior", "Prior Beta(2, 1)"),
        ("Likelihood", "Likelihood θ²(1 − θ)"),
        ("Posterior", "Posterior Beta(4, 3)"),
        ("Mean", "Mean 0.6250"),
        ("Variance", "Variance 0.0207"),
        ("Greedy", "Greedy mean 0.571 0.333 0.500"),
        ("Thompson", "wins of 4,000 draws"),
        ("A test's worth", "Test ad 3, or show ad 1?"),
        ("Regret", "The lowest mean over 30 visitors"),
    ],
)
def test_each_step_of_the_model_is_a_few_keys_from_the_title(home, step, shown):
    keys = re.search(rf"\| {step} \| `(.*?)`", page("teaching.md"))[1].lower()
    game = Driver(home)
    game.press(keys)
    game.settle(7)
    assert (shown in game.words(), len(keys.split()) <= 5) == (True, True)


def test_the_docs_list_every_picture():
    assert all(f"`{picture.value}`" in page("levels.md") for picture in Picture)


def test_the_example_scenario(tmp_path):
    (tmp_path / "s.toml").write_text(blocks(page("classroom.md"), "toml")[0])
    assert read_scenario(tmp_path / "s.toml").rules.ads == 4


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_links_lead_somewhere(path):
    for target, anchor in re.findall(r"\]\(([^)#]+)#?([^)]*)\)", path.read_text(encoding="utf-8")):
        assert (path.parent / target).exists()
        if anchor:
            headings = re.findall(
                "^#+ (.*)", (path.parent / target).read_text("utf-8"), re.MULTILINE
            )
            assert anchor in [heading.lower().strip("`").replace(" ", "-") for heading in headings]
