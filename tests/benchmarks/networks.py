"""How quickly the network lab answers a press, and a network at its limits."""

from itertools import count, cycle
from random import Random
from statistics import median

from priorwise.models.network.examples import EXAMPLES
from priorwise.notation.link import write_link
from tests.benchmarks.answering import FRAME_MS, HELD_MS, STEADY_MS
from tests.benchmarks.measure import Row, alternating, fresh_page, ms
from tests.browser.support import control, ready
from tests.engine.models.network.random_networks import RandomNetwork

PATIENCE_MS = 500


def networks(browser, url, scratch):
    with fresh_page(browser) as page:
        page.goto(f"{url}lab/network.html#{write_link(EXAMPLES['clinic'].fields)}")
        lab = ready(page)
        yield _press(page, lab)
        yield from _large(page, lab)


def _press(page, lab):
    times = []
    for pause, value in zip([*STEADY_MS] * 2, cycle(("smoker", "fever", "not recent flu"))):
        control(lab, "see", value).focus()
        page.wait_for_timeout(pause)
        page.keyboard.press("Enter", delay=HELD_MS)
        times.append(page.evaluate("probe.keyToPaint"))
    time, name = median(times), "Press to paint, in a network of 8"
    frame = f"One frame at 60 Hz: {ms(FRAME_MS)}"
    return Row(name, ms(time), frame, f"{time / FRAME_MS:.1f} frames", "Within 2 frames", time <= 2 * FRAME_MS)


def _large(page, lab):
    turns = count()

    def reply(variables, parents, values, questions):
        # The numbers are new each time, so that no reading or result comes from a cache.
        shape = Random(0)
        arrows = tuple(tuple(sorted(shape.sample(range(at), min(at, parents)))) for at in range(variables))
        network = RandomNetwork(Random(next(turns)), arrows, [values], [1000])
        ask = "; ".join(f"P({network.name(at, 0)} | {network.name(variables - 2, 0)})" for at in range(questions))
        fields = {"lab": "network", "givens": network.givens(), "data": network.name(variables - 1, 0), "ask": ask}
        page.evaluate("(link) => { location.hash = link; return probe.nextAnswer(); }", write_link(fields))
        assert lab.locator("[data-result=answers]").count() == questions, lab.locator(".pw-message").inner_text()
        return page.evaluate("probe.replyTime")

    large = {
        "30 variables with 2 parents each": (30, 2, 2, 1),
        "30 variables with 3 parents each, and 20 questions": (30, 3, 2, 20),
        "30 variables of 3 values with 2 parents each": (30, 2, 3, 1),
    }
    small, *times = alternating(5, *(lambda size=size: reply(*size) for size in ((8, 2, 2, 1), *large.values())))
    for name, time in zip(large, times, strict=True):
        yield Row(
            f"A whole reply in Pyodide, {name}",
            ms(time),
            f"8 variables: {ms(small)}",
            f"{time / small:.1f} times slower",
            f"Under {PATIENCE_MS} ms",
            time < PATIENCE_MS,
        )
