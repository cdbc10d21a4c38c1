"""A class's marks: one student for each identifier, and how each item went."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from priorwise.core.language import say, say_count
from priorwise.notation import write
from priorwise.study.class_report.files import Sender, sender_of
from priorwise.study.class_report.outline import Item, Mistake, Topic
from priorwise.study.class_report.pile import Refusal
from priorwise.study.class_report.tally import Count, ItemTally, TopicTally, commonest
from priorwise.study.homework.assignment import Assignment, Practice, Quiz, marks_of
from priorwise.study.homework.paper import Paper, families_of, title_of
from priorwise.study.homework.report.marked_hand_in import Answer, MarkedHandIn
from priorwise.study.homework.work import identity
from priorwise.study.questions import in_words


class Student(NamedTuple):
    hand_ins: Sequence[MarkedHandIn]
    """The earliest first."""
    answers: Sequence[Answer | None]
    """The earliest first try at each problem, which is the one that counts."""
    made: str
    """When the last of those was handed in."""
    late: bool
    disagrees: bool
    senders: frozenset[Sender]

    @property
    def name(self) -> str:
        return self.hand_ins[0].name

    @property
    def identifier(self) -> str:
        return self.hand_ins[0].identifier

    @property
    def mark(self) -> int:
        return sum(each.right for each in self.answers if each)

    @property
    def untried(self) -> int:
        return self.answers.count(None)

    @property
    def flags(self) -> list[str]:
        """What the teacher should look at."""
        foreign, strays = sum(each.foreign for each in self.answers if each), self.hand_ins[-1].strays
        names = list({each.name.casefold(): each.name for each in self.hand_ins}.values())
        flags = [
            self.disagrees and say("Their hand-ins disagree. The earliest answer to each problem counts."),
            len(names) > 1 and say("Handed in under the names {names}.", names=write.listing(names)),
            len(self.senders) > 1
            and say_count("Sent from {count} account.", "Sent from {count} accounts.", len(self.senders)),
            foreign and say("Not the numbers that this identifier draws: {problems}.", problems=_problems(foreign)),
            strays and say("Answered, but not in this assignment now: {problems}.", problems=_problems(strays)),
        ]
        return [each for each in flags if isinstance(each, str)]


def students_of(assignment: Assignment, hand_ins: Iterable[MarkedHandIn], refusals: Iterable[Refusal]) -> list[Student]:
    """By name. The `refusals` tell who else sent the same hand-in."""
    copies: defaultdict[str, list[str]] = defaultdict(list)
    for refusal in refusals:
        copies[refusal.repeats].append(refusal.file)
    groups: defaultdict[str, list[MarkedHandIn]] = defaultdict(list)
    for hand_in in sorted(hand_ins, key=lambda each: (not each.made, each.made)):
        if not hand_in.refusal:
            groups[identity(hand_in.identifier)].append(hand_in)
    students = [
        _student(group, assignment.due, [file for each in group for file in (each.file, *copies[each.file])])
        for group in groups.values()
    ]
    return sorted(students, key=lambda each: (each.name.casefold(), each.identifier))


def spans(assignment: Assignment) -> dict[int, slice]:
    """Where each marked item's answers stand among a student's, by the item's place."""
    ends = pairwise(accumulate(map(marks_of, assignment.items), initial=0))
    return {place: slice(start, end) for place, (start, end) in enumerate(ends) if start < end}


def item_name(paper: Paper, place: int) -> str:
    """A lesson's quiz and its practice have one title."""
    title = title_of(item := paper.assignment.items[place], paper.contents)
    if isinstance(item, Quiz):
        return say("{title} (quiz, item {number})", title=title, number=place + 1)
    if isinstance(item, Practice):
        return say("{title} (practice, item {number})", title=title, number=place + 1)
    return say("{title} (item {number})", title=title, number=place + 1)


def tally(paper: Paper, students: Sequence[Student]) -> list[TopicTally]:
    """The items that anyone tried."""
    tallies = [
        _topic(paper, place, [each.answers[span] for each in students])
        for place, span in spans(paper.assignment).items()
    ]
    return [each for each in tallies if each.items]


def _problems(count: int) -> str:
    return say_count("{count} problem", "{count} problems", count)


def _student(hand_ins: Sequence[MarkedHandIn], due: str, files: Iterable[str]) -> Student:
    answers, made, disagrees = hand_ins[0].answers, hand_ins[0].made, False
    for later in hand_ins[1:]:
        pairs = list(zip(answers, later.answers, strict=True))
        disagrees |= any(ours and theirs and ours != theirs for ours, theirs in pairs)
        if any(theirs and not ours for ours, theirs in pairs):
            answers, made = tuple(ours or theirs for ours, theirs in pairs), later.made
    senders = frozenset(sender for sender in map(sender_of, files) if sender.account)
    return Student(hand_ins, answers, made, bool(due) and made > due, disagrees, senders)


def _topic(paper: Paper, place: int, answers: Sequence[Sequence[Answer | None]]) -> TopicTally:
    set_item, lessons = paper.assignment.items[place], paper.contents.lessons
    families = families_of(set_item, paper.contents)
    if families:  # They take turns.
        items = [Item(each.name, say("Practice"), each.title, {}) for each in families]
    else:
        items = list(_questions(paper, place))
    tallies = [_item(item, [each[turn :: len(items)] for each in answers]) for turn, item in enumerate(items)]
    lesson = lessons.get(set_item.name if isinstance(set_item, Quiz) else families[0].topic if families else "")
    title, address = item_name(paper, place), lesson.address if lesson else ""
    topic = Topic(str(place), title, address, () if families else tuple(items))
    return TopicTally(topic, [each for each in tallies if each.students])


def _questions(paper: Paper, place: int) -> Iterator[Item]:
    for number, problem in enumerate(paper.problems(place, ""), 1):
        text = in_words(problem.question.text) if problem.question else problem.ask
        yield Item(problem.key, say("Question {number}", number=number), text, {})


def _item(item: Item, by_student: Sequence[Sequence[Answer | None]]) -> ItemTally:
    answers = [answer for each in by_student for answer in each if answer]
    names = {each.rule: each.mistake for each in reversed(answers) if each.rule}
    mistakes = Counter(Mistake(names.get(each.rule, each.mistake), each.why) for each in answers if each.mistake)
    spellings = {each.value: each.text for each in reversed(answers)}
    unexplained = Counter(spellings[each.value] for each in answers if each.value)
    first_tries = Count(sum(each.right for each in answers), len(answers))
    return ItemTally(item, sum(map(any, by_student)), first_tries, commonest(mistakes), commonest(unexplained))
