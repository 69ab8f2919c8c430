"""Tells from its words whether an expression names a step, or tests for one."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from grader.common.words import words_of
from grader.frameworks.interfaces import Steps
from grader.program import syntax as s
from grader.sources.searching import encoded

READING_CALLS = ("get", "getattr", "hasattr")
EQUALITIES, INEQUALITIES = ("==", "is", "in", "instanceof"), ("!=", "is not", "not in")
QUOTES = "\"'"
ANYTHING = "*"  # the subject of a test that does not say what it is about


class StepWords:
    def __init__(self, *lists: Steps) -> None:
        self._fields = {_plain(word) for each in lists for word in each.fields}
        self._variables = {_plain(word) for each in lists for word in each.fields - each.not_variables}
        self._types = {_plain(word) for each in lists for word in each.types}
        self._prefixes = tuple(prefix for each in lists for prefix in each.type_prefixes)
        self._flags: dict[str, str] = {}  # variables that hold the outcome of a test, each with its subject
        self._update_keys = {key for each in lists for key in each.update_keys}
        self.texts = encoded(frozenset(text for each in lists for text in _texts(each)))

    def is_field(self, name: str) -> bool:
        return _plain(name) in self._fields

    def is_variable(self, name: str) -> bool:
        return _plain(name) in self._variables

    def names_a_handler(self, key: str) -> bool:
        return self.is_field(key) or _plain(key) in self._types

    def is_handler(self, function: s.Function) -> bool:
        """As `on_tool_call` is, and a function under `@socket.on("tool_call")`."""
        events = (each.positional[0] for each in function.decorators if isinstance(each, s.Call) and each.positional)
        is_named = (name := _plain(function.name)).startswith("on") and name.removeprefix("on") in self._types
        return is_named or self.is_field(function.name) or any(map(self.is_type, events))

    def is_type(self, node: s.Node) -> bool:
        """Of a string, a class or a member of an enumeration."""
        if isinstance(node, s.ListOf):
            return bool(node.items) and all(map(self.is_type, node.items))
        text = tag_of(node)
        return _plain(text) in self._types or text.startswith(self._prefixes)

    def note_flag(self, target: s.Node, value: s.Node) -> None:
        if isinstance(target, s.Name) and isinstance(value, (s.Comparison, s.Logic)):
            self._flags[target.name] = self.subject(value) or ""

    def subject(self, test: s.Node, holds: bool = True) -> str | None:
        """The variable that is a step wherever the test holds, or wherever it fails."""
        if isinstance(test, s.Not):
            return self.subject(test.operand, not holds)
        if isinstance(test, s.Logic):
            left, right = self.subject(test.left, holds), self.subject(test.right, holds)
            return (left or right) if (test.operator == "and") == holds else (left and right)
        if isinstance(test, s.Comparison):
            return self._compared(test, holds)
        if not holds:
            return None
        if isinstance(test, s.Name) and self._flags.get(test.name):
            return self._flags[test.name]
        if isinstance(test, s.Call) and any(map(self.is_type, test.positional)):  # `isinstance` or `startsWith`
            return _subject_of(test.callee if isinstance(test.callee, s.Attribute) else test.positional[0])
        if isinstance(test, s.Call) and self.is_field(last_name(test.callee)):
            return variable_of(test.positional[0] if test.positional else test.callee)
        is_step = self.is_variable(test.name) if isinstance(test, s.Name) else self.is_field(last_name(test))
        return _subject_of(test) if is_step else None

    def _compared(self, test: s.Comparison, holds: bool) -> str | None:
        if test.operator == ">" and holds and (read := field_read(test.left)):  # `tool_calls.length > 0`
            return self.subject(read[0])
        if test.operator not in (EQUALITIES if holds else INEQUALITIES):
            return None
        for kind, other in ((test.right, test.left), (test.left, test.right)):
            if self.is_type(kind):
                return variable_of(other) if test.operator == "instanceof" else _subject_of(other)
        is_key = test.operator.endswith("in") and (self.is_field(key := tag_of(test.left)) or key in self._update_keys)
        return variable_of(test.right) if is_key else None


def tag_of(node: s.Node) -> str:
    """A string's text, or the name of a class or a constant."""
    if isinstance(node, s.Constant):
        return s.dotted(node)
    name = last_name(node) if isinstance(node, (s.Name, s.Attribute)) else ""
    return name if name[:1].isupper() else ""


def field_read(node: s.Node) -> tuple[s.Node, str] | None:
    """The owner and the key of `a.b`, `a["b"]`, `a.get("b")` and `getattr(a, "b")`."""
    if isinstance(node, s.Attribute):
        return node.owner, node.name
    if isinstance(node, s.Subscript) and isinstance(node.key, s.Constant) and isinstance(node.key.value, str):
        return node.owner, node.key.value
    if isinstance(node, s.Call) and last_name(node.callee) in READING_CALLS:
        parts = [node.callee.owner, *node.positional] if isinstance(node.callee, s.Attribute) else node.positional
        if len(parts) > 1 and isinstance(parts[1], s.Constant):
            return parts[0], s.dotted(parts[1])
    return None


def last_name(node: s.Node) -> str:
    return node.name if isinstance(node, s.Name) else read[1] if (read := field_read(node)) else ""


def variable_of(node: s.Node) -> str:
    """The variable in which an expression starts. A field of the current object counts as one."""
    if isinstance(node, s.Attribute) and isinstance(node.owner, s.Name) and node.owner.name in ("self", "this"):
        return s.dotted(node)
    if read := field_read(node):
        return variable_of(read[0])
    if isinstance(node, (s.Subscript, s.Call)):
        return variable_of(node.owner if isinstance(node, s.Subscript) else node.callee)
    return node.name if isinstance(node, s.Name) else ""


def _subject_of(tested: s.Node) -> str:
    """`part.type` says what `part` is, but a bare `type` may be about any variable."""
    return ANYTHING if isinstance(tested, s.Name) else variable_of(tested)


@lru_cache(maxsize=8192)
def _plain(name: str) -> str:
    return name.replace("_", "").replace("-", "").lower()


def _texts(steps: Steps) -> Iterator[str]:
    """Code that has none of these is not worth reading."""
    yield from _spellings(steps.fields)
    yield from (quote + prefix for prefix in steps.type_prefixes for quote in QUOTES)
    yield from (f"{quote}{key}{quote} in " for key in steps.update_keys for quote in QUOTES)
    for word in _spellings(steps.types):
        if len(words_of(word)) > 1 or (word in steps.types and word[:1].isupper()):
            yield word
        else:  # a word such as `tool` is everywhere, so it counts only as a string, a handler's key or its name
            yield from (*(f"{quote}{word}{quote}" for quote in QUOTES), f"{word}: (", f"on_{word}(")


def _spellings(names: Iterable[str]) -> set[str]:
    return {spelling for name in names for spelling in (name, *_in_each_case(words_of(name)))}


def _in_each_case(words: list[str]) -> Iterator[str]:
    capitalised = "".join(word.upper() if word == "ui" else word.title() for word in words)
    yield from ("_".join(words), "-".join(words), "_".join(words).upper())
    yield from (capitalised, capitalised[:1].lower() + capitalised[1:])
