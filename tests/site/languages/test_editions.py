"""A course in two languages, as it is built and exported."""

import io
import zipfile
from contextlib import redirect_stderr

import pytest

from priorwise.core.language import speaking
from priorwise.core.records import from_json
from priorwise.study.homework.contents import Contents
from priorwise.study.homework.paper import edition_of
from priorwise.study.questions import Question
from priorwise_site import plugin
from priorwise_site.cli import main
from tests.site.languages.small_course import small_course
from tests.site.plugin.hosts import Parsed

pytestmark = pytest.mark.builds


@pytest.fixture(scope="module")
def build(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch, redirect_stderr(io.StringIO()) as told:
        patch.delenv("PRIORWISE_LANGUAGES")
        return plugin.build(small_course(tmp_path_factory.mktemp("course"))), told.getvalue()


@pytest.fixture
def site(build):
    return build[0]


def text(path):
    return path.read_text("utf-8")


def test_every_address_leads_somewhere_and_python_is_there_once(site):
    reached = {path for page in (site / "es").rglob("*.html") for path in Parsed(page).reached(site)}
    assert {
        "manual/index.html",
        "lessons/bags.html",
        "es/lab/update.html",
        "es/downloads/priorwise-scorm.zip",
    } <= reached
    assert not (site / "es/assets/priorwise").exists()
    assert not (site / "es/manual").exists()


def test_a_translation_has_its_language_its_originals_anchors_and_its_own_search(site):
    page = Parsed(site / "es/lessons/bags.html")
    assert page.elements[0] == ("html", {"lang": "es", "class": "no-js"})
    assert '<h2 id="a-quiz">Un cuestionario</h2>' in text(page.path)
    assert "Lo creído de una hipótesis." in text(page.path)
    assert "no la ha revisado ningún hablante nativo" in text(page.path)
    assert {(each["page"]["language"], each["page"]["public"]) for each in page.requests} == {
        ("es", "https://example.org/r/es/")
    }
    assert '"lang":["es"]' in text(site / "es/search/search_index.json")
    assert "Bolsas" not in text(site / "search/search_index.json")


@pytest.mark.parametrize("folder", ["lab", "embed"])
@pytest.mark.parametrize(
    ("lab", "english", "spanish"),
    [
        ("update", "urn 1", "urna 1"),
        ("givens", "P(ill)", "P(enfermo)"),
        ("network", "P(winter)", "P(invierno)"),
        ("rate", "sprouts", "brota"),
    ],
)
def test_a_full_lab_opens_with_the_names_of_its_edition(site, folder, lab, english, spanish):
    original, translated = (text(site / edition / folder / f"{lab}.html") for edition in ("", "es"))
    assert (english in original, english in translated, spanish in translated) == (True, False, True)


def test_an_untranslated_page_is_shown_in_english_and_the_build_says_so(build):
    site, told = build
    assert "Esta página aún no está traducida." in text(site / "es/plain.html")
    assert "Language es: Not translated, and shown in the original: plain.md." in told
    assert "messages are not translated, and are shown in English." in told  # Its site's name, for one.


def test_both_editions_have_the_same_codes_and_draws(site):
    def stored(folder):
        contents = from_json(Contents, Parsed(site / folder / "homework.html").requests[0]["config"])
        questions = {code: Question(each) for code, each in contents.quizzes["bags"].questions.items()}
        codes = {code: ([one.code for one in each.options], each.foreseen_codes) for code, each in questions.items()}
        with speaking(folder or "en"):
            return codes, edition_of(list(contents.catalogue.families.values()))

    assert stored("es") == stored("")


def test_each_edition_keeps_only_itself(site):
    english, spanish = text(site / "keep.js"), text(site / "es/keep.js")
    assert not any(word in english for word in ('"es/', "language-es", "lunr.es"))
    assert all(word in spanish for word in ('"../assets/priorwise/language-es', '"lessons/bags.html', "lunr.es"))
    assert '"../lessons' not in spanish


@pytest.mark.parametrize(("folder", "heading"), [("", "Bags"), ("es", "Bolsas")])
def test_a_download_is_one_whole_edition(site, tmp_path, folder, heading):
    with zipfile.ZipFile(site / folder / "downloads/priorwise-offline.zip") as archive:
        archive.extractall(tmp_path)
    assert all(Parsed(page).reached(tmp_path) for page in tmp_path.rglob("*.html"))
    assert f">{heading}</h1>" in text(tmp_path / "lessons/bags.html")
    assert 'href="https://example.org/r/manual/index.html#more"' in text(tmp_path / "lessons/bags.html") or not folder
    assert bool(list(tmp_path.rglob("language-es*"))) == bool(folder)
    assert ("Sacas una bola" in text(site / folder / "downloads/priorwise-moodle.xml")) == bool(folder)


def test_an_export_takes_a_language(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(small_course(tmp_path).parent)
    assert main(["export", "scorm", "--language", "es", "--topic", "bags"]) == 0
    with zipfile.ZipFile("priorwise-scorm.zip") as archive:
        assert ">Bolsas</h1>" in archive.read("lessons/bags.html").decode()
        assert "Curso completado." in archive.read("assets/scorm/launch.html").decode()
    assert main(["export", "worksheet", "--language", "es", "--seed", "1"]) == 0
    assert "de los billetes son falsos" in text(tmp_path / "priorwise-worksheet.html")
    assert main(["export", "moodle", "--language", "fr"]) == 2
    assert "This site has no edition in “fr”. It has en, es." in capsys.readouterr().err


def test_a_new_copy_has_one_language_unless_it_asks_for_more(tmp_path):
    asked = {"en": [], "es": ["--language", "es"], "both": ["--language", "en", "es"]}
    assert [main(["new", str(tmp_path / name), *options]) for name, options in asked.items()] == [0, 0, 0]
    assert [(tmp_path / name / "docs/es").exists() for name in asked] == [False, False, True]
    spanish = plugin.read_site(tmp_path / "es/mkdocs.yml")
    assert (spanish.language.spoken, spanish.lessons["base-rates"]) == ("es", "Tasas base")
    assert "  - Curso:" in text(tmp_path / "es/mkdocs.yml")
    assert "translates" not in spanish.front_matter["index.md"]
    assert main(["new", str(tmp_path / "fr"), "--language", "fr"]) == 2
