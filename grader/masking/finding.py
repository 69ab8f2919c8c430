"""All the ways in which a secret is found."""

from grader.masking.addresses import in_addresses
from grader.masking.commands import in_commands
from grader.masking.naming import under_names
from grader.masking.randomness import random_looking
from grader.masking.shapes import known_shapes
from grader.masking.values import Span


def secrets_in(text: str) -> list[Span]:
    """In order. They may overlap."""
    # Only ASCII is lowered, so that positions stay the same.
    lowered = text.lower() if text.isascii() else text.encode("ascii", "replace").decode().lower()
    spans = [
        *known_shapes(text),
        *random_looking(text),
        *in_addresses(text),
        *in_commands(text),
        *under_names(text, lowered),
    ]
    return sorted(spans)
