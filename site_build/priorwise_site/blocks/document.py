"""What the stages of the extension share while they convert one page."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple
from xml.etree.ElementTree import Element

from priorwise.core.errors import ProblemError
from priorwise_site.errors import AuthorError

if TYPE_CHECKING:
    from priorwise_site.blocks.glossary import Term
    from priorwise_site.blocks.site import Site


class Place(NamedTuple):
    """Where a page comes from and where it goes."""

    source: str = "page.md"
    """Its path under the docs folder."""
    url: str = "page.html"
    """Its address from the site's root."""

    @property
    def root(self) -> str:
        return "../" * self.url.count("/")


class Declaration(NamedTuple):
    """A block whose body is for the engine, as the author wrote it."""

    kind: str
    title: str
    body: str
    element: Element
    where: str
    """How a message refers to it."""


@dataclass
class Document:
    """One page on its way through the extension."""

    site: "Site"
    place: Place
    declarations: list[Declaration] = field(default_factory=list)
    has_blocks: bool = False
    is_survey: bool = False
    """Whether the page is only being read for what other pages need of it."""
    terms: dict[str, "Term"] = field(default_factory=dict)
    """What the page defines, if it is the glossary."""

    @property
    def has_maths(self) -> bool:
        """Whether `$` marks a formula. On other people's pages with none of our blocks, it keeps its meaning."""
        return self.has_blocks or self.site.is_course

    def error(self, where: str, message: str) -> AuthorError:
        return AuthorError(self.place.source, where, message)

    @contextmanager
    def blaming(self, where: str) -> Iterator[None]:
        """Adds the page and `where` to a refusal by the engine."""
        try:
            yield
        except ProblemError as error:
            raise self.error(where, str(error)) from None
