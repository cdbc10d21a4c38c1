"""A second witness who may be copying the first.

The fields hold the right model: one observation with four outcomes, one for each pair of reports. The two dials
rewrite its table, and are read back from it.
"""

from collections.abc import Sequence

from priorwise.core.errors import ProblemError
from priorwise.core.ratio import Ratio
from priorwise.labkit.draft import Draft
from priorwise.labkit.lab import FittedLab, Parts, Scene
from priorwise.labkit.slider import PERCENTS, Slider
from priorwise.labs.shared import first_prior, naive, one_observation
from priorwise.labs.witness.maths import REPORTS, Witnesses, witnesses_of
from priorwise.labs.witness.picture import witness_picture
from priorwise.models.update.maths.evidence import Table
from priorwise.models.update.maths.update import update
from priorwise.models.update.predicting import prediction
from priorwise.models.update.problem import UpdateProblem
from priorwise.notation import write
from priorwise.notation.numbers import read_probability
from priorwise.ui.events import Event
from priorwise.ui.html import Child

_DIALS = {
    "accuracy": (Slider("accuracy", PERCENTS[50::5]), "Accuracy of a witness who looks"),
    "copying": (Slider("copying", PERCENTS[::5]), "Chance that the second copies"),
}
_FINEST = 10**12
"""The largest denominator of a dial. The table multiplies three of them, and must stay short enough to be read."""


def views(problem: UpdateProblem) -> Sequence[str]:
    return ["witness"] if len(problem.data) <= 1 and _witnesses(problem) else []


def apply(draft: Draft, event: Event) -> bool:
    for name, (slider, _) in _DIALS.items():
        if (text := slider.typed(event)) is not None:
            _turn(draft, name, text)
            return True
    return first_prior.apply(draft, event) or one_observation.apply(draft, event)


def render(scene: Scene[UpdateProblem]) -> Parts:
    problem, witnesses = scene.problem, _witnesses(scene.problem)
    assert witnesses  # The view suits the problem.
    right = _reckoning(problem, witnesses, "allowing for the copying")
    unwary = _reckoning(problem, witnesses.independent(), "as if they were independent")
    stages = [
        ("prior", problem.prior.probability(problem.focus)),
        ("first report", _first_alone(problem, witnesses)),
        ("right answer", right.posterior(problem)),
        ("naive answer", unwary.posterior(problem)),
    ]
    picture = witness_picture(problem, witnesses, stages)
    results = [picture, naive.answer_tiles(problem, right, unwary), naive.working_table(problem, right, unwary)]
    texts = _dial_texts(scene.draft)
    found = _read(texts)
    refusal = _refusal(scene, found)
    refused = scene._replace(error=refusal)
    inputs = [
        first_prior.control(refused, f"Prior of {problem.hypotheses[0]}"),
        _dials(refused, texts, witnesses if isinstance(found, ProblemError) else found),
        one_observation.control(refused, "What they say", range(len(REPORTS))),
    ]
    return Parts(inputs, results, naive.comparison(problem, right, unwary), picture, refusal)


def _refusal(scene: Scene[UpdateProblem], witnesses: Witnesses | ProblemError) -> ProblemError | None:
    """What stands in the way, in the story's own words where the dials forbid the two to disagree."""
    if isinstance(witnesses, ProblemError):
        return scene.error if scene.invalid("prior") else witnesses
    report = one_observation.seen(scene)
    if report and len(set(REPORTS[report[0]])) == 2 and scene.invalid("data"):
        if witnesses.copying == 1:
            return ProblemError("data", "This is impossible: a witness who always copies cannot disagree.")
        if witnesses.accuracy == 1:
            return ProblemError("data", "This is impossible: two witnesses who never err cannot disagree.")
    return scene.error


def _witnesses(problem: object) -> Witnesses | None:
    source = problem.source if isinstance(problem, UpdateProblem) else None
    found = witnesses_of(source) if isinstance(source, Table) else None
    return found if found and all(value.denominator <= _FINEST for value in found) else None


def _dial_texts(draft: Draft) -> dict[str, str]:
    """As they were typed, while the table is still the one that they wrote. Otherwise they are read from it."""
    table, typed = draft.state.get("dials", (None, {}))
    if table == draft.fields.get("likelihoods", ""):
        return dict(typed)
    witnesses = _witnesses(shown.problem) if (shown := draft.shown()) else None
    assert witnesses  # The view suits the last problem that could be read.
    return {name: _as_typed(Ratio(*value.as_integer_ratio())) for name, value in witnesses._asdict().items()}


def _as_typed(value: Ratio) -> str:
    percent = write.about(value, as_percent=True)
    return percent if percent[:-1].isdecimal() else write.fraction(value)


def _read(texts: dict[str, str]) -> Witnesses | ProblemError:
    try:
        values = {name: read_probability(text, name) for name, text in texts.items()}
    except ProblemError as error:
        return ProblemError(
            error.field, f"{error.message} Write it like 4/5 or 80%." if error.repairs else error.message
        )
    for name, value in values.items():
        if value.denominator > _FINEST:
            return ProblemError(name, "This has more than 12 decimal places. Use a rounder number.")
    return Witnesses(**values)


def _turn(draft: Draft, name: str, text: str) -> None:
    """A dial that cannot be read leaves the table as it was."""
    texts = _dial_texts(draft) | {name: text}
    witnesses = _read(texts)
    if isinstance(witnesses, Witnesses):
        rows = [" ".join(map(write.fraction, row)) for row in witnesses.table().rows]
        draft.change({"likelihoods": "; ".join(rows), "urns": ""})
    draft.state["dials"] = [draft.fields.get("likelihoods", ""), texts]


def _dials(scene: Scene[UpdateProblem], texts: dict[str, str], witnesses: Witnesses) -> Child:
    return [
        [slider.draw(scene, label, texts[name], value, invalid=scene.invalid(name)), scene.message(name)]
        for (name, (slider, label)), value in zip(_DIALS.items(), witnesses, strict=True)
    ]


def _reckoning(problem: UpdateProblem, witnesses: Witnesses, assumption: str) -> naive.Reckoning:
    workings = [
        " × ".join(write.number(chance) for report in problem.data for chance in witnesses.chances(truth, report))
        for truth in (0, 1)
    ]
    return naive.Reckoning(assumption, update(problem.prior, witnesses.table().likelihoods(problem.counts)), workings)


def _first_alone(problem: UpdateProblem, witnesses: Witnesses) -> Ratio:
    """The first witness alone tells as much as the first with a sure echo."""
    echoed = [(REPORTS[report][0],) * 2 for report in problem.data]
    likelihoods = witnesses.copyist().table().likelihoods([echoed.count(pair) for pair in REPORTS])
    return update(problem.prior, likelihoods).posterior.probability(problem.focus)


LAB = FittedLab(lambda problem, view: view in views(problem) or None, apply, lambda scene, _: render(scene), prediction)
