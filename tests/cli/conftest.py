"""`class` and `grade` with a site's gradebook. Each writes out.csv."""

import pytest

from tests.course import CODE, rows_of
from tests.exports import as_csv
from tests.homework import zipped


@pytest.fixture
def upload(command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(form, site, *options):
        (tmp_path / "form.csv").write_bytes(as_csv(form).encode())
        data = site if isinstance(site, bytes) else as_csv(site).encode()
        (tmp_path / "site.csv").write_bytes(data)
        files = "class form.csv --gradebook site.csv --csv out.csv --points 10 --code"
        return command(*files.split(), CODE, *options)

    return run


@pytest.fixture
def homework(command, tmp_path):
    def run(files, site, *options):
        (tmp_path / "site.csv").write_bytes(as_csv(site).encode())
        options += ("--gradebook", tmp_path / "site.csv", "--csv", tmp_path / "out.csv", "--json")
        download = zipped(tmp_path / "all.zip", files)
        ran = command("grade", download, "--games", 300, "--points", 20, *options)
        run.results = ran.json
        return ran.json["upload"], rows_of(tmp_path / "out.csv")

    return run
