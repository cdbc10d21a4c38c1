"""A question bank as Moodle XML."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from priorwise.ui.html import h, join
from priorwise_site.exports.bank import Bank, Item, Numerical, Pool
from priorwise_site.exports.files import sealed_text
from priorwise_site.exports.tolerance import Window, instruction, numeral, rule_for
from priorwise_site.exports.xml import document, tag


def moodle_xml(bank: Bank) -> bytes:
    quizzes = [_category(pool, bank.title, "Quizzes") for pool in bank.quizzes]
    practice = [
        _category(pool, bank.title, "Practice", topic) for topic in bank.practice for pool in bank.practice[topic]
    ]
    return sealed_text(document(tag("quiz", *quizzes, *practice)))


def _category(pool: Pool, *above: str) -> Iterator[Element]:
    """The path names no context, so it goes into whichever bank the teacher imports to. In a name, "//" is a slash."""
    path = "/".join(name.strip("/").replace("/", "//") for name in ("top", *above, pool.title))
    yield tag("question", tag("category", tag("text", path)), type="category")
    for item in pool.items:
        yield _numerical(item, item.task) if item.task else _multichoice(item)


def _multichoice(item: Item) -> Element:
    answers = [
        tag(
            "answer",
            tag("text", each.label),
            _html("feedback", each.feedback),
            fraction=_credit(each.right),
            format="html",
        )
        for each in item.choices
    ]
    settings = [tag("single", "true"), tag("shuffleanswers", "false"), tag("answernumbering", "abc")]
    return _question("multichoice", item, item.prompt, settings + answers)


def _numerical(item: Item, task: Numerical) -> Element:
    """Moodle takes the first answer that matches, so mistaken values can follow the right one, for no credit."""
    rule = rule_for(task, places=None)
    answers = [_value(rule.window(task.answer), h("p", "Right."), right=True)]
    answers += [_value(rule.window(value), feedback, right=False) for value, feedback in task.slips]
    return _question("numerical", item, join(item.prompt, h("p", h("em", instruction(task, rule)))), answers)


def _value(window: Window, feedback: str, *, right: bool) -> Element:
    value, tolerance = tag("text", numeral(window.centre)), tag("tolerance", numeral(window.margin))
    return tag("answer", value, tolerance, _html("feedback", feedback), fraction=_credit(right))


def _question(kind: str, item: Item, prompt: str, rest: list[Element]) -> Element:
    texts = _html("questiontext", prompt), _html("generalfeedback", item.reasoning)
    return tag("question", tag("name", tag("text", item.name)), texts, tag("defaultgrade", "1"), rest, type=kind)


def _html(name: str, markup: str) -> Element:
    return tag(name, tag("text", markup), format="html")


def _credit(right: bool) -> str:
    return "100" if right else "0"
