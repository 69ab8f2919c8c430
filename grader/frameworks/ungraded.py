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


class Ungraded(Strict):
    words: Words
    agent_packages: dict[str, tuple[str, ...]]
    programs: dict[str, ReadyMadeAgent]
    idle_arguments: frozenset[str]
    actions: tuple[str, ...]
    model_keys: re.Pattern[str]
    task_inputs: frozenset[str]
    command_keys: frozenset[str]
    model_code: tuple[str, ...]


@cache
def load_ungraded() -> Ungraded:
    return load_yaml(UNGRADED_FILE, Ungraded)
