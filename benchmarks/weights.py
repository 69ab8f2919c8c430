"""Fits grader/evidence/weights.yaml, so that the lines which labels cite are worth most.

python -m benchmarks.weights FOLDER LABELS...   # FOLDER holds OWNER+NAME, as for `grader eval --folder`

The model is a conditional logit: for one attribute of one repository, a line's chance of being cited is in proportion
to the exponential of its weighted signals. Penalties keep the weights of single words few and small. The weights
for the shortlist are fitted in the same way, to the cited files and to those in which the best lines are found.
"""

import argparse
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
import yaml

from grader.errors import UsageError
from grader.evaluation.cases import target_of
from grader.evidence.files import Files
from grader.evidence.pointers import topics_of
from grader.evidence.ranking import Ranking
from grader.evidence.search import Positions
from grader.evidence.selection import files_for
from grader.evidence.shortlist import MAX_BYTES, FileSignals, shortlist
from grader.evidence.table import Table
from grader.evidence.weights import WEIGHTS_FILE, Stage, Stages, Weights, load_weights
from grader.extract import extract
from grader.facts import Facts, Place
from grader.review.labels import DEFAULT_LABEL_SET, LabelledRepository, read_labels
from grader.scoring.rubric import Rubric, load_rubric
from grader.sources import Snapshot, open_snapshot

SAMPLED = 250  # lines of each attribute, at random, and as many again among the likeliest
LEAST_REPOSITORIES = 5  # in whose cited lines a word must stand
LEAST_FOR_A_PATH = 12  # repositories that have a word in their paths
SMALL, SMALL_COUNTS = 3000, 0.4  # lines of code; nearly all of such a repository is shown anyway
SAMPLED_FILES, WIDER = 60, 8  # the best lines are looked for in a shortlist that is so many times as long
BEST_LINES_COUNT = 4  # together, as much as so many cited files
STEPS, STEP, FOLDS = 250, 0.05, 3
SMALLEST_WEIGHT = 0.05
# The factors of the squared and of the absolute weight, for general signals and for each stage's other weights.
GENERAL_PENALTY, TEXT_PENALTY, LINKS_PENALTY = (0.3, 0.0), (2.0, 2.5), (8.0, 4.0)
HEADER = "# How much each signal and word says that a line decides a grade. benchmarks/weights.py writes this file.\n"

_WORD = re.compile(r"[A-Z]?[a-z]{3,}|[A-Z]{3,}(?![a-z])")
_PAIR = re.compile(r"(?<![a-z])(?=([A-Z]?[a-z]{2,}(?:[(=]|[_. ]?(?<=[_. ])[a-z]{2,}|[A-Z][a-z]+)))")
_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])| ")


class Example(NamedTuple):
    files: Files
    facts: Facts
    cited: dict[str, list[Place]]  # by attribute


class Sample(NamedTuple):
    """Some of the lines or files of one repository, for one attribute."""

    attribute: str
    signals: dict[str, np.ndarray]
    words: dict[tuple[str, str], Positions]
    stands_for: np.ndarray  # how many each one represents
    cited: np.ndarray


def example_of(row: LabelledRepository, snapshot: Snapshot, facts: Facts) -> Example:
    files, cited = files_for(snapshot, facts, (), ()), {}
    for name, label in row.labels.items():
        written = (line.rpartition(":") for line in label.evidence)
        places = (
            Place(path=path, line=int(number))
            for path, _, number in written
            for path in {path, f"{row.subdir}/{path}", path.removeprefix(f"{row.subdir}/")}
        )
        cited[name] = [place for place in places if place.path in files.sizes]
    return Example(files, facts, {name: places for name, places in cited.items() if places})


def cited_lines(example: Example, table: Table) -> dict[str, list[int]]:
    found = {name: [line for place in places for line in table.at(place)[:1]] for name, places in example.cited.items()}
    return {name: lines for name, lines in found.items() if lines}


def common_words(texts: Iterable[str], least: int) -> dict[str, float]:
    """Words, and pairs of words, that stand in at least so many of the texts."""
    found = ({_HUMP.sub("_", word).lower() for word in _WORD.findall(text) + _PAIR.findall(text)} for text in texts)
    return dict.fromkeys(
        sorted(word for word, n in Counter(w for each in found for w in each).items() if n >= least), 0
    )


def vocabulary(examples: Sequence[Example], tables: Sequence[Table]) -> Weights:
    cited = (
        b"\n".join(table.texts[line] for lines in cited_lines(example, table).values() for line in lines)
        for example, table in zip(examples, tables, strict=True)
    )
    return Weights(
        words=common_words((text.decode(errors="replace") for text in cited), LEAST_REPOSITORIES),
        path_words=path_words(table.paths for table in tables),
    )


