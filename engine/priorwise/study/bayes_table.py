"""The Bayes table as a working. Named hypotheses and numbered ones are taught alike."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from priorwise.core.errors import quoted
from priorwise.core.language import say
from priorwise.core.quantity import Kind
from priorwise.study.terms import ONE, Form, Term, total
from priorwise.study.working import Cell, Step, Table, Working, parts_of, working


class BayesTable:
    """`hints` are for the likelihoods and for the total. Where a likelihood may be a density, `kind` is "number"."""

    def __init__(
        self,
        names: tuple[str, ...],
        priors: Sequence[Term],
        likelihoods: Sequence[Term],
        form: Form,
        hints: tuple[str, str],
        kind: Kind = "probability",
    ) -> None:
        self.names, self.form = names, form
        self.priors = parts_of(ONE, self._column("prior", say("Prior for {name}"), priors, "probability"))
        self.likelihoods = self._column("likelihood", say("Likelihood for {name}"), likelihoods, kind)
        products = (a.term * b.term for a, b in zip(self.priors, self.likelihoods, strict=True))
        self.products = self._column("product", say("Product for {name}"), products, kind)
        self.total = Cell("total", say("Total of the products"), total(cell.term for cell in self.products), form, kind)
        supposing, adding = hints
        self._steps = [
            Step(say("Write down each prior: how likely the hypothesis is before any evidence."), self.priors),
            Step(supposing, self.likelihoods),
            Step(say("Multiply each prior by its likelihood."), self.products),
            Step(adding, [self.total]),
        ]
        self._columns = {say("Prior"): self.priors, say("Likelihood"): self.likelihoods, say("Product"): self.products}

    @cached_property
    def posteriors(self) -> list[Cell]:
        shares = (cell.term / self.total.term for cell in self.products)
        return parts_of(ONE, self._column("posterior", say("Posterior for {name}"), shares, "probability"))

    def to_total(self) -> Working:
        return working(*self._steps, figure=Table(self.names, self._columns, {say("Product"): self.total}))

    def to_posterior(self, place: int = 0) -> Working:
        dividing = Step(say("Divide each product by the total."), self.posteriors)
        table = Table(self.names, {**self._columns, say("Posterior"): self.posteriors}, {say("Product"): self.total})
        return Working([*self._steps, dividing], self.posteriors[place], table)

    def then(self, *steps: Step) -> Working:
        """The whole table, and further steps that end in the answer."""
        filled = self.to_posterior()
        return working(*filled.steps, *steps, figure=filled.figure)

    def _column(self, key: str, label: str, formulas: Iterable[Term], kind: Kind) -> list[Cell]:
        return [
            Cell(f"{key}{place}", label.format(name=quoted(name)), formula, self.form, kind)
            for place, (name, formula) in enumerate(zip(self.names, formulas, strict=True))
        ]
