"""The plugin. It acts late in each event, so that it works with the site as the other plugins leave it."""

from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from jinja2 import Environment
from mkdocs.commands import build as mkdocs_build
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort
from mkdocs.plugins import BasePlugin, CombinedEvent, event_priority
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.utils.templates import TemplateContext

from priorwise.core.language import ENGLISH, current_language, speaking
from priorwise_site import output, static
from priorwise_site.blocks import Site
from priorwise_site.blocks.glossary import PAGE as GLOSSARY
from priorwise_site.blocks.likeness import check_translation
from priorwise_site.errors import UserError
from priorwise_site.exports.downloads import add_downloads
from priorwise_site.exports.links import from_subfolder, linked_kinds, without_downloads
from priorwise_site.hosts import Publisher
from priorwise_site.kept_copy import offer_to_keep
from priorwise_site.plugin import translations
from priorwise_site.plugin.additions import add_assets, add_pages, with_assets
from priorwise_site.plugin.edition import Edition, about
from priorwise_site.plugin.languages import is_course, language_of, project_of, source_of
from priorwise_site.plugin.print_page import PrintPage
from priorwise_site.plugin.theme_words import add_globals, speak_in_material
from priorwise_site.search import find_by_stems, rank_definitions

AS_COPY = "priorwise_copy"
"""In `extra`, for a build that an export will pack: the code of the edition that it wants, or "" for the first."""
_LAST = -1000


@dataclass
class _Build:
    edition: Edition
    publisher: Publisher
    print_page: PrintPage
    downloads: set[str] = field(default_factory=set)


