"""What is found by averaging over the unknowns: the evidence, the next observation, and the mean of a formula."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial
from typing import Protocol

from priorwise.core.errors import ProblemError
from priorwise.core.language import say
from priorwise.core.quantity import NO_TEACHERS, Blank, Identity, Quantity, Teach, Teachers
from priorwise.core.value import Value, to_decimal
from priorwise.models.formula.evaluating.tally import OBSERVATION
from priorwise.models.formula.reading.formulas import read_formula
from priorwise.models.formula.traits import is_density, takes_any_number
from priorwise.models.unknown.lists import Listed
from priorwise.models.unknown.parameters import read_sized
from priorwise.notation.arithmetic import Formula
from priorwise.notation.numbers import is_number
from priorwise.notation.quantity_names import FIELD
from priorwise.notation.spellings import as_bits

_ROUNDING = 1.000_000_001


class Averaging(Protocol):
    """An update of any kind of unknown."""

    def evidence(self) -> Value | None:
        """The prior mean of the likelihood of all the data. None if the prior cannot be rescaled."""

    def chance_of(self, seen: Fraction) -> Value:
        """The posterior mean of the likelihood of one observation."""

    def mean_of(self, formula: Formula) -> Value:
        """The posterior mean of a formula in the unknowns, which may be negative."""


def expectations(
    update: Averaging,
    unknowns: Sequence[str],
    likelihood: Formula | None,
    data: Listed,
    teachers: Teachers = NO_TEACHERS,
    teach_mean: Teach | None = None,
) -> list[Quantity]:
    """They go after the other quantities, since any words can follow "mean of"."""
    dense = bool(likelihood and is_density(likelihood))
    is_spread = bool(likelihood and takes_any_number(likelihood))
    is_measured = is_spread and any(each.denominator > 1 for each, _ in data.tally)
    seen = [Blank(say("Next observation"), partial(_read_observation, likelihood), example="1")]
    formula = [
        Blank(say("Formula"), lambda text: read_formula(text, FIELD, *unknowns).formula, example=f"{unknowns[0]}^2")
    ]

    def chance(observation: Fraction) -> Value:
        if dense:
            message = say("The likelihood is a density, so no single value has a chance. Ask for the “density of” it.")
            raise ProblemError(FIELD, message)
        if is_measured or (is_spread and observation.denominator > 1):
            message = say(
                "Here x need not be a whole number, so the likelihood is taken to be a density. Ask for the "
                "“density of” it."
            )
            raise ProblemError(FIELD, message)
        if to_decimal(found := update.chance_of(observation)) > _ROUNDING:
            raise ProblemError(
                FIELD, say("The likelihood is above 1 there, so it is no chance. Ask for the “density of” it.")
            )
        return found

    def taught(identity: Identity, quantity: Quantity) -> Quantity:
        return quantity._replace(identity=identity, teach=teachers.get(identity))

    offers_density = dense or is_measured
    ahead = Quantity("chance of {}", say("Chance of {value} next", value="{}"), "probability", chance, seen)
    density = Quantity("density of {}", say("Density of {value} next", value="{}"), "number", update.chance_of, seen)
    return [
        taught(Identity.EVIDENCE, Quantity("evidence", say("Evidence"), "number", update.evidence)),
        taught(Identity.PREDICTION, ahead._replace(offered=not offers_density)),
        density._replace(offered=offers_density),
        Quantity("mean of {}", say("Mean of {formula}", formula="{}"), "number", update.mean_of, formula, teach_mean),
    ]


def by_name(figures: Sequence[Quantity], unknown: str) -> list[Quantity]:
    """The summaries of a lone unknown, for questions that name it: "sd of p"."""
    return [each._replace(name=f"{each.name} of {unknown}", key="", offered=False) for each in figures]


def _read_observation(likelihood: Formula | None, text: str) -> Fraction:
    if not is_number(number := as_bits(text.removeprefix(OBSERVATION).lstrip(" ="))):
        message = say(
            "Give one value of the next observation, as in “chance of 3”. For the unknown, use “posterior of”."
        )
        raise ProblemError(FIELD, message)
    if not likelihood or OBSERVATION not in likelihood.variables():
        raise ProblemError(FIELD, say("To predict the next observation, give a likelihood that uses x."))
    return read_sized(number, FIELD)
