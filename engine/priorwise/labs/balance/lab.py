"""Sliders for a prior's spread, the noise and the readings, and the posterior mean as their balance point."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache

from priorwise.core.language import say
from priorwise.core.value import square_root, to_decimal
from priorwise.labkit.draft import Draft
from priorwise.labkit.lab import FittedLab, Parts, Prediction, Scene
from priorwise.labkit.slider import Slider
from priorwise.labs.balance import picture
from priorwise.labs.balance.picture import REACH, Balance
from priorwise.models.unknown.maths.normal import Normal
from priorwise.models.unknown.parameters import read_positive, read_sized
from priorwise.models.unknown.problem import UnknownProblem
from priorwise.notation import limits, write
from priorwise.notation.numbers import read_whole
from priorwise.ui.curves import chart
from priorwise.ui.curves.ranges import exactly
from priorwise.ui.events import Event
from priorwise.ui.html import Child
from priorwise.ui.tiles import tile, tiles

_SPREADS = (2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 25, 30, 40, 50, 60)
_READINGS = ("1", "2", "3", "4", "5", "6", "8", "10", "12", "16", "20", "25", "36", "50", "100")


def fit(problem: UnknownProblem[Normal], _: str) -> Balance | None:
    """Both spreads must be numbers that a box can hold."""
    group = problem.groups[0]
    prior, posterior, average = group.prior, group.posterior, group.data.observed
    if problem.difference or not prior or not group.noise or average is None:
        return None
    spread, noise = square_root(prior.variance()), square_root(group.noise)
    if not isinstance(spread, Fraction) or not isinstance(noise, Fraction):
        return None
    unit = Fraction(10) ** ((to_decimal(prior.middle).adjusted() if prior.middle else 1) - 2)
    return Balance(prior, spread, noise, average, group.data.size, posterior, unit)


def apply(draft: Draft, event: Event) -> bool:
    if not (solution := draft.shown()) or not (balance := fit(solution.problem, "")):
        return False
    dials = _dials(balance)
    typed = {slider.name: text for slider, _, _ in dials if (text := slider.typed(event)) is not None}
    if typed:
        values = {slider.name: value for slider, _, value in dials} | {event.name: _read(event.name, typed[event.name])}
        average, readings, spread, noise = map(_text, values.values())
        prior = f"normal {_text(balance.prior.middle)} sd {spread}"
        draft.change({"prior": prior, "noise": noise, "data": f"mean {average} of {readings}"})
    return bool(typed)


def render(scene: Scene[UnknownProblem], balance: Balance) -> Parts:
    inputs = [
        [slider.draw(scene, label, _text(value), value), scene.refused(slider.name)]
        for slider, label, value in _dials(balance)
    ]
    panels = picture.panels(balance)
    drawing, mean = chart.picture(*panels), balance.written(balance.posterior.middle)
    own, of_next = (write.about(each) for each in balance.deviations)
    headline = say(
        "Posterior mean: {mean}. Sd of the true value: {sd}. Of the next reading: {next_sd}.",
        mean=mean,
        sd=own,
        next_sd=of_next,
    )
    return Parts(inputs, [chart.framed(drawing), _tiles(balance, mean, own, of_next)], headline, drawing)


def _dials(balance: Balance) -> list[tuple[Slider, str, Fraction]]:
    """Each slider, with its label and its value."""
    averages, spreads = _stops(balance.prior.middle, balance.unit)
    return [
        (Slider("average", averages), say("Average of the readings"), balance.average),
        (Slider("readings", _READINGS), say("Number of readings"), balance.readings),
        (Slider("spread", spreads), say("The prior’s sd"), balance.spread),
        (Slider("scatter", spreads), say("Noise: the sd of one reading"), balance.noise),
    ]


@lru_cache(maxsize=1)
def _stops(centre: Fraction, unit: Fraction) -> tuple[Sequence[str], Sequence[str]]:
    """Of the slider for the average, and of those for a spread. Remembered, since no slider moves them."""
    averages = [_text(centre + step * unit) for step in range(-REACH, REACH + 1, 5)]
    return averages, [_text(stop * unit) for stop in _SPREADS]


def _text(number: Fraction) -> str:
    return exactly(number, as_percent=False)


def _read(box: str, text: str) -> Fraction:
    if box == "readings":
        return Fraction(read_whole(text, "data", 1, limits.TOTAL))
    return read_sized(text, "data") if box == "average" else read_positive(text, "data", say("A standard deviation"))


def _tiles(balance: Balance, mean: str, own: str, of_next: str) -> Child:
    """`own` is the sd of the true value, and `of_next` that of the next reading."""
    worth = f"{_text(balance.noise)}² ÷ {_text(balance.spread)}²"
    return [
        tiles(
            tile("worth", say("Weight of the prior"), write.about(balance.worth), worth, exact=balance.worth),
            tile("mean", say("Posterior mean"), mean, exact=balance.posterior.middle),
        ),
        tiles(
            tile("sd", say("Sd of the true value"), own),
            tile("next_sd", say("Sd of next reading"), of_next),
        ),
    ]


def _predict(problem: UnknownProblem[Normal], _: Draft) -> Prediction:
    balance = fit(problem, "")
    assert balance
    givens = [say("The prior’s mean is {mean}.", mean=_text(balance.prior.middle))]
    question = say("What do you think is the posterior mean?")
    return Prediction(question, balance.posterior.middle, is_chance=False, givens=givens)


LAB = FittedLab(fit, apply, render, _predict)
