"""What the stages of the extension share while they convert one page."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol
from xml.etree.ElementTree import Element

from priorwise.core.errors import ProblemError
from priorwise.study.families.catalogue import Catalogue
from priorwise_site.blocks.records import Named, Place, Quiz, Term
from priorwise_site.errors import AuthorError


class Surroundings(Protocol):
    """What a page may ask of the site that it is in. `site.Site` describes each."""

    sources: Mapping[str, str]
    urls: Mapping[str, str]
    front_matter: Mapping[str, Mapping[str, object]]
    public: str
    is_course: bool
    portable: bool
    openings: dict[str, Mapping[str, str]]

    @property
    def problems(self) -> Sequence[Named]: ...
    @property
    def terms(self) -> Mapping[str, Term]: ...
    @property
    def catalogue(self) -> Catalogue: ...
    def add_quiz(self, quiz: Quiz) -> None: ...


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

    site: Surroundings
    place: Place
    declarations: list[Declaration] = field(default_factory=list)
    has_blocks: bool = False
    is_survey: bool = False
    """Whether the page is only being read for what other pages need of it."""
    terms: dict[str, Term] = field(default_factory=dict)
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
