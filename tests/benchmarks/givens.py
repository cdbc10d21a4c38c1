"""How quickly the givens lab answers a key, and its largest problems."""

from functools import partial
from itertools import count, cycle, permutations, product
from random import Random
from statistics import median

from priorwise.notation.link import write_link
from tests.benchmarks.answering import FRAME_MS, STEADY_MS, working_keystroke
from tests.benchmarks.measure import Row, alternating, fresh_page, ms
from tests.browser.support import ready

THREE = "P(A) = 0.1\nP(B | A) = 0.9\nP(B | not A) = 0.2\nP(C | A) = 0.8\nP(C | not A) = 0.1"
LONGEST_MS = 500


def chain(parents, chance):
    """Six events, each given for every case of the last few before it."""
    rows = []
    for place, name in enumerate("ABCDEF"):
        before = "ABCDEF"[max(0, place - parents) : place]
        for signs in product(("", "~"), repeat=len(before)):
            condition = ", ".join(map(str.__add__, signs, before))
            rows.append(f"P({name}{condition and ' | '}{condition}) = {chance.randint(11, 89)}%")
    return "\n".join(rows)


def tangle(chance):
    """Bounds with no pattern, which use up all the work that is allowed."""
    events = (chance.sample("ABCDEF", 3) for _ in range(70))
    return "\n".join(f"P({a} | {b}, ~{c}) >= {chance.randint(11, 45)}%" for a, b, c in events)


def givens_lab(browser, url, scratch):
    with fresh_page(browser) as page:
        page.goto(f"{url}lab/givens.html#{write_link({'givens': THREE, 'ask': 'P(A | B, C)'})}")
        strike = working_keystroke(page, ready(page), cycle(STEADY_MS))
        key = median(strike() for _ in range(2 * len(STEADY_MS)))
        seeds = count()

        def reply(givens, ask, expected):
            # No two problems are the same, so that nothing can be answered from a cache.
            link = write_link({"givens": givens(Random(next(seeds))), "ask": ask})
            page.evaluate("(link) => { location.hash = link; return probe.nextAnswer(); }", link)
            assert expected in page.locator("pw-lab").inner_text()
            return page.evaluate("probe.replyTime")

        many = "; ".join(f"P({a} | {b}, F)" for a, b in permutations("ABCDE", 2))
        times = alternating(
            5,
            lambda: reply(partial(chain, 2), "P(A | F); P(B | E, F); P(A, C, E)", "leave it anywhere"),
            lambda: reply(lambda chance: chain(5, chance) + "\nP(F) = 1%", "P(A)", "you lose"),
            lambda: reply(tangle, many, "over the limit"),
        )
    frame = f"One frame at 60 Hz: {ms(FRAME_MS)}"
    holds = key <= 2 * FRAME_MS
    yield Row(
        "Keystroke to paint, givens on 3 events",
        ms(key),
        frame,
        f"{key / FRAME_MS:.1f} frames",
        "Within 2 frames",
        holds,
    )
    for name, time in zip(
        ("19 givens, 3 ranges", "64 givens that clash", "work that is refused partway"), times, strict=True
    ):
        measure = f"A whole reply in Pyodide, 6 events, {name}"
        yield Row(measure, ms(time), frame, f"{time / FRAME_MS:.0f} frames", "Under half a second", time < LONGEST_MS)
