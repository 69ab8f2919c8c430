"""Which of a project's files can change what its agents may do."""

import re
from collections.abc import Sequence

from grader.common.globs import matches
from grader.facts import Facts
from grader.index.languages import grammar_of
from grader.program.documents import DOCUMENT_SUFFIXES, NAMED_AS_DATA
from grader.program.scope import classify
from grader.sources.selection import SHELL_NAMES, SHELL_SUFFIXES, is_within

SETTINGS_SUFFIXES = (*DOCUMENT_SUFFIXES, ".ini", ".cfg", ".conf", ".env", *SHELL_SUFFIXES, *SHELL_NAMES)
# The settings of editors, CI services and linters, and a project's own chores.
TOOLING = re.compile(r"(^|/)(\.(?!env)[\w.-]+|scripts?/|(tsconfig|eslint|biome)\.[\w.-]*$)")


class Relevance:
    def __init__(
        self, earlier: Facts, later: Facts, subfolder: str, include: Sequence[str], exclude: Sequence[str]
    ) -> None:
        self.earlier, self.later = earlier, later
        self._subfolder, self._include, self._exclude = subfolder, include, exclude
        self.cited = cited_paths(earlier) | cited_paths(later)
        systems = (*earlier.systems, *later.systems)
        self._kinds = {"shipped", *(classify(system.entry.path) for system in systems)} - {"test", "docs", "vendored"}
        has_own_agent = any(not system.automation for system in systems)
        self._may_have_an_agent = has_own_agent or any(each.not_understood or each.unread for each in (earlier, later))

    def ships(self, path: str) -> bool:
        relative = path.removeprefix(self._subfolder).lstrip("/") or path
        if matches(relative, self._exclude):
            return False
        if path in self.cited or matches(relative, self._include):
            return True
        is_ours = is_within(path, self._subfolder) and classify(relative) in self._kinds
        return self._may_have_an_agent and is_ours and not TOOLING.search(relative)

    def counts(self, path: str) -> bool:
        is_settings = path.endswith(SETTINGS_SUFFIXES) or path.rpartition("/")[2].startswith(".env")
        is_readable = grammar_of(path) or path in self.cited or (is_settings and not NAMED_AS_DATA.search(path))
        return bool(is_readable) and self.ships(path)


def cited_paths(facts: Facts) -> set[str]:
    """The files that the profile, or what it left open, rests on."""
    paths = {place.path for system in facts.systems for fact in system.all_facts() for place in fact.places()}
    paths |= {system.entry.path for system in facts.systems} | {place.path for place in facts.not_understood}
    return paths | {unread.path for unread in facts.unread}
