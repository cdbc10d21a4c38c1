"""The unit square: a column for each hypothesis, as wide as its prior, filled as high as its likelihood."""

from itertools import accumulate

from priorwise.text import write
from priorwise.text.problem import UpdateProblem
from priorwise.views import svg
from priorwise.views.html import Child, Html
from priorwise.views.split import Split

_LEFT, _TOP, _SIDE = 18, 4, 200


def unit_square(problem: UpdateProblem, split: Split, across: str = "prior") -> Html:
    """`across` is the word for what a column's width shows."""
    result, places = split.update, range(len(problem.hypotheses))
    widths = [float(result.prior.probability(place)) * _SIDE for place in places]
    heights = [float(result.likelihood(place)) * _SIDE for place in places]
    lefts = list(accumulate(widths, initial=_LEFT))
    bottom, right = _TOP + _SIDE, _LEFT + _SIDE
    rows = svg.spread([bottom - height / 2 - 3 for height in heights], 31, _TOP + 10, bottom - 14)
    areas: list[Child] = []
    labels: list[Child] = []
    for place in places:
        colour, x, width, height = svg.hue(place), lefts[place], widths[place], heights[place]
        product = result.product(place)
        visible = 1.0 if product.numerator else 0.0
        centre = (x + width / 2, bottom - height / 2)
        areas += [
            svg.rect(x, _TOP, width, _SIDE, colour, opacity=0.18),
            svg.rect(x, bottom - max(height, visible), max(width, visible), max(height, visible), colour),
        ]
        labels += [
            svg.curve(
                [centre, (right + 4, rows[place] - 4), (right + 10, rows[place] - 4)], "pw-ink", stroke_width=0.6
            ),
            svg.dot(*centre, 1.8, "pw-ink"),
            svg.rect(right + 13, rows[place] - 8, 8, 8, colour, rx=2),
            svg.label(right + 25, rows[place], svg.cut(problem.hypotheses[place], 18), bold=True),
            svg.label(right + 25, rows[place] + 14, f"area {write.number(product)}", muted=True),
        ]
    sideways = f"rotate(-90 10 {_TOP + _SIDE / 2:g})"
    axes = [
        svg.label(_LEFT + _SIDE / 2, bottom + 15, f"width: {across}", "middle", muted=True),
        svg.label(
            10,
            _TOP + _SIDE / 2,
            f"height: chance of “{svg.cut(split.seen, 14)}”",
            "middle",
            muted=True,
            transform=sideways,
        ),
    ]
    said = ", ".join(f"{problem.hypotheses[place]} {write.number(result.product(place))}" for place in places)
    return svg.figure(bottom + 20, f"Unit square. The areas with {split.seen} are: {said}.", areas, labels, axes)


def square_reading(problem: UpdateProblem, split: Split) -> str:
    if not split.happened:
        return f"Nothing is observed yet. The solid part is where “{split.seen}” would come first."
    share = write.both(problem.posterior.probability(problem.focus), as_percent=True)
    solid = f"The data leave only the solid part, of area {write.number(split.update.evidence)}."
    return f"{solid} The share of it that belongs to “{problem.hypotheses[problem.focus]}” is {share}."
