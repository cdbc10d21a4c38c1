"""The main results for an unknown number, and the working."""

import re
from fractions import Fraction

from priorwise.core.belief import deviation
from priorwise.core.language import say, say_as
from priorwise.core.value import is_finite
from priorwise.models.unknown.problem import Group, UnknownProblem
from priorwise.models.unknown.views.pictures import alone
from priorwise.models.unknown.views.summary import Summary
from priorwise.notation import write
from priorwise.ui import svg
from priorwise.ui.html import Child, Html, h
from priorwise.ui.tiles import number_tile, tiles

_NAMED = re.compile(r"(\w+\([^()]{1,20}\))")


def headline(problem: UnknownProblem) -> str:
    if problem.difference:
        chance = write.about(problem.difference.above(Fraction(0)), as_percent=True)
        # Translators: {claim} is a tile's note, such as "that the rate is higher for “new”".
        return say("Probability {claim}: {chance}.", claim=first_is_higher(problem), chance=chance)
    return _summary_of(problem.groups[0], problem).headline()


def first_is_higher(problem: UnknownProblem) -> str:
    """Such as "that the rate of “healed” is higher for “new”"."""
    group = problem.groups[0].name
    if problem.is_chance:
        return say("that the rate of “{outcome}” is higher for “{group}”", outcome=problem.success, group=group)
    if problem.unknown.is_per_unit:
        return say_as("count", "that the rate is higher for “{group}”", group=group)
    return say("that the true value is higher for “{group}”", group=group)


def summary(problem: UnknownProblem, view: str) -> Html:
    place = alone(problem, view)
    if place is None:
        return _comparison(problem, view)
    group = problem.groups[place]
    return _summary_of(group, problem).tiles(updated=bool(group.data.size))


def working(problem: UnknownProblem) -> Html:
    lines = [
        h("p", group.name and h("strong", svg.swatch(f"{group.name}: ", place)), _unbroken(group.working))
        for place, group in enumerate(problem.groups)
    ]
    return h("div", lines, class_="pw-becomes", data_result="working")


def two_doubts(problem: UnknownProblem) -> Html | None:
    """The sds of the true value and of the next measurement, where one group has both."""
    group = problem.groups[0]
    if problem.difference or not group.next_value:
        return None
    own, of_next = deviation(group.posterior), deviation(group.next_value)
    if own is None or of_next is None:
        return None
    words = say(
        "The true value has an sd of {sd}. The next measurement has an sd of {next_sd}.",
        sd=write.about(own),
        next_sd=write.about(of_next),
    )
    return h("div", h("p", words), class_="pw-becomes")


def _unbroken(sentence: str) -> Child:
    """Keeps a name such as beta(19, 9) on one line."""
    pieces = enumerate(_NAMED.split(sentence))
    return [h("span", piece, class_="pw-number") if place % 2 else piece for place, piece in pieces]


def _comparison(problem: UnknownProblem, view: str) -> Html:
    assert problem.difference
    first, second = (group.name for group in problem.groups)
    mass = write.percent(problem.mass)
    if view == "ratio" and problem.ratio:
        belief, percent, label = problem.ratio, False, say("{mass} interval of the ratio", mass=mass)
    else:
        belief, percent = problem.difference, problem.is_chance
        label = say("{mass} interval of the difference", mass=mass)
    mean, both = belief.mean(), Summary(belief, problem.mass, percent)
    centre = mean is not None and is_finite(mean) and say("Mean {mean}", mean=both.written(mean))
    own = []
    for place, group in enumerate(problem.groups):
        its = _summary_of(group, problem)
        own.append(
            its.mean_tile("group_mean", say("Mean of {name}", name=group.name), its.interval_words(), svg.hue(place))
        )
    chance = problem.difference.above(Fraction(0))
    higher = say("P({first} above {second})", first=first, second=second)
    sure = number_tile("prob_above", higher, chance, first_is_higher(problem), as_percent=True)
    return h("div", tiles(sure, both.interval_tile(label, centre)), tiles(own), class_="pw-compared")


def _summary_of(group: Group, problem: UnknownProblem) -> Summary:
    return Summary(group.posterior, problem.mass, problem.is_chance)
