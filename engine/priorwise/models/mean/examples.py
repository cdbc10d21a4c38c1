"""The mean lab's worked examples. Their figures are made up."""

from functools import partial

from priorwise.core.language import to_say
from priorwise.labkit.lab import example

_example = partial(example, lab="mean")

EXAMPLES = {
    "pressure": _example(
        to_say("Blood pressure"),
        to_say(
            "People of your age average 120, give or take 10. One reading can be off by about 12. You take three. "
            "What is your true level? (Made-up figures.)"
        ),
        prior="normal 120 sd 10",
        noise="12",
        data="142 131 138",
    ),
    "loaves": _example(
        to_say("Are the loaves light?"),
        to_say(
            "A baker sells 800 g loaves. You weigh eight, and know nothing else about them. "
            "Is the average under 800 g? (Made-up figures.)"
        ),
        data="792 805 781 788 799 776 802 785",
        ask="probability below 800",
    ),
    "commute": _example(
        to_say("Tomorrow's journey"),
        to_say(
            "Your last 20 journeys averaged 34 minutes, and they vary by about 6. Will tomorrow's take over 45? "
            "(Made-up figures.)"
        ),
        noise="6",
        data="mean 34 of 20",
        view="next",
        ask="chance above 45",
    ),
    "scores": _example(
        to_say("When the noise is a guess too"),
        to_say(
            "Pupils usually score about 75, give or take 10, but you would trust either figure no more than one "
            "pupil. Sixteen try a new course. Is its true average below 73? (Made-up figures.)"
        ),
        prior="normal 75 worth 1",
        noise="10 worth 1",
        data="mean 77.2 sd 7.3 of 16",
        ask="probability below 73",
    ),
    "tomatoes": _example(
        to_say("Two groups: feeding tomatoes"),
        to_say(
            "Six plants picked at random are fed, and six are not. Each crop is in kilograms. Does feeding help? "
            "(Made-up figures.)"
        ),
        groups=to_say("fed, unfed"),
        data="3.4 4.1 3.8 2.9 4.4 3.6; 3.1 2.6 3.5 3.0 2.4 3.7",
    ),
}
