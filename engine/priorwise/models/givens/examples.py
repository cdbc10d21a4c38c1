"""Worked examples for the lab's menu. Their figures are made up."""

from functools import partial

from priorwise.core.language import to_say
from priorwise.labkit.lab import example
from priorwise.models.givens import OPENING

_example = partial(example, lab="givens")

EXAMPLES = {
    "screening": _example(
        to_say("A positive test"),
        to_say(
            "One person in a hundred is ill. A test finds 90% of the ill, and clears 91% of the rest. "
            "You test positive."
        ),
        **OPENING,
    ),
    "find-the-prior": _example(
        to_say("Find the prior"),
        to_say(
            "80% of those who revise pass, and 30% of the others. Of those who passed, 3/4 had revised."
            " How many revised?"
        ),
        # Translators: translate only the names, alike in each field. Keep not, and, or, yes, no, count.
        givens=to_say("P(passed | revised) = 0.8\nP(passed | not revised) = 0.3\nP(revised | passed) = 0.75"),
        ask=to_say("P(revised)"),
    ),
    "three-suppliers": _example(
        to_say("Three suppliers"),
        to_say(
            "A café buys its eggs from three farms, and some arrive cracked. Did this cracked one come from Marsh farm?"
        ),
        # Translators: translate only the names, alike in each field. Keep not, and, or, yes, no, count.
        givens=to_say(
            "P(farm = Hill) = 1/2\n"
            "P(farm = Vale) = 3/10\n"
            "P(farm = Marsh) = 1/5\n"
            "P(cracked | Hill) = 1/100\n"
            "P(cracked | Vale) = 1/50\n"
            "P(cracked | Marsh) = 1/20"
        ),
        ask=to_say("P(farm = Marsh | cracked)"),
    ),
    "overlap": _example(
        to_say("How much overlap?"),
        to_say("In one office 70% drink tea and 60% drink coffee. How many drink both? Two numbers do not settle it."),
        # Translators: translate only the names, alike in each field. Keep not, and, or, yes, no, count.
        givens=to_say("P(tea) = 70%\nP(coffee) = 60%"),
        ask=to_say("P(tea and coffee)"),
    ),
    "one-fact-short": _example(
        to_say("One fact short"),
        to_say(
            "A leaflet gives the base rate and says that the test finds 90% of cases. It is silent about false alarms."
        ),
        # Translators: translate only the names, alike in each field. Keep not, and, or, yes, no, count.
        givens=to_say("P(ill) = 1%\nP(positive | ill) = 90%"),
        ask=to_say("P(ill | positive)"),
    ),
    "two-witnesses": _example(
        to_say("Two alarms"),
        to_say("You know how each alarm behaves, and both are ringing. Nothing says that they go wrong independently."),
        # Translators: translate only the names, alike in each field. Keep not, and, or, yes, no, count.
        givens=to_say(
            "P(fire) = 0.1\n"
            "P(bell | fire) = 0.9\n"
            "P(bell | not fire) = 0.2\n"
            "P(siren | fire) = 0.8\n"
            "P(siren | not fire) = 0.1"
        ),
        ask=to_say("P(fire | bell, siren)"),
    ),
    "twice-as-likely": _example(
        to_say("Twice as likely"),
        to_say(
            "Ada is twice as likely as Ben to win the race, and the chance that one of them wins is 60%. What is Ada's?"
        ),
        # Translators: translate only the names, alike in each field. Keep not, and, or, yes, no, count.
        givens=to_say("P(Ada) = 2 * P(Ben)\nP(Ada and Ben) = 0\nP(Ada or Ben) = 0.6"),
        ask=to_say("P(Ada)"),
    ),
    "independent": _example(
        to_say("Independent events"),
        to_say("The bus is late on 40% of days, and the bus or the train on 70%. They are independent. And the train?"),
        # Translators: translate only the names, alike in each field. Keep not, and, or, yes, no, count.
        givens=to_say("P(bus) = 0.4\nP(bus or train) = 0.7\nbus and train are independent"),
        ask=to_say("P(train)"),
    ),
    "two-way-table": _example(
        to_say("A two-way table"),
        to_say(
            "A café noted what 100 customers ordered. Of the young, what share chose tea? Of the tea "
            "drinkers, the young?"
        ),
        # Translators: translate only the names, alike in each field. Keep not, and, or, yes, no, count.
        table=to_say(",tea,coffee,Total\nyoung,30,10,40\nold,20,40,60\nTotal,50,50,100"),
        ask=to_say("P(tea | young); P(young | tea)"),
    ),
    "survey": _example(
        to_say("A survey with three questions"),
        to_say(
            "Commuters gave their town, their way and whether they were late. The bus looks worse. Is it, in the north?"
        ),
        # Translators: translate only the names, alike in each field. Keep not, and, or, yes, no, count.
        table=to_say(
            "town,way,late,count\n"
            "north,bus,yes,12\n"
            "north,bus,no,28\n"
            "north,bike,yes,4\n"
            "north,bike,no,6\n"
            "south,bus,yes,1\n"
            "south,bus,no,19\n"
            "south,bike,yes,6\n"
            "south,bike,no,54"
        ),
        ask=to_say("P(late | bus, north); P(late | bike, north); P(late | bus); P(late | bike)"),
    ),
    "clash": _example(
        to_say("Givens that clash"),
        to_say(
            "A pundit gives the team a 30% chance of the final, and a 40% chance of reaching the final and winning it."
        ),
        # Translators: translate only the names, alike in each field. Keep not, and, or, yes, no, count.
        givens=to_say("P(final) = 30%\nP(final and cup) = 40%"),
        ask=to_say("P(cup | final)"),
    ),
}
