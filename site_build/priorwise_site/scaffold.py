"""An editable copy of the course that can publish itself.

Priorwise is not on PyPI, and the place it was installed from may be out of a workflow's reach. So the copy carries a
wheel, packed again from the installed files.
"""

import base64
import csv
import hashlib
import io
import zipfile
from collections.abc import Mapping
from importlib.metadata import distribution
from pathlib import Path

import priorwise
from priorwise_site.course import packaged_course
from priorwise_site.errors import UserError

_PACKAGE = Path(__file__).parent
_TEMPLATES = _PACKAGE / "assets" / "new"
_WHEEL = b"Wheel-Version: 1.0\nGenerator: priorwise\nRoot-Is-Purelib: true\nTag: py3-none-any\n"


def write_copy(folder: Path) -> None:
    """Writes all of the copy or, if any of its files is there already, none."""
    course = _files(packaged_course() / "docs", "docs") | {
        "mkdocs.yml": (packaged_course() / "mkdocs.yml").read_bytes()
    }
    wheel_name, wheel = _wheel(course)
    files = course | {
        f"package/{wheel_name}": wheel,
        "requirements.txt": f"./package/{wheel_name}\n".encode(),
        ".github/workflows/pages.yml": (_TEMPLATES / "pages.yml").read_bytes(),
        ".gitignore": b"/site/\n.venv/\n",
        "README.md": (_TEMPLATES / "README.md").read_bytes(),
    }
    for name in files:
        path = folder / name
        taken = [path] * (path.exists() or path.is_symlink()) + [above for above in path.parents if above.is_file()]
        if taken:
            raise UserError(f"{taken[0]} is there already, so nothing was written. Choose a new or an empty folder.")
    for name, contents in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(contents)


def _wheel(course: Mapping[str, bytes]) -> tuple[str, bytes]:
    installed = distribution("priorwise")
    stem = f"priorwise-{installed.version}"
    files = _files(Path(priorwise.__file__).parent, "priorwise") | _files(_PACKAGE, "priorwise_site")
    files |= {f"priorwise_site/course/{name}": contents for name, contents in course.items()}
    for name in ("METADATA", "entry_points.txt", "licenses/LICENSE"):
        files[f"{stem}.dist-info/{name}"] = (installed.read_text(name) or "").encode()
    files[f"{stem}.dist-info/WHEEL"] = _WHEEL
    files[f"{stem}.dist-info/RECORD"] = _record(files, f"{stem}.dist-info/RECORD")
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, contents in files.items():
            archive.writestr(name, contents)
    return f"{stem}-py3-none-any.whl", packed.getvalue()


def _record(files: Mapping[str, bytes], own_name: str) -> bytes:
    text = io.StringIO()
    rows = csv.writer(text, lineterminator="\n")
    for name, contents in files.items():
        digest = base64.urlsafe_b64encode(hashlib.sha256(contents).digest()).rstrip(b"=").decode()
        rows.writerow((name, f"sha256={digest}", len(contents)))
    rows.writerow((own_name, "", ""))
    return text.getvalue().encode()


def _files(folder: Path, prefix: str) -> dict[str, bytes]:
    paths = (path for path in sorted(folder.rglob("*")) if path.is_file() and path.parent.name != "__pycache__")
    return {f"{prefix}/{path.relative_to(folder).as_posix()}": path.read_bytes() for path in paths}
