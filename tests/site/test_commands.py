"""`build` and `new` keep what they did not write, and every command fails in one plain message."""

import json
import os
import subprocess
import sys

import pytest

from priorwise_site import output
from priorwise_site.cli import main
from priorwise_site.errors import UserError
from tests.site.manual import PROJECT, own_site


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


def read(folder):
    paths = (path for path in folder.rglob("*") if path.is_file() and path.name != output.RECORD)
    return {path.relative_to(folder).as_posix(): path.read_text() for path in paths}


@pytest.fixture
def out(tmp_path):
    """Holds an earlier build."""
    output.publish(write(tmp_path / "first", {"index.html": "1", "old/deep/page.html": "1"}), tmp_path / "out")
    return tmp_path / "out"


@pytest.fixture
def second(tmp_path):
    return write(tmp_path / "second", {"index.html": "2", "new/page.html": "2"})


def test_a_build_replaces_the_last_one(out, second):
    output.publish(second, out)
    assert read(out) == read(second)
    assert not (out / "old").exists()


@pytest.mark.parametrize("name", ["CNAME", "old/deep/notes.txt", "old/deep/page.html", ".git/config"])
def test_a_file_that_the_user_added_or_changed_survives(out, second, name):
    write(out, {name: "mine"})
    for _ in range(2):
        output.publish(second, out)
    assert read(out) == read(second) | {name: "mine"}


@pytest.mark.parametrize("name", ["index.html", "new/page.html", "new", "new/page.html/inner"])
def test_a_file_in_the_way_stops_the_whole_build(out, second, name):
    before = read(write(out, {name: "mine"}))
    with pytest.raises(UserError, match="Nothing was overwritten"):
        output.publish(second, out)
    assert read(out) == before


@pytest.mark.parametrize("is_new", [True, False])
def test_a_site_is_as_readable_as_any_folder_of_the_users(second, tmp_path, is_new):
    second.chmod(0o700)  # As a temporary folder is.
    (tmp_path / "usual").mkdir()
    output.publish(second, tmp_path / ("out" if is_new else "usual"))
    (tmp_path / "other").mkdir()
    assert (tmp_path / ("out" if is_new else "usual")).stat().st_mode == (tmp_path / "other").stat().st_mode


@pytest.mark.parametrize("command", ["build", "export moodle"])
@pytest.mark.parametrize(
    ("page", "says"),
    [("café".encode("cp1252"), "UTF-8"), ("quiz".encode("utf-16"), "UTF-8"), (b"/// quizz\n///", "Did you mean")],
)
def test_a_bad_page_gets_one_line_that_names_it(tmp_path, monkeypatch, capsys, command, page, says):
    monkeypatch.chdir(own_site(tmp_path).parent)
    (tmp_path / "docs/week.md").write_bytes(page)
    assert main(command.split()) == 2
    (line,) = [line for line in capsys.readouterr().err.splitlines() if "week.md" in line]
    assert says in line


@pytest.mark.builds
def test_a_folder_with_no_site_is_told_that_it_gets_the_course(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert main(["export", "moodle", "--variants", "0"]) == 0
    assert capsys.readouterr().out.count("no mkdocs.yml") == 1


def test_a_build_does_not_write_through_a_link(out, second, tmp_path):
    (tmp_path / "elsewhere").mkdir()
    (out / "new").symlink_to(tmp_path / "elsewhere")
    with pytest.raises(UserError):
        output.publish(second, out)
    assert read(tmp_path / "elsewhere") == {}


def test_a_record_cannot_claim_files_outside_its_folder(out, second, tmp_path):
    files = json.loads((out / output.RECORD).read_text())["files"]
    claims = dict.fromkeys(["../first/index.html", str(tmp_path / "first/index.html")], files["index.html"])
    (out / output.RECORD).write_text(json.dumps({"version": 1, "files": files | claims}))
    output.publish(second, out)
    assert (tmp_path / "first/index.html").exists()


@pytest.mark.builds
def test_build_keeps_a_users_file_and_a_failed_build_keeps_the_site(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(own_site(tmp_path).parent)
    write(tmp_path, {"site/thesis.txt": "mine"})
    assert main(["build"]) == 0
    write(tmp_path, {"docs/index.md": "/// labb\n///"})
    assert main(["build"]) == 2
    assert "index.md, at “/// labb”" in capsys.readouterr().err
    assert (tmp_path / "site/thesis.txt").read_text() == "mine"
    assert (tmp_path / "site/index.html").exists()


@pytest.mark.parametrize("folder", [".", "docs", "docs/site"])
def test_build_will_not_write_among_the_sources(tmp_path, monkeypatch, capsys, folder):
    monkeypatch.chdir(own_site(tmp_path).parent)
    assert main(["build", "--out", folder]) == 2
    assert "sources" in capsys.readouterr().err


def test_new_writes_beside_other_files_but_over_none(tmp_path, capsys):
    assert main(["new", str(write(tmp_path / "a", {"notes.txt": "mine"}))]) == 0
    assert (tmp_path / "a/notes.txt").read_text() == "mine"
    assert main(["new", str(write(tmp_path / "b", {"README.md": "mine"}))]) == 2
    assert read(tmp_path / "b") == {"README.md": "mine"}
    assert "README.md is there already" in capsys.readouterr().err


def test_a_copys_workflow_differs_from_ours_only_in_what_it_installs(tmp_path):
    main(["new", str(tmp_path)])
    theirs, ours = ((folder / ".github/workflows/pages.yml").read_text().splitlines() for folder in (tmp_path, PROJECT))
    differing = [line.strip() for line, other in zip(theirs, ours, strict=True) if line != other]
    assert differing == ["branches: [main, master]", "- run: python -m pip install --requirement requirements.txt"]
    assert (tmp_path / (tmp_path / "requirements.txt").read_text().strip()).is_file()


def run(*arguments, cwd, **environment):
    command = [sys.executable, "-m", "priorwise_site", *arguments]
    return subprocess.run(command, cwd=cwd, env=os.environ | environment, capture_output=True, encoding="utf-8")


def test_a_missing_node_gets_one_message_that_says_what_to_install(tmp_path):
    done = run("build", cwd=tmp_path, PATH="", PRIORWISE_CACHE=str(tmp_path / "cache"))
    assert done.returncode == 2
    assert len(done.stderr.splitlines()) == 1
    assert "Install Node.js" in done.stderr


def test_messages_are_utf_8_whatever_the_code_page(tmp_path):
    write(tmp_path, {"problem.yml": "priorr: 1 1"})
    done = run("solve", "problem.yml", cwd=tmp_path, PYTHONIOENCODING="cp437")
    assert (done.returncode, done.stdout) == (2, "")
    assert "Did you mean “prior”?" in done.stderr


def test_solve_imports_nothing_of_the_site_build(tmp_path):
    write(tmp_path, {"problem.yml": "prior: 1 1"})
    done = run("solve", "problem.yml", cwd=tmp_path, PYTHONPROFILEIMPORTTIME="1")
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "yaml" in imported
    assert not imported & {"mkdocs", "markdown", "jinja2", "priorwise_site.runtime"}
