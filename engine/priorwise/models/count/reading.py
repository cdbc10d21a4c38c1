"""Reads a problem about how many events there are in a unit of time or space."""

from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache, partial

from priorwise.core.errors import ProblemError
from priorwise.core.language import say, say_as, say_count
from priorwise.core.model import Fields
from priorwise.models.count import data
from priorwise.models.unknown import parameters
from priorwise.models.unknown.distance import read_ahead
from priorwise.models.unknown.maths.ahead import Events
from priorwise.models.unknown.maths.fitting import MIDDLE_90, fit_gamma
from priorwise.models.unknown.maths.gamma import Gamma
from priorwise.models.unknown.named_priors import FLAT, GAMMA, read_named
from priorwise.models.unknown.problem import Group, Unknown, UnknownProblem
from priorwise.models.unknown.reading import Updated, as_argument, as_count, becoming, read_problem, typed, written
from priorwise.notation.fields import tidied
from priorwise.notation.numbers import read_number

_gamma = lru_cache(maxsize=8)(Gamma)
"""One object for one curve, so that nothing about it is worked out twice."""


def read(fields: Fields) -> UnknownProblem:
    given = tidied({**fields, "lab": "count"})
    return read_problem(UNKNOWN, given, _read_group)._replace(ahead=read_ahead(given, read_number))


@lru_cache(maxsize=4)
def read_prior(text: str) -> tuple[Gamma | None, bool]:
    """None for the flat prior. With whether its numbers are rounded."""
    named = read_named(text, (FLAT, GAMMA))
    return Gamma(*named.numbers) if named.name == "gamma" else None, named.is_rounded


def describe(belief: Gamma | None) -> str:
    if belief is None:
        return say("a flat prior")
    return say("gamma({shape}, {rate})", shape=as_argument(belief.a), rate=as_argument(belief.per))


def events_in(events: int, exposure: Fraction, figure: str) -> str:
    """Such as "21 events in 4 units". `figure` is the exposure as it is to be written."""
    counted = say_count("{count} event", "{count} events", events)
    return say_count(
        "{events} in {count} unit", "{events} in {count} units", as_count(exposure), events=counted, count=figure
    )


def _read_group(name: str, row: Mapping[str, str]) -> Updated:
    (prior, is_rounded), (seen, listed, unit) = read_prior(row["prior"]), data.read_data(row["data"])
    if prior is None and not seen.size:
        message = say("A flat prior says nothing until there are data. Give a count, or a prior such as gamma 2 1.")
        raise ProblemError("data", message)
    likelihood = _gamma(seen.total + 1, seen.size) if seen.size else None
    posterior = _gamma(prior.a + seen.total, prior.per + seen.size) if prior else _gamma(seen.total + 1, seen.size)
    found = events_in(int(seen.total), seen.size, written(seen.size)) if seen.size else ""
    working, worth = becoming(describe(prior), found, describe(posterior)), prior.per if prior else None
    group = Group(name, prior, seen, likelihood, posterior, working, worth, partial(Events, posterior))
    return Updated(group._replace(is_rounded=is_rounded), unit, listed.notes, things=listed.unit)


def _guessed_prior(guess: str, worth: str, _: Fields) -> str:
    rate = parameters.read_positive(guess, "prior", say("The best guess"))
    exposure = parameters.read_positive(worth, "prior", say("What a guess is worth"))
    return _checked(f"gamma {typed(rate * exposure, 9)} {typed(exposure, 9)}")


def _ranged_prior(first: str, second: str) -> str:
    ends = parameters.read_range(*(parameters.read_positive(end, "prior", say("Each end")) for end in (first, second)))
    shape, rate, narrowness = fit_gamma(MIDDLE_90, ends)
    return _checked(f"gamma {typed(shape, 3 + narrowness)} {typed(rate, 3 + narrowness)}")


def _checked(prior: str) -> str:
    read_prior(prior)
    return prior


UNKNOWN = Unknown(
    lambda: say_as("count", "rate"),
    (0, None),
    _guessed_prior,
    _ranged_prior,
    data.with_more,
    data.write_totals,
    is_per_unit=True,
)
