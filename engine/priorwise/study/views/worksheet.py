"""Worksheets and their worked key, laid out for paper. Each version starts a new page."""

from string import ascii_lowercase, ascii_uppercase

from priorwise.core.language import say, to_say
from priorwise.study.marking import Task
from priorwise.study.problem import Problem
from priorwise.study.views.parts import prose
from priorwise.study.views.solution import worked_steps
from priorwise.study.worksheets import Sheets
from priorwise.ui import controls
from priorwise.ui.html import Child, Html, h

_INSTRUCTIONS = to_say("Show your working. If you round, keep at least two significant figures.")


def printing(widget_id: str, tabs_name: str, sheets: Sheets, more: Child, *, key: bool) -> Child:
    """The worksheets or their key. Printing the page prints whichever is on show, and nothing else."""
    labels = [("sheets", say("Worksheets")), ("key", say("Worked key"))]
    faces = controls.tabs(widget_id, tabs_name, say("What to print"), labels, "key" if key else "sheets")
    button = controls.button(
        "", say("Print the key" if key else "Print the worksheets"), kind="pw-primary", data_print=True
    )
    bar = h("div", faces, button, more, class_="pw-row", id=f"{widget_id}-preview", tabindex=-1)
    return bar, (key_pages if key else question_pages)(sheets)


def question_pages(sheets: Sheets) -> Html:
    """The students' worksheets, with room to work in."""
    name = h("p", h("span", say("Name")), h("span", say("Date")), class_="pw-blanks")
    notes = [controls.note(each) for each in (*sheets.notes, say(_INSTRUCTIONS))]
    return _pages(sheets, say("Version {letter}: {title}"), [name, notes], key=False)


def key_pages(sheets: Sheets) -> Html:
    """The teacher's key: each answer, its working, and what the usual mistakes would give."""
    return _pages(sheets, say("Key to version {letter}: {title}"), None, key=True)


def _pages(sheets: Sheets, heading: str, opening: Child, *, key: bool) -> Html:
    def version(letter: str, problems: list[Problem]) -> Html:
        title = h("p", heading.format(letter=letter, title=sheets.title), class_="pw-title")
        items = [_worked(each) if key else _set(each) for each in problems]
        # With the seed, a student could have the practice page print the key.
        origin = say("Priorwise worksheet, seed {seed}", seed=sheets.seed) if key else say("Priorwise worksheet")
        source = h("p", origin, class_="pw-note")
        # The letter goes before each number, so that a page which has come loose still says which version it is.
        listed = h("ol", items, class_="pw-problems", style=f"--pw-version:'{letter}'")
        return h("section", h("header", title, source), opening, listed, class_="pw-worksheet")

    return h("div", list(map(version, ascii_uppercase, sheets.versions)), class_="pw-worksheets")


def _set(problem: Problem) -> Html:
    question = problem.question
    wording = prose(question.prompt) if question else h("p", problem.setting, " ", h("b", problem.ask))
    if question and question.options:
        return h("li", wording, h("ol", [h("li", Html(each.label)) for each in question.options], class_="pw-lettered"))
    return h("li", wording, h("p", h("span", say("Answer")), class_="pw-blanks pw-room"))


def _worked(problem: Problem) -> Html:
    question, task = problem.question, problem.task
    wording = prose(question.prompt) if question else controls.note(f"{problem.setting} {problem.ask}")
    if task:
        return h("li", wording, _answer(task, prose(problem.explanation)))
    assert question
    letter, right = ascii_lowercase[question.right_option], question.right
    answer = h("p", h("b", say("Answer: {answer}", answer=f"({letter}) ")), Html(right.label))
    return h("li", wording, answer, prose(right.explanation), prose(question.explanation))


def _answer(task: Task, reasoning: Child) -> Child:
    slips = "; ".join(f"{each.written_value} ({each.name})" for each in task.mistakes)
    return (
        h("p", h("b", say("Answer: {answer}", answer=task.written_answer))),
        reasoning,
        task.working and worked_steps(task.working),
        slips and controls.note(say("Wrong answers to look for: {slips}.", slips=slips)),
    )
