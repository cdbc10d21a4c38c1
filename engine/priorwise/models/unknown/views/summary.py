"""The main figures of one belief, as tiles and as a sentence."""

from fractions import Fraction
from typing import NamedTuple

from priorwise.core.belief import Belief, deviation, scale_of
from priorwise.core.language import say, say_as, say_count
from priorwise.core.scale import Estimate, Scale
from priorwise.core.value import Value
from priorwise.notation import write
from priorwise.ui.curves.ranges import written_ends
from priorwise.ui.html import Child, Html
from priorwise.ui.tiles import from_to, tile, tiles, value

_MOST_MODES = 6


class Summary(NamedTuple):
    belief: Belief
    mass: Fraction
    """Of the interval."""
    as_percent: bool = False

    @property
    def scale(self) -> Scale:
        return scale_of(self.belief, self.mass, is_chance=self.as_percent)

    def written(self, number: Value) -> str:
        """One of the belief's values, such as its mean."""
        return write.about(self.scale.of(number), as_percent=self.as_percent)

    def headline(self) -> str:
        mean = self.belief.mean()
        centre = "" if mean is None else say("Mean {mean}", mean=self.written(mean)) + ". "
        return f"{centre}{self.interval_words()}."

    def interval_words(self) -> str:
        ends = write.from_to(*written_ends(self.belief, self.mass, as_percent=self.as_percent))
        return say("{mass} interval: {ends}", mass=write.percent(self.mass), ends=ends)

    def tiles(self, *, updated: bool) -> Html:
        spread = deviation(self.belief)
        sd = (
            say_as("value", "none")
            if spread is None
            else value(Estimate(spread), as_percent=self.as_percent, room=write.BRIEF)
        )
        return tiles(
            self.mean_tile("mean", say("Posterior mean") if updated else say("Prior mean"), self._modes()),
            self.interval_tile(say("{mass} interval", mass=write.percent(self.mass)), say("Equal tails")),
            tile("sd", say("Standard deviation"), sd, exact=spread),
        )

    def mean_tile(self, key: str, label: str, note: str, hue: str = "") -> Html:
        if (mean := self.belief.mean()) is None:
            return tile(key, label, say_as("value", "none"), say("The tails are too heavy for a mean."), note, hue=hue)
        figure = value(self.scale.of(mean), as_percent=self.as_percent, room=write.BRIEF)
        return tile(key, label, figure, note, exact=mean, hue=hue)

    def interval_tile(self, label: str, note: Child) -> Html:
        ends = written_ends(self.belief, self.mass, as_percent=self.as_percent)
        return tile("interval", label, from_to(*ends), note)

    def _modes(self) -> str:
        if len(found := self.belief.modes()) > _MOST_MODES:
            return say_count("{count} value ties for the mode", "{count} values tie for the mode", len(found))
        modes = write.listing([self.written(mode) for mode in found])
        return say_count("Mode: {modes}", "Modes: {modes}", len(found), modes=modes) if found else say("No mode")
