"""What pages declare, and so what one page can learn of another."""

from collections.abc import Mapping
from pathlib import PurePosixPath
from typing import Any, NamedTuple

from markdown.extensions.toc import slugify


class Place(NamedTuple):
    """Where a page comes from and where it goes."""

    source: str = "page.md"
    """Its path under the docs folder."""
    url: str = "page.html"
    """Its address from the site's root."""

    @property
    def root(self) -> str:
        return "../" * self.url.count("/")

    @property
    def name(self) -> str:
        """What its tick, its quiz and its practice topic are called, unless the author names them."""
        path = PurePosixPath(self.source)
        return slugify(path.parent.name if path.stem == "index" and path.parent.name else path.stem, "-")


class Named(NamedTuple):
    """A problem as it was declared, perhaps with a `from` still to follow."""

    page: str
    name: str
    fields: Mapping[str, str]

    @property
    def path(self) -> str:
        return f"{self.page.removesuffix('.md')}/{self.name}"


class Term(NamedTuple):
    """One entry of the glossary."""

    name: str
    anchor: str
    html: str


class Quiz(NamedTuple):
    """A named quiz, and the page that holds it."""

    place: Place
    config: Mapping[str, Any]
