"""The bets against givens that clash, in words and in pounds."""

from fractions import Fraction
from typing import NamedTuple

from priorwise.core.errors import ProblemError
from priorwise.core.logic import atoms
from priorwise.models.givens.maths.clash import Clash
from priorwise.models.givens.problem import GivensProblem
from priorwise.notation import write
from priorwise.notation.events import write_event
from priorwise.notation.givens import FIELD

PRIZE = 100
"""Of the largest ticket."""


class Outcome(NamedTuple):
    name: str
    gains: list[Fraction]
    """On each bet in turn."""

    @property
    def total(self) -> Fraction:
        return sum(self.gains, Fraction(0))


def pounds(amount: Fraction, *, signed: bool = False) -> str:
    rounded = write.rounding(abs(amount), 4)
    sign = "−" if amount < 0 else "+" if signed and amount else ""
    whole, point, pence = rounded.figure.partition(".")
    return str(rounded._replace(figure=f"{sign}£{whole}{point}{pence.ljust(2, '0') if point else ''}"))


def bet_sentences(problem: GivensProblem, clash: Clash) -> list[str]:
    sentences = []
    for place, stake in clash.book.stakes.items():
        given, prize = problem.givens[place], PRIZE * abs(stake)
        event, condition = given.chance
        deal, payment = ("buy", "win") if stake > 0 else ("sell", "pay out")
        refund = f" The bet is off unless “{write_event(condition)}” is true." if condition else ""
        ticket = "a ticket" if prize == PRIZE else f"{write.number(abs(stake))} of a £{PRIZE} ticket"
        sentences.append(
            f"You {deal} {ticket} for {pounds(prize * given.value)}, "
            f"and {payment} {pounds(prize)} if “{write_event(event)}” is true.{refund}"
        )
    return sentences


def outcomes(problem: GivensProblem, clash: Clash) -> list[Outcome]:
    """What the bets make in each case of the variables that they are about."""
    stakes = clash.book.stakes
    events = (event for place in (*clash.places, *stakes) for event in problem.givens[place].chance)
    about = {atom.variable for event in events for atom in atoms(event)}
    named = {problem.cases.name(case, about): case for case in range(len(problem.cases))}
    paid = [
        (problem.facts[place], _gains(problem.facts[place].value, PRIZE * stake)) for place, stake in stakes.items()
    ]
    return [
        Outcome(name, [gains[(part >> case & 1) + (whole >> case & 1)] for ((part, whole), _, _), gains in paid])
        for name, case in named.items()
    ]


def sure_loss(problem: GivensProblem) -> Fraction:
    """The least that the bets lose, in pounds. It is 0 if there are none, or if they can all come to nothing."""
    if not problem.clash:
        return Fraction(0)
    return -max(outcome.total for outcome in outcomes(problem, problem.clash))


def verdict(problem: GivensProblem, clash: Clash) -> str:
    """What the bets come to."""
    if clash.book.losing == problem.cases.every:
        totals = {outcome.total for outcome in outcomes(problem, clash)}
        return f"Whatever happens, you lose {'at least ' * (len(totals) > 1)}{pounds(-max(totals))}."
    conditions = (problem.givens[place].chance.condition for place in clash.places)
    name = next(write_event(each) for each in conditions if each and problem.cases.where(each) == clash.book.losing)
    if not clash.book.stakes:
        return f"“{name}” is true in no case, so nothing can have a probability given it."
    return f"You never win, and you lose whenever “{name}” is true. A given supposes that it can be."


def clashing(problem: GivensProblem, clash: Clash) -> str:
    count = len(clash.places)
    named = write.listing([problem.givens[place].written() for place in clash.places])
    return f"{named} cannot {'be' if count == 1 else 'both be' if count == 2 else 'all be'} true."


def refusal(problem: GivensProblem, clash: Clash) -> ProblemError:
    bets = bet_sentences(problem, clash)
    shown = " ".join(bets) if len(bets) <= 4 else f"The lab shows {len(bets)} bets at these prices."
    return ProblemError(
        FIELD, f"The givens contradict each other: {clashing(problem, clash)} {shown} {verdict(problem, clash)}"
    )


def _gains(price: Fraction, prize: Fraction) -> tuple[Fraction, Fraction, Fraction]:
    """When the bet is off, when the ticket loses and when it wins."""
    return Fraction(0), -price * prize, (1 - price) * prize
