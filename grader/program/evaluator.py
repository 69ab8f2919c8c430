"""Runs a program abstractly: both sides of a branch that isn't settled, and each loop's body once."""

import math
from collections.abc import Callable, Sequence
from typing import Any, Literal

from grader.program import operators, verdicts
from grader.program import syntax as s
from grader.program.base_evaluator import BaseEvaluator
from grader.program.by_name import DefinitionsByName
from grader.program.calls import Calls
from grader.program.context import Context, is_number
from grader.program.control import Control
from grader.program.counters import adds_a_number, is_count
from grader.program.host import Host
from grader.program.idioms import Idioms
from grader.program.imports import Imports
from grader.program.limits import Limits
from grader.program.members import Members, element_of, picked_from_list
from grader.program.modules import Program
from grader.program.objects import Objects
from grader.program.parts import Flow
from grader.program.syntax import Block, Node, Site, new_tuple
from grader.program.values import (
    COUNTED,
    FIXED,
    LITERAL,
    NONE,
    Alternative,
    Arguments,
    ClassValue,
    Closure,
    Const,
    Imported,
    Instance,
    Items,
    Mapping,
    Opaque,
    Scope,
    Step,
    Value,
    alternative,
    concatenate,
    indirect,
    is_adjustable,
    is_steered,
    join,
    options_of,
    truth,
    unknown,
    unknown_from,
    via,
)

GLOBALS = {"Infinity": Const(math.inf)}


