"""Problems whose names and numbers need more room than the worked examples' do."""

import re

_FACTORIES = "Northern factory A, Northern factory B, Northern factory C"
_LONGEST = "The consignment was left on the loading dock at Wolverhampton over the whole bank holiday weekend"
_GROUPS = "Patients reminded by letter, Patients reminded by telephone"
_HEALED = "healed within a fortnight, readmitted to hospital"

GENERAL = {
    "update": {
        "machines": {
            "hypotheses": "Machine A, Machine B, Machine C",
            "prior": "50% 30% 20%",
            "outcomes": "defective, good",
            "likelihoods": "1% 99%; 2% 98%; 3% 97%",
            "data": "defective good*2",
        },
        "factories": {
            "hypotheses": _FACTORIES,
            "prior": "343/1018 343/1018 332/1018",
            "outcomes": "rejected at inspection, accepted at inspection",
            "likelihoods": "1/7 6/7; 2/7 5/7; 3/7 4/7",
            "data": "rejected at inspection",
            "payoffs": "Recall the whole batch: -12000 -12000 -12000; Recall the last pallet: 0 -9000 -45000",
            "cost": "250",
        },
        "longest": {
            "hypotheses": f"{_LONGEST} A, {_LONGEST} B",
            "prior": "1/4",
            "outcomes": "Immunohistochemistry positive, Immunohistochemistry negative",
            "likelihoods": "0.9 0.1; 0.2 0.8",
            "data": "Immunohistochemistry positive",
            "payoffs": "Send the consignment back: 10 -40; Send the consignment on: -90 50",
        },
        "ratios": {
            "hypotheses": "Written by the poet herself, Written by her secretary",
            "prior": "1:20",
            "ratios": "unusual spelling of separate: 15; watermark of the Dover mill: 1/4",
            "data": "unusual spelling of separate, watermark of the Dover mill",
        },
    },
    "rate": {
        "one": {"outcomes": _HEALED, "data": "12345 of 67890"},
        "columns": {"outcomes": _HEALED, "points": "101", "data": "7 of 10"},
        "two": {"outcomes": _HEALED, "groups": _GROUPS, "data": "43 of 50; 35 of 50"},
    },
    "count": {"two": {"groups": _GROUPS, "data": "11000 8000 14000; 7000 9000 5000"}},
    "mean": {"two": {"groups": _GROUPS, "data": "1234567 1234987 1233001; 1134567 1134987 1133001"}},
    "formula": {
        "long": {
            "unknown": "population = 100000..300000 by 1000",
            "prior": "1/population",
            "likelihood": "(x <= population) / population",
            "data": "123456 98765",
        }
    },
    "network": {
        "long": {
            "givens": "P(refrigeration failed) = 1/7; P(delivery was postponed) = 2/11; "
            "P(consignment spoiled | refrigeration failed, delivery was postponed) = 0.95; "
            "P(consignment spoiled | refrigeration failed, not delivery was postponed) = 0.6; "
            "P(consignment spoiled | not refrigeration failed, delivery was postponed) = 0.125; "
            "P(consignment spoiled | not refrigeration failed, not delivery was postponed) = 0.0001",
            "data": "consignment spoiled",
            "ask": "P(refrigeration failed)",
        }
    },
    "givens": {
        "settled": {
            "givens": "P(refrigeration failed) = 1/7; P(consignment spoiled | refrigeration failed) = 11/13; "
            "P(consignment spoiled | not refrigeration failed) = 1/17",
            "ask": "P(refrigeration failed | consignment spoiled)",
        },
        "clashing": {
            "givens": "P(refrigeration failed) = 30%; P(refrigeration failed and consignment spoiled) = 40%",
        },
    },
}

_SHORT = re.compile(
    r"\b(ill|well|positive|negative|player|tall|frost|mild|cover|leave|warning|whole|cracked|late|rain|"
    r"fault|severe|polluted|clean|cloudy|urn|poet|spelling|door|new|old|healed|bent|fair|heads|tails|blue|orange)\b"
)


def renamed(fields):
    """A lesson's problem, with names that are long and that start alike. Two causes leaves such to the general lab."""
    if fields.get("view") == "two-causes":
        return fields | {"givens": fields["givens"].replace("late", "late for class").replace("jam", "road was shut")}
    return {
        name: text if name in ("lab", "view") else _SHORT.sub(r"Northumberland \1", text)
        for name, text in fields.items()
    }
