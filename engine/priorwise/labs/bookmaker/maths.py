"""The prices that each ticket could have, if the others were kept."""

from collections.abc import Sequence

from priorwise.models.givens.maths.region import Fact, Range, Region
from priorwise.models.givens.maths.simplex import Budget


def safe_prices(facts: Sequence[Fact], size: int) -> list[Range | None]:
    """None for a ticket whose price cannot mend the others. For a few facts only, so the work is not counted."""
    budget, found = Budget(float("inf")), list[Range | None]()
    for place, fact in enumerate(facts):
        others = Region([*facts[:place], *facts[place + 1 :]], size, budget)
        can_fit = not others.is_empty and fact.share.whole & others.possible
        found.append(others.range(fact.share, budget) if can_fit else None)
    return found
