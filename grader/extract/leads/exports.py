"""Workflows that were exported from a builder such as n8n, and have nodes that call a model."""

import re
from collections.abc import Iterator

from grader.facts import Unread
from grader.frameworks.ungraded import load_ungraded
from grader.program.scalars import scalars_in


def model_nodes(path: str, source: bytes) -> Iterator[Unread]:
    exports = load_ungraded().exports
    if not (platforms := exports.platforms_of(path, source)):
        return
    tests = [
        (name, keys.split("."), value) for name, each in platforms.items() for keys, value in each.model_nodes.items()
    ]
    text = source.decode()
    switches = scalars_in(text) if re.search(r'disabled"?: ?true', text) else ()
    disabled = {each.path[:-1] for each in switches if each.path[-1:] == ("disabled",) and each.value == "true"}
    last_keys = {ending[-1] for _, ending, _ in tests}
    for scalar in (each for each in scalars_in(text) if not last_keys.isdisjoint(each.path[-2:])):
        keys = scalar.keys
        for platform, ending, value in tests:
            if keys[-len(ending) :] != ending or not value.fullmatch(scalar.value[:500]):
                continue
            is_live = disabled.isdisjoint(scalar.path[:depth] for depth in range(1, len(scalar.path)))
            if is_live and not any(map(exports.private_keys.fullmatch, keys)):
                yield Unread(
                    path=path, line=scalar.line, why=f"is a workflow of {platform} with nodes that call a model"
                )
