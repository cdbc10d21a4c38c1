"""The one grammar of a prior that is given by name, such as "beta 2 5" or "Gamma(shape=10, scale=0.5)".

A model says which kinds it takes, and makes its own belief from the two numbers.

>>> read_named("Gamma(10, scale=0.5)", (FLAT, GAMMA)).numbers
(Fraction(10, 1), Fraction(2, 1))
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import permutations
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from priorwise.core.errors import ProblemError, Repair, quoted
from priorwise.core.language import say, to_say
from priorwise.core.lazy import LazyModule
from priorwise.models.unknown import parameters
from priorwise.notation import cells, limits, write
from priorwise.notation.numbers import sharing_percent

if TYPE_CHECKING:
    from priorwise.models.unknown import featured_priors, quantile_priors
else:
    featured_priors = LazyModule("priorwise.models.unknown.featured_priors")
    quantile_priors = LazyModule("priorwise.models.unknown.quantile_priors")

Numbers: TypeAlias = tuple[Fraction, ...]


class Kind(NamedTuple):
    """One kind of prior, and how it may be written."""

    name: str
    spellings: Sequence[str]
    forms: Sequence[str]
    """As the manual has them."""
    ways: Mapping[tuple[str, ...], Callable[..., Numbers]]
    """For each set of features that fixes it, how their values become its own numbers."""
    advice: str
    unnamed: Sequence[str] = ()
    """The features that a number may be with no word before it."""
    letters: Mapping[str, Sequence[str]] | None = None
    """Words of its own, each with every feature that it means in some book. One with none only joins the numbers."""
    from_features: Callable[[Mapping[str, str]], tuple[Numbers, bool] | None] | None = None
    """Its own numbers from any two named features, if they fix it, and whether those had to be rounded."""
    from_quantiles: Callable[[str], Numbers] | None = None


class NamedPrior(NamedTuple):
    name: str
    numbers: Numbers
    """A beta's two, a gamma's shape and rate, a normal's mean and variance, or the ends of a uniform."""
    is_by_worth: bool = False
    """Whether the last number is, in place of a variance, how many measurements it is worth."""
    is_rounded: bool = False
    """Whether its features make the numbers irrational. They are then right to over 30 digits."""


class _Term(NamedTuple):
    features: Sequence[str]
    """What the word before it may mean. Empty if there is none."""
    text: str


def _positive(what: str) -> Callable[[str, str], Fraction]:
    return lambda text, field: parameters.read_positive(text, field, say(what))


_FEATURES: Mapping[str, Callable[[str, str], Fraction]] = {
    **dict.fromkeys(("a", "b"), lambda text, _: parameters.read_shape(text, say("Each of beta's numbers"))),
    **dict.fromkeys(("low", "high"), parameters.read_rate),
    "shape": lambda text, _: parameters.read_shape(text, say("The shape")),
    "rate": _positive(to_say("The rate")),
    "scale": _positive(to_say("The scale")),
    "mean": parameters.read_sized,
    "sd": _positive(to_say("The sd")),
    "variance": _positive(to_say("The variance")),
    "precision": _positive(to_say("The precision")),
    "worth": _positive(to_say("What a guess is worth")),
}
"""How each is read. Its name is also a word for it."""
_WORDS: Mapping[str, Sequence[str]] = {
    **{feature: (feature,) for feature in _FEATURES},
    **dict.fromkeys(("mu", "μ", "µ"), ("mean",)),
    **dict.fromkeys(("s.d.", "std", "stdev", "sigma", "σ", "standard deviation", "±", "+/-", "+-"), ("sd",)),
    **dict.fromkeys(("var", "σ²", "σ^2", "sigma^2", "sigma²"), ("variance",)),
    **dict.fromkeys(("sample size", "concentration"), ("worth",)),
    "mode": ("mode",),
    **dict.fromkeys(("and", "with"), ()),
}
_SUMMARIES = {"mean", "mode", "sd", "variance", "worth"}
_WHAT_IT_IS_WORTH = re.compile(r"(?i)(worth ?[=:]? ?[\d.,/]+) (?:trial|observation|measurement|reading|unit)s?\b")
_QUANTILE = re.compile(r"(?i)quantile|percentile|median")
_LONGEST = 5 * limits.NUMBER_LENGTH
_OPENING = re.compile(r"(?i)(?:\w{1,9} ?[~∼] ?)?([^\W\d_]*)(?:['’]s?)?(?: (?:prior|distribution))?[:,]? ?")
_BRACKETED = re.compile(r"[(\[]((?:[^()]|\([^()]*\))*)[)\]]")

