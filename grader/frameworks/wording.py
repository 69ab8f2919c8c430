"""The words by which the index finds and ranks the parts of an agent."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path

from grader.common.words import words_of
from grader.datafiles import Strict, load_yaml


class Wording(Strict):
    request_keys: tuple[tuple[str, ...], ...]
    reads_tool_calls: tuple[str, ...]
    offers_tools: tuple[str, ...]
    kernels: tuple[str, ...]
    tool_result_keys: tuple[str, ...]
    tool_answers: tuple[str, ...]
    page_replies: tuple[str, ...]
    tool_result_names: tuple[str, ...]
    tool_marks: frozenset[str]
    tool_makers: frozenset[str]
    making_methods: frozenset[str]
    tool_schemas: tuple[str, ...]
    schema_words: frozenset[str]
    interpreters: tuple[str, ...]
    sandbox_programs: tuple[str, ...]
    sandbox_packages: tuple[str, ...]
    sandbox_modes: tuple[str, ...]
    signs_of_asking: tuple[str, ...]
    asking_tools: tuple[str, ...]
    subjects: tuple[str, ...]
    side_files: tuple[str, ...]
    developers_folders: frozenset[str]
    stand_ins: tuple[str, ...]
    tending_a_shell: frozenset[str]
    running: tuple[str, ...]
    writing: tuple[str, ...]
    paths: tuple[str, ...]
    roots: tuple[str, ...]
    confining_calls: tuple[str, ...]
    refusals_too: tuple[str, ...]
    host_modes: frozenset[str]
    likely_loops: tuple[str, ...]
    likely_runners: tuple[str, ...]
    unlikely_runners: tuple[str, ...]
    unlikely_loops: tuple[str, ...]
    limits: tuple[str, ...]
    steps: tuple[str, ...]
    editing: tuple[str, ...]
    streaks: tuple[str, ...]
    not_steps: tuple[str, ...]
    approvals: tuple[str, ...]
    asking: tuple[str, ...]
    mcp_clients: tuple[str, ...]

    @property
    def sends_tool_results(self) -> tuple[str, ...]:
        return self.tool_result_keys + self.tool_result_names

    def names_a_question(self, names: Sequence[str]) -> bool:
        """As `permissions.Request` and `askApproval` do."""
        name = " ".join(names)
        return bool(words_among(name, self.approvals) and words_among(name, self.asking))


@cache
def load_wording() -> Wording:
    return load_yaml(Path(__file__).with_name("wording.yaml"), Wording)


@cache
def any_of(words: tuple[str, ...], template: str = "{}") -> re.Pattern[bytes]:
    """A pattern for any of the words, in the template's surroundings."""
    return re.compile(template.format(f"(?:{'|'.join(map(re.escape, words))})").encode())


def is_for_developers(path: str) -> bool:
    """A file's own name says less, as a tool for debugging or testing has it too."""
    wording, folder = load_wording(), path.rpartition("/")[0]
    return bool(words_among(path, wording.stand_ins)) or not wording.developers_folders.isdisjoint(words_of(folder))


@lru_cache(maxsize=8192)
def words_among(name: str, starts: tuple[str, ...]) -> frozenset[str]:
    """Those of the starts with which some word of a name or a path begins."""
    words = [word for word in words_of(name) if word.startswith(starts)]
    return frozenset(start for word in words for start in starts if word.startswith(start))
