"""The formula lab."""

from collections.abc import Callable
from fractions import Fraction
from functools import cache
from typing import TYPE_CHECKING, Any

from priorwise.core.belief import scale_of
from priorwise.core.language import current_language, say, say_as, to_say
from priorwise.core.lazy import LazyModule
from priorwise.core.value import is_finite
from priorwise.labkit import recording, shaded_range
from priorwise.labkit.draft import Draft
from priorwise.labkit.lab import Lab, Parts, Prediction, Scene
from priorwise.models.formula import views, wording
from priorwise.models.formula.examples import EXAMPLES
from priorwise.models.formula.problem import AnyProblem, ContinuousProblem, JointProblem
from priorwise.models.formula.traits import has_counts
from priorwise.notation.arithmetic import FormulaError
from priorwise.notation.clean import clean
from priorwise.notation.solution import Solution
from priorwise.ui import controls
from priorwise.ui.events import Event
from priorwise.ui.html import Child, Html, h

if TYPE_CHECKING:
    from priorwise.models.formula.continuous import views as continuous
    from priorwise.models.formula.joint import views as joint
else:
    continuous = LazyModule("priorwise.models.formula.continuous.views")
    joint = LazyModule("priorwise.models.formula.joint.views")

General = Scene[AnyProblem | None]

_VOCABULARY = (
    ("+ - * / ^ ( )", to_say("Arithmetic. 0^0 is 1.")),
    (to_say("< <= > >= = != and or"), to_say("1 if true, 0 if not")),
    (to_say("binomial(k, n, p)"), to_say("Chance of k successes in n trials")),
    (to_say("poisson(k, mean)"), to_say("Chance of k events")),
    (to_say("normal(x, mean, sd)"), to_say("Density of a measurement")),
    (to_say("exponential(x, rate)"), to_say("Density of a waiting time")),
    (to_say("beta(p, a, b)"), to_say("Density of a share")),
    (to_say("gamma(t, shape, rate)"), to_say("Density of an amount above 0")),
    (to_say("sum(k, 0, x, …)"), to_say("Adds a formula up, for k from 0 to x")),
    (to_say("choose(n, k)"), to_say("Ways to pick k out of n")),
    (to_say("min max abs sqrt exp ln factorial"), to_say("Each with brackets, as in sqrt(2 * pi)")),
)


def apply(draft: Draft, event: Event) -> bool:
    def subject(solution: Solution) -> shaded_range.Subject | None:
        problem = solution.problem
        if isinstance(problem, ContinuousProblem):
            return continuous.subject(problem)
        return joint.subject(problem, draft.view) if isinstance(problem, JointProblem) else views.subject(problem)

    return shaded_range.apply(draft, event, subject)


def labels(solution: Solution) -> dict[str, str]:
    if isinstance(solution.problem, ContinuousProblem):
        return {"curves": views.labels()["curves"]}
    return joint.labels(solution.problem) if isinstance(solution.problem, JointProblem) else views.labels()


def render(scene: General) -> Parts:
    problem = scene.problem
    if problem is None or scene.solution is None:
        return Parts(_controls(scene), None, "")
    stopping = warning(wording.stopping(problem))
    if isinstance(problem, JointProblem):
        return joint.results(scene, problem, stopping)._replace(controls=_controls(scene))
    if isinstance(problem, ContinuousProblem):
        return continuous.results(scene, problem)._replace(controls=_controls(scene))
    return views.results(scene, problem, stopping)._replace(controls=_controls(scene))


def prediction(problem: AnyProblem, _draft: Draft) -> Prediction:
    about = problem.margins[0] if isinstance(problem, JointProblem) else problem
    name, posterior = about.name, about.posterior
    scale, mean = scale_of(posterior, problem.mass, is_chance=False), posterior.mean()
    if mean is None or not is_finite(mean):
        question = say("What do you think is the posterior median of {name}?", name=name)
        return Prediction(question, scale.of(posterior.quantile(Fraction(1, 2))), is_chance=False)
    question = say("What do you think is the posterior mean of {name}?", name=name)
    return Prediction(question, scale.of(mean), is_chance=False)


def prediction_without_form(problem: AnyProblem, draft: Draft) -> Prediction:
    """For a lab that has no boxes for the values and the prior."""
    prior = say("Prior: {reading}", reading=wording.prior(problem))
    return prediction(problem, draft)._replace(givens=[wording.values(problem), prior])


def _controls(scene: General) -> Child:
    unknown, prior = say("The unknown, and its values"), say("Prior: a formula, or a weight for each value")
    likelihood = say("Likelihood of one observation x, given the unknown")
    if problem := scene.problem:
        likelihood = say("Likelihood of one observation x, given {name}", name=problem.name)
    if isinstance(problem, JointProblem):
        unknown = say("The unknowns, and their values")
    if isinstance(problem, JointProblem | ContinuousProblem):
        prior = say("Prior: a formula in {name}", name=problem.name)
    return [
        _field(scene, "unknown", unknown, say("such as N = 1..1000, or 0 < p < 1"), wording.values),
        _field(scene, "prior", prior, say_as("an empty prior", "equal"), wording.prior),
        _field(scene, "likelihood", likelihood, "", wording.likelihood),
        _field(scene, "data", say("Data: each observation x"), say("such as 30 60 90"), _data),
        h(
            "div",
            controls.fold(f"{scene.id}-words", say("What a formula can use"), _vocabulary(current_language())),
            recording.interval_fold(scene),
            id=f"{scene.id}-folds",
        ),
    ]


@cache
def _vocabulary(_language: str) -> Html:
    words = [[h("dt", h("code", say(signs))), h("dd", say(meaning))] for signs, meaning in _VOCABULARY]
    return h("dl", words, class_="pw-vocabulary")


def _data(problem: AnyProblem) -> str:
    return f"{wording.data(problem)} {wording.assumption(problem) * (problem.data.size > 1)}".strip()


def _field(scene: General, name: str, label: str, hint: str, reading: Callable[[AnyProblem], str]) -> Html:
    return formula_field(scene, name, label, hint, reading(scene.problem) if scene.problem else "")


def formula_field(scene: Scene[Any], name: str, label: str, hint: str = "", reading: str = "") -> Html:
    """Under the box stands its refusal, or else how it was read."""
    box_id = f"{scene.id}-{name}"
    box = controls.text_area(name, scene.text(name), rows=1, id=box_id, placeholder=hint, **scene.invalid(name))
    below = scene.message(name) or (reading and controls.note(reading, data_reading=name))
    doubt = name == "likelihood" and not scene.error and scene.problem and warning(wording.left_out(scene.problem))
    return controls.field(box_id, label, h("div", box, class_="pw-formula-box"), _pointer(scene, name), below, doubt)


def warning(words: str) -> Html | None:
    """For a formula that can be worked out, but is probably not what was meant."""
    return h("p", words, class_="pw-warning") if words else None


def _pointer(scene: General, name: str) -> Html | None:
    """The formula again, with the part at fault marked. The message says the same in words."""
    error, text = scene.error, clean(scene.text(name))
    if not isinstance(error, FormulaError) or error.field != name or name not in ("prior", "likelihood"):
        return None
    if (error.start, error.end) == (0, len(text.rstrip())):
        return None
    marked = h("mark", text[error.start : error.end] or "…")
    return h("p", text[: error.start], marked, text[error.end :], class_="pw-pointer", aria_hidden="true")


_BLANK = {"unknown": "p = 0..1 by 0.01", "likelihood": "binomial(x, 10, p)"}
LAB = Lab(labels, apply, render, prediction, EXAMPLES, _BLANK, has_counts)