FLAT = Kind("flat", ("flat", "uniform"), [to_say("flat")], {(): tuple}, to_say("A flat prior takes no numbers."))
TRIANGLE = Kind(
    "triangle", ("triangle", "triangular"), [to_say("triangle")], {(): tuple}, to_say("A triangle takes no numbers.")
)
UNIFORM = Kind(
    "uniform",
    ("uniform", "unif", "u", "flat", "equal"),
    [to_say("uniform"), to_say("uniform LOW HIGH")],
    {(): lambda: (Fraction(0), Fraction(1)), ("low", "high"): parameters.read_range},
    to_say("Uniform takes no numbers, or the two ends of a range, as in uniform 0.2 0.6."),
    unnamed=("low", "high"),
    letters=dict.fromkeys(("from", "to", "between", "on"), ()),
)
BETA = Kind(
    "beta",
    ("beta", "be"),
    [to_say("beta A B"), to_say("beta mean M sd S")],
    {("a", "b"): lambda a, b: (a, b)},
    to_say("Beta takes two numbers above 0, as in beta 2 5. Or name two of its mean, mode, sd, variance and worth."),
    unnamed=("a", "b"),
    letters={**dict.fromkeys(("alpha", "α", "shape1"), ("a",)), **dict.fromkeys(("beta", "β", "shape2"), ("b",))},
    from_features=featured_priors.beta_from,
    from_quantiles=quantile_priors.beta_from,
)
JEFFREYS = Kind(
    "beta",
    ("jeffreys", "jeffrey"),
    [to_say("jeffreys")],
    {(): lambda: (Fraction(1, 2),) * 2},
    to_say("Jeffreys takes no numbers."),
)
GAMMA = Kind(
    "gamma",
    ("gamma", "ga", "γ"),
    [to_say("gamma SHAPE RATE"), to_say("gamma SHAPE scale S"), to_say("gamma mean M sd S")],
    {("shape", "rate"): lambda shape, rate: (shape, rate), ("shape", "scale"): lambda shape, scale: (shape, 1 / scale)},
    to_say(
        "Gamma takes a shape and a rate, as in gamma 10 2, or gamma 10 scale 0.5. "
        "Or name two of its mean, mode, sd, variance and worth."
    ),
    unnamed=("shape", "rate"),
    letters={
        **dict.fromkeys(("alpha", "α", "a", "k"), ("shape",)),
        **dict.fromkeys(("lambda", "λ"), ("rate",)),
        **dict.fromkeys(("theta", "θ"), ("scale",)),
        **dict.fromkeys(("beta", "β", "b"), ("rate", "scale")),
    },
    from_features=featured_priors.gamma_from,
    from_quantiles=quantile_priors.gamma_from,
)
NORMAL = Kind(
    "normal",
    ("normal", "n", "norm", "gaussian"),
    [to_say("normal MEAN sd S"), to_say("normal MEAN variance V"), to_say("normal MEAN worth N")],
    {
        ("mean", "sd"): lambda mean, sd: (mean, sd**2),
        ("mean", "variance"): lambda mean, variance: (mean, variance),
        ("mean", "precision"): lambda mean, precision: (mean, 1 / precision),
        ("mean", "worth"): lambda mean, worth: (mean, worth),
    },
    to_say("Normal takes a mean and an sd, a variance or a worth, as in normal 100 sd 15."),
    unnamed=("mean", "sd", "variance"),
)
_NOISE = Kind(
    "",
    (),
    (),
    {
        (spread, *further): lambda it, *worth, power=power: (it**power, *worth)
        for spread, power in (("sd", 2), ("variance", 1), ("precision", -1))
        for further in ((), ("worth",))
    },
    to_say("Give the sd of one measurement, such as 2.5, or write variance 4. For a guess at it, write 2.5 worth 3."),
    unnamed=("sd",),
)


def read_named(text: str, kinds: Sequence[Kind]) -> NamedPrior:
    """A blank is the first of the `kinds`."""
    limits.check_count("prior", len(text := " ".join(text.split())), _LONGEST, "characters")
    opening = _OPENING.match(text or kinds[0].name)
    assert opening  # It may be empty.
    kind = next((kind for kind in kinds if opening[1].lower() in kind.spellings), None)
    if kind is None:
        forms = write.listing([say(form) for kind in kinds for form in kind.forms], "or")
        raise ProblemError(
            "prior", say("{text} is not a prior that this lab takes. Write {forms}.", text=quoted(text), forms=forms)
        )
    rest = text[opening.end() :]
    return _read(inside[1] if (inside := _BRACKETED.fullmatch(rest)) else rest, kind, "prior")


