"""Each topic shares out a worth of 1 among lines, or among files, by their weighted signals."""

from collections.abc import Iterable, Mapping
from typing import Protocol

import numpy as np

from grader.evidence.table import Column, Signals
from grader.evidence.weights import Stage, Weights


class Source(Protocol):
    def general(self) -> Signals:
        """The signals that are the same for every topic."""

    def of_topic(self, name: str) -> Signals: ...

    def add_words(self, score: Column, weights: Weights) -> None:
        """Adds the weights of the single words."""


def share_out(topics: Iterable[str], source: Source, stage: Stage) -> dict[str, Column]:
    general, shares = source.general(), {}
    common = np.zeros_like(next(iter(general.values())), np.float32)
    _add(common, general, stage.general.signals)
    source.add_words(common, stage.general)
    for topic in topics:
        own, score = source.of_topic(topic), common.copy()
        _add(score, own, stage.general.signals)
        if weights := stage.attributes.get(topic):
            _add(score, general | own, weights.signals)
            source.add_words(score, weights)
        odds = np.exp(score - score.max())
        shares[topic] = odds / odds.sum()
    return shares


def _add(score: Column, signals: Signals, weights: Mapping[str, float]) -> None:
    for name, column in signals.items():
        if weight := weights.get(name):
            score += weight * column
