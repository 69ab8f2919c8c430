"""The evaluator as its parts see it: the state of a run, and the ways to go on with it."""

from abc import ABC, abstractmethod

from grader.program import verdicts
from grader.program.by_name import DefinitionsByName
from grader.program.context import Activation, Context
from grader.program.documents import Documents
from grader.program.effort import Effort
from grader.program.host import Host
from grader.program.idioms import Idioms
from grader.program.modules import Module, Program
from grader.program.parts import Accessing, Calling, Controlling, Flow, Importing, Instantiating, Limiting
from grader.program.shipped_environment import ShippedEnvironment
from grader.program.syntax import Block, Node, Site
from grader.program.values import (
    Instance,
    Opaque,
    Origin,
    Scope,
    Value,
    alternative,
    walk,
)

MAX_STEPS = 400_000
NOWHERE = Site("", 0, 0)


class OutOfStepsError(Exception):
    pass


class BaseEvaluator(ABC):
    by_name: DefinitionsByName
    calls: Calling
    control: Controlling
    imports: Importing
    limits: Limiting
    members: Accessing
    objects: Instantiating

    def __init__(self, program: Program, host: Host, idioms: Idioms) -> None:
        self.program = program
        self.host = host
        self.idioms = idioms
        self.scope = Scope(Module("", program))
        self.context = Context(None, "entry", NOWHERE, "")
        self.activation = Activation(None)
        self.uncertain = 0  # how many of the branches and loops around may not be taken
        self.time_limit: Value | None = None  # in seconds, on what is being run
        self.steps = 0
        self.switched_on: set[Value] = set()  # stored under a setting that is on, and could be off
        self.globals: dict[str, Opaque] = {}
        self.scopes: dict[Module, Scope] = {}  # of the modules that have begun to run
        self.effort = Effort()
        self.documents = Documents(program.snapshot)
        self.shipped_environment = ShippedEnvironment(program)

    @abstractmethod
    def evaluate(self, node: Node) -> Value: ...

    @abstractmethod
    def run(self, block: Block) -> Flow: ...

    @abstractmethod
    def bind(self, target: Node, value: Value, at: Site, declares: bool = True) -> None: ...

    @abstractmethod
    def typed(self, annotation: Node | None, scope: Scope) -> Instance | None: ...

    @property
    def module_scope(self) -> Scope:
        return self.scopes.get(self.scope.module, self.scope)

    def spend(self, steps: int) -> None:
        self.steps += steps
        if self.steps > MAX_STEPS:
            raise OutOfStepsError

    def external(self, name: str) -> Opaque:
        """A built-in, or a package from outside. It is one object, so that what is stored on it stays."""
        return self.globals.get(name) or self.globals.setdefault(name, Opaque(name))

    def tested(self, value: Value) -> Origin:
        """The origin of a value's truth."""
        return verdicts.tested(value, self.idioms.reply_keys)

    def as_present(self, value: Value) -> Value:
        """A value that is being stored, marked if only another setting would store it."""
        if self.context.presence == "on":
            self.switched_on.update(item for item, _ in walk(value))
        return alternative(value) if self.context.presence == "off" else value
