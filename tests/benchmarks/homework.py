"""How quickly the report marks a class's homework."""

from random import Random
from statistics import median

from priorwise.core.records import from_json
from priorwise.study.envelope import sealed
from priorwise.study.expected import in_full
from priorwise.study.homework.assignment import Assignment, Practice
from priorwise.study.homework.assignment_file import write_assignment_link
from priorwise.study.homework.contents import Contents
from priorwise.study.homework.paper import Paper, edition_of
from priorwise.study.homework.work import FirstTry, Work, work_record
from tests.benchmarks.measure import Row, fresh_page, in_frames, ms
from tests.browser.support import control, ready
from tests.engine.study.homework.classroom import zipped
from tests.engine.study.reader import configs_in

FEW, MANY = 300, 2_000
MOST_MS = 20_000


def marking(bench):
    contents = from_json(Contents, configs_in(bench.site / "homework.html", "homework")[0])
    families = list(contents.catalogue.families.values())[:12]
    items = tuple(Practice((each.name,), 1, edition_of([each])) for each in families)
    paper = Paper(Assignment("k3x9", "Week 2", items=items), contents)
    (few, _), (many, key) = (_times(bench, paper, size) for size in (FEW, MANY))
    measure, each = f"Marking {FEW} hand-ins of 12 drawn problems", f"Each: {ms(few / FEW)}"
    yield Row(measure, ms(few), each, f"{few / MOST_MS:.2f} of the limit", f"Under {ms(MOST_MS)}", few < MOST_MS)
    ratio, target = f"{many / few:.1f} times slower", f"At most {MANY / FEW:.1f}"
    yield Row(f"Marking {MANY:,}", ms(many), f"{FEW}: {ms(few)}", ratio, target, many / few <= MANY / FEW)
    yield in_frames(f"A reply to a key, with {MANY:,} marked", key, 6)


def _times(bench, paper, size):
    """From the drop to the report, in a page that has drawn no problem yet; and for a key after that."""
    path = bench.scratch / f"{size}.zip"
    path.write_bytes(zipped({f"student_{each}_1_work.txt": _hand_in(paper, each) for each in range(1, size + 1)}))
    with fresh_page(bench.browser) as page:
        page.goto(f"{bench.url}homework.html#{write_assignment_link(paper.assignment, show='marks')}")
        report = ready(page, "pw-homework")
        page.evaluate("() => { probe.dropped = performance.now(); probe.marked = probe.nextAnswer(); }")
        control(report, "files").set_input_files(path)
        time = page.evaluate("probe.marked.then((end) => end - probe.dropped)")
        assert f"{size:,} students" in report.inner_text()
        report.get_by_text("Paste text instead").click()
        keys = []
        for letter in "abcdefg":
            control(report, "pasted").fill(letter)
            ready(report)
            keys.append(page.evaluate("probe.replyTime"))
        return time, median(keys)


def _hand_in(paper, number):
    """Two answers in three are right."""
    chance, student = Random(number), str(number)
    answers = {
        each.key: FirstTry(chance.choice([in_full(each.task.answer)] * 2 + [f"{chance.random():.3f}"]), each.numbers)
        for place in range(len(paper.assignment.items))
        for each in paper.problems(place, student)
    }
    return sealed(work_record(Work(paper.assignment.code, "Week 2", f"Student {number}", student, answers)))
