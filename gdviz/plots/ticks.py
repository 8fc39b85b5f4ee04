"""Round values along an axis, and their labels."""

import math

from gdviz.text import grouped, number

Tick = tuple[float, str]
_SUPERSCRIPTS = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


def linear_ticks(low: float, high: float, most: float) -> list[Tick]:
    rough = (high - low) / max(most, 2.5)
    power = math.floor(math.log10(rough))
    step = next(size * 10.0**power for size in (1, 2, 5, 10) if size * 10.0**power >= rough)
    values = [i * step for i in range(math.ceil(low / step), math.floor(high / step) + 1)]
    largest, decimals = max(abs(low), abs(high)), -math.floor(math.log10(step) + 1e-9)
    if 1e-3 <= largest < 1e7:
        return [(v, grouped(v + 0.0, max(decimals, 0)).replace("-", "−")) for v in values]
    digits = math.floor(math.log10(largest)) + decimals + 1
    return [(v, f"{v + 0.0:.{max(digits, 1)}g}".replace("-", "−")) for v in values]


def log_ticks(low: float, high: float, most: float) -> list[Tick]:
    """For an axis whose coordinates are logarithms. A narrow one gets ordinary round values."""
    if high - low < 0.9:
        ticks = linear_ticks(10**low, 10**high, most)
        return [(math.log10(value), text) for value, text in ticks]
    powers = range(math.floor(low), math.ceil(high) + 1)
    plain = low > -4.5 and high < 6
    if 3 * (high - low) <= 1.4 * most:
        places = [(size, power) for power in powers for size in (1, 2, 5)]
    elif 2 * (high - low) <= 1.3 * most:
        places = [(size, power) for power in powers for size in (1, 3)]
    else:
        places = [(1, power) for power in powers if power % math.ceil((high - low) / most) == 0]
    ticks = [(power + math.log10(size), _power_label(size, power, plain)) for size, power in places]
    return [tick for tick in ticks if low <= tick[0] <= high]


def _power_label(size: int, power: int, plain: bool) -> str:
    if plain:
        return grouped(size * 10**power) if power >= 0 else number(size * 10.0**power)
    return ("" if size == 1 else f"{size}·") + "10" + str(power).translate(_SUPERSCRIPTS)
