"""A second witness who may be copying the first.

The fields hold the right model: one observation with four outcomes, one for each pair of reports. The two dials
rewrite its table, and are read back from it.
"""

from fractions import Fraction
from typing import NamedTuple

from priorwise.core.bayes import update
from priorwise.core.errors import ProblemError
from priorwise.core.language import say, to_say
from priorwise.core.ratio import Ratio
from priorwise.labkit.draft import Draft
from priorwise.labkit.lab import FittedLab, Parts, Scene
from priorwise.labkit.slider import PERCENTS, Slider
from priorwise.labs.shared import first_prior, naive, one_observation
from priorwise.labs.witness.maths import REPORTS, Witnesses, witnesses_of
from priorwise.labs.witness.picture import witness_picture
from priorwise.models.update.maths.evidence import Table, tally
from priorwise.models.update.predicting import prediction
from priorwise.models.update.problem import UpdateProblem
from priorwise.models.update.reading.table_faults import written_like
from priorwise.notation import write
from priorwise.notation.numbers import read_probability
from priorwise.ui.events import Event

_DIALS = {
    "accuracy": (Slider("accuracy", PERCENTS[50::5]), to_say("Accuracy of a witness who looks")),
    "copying": (Slider("copying", PERCENTS[::5]), to_say("Chance that the second copies")),
}
_FINEST = 10**12
"""The largest denominator of a dial. The table multiplies three of them, and must stay short enough to be read."""


class TypedDials(NamedTuple):
    """The dials as they were typed, and the `likelihoods` field as they left it."""

    likelihoods: str
    texts: dict[str, str]


def fit(problem: UpdateProblem, _: str = "") -> Witnesses | None:
    found = witnesses_of(problem.source) if isinstance(problem.source, Table) and len(problem.data) <= 1 else None
    return found if found and all(value.denominator <= _FINEST for value in found) else None


def apply(draft: Draft, event: Event) -> bool:
    for name, (slider, _) in _DIALS.items():
        text = slider.typed(event)
        if text is not None and (shown := draft.shown()) and (witnesses := fit(shown.problem)):
            _turn(draft, _dial_texts(draft, witnesses) | {name: text})
            return True
    return first_prior.apply(draft, event) or one_observation.apply(draft, event)


def render(scene: Scene[UpdateProblem], witnesses: Witnesses) -> Parts:
    problem = scene.problem
    right = _calculation(problem, witnesses, to_say("P({name}), allowing for the copying."))
    independent = _calculation(
        problem, witnesses._replace(copying=Fraction(0)), to_say("P({name}), as if they were independent.")
    )
    stages = [
        (say("prior"), problem.prior.probability(problem.focus)),
        (say("first report"), _first_alone(problem, witnesses)),
        (say("right answer"), right.posterior(problem)),
        (say("naive answer"), independent.posterior(problem)),
    ]
    picture = witness_picture(problem, witnesses, stages)
    ways = problem, right, independent
    results = [picture, naive.answer_tiles(*ways), naive.likelihood_table(*ways)]
    texts = _dial_texts(scene.draft, witnesses)
    found = _read(texts)
    refusal = _refusal(scene, found)
    refused, turned = scene._replace(error=refusal), witnesses if isinstance(found, ProblemError) else found
    inputs = [
        first_prior.control(refused, say("Prior of {name}", name=problem.hypotheses[0])),
        [
            [slider.draw(refused, say(label), texts[name], value), refused.message(name)]
            for (name, (slider, label)), value in zip(_DIALS.items(), turned, strict=True)
        ],
        one_observation.control(refused, say("What they say"), range(len(REPORTS))),
    ]
    return Parts(inputs, results, naive.comparison(*ways), picture, refusal)


def _refusal(scene: Scene[UpdateProblem], witnesses: Witnesses | ProblemError) -> ProblemError | None:
    """The refusal, reworded where the dials make a disagreement impossible."""
    if isinstance(witnesses, ProblemError):
        return scene.error if scene.invalid("prior") else witnesses
    if scene.invalid("data") and (report := scene.draft.seen()) and len(set(REPORTS[report[0]])) == 2:
        if witnesses.copying == 1:
            return ProblemError("data", say("This is impossible: a witness who always copies cannot disagree."))
        if witnesses.accuracy == 1:
            return ProblemError("data", say("This is impossible: two witnesses who never err cannot disagree."))
    return scene.error


def _dial_texts(draft: Draft, witnesses: Witnesses) -> dict[str, str]:
    """As they were typed, while the table is still the one that they wrote. Otherwise they are read from it."""
    typed = draft.recall(TypedDials)
    if typed and typed.likelihoods == draft.fields.get("likelihoods", ""):
        return typed.texts
    return {name: written_like("%", value) for name, value in witnesses._asdict().items()}


def _read(texts: dict[str, str]) -> Witnesses | ProblemError:
    try:
        values = {name: read_probability(text, name) for name, text in texts.items()}
    except ProblemError as error:
        return ProblemError(
            error.field, error.message + " " + say("Write it like 4/5 or 80%.") if error.repairs else error.message
        )
    for name, value in values.items():
        if value.denominator > _FINEST:
            return ProblemError(name, say("This has more than 12 decimal places. Use a rounder number."))
    return Witnesses(**values)


def _turn(draft: Draft, texts: dict[str, str]) -> None:
    """A dial that cannot be read leaves the table as it was."""
    witnesses = _read(texts)
    if isinstance(witnesses, Witnesses):
        rows = [" ".join(map(write.fraction, row)) for row in witnesses.table().rows]
        draft.change({"likelihoods": "; ".join(rows), "urns": ""})
    draft.keep(TypedDials(draft.fields.get("likelihoods", ""), texts), undoable=True)


def _calculation(problem: UpdateProblem, witnesses: Witnesses, assumption: str) -> naive.Calculation:
    products = [
        " × ".join(write.number(chance) for report in problem.data for chance in witnesses.chances(truth, report))
        for truth in (0, 1)
    ]
    return naive.Calculation(assumption, update(problem.prior, witnesses.table().likelihoods(problem.counts)), products)


def _first_alone(problem: UpdateProblem, witnesses: Witnesses) -> Ratio:
    """The posterior on the first report alone."""
    likelihoods = witnesses.one_report().likelihoods(tally((REPORTS[report][0] for report in problem.data), 2))
    return update(problem.prior, likelihoods).posterior.probability(problem.focus)


LAB = FittedLab(fit, apply, render, prediction)
