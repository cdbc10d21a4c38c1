"""A small site, and a week's work that is set on it."""

from priorwise.study.homework.assignment import Asked, Assignment, Lesson, OwnFamily, OwnProblem, Practice, Quiz
from priorwise.study.homework.contents import Contents, LessonPage, QuizPage
from priorwise.study.homework.paper import edition_of
from tests.engine.study.reader import CATALOGUE

SCREENING = {"prior": "1%", "outcomes": "positive", "likelihoods": "90%; 9%", "data": "positive"}
OPTIONS = [
    {"label": "It rises", "text": "It rises", "right": True},
    {"label": "It falls", "text": "It falls", "explanation": "A positive result favours illness."},
]
QUESTIONS = {
    "aaa": {"prompt": "What becomes of the chance of illness?", "options": OPTIONS},
    "bbb": {"prompt": "How probable is a positive?", "answer": "0.0981", "problem": SCREENING, "quantity": "evidence"},
}
CONTENTS = Contents(
    {"base-rates": LessonPage("Base rates", "lessons/base-rates.html")},
    {"base-rates": QuizPage("Base rates", QUESTIONS)},
    CATALOGUE,
)
OWN_SCREENING = OwnProblem(
    "A test for a rare illness",
    "One person in 100 is ill. The test finds 90% of them, and 9% of the well.",
    {"hypotheses": "ill, well", **SCREENING},
    (Asked("posterior of ill", "The test is positive. How probable is the illness?"), Asked("evidence")),
)
WEEK = Assignment(
    "k3x9",
    "Week 2",
    due="2027-01-08T17:00",
    items=(
        Lesson("base-rates"),
        Quiz("base-rates", ("aaa", "bbb")),
        Practice(("screening", "all-clear"), 5, edition_of(CATALOGUE.families_of("base-rates"))),
        OWN_SCREENING,
        OwnFamily("Another screening", "name: another\nfrom: screening", 1),
    ),
)
