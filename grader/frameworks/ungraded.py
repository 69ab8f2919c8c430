"""The names by which an agent is recognised where it can't be graded."""

import re
from functools import cache
from pathlib import Path

from grader.datafiles import Strict, load_yaml

UNGRADED_FILE = Path(__file__).with_name("ungraded.yaml")


class Words(Strict):
    """How any library's agents are built and started. Each is compared in lower case, without `_`."""

    agent: tuple[str, ...]  # in the name of a class, function or package
    model: frozenset[str]  # arguments
    tools: frozenset[str]
    prompt: frozenset[str]  # arguments that only a language model's agent takes
    starts: frozenset[str]  # methods
    task: tuple[str, ...]  # how the name of what they are given ends
    model_names: re.Pattern[str]


class ReadyMadeAgent(Strict):
    """A program that works on a task by itself."""

    packages: tuple[str, ...] = ()  # as a package runner or a container engine is given them
    starts: tuple[str, ...]  # arguments that start a task
    distinctive: bool = False  # no other program has its name, so it counts with any argument that isn't idle


class Platform(Strict):
    """A builder of workflows, whose exports are JSON or YAML."""

    marks: tuple[str, ...]  # texts that are all in an export
    model_nodes: dict[str, re.Pattern[str]]  # the last keys of a value, joined by dots, and what it is in such a node


class Exports(Strict):
    platforms: dict[str, Platform]
    private_keys: re.Pattern[str]  # what is under these never reaches a model
    layout_keys: frozenset[str]  # these only draw the editor

    def platforms_of(self, path: str, source: bytes) -> dict[str, Platform]:
        """Those that a file may be an export of."""
        is_pasted = path.endswith(".txt") and source.startswith(b"{")  # a flow is shared by copying its JSON
        if not (is_pasted or path.endswith((".json", ".yaml", ".yml"))):
            return {}
        return {name: each for name, each in self.platforms.items() if all(m.encode() in source for m in each.marks)}


class Ungraded(Strict):
    words: Words
    agent_packages: dict[str, tuple[str, ...]]
    programs: dict[str, ReadyMadeAgent]
    idle_arguments: frozenset[str]
    actions: tuple[str, ...]
    model_keys: re.Pattern[str]
    task_inputs: frozenset[str]
    command_keys: frozenset[str]
    exports: Exports
    model_code: tuple[str, ...]


@cache
def load_ungraded() -> Ungraded:
    return load_yaml(UNGRADED_FILE, Ungraded)
