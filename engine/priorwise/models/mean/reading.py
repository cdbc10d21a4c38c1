"""Reads a problem about the mean of normal measurements."""

import re
from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache

from priorwise.core.errors import ProblemError, Repair
from priorwise.core.language import say, say_count
from priorwise.core.model import Fields
from priorwise.core.scale import Scale
from priorwise.core.value import Approximate, square_root, to_fraction
from priorwise.models.mean import data
from priorwise.models.mean.unknown_noise import MeanAndNoise
from priorwise.models.unknown import parameters, rows
from priorwise.models.unknown.amounts import UNIT, without_unit
from priorwise.models.unknown.maths.curve import Curve
from priorwise.models.unknown.maths.normal import Normal, Student
from priorwise.models.unknown.named_priors import FLAT, NORMAL, read_named, read_noise
from priorwise.models.unknown.problem import Group, Guess, Totals, Unknown, UnknownProblem
from priorwise.models.unknown.reading import Updated, as_count, becoming, read_problem, typed, written
from priorwise.notation import limits, write
from priorwise.notation.fields import tidied

_Z_OF_95 = 1.6448536269514722
_BEFORE_WORTH = re.compile(r"(?i),? (?=worth)")
_FLAT = Guess(Fraction(0), Fraction(0))
_LEAST_FREEDOM = Fraction(1, 10)


def read(fields: Fields) -> UnknownProblem:
    given = tidied({**fields, "lab": "mean"})
    problem = read_problem(UNKNOWN, given, _read_group)
    if problem.difference and sum(map(bool, rows.rows_of(given, "noise"))) == 1:
        noise = "".join(rows.rows_of(given, "noise"))
        repairs = [
            Repair(say("Use {noise} for both", noise=noise), {"noise": noise}),
            Repair(say("Estimate both"), {"noise": ""}),
        ]
        raise ProblemError("noise", say("Only one group has a noise. Give it for both, or for neither."), repairs)
    if len({type(group.posterior) for group in problem.groups}) > 1:
        message = say("The noise is known for one group and uncertain for the other. Give it in the same way for both.")
        raise ProblemError("noise", message)
    return problem


@lru_cache(maxsize=4)
def read_prior(text: str) -> Normal | Guess | None:
    """None for the flat prior, and a guess for one whose spread depends on the noise."""
    named = read_named(text, (FLAT, NORMAL))
    return None if named.name == "flat" else Guess(*named.numbers) if named.is_by_worth else Normal(*named.numbers)


def describe(belief: Normal | None) -> str:
    """The only comma is the one between the two numbers."""
    if belief is None:
        return say("a flat prior")
    mean, sd = write.ungrouped(_centre, belief), write.ungrouped(_root, belief.variance())
    return say("normal({mean}, sd {sd})", mean=mean, sd=sd)


def _centre(belief: Normal | Student) -> str:
    """In full where that is short, as a prior's is."""
    exact = write.rounding(belief.middle, 9)
    return exact.figure if exact.relation == "=" else write.about(Scale(belief.spread(), False).of(belief.middle))


def _root(variance: Fraction) -> str:
    root = square_root(variance)
    return write.about(root) if isinstance(root, Approximate) else written(to_fraction(root))


def _read_group(name: str, row: Mapping[str, str]) -> Updated:
    prior, (seen, listed) = read_prior(row["prior"]), data.read_data(row["data"])
    spread, *rest = _BEFORE_WORTH.split(row["noise"], maxsplit=1)
    noise, worth = read_noise(" ".join([without_unit(spread, listed.unit, "noise"), *rest]))
    if noise and worth:
        return Updated(_with_guessed_noise(name, prior, seen, Guess(noise, worth)), listed.unit, listed.notes)
    if isinstance(prior, Guess):
        if noise is None:
            message = say(
                "A prior that is worth so many measurements needs the noise, such as 10, or a guess: 10 worth 1."
            )
            raise ProblemError("noise", message)
        prior = Normal(prior.value, noise / prior.worth)
    return Updated(_updated(name, prior, seen, noise), listed.unit, listed.notes)


def _updated(name: str, prior: Normal | None, seen: Totals, noise: Fraction | None) -> Group[Curve]:
    if seen.observed is None:
        if prior is None:
            raise _says_nothing()
        group = Group(name, prior, seen, None, prior, becoming(describe(prior), "", ""))
        return _with_noise(group, noise) if noise else group
    if noise is None:
        return _with_estimated_noise(name, prior, seen)
    posterior = likelihood = Normal(seen.observed, noise / seen.size)
    if prior:
        precision = 1 / prior.variance() + seen.size / noise
        posterior = Normal((prior.middle / prior.variance() + seen.total / noise) / precision, 1 / precision)
    found = say("{measurements} and noise {sd}", measurements=_found(seen, noise), sd=_root(noise))
    working = becoming(describe(prior), found, describe(posterior))
    return _with_noise(Group(name, prior, seen, likelihood, posterior, working), noise)


def _says_nothing() -> ProblemError:
    message = say(
        "A flat prior says nothing until there are data. Give some measurements, or a prior such as normal 100 sd 15."
    )
    return ProblemError("data", message)


def _with_noise(group: Group[Normal], noise: Fraction) -> Group[Normal]:
    worth = noise / group.prior.variance() if group.prior else None
    following = Normal(group.posterior.middle, group.posterior.variance() + noise)
    return group._replace(worth=worth, next_value=following, noise=noise)


