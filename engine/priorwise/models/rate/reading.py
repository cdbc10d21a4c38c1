"""Reads a problem about a rate, which is anything from 0 to 1 unless the fields ask for a grid."""

from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache, partial

from priorwise.core.errors import ProblemError, Repair, in_quotes, quoted
from priorwise.core.grid import Grid
from priorwise.core.language import say, say_count
from priorwise.core.model import Fields
from priorwise.models.rate import asks_for_grid, data
from priorwise.models.unknown import parameters
from priorwise.models.unknown.distance import read_ahead
from priorwise.models.unknown.mass import read_mass
from priorwise.models.unknown.maths.ahead import Successes
from priorwise.models.unknown.maths.beta import Beta, CutBeta
from priorwise.models.unknown.maths.fitting import MIDDLE_90, fit_beta
from priorwise.models.unknown.named_priors import BETA, JEFFREYS, UNIFORM, read_named
from priorwise.models.unknown.parameters import read_rate
from priorwise.models.unknown.problem import Group, Totals, Unknown, UnknownProblem
from priorwise.models.unknown.reading import Updated, as_argument, becoming, read_problem, typed, written
from priorwise.models.unknown.rows import rows_of
from priorwise.notation import limits, write
from priorwise.notation.fields import tidied
from priorwise.notation.numbers import is_bare, read_number, read_whole

_ONE = Fraction(1)
_UNIFORM = Beta(_ONE, _ONE)


def read(fields: Fields) -> UnknownProblem:
    given = tidied({**fields, "lab": "rate"})
    try:
        return _read(given, data.read_outcomes(given))
    except ProblemError as error:
        if error.field == "data" and "outcomes" not in given:
            repairs = data.namings("\n".join(rows_of(given, "data")))
            raise ProblemError("data", error.message, [*repairs, *error.repairs], error.cell) from None
        raise


def _read(given: Fields, outcomes: tuple[str, ...]) -> UnknownProblem:
    if asks_for_grid(given):
        problem = _on_grid(given, outcomes)
    elif "points" in given:
        repair = Repair(say("Use every rate"), {"points": ""})
        raise ProblemError(
            "points", say("Two groups are compared on every rate, not on a grid. Leave this out."), [repair]
        )
    else:
        problem = read_problem(UNKNOWN, given, partial(_read_group, outcomes), outcomes)
    below = read_rate(given["below"], "below") if "below" in given else None
    return problem._replace(outcomes=outcomes, below=below, ahead=read_ahead(given, read_whole))


@lru_cache(maxsize=4)
def read_prior(text: str) -> tuple[Beta, bool]:
    """With whether its numbers are rounded."""
    name, (first, second), _, is_rounded = read_named(text, (UNIFORM, BETA, JEFFREYS))
    if name == "beta":
        return Beta(first, second), is_rounded
    return _UNIFORM if second - first == 1 else CutBeta(_ONE, _ONE, first, second), False


def describe(belief: Beta) -> str:
    name = say("beta({a}, {b})", a=as_argument(belief.a), b=as_argument(belief.b))
    if not belief.is_cut:
        return name
    low, high = map(written, belief.support)
    if belief.a == belief.b == 1:
        return say("uniform from {low} to {high}", low=low, high=high)
    return say("{name} cut to the range {low} to {high}", name=name, low=low, high=high)


def _read_group(outcomes: tuple[str, ...], name: str, row: Mapping[str, str]) -> Updated:
    prior, is_rounded = read_prior(row["prior"])
    runs = data.read_runs(row["data"], outcomes, limits.TOTAL)
    successes, failures = (sum(times for outcome, times in runs if outcome == which) for which in (0, 1))
    trials, posterior = successes + failures, _after(prior, successes, failures)
    seen, worth = Totals(Fraction(successes), Fraction(trials)), None if prior.is_cut else prior.a + prior.b
    likelihood = _after(_UNIFORM, successes, failures) if trials else None
    working = becoming(describe(prior), _tally(outcomes, successes, failures) if trials else "", describe(posterior))
    group = Group(name, prior, seen, likelihood, posterior, working, worth, partial(Successes, posterior))
    return Updated(group._replace(is_rounded=is_rounded))


@lru_cache(maxsize=8)
def _after(prior: Beta, successes: int, failures: int) -> Beta:
    """One object for one curve, so that nothing about it is worked out twice."""
    return prior.after(successes, failures)


def _on_grid(given: Fields, outcomes: tuple[str, ...]) -> UnknownProblem:
    from priorwise.models.rate.grid_reading import read_grid  # Kept out of the start of a curve.

    grid, note = read_grid(given, outcomes)
    seen, points = Totals(Fraction(grid.counts[0]), Fraction(len(grid.data))), write.whole(grid.points)
    if grid.data:
        tally, likelihood = _tally(outcomes, *grid.counts), grid.scaled_likelihood()
        working = say(
            "Each of the {points} rates is weighted by its chance of giving {data}.", points=points, data=tally
        )
    else:
        likelihood, working = None, say("With no data, each of the {points} rates keeps its prior.", points=points)
    group = Group("", Grid(grid.values, grid.update.prior), seen, likelihood, grid, working, next_counts=grid.successes)
    return UnknownProblem(UNKNOWN, (group,), read_mass(given), notes=(note,) if note else ())


def _tally(outcomes: tuple[str, ...], successes: int, failures: int) -> str:
    """By the outcomes' own names, since a fall or a crack is hardly a success."""
    if outcomes == data.OUTCOMES:
        good = say_count("{count} success", "{count} successes", successes)
        return write.listing([good, say_count("{count} failure", "{count} failures", failures)])
    counts = zip((successes, failures), outcomes, strict=True)
    return write.listing([f"{write.whole(count)} {in_quotes(name)}" for count, name in counts])


def _read_inner_rate(text: str) -> Fraction:
    """As beside an axis of percentages, 60 can only mean 60%."""
    is_percent = is_bare(text) and read_number(text, "prior", "decimal") > 1
    rate = read_rate(f"{text.strip()}%" if is_percent else text, "prior")
    if rate in (0, 1):
        raise ProblemError(
            "prior", say("{text} leaves no room for doubt. Give a rate between 0 and 100%.", text=quoted(text))
        )
    return rate


def _guessed_prior(guess: str, worth: str, _: Fields) -> str:
    rate, trials = _read_inner_rate(guess), parameters.read_positive(worth, "prior", say("What a guess is worth"))
    return _checked(f"beta {typed(rate * trials, 9)} {typed((1 - rate) * trials, 9)}")


def _ranged_prior(first: str, second: str) -> str:
    a, b, narrowness = fit_beta(MIDDLE_90, parameters.read_range(_read_inner_rate(first), _read_inner_rate(second)))
    return _checked(f"beta {typed(a, 3 + narrowness)} {typed(b, 3 + narrowness)}")


def _checked(prior: str) -> str:
    read_prior(prior)
    return prior


def _write_totals(seen: Totals) -> str:
    return f"{seen.total} of {seen.size}" if seen.size else ""


UNKNOWN = Unknown(lambda: say("rate"), (0, 1), _guessed_prior, _ranged_prior, data.with_more, _write_totals)
