"""The manual's examples, and small sites to build them in."""

import re
from pathlib import Path

PROJECT = Path(__file__).parents[2]


def examples(page: str, language: str) -> list[str]:
    text = (PROJECT / "docs" / "manual" / f"{page}.md").read_text("utf-8")
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```$", text)


def own_site(folder: Path, pages: dict[str, str] | None = None, config: str = "") -> Path:
    """Someone's Material site, set up as the manual says. Gives its mkdocs.yml."""
    files = {"index.md": "# Home\n\nIt costs $5, or $x$.", "weeks/one.md": examples("own-site", "markdown")[0]}
    for name, text in (files | (pages or {})).items():
        (folder / "docs" / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / "docs" / name).write_text(text, "utf-8")
    (folder / "mkdocs.yml").write_text(examples("own-site", "yaml")[0] + config, "utf-8")
    return folder / "mkdocs.yml"
