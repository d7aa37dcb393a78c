"""An instructor grades a class with no terminal."""

import sys

import pytest

from game.engine.rules import Rules
from game.saves.scenario import Scenario
from game.scenes.grading.files import saved_beside
from tests.course import (
    CODE,
    as_canvas_imports,
    as_worksheet_imports,
    canvas_export,
    lesson,
    members,
    rows_of,
    saved_as,
    worksheet,
)
from tests.driver import Driver
from tests.players import class_entries

COURSE = members(20)


@pytest.fixture(scope="module")
def responses(tmp_path_factory):
    pytest.importorskip("charset_normalizer")
    return lesson(tmp_path_factory.mktemp("laptops"), COURSE)[0]


@pytest.fixture
def form(tmp_path, responses):
    return saved_as(tmp_path / "form.csv", responses)


def graded(home, path, code=CODE, *others):
    game = Driver(home)
    for each in (path, *others):
        game.drop(each)
    game.type(code)
    game.press("enter")
    game.settle()
    return game


def test_the_class_code_screen_says_so(home):
    game = Driver(home)
    game.press("k")
    assert "drop your form's export" in game.words()


def test_an_export_gives_problem_rows_the_commands_gradebook_and_the_debrief(
    home, form, tmp_path, command
):
    game = graded(home, form)
    assert all(part in game.words() for part in ("18 games graded", "4 rows to check", "Row 16"))
    command("class", form, "--code", CODE, "--csv", tmp_path / "command.csv")
    assert rows_of(tmp_path / "form nugget grades.csv") == rows_of(tmp_path / "command.csv")
    assert "Bao" not in game.words()
    game.press("w")
    assert "Bao Okafor: a result code has 20" in game.words()
    game.press("enter")
    assert "18 students" in game.words()
    game.press("q")
    assert game.scene_name == "ClassResults"


def test_a_gradebook_is_never_replaced_nor_saved_twice(home, form, tmp_path):
    game = graded(home, form)
    for edit in ("", "my own marks"):
        if edit:
            (tmp_path / "form nugget grades.csv").write_text(edit)
        game.drop(form)
        game.settle()
        assert len(list(tmp_path.glob("*grades*"))) == 1 + bool(edit)
    assert (tmp_path / "form nugget grades.csv").read_text() == "my own marks"
    assert "form nugget grades (2).csv" in game.words()


def test_a_sites_gradebook_gets_its_points(home, form, tmp_path):
    game = graded(home, form)
    game.drop(saved_as(tmp_path / "site.csv", canvas_export(COURSE)))
    game.settle()
    assert ("press U first" in game.app.notice, "18 games graded" in game.words()) == (True, True)
    game.press("u enter")
    game.type("15")
    game.drop(tmp_path / "site.csv")
    game.settle()
    out_of, grades = as_canvas_imports(rows_of(tmp_path / "site nugget upload.csv"))
    assert (out_of, grades["7000"], "7007" in grades, grades["7015"]) == (15, 15, False, 0)
    assert "with 15 points possible" in game.words()
    assert "1 absent, 0 not matched" in game.words()
    assert "Ann" not in game.words()
    game.press("w")
    assert "Absent Kaya, Ann (7007)" in game.words()


def dropped(game, path):
    game.drop(path)
    game.settle()


def test_a_worksheet_brings_its_own_maximum(home, form, tmp_path):
    game = graded(home, form)
    game.press("u")
    dropped(game, saved_as(tmp_path / "sheet.csv", worksheet(dict.fromkeys(COURSE, "none"))))
    assert as_worksheet_imports(rows_of(tmp_path / "sheet nugget upload.csv"))[1][0] == 20
    assert all(part in game.words() for part in ("out of 20 points", "Upload grading worksheet"))


