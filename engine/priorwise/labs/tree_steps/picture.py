"""A probability tree at each step of an update. Every limb is as thick as the probability that it carries."""

from fractions import Fraction
from typing import NamedTuple

from priorwise.core.language import say, to_say
from priorwise.models.update.maths.evidence import Table
from priorwise.models.update.maths.two_way import CrossTable
from priorwise.models.update.problem import UpdateProblem
from priorwise.notation import write
from priorwise.ui import names, svg
from priorwise.ui.html import Child, Html, h

LABELS = {
    "grow": to_say("Grow"),
    "observe": to_say("Observe"),
    "delete": to_say("Delete"),
    "rescale": to_say("Rescale"),
}
STEPS = tuple(LABELS)

_ROOT, _BRANCH, _LEAF = 31, 132, 262
_NODE, _PITCH, _FORK, _THICKEST = 60, 108, 22, 22


class Stage(NamedTuple):
    """A problem with one observation, at one of the STEPS."""

    problem: UpdateProblem
    source: Table
    step: str

    @property
    def seen(self) -> int:
        return self.problem.data[0]

    @property
    def pruned(self) -> bool:
        return self.step in STEPS[2:]

    @property
    def tree(self) -> CrossTable:
        """A row of leaves for each hypothesis, one leaf an outcome. Every other node is the sum of its leaves."""
        grown = CrossTable.expected(self.problem.prior, self.source, 1)
        if not self.pruned:
            return grown
        root = grown.column_total(self.seen) if self.step == "rescale" else 1
        kept = [[Fraction(leaf, root) * (at == self.seen) for at, leaf in enumerate(row)] for row in grown.cells]
        return CrossTable(kept)


def stepped_tree(stage: Stage) -> Html:
    tree, titles = stage.tree, names.fitted(stage.problem.hypotheses, 130, 2, bold=True)
    outcomes = names.fitted(stage.problem.labels, svg.WIDTH - _LEAF - _NODE / 2 - 4, 2, bold=True)
    middle, foot = len(titles) * _PITCH / 2, len(titles) * _PITCH + 8
    marks: list[Child] = []
    for place, name in enumerate(titles):
        y, colour, share = (place + 0.5) * _PITCH, svg.hue(place), tree.row_total(place)
        marks += [
            _limb((_ROOT, middle), (_BRANCH, y), colour, share),
            [_leaf(stage, tree, place, outcome, title) for outcome, title in enumerate(outcomes)],
            _node(_BRANCH, y, colour, share),
            name.label(
                _BRANCH - 16, y + (-19 if y <= middle else 28), "middle", rise=y <= middle, bold=True, halo=True
            ),
        ]
    whole = tree.total()
    marks += [_node(_ROOT, middle, "pw-rest", whole), svg.line(0, foot, svg.WIDTH, foot)]
    for x, level in ((_ROOT, say("root")), (_BRANCH, say("all hypotheses")), (_LEAF, say("all leaves"))):
        marks.append(svg.label(x, foot + 16, level, "middle", muted=True))
        marks.append(svg.label(x, foot + 33, _brief(whole), "middle", bold=True))
    return names.figure(foot + 38, _described(stage, tree), [*titles, *outcomes], marks)


