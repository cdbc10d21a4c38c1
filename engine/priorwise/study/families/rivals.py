"""Practice with several rivals: the posterior of one among three, and its factor against the other two."""

from priorwise.study.families.family import Family, Numbers, Story, Words, asking, chances
from priorwise.study.terms import as_percent

_SOURCES = {
    "bakers": Story(
        "A shop takes {share1} of its loaves from the north bakery, {share2} from the east and {share3} from the west. "
        "Seeded loaves make up {rate1} of what the north sends, {rate2} of the east’s and {rate3} of the west’s.",
        "You pick up a loaf at random, and it is seeded. What is the probability that it came from the north bakery?",
        "north, east, west",
        "seeded, plain",
    ),
    "commute": Story(
        "A colleague comes by bus on {share1} of days, by car on {share2} and by bicycle on {share3}. "
        "He is late on {rate1} of bus days, {rate2} of car days and {rate3} of bicycle days.",
        "Today he is late. What is the probability that he came by bus?",
        "bus, car, bicycle",
        "late, on time",
    ),
    "throats": Story(
        "At one surgery, {share1} of sore throats are bacterial, {share2} are viral and {share3} come from an allergy. "
        "The glands swell in {rate1} of bacterial cases, {rate2} of viral ones and {rate3} of allergic ones.",
        "A patient with a sore throat has swollen glands. What is the probability that the cause is bacterial?",
        "bacterial, viral, allergic",
        "swollen, not swollen",
    ),
}


def _third_share(_: Story, n: Numbers) -> Words:
    return {"share3": as_percent(1 - n["share1"] - n["share2"])}


def _is_uneven(n: Numbers) -> bool:
    shares = {n["share1"], n["share2"], 1 - n["share1"] - n["share2"]}
    return min(shares) > 0 and len(shares) == len({n["rate1"], n["rate2"], n["rate3"]}) == 3


THREE_RIVALS = Family(
    name="three-rivals",
    topic="rivals",
    title="One of three",
    slots={
        "share1": chances("0.1 0.2 0.3 0.4 0.5", as_percent),
        "share2": chances("0.1 0.2 0.3 0.4 0.5 0.6 0.7", as_percent),
        "rate1": chances("0.3 0.4 0.5 0.6 0.7 0.8", as_percent),
        "rate2": chances("0.1 0.2 0.3 0.4 0.5 0.6", as_percent),
        "rate3": chances("0.05 0.1 0.2 0.3", as_percent),
    },
    stories=_SOURCES,
    fields={
        "prior": "{share1}, {share2}, {share3}",
        "likelihoods": "{rate1} {not_rate1}; {rate2} {not_rate2}; {rate3} {not_rate3}",
        "data": "{first}",
    },
    quantity="posterior",
    rules=(
        *("averages-the-rivals", "keeps-one-rival", "reverses-the-conditional"),
        *("never-divides", "ignores-the-prior", "reports-the-evidence"),
    ),
    suits=_is_uneven,
    words=_third_share,
)

FACTOR_AGAINST_RIVALS = THREE_RIVALS._replace(
    name="factor-against-rivals",
    title="One against the rest",
    stories=asking(
        _SOURCES,
        bakers="A loaf is seeded. What is the Bayes factor for the north bakery, against the other two together?",
        commute="Today he is late. What is the Bayes factor for the bus, against the other two together?",
        throats="A patient’s glands are swollen. "
        "What is the Bayes factor for a bacterial cause, against the other two together?",
    ),
    quantity="factor",
    rules=(
        *("averages-the-rivals", "adds-the-rivals", "leaves-the-weights-unscaled"),
        *("inverts-the-factor", "reports-the-odds"),
    ),
    largest_denominator=20,
)
