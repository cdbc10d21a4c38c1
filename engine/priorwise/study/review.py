"""Chooses what to practise: the next problem for one student, or a set of variants for a class."""

from random import Random
from typing import NamedTuple

from priorwise.study.exercise import Exercise, generate, pick
from priorwise.study.families import families_of
from priorwise.study.families.family import Family
from priorwise.study.progress import Entries, PracticeRecord, practice_record

_SHOWN_SEEDS = 100_000
_TRIES = 20


class Seeded(NamedTuple):
    """`priorwise practice FAMILY --seed SEED` gives the same problem."""

    seed: int
    exercise: Exercise


def weight(record: PracticeRecord) -> int:
    """How often a family comes up: each recent miss adds much, and one that is new counts double."""
    return 1 + 3 * record.recent.count("0") if record.tried else 2


def next_problem(topic: str, entries: Entries, seed: int, last: Exercise | None = None) -> Seeded:
    """A problem of the topic, leaning to what has been going wrong. Never the last story again."""
    chance = Random(seed)
    urn = [family for family in families_of(topic) for _ in range(weight(practice_record(entries, family.name)))]
    family = pick(urn, chance)
    while True:
        drawn = draw(family, chance)
        if not last or drawn.exercise.story != last.story:
            return drawn


def variants(family: Family, count: int, seed: int) -> list[Seeded]:
    """`count` problems of one family, all different unless the family has too few."""
    chance = Random(seed)
    found: list[Seeded] = []
    for _ in range(count):
        found.append(fresh(family, chance, found))
    return found


def fresh(family: Family, chance: Random, earlier: list[Seeded]) -> Seeded:
    """A problem with numbers not yet used, and not in the story that this family was last told through."""
    used = [each.exercise for each in earlier if each.exercise.family is family]
    for _ in range(_TRIES):
        drawn = draw(family, chance)
        if all(drawn.exercise.numbers != each.numbers for each in used) and not (
            used and used[-1].story == drawn.exercise.story
        ):
            break
    return drawn


def draw(family: Family, chance: Random) -> Seeded:
    seed = int(chance.random() * _SHOWN_SEEDS)
    return Seeded(seed, generate(family, seed))
