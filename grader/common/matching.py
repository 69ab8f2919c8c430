"""Matches the items of two lists."""

from collections.abc import Callable, Hashable, Iterable
from typing import TypeVar

Item = TypeVar("Item")


def paired(
    old: Iterable[Item], new: Iterable[Item], key: Callable[[Item], Hashable]
) -> tuple[list[tuple[Item, Item]], list[Item], list[Item]]:
    """The pairs with equal keys, and what is left of each list, in its order. A key of None pairs with nothing."""
    left = dict(enumerate(new))
    waiting: dict[Hashable, list[int]] = {}
    for index in reversed(left):
        waiting.setdefault(key(left[index]), []).append(index)
    pairs, unpaired = [], []
    for item in old:
        if (name := key(item)) is not None and waiting.get(name):
            pairs.append((item, left.pop(waiting[name].pop())))
        else:
            unpaired.append(item)
    return pairs, unpaired, list(left.values())
