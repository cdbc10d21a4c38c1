"""Formulas that pymdownx.arithmatex has read. A script of the site's typesets those once, as the page loads."""

import html
import re
from xml.etree.ElementTree import Element

from priorwise_site.blocks import maths
from priorwise_site.blocks.prose import is_arithmatex

_WRAPPED = re.compile(r"(?s)\\[(\[](.*)\\[)\]]|\$\$?(.*?)\$?\$")


def take_over(holder: Element) -> None:
    """Makes those inside `holder` our own: a widget is drawn again and again, and a quoted result must be read."""
    for formula in [element for element in holder.iter() if is_arithmatex(element)]:
        script = formula.find("script")
        text = html.unescape((formula if script is None else script).text or "").strip()
        wrapped = _WRAPPED.fullmatch(text) if script is None else None
        is_display = text.startswith((r"\[", "$$")) if script is None else "display" in script.get("type", "")
        ours = maths.new_formula((wrapped[1] or wrapped[2]) if wrapped else text, is_display=is_display)
        formula.text = None
        if formula.tag == "span":
            formula.tag, formula.attrib, formula[:] = ours.tag, ours.attrib, []
        else:
            formula.tag, formula.attrib, formula[:] = "p", {}, [ours]
