"""Worksheets: versions of one sheet of problems, all fixed by a seed."""

from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from priorwise.core.errors import ProblemError
from priorwise.notation.numbers import read_whole
from priorwise.study.exercise import read_seed
from priorwise.study.families.catalogue import MIXED, Catalogue
from priorwise.study.review import Seeded, fresh

MOST_PROBLEMS = 16
MOST_VERSIONS = 8


class Order(NamedTuple):
    """What a teacher asks for. The names are also those of the fields of a link."""

    topic: str = MIXED
    problems: int = 6
    versions: int = 2
    seed: int = 1


def read_order(catalogue: Catalogue, fields: Mapping[str, str]) -> Order:
    """Refuses a field by its name. One that is left out takes its default."""
    given = {**{name: str(value) for name, value in Order()._asdict().items()}, **fields}
    sizes = []
    for name, most in (("problems", MOST_PROBLEMS), ("versions", MOST_VERSIONS)):
        sizes.append(read_whole(given[name], name))
        if not 1 <= sizes[-1] <= most:
            raise ProblemError(name, f"Ask for between 1 and {most} {name}.")
    return Order(catalogue.read_topic(given["topic"]), sizes[0], sizes[1], read_seed(given["seed"]))


def worksheets(catalogue: Catalogue, order: Order) -> list[list[Seeded]]:
    """The problems of each version. Question n is of the same family in each, so the versions are equally hard."""
    chance, families, size = Random(order.seed), catalogue.families_of(order.topic), order.problems
    # Evenly spaced from a random start, so that even a short sheet spans its topic, in the order of the course.
    start = int(chance.random() * len(families))
    plan = [families[(place * len(families) + start) // size] for place in range(size)]
    found: list[Seeded] = []
    for family in plan * order.versions:
        found.append(fresh(family, chance, found))
    return [found[first : first + size] for first in range(0, len(found), size)]
