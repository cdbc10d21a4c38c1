"""Mends the links of built pages once some pages have been left out of the site."""

import re
from collections.abc import Collection, Mapping
from html import unescape
from typing import NamedTuple
from urllib.parse import quote, urljoin

from priorwise.ui.html import Html, h
from priorwise_site.blocks import Place
from priorwise_site.exports.pages import target

HOME = "index.html"

_LINK = re.compile(r'(?s)<a\b[^>]*?\shref="(?P<href>[^"]*)"[^>]*>(?P<label>(?:(?!</a>).)*)</a>')
_TURN = re.compile(r'(?s)<a rel="(?P<way>prev|next)" href="(?P<href>[^"]*)">(?P<label>.*?)</a>')
_TURN_IN_HEAD = re.compile(r'<link rel="(?:prev|next)"[^>]*>')
_MENU = re.compile(r"(?s)<nav\b.*?</nav>")
_MENU_ITEM = re.compile(rf"<li\b[^>]*>\s*{_LINK.pattern.removeprefix('(?s)')}\s*</li>", re.DOTALL)
_GAP = "\0"
_EMPTIED_SECTION = re.compile(rf"(?s)<li\b(?=(?:(?!</?li\b).)*{_GAP})(?:(?!</?li\b|<a\b).)*</li>")


def cited_by(page: str, html: str) -> set[str]:
    """The pages that its text links to, as against its menus."""
    return {target(page, link["href"]) for link in _LINK.finditer(_MENU.sub("", _MENU_ITEM.sub("", html)))}


class Unlinker(NamedTuple):
    pages: Mapping[str, str]
    """The whole site's, by path."""
    dropped: Collection[str]
    home: str
    """The page that takes the home page's place, if that is dropped."""
    public: str

    def page(self, name: str, html: str) -> str:
        """Menus lose their entries for the dropped pages, and Previous and Next step over them."""

        def entry(link: re.Match[str]) -> str:
            return _GAP if target(name, link["href"]) in self.dropped else link[0]

        def rehomed(link: re.Match[str]) -> str:
            leads_home = target(name, link["href"]) == HOME and HOME in self.dropped
            return link[0].replace(f'"{link["href"]}"', f'"{_address(name, self.home)}"', 1) if leads_home else link[0]

        html = _TURN.sub(lambda turn: self._turn(name, turn), _TURN_IN_HEAD.sub("", html))
        html = _MENU_ITEM.sub(entry, _LINK.sub(rehomed, html))
        emptied = 1
        while emptied:
            html, emptied = _EMPTIED_SECTION.subn(_GAP, html)
        html = _MENU.sub(lambda menu: _LINK.sub(entry, menu[0]), html)
        return self.text(name, html.replace(_GAP, ""))

    def text(self, name: str, html: str) -> str:
        """A link to a dropped page leads to the published site instead. Where there is none, it is only words."""

        def cited(link: re.Match[str]) -> str:
            if target(name, link["href"]) not in self.dropped:
                return link[0]
            address = urljoin(self.public + quote(name), unescape(link["href"]))
            return h("a", Html(link["label"]), href=address) if self.public else link["label"]

        return _LINK.sub(cited, html)

    def _turn(self, name: str, turn: re.Match[str]) -> str:
        way, page = turn["way"], target(name, turn["href"])
        while page in self.dropped:
            onward = [each for each in _TURN.finditer(self.pages[page]) if each["way"] == way]
            if not onward:
                return ""
            turn = onward[0]
            page = target(page, turn["href"])
        return h("a", Html(turn["label"]), rel=way, href=_address(name, page))


def _address(page: str, other: str) -> str:
    return Place(url=page).root + quote(other)
