"""What the benchmarks share."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Browser, Page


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
