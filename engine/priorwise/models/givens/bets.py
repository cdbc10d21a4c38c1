"""The bets against givens that clash, in words and in pounds."""

from fractions import Fraction
from functools import cache, lru_cache
from typing import TYPE_CHECKING, NamedTuple

from priorwise.core.errors import ProblemError
from priorwise.core.language import ENGLISH, localised, say, say_count, speaking
from priorwise.core.logic import Chance, Event, atoms
from priorwise.core.ratio import common_denominator
from priorwise.models.givens.maths.clash import Clash
from priorwise.models.givens.problem import GivensProblem
from priorwise.notation import write
from priorwise.notation.events import shown_chance, shown_event
from priorwise.notation.givens import FIELD, Given
from priorwise.notation.typed import in_language

if TYPE_CHECKING:
    from priorwise.models.givens.linearising import Linearised

PRIZE = 100
"""Of the largest ticket."""


class Outcome(NamedTuple):
    name: str
    gains: list[Fraction]
    """On each bet in turn."""
    total: Fraction


def pounds(amount: Fraction, *, signed: bool = False) -> str:
    with speaking(ENGLISH):
        rounded = write.rounding(abs(amount), 4)
    sign = "−" if amount < 0 else "+" if signed and amount else ""
    whole, point, pence = rounded.figure.partition(".")
    figure = localised(whole + point + (pence.ljust(2, "0") if point else ""))
    return str(rounded._replace(figure=f"{sign}£{figure}"))


def bet_sentences(problem: GivensProblem, clash: Clash) -> list[str]:
    sentences = []
    for place, stake in clash.book.stakes.items():
        if place in problem.linear:
            sentences.append(_bundle(problem.linear[place], PRIZE * stake, problem.facts[place].value))
        else:
            sentences.append(_ticket(problem.givens[place], stake))
    return sentences


def _ticket(given: Given, stake: Fraction) -> str:
    if stake == 1:
        deal = say("You buy a ticket for {price}, and win {prize} if “{event}” is true.")
    elif stake == -1:
        deal = say("You sell a ticket for {price}, and pay out {prize} if “{event}” is true.")
    elif stake > 0:
        deal = say("You buy {share} of a £{full} ticket for {price}, and win {prize} if “{event}” is true.")
    else:
        deal = say("You sell {share} of a £{full} ticket for {price}, and pay out {prize} if “{event}” is true.")
    (event, condition), prize = given.chance, PRIZE * abs(stake)
    price, share = pounds(prize * given.value), write.number(abs(stake))
    deal = deal.format(share=share, full=PRIZE, price=price, prize=pounds(prize), event=shown_event(event))
    return f"{deal} {_called_off(condition)}" if condition else deal


def _called_off(condition: Event) -> str:
    return say("The bet is off unless “{event}” is true.", event=shown_event(condition))


def _bundle(linear: "Linearised", stake: Fraction, price: Fraction) -> str:
    """The bet on a sum of probabilities, which has a prize or a payment for each."""
    sentences, tickets = [], linear.tickets()
    if linear.put_in:
        known = write.listing(
            [f"{shown_chance(each)} = {write.number(value)}" for each, value in linear.put_in.items()]
        )
        equation = in_language(linear.statement._replace(terms=linear.terms).equation(), "events")
        sentences.append(say("With {known}, this says that {equation}.", known=known, equation=equation))
    if price:
        deal = say("You pay {amount} for the bet." if stake * price > 0 else "You are paid {amount} for the bet.")
        sentences.append(deal.format(amount=pounds(abs(stake * price))))
    else:
        sentences.append(say("The bet is free."))
    for (event, _), size in tickets.items():
        wins = stake * size > 0
        deal = say("You win {amount} if “{name}” is true." if wins else "You pay out {amount} if “{name}” is true.")
        sentences.append(deal.format(amount=pounds(abs(stake * size)), name=shown_event(event)))
    if condition := next((each.condition for each in tickets), None):
        sentences.append(_called_off(condition))
    return " ".join(sentences)


@lru_cache(maxsize=1)
def outcomes(problem: GivensProblem) -> list[Outcome]:
    """What the bets make in each case of the variables that they are about. A reply asks for this several times."""
    clash = problem.clash
    assert clash
    stakes = clash.book.stakes
    events = (event for chance in _chances(problem, *clash.places, *stakes) for event in chance)
    about = {atom.variable for event in events for atom in atoms(event)} or None
    named = {problem.cases.name(case, about): case for case in range(len(problem.cases))}
    cases, facts = list(named.values()), problem.facts
    # The gains are added as whole numbers, over one denominator.
    sizes, scale = common_denominator(PRIZE * stake / facts[place].scale for place, stake in stakes.items())
    columns = [
        [size * gain for gain in facts[place].constraint(cases).coefficients]
        for place, size in zip(stakes, sizes, strict=True)
    ]
    in_pounds = cache(lambda gain: Fraction(gain, scale))
    rows = {name: [column[row] for column in columns] for row, name in enumerate(named)}
    return [Outcome(name, list(map(in_pounds, gains)), in_pounds(sum(gains))) for name, gains in rows.items()]


def sure_loss(problem: GivensProblem) -> Fraction:
    """The least that the bets lose, in pounds. It is 0 if there are none, or if they can all come to nothing."""
    if not problem.clash:
        return Fraction(0)
    return -max(outcome.total for outcome in outcomes(problem))


def verdict(problem: GivensProblem, clash: Clash) -> str:
    """What the bets come to."""
    if clash.book.losing == problem.cases.every:
        totals = {outcome.total for outcome in outcomes(problem)}
        amount = pounds(-max(totals))
        if len(totals) > 1:
            return say("Whatever happens, you lose at least {amount}.", amount=amount)
        return say("Whatever happens, you lose {amount}.", amount=amount)
    conditions = (chance.condition for chance in _chances(problem, *clash.places))
    name = next(shown_event(each) for each in conditions if each and problem.cases.where(each) == clash.book.losing)
    if not clash.book.stakes:
        return say("“{name}” is true in no case, so nothing can have a probability given it.", name=name)
    return say("You never win, and you lose whenever “{name}” is true. A given supposes that it can be.", name=name)


def clashing(problem: GivensProblem) -> str:
    count = len(problem.clashing)
    givens = write.listing([in_language(each.written(), "events") for each in problem.clashing])
    if count == 1:
        return say("{given} cannot be true.", given=givens)
    return say("{givens} cannot both be true." if count == 2 else "{givens} cannot all be true.", givens=givens)


def refusal(problem: GivensProblem, clash: Clash) -> ProblemError:
    bets = bet_sentences(problem, clash)
    if len(bets) > 4:
        bets = [
            say_count(
                "The lab shows {count} bet at these prices.", "The lab shows {count} bets at these prices.", len(bets)
            )
        ]
    lead = say("The givens contradict each other: {clash}", clash=clashing(problem))
    return ProblemError(FIELD, " ".join([lead, *bets, verdict(problem, clash)]))


def _chances(problem: GivensProblem, *places: int) -> list[Chance]:
    """The probabilities in some of the facts."""
    each = (problem.linear[at].tickets() if at in problem.linear else [problem.givens[at].chance] for at in places)
    return [chance for chances in each for chance in chances]
