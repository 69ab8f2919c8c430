"""Lowers TypeScript and JavaScript, with JSX."""

import re

from tree_sitter import Node as Tree

from grader.program import syntax as s
from grader.program.lowering import Lowering, MarkIncomplete, children
from grader.program.syntax import UNSUPPORTED, Block, Node
from grader.program.typescript_trees import first_fault, parse

COMPARISONS = {"===": "==", "!==": "!=", "instanceof": "instanceof"} | {
    operator: operator for operator in ("==", "!=", "<", ">", "<=", ">=", "in")
}
LOGIC = {"&&": "and", "||": "or", "??": "??"}
COMMONJS_EXPORT = re.compile(r"(?:module\.)?exports\.(\w+)")
MARKUP = "jsx"  # the function that an element is a call of


class TypeScriptLowering(Lowering):
    def __init__(self, path: str, source: bytes, mark_incomplete: MarkIncomplete) -> None:
        super().__init__(path, source, parse(path, source), mark_incomplete)

    def first_fault(self) -> Tree | None:
        return first_fault(self.root)

    def module(self) -> Block:
        return self.lines_of_statement_block(self.root)

    def lines_of_statement_block(self, tree: Tree) -> list[Node]:
        def hoisted(node: Node) -> bool:
            return isinstance(node, s.Assign) and node.declares and isinstance(node.value, (s.Import, s.Function))

        return sorted(self.statements(tree.named_children), key=lambda node: not hoisted(node))

    lines_of_ERROR = lines_of_statement_block  # noqa: N815

    def lines_of_expression_statement(self, tree: Tree) -> list[Node]:
        return self.statements(tree.named_children)

    lines_of_lexical_declaration = lines_of_variable_declaration = lines_of_else_clause = lines_of_expression_statement
    lines_of_sequence_expression = lines_of_expression_statement

    def lines_of_labeled_statement(self, tree: Tree) -> list[Node]:
        return self.block(tree, "body")

    def _bind(self, name: str, value: Node, tree: Tree) -> s.Assign:
        return s.Assign(s.Name(name), value, self.site(tree))

    def _specifiers(self, clause: Tree, module: str) -> list[Node]:
        block: list[Node] = []
        for specifier in children(clause):
            name = self.text(specifier.child_by_field_name("name"))
            alias = self.text(specifier.child_by_field_name("alias")) or name
            block.append(self._bind(alias, s.Import(module, name) if module else s.Name(name), specifier))
        return block

    def lines_of_import_statement(self, tree: Tree) -> list[Node]:
        module = self.text(tree.child_by_field_name("source"))[1:-1]
        block: list[Node] = []
        for part in (
            part for clause in tree.named_children if clause.type == "import_clause" for part in children(clause)
        ):
            if part.type == "named_imports":
                block += self._specifiers(part, module)
            elif part.type == "identifier":
                block.append(self._bind(self.text(part), s.Import(module, "default"), tree))
            else:
                block.append(self._bind(self.text(part.named_child(0)), s.Import(module, None), tree))
        return block

    def lines_of_export_statement(self, tree: Tree) -> list[Node]:
        module = self.text(tree.child_by_field_name("source"))[1:-1]
        if clause := next((child for child in tree.named_children if child.type == "export_clause"), None):
            return self._specifiers(clause, module)
        if whole := next((child for child in tree.named_children if child.type == "namespace_export"), None):
            return [self._bind(self.text(whole.named_child(0)), s.Import(module, None), tree)]
        if module:
            return [s.Import(module, "*")]
        if value := self.optional_part(tree, "value"):
            return [self._bind("default", value, tree)]
        block = self.block(tree, "declaration")
        if block and isinstance(block[0], s.Assign) and any(child.type == "default" for child in tree.children):
            block.append(self._bind("default", block[0].target, tree))
        return block

    def on_variable_declarator(self, tree: Tree) -> Node:
        target, value = self.part(tree, "name"), self.optional_part(tree, "value") or self.constant(None, tree)
        if isinstance(value, s.Definition) and isinstance(target, s.Name):
            value.name = target.name
        return s.Assign(target, value, self.site(tree))

    def on_public_field_definition(self, tree: Tree) -> Node:
        """A hook that is only declared is there for whoever uses the class to set."""
        declared = tree.child_by_field_name("type")
        is_hook = declared and b"=>" in self.raw(declared) and not tree.child_by_field_name("value")
        return s.UNSUPPORTED if is_hook else self.on_variable_declarator(tree)

    def _reassign(self, target: Node, value: Node, tree: Tree) -> Node:
        if isinstance(target, s.Name):
            self.assigned.add(target.name)
        return s.Assign(target, value, self.site(tree), declares=False)

    def on_assignment_expression(self, tree: Tree) -> Node:
        left, value = self.text(tree.child_by_field_name("left")), self.part(tree, "right")
        if left == "module.exports":
            return self._bind("default", value, tree)
        if exported := COMMONJS_EXPORT.fullmatch(left):
            return self._export(exported[1], value, tree)
        return self._reassign(self.part(tree, "left"), value, tree)

    def _export(self, name: str, value: Node, tree: Tree) -> Node:
        """`exports.name` is read as the module's own variable of that name."""
        if self.raw(tree).endswith(b"void 0"):  # a compiler only lists what the file will export
            return UNSUPPORTED
        if isinstance(value, s.Definition):
            value.name = name
            if re.search(rb"(?<![\w.])(?<!function )%b\(" % re.escape(name.encode()), value.source):
                name = f"exports.{name}"  # it calls another function of its name, which must stay in sight
        return self._bind(name, value, tree)

    def on_augmented_assignment_expression(self, tree: Tree) -> Node:
        target, operator = self.part(tree, "left"), self.text(tree.child_by_field_name("operator"))
        if operator[:-1] in LOGIC:
            return self._reassign(target, s.Logic(LOGIC[operator[:-1]], target, self.part(tree, "right")), tree)
        return self._reassign(target, s.Arithmetic(operator, target, self.part(tree, "right"), self.site(tree)), tree)

    def on_update_expression(self, tree: Tree) -> Node:
        target = self.part(tree, "argument")
        return self._reassign(target, s.Arithmetic("+=", target, self.constant(1, tree), self.site(tree)), tree)

    def on_if_statement(self, tree: Tree) -> Node:
        branches = self.block(tree, "consequence"), self.block(tree, "alternative")
        return s.If(self.part(tree, "condition"), *branches, self.site(tree))

    def lines_of_switch_statement(self, tree: Tree) -> list[Node]:
        subject, body = self.part(tree, "value"), tree.child_by_field_name("body")
        rest: list[Node] = []
        then: list[Node] = []
        for case in reversed(children(body) if body else []):
            # An empty case shares the next one's body, and `break` only ends the switch.
            own = self.statements(case.children_by_field_name("body"))
            then = [node for node in own if not (isinstance(node, s.Jump) and node.kind == "break")] if own else then
            label, at = self.optional_part(case, "value"), self.site(case)
            rest = [s.If(s.Comparison("==", subject, label, at), then, rest, at)] if label else then
        return rest

    on_do_statement = Lowering.on_while_statement

    def lines_of_for_statement(self, tree: Tree) -> list[Node]:
        test = self.part(tree, "condition")
        test = self.constant(True, tree) if test is UNSUPPORTED else test
        body = (tree.child_by_field_name(name) for name in ("increment", "body"))
        return [*self.block(tree, "initializer"), self.loop(tree, None, test, *body)]

    def on_for_in_statement(self, tree: Tree) -> Node:
        return self.loop(tree, self.part(tree, "left"), self.part(tree, "right"), tree.child_by_field_name("body"))

    def on_try_statement(self, tree: Tree) -> Node:
        handler, final = tree.child_by_field_name("handler"), tree.child_by_field_name("finalizer")
        handlers = [self.block(handler, "body")] if handler else []
        return s.Try(
            self.block(tree, "body"),
            handlers,
            self.block(final, "body") if final else [],
            [frozenset() for _ in handlers],
        )

    def on_throw_statement(self, tree: Tree) -> Node:
        return s.Jump("raise", None, self.site(tree))

    def _parameters(self, tree: Tree) -> list[Tree]:
        listed, single = tree.child_by_field_name("parameters"), tree.child_by_field_name("parameter")
        return children(listed) if listed else [single] if single else []

    def _parameter(self, tree: Tree) -> s.Parameter:
        target = self.expression(tree.child_by_field_name("pattern") or tree)
        if isinstance(target, s.Spread):
            return s.Parameter(target.value, None, None, self.site(tree), "*")
        return s.Parameter(target, self.optional_part(tree, "value"), self.optional_part(tree, "type"), self.site(tree))

    def _function_body(self, tree: Tree) -> Block:
        body = tree.child_by_field_name("body")
        if body and body.type != "statement_block":
            return [s.Jump("return", self.expression(body), self.site(body))]
        properties = [
            self.text(parameter.child_by_field_name("pattern"))
            for parameter in self._parameters(tree)
            if any(child.type in ("accessibility_modifier", "readonly") for child in parameter.children)
        ]
        stored = (s.Assign(s.Attribute(s.Name("this"), name), s.Name(name), self.site(tree)) for name in properties)
        return [*stored, *self.block(tree, "body")]

    def on_arrow_function(self, tree: Tree) -> s.Function:
        name = self.text(tree.child_by_field_name("name")) or "function"
        return s.Function(
            "__init__" if name == "constructor" else name,
            self.site(tree),
            self.raw(tree),
            lambda: s.Inside(self._function_body(tree), list(map(self._parameter, self._parameters(tree)))),
            decorators=[s.Name("property")] if any(child.type == "get" for child in tree.children) else [],
            takes_self=False,
        )

    on_function_expression = on_generator_function = on_arrow_function

    def on_function_declaration(self, tree: Tree) -> Node:
        function = self.on_arrow_function(tree)
        return self._bind(function.name, function, tree)

    on_generator_function_declaration = on_method_definition = on_function_declaration
    lines_of_class_body = lines_of_expression_statement

    def on_class(self, tree: Tree) -> s.Class:
        clauses = (
            clause for child in tree.named_children if child.type == "class_heritage" for clause in children(child)
        )
        bases = [self.part(clause, "value") for clause in clauses if clause.type == "extends_clause"]
        name = self.text(tree.child_by_field_name("name")) or "class"
        return s.Class(name, self.site(tree), self.raw(tree), lambda: s.Inside(self.block(tree, "body")), bases=bases)

    def on_class_declaration(self, tree: Tree) -> Node:
        definition = self.on_class(tree)
        return self._bind(definition.name, definition, tree)

    on_abstract_class_declaration = on_class_declaration

    def on_enum_declaration(self, tree: Tree) -> Node:
        body = tree.child_by_field_name("body")
        members = [(m.child_by_field_name("name") or m, m) for m in (self.items(body) if body else ())]
        names = [self.constant(self.text(name), name) for name, _ in members]
        pairs = [
            (name, self.optional_part(member, "value") or name)
            for name, (_, member) in zip(names, members, strict=True)
        ]
        return self._bind(self.text(tree.child_by_field_name("name")), s.DictOf(pairs), tree)

    def lines_of_internal_module(self, tree: Tree) -> list[Node]:
        """A namespace. Its names also stay in sight of the rest of the file."""
        block = self.block(tree, "body")
        names = [node.target for node in block if isinstance(node, s.Assign) and isinstance(node.target, s.Name)]
        members = s.DictOf([(self.constant(name.name, tree), name) for name in names])
        return [*block, self._bind(self.text(tree.child_by_field_name("name")), members, tree)]

    def on_this(self, tree: Tree) -> Node:
        return self.named(self.raw(tree))

    on_import = on_type_identifier = on_property_identifier = on_private_property_identifier = on_this

    def on_super(self, _: Tree) -> Node:
        return s.Super()

    def on_true(self, tree: Tree) -> Node:
        return self.constant({"true": True, "false": False}.get(tree.type), tree)

    on_false = on_null = on_undefined = on_true
    on_number = Lowering.number
    on_parenthesized_expression = on_await_expression = on_as_expression = on_satisfies_expression = Lowering.first
    on_non_null_expression = on_template_substitution = on_computed_property_name = on_type_annotation = Lowering.first
    on_jsx_expression = Lowering.first

    def on_string(self, tree: Tree) -> Node:
        return self.constant(self.text(tree)[1:-1], tree)

    def on_string_fragment(self, tree: Tree) -> Node:
        return self.constant(self.text(tree), tree)

    on_escape_sequence = on_string_fragment

    def on_regex(self, tree: Tree) -> Node:
        pattern = self.constant(self.text(tree.child_by_field_name("pattern")), tree)
        return s.Call(self.named(b"RegExp"), [pattern], (), self.site(tree))

    def on_template_string(self, tree: Tree) -> Node:
        return s.Template([self.expression(part) for part in self.items(tree)])

    def on_member_expression(self, tree: Tree) -> Node:
        owner, name = self.part(tree, "object"), self.text(tree.child_by_field_name("property"))
        return s.Name(name) if type(owner) is s.Name and owner.name == "exports" else s.Attribute(owner, name)

    def on_generic_type(self, tree: Tree) -> Node:
        return self.part(tree, "name")

    def on_subscript_expression(self, tree: Tree) -> Node:
        return s.Subscript(self.part(tree, "object"), self.part(tree, "index"))

    def on_call_expression(self, tree: Tree) -> Node:
        called = tree.child_by_field_name("function") or tree.child_by_field_name("constructor")
        listed = tree.child_by_field_name("arguments")
        trees = [] if listed is None else self.items(listed) if listed.type == "arguments" else [listed]
        callee, arguments = self.expression(called), [self.expression(argument) for argument in trees]
        if isinstance(callee, s.Attribute) and callee.name == "find" and _is_reversed(callee.owner):
            callee.name = "findLast"
        if arguments and isinstance(arguments[0], s.Constant) and self.text(called) in ("require", "import"):
            return s.Import(str(arguments[0].value), None)
        callee = s.Attribute(callee, "__init__") if isinstance(callee, s.Super) else callee
        return s.Call(callee, arguments, (), self.site(tree))

    on_new_expression = on_call_expression

    def on_array(self, tree: Tree) -> Node:
        return s.ListOf([self.expression(item) for item in self.items(tree)])

    def on_array_pattern(self, tree: Tree) -> Node:
        """A place may be left empty, as in `[, value]`."""
        places: list[Node] = [s.UNSUPPORTED]
        for child in tree.children:
            if child.type == ",":
                places.append(s.UNSUPPORTED)
            elif child.is_named and child.type != "comment":
                places[-1] = self.expression(child)
        return s.ListOf(places)

    def on_spread_element(self, tree: Tree) -> Node:
        return s.Spread(self.first(tree))

    on_rest_pattern = on_spread_element

    def on_assignment_pattern(self, tree: Tree) -> Node:
        return s.Logic("??", self.part(tree, "left"), self.part(tree, "right"))

    def _pair(self, tree: Tree) -> tuple[Node | None, Node]:
        if tree.type in ("spread_element", "rest_pattern"):
            return None, self.first(tree)
        if key := tree.child_by_field_name("key"):
            named = self.constant(self.text(key), key) if key.type == "property_identifier" else self.expression(key)
            return named, self.part(tree, "value")
        if tree.type == "method_definition":
            function = self.on_arrow_function(tree)
            return self.constant(function.name, tree), function
        name = self.text(tree.child_by_field_name("left") or tree)
        default = self.optional_part(tree, "right")
        return self.constant(name, tree), s.Logic("??", s.Name(name), default) if default else s.Name(name)

    def on_object(self, tree: Tree) -> Node:
        return s.DictOf([self._pair(item) for item in self.items(tree)])

    on_object_pattern = on_object

    def on_binary_expression(self, tree: Tree) -> Node:
        operator = self.text(tree.child_by_field_name("operator"))
        left, right = self.part(tree, "left"), self.part(tree, "right")
        if operator in LOGIC:
            return s.Logic(LOGIC[operator], left, right)
        if operator in COMPARISONS:
            return s.Comparison(COMPARISONS[operator], left, right, self.site(tree))
        return s.Arithmetic(operator, left, right, self.site(tree))

    def on_unary_expression(self, tree: Tree) -> Node:
        operator, operand = self.text(tree.child_by_field_name("operator")), self.part(tree, "argument")
        return (
            s.Not(operand)
            if operator == "!"
            else s.Arithmetic(operator, self.constant(0, tree), operand, self.site(tree))
        )

    def on_ternary_expression(self, tree: Tree) -> Node:
        return s.Conditional(*(self.part(tree, name) for name in ("condition", "consequence", "alternative")))

    def on_yield_expression(self, tree: Tree) -> Node:
        delegates = any(child.type == "*" for child in tree.children)
        return s.Yield(s.Spread(self.first(tree)) if delegates else self.first(tree))

    def on_jsx_element(self, tree: Tree) -> Node:
        inside = [self.expression(child) for child in self.items(tree) if child.type != "identifier"]
        return s.Call(s.Name(MARKUP), [node for node in inside if node is not UNSUPPORTED], (), self.site(tree))

    on_jsx_self_closing_element = on_jsx_opening_element = on_jsx_element

    def on_jsx_attribute(self, tree: Tree) -> Node:
        return self.expression(tree.named_children[-1]) if tree.named_child_count > 1 else UNSUPPORTED


def _is_reversed(node: Node) -> bool:
    return isinstance(node, s.Call) and getattr(node.callee, "name", "") in ("reverse", "toReversed")
