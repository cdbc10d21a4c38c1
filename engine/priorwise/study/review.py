"""Chooses what to practise: the next problem for one student, or a set of variants for a class."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from priorwise.study.exercise import Exercise, generate, pick
from priorwise.study.families.catalogue import Catalogue
from priorwise.study.families.family import Family
from priorwise.study.progress.entries import Entries, practice_record
from priorwise.study.progress.practice import PracticeRecord
from priorwise.study.rounding import round_differently

_SHOWN_SEEDS = 100_000
_TRIES = 20
_TRIES_FOR_AN_ANSWER = 60


class Seeded(NamedTuple):
    """`priorwise practice FAMILY --seed SEED` gives the same problem."""

    seed: int
    exercise: Exercise


def weight(record: PracticeRecord) -> int:
    """How often a family comes up: each recent miss adds much, and one that is new counts double."""
    return 1 + 3 * record.recent.count("0") if record.tried else 2


def next_problem(catalogue: Catalogue, topic: str, entries: Entries, seed: int, last: Exercise | None = None) -> Seeded:
    """A problem of the topic, leaning to what has been going wrong. Not the last story again, if there is another."""
    chance = Random(seed)
    urn = [
        family for family in catalogue.families_of(topic) for _ in range(weight(practice_record(entries, family.name)))
    ]
    family = pick(urn, chance)
    return _draw_unlike(family, chance, [last] if last else [])


def variants(family: Family, count: int, seed: int) -> list[Seeded]:
    """`count` problems of one family, all different. There are fewer if the family has too few."""
    chance = Random(seed)
    found: list[Seeded] = []
    for _ in range(count):
        drawn = fresh(family, chance, found)
        if any(drawn.exercise.fields == each.exercise.fields for each in found):
            break
        found.append(drawn)
    return found


def fresh(family: Family, chance: Random, earlier: list[Seeded], neighbours: Sequence[Seeded] = ()) -> Seeded:
    """A problem with numbers not yet used, and not in the story that this family was last told through.

    Its answer is not that of any of the `neighbours`, even once rounded, unless the family has too few answers.
    """
    used = [each.exercise for each in earlier if each.exercise.family is family]
    taken = [each.exercise.task.answer for each in neighbours]
    for _ in range(_TRIES_FOR_AN_ANSWER):
        drawn = _draw_unlike(family, chance, used)
        if all(round_differently([drawn.exercise.task.answer, answer]) for answer in taken):
            break
    return drawn


def draw(family: Family, chance: Random) -> Seeded:
    seed = int(chance.random() * _SHOWN_SEEDS)
    return Seeded(seed, generate(family, seed))


def _draw_unlike(family: Family, chance: Random, used: list[Exercise]) -> Seeded:
    """If the tries run out, it is the last problem drawn that is not a very repeat."""
    last_story = used[-1].story if used and len(family.stories) > 1 else None
    drawn = []
    for _ in range(_TRIES):
        drawn.append(draw(family, chance))
        exercise = drawn[-1].exercise
        if exercise.story != last_story and all(exercise.numbers != each.numbers for each in used):
            break
    links = [each.fields for each in used]
    return next((each for each in reversed(drawn) if each.exercise.fields not in links), drawn[-1])
