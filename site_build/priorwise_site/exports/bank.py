"""A question bank in no platform's format: the site's quizzes, and variants of each practice family."""

from collections.abc import Callable, Iterable
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from priorwise.study.families import FAMILIES, TOPICS
from priorwise.study.families.family import Family
from priorwise.study.marking import Task
from priorwise.study.questions import Question, read_question
from priorwise.study.review import Seeded, variants
from priorwise.study.views.solution import worked_steps
from priorwise.ui.html import Html, h, join
from priorwise_site.blocks import Quiz
from priorwise_site.exports import About
from priorwise_site.exports.portable import portable


class Choice(NamedTuple):
    label: Html
    right: bool
    feedback: Html


class Item(NamedTuple):
    """A choice if it has `choices`. Else it has a `task`, and `slips` explains each wrong value that is foreseen."""

    name: str
    prompt: Html
    reasoning: Html
    choices: tuple[Choice, ...] = ()
    task: Task | None = None
    slips: tuple[tuple[Fraction, Html], ...] = ()


class Pool(NamedTuple):
    """The questions of one quiz, or the variants of one family."""

    title: str
    items: list[Item]


class Bank(NamedTuple):
    title: str
    quizzes: list[Pool]
    practice: dict[str, list[Pool]]
    """By the title of each topic."""

    @property
    def size(self) -> int:
        return sum(len(pool.items) for pools in (self.quizzes, *self.practice.values()) for pool in pools)


def gather(about: About, quizzes: Iterable[Quiz], count: int, seed: int) -> Bank:
    """`count` variants of each family, fixed by `seed`. Quizzes named after a topic come in the course's order."""
    practice: dict[str, list[Pool]] = {}
    for family in FAMILIES.values() if count else ():
        items = [_variant(family, seeded) for seeded in variants(family, count, seed)]
        practice.setdefault(TOPICS[family.topic], []).append(Pool(family.title, items))
    places = {slug: place for place, slug in enumerate(TOPICS)}
    in_order = sorted(quizzes, key=lambda quiz: places.get(quiz.config["name"], len(places)))
    return Bank(about.title, [_quiz(quiz, about) for quiz in in_order], practice)


def _quiz(quiz: Quiz, about: About) -> Pool:
    """A quiz with no title of its own goes by its name, so that two are not taken for one."""
    name, title = quiz.config["name"], quiz.config["title"]
    carry = partial(portable, page=about.docs / quiz.place.source)
    questions = enumerate(map(read_question, quiz.config["questions"]), 1)
    items = [_question(f"{name}, question {number:02}", question, carry) for number, question in questions]
    return Pool(TOPICS.get(name, name) if title == "Quiz" else title, items)


def _question(name: str, question: Question, carry: Callable[[str], Html]) -> Item:
    prompt, reasoning = carry(question.prompt), carry(question.explanation)
    if question.options:
        choices = (Choice(carry(each.label), each.right, carry(each.explanation)) for each in question.options)
        return Item(name, prompt, reasoning, tuple(choices))
    task = question.task()
    return _typed(name, prompt, reasoning, task, {each.value: carry(each.explanation) for each in task.foreseen})


def _variant(family: Family, seeded: Seeded) -> Item:
    exercise = seeded.exercise
    prompt = join(h("p", exercise.setting), h("p", h("strong", exercise.ask)))
    return _typed(f"{family.name}, seed {seeded.seed}", prompt, Html(), exercise.task, {})


def _typed(name: str, prompt: Html, reasoning: Html, task: Task, slips: dict[Fraction, Html]) -> Item:
    """As on the site, an author's explanation of a wrong value comes before the engine's."""
    for mistake in task.mistakes:
        slips.setdefault(mistake.value, h("p", mistake.feedback))
    answer = h("p", "The answer is ", h("strong", task.written_answer), ".")
    solution = join(answer, reasoning, task.working and worked_steps(task.working))
    return Item(name, prompt, solution, task=task, slips=tuple(slips.items()))
