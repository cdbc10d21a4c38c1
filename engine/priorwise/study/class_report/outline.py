"""What the report must know of a course to put words to the codes in progress. The build writes it."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from priorwise.core.language import say
from priorwise.study.exercise import generate
from priorwise.study.families.family import Family
from priorwise.study.progress.codes import code_of
from priorwise.study.questions import Question, in_words
from priorwise.study.recording import question_codes

_SEEDS_FOR_RARER_RULES = 3


class Mistake(NamedTuple):
    name: str
    why: str = ""


class Item(NamedTuple):
    """A question of a quiz, or a practice family. Its text is plain."""

    code: str
    """A question's code, or a family's name."""
    title: str
    text: str
    mistakes: Mapping[str, Mistake]
    """By their codes."""


class Topic(NamedTuple):
    """A lesson, or a quiz that has none."""

    name: str
    title: str
    address: str
    """From the site's root."""
    questions: tuple[Item, ...] = ()
    families: tuple[Item, ...] = ()


class Outline(NamedTuple):
    topics: tuple[Topic, ...] = ()


def question_items(questions: Sequence[Question], plain: Callable[[str], str]) -> tuple[Item, ...]:
    """`plain` gives the text of an author's HTML."""
    return tuple(
        Item(code, say("Question {number}", number=number), in_words(question.text), _mistakes(question, plain))
        for number, (code, question) in enumerate(zip(question_codes(questions), questions, strict=True), 1)
    )


def family_item(family: Family) -> Item:
    tasks = [generate(family, seed).task for seed in range(_SEEDS_FOR_RARER_RULES)]
    titles = {mistake.rule: mistake.title for task in reversed(tasks) for mistake in (*task.mistakes, *task.rarer)}
    mistakes = {code_of(rule): Mistake(titles[rule]) for rule in sorted(titles)}
    return Item(family.name, say("Practice"), family.title, mistakes)


def _mistakes(question: Question, plain: Callable[[str], str]) -> dict[str, Mistake]:
    if question.options:
        return {
            option.code: Mistake(say("Chose “{option}”", option=option.spoken), in_words(plain(option.explanation)))
            for option in question.options
            if not option.right
        }
    task = question.task
    rules = {code_of(each.rule): Mistake(say("May have {did}", did=each.did), each.advice) for each in task.mistakes}
    return rules | {
        each.code: Mistake(say("Answered {text}", text=each.text), in_words(plain(each.explanation)))
        for each in task.foreseen
    }
