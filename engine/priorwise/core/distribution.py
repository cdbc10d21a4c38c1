"""Credences over a list of hypotheses."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from operator import mul

from priorwise.core.ratio import Ratio, common_denominator


class Distribution:
    """Whole-number weights. A hypothesis's probability is its weight's share of their total."""

    __slots__ = ("total", "weights")

    def __init__(self, weights: Iterable[int]) -> None:
        self.weights = tuple(weights)
        self.total = sum(self.weights)
        if self.total <= 0 or min(self.weights) < 0:
            raise ValueError("A distribution needs weights that are not negative and not all 0.")

    @classmethod
    def of(cls, shares: Iterable[Fraction]) -> "Distribution":
        """The distribution in proportion to `shares`."""
        return cls(common_denominator(shares)[0])

    def __len__(self) -> int:
        return len(self.weights)

    def probability(self, hypothesis: int) -> Ratio:
        return Ratio(self.weights[hypothesis], self.total)

    def probabilities(self) -> list[Ratio]:
        return [Ratio(weight, self.total) for weight in self.weights]

    def odds(self, hypothesis: int) -> Ratio:
        """The hypothesis against all its rivals together."""
        return Ratio(self.weights[hypothesis], self.total - self.weights[hypothesis])

    def expectation(self, values: Sequence[Fraction]) -> Ratio:
        """The weighted mean of one value a hypothesis."""
        numerators, denominator = common_denominator(values)
        return Ratio(sum(map(mul, self.weights, numerators)), self.total * denominator)

    def modes(self) -> list[int]:
        """Every hypothesis that ties for likeliest."""
        highest = max(self.weights)
        return [hypothesis for hypothesis, weight in enumerate(self.weights) if weight == highest]
