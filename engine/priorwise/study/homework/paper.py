"""An assignment as the problems that each student is asked. Each is worth one mark."""

import json
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import cycle, islice
from typing import NamedTuple, TypeVar

from priorwise.core.errors import ProblemError, quoted
from priorwise.core.language import say, to_say
from priorwise.core.records import from_json, to_json
from priorwise.notation.units import unit_asked_for
from priorwise.study.exercise import Exercise, generate, read_exercise, story_of
from priorwise.study.families.catalogue import Catalogue
from priorwise.study.families.family import Family
from priorwise.study.families.outline import read_outline
from priorwise.study.family_block import read_family
from priorwise.study.homework.assignment import (
    Asked,
    Assignment,
    Item,
    Lesson,
    OwnFamily,
    OwnProblem,
    Practice,
    Quiz,
    digest,
)
from priorwise.study.homework.contents import Contents
from priorwise.study.homework.figures import figures_of
from priorwise.study.problem import Problem
from priorwise.study.questions import Question
from priorwise.study.quotes import answer_to
from priorwise.study.tasks import task_for

VERSIONS = 40
"""How many problems each family has in one assignment. A class shares them, so marking it solves each only once.

Solving is most of the time that marking takes. To change this changes every student's numbers.
"""

T = TypeVar("T")


class Step(NamedTuple):
    """What is shown at one time: a problem, or a lesson."""

    place: int
    """Its item's."""
    number: int
    """Its own in that item, from 0."""
    key: str
    """Empty for a lesson."""


class Paper:
    """An assignment on one site. It works out each problem when first asked, and keeps it for the next student."""

    def __init__(self, assignment: Assignment, contents: Contents) -> None:
        """Refuses an assignment that names anything the site no longer has."""
        self.assignment, self.contents = assignment, contents
        self._code, self._keys = assignment.code, assignment.item_keys
        self._families = [families_of(item, contents) for item in assignment.items]
        self._fixed: dict[int, list[Problem]] = {}
        self._drawn: dict[tuple[int, str, int], Exercise] = {}
        self._stories: dict[tuple[int, str], list[tuple[int, str]]] = {}
        for item in assignment.items:
            title_of(item, contents)

    @cached_property
    def steps(self) -> list[Step]:
        places = range(len(self.assignment.items))
        return [Step(place, *each) for place in places for each in enumerate(self.keys(place) or [""])]

    @cached_property
    def every_key(self) -> list[str]:
        return [step.key for step in self.steps if step.key]

    def plan(self, place: int) -> list[Family]:
        """The family of each of an item's problems, if they are drawn."""
        return list(islice(cycle(self._families[place]), len(self.keys(place))))

    def keys(self, place: int) -> list[str]:
        """Those of one item's problems, which takes no solving."""
        item = self.assignment.items[place]
        parts: Sequence[object]
        match item:
            case Lesson():
                parts = ()
            case Quiz():
                parts = item.questions
            case OwnProblem():
                parts = [digest(each.quantity)[:4] for each in item.questions]
            case _:
                parts = range(item.problems)
        return [f"{self._keys[place]}.{part}" for part in parts]

    def problems(self, place: int, student: str) -> list[Problem]:
        """Those of one item, for the student with this `identity`."""
        if self._families[place]:
            return list(map(Problem.of_exercise, self._exercises(place, student), self.keys(place)))
        if place not in self._fixed:
            self._fixed[place] = [self.problem(Step(place, *each), student) for each in enumerate(self.keys(place))]
        return self._fixed[place]

    def problem(self, step: Step, student: str) -> Problem:
        """One alone, without solving those after it."""
        item = self.assignment.items[step.place]
        if isinstance(item, OwnProblem):
            return _own(step.key, item, item.questions[step.number])
        if isinstance(item, Quiz):
            quiz = self.contents.quizzes[item.name]
            return Problem.of_question(Question(quiz.questions[item.questions[step.number]]), quiz.title, step.key)
        return Problem.of_exercise(next(islice(self._exercises(step.place, student), step.number, None)), step.key)

    def with_numbers(self, place: int, key: str, numbers: Mapping[str, str]) -> Problem:
        """A drawn problem as a student says that they were asked it. Refuses numbers that its families cannot have."""
        catalogue = Catalogue({}, {each.name: each for each in self._families[place]})
        return Problem.of_exercise(read_exercise(catalogue, numbers), key)

    def draws_as_set(self, place: int) -> bool:
        """Whether an item's families still give the numbers that they gave when it was set."""
        item = self.assignment.items[place]
        return not isinstance(item, Practice | OwnFamily) or item.edition == edition_of(self._families[place])

    def _exercises(self, place: int, student: str) -> Iterator[Exercise]:
        """No problem comes twice, unless its family has too few. A story waits until its family has told the others."""
        families, key = self._families[place], self._keys[place]
        earlier: list[Mapping[str, str]] = []
        told: dict[str, Counter[str]] = {family.name: Counter() for family in families}
        told_by_any: Counter[str] = Counter()
        for number, family in enumerate(self.plan(place)):
            versions, cut = self._versions(place, family), int(digest(self._code, key, student, number), 16) % VERSIONS
            wear = {story: (told[family.name][story], told_by_any[story]) for story in family.stories}
            for seed, _ in sorted(versions[cut:] + versions[:cut], key=lambda version: wear[version[1]]):
                name = place, family.name, seed
                if name not in self._drawn:
                    self._drawn[name] = generate(family, seed)
                if self._drawn[name].fields not in earlier:
                    break
            earlier.append(self._drawn[name].fields)
            told[family.name][self._drawn[name].story] += 1
            told_by_any[self._drawn[name].story] += 1
            yield self._drawn[name]

    def _versions(self, place: int, family: Family) -> list[tuple[int, str]]:
        """The seed and the story of each."""
        if (place, family.name) not in self._stories:
            first = int(digest(self._code, self._keys[place]), 16) % 10**9
            seeds = range(first, first + VERSIONS)
            self._stories[place, family.name] = [(seed, story_of(family, seed)) for seed in seeds]
        return self._stories[place, family.name]


