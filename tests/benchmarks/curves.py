"""How quickly the labs for a rate, a count and a mean answer."""

from itertools import count, cycle
from statistics import median

from tests.benchmarks.answering import FRAME_MS, HELD_MS, STEADY_MS
from tests.benchmarks.measure import Row, alternating, fresh_page, ms
from tests.browser.support import ready

ONE_GROUP = {
    "rate": "prior=beta+4+4&data=15+of+200",
    "count": "prior=gamma+6+2&data=15+7+3+6",
    "mean": "prior=normal+20+sd+10&noise=12&data=15+31+38",
}
TWO_GROUPS = {
    "rate": "groups=A,B&data=15+of+200;+35+of+200",
    "count": "groups=A,B&data=15+8+14+9;+7+9+5+8",
    "mean": "groups=A,B&data=15+41+38+29;+31+26+35+30",
}


def curve_keystrokes(browser, url, scratch):
    with fresh_page(browser) as page:
        for name, links, most in (("one group", ONE_GROUP, 2 * FRAME_MS), ("two groups", TWO_GROUPS, 100)):
            medians = {lab: _typing(page, f"{url}lab/{lab}.html#v=2&{link}") for lab, link in links.items()}
            print(*(f"  {lab}, {name}: {ms(time)}" for lab, time in medians.items()), sep="\n")
            slowest = max(medians.values())
            yield Row(
                f"Keystroke to paint, a curve for {name}",
                ms(slowest),
                f"One frame at 60 Hz: {ms(FRAME_MS)}",
                f"{slowest / FRAME_MS:.1f} frames",
                f"Within {most / FRAME_MS:.0f} frames",
                slowest <= most,
            )


def _typing(page, address):
    """Types digits over the first of the data, so that no problem is one of the last few."""
    page.goto(address)
    lab, digits = ready(page), cycle("23456789")
    box = lab.locator("[name=data], [name=group-data]").first

    def strike(pause):
        box.evaluate("(box) => { box.focus(); box.setSelectionRange(0, 1); }")
        page.wait_for_timeout(pause)
        page.keyboard.press(next(digits), delay=HELD_MS)
        return page.evaluate("probe.keyToPaint")

    times = [strike(pause) for pause in STEADY_MS]
    assert not lab.locator(".pw-stale").count(), lab.inner_text()
    return median(times)


def many_trials(browser, url, scratch):
    with fresh_page(browser) as page:
        page.goto(url + "embed/rate.html")
        lab, turns = ready(page), count()

        def reply(trials):
            link = f"v=2&data={trials * 2 // 5 + next(turns)}+of+{trials}"
            page.evaluate("(link) => { location.hash = link; return probe.nextAnswer(); }", link)
            assert lab.locator(".pw-curves").count(), lab.inner_text()
            return page.evaluate("probe.replyTime")

        few, many = alternating(9, lambda: reply(100), lambda: reply(1_000_000))
    yield Row(
        "A whole reply in Pyodide, a curve for a million trials",
        ms(many),
        f"A hundred trials: {ms(few)}",
        f"{many / few:.1f}",
        "At most 3",
        many <= 3 * few,
    )
