"""One practice problem: drawn from a seed, or rebuilt from the numbers in a link."""

from binascii import crc32
from collections.abc import Mapping, Sequence
from contextlib import suppress
from random import Random
from typing import NamedTuple, TypeVar

from priorwise.core.errors import ProblemError, quoted
from priorwise.core.model import Fields
from priorwise.notation import names
from priorwise.notation.numbers import read_number, read_whole
from priorwise.study.expected import largest_denominator
from priorwise.study.families import read_family
from priorwise.study.families.family import Family, Numbers
from priorwise.study.marking import Task
from priorwise.study.rounding import far_apart, round_differently
from priorwise.study.tasks import task_for

LARGEST_SEED = 999_999_999_999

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


def generate(family: Family, seed: int) -> Exercise:
    """The problem that this seed fixes. Of `random`, only `Random(seed).random()` repeats across Python versions."""
    chance = Random(seed)
    story = pick(list(family.stories), chance)
    while True:
        numbers = {name: pick(slot.pool, chance) for name, slot in family.slots.items()}
        if family.suits(numbers) and _is_fair(exercise := pose(family, story, numbers)):
            return exercise


def pose(family: Family, story_name: str, numbers: Numbers) -> Exercise:
    story = family.stories[story_name]
    first, _, second = story.outcomes.partition(", ")
    words = {"first": first, "second": second, **story.words, **family.words(story, numbers)}
    for name, slot in family.slots.items():
        words |= {name: slot.form(numbers[name]), f"not_{name}": slot.form(1 - numbers[name])}
    templates = {"hypotheses": story.hypotheses, "outcomes": story.outcomes, **family.fields}
    problem = {field: template.format_map(words) for field, template in templates.items() if template}
    quantity = family.quantity.format_map(words)
    task = task_for(problem, quantity)
    task = task._replace(
        mistakes=tuple(mistake for mistake in task.mistakes if mistake.rule in family.rules),
        rarer=tuple(mistake for mistake in task.mistakes if mistake.rule not in family.rules),
    )
    setting, ask = story.setting.format_map(words), story.ask.format_map(words)
    return Exercise(family, story_name, numbers, setting, ask, problem, quantity, task)


def read_exercise(fields: Mapping[str, str]) -> Exercise:
    """The problem that `Exercise.fields` describes. With a seed in place of the story and numbers, the seed's."""
    family = read_family(fields.get("family", ""))
    given = set(fields) - {"family", "seed"}
    if not given:
        return generate(family, read_seed(fields.get("seed", "")))
    if given != {"story", *family.slots}:
        raise ProblemError(
            "family", f"A {quoted(family.name)} problem needs just these: story, {', '.join(family.slots)}."
        )
    if fields["story"] not in family.stories:
        raise ProblemError("story", names.unknown(fields["story"], list(family.stories), "stories"))
    numbers = {name: read_number(fields[name], name) for name in family.slots}
    for name, slot in family.slots.items():
        if not slot.allows(numbers[name]):
            raise ProblemError(name, f"{quoted(fields[name])} does not fit this problem.")
    with suppress(ProblemError):
        if family.holds(numbers) and (exercise := pose(family, fields["story"], numbers)).task.working:
            return exercise
    raise ProblemError("link", "The numbers in this link do not fit together in its story.")


def read_seed(text: str) -> int:
    with suppress(ProblemError):
        if (seed := read_whole(text, "seed")) <= LARGEST_SEED:
            return seed
    raise ProblemError("seed", f"{quoted(text)} is not a whole number from 0 to {LARGEST_SEED:,}.")


def pick(items: Sequence[T], chance: Random) -> T:
    return items[int(chance.random() * len(items))]


def _is_fair(exercise: Exercise) -> bool:
    """Whether it is hand-sized, and no rounding could confuse two of its answers, right or mistaken."""
    family, task = exercise.family, exercise.task
    wrong = [mistake.value for mistake in task.mistakes]
    return (
        largest_denominator(task.answer) <= family.largest_denominator
        and len(wrong) == len(family.rules)
        and all(far_apart(task.answer, value) for value in wrong)
        and round_differently(wrong)
    )