class PriorwisePlugin(BasePlugin):  # type: ignore[type-arg, no-untyped-call]
    """Gives a site the blocks, what they need in the browser, and the lab and embed pages they link to."""

    _serving = False
    _dirty = False
    _original: Site | None = None
    """Set in the plugin of a further edition."""

    def __init__(self) -> None:
        self._builds: list[_Build] = []
        """Those under way. mkdocs-static-i18n builds each further language at the end of the first, and inside it."""
        self._speaking = ExitStack()

    def on_startup(self, *, command: Literal["build", "gh-deploy", "serve"], dirty: bool) -> None:
        self._serving, self._dirty = command == "serve", dirty

    @event_priority(50)  # Before search reads its language, and the offline plugin takes its shim from a CDN.
    def on_config(self, config: MkDocsConfig) -> None:
        if is_course(config) and "i18n" not in config.plugins and (language := language_of(config)).code != ENGLISH:
            with speaking(language.spoken):
                speak_in_material(config, language.code, language.direction)
        scripts, shim = config.extra.get("polyfills", []), static.search_shim()
        if any(name.endswith("offline") for name in config.plugins) and shim not in scripts:
            config.extra["polyfills"] = [shim, *scripts]
        if (catalogues := project_of(config) / "languages").is_dir():
            config.watch.append(str(catalogues))
        if not self._original:
            self._codes = translations.translations_of(config)

    @event_priority(100)  # Before any other plugin reads a page.
    def _choose_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        language = language_of(config)
        self._speaking.enter_context(speaking(language.spoken))
        self._translated = translations.choose_files(files, config, language.code * bool(self._original), self._codes)
        if language.spoken != ENGLISH and not self._original:
            translations.tell_what_is_left(language.spoken, config, [])

    @event_priority(_LAST)
    def _add_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        self._static = static.gather(themed=is_course(config), language=current_language())
        add_assets(self._static, files, config)
        add_pages(files, config)

    on_files = CombinedEvent(_choose_files, _add_files)

    @event_priority(_LAST)
    def on_nav(self, nav: Navigation, /, *, config: MkDocsConfig, files: Files) -> None:
        public = "" if self._serving else config.site_url or ""
        edition = Edition(files, config, public=public, original=self._original, translated=self._translated)
        if self._original:
            check_translation(edition.site)
        publisher = Publisher(edition.site, self._static)
        self._builds.append(_Build(edition, publisher, PrintPage(edition, config)))
        extensions: Any = [*edition.site.extensions, publisher.extension(edition.locate)]
        config.markdown_extensions = extensions

    @event_priority(_LAST)
    def on_page_markdown(self, markdown: str, /, *, page: Page, config: MkDocsConfig, files: Files) -> None:
        self._builds[-1].edition.take(page, markdown)

    @event_priority(50)  # Before the page is locked, and its links cannot be read.
    def on_page_content(self, html: str, /, *, page: Page, config: MkDocsConfig, files: Files) -> str:
        for links in (page.links_to_anchors or {}).values():
            for fields in [anchor for anchor in links if "=" in anchor]:
                del links[fields]  # Such a fragment is a widget's fields, and MkDocs would look for a heading.
        if self._serving or self._dirty or config.use_directory_urls:  # No folder on disk can follow such addresses.
            return without_downloads(html, public="")
        self._builds[0].downloads |= linked_kinds(html)
        return from_subfolder(html) if self._builds[-1].edition.folder else html

    @event_priority(_LAST)
    def on_env(self, env: Environment, /, *, config: MkDocsConfig, files: Files) -> None:
        build = self._builds[-1]
        folder = build.edition.folder
        add_globals(env, config, build.edition.site, translations.wanted(self._codes))
        for file in files.documentation_pages():
            if file.page:
                _rewrite(file.page, build.publisher.finisher(source_of(file)))
        build.print_page.mark(files)
        taken = {file.dest_uri for file in files}
        for path, html in build.publisher.embeds().items():
            if folder + path not in taken:
                files.append(File.generated(config, folder + path, content=html, inclusion=InclusionLevel.INCLUDED))

    @event_priority(-50)  # After the search plugin has indexed the page.
    def on_page_context(
        self, context: TemplateContext, /, *, page: Page, config: MkDocsConfig, nav: Navigation
    ) -> None:
        search: Any = config.plugins.get("material/search")
        if search and is_course(config) and source_of(page.file) == GLOSSARY:
            rank_definitions(search.search_index.entries, page.url)

    @event_priority(50)  # Before a minifier drops the end of the head.
    def on_post_page(self, html: str, /, *, page: Page, config: MkDocsConfig) -> str:
        build = self._builds[-1]
        return with_assets(html, build.edition.url_of(page.file), build.publisher)

    @event_priority(-50)  # After the page is written, and before another language is built.
    def _finish_print_page(self, *, config: MkDocsConfig) -> None:
        self._builds[-1].print_page.finish(self._builds[-1].publisher)

    @event_priority(_LAST)  # After the search index is written as a script, and has lost its locked pages.
    def _pack(self, *, config: MkDocsConfig) -> None:
        build, built = self._builds.pop(), Path(config.site_dir)
        if self._builds:
            return
        site, copied = build.edition.site, config.extra.get(AS_COPY)
        if is_course(config) and "i18n" not in config.plugins:
            find_by_stems(built, site.language.code.partition("-")[0])
        with self._speaking, speaking(site.language.spoken):
            if copied is None:
                portable = build.edition.portable()
                add_downloads(built, build.downloads, about(config), site.catalogue, portable.read_quizzes)
                if self._original:
                    translations.share_assets(built)
                if is_course(config) and not self._serving:
                    offer_to_keep(built, self._static.files if self._original else ())
        if self._original:
            return
        for code in translations.wanted(self._codes) if copied is None else {copied} & {*self._codes}:
            self._build_edition(code, site, config)
        if is_course(config) and not self._serving and not self._dirty:
            output.record(built)

    on_post_build = CombinedEvent(_finish_print_page, _pack)

    def _build_edition(self, code: str, original: Site, first: MkDocsConfig) -> None:
        config = translations.config_for(code, first)
        translations.tell_what_is_left(code, first, self._codes)
        config.extra[AS_COPY] = first.extra.get(AS_COPY)
        for plugin in config.plugins.values():
            if isinstance(plugin, PriorwisePlugin):
                plugin._original, plugin._codes = original, self._codes
        config.plugins.on_startup(command="serve" if self._serving else "build", dirty=False)
        try:
            mkdocs_build.build(config)
        finally:
            config.plugins.on_shutdown()

    def on_build_error(self, *, error: Exception) -> None:
        self._builds.clear()
        self._speaking.close()
        if isinstance(error, UserError):
            raise Abort(str(error)) from None  # MkDocs would print a traceback.


def _rewrite(page: Page, change: Callable[[str], str]) -> None:
    """Changes a page's content, and the copy of it that encryptcontent is about to lock."""
    page.content = page.content and change(page.content)
    locking = getattr(page, "encryptcontent", {})
    if html := locking.get("html_to_encrypt"):
        locking["html_to_encrypt"] = change(html)
