"""All that touches MkDocs: the plugin, and building, serving and reading a site."""

import logging
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Literal

from jinja2 import Environment
from mkdocs.commands import build as mkdocs_build
from mkdocs.commands import serve as mkdocs_serve
from mkdocs.config.base import load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort, MkDocsException
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import File, Files, InclusionLevel, get_files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.utils.meta import get_data
from mkdocs.utils.templates import TemplateContext

from priorwise_site import output, static
from priorwise_site.blocks import Place, PriorwiseExtension, Site
from priorwise_site.blocks.glossary import PAGE as GLOSSARY
from priorwise_site.blocks.stages import OWNERS
from priorwise_site.class_report import outline_of, with_outline
from priorwise_site.embed import embed_pages
from priorwise_site.errors import UserError
from priorwise_site.exports import About
from priorwise_site.exports.downloads import add_downloads
from priorwise_site.exports.links import linked_kinds, without_downloads
from priorwise_site.search import rank_definitions
from priorwise_site.supplied import supplied_pages

_AS_COPY = "priorwise_copy"


class PriorwisePlugin(BasePlugin):  # type: ignore[type-arg, no-untyped-call]
    """Gives a Material site the blocks, what they need in the browser, and the lab and embed pages they link to."""

    _serving = False
    _dirty = False

    def on_startup(self, *, command: Literal["build", "gh-deploy", "serve"], dirty: bool) -> None:
        self._serving, self._dirty = command == "serve", dirty

    @event_priority(50)  # Before the offline plugin, which would otherwise take its shim from a CDN.
    def on_config(self, config: MkDocsConfig) -> None:
        self._static = static.gather(themed=_is_course(config))
        is_offline = any(name.endswith("offline") for name in config.plugins)
        shims = [self._static.search_shim] if is_offline else []
        config.extra["polyfills"] = [self._static.script, *shims, *config.extra.get("polyfills", [])]
        config.extra_css[:0] = self._static.stylesheets

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        for path, contents in self._static.files.items():
            files.append(File.generated(config, path, content=_bytes(contents)))
        taken = {file.dest_uri for file in files}
        for url in OWNERS:
            if url not in taken:
                files.append(_supplied_page(url, files, config))
        self._site = _site(files, config, public="" if self._serving else config.site_url or "")
        self._portable = _site(files, config, public=config.site_url or "", portable=True)
        self._downloads: set[str] = set()
        self._extension = PriorwiseExtension(self._site, Place())
        config.markdown_extensions.append(self._extension)  # type: ignore[arg-type]

    def on_page_markdown(self, markdown: str, /, *, page: Page, config: MkDocsConfig, files: Files) -> None:
        self._extension.place = Place(page.file.src_uri, page.url)

    def on_page_content(self, html: str, /, *, page: Page, config: MkDocsConfig, files: Files) -> None:
        for links in (page.links_to_anchors or {}).values():
            for fields in [anchor for anchor in links if "=" in anchor]:
                del links[fields]  # Such a fragment is a widget's fields, and MkDocs would look for a heading.

    def on_env(self, env: Environment, /, *, config: MkDocsConfig, files: Files) -> None:
        outline = outline_of(self._site)
        for page in filter(None, (file.page for file in files.documentation_pages())):
            page.content = page.content and with_outline(page.content, page.url, outline)
        for path, html in embed_pages(self._site, self._static, outline).items():
            if not files.get_file_from_path(path):
                files.append(File.generated(config, path, content=html, inclusion=InclusionLevel.INCLUDED))

    def on_post_page(self, html: str, /, *, page: Page, config: MkDocsConfig) -> str:
        if self._serving or self._dirty or config.use_directory_urls:  # No folder on disk can follow such addresses.
            return without_downloads(html, public="")
        self._downloads |= linked_kinds(html)
        return html

    @event_priority(-50)  # After the search plugin has indexed the page.
    def on_page_context(
        self, context: TemplateContext, /, *, page: Page, config: MkDocsConfig, nav: Navigation
    ) -> None:
        search: Any = config.plugins.get("material/search")
        if search and _is_course(config) and page.file.src_uri == GLOSSARY:
            rank_definitions(search.search_index.entries, page.url)

    @event_priority(-200)  # After the offline plugin, which writes the search index as a script.
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        if not config.extra.get(_AS_COPY):
            add_downloads(
                Path(config.site_dir),
                self._downloads,
                _about(config),
                self._site.catalogue,
                self._portable.read_quizzes,
            )
        if _is_course(config) and not self._serving and not self._dirty:
            output.record(Path(config.site_dir))

    def on_build_error(self, *, error: Exception) -> None:
        if isinstance(error, UserError):
            raise Abort(str(error)) from None  # MkDocs would print a traceback.


