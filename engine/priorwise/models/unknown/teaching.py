"""The steps and the mistakes that the workings of a rate, a count and a mean share."""

from priorwise.core.language import say
from priorwise.study.marking import Mistake
from priorwise.study.teaching import Teaching
from priorwise.study.terms import Form, Term, as_decimal, root
from priorwise.study.working import Cell, Step, working


def rooting(variance: Cell) -> Step:
    return Step(say("Take the square root."), [Cell("sd", say("Standard deviation"), root(variance.term), as_decimal)])


def spread_from(steps: list[Step], mistakes: list[Mistake], form: Form, *, is_squared: bool) -> Teaching:
    """Of the variance that the steps end in, or of its root. One more mistake is to give the other."""
    variance, advice = steps[-1].cells[-1], say("The standard deviation is the square root of the variance.")
    if is_squared:
        other = Mistake("gives-the-sd", root(variance.term), form, say("found the standard deviation"), advice)
        return [*mistakes, other], working(*steps)
    other = Mistake("gives-the-variance", variance.formula, form, say("found the variance"), advice)
    return [*mistakes, other], working(*steps, rooting(variance))


def other_side(chance: Term, form: Form, did: str = "") -> Mistake:
    did = did or say("found the area on the other side")
    return Mistake("takes-the-other-side", chance, form, did, say("Take it from 1."))
