"""Formulas between dollar signs, typeset by KaTeX during the build."""

import json
import re
from collections.abc import Sequence
from html import escape
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

from markdown import Markdown, util
from markdown.inlinepatterns import InlineProcessor

from priorwise_site import runtime
from priorwise_site.blocks.document import Document
from priorwise_site.blocks.prose import sentence_at
from priorwise_site.runtime.cache import cached, digest

_TYPESETTER = Path(__file__).with_name("typeset.cjs")
_TEX = r"(?:\\.|[^\\$])+"
_PATTERN = (
    rf"(?<![\\$])(?:\$\$(?P<display>{_TEX})\$\$"
    # A price is not a formula: neither "$5 and $10" nor "$5, or -$10" nor "$5 ($x$)" closes at its second sign.
    rf"|\$(?=(?P<price>\d)?)(?!\s)(?P<inline>{_TEX})(?<!\s)\$(?(price)(?![\w\\])|(?!\d)))"
)


class MathsProcessor(InlineProcessor):
    """Takes formulas out of the text before Markdown can read their underscores and asterisks."""

    def __init__(self, document: Document, md: Markdown) -> None:
        super().__init__(_PATTERN, md)
        self._document = document

    def handleMatch(  # type: ignore[override]  # noqa: N802
        self, m: re.Match[str], data: str
    ) -> tuple[Element, int, int] | tuple[None, None, None]:
        if not self._document.has_maths:
            return None, None, None
        tex = self.unescape(m["display"] or m["inline"])
        return new_formula(tex, is_display=bool(m["display"])), m.start(), m.end()


def new_formula(tex: str, *, is_display: bool) -> Element:
    """What stands in the tree until `typeset` fills it in."""
    # Markdown has already put "\\" aside as an escaped backslash, and in TeX it ends a line.
    element = Element("pw-maths", {"data-tex": tex.replace("\x0292\x03", "\\\\").strip()})
    if is_display:
        element.attrib |= {"class": "pw-formula", "tabindex": "0", "role": "group", "aria-label": "Formula"}
    return element


def typeset(root: Element, md: Markdown, document: Document) -> None:
    """Fills in each formula of the page, in one run of Node."""
    formulas = list(root.iter("pw-maths"))
    wanted = [(formula.attrib["data-tex"], "class" in formula.attrib) for formula in formulas]
    results = _as_tex(wanted) if document.site.portable else _by_katex(wanted)
    for formula, result in zip(formulas, results, strict=True):
        if "error" in result:
            raise document.error(sentence_at(formula, root, md), result["error"])
        formula.text = md.htmlStash.store(result["html"])
    for formula in formulas:
        tex = formula.attrib.pop("data-tex")
        if document.site.portable:
            formula.tag, formula.attrib = "span", {}
        else:
            _for_search(formula, tex)


def _for_search(formula: Element, tex: str) -> None:
    """KaTeX writes a formula three times over. Search results show it once if it is simple, or mark its place."""
    SubElement(formula, "pw-typeset", {"data-search-exclude": ""}).text, formula.text = formula.text, None
    simple = tex.replace(r"\mid", "|").replace(r"\neg ", "¬")
    SubElement(formula, "span", hidden="").text = util.AtomicString(
        "…" if re.search(r"[\\{&]", simple) else re.sub(r" *\| *", "|", simple)
    )


def _as_tex(formulas: Sequence[tuple[str, bool]]) -> list[dict[str, str]]:
    return [{"html": escape(rf"\[{tex}\]" if display else rf"\({tex}\)")} for tex, display in formulas]


def _by_katex(formulas: Sequence[tuple[str, bool]]) -> list[dict[str, str]]:
    if not formulas:
        return []
    given = json.dumps(formulas)

    def fill(folder: Path) -> None:
        (folder / "typeset.json").write_text(runtime.run_node(_TYPESETTER, stdin=given), "utf-8")

    key = digest(given, _TYPESETTER, runtime.node_modules() / "katex" / "package.json")
    results: list[dict[str, str]] = json.loads((cached("maths", key, fill) / "typeset.json").read_bytes())
    return results