def path_words(listings: Iterable[Iterable[str]]) -> dict[str, float]:
    return common_words(("\n".join(_WORD.findall("\n".join(paths))) for paths in listings), LEAST_FOR_A_PATH)


def file_samples_of(example: Example, rubric: Rubric, weights: Stages, words: Iterable[str]) -> Iterator[Sample]:
    files, facts, chance = example.files, example.facts, np.random.default_rng(0)
    table = Table(files, shortlist(files, facts, rubric, weights.files, WIDER * MAX_BYTES))
    source = FileSignals(files, facts, topics_of(facts, rubric), words)
    general = source.general()
    for topic, shares in Ranking(table, facts, rubric, weights).shares.items():
        cited = np.bincount(np.searchsorted(source.paths, table.paths)[table.file_of], shares, len(source.paths))
        cited *= BEST_LINES_COUNT
        for place in example.cited.get(topic, ()):
            cited[source.paths.index(place.path)] += 1
        odds = np.minimum(SAMPLED_FILES * (cited / cited.sum() + 1 / len(cited)), 1)
        taken = np.flatnonzero(chance.random(len(cited)) < odds)
        found = {("path_words", word): np.flatnonzero(np.isin(taken, source.files_with[word])) for word in words}
        signals = {name: column[taken] for name, column in (general | source.of_topic(topic)).items()}
        yield Sample(topic, signals, found, 1 / odds[taken], (cited / odds)[taken])


def samples_of(
    example: Example, table: Table, rubric: Rubric, weights: Stages, words: Weights | None
) -> Iterator[Sample]:
    """With `words`, for the stage that reads the text; without, for the one that follows links."""
    chance = np.random.default_rng(0)
    searched = weights.text.model_copy(update={"attributes": weights.text.attributes | {"": words or Weights()}})
    ranking = Ranking(table, example.facts, rubric, weights.model_copy(update={"text": searched}))
    source = ranking.text if words else ranking.links
    general = source.general()
    for attribute, cited in cited_lines(example, table).items():
        odds = np.minimum(SAMPLED * (ranking.shares[attribute] + 1 / table.size), 1)
        odds[cited] = 1
        is_taken = chance.random(table.size) < odds
        lines, found = np.flatnonzero(is_taken), {}
        for word in words.words if words else ():
            if len(taken := (holding := ranking.text.lines_with[word])[is_taken[holding]]):
                found["words", word] = np.searchsorted(lines, taken)
        for word in words.path_words if words else ():
            if len(holding := ranking.text.files_with[word]):
                found["path_words", word] = np.flatnonzero(np.isin(table.file_of[lines], holding, kind="table"))
        signals = {name: column[lines] for name, column in (general | source.of_topic(attribute)).items()}
        counts = np.isin(lines, cited) * (SMALL_COUNTS if table.size < SMALL else 1)
        yield Sample(attribute, signals, found, 1 / odds[lines], counts)


