"""Writes a problem as the YAML file that `priorwise solve` and the Markdown blocks read."""

import json
import re

from priorwise.core.model import Fields
from priorwise.notation import fields as known
from priorwise.notation.clean import clean

_PLAIN = re.compile(r"[A-Za-z0-9][\w ,;/.%*|+-]*(?<! )")


def write_problem_file(fields: Fields) -> str:
    given = [(name, clean(fields.get(name, ""))) for name in known.all_fields()]
    # A JSON string is a YAML string too.
    lines = [
        f"{name}: {text if _PLAIN.fullmatch(text) else json.dumps(text, ensure_ascii=False)}"
        for name, text in given
        if text
    ]
    return "\n".join(lines) + "\n"
