"""The main results for a coin, as tiles and as a sentence."""

from priorwise.core.language import say, say_count
from priorwise.core.scale import Estimate
from priorwise.core.value import square_root
from priorwise.models.rate.column_chart import peak
from priorwise.models.rate.grid import RateGrid
from priorwise.notation import write
from priorwise.notation.typed import in_language
from priorwise.ui.html import Html
from priorwise.ui.tiles import tile, tiles, value


def headline(grid: RateGrid) -> str:
    outcome, chance = in_language(grid.outcomes[0], "data"), write.both(grid.mean(), as_percent=True)
    if not grid.data:
        return say("Before any data, the chance of {outcome} next is {chance}.", outcome=outcome, chance=chance)
    return say_count(
        "After {count} observation, the chance of {outcome} next is {chance}.",
        "After {count} observations, the chance of {outcome} next is {chance}.",
        len(grid.data),
        outcome=outcome,
        chance=chance,
    )


def summary_tiles(grid: RateGrid) -> Html:
    """The mode, mean, standard deviation and chance of a success next."""
    mean, deviation = grid.mean(), square_root(grid.variance())
    # Most of a grid's fractions, such as 14999/25000, say less than their percentages.
    share = value(Estimate(mean, is_chance=True), as_percent=True, room=7)
    outcome = in_language(grid.outcomes[0], "data")
    return tiles(
        _mode_tile(grid),
        tile("mean", say("Mean"), share, say("The balance point."), exact=mean),
        tile("sd", say("Standard deviation"), write.about(deviation), say("The spread.")),
        tile("predictive", say("Chance of {outcome} next", outcome=outcome), share, exact=mean),
    )


def _mode_tile(grid: RateGrid) -> Html:
    match grid.modes():
        case [mode]:
            # It is written as the axis writes it, if that loses nothing.
            figure = write.percent(mode) if (mode * 1000).denominator == 1 else value(mode, as_percent=True)
            return tile("modes", say("Mode"), figure, say("The tallest column."), exact=mode)
        case [_, _] as both:
            return tile("modes", say("Modes"), write.listing([*map(write.percent, both)]), say("These columns tie."))
        case modes:
            note = say("All columns are level.") if len(modes) == grid.points else peak(grid.credence)
            return tile("modes", say("Mode"), say("a tie"), note)
