"""Reads the numbers in a rate's prior, for the curve and for the grid."""

import re
from fractions import Fraction

from priorwise.core.errors import ProblemError
from priorwise.models.unknown import parameters
from priorwise.notation.numbers import read_probability

_BETA_WORDS = {"a": "a", "alpha": "a", "α": "a", "b": "b", "beta": "b", "β": "b", "and": ""}


def read_rate(text: str, field: str = "prior") -> Fraction:
    return parameters.sized(read_probability(text, field), text, field)


def read_beta(text: str) -> tuple[Fraction, Fraction]:
    """What follows the word beta."""
    terms = parameters.two_terms(text, _BETA_WORDS)
    if len(terms) != 2 or terms[0][0] == terms[1][0] != "":
        raise ProblemError("prior", "Beta takes two numbers above 0, as in beta 2 5.")
    first, second = (parameters.read_shape(cell, "Each of beta's numbers") for _, cell in terms)
    return (second, first) if terms[0][0] == "b" else (first, second)


def read_range(text: str) -> tuple[Fraction, Fraction]:
    """What follows the word uniform."""
    text = re.sub(r"(?<=[\d%])[-–](?=[\d.])", " ", text)
    terms = parameters.two_terms(text, dict.fromkeys(("from", "to", "between", "and", "on"), ""))
    if len(terms) != 2:
        raise ProblemError("prior", "Uniform takes no numbers, or the two ends of a range, as in uniform 0.2 0.6.")
    return parameters.read_range(*(read_rate(cell) for _, cell in terms))
