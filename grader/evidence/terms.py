"""The broad text search. A term matches from the start of a word, in any case and any naming style."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import chain
from pathlib import Path

from grader.datafiles import Strict, load_yaml

GENERAL_TERMS = Path(__file__).with_name("terms.yaml")
LAST_TERM_WEIGHT = 0.15  # in a list, the first term weighs 1

_PIECE = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+|[^\x00-\x20\x7f_\"'`]")


class GeneralTerms(Strict):
    model: tuple[str, ...]
    agent: tuple[str, ...]


@cache
def general_terms() -> GeneralTerms:
    return load_yaml(GENERAL_TERMS, GeneralTerms)


def spelled_out(text: str) -> str:
    """`maxSteps:` and `"MAX_STEPS":` both become ` max steps :`."""
    return " " + " ".join(_PIECE.findall(text)).lower()


class Terms:
    """Lists of terms by question, each with its most telling terms first."""

    def __init__(self, lists: Mapping[str, Sequence[str]]) -> None:
        self._weights: dict[str, dict[str, float]] = {}
        self._calls: dict[str, re.Pattern[str]] = {}
        for question, terms in lists.items():
            for index, term in enumerate(terms):
                weight = LAST_TERM_WEIGHT ** (index / len(terms))
                self._weights.setdefault(spelled_out(term), {}).setdefault(question, weight)
                if re.fullmatch(r"[a-z]+\(", term):  # `eval(` is that function, and not `run_eval(`
                    self._calls[spelled_out(term)] = re.compile(rf"\b{re.escape(term)}")
        self._weights.pop(" ", None)
        self._by_start: dict[str, list[str]] = {}
        for term in self._weights:
            self._by_start.setdefault(term.split()[0], []).append(term)
        self._starting_with = cache(self._candidates)

    def _candidates(self, word: str) -> list[str]:
        return [term for end in range(1, min(len(word), 40) + 1) for term in self._by_start.get(word[:end], ())]

    def find(self, text: str) -> list[str]:
        spelled = spelled_out(text)
        words = dict.fromkeys(spelled.split())
        found = filter(spelled.__contains__, chain.from_iterable(map(self._starting_with, words)))
        return [term for term in found if term not in self._calls or self._calls[term].search(text)]

    def weights(self, term: str) -> Mapping[str, float]:
        return self._weights[term]
