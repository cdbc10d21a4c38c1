"""Results by the names that lessons and quizzes call them, so that no quoted number can go stale.

A name is a few words, then perhaps "of" and what it is about: "posterior of urn 1", "chance of red", "mean".
Where the subject is a hypothesis, leaving it out means the problem's focus.
"""

import re
from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import TypeAlias

from priorwise.core.errors import ProblemError, quoted
from priorwise.core.ratio import Exact, Ratio, minus
from priorwise.models.rate.grid import maths as rate
from priorwise.models.rate.grid.problem import RateProblem
from priorwise.models.update.maths import decision
from priorwise.models.update.maths.update import update_in_steps
from priorwise.models.update.problem import UpdateProblem
from priorwise.notation import names, write
from priorwise.notation.clean import clean
from priorwise.notation.fields import Fields
from priorwise.notation.numbers import read_number, read_probability
from priorwise.notation.problem import read_problem
from priorwise.notation.results import factor

Problem: TypeAlias = UpdateProblem | RateProblem
Found: TypeAlias = Exact | str | None

_HEDGE = re.compile(r"(?i)(?:about|roughly|around|nearly|almost|just (?:over|under)|≈|~)\s*")
_BOUND = re.compile(r"(?i)(?:(?P<under>under|below|less than|<)|over|above|more than|>)\s*")


def quantity(fields: Fields, name: str) -> Fraction | str:
    """The named result of the problem. Raises `ProblemError` if it has none of that name."""
    return quantity_of(read_problem(fields), name)


def read_name(name: str) -> tuple[str, str]:
    """A name's kind, such as "posterior", and its subject, which may be empty."""
    words, _, subject = " ".join(clean(name).split()).partition(" of ")
    return words.lower().replace("_", " ").replace("bayes ", ""), subject


def quantity_of(problem: Problem, name: str) -> Fraction | str:
    kind, subject = read_name(name)
    known = COMMON | (RATE if isinstance(problem, RateProblem) else UPDATE)
    if kind not in known:
        raise ProblemError("quantity", names.unknown(kind, list(known), "results of this lab"))
    found = known[kind](problem, subject)
    if found is None:
        raise ProblemError("quantity", f"This problem has no {quoted(name)}.")
    return found if isinstance(found, str) else factor(Ratio(found.numerator, found.denominator))


def agrees(text: str, value: Fraction | str) -> bool:
    """Whether `text` says `value`.

    A fraction or odds must be exact, and a decimal or percentage rightly rounded to its own last digit. After "about",
    a fraction or "1 in 12" may be 5% out, and "2,300" is rounded to hundreds. "Under 8%" and "over 99%" are bounds.
    """
    text = " ".join(clean(text).split())
    if isinstance(value, str):
        return text.casefold() == value.casefold()
    hedge = _HEDGE.match(text)
    bound = None if hedge else _BOUND.match(text)
    if opening := hedge or bound:
        text = text[opening.end() :]
    try:
        said, slack = _reading(text, value, hedged=bool(hedge))
    except ProblemError:
        return False
    if bound:
        return value < said if bound["under"] else value > said
    # Rounding must not turn what is uncertain into 0 or 1.
    return said == value or (abs(said - value) <= slack and said != 0 and not (said == 1 and value < 1))


def _reading(text: str, value: Fraction, *, hedged: bool) -> tuple[Fraction, Fraction]:
    """The number that `text` says, and how far from it the truth may lie."""
    terms = re.split(r" ?: ?| to ", text)
    if len(terms) == 2:
        text = f"{terms[0]}/{terms[1]}"
    said = read_number(text, "quantity", "thousands")
    digits = re.fullmatch(r"\D*([\d,]*?)(0*)(?:\.(\d+))? ?(%?)", text)
    if not digits:
        return said, abs(value) / 20 if hedged else Fraction(0)
    unit = Fraction(1, 10 ** len(digits[3])) if digits[3] else Fraction(10 ** len(digits[2]) if hedged else 1)
    if digits[4]:
        return said, min(unit, Fraction(1)) / 200
    return said, unit / 2 if hedged or digits[3] else Fraction(0)


def _place(subject: str, among: Sequence[str], things: str) -> int:
    place = names.find(subject, among)
    if place is None:
        raise ProblemError("quantity", names.unknown(subject, among, things) if among else f"There are no {things}.")
    return place


