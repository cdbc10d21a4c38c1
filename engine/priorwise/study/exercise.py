"""One practice problem: drawn from a seed, or rebuilt from the numbers in a link."""

from binascii import crc32
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import combinations, islice
from random import Random
from typing import NamedTuple, TypeVar

from priorwise.core.errors import ProblemError, quoted
from priorwise.core.language import say
from priorwise.core.model import Fields
from priorwise.notation import names, write
from priorwise.notation.numbers import read_number, read_whole
from priorwise.notation.units import unit_asked_for
from priorwise.study.expected import Number, Range
from priorwise.study.families.catalogue import Catalogue
from priorwise.study.families.family import Family, Numbers
from priorwise.study.families.pools import read_pool
from priorwise.study.families.scope import ANSWERS, Scope, read_expression
from priorwise.study.families.teaching import own_mistakes, own_working
from priorwise.study.families.templates import fill
from priorwise.study.marking import Task
from priorwise.study.rounding import far_apart, round_differently
from priorwise.study.tasks import amended, are_the_same, task_for

LARGEST_SEED = 999_999_999_999
MOST_DRAWS = 10_000
MOST_SOLVED = 400
"""The most sets of numbers that one seed may try, and the most of those that it may go on to solve."""

T = TypeVar("T")


class Exercise(NamedTuple):
    """All its text is plain."""

    family: Family
    story: str
    numbers: Numbers
    setting: str
    ask: str
    problem: Fields
    """The same problem as a lab's fields."""
    quantity: str
    task: Task

    @property
    def question(self) -> str:
        return f"{self.setting} {self.ask}"

    @property
    def fields(self) -> dict[str, str]:
        """What a link must hold to give this problem again, whatever becomes of the generator."""
        return {"family": self.family.name, "story": self.story, **{k: str(v) for k, v in self.numbers.items()}}

    @property
    def fingerprint(self) -> str:
        return f"{crc32(' '.join(self.fields.values()).encode()) & 0xFFFF:04x}"


class Setback(NamedTuple):
    """Why some numbers will not do."""

    condition: str = ""
    """One that they do not meet."""
    rules: tuple[str, ...] = ()
    """A mistake that a rounding could confuse with the right answer, or two that it could with each other."""


class Try(NamedTuple):
    """One set of drawn numbers, and what came of it."""

    numbers: Numbers
    exercise: Exercise | None = None
    """None if the numbers were given up before the problem was solved."""
    setback: Setback | None = None
    fault: ProblemError | None = None


def generate(family: Family, seed: int) -> Exercise:
    """The problem that this seed fixes. Of `random`, only `Random(seed).random()` repeats across Python versions."""
    for each in _tries_from(family, seed):
        if each.exercise and not each.setback:
            return each.exercise
    message = say(
        "No numbers that suit {name} were found from {seed}. Try another seed.", name=quoted(family.name), seed=seed
    )
    raise ProblemError("seed", message)


def story_of(family: Family, seed: int) -> str:
    """That of the problem which `generate` gives, without solving it."""
    return pick(list(family.stories), Random(seed))


