"""Practice in conditioning: picking the right group, and adding up the ways that something can happen."""

from priorwise.study.families.family import Family, Numbers, Story, Words, chances, counts
from priorwise.study.terms import as_percent


def _totals(_: Story, n: Numbers) -> Words:
    return {"ones": str(n["a"] + n["b"]), "others": str(n["c"] + n["d"]), "all": str(sum(n.values()))}


def _is_believable(n: Numbers) -> bool:
    """Whether the total is round, and the trait is commoner in the first group without being near universal."""
    first, second = n["a"] / n["b"], n["c"] / n["d"]
    return sum(n.values()) % 50 == 0 and second < first <= 4 and second < 1


TWO_WAY_TABLE = Family(
    name="two-way-table",
    topic="conditioning",
    title="Pick the right group",
    slots={name: counts(range(5, 125, 5), least=2) for name in "abcd"},
    stories={
        "cyclists": Story(
            "A college has {all} students: {ones} live on campus and {others} live in town. "
            "Of those on campus, {a} cycle to class. Of those in town, {c} do.",
            "You pick a student at random, and learn that they cycle. What is the probability that they live on "
            "campus?",
            "on campus, in town",
            "cyclist, not a cyclist",
        ),
        "trains": Story(
            "Last month {all} trains left a station, {ones} of them in the rush hour and {others} at quieter times. "
            "Of the rush-hour trains, {a} were late. So were {c} of the others.",
            "One of the late trains is picked at random. What is the probability that it left in the rush hour?",
            "rush hour, quiet time",
            "late, on time",
        ),
        "coughs": Story(
            "A surgery saw {all} patients in a week: {ones} smokers and {others} non-smokers. "
            "A cough was noted in {a} of the smokers and in {c} of the non-smokers.",
            "You open the notes of a random patient with a cough. What is the probability that this is a smoker?",
            "smoker, non-smoker",
            "cough, no cough",
        ),
        "books": Story(
            "A bookstall has {all} books, of which {ones} are novels and {others} are not. "
            "Of the novels, {a} are hardbacks. Of the other books, {c} are.",
            "You pull out a book without looking, and feel that it is a hardback. "
            "What is the probability that it is a novel?",
            "novel, other book",
            "hardback, paperback",
        ),
    },
    fields={"prior": "{ones} {others}", "urns": "{a} {b}; {c} {d}", "data": "{first}"},
    quantity="posterior",
    rules=(
        *("reverses-the-conditional", "never-divides", "does-not-update"),
        *("reports-the-evidence", "reports-the-rival", "odds-as-probability"),
    ),
    suits=_is_believable,
    words=_totals,
)

OVERALL_CHANCE = Family(
    name="overall-chance",
    topic="conditioning",
    title="The overall chance",
    slots={
        "prior": chances("0.1 0.2 0.25 0.3 0.4 0.6 0.7 0.75 0.8", as_percent),
        "high": chances("0.3 0.4 0.5 0.6 0.7 0.8", as_percent),
        "low": chances("0.05 0.1 0.15 0.2 0.25", as_percent),
    },
    stories={
        "bus": Story(
            "It rains on {prior} of winter mornings. Your bus is late on {high} of wet mornings, and on {low} of dry "
            "ones.",
            "What is the probability that the bus is late on a winter morning picked at random?",
            "wet, dry",
            "late, on time",
        ),
        "seeds": Story(
            "In a jar of mixed seed, {prior} of the seeds are fresh and the rest are old. "
            "A fresh seed sprouts {high} of the time, and an old one {low} of the time.",
            "You plant one seed from the jar. What is the probability that it sprouts?",
            "fresh, old",
            "sprouts, fails",
        ),
        "chess": Story(
            "At a chess club, {prior} of the other members are beginners and the rest are old hands. "
            "You win {high} of your games against beginners, and {low} of your games against old hands.",
            "Your next opponent is drawn by lot. What is the probability that you win?",
            "beginner, old hand",
            "win, no win",
        ),
    },
    fields={"prior": "{prior}", "likelihoods": "{high} {not_high}; {low} {not_low}", "data": "{first}"},
    quantity="evidence",
    rules=("ignores-the-prior", "adds-the-likelihoods", "follows-one-branch", "swaps-the-priors"),
    largest_denominator=200,
)
