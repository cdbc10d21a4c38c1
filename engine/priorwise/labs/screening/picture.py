"""A thousand people who are all tested, sorted by their result and by what is true of them."""

from priorwise.core.language import say, to_say
from priorwise.models.update.maths.evidence import Table
from priorwise.models.update.maths.two_way import CrossTable
from priorwise.models.update.problem import UpdateProblem
from priorwise.notation import write
from priorwise.ui import names, svg
from priorwise.ui.html import Child, Html
from priorwise.ui.people import Block
from priorwise.ui.tiles import number_tile, tiles

_PEOPLE = 1000
_MARGIN, _LABEL, _GAP = 8, 22, 7
_BLOCK = Block(svg.WIDTH - 2 * _MARGIN, 50)
# Each of the four groups starts a row of its own, which can take three rows more than one block would.
_HEIGHT = _BLOCK.height(_PEOPLE + 3 * _BLOCK.across) + 4 * _LABEL + 2 * _GAP
_KINDS = ((to_say("true positives"), to_say("false negatives")), (to_say("false positives"), to_say("true negatives")))


def headline(problem: UpdateProblem) -> str:
    return say(
        "{chance} is {value}.", chance=_asked(problem), value=write.both(problem.focus_posterior, as_percent=True)
    )


def result_tiles(problem: UpdateProblem) -> Html:
    """What the result means, beside the figure that it is mistaken for."""
    condition, result = problem.hypotheses[0], problem.label(problem.data[0])
    before = say("Before the test it was {prior}.", prior=write.about(problem.prior.probability(0), as_percent=True))
    after, turned = problem.posterior.probability(0), problem.update.likelihood(0)
    return tiles(
        number_tile("posterior", _asked(problem), after, before, as_percent=True, hue=svg.hue(0)),
        number_tile(
            "likelihood", f"P({result} | {condition})", turned, say("The question turned round."), as_percent=True
        ),
    )


def icon_array(problem: UpdateProblem, test: Table) -> tuple[Html, str]:
    """The picture and how to read it. Those who get the result stand in a frame at the top, and the rest are faint."""
    table, seen = CrossTable.expected(problem.prior, test, _PEOPLE), problem.data[0]
    marks: list[Child] = []
    states, results = (names.fitted(kind, 82, bold=True) for kind in (problem.hypotheses, problem.labels))
    top, bottoms = 1.0, []
    for outcome in (seen, 1 - seen):
        for row, name in enumerate(states):
            count, faint = table.cells[row][outcome], outcome != seen
            words = say("{people} {state} and {result}", people=write.about(count), state=name, result=results[outcome])
            marks += [
                svg.label(_MARGIN, top + 17, words, muted=faint, bold=not faint),
                svg.label(svg.WIDTH - _MARGIN, top + 17, say(_KINDS[row][outcome]), "end", muted=True),
                _BLOCK.draw(count, _MARGIN, top + _LABEL, svg.hue(row), faint=faint),
            ]
            top += _LABEL + _BLOCK.height(count)
        top += _GAP
        bottoms.append(top)
    frame = svg.stroked("rect", "pw-ink", x=1, y=1, width=svg.WIDTH - 2, height=bottoms[0] - 3, rx=6, stroke_width=1.5)
    reading = _reading(problem, table)
    said = say("An array of people.") + " " + reading
    return names.figure(round(_HEIGHT), said, [*states, *results], frame, marks), reading


def _reading(problem: UpdateProblem, table: CrossTable) -> str:
    seen = problem.data[0]
    everyone, own = write.about(table.column_total(seen)), write.about(table.cells[0][seen])
    reading = say(
        "Of {people} people, the frame holds {everyone} with the result “{result}”, {own} of them {condition}.",
        people=write.whole(_PEOPLE),
        everyone=everyone,
        result=problem.label(seen),
        own=own,
        condition=problem.hypotheses[0],
    )
    if all(count.denominator == 1 for row in table.cells for count in row):
        return reading
    return reading + " " + say("The counts are averages, so an outline stands for part of a person.")


def _asked(problem: UpdateProblem) -> str:
    return f"P({problem.hypotheses[0]} | {problem.label(problem.data[0])})"
