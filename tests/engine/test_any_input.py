"""Whatever the fields hold, the answer is a result or a message that names a field, never an exception."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from priorwise import ProblemError, solve
from priorwise.core.model import DEFAULT, NAMES, model_named
from priorwise.labs import FITTED
from priorwise.models.update.examples import EXAMPLES
from priorwise.models.update.views.pictures import LABELS
from priorwise.notation.fields import all_fields
from priorwise.notation.link import write_link
from tests.engine.lab_driver import Lab

_MARKS = '0 1 2 9 00 .5 1/2 1e3 e-999 % / : ; , | * x × " - − $ € ½ ² ٣ ( ) in to red blue not beta prior total'
PIECES = [
    *_MARKS.split(),
    *(" ", " ", "\t", "\n", "\r", "\0", "\u00a0", "\ud800", "İ", "3-Apr", "against", "infinite", "no", "999999"),
]
texts = st.one_of(st.lists(st.sampled_from(PIECES), max_size=9).map("".join), st.text(max_size=12))
STARTS = [dict(classic.fields) for classic in EXAMPLES.values()] + [{"lab": "rate", "data": "success"}]


@st.composite
def problems(draw, starts=STARTS):
    """A good problem with a field or two replaced, or spoilt in the middle."""
    fields = dict(draw(st.sampled_from(starts)))
    for name in draw(st.lists(st.sampled_from([*all_fields(), *fields]), min_size=1, max_size=2)):
        old = fields.get(name, "")
        start, end = sorted(draw(st.tuples(*[st.integers(0, len(old))] * 2)))
        fields[name] = draw(texts) if draw(st.booleans()) else old[:start] + draw(texts) + old[end:]
    return fields


def refusal(fields):
    try:
        results = solve(**fields)
    except ProblemError as error:
        return error
    assert sum(results["posterior"]) == 1 if "posterior" in results else 0 <= results["mean"] <= 1
    return None


@settings(derandomize=True, max_examples=600, deadline=None)
@given(problems(), st.sampled_from([*LABELS, *(view for _, view in FITTED)]))
def test_any_text_in_any_field(fields, view):
    error = refusal(fields)
    assert error is None or (error.field in all_fields() and error.message.endswith((".", "?")))
    lab = Lab(**STARTS[0]).open(write_link({"view": view} | fields))
    assert bool(lab.markup.find(class_="pw-message")) or not error
    for place in range(len(error.repairs) if error else 0):
        assert Lab(**STARTS[0]).open(write_link(fields)).press("repair", str(place)).fields != fields


@pytest.mark.parametrize("name", [name for name in NAMES if name != DEFAULT])
@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.data())
def test_any_text_in_any_field_of_the_other_labs(name, data):
    examples = model_named(name).lab().examples.values()
    starts = [{"lab": name, **example.fields} for example in examples]
    fields = data.draw(problems(starts)) | {"lab": name}
    lab = Lab(**starts[0]).open(write_link(fields))
    try:
        solve(**fields)
    except ProblemError:
        assert lab.markup.find(class_="pw-message")
    else:
        assert lab.reply["announce"]
