"""Worksheets and their worked key, laid out for paper. Each version starts a new page."""

from string import ascii_uppercase

from priorwise.study.families.catalogue import Catalogue
from priorwise.study.review import Seeded
from priorwise.study.views.solution import worked_steps
from priorwise.study.worksheets import Order, worksheets
from priorwise.ui.html import Child, Html, h

_INSTRUCTIONS = "Show your working. If you round, keep at least two significant figures."


def question_pages(catalogue: Catalogue, order: Order) -> Html:
    """The students' worksheets, with room to work in."""
    name = h("p", h("span", "Name"), h("span", "Date"), class_="pw-blanks")
    return _pages(catalogue, order, "", [name, h("p", _INSTRUCTIONS, class_="pw-note")], key=False)


def key_pages(catalogue: Catalogue, order: Order) -> Html:
    """The teacher's key: each answer, its working, and what the usual mistakes would give."""
    return _pages(catalogue, order, "Key to ", None, key=True)


def _pages(catalogue: Catalogue, order: Order, prefix: str, opening: Child, *, key: bool) -> Html:
    def version(letter: str, problems: list[Seeded]) -> Html:
        title = h(
            "p", f"{prefix}{'v' if prefix else 'V'}ersion {letter}: {catalogue.title(order.topic)}", class_="pw-title"
        )
        items = [_worked(each) if key else _set(each) for each in problems]
        # With the seed, a student could have the practice page print the key.
        source = h("p", "Priorwise worksheet", key and f", seed {order.seed}", class_="pw-note")
        # The letter goes before each number, so that a page which has come loose still says which version it is.
        listed = h("ol", items, class_="pw-problems", style=f"--pw-version:'{letter}'")
        return h("section", h("header", title, source), opening, listed, class_="pw-worksheet")

    return h("div", list(map(version, ascii_uppercase, worksheets(catalogue, order))), class_="pw-worksheets")


def _set(seeded: Seeded) -> Html:
    exercise = seeded.exercise
    answer = h("p", h("span", "Answer"), class_="pw-blanks pw-room")
    return h("li", h("p", exercise.setting, " ", h("b", exercise.ask)), answer)


def _worked(seeded: Seeded) -> Html:
    exercise, task = seeded.exercise, seeded.exercise.task
    slips = "; ".join(f"{each.written_value} ({each.rule.replace('-', ' ')})" for each in task.mistakes)
    return h(
        "li",
        h("p", exercise.question, class_="pw-note"),
        h("p", h("b", f"Answer: {task.written_answer}")),
        task.working and worked_steps(task.working),
        slips and h("p", f"Wrong answers to look for: {slips}.", class_="pw-note"),
    )