class Evaluator(BaseEvaluator):
    """Evaluates expressions and assignments, and hands the other constructs to its parts."""

    calls: Calls
    control: Control
    imports: Imports
    limits: Limits
    members: Members
    objects: Objects

    def __init__(self, program: Program, host: Host, idioms: Idioms) -> None:
        super().__init__(program, host, idioms)
        self.imports = Imports(self)
        self.by_name = DefinitionsByName(program, self.scopes, self.imports.load)
        self.control = Control(self)
        self.limits = Limits(self)
        self.members = Members(self)
        self.objects = Objects(self)
        self.calls = Calls(self)

    def evaluate(self, node: Node) -> Value:
        return HANDLERS[type(node)](self, node)

    def run(self, block: Block) -> Flow:
        self.spend(len(block))
        statements = self.control.statements
        for position, node in enumerate(block):
            if (kind := type(node)) not in statements:
                HANDLERS[kind](self, node)
            elif flow := statements[kind](node):
                return self.control.run_rest(block[position + 1 :]) if flow == "unless_set" else flow
        return None

    def lookup(self, name: str) -> Value:
        scope = self.scope.holding(name)
        if scope is None:
            return self.imports.starred(self.scope.module, name) or GLOBALS.get(name) or self.external(name)
        value = scope.variables[name]
        if type(value) is Imported:
            value = scope.variables[name] = self.imports.resolve(value)
        elif scope is not self.scope and type(value) is Const and name in scope.module.changing_names:
            return value if value.adjustable else join([value, Opaque()])
        return value

    def _name(self, node: s.Name) -> Value:
        local = self.scope.variables.get(node.name)
        return local if local and type(local) is not Imported else self.lookup(node.name)

    def _constant(self, node: s.Constant) -> Value:
        if node.evaluated is None:
            node.evaluated = Const(node.value, (new_tuple(Step, (node.at, LITERAL)),))
        constant: Value = node.evaluated
        return constant

    def _unsupported(self, _: Node) -> Value:
        return Opaque()

    def _attribute(self, node: s.Attribute) -> Value:
        return self.members.attribute(self.evaluate(node.owner), node.name)

    def _subscript(self, node: s.Subscript) -> Value:
        owner = self.evaluate(node.owner)
        if node.key is None:
            return owner
        return self.members.item(owner, Const(-1) if self._is_last_position(node.key) else self.evaluate(node.key))

    def _is_last_position(self, key: Node) -> bool:
        """As in `messages[messages.length - 1]`, also if a variable holds the length."""
        if type(key) is not s.Arithmetic or key.operator != "-" or getattr(key.right, "value", None) != 1:
            return False
        length = getattr(self._name(key.left), "name", "") if type(key.left) is s.Name else s.dotted(key.left)
        return length.endswith(".length") or length.startswith("len(")

    def _spread(self, node: s.Spread) -> Value:
        return element_of(self.evaluate(node.value))

    def _list(self, node: s.ListOf) -> Items:
        items = Items()
        for item in node.items:
            if type(item) is s.Spread:
                operators.extend(items, self.evaluate(item.value))
            else:
                items.items.append(value := self.evaluate(item))
                if value.origin:
                    items.origin |= value.origin
        return items

    def _dict(self, node: s.DictOf) -> Mapping:
        mapping = Mapping()
        for key_node, value_node in node.pairs:
            value = self.evaluate(value_node)
            if key_node is None:
                operators.merge(mapping, value)
            elif type(key := self.evaluate(key_node)) is Const:
                mapping.entries[key.value] = value
                if value.origin:
                    mapping.origin |= value.origin
            else:
                mapping.add_other(value)
                if type(key) is Opaque and key.name.endswith(self.idioms.futures):  # `{pool.submit(f): label}`
                    mapping.origin |= key.origin
        return mapping

    def _template(self, node: s.Template) -> Value:
        return concatenate([self.evaluate(part) for part in node.parts])

    def _arithmetic(self, node: s.Arithmetic) -> Value:
        left, right = self.evaluate(node.left), self.evaluate(node.right)
        joins = node.operator in ("|", "&", "|=", "&=")
        combined = self.host.combine(node.operator, left, right, node.at) if joins else None
        time = self.limits.note_arithmetic(node, left, right)
        return combined or time or operators.calculate(node.operator, left, right)

    def _comparison(self, node: s.Comparison) -> Value:
        left, right = self.evaluate(node.left), self.evaluate(node.right)
        origin = verdicts.compared(node, left, right, self.idioms.status_keys)
        return operators.compare(node, left, right, origin, self.limits.of(node, left, right))

    def _not(self, node: s.Not) -> Value:
        value = self.evaluate(node.operand)
        return operators.negate(value, self.tested(value) | self.limits.left_over(node.operand, value, self.context.at))

    def _logic(self, node: s.Logic) -> Value:
        left = self.evaluate(node.left)
        falls_through = operators.falls_through(node.operator, left)
        if falls_through is False:
            if is_adjustable(left) and node.operator == "and":
                self._in_presence("off", node.right)
            return left
        outer, unsettled = self.context, self.control.unsettled
        if falls_through is None and not left.origin:
            self.control.unsettled = (*unsettled, node)
        if is_steered(left.origin):
            self.context = Context(outer, "branch", outer.at, node, self.tested(left))
        right = (
            self._in_presence("on", node.right) if falls_through and is_adjustable(left) else self.evaluate(node.right)
        )
        self.context, self.control.unsettled = outer, unsettled
        if falls_through:
            return via(right, self.context.at, "", adjustable=True) if is_adjustable(left) else right
        if node.operator == "and" and truth(right) is False:
            return right
        if left.origin and right.origin:
            left, right = (operators.joined_with(node.operator, *sides) for sides in ((left, right), (right, left)))
        kept = [option for option in options_of(left) if operators.falls_through(node.operator, option) is not True]
        return operators.depending_on(join([*kept, right]), indirect(left.origin))

    def _conditional(self, node: s.Conditional) -> Value:
        test = self.evaluate(node.test)
        if (holds := truth(test)) is None:
            self.host.tested(test.origin)
            outer, origin = self.context, self.tested(test)
            self.context = Context(outer, "branch", outer.at, node, origin) if origin else outer
            both = join([self.evaluate(node.then), self.evaluate(node.otherwise)])
            self.context = outer
            return operators.depending_on(both, origin)
        taken, other = (node.then, node.otherwise) if holds else (node.otherwise, node.then)
        if not is_adjustable(test):
            return self.evaluate(taken)
        return join([self._in_presence("on", taken), alternative(self._in_presence("off", other))])

    def _in_presence(self, presence: Literal["on", "off"], node: Node) -> Value:
        outer = self.context
        self.context = Context(outer, "branch", outer.at, presence=presence)
        value = self.evaluate(node)
        self.context = outer
        return value

    def _comprehension(self, node: s.Comprehension) -> Value:
        outer, self.scope = self.scope, Scope(self.scope.module, self.scope)
        made = Items(exact=False)
        (target, iterable), *inner_clauses = node.clauses or [(s.UNSUPPORTED, s.UNSUPPORTED)]
        for item in self.control.passes(over := self.evaluate(iterable)):
            self.bind(target, item.value if type(item) is Alternative else item, self.context.at)
            for inner_target, inner in inner_clauses:
                self.bind(inner_target, element_of(self.evaluate(inner)), self.context.at)
            tests = [self.evaluate(condition) for condition in node.conditions]
            if all(truth(test) is not False for test in tests):
                element = self.evaluate(node.element)
                element = picked_from_list(element, unknown(*tests)) if tests and not node.keyed else element
                made.add(alternative(element) if type(item) is Alternative else element)
        self.scope = outer
        if type(over) is Items and not (over.items or over.origin):
            made.origin = FIXED  # so a model can't sway a test against a list that ships empty
        if not node.keyed:
            return made
        mapping = Mapping()
        for pair in made.items:
            operators.merge(mapping, pair)
        return mapping

    def _call(self, node: s.Call) -> Value:
        self.spend(1)
        if type(node.callee) is s.Attribute:
            if node.callee.name == "wait_for" and s.dotted(node.callee.owner) == "asyncio":
                return self._wait_for(node)
            owner = self.evaluate(node.callee.owner)
            result = self.calls.call_method(owner, node.callee.name, self._arguments(node))
            if node.callee.name in verdicts.SEARCHES and type(result) is Opaque and is_steered(result.origin):
                result.origin |= verdicts.VERDICT
            return result
        return self.calls.call(self.evaluate(node.callee), self._arguments(node))

    def _wait_for(self, node: s.Call) -> Value:
        """What is waited for runs as the arguments are evaluated, so the time limit is set first."""
        outer, seconds = self.time_limit, [*node.positional[1:], *(value for _, value in node.keywords)]
        self.time_limit = self.evaluate(seconds[-1]) if seconds else outer
        arguments = self._arguments(node)
        self.time_limit = outer
        return self.calls.call(self.evaluate(node.callee), arguments)

    def _arguments(self, node: s.Call) -> Arguments:
        positional: list[Value] = []
        arguments = Arguments(node.at, positional)
        for argument in node.positional:
            if type(argument) is not s.Spread:
                positional.append(self.evaluate(argument))
            elif isinstance(spread := self.evaluate(argument.value), Items) and spread.exact:
                positional += spread.items
            else:
                arguments.rest = element_of(spread)
        for name, argument in node.keywords:
            if name:
                arguments.keywords[name] = self.evaluate(argument)
                continue
            operators.merge(mapping := Mapping(), self.evaluate(argument))
            arguments.keywords |= mapping.keywords()
            arguments.rest = unknown(*mapping.others) if mapping.others else arguments.rest
        return arguments

    def _import(self, node: s.Import) -> Value:
        if node.name == "*":
            self.scope.module.star_imports.append(node.module)
            return NONE
        return self.imports.resolve(Imported(node, self.scope.module))

    def _yield(self, node: s.Yield) -> Value:
        value = self.evaluate(node.value)
        self.activation.yields = self.activation.yields or Items(exact=False)
        self.control.note_yield(self.activation.yields)
        self.activation.yields.add(value if self.context.presence != "off" else alternative(value))
        return Opaque()

    def _function(self, node: s.Function) -> Value:
        closure = Closure(node, self.control.captured_scope())
        return self.calls.decorate(closure) if node.decorators else closure

    def _class(self, node: s.Class) -> Value:
        return self.objects.define(ClassValue(node, self.scope))

    def _super(self, _: s.Super) -> Value:
        return self.objects.parent_view()

    def _assign(self, node: s.Assign) -> Value:
        if type(node.value) is s.Import and type(node.target) is s.Name:
            self.scope.set(node.target.name, Imported(node.value, self.scope.module))
            return NONE
        counts = adds_a_number(node.value) and is_count(node) and any(self.context.loops())
        value = self._counted(node.target) if counts else self.evaluate(node.value)
        value = self.objects.entered(value) if node.enters else value
        self.limits.note_assignment(node, value)
        self.bind(node.target, value, node.at, node.declares)
        return value

    def _counted(self, counter: Node) -> Value:
        """A countdown's start is kept, since that is its cap."""
        start = operators.settled(self.evaluate(counter))
        return join(
            [*([start] if type(start) is Const and is_number(start) and start.value > 1 else []), unknown_from(COUNTED)]
        )

    def bind(self, target: Node, value: Value, at: Site, declares: bool = True) -> None:
        if type(value) is Const:
            value = via(value, at, f"assigned to {s.dotted(target)}", origin=self.activation.guards)
        if type(target) is s.Name:
            scope = self.scope if declares else self.scope.holding(target.name) or self.module_scope
            if scope is not self.scope and (old := scope.variables.get(target.name)):
                value = join([old, self.as_present(value)]) if type(old) is not Imported else value
            scope.set(target.name, value)
        elif type(target) is s.Attribute:
            self.members.store(self.evaluate(target.owner), Const(target.name), value)
        elif type(target) is s.Subscript:
            self.members.store_item(self.evaluate(target.owner), self.evaluate(target.key or s.UNSUPPORTED), value)
        elif type(target) is s.ListOf:
            self._unpack(target.items, value, at, declares)
        elif type(target) is s.DictOf:
            for key, inner in target.pairs:
                self.bind(inner, self.members.item(value, self.evaluate(key)) if key else value, at, declares)
        elif type(target) is s.Logic:
            missing = operators.falls_through("??", value)
            with_default = self.evaluate(target.right) if missing else join([value, self.evaluate(target.right)])
            self.bind(target.left, value if missing is False else with_default, at, declares)

    def _unpack(self, targets: Sequence[Node], value: Value, at: Site, declares: bool) -> None:
        for position, target in enumerate(targets):
            if type(target) is s.Spread:
                self.bind(target.value, value, at, declares)
            else:
                self.bind(target, self.members.item(value, Const(position)), at, declares)

    def typed(self, annotation: Node | None, scope: Scope) -> Instance | None:
        """An object of the project's class that an annotation names."""
        while isinstance(annotation, (s.Subscript, s.Arithmetic, s.ListOf)):
            if isinstance(annotation, s.Subscript):
                annotation = annotation.key if s.dotted(annotation.owner).endswith(("Optional", "Annotated")) else None
            else:
                annotation = (
                    annotation.left if isinstance(annotation, s.Arithmetic) else next(iter(annotation.items), None)
                )
        if annotation is None or not (name := s.dotted(annotation)).isidentifier() or not scope.holding(name):
            return None
        outer, self.scope = self.scope, scope
        cls = self.lookup(name)
        self.scope = outer
        return self.objects.some_instance(cls) if isinstance(cls, ClassValue) else None


HANDLERS: dict[type, Callable[[Evaluator, Any], Value]] = {
    s.Name: Evaluator._name,
    s.Constant: Evaluator._constant,
    s.Attribute: Evaluator._attribute,
    s.Subscript: Evaluator._subscript,
    s.Spread: Evaluator._spread,
    s.ListOf: Evaluator._list,
    s.DictOf: Evaluator._dict,
    s.Template: Evaluator._template,
    s.Arithmetic: Evaluator._arithmetic,
    s.Comparison: Evaluator._comparison,
    s.Not: Evaluator._not,
    s.Logic: Evaluator._logic,
    s.Conditional: Evaluator._conditional,
    s.Comprehension: Evaluator._comprehension,
    s.Call: Evaluator._call,
    s.Import: Evaluator._import,
    s.Yield: Evaluator._yield,
    s.Function: Evaluator._function,
    s.Class: Evaluator._class,
    s.Super: Evaluator._super,
    s.Assign: Evaluator._assign,
    **dict.fromkeys((s.Unsupported, s.If, s.Loop, s.Jump, s.Try), Evaluator._unsupported),
}
