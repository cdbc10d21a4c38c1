import json
from fractions import Fraction

import pytest

from priorwise import solve
from priorwise.study.progress.file import read_progress
from priorwise_site.cli import main
from tests.engine.study.reader import FAMILIES
from tests.site.manual import PROJECT, examples


@pytest.fixture
def run(capsys):
    def practice(*arguments):
        assert main(["practice", *arguments]) == 0
        return capsys.readouterr().out

    return practice


def test_without_a_family_it_lists_them(run):
    assert run().splitlines() == list(FAMILIES)


def test_json_holds_a_problem_that_solve_agrees_with(run):
    shown = json.loads(run("one-clue", "--seed", "4", "--json"))
    assert shown["problem"]["prior"] in shown["question"]
    assert solve(**shown["problem"])["posterior"][0] == Fraction(shown["answer"])
    assert len(set(map(Fraction, shown["mistakes"].values()))) == 12


def test_a_random_problem_shows_the_seed_that_gives_it_again(run):
    shown = json.loads(run("screening", "--json"))
    assert json.loads(run("screening", "--json", "--seed", str(shown["seed"]))) == shown
    assert f"Answer: {shown['answer']}" in run("screening", "--seed", str(shown["seed"]))


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["screning"], "family: “screning” is not one"),
        (["base-rates"], "“priorwise practice” lists them all"),
        *((["screening", "--seed", seed], f"seed: “{seed}” is not a whole number") for seed in ("1.5", "abc", "1e40")),
    ],
)
def test_bad_input_exits_2_and_names_the_field(capsys, arguments, said):
    assert main(["practice", *arguments]) == 2
    assert said in capsys.readouterr().err


def test_the_manual_s_commands_run_and_its_table_names_every_family(run):
    for line in examples("practice", "console")[0].splitlines():
        assert "screening" in run(*line.split()[2:])
    manual = (PROJECT / "docs/manual/practice.md").read_text("utf-8")
    assert all(f"`{name}`" in manual for name in FAMILIES)
    assert len(read_progress(examples("progress", "json")[0])) == 3
