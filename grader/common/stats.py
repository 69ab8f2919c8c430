"""Shares with intervals, their correction by an audit, and agreement beyond chance."""

import math
from bisect import bisect_left
from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from typing import NamedTuple

Z_95 = 1.959963984540054


def wilson_interval(successes: int, total: int) -> tuple[float, float]:
    """The 95% score interval of a proportion. With no observations it is 0 to 1."""
    if not total:
        return 0.0, 1.0
    centre = successes + Z_95**2 / 2
    margin = Z_95 * math.sqrt(successes * (total - successes) / total + Z_95**2 / 4)
    low, high = ((centre + side * margin) / (total + Z_95**2) for side in (-1, 1))
    return low if successes else 0.0, high if successes < total else 1.0


def cohen_kappa(pairs: Sequence[tuple[Hashable, Hashable]]) -> float | None:
    """Two raters, one pair of answers an item. None when there is no item, or both gave one answer throughout."""
    if not pairs:
        return None
    first, second = Counter(a for a, _ in pairs), Counter(b for _, b in pairs)
    chance = sum(count * second[answer] for answer, count in first.items()) / len(pairs) ** 2
    return _beyond_chance(sum(a == b for a, b in pairs) / len(pairs), chance)


def fleiss_kappa(ratings: Iterable[Sequence[Hashable]]) -> float | None:
    """The answers given for each item, by any number of raters. Items with fewer than two are left out."""
    items = [Counter(answers) for answers in ratings if len(answers) > 1]
    if not items:
        return None
    observed = sum(sum(math.comb(count, 2) for count in item.values()) / math.comb(item.total(), 2) for item in items)
    answers = {answer for item in items for answer in item}
    shares = (sum(item[answer] / item.total() for item in items) / len(items) for answer in answers)
    return _beyond_chance(observed / len(items), sum(share**2 for share in shares))


def _beyond_chance(observed: float, chance: float) -> float | None:
    return None if math.isclose(chance, 1) else (observed - chance) / (1 - chance)


class Corrected(NamedTuple):
    estimate: float
    low: float
    high: float
    more_to_halve: int  # checked items that would halve the interval, if errors stay as frequent


def corrected_share(hits: int, total: int, checked: int, missed: int, false: int) -> Corrected:
    """The true share among `total` items, of which a machine counted `hits`, by prediction-powered inference.

    A person has checked a random sample of them, and found that the machine `missed` some and that some of its hits
    were `false`. Their mean difference corrects the machine's share (Angelopoulos et al., Science 382, 2023).
    """
    estimate = hits / total + (missed - false) / checked
    # The paper's normal interval has no width where a small sample shows no error. So one error of each sign is added,
    # as Bonett and Price (2012) do for paired proportions.
    up, down = (missed + 1) / (checked + 2), (false + 1) / (checked + 2)

    def margin(size: int) -> float:
        unchecked = 1 - size / total  # the sample is drawn without replacement
        error = math.sqrt((up + down - (up - down) ** 2) / (size + 2) * unchecked)
        return Z_95 * error + 0.5 / total if unchecked else 0.0  # a count moves in whole steps

    sizes = range(checked, total + 1)
    more = bisect_left(sizes, True, key=lambda size: margin(size) <= margin(checked) / 2)
    bounds = (estimate + side * margin(checked) for side in (0, -1, 1))
    centre, low, high = (min(max(each, 0.0), 1.0) for each in bounds)
    return Corrected(centre, low, high, more)
