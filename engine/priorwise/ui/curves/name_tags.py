"""Puts each curve's name in the clear space above the curves, with a short line to a point that is plainly its own."""

from collections.abc import Iterator, Sequence
from math import inf
from operator import attrgetter, itemgetter
from typing import NamedTuple

from priorwise.ui import lettering, svg
from priorwise.ui.curves.axis import LEFT, RIGHT
from priorwise.ui.curves.tracing import Point, height_at

_STRIP = 6
_ROOM = 150
_ASIDE = 9
_HANDLE = 10
"""How far a range's handle can reach above the axis."""
_INNER_LEFT, _INNER_RIGHT = LEFT + 8.0, RIGHT - 8.0
_TRIES = 14
_PLACES = 3
"""Scores are rounded, so that a tie is not broken by a last digit that differs between machines."""


class Tag(NamedTuple):
    """A name, in the box from `left` to `right` and from `top` to `bottom`."""

    lines: Sequence[str]
    left: float
    right: float
    top: float
    bottom: float
    target: Point

    @property
    def leftward(self) -> bool:
        """Whether it stands to the left of the point that it names."""
        return self.left + self.right < 2 * self.target[0]

    @property
    def foot(self) -> Point:
        """Where its line starts."""
        return self.right + 2 if self.leftward else self.left - 2, self.bottom - 5


def tagged(names: Sequence[tuple[str, bool]], lines: Sequence[Sequence[Point]], base: float) -> list[Tag]:
    """A tag for each line, from its name and whether that is bold. A tag goes above 0 only if nothing else is free."""
    sky = _skyline(lines, base - _HANDLE)
    tags: list[Tag] = []
    for (name, bold), line in zip(names, lines, strict=True):
        others = [other for other in lines if other is not line]
        text = lettering.wrapped(name, _ROOM)
        width = max(map(lettering.width, text)) * (lettering.BOLD if bold else 1)
        least, best = inf, None
        for doubt, target in _targets(line, others, base):
            if doubt >= least:
                break
            for fault, tag in _places(text, width, target, sky, tags):
                if doubt + fault < least:
                    least, best = doubt + fault, tag
        assert best
        tags.append(best)
    return tags


def _skyline(lines: Sequence[Sequence[Point]], base: float) -> list[float]:
    """The highest mark in each strip of the picture."""
    sky = [base] * (svg.WIDTH // _STRIP + 2)
    for line in lines:
        (last_x, last_y), strip = line[0], int(line[0][0] / _STRIP)
        edge = (strip + 1.0) * _STRIP
        for x, y in line:
            while x >= edge:
                crossing = last_y + (y - last_y) * (edge - last_x) / (x - last_x)
                if crossing < sky[strip]:
                    sky[strip] = crossing
                strip, edge = strip + 1, edge + _STRIP
                if crossing < sky[strip]:
                    sky[strip] = crossing
            if y < sky[strip]:
                sky[strip] = y
            last_x, last_y = x, y
    return sky


def _targets(line: Sequence[Point], others: Sequence[Sequence[Point]], base: float) -> list[tuple[float, Point]]:
    """Points of the line, each after how easily it could be taken for another line's. The plainest comes first."""
    summit = min(line, key=itemgetter(1))
    tall = base - summit[1]
    inner = [point for point in line if _INNER_LEFT < point[0] < _INNER_RIGHT] or line

    def doubt(x: float, y: float) -> float:
        nearest, buried = 12.0, 0
        for other in others:
            gap = height_at(other, x) - y
            buried += gap < -2.0
            if -nearest < gap < nearest:
                nearest = abs(gap)
        off_shoulder = ((base - y) / tall - 0.75) ** 2 if tall > 4 else 0
        return round(3 * (12 - nearest) + 25 * buried + 150 * off_shoulder, _PLACES)

    return sorted((doubt(*point), point) for point in (*inner[:: -(-len(inner) // _TRIES)], summit))


def _places(
    text: Sequence[str], width: float, target: Point, sky: Sequence[float], placed: Sequence[Tag]
) -> Iterator[tuple[float, Tag]]:
    """A tag on each side of the target, after what is wrong with it: a long line, or one through another name."""
    (x, y), height = target, lettering.LINE * len(text)
    lowest_first = sorted(placed, key=attrgetter("bottom"), reverse=True)
    for wanted in (x + _ASIDE, x - _ASIDE - width):
        left = max(0, min(wanted, svg.WIDTH - width))
        right = left + width
        bottom = min(y, *sky[int(left / _STRIP) : int(right / _STRIP) + 1]) - 2
        for tag in lowest_first:
            if left < tag.right + 14 and tag.left < right + 14 and bottom - height < tag.bottom and tag.top < bottom:
                bottom = tag.top
        crossed = any(tag.left - _ASIDE < x < tag.right + _ASIDE and bottom <= tag.top < y for tag in placed)
        covers = any(left - 4 < tag.target[0] < right + 4 and tag.bottom < bottom for tag in placed)
        fault = y - bottom + 4 * abs(left - wanted) + 12 * max(0, height - bottom) + 80 * (crossed + covers)
        yield round(fault, _PLACES), Tag(text, left, right, bottom - height, bottom, target)