def fit(samples: Sequence[Sample], penalty: tuple[float, float]) -> Stage:
    """By Adam, with a proximal step for the absolute penalty."""
    samples = sorted(samples, key=lambda sample: sample.attribute)
    names, attributes = list(samples[0].signals), sorted({sample.attribute for sample in samples})
    words = sorted({word for sample in samples for word in sample.words})
    numbers = {word: number for number, word in enumerate(words)}
    sizes = [len(sample.cited) for sample in samples]
    starts = np.cumsum([0, *sizes])[:-1]
    group = np.repeat(np.arange(len(samples)), sizes)
    attribute_of = np.array([attributes.index(sample.attribute) for sample in samples])[group]
    dense = np.concatenate([np.stack([s.signals[name] for name in names], 1) for s in samples]).astype(np.float32)
    blocks = np.split(dense - dense.mean(0), np.flatnonzero(np.diff(attribute_of)) + 1)
    hits = [
        (start + at, numbers[word]) for s, start in zip(samples, starts, strict=True) for word, at in s.words.items()
    ]
    hit_lines = np.concatenate([np.empty(0, int), *(at for at, _ in hits)])
    hit_words = np.repeat(np.array([word for _, word in hits], int), [len(at) for at, _ in hits])
    hit_words += attribute_of[hit_lines] * len(words)
    cited, stands_for = (np.concatenate([getattr(s, field) for s in samples]) for field in ("cited", "stands_for"))
    cited_in_group = np.add.reduceat(cited, starts)[group]

    def gradient(weights: np.ndarray) -> np.ndarray:
        own = (weights[0] + weights[1:]).astype(np.float32)
        score = np.concatenate([block @ each[: len(names)] for block, each in zip(blocks, own, strict=True)])
        score = score + np.bincount(hit_lines, own[:, len(names) :].ravel()[hit_words], len(score))
        odds = np.exp(score - np.maximum.reduceat(score, starts)[group]) * stands_for
        error = odds / np.add.reduceat(odds, starts)[group] * cited_in_group - cited
        parts = np.split(error.astype(np.float32), np.cumsum([len(block) for block in blocks])[:-1])
        of_words = np.bincount(hit_words, error[hit_lines], len(attributes) * len(words)).reshape(len(attributes), -1)
        each = np.hstack([[part @ block for part, block in zip(parts, blocks, strict=True)], of_words])
        return np.vstack([each.sum(0), each])

    weights = np.zeros((1 + len(attributes), len(names) + len(words)))
    squared, absolute = (np.full_like(weights, factor) for factor in penalty)
    squared[0, : len(names)], absolute[0, : len(names)] = GENERAL_PENALTY
    mean, variance = np.zeros_like(weights), np.zeros_like(weights)
    for step in range(1, STEPS + 1):
        slope = gradient(weights) + 2 * squared * weights
        mean, variance = 0.9 * mean + 0.1 * slope, 0.95 * variance + 0.05 * slope**2
        rate = STEP * min(1, 2 * (1.01 - step / STEPS)) / (np.sqrt(variance / (1 - 0.95**step)) + 1e-3)
        weights -= rate * mean / (1 - 0.9**step)
        weights = np.sign(weights) * np.maximum(np.abs(weights) - rate * absolute, 0)
    keys = [*(("signals", name) for name in names), *words]
    general, *own = (_named(keys, row) for row in weights)
    return Stage(general=general, attributes=dict(zip(attributes, own, strict=True)))


def _named(keys: Sequence[tuple[str, str]], values: np.ndarray) -> Weights:
    fields: dict[str, dict[str, float]] = {}
    for (field, name), value in sorted(zip(keys, values.tolist(), strict=True), key=lambda pair: -pair[1]):
        if abs(value) >= SMALLEST_WEIGHT:
            fields.setdefault(field, {})[name] = round(value, 2)
    return Weights(**fields)


def fitted(examples: Sequence[Example], rubric: Rubric, start: Stages) -> Stages:
    """`start` says which lines are the best so far, and so which are sampled."""
    large = [example for example in examples if sum(example.files.sizes.values()) > MAX_BYTES // 4]
    in_paths = path_words(example.files.sizes for example in large)
    files = fit([each for example in large for each in file_samples_of(example, rubric, start, in_paths)], TEXT_PENALTY)
    tables = [Table(each.files, shortlist(each.files, each.facts, rubric, files)) for each in examples]
    words, pairs = vocabulary(examples, tables), list(zip(examples, tables, strict=True))
    samples = [list(samples_of(*pair, rubric, start, words)) for pair in pairs]
    linked: list[Sample] = []
    for fold in range(FOLDS):  # the last stage must learn how far to trust the one before on code that is new to it
        others = [sample for number, own in enumerate(samples) if number % FOLDS != fold for sample in own]
        unseen = start.model_copy(update={"text": fit(others, TEXT_PENALTY)})
        linked += [sample for pair in pairs[fold::FOLDS] for sample in samples_of(*pair, rubric, unseen, None)]
    text = fit([sample for own in samples for sample in own], TEXT_PENALTY)
    return Stages(files=files, text=text, links=fit(linked, LINKS_PENALTY))


def write(weights: Stages) -> None:
    dumped = yaml.safe_dump(
        weights.model_dump(exclude_defaults=True), default_flow_style=None, sort_keys=False, width=105
    )
    WEIGHTS_FILE.write_text(HEADER + dumped)


def _examples(labels: Path, folder: Path) -> Iterator[Example]:
    for row in read_labels(labels, DEFAULT_LABEL_SET).values():
        if any(label.evidence for label in row.labels.values()):
            try:
                with open_snapshot(target_of(row, labels.parent, folder)) as snapshot:
                    yield example_of(row, snapshot, extract(snapshot))
            except UsageError as error:
                print(f"skipped: {error.message}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("labels", type=Path, nargs="+")
    arguments = parser.parse_args()
    examples = [example for labels in arguments.labels for example in _examples(labels, arguments.folder)]
    write(fitted([example for example in examples if example.cited], load_rubric(), load_weights()))


if __name__ == "__main__":
    main()