def sample(family: Family, seed: int) -> Exercise | None:
    """What `generate` gives, if it takes only a few tries."""
    drawn = islice(_tries_from(family, seed), MOST_DRAWS // 50)
    solved = islice((each for each in drawn if each.exercise or each.fault), MOST_SOLVED // 50)
    return next((each.exercise for each in solved if not each.setback), None)


def _tries_from(family: Family, seed: int) -> Iterator[Try]:
    chance = Random(seed)
    return tries(family, pick(list(family.stories), chance), chance)


def tries(family: Family, story: str, chance: Random) -> Iterator[Try]:
    pools = {name: read_pool(text).values for name, text in family.numbers.items()}
    solved = 0
    for _ in range(MOST_DRAWS):
        numbers = {name: pick(pool, chance) for name, pool in pools.items()}
        tried = try_numbers(family, story, numbers)
        yield tried
        solved += bool(tried.exercise or tried.fault)
        if solved == MOST_SOLVED:
            return


def try_numbers(family: Family, story: str, numbers: Numbers) -> Try:
    try:
        return _try(family, story, numbers)
    except ProblemError as error:
        return Try(numbers, fault=error)


def pose(family: Family, story_name: str, numbers: Numbers) -> Exercise:
    story, scope = family.stories[story_name], Scope(family, numbers)
    fields = {name: fill(text, scope, story.words, as_field=True) for name, text in family.problem.items()}
    problem = {name: text for name, text in fields.items() if text}
    quantity = fill(family.ask, scope, story.words, as_field=True)
    setting, ask, unit = (fill(text, scope, story.words) for text in (story.setting, story.question, story.unit))
    task = task_for(problem, quantity, unit or unit_asked_for(f"{setting} {ask}"))
    scope.update(_answer_names(task))
    built_in = [mistake for mistake in task.mistakes if mistake.rule not in family.own_mistakes]
    own = own_mistakes(scope, story.words, task.kind)
    task = amended(
        task,
        mistakes=(
            *(mistake for mistake in own if not are_the_same(mistake.value, task.answer)),
            *(mistake for mistake in built_in if mistake.rule in family.mistakes),
        ),
        rarer=tuple(mistake for mistake in built_in if mistake.rule not in family.mistakes),
        working=own_working(scope, story.words, task) if family.steps else task.working,
    )
    return Exercise(family, story_name, numbers, setting, ask, problem, quantity, task)


def read_exercise(catalogue: Catalogue, fields: Mapping[str, str]) -> Exercise:
    """The problem that `Exercise.fields` describes. With a seed in place of the story and numbers, the seed's."""
    family = catalogue.read_family(fields.get("family", ""))
    given = set(fields) - {"family", "seed"}
    if not given:
        return generate(family, read_seed(fields.get("seed", "")))
    if given != {"story", *family.numbers}:
        needed = ", ".join(["story", *family.numbers])
        raise ProblemError(
            "family", say("A {name} problem needs just these: {needed}.", name=quoted(family.name), needed=needed)
        )
    if fields["story"] not in family.stories:
        raise ProblemError("story", names.unknown(fields["story"], list(family.stories), "stories"))
    numbers = {name: read_number(fields[name], name) for name in family.numbers}
    for name, pool in family.numbers.items():
        if not read_pool(pool).allows(numbers[name]):
            raise ProblemError(name, say("{text} does not fit this problem.", text=quoted(fields[name])))
    with suppress(ProblemError):
        if all(map(Scope(family, numbers).value, family.requires)):
            return pose(family, fields["story"], numbers)
    raise ProblemError("link", say("The numbers in this link do not fit together in its story."))


def read_seed(text: str) -> int:
    with suppress(ProblemError):
        if (seed := read_whole(text, "seed")) <= LARGEST_SEED:
            return seed
    raise ProblemError(
        "seed", say("{text} is not a whole number from 0 to {most}.", text=quoted(text), most=write.whole(LARGEST_SEED))
    )


def pick(items: Sequence[T], chance: Random) -> T:
    return items[int(chance.random() * len(items))]


def _try(family: Family, story: str, numbers: Numbers) -> Try:
    """Solving is the slow part, so conditions that do not need the answer come first."""
    scope, later = Scope(family, numbers), []
    for condition in (*family.requires, *family.conditions):
        if not read_expression(condition).variables.isdisjoint(ANSWERS):
            later.append(condition)
        elif not scope.value(condition):
            return Try(numbers, setback=Setback(condition))
    exercise = pose(family, story, numbers)
    scope.update(_answer_names(exercise.task))
    unmet = (Setback(condition) for condition in later if not scope.value(condition))
    return Try(numbers, exercise, next(unmet, None) or _confusion(exercise))


def _answer_names(task: Task) -> dict[str, Number]:
    if isinstance(task.answer, Range):
        return dict(zip(ANSWERS[1:], task.answer, strict=True))
    return {ANSWERS[0]: task.answer}


def _confusion(exercise: Exercise) -> Setback | None:
    """How a rounding could confuse two of its answers, right or mistaken."""
    task = exercise.task
    wrong = {mistake.rule: mistake.value for mistake in task.mistakes}
    for rule in exercise.family.rules:
        if rule not in wrong or not far_apart(task.answer, wrong[rule]):
            return Setback(rules=(rule,))
    if round_differently(list(wrong.values())):
        return None
    alike = (pair for pair in combinations(wrong, 2) if not round_differently([wrong[rule] for rule in pair]))
    return Setback(rules=next(alike))
