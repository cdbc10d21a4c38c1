"""Reads question banks back and marks answers as Moodle and Canvas do, sharing no code with the exports."""

import re
import zipfile
from fractions import Fraction
from typing import NamedTuple
from xml.etree import ElementTree


class Imported(NamedTuple):
    """One question. `answers` holds (a label or a range, whether it earns credit, its feedback)."""

    name: str
    group: str
    prompt: str
    answers: list
    general: str
    if_wrong: str = ""
    places: int | None = None

    def mark(self, typed):
        """(Whether it earns credit, the feedback) for the first range that holds the number."""
        value = Fraction(typed) if self.places is None else round(Fraction(typed), self.places)
        matches = ((right, why) for (low, high), right, why in self.answers if low <= value <= high)
        return next(matches, (False, self.if_wrong))

    def typed(self, value, figures=None):
        """What a student with this value types, if they do as the prompt says and round as far as it allows."""
        scale = re.search(r"Multiply your answer by ([\d,]+)", self.prompt)
        figures = figures or int(re.search(r"at least (\d+) significant figures", self.prompt)[1])
        return f"{float(value * int(scale[1].replace(',', '') if scale else 1)):.{figures}g}"

    @property
    def tolerance(self):
        return Fraction(re.search(r"within ([\d.]+)% of the exact value", self.prompt)[1]) / 100

    @property
    def html(self):
        labels = [label for label, _, _ in self.answers if isinstance(label, str)]
        return " ".join([self.prompt, self.general, self.if_wrong, *labels, *(why for _, _, why in self.answers)])


def read_moodle(path):
    questions, category = [], None
    for question in ElementTree.parse(path).getroot():
        if question.get("type") == "category":
            category = question.findtext("category/text")
            continue
        answers = []
        for answer in question.iter("answer"):
            given = answer.findtext("text")
            if question.get("type") == "numerical":
                centre, margin = decimal(given), decimal(answer.findtext("tolerance"))
                given = centre - margin, centre + margin
            answers.append((given, {"100": True, "0": False}[answer.get("fraction")], answer.findtext("feedback/text")))
        name, prompt, general = (question.findtext(f"{at}/text") for at in ("name", "questiontext", "generalfeedback"))
        questions.append(Imported(name, category, prompt, answers, general))
    return questions


def read_qti(path):
    """Finds each quiz as Canvas does, by way of the manifest."""
    with zipfile.ZipFile(path) as package:
        manifest = ElementTree.fromstring(package.read("imsmanifest.xml"))
        files = manifest.findall(".//{*}resource[@type='imsqti_xmlv1p2']/{*}file")
        quizzes = [ElementTree.fromstring(package.read(file.get("href"))).find("{*}assessment") for file in files]
    return [
        _canvas_item(item, "/".join(filter(None, (quiz.get("title"), section.get("title")))))
        for quiz in quizzes
        for section in quiz.iterfind(".//{*}section")
        for item in section.iterfind("{*}item")
    ]


def decimal(text):
    assert re.fullmatch(r"-?\d+(\.\d+)?", text)
    return Fraction(text)


def _canvas_item(item, group):
    feedback = {each.get("ident"): each.findtext(".//{*}mattext") for each in item.iterfind("{*}itemfeedback")}
    assert {each.get("linkrefid") for each in item.iterfind(".//{*}displayfeedback")} == feedback.keys()
    conditions = item.findall(".//{*}respcondition")
    if item.findtext(".//{*}fieldentry") == "numerical_question":
        # The importer reads a value and its upper bound, and gives credit whatever score the file sets.
        listed = [each for each in conditions if each.find(".//{*}varequal") is not None]
        pairs = [[decimal(each.findtext(f".//{{*}}{at}")) for at in ("varequal", "varlte")] for each in listed]
        answers = [((round(2 * exact - high, 4), round(high, 4)), True, "") for exact, high in pairs]
    else:
        right = [each.findtext(".//{*}varequal") for each in conditions if each.findtext("{*}setvar") == "100"]
        labels = {each.get("ident"): each.findtext(".//{*}mattext") for each in item.iterfind(".//{*}response_label")}
        answers = [(label, key in right, feedback.get(f"{key}_fb", "")) for key, label in labels.items()]
    prompt = item.findtext("{*}presentation/{*}material/{*}mattext")
    general, if_wrong = feedback.get("general_fb", ""), feedback.get("general_incorrect_fb", "")
    return Imported(item.get("title"), group, prompt, answers, general, if_wrong, places=4)
