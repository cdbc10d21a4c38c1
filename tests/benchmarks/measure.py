"""What the benchmarks share."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Browser, Page

FRAME_MS = 1000 / 60
PATIENCE_MS = 500
"""For a reply to a problem at the limits."""


class Bench(NamedTuple):
    browser: Browser
    site: Path
    url: str
    """Where `site` is served."""
    scratch: Path


class Row(NamedTuple):
    measure: str
    ours: str
    beside: str
    ratio: str
    target: str
    holds: bool = True

    def __str__(self):
        target = self.target if self.holds else f"{self.target}: **missed**"
        return f"| {self.measure} | {self.ours} | {self.beside} | {self.ratio} | {target} |"


def in_frames(measure: str, time: float, most: int = 2) -> Row:
    frame = f"One frame at 60 Hz: {ms(FRAME_MS)}"
    return Row(measure, ms(time), frame, f"{time / FRAME_MS:.1f} frames", f"Within {most}", time <= most * FRAME_MS)


def at_the_limits(measure: str, time: float, beside: str, small: float) -> Row:
    ratio, target = f"{time / small:.1f} times slower", f"Under {PATIENCE_MS} ms"
    return Row(f"A reply, {measure}", ms(time), f"{beside}: {ms(small)}", ratio, target, time < PATIENCE_MS)


def reply_time(page: Page, link: str) -> float:
    """Opens a link in the page's lab, and gives the time from the request to the reply, HTML included."""
    page.evaluate("(link) => { location.hash = link; return probe.nextAnswer(); }", link)
    return page.evaluate("probe.replyTime")


def slowest(times: dict[str, float]) -> float:
    """Notes them all, apart from the table."""
    print(*(f"  {name}: {ms(time)}" for name, time in times.items()), sep="\n", file=sys.stderr)
    return max(times.values())


def alternating(runs: int, *measures: Callable[[], float]) -> list[float]:
    """The median of each. They take turns, so that a busy moment costs all alike; the first round is thrown away."""
    rounds = [[measure() for measure in measures] for _ in range(runs + 1)]
    return [median(column) for column in zip(*rounds[1:], strict=True)]


def ms(time: float) -> str:
    return f"{time:,.0f} ms" if time >= 10 else f"{time:.2g} ms"


@contextmanager
def fresh_page(browser: Browser) -> Iterator[Page]:
    """A page with an empty cache, and with the stopwatches of probe.js."""
    with browser.new_context(viewport={"width": 1280, "height": 900}) as context:
        context.add_init_script(path=Path(__file__).with_name("probe.js"))
        yield context.new_page()