def title_of(item: Item, contents: Contents) -> str:
    match item:
        case Lesson(name):
            return _still(contents.lessons, name, to_say("This site no longer has the lesson {name}.")).title
        case Quiz(name, codes):
            quiz = _still(contents.quizzes, name, to_say("This site no longer has the quiz {name}."))
            if not quiz.questions.keys() >= set(codes):
                raise ProblemError(
                    "assignment", say("A question that was set has left the quiz {title}.", title=quoted(quiz.title))
                )
            return quiz.title
        case Practice():
            first, *others = families_of(item, contents)
            topics = ",".join(dict.fromkeys(each.topic for each in (first, *others)))
            return contents.catalogue.title(topics) if others else first.title
        case _:
            return item.title


def families_of(item: Item, contents: Contents) -> list[Family]:
    """Those that an item draws its problems from, if it draws any."""
    catalogue = contents.catalogue
    if isinstance(item, OwnFamily):
        return [read_family(read_outline(item.block), item.title, "homework", catalogue.read_family)]
    if not isinstance(item, Practice):
        return []
    if not item.families:
        raise ProblemError("assignment", say("This assignment is damaged."))
    refusal = to_say("This site no longer has the practice {name}.")
    return [_still(catalogue.families, name, refusal) for name in item.families]


def edition_of(families: Sequence[Family]) -> str:
    """It changes with anything that changes the numbers drawn, in a family's text or in the engine."""
    return digest(*(_sampled(json.dumps(to_json(family))) for family in families))


@lru_cache(maxsize=64)
def _sampled(stored: str) -> str:
    family = from_json(Family, json.loads(stored))
    rules = family.numbers, family.derived, family.requires, family.conditions, family.rules, tuple(family.stories)
    return digest(rules, *(generate(family, seed).fields for seed in range(3)))


def _still(named: Mapping[str, T], name: str, refusal: str) -> T:
    if name not in named:
        raise ProblemError("assignment", say(refusal, name=quoted(name)))
    return named[name]


def _own(key: str, item: OwnProblem, asked: Asked) -> Problem:
    ask = asked.wording or say("Find: {label}.", label=answer_to(item.fields, asked.quantity).question.label)
    task = task_for(item.fields, asked.quantity, unit_asked_for(f"{item.story} {ask}"))
    figures = figures_of(item.fields) if item.figures or not item.story.strip() else []
    return Problem(key, item.title, task, item.fields, setting="\n".join([item.story, *figures]).strip(), ask=ask)
