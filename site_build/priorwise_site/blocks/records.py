"""What pages declare, and so what one page can learn of another."""

from collections.abc import Mapping
from typing import Any, NamedTuple


class Place(NamedTuple):
    """Where a page comes from and where it goes."""

    source: str = "page.md"
    """Its path under the docs folder."""
    url: str = "page.html"
    """Its address from the site's root."""

    @property
    def root(self) -> str:
        return "../" * self.url.count("/")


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
