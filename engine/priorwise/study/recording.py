"""From a student's attempt to what progress keeps of it, and back."""

from collections import Counter
from collections.abc import Sequence
from string import ascii_lowercase

from priorwise.study.attempt import Attempt
from priorwise.study.marking import Mark
from priorwise.study.progress.codes import LENGTH, code_of
from priorwise.study.progress.quizzes import QuestionRecord
from priorwise.study.questions import Question
from priorwise.study.status import FIRST_TIME, LATER, WRONG

_LONGEST_RESPONSE = 255


def question_codes(questions: Sequence[Question]) -> list[str]:
    """A question is known by its prompt or, where two have the same code, by its answers too."""
    prompts = Counter(code_of(question.text) for question in questions)
    codes: list[str] = []
    for question in questions:
        text = question.text
        if prompts[code_of(text)] > 1:
            text += question.answer + "".join(sorted(option.text for option in question.options))
        while code_of(text) in codes:
            text += "+"
        codes.append(question.code or code_of(text))
    return codes


def mistake_code(mark: Mark | None) -> str:
    """That of the foreseen answer or the mistaken rule behind a mark, if there is one."""
    if mark and mark.foreseen:
        return mark.foreseen.code
    return code_of(mark.mistakes[0].rule) if mark and mark.mistakes else ""


def recorded(record: QuestionRecord, question: Question, attempt: Attempt) -> QuestionRecord:
    """The record once the attempt has been marked, or has changed its status."""
    if question.options:
        wrong = [question.options[place].code for place in attempt.tried]
        return record.after(attempt.status, "".join(wrong[:1]), "".join(wrong))
    mark = attempt.mark(question.task)
    if not mark or mark.verdict == "unmarked":
        return record.after(attempt.status, "", attempt.text if attempt.status in (FIRST_TIME, LATER) else record.tried)
    return record.after(attempt.status, mistake_code(mark), attempt.checked or "")


def resumed(record: QuestionRecord, question: Question, attempt: Attempt) -> Attempt:
    """The attempt in hand or, where the record has moved on without it, the one that the record tells of."""
    if attempt.status == record.status:
        return attempt
    kept = attempt if record.status == WRONG and not attempt.settled else Attempt()
    if not question.options:
        restored = kept._replace(status=record.status, text=kept.text or record.tried, checked=record.tried or None)
        mark = restored.mark(question.task)
        # The quiz may have been corrected since, and a verdict must not contradict the status.
        return restored._replace(checked=None) if mark and mark.verdict != "wrong" else restored
    codes = [record.tried[start : start + LENGTH] for start in range(0, len(record.tried), LENGTH)]
    options = enumerate(question.options)
    tried = tuple(place for place, option in options if not option.right and option.code in codes)
    chosen = str(question.right_option) if record.status in (FIRST_TIME, LATER) else kept.text
    return kept._replace(status=record.status, tried=tried, text=chosen)


def interaction(name: str, question: Question, attempt: Attempt) -> dict[str, str]:
    """A first try, by the names of its elements under `cmi.interactions.N`, in the order in which to set them."""
    if question.options:
        right = ascii_lowercase[question.right_option % 26]
        response = ascii_lowercase[int(attempt.text) % 26] if attempt.text else ""
    else:
        right, response = question.answer, attempt.text
    return {
        "id": name,
        "type": "choice" if question.options else "fill-in",
        "correct_responses.0.pattern": right[:_LONGEST_RESPONSE],
        "weighting": "1",
        "student_response": response[:_LONGEST_RESPONSE],
        "result": "correct" if attempt.status == FIRST_TIME else "wrong",
    }
