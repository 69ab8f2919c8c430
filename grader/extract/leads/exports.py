"""Workflow exports that show a model, but that were not read: damaged ones, and those in a folder that is set aside."""

from collections.abc import Iterator

from grader.facts import Unread
from grader.frameworks.platforms import load_exports, load_platform


def model_nodes(path: str, source: bytes) -> Iterator[Unread]:
    exports = load_exports()
    for name in exports.platforms_of(path, source):
        text = source.decode()
        if sign := exports.platforms[name].model_sign.search(text):
            why = f"is a workflow of {load_platform(name).title} that seems to use a model, and was not understood"
            yield Unread(path=path, line=text.count("\n", 0, sign.start()) + 1, why=why)