def build(config_file: Path, out: Path | None = None, *, as_copy: bool = False) -> Path:
    """Builds a site into `out`, or the folder that its configuration names, and gives that folder.

    A copy is for an export to pack: its addresses end in .html, and its downloads are not made.
    """
    with _plain_errors(), TemporaryDirectory(prefix="priorwise-") as draft:
        config = load_config(str(config_file))
        out = out or Path(config.site_dir)
        if out.resolve().is_relative_to(config.docs_dir) or Path(config.docs_dir).is_relative_to(out.resolve()):
            raise UserError(f"{out} overlaps the site's sources. Choose a folder of its own with --out.")
        config.site_dir = draft  # MkDocs empties the folder that it builds into.
        if as_copy:
            config.use_directory_urls, config.extra[_AS_COPY] = False, True
        config.plugins.on_startup(command="build", dirty=False)
        try:
            mkdocs_build.build(config)
        finally:
            config.plugins.on_shutdown()
        output.publish(Path(draft), out)
    return out


def serve(config_file: Path, port: int | None = None) -> None:
    """Serves a site until interrupted, rebuilding it at each change."""
    options: dict[str, Any] = {"dev_addr": f"127.0.0.1:{port}"} if port else {}
    with _plain_errors(logging.INFO):
        mkdocs_serve.serve(str(config_file), **options)


def read_site(config_file: Path) -> Site:
    """A site's pages, to be read as portable HTML and not built. This needs no Node."""
    with _plain_errors():
        config = load_config(str(config_file))
        return _site(get_files(config), config, public=config.site_url or "", portable=True)


def read_about(config_file: Path) -> About:
    with _plain_errors():
        return _about(load_config(str(config_file)))


def _about(config: MkDocsConfig) -> About:
    return About(config.site_name, config.site_url or "", Path(config.docs_dir))


def _is_course(config: MkDocsConfig) -> bool:
    return config.theme.name == "priorwise"


def _site(files: Files, config: MkDocsConfig, *, public: str, portable: bool = False) -> Site:
    pages = files.documentation_pages()
    return Site(
        sources={page.src_uri: _markdown(page) for page in pages},
        urls={page.src_uri: page.url for page in pages},
        front_matter={page.src_uri: get_data(page.content_string)[1] for page in pages},
        extensions=list(config.markdown_extensions),
        extension_configs=config.mdx_configs,
        public=public,
        is_course=_is_course(config),
        portable=portable,
    )


def _markdown(page: File) -> str:
    try:
        return get_data(page.content_string)[0]
    except UnicodeDecodeError:
        raise UserError(f"{page.src_uri} is not UTF-8 text. Save it again as plain text, encoded in UTF-8.") from None


def _supplied_page(url: str, files: Files, config: MkDocsConfig) -> File:
    """Widgets link to these pages by fixed addresses, whatever form the site's other addresses take."""
    source = url.replace(".html", ".md")
    name = f"priorwise/{source}" if files.get_file_from_path(source) else source
    page = File.generated(config, name, content=supplied_pages()[source], inclusion=InclusionLevel.NOT_IN_NAV)
    page.dest_uri = page.url = url
    return page


def _bytes(contents: Path | bytes) -> bytes:
    return contents.read_bytes() if isinstance(contents, Path) else contents


@contextmanager
def _plain_errors(level: int = logging.WARNING) -> Iterator[None]:
    """Shows MkDocs's log, and turns its refusals into ours."""
    log, handler = logging.getLogger("mkdocs"), logging.StreamHandler()
    handler.addFilter(lambda _: not isinstance(sys.exception(), UserError))  # It is about to be shown in any case.
    log.addHandler(handler)
    log.setLevel(level)
    try:
        yield
    except MkDocsException as error:
        raise UserError(error.message) from None
    finally:
        log.removeHandler(handler)
