"""Masks secrets in text on its way to a model, the store, a log or a report.

A value goes if it looks random or stands where a credential goes. Much text passes through here, some of it hostile.
So each search starts from a literal, which `re` finds many times faster than a choice, and looks only so far from it.
"""

from collections.abc import Collection

from grader.masking.values import MASK, SIGHT

__all__ = ["MASK", "mask", "mask_value", "masked_lines", "shortened"]


def mask(text: str) -> str:
    """Keeps the number of lines, and all that is not a secret."""
    from grader.masking.finding import secrets_in  # a command that masks nothing doesn't wait for its patterns

    parts, done = list[str](), 0
    for start, end in secrets_in(text):
        if start > done or not parts:
            parts += [text[done:start], MASK]
        if end > done:
            parts.append(f"\n{MASK}" * text.count("\n", max(start, done), end))
            done = end
    return "".join([*parts, text[done:]])


def shortened(text: str, length: int) -> str:
    """Masked first if it must be cut, since a cut can take away what shows the rest to be a secret."""
    return text if len(text) <= length else mask(text[: length + SIGHT])[:length]


def masked_lines(text: str, numbers: Collection[int]) -> dict[int, str]:
    """Some lines of `mask(text)`, by their number from 1, without the cost of masking all the others."""
    lines = text.removesuffix("\n").split("\n")
    wanted = sorted(number for number in numbers if number <= len(lines))
    # A private key's body may be of any length.
    needed = range(1, len(lines) + 1) if "PRIVATE KEY" in text else sorted(_in_sight(lines, set(wanted)))
    masked = dict(zip(needed, mask("\n".join(lines[number - 1] for number in needed)).split("\n"), strict=False))
    return {number: masked[number] for number in wanted}


def _in_sight(lines: list[str], numbers: set[int]) -> set[int]:
    needed = set(numbers)
    for number in numbers:
        for step in (-1, 1):
            other, length = number + step, 0
            while 0 < other <= len(lines) and other not in numbers and length < SIGHT:
                needed.add(other)
                length += len(lines[other - 1]) + 1
                other += step
    return needed


def mask_value(name: str, value: str) -> str:
    """A setting's value on its own, where only its name may show that it is a secret."""
    masked = mask(value)
    return masked if mask(f"{name}={masked!r}").endswith(repr(masked)) else MASK
