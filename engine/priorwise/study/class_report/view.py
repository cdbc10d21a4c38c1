"""The report as the teacher sees it."""

from collections.abc import Sequence

from priorwise.notation import write
from priorwise.study.class_report.tally import WEAK, Count, ItemTally, TopicTally, to_teach_again
from priorwise.study.views.parts import actions, stack
from priorwise.ui import controls
from priorwise.ui.html import Child, Html, h, join

NO_EXAM = (
    "This is no exam. Answers are marked in the student’s own browser, and a student could look them up or alter what "
    "they hand in. Use it to see what to teach."
)
_MOST_TOPICS = 3
_MOST_MISTAKES = 3
_MOST_LEFT_OUT = 20


def intake(widget_id: str, pasted: str, *, begun: bool) -> Html:
    """The file input lies unseen over the whole box, so that the browser itself takes a drop."""
    file_id, paste_id = f"{widget_id}-files", f"{widget_id}-pasted"
    chooser = h("input", type="file", name="files", id=file_id, multiple=True, title="")
    words = (
        h("b", "Drop more files here" if begun else "Drop the class’s files here"),
        h("span", "or press to choose them"),
    )
    paste = join(
        controls.field(paste_id, "One hand-in or many", controls.text_area("pasted", pasted, rows=4, id=paste_id)),
        actions(controls.button("add", "Add to the report")),
    )
    return stack(
        h("label", words, chooser, class_="pw-drop"),
        controls.fold(f"{widget_id}-paste", "Paste text instead", paste),
        kind="pw-scripted",
    )


def left_out(widget_id: str, refusals: Sequence[tuple[str, str]]) -> Html:
    items = [h("li", h("bdi", h("b", file)), f": {reason}") for file, reason in refusals[:_MOST_LEFT_OUT]]
    more = len(refusals) - len(items)
    lead = h("p", f"{write.count(len(refusals), 'hand-in')} could not be read. The report has all the rest.")
    listed = h("ul", items, more > 0 and h("li", f"and {more:,} more"))
    return h("div", lead, listed, class_="pw-warning pw-left-out", id=f"{widget_id}-left-out")


def heading(text: str) -> Html:
    return h("h2", text, class_="pw-report-heading")


def teach_again(tallies: Sequence[TopicTally], root: str, *, bare: bool) -> Child:
    def advice(each: TopicTally) -> Html:
        weakest = each.weakest
        link = h("a", each.topic.title, href=root + each.topic.address, target="_blank" if bare else None)
        where = weakest.item.title if weakest.item in each.topic.questions else f"Practice, “{weakest.item.text}”"
        commonest = [f" Commonest mistake: {mistake.name}." for mistake, _ in weakest.mistakes[:1]]
        return h(
            "li",
            h("p", h("b", link), f": {_percent(each.first_tries)} right first time"),
            controls.note(f"{where} went worst.", commonest),
        )

    if weak := to_teach_again(tallies)[:_MOST_TOPICS]:
        return h("ol", map(advice, weak), class_="pw-again")
    return h("p", f"Nothing stands out: in every topic, at least {write.percent(WEAK)} of first tries were right.")


def by_question(widget_id: str, tallies: Sequence[TopicTally]) -> Child:
    """A short report is unfolded."""
    return [
        controls.fold(
            f"{widget_id}-topic-{each.topic.name}",
            [each.topic.title, h("span", f" {_percent(each.first_tries)} right first time", class_="pw-note")],
            [_item(item) for item in each.items],
            wanted=len(tallies) <= 2,
        )
        for each in tallies
    ]


def _item(tally: ItemTally) -> Html:
    item, count = tally.item, tally.first_tries
    bar = h("div", h("i", style=f"width:{float(100 * count.share):.1f}%"), class_="pw-share-bar", aria_hidden="true")
    mistakes = [
        h("li", h("b", f"{times:,} ×"), h("div", mistake.name, mistake.why and controls.note(mistake.why)))
        for mistake, times in tally.mistakes[:_MOST_MISTAKES]
    ]
    figure = h("span", f"{count.right:,} of {count.tried:,} right first time ({_percent(count)})", class_="pw-badge")
    return h(
        "div",
        h("p", h("span", item.title), figure, class_="pw-eyebrow"),
        bar,
        h("p", item.text),
        bool(mistakes) and h("ul", mistakes, class_="pw-slips", aria_label="Commonest mistakes"),
        class_="pw-item",
        data_item=item.code,
    )


def _percent(count: Count) -> str:
    """In whole numbers, but never 0% or 100% unless it is so."""
    rounded = int(200 * count.share + 1) // 2
    return f"{min(max(rounded, 1), 99) if 0 < count.right < count.tried else rounded}%"
