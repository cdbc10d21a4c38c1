"""For each kind of question, the mistakes to look for and the working that the lessons teach."""

from collections.abc import Callable

from priorwise.core.model import Fields
from priorwise.core.quantity import Teaching
from priorwise.models.update.problem import UpdateProblem
from priorwise.models.update.teaching.case import Case, case_of
from priorwise.models.update.teaching.methods import beliefs, decisions
from priorwise.models.update.teaching.rules import decision, evidence
from priorwise.models.update.teaching.rules.posterior import posterior_mistakes

_NOTHING: Teaching = ((), None)


def analyse(topic: str, problem: UpdateProblem, fields: Fields, *subject: int) -> Teaching:
    """`subject` is the place of the hypothesis, outcome or act that the question is about, if it has one."""
    if topic in _ABOUT_A_HYPOTHESIS:
        case = case_of(problem, fields, subject[0] if subject else problem.focus)
        return _ABOUT_A_HYPOTHESIS[topic](case) if case and case.draws else _NOTHING
    case = case_of(problem, fields, problem.focus)
    return _ABOUT_WHAT_FOLLOWS[topic](case, *subject) if case else _NOTHING


def _odds(case: Case) -> Teaching:
    return (evidence.odds_mistakes(case), beliefs.odds_working(case)) if case.factors else _NOTHING


def _prediction(case: Case, outcome: int) -> Teaching:
    return evidence.prediction_mistakes(case, outcome), beliefs.prediction_working(case, outcome)


def _sampling(case: Case) -> Teaching:
    if len(case.problem.previews()) > 1:
        return _NOTHING
    working = decisions.sampling_working(case)
    return decision.sampling_mistakes(case, *working.answer.formula.parts), working


_ABOUT_A_HYPOTHESIS: dict[str, Callable[[Case], Teaching]] = {
    "posterior": lambda case: (posterior_mistakes(case), beliefs.posterior_working(case)),
    "evidence": lambda case: (evidence.evidence_mistakes(case), beliefs.evidence_working(case)),
    "product": lambda case: (evidence.product_mistakes(case), beliefs.product_working(case)),
    "factor": lambda case: (evidence.factor_mistakes(case), None if case.bare else beliefs.factor_working(case)),
    "odds": _odds,
}
_ABOUT_WHAT_FOLLOWS: dict[str, Callable[..., Teaching]] = {
    "prediction": _prediction,
    "payoff": lambda case, act: (decision.payoff_mistakes(case, act), decisions.payoff_working(case, act)),
    "choice": lambda case: (decision.choice_mistakes(case), decisions.choice_working(case)),
    "information": lambda case: (decision.information_mistakes(case), decisions.information_working(case)),
    "sampling": _sampling,
}
