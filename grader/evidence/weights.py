"""How much each signal counts. benchmarks/weights.py fits them to the lines that labels cite."""

from functools import cache
from pathlib import Path

from pydantic import Field

from grader.datafiles import Strict, load_yaml

WEIGHTS_FILE = Path(__file__).with_name("weights.yaml")


class Weights(Strict):
    signals: dict[str, float] = Field(default_factory=dict)
    words: dict[str, float] = Field(default_factory=dict)  # on the line
    path_words: dict[str, float] = Field(default_factory=dict)  # in its file's path


class Stage(Strict):
    general: Weights
    attributes: dict[str, Weights]  # added to the general ones, for an attribute of this name

    def all_weights(self) -> list[Weights]:
        return [self.general, *self.attributes.values()]


class Stages(Strict):
    files: Stage
    text: Stage
    links: Stage


@cache
def load_weights() -> Stages:
    return load_yaml(WEIGHTS_FILE, Stages)
