"""Tails by routes that share nothing with the engine: SciPy where floats reach, and mpmath's quadrature beyond."""

import random
from fractions import Fraction

import mpmath as mp
from scipy import integrate, special, stats

from priorwise.core.value import Approximate, to_decimal


def wide(value):
    if isinstance(value, Approximate):
        return mp.mpf(str(value.decimal))
    return mp.mpf(value.numerator) / value.denominator


def error(value, known):
    """The relative error. Six right digits need it to be well under 5e-7."""
    with mp.workdps(40):
        return float(abs(wide(value) / known - 1))


def number(value):
    return float(to_decimal(value))


def parameter(chance: random.Random, least=-2, most=7):
    """Three digits, anywhere from 10^least to 10^most, and as often under 100 as over."""
    return Fraction(f"{10 ** chance.uniform(least, chance.choice((min(2, most), most))):.3g}")


def far_beta_tail(a, b, x):
    """The mass below an x that is below the peak."""
    with mp.workdps(30):
        a, b, x = map(wide, (a, b, x))
        slope = a - (b - 1) * x / (1 - x)
        rest = mp.quad(
            lambda u: mp.exp(-a * u / slope + (b - 1) * mp.log((1 - x * mp.exp(-u / slope)) / (1 - x))),
            [0, 5, 80],
            method="gauss-legendre",
        )
        return mp.exp(a * mp.log(x) + (b - 1) * mp.log(1 - x)) / mp.beta(a, b) * rest / slope


def far_gamma_tail(a, x):
    """The mass beyond an x that is far from the peak, on either side."""
    with mp.workdps(30):
        a, x = wide(a), wide(x)
        step = 1 / (x - a)
        rest = mp.quad(lambda u: mp.exp(a * u * step - x * mp.expm1(u * step)), [0, 5, 80], method="gauss-legendre")
        return mp.exp(a * mp.log(x) - x - mp.loggamma(a)) * rest * abs(step)


def below_line(x_below, y_quantile, y_below, line, kinks=()):
    """P(x < line(y)), summed over y's quantiles. `kinks` are the values of y at which x's range starts or ends."""
    points = sorted({1e-9, 1e-6, 1e-3, 0.1, 0.5, 0.9, 1 - 1e-3, 1 - 1e-6, 1 - 1e-9, *map(y_below, kinks)} - {0, 1})
    found = integrate.quad(
        lambda level: x_below(line(y_quantile(level))),
        0,
        1,
        points=points,
        epsabs=1e-12,
        epsrel=1e-10,
        limit=300,
        full_output=1,
    )
    return found[0]


def rates_below_line(x, y, slope, shift):
    """P(x < slope × y + shift), for the numbers of two betas."""
    x, y = tuple(map(float, x)), tuple(map(float, y))
    if stats.beta.std(*x) < slope * stats.beta.std(*y) / 2:  # The sum is only smooth over the narrower one.
        return 1 - rates_below_line(y, x, 1 / slope, -shift / slope)
    return below_line(
        lambda rate: special.betainc(*x, min(1, max(rate, 0))),
        lambda level: special.betaincinv(*y, level),
        lambda rate: special.betainc(*y, min(1, max(rate, 0))),
        lambda rate: slope * rate + shift,
        [(end - shift) / slope for end in (0, 1)],
    )


def means_below(freedoms, scale, gap):
    """P(x - scale × y < gap), for two of Student's t."""
    return below_line(
        lambda t: special.stdtr(freedoms[0], t),
        lambda level: special.stdtrit(freedoms[1], level),
        lambda t: special.stdtr(freedoms[1], t),
        lambda t: scale * t + gap,
    )
