"""Tells shipped code from tests, demos, documentation and vendored copies, by path.

Only a whole name sets a folder aside: `docs` does, and `chat_with_docs` doesn't.
"""

import re
from collections.abc import Sequence
from functools import cache
from itertools import takewhile
from operator import eq
from typing import Literal

Kind = Literal["shipped", "test", "demo", "docs", "vendored"]


def _folder_named(names: str) -> re.Pattern[str]:
    """Underscores and numbers around a name only order the folders."""
    return re.compile(rf"[\d_.-]{{0,20}}(?:{names})[\d_.-]*")


INSTALLED = re.compile(
    r"node_modules|site-packages|dist-packages|bower_components|venv[\d_.-]*|__pycache__"
    r"|\.(venv.*|env|next|nuxt|mastra|tox|nox|conda|pixi|git|ipynb_checkpoints|history)"
)
# Below the folder of a JVM language, folders spell a package's name, such as com.example.demo.
JVM_PACKAGE = re.compile(r"(?<=main/)(java|kotlin|scala|groovy)/.*|\b(com|org)/example\b.*")
TESTS = _folder_named(
    r"tests?|[\w.]+\.\w*tests?|e2e|__mocks__|(unit|integration|e2e)[_-]?tests?|tests[_-](unit|integration|e2e)"
)
DOCS = _folder_named(r"docs?|documentation")
FOLDERS: dict[Kind, re.Pattern[str]] = {
    "vendored": re.compile(rf"{INSTALLED.pattern}|_?vendor(ed)?|third[_-]?party|dist"),
    "test": re.compile(rf"{TESTS.pattern}|testing|fixtures"),
    "docs": re.compile(rf"{DOCS.pattern}|\.(claude|agents|cursor|codex|gemini)"),
    "demo": _folder_named(
        r"examples?|demos?|tutorials?|experiments?|benchmarks?|cookbooks?|evals?|samples?|evaluations?|playgrounds?"
        r"|archived?|deprecated|legacy|old|backups?"
    ),
}
TEST_FILE = re.compile(r"conftest\.py|.*_test\.go|(.*_)?tests\.rs|.*\.(test|spec|stories)\.\w+")
# A script that is merely named like a test counts as a demo does.
DEMO_FILE = re.compile(
    r"(tests?|demo|examples?|sample|tutorial|benchmark|hello[_-]?world)[_-]?\d*\.\w+|test[_-].*\.\w+|.*_test\.\w+"
)
HINTS_AT_A_DEMO = re.compile(
    r"(?<![a-z])(demo|example|sample|tutorial|experiment|benchmark|cookbook|eval|old|backup)s?(?![a-z])"
)
CI_JOBS = ".github/workflows"  # each file there runs, also one that is called `test.yml`
BUNDLE_FILE = re.compile(r".*\.(min|bundle|d)\.[cm]?[jt]s")
MARKS_OF_A_BUILD = re.compile(r"(?<![^/])(dist|build)/|\.(min|bundle)(?=\.[cm]?js$)")
ENVIRONMENT_MARK = re.compile(r"(.*/|)(?:pyvenv\.cfg|conda-meta/[^/]+)")
INSTALLERS_FOLDERS = ("bin", "Scripts", "lib", "lib64", "Lib", "Library", "include", "share", "etc", "conda-meta")


@cache
def _classify_folder(folder: str) -> Kind:
    names = JVM_PACKAGE.sub("", folder).lower().split("/")
    return next((kind for kind, pattern in FOLDERS.items() if any(map(pattern.fullmatch, names))), "shipped")


def classify(path: str) -> Kind:
    folder, _, name = path.rpartition("/")
    kind, name = _classify_folder(folder), name.lower()
    if kind not in ("shipped", "demo") or folder.endswith(CI_JOBS):
        return kind
    if BUNDLE_FILE.fullmatch(name):
        return "vendored"
    if TEST_FILE.fullmatch(name):
        return "test"
    return "demo" if DEMO_FILE.fullmatch(name) else kind


def hints_at_a_demo(path: str) -> bool:
    return bool(HINTS_AT_A_DEMO.search(JVM_PACKAGE.sub("", path).lower()))


class Layout:
    """What a project's other files say about a path."""

    def __init__(self, paths: Sequence[str], subfolder: str) -> None:
        self._paths = paths
        self._subfolder = subfolder
        marks = (ENVIRONMENT_MARK.fullmatch(path) for path in paths if "pyvenv" in path or "conda-meta" in path)
        roots = {mark[1] for mark in marks if mark}
        self._installed = tuple(f"{root}{name}/" for root in roots for name in INSTALLERS_FOLDERS)
        # After `python -m venv .` the target itself is an environment, and still holds the project.
        self._environments = (*self._installed, *(root for root in roots if not f"{subfolder}/".startswith(root)))

    def in_environment(self, path: str) -> bool:
        return path.startswith(self._environments)

    def is_installed(self, path: str) -> bool:
        """By a package manager, or written by a tool's cache."""
        return path.startswith(self._installed) or any(map(INSTALLED.fullmatch, self._folders(path)))

    def surely_does_not_ship(self, path: str) -> bool:
        """Whether a file that is set aside truly is a test, documentation or installed, and not only in such a name."""
        name, folders = path.rpartition("/")[2].lower(), self._folders(path)
        if self.is_installed(path) or TEST_FILE.fullmatch(name) or any(map(TESTS.fullmatch, folders)):
            return True
        if classify(path) == "test" and DEMO_FILE.fullmatch(name):
            return True
        depth = next((depth for depth, folder in enumerate(folders) if DOCS.fullmatch(folder)), None)
        if depth is None:
            return False
        docs = "/".join(path.split("/")[: depth - len(folders)]) + "/"
        return depth == 0 or any(other.startswith(docs) and other.endswith(".md") for other in self._paths)

    def _folders(self, path: str) -> list[str]:
        return path.removeprefix(f"{self._subfolder}/").lower().split("/")[:-1]


def as_source(path: str) -> str:
    """The path, less what marks it as built."""
    return MARKS_OF_A_BUILD.sub("", path)


def shared_folders(path: str, other: str) -> int:
    """How near two paths are to each other."""
    return sum(takewhile(bool, map(eq, path.split("/"), other.split("/"))))
