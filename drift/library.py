"""Joins the modules of one edition, so that a name can be followed to its definition and its bases."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from drift.listing import Definition, Module


@dataclass(frozen=True)
class Declared:
    module: Module
    definition: Definition


class Library:
    def __init__(self, origins: Mapping[Module, str]) -> None:
        """`origins` names the distribution and release of each module."""
        self._origins = origins
        self.modules = list(origins)
        self._modules = {module.name: module for module in origins}
        self._by_name: dict[str, list[Declared]] = defaultdict(list)
        for module in origins:
            for name, definitions in module.definitions.items():
                self._by_name[name] += (Declared(module, definition) for definition in definitions)

    def place(self, module: Module, line: int) -> str:
        return f"{self._origins[module]}: {module.path}:{line}"

    @cached_property
    def public(self) -> list[tuple[str, Declared]]:
        """What an application can import, under each dotted name that it has."""
        return [
            (f"{module.name}.{name}", declared)
            for module in self.modules
            if module.is_entry
            for exporter in self._with_stars(module)
            for name in sorted(exporter.exports)
            for declared in self.resolve(exporter, name)
        ]

    @cached_property
    def tool_tables(self) -> list[Declared]:
        """The objects behind a provider's `tools`, as in `openai.tools.webSearch()`."""
        return [
            table
            for _, declared in self.public
            for member in declared.definition.shape.members
            if member.name == "tools" and member.shape
            for table in self.resolve(declared.module, member.shape.name)
            if table.definition.kind == "value"
        ]

    def resolve(self, module: Module, name: str) -> list[Declared]:
        """Where imports don't lead to it, as with a lazy export, any definition of that name will do."""
        seen = set()
        while (module, name) not in seen:
            seen.add((module, name))
            holders = (each for each in self._with_stars(module) if name in each.definitions or name in each.imports)
            if (holder := next(holders, None)) is None:
                break
            if name in holder.definitions:
                return [Declared(holder, definition) for definition in holder.definitions[name]]
            origin, name = holder.imports[name]
            if (source := self._module(origin)) is None:
                return self._anywhere(name, origin) if "/" in module.name else []
            module = source
        own = self._anywhere(name, module.name if "/" in module.name else module.name.partition(".")[0])
        return own or self._by_name.get(name, [])

    def lineage(self, declared: Declared) -> list[Declared]:
        """A class and its bases, each before its own bases. Bases from outside the edition are left out."""
        order: list[Declared] = []

        def visit(each: Declared, path: tuple[Declared, ...]) -> None:
            order[:] = [*(known for known in order if known != each), each]
            for name in each.definition.bases:
                for base in self._bases(each, name)[:1]:
                    if base not in (*path, each):
                        visit(base, (*path, each))

        visit(declared, ())
        return order

    def _bases(self, child: Declared, name: str) -> list[Declared]:
        found = self.resolve(child.module, name)
        if name == child.definition.name:  # `class Agent(core.Agent)`
            found = self._by_name[name]
        return [each for each in found if each != child]

    def _anywhere(self, name: str, prefix: str) -> list[Declared]:
        return [each for each in self._by_name.get(name, ()) if each.module.name.startswith(self._package(prefix))]

    @staticmethod
    def _package(specifier: str) -> str:
        """npm's `@scope/name/part` is in `@scope/name`."""
        return "/".join(specifier.split("/")[: 2 if specifier.startswith("@") else 1])

    def _module(self, name: str) -> Module | None:
        return next(
            (self._modules[key] for end in ("", "/index", "/dist/index") if (key := name + end) in self._modules), None
        )

    def _with_stars(self, module: Module) -> Iterator[Module]:
        reached = [module]
        for each in reached:
            yield each
            reached += [found for name in each.stars if (found := self._module(name)) and found not in reached]
