"""The network lab's worked examples. Their figures are made up."""

from functools import partial

from priorwise.core.language import to_say
from priorwise.labkit.lab import example
from priorwise.models.network import OPENING

_example = partial(example, lab="network")

EXAMPLES = {
    "sneezing": _example(
        to_say("Flu, or an allergy?"),
        to_say(
            "You are sneezing. Is it flu? See what changes if you also have a fever, or learn that you have an allergy."
        ),
        **OPENING,
    ),
    "smoke-alarm": _example(
        to_say("The smoke alarm"),
        to_say(
            "A neighbour rings to say that your smoke alarm is sounding. Is there a fire? What if toast was being made?"
        ),
        # Translators: translate only the names, alike in each field. Keep not, and, or, yes, no, count.
        givens=to_say(
            "P(fire) = 1/1000\n"
            "P(toast) = 1/20\n"
            "P(alarm | fire, toast) = 99/100\n"
            "P(alarm | fire, not toast) = 19/20\n"
            "P(alarm | not fire, toast) = 1/5\n"
            "P(alarm | not fire, not toast) = 1/1000\n"
            "P(call | alarm) = 4/5\n"
            "P(call | not alarm) = 1/1000"
        ),
        data=to_say("call"),
        ask=to_say("P(fire); P(fire | toast)"),
    ),
    "two-tests": _example(
        to_say("Two tests for one illness"),
        to_say("A swab is positive. How probable is the illness, and how probable is it that a blood test will agree?"),
        # Translators: translate only the names, alike in each field. Keep not, and, or, yes, no, count.
        givens=to_say(
            "P(ill) = 2%\n"
            "P(swab positive | ill) = 90%\n"
            "P(swab positive | not ill) = 5%\n"
            "P(blood positive | ill) = 80%\n"
            "P(blood positive | not ill) = 1%"
        ),
        data=to_say("swab positive"),
        ask=to_say("P(ill); P(blood positive)"),
    ),
    "lawn": _example(
        to_say("Build on it: the wet lawn"),
        to_say(
            "The lawn is wet. Was it rain? The sprinkler is seldom on in rain: draw that arrow, and fill in its table."
        ),
        # Translators: translate only the names, alike in each field. Keep not, and, or, yes, no, count.
        givens=to_say(
            "P(rain) = 0.2\n"
            "P(sprinkler) = 0.3\n"
            "P(wet | rain, sprinkler) = 0.99\n"
            "P(wet | rain, not sprinkler) = 0.9\n"
            "P(wet | not rain, sprinkler) = 0.8\n"
            "P(wet | not rain, not sprinkler) = 0"
        ),
        data=to_say("wet"),
        ask=to_say("P(rain)"),
        view="build",
    ),
    "late": _example(
        to_say("Late for the lecture"),
        to_say(
            "The weather sways how a student travels, and that sways whether she is late. Today she is. Was it raining?"
        ),
        # Translators: translate only the names, alike in each field. Keep not, and, or, yes, no, count.
        givens=to_say(
            "P(rain) = 1/4\n"
            "P(way = bus | rain) = 3/4\n"
            "P(way = bike | rain) = 1/8\n"
            "P(way = walk | rain) = 1/8\n"
            "P(way = bus | not rain) = 1/6\n"
            "P(way = bike | not rain) = 1/2\n"
            "P(way = walk | not rain) = 1/3\n"
            "P(late | way = bus) = 2/5\n"
            "P(late | way = bike) = 1/10\n"
            "P(late | way = walk) = 1/5"
        ),
        data=to_say("late"),
        ask=to_say("P(rain); P(way = bike or way = walk)"),
    ),
    "clinic": _example(
        to_say("At the chest clinic"),
        to_say(
            "A patient is short of breath, and the X-ray shows a shadow. Which illness is it? Does it "
            "matter who smokes?"
        ),
        # Translators: translate only the names, alike in each field. Keep not, and, or, yes, no, count.
        givens=to_say(
            "P(smoker) = 30%\n"
            "P(recent flu) = 10%\n"
            "P(tumour | smoker) = 5%\n"
            "P(tumour | not smoker) = 0.5%\n"
            "P(bronchitis | smoker) = 40%\n"
            "P(bronchitis | not smoker) = 10%\n"
            "P(pneumonia | recent flu) = 15%\n"
            "P(pneumonia | not recent flu) = 2%\n"
            "P(shadow | tumour, pneumonia) = 99%\n"
            "P(shadow | tumour, not pneumonia) = 90%\n"
            "P(shadow | not tumour, pneumonia) = 85%\n"
            "P(shadow | not tumour, not pneumonia) = 3%\n"
            "P(breathless | bronchitis, tumour) = 90%\n"
            "P(breathless | bronchitis, not tumour) = 70%\n"
            "P(breathless | not bronchitis, tumour) = 60%\n"
            "P(breathless | not bronchitis, not tumour) = 10%\n"
            "P(fever | pneumonia) = 80%\n"
            "P(fever | not pneumonia) = 5%"
        ),
        data=to_say("breathless, shadow"),
        ask=to_say("P(tumour); P(pneumonia)"),
    ),
    "car": _example(
        to_say("The car will not start"),
        to_say(
            "Twelve variables, and one cold morning. Try the lights, the radio and the fuel gauge to find the fault."
        ),
        # Translators: translate only the names, alike in each field. Keep not, and, or, yes, no, count.
        givens=to_say(
            "P(old battery) = 0.2\n"
            "P(frost) = 0.3\n"
            "P(fuel leak) = 0.01\n"
            "P(power | old battery, frost) = 0.6\n"
            "P(power | old battery, not frost) = 0.9\n"
            "P(power | not old battery, frost) = 0.97\n"
            "P(power | not old battery, not frost) = 0.99\n"
            "P(starter works) = 0.98\n"
            "P(fuel | fuel leak) = 0.3\n"
            "P(fuel | not fuel leak) = 0.97\n"
            "P(radio | power) = 0.95\n"
            "P(radio | not power) = 0.1\n"
            "P(lights | power) = 0.99\n"
            "P(lights | not power) = 0.05\n"
            "P(engine turns | power, starter works) = 0.99\n"
            "P(engine turns | power, not starter works) = 0\n"
            "P(engine turns | not power, starter works) = 0.05\n"
            "P(engine turns | not power, not starter works) = 0\n"
            "P(gauge rises | power, fuel) = 0.98\n"
            "P(gauge rises | power, not fuel) = 0.05\n"
            "P(gauge rises | not power, fuel) = 0.1\n"
            "P(gauge rises | not power, not fuel) = 0.01\n"
            "P(puddle | fuel leak) = 0.8\n"
            "P(puddle | not fuel leak) = 0.02\n"
            "P(starts | engine turns, fuel) = 0.99\n"
            "P(starts | engine turns, not fuel) = 0.01\n"
            "P(starts | not engine turns, fuel) = 0\n"
            "P(starts | not engine turns, not fuel) = 0"
        ),
        data=to_say("not starts"),
        ask=to_say("P(not power); P(not fuel)"),
    ),
}
