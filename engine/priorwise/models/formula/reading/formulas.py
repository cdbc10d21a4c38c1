"""Reads the prior and the likelihood, and works them out at each value."""

import re
from fractions import Fraction

from priorwise.core.errors import ProblemError, Repair, quoted
from priorwise.core.language import say, say_count
from priorwise.models.formula.evaluating.points import Points
from priorwise.models.formula.evaluating.products import products
from priorwise.models.formula.evaluating.rounded import Evaluator
from priorwise.models.formula.evaluating.tally import OBSERVATION
from priorwise.models.formula.evaluating.weights import Weights, equal_weights
from priorwise.models.formula.reading.advice import advised
from priorwise.models.formula.reading.values import Unknown
from priorwise.models.formula.wording import typed
from priorwise.notation import cells, limits, prior, write
from priorwise.notation.arithmetic import Formula, FormulaError, parse
from priorwise.notation.numbers import is_number, read_number

_LEFT_SIDE = re.compile(r"\s*(?:(?:Pr?|p|L|f) ?\([\w ,|;=]{1,70}\) ?)?[=∝](?!=)")
"""As in P(x | N) = 1/N."""


def read_formula(text: str, field: str, *unknowns: str) -> Evaluator:
    """Places in the formula are places in `text`."""
    limits.check_count(field, len(text), limits.FORMULA_LENGTH, "characters in a formula")
    skipped = left.end() if (left := _LEFT_SIDE.match(text)) else 0
    try:
        plain = " " * skipped + re.sub(r"\s", " ", text[skipped:])
        return Evaluator(parse(plain, field, variables=(*unknowns, OBSERVATION, "pi")), *unknowns)
    except FormulaError as error:
        raise advised(error, text) from None


def read_prior(text: str, unknown: Unknown) -> tuple[Weights, Formula | None]:
    count = len(unknown.values)
    limits.check_count("prior", len(text), 30 * count + limits.FORMULA_LENGTH, "characters")
    if text.strip().lower() == "flat" != unknown.name:
        text = ""
    if re.search(r":.*[,;\n].*:", text[:400], re.DOTALL):
        return _by_value(text, unknown), None
    named = unknown.name in re.findall(r"[^\W\d]\w*", text)
    entries = [text] if named else prior.entries(text, count).cells
    if not entries:
        return equal_weights(count), None
    if named or (re.search(r"[^\W\d]", text) and not all(map(is_number, entries[:3]))):
        evaluator = read_formula(text, "prior", unknown.name)
        return products(evaluator, Points.of(**{unknown.name: unknown.values})), evaluator.formula
    if len(entries) == 1 and _weight(entries[0]) in (1, Fraction(1, count)):
        return equal_weights(count), None
    if len(entries) != count:
        found = say_count(
            "There is {count} weight for {values} values.",
            "There are {count} weights for {values} values.",
            len(entries),
            values=write.whole(count),
        )
        advice = say("Give one for each, or a formula in {name}.", name=unknown.name)
        raise ProblemError("prior", f"{found} {advice}", [Repair(say("Make them all equal"), {"prior": ""})])
    return [_weight(entries[place]) for place in unknown.places], None


def _by_value(text: str, unknown: Unknown) -> list[Fraction]:
    """Reads "4: 1/2; 6: 1/4; 8: 1/4"."""
    weights: dict[Fraction, Fraction] = {}
    allowed = set(unknown.values)
    for row in re.split(r"[;\n]|,(?= |[^,:]*:)", text):
        label, _, weight = row.partition(":")
        if not row.strip():
            continue
        value = read_number(cells.unquote(label), "prior")
        if value in weights:
            raise ProblemError("prior", say("{text} has two weights.", text=quoted(label)))
        if value not in allowed:
            raise ProblemError("prior", say("{text} is not a value of {name}.", text=quoted(label), name=unknown.name))
        weights[value] = _weight(weight.strip())
    if missing := [typed(value) for value in unknown.values if value not in weights]:
        raise ProblemError("prior", say("There is no weight for {values}.", values=write.listing(missing, "or")))
    return [weights[value] for value in unknown.values]


def _weight(text: str) -> Fraction:
    limits.check_count("prior", len(text), limits.NUMBER_LENGTH, "characters in a weight")
    if (weight := read_number(text, "prior", "thousands" if "," in text else "ask")) < 0:
        raise ProblemError("prior", say("{text} is negative.", text=quoted(text)))
    return weight
