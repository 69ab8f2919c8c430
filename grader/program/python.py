"""Lowers Python."""

from functools import reduce
from typing import NamedTuple, cast

import tree_sitter_python
from tree_sitter import Node as Tree

from grader.program import syntax as s
from grader.program.lowering import MAX_LITERAL_ITEMS, MAX_NESTING, Lowering, MarkIncomplete, children, parser_for
from grader.program.skeleton import Skeleton
from grader.program.syntax import UNSUPPORTED, Block, Node

TIME_LIMITS = ("timeout", "fail_after", "move_on_after")  # of asyncio, anyio and trio


class Piece(NamedTuple):
    """The text of a file, or of one of its definitions. It holds no tree, which would take forty times the memory."""

    path: str
    line: int
    source: bytes
    code: bytes  # the same without its prose
    mark_incomplete: MarkIncomplete

    def statements(self) -> Block:
        lowering = PythonLowering(self)
        return lowering.lines_of_block(lowering.root)

    def inside(self) -> s.Inside:
        """A syntax error may end the definition early, wrap all of it, or swallow the start of its body."""
        lowering = PythonLowering(self)
        definition, *strays = lowering.root.named_children
        while definition.is_error and any(map(_opens_piece, definition.named_children[:1])):
            definition, *strays = *definition.named_children, *strays
        if definition.is_error:
            body = lowering.lines_of_block(definition)
        else:
            swallowed = [child for child in definition.named_children if child.is_error] if definition.has_error else []
            body = [*lowering.statements(swallowed), *lowering.block(definition, "body")]
        return s.Inside([*body, *lowering.statements(strays)], lowering.parameters(definition))


def _opens_piece(tree: Tree) -> bool:
    return tree.start_byte == 0 and (tree.is_error or tree.type.endswith("_definition"))


