"""Finds where a page's script draws tool calls, going by the words that libraries give to them."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import fields, is_dataclass
from typing import Any

from grader.facts import Place
from grader.frameworks.libraries import load_libraries
from grader.program import syntax as s
from grader.program.script_blocks import script_of
from grader.sources.selection import TYPESCRIPT_SUFFIXES

# What an element of a Vue or Svelte template depends on.
TEMPLATE_TESTS = re.compile(
    rb"""v-(?:(?:else-)?if="|for="[^"]{1,80}? in )([^"]{1,300})"|\{(?:#if|:else if|#each) ([^{}]{1,300}?)(?: as |\})"""
)


class Markup:
    def __init__(self, path: str, source: bytes) -> None:
        from grader.program.typescript import MARKUP

        self.path = path
        self.template = b"" if path.endswith(TYPESCRIPT_SUFFIXES) else source
        self.words = load_libraries().data.interfaces
        self.element = MARKUP
        self.nodes = list(_nodes(self._lowered(script_of(source) if self.template else source)))
        self.drawing: set[str] = set()
        named = (node for node in self.nodes if isinstance(node, s.Function) and node.name not in s.ANONYMOUS)
        self.drawing = {function.name for function in named if self._drawn(function.body)}

    def _lowered(self, script: bytes) -> s.Block:
        """Apart from the evaluation, since a fault in a page leaves nothing of an agent unread."""
        from grader.program.typescript import TypeScriptLowering

        return TypeScriptLowering(self.path, script, lambda *_: None).module()

    def tool_calls_drawn(self) -> Place | None:
        for test in TEMPLATE_TESTS.finditer(self.template):
            if any(map(self._tests_for_one, self._lowered(test[1] or test[2]))):
                return Place(path=self.path, line=self.template.count(b"\n", 0, test.start()) + 1)
        at = next(filter(None, (self._drawn(self._for_tool_calls(node)) for node in self.nodes)), None)
        return Place(path=at.path, line=at.line) if at else None

    def _for_tool_calls(self, node: s.Node) -> Iterable[s.Node]:
        """The parts of a node that run only where there is a tool call."""
        if isinstance(node, s.If):
            return node.then if self._tests_for_one(node.test) else ()
        if isinstance(node, s.Conditional):
            return [node.then] if self._tests_for_one(node.test) else ()
        if isinstance(node, s.Logic):
            return [node.right] if node.operator == "and" and self._tests_for_one(node.left) else ()
        if isinstance(node, s.Call) and isinstance(node.callee, s.Name) and node.callee.name == self.element:
            return [node] if any(map(self._names_one, node.positional)) else ()
        return node.positional if isinstance(node, s.Call) and self._names_one(node.callee) else ()

    def _tests_for_one(self, test: s.Node) -> bool:
        if isinstance(test, s.Logic):
            return (any if test.operator == "and" else all)(map(self._tests_for_one, (test.left, test.right)))
        if isinstance(test, s.Comparison):
            is_count = test.operator == ">" and self._names_one(test.left)
            return is_count or (test.operator == "==" and any(map(self._is_their_type, (test.left, test.right))))
        if isinstance(test, s.Call):
            return self._names_one(test.callee) or any(map(self._is_their_type, test.positional))
        return self._names_one(test)

    def _is_their_type(self, node: s.Node) -> bool:
        text = s.dotted(node) if isinstance(node, s.Constant) else ""
        return text in self.words.tool_types or text.startswith(self.words.tool_type_prefixes)

    def _names_one(self, node: s.Node) -> bool:
        is_path = isinstance(node, (s.Name, s.Attribute))
        return is_path and not self.words.tool_names.isdisjoint(s.dotted(node).split("."))

    def _drawn(self, block: Iterable[s.Node]) -> s.Site | None:
        """Where some value is put on the page. Fixed text is only a label."""
        for node in _nodes(block):
            if isinstance(node, s.Call) and (name := _last_name(node.callee)):
                draws = name == self.element or name in self.words.dom or name in self.drawing
                if draws and any(map(self._varies, node.positional)):
                    return node.at
            elif isinstance(node, s.Assign) and _last_name(node.target) in self.words.dom and self._varies(node.value):
                return node.at
        return None

    def _varies(self, value: s.Node) -> bool:
        return any(isinstance(node, s.Name) and node.name != self.element for node in _nodes([value]))


def _last_name(node: s.Node) -> str:
    return s.dotted(node).rpartition(".")[2]


def _nodes(block: Iterable[s.Node]) -> Iterator[s.Node]:
    """Each node with all that is in it, in the order of the source."""
    waiting: list[Any] = [list(block)]
    while waiting:
        part = waiting.pop()
        if isinstance(part, s.Definition):
            yield part
            waiting.append(part.body)
        elif isinstance(part, s.Lengthy):
            waiting.append(part.lower())
        elif isinstance(part, s.Node) and is_dataclass(part):
            yield part
            waiting += (getattr(part, field.name) for field in reversed(fields(part)))
        elif type(part) in (list, tuple):
            waiting += reversed(part)