def _with_estimated_noise(name: str, prior: Normal | None, seen: Totals) -> Group[Student]:
    """The prior is flat on the mean and on the logarithm of the noise."""
    size, variance = int(seen.size), seen.squares / (seen.size - 1) if seen.squares else None
    if prior:
        sample = typed(to_fraction(square_root(variance))) if variance else ""
        repairs = [Repair(say("Use the sample's, {sd}", sd=sample), {"noise": sample})] * bool(sample)
        raise ProblemError("noise", say("A normal prior needs the noise: the sd of one measurement."), repairs)
    if variance is None:
        if seen.squares is None:
            message = say("A mean alone does not show the noise. Give it, or write mean 5.7 sd 0.5 of 25.")
        elif size == 1:
            message = say("One measurement is too few to show the noise. Give it, or add more data.")
        else:
            message = say("Measurements that are all the same do not show the noise. Give it, or add more data.")
        raise ProblemError("noise", message)
    mean = seen.total / size
    posterior, following = (Student(mean, variance * share / size, seen.size - 1) for share in (1, size + 1))
    found = say("{measurements} and sd {sd}", measurements=_found(seen, variance), sd=_root(variance))
    working = becoming(describe(None), found, _student(posterior))
    return Group(name, None, seen, posterior, posterior, working, next_value=following)


def _with_guessed_noise(name: str, guess: Normal | Guess | None, seen: Totals, noise: Guess) -> Group[Student]:
    if isinstance(guess, Normal):
        worth = write.short_fraction(noise.value / guess.variance()) or typed(noise.value / guess.variance())
        rewritten = {"prior": f"normal {parameters.in_full(guess.middle)} worth {worth}"}
        message = say(
            "Where the noise is a guess, say how many measurements the prior is worth, in place of its spread."
        )
        raise ProblemError("prior", message, [Repair(say("Make it worth {worth}", worth=worth), rewritten)])
    if not _LEAST_FREEDOM <= noise.worth <= limits.TOTAL:
        message = say(
            "A guess at the noise can be worth from 0.1 to {most} measurements.", most=write.whole(limits.TOTAL)
        )
        raise ProblemError("noise", message)
    before, flat = MeanAndNoise(guess or _FLAT, noise), MeanAndNoise(_FLAT, noise)
    prior = before.of_mean() if guess else None
    start = {"prior": _guessed_mean(guess) if guess else describe(None), "noise": _guessed_noise(noise)}
    if seen.observed is None:
        if prior is None:
            raise _says_nothing()
        after, likelihood = before, None
        working = say("{prior} and {noise}, with no data, make {posterior}", **start, posterior=_student(prior))
    elif seen.squares is None:
        raise ProblemError("data", say("A mean alone does not show the noise. Write mean 5.7 sd 0.5 of 25."))
    else:
        after, alone = (each.after(seen.size, seen.observed, seen.squares) for each in (before, flat))
        working = say(
            "{prior} and {noise}, with {data}, become {new_noise} and {posterior}",
            **start,
            data=_found(seen, after.noise.value),
            new_noise=_guessed_noise(after.noise),
            posterior=_student(after.of_mean()),
        )
        likelihood = alone.of_mean()
    if after.noise.worth < 1:
        raise ProblemError(
            "noise", say("So far too little is known of the noise. Add data, or make it worth at least 1.")
        )
    group = Group(name, prior, seen, likelihood, after.of_mean(), working, guess.worth if guess else None)
    return group._replace(next_value=after.of_next(), guesses=before)


def _guessed_mean(guess: Guess) -> str:
    mean = write.ungrouped(written, guess.value)
    return say("normal({mean}, worth {worth})", mean=mean, worth=written(guess.worth))


def _guessed_noise(guess: Guess) -> str:
    return say("noise {sd} worth {worth}", sd=_root(guess.value), worth=written(guess.worth))


def _student(belief: Student) -> str:
    return say_count(
        "Student's t with {count} degree of freedom, centre {centre} and scale {scale}",
        "Student's t with {count} degrees of freedom, centre {centre} and scale {scale}",
        as_count(belief.freedom),
        count=written(belief.freedom),
        centre=_centre(belief),
        scale=_root(belief.scale_squared),
    )


def _found(seen: Totals, noise: Fraction) -> str:
    mean = _centre(Normal(seen.total / seen.size, noise / seen.size))
    return say_count(
        "{count} measurement of {mean}", "{count} measurements averaging {mean}", int(seen.size), mean=mean
    )


def _guessed_prior(guess: str, worth: str, fields: Fields) -> str:
    mean = parameters.read_sized(guess, "prior")
    measurements = parameters.read_positive(worth, "prior", say("What a guess is worth"))
    spread, *is_a_guess = _BEFORE_WORTH.split(rows.rows_of(fields, "noise")[0])
    if is_a_guess:
        return f"normal {typed(mean, 15)} worth {typed(measurements, 9)}"
    noise, _ = read_noise(re.sub(rf"(?<=\d){UNIT}$", "", spread))  # The problem checks its unit.
    if noise is None:
        raise ProblemError("prior", say("Fill in the noise first. It says how much one measurement is worth."))
    variance = noise / measurements
    if isinstance(deviation := square_root(variance), Approximate):
        return f"normal {typed(mean, 15)} variance {write.short_fraction(variance) or typed(variance, 6)}"
    return f"normal {typed(mean, 15)} sd {typed(to_fraction(deviation), 6)}"


def _ranged_prior(first: str, second: str) -> str:
    low, high = parameters.read_range(*(parameters.read_sized(end, "prior") for end in (first, second)))
    return f"normal {typed((low + high) / 2, 15)} sd {typed(float(high - low) / (2 * _Z_OF_95), 3)}"


UNKNOWN = Unknown(lambda: say("true value"), None, _guessed_prior, _ranged_prior, data.with_more, data.write_totals)
