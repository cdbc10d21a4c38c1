"""A lab in Spanish. Its problem means the same anywhere, and an English one means the same in it."""

import json
import re
import subprocess
import sys
from fractions import Fraction
from html import unescape
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from priorwise import ProblemError, solve
from priorwise.core.language import speaking
from priorwise.core.model import models
from priorwise.notation import typed
from priorwise.notation.link import write_link
from priorwise.notation.quantity_names import read_question
from priorwise.notation.solution import solution_of
from priorwise.notation.structured import as_text
from priorwise.study.homework.marks import marked
from priorwise.study.homework.paper import Paper
from priorwise.ui.events import Event
from priorwise.widgets.frame.own_words import TranslatedDraft
from tests.engine.lab_driver import PUBLIC, Lab, place_of
from tests.engine.study.homework.week import CONTENTS
from tests.engine.study.reader import PAGE
from tests.engine.test_cases import CASES
from tests.engine.test_every_lab import EVERY_LAB, controls_of, examples, start, use
from tests.engine.widgets.homework.student import Student
from tests.engine.widgets.homework.test_setting import Teacher
from tests.made_up_language import XX

SPANISH = {"root": "../", "public": PUBLIC, "owner": True, "language": "es"}
TWO_EVENTS = {"lab": "givens", "givens": "P(A) = 1/2; P(B | A) = 1/5; P(B | not A) = 2/5"}
TRICKY = ["y", "o", "no", "de", "a", "media", "dado", "si", "sí", "ni", "en", "e", "éxito", "la", "es", "mil"]


def box(lab, name):
    pattern = rf'<textarea name="{name}"[^>]*>\n([^<]*)|<input type="text" name="{name}" value="([^"]*)'
    return unescape("".join(re.findall(pattern, lab.html)[0]))


def typed_key_by_key(lab, name, text):
    for end in range(1, len(text) + 1):
        assert box(lab.type(name, text[:end]), name) == text[:end]
    return lab


def results(fields):
    try:
        return solve(**fields)
    except ProblemError as error:
        return error.field


def test_the_box_keeps_what_is_typed_and_the_link_is_english():
    lab = typed_key_by_key(Lab(page=SPANISH, lab="rate"), "data", "14 de 100")
    assert lab.reply["fragment"] == Lab(lab="rate").type("data", "14 of 100").reply["fragment"]
    assert Lab(lab="rate").open(lab.reply["fragment"]).exact("mean") == "5/34"


def test_english_that_is_typed_stays_in_its_box_and_a_link_is_shown_in_spanish():
    lab = typed_key_by_key(Lab(page=SPANISH, lab="rate"), "data", "14 of 100")
    assert box(lab.open(lab.reply["fragment"]), "data") == "14 de 100"


def test_givens_are_typed_in_spanish():
    text = "P(A) = 1 de 4\nP(no B) = 0,5\nA y B son independientes"
    lab = typed_key_by_key(Lab(page=SPANISH, **TWO_EVENTS), "givens", text).type("ask", "P(A o B)")
    assert lab.exact("answers") == "5/8"


def test_the_form_for_a_question_takes_spanish():
    lab = Lab(page=SPANISH, **TWO_EVENTS).type("blank", "no A dado B")
    assert box(lab, "blank") == "no A dado B"
    assert lab.press("add-question").exact("answers") == "2/3"


def test_a_cell_takes_a_number_in_spanish_and_a_name_as_it_is():
    lab = Lab(page=SPANISH, hypotheses="x, z", prior="1/2 1/2")
    lab.type("prior-cell", "1 de cada 4").type("prior-cell", "3 de 4", row=1).type("hypothesis-name", "1 de 2")
    assert (lab.fields["hypotheses"], lab.exact("posterior")) == ("1 de 2, z", "1/4")
    assert lab.control("prior-cell", row=1)["value"] == "3 de 4"


def test_a_word_becomes_a_name_once_it_is_given_as_one():
    lab = (
        Lab(page=SPANISH, lab="rate", outcomes="x, no").type("data", "cierto cierto no").type("outcomes", "cierto, no")
    )
    assert (lab.fields["data"], lab.exact("mean")) == ("cierto cierto no", "3/5")


def test_a_refusal_and_its_repair_are_in_the_readers_words():
    lab = Lab(page=SPANISH, lab="rate").type("data", "14 de cada 10")
    assert "14 de cada 10" in lab.reply["announce"]
    assert "10 de 14" in lab.text
    assert box(lab.press("repair", "0"), "data") == "10 de 14"


def test_a_question_may_be_worded_as_its_tile_is_in_either_language():
    network = {"lab": "network", "givens": "P(A) = 1/4", "data": "A", "ask": "Chance of what was observed"}
    assert Lab(page=SPANISH, **network).exact("answers") == "1/4"
    lab = Lab(page=SPANISH, lab="rate").type("ask", "Probabilidad de 3 en los próximos 5")
    assert (lab.fields["ask"], lab.exact("answers")) == ("chance of 3 in 5", "1/6")


