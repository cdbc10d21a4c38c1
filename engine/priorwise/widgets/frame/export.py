"""What a lab gives out: its link, its embed code, its working, its picture and its problem file."""

from typing import Any, NamedTuple

from priorwise.labkit.lab import Scene
from priorwise.notation.link import write_link
from priorwise.notation.problem_file import write_problem_file
from priorwise.ui import controls
from priorwise.ui.html import Html, h
from priorwise.ui.share import Handout, embed_handout, link_handout, share_box
from priorwise.widgets.frame.choosing import asks_for_fitted
from priorwise.widgets.protocol import Download

_HEIGHT = 760
_FILES = {
    "exact": ("Exact values", "exact.txt", "text/plain"),
    "markdown": ("Markdown", "working.md", "text/markdown"),
    "latex": ("LaTeX", "working.tex", "application/x-tex"),
    "csv": ("CSV", "working.csv", "text/csv"),
    "svg": ("Picture (SVG)", "picture.svg", "image/svg+xml"),
    "problem": ("Problem file", "problem.yaml", "application/yaml"),
}


class Export(NamedTuple):
    """What was asked for, and the file that it can be saved as."""

    kind: str
    handout: Handout
    file: Download | None = None


def export(kind: str, scene: Scene[Any], title: str, picture: Html | None) -> Export | None:
    fields, lab = scene.draft.fields, scene.draft.model.name
    if kind == "link":
        return Export(kind, link_handout(scene.page.public, f"lab/{lab}.html", write_link(fields)))
    if kind in ("embed", "embed-predict"):
        fragment = write_link({**fields, "predict": "yes" if kind == "embed-predict" else ""})
        return Export(kind, embed_handout(scene.page.public, f"embed/{lab}.html", fragment, title, _HEIGHT))
    if kind not in _FILES:
        return None
    label, name, media = _FILES[kind]
    if kind == "problem":
        text = write_problem_file(fields)
    elif scene.error or scene.solution is None:
        return Export(kind, Handout(label, "", "There is no working to take until the problem can be read."))
    elif kind == "svg":
        if not picture:
            return Export(kind, Handout(label, "", "This view has no picture. Choose another."))
        text = str(picture)
    else:
        from priorwise.ui import documents  # Few readers need it, so it is kept out of the cold start.

        text = documents.FORMATS[kind](documents.report_of(scene.solution))
    # Without the mark, Excel takes a CSV file for the local code page.
    return Export(kind, Handout(label, text), Download(name, media, "\ufeff" + text if kind == "csv" else text))


def box(scene: Scene[Any], exported: Export | None, *, withheld: bool) -> Html:
    """The row under a lab. While results are withheld, so is the working."""
    more = [controls.button("share", label, kind, kind="pw-quiet") for kind, (label, _, _) in _FILES.items()]
    saving = not withheld and controls.fold(f"{scene.id}-saving", "Save or copy", h("div", more, class_="pw-row"))
    offers = {"link": "Copy link", "embed": "Embed"}
    shared = share_box(scene.id, offers, exported and exported.handout, _way_out(scene), saving)
    return h("div", shared, exported and _options(scene, exported), class_="pw-taking", id=f"{scene.id}-taking")


def _options(scene: Scene[Any], exported: Export) -> Html | None:
    if exported.file:
        return controls.button("download", f"Download {exported.file.name}", exported.kind, id=f"{scene.id}-download")
    if exported.kind.startswith("embed"):
        ticked = exported.kind == "embed-predict"
        tick = h("input", type="checkbox", name="share-predict", value="yes", checked=ticked, id=f"{scene.id}-ask")
        return h("label", tick, "Predict first: hide the results until the student has guessed", class_="pw-check")
    return None


def _way_out(scene: Scene[Any]) -> Html | None:
    draft = scene.draft
    fitted = asks_for_fitted(draft)
    if scene.page.owner:
        return (
            controls.button("general", "Show all controls", kind="pw-quiet") if fitted and not scene.page.bare else None
        )
    fragment = write_link({**draft.fields, "view": ""} if fitted else draft.fields)
    return h(
        "a", "Open in the full lab", href=f"{scene.page.root}lab/{draft.model.name}.html#{fragment}", class_="pw-link"
    )
