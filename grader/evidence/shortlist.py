"""Which files of a large target are read line by line. Counting each file's terms takes a tenth of that time."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping
from operator import itemgetter

import numpy as np
from ahocorasick_rs import BytesAhoCorasick, Implementation, MatchKind

from grader.evidence.files import Files
from grader.evidence.pointers import TOPIC_WORTH, Topic, lead_places, main_places, topics_of
from grader.evidence.search import Positions, search_paths
from grader.evidence.shares import share_out
from grader.evidence.signals import path_signals
from grader.evidence.table import Column, Signals, summed
from grader.evidence.terms import by_rank, general_terms, squeezed
from grader.evidence.weights import Stage, Weights
from grader.facts import Facts
from grader.scoring.agent_question import AGENT
from grader.scoring.rubric import Rubric

MAX_BYTES = 1_000_000
SIZE_COUNTS = 0.9  # files are taken by their worth over this power of their size


def shortlist(files: Files, facts: Facts, rubric: Rubric, stage: Stage, most_bytes: int = MAX_BYTES) -> list[str]:
    """All the files, or of a large target the likeliest. Those that the model must see come first."""
    if sum(files.sizes.values()) <= most_bytes:
        return sorted(files.sizes)
    topics = topics_of(facts, rubric)
    signals = FileSignals(files, facts, topics, (word for each in stage.all_weights() for word in each.path_words))
    shares = share_out(topics, signals, stage)
    worth = sum(TOPIC_WORTH.get(topic, 1) * column for topic, column in shares.items()) / signals.sizes**SIZE_COUNTS
    taken = {place.path for place in (*lead_places(facts), *main_places(facts))} & files.sizes.keys()
    room = most_bytes - min(sum(map(files.sizes.__getitem__, taken)), most_bytes // 2)
    for path in map(signals.paths.__getitem__, np.argsort(-worth, kind="stable")):
        if path not in taken and files.sizes[path] <= room:
            room -= files.sizes[path]
            taken.add(path)
    return sorted(taken)


class FileSignals:
    """Each column has a number for each file."""

    def __init__(self, files: Files, facts: Facts, topics: Mapping[str, Topic], path_words: Iterable[str]) -> None:
        self._files, self._facts, self._topics = files, facts, topics
        self.paths = sorted(files.sizes)
        self.sizes = self._by_path(files.sizes.__getitem__) + 1
        terms = [term for topic in topics.values() for term in topic.terms]
        self.files_with = search_paths(self.paths, (*path_words, *terms))
        self._counts = _counts((*terms, *general_terms().model), map(files.source, self.paths))
        self._folders = np.unique([path.rpartition("/")[0] for path in self.paths], return_inverse=True)[1]
        self._of_topic = {name: self._signals_of(topic) for name, topic in topics.items()}

    def general(self) -> Signals:
        def of_all(signal: str) -> Column:
            mean: Column = np.mean([own[signal] for own in self._of_topic.values()], axis=0)
            return mean

        return {
            **{name: self._by_path(value) for name, value in path_signals(self._files, self._facts).items()},
            "file size": np.log(self.sizes),
            "file with a fact": self._by_path(self._files.known.__contains__),
            "model terms": self._signals_of(Topic(general_terms().model, ()))["kinds of term"],
            "agent terms": self._of_topic[AGENT]["kinds of term"],
            **{f"any {name}": of_all(name) for name in ("kinds of term", "rare terms", "terms", "facts")},
        }

    def of_topic(self, name: str) -> Signals:
        return self._of_topic[name]

    def add_words(self, score: Column, weights: Weights) -> None:
        for word, weight in weights.path_words.items():
            score[self.files_with[word]] += weight

    def _signals_of(self, topic: Topic) -> Signals:
        kinds, rare, count, strongest, in_path = np.zeros((5, len(self.paths)), np.float32)
        for term, weight in by_rank(topic.terms).items():  # the weakest come first
            in_path[self.files_with.get(term, [])] = 1
            if found := self._counts.get(squeezed(term.encode())):
                holding, times = found
                kinds[holding] += weight
                rare[holding] += weight * np.sqrt(times / times.sum())
                count[holding] += weight * times
                strongest[holding] = weight
        pointed: dict[str, float] = defaultdict(float)
        for place, share in topic.pointers:
            pointed[place.path] += share
        return {
            "strongest term": strongest,
            "kinds of term": np.log1p(kinds),
            "rare terms": np.sqrt(rare),
            "terms": np.log1p(count),
            "terms for its size": np.log1p(1000 * count / self.sizes),
            "terms in folder": np.log1p(summed(rare, self._folders)),
            "term in its path": in_path,
            "facts": np.log1p(self._by_path(pointed.__getitem__)),
        }

    def _by_path(self, value: Callable[[str], float]) -> Column:
        return np.array(list(map(value, self.paths)), np.float32)


def _counts(terms: Iterable[str], texts: Iterable[bytes]) -> dict[bytes, tuple[Positions, Positions]]:
    """For each term that is found, which texts hold it and how often. It may start inside a word."""
    listed = list(dict.fromkeys(filter(bytes.strip, (squeezed(term.encode()) for term in terms))))
    find = BytesAhoCorasick(listed, MatchKind.LeftmostLongest, Implementation.DFA).find_matches_as_indexes
    found: dict[int, list[tuple[int, int]]] = defaultdict(list)
    for number, text in enumerate(texts):
        for term, times in Counter(map(itemgetter(0), find(squeezed(text)))).items():
            found[term].append((number, times))
    return {listed[term]: tuple(np.array(pairs).T) for term, pairs in found.items()}