def test_a_link_that_was_written_by_hand_may_be_in_spanish():
    assert Lab(page=SPANISH, lab="rate").open("data=14+de+100").fields["data"] == "14 of 100"


@pytest.mark.parametrize(
    ("fields", "field", "text", "readings"),
    [
        ({"hypotheses": "x, z"}, "payoffs", "ir: 1,250 € 0", ["ir: 1250 € 0", "ir: 1.25 € 0"]),
        ({"lab": "mean", "noise": "1", "data": "1"}, "data", "1 250 1 300", ["1250 1300", "1, 250, 1, 300"]),
        ({"lab": "mean", "noise": "1", "data": "1"}, "data", "1,2", ["1, 2", "1.2"]),
    ],
)
def test_a_number_with_two_readings_has_a_button_for_each(fields, field, text, readings):
    for place, reading in enumerate(readings):
        lab = Lab(page=SPANISH, **fields).type(field, text)
        assert len(lab.markup.find(name="repair")) == len(readings)
        assert results(lab.press("repair", str(place)).fields) == results(fields | {field: reading})
        assert not lab.markup.find(name="repair")


def test_a_number_with_one_reading_is_not_asked_about():
    assert Lab(page=SPANISH, lab="rate").type("data", "7 de 1,250").exact("mean") == "2/313"


def test_an_english_number_keeps_its_meaning_when_its_field_is_edited():
    lab = Lab(page=SPANISH, hypotheses="x, z").open(write_link({"hypotheses": "x, z", "payoffs": "go: £1,250 £0"}))
    assert not lab.type("payoffs", "go: £1,250 £10").markup.find(name="repair")


def test_an_english_name_stays_one_even_when_it_is_cut_and_pasted_back():
    givens = "P(rock y roll) = 0.3"
    lab = Lab(page=SPANISH, **TWO_EVENTS).open(write_link({"givens": givens}))
    assert lab.type("givens", "").type("givens", givens).fields["givens"] == givens


@pytest.mark.parametrize(
    ("fields", "cells", "taken"),
    [
        ({"lab": "rate"}, "Día\tÉxitos\tEnsayos\nlunes\t3\t10\nmartes\t5\t12\nTotales\t8\t22", {"data": "8 of 22"}),
        ({"lab": "rate"}, "Curado\nSí\nNo\nsi\nNo\nNo", {"data": "2 of 5", "outcomes": "Sí, No"}),
        (
            {"lab": "mean", "noise": "1", "data": "1"},
            "Planta\tAlto\nx\t3,5\nz\t4,5\nw\t7\nPromedio\t5",
            {"data": "3.5 4.5 7"},
        ),
    ],
)
def test_a_sheet_is_read_in_spanish_and_shown_in_its_own_words(fields, cells, taken):
    lab = Lab(page=SPANISH, **fields).paste("sheet-cells", cells)
    assert lab.fields == fields | taken
    assert all(heading in lab.text for heading in cells.split("\n")[0].split("\t"))


def test_a_role_is_given_to_a_column_with_a_spanish_heading():
    lab = Lab(page=SPANISH, lab="rate").paste("sheet-cells", "Grupo,Curado\nx,sí\nx,no\nz,no\nz,no")
    assert lab.type("sheet-role", "group column").fields["data"] == "1 of 2; 0 of 2"


def test_homework_that_is_set_and_done_in_spanish_is_marked_in_english():
    page = PAGE | {"language": "es"}
    teacher = Teacher(page=page).press("add", "problem")
    teacher.at(0, "figure", "P(A) = 1 de 2\nP(no B) = 0,4").at(0, "quantity", "P(A y B)")
    assert (box(teacher, "figure"), box(teacher, "quantity")) == ("P(A) = 1 de 2\nP(no B) = 0,4", "P(A y B)")
    work = Student(teacher.draft, page=page).enter().give(0, "entre el 10 y el 50%").work()
    [[found]] = marked(Paper(teacher.draft, CONTENTS), work)
    assert (found.problem.task.answer, found.right) == ((Fraction(1, 10), Fraction(1, 2)), True)


@pytest.mark.parametrize("language", ["es", XX])
def test_every_example_and_case_is_the_same_problem_when_it_is_typed_back(language):
    problems = [fields for model in models() for fields in examples(model)]
    problems += [
        {name: as_text(name, it) for name, it in case["problem"].items()} for case in CASES if "expect" in case
    ]
    translated = 0
    for fields in problems:
        with speaking(language):
            shown = {name: typed.field_in_language(name, text, fields) for name, text in fields.items()}
            back = [
                {name: typed.field_in_english(name, each[name], fields) for name in each} for each in (shown, fields)
            ]
        translated += shown != fields
        assert all(each == fields or results(each) == results(fields) for each in back), fields
    assert translated > 50


