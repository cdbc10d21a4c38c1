"""What can be asked of any belief about an unknown number: summaries, intervals, ranges and Bayes factors."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import cache, lru_cache, partial
from typing import Any, Concatenate, Generic, NamedTuple, Protocol, TypeVar

from priorwise.core.belief import Belief, deviation, interval, scale_of
from priorwise.core.errors import ProblemError, in_quotes, quoted
from priorwise.core.language import current_language, say, to_say
from priorwise.core.quantity import NO_TEACHERS, Blank, Identity, Kind, Leaders, Quantity, Result, Teachers
from priorwise.core.ratio import over, times
from priorwise.core.scale import Scale
from priorwise.core.value import Approximate, Value
from priorwise.models.unknown.amounts import without_unit
from priorwise.models.unknown.maths.logs import LEAST_LOG, exp_of, log_of
from priorwise.models.unknown.parameters import read_sized
from priorwise.models.unknown.problem import BeliefT, Sense
from priorwise.notation import quantity_names, write
from priorwise.notation.numbers import read_probability
from priorwise.notation.quantity_names import FIELD
from priorwise.notation.typed import in_language

_FARTHEST_TAIL = Fraction(1, 10**100)


class Subject(NamedTuple):
    """What a question can be about: the one unknown, a group's, or a difference or ratio."""

    name: str
    posterior: Belief
    prior: Belief | None = None
    sense: Sense | None = None
    teachers: Teachers = NO_TEACHERS

    @property
    def is_chance(self) -> bool:
        return self.sense in ((0, 1), (-1, 1))


class Named(Protocol):
    @property
    def name(self) -> str: ...


SubjectT = TypeVar("SubjectT", bound=Named)


class Asker(NamedTuple, Generic[SubjectT]):
    """Makes quantities about some subjects. With several, each name ends in "of" and a blank for which."""

    subjects: Sequence[SubjectT]
    noun: str
    kind: Kind
    """Of the unknown's own values."""
    example: tuple[str, str]
    """A likely range, for the form's hints."""
    unit: str = ""
    """What may follow a value."""
    unsaid: str = to_say("With two groups, say which: end with {endings}.")
    """The refusal of a question that names none of several subjects. It is marked `to_say`."""

    def __call__(
        self,
        name: str,
        label: str,
        kind: Kind,
        compute: Callable[..., Result | None],
        *blanks: Blank,
        teach: Callable[Concatenate[SubjectT, ...], object] | None = None,
        scale: Callable[[SubjectT], Scale] | None = None,
        **more: Any,
    ) -> Quantity:
        """`compute` and `teach` take the subject, and then what the blanks were read as."""
        if several := len(self.subjects) > 1:
            name, label = f"{name} of {{}}", f"{label}: {{}}"
            blanks = (*blanks, _which(tuple(each.name for each in self.subjects), self.unsaid, current_language()))

        def of_subject(function: Callable[..., Any]) -> Callable[..., Any]:
            if several:
                return lambda *read: function(self.subjects[read[-1]], *read[:-1])
            return partial(function, self.subjects[0])

        shown = scale and of_subject(lambda subject, *_: scale(subject))
        taught = teach and of_subject(teach)
        return Quantity(name, label, kind, of_subject(compute), blanks, taught, by_name=several, scale=shown, **more)

    def value_blank(self, label: str = "", end: int = 0) -> Blank:
        def read(text: str) -> Fraction:
            return read_sized(without_unit(text, self.unit, FIELD), FIELD)

        return Blank(label or say("Value"), read, example=self.example[end])


@lru_cache(maxsize=4)
def _which(names: Sequence[str], unsaid: str, _language: str) -> Blank:
    """The blank for which of several subjects, with which every quantity ends."""
    blank = quantity_names.name_blank(say("Of"), names, "things that it can be asked of", "")

    def read(text: str) -> int:
        if not text:
            endings = [in_quotes(in_language(f"of {name}", "question")) for name in names]
            raise ProblemError(FIELD, say(unsaid, endings=write.listing(endings, "or")))
        place: int = blank.read(text.removeprefix("the ") if text not in names else text)
        return place

    return blank._replace(read=read)