def is_named(text: str) -> bool:
    """Whether `text` is for `read_named`, and not a list of weights."""
    return not text.strip() or text.lstrip()[0].isalpha()


@lru_cache(maxsize=4)
def read_noise(text: str) -> tuple[Fraction | None, Fraction | None]:
    """The variance of one measurement, if it is given, and how many measurements that is worth, if it is a guess."""
    limits.check_count("noise", len(text := " ".join(text.split())), _LONGEST, "characters")
    if not text:
        return None, None
    noise = _read(text, _NOISE, "noise")
    return noise.numbers[0], noise.numbers[1] if noise.is_by_worth else None


def _read(text: str, kind: Kind, field: str) -> NamedPrior:
    if kind.from_quantiles and _QUANTILE.search(text):
        return NamedPrior(kind.name, kind.from_quantiles(text))
    terms = _terms(_WHAT_IT_IS_WORTH.sub(r"\1", text) if "worth" in text else text, kind)
    named = {term.features[0]: term.text for term in terms if len(term.features) == 1 and term.text}
    is_featured = len(named) == len(terms) == 2 and not _SUMMARIES.isdisjoint(named)
    if is_featured and kind.from_features and (found := kind.from_features(named)):
        return NamedPrior(kind.name, found[0], is_rounded=found[1])
    readings: dict[Numbers, dict[str, str]] = {}
    for texts in _fits(terms, kind):
        if "low" in texts:
            texts["low"] = sharing_percent(texts["low"], texts["high"], field)
        values = [_FEATURES[feature](each, field) for feature, each in texts.items()]
        readings.setdefault(kind.ways[tuple(texts)](*values), texts)
    if not readings:
        raise ProblemError(field, say(kind.advice))
    if len(readings) > 1:
        raise _books_differ(kind, list(readings.values()))
    return NamedPrior(kind.name, next(iter(readings)), "worth" in named)


def _terms(text: str, kind: Kind) -> list[_Term]:
    """Cuts at the words, and then between the numbers. A word with no number after it is a term with no text."""
    words = {**_WORDS, **(kind.letters or {})}
    pattern = "|".join(sorted(map(re.escape, words), key=len, reverse=True))
    if "low" in kind.unnamed:
        text = re.sub(r"(?<=[\d%]) ?[-–] ?(?=[\d.])", " to ", text)
    pieces = re.split(rf"(?i)(?<![^\W\d])({pattern})(?![^\W\d])(?: of\b)?\s*[=:]?", text.replace(";", " "))
    runs = zip([(), *(words.get(word.lower(), ()) for word in pieces[1::2])], pieces[::2], strict=True)
    filled = [(features, run.strip(" ,")) for features, run in runs if features or run.strip(" ,")]
    wanted = 1 if len(filled) > 1 else max(len(way) for way in kind.ways if set(way) <= set(kind.unnamed))
    return [
        _Term(() if place else features, cell)
        for features, run in filled
        for place, cell in enumerate(cells.cells(run, wanted) or [""])
    ]


def _fits(terms: Sequence[_Term], kind: Kind) -> Iterator[dict[str, str]]:
    """Each way in which every term is one of the features. Those with no word keep their order."""
    unnamed = [term for term in terms if not term.features]
    for features in kind.ways:
        for order in permutations(terms) if len(terms) == len(features) else ():
            pairs = list(zip(features, order, strict=True))
            in_order = [term for term in order if not term.features] == unnamed
            if in_order and all(term.text and feature in _meanings(term, kind) for feature, term in pairs):
                yield {feature: term.text for feature, term in pairs}


def _meanings(term: _Term, kind: Kind) -> Sequence[str]:
    """A book writes N(100, 15²) to show that the second number is the variance."""
    is_squared = "variance" in kind.unnamed and term.text.endswith(("²", "^2"))
    return term.features or [feature for feature in kind.unnamed if not (is_squared and feature == "sd")]


def _books_differ(kind: Kind, readings: Sequence[Mapping[str, str]]) -> ProblemError:
    """Only the last feature is ever in doubt."""
    (first, second), features = readings[0].values(), [list(reading)[-1] for reading in readings]
    if "sd" in features:
        labels = {"sd": say("It is the sd"), "variance": say("It is the variance")}
        message = say("Books differ: {text} could be the sd or the variance.", text=quoted(second))
    else:
        labels = {"rate": say("It is the rate"), "scale": say("It is the scale")}
        message = say("Books differ: {text} could be the rate or the scale.", text=quoted(second))
    repairs = [Repair(labels[it], {"prior": f"{kind.name} {first} {it} {second}"}) for it in features]
    return ProblemError("prior", message, repairs)