def commentary(stage: Stage) -> str:
    """What the step does, on the reader's own numbers."""
    problem, table = stage.problem, stage.problem.update
    seen, other = problem.labels[stage.seen], problem.labels[1 - stage.seen]
    name, evidence = problem.focus_name, write.number(table.evidence)
    if stage.step == "grow":
        return say(
            "The priors share out the root. Each hypothesis then shares out its own part, "
            "so a leaf is a prior times a likelihood. Every level adds up to 1."
        )
    if stage.step == "observe":
        leaves = " + ".join(write.number(table.product(place)) for place in range(len(problem.hypotheses)))
        return say(
            "You see {seen}. Add the leaves that agree: P({seen}) is {leaves}, or {evidence}.",
            seen=seen,
            leaves=leaves,
            evidence=write.both(table.evidence),
        )
    if stage.step == "delete":
        return say(
            "The leaves for {other} did not happen, so they go. "
            "Each hypothesis is left with one leaf, and every level adds up to {evidence}.",
            other=other,
            evidence=evidence,
        )
    quotient = f"{write.number(table.product(problem.focus))} ÷ {evidence}"
    posterior = write.both(problem.focus_posterior, as_percent=True)
    return say(
        "Divide everything by {evidence}, and each level adds up to 1 again. "
        "P({name} | {seen}) is {quotient}, or {posterior}.",
        evidence=evidence,
        name=name,
        seen=seen,
        quotient=quotient,
        posterior=posterior,
    )


def _leaf(stage: Stage, tree: CrossTable, hypothesis: int, outcome: int, name: names.Name) -> Html:
    fork, colour = (hypothesis + 0.5) * _PITCH, svg.hue(hypothesis)
    y, agrees = fork + (_FORK if outcome else -_FORK), outcome == stage.seen
    size = tree.cells[hypothesis][outcome]
    deleted, noticed = stage.pruned and not agrees, stage.step != "grow" and agrees
    chance = f"× {_brief(stage.source.rows[hypothesis][outcome])}"
    return h(
        "g",
        _limb((_BRANCH, fork), (_LEAF, y), colour, size),
        _gap(y) if deleted else _node(_LEAF, y, colour, size, marked=noticed),
        name.label(_LEAF + _NODE / 2 + 4, y + 4, muted=deleted, bold=noticed),
        not stage.pruned and svg.label(_LEAF - 62, y + (15 if outcome else -6), chance, "middle", muted=True),
    )


def _limb(start: tuple[float, float], end: tuple[float, float], colour: str, share: Fraction | int) -> Html:
    width, dashes = max(1.0, float(share) * _THICKEST), None if share else "2 4"
    return svg.bend(*start, *end, colour, stroke_width=width, stroke_dasharray=dashes, opacity=0.5)


def _box(x: float, y: float) -> dict[str, float]:
    return {"x": x - _NODE / 2, "y": y - 12, "width": _NODE, "height": 24, "rx": 6}


def _node(x: float, y: float, colour: str, share: Fraction | int, *, marked: bool = False) -> Child:
    text = _brief(share)
    narrowed = _NODE - 6 if len(text) > 6 else None
    return [
        svg.filled("rect", "pw-paper", **_box(x, y)),
        svg.filled("rect", colour, **_box(x, y), opacity=0.22 if marked else 0),
        svg.stroked("rect", colour, **_box(x, y), stroke_width=2.5 if marked else 1.25),
        svg.label(x, y + 5, text, "middle", bold=True, textLength=narrowed, lengthAdjust="spacingAndGlyphs"),
    ]


def _gap(y: float) -> Child:
    """Where a deleted leaf was."""
    return [
        svg.filled("rect", "pw-paper", **_box(_LEAF, y)),
        svg.stroked("rect", "pw-rest", **_box(_LEAF, y), stroke_dasharray="2 4"),
        svg.label(_LEAF, y + 4, say("deleted"), "middle", muted=True),
    ]


def _brief(share: Fraction | int) -> str:
    return write.short_fraction(share, 7) or write.decimal(share)


def _described(stage: Stage, tree: CrossTable) -> str:
    def branch(place: int, name: str) -> str:
        pairs = zip(stage.problem.labels, tree.cells[place], strict=True)
        leaves = ", ".join(f"{outcome} {_brief(leaf)}" for outcome, leaf in pairs)
        return say(
            "{name} {share}, with leaves {leaves}", name=name, share=_brief(tree.row_total(place)), leaves=leaves
        )

    branches = "; ".join(branch(place, name) for place, name in enumerate(stage.problem.hypotheses))
    return say("Probability tree. Root {root}; {branches}.", root=_brief(tree.total()), branches=branches)
