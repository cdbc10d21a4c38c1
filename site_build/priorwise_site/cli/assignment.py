"""Opens the assignment that a command is given, on the current folder's site."""

from dataclasses import replace
from pathlib import Path

from priorwise.core.records import from_json
from priorwise.study.homework.assignment import Assignment
from priorwise.study.homework.assignment_file import read_assignment, read_assignment_link
from priorwise.study.homework.contents import Contents
from priorwise.study.homework.paper import Paper
from priorwise_site import plugin
from priorwise_site.course import config_file
from priorwise_site.homework import contents_of


def open_paper(file_or_link: str, config: Path | None = None, language: str = "", *, typeset: bool = False) -> Paper:
    """Pictures go by their paths under the docs folder. Formulas stay as TeX unless `typeset`, which needs Node."""
    assignment = _read(file_or_link)
    site = plugin.read_site(config or config_file(), language)
    unbuilt = replace(site, urls={}, portable=not typeset)
    quizzes = {quiz.config["name"]: quiz for quiz in unbuilt.read_quizzes()}
    return Paper(assignment, from_json(Contents, contents_of(site, quizzes=quizzes)))


def _read(file_or_link: str) -> Assignment:
    if "assignment=" in file_or_link and (linked := read_assignment_link(file_or_link.strip().rpartition("#")[2])[0]):
        return linked
    return read_assignment(Path(file_or_link).expanduser().read_text("utf-8", errors="replace"))
