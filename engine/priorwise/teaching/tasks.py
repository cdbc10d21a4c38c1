"""From a problem and the name of a result to a task: the answer, the mistakes to look for, and the working."""

from collections.abc import Iterable
from fractions import Fraction

from priorwise.teaching import methods
from priorwise.teaching.answers import Kind
from priorwise.teaching.case import Case, case_of
from priorwise.teaching.marking import Mistake, Task
from priorwise.teaching.quantities import quantity_of, read_name
from priorwise.teaching.rules import decision, evidence
from priorwise.teaching.rules.posterior import posterior_mistakes
from priorwise.teaching.working import Working
from priorwise.text import names
from priorwise.text.errors import ProblemError, quoted
from priorwise.text.fields import Fields
from priorwise.text.problem import RateProblem, read_problem

_PROBABILITIES = (
    *("prior", "likelihood", "rival likelihood", "product", "posterior", "evidence", "evidence any order", "chance"),
    *("flip point", "mean", "mode", "median", "interval low", "interval high", "interval mass", "probability below"),
)
_DECISIONS = ("expected payoff", "best payoff", "evpi")

Analysis = tuple[Iterable[Mistake], Working | None]


def task_for(fields: Fields, name: str) -> Task:
    """A mistake that happens to give the right answer is left out, and so is a negative chance."""
    problem = read_problem(fields)
    answer = quantity_of(problem, name)
    if not isinstance(answer, Fraction):
        raise ProblemError("quantity", f"{quoted(name)} is {quoted(answer)}, not a number. Ask it as a choice.")
    what, subject = read_name(name)
    mistakes: Iterable[Mistake] = ()
    working = None
    if isinstance(problem, RateProblem):
        if what in ("chance", "mean"):
            mistakes = evidence.observed_share(problem, names.find(subject, problem.outcomes) or 0)
    else:
        focus = names.find(subject, problem.hypotheses)
        if case := case_of(problem, fields, problem.focus if focus is None else focus):
            mistakes, working = (
                _about_acts(case, what, subject) if what in _DECISIONS else _about_beliefs(case, what, subject)
            )
    kind = kind_of(name)
    telling = (each for each in mistakes if each.value != answer and (kind == "number" or each.value >= 0))
    return Task(answer, kind, tuple(telling), working)


def kind_of(name: str) -> Kind:
    what = read_name(name)[0]
    if what in _PROBABILITIES:
        return "probability"
    return "odds" if what.endswith("odds") else "number"


def _about_beliefs(case: Case, what: str, subject: str) -> Analysis:
    if what == "chance":
        outcome = names.find(subject, case.problem.outcomes) or 0
        return evidence.prediction_mistakes(case, outcome), methods.prediction_working(case, outcome)
    if not case.draws:
        return (), None
    if what == "posterior":
        return posterior_mistakes(case), methods.posterior_working(case)
    if what == "evidence":
        return evidence.evidence_mistakes(case), methods.evidence_working(case)
    if what == "factor":
        return evidence.factor_mistakes(case), None if case.bare else methods.factor_working(case)
    if what == "odds" and case.factors:
        return evidence.odds_mistakes(case), methods.odds_working(case)
    return (), None


def _about_acts(case: Case, what: str, subject: str) -> Analysis:
    if what == "expected payoff":
        act = names.find(subject, case.problem.acts) or 0
        return decision.payoff_mistakes(case, act), methods.payoff_working(case, act)
    if what == "evpi":
        return decision.information_mistakes(case), methods.information_working(case)
    choice = case.problem.decision()
    return decision.choice_mistakes(case, choice.best[0] if choice else 0), methods.choice_working(case)
