"""Givens that clash: the bets at their prices, and what those make in each case."""

from priorwise.core.language import say
from priorwise.models.givens import bets
from priorwise.models.givens.maths.clash import Clash
from priorwise.models.givens.problem import GivensProblem
from priorwise.notation.typed import in_language
from priorwise.ui import controls
from priorwise.ui.html import Child, Html, h
from priorwise.ui.table import Row, table

_MOST_COLUMNS = 8


def book(problem: GivensProblem, clash: Clash) -> Child:
    sentences = bets.bet_sentences(problem, clash)
    items = []
    for number, (place, sentence) in enumerate(zip(clash.book.stakes, sentences, strict=True), 1):
        given = in_language(problem.source(place).written(), "events")
        items.append(h("li", h("b", say("Bet {number}, at {given}.", number=number, given=given), " "), sentence))
    further = set(clash.book.stakes) - set(clash.places)
    spread = say("The givens that clash are conditional, so other bets carry the loss to where theirs are called off.")
    return [
        h("p", bets.verdict(problem, clash), class_="pw-verdict"),
        items and h("ul", items, class_="pw-bets"),
        items and _gains(problem, clash),
        bool(further) and controls.note(spread),
    ]


def _gains(problem: GivensProblem, clash: Clash) -> Html:
    count = len(clash.book.stakes) if len(clash.book.stakes) <= _MOST_COLUMNS else 0
    numbers = [say("Bet {number}", number=number) for number in range(1, count + 1)]
    headings = [say("What happens"), *numbers, say("In all")]

    def row(outcome: bets.Outcome) -> Row:
        gains = [bets.pounds(gain, signed=True) for gain in outcome.gains[:count]]
        return Row([outcome.name, *gains, bets.pounds(outcome.total)])

    rows = [row(outcome) for outcome in bets.outcomes(problem)]
    return table(say("What you make in each case"), headings, rows, kind="pw-gains", columns={count + 1: "pw-loss"})