def _hypothesis(problem: Problem, subject: str) -> int:
    if isinstance(problem, UpdateProblem):
        return _place(subject, problem.hypotheses, "hypotheses") if subject else problem.focus
    point = read_probability(subject, "quantity") * (problem.points - 1)
    if point.denominator != 1:
        raise ProblemError("quantity", f"The rate {quoted(subject)} is not on the grid.")
    return point.numerator


def _chance(problem: Problem, subject: str) -> Found:
    chances = problem.predictive()
    return chances[_place(subject, problem.outcomes, "outcomes")] if chances else None


def _last_factor(problem: UpdateProblem, subject: str) -> Found:
    if not problem.source or not problem.data:
        return None
    *_, last = update_in_steps(problem.prior, problem.source, problem.data, [len(problem.data) - 1, len(problem.data)])
    return last.bayes_factor(_hypothesis(problem, subject))


def _flip_point(problem: UpdateProblem, subject: str) -> Found:
    """The credence in the subject at which the best act changes, if there is just one such."""
    reigns = decision.reigns(problem.payoffs) if problem.acts and len(problem.hypotheses) == 2 else []
    if len(reigns) != 2:
        return None
    return 1 - reigns[0].end if _hypothesis(problem, subject) else reigns[0].end


def _expected(problem: UpdateProblem, subject: str) -> Ratio:
    act = _place(subject, problem.acts, "acts")
    return problem.posterior.expectation(problem.payoffs[act])


def _best_act(problem: UpdateProblem, _: str) -> Found:
    choice = problem.decision()
    return choice and write.listing([problem.acts[act] for act in choice.best], "or")


def _best_payoff(problem: UpdateProblem, _: str) -> Found:
    choice = problem.decision()
    return choice and choice.expected[choice.best[0]]


def _net_evsi(problem: UpdateProblem, _: str) -> Found:
    evsi = problem.evsi()
    return evsi and minus(evsi, problem.cost or 0)


def _mode(problem: RateProblem, _: str) -> Found:
    modes = problem.posterior.modes()
    return problem.rate(modes[0]) if len(modes) == 1 else None


COMMON: dict[str, Callable[..., Found]] = {
    "prior": lambda p, s: p.prior.probability(_hypothesis(p, s)),
    "likelihood": lambda p, s: p.evidence() and p.update.likelihood(_hypothesis(p, s)),
    "rival likelihood": lambda p, s: p.evidence() and p.update.rival_likelihood(_hypothesis(p, s)),
    "product": lambda p, s: p.evidence() and p.update.product(_hypothesis(p, s)),
    "posterior": lambda p, s: p.posterior.probability(_hypothesis(p, s)),
    "evidence": lambda p, _: p.evidence(),
    "evidence any order": lambda p, _: p.evidence_any_order(),
    "factor": lambda p, s: p.update.bayes_factor(_hypothesis(p, s)),
    "prior odds": lambda p, s: p.prior.odds(_hypothesis(p, s)),
    "odds": lambda p, s: p.posterior.odds(_hypothesis(p, s)),
    "verdict": lambda p, s: p.update.verdict(_hypothesis(p, s)),
    "chance": _chance,
    "count": lambda p, s: p.counts[_place(s, p.outcomes, "outcomes")] if s else len(p.data),
}
UPDATE: dict[str, Callable[..., Found]] = {
    "last factor": _last_factor,
    "likeliest": lambda p, _: write.listing([p.hypotheses[h] for h in p.posterior.modes()], "or"),
    "expected payoff": _expected,
    "expected loss": lambda p, s: minus(0, _expected(p, s)),
    "best act": _best_act,
    "best payoff": _best_payoff,
    "flip point": _flip_point,
    "evpi": lambda p, _: p.decision() and p.decision().evpi,
    "evsi": lambda p, _: p.evsi(),
    "net evsi": _net_evsi,
}
RATE: dict[str, Callable[..., Found]] = {
    "mean": lambda p, _: rate.mean(p.posterior),
    "mode": _mode,
    "median": lambda p, _: p.rate(rate.median(p.posterior)),
    "sd": lambda p, _: rate.standard_deviation(p.posterior),
    "interval low": lambda p, _: p.rate(rate.interval(p.posterior, p.mass).low),
    "interval high": lambda p, _: p.rate(rate.interval(p.posterior, p.mass).high),
    "interval mass": lambda p, _: rate.interval(p.posterior, p.mass).mass,
    "probability below": lambda p, _: None if p.below is None else rate.probability_below(p.posterior, p.below),
    "fair factor": lambda p, _: rate.fair_factor(p.update),
}
