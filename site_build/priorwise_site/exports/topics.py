"""The lessons that `--topic` picks. Each goes by its file name, which its method page and quiz page share."""

import re
from collections.abc import Collection, Mapping
from pathlib import PurePosixPath

from priorwise.core.errors import ProblemError
from priorwise.notation import names
from priorwise.study.families.catalogue import MIXED
from priorwise_site.blocks import Place, Site


def read_topics(site: Site, given: Collection[str]) -> Mapping[str, str]:
    """The title of each that is named, in the order of the course. Empty for the whole site."""
    known = site.lessons
    texts = [text.strip() for text in re.split("[,;]", ",".join(given)) if text.strip()]
    named = [PurePosixPath(text.replace("\\", "/")).name.removesuffix(".md").lower() for text in texts]
    for text, name in zip(texts, named, strict=True):
        if name not in (MIXED, *known):
            raise ProblemError("topic", names.unknown(text, list(known), "lessons of this site"))
    if given and not named:
        raise ProblemError("topic", "Name a lesson by its file name, as in --topic base-rates.")
    return {} if MIXED in named else {name: title for name, title in known.items() if name in named}


def belongs(name: str, page: str, topics: Collection[str]) -> bool:
    """Whether the quiz or tick of this name, on the page with this path, is among the chosen."""
    return not topics or name in topics or Place(page).name in topics
