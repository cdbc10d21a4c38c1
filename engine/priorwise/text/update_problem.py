"""A problem over listed hypotheses, read from its fields."""

from fractions import Fraction
from typing import NamedTuple

from priorwise.maths.decision import Decision, Payoffs, Preview, decide, preview
from priorwise.maths.distribution import Distribution
from priorwise.maths.evidence import Likelihoods, Model, Ratios, Table, Urns, orders, tally
from priorwise.maths.ratio import Ratio, highest, times
from priorwise.maths.update import ImpossibleDataError, Update, eliminations, predict, update
from priorwise.text import cells, limits, names, paste, write
from priorwise.text.data import read_data
from priorwise.text.errors import ProblemError, quoted
from priorwise.text.fields import Fields, tidied
from priorwise.text.model import read_evidence
from priorwise.text.numbers import Comma, has_currency, read_number
from priorwise.text.prior import read_prior
from priorwise.text.sheet import Sheet, sheet_of


class UpdateProblem(NamedTuple):
    """A problem and its Bayes table. Hypotheses, outcomes and acts are known by their places in the lists of names."""

    hypotheses: tuple[str, ...]
    outcomes: tuple[str, ...]
    model: Model | None
    """None for a plain decision."""
    urns: Urns | None
    """The balls before any draw, if the problem has urns, whether or not they are put back."""
    data: tuple[int, ...]
    counts: tuple[int, ...]
    update: Update
    acts: tuple[str, ...]
    payoffs: tuple[tuple[Fraction, ...], ...]
    cost: Fraction | None
    focus: int
    notes: tuple[str, ...]
    """How the text was read, where that is more than taking it at its word."""

    @property
    def prior(self) -> Distribution:
        return self.update.prior

    @property
    def posterior(self) -> Distribution:
        return self.update.posterior

    def evidence(self) -> Ratio | None:
        """The probability of the data in their order. Bare ratios give none."""
        return None if isinstance(self.model, Ratios) else self.update.evidence

    def evidence_any_order(self) -> Ratio | None:
        if isinstance(self.model, Ratios):
            return None
        return times(self.update.evidence, orders(self.counts, self.model.tests if self.model else ()))

    def next_model(self) -> Table | Urns | None:
        """What each hypothesis says of one more observation, if it says anything and there can be one."""
        if self.model is None or isinstance(self.model, Ratios):
            return None
        model = self.model.after(self.counts)
        possible = any(weight and any(row) for weight, row in zip(self.posterior.weights, model.rows, strict=True))
        return model if possible else None

    def predictive(self) -> list[Ratio] | None:
        model = self.next_model()
        return predict(self.posterior, model) if model else None

    def decision(self) -> Decision | None:
        return decide(self.posterior, self.payoffs) if self.acts else None

    def previews(self) -> list[tuple[range, Preview]]:
        """Each test, with what one more observation of it would be worth."""
        model = self.next_model()
        if not model or not self.acts:
            return []
        return [(test, preview(self.posterior, self.payoffs, model, test)) for test in model.tests]

    def evsi(self) -> Ratio | None:
        """The worth of one more observation of the best test, before its cost."""
        return highest([worth.evsi for _, worth in self.previews()])


def read_update_problem(fields: Fields) -> UpdateProblem:
    typed = tidied(fields)
    given = paste.unpacked(typed)
    _check_size(given)
    sheet = sheet_of(given)
    hypotheses = names.checked(sheet.hypotheses, "hypotheses", limits.HYPOTHESES, "hypotheses")
    if len(hypotheses) < 2:
        raise _too_few(sheet, given)
    evidence = read_evidence(given, sheet, pasted=given.get("outcomes") != typed.get("outcomes"))
    prior = read_prior(given.get("prior", ""), hypotheses)
    acts, payoffs = _read_acts(given, sheet)
    data = read_data(given.get("data", ""), evidence.outcomes) if evidence.model else ()
    counts = tally(data, len(evidence.outcomes))
    _check_work(sheet, prior.distribution, evidence.model, counts, payoffs)
    result = _updated(prior.distribution, evidence.model, data, evidence.outcomes)
    notes = tuple(note for note in (prior.note, *evidence.notes) if note)
    cost, focus = _read_cost(given), _read_focus(given, hypotheses)
    outcomes, model, urns, _ = evidence
    return UpdateProblem(hypotheses, outcomes, model, urns, data, counts, result, acts, payoffs, cost, focus, notes)


