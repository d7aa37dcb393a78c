"""One faulty file for each remedy, as the command line and the window word it."""

import ast
import io
import re
import zipfile
from pathlib import Path

import pytest

from game import classroom
from game.classroom.errors import Remedy
from game.saves.scenario import Scenario
from game.scenes.grading.remedies import QUESTIONS
from game.views.grading_panels import list_rows
from tests.driver import Driver, click_event, release_event
from tests.players import class_entries

pytest.importorskip("charset_normalizer")

CHECK = "check the file and the code, and drop the scenario here if the class used one"
FORM = "Name,Code\nAnn Lee,{0}\nBo Ito,{1}\n"

# The export or a zip's tables, what is wrong, how the command goes on, and whom the second
# answer to the window's question grades.
DOUBTS = [
    (
        Remedy.CHOOSE_NAME_COLUMN,
        "Name 1,Name 2,Code\nAnn,Cy,{0}\nBo,Di,{1}\n",
        "the names could be in 1 ('Name 1') or 2 ('Name 2'): choose with --name-column",
        {"Cy", "Di"},
    ),
    (
        Remedy.CHOOSE_NAME_COLUMN,
        "Score,Seat,Code\n1,7,{0}\n1,8,{1}\n",
        "no column looks like names: choose with --name-column",
        {"7", "8"},
    ),
    (
        Remedy.CHOOSE_CODE_COLUMN,
        "Name,First,Best\nAnn,{0},{1}\nBo,{1},\n",
        "codes for this deal could be in 2 ('First') or 3 ('Best'): choose with --code-column",
        {"Ann"},
    ),
    (
        Remedy.CHOOSE_CODE_COLUMN,
        "Username,Question,Answer\nann,Practice,{0}\nann,Test,{1}\nbo,Practice,{1}\nbo,Test,\n",
        "codes for this deal answer 'Practice' or 'Test': choose with --code-column",
        {"ann"},
    ),
    (
        Remedy.CHOOSE_SHEET,
        {"a.csv": FORM, "b.csv": "Name,Code\nCy,{0}"},
        "the sheets 'a.csv' and 'b.csv' have result codes: choose one with --sheet",
        {"Cy"},
    ),
]
# The same, and how the window goes on where it has nothing to ask.
EXPORTS = {
    Remedy.CHANGE_ENCODING: (
        "\0\0\0\1" * 9 + "\0",
        "it is not an xlsx workbook, or text in a common encoding",
        "; save it as CSV (UTF-8) or xlsx, or name its --encoding",
        "; save it as CSV (UTF-8) or xlsx",
    ),
    Remedy.CHECK_FILE: (
        "Ann\nBo\n",
        "it has no result codes of 20 characters",
        "; check the file, and --scenario if the class used one",
        f"; {CHECK}",
    ),
    Remedy.CHECK_SCENARIO: (
        {"a.csv": "Ann\nBo\n"},
        "no sheet has result codes",
        "; check --scenario if the class used one",
        f"; {CHECK}",
    ),
}


@pytest.fixture
def export(tmp_path):
    codes = sorted({entry.code for entry in class_entries(6, "otter", Scenario())})

    def write(content):
        path = tmp_path / "form.csv"
        if isinstance(content, str):
            path.write_text(content.format(*codes))
        else:
            with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
                for name, table in content.items():
                    archive.writestr(name, table.format(*codes))
            path.write_bytes(data.getvalue())
        return path

    return write


def dropped(home, path, code="otter"):
    game = Driver(home)
    game.drop(path)
    game.type(code)
    game.press("enter")
    game.settle()
    return game


def test_every_remedy_has_a_case():
    assert {
        *EXPORTS,
        *(each[0] for each in DOUBTS),
        Remedy.CHECK_CLASS_CODE,
        Remedy.CHOOSE_HEADING,
    } == set(Remedy)


@pytest.mark.parametrize("remedy", EXPORTS)
def test_an_export_that_cannot_be_read(home, command, export, remedy):
    content, problem, by_option, by_hand = EXPORTS[remedy]
    path = export(content)
    ran = command("class", path, "--code", "otter")
    assert ran.refused(f"cannot use {path}: {problem}{by_option}\n"), ran
    assert f"Cannot use form.csv: {problem}{by_hand}." in dropped(home, path).words()


def test_codes_for_another_deal(home, command, export, tmp_path):
    path, problem = export(FORM), "row has a valid result code for 'stoat'"
    ran = command("class", path, "--code", "stoat", "--csv", tmp_path / "out.csv")
    assert ran.refused(f"no {problem}: check --code, and --scenario if the class used one\n")
    assert f"No {problem}: {CHECK}." in dropped(home, path, "stoat").words()


@pytest.mark.parametrize("doubt", DOUBTS)
@pytest.mark.parametrize("by_click", [False, True])
def test_a_doubt_is_an_option_or_a_question(home, command, export, doubt, by_click):
    remedy, content, message, graded = doubt
    path = export(content)
    assert command("class", path, "--code", "otter").refused(f"cannot use {path}: {message}\n")
    game = dropped(home, path)
    assert QUESTIONS[remedy] in game.words()
    if by_click:
        game.send(click_event(game.pixel(list_rows(2)[1].centre)), release_event())
    else:
        game.press("down enter")
    game.settle()
    assert {student.name for student in game.scene.classroom.students} == graded


def test_a_title_that_two_assignments_have(home, command, export, tmp_path):
    path, site = export(FORM), tmp_path / "site.csv"
    site.write_text("Student,ID,Section,Ad Bandit otter (1),Ad Bandit otter (2)\nAnn Lee,1,A,,\n")
    upload = "--gradebook", site, "--points", 5, "--csv", tmp_path / "out.csv"
    assert command("class", path, "--code", "otter", *upload).refused("(2)': choose with --column")
    game = dropped(home, path)
    game.press("u")
    game.drop(site)
    game.settle()
    game.press("down enter")
    game.settle()
    assert "Ad Bandit otter (2)" in (tmp_path / "site otter upload.csv").read_text()


def test_the_window_names_a_file_without_its_folder(home, export, tmp_path, monkeypatch):
    assert "Cannot read gone.csv: " in dropped(home, tmp_path / "gone.csv").words()
    monkeypatch.setattr("game.classroom.course_sites.sheets.MAX_BYTES", 10)
    assert " form.csv is larger than the limit" in dropped(home, export(FORM)).words()


def test_no_message_from_grading_names_an_option_itself():
    sources = Path(classroom.__file__).parent.rglob("*.py")
    nodes = (node for path in sources for node in ast.walk(ast.parse(path.read_bytes())))
    texts = [str(node.value) for node in nodes if isinstance(node, ast.Constant)]
    assert [text for text in texts if re.search(r" --\w", text)] == []
