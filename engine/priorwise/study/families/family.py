"""What a family of practice problems is made of.

Links name a family, a story and its numbers, so none of those names may change or go. Pools of numbers may.
"""

from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from types import MappingProxyType
from typing import NamedTuple, TypeAlias

from priorwise.study.terms import Form, as_fraction

Numbers: TypeAlias = Mapping[str, Fraction]
Words: TypeAlias = Mapping[str, str]

_LARGEST = 9999


class Slot(NamedTuple):
    """One number of a problem."""

    pool: tuple[Fraction, ...]
    """What the generator draws from."""
    form: Form
    allows: Callable[[Fraction], bool]
    """What a link may hold."""


class Story(NamedTuple):
    """`setting` and `ask` are templates over the family's numbers and words. The rest are a problem's fields."""

    setting: str
    ask: str
    hypotheses: str
    outcomes: str = ""
    words: Words = MappingProxyType({})
    """What the family's templates need to know in this story."""


class Family(NamedTuple):
    """One kind of question, told through several stories."""

    name: str
    topic: str
    """The slug of its lesson."""
    title: str
    slots: Mapping[str, Slot]
    stories: Mapping[str, Story]
    fields: Words
    """Templates for the problem's fields, over the same numbers and words as the stories."""
    quantity: str
    rules: tuple[str, ...]
    """The mistakes that every generated problem must be able to tell from each other and from the answer."""
    suits: Callable[[Numbers], bool] = lambda _: True
    """Whether drawn numbers make a sensible story."""
    holds: Callable[[Numbers], bool] = lambda _: True
    """Whether the story can be told at all with the numbers in a link."""
    words: Callable[[Story, Numbers], Words] = lambda _, __: {}
    """Whatever else the templates need, worked out from the numbers."""
    largest_denominator: int = 150


def chances(pool: str, form: Form = as_fraction) -> Slot:
    return Slot(tuple(map(Fraction, pool.split())), form, lambda value: 0 < value < 1 and value.denominator <= _LARGEST)


def ratios(pool: str) -> Slot:
    values = tuple(map(Fraction, pool.split()))
    return Slot(values, as_fraction, lambda value: value > 0 and max(value.as_integer_ratio()) <= _LARGEST)


def counts(pool: Iterable[int], least: int = 1, most: int = _LARGEST) -> Slot:
    return Slot(tuple(map(Fraction, pool)), str, lambda value: value.denominator == 1 and least <= value <= most)


def pounds(pool: Iterable[int]) -> Slot:
    return counts(pool)._replace(form=lambda value: f"£{value}")


def asking(stories: Mapping[str, Story], **asks: str) -> dict[str, Story]:
    """The same settings, with another question at the end of each."""
    return {name: stories[name]._replace(ask=ask) for name, ask in asks.items()}


def is_a_run(numbers: Numbers) -> bool:
    return numbers["hits"] + numbers["misses"] > 1


def run_of(story: Story, numbers: Numbers) -> dict[str, str]:
    """The words for `hits` of the first outcome followed by `misses` of the second."""
    first, second = story.outcomes.split(", ")
    results = [first] * int(numbers["hits"]) + [second] * int(numbers["misses"])
    many = ("no", "one", "two", "three", "four", "five", "six")[len(results)]
    return {
        "run": ", ".join(results),
        "many": many,
        "times": "twice" if many == "two" else f"{many} times",
        "first": first,
    }
