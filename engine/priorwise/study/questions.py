"""An author's question, read from its configuration and checked against the engine."""

import re
from collections.abc import Mapping
from fractions import Fraction
from functools import cached_property
from itertools import combinations
from typing import Any

from priorwise.core.errors import ProblemError, quoted
from priorwise.core.language import say_as
from priorwise.core.model import Fields
from priorwise.notation.answers import ANY_AMOUNT, Wanted, read_value
from priorwise.notation.units import unit_asked_for
from priorwise.study.expected import Expected, Range, points, written
from priorwise.study.marking import Foreseen, Task, read
from priorwise.study.progress.codes import code_of
from priorwise.study.quotes import agrees, answer_to, quantity
from priorwise.study.rounding import round_differently
from priorwise.study.tasks import amended, task_for, untaught_task

_BEFORE_REASON = re.compile(r"(?:[,:;.]\s|\s[(—–-]\s?)(?=[^\W\d])")
_BOUND = re.compile(r"(?i)^(?:just )?(?:under|over|below|above|less than|more than|almost|exactly|still|[<>])\s*")
_SPOKEN = {"times": "×", "approx": "≈", "le": "≤", "ge": "≥", "div": "÷"}
_SPOKEN |= dict.fromkeys(("text", "left", "right", "mathrm"), "") | dict.fromkeys(",; ", " ")
_ANY_AMOUNT = Wanted("number", unit=ANY_AMOUNT)
_TEX_FRACTION = re.compile(r"\$\\[dt]?frac\{(\d+)\}\{(\d+)\}\$")


def in_words(text: str) -> str:
    """Plain text that holds TeX, as one would read it out. A dollar sign before a digit is money, and stays."""
    text = re.sub(r"\$+(?!\s)([^$]+)(?<!\s)\$+(?!\d)", r"\1", text)
    text = re.sub(r"\\[dt]?frac\{([^{}]*)\}\{([^{}]*)\}", r"\1/\2", text)
    text = re.sub(r"\\([a-z]+|[,; ])", lambda command: _spoken(command[1]), text)
    return " ".join(re.sub(r"[\\{}]", "", text).split())


def _spoken(command: str) -> str:
    if command in ("mid", "neg"):
        return f" {say_as('in a formula', 'given' if command == 'mid' else 'not')} "
    return _SPOKEN.get(command, command)


class Option:
    """One answer to choose. `label` and `explanation` are HTML, and `text` is the label as the author typed it."""

    def __init__(self, config: Mapping[str, Any]) -> None:
        self.label: str = config["label"]
        self.text: str = config["text"]
        self.right = bool(config.get("right"))
        self.explanation: str = config.get("explanation") or ""
        self.code: str = config.get("code") or code_of(self.text)
        """What progress and hand-ins know it by."""

    @property
    def opening(self) -> str:
        """The text up to any reason that follows it: "9/10" of "9/10, as before"."""
        return _BEFORE_REASON.split(_TEX_FRACTION.sub(r"\1/\2", self.text))[0].strip("*_ ").removesuffix(".")

    @property
    def spoken(self) -> str:
        """The text with its formulas in plain words, for where typeset ones cannot be read out."""
        return in_words(self.text)

    @property
    def value(self) -> Fraction | None:
        """The number that the option gives, if it gives one."""
        return _value(self.opening)


class Question:
    """A choice if it has options, else typed. `prompt` and `explanation` are HTML."""

    def __init__(self, config: Mapping[str, Any]) -> None:
        self.prompt: str = config.get("prompt") or ""
        self.text: str = config.get("text") or self.prompt
        """The prompt as plain text."""
        self.explanation: str = config.get("explanation") or ""
        self.options = tuple(map(Option, config.get("options") or ()))
        self.answer: str = config.get("answer") or ""
        self.problem: Fields = config.get("problem") or {}
        self.quantity: str = config.get("quantity") or ""
        self.unit: str = config.get("unit") or ""
        self.code: str = config.get("code", "")
        """Given only to a translation, which has the codes of its original."""
        self._mistakes = config.get("mistakes") or ()
        self.foreseen_codes = tuple(each.get("code") or code_of(each["value"]) for each in self._mistakes)

    @property
    def right_option(self) -> int:
        return next(place for place, option in enumerate(self.options) if option.right)

    @property
    def right(self) -> Option:
        return self.options[self.right_option]

    @cached_property
    def task(self) -> Task:
        """For a typed question. The answer is the engine's own, even where the author gave a rounding."""
        task = task_for(self.problem, self.quantity, self.unit or unit_asked_for(in_words(self.text)))
        foreseen = (
            Foreseen(_foreseen(each["value"], task), each["explanation"], each["value"], code)
            for each, code in zip(self._mistakes, self.foreseen_codes, strict=True)
        )
        return amended(task, foreseen=tuple(foreseen))

    @property
    def untaught_task(self) -> Task:
        return untaught_task(answer_to(self.problem, self.quantity))


