"""A lab's picture as a file of its own."""

import re
from collections.abc import Sequence
from textwrap import wrap

from priorwise.ui import svg
from priorwise.ui.html import Html, h

_VIEW_BOX = re.compile(r'viewBox="\S+ \S+ ([\d.]+) ([\d.]+)"')
_MARGIN, _LINE_HEIGHT, _LETTER_WIDTH = 16, 18, 7.2


def picture_file(picture: Html, captions: Sequence[str]) -> str:
    """The picture on white, under words that say what it is about, so that it stands alone."""
    size = _VIEW_BOX.search(picture)
    width, height = (float(size[1]), float(size[2])) if size else (svg.WIDTH, svg.WIDTH)
    lines = [line for caption in captions for line in wrap(caption, int(width / _LETTER_WIDTH))]
    top = _MARGIN + _LINE_HEIGHT * (len(lines) + 0.5)
    whole = (width + 2 * _MARGIN, top + height + _MARGIN)
    words = [svg.label(_MARGIN, _MARGIN + _LINE_HEIGHT * (at + 0.7), line, bold=True) for at, line in enumerate(lines)]
    return h(
        "svg",
        svg.rect(0, 0, *whole, "pw-paper"),
        words,
        h(
            "svg",
            Html(picture.replace("<svg ", '<svg overflow="visible" ', 1)),
            x=_MARGIN,
            y=top,
            width=width,
            height=height,
            overflow="visible",
        ),
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {whole[0]:g} {whole[1]:g}",
        width=2 * whole[0],
        height=2 * whole[1],
        role="img",
        aria_label=" ".join(lines),
        font_family="Helvetica, Arial, sans-serif",
        font_size=13,
    )
