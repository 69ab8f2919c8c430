"""Files as the search for steps reads them: apart from the evaluation, since a fault in a page hides no agent."""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property

from grader.program import syntax as s
from grader.program.file_text import FileText
from grader.program.glances import GlancedFile, glance
from grader.program.modules import Module
from grader.program.python import Piece
from grader.program.script_blocks import script_of
from grader.sources.searching import holds_any
from grader.sources.selection import COMPONENT_SUFFIXES

MAX_PARSED_BYTES = 400_000
# In a template of Vue, Svelte, Angular, Alpine or Jinja: what an element depends on, and what is put in one.
TEMPLATE_PARTS = re.compile(
    rb"""(?:[vx]-(?:if|else-if|show)="|\*ngIf="|(?:[vx]-for|\*ngFor)="[^"]{1,80}? (?:in|of) )"""
    rb"""(?P<test>[^"]{1,300})(?=")"""
    rb"""|\{(?:#if|:else if|#each|%-? (?:el)?if|%-? for \w+ in) (?P<block>[^{}%]{1,300}?)(?= as |\}|-?%)"""
    rb"""|\{\{(?P<value>[\w.?\s\[\]]{1,300})"""
)


class Script:
    def __init__(self, file: GlancedFile) -> None:
        """A plain HTML page is no module."""
        self.path, self.module = file.path, file if isinstance(file, Module) else None
        self.source = file.snapshot.source(file.path)
        self.packages = self.module.packages if self.module else frozenset()
        self._qualified = {"open": "open"}

    @cached_property
    def body(self) -> s.Block:
        if (module := self.module) and module.is_python:
            return Piece(self.path, 1, module.parsable, module.code, lambda *_: None).statements()
        if module and not self.path.endswith(COMPONENT_SUFFIXES):
            return self._lowered(module.source)
        return [*self._lowered(script_of(self.source)), *self._lowered(_template_as_script(self.source))]

    def _lowered(self, script: bytes) -> s.Block:
        from grader.program.typescript import TypeScriptLowering

        return TypeScriptLowering(self.path, script, lambda *_: None).module()

    @cached_property
    def imported(self) -> list[Module]:
        if not (module := self.module):
            return []
        stems = filter(None, (module.program.resolve(name, module) for name in module.imports))
        return list(filter(None, (module.program.module_at(stem, module.is_python) for stem in stems)))

    @cached_property
    def functions(self) -> dict[str, s.Function]:
        """Those at its top and in its classes."""
        values = [binding.value for binding in s.bindings(self.body)]
        members = (member.value for cls in values if isinstance(cls, s.Class) for member in s.bindings(cls.body))
        return {each.name: each for each in (*members, *values) if isinstance(each, s.Function)}

    def has_class(self, name: str) -> bool:
        """Of its own, or from a file that it imports."""
        definition = re.compile(rb"class %b\b" % re.escape(name.encode()))
        return any(map(definition.search, [self.source, *(module.source for module in self.imported)]))

    def bind(self, target: s.Node, value: s.Node) -> None:
        """Remembers what a name stands for, if it is an import or is made from one."""
        if (name := self.qualified(value)).startswith("?"):
            return
        if isinstance(target, s.ListOf):
            self._qualified |= {s.dotted(item): f"{name}.{position}" for position, item in enumerate(target.items)}
        else:
            self._qualified[s.dotted(target)] = name

    def qualified(self, node: s.Node) -> str:
        """How it is reached, as the data on libraries spells that: `streamlit.empty().markdown`."""
        if isinstance(node, s.Import):
            return node.module if node.name in (None, "default") else f"{node.module}.{node.name}"
        if isinstance(node, s.Call):
            return f"{self.qualified(node.callee)}()"
        if isinstance(node, s.Attribute):
            return self._qualified.get(s.dotted(node)) or f"{self.qualified(node.owner)}.{node.name}"
        return self._qualified.get(node.name, f"?.{node.name}") if isinstance(node, s.Name) else "?"


class Scripts:
    def __init__(self) -> None:
        self._read: dict[str, Script] = {}
        self._budget = MAX_PARSED_BYTES

    def holding(self, files: Iterable[GlancedFile], texts: tuple[bytes, ...]) -> Iterator[Script]:
        """Any one that shows a step will do, so the quickest come first."""
        found = (file for file in files if _may_hold(file, *texts))
        return filter(None, map(self._of, sorted(found, key=lambda file: len(file.snapshot.source(file.path)))))

    def _of(self, file: GlancedFile) -> Script | None:
        if file.path not in self._read and len((script := Script(file)).source) <= self._budget:
            self._budget -= len(script.source)
            self._read[file.path] = script
        return self._read.get(file.path)

    def definition(self, name: str, caller: Script, in_imports: bool = False) -> tuple[Script, s.Function] | None:
        """A function by its name alone, in the caller's file or in an imported one that has been read anyway.

        With `in_imports`, the other imported files are read for it too.
        """
        if name in caller.functions:
            return caller, caller.functions[name]
        imported = (module for module in caller.imported if in_imports or module.path in self._read)
        scripts = filter(None, (self._of(module) for module in imported if name in module.words))
        return next(((script, script.functions[name]) for script in scripts if name in script.functions), None)


@glance
def _may_hold(text: FileText, *words: bytes) -> bool:
    """A page that can't be read may hold anything."""
    return not text.whole or holds_any(text.whole, words)


def _template_as_script(source: bytes) -> bytes:
    """Each part on its own line, as JSX would have it. An element is taken to draw what it depends on."""
    statements, done = [], 0
    for part in TEMPLATE_PARTS.finditer(source):
        statements.append(b"\n" * source.count(b"\n", done, part.start()))
        test, done = b" ".join((part["test"] or part["block"] or b"").split()), part.start()
        drawn = test.translate(s.SEPARATORS).split() if test else [b"".join(part["value"].split())]
        names = b", ".join(name for name in drawn if name[:1].isalpha())
        statements.append(b"if (%b) <p>{[%b]}</p>;" % (test or b"true", names))
    return b"".join(statements)