def checked_question(config: Mapping[str, Any], where: str, *, scored: bool) -> Question:
    """Refuses, as the field `where`, a question that is unfair or whose answer could go stale."""
    try:
        question = Question(config)
        if not question.prompt.strip():
            raise _refusal("It has no prompt.")
        if bool(question.options) == bool(question.answer):
            raise _refusal("Give either options or an answer to type.")
        if question.problem and not question.quantity:
            raise _refusal("It has a problem, but does not name the quantity that it asks for.")
        if question.quantity and not question.problem:
            raise _refusal(f"It asks for {quoted(question.quantity)}, but has no problem.")
        if question.options:
            _check_options(question, scored=scored)
        else:
            _check_typed(question)
        if not scored and not question.explanation.strip():
            raise _refusal("A guess needs an explanation, to show with the answer.")
    except ProblemError as error:
        raise ProblemError(where, str(error) if error.field else error.message) from None
    return question


def _check_options(question: Question, *, scored: bool) -> None:
    options = question.options
    if len(options) < 2 or sum(option.right for option in options) != 1:
        raise _refusal("Give at least two options, and mark exactly one of them as right.")
    # As a range "0.1 to 0.2" is not "0.3 to 0.6", though it is as odds.
    ranged = question.quantity and isinstance(quantity(question.problem, question.quantity), Range)
    for first, second in combinations(options, 2):
        same_value = not ranged and first.value is not None and first.value == second.value
        if same_value or first.text.casefold().split() == second.text.casefold().split():
            raise _refusal(f"The options {quoted(first.text)} and {quoted(second.text)} have the same value.")
    for option in options:
        if scored and not option.right and not option.explanation.strip():
            raise _refusal(f"The wrong option {quoted(option.text)} has no explanation.")
    if question.quantity:
        _check_against_engine(question)
    elif _value(_BOUND.sub("", question.right.opening)) is not None:
        raise _unsourced(question.right.opening)


def _check_against_engine(question: Question) -> None:
    truth = quantity(question.problem, question.quantity)
    if not _says(question.right, truth):
        raise _stale(question, question.right.text, truth)
    for option in question.options:
        if not option.right and _says(option, truth):
            raise _refusal(f"The option {quoted(option.text)} is marked wrong, but it is right too.")


def _check_typed(question: Question) -> None:
    if not question.quantity:
        raise _unsourced(question.answer)
    task = question.task
    if not agrees(task.unit.without(question.answer), task.answer):
        raise _stale(question, question.answer, task.answer)
    values = [mistake.value for mistake in task.foreseen]
    repeated = len(set(map(points, values))) < len(values)
    if repeated or not all(round_differently([task.answer, value]) for value in values):
        raise _refusal("A foreseen mistake has the same value as another, or as the answer once rounded.")


def _foreseen(text: str, task: Task) -> Expected:
    kind = "number" if task.kind == "probability" else task.kind  # Odds may be foreseen for a probability.
    low, *high = (reading.value for reading in read(text, task._replace(kind=kind))[0])
    return Range(low, high[0]) if high else low


def _says(option: Option, truth: Expected | str) -> bool:
    return agrees(option.text, truth) or agrees(option.opening, truth)


def _value(text: str) -> Fraction | None:
    try:
        return read_value(text, _ANY_AMOUNT).value
    except ProblemError:
        return None


def _stale(question: Question, marked: str, truth: Expected | str) -> ProblemError:
    kind = answer_to(question.problem, question.quantity).question.quantity.kind
    shown = quoted(truth) if isinstance(truth, str) else written(truth, kind)
    return _refusal(f"The marked answer is {quoted(marked)}, but {quoted(question.quantity)} is {shown}.")


def _unsourced(answer: str) -> ProblemError:
    return _refusal(f"The answer {quoted(answer)} has no source. Give a problem and a quantity, so that it is checked.")


def _refusal(message: str) -> ProblemError:
    return ProblemError("", message)
