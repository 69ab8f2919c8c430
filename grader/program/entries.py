"""Runs a project from its entry points: scripts, handlers, and then whatever else something refers to."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, partial
from itertools import chain

from grader.program import syntax as s
from grader.program.base_evaluator import MAX_STEPS, OutOfStepsError
from grader.program.context import Activation, Context
from grader.program.effort import is_relevant, reads_traced_field
from grader.program.evaluator import Evaluator
from grader.program.glances import GlancedFile, has_word_in_code
from grader.program.idioms import Idioms
from grader.program.manifests import without_versions
from grader.program.modules import WORD, Module
from grader.program.prose import without_prose
from grader.program.scope import classify
from grader.program.starts import Start, declared_starts
from grader.program.values import NONE, Arguments, ClassValue, Closure, Opaque, contents

MANIFESTS = ("pyproject.toml", "setup.py", "setup.cfg", "langgraph.json", "package.json", "Procfile", "Dockerfile")
IMPORT_LINES = re.compile(rb"import +(?:\([^()]*\)|\{[^{}]*\}|[^\n]*)")


class Entries:
    def __init__(self, evaluator: Evaluator, relevant: Sequence[Module], named: Sequence[Start] = ()) -> None:
        self.evaluator = evaluator
        self.named = named
        has_agent_code = relevant or any(module.relevant_words for module in evaluator.program.shipped)
        self.declared = declared_starts(evaluator.program) if has_agent_code else []
        self.uncalled: set[Context] = set()  # the entries that are plain functions whose callers weren't seen
        for start in named:
            module = evaluator.program.modules[start.path]
            module.relevant_words.update((start.name or "__main__").split("."))
            relevant = relevant if module in relevant else [module, *relevant]
        self.relevant = relevant
        self._cut_short = False
        self._functions: set[Start] = set()
        self._tried: set[s.Definition] = set()
        self._used_elsewhere: dict[str, bool] = {}
        self._dead_words: Counter[str] = Counter()
        self._uses: dict[s.Definition, int] = {}
        self._dead: set[s.Definition] = set()

    def enter(self, name: str, at: s.Site, action: Callable[[], object], uncertain: bool = True) -> None:
        self.resume(Context(None, "entry", at, name), action, uncertain)

    def resume(self, context: Context, action: Callable[[], object], uncertain: bool = True) -> None:
        evaluator, at = self.evaluator, context.at
        if module := evaluator.program.modules.get(at.path):
            evaluator.scope = evaluator.scopes.get(module, evaluator.scope)
        evaluator.context, evaluator.activation = context, Activation(None)
        evaluator.uncertain = int(uncertain)
        try:
            action()
        except (OutOfStepsError, RecursionError):
            evaluator.calls.reset()
            if at.path and not self._cut_short:
                evaluator.program.mark_incomplete(at.path, "the analysis reached its limit of steps or depth here")
            self._cut_short = evaluator.steps > MAX_STEPS

    def run(self) -> None:
        for module in self.relevant:
            self.enter("", s.Site(module.path, 1, 1), partial(self.evaluator.imports.load, module))
        # What runs first is followed most thoroughly.
        for start in self.named:
            self._run_start(start)
        first = [start.path for start in (*self.named, *self.declared)]
        for module in sorted(self.relevant, key=lambda module: [*first, module.path].index(module.path)):
            for block in module.main_blocks:
                self.enter("", s.Site(module.path, 1, 1), partial(self._run_main, module, block), uncertain=False)
        for start in self.declared:
            self._run_start(start)
        self.run_remaining(self._is_live)

    def _definition_of(self, start: Start) -> Closure | ClassValue | None:
        module = self.evaluator.program.modules.get(start.path)
        owner, _, method = start.name.partition(".")
        scope = self.evaluator.scopes.get(module) if module and module in self.relevant else None
        value = scope.variables.get(owner) if scope else None
        if method and isinstance(value, ClassValue):
            self._run_definition(value)
            return self.evaluator.objects.method(value.instance, method) if value.instance else None
        return value if isinstance(value, (Closure, ClassValue)) and not method else None

    def is_function(self, start: Start) -> bool:
        """As opposed to a whole file, or an object such as a server or a graph."""
        return start in self._functions

    def _run_start(self, start: Start) -> None:
        if isinstance(value := self._definition_of(start), Closure):
            self._functions.add(start)
            registered = self.evaluator.calls.callbacks.handlers.get(value.function)
            if registered and value.function not in self._tried:
                self._run_handler(*registered)
            elif start in self.named and value.function in self.evaluator.calls.followed:
                self.enter(start.name, value.function.at, partial(self._call, value, Opaque(f"entry.{start.name}")))
        if value:
            self._run_definition(value)

    def _is_named(self, name: str, module: Module, owner: ClassValue | None = None) -> bool:
        """By the user, by itself or with its whole class or file."""
        names = ("", name, *([owner.definition.name] if owner else ()))
        return any(Start(module.path, each) in self.named for each in names)

    def _run_main(self, module: Module, block: s.Block) -> None:
        self.evaluator.scope = self.evaluator.imports.load(module)
        self.evaluator.run(block)

    def run_remaining(self, wanted: Callable[[Closure | ClassValue], bool], holders_too: bool = False) -> None:
        """Runs the handlers, and the wanted functions that nothing has called, callers before their callees.

        With `holders_too`, also the methods that only use a field in which an agent is kept.
        """
        while self.evaluator.steps <= MAX_STEPS:
            self._run_handlers()
            waiting = list(self._unvisited(holders_too))
            while unwanted := {value for value in waiting if not wanted(value)}:
                waiting = [value for value in waiting if value not in unwanted]
                for value in unwanted:
                    self._discount(_definition(value), value.scope.module)
            if not waiting:
                return
            names = {_definition(value).name for value in waiting}
            mentions = Counter(name for value in waiting for name in names & _definition(value).words)
            for value in [value for value in waiting if mentions[_definition(value).name] <= 1] or waiting:
                self._run_definition(value)

    def _discount(self, definition: s.Definition, module: Module) -> None:
        """What dead code mentions is not thereby in use."""
        if definition not in self._dead:
            self._dead.add(definition)
            self._dead_words.update(s.split_words(without_prose(definition.source, module.path)))

    def _run_handlers(self) -> None:
        calls = self.evaluator.calls
        while waiting := [
            handler for function, handler in calls.callbacks.handlers.items() if function not in self._tried
        ]:
            for closure, registrar in waiting:
                self._run_handler(closure, registrar)

    def _run_handler(self, closure: Closure, registrar: Opaque) -> None:
        self._tried.add(closure.function)
        if closure.scope.module.relevant_words:
            self.enter(closure.function.name, closure.function.at, partial(self._call, closure, registrar))

    def _call(self, closure: Closure, registrar: Opaque) -> None:
        at = closure.function.at
        self.evaluator.scope = closure.scope
        self.evaluator.host.delivered(registrar, self.evaluator.calls.invoke(closure, Arguments(at, rest=Opaque())), at)

    def _unvisited(self, holders_too: bool) -> Iterator[Closure | ClassValue]:
        calls, objects = self.evaluator.calls, self.evaluator.objects
        scopes = list(filter(None, map(self.evaluator.scopes.get, self.relevant)))
        values = [value for scope in scopes for value in scope.variables.values()]
        for scope in scopes:  # a worker's handlers are the members of what it exports
            values += contents(scope.variables.get("default", NONE))
        for cls in objects.classes:
            if cls.instance and cls.instance.cls is cls and cls.scope.module.relevant_words:
                # An override is for its base class to call.
                values += (m for m in objects.methods(cls.instance) if not (cls.externals and _extends_base(m)))
        bases = {s.dotted(base) for cls in objects.classes for base in cls.definition.bases}
        for value in values:
            if isinstance(value, (Closure, ClassValue)) and (definition := _definition(value)) not in self._tried:
                visited = (
                    value.instance or definition.name in bases
                    if isinstance(value, ClassValue)
                    else definition in calls.followed
                )
                holds_agents = holders_too and isinstance(value, Closure) and reads_traced_field(value)
                if not visited and (holds_agents or is_relevant(definition, value.scope)):
                    yield value

    def _run_definition(self, value: Closure | ClassValue) -> None:
        definition = _definition(value)
        if definition in self._tried or definition in self.evaluator.calls.followed:
            return
        self._tried.add(definition)
        if isinstance(value, ClassValue):
            self.evaluator.scope = value.scope
            self.enter(definition.name, definition.at, partial(self.evaluator.objects.some_instance, value))
        else:
            name = f"{value.owner.definition.name}.{definition.name}" if value.owner else definition.name
            entry = Context(None, "entry", definition.at, name)
            if not _is_called_from_outside(value, self.evaluator.idioms):
                self.uncalled.add(entry)
            self.resume(entry, partial(self._call, value, Opaque(f"entry.{definition.name}")))

    def _is_live(self, value: Closure | ClassValue) -> bool:
        definition, module = _definition(value), value.scope.module
        owner = value.owner if isinstance(value, Closure) else None
        if _is_called_from_outside(value, self.evaluator.idioms) or self._is_named(definition.name, module, owner):
            return True
        is_page = "/page." in f"/{module.path}" and value.scope.variables.get("default") is value  # as in Next.js
        return is_page or self._is_referred_to(definition, module)

    @cached_property
    def _manifests(self) -> list[bytes]:
        snapshot = self.evaluator.program.snapshot
        files = (GlancedFile(snapshot, path) for path in snapshot.paths if path.endswith(MANIFESTS))
        return [without_versions(file.list_if_unreadable()) for file in files]

    @cached_property
    def _live_words(self) -> Counter[bytes]:
        """The words of the code that may run. An import is a use only where it exports the name."""
        code = (m.code if m.path.endswith("__init__.py") else IMPORT_LINES.sub(b"", m.code) for m in self.relevant)
        return Counter(chain.from_iterable(text.translate(s.SEPARATORS).split() for text in (*self._manifests, *code)))

    def is_variable_used(self, name: str, module: Module) -> bool:
        if self._is_named(name, module):
            return True
        quoted = sum(module.code.count(f"{quote}{name}{quote}".encode()) for quote in "\"'")
        if s.count_word(name, module.code) - quoted > 1:
            return True
        texts = (*self._manifests, *(other.source for other in self.relevant if other is not module))
        taken = rb"[.:]%b\b|import[^\n]*\b%b\b|\n +%b,?\n" % ((re.escape(name.encode()),) * 3)
        return any(re.search(taken, text) for text in texts if name.encode() in text)

    def _is_referred_to(self, definition: s.Definition, module: Module) -> bool:
        name = definition.name
        if definition not in self._uses:
            repeats = definition.source.count(name.encode()) > 1
            own = s.count_word(name, without_prose(definition.source, module.path)) if repeats else 1
            self._uses[definition] = self._live_words[name.encode()] - own
        return self._uses[definition] > self._dead_words[name] or self._is_used_elsewhere(name)

    def _is_used_elsewhere(self, name: str) -> bool:
        """By a file that is not followed, such as a demo."""
        if name not in self._used_elsewhere:
            self._used_elsewhere[name] = any(has_word_in_code(other, name.encode()) for other in self._others)
        return self._used_elsewhere[name]

    @cached_property
    def _others(self) -> list[Module]:
        """The other files that import something by the name of a followed one."""
        names = {word for module in self.relevant for word in WORD.findall(module.path.rpartition(".")[0])[-2:]}
        modules = (
            m for m in self.evaluator.program.modules.values() if not m.relevant_words and classify(m.path) != "test"
        )
        imported = ((m, " ".join([*m.imports, *m.imports.values()]).encode()) for m in modules)
        return [module for module, text in imported if not names.isdisjoint(s.split_words(text))]


def _definition(value: Closure | ClassValue) -> s.Definition:
    return value.function if isinstance(value, Closure) else value.definition


def _extends_base(method: Closure) -> bool:
    return b"super" in method.function.source and b").%b(" % method.function.name.encode() in method.function.source


def _is_called_from_outside(value: Closure | ClassValue, idioms: Idioms) -> bool:
    """By a library's base class or decorator, or by convention."""
    definition = _definition(value)
    bases = value.owner.externals if isinstance(value, Closure) and value.owner else ()
    if not definition.name.startswith("_") and any(not base.name.startswith(idioms.plain_bases) for base in bases):
        return True
    return bool(definition.decorators or idioms.entry_functions.fullmatch(definition.name))
