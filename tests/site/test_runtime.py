"""Fetching and packing the browser's parts."""

import base64
import gzip
import io
import os
import shutil
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import priorwise
from priorwise_site import runtime
from priorwise_site.runtime import node
from priorwise_site.runtime.cache import cached, digest
from priorwise_site.runtime.parts import pieces, write_part
from priorwise_site.runtime.python import python_parts


def unpacked(files):
    return gzip.decompress(b"".join(base64.b64decode(file.read_text().split('"')[1]) for file in files))


@pytest.fixture
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("PRIORWISE_CACHE", str(tmp_path / "cache"))
    node._node.cache_clear()
    yield
    node._node.cache_clear()


def test_a_missing_node_says_what_to_install(empty_cache, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(runtime.SetupError, match=r"`node`.*Install Node\.js 18 or later.*nodejs\.org"):
        runtime.browser_files()


@pytest.mark.skipif(os.name == "nt", reason="The stand-in for Node is a shell script")
def test_an_old_node_is_named(empty_cache, tmp_path, monkeypatch):
    (tmp_path / "node").write_text("#!/bin/sh\necho v12.22.9\n")
    (tmp_path / "node").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(runtime.SetupError, match=r"v12\.22\.9 is too old"):
        runtime.node_modules()


def test_an_interrupted_folder_is_made_again_from_nothing(empty_cache):
    def interrupted(folder):
        (folder / "half").touch()
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        cached("kind", "key", interrupted)
    folder = cached("kind", "key", lambda folder: (folder / "whole").touch())
    assert [file.name for file in folder.iterdir()] == ["whole"]


def test_builds_at_once_make_a_folder_once(empty_cache):
    made = []
    with ThreadPoolExecutor(8) as pool:
        folders = set(pool.map(lambda _: cached("kind", "key", made.append), range(8)))
    assert len(made) == len(folders) == 1


def test_only_long_unused_folders_are_forgotten(empty_cache):
    old, recent = (cached("kind", key, Path.iterdir) for key in ("old", "recent"))
    os.utime(old, (0, 0))
    new = cached("kind", "new", Path.iterdir)
    assert set(new.parent.iterdir()) == {recent, new}


def test_a_part_is_cut_into_pieces_that_join_up_again(tmp_path):
    data = os.urandom(1_000_000)
    write_part(tmp_path, "noise", data)
    assert len(pieces(tmp_path, "noise")) == 3
    assert unpacked(pieces(tmp_path, "noise")) == data


def test_every_script_is_named_by_its_contents_and_known_to_the_page():
    script, files = runtime.browser_files()
    source = files[script].read_text("utf-8")
    for path, file in files.items():
        if path.endswith(".js"):
            assert path.endswith(f".{digest(file)}.js")
            assert path == script or file.name in source


def test_licences_travel_with_the_site():
    text = runtime.browser_files().files["assets/priorwise/licences.txt"].read_text("utf-8")
    for words in (
        "Mozilla Public License",
        "PYTHON SOFTWARE FOUNDATION",
        "Open Font License",
        "katex",
        "Martin Donath",
    ):
        assert words in text


@pytest.fixture
def engine(tmp_path):
    return Path(shutil.copytree(Path(priorwise.__file__).parent, tmp_path / "priorwise"))


def test_a_change_to_the_engine_leaves_the_other_parts_alone(engine):
    before = python_parts(engine)
    (engine / "extra.py").write_text("ANSWER = 42\n")
    after = python_parts(engine)
    assert {part for part in before if before[part] != after[part]} == {"engine"}


def test_the_library_holds_what_the_engine_imports_even_inside_a_function_and_little_else(engine):
    def library():
        return set(zipfile.ZipFile(io.BytesIO(unpacked(python_parts(engine)["library"]))).namelist())

    before = library()
    (engine / "extra.py").write_text("def late():\n    import colorsys\n")
    assert library() - before == {"colorsys.pyc"}
    assert "_pylong.pyc" in before
    assert not before & {"asyncio/__init__.pyc", "ssl.pyc", "zipfile/__init__.pyc"}
