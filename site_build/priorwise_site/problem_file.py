"""Reads a problem file: a YAML mapping whose every value is text.

Ordinary YAML loading would turn 3:1 into 181, 0.1 into a float and no into false.
"""

import re

import yaml

from priorwise.core.errors import ProblemError, quoted
from priorwise.notation.fields import as_text

_DEEPEST = 4
_KEY = re.compile(r"""["']?([A-Za-z]+)["']?\s*:""")
_NUMBERED = re.compile(r" +(#(?:\d+|\w\b))")
"""The end of a name such as "bag #2" or "die #B"."""


def read_fields(source: str | bytes) -> dict[str, str]:
    """The text of each field. Which names are fields is for the reader of the problem to say."""
    try:
        text = yaml.reader.Reader(source).buffer.removesuffix("\0")
        # Text copied from a web page or a document has no-break spaces, which YAML does not take for spaces.
        root = yaml.compose(text.replace("\u00a0", " "), Loader=yaml.BaseLoader)
    except yaml.MarkedYAMLError as error:
        raise _malformed(error) from None
    except yaml.reader.ReaderError:
        raise ProblemError("file", "This is not UTF-8 text. Save it again as plain text, encoded in UTF-8.") from None
    except RecursionError:
        raise ProblemError("file", "Lists are nested too deeply.") from None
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


def _value(field: str, node: yaml.Node, depth: int, seen: set[int]) -> object:
    if node.tag.startswith("!"):
        raise ProblemError(field, f"YAML takes {quoted(node.tag)} for a tag. Put the text in quotes.")
    if isinstance(node, yaml.ScalarNode):
        if not node.style and (cut := _NUMBERED.match(node.end_mark.buffer or "", node.end_mark.index)):
            message = f"YAML takes {quoted(cut[1])} for the start of a comment."
            raise ProblemError(field, f"{message} Put the value in quotes or, if it is a comment, a space after the #.")
        return node.value
    # Aliases could make a few lines stand for millions of entries.
    if depth >= _DEEPEST or id(node) in seen:
        raise ProblemError(field, "Write each row out, with no aliases, and nest lists no deeper than the tests.")
    seen.add(id(node))
    if isinstance(node, yaml.SequenceNode):
        return [_value(field, item, depth + 1, seen) for item in node.value]
    pairs = {str(key.value): _value(field, item, depth + 1, seen) for key, item in node.value}
    if len(pairs) < len(node.value):
        raise ProblemError(field, "Two rows have the same name. Give each its own.")
    return pairs


def _malformed(error: yaml.MarkedYAMLError) -> ProblemError:
    mark = error.problem_mark or error.context_mark
    if mark is None:
        return ProblemError("file", f"This is not YAML: {error.problem}.")
    lines = (mark.buffer or "").split("\n")[: mark.line + 1]
    field = next((key[1].lower() for line in reversed(lines) if (key := _KEY.match(line))), "file")
    problem = error.problem or ""
    if "\\t" in problem:
        advice = "YAML allows no tab here. Use spaces, or put pasted cells on indented lines after “likelihoods: |”."
    else:
        advice = (
            "Start each field on its own line, and put a value in quotes if it holds a colon or starts with a sign."
        )
    return ProblemError(field, f"Line {mark.line + 1} cannot be read ({problem}). {advice}")
