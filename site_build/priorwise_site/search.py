"""Adjusts the entries of Material's search index, so that a word's definition is found before its uses."""

from collections.abc import Iterable
from typing import Any

_DEFINITION_BOOST = 60


def rank_definitions(entries: Iterable[dict[str, Any]], glossary_url: str) -> None:
    """The shorter a term's name, the higher it ranks: "prior" finds Prior before Prior odds."""
    for entry in entries:
        if entry["location"].startswith(f"{glossary_url}#"):
            entry["boost"] = _DEFINITION_BOOST / len(entry["title"].split()) ** 2
