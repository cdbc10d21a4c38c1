"""The count lab's worked examples. Their figures are made up."""

from functools import partial

from priorwise.core.language import to_say
from priorwise.labkit.lab import example

_example = partial(example, lab="count")

EXAMPLES = {
    "lifeboat": _example(
        to_say("Lifeboat launches"),
        to_say(
            "A new lifeboat station expects about 3 launches a month. Here are its first four months. "
            "How busy is it? (Made-up figures.)"
        ),
        prior="gamma 6 2",
        data="5 7 3 6",
    ),
    "misprints": _example(
        to_say("Misprints in a book"),
        to_say(
            "You find 9 misprints in 40 pages. What is the chance that the next 5 pages have none? (Made-up figures.)"
        ),
        data="9 in 40",
        view="next",
        ask="chance of 0 in 5",
    ),
    "quiet": _example(
        to_say("Three quiet years"),
        to_say(
            "Junctions like this one have about 2 crashes a year. It has had none in three. "
            "Is its rate below 1 a year? (Made-up figures.)"
        ),
        prior="gamma 4 2",
        data="0 0 0",
        ask="probability below 1",
    ),
    "moths": _example(
        to_say("Two groups: moth traps"),
        to_say(
            "Two traps are emptied each morning. Does the one by the hedge draw more moths a night? (Made-up figures.)"
        ),
        groups=to_say("hedge, lawn"),
        data="11 8 14 9 12; 7 9 5 8 10",
    ),
    "match": _example(
        to_say("Two groups: the next match"),
        to_say(
            "Teams in this league score 1.4 goals a match, give or take 0.7. "
            "Here are two teams' last four matches. Will Rovers win when they meet, or will it be a draw? "
            "(Made-up figures.)"
        ),
        groups="Rovers, United",
        prior="gamma mean 1.4 sd 0.7",
        data="2 3 1 2; 1 0 2 1",
        view="next",
        ask="chance Rovers above United; chance Rovers equals United",
    ),
}