def summaries(ask: Asker[Subject], mass: Fraction) -> list[Quantity]:
    kind, share, alone = ask.kind, write.percent(mass, 6), len(ask.subjects) == 1
    level = Blank(say("Share below it"), _read_level, example="25%")
    held = Blank(say("Mass"), _read_mass, example="80%")

    def equal(subject: Subject, wanted: Fraction = mass) -> Any:
        return interval(subject.posterior, wanted)

    def narrowest(subject: Subject) -> Any:
        return subject.posterior.narrowest(mass)

    def ends(name: str, find: Callable[[Subject], Any], low: str, high: str) -> list[Quantity]:
        def end(place: int, subject: Subject) -> Value | None:
            return found[place] if (found := find(subject)) else None

        return [
            own(f"{name} low", say(low, mass=share), kind, partial(end, 0), offered=False),
            own(f"{name} high", say(high, mass=share), kind, partial(end, 1), offered=False),
        ]

    def scale(subject: Subject) -> Scale:
        return scale_of(subject.posterior, mass, is_chance=subject.is_chance)

    own, size = partial(ask.__call__, scale=scale), partial(ask.__call__, scale=lambda _: Scale(is_chance=False))
    width = partial(ask.__call__, scale=lambda subject: Scale(is_chance=subject.is_chance))
    return [
        own("mean", say("Mean"), kind, lambda subject: subject.posterior.mean(), key="mean", **_as(Identity.MEAN)),
        own("median", say("Median"), kind, _median, key="median", **_as(Identity.MEDIAN)),
        own("modes", say("Modes"), kind, _modes, key="modes" * alone, offered=False),
        own("mode", say("Mode"), kind, lambda subject: _only(_modes(subject)), **_as(Identity.MODE)),
        width(
            "sd", say("Standard deviation"), "number", lambda it: deviation(it.posterior), key="sd", **_as(Identity.SD)
        ),
        size("variance", say("Variance"), "number", lambda it: it.posterior.variance(), **_as(Identity.VARIANCE)),
        own("quantile {}", say("Quantile {level}", level="{}"), kind, lambda it, at: it.posterior.quantile(at), level),
        *ends("interval", equal, to_say("Low end of the {mass} interval"), to_say("High end of the {mass} interval")),
        own("interval", say("{mass} interval", mass=share), kind, equal, key="interval", **_as(Identity.INTERVAL)),
        own("interval holding {}", say("{mass} interval", mass="{}"), kind, equal, held, offered=False),
        *ends(
            "narrowest",
            narrowest,
            to_say("Low end of the narrowest {mass} interval"),
            to_say("High end of the narrowest {mass} interval"),
        ),
        own("narrowest", say("Narrowest {mass} interval", mass=share), kind, narrowest),
    ]


def ranges(ask: Asker[Subject]) -> list[Quantity]:
    value, ends = ask.value_blank(), (ask.value_blank(say("From")), ask.value_blank(say("To"), 1))
    noun = ask.noun if len(ask.subjects) == 1 else ""
    is_listed = ask.subjects[0].posterior.listed

    def chance(name: str, label: str, compute: Callable[..., Value], *blanks: Blank, **more: Any) -> Quantity:
        def of(subject: Subject, *values: Fraction) -> Value:
            return compute(subject.posterior, *sorted(checked(each, subject.sense) for each in values))

        said = say(label, name=noun, value="{}", low="{}", high="{}").replace("( ", "(")
        return ask(f"probability {name}", said, "probability", of, *blanks, **more)

    def between(name: str, label: str, **closed: Any) -> Quantity:
        """Of a range that leaves out an end. The form offers only the one that has both."""
        return chance(name, label, partial(_between, **closed), *ends, offered=False)

    at_most, at_least, within = _as(Identity.AT_MOST), _as(Identity.AT_LEAST), Identity.BETWEEN
    neither = {"has_low": False, "has_high": False}
    return [
        # Translators: in each of these, {name} is left out where the label ends by saying what it is about.
        chance("below {}", to_say("P({name} below {value})"), lambda of, x: of.below(x), value, **_as(Identity.BELOW)),
        chance("above {}", to_say("P({name} above {value})"), lambda of, x: of.above(x), value, **_as(Identity.ABOVE)),
        chance("between {} and {}", to_say("P({name} between {low} and {high})"), _between, *ends, identity=within),
        chance("at most {}", to_say("P({name} at most {value})"), _at_most, value, offered=is_listed, **at_most),
        chance("at least {}", to_say("P({name} at least {value})"), _at_least, value, offered=is_listed, **at_least),
        between("strictly between {} and {}", to_say("P({name} strictly between {low} and {high})"), **neither),
        between("above {} and at most {}", to_say("P({name} above {low} and at most {high})"), has_low=False),
        between("at least {} and below {}", to_say("P({name} at least {low} and below {high})"), has_high=False),
    ]


