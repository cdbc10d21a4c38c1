"""A problem over listed hypotheses, read from its fields."""

from fractions import Fraction

from priorwise.core.bayes import ImpossibleDataError, Likelihoods, Update, impossible, update
from priorwise.core.distribution import Distribution
from priorwise.core.errors import ProblemError, Repair, quoted
from priorwise.core.language import say, say_count, to_say
from priorwise.core.model import Fields
from priorwise.models.update.maths.decision import Payoffs
from priorwise.models.update.maths.evidence import Source, tally
from priorwise.models.update.maths.update import eliminations
from priorwise.models.update.problem import UpdateProblem
from priorwise.models.update.reading import weight_growth
from priorwise.models.update.reading.problem_cells import ProblemCells, cells_of
from priorwise.models.update.reading.source import Evidence, read_evidence
from priorwise.models.update.reading.unpacking import Unpacked, unpack
from priorwise.notation import cells, limits, names
from priorwise.notation.data import read_data
from priorwise.notation.digits import Comma, TwoReadingsError, as_shown, shown_mark
from priorwise.notation.fields import tidied
from priorwise.notation.number_patterns import CURRENCY
from priorwise.notation.numbers import has_currency, read_number
from priorwise.notation.prior import read_prior

_AMOUNTS = to_say("250, -40 or $12.50")


def read_update_problem(fields: Fields) -> UpdateProblem:
    typed = tidied(fields)
    unpacked = unpack(typed)
    moved = {name: text for name, text in unpacked.fields.items() if text != typed.get(name)}
    try:
        return _read(unpacked, pasted="outcomes" in moved)
    except ProblemError as error:
        if not moved:
            raise
        # A repair rewrites the plain form of a table, so the names and prior that the table gave must go with it.
        mended = [(repair, repair.applied(unpacked.fields)) for repair in error.repairs]
        repairs = [Repair(repair.label, moved | {name: new[name] for name in repair.changes}) for repair, new in mended]
        raise ProblemError(error.field, error.message, repairs, error.cell) from None


def _read(unpacked: Unpacked, *, pasted: bool) -> UpdateProblem:
    given = unpacked.fields
    for field in ("likelihoods", "urns"):  # A vast table is refused by its rows alone, before any cell is looked at.
        limits.check_count(field, len(cells.rows(given.get(field, ""))), limits.HYPOTHESES, "rows")
    entered = cells_of(given)
    hypotheses = names.checked(entered.hypotheses, "hypotheses", limits.HYPOTHESES, "hypotheses")
    if len(hypotheses) < 2:
        raise _too_few(entered, given)
    evidence = read_evidence(given, entered, pasted=pasted)
    prior = read_prior(given.get("prior", ""), hypotheses)
    acts, payoffs = _read_acts(given, entered)
    data = read_data(given.get("data", ""), evidence.outcomes) if evidence.source else ()
    counts = tally(data, len(evidence.outcomes))
    _check_work(entered, prior.distribution, evidence.source, counts, payoffs)
    result = _updated(prior.distribution, evidence, data, counts)
    notes = tuple(note for note in (*unpacked.notes, prior.note, *evidence.notes) if note)
    cost, focus = _read_cost(given), _read_focus(given, hypotheses)
    outcomes, source, urns, _ = evidence
    return UpdateProblem(hypotheses, outcomes, source, urns, data, counts, result, acts, payoffs, cost, focus, notes)


def _too_few(entered: ProblemCells, fields: Fields) -> ProblemError:
    if len(entered.rows) == 1 and not fields.get("hypotheses"):
        return ProblemError(
            entered.source, say("Give a row for each of two or more hypotheses, ended by ; or a new line.")
        )
    return ProblemError("hypotheses", say("Name at least two hypotheses, with commas between them."))


