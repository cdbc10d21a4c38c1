"""How quickly a running lab answers, and whether it keeps anything that it should not."""

import re
from itertools import count, cycle
from statistics import median

from tests.benchmarks.measure import Row, alternating, fresh_page, ms
from tests.browser.support import ready

FRAME_MS = 1000 / 60
HELD_MS = 70
STEADY_MS, HURRIED_MS = range(250, 267), range(80, 97)
"""Pauses between keys. They vary, or each key would fall at the same point in a frame."""
LESSONS = (
    "conditioning",
    "base-rates",
    "updating",
    "odds",
    "many-observations",
    "rivals",
    "unknown-rate",
    "decisions",
    "every-rate",
)

TYPE_MANY = """async (times) => {
  const box = document.querySelector("[name=data]");
  for (let done = 0; done < times; done++) {
    box.value = `red*${(window.typed = (window.typed ?? 0) + 1) % 71} blue*${Math.floor(window.typed / 71)}`;
    box.dispatchEvent(new Event("input", { bubbles: true }));
    await probe.nextAnswer();
  }
}"""


def keystrokes(browser, url, scratch):
    yield _at_pace(browser, url, "3 keys a second", STEADY_MS)
    hurried = _at_pace(browser, url, "6 keys a second", HURRIED_MS)
    yield hurried._replace(target="None", holds=True)


def _at_pace(browser, url, pace, pauses):
    medians = {}
    with fresh_page(browser) as page:
        for lesson in LESSONS:
            page.goto(f"{url}lessons/{lesson}.html")
            for number, lab in enumerate(page.locator("pw-lab").all(), 1):
                strike = working_keystroke(page, ready(lab), cycle(pauses))
                medians[f"{lesson}, lab {number}"] = median(strike() for _ in range(2 * len(pauses)))
    slowest = max(medians, key=medians.get)
    print(*(f"  {name}: {ms(time)}" for name, time in medians.items()), sep="\n")
    return Row(
        f"Keystroke to paint, {pace}",
        ms(medians[slowest]),
        f"One frame at 60 Hz: {ms(FRAME_MS)}",
        f"{medians[slowest] / FRAME_MS:.1f} frames",
        "Within 2 frames",
        medians[slowest] <= 2 * FRAME_MS,
    )


def working_keystroke(page, lab, pauses):
    """A key press that gives new results each time: a digit typed over another, or else a button pressed by key."""
    results = lab.locator(".pw-results")

    def press(key):
        page.wait_for_timeout(next(pauses))
        page.keyboard.press(key, delay=HELD_MS)
        return page.evaluate("probe.keyToPaint")

    def retyping(box, place, digits):
        turns = count()

        def strike():
            box.evaluate("(box, at) => { box.focus(); box.setSelectionRange(at, at + 1); }", place)
            return press(digits[next(turns) % 2])

        return strike

    for box in lab.locator("input[type=text]:visible, textarea:not([readonly]):visible").all():
        if digit := re.search(r"[1-9]", box.input_value()):
            before = results.inner_html()
            strike = retyping(box, digit.start(), (str(int(digit[0]) % 9 + 1), digit[0]))
            strike()
            works = results.inner_html() != before and not lab.locator(".pw-stale").count()
            strike()
            if works:
                return strike
    lab.locator("button[name]:enabled:visible").first.focus()
    return lambda: press("Enter")


def large_problems(browser, url, scratch):
    with fresh_page(browser) as page:
        page.goto(url + "embed/rate.html")
        lab = ready(page)
        turns = count()

        def reply(points, flips):
            # No two problems are the same, so that nothing can be answered from a cache.
            failures = flips * 2 // 5 + next(turns)
            link = f"points={points}&data=success*{flips - failures}+failure*{failures}"
            page.evaluate("(link) => { location.hash = link; return probe.nextAnswer(); }", link)
            assert lab.locator("[data-result=mean]").count(), lab.inner_text()
            return page.evaluate("probe.replyTime")

        small, long, wide = alternating(
            9, lambda: reply(101, 1000), lambda: reply(101, 10_000), lambda: reply(1001, 1000)
        )
    for name, time in (("101 points and 10,000 flips", long), ("1,001 points and 1,000 flips", wide)):
        beside = f"101 points and 1,000 flips: {ms(small)}"
        ratio = time / small
        yield Row(
            f"A whole reply in Pyodide, {name}",
            ms(time),
            beside,
            f"{ratio:.1f} times slower",
            "At most 35",
            ratio <= 35,
        )


def memory(browser, url, scratch):
    with fresh_page(browser) as page:
        page.goto(url + "embed/update.html#outcomes=red+blue&likelihoods=3/4+1/4;+1/4+3/4")
        ready(page)
        tools = page.context.new_cdp_session(page)

        def after(updates):
            page.evaluate(TYPE_MANY, updates)
            tools.send("HeapProfiler.collectGarbage")
            python = page.workers[0].evaluate("memory.buffer.byteLength")
            return python / 1e6, tools.send("Runtime.getHeapUsage")["usedSize"] / 1e6

        early, late = after(100), after(4900)
    ratio = sum(late) / sum(early)
    shown = "{:.1f} MB for Python, {:.1f} MB for the page".format
    yield Row(
        "Memory after 5,000 updates", shown(*late), f"After 100: {shown(*early)}", f"{ratio:.2f}", "Flat", ratio < 1.05
    )
