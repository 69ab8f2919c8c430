"""Resolves an import when its name is first used, and runs the module it leads to."""

from grader.program.base_evaluator import BaseEvaluator
from grader.program.context import Activation, Context
from grader.program.documents import load_document
from grader.program.glances import has_any, is_longer_than
from grader.program.modules import Module
from grader.program.registrants import Registrants
from grader.program.syntax import Site
from grader.program.values import ClassValue, Imported, Namespace, Opaque, Scope, Value

MAX_PLUGINS, MAX_TOOL_MODULES = 6, 30
MAX_PLAIN_BYTES = 200_000  # a larger file that has nothing to do with agents is not parsed for one name


class Imports:
    def __init__(self, evaluator: BaseEvaluator) -> None:
        self.evaluator = evaluator
        self.program = evaluator.program
        self.packages: set[str] = set()  # the outside ones
        self.registrants = Registrants(self.program, evaluator.scopes)
        self._resolving: set[tuple[object, str | None]] = set()

    def load(self, module: Module) -> Scope:
        evaluator = self.evaluator
        if module not in evaluator.scopes:
            saved = evaluator.scope, evaluator.context, evaluator.activation, evaluator.uncertain
            scope = evaluator.scope = evaluator.scopes[module] = Scope(module)
            evaluator.context = Context(None, "entry", Site(module.path, 1, 1), "")
            evaluator.activation, evaluator.uncertain = Activation(None), 0
            evaluator.run(module.body)
            own = [name for name, value in scope.variables.items() if type(value) is not Imported]
            for other in self.registrants.using(module, own):
                self.load(other)
            evaluator.scope, evaluator.context, evaluator.activation, evaluator.uncertain = saved
        return evaluator.scopes[module]

    def load_heirs(self, cls: ClassValue) -> None:
        """Runs the files that extend a class."""
        for module in self.registrants.extending(cls.scope.module, cls.definition.name):
            self.load(module)

    def namespace(self, name: str, importer: Module) -> Value:
        stem = self.program.resolve(name, importer)
        if stem is None:
            return Opaque() if name.startswith(".") else self._external(name, importer.is_python)
        if stem.endswith(".json"):
            return load_document(self.program.snapshot, stem)
        return Namespace(stem, name, self.program.module_at(stem, importer.is_python))

    def plugins(self, partial_name: str, importer: Module) -> list[Value]:
        """What a name that is only partly known may mean: the modules of that package that have to do with agents."""
        package = self.program.resolve(partial_name.partition("{}")[0].rstrip(".") or ".", importer)
        # A folder of tools is loaded whole.
        whole = any(word in (package or "").rpartition("/")[2] for word in ("tool", "skill", "action", "plugin"))
        beside = [m for m in self.program.shipped if m.folder == package]
        whole = whole or not any(m.relevant_words for m in beside)
        inside = (m for m in beside if whole or m.relevant_words)
        found: list[Value] = [Namespace(m.path.removesuffix(".py"), ".", m) for m in inside if m is not importer]
        if len(found) > (most := MAX_TOOL_MODULES if whole else MAX_PLUGINS):
            self.program.mark_incomplete(importer.path, f"loads modules by name, of which only {most} were followed")
        return found[:most]

    def _external(self, name: str, python: bool) -> Value:
        root, *parts = name.split(".") if python else [name.removeprefix("node:")]
        self.packages.add(root)
        value: Value = self.evaluator.external(root)
        for part in parts:
            value = self.evaluator.members.attribute(value, part)
        return value

    def resolve(self, imported: Imported) -> Value:
        name = imported.node.name
        if name in self.program.described:
            return self._external(f"{self.program.described[name]}.{name}", python=True)
        if package := self.evaluator.idioms.generated_classes.get(name or ""):
            return self.evaluator.members.attribute(self._external(package, python=False), name)
        namespace = self.namespace(imported.node.module, imported.importer)
        if name is None or (name == "default" and not isinstance(namespace, Namespace)):
            return namespace
        return self.evaluator.members.attribute(namespace, name)

    def member(self, namespace: Namespace, name: str) -> Value:
        module = namespace.module
        stem = f"{namespace.stem}/{name}".lstrip("/")
        submodule = self.program.exists(stem) and (module is None or module.is_python)
        if module and not (submodule and name.encode() not in module.source) and (found := self._defined(module, name)):
            return found
        if submodule:
            return Namespace(stem, f"{namespace.name}.{name}", self.program.module_at(stem, python=True))
        if module and not module.is_python and (default := self._defined(module, "default")):
            return self.evaluator.members.attribute(default, name)
        if namespace.name.startswith(".") or (module and not module.is_python):
            return namespace if name == "default" else Opaque()
        # A folder of the project's that merely has the name of an outside package.
        return self.evaluator.members.attribute(self._external(namespace.name, python=True), name)

    def _defined(self, module: Module, name: str) -> Value | None:
        is_new_and_plain = module not in self.evaluator.scopes and not module.relevant_words
        if is_new_and_plain and is_longer_than(module, b"%d" % MAX_PLAIN_BYTES):
            if self.evaluator.effort.tracing:
                self.program.mark_incomplete(module.path, "is too large to be followed from a tool")
            return Opaque()
        if (module, name) in self._resolving:
            return None
        variables = self.load(module).variables
        self._resolving.add((module, name))
        value = variables.get(name) or self.starred(module, name)
        if isinstance(value, Imported):
            value = variables[name] = self.resolve(value)
        self._resolving.discard((module, name))
        return value

    def starred(self, module: Module, name: str) -> Value | None:
        outside = None
        for source in module.star_imports:
            namespace = self.namespace(source, module)
            if not isinstance(namespace, Namespace):
                outside = outside or (namespace if name[:1].isupper() else None)
            elif (other := namespace.module) and _may_define(other, name) and (found := self._defined(other, name)):
                return found
        return self.evaluator.members.attribute(outside, name) if outside else None


def _may_define(module: Module, name: str) -> bool:
    return module.passes_names_on or has_any(module, name.encode())
