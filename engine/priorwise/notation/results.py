"""A problem's results under their public names, as `solve` returns them and as `--json` prints them."""

from collections.abc import Mapping
from decimal import Decimal
from fractions import Fraction
from typing import Literal, TypeAlias, TypedDict

from priorwise.core.ratio import Ratio
from priorwise.models.rate.grid import maths as rate
from priorwise.models.rate.grid.problem import RateProblem
from priorwise.models.update.maths.update import Verdict
from priorwise.models.update.problem import UpdateProblem
from priorwise.notation import write

Factor: TypeAlias = Fraction | Literal["infinite", "undefined"]


class Results(TypedDict, total=False):
    """A key that does not apply to the problem is left out."""

    posterior: list[Fraction]
    evidence: Fraction
    evidence_any_order: Fraction
    bayes_factor: list[Factor]
    verdict: list[Verdict]
    predictive: list[Fraction]
    expected_payoff: dict[str, Fraction]
    best_acts: list[str]
    evpi: Fraction
    evsi: Fraction
    mean: Fraction
    modes: list[Fraction]
    median: Fraction
    interval: list[Fraction]
    interval_mass: Fraction
    prob_below: Fraction
    bayes_factor_fair: Factor
    sd: Decimal


def results_of(problem: UpdateProblem | RateProblem) -> Results:
    results = Results(posterior=[share.reduced() for share in problem.posterior.probabilities()])
    if (evidence := problem.evidence()) and (any_order := problem.evidence_any_order()):
        results["evidence"], results["evidence_any_order"] = evidence.reduced(), any_order.reduced()
    if predictive := problem.predictive():
        results["predictive"] = [chance.reduced() for chance in predictive]
    results.update(_rate_results(problem) if isinstance(problem, RateProblem) else _update_results(problem))
    return results


def as_strings(value: object) -> object:
    """Results with every number written out, ready for JSON."""
    if isinstance(value, Mapping):
        return {key: as_strings(item) for key, item in value.items()}
    if isinstance(value, list):
        return [as_strings(item) for item in value]
    if isinstance(value, Decimal):
        return f"{value:f}"
    return write.fraction(value) if isinstance(value, Fraction) else value


def factor(ratio: Ratio) -> Factor:
    if ratio.finite:
        return ratio.reduced()
    return "infinite" if ratio.numerator else "undefined"


def _update_results(problem: UpdateProblem) -> Results:
    everyone = range(len(problem.hypotheses))
    results = Results(
        bayes_factor=[factor(problem.update.bayes_factor(hypothesis)) for hypothesis in everyone],
        verdict=[problem.update.verdict(hypothesis) for hypothesis in everyone],
    )
    if decision := problem.decision():
        results["expected_payoff"] = {a: e.reduced() for a, e in zip(problem.acts, decision.expected, strict=True)}
        results["best_acts"] = [problem.acts[act] for act in decision.best]
        results["evpi"] = decision.evpi.reduced()
    if evsi := problem.evsi():
        results["evsi"] = evsi.reduced()
    return results


def _rate_results(problem: RateProblem) -> Results:
    posterior = problem.posterior
    interval = rate.interval(posterior, problem.mass)
    results = Results(
        mean=rate.mean(posterior).reduced(),
        modes=[problem.rate(point) for point in posterior.modes()],
        median=problem.rate(rate.median(posterior)),
        interval=[problem.rate(interval.low), problem.rate(interval.high)],
        interval_mass=interval.mass.reduced(),
        sd=write.significant(rate.standard_deviation(posterior), 6)[0],
    )
    if problem.below is not None:
        results["prob_below"] = rate.probability_below(posterior, problem.below).reduced()
    if fair := rate.fair_factor(problem.update):
        results["bayes_factor_fair"] = factor(fair)
    return results
