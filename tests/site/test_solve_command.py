"""`priorwise solve`, and the problem files that it reads."""

import json

import pytest

from priorwise_site.cli import main

VERSION_1 = """\
hypotheses: urn 1, urn 2
prior: 3:1
outcomes: [no, café]
urns:
  - [3, 1]
  - [1, 3]
replace: no
data: no*2
payoffs: "bet on 1: 0.1 -20; pass: 0 0"
"""


@pytest.fixture
def run(tmp_path, capsys):
    def solve(content, *options):
        path = tmp_path / "problem.yaml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return main(["solve", str(path), *options]), *capsys.readouterr()

    return solve


@pytest.mark.parametrize(
    "content",
    [
        VERSION_1,
        VERSION_1.replace("\n", "\r\n").encode("utf-8-sig"),
        VERSION_1.encode("utf-16"),
        VERSION_1.replace("prior", "Prior"),
        VERSION_1.replace("3:1", "3:1 # 3 to 1").replace("no*2", "no*2 #twice"),
        VERSION_1.replace(" ", "\u00a0"),
        VERSION_1.replace("3:1", "\n  urn 2: 1\n  urn 1: 3").replace("no*2", "{no: 2}"),
        VERSION_1.replace("  - [3, 1]\n  - [1, 3]", "  3 1\n  1 3").replace("urn 1, urn 2", "\n  urn 1\n  urn 2"),
        VERSION_1.replace("- [3, 1]\n  - [1, 3]", "urn 2: {café: 3, no: 1}\n  urn 1: {no: 3, café: 1}"),
    ],
    ids=["plain", "windows", "utf-16", "capital", "comments", "no-break", "mappings", "rows on lines", "table by name"],
)
def test_every_value_is_read_as_text(run, content):
    status, out, _ = run(content, "--json")
    assert status == 0
    assert json.loads(out).items() >= {"evidence": "3/8", "expected_payoff": {"bet on 1": "1/10", "pass": "0"}}.items()


def test_the_working_is_a_readable_table(run):
    lines = [line.split() for line in run(VERSION_1)[1].splitlines()]
    assert ["urn", "1", "3/4", "(0.75)", "1/2", "(0.5)", "3/8", "(0.375)", "1", "infinite", "proves"] in lines


def test_results_longer_than_python_will_print_come_out_whole(run):
    out = run("outcomes: e\nlikelihoods: .1; .1\ndata: e*5000", "--json")[1]
    assert json.loads(out)["evidence"] == "1/1" + "0" * 5000


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (VERSION_1 + "prior: 1:1", "prior: This field is given again on line 10"),
        (VERSION_1 + "focs: urn 1", "focs: There is no such field. Did you mean “focus”?"),
        ("prior: 1 1\npayoffs: bet: 1 2", "payoffs: Line 2 cannot be read"),
        ("hypotheses: bag A, bag #2", "hypotheses: YAML takes “#2” for the start of a comment"),
        ("prior: 1 1\noutcomes: #1 #2", "outcomes: YAML takes “#1”"),
        ("data: !red", "data: YAML takes “!red” for a tag"),
        ("urns: [&a [1, 1], *a]", "urns: Write each row out"),
        ("prior:1/2", "file: Write one field a line"),
        (VERSION_1.encode("cp1252"), "file: This is not UTF-8"),
        ('prior: 1 1\nhypotheses: "\\UFFFFFFFF a"', "hypotheses: Line 2 cannot be read"),
        ('hypotheses: "\\U00110000 a"', "a backslash starts an escape"),
        ("prior: [0,25, 0,75]", "prior: Between square brackets every comma"),
        ("", "hypotheses: Name at least two"),
    ],
    ids=lambda value: str(value)[-20:],
)
def test_a_bad_file_gets_one_message_and_status_2(run, content, message):
    status, out, err = run(content)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert message in err
