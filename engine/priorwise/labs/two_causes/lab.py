"""Two causes of one effect: the graph, beside a hundred cases that show why its bars move as they do."""

from fractions import Fraction

from priorwise.core.errors import ProblemError
from priorwise.core.language import say, say_count
from priorwise.core.logic import YES, Is, both
from priorwise.labkit.draft import Draft
from priorwise.labkit.lab import FittedLab, Parts, Scene
from priorwise.labs.two_causes.groups import Group, TwoCauses, two_causes
from priorwise.labs.two_causes.picture import LONGEST_NAME, dots_picture
from priorwise.models.network import observing
from priorwise.models.network.drawing.graph import graph_beside
from priorwise.models.network.predicting import prediction_from_rows
from priorwise.models.network.problem import NetworkProblem, write_observed
from priorwise.models.network.reading.rewriting import with_number
from priorwise.models.network.reading.tables import read_tables
from priorwise.notation import write
from priorwise.notation.clean import clean
from priorwise.notation.typed import in_language
from priorwise.ui import controls
from priorwise.ui.events import At, Event
from priorwise.ui.html import Html, h
from priorwise.ui.tiles import number_tile, tiles


def fit(problem: NetworkProblem, _: str) -> TwoCauses | None:
    """Its rows must give the chance of the effect, since those are the numbers that the sliders rewrite."""
    found = two_causes(problem.tables)
    if not found or any(len(name) > LONGEST_NAME for name, _ in problem.network.variables):
        return None
    return found if all(list(row) == [YES] for row in found.effect.rows.values()) else None


def apply(draft: Draft, event: Event) -> bool:
    if (event.kind, event.name) != ("slide", "row"):
        return observing.apply(draft, event)
    found = _typed(draft)
    if found and 0 <= event.at.row < len(found.groups):
        group = found.groups[event.at.row]
        if event.value in map(str, range(group.size + 1)):
            number, givens = str(Fraction(int(event.value), group.size)), found.effect.rows[group.causes][YES]
            draft.change({"givens": with_number(draft.fields["givens"], givens, number)})
    return True


def render(scene: Scene[NetworkProblem], found: TwoCauses) -> Parts:
    problem, effect = scene.problem, found.effect.variable.name
    cause = Is(found.effect.parents[0].name)
    fitting, with_cause = found.count(problem.observed), found.count(both(cause, problem.observed))
    if problem.observed:
        counted = say_count(
            "{part} of the {count} case that still fits.",
            "{part} of the {count} cases that still fit.",
            fitting,
            part=with_cause,
        )
    else:
        counted = say_count("{part} of the {count} case.", "{part} of the {count} cases.", fitting, part=with_cause)
    picture = dots_picture(found, problem.observed)
    answer = number_tile(
        "posterior", say("Chance of {outcome}", outcome=cause.variable), problem.now(cause), counted, as_percent=True
    )
    results = graph_beside(problem, scene.id, picture, tiles(answer))
    sliders = [_slider(scene, row, group, effect) for row, group in enumerate((_typed(scene.draft) or found).groups)]
    inputs = controls.fold(
        f"{scene.id}-rows", say("Change the rows of {name}", name=effect), h("div", sliders, class_="pw-causes")
    )
    headline = say(
        "The chance of {name} is {chance}.", name=cause.variable, chance=write.both(problem.now(cause), as_percent=True)
    )
    return Parts(inputs, results, headline, picture, kind="pw-graph-lab")


def _typed(draft: Draft) -> TwoCauses | None:
    """The rows as they are now, even where they make what was observed impossible."""
    try:
        return two_causes(read_tables(clean(draft.fields.get("givens", ""))))
    except ProblemError:
        return None


def _slider(scene: Scene[NetworkProblem], row: int, group: Group, effect: str) -> Html:
    slider_id = f"{scene.id}-row-{row}"
    said = say("{effect} in {part} of {whole}", effect=effect, part=group.with_effect, whole=group.size)
    place = At(row).attributes()
    thumb = controls.slider(slider_id, slider_id, group.with_effect, group.size, said, data_name="row", **place)
    label = h("label", in_language(write_observed(group.causes), "events"), for_=slider_id)
    return h("div", label, thumb, h("span", said, class_="pw-note", aria_hidden="true"), class_="pw-slider")


LAB = FittedLab(fit, apply, render, prediction_from_rows, records=True)
