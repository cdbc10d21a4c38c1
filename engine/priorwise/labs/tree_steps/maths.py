"""Bayes' theorem as three things done to a probability tree: grow it, delete leaves, and rescale what is left."""

from fractions import Fraction
from typing import NamedTuple

from priorwise.core.distribution import Distribution
from priorwise.models.update.maths.evidence import Table


class Tree(NamedTuple):
    """A row of leaves for each hypothesis, one leaf an outcome. Every other node is the sum of its leaves."""

    leaves: tuple[tuple[Fraction, ...], ...]

    def branch(self, hypothesis: int) -> Fraction:
        return sum(self.leaves[hypothesis], Fraction(0))

    @property
    def root(self) -> Fraction:
        return sum(map(self.branch, range(len(self.leaves))), Fraction(0))

    def keeping(self, outcome: int) -> "Tree":
        """The tree with the leaves of all other outcomes deleted. Its root is then P(E)."""
        return Tree(tuple(tuple(leaf * (at == outcome) for at, leaf in enumerate(row)) for row in self.leaves))

    def rescaled(self) -> "Tree":
        root = self.root
        return Tree(tuple(tuple(leaf / root for leaf in row) for row in self.leaves))


def grow(prior: Distribution, source: Table) -> Tree:
    shares = [share.reduced() for share in prior.probabilities()]
    return Tree(tuple(tuple(share * chance for chance in row) for share, row in zip(shares, source.rows, strict=True)))
