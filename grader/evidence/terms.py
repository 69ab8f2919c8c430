"""The words that evidence is searched for, besides each attribute's own."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from grader.datafiles import Strict, load_yaml
from grader.frameworks.ungraded import load_ungraded

GENERAL_TERMS = Path(__file__).with_name("terms.yaml")
LAST_TERM_WEIGHT = 0.15  # in a list, the first term weighs 1
UNSPOKEN = b" \t\r_-\"'`"
_LOWER_CASE = bytes(range(256)).lower()


class GeneralTerms(Strict):
    model: tuple[str, ...]
    agent: tuple[str, ...]
    tools: tuple[str, ...]
    tool_lists: tuple[str, ...]
    triggers: tuple[str, ...]
    shapes: dict[str, tuple[str, ...]]


@cache
def general_terms() -> GeneralTerms:
    terms = load_yaml(GENERAL_TERMS, GeneralTerms)
    return terms.model_copy(update={"model": (*load_ungraded().vendors.names, *terms.model)})


def squeezed(text: bytes) -> bytes:
    """The same in every naming style: `maxSteps:` and `"MAX_STEPS" :` both become `maxsteps:`."""
    return text.translate(_LOWER_CASE, UNSPOKEN)


def by_rank(terms: Sequence[str]) -> dict[str, float]:
    """The weight of each term of a list that has its most telling terms first."""
    return {term: LAST_TERM_WEIGHT ** (rank / len(terms)) for rank, term in reversed(list(enumerate(terms)))}
