"""Finds the rows that sum up others, by their numbers. To find such columns, give the rows in place of the columns."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import accumulate, chain, compress, count, repeat
from math import isclose, isfinite, sqrt
from typing import Literal, NamedTuple, TypeAlias

from priorwise.notation.number_patterns import MONTH
from priorwise.notation.table.entries import TRUTH, key_of, size

Kind: TypeAlias = Literal["total", "subtotal", "average", "statistic"]
Columns: TypeAlias = Sequence[Sequence[str]]

_NAMED = (
    r".*\b(?:(?:sub|grand)?totals?|totale|totaal|sums?|summe|somme|suma|gesamt|averages?|avg|mean)\b.*"
    r"|(?:median|sd|std|st(?:(?:an)?d\w*)?\.? ?(?:dev|err)\w*|variance|range|iqr|sample size|count|overall|all"
    r"|margin(?:al)?|σ|typical|mittelwert|durchschnitt|moyenne)(?:\W*| ?\(.*)"
)
EXTREME = r"(?i)(?:(?:row|col\w*) )?(?:m(?:in|ax)(?:imum)?|best|worst|lowest|highest)\b.*"
_CALLED = rf"{EXTREME}|n|n(?:umber|o\.) of .*|q[13]|mode|.*(?:quartile|percentile).*"
"""Statistics whose names may also be those of ordinary rows."""
_SERIES = {
    "day": r"(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?\.?",
    "month": rf"{MONTH}\.?",
    "season": "spring|summer|autumn|fall|winter",
    "direction": "(?:north|south)(?:[ -]?(?:east|west))?|east|west|central",
    "letter": ".",
}
_ALSO_NAMES = ("month", "season", "direction")
"""Among names, May and West are names too."""
_NO_DIGITS = str.maketrans("123456789", "0" * 9)
_LAST = 8
"""How far from the end a block of figures such as the mean may start."""
_MOST_MARKED = 1_000


class Margin(NamedTuple):
    place: int
    kind: Kind
    is_sure: bool
    """Whether it is called a margin and its numbers agree. Any other might be data, and must be asked about."""


class _Numbers:
    """The columns of numbers, with running sums that leave out some rows."""

    def __init__(self, columns: Columns, sizes: Sequence[Sequence[float]], without: Collection[int]) -> None:
        self.columns, self.sizes, self.without = columns, sizes, without
        self.sums = [self._running(list(column)) for column in sizes]
        self.counts = [
            self._running(list(map(bool, column))) if without or not all(column) else range(len(column) + 1)
            for column in columns
        ]

    def _running(self, column: list[float]) -> list[float]:
        for place in self.without:
            column[place] = 0
        return list(accumulate(column, initial=0))

    def kind(self, place: int, start: int, end: int) -> Kind | None:
        """What the row at `place` is of the other rows from `start` up to `end`, in every column that it fills."""
        is_within = start <= place < end and place not in self.without
        kinds: set[Kind | None] = set()
        for cells, sizes, sums, counts in zip(self.columns, self.sizes, self.sums, self.counts, strict=True):
            others = counts[end] - counts[start] - is_within
            if others > 0 and (cell := cells[place].strip()):
                total = sums[end] - sums[start] - sizes[place] * is_within
                is_marked_end = place in self.without and place in (0, len(cells) - 1) and sizes[place] > 1
                rounding = 0.5 if is_marked_end and cell.isdecimal() else _rounding(cell)
                is_average = abs(sizes[place] - total / others) <= rounding
                kinds.add("total" if isclose(sizes[place], total) else "average" if is_average else None)
        return None if None in kinds or not kinds else "total" if "total" in kinds else "average"

    def are_varied(self, start: int, end: int, kind: Kind) -> bool:
        """Whether there is anything to sum up. Beside noughts, or among its like, a number is its own margin."""
        blocks = [column[start : min(end, start + _MOST_MARKED)] for column in self.sizes]
        return any(len(set(it)) > 1 if kind == "average" else len(it) - it.count(0) > 1 for it in blocks)


def margins(amounts: Columns, labels: Columns = (), apart: Collection[int] = ()) -> list[Margin]:
    """The margins among the rows of these columns of numbers. `apart` are rows that stand apart in some other way."""
    if not amounts or (length := len(amounts[0])) < 2:
        return []
    sizes, (named, odd, regular) = list(map(_sizes, amounts)), _marked(labels, length)
    ends = {length - 1} if length - 1 in apart or any(map(_ends_blank, labels)) else set()
    statistics = _statistics(amounts, sizes, labels, named, regular)
    statistics |= _leading_statistics(amounts, sizes, labels, named, regular)
    ends |= statistics
    numbers = _Numbers(amounts, sizes, {*named, *ends, *sorted(odd)[-_MOST_MARKED:]})
    kinds = _kinds_of_marked(numbers, named | ends, length)
    are_telling = 2 * sum(map(bool, kinds.values())) >= len(kinds)
    if not all(kinds[place] for place in kinds.keys() - named - ends):
        # Of many odd labels, a few agree by chance.
        kept = {place for place in odd & kinds.keys() if (are_telling and kinds[place]) or place in (0, length - 1)}
        numbers = _Numbers(amounts, sizes, named | ends | kept)
        kinds = _kinds_of_marked(numbers, named | ends, length)
    found = {}
    for place, kind in kinds.items():
        is_blank = not any(column[place].strip() for column in amounts)
        agrees = is_blank or (bool(kind) and length > 2 and (are_telling or place in (0, length - 1)))
        if kind or place in named or place in ends:
            unmatched: Kind = "statistic" if place in statistics else "total"
            found[place] = Margin(place, kind or unmatched, place in named and agrees)
    if last := [place for place in named if place >= max(2, length - _LAST) and found[place].kind == "average"]:
        # Under "Mean", even "Max" is not somebody's name.
        found = {place: Margin(place, "average", is_sure=False) for place in range(min(last), length)} | found
    if not found or not all(margin.is_sure for margin in found.values()):
        numbers = _Numbers(amounts, sizes, ()) if numbers.without else numbers
        unmarked = chain(
            _in_blocks(numbers, length, labels, found), () if found else _of_the_whole(numbers, length, labels)
        )
        likely = (each for each in unmarked if each and not regular.issuperset(each))
        found = next((each for each in likely if not named or _bear_out(each, named, numbers)), {}) | found
    return sorted(found.values())


def is_called_margin(label: str) -> bool:
    return _form(label.lower()) == "named"


def _statistics(
    amounts: Columns, sizes: Sequence[Sequence[float]], labels: Columns, named: set[int], regular: set[int]
) -> set[int]:
    """The rows from the first, near the end, that is a statistic of those above it. A series goes on through them."""
    length = len(amounts[0])
    for place in range(max(2, length - _LAST), length):
        name = _statistic_called(labels, place)
        if (place in regular and name != "n") or (not name and place > _MOST_MARKED):
            continue
        rows = [at for at in range(place) if at not in named]
        aboves = ([its[at] for at in rows if cells[at].strip()] for cells, its in zip(amounts, sizes, strict=True))
        if all(map(_is_statistic, repeat(name), (cells[place:] for cells in amounts), aboves)):
            return {place} | set(range(place, length)) - regular
    return set()


def _leading_statistics(
    amounts: Columns, sizes: Sequence[Sequence[float]], labels: Columns, named: set[int], regular: set[int]
) -> set[int]:
    """The rows at the top that are called statistics, if one of them is that of the rows below."""
    length, names = len(amounts[0]), {}
    for place in range(min(_LAST, length)):
        if name := _statistic_called(labels, place):
            names[place] = name
        elif place not in named:
            break
    if not names.keys() - regular:
        return set()
    rows = [at for at in range(max(names) + 1, length) if at not in named]
    belows = [[its[at] for at in rows if cells[at].strip()] for cells, its in zip(amounts, sizes, strict=True)]
    fits = (all(map(_is_statistic, repeat(names[at]), (cells[at:] for cells in amounts), belows)) for at in names)
    return set(names) if any(fits) else set()


def _statistic_called(labels: Columns, place: int) -> str:
    return next((cell for column in labels if re.fullmatch(_CALLED, cell := column[place].strip())), "")


def _is_statistic(name: str, cells: Sequence[str], above: Sequence[float]) -> bool:
    """Data often equal a statistic by chance. So the first of the `cells` must be called one, or lie far off."""
    if (number := len(above)) < 2:
        return False
    low, high, mean, own = min(above), max(above), sum(above) / number, _size(cells[0])
    if re.fullmatch(EXTREME, name):
        return own in (low, high)
    if name:
        return own == number if name[0] in "nN" else low <= own <= high
    cell = cells[1] if cells[1:] and abs(own - mean) <= _rounding(cells[0]) else cells[0]  # A mean, then its spread.
    if len(cell.strip()) < 2 or low / 2 <= _size(cell) <= 2 * high:
        return False
    squares = sum((each - mean) * (each - mean) for each in above)
    variances = (squares / number, squares / (number - 1), squares / (number - 1) / number)
    spreads = (number, high - low, *variances, *map(sqrt, variances))
    return any(abs(_size(cell) - spread) <= min(_rounding(cell), spread / 20) for spread in spreads)


def _ends_blank(column: Sequence[str]) -> bool:
    return not column[-1].strip() and all(map(str.strip, column[:-1]))


def _sizes(cells: Sequence[str]) -> list[float]:
    """What is no number adds nothing, but a yes adds 1."""
    with suppress(ValueError):
        if isfinite(sum(plain := list(map(float, cells)))):
            return plain
    return list(map({cell: _size(cell) for cell in set(cells)}.__getitem__, cells))


def _size(cell: str) -> float:
    number = size(cell)
    return number if abs(number) < 1e100 else TRUTH.get(key_of(cell), False)


@lru_cache(maxsize=64)
def _rounding(cell: str) -> float:
    """How far an average may be from what the cell shows. One digit alone agrees too easily to be taken as rounded."""
    places = re.search(r"[.,](\d+)", cell)
    return 1e-9 + (0.5 * 10.0 ** -len(places[1]) if places else 0.5 * cell[-2:].rjust(2).isdecimal())


def _marked(labels: Columns, length: int) -> tuple[set[int], set[int], set[int]]:
    """The rows that are called margins, those whose label is unlike the others, and those that continue a series."""
    named, odd, regular = set[int](), set[int](), set[int]()
    for column in labels:
        shapes = "\0".join(column).lower().translate(_NO_DIGITS).split("\0")
        counted = Counter(shapes)
        forms = {shape: _form(shape.strip()) for shape in counted}
        times = Counter[str]()
        for shape, form in forms.items():
            times[form] += counted[shape]
        usual = max(times, key=lambda form: (form != "named", times[form]))
        if 2 * times["named"] <= length + 1:
            named.update(_places(shapes, {shape for shape in forms if forms[shape] == "named"}))
        if not usual or 2 * times[usual] < length:
            continue
        alike = (usual, "named", *(_ALSO_NAMES if usual == "word" else ()))
        odd.update(_places(shapes, {shape for shape in forms if forms[shape] not in alike}))
        if usual not in ("word", "named") and (usual in ("day", "month", "season") or len(set(column)) == length):
            regular.update(_places(shapes, {shape for shape in forms if forms[shape] == usual}))
    return named, odd, regular


def _places(shapes: Sequence[str], wanted: set[str]) -> Iterator[int]:
    return compress(count(), map(wanted.__contains__, shapes if wanted else ()))


def _form(shape: str) -> str:
    """The same for labels of one series, such as "Ward 9" and "Ward 10", or Monday and Tuesday."""
    if len(shape) < 40 and re.fullmatch(_NAMED, shape):
        return "named"
    if "0" in shape or not shape:
        return re.sub("0+", "0", shape)
    return next((form for form, pattern in _SERIES.items() if re.fullmatch(pattern, shape)), "word")


def _kinds_of_marked(numbers: _Numbers, named: set[int], length: int) -> dict[int, Kind | None]:
    """What each is of the rows between it and the last margin or the next, or of all the other rows."""
    places, kinds, above = sorted(numbers.without), dict[int, Kind | None](), (0, 0)
    for before, place, after in zip([-1, *places], places, [*places[1:], length], strict=False):
        above = (before + 1, place) if place > before + 1 else above
        kinds[place] = None
        for block in ((0, length), above, (place + 1, after)):
            if (kind := numbers.kind(place, *block)) and (
                place in named or len(places) > 1 or numbers.are_varied(*block, kind)
            ):
                kinds[place] = "subtotal" if kind == "total" and block != (0, length) else kind
                break
    return kinds


def _bear_out(unmarked: Collection[int], named: set[int], numbers: _Numbers) -> bool:
    """Whether the rows that are called margins agree with the data, once these others are left out too."""
    rest = _Numbers(numbers.columns, numbers.sizes, {*named, *unmarked})
    kinds = _kinds_of_marked(rest, named, len(numbers.sizes[0]))
    return all(kinds[place] for place in named)


def _in_blocks(numbers: _Numbers, length: int, labels: Columns, found: Collection[int]) -> Iterator[dict[int, Margin]]:
    """Each way to part the rows into blocks that have a margin. Those `found`, or one at an end, may stand outside."""
    ways: list[tuple[Kind, int]] = [("total", -1), ("total", 1), ("average", -1)] if labels else [("total", -1)]
    for kind, step in ways if length <= _MOST_MARKED else ():
        end, *rest = places = range(length)[::step]
        yield _of_blocks(numbers, places, kind)
        blocks = _of_blocks(numbers, [place for place in places if place not in found] if found else rest, kind)
        is_grand = blocks and isclose(3 * numbers.sizes[0][end], numbers.sums[0][-1])
        yield blocks | {end: Margin(end, "total", is_sure=False)} if is_grand else blocks


def _of_blocks(numbers: _Numbers, places: Sequence[int], kind: Kind) -> dict[int, Margin]:
    """If the rows, in this order, fall into blocks that each follow their margin. A nought joins the block before."""
    sizes, sums, found, start, lone = numbers.sizes[0], numbers.sums[0], {}, 0, []
    can_overshoot = kind == "total" and min(sizes) >= 0
    for end, place in enumerate(places, 1):
        margin = places[start]
        low, high = (margin + 1, place + 1) if margin < place else (place, margin)
        agrees = numbers.kind(margin, low, high) == kind
        if agrees and (end == len(places) or any(column[places[end]] for column in numbers.sizes)):
            found[margin], start = Margin(margin, "subtotal" if kind == "total" else kind, is_sure=False), end
            lone += [] if numbers.are_varied(low, high, kind) else [sizes[margin]]
        elif can_overshoot and not agrees and 0 < sizes[margin] < sums[high] - sums[low]:
            return {}
    # A block of one row says little, and nothing if it is of one digit.
    is_telling = len(found) > max(1, len(lone)) and all(abs(each) > 9 for each in lone)
    return found if is_telling and start == len(places) else {}


def _of_the_whole(numbers: _Numbers, length: int, labels: Columns) -> Iterator[dict[int, Margin]]:
    """Rows with nothing to mark them, which are the sum or the average of all the rest."""
    first = numbers.columns[0]

    def is_telling(place: int) -> bool:
        """One digit often agrees by chance, so its label must then be a longer phrase than the next."""
        is_phrase = any(len(column[place].split()) > len(column[1].split()) for column in labels)
        return len(numbers.sizes) > 1 or len(first[place].strip()) > 1 or is_phrase

    is_average = (labels and is_telling(length - 1)) or len(first[-1]) > max(map(len, first[:-1]))
    for end in (length - 2, length - 1):
        kinds = {place: numbers.kind(place, 0, end) for place in range(end, length) if end > 1}
        found = {kind: place for place, kind in kinds.items() if kind and numbers.are_varied(0, end, kind)}
        if len(found) == len(kinds) and ("total" in found or is_average):
            yield {place: Margin(place, kind, is_sure=False) for kind, place in found.items()}
    largest = numbers.sizes[0].index(max(numbers.sizes[0], key=abs))
    stands_out = is_telling(largest) or (labels and not largest and length > 3)
    if stands_out and numbers.kind(largest, 0, length) == "total" and sum(map(bool, numbers.sizes[0])) > 2:
        yield {largest: Margin(largest, "total", is_sure=False)}
    if labels and length > 3 and numbers.kind(0, 1, length) == "average" and len(first[0]) > max(map(len, first[1:])):
        yield {0: Margin(0, "average", is_sure=False)}
