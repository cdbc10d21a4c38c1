"""Practice in updating: one clue, and then a run of draws."""

from priorwise.study.families.family import Family, Numbers, Story, Words, chances, counts, is_a_run, run_of

ONE_CLUE = Family(
    name="one-clue",
    topic="updating",
    title="One clue",
    slots={
        "prior": chances("1/10 1/8 1/6 1/5 1/4 3/10 1/3 2/5"),
        "hit": chances("1/2 3/5 2/3 7/10 3/4 4/5 5/6 9/10"),
        "alarm": chances("1/10 1/8 1/6 1/5 1/4 3/10 1/3 2/5"),
    },
    stories={
        "oil": Story(
            "In one region, {prior} of drilling sites have oil. A survey finds a dome of rock at {hit} of the sites "
            "with oil, and at {alarm} of the dry ones.",
            "The survey finds a dome at your site. What is the probability that there is oil?",
            "oil, dry",
            "dome, no dome",
        ),
        "dog": Story(
            "When the gate clicks, it is a stranger {prior} of the time, and otherwise one of the family. "
            "The dog barks at a stranger with probability {hit}, and at the family with probability {alarm}.",
            "The gate clicks and the dog barks. What is the probability that it is a stranger?",
            "stranger, family",
            "bark, no bark",
        ),
        "pottery": Story(
            "At a dig, {prior} of the pottery is Roman and the rest is medieval. "
            "Red clay was used for {hit} of the Roman pieces, and for {alarm} of the medieval ones.",
            "You turn up a piece made of red clay. What is the probability that it is Roman?",
            "Roman, medieval",
            "red clay, other clay",
        ),
        "bluff": Story(
            "When your friend raises at poker, she is bluffing {prior} of the time. She hums during {hit} of her "
            "bluffs, and during {alarm} of her honest raises.",
            "She raises, and she is humming. What is the probability that she is bluffing?",
            "bluffing, honest",
            "humming, quiet",
        ),
    },
    fields={"prior": "{prior}", "likelihoods": "{hit} {not_hit}; {alarm} {not_alarm}", "data": "{first}"},
    quantity="posterior",
    rules=(
        *("reverses-the-conditional", "never-divides", "ignores-the-prior", "reports-the-evidence"),
        *("complement-of-false-alarms", "subtracts-the-likelihoods", "leaves-the-rival-unweighted", "does-not-update"),
        *("reports-the-rival", "odds-as-probability", "multiplies-the-probability", "counts-it-twice"),
    ),
)


def urn_words(story: Story, n: Numbers) -> Words:
    """For two containers of one `size`, which hold `more` and `fewer` of the first kind."""
    return {**run_of(story, n), "more_rest": str(n["size"] - n["more"]), "fewer_rest": str(n["size"] - n["fewer"])}


URNS = {"prior": "{prior}", "urns": "{more} {more_rest}; {fewer} {fewer_rest}", "data": "{run}"}

REPEATED_DRAWS = Family(
    name="repeated-draws",
    topic="updating",
    title="A run of results",
    slots={
        "prior": chances("1/5 1/4 1/3 2/5 2/3 3/4"),
        "size": counts((4, 5, 6, 8, 10), least=2),
        "more": counts(range(2, 10)),
        "fewer": counts(range(1, 5)),
        "hits": counts((2, 2, 3), most=3),
        "misses": counts((0, 1), least=0, most=3),
    },
    stories={
        "urns": Story(
            "Urn A holds {size} balls: {more} red and {more_rest} blue. Urn B holds {fewer} red and {fewer_rest} blue. "
            "You are handed urn A with probability {prior}, and otherwise urn B. "
            "You draw {times}, putting the ball back each time, and get: {run}.",
            "What is the probability that you hold urn A?",
            "urn A, urn B",
            "red, blue",
        ),
        "spinners": Story(
            "A fairground has two kinds of wheel, each with {size} equal sectors hidden behind a screen. A generous "
            "wheel wins on {more} of them and a mean wheel on {fewer}. Of all the wheels, {prior} are generous. "
            "You pick a wheel and spin it {times}: {run}.",
            "What is the probability that your wheel is a generous one?",
            "generous, mean",
            "win, lose",
        ),
        "playlists": Story(
            "A café has two playlists of {size} tracks. The owner’s has {more} jazz and {more_rest} pop; the barista’s "
            "has {fewer} jazz and {fewer_rest} pop. The owner’s is played on {prior} of days. Each track is picked at "
            "random, and can come up again at once. Today you hear: {run}.",
            "What is the probability that the owner’s playlist is on?",
            "owner’s list, barista’s list",
            "jazz, pop",
        ),
    },
    fields=URNS,
    quantity="posterior",
    rules=(
        *("starts-again", "adds-the-factors", "reverses-the-conditional"),
        *("never-divides", "ignores-the-prior", "reports-the-rival"),
    ),
    suits=lambda n: n["fewer"] < n["more"] < n["size"] and n["hits"] + n["misses"] <= 3,
    holds=is_a_run,
    words=urn_words,
)
