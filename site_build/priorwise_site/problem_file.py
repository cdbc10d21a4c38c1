"""Reads a problem file: a YAML mapping whose every value is text.

Ordinary YAML loading would turn 3:1 into 181, 0.1 into a float and no into false.
"""

import re
from itertools import pairwise

import yaml

from priorwise.core.errors import ProblemError, quoted
from priorwise.notation.structured import as_text

_DEEPEST = 4
_WRAPPED = 60
"""No program wraps text into lines shorter than this."""
_KEY = re.compile(r"""["']?([A-Za-z]+)["']?\s*:""")
_NUMBERED = re.compile(r" +(#(?:\d+|\w\b))")
"""The end of a name such as "bag #2" or "die #B"."""


def read_fields(source: str | bytes) -> dict[str, str]:
    """The text of each field. Which names are fields is for the reader of the problem to say."""
    root = _compose(source)
    if root is None:
        return {}
    if not isinstance(root, yaml.MappingNode):
        raise ProblemError("file", "Write one field a line, with a colon and a space after its name: prior: 1/2 1/2.")
    fields: dict[str, str] = {}
    for key, node in root.value:
        name = str(key.value).strip().lower() if isinstance(key, yaml.ScalarNode) else "file"
        if name in fields:
            raise ProblemError(name, f"This field is given again on line {key.start_mark.line + 1}. Keep only one.")
        fields[name] = as_text(name, _value(name, node, 0, set()))
    return fields


def _compose(source: str | bytes) -> yaml.Node | None:
    try:
        text = yaml.reader.Reader(source).buffer.removesuffix("\0")
    except yaml.reader.ReaderError:
        raise ProblemError("file", "This is not UTF-8 text. Save it again as plain text, encoded in UTF-8.") from None
    # Text copied from a web page or a document has no-break spaces, which YAML does not take for spaces.
    text = text.replace("\u00a0", " ")
    loader = yaml.BaseLoader(
        text.replace("\t", " ") if text.lstrip().startswith("{") else text
    )  # JSON may indent with tabs.
    try:
        return loader.get_single_node()
    except yaml.MarkedYAMLError as error:
        raise _malformed(error.problem_mark or loader.get_mark(), error.problem or "") from None
    except (ValueError, OverflowError):
        raise _malformed(loader.get_mark(), "an escape or a number is out of range") from None
    except RecursionError:
        raise ProblemError("file", "Lists are nested too deeply.") from None


def _value(field: str, node: yaml.Node, depth: int, seen: set[int]) -> object:
    if node.tag.startswith("!"):
        raise ProblemError(field, f"YAML takes {quoted(node.tag)} for a tag. Put the text in quotes.")
    if isinstance(node, yaml.ScalarNode):
        if not node.style and (cut := _NUMBERED.match(node.end_mark.buffer or "", node.end_mark.index)):
            message = f"YAML takes {quoted(cut[1])} for the start of a comment."
            raise ProblemError(field, f"{message} Put the value in quotes or, if it is a comment, a space after the #.")
        return _as_laid_out(node)
    # Aliases could make a few lines stand for millions of entries.
    if depth >= _DEEPEST or id(node) in seen:
        raise ProblemError(field, "Write each row out, with no aliases, and nest lists no deeper than the tests.")
    seen.add(id(node))
    if isinstance(node, yaml.SequenceNode):
        _check_commas(field, node)
        return [_value(field, item, depth + 1, seen) for item in node.value]
    pairs = {str(key.value): _value(field, item, depth + 1, seen) for key, item in node.value}
    if len(pairs) < len(node.value):
        raise ProblemError(field, "Two rows have the same name. Give each its own.")
    return pairs


def _as_laid_out(node: yaml.ScalarNode) -> str:
    """YAML joins the lines under a field's name. Short ones were not wrapped, but are its rows, so they stay apart."""
    start, text = node.start_mark, node.start_mark.buffer or ""
    lines = [line.strip(" \r") for line in text[start.index : node.end_mark.index].split("\n")]
    rows = not node.style and len(lines) > 1 and not text[start.index - start.column : start.index].strip()
    return "\n".join(lines) if rows and max(map(len, lines)) < _WRAPPED else str(node.value)


def _check_commas(field: str, node: yaml.SequenceNode) -> None:
    """In [0,25, 0,75] and [1,000, 5], YAML would part the digits of one number."""
    text = node.start_mark.buffer or ""
    gaps = [text[left.end_mark.index - 1 : right.start_mark.index + 1] for left, right in pairwise(node.value)]
    if any(re.fullmatch(r"\d,\d", gap) for gap in gaps) and any(", " in gap for gap in gaps):
        message = "Between square brackets every comma starts a new entry, even one inside a number."
        raise ProblemError(field, f"{message} Put such a number in quotes, or else a space after every comma.")


def _malformed(mark: yaml.Mark, problem: str) -> ProblemError:
    lines = (mark.buffer or "").split("\n")[: mark.line + 1]
    field = next((key[1].lower() for line in reversed(lines) if (key := _KEY.match(line))), "file")
    if "\\t" in problem:
        advice = "YAML allows no tab here. Use spaces, or put pasted cells on indented lines after “likelihoods: |”."
    elif "another document" in problem or "`" in problem:
        advice = "A file holds one problem's fields and nothing else. Delete this line."
    elif "escape" in problem:
        advice = "Between double quotes a backslash starts an escape. Use single quotes."
    else:
        advice = (
            "Start each field on its own line, and put a value in quotes if it holds a colon or starts with a sign."
        )
    return ProblemError(field, f"Line {mark.line + 1} cannot be read ({problem}). {advice}")
