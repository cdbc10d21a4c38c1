"""What is kept of a practice family.

    7/10.1101.9c1e q7z.2 ab3.1

That is right first time out of tried, the latest results, the last problem counted, and how often each known mistake
was the first try.
"""

import re
from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from priorwise.study.progress.codes import CODE

_RECENT = 4
_COUNT = "[0-9]{1,7}"
_RECORD = re.compile(rf"({_COUNT})/({_COUNT})\.([01]{{0,4}})\.([0-9a-f]{{0,8}})((?: {CODE}\.{_COUNT})*)")


class PracticeRecord(NamedTuple):
    right: int = 0
    tried: int = 0
    recent: str = ""
    """The latest results, oldest first: 1 for right at the first try and with no help, else 0."""
    last: str = ""
    """Tells the last problem that was counted, so that reloading it does not count it again."""
    mistakes: Mapping[str, int] = {}
    """By the code of each one's rule."""

    @classmethod
    def read(cls, text: str) -> "PracticeRecord | None":
        found = _RECORD.fullmatch(text)
        if not found or int(found[1]) > int(found[2]):
            return None
        mistakes = {code: int(count) for code, count in (word.split(".") for word in found[5].split())}
        return cls(int(found[1]), int(found[2]), found[3], found[4], mistakes)

    @property
    def text(self) -> str:
        mistakes = "".join(f" {code}.{count}" for code, count in sorted(self.mistakes.items()))
        return f"{self.right}/{self.tried}.{self.recent}.{self.last}{mistakes}"

    def after(self, problem: str, right: bool, mistake: str = "") -> "PracticeRecord":
        """The record once the first try at `problem` is counted."""
        if problem == self.last:
            return self
        mistakes = Counter(self.mistakes) + Counter([mistake] if mistake else [])
        recent = f"{self.recent}{right:d}"[-_RECENT:]
        return PracticeRecord(self.right + right, self.tried + 1, recent, problem, mistakes)

    def merged(self, other: "PracticeRecord") -> "PracticeRecord":
        """The larger of each count. Adding them would count twice whatever was imported twice."""
        longer = other if other.tried > self.tried else self
        return longer._replace(
            right=max(self.right, other.right), mistakes=Counter(self.mistakes) | Counter(other.mistakes)
        )
