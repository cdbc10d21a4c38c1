"""The secret rates of a trial, and the patients who are treated at them.

As in the other games, a secret holds for just the fields that its own patients led to. Where data came any other way,
a new one is picked from the posteriors, so the truth is always as probable as the lab says.
"""

from random import Random
from typing import NamedTuple, cast

from priorwise.labkit.draft import Draft
from priorwise.labs.shared.game import BATCHES, next_turn
from priorwise.models.unknown.maths.beta import Beta, CutBeta
from priorwise.models.unknown.problem import UnknownProblem
from priorwise.ui.events import Event

MOST_PATIENTS = 2500
"""In a group. Any more could not be drawn one by one."""


class SecretTrial(NamedTuple):
    fields: dict[str, str]
    """The fields that its own patients led to."""
    rates: tuple[float, ...]
    given: int
    """How many patients were there before the secret was picked."""
    revealed: bool = False
    full: bool = False
    """Whether the last batch was refused, for going past the limit."""


def playable(problem: object) -> UnknownProblem | None:
    """Two rates with beta priors over the whole range, and few enough patients."""
    if not isinstance(problem, UnknownProblem) or not problem.difference:
        return None
    cut = any(isinstance(group.prior, CutBeta) for group in problem.groups)
    return None if cut or _largest(problem) > MOST_PATIENTS else problem


def current(draft: Draft) -> SecretTrial | None:
    trial = draft.recall(SecretTrial)
    return trial if trial and trial.fields == draft.fields else None


def patients(problem: UnknownProblem) -> int:
    return sum(int(group.data.size) for group in problem.groups)


def apply(draft: Draft, event: Event) -> bool:
    match event:
        case Event("press", "reset"):
            draft.change({"data": ""})
            draft.forget(SecretTrial)
            draft.focus = "draw-1"
        case Event("press", "draw", times) if times in BATCHES:
            _play(draft, int(times))
        case Event("press", "reveal"):
            _play(draft, 0)
        case _:
            return False
    return True


def _play(draft: Draft, times: int) -> None:
    """Treats so many more in each group. With none, it reveals."""
    if not (problem := playable(draft.read())) or draft.seed is None:
        return
    source = next_turn(draft, draft.seed)
    trial = current(draft) or SecretTrial({}, _picked(problem, source), patients(problem))
    full = _largest(problem) + times > MOST_PATIENTS
    if times and not full:
        rows = [
            f"{group.data.total + sum(source.random() < rate for _ in range(times))} of {group.data.size + times}"
            for group, rate in zip(problem.groups, trial.rates, strict=True)
        ]
        draft.change({"data": "; ".join(rows)})
    draft.keep(trial._replace(fields=dict(draft.fields), revealed=trial.revealed or not times, full=full))


def _picked(problem: UnknownProblem, source: Random) -> tuple[float, ...]:
    posteriors = [cast(Beta, group.posterior) for group in problem.groups]
    return tuple(source.betavariate(float(each.a), float(each.b)) for each in posteriors)


def _largest(problem: UnknownProblem) -> int:
    return max(int(group.data.size) for group in problem.groups)
