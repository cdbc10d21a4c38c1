"""A question bank in no platform's format: quiz questions, problems, and variants of practice families."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import Any, NamedTuple

from priorwise.core.language import say
from priorwise.core.quantity import Kind
from priorwise.core.value import to_fraction
from priorwise.exports.portable import literal, portable
from priorwise.study.expected import Expected, Number, Range
from priorwise.study.families.catalogue import Catalogue
from priorwise.study.families.family import Family
from priorwise.study.marking import Task
from priorwise.study.problem import Problem
from priorwise.study.questions import Question
from priorwise.study.review import Seeded, variants
from priorwise.study.rounding import round_differently
from priorwise.study.views.solution import worked_steps
from priorwise.ui.html import Html, h, join


class Choice(NamedTuple):
    label: Html
    right: bool
    feedback: Html


class Numerical(NamedTuple):
    """One number to type."""

    answer: Number
    kind: Kind
    slips: tuple[tuple[Number, Html], ...]
    """Each wrong value that is foreseen, from the lowest up, with its explanation."""
    whole: str = ""
    """The range as the site writes it, if the answer is one of its ends."""
    rarer: tuple[Number, ...] = ()
    """Other mistakes' values. They get no feedback, but must not earn the mark."""


class Item(NamedTuple):
    """A choice if it has `choices`. Else it has a `task`."""

    name: str
    prompt: Html
    reasoning: Html
    choices: tuple[Choice, ...] = ()
    task: Numerical | None = None


class Pool(NamedTuple):
    """The questions of one quiz, or the variants of one family."""

    title: str
    items: list[Item]
    drawn: int = 0
    """How many of them one student is asked, if not all."""


class Section(NamedTuple):
    """A bank is a list of these. In Canvas each is a quiz, and in Moodle each of its pools is a category."""

    title: str
    folders: tuple[str, ...]
    """The categories above those of its pools."""
    pools: list[Pool]


def gather(
    title: str, catalogue: Catalogue, quizzes: Iterable[Mapping[str, Any]], count: int, seed: int
) -> list[Section]:
    """A site's bank, with `count` variants of each family. Quizzes named after a topic come in the course's order."""
    practice: dict[str, list[Pool]] = {}
    for family in catalogue.families.values() if count else ():
        pool = Pool(family.title, variant_items(family, count, seed), drawn=1)
        practice.setdefault(catalogue.topics[family.topic], []).append(pool)
    places = {slug: place for place, slug in enumerate(catalogue.topics)}
    in_order = sorted(quizzes, key=lambda quiz: places.get(quiz["name"], len(places)))
    sections = []
    for pool in (_quiz(quiz, catalogue) for quiz in in_order):
        name = say("{course} quiz: {title}", course=title, title=pool.title)
        sections.append(Section(name, (title, say("Quizzes")), [pool]))
    for topic, pools in practice.items():
        name = say("{course} practice: {title}", course=title, title=topic)
        sections.append(Section(name, (title, say("Practice"), topic), pools))
    return sections


def numbered_items(quiz: str, problems: Iterable[Problem]) -> list[Item]:
    """Two digits keep them in order in a platform's list."""
    return [
        item
        for number, problem in enumerate(problems, 1)
        for item in _items(say("{quiz}, question {number}", quiz=quiz, number=f"{number:02}"), problem)
    ]


def variant_items(family: Family, count: int, seed: int) -> list[Item]:
    return [_variant(family, seeded) for seeded in variants(family, count, seed)]


def _quiz(quiz: Mapping[str, Any], catalogue: Catalogue) -> Pool:
    """A quiz with no title of its own goes by its name, so that two are not taken for one."""
    name, title = quiz["name"], quiz["title"]
    items = numbered_items(name, (Problem.of_question(Question(each), title) for each in quiz["questions"]))
    return Pool(catalogue.topics.get(name, name) if title == say("Quiz") else title, items)


def _variant(family: Family, seeded: Seeded) -> Item:
    """Of a range it asks for one end, and not for one that is simply 0 or 1."""
    name = say("{family}, seed {seed}", family=family.name, seed=seeded.seed)
    items = _items(name, Problem.of_exercise(seeded.exercise))
    telling = [item for item in items if item.task and item.task.answer not in (0, 1)] or items
    return telling[seeded.seed % len(telling)]


def _items(name: str, problem: Problem) -> list[Item]:
    """A platform's box takes one number, so a range is asked for an end at a time."""
    prompt, reasoning, task = _prompt(problem), portable(problem.explanation), problem.task
    if not task:
        choices = (Choice(portable(each.label), each.right, portable(each.explanation)) for each in problem.options)
        return [Item(name, prompt, reasoning, tuple(choices))]
    solution = join(reasoning, task.working and literal(worked_steps(task.working)))
    if not isinstance(task.answer, Range):
        return [Item(name, prompt, solution, task=_numerical(task, 0))]
    ends = [
        (say("{name}, lower end", name=name), say("Give only the lower end of the range.")),
        (say("{name}, upper end", name=name), say("Give only the upper end of the range.")),
    ]
    return [
        Item(title, join(prompt, h("p", h("strong", only))), solution, task=_numerical(task, end))
        for end, (title, only) in enumerate(ends)
    ]


def _prompt(problem: Problem) -> Html:
    if problem.question:
        return portable(problem.question.prompt)
    story = [h("p", line) for line in problem.setting.splitlines() if line.strip()]
    return literal(join(story, h("p", h("strong", problem.ask))))


def _numerical(task: Task, end: int) -> Numerical:
    """Of two explanations of one value the first is kept: as on the site, an author's comes before the engine's."""

    def number(value: Expected) -> Number:
        return value[end] if isinstance(value, Range) else value

    slips = [(each.value, portable(each.explanation)) for each in task.foreseen]
    slips += [(each.value, literal(h("p", each.feedback))) for each in task.mistakes]
    explained: dict[Fraction, tuple[Number, Html]] = {}
    for value, why in slips:
        explained.setdefault(to_fraction(number(value)), (number(value), why))
    answer, whole = number(task.answer), ""
    rarer = tuple(number(each.value) for each in task.rarer)
    if isinstance(task.answer, Range):
        whole = task.written_answer
        # A mistaken range may have this end right.
        explained = {value: slip for value, slip in explained.items() if round_differently([answer, value])}
        rarer = tuple(value for value in rarer if round_differently([answer, value]))
    return Numerical(answer, task.kind, tuple(explained[value] for value in sorted(explained)), whole, rarer)