@pytest.mark.parametrize("model", models(), ids=lambda model: model.name)
def test_a_question_that_is_worded_as_its_tile_is_the_same_in_both_languages(model):
    def asked(text, fields):
        try:
            question = read_question(text, solution_of(fields).quantities())
        except ProblemError:
            return None
        return question.quantity.name, question.texts

    seen = set()
    for fields in examples(model):
        for quantity in solution_of(fields).quantities():
            name = quantity.name.format(*(next(iter(blank.options), blank.example) for blank in quantity.blanks))
            if quantity.name in seen or not quantity.offered or not asked(name, fields):
                continue
            seen.add(quantity.name)
            label = read_question(name, solution_of(fields).quantities()).label
            with speaking("es"):
                in_spanish, shown = asked(label, fields), read_question(name, solution_of(fields).quantities()).label
                draft = TranslatedDraft(fields, {}, 1)
                kept = next(draft.in_english([Event("type", "ask", shown)])).value
            assert in_spanish == asked(label, fields), label
            assert asked(kept, fields) in (in_spanish, asked(name, fields)), shown
    assert seen


def english_problems(first, second, third):
    return [
        {"hypotheses": f"{first}, {third}", "outcomes": f"{second}, {first}", "urns": "3 1; 1 2"}
        | {"data": f"{second} {first}, 2 {second}", "ask": f"posterior of {first}; chance of 2 {second} in 3"},
        {"lab": "rate", "groups": f"{first}, {second}", "outcomes": f"{third}, {first}"}
        | {"data": f"3 of 5; {third}*2 {first}", "ask": f"probability {first} above {second}; mean of {second}"},
        {"lab": "givens", "givens": f"P({first}) = 0.3\nP(x {second} z | {first}) = 0.5\nP({third} w) = 0.2"}
        | {"ask": f"P({first} and x {second} z); P(not {third} w or {first})"},
        {"lab": "formula", "unknown": f"{first} = 1 to 6", "likelihood": f"(x <= {first} and x > 0) / {first}"}
        | {"data": "2", "ask": f"mean of {first}; probability between 2 and 4"},
    ]


@settings(max_examples=25)
@given(st.permutations(TRICKY), st.integers(0, 3))
def test_no_spanish_word_changes_an_english_problem_that_is_edited(names, kind):
    fields = english_problems(*names[:3])[kind]
    lab = Lab(page=SPANISH, hypotheses="x, z").open(write_link(fields))
    assert lab.fields == fields
    for name in fields.keys() - {"lab"}:
        with speaking("es"):
            lab.type(name, typed.field_in_language(name, lab.fields[name], lab.fields) + " ")
    assert results(lab.fields) == results(fields)


def apart_from_names(fields):
    """A new row is named in the page's language. The figures are the same, and English can read them or not alike."""
    found = results(fields)
    figures = {name: re.findall(r"\d(?:[\d.,/\u202f]*\d)?", text) for name, text in fields.items()}
    return figures, found if isinstance(found, str) else None


@pytest.mark.parametrize(("model", "view"), EVERY_LAB)
def test_a_lab_writes_the_same_figures_in_spanish_and_reads_back_what_it_shows(model, view):
    chance, english = Random(f"{model} {view}"), start(model, view, 0, Random(0))
    spanish = Lab(page=SPANISH, **english.fields)
    for _ in range(6):
        pressed = [
            each for each in controls_of(english.markup) if each["tag"] == "button" or each.get("type") == "range"
        ]
        event = use(chance.choice(pressed), chance)
        assert apart_from_names(spanish.send(event).fields) == apart_from_names(english.send(event).fields), event
    for ours, theirs in zip(*(lab.markup.find(type="text")[:4] for lab in (spanish, english)), strict=True):
        spanish.type(ours["name"], ours["value"], **place_of(ours))
        english.type(theirs["name"], theirs["value"], **place_of(theirs))
        assert apart_from_names(spanish.fields) == apart_from_names(english.fields), ours


def test_an_english_page_loads_none_of_it():
    request = {"widget": "lab", "id": "w", "fields": {"lab": "rate"}, "seed": 1}
    request["events"] = [{"kind": "paste", "name": "sheet-cells", "value": "cured\nyes\nno"}]
    script = "import sys; from priorwise.entry import handle; handle(sys.argv[1]); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script, json.dumps(request)], text=True)
    assert "priorwise.notation.typed" in loaded
    assert not re.search("vocabulary|own_words", loaded)


def test_the_opposite_of_an_outcome_that_is_a_number_is_typed_and_shown_in_spanish():
    lab = Lab(page=SPANISH, hypotheses="fair, loaded", likelihoods="1/6; 1/2", outcomes="6").type("data", "6, no 6")
    assert lab.fields["data"] == "6, not 6"
    assert ">no 6</button>" in lab.html
