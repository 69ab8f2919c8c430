"""The last resort where no import or value leads to a definition: its name alone."""

import re
from collections import defaultdict
from collections.abc import Callable, Mapping

from grader.program.glances import has_any
from grader.program.modules import Module, Program
from grader.program.values import ClassValue, Closure, Scope

METHOD_NAME = re.compile(rb"(?:def|async|public|private) +(\w+)\(")
# Only a method with a name like this is worth a search through the files that have not been run.
TELLING = re.compile(r"[a-z]_[a-z]|^(execute|search)$")
MAX_GUESSES = 4


class DefinitionsByName:
    def __init__(self, program: Program, scopes: Mapping[Module, Scope], load: Callable[[Module], Scope]) -> None:
        self._program = program
        self._scopes = scopes
        self._load = load
        self._searched: set[str] = set()
        self._by_method: dict[str, list[ClassValue]] = defaultdict(list)

    def add(self, cls: ClassValue) -> None:
        for name in METHOD_NAME.findall(cls.definition.source) if cls.scope.module.relevant_words else ():
            self._by_method[name.decode()].append(cls)

    def classes_with(self, method: str, anywhere: bool) -> list[ClassValue]:
        """In the files that have to do with agents, or else `anywhere`. Empty if too many have it."""
        classes = self._by_method.get(method, [])
        if not classes and anywhere and method not in self._searched and TELLING.search(method):
            self._searched.add(method)
            classes = self._by_method[method] = self._search(method)
        if len(classes) > MAX_GUESSES:
            classes = [cls for cls in classes if {method, cls.definition.name} <= cls.scope.module.relevant_words]
        return list(classes) if len(classes) <= MAX_GUESSES else []

    def _search(self, method: str) -> list[ClassValue]:
        header = f"def {method}(".encode()
        modules = [module for module in self._program.shipped if module.is_python and has_any(module, header)]
        scopes = map(self._load, modules if len(modules) <= MAX_GUESSES else ())
        values = [value for scope in scopes for value in scope.variables.values()]
        return [cls for cls in values if isinstance(cls, ClassValue) and header in cls.definition.source]

    def function(self, name: str) -> Closure | None:
        """At the top of a file that has been run."""
        scopes = filter(None, map(self._scopes.get, self._program.modules.values()))
        return next((found for scope in scopes if isinstance(found := scope.variables.get(name), Closure)), None)