class PythonLowering(Lowering):
    def __init__(self, piece: Piece) -> None:
        parser = parser_for(tree_sitter_python.language)
        self.piece = piece
        self.skeleton = Skeleton(piece.source, piece.code)
        root = parser.parse(self.skeleton.text).root_node
        if root.has_error and self.skeleton.text != piece.source:  # in brackets, a line may start anywhere
            self.skeleton = Skeleton(piece.source, b"")
            root = parser.parse(piece.source).root_node
        super().__init__(piece.path, self.skeleton.text, root, piece.mark_incomplete, piece.line)
        self.outer_names: set[str] = set()

    def raw(self, tree: Tree) -> bytes:
        return self.piece.source[self.skeleton.span(tree.start_byte, tree.end_byte)]

    def _piece(self, tree: Tree, at: s.Site) -> Piece:
        path, _, source, code, mark_incomplete = self.piece
        span = self.skeleton.span(tree.start_byte, tree.end_byte)
        return Piece(path, at.line, source[span], code[span], mark_incomplete)

    def lines_of_block(self, tree: Tree) -> list[Node]:
        return self.statements(tree.named_children)

    lines_of_ERROR = lines_of_block  # noqa: N815

    def lines_of_expression_statement(self, tree: Tree) -> list[Node]:
        return [self.expression(child) for child in tree.named_children if child.type != "string"]

    def lines_of_import_statement(self, tree: Tree) -> list[Node]:
        block: list[Node] = []
        for name in tree.children_by_field_name("name"):
            module, alias = self._aliased(name)
            module = module if alias else module.partition(".")[0]
            block.append(s.Assign(s.Name(alias or module), s.Import(module, None), self.site(tree)))
        return block

    def lines_of_import_from_statement(self, tree: Tree) -> list[Node]:
        module, at = self.text(tree.child_by_field_name("module_name")), self.site(tree)
        names = [self._aliased(name) for name in tree.children_by_field_name("name")]
        if not names:
            return [s.Import(module, "*")]
        return [s.Assign(s.Name(alias or name), s.Import(module, name), at) for name, alias in names]

    def _aliased(self, tree: Tree) -> tuple[str, str]:
        if tree.type == "aliased_import":
            return self.text(tree.child_by_field_name("name")), self.text(tree.child_by_field_name("alias"))
        return self.text(tree), ""

    def lines_of_global_statement(self, tree: Tree) -> list[Node]:
        self.outer_names.update(map(self.text, tree.named_children))
        return []

    lines_of_nonlocal_statement = lines_of_global_statement

    def _assign(self, target: Node, value: Node, tree: Tree, annotation: Node | None = None) -> s.Assign:
        if not isinstance(target, s.Name):
            return s.Assign(target, value, self.site(tree))
        self.assigned.add(target.name)
        return s.Assign(target, value, self.site(tree), target.name not in self.outer_names, annotation)

    def on_assignment(self, tree: Tree) -> Node:
        target, value = self.expression(tree.child(0)), self.part(tree, "right")
        return self._assign(target, value, tree, self.optional_part(tree, "type"))

    def on_named_expression(self, tree: Tree) -> Node:
        return self._assign(self.part(tree, "name"), self.part(tree, "value"), tree)

    def on_augmented_assignment(self, tree: Tree) -> Node:
        target, operator = self.part(tree, "left"), self.text(tree.child_by_field_name("operator"))
        return self._assign(target, s.Arithmetic(operator, target, self.part(tree, "right"), self.site(tree)), tree)

    def lines_of_if_statement(self, tree: Tree) -> list[Node]:
        rest: list[Node] = []
        for clause in reversed([tree, *tree.children_by_field_name("alternative")]):
            if clause.type == "else_clause":
                rest = self.block(clause, "body")
            else:
                rest = [
                    s.If(self.part(clause, "condition"), self.block(clause, "consequence"), rest, self.site(clause))
                ]
        return rest

    def lines_of_match_statement(self, tree: Tree) -> list[Node]:
        value = _as_one([self.expression(part) for part in tree.children_by_field_name("subject")])
        # It is evaluated once, under a name that reads as it does and that no variable can have.
        subject, body = s.Name(f" {s.dotted(value)}"), tree.child_by_field_name("body")
        rest: list[Node] = []
        for case in reversed(body.children_by_field_name("alternative") if body else []):
            patterns = [child for child in children(case) if child.type == "case_pattern"] or [case]
            target, at = _as_one(list(map(self._captured, patterns))), self.site(case)
            test: Node = s.Comparison("==", subject, _as_one(list(map(self.first, patterns))), at)
            if isinstance(target, s.Name) or list(map(self.text, patterns)) == ["_"]:
                test = self.constant(True, case)
            binding, then = self._assign(target, subject, patterns[0]), self.block(case, "consequence")
            if guard := case.child_by_field_name("guard"):
                rest = [binding, s.If(s.Logic("and", test, self.first(guard)), then, rest, at)]
            else:
                rest = [s.If(test, [binding, *then], rest, at)]
        return [s.Assign(subject, value, self.site(tree)), *rest]

    def _captured(self, pattern: Tree) -> Node:
        """The names that a `case` binds, as the target of an assignment."""
        kind, parts = pattern.type, children(pattern)[:MAX_LITERAL_ITEMS]
        if self.depth > MAX_NESTING or not parts:
            return self.expression(pattern) if kind == "identifier" else UNSUPPORTED
        self.depth += 1
        inner = [self._captured(part) for part in parts]
        self.depth -= 1
        if kind in ("list_pattern", "tuple_pattern"):
            return s.ListOf(inner)
        if kind == "splat_pattern":
            return s.Spread(inner[0])
        if kind == "dict_pattern":
            keys = (self.expression(key) for key in pattern.children_by_field_name("key"))
            return s.DictOf(list(zip(keys, inner[1::2], strict=False)))
        if kind == "keyword_pattern":
            return s.DictOf([(self.constant(self.text(parts[0]), pattern), inner[-1] if inner[1:] else UNSUPPORTED)])
        if kind in ("class_pattern", "as_pattern", "union_pattern"):  # each part is given the whole
            return s.DictOf([(None, target) for target in inner[kind == "class_pattern" :]])
        return inner[0] if len(inner) == 1 and kind in ("case_pattern", "dotted_name") else UNSUPPORTED

    def lines_of_for_statement(self, tree: Tree) -> list[Node]:
        loop = self.loop(tree, self.part(tree, "left"), self.part(tree, "right"), tree.child_by_field_name("body"))
        return [loop, *self._unless_broken(tree)]

    def lines_of_while_statement(self, tree: Tree) -> list[Node]:
        return [self.on_while_statement(tree), *self._unless_broken(tree)]

    def _unless_broken(self, loop: Tree) -> list[Node]:
        """A loop's `else`, which may or may not run."""
        clause = loop.child_by_field_name("alternative")
        return [s.If(UNSUPPORTED, self.block(clause, "body"), [], self.site(clause))] if clause else []

    def on_try_statement(self, tree: Tree) -> Node:
        def clauses(kind: str) -> list[list[Node]]:
            return [self.statements(c.named_children[-1:]) for c in tree.named_children if c.type == kind]

        body = [node for block in (self.block(tree, "body"), *clauses("else_clause")) for node in block]
        headers = (children(clause)[:-1] for clause in tree.named_children if clause.type == "except_clause")
        caught = [s.words_in(b" ".join(map(self.raw, header))) for header in headers]
        return s.Try(body, clauses("except_clause"), next(iter(clauses("finally_clause")), []), caught)

    def lines_of_with_statement(self, tree: Tree) -> list[Node]:
        items = (item for clause in tree.named_children if clause.type == "with_clause" for item in children(clause))
        managers, body = [self.part(item, "value") for item in items], self.block(tree, "body")
        for manager in managers:
            call = manager.value if isinstance(manager, s.Assign) else manager
            name = s.dotted(call.callee).rpartition(".")[2] if isinstance(call, s.Call) else ""
            if isinstance(call, s.Call) and name == "suppress":
                body = [s.Try(body, [[]], [], [frozenset(map(s.dotted, call.positional))])]
            elif isinstance(call, s.Call) and name in TIME_LIMITS and call.positional:
                body = [s.Try(body, [], [], seconds=call.positional[0])]
        return [*(_entered(manager, self.site(tree)) for manager in managers), *body]

    def on_as_pattern(self, tree: Tree) -> Node:
        alias = tree.child_by_field_name("alias")
        return self._assign(self.first(alias) if alias else UNSUPPORTED, self.first(tree), tree)

    def on_assert_statement(self, tree: Tree) -> Node:
        """Only a bound is taken to fail: another assertion may be about a value that is set where it isn't followed."""
        test, at = self.first(tree), self.site(tree)
        is_bound = isinstance(test, s.Comparison) and test.operator[0] in "<>"
        return s.If(test, [], [s.Jump("raise", None, at)], at) if is_bound else test

    def on_raise_statement(self, tree: Tree) -> Node:
        return s.Jump("raise", None, self.site(tree))

    def on_decorated_definition(self, tree: Tree) -> Node:
        lowered = self.part(tree, "definition")
        if isinstance(lowered, s.Assign) and isinstance(definition := lowered.value, s.Definition):
            definition.decorators = [self.first(child) for child in tree.named_children if child.type == "decorator"]
            definition.at, definition.source = self.site(tree), self.raw(tree)
        return lowered

    def on_lambda(self, tree: Tree) -> Node:
        at = self.site(tree)
        inside = s.Inside([s.Jump("return", self.part(tree, "body"), at)], self.parameters(tree))
        return s.Function("lambda", at, self.raw(tree), lambda: inside)

    def on_function_definition(self, tree: Tree) -> Node:
        name, at = self.text(tree.child_by_field_name("name")), self.site(tree)
        piece = self._piece(tree, at)
        return s.Assign(s.Name(name), s.Function(name, at, piece.source, piece.inside), at)

    def parameters(self, function: Tree) -> list[s.Parameter]:
        listed = function.child_by_field_name("parameters")
        return [self._parameter(tree) for tree in (children(listed) if listed else ()) if "separator" not in tree.type]

    def _parameter(self, tree: Tree) -> s.Parameter:
        if tree.type == "identifier":
            return s.Parameter(self.expression(tree), None, None, self.site(tree))
        name = self.text(tree.child_by_field_name("name") or (tree.named_child(0) if "typed" in tree.type else tree))
        bare = name.lstrip("*")
        default, annotation = self.optional_part(tree, "value"), self.optional_part(tree, "type")
        return s.Parameter(s.Name(bare), default, annotation, self.site(tree), name[: len(name) - len(bare)])

    def on_class_definition(self, tree: Tree) -> Node:
        name, at = self.text(tree.child_by_field_name("name")), self.site(tree)
        listed = tree.child_by_field_name("superclasses")
        bases = [
            self.expression(base) for base in (children(listed) if listed else ()) if base.type != "keyword_argument"
        ]
        piece = self._piece(tree, at)
        return s.Assign(s.Name(name), s.Class(name, at, piece.source, piece.inside, bases=bases), at)

    def on_true(self, tree: Tree) -> Node:
        return self.constant({"true": True, "false": False, "none": None}[tree.type], tree)

    on_false = on_none = on_true
    on_integer = on_float = Lowering.number
    on_parenthesized_expression = on_await = on_type = Lowering.first

    def on_string(self, tree: Tree) -> Node:
        if tree.named_child_count == 3 and (only := tree.named_child(1)) and only.type == "string_content":
            text = self.text(only)
            if "\\\\" in text and "r" not in self.text(tree.child(0)).lower():  # so a pattern reads as a raw one does
                text = text.replace("\\\\", "\\")
            return s.Constant(text, self.site(tree))
        parts: list[Node] = [
            self.constant(self.text(part), tree) if part.type == "string_content" else self.part(part, "expression")
            for part in tree.named_children[1:-1]
        ]
        return s.Template(parts) if parts else self.constant("", tree)

    def on_concatenated_string(self, tree: Tree) -> Node:
        return s.Template([self.expression(part) for part in self.items(tree)])

    def on_attribute(self, tree: Tree) -> Node:
        return s.Attribute(self.expression(tree.child(0)), self.text(tree.child_by_field_name("attribute")))

    def on_dotted_name(self, tree: Tree) -> Node:
        first, *rest = map(self.text, tree.named_children[:MAX_NESTING])
        return reduce(s.Attribute, rest, cast(Node, s.Name(first)))

    def on_subscript(self, tree: Tree) -> Node:
        keys = tree.children_by_field_name("subscript")
        if len(keys) > 1:
            return s.Subscript(self.part(tree, "value"), s.ListOf([self.expression(key) for key in keys]))
        return s.Subscript(
            self.part(tree, "value"), self.expression(keys[0]) if keys and keys[0].type != "slice" else None
        )

    def on_generic_type(self, tree: Tree) -> Node:
        return s.Subscript(self.first(tree), self.expression(tree.named_children[-1]))

    def on_call(self, tree: Tree) -> Node:
        callee, listed = self.expression(tree.child(0)), tree.child_by_field_name("arguments")
        if isinstance(callee, s.Name) and callee.name == "super":
            return s.Super()
        positional: list[Node] = []
        keywords: list[tuple[str | None, Node]] = []
        for argument in [] if listed is None else listed.named_children if listed.type == "argument_list" else [listed]:
            kind = argument.type
            if kind == "keyword_argument":
                keywords.append((self.text(argument.child_by_field_name("name")), self.part(argument, "value")))
            elif kind == "dictionary_splat":
                keywords.append((None, self.first(argument)))
            elif kind != "comment":
                positional.append(self.expression(argument))
        return s.Call(callee, positional, keywords, self.site(tree))

    def on_list(self, tree: Tree) -> Node:
        return s.ListOf([self.expression(item) for item in self.items(tree)])

    on_tuple = on_set = on_expression_list = on_pattern_list = on_tuple_pattern = on_list_pattern = on_list
    on_type_parameter = on_union_type = on_list

    def on_list_splat(self, tree: Tree) -> Node:
        return s.Spread(self.first(tree))

    on_list_splat_pattern = on_list_splat

    def _pair(self, tree: Tree) -> tuple[Node | None, Node]:
        return (self.part(tree, "key"), self.part(tree, "value")) if tree.type == "pair" else (None, self.first(tree))

    def on_dictionary(self, tree: Tree) -> Node:
        return s.DictOf([self._pair(item) for item in self.items(tree)])

    def on_list_comprehension(self, tree: Tree) -> Node:
        body, parts = tree.child_by_field_name("body"), tree.named_children
        clauses = [(self.part(p, "left"), self.part(p, "right")) for p in parts if p.type == "for_in_clause"]
        conditions = [self.first(part) for part in parts if part.type == "if_clause"]
        if body and body.type == "pair":
            return s.Comprehension(clauses, conditions, s.DictOf([self._pair(body)]), keyed=True)
        return s.Comprehension(clauses, conditions, self.expression(body), keyed=False)

    on_set_comprehension = on_generator_expression = on_dictionary_comprehension = on_list_comprehension

    def on_binary_operator(self, tree: Tree) -> Node:
        operator = self.text(tree.child_by_field_name("operator"))
        return s.Arithmetic(operator, self.part(tree, "left"), self.part(tree, "right"), self.site(tree))

    def on_unary_operator(self, tree: Tree) -> Node:
        operator = self.text(tree.child_by_field_name("operator"))
        return s.Arithmetic(operator, self.constant(0, tree), self.part(tree, "argument"), self.site(tree))

    def on_boolean_operator(self, tree: Tree) -> Node:
        operator = self.text(tree.child_by_field_name("operator"))
        return s.Logic(operator, self.part(tree, "left"), self.part(tree, "right"))

    def on_not_operator(self, tree: Tree) -> Node:
        return s.Not(self.part(tree, "argument"))

    def on_comparison_operator(self, tree: Tree) -> Node:
        operands = [self.expression(operand) for operand in children(tree)]
        operators = [operator.type for operator in tree.children_by_field_name("operators")]
        links = [s.Comparison(*link, self.site(tree)) for link in zip(operators, operands, operands[1:], strict=False)]
        return s.Logic("and", links[0], links[-1]) if len(links) > 1 else next(iter(links), UNSUPPORTED)

    def on_conditional_expression(self, tree: Tree) -> Node:
        parts = [self.expression(part) for part in children(tree)]
        return s.Conditional(parts[1], parts[0], parts[2]) if len(parts) == 3 else UNSUPPORTED

    def on_yield(self, tree: Tree) -> Node:
        delegates = any(child.type == "from" for child in tree.children)
        return s.Yield(s.Spread(self.first(tree)) if delegates else self.first(tree))


def _entered(manager: Node, at: s.Site) -> Node:
    """With no `as`, it is kept under a name that no variable can have."""
    assignment = manager if isinstance(manager, s.Assign) else s.Assign(s.Name("with"), manager, at)
    assignment.enters = True
    return assignment


def _as_one(nodes: list[Node]) -> Node:
    """Several, with commas between them, are a tuple."""
    return nodes[0] if len(nodes) == 1 else s.ListOf(nodes)