def impossible(place: int, name: str, rivals: str) -> ProblemError:
    """The refusal of data whose observation at `place`, from 0, has probability 0."""
    cause = f"Observation {place + 1:,}, {quoted(name)}, is impossible"
    return ProblemError("data", f"{cause}: every {rivals} still standing forbids it, so there is no posterior.")


def _too_few(sheet: Sheet, fields: Fields) -> ProblemError:
    if len(sheet.rows) == 1 and not fields.get("hypotheses"):
        return ProblemError(sheet.model, "Give a row for each of two or more hypotheses, ended by ; or a new line.")
    return ProblemError("hypotheses", "Name at least two hypotheses, with commas between them.")


def _check_size(fields: Fields) -> None:
    """Refuses a vast table by its rows alone, before any cell is looked at."""
    for field in ("likelihoods", "urns"):
        limits.check_count(field, len(cells.rows(fields.get(field, ""))), limits.HYPOTHESES, "rows")


def _updated(prior: Distribution, model: Model | None, data: tuple[int, ...], outcomes: tuple[str, ...]) -> Update:
    if model is None:
        return update(prior, Likelihoods((1,) * len(prior), 1))
    try:
        return update(prior, model.likelihoods(tally(data, len(outcomes))))
    except ImpossibleDataError:
        place = max(eliminations(prior, model, data).values())
        raise impossible(place, outcomes[data[place]], "hypothesis") from None


def _read_acts(fields: Fields, sheet: Sheet) -> tuple[tuple[str, ...], tuple[tuple[Fraction, ...], ...]]:
    field = sheet.stakes
    if fields.get("payoffs") and fields.get("losses"):
        raise ProblemError("losses", "Give either payoffs or losses, not both.")
    for place, (name, row) in enumerate(sheet.acts):
        if name is None:
            message = f"{quoted(' '.join(row))} needs an act's name and a colon before it, as in bet: 10 -20."
            raise ProblemError(field, message, cell=f"{place}-name")
    acts = names.checked([name or "" for name, _ in sheet.acts], field, limits.ACTS, "acts")
    comma: Comma = "thousands" if has_currency(fields.get(field, "")) else "ask"
    sign = -1 if field == "losses" else 1

    def payoff(text: str, act: int, hypothesis: int) -> Fraction:
        try:
            return sign * read_number(text, field, comma)
        except ProblemError as error:
            raise error.at(
                f"{quoted(acts[act])} if {quoted(sheet.hypotheses[hypothesis])}", f"{act}-{hypothesis}"
            ) from None

    rows = []
    for act, (_, row) in enumerate(sheet.acts):
        if len(row) != len(sheet.hypotheses):
            found = f"{write.count(len(row), 'number')} for {len(sheet.hypotheses):,} hypotheses"
            raise ProblemError(field, f"{quoted(acts[act])} has {found}.", cell=str(act))
        rows.append(tuple(payoff(text, act, hypothesis) for hypothesis, text in enumerate(row)))
    return acts, tuple(rows)


def _read_cost(fields: Fields) -> Fraction | None:
    if "cost" not in fields:
        return None
    cost = read_number(fields["cost"], "cost")
    if cost < 0:
        raise ProblemError("cost", f"{quoted(fields['cost'])} is negative. Give the price as a positive number.")
    return cost


def _read_focus(fields: Fields, hypotheses: tuple[str, ...]) -> int:
    name = " ".join(fields.get("focus", "").split())
    for spelling in (name, cells.unquote(name)):
        if (place := names.find(spelling, hypotheses) if name else 0) is not None:
            return place
    raise ProblemError("focus", names.unknown(name, hypotheses, "hypotheses"))


def _check_work(
    sheet: Sheet, prior: Distribution, model: Model | None, counts: tuple[int, ...], payoffs: Payoffs
) -> None:
    size = len(prior)
    bits: float = prior.total.bit_length()
    limits.check_work("prior", size, bits)
    ahead = limits.denominator_bits(sheet.stakes, (value.denominator for row in payoffs for value in row), size)
    if model:
        ahead += limits.step_bits(sheet.model, model)
        bits += limits.data_bits(model, counts)
        limits.check_work("data", size, bits)
    products = size * (len(counts) + 1) * (len(payoffs) + 1)
    limits.check_lookahead(sheet.stakes if payoffs else sheet.model, products, bits, ahead)
