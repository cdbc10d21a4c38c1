"""Reads an indented outline of `name: text` lines.

It looks like YAML, but nothing needs quotes. A family's text is full of braces and colons, which YAML would refuse.
"""

import re
from textwrap import dedent
from typing import NamedTuple

from priorwise.core.errors import ProblemError, quoted
from priorwise.core.language import say

_ENTRY = re.compile(r"([^\s:#-][^:{}]*?) *: *(.*)")
_QUOTED = re.compile(r"""(?s)"([^"]*)"|'([^']*)'""")


def on_one_line(text: str) -> str:
    """A narrow space stays, since it groups the digits of a number."""
    return re.sub(r"[^\S\u202f]+", " ", text).strip()


class Entry(NamedTuple):
    """What follows a name. Whoever asks for it knows whether it is text, a list or more entries."""

    path: str
    """The names that lead to it, for messages."""
    lines: list[str]

    def text(self) -> str:
        """With its line breaks. YAML's quotes, and its | or > before indented lines, are allowed."""
        first, *rest = self.lines
        text = "\n".join([first * (first not in ("|", ">", "|-", ">-")), dedent("\n".join(rest))]).strip()
        return found[1] or found[2] or "" if (found := _QUOTED.fullmatch(text)) else text

    def sentence(self) -> str:
        return on_one_line(self.text())

    def items(self) -> tuple[str, ...]:
        """Each starts with a dash or, where none does, is a line."""
        text = self.text()
        parts = re.split(r"(?m)^- ", text) if text.startswith("- ") else text.splitlines()
        return tuple(Entry(self.path, [part]).sentence() for part in parts if part.strip())

    def entries(self) -> dict[str, "Entry"]:
        first, *rest = self.lines
        if first:
            raise ProblemError(
                self.path, say("Put {text} on a line of its own, indented, as “name: text”.", text=quoted(first))
            )
        found: dict[str, Entry] = {}
        lines: list[str] = []
        for line in dedent("\n".join(rest)).splitlines():
            if found and line.startswith((" ", "- ")):
                lines.append(line)
            elif entry := _ENTRY.fullmatch(line):
                name, lines = entry[1], [entry[2]]
                path = f"{self.path}, {name}" if self.path else name
                if name in found:
                    raise ProblemError(path, say("This is given twice. Keep only one."))
                found[name] = Entry(path, lines)
            else:
                advice = say("Line it up with the others, or indent it further if it continues the line above.")
                fault = say("{line} is not written as “name: text”.", line=quoted(line))
                raise ProblemError(self.path or "block", f"{fault} {advice}")
        return found


def read_outline(text: str) -> Entry:
    """Blank lines are passed over, and so are comments, which start with "# " on a line of their own."""
    lines = (line.rstrip() for line in text.replace("\u00a0", " ").expandtabs(4).splitlines())
    return Entry("", ["", *(line for line in lines if line and not line.lstrip().startswith("# "))])