def _updated(prior: Distribution, evidence: Evidence, data: tuple[int, ...], counts: tuple[int, ...]) -> Update:
    if (source := evidence.source) is None:
        return update(prior, Likelihoods((1,) * len(prior), 1))
    try:
        return update(prior, source.likelihoods(counts))
    except ImpossibleDataError:
        place = max(eliminations(prior, source, data).values())
        raise impossible(place, evidence.outcomes[data[place]], "hypothesis") from None


def _read_acts(fields: Fields, entered: ProblemCells) -> tuple[tuple[str, ...], tuple[tuple[Fraction, ...], ...]]:
    field = entered.stakes
    if fields.get("payoffs") and fields.get("losses"):
        raise ProblemError("losses", say("Give either payoffs or losses, not both."))
    for place, (name, row) in enumerate(entered.acts):
        if name is None:
            message = say(
                "{row} needs an act's name and a colon before it, as in bet: 10 -20.", row=quoted(" ".join(row))
            )
            raise ProblemError(field, message, cell=f"{place}-name")
    acts = names.checked(entered.act_names, field, limits.ACTS, "acts")
    signs = [sign for sign in CURRENCY if any(sign in text for _, row in entered.acts for text in row)]
    if len(signs) > 1:
        first, second, *_ = signs
        message = say(
            "{first} and {second} are different currencies. Give every amount in one.", first=first, second=second
        )
        raise ProblemError(field, message)
    comma: Comma = "thousands" if has_currency(fields.get(field, "")) else "amount"
    shown = shown_mark(text for _, row in entered.acts for text in row)
    sign, examples = -1 if field == "losses" else 1, say(_AMOUNTS)

    def payoff(text: str, act: int, hypothesis: int) -> Fraction:
        try:
            return sign * read_number(text, field, as_shown(text, shown) if shown else comma, examples)
        except ProblemError as error:
            fault = error.throughout(fields[field]) if isinstance(error, TwoReadingsError) else error
            where = say("{act} if {name}", act=quoted(acts[act]), name=quoted(entered.hypotheses[hypothesis]))
            raise fault.at(where, f"{act}-{hypothesis}") from None

    rows = []
    for act, (_, row) in enumerate(entered.acts):
        if len(row) != len(entered.hypotheses):
            message = say_count(
                "{act} has {count} number for {hypotheses}.",
                "{act} has {count} numbers for {hypotheses}.",
                len(row),
                act=quoted(acts[act]),
                hypotheses=say_count("{count} hypothesis", "{count} hypotheses", len(entered.hypotheses)),
            )
            raise ProblemError(field, message, cell=str(act))
        rows.append(tuple(payoff(text, act, hypothesis) for hypothesis, text in enumerate(row)))
    return acts, tuple(rows)


def _read_cost(fields: Fields) -> Fraction | None:
    if "cost" not in fields:
        return None
    cost = read_number(fields["cost"], "cost", "amount", say("5, 2.50 or $40"))
    if cost < 0:
        raise ProblemError(
            "cost", say("{text} is negative. Give the price as a positive number.", text=quoted(fields["cost"]))
        )
    return cost


def _read_focus(fields: Fields, hypotheses: tuple[str, ...]) -> int:
    name = " ".join(fields.get("focus", "").split())
    for spelling in (name, cells.unquote(name)):
        if (place := names.find(spelling, hypotheses) if name else 0) is not None:
            return place
    raise ProblemError("focus", names.unknown(name, hypotheses, "hypotheses"))


def _check_work(
    entered: ProblemCells, prior: Distribution, source: Source | None, counts: tuple[int, ...], payoffs: Payoffs
) -> None:
    size = len(prior)
    bits: float = prior.total.bit_length()
    limits.check_work("prior", size, bits)
    ahead = limits.denominator_bits(entered.stakes, (value.denominator for row in payoffs for value in row), size)
    if source:
        ahead += weight_growth.step_bits(entered.source, source)
        bits += weight_growth.data_bits(source, counts)
        limits.check_work("data", size, bits)
    products = size * (len(counts) + 1) * (len(payoffs) + 1)
    limits.check_lookahead(entered.stakes if payoffs else entered.source, products, bits, ahead)
