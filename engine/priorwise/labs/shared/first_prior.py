"""A slider for the prior of the first of two hypotheses. The second gets the rest."""

from contextlib import suppress

from priorwise.core.errors import ProblemError
from priorwise.labkit.draft import Draft
from priorwise.labkit.lab import Scene
from priorwise.labkit.slider import Slider
from priorwise.models.update.problem import UpdateProblem
from priorwise.notation import cells, limits, prior, write
from priorwise.ui import svg
from priorwise.ui.events import Event
from priorwise.ui.html import Child

_SLIDER = Slider("first prior")


def apply(draft: Draft, event: Event) -> bool:
    text = _SLIDER.typed(event)
    if text is not None:
        draft.change({"prior": text or cells.quote("")})  # An empty field would mean equal priors.
    return text is not None


def control(scene: Scene[UpdateProblem], label: str) -> Child:
    typed, share = scene.draft.plain().get("prior", ""), scene.problem.prior.probability(0)
    if scene.error:
        # The thumb must follow the reader even to a prior under which the data are impossible.
        with suppress(ProblemError):
            share = prior.read_prior(typed, scene.problem.hypotheses).distribution.probability(0)
    if not scene.invalid("prior") and len(prior.entries(typed, 2).cells) != 1:
        typed = write.short_fraction(share, limits.NUMBER_LENGTH) or typed
    slider = _SLIDER.draw(scene, label, cells.unquote(typed), share, invalid=scene.invalid("prior"), hue=svg.hue(0))
    return [slider, scene.message("prior")]
