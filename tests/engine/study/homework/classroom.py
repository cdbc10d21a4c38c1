"""A class that does the week's work. Its answers come from Bayes' rule as written here, and not from the engine."""

import csv
import io
from base64 import b64encode
from fractions import Fraction
from zipfile import ZIP_DEFLATED, ZipFile

from priorwise.study.envelope import sealed
from priorwise.study.homework.paper import Paper
from priorwise.study.homework.work import FirstTry, Work, identity, work_record
from priorwise.study.progress.codes import code_of
from tests.engine.study.homework.week import CONTENTS, WEEK

PAPER = Paper(WEEK, CONTENTS)
FIXED = {
    0: (code_of("It rises"), code_of("It falls")),
    1: ("0.0981", "0.9"),
    7: ("10/109", "90%"),
    8: ("9.81%", "0.9"),
}
"""By the problem's place, the right answer and a known slip."""

CANVAS = """\
Student,ID,SIS User ID,SIS Login ID,Section,Essay (70),Week 2 (71),Assignments Current Score,Final Score
,,,,,Manual Posting,,,
    Points Possible,,,,,50.00,20.00,(read only),(read only)
"Díaz, Eva",31,001003,ediaz,Stats,44.00,,88.00,62.86
"Lee, Ann",32,001001,alee,Stats,31.50,,63.00,45.00
"Lee, Ann",33,001002,alee2,Stats,EX,,,0.00
"Roy, Max",34,001004,mroy,Stats,12.00,,24.00,17.14
"""
MOODLE = """\
"First name","Last name","ID number",Institution,Department,"Email address","Quiz: Essay (Real)",\
"Assignment: Week 2 (Real)","Course total (Real)","Last downloaded from this course"
Eva,Díaz,001003,,Maths,ediaz@example.org,44.00,-,44.00,1799400000
Ann,Lee,001001,,Maths,alee@example.org,31.50,-,31.50,1799400000
Ann,Lee,001002,,Maths,alee2@example.org,-,-,-,1799400000
Max,Roy,001004,,Maths,mroy@example.org,12.00,-,12.00,1799400000
"""
WORKSHEET = """\
\ufeffIdentifier,"Full name","Email address",Status,Grade,"Maximum Grade","Grade can be changed",\
"Last modified (submission)","Last modified (grade)","Feedback comments"
"Participant 51","Eva Díaz",ediaz@example.org,Submitted,,100.00,Yes,"Friday, 8 January 2027, 4:00 PM",-,Well done
"Participant 52","Ann Lee",alee@example.org,Submitted,,100.00,Yes,"Friday, 8 January 2027, 4:00 PM",-,
"Participant 53","Ann Lee",alee2@example.org,Submitted,,100.00,Yes,"Friday, 8 January 2027, 4:00 PM",-,
"Participant 54","Max Roy",mroy@example.org,"No submission",,100.00,Yes,-,-,
"""


def by_bayes(numbers):
    """The right answer to a drawn problem, and the conditional reversed."""
    base, hit, alarm = (Fraction(numbers[name]) for name in ("base", "hit", "alarm"))
    if numbers["family"] == "all-clear":
        hit, alarm = 1 - hit, 1 - alarm
    return str(base * hit / (base * hit + (1 - base) * alarm)), str(hit)


def hand_in(name, identifier, plan, made="2027-01-08T16:00", numbers_of=None, **more):
    """`plan` has for each of the ten problems r (right), s (a known slip), - (not attempted), or an answer."""
    student = identity(numbers_of or identifier)
    problems = [each for place in range(len(WEEK.items)) for each in PAPER.problems(place, student)]
    answers = {}
    for place, (problem, step) in enumerate(zip(problems, plan, strict=True)):
        right, slip = FIXED.get(place) or by_bayes(problem.numbers)
        if step != "-":
            answers[problem.key] = FirstTry({"r": right, "s": slip}.get(step, step), problem.numbers)
    return sealed(work_record(Work(WEEK.code, WEEK.title, name, identifier, answers, made)) | more)


def trio(identifiers=("1001", "1002", "1003")):
    """They earn 10, 4 and 7. The second has written a score into the hand-in, and the third is late."""
    return [
        hand_in("Ann Lee", identifiers[0], "rrrrrrrrrr"),
        hand_in("Ann Lee", identifiers[1], "srrrrs-s--", score=10),
        hand_in("Eva Diaz", identifiers[2], "rrrrrrssrs", "2027-01-08T17:01"),
    ]


def as_html(text):
    return "<html><body><p>" + text.replace("\n", "<br>").replace("=", "&#61;") + "</p></body></html>"


def canvas_zip(texts):
    first, second, third = texts
    return zipped(
        {"leeann_32_905_a.txt": first, "leeann_33_text.html": as_html(second), "díazeva_LATE_31_9_a.txt": third}
    )


def moodle_zip(texts):
    names = [
        "Ann Lee_52_assignsubmission_file/a.txt",
        "Ann Lee_53_assignsubmission_onlinetext/onlinetext.html",
        "Eva Díaz_51_assignsubmission_file_a.txt",
    ]
    return zipped(dict(zip(names, [texts[0], as_html(texts[1]), texts[2]], strict=True)))


def zipped(files):
    with ZipFile(out := io.BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return out.getvalue()


def dropped(name, contents):
    """The event for one file."""
    binary = isinstance(contents, bytes)
    return "file", "files", b64encode(contents).decode() if binary else contents, {}, False, name, binary


def cells(text):
    return list(csv.reader(io.StringIO(text.removeprefix("\ufeff"))))
