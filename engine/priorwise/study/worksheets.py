"""Worksheets: versions of one set of problems, all fixed by a seed."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import NamedTuple

from priorwise.notation.numbers import read_whole
from priorwise.study.exercise import read_seed
from priorwise.study.families.catalogue import MIXED, Catalogue
from priorwise.study.families.family import Family
from priorwise.study.problem import Problem
from priorwise.study.review import Seeded, fresh

USUAL_PROBLEMS, MOST_PROBLEMS = 6, 16
USUAL_VERSIONS, MOST_VERSIONS = 2, 8


class Order(NamedTuple):
    """What a teacher asks for. The names are also those of the fields of a link."""

    topic: str
    problems: int
    versions: int
    seed: int


class Sheets(NamedTuple):
    title: str
    seed: int
    versions: list[list[Problem]]
    notes: Sequence[str] = ()
    """For the student, above the problems."""


def read_order(catalogue: Catalogue, fields: Mapping[str, str], chance: Random) -> Order:
    """Refuses a field by its name. One that is left out takes its default, which for the seed is a fresh one."""
    return Order(
        catalogue.read_topic(fields.get("topic", MIXED)),
        read_whole(fields.get("problems", str(USUAL_PROBLEMS)), "problems", 1, MOST_PROBLEMS),
        read_whole(fields.get("versions", str(USUAL_VERSIONS)), "versions", 1, MOST_VERSIONS),
        seed_or_fresh(fields.get("seed", ""), chance),
    )


def seed_or_fresh(text: str, chance: Random) -> int:
    """A fresh seed has nine digits, too many for a student to search."""
    return read_seed(text) if text.strip() else int((1 + 9 * chance.random()) * 10**8)


def worksheets(catalogue: Catalogue, order: Order) -> list[list[Seeded]]:
    """The problems of each version. Question n is of the same family in each, so the versions are equally hard."""
    chance, families, size = Random(order.seed), catalogue.families_of(order.topic), order.problems
    # Evenly spaced from a random start, so that even a short worksheet spans its topic, in the order of the course.
    start = int(chance.random() * len(families))
    plan = [families[(place * len(families) + start) // size] for place in range(size)]
    return drawn_versions(plan, order.versions, chance)


def practice_sheets(catalogue: Catalogue, order: Order) -> Sheets:
    versions = [[Problem.of_exercise(each.exercise) for each in version] for version in worksheets(catalogue, order)]
    return Sheets(catalogue.title(order.topic), order.seed, versions)


def drawn_versions(plan: list[Family], versions: int, chance: Random) -> list[list[Seeded]]:
    """Each has a problem of each family in `plan`. Their answers differ, so that copying a neighbour's is no help."""
    size = len(plan)
    found: list[Seeded] = []
    for family in plan * versions:
        found.append(fresh(family, chance, found, neighbours=found[len(found) % size :: size]))
    return [found[first : first + size] for first in range(0, len(found), size)]