def test_the_points_can_go_to_a_column_of_the_sites_and_regrade_it(home, form, tmp_path):
    game = graded(home, form)
    game.press("u")
    dropped(game, saved_as(tmp_path / "site.csv", canvas_export(COURSE)))
    game.press("c down enter")
    game.settle()
    assert "0 grades to upload" in game.words()
    game.press("r r")
    game.settle()
    rows = rows_of(tmp_path / "site nugget upload (3).csv")
    assert (rows[0][-1], as_canvas_imports(rows)[1]["7000"]) == ("Quiz 1 (301)", 20)


def test_the_gradebook_says_which_rows_are_one_students(home, tmp_path):
    pytest.importorskip("charset_normalizer")
    first, second = (each.code for each in class_entries(3, CODE)[1:])
    rows = [
        [name, COURSE[0].email, code] for name, code in (("Annie Lee", first), ("Anne Lee", second))
    ]
    game = graded(home, saved_as(tmp_path / "form.csv", [["Name", "Email", "Code"], *rows]))
    assert "Same ID or email as row 3, but counted apart" in game.words()
    game.press("u down right")
    dropped(game, saved_as(tmp_path / "site.csv", canvas_export(COURSE[:2])))
    skill = next(s for s in game.scene._classroom.students if s.name == "Annie Lee").review.skill
    _, grades = as_canvas_imports(rows_of(tmp_path / "site nugget upload.csv"))
    assert grades == {"7000": pytest.approx(skill / 10, abs=0.0051)}


def test_other_columns_can_be_chosen_where_there_was_no_doubt(home, form, tmp_path):
    game = graded(home, form)
    game.press("c")
    assert ("Which column has the names?" in game.words(), "Ann" in game.words()) == (True, False)
    game.press("w")
    assert "Ann Lee" in game.words()
    game.press("down enter enter")
    game.settle()
    assert {row[1] for row in rows_of(tmp_path / "form nugget grades (2).csv")} > {COURSE[0].email}
    game.press("c esc")
    assert "games graded" in game.words()


def test_a_scenario_can_be_dropped_after_its_export(home, form, tmp_path):
    (tmp_path / "short.toml").write_text("rounds = 5")
    entries = class_entries(3, CODE, Scenario(Rules(rounds=5)))
    saved_as(form, [(each.person.name, each.code) for each in entries])
    assert "3 games graded" in graded(home, form, CODE, tmp_path / "short.toml").words()
    game = graded(home, form)
    assert "drop the scenario here" in game.words()
    game.drop(tmp_path / "short.toml")
    game.settle()
    assert "3 games graded" in game.words()


@pytest.mark.parametrize("name", ["form.csv", "form nugget grades.csv"])
def test_neither_the_export_nor_our_gradebook_passes_for_the_sites(home, form, tmp_path, name):
    game = graded(home, form)
    game.press("u")
    game.drop(tmp_path / name)
    game.settle()
    assert ("is not from your course site" in game.words(), list(tmp_path.glob("*upload*"))) == (
        True,
        [],
    )


def test_a_wrong_code_saves_nothing_and_can_be_put_right(home, form, tmp_path):
    game = graded(home, form, "nuggets")
    assert ("No row has a valid" in game.words(), "--" in game.words()) == (True, False)
    assert not list(tmp_path.glob("*grades*"))
    game.press("esc backspace enter")
    game.settle()
    assert "18 games graded" in game.words()


def test_without_the_teach_extra_it_says_what_to_install(home, tmp_path, monkeypatch):
    for name in ("sheets", "decoding"):
        monkeypatch.delitem(sys.modules, f"game.classroom.course_sites.{name}", raising=False)
    monkeypatch.setitem(sys.modules, "charset_normalizer", None)
    assert "install" in graded(home, tmp_path / "form.csv").words()


def test_where_the_exports_folder_cannot_be_written_a_new_players_folder_is_used(home, tmp_path):
    saved = saved_beside(tmp_path / "unplugged" / "form.csv", "grades", b"rank", home)
    assert (saved, saved.read_bytes()) == (home.path / "form grades.csv", b"rank")
