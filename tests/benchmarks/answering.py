"""How quickly a running lab answers, and whether it keeps anything that it should not."""

from itertools import count

from tests.benchmarks.keys import key_to_paint, working_key
from tests.benchmarks.measure import Row, alternating, fresh_page, in_frames, ms, reply_time, slowest
from tests.browser.support import ready

TYPE_MANY = """async (times) => {
  const box = document.querySelector("[name=data]");
  for (let done = 0; done < times; done++) {
    box.value = `red*${(window.typed = (window.typed ?? 0) + 1) % 71} blue*${Math.floor(window.typed / 71)}`;
    box.dispatchEvent(new Event("input", { bubbles: true }));
    await probe.nextAnswer();
  }
}"""


def lesson_labs(bench):
    times = {}
    with fresh_page(bench.browser) as page:
        for lesson in sorted(bench.site.glob("lessons/*.html")):
            page.goto(f"{bench.url}lessons/{lesson.name}")
            for number, lab in enumerate(page.locator("pw-lab").all(), 1):
                times[f"{lesson.stem}, lab {number}"] = key_to_paint(page, working_key(page, ready(lab)))
    yield in_frames(f"Key to paint, the slowest of the lessons' {len(times)} labs", slowest(times))


def large_grids(bench):
    with fresh_page(bench.browser) as page:
        page.goto(bench.url + "embed/rate.html")
        lab = ready(page)
        turns = count()

        def reply(points, flips):
            # No two problems are the same, so that nothing can be answered from a cache.
            failures = flips * 2 // 5 + next(turns)
            link = f"points={points}&data=success*{flips - failures}+failure*{failures}"
            time = reply_time(page, link)
            assert lab.locator("[data-result=mean]").count(), lab.inner_text()
            return time

        small, long, wide = alternating(
            9, lambda: reply(101, 1000), lambda: reply(101, 10_000), lambda: reply(1001, 1000)
        )
    for name, time in (("101 points and 10,000 flips", long), ("1,001 points and 1,000 flips", wide)):
        beside = f"101 points and 1,000 flips: {ms(small)}"
        ratio = time / small
        yield Row(
            f"A reply, {name}",
            ms(time),
            beside,
            f"{ratio:.1f} times slower",
            "At most 35",
            ratio <= 35,
        )


def memory(bench):
    with fresh_page(bench.browser) as page:
        page.goto(bench.url + "embed/update.html#outcomes=red+blue&likelihoods=3/4+1/4;+1/4+3/4")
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
