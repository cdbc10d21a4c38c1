"""Lets a reader keep a built site on their device: the button under the course map, and its service worker."""

import base64
import hashlib
import json
import math
import re
import zlib
from collections.abc import Iterable, Mapping
from pathlib import Path
from urllib.parse import quote

from priorwise.core.language import current_language, say
from priorwise.ui.html import Html, h
from priorwise_site.runtime.cache import digest

_WORKER = Path(__file__).parent / "assets" / "keep.js"
_END_OF_MAP = b"</pw-progress>"
_NOT_KEPT = re.compile(
    r"(^|/)(\.[^.]|downloads/|assets/scorm/)|\.(map|gz|copy\.js)$|search_index\.js$|^(404\.html|CNAME|keep\.js)$"
)
"""Downloads, and what only a copy or a host needs."""


def offer_to_keep(built: Path, shared: Iterable[str] = ()) -> None:
    """It comes last in an edition's build, since the worker holds the hash of every file.

    `shared` are those that a further edition takes from the first, by their paths from there.
    """
    names = sorted(path.relative_to(built).as_posix() for path in built.rglob("*") if path.is_file())
    names += [f"../{path}" for path in shared]
    other_search = re.compile(rf"/lunr/(?!min/lunr\.(stemmer\.support|multi|{current_language().partition('-')[0]})\.)")
    files = {
        name: (built / name).read_bytes() for name in names if not (_NOT_KEPT.search(name) or other_search.search(name))
    }
    sizes = {name: len(zlib.compress(contents, 3)) for name, contents in files.items()}
    sent, stored = sum(sizes.values()), sum(map(len, files.values()))
    for name in [name for name in files if name.endswith(".html") and _END_OF_MAP in files[name]]:
        if b'class="md-content__inner' in files[name]:
            card = _card(sent, stored, "../" * name.count("/") or "./").encode()
            files[name] = files[name].replace(_END_OF_MAP, _END_OF_MAP + card, 1)
            (built / name).write_bytes(files[name])
    (built / "keep.js").write_text(_worker(files, sizes), "utf-8")


def _worker(files: Mapping[str, bytes], sizes: Mapping[str, int]) -> str:
    hashes = {name: base64.b64encode(hashlib.sha256(contents).digest()).decode() for name, contents in files.items()}
    listed = [(quote(name), hashes[name], sizes[name]) for name in files]
    kept = {"version": digest(json.dumps(listed)), "files": listed}
    return f"const KEPT = {json.dumps(kept, separators=(',', ':'))};\n{_WORKER.read_text('utf-8')}"


def _card(sent: int, stored: int, root: str) -> Html:
    """assets/js/phone/keep.js shows it if the browser can keep a site, and each part of it `data-when` it says."""
    download, room = math.ceil(sent / 1e6), math.ceil(stored / 1e6)
    words = {
        "none": say(
            "Use the whole course with no network. It is a download of {download} MB, and takes up {room} MB.",
            download=download,
            room=room,
        ),
        "keeping": say("Downloading the course. You can read on meanwhile."),
        "paused": say("The download was interrupted. It carries on by itself from where it stopped."),
        "full": say("This device has no room for the course. Free {room} MB, and try again.", room=room),
        "ready": say(
            "The course is kept on this device, and works with no network. New versions arrive by themselves."
        ),
    }
    buttons = [
        ("keep", say("Keep on this device"), "none full"),
        ("remove", say("Stop"), "keeping paused"),
        ("remove", say("Take it off this device"), "ready"),
    ]
    return h(
        "pw-keep",
        h("p", [h("span", text, data_when=when, hidden=when != "none") for when, text in words.items()], role="status"),
        h("progress", aria_label=say("Downloaded so far"), data_when="keeping paused", hidden=True),
        [
            h("button", label, type="button", name=name, class_="md-button", data_when=when, hidden=name != "keep")
            for name, label, when in buttons
        ],
        class_="pw-device",
        data_root=root,
        data_offline="none",
        hidden=True,
    )
