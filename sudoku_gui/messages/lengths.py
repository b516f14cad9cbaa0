"""Lengths, times and speeds of searches, rounded as people say them."""

from math import floor, log10

from sudoku_gui.messages.language import _, ngettext, pgettext
from sudoku_gui.messages.words import number, superscript

_MINUTE, _HOUR, _DAY, _YEAR = 60, 3600, 86_400, 31_557_600
# In years.
_LIFETIME, _AGE_OF_UNIVERSE = 80, 13.8e9
# From this power of ten on, numbers have no names that people know.
_UNNAMED = 18


def rough_number(value: float) -> str:
    """Round to two digits: `6`, `2,800`, `690 trillion`, `6.7 × 10²¹`."""
    whole = round(value)
    whole = round(whole, 2 - len(str(whole)))
    power = floor(log10(max(whole, 1)))
    if power >= _UNNAMED:
        return _unbroken(f"{whole / 10**power:g} × 10{superscript(power)}")
    # Each language lists the powers that it has names for: Chinese counts in 10,000s.
    scale = pgettext(
        "powers of ten", "6={n} million|9={n} billion|12={n} trillion|15={n} quadrillion"
    )
    for entry in reversed(scale.split("|")):
        named, _equals, text = entry.partition("=")
        if power >= int(named):
            return text.format(n=f"{whole / 10 ** int(named):g}")
    return number(whole)


def power_text(base: int, exponent: int) -> str:
    """Write a power with its value, on one line: `9³ = 729`, `9¹⁰ ≈ 3.5 billion`."""
    if exponent == 1:
        return number(base)
    power, value = f"{base}{superscript(exponent)}", base**exponent
    text = f"{power} = {number(value)}" if value < 10**6 else f"{power} ≈ {rough_number(value)}"
    return _unbroken(text)


def _unbroken(text: str) -> str:
    return text.replace(" ", "\N{NO-BREAK SPACE}")


def rough_time(seconds: float) -> str:
    """Round to what matters: `45 s`, `12 min`, `1 h 56 min`, `8 days`, `5 million years`."""
    if seconds < _MINUTE - 0.5:
        return _("{seconds} s").format(seconds=max(round(seconds), 1))
    hours, minutes = divmod(round(seconds / _MINUTE), 60)
    if not hours:
        return _("{minutes} min").format(minutes=minutes)
    if hours < 10 and minutes:
        return _("{hours} h {minutes} min").format(hours=hours, minutes=minutes)
    if seconds < 2 * _DAY:
        return _("{hours} h").format(hours=round(seconds / _HOUR))
    if seconds < 2 * _YEAR:
        return _("{days} days").format(days=rough_number(seconds / _DAY))
    return _("{years} years").format(years=rough_number(seconds / _YEAR))


def felt_time(seconds: float) -> str:
    """Round a time, and set one that is too long to imagine against something that is known."""
    years = seconds / _YEAR
    if years >= 2 * _AGE_OF_UNIVERSE:
        text, times = (
            _("{time}, or {times} times the age of the universe"),
            years / _AGE_OF_UNIVERSE,
        )
    elif years >= 2 * _LIFETIME:
        text, times = _("{time}, or {times} lifetimes"), years / _LIFETIME
    else:
        return rough_time(seconds)
    return text.format(time=rough_time(seconds), times=rough_number(times))


def rate_text(rate: float) -> str:
    if rate >= 10**6:
        return _("{rate}/s").format(rate=rough_number(rate))
    return ngettext("{rate} step/s", "{rate} steps/s", round(rate)).format(rate=rough_number(rate))


def flat_out_text(steps: int, rate: float) -> str:
    return _("{time} flat out").format(time=rough_time(steps / rate))


def forecast_text(estimate: int | None, known: int, rate: float) -> str:
    """Word a length that is not known: `about 690 trillion steps, 8 days flat out`."""
    if estimate is None:
        return _("more than {steps} steps").format(steps=rough_number(known))
    text = _("about {steps} steps, {time}")
    return text.format(steps=rough_number(estimate), time=flat_out_text(estimate, rate))
