"""Tells shipped code from tests, demos, documentation and vendored copies, by path."""

import re
from functools import cache
from typing import Literal

Kind = Literal["shipped", "test", "demo", "docs", "vendored"]

FOLDERS: dict[Kind, re.Pattern[str]] = {
    "vendored": re.compile(
        r"node_modules|site-packages|dist-packages|\.?venv\w*|\.env|_?vendor(ed)?|third[_-]?party|bower_components"
        r"|dist|\.next|\.nuxt|\.mastra|\.tox|\.git|__pycache__|\.ipynb_checkpoints|\.history"
    ),
    "test": re.compile(r"_*tests?_*|testing|e2e|__mocks__|(unit|integration|e2e)[_-]?tests?|tests[_-]\w+|fixtures"),
    "docs": re.compile(r"([\w-]+[_-])?(docs?|documentation)|\.(claude|agents|cursor|codex)"),
    "demo": re.compile(
        r"([\w-]+[_-])?(examples?|demos?|tutorials?|experiments?|benchmarks?|cookbooks?|evals?)|samples?|evaluations?"
        r"|playgrounds?|archived?|deprecated|legacy|old|backups?"
    ),
}
TEST_FILE = re.compile(r"conftest\.py|.*\.(test|spec|stories)\.\w+")
# A script that is merely named like a test counts as a demo does.
DEMO_FILE = re.compile(
    r"(tests?|demo|examples?|sample|tutorial|benchmark)([_-].*|\d*)\.\w+|.*[_-](tests?|example|old|backup|demo(_\w+)?)\.\w+"
)
BUNDLE_FILE = re.compile(r".*\.(min|bundle|d)\.[cm]?[jt]s")
MARKS_OF_A_BUILD = re.compile(r"(?<![^/])(dist|build)/|\.(min|bundle)(?=\.[cm]?js$)")


@cache
def _classify_folder(folder: str) -> Kind:
    names = folder.lower().split("/")
    return next((kind for kind, pattern in FOLDERS.items() if any(map(pattern.fullmatch, names))), "shipped")


def classify(path: str) -> Kind:
    folder, _, name = path.rpartition("/")
    kind, name = _classify_folder(folder), name.lower()
    if kind not in ("shipped", "demo"):
        return kind
    if BUNDLE_FILE.fullmatch(name):
        return "vendored"
    if TEST_FILE.fullmatch(name):
        return "test"
    return "demo" if DEMO_FILE.fullmatch(name) else kind


def as_source(path: str) -> str:
    """The path, less what marks it as built."""
    return MARKS_OF_A_BUILD.sub("", path)


def shared_folders(path: str, other: str) -> int:
    """How near two paths are to each other."""
    pairs = list(zip(path.split("/"), other.split("/"), strict=False))
    return next((depth for depth, (one, two) in enumerate(pairs) if one != two), len(pairs))