def factors(ask: Asker[Subject]) -> list[Quantity]:
    below, above = say("Bayes factor for below {value}", value="{}"), say("Bayes factor for above {value}", value="{}")
    return [
        ask("factor below {}", below, "number", partial(_factor, is_below=True), ask.value_blank()),
        ask("factor above {}", above, "number", partial(_factor, is_below=False), ask.value_blank()),
    ]


def checked(value: Fraction, sense: Sense | None) -> Fraction:
    least, most = sense or (None, None)
    if (least is not None and value < least) or (most is not None and value > most):
        text = quoted(write.number(value))
        if most is None:
            raise ProblemError(
                FIELD, say("{text} is outside its range, which is from {least} up.", text=text, least=least)
            )
        message = say(
            "{text} is outside its range, which is from {least} to {most}.", text=text, least=least, most=most
        )
        if abs(value) <= 100:
            message += " " + say("Write a percentage with its sign, as in 20%.")
        raise ProblemError(FIELD, message)
    return value


def proper(prior: BeliefT | None) -> BeliefT:
    if prior is None:
        raise ProblemError(FIELD, say("A flat prior gives no odds, and so no Bayes factor. Give another prior."))
    return prior


def factor_from(logarithm: float) -> Value:
    if logarithm > -LEAST_LOG:
        raise ProblemError(
            FIELD, say("This Bayes factor is too large to write. It has hundreds of millions of digits.")
        )
    return Approximate(exp_of(logarithm), 6 if logarithm > LEAST_LOG else 0)


@cache
def _as(identity: Identity) -> dict[str, Any]:
    """The arguments that give a quantity this identity, and each subject's own way of teaching it."""

    def teach(subject: Subject, *read: Fraction) -> object:
        return subject.teachers[identity](*read) if identity in subject.teachers else None

    return {"identity": identity, "teach": teach}


def _median(subject: Subject) -> Value:
    return subject.posterior.quantile(Fraction(1, 2))


def _modes(subject: Subject) -> Leaders | None:
    return Leaders(modes) if (modes := subject.posterior.modes()) else None


def _only(modes: Leaders | None) -> Result | None:
    return modes.items[0] if modes and len(modes.items) == 1 else modes


def _between(belief: Belief, low: Fraction, high: Fraction, **ends: bool) -> Value:
    return belief.between(low, high, **ends)


def _at_most(belief: Belief, value: Fraction) -> Value:
    least, _ = belief.support
    return belief.below(value) if least is None else belief.between(min(value, least), value)


def _at_least(belief: Belief, value: Fraction) -> Value:
    _, most = belief.support
    return belief.above(value) if most is None else belief.between(value, max(value, most))


def _sides(belief: Belief, value: Fraction, *, is_below: bool) -> tuple[Value, Value]:
    """The mass on one side of a value, and the rest."""
    if is_below:
        return belief.below(value), _at_least(belief, value)
    return belief.above(value), _at_most(belief, value)


def _factor(subject: Subject, value: Fraction, *, is_below: bool) -> Value:
    """The posterior odds over the prior odds."""
    prior, prior_rest = _sides(proper(subject.prior), checked(value, subject.sense), is_below=is_below)
    if not prior or not prior_rest:
        message = say(
            "The prior is already sure about that side of {value}, so there is no factor.", value=write.number(value)
        )
        raise ProblemError(FIELD, message)
    posterior, rest = _sides(subject.posterior, value, is_below=is_below)
    terms = (posterior, prior_rest, rest, prior)
    if len(exact := [term for term in terms if not isinstance(term, Approximate)]) == 4:
        return over(times(*exact[:2]), times(*exact[2:]))
    if any(isinstance(term, Approximate) and not term.digits for term in terms):
        raise ProblemError(FIELD, say("This value is too far out in a tail for a Bayes factor to be worked out."))
    return factor_from(log_of(posterior) + log_of(prior_rest) - log_of(rest) - log_of(prior))


def _read_mass(text: str) -> Fraction:
    if not (mass := _read_level(text)):
        raise ProblemError(FIELD, say("An interval must hold more than 0."))
    return mass


def _read_level(text: str) -> Fraction:
    level = read_probability(text, FIELD)
    if 0 < min(level, 1 - level) < _FARTHEST_TAIL:
        raise ProblemError(
            FIELD, say("{text} is beyond the limit for a quantile, which is 10⁻¹⁰⁰ from 0 or 1.", text=quoted(text))
        )
    return level
