"""The observations that a formula is worked out for."""

from collections.abc import Sequence
from fractions import Fraction
from typing import TypeAlias

OBSERVATION = "x"

Tally: TypeAlias = Sequence[tuple[Fraction, int]]
"""Each observation that differs, and how often it was made."""

ONCE: Tally = ((Fraction(0), 1),)
"""For a formula that has no observation, such as a prior."""
