"""What a page may need of the others: their named problems, their families, the glossary, and their quizzes’ names."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import Any

from markdown import Extension, Markdown

from priorwise.core.errors import ProblemError
from priorwise.study.families.catalogue import Catalogue
from priorwise_site.blocks import glossary
from priorwise_site.blocks.catalogue import gather, lessons_in, name_of
from priorwise_site.blocks.document import Document
from priorwise_site.blocks.extension import PriorwiseExtension
from priorwise_site.blocks.families import check_family
from priorwise_site.blocks.problems import declared
from priorwise_site.blocks.records import Named, Place, Quiz, Term
from priorwise_site.course import packaged_course


@dataclass
class Site:
    """All the pages of one build."""

    sources: Mapping[str, str] = field(default_factory=dict)
    """Each page's Markdown, by its path under the docs folder."""
    urls: Mapping[str, str] = field(default_factory=dict)
    """Each page's address from the site's root, by the same path."""
    front_matter: Mapping[str, Mapping[str, object]] = field(default_factory=dict)
    """Each page's, by the same path."""
    extensions: Sequence[str | Extension] = ("fenced_code", "tables", "toc")
    extension_configs: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    public: str = ""
    """Where the site is published, ending in "/", if that is known."""
    is_course: bool = True
    """False for someone's own site, whose pages must be left as they are unless they use a block."""
    portable: bool = False
    """Whether the HTML is for another system: formulas stay as TeX, needing no Node, and links become words."""
    quizzes: dict[str, Quiz] = field(default_factory=dict)
    """Those of the pages converted so far, by name."""
    openings: dict[str, Mapping[str, str]] = field(default_factory=dict)
    """The problem that each full lab opens with, by the address of its page."""

    def convert(self, source: str) -> str:
        """The HTML of one of the pages."""
        md, _ = self._converter(source)
        return md.convert(self.sources[source])

    def add_quiz(self, quiz: Quiz) -> None:
        name = quiz.config["name"]
        if other := self.quizzes.get(name):
            raise ProblemError(
                "name", f"A quiz in {other.place.source} is also named “{name}”. Give one a new “name:”."
            )
        self.quizzes[name] = quiz

    @cached_property
    def problems(self) -> list[Named]:
        return [problem for document in self._surveyed for problem in declared(document)]

    @cached_property
    def catalogue(self) -> Catalogue:
        return gather(self._surveyed, built_in_catalogue)

    @property
    def lessons(self) -> dict[str, str]:
        return lessons_in(self._surveyed, self.catalogue)

    def check_families(self, names: Collection[str]) -> None:
        """For a command that uses these families without converting their pages."""
        for document in self._surveyed:
            for block in document.declarations:
                if block.kind == "family" and (name := name_of(block)) in names:
                    with document.blaming(block.where):
                        check_family(self.catalogue.families[name])

    def read_quizzes(self) -> list[Quiz]:
        for source, text in self.sources.items():
            if "quiz" in text:
                self.convert(source)
        return list(self.quizzes.values())

    @cached_property
    def _surveyed(self) -> list[Document]:
        """Found by parsing each page's blocks and going no further."""
        found = []
        for source, text in self.sources.items():
            if "///" in text:
                md, document = self._converter(source)
                lines = text.split("\n")
                for preprocessor in md.preprocessors:
                    lines = preprocessor.run(lines)
                md.parser.parseDocument(lines)
                found.append(document)
        return found

    @cached_property
    def terms(self) -> dict[str, Term]:
        md, document = self._converter(glossary.PAGE)
        document.is_survey = True
        md.convert(self.sources.get(glossary.PAGE, ""))
        return document.terms

    def _converter(self, source: str) -> tuple[Markdown, Document]:
        url = self.urls.get(source, f"{source.removesuffix('.md')}.html")
        ours = PriorwiseExtension(self, Place(source, url))
        md = Markdown(extensions=[*self.extensions, ours], extension_configs=self.extension_configs)
        return md, ours.document


@cache
def built_in_catalogue() -> Catalogue:
    """The families in the lessons of the course as it was installed."""
    docs = packaged_course() / "docs"
    pages = (docs / "course.md", *sorted(docs.glob("lessons/*.md")))
    course = Site({page.relative_to(docs).as_posix(): page.read_text("utf-8") for page in pages})
    return gather(course._surveyed, lambda: Catalogue({}, {}))
