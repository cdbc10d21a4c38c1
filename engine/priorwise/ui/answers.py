"""The answers to the field `ask`, as tiles."""

from collections.abc import Sequence

from priorwise.core.quantity import Answer, Kind, Leaders, Result
from priorwise.core.value import Bounds
from priorwise.notation import write
from priorwise.ui.html import Child, Html, h
from priorwise.ui.tiles import tile, tiles, value


def answer_tiles(answers: Sequence[Answer]) -> Html | None:
    return tiles([answer_tile(answer) for answer in answers]) if answers else None


def answer_tile(answer: Answer, beside_label: Child = None) -> Html:
    result = answer.result
    exact = None if isinstance(result, str | Bounds | Leaders) else result
    shown = figure(result, answer.question.quantity.kind)
    return tile("answers", [answer.question.label, beside_label], shown, exact=exact)


def figure(result: Result, kind: Kind) -> Child:
    if isinstance(result, str):
        return result
    if isinstance(result, Bounds) and kind == "probability" and all(map(write.short_fraction, result)):
        rounded = " to ".join(write.about(end, as_percent=True) for end in result)
        return [rounded, " ", h("span", f"(from {' to '.join(map(write.number, result))})", class_="pw-rounded")]
    if isinstance(result, Bounds):
        return [figure(result.low, kind), " to ", figure(result.high, kind)]
    if isinstance(result, Leaders):
        return write.listing([item if isinstance(item, str) else write.number(item) for item in result.items], "or")
    return write.odds(result) if kind == "odds" else value(result, as_percent=kind == "probability")
