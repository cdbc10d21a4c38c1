"""The view `simulate`: its buttons, the latest draw, the pile, and the simulated figures beside the exact ones."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from math import fsum
from typing import Any, Generic, NamedTuple, TypeVar

from priorwise.core.belief import scale_of
from priorwise.core.language import say, say_count, to_say
from priorwise.core.value import WIDE, Approximate, to_decimal
from priorwise.labkit.draft import Draft
from priorwise.labkit.lab import Parts, Scene
from priorwise.notation import write
from priorwise.simulation import piles, settings
from priorwise.simulation.experiment import Experiment, Named, Numbered
from priorwise.simulation.maths import Run, pile, run
from priorwise.simulation.settings import MOST, Settings, read_settings
from priorwise.ui import controls, svg
from priorwise.ui.curves import chart
from priorwise.ui.curves.axis import LEFT, RIGHT, zoomed
from priorwise.ui.events import Event
from priorwise.ui.html import Child, Html, h
from priorwise.ui.table import side_by_side

ProblemT = TypeVar("ProblemT")

_PILE = to_say("kept draws (simulated)")
_ANY_ORDER = to_say(
    "The same results in any order are a match, so the share kept is above the chance of one particular order."
)
_FEWEST_KEPT = 10
_IN_A_FIGURE = 1_000


class Simulator(NamedTuple, Generic[ProblemT]):
    """A model declares one as `SIMULATOR`, in its module `simulating`."""

    experiment: Callable[[ProblemT], Experiment | str]
    """Or else the reason why nothing can be drawn."""

    def apply(self, draft: Draft, event: Event) -> bool:
        return settings.apply(draft, event, "draws")

    def render(self, scene: Scene[ProblemT], usual: Parts) -> Parts:
        """The lab's usual parts, with the simulation for their results."""
        found = self.experiment(scene.problem)
        if isinstance(found, str):
            return usual._replace(results=[h("p", found, class_="pw-warning"), usual.results])
        chosen = read_settings(scene.draft.at)
        ran = run(found.story, chosen.length, chosen.seed)
        picture, figures = _results(found, ran, chosen)
        latest, headline = _latest(found, ran, chosen), _headline(ran, chosen)
        results = [
            settings.running(scene, say("Draw from the prior")),
            h("p", latest, class_="pw-latest"),
            chart.framed(picture),
            _too_rare(found),
            figures,
            found.orders > 1 and controls.note(say(_ANY_ORDER), data_off_stage=True),
            chosen.length == MOST
            and controls.note(say_count("The lab stops at {count} draw.", "The lab stops at {count} draws.", MOST)),
        ]
        shown = h("div", results, class_="pw-stack pw-simulation", id=f"{scene.id}-simulation")
        return usual._replace(results=shown, headline=headline, picture=picture, picture_heading="")

    def figure(self, problem: ProblemT, at: str) -> Child:
        """For a worked example."""
        found, chosen = self.experiment(problem), read_settings(at)
        if isinstance(found, str):
            return controls.note(found)
        chosen = chosen._replace(length=chosen.length or _IN_A_FIGURE)
        picture, figures = _results(found, run(found.story, chosen.length, chosen.seed), chosen)
        return [chart.framed(picture), _too_rare(found), figures]


def comparison(*rows: Sequence[str]) -> Html:
    """Each row has a label, a simulated figure and an exact one."""
    return side_by_side([say("Simulated"), say("Exact")], rows, "pw-simulated")


def mean_row(label: str, about: Numbered, total: float, count: int) -> list[str]:
    """Both means have the digits that the posterior's spread calls for."""
    scale, exact = scale_of(about.posterior, Fraction(9, 10), is_chance=about.as_percent), about.posterior.mean()
    simulated = write.rounding(scale.of(Fraction(total / count)), as_percent=about.as_percent) if count else None
    right = "–" if exact is None else write.about(scale.of(exact), as_percent=about.as_percent)
    return [label, simulated.unmarked if simulated else "–", right]


def _results(found: Experiment, ran: Run[Any], chosen: Settings) -> tuple[Html, Html]:
    about, kept = found.hypotheses, len(ran.kept)
    picture, row = _by_name(about, ran) if isinstance(about, Named) else _by_number(about, found, ran)
    exact = write.about(found.evidence, as_percent=True)
    label = say("Share kept: {kept} of {draws}", kept=write.whole(kept), draws=write.whole(chosen.length))
    return picture, comparison([label, piles.share(kept, chosen.length), exact], row)


def _by_name(about: Named, ran: Run[int]) -> tuple[Html, list[str]]:
    rows = piles.rows_of(about.names, about.posterior, about.focus)
    counts = pile(map(rows.place, ran.kept), len(rows.labels))
    exact = write.about(about.posterior.probability(about.focus), as_percent=True)
    simulated = piles.share(ran.kept.count(about.focus), len(ran.kept))
    label = say("Posterior of {name}", name=about.names[about.focus])
    return piles.row_picture(rows, counts, say(_PILE)), [label, simulated, exact]


def _by_number(about: Numbered, found: Experiment, ran: Run[Any]) -> tuple[Html, list[str]]:
    axis, values = zoomed([about.posterior], as_percent=about.as_percent), list(map(about.value, ran.kept))
    columns = piles.columns_of(about.posterior, axis)
    counts = pile(map(columns.place, values), len(columns.sides))
    panel = piles.column_panel(columns, counts, len(values), about.title, say(_PILE))
    if ran.latest and LEFT <= (x := axis.x(about.value(ran.latest[0]))) <= RIGHT:
        mark = piles.pointer(x, svg.hue(1), hollow=ran.latest[1] != found.story.observed)
        panel = panel._replace(marks=[panel.marks, mark])
    return chart.picture(panel), mean_row(say("Posterior mean"), about, fsum(values), len(values))


def _latest(found: Experiment, ran: Run[Any], chosen: Settings) -> Child:
    observed = found.write_data(found.story.observed)
    if not any(found.story.observed) and not observed:
        return say("There are no data yet, so every draw is kept.")
    if not ran.latest:
        return say(
            "Each draw picks a hypothesis, and makes up data from it. It is kept only if they are {observed}.",
            observed=observed,
        )
    hypothesis, data = ran.latest
    number, picked, made_up = write.whole(chosen.length), found.write_hypothesis(hypothesis), found.write_data(data)
    told = say("Draw {number} picked {hypothesis}, and made up {data}.", number=number, hypothesis=picked, data=made_up)
    if data == found.story.observed:
        return [told, " ", h("strong", say("That matches, so it is kept."))]
    return [told, " ", say("You saw {observed}, so it is thrown away.", observed=observed)]


def _headline(ran: Run[Any], chosen: Settings) -> str:
    if not chosen.length:
        return say("No draws have been simulated yet.")
    kept = write.whole(len(ran.kept))
    return say_count(
        "Simulated: {kept} kept, of {count} draw.",
        "Simulated: {kept} kept, of {count} draws.",
        chosen.length,
        kept=kept,
    )


def _too_rare(found: Experiment) -> Child:
    chance = to_decimal(found.evidence)
    if WIDE.multiply(chance, MOST) >= _FEWEST_KEPT:
        return None
    draws, _ = write.significant(Approximate(WIDE.divide(1, chance)), 2)
    one_in = write.whole(int(draws)) if draws < 10**12 else write.decimal(Approximate(draws), 2)
    words = say("A match is too rare to wait for: about 1 draw in {draws} has one. Try fewer data.", draws=one_in)
    return h("p", words, class_="pw-warning")
