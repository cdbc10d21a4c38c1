"""The families of practice problems, in the order of the course."""

from priorwise.core.errors import ProblemError
from priorwise.notation import names
from priorwise.study.families import (
    base_rates,
    conditioning,
    decisions,
    many_observations,
    odds,
    rivals,
    unknown_rate,
    updating,
)
from priorwise.study.families.family import Family

MIXED = "mixed"
TOPICS = {
    MIXED: "Mixed review",
    "conditioning": "Conditioning",
    "base-rates": "Base rates",
    "updating": "Updating on evidence",
    "odds": "Odds and the strength of evidence",
    "many-observations": "Many observations",
    "rivals": "Several rivals",
    "unknown-rate": "Learning an unknown rate",
    "decisions": "From belief to action",
}
"""Each lesson's slug and title, after the topic that stands for them all."""

FAMILIES: dict[str, Family] = {
    family.name: family
    for family in (
        *(conditioning.TWO_WAY_TABLE, conditioning.OVERALL_CHANCE),
        *(base_rates.SCREENING, base_rates.ALL_CLEAR),
        *(updating.ONE_CLUE, updating.REPEATED_DRAWS),
        *(odds.BAYES_FACTOR, odds.TWO_FINDINGS),
        *(many_observations.TWO_TESTS, many_observations.NOT_PUT_BACK),
        *(rivals.THREE_RIVALS, rivals.FACTOR_AGAINST_RIVALS),
        *(unknown_rate.WHICH_RATE, unknown_rate.NEXT_RESULT),
        *(decisions.BEST_ACT, decisions.WORTH_OF_KNOWING),
    )
}


def families_of(topic: str) -> list[Family]:
    return [family for family in FAMILIES.values() if topic in (MIXED, family.topic)]


def read_topic(name: str) -> str:
    if name not in TOPICS:
        raise ProblemError("topic", names.unknown(name, list(TOPICS), "topics"))
    return name


def read_family(name: str) -> Family:
    if name not in FAMILIES:
        raise ProblemError("family", names.unknown(name, list(FAMILIES), "families"))
    return FAMILIES[name]
