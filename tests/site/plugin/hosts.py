"""Small sites that have other plugins or themes besides ours."""

import json
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote, urlsplit

from priorwise_site import plugin
from tests.site.manual import examples

LAB = examples("own-site", "markdown")[0].partition("\n\n")[2]
LINK = "\n\n[Try it]{test: link}.\n\n"
FAMILY = examples("families", "markdown")[0]
LANGUAGES = "i18n: {docs_structure: %s, languages: [{locale: en, name: English, default: true}, {locale: %s, name: X}]}"
LOCK = "encryptcontent: {kdf_pow: 1, threshold_warning_min_entropy: 0, password_button: true}"
PASSWORD = "---\npassword: open sesame\n---\n\n"
POST = "---\ndate: 2026-03-04\n---\n\n"


def quiz(prompt="Which?", name="week"):
    return f"\n\n//// quiz\nname: {name}\n\n/// question\n{prompt}\n\n- [x] This\n- [ ] That\n    No.\n///\n////\n\n"


def host(folder: Path, pages, *plugins, config="", theme="material", public="https://example.org/r/") -> Path:
    """Gives the site's mkdocs.yml. Our plugin comes first, unless `plugins` places it."""
    for name, text in ({"index.md": "# Home"} | pages).items():
        if text:
            (folder / "docs" / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / "docs" / name).write_text(text, "utf-8")
    listed = ", ".join(plugins if "priorwise" in plugins else ("priorwise", *plugins))
    (folder / "mkdocs.yml").write_text(
        f"site_name: Host\nstrict: true\nsite_url: '{public}'\nplugins: [search, {listed}]\n"
        f"theme: {{name: {theme}, font: false, highlightjs: false}}\n{config}",
        "utf-8",
    )
    return folder / "mkdocs.yml"


def built(*args, **options) -> Path:
    return plugin.build(host(*args, **options))


class Parsed(HTMLParser):
    """The attributes of a built page's elements, however the page has been minified."""

    def __init__(self, path: Path):
        super().__init__()
        self.path, self.elements = path, []
        self.feed(path.read_text("utf-8"))

    def handle_starttag(self, tag, attrs):
        self.elements.append((tag, dict(attrs)))

    def values(self, name):
        return [attributes[name] for _, attributes in self.elements if attributes.get(name)]

    @property
    def requests(self):
        return [json.loads(request) for request in self.values("data-request")]

    @property
    def scripts(self):
        return [address for address in self.values("src") if "/priorwise." in address]

    def reached(self, site: Path) -> set[str]:
        """The files that its relative addresses lead to, from the site's root. Each must exist."""
        addresses = [urlsplit(address) for address in (*self.values("href"), *self.values("src"))]
        paths = [unquote(each.path) for each in addresses if each.path and not each.scheme and each.path[0] != "/"]
        targets = {(self.path.parent / path).resolve() for path in paths}
        files = {target / "index.html" if target.is_dir() else target for target in targets}
        assert [file for file in files if not file.is_file()] == []
        return {file.relative_to(site.resolve()).as_posix() for file in files}
