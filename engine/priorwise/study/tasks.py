"""From a problem and the name of a result to a task: the answer, the mistakes to look for, and the working."""

from collections.abc import Iterable
from fractions import Fraction

from priorwise.core.errors import ProblemError, quoted
from priorwise.models.rate.grid.problem import RateProblem
from priorwise.models.update.problem import UpdateProblem
from priorwise.models.update.teaching.case import MOST_HYPOTHESES, Case, case_of
from priorwise.models.update.teaching.methods import beliefs, decisions
from priorwise.models.update.teaching.rules import decision, evidence
from priorwise.models.update.teaching.rules.posterior import posterior_mistakes
from priorwise.notation import cells, names
from priorwise.notation.fields import Fields
from priorwise.notation.numbers import read_probability
from priorwise.notation.problem import read_problem
from priorwise.study.answers import Kind
from priorwise.study.marking import Mistake, Task
from priorwise.study.quotes import quantity_of, read_name
from priorwise.study.working import Working

_PROBABILITIES = (
    *("prior", "likelihood", "rival likelihood", "product", "posterior", "evidence", "evidence any order", "chance"),
    *("flip point", "mean", "mode", "median", "interval low", "interval high", "interval mass", "probability below"),
)
_DECISIONS = ("expected payoff", "best payoff", "evpi", "evsi")

Analysis = tuple[Iterable[Mistake], Working | None]


def task_for(fields: Fields, name: str) -> Task:
    """A mistake that happens to give the right answer is left out, and so is a negative chance."""
    problem = read_problem(fields)
    answer = quantity_of(problem, name)
    if not isinstance(answer, Fraction):
        raise ProblemError("quantity", f"{quoted(name)} is {quoted(answer)}, not a number. Ask it as a choice.")
    mistakes, working = _analysis(problem, fields, *read_name(name))
    kind = kind_of(name)
    telling = (each for each in mistakes if each.value != answer and (kind == "number" or each.value >= 0))
    return Task(answer, kind, tuple(telling), working)


def kind_of(name: str) -> Kind:
    what = read_name(name)[0]
    if what in _PROBABILITIES:
        return "probability"
    return "odds" if what.endswith("odds") else "number"


def _analysis(problem: UpdateProblem | RateProblem, fields: Fields, what: str, subject: str) -> Analysis:
    if isinstance(problem, RateProblem):
        return _about_a_rate(problem, "chance" if what == "mean" else what, subject)
    focus = names.find(subject, problem.hypotheses)
    case = case_of(problem, fields, problem.focus if focus is None else focus)
    if not case:
        return (), None
    return _about_acts(case, what, subject) if what in _DECISIONS else _about_beliefs(case, what, subject)


def _about_a_rate(problem: RateProblem, what: str, subject: str) -> Analysis:
    """A coarse grid is worked like any other list of hypotheses."""
    if problem.points > MOST_HYPOTHESES:
        outcome = names.find(subject, problem.outcomes) or 0
        return evidence.observed_share(problem, outcome) if what == "chance" else (), None
    rates = [problem.rate(point) for point in range(problem.points)]
    fields = {
        "hypotheses": ", ".join(f"rate {rate}" for rate in rates),
        "prior": ":".join(map(str, problem.prior.weights)),
        "outcomes": cells.write_names(problem.outcomes),
        "likelihoods": "; ".join(f"{rate} {1 - rate}" for rate in rates),
        "data": ", ".join(cells.write_name(problem.outcomes[outcome]) for outcome in problem.data),
    }
    if subject and what in ("posterior", "product", "factor", "odds"):
        subject = f"rate {read_probability(subject, 'quantity')}"
    return _analysis(read_problem(fields), fields, what, subject)


def _about_beliefs(case: Case, what: str, subject: str) -> Analysis:
    if what == "chance":
        outcome = names.find(subject, case.problem.outcomes) or 0
        return evidence.prediction_mistakes(case, outcome), beliefs.prediction_working(case, outcome)
    if not case.draws:
        return (), None
    if what == "posterior":
        return posterior_mistakes(case), beliefs.posterior_working(case)
    if what == "evidence":
        return evidence.evidence_mistakes(case), beliefs.evidence_working(case)
    if what == "product":
        return evidence.product_mistakes(case), beliefs.product_working(case)
    if what == "factor":
        return evidence.factor_mistakes(case), None if case.bare else beliefs.factor_working(case)
    if what == "odds" and case.factors:
        return evidence.odds_mistakes(case), beliefs.odds_working(case)
    return (), None


def _about_acts(case: Case, what: str, subject: str) -> Analysis:
    if what == "expected payoff":
        act = names.find(subject, case.problem.acts) or 0
        return decision.payoff_mistakes(case, act), decisions.payoff_working(case, act)
    if what == "evpi":
        return decision.information_mistakes(case), decisions.information_working(case)
    if what == "evsi":
        if len(case.problem.previews()) > 1:
            return (), None
        working = decisions.sampling_working(case)
        return decision.sampling_mistakes(case, *working.answer.formula.parts), working
    return decision.choice_mistakes(case), decisions.choice_working(case)
