"""Turns the conditions of any language into branches."""

import re
from collections.abc import Iterator
from typing import Literal

from tree_sitter import Node

from grader.extract.edits.changed_files import Version
from grader.extract.edits.nodes import BLOCK, LIST, MAX_DEPTH, field_of, lines_of, operator_of, text_of, tidy_text
from grader.extract.edits.outline import Branch, Ending, Scope, Term
from grader.extract.edits.stances import guard_in

ENDINGS: dict[Ending, re.Pattern[str]] = {
    "raises": re.compile(r"\b(?:raise|throw|bail|panic|abort|exit)\b|\breturn Err\("),
    "leaves": re.compile(r"\b(?:return|continue|break)\b"),
}
RESULT = re.compile(r"\breturn\b[ (]*(?:Ok\(|Promise\.resolve\()?([^\n;]*)")
JOINS: dict[str, Literal["and", "or"]] = {"and": "and", "&&": "and", "or": "or", "||": "or"}
CASES = ("switch_case", "expression_case", "match_arm")
CHOICES = ("conditional_expression", "ternary_expression")
MAX_CASES = 100  # that fall through to one body


def branches_at(node: Node, version: Version, scope: Scope) -> Iterator[Branch]:
    kind, line = node.type, node.start_point.row + 1
    is_loop = kind.startswith(("while_", "for_"))
    condition = field_of(node, "condition", "right") if is_loop else field_of(node, "condition")
    if kind == "assert_statement" and node.named_children:
        terms = tuple(terms_of(node.named_children[0], is_negated=True))
        yield Branch(version, line, terms, scope, range(0), text_of(node), "raises")
    elif kind in CHOICES and (choice := _choice(node, version, scope)):
        yield choice
    elif kind in CASES:
        yield from _cases(node, version, scope)
    elif condition and (body := field_of(node, "consequence", "body")) and (statements := _statements(body)):
        branch = Branch(version, line, tuple(terms_of(condition)), scope, range(0), kind="loop" if is_loop else "test")
        yield _with_body(branch, statements)


def _choice(node: Node, version: Version, scope: Scope) -> Branch | None:
    parts = [each for each in node.named_children if "comment" not in each.type]
    if len(parts) != 3:
        return None
    # Python puts the condition in the middle.
    condition, *arms = parts if field_of(node, "condition") else (parts[1], parts[0], parts[2])
    asking = [arm for arm in arms if guard_in(text_of(arm)) == "approval"]
    if len(asking) != 1:
        return None
    terms = tuple(terms_of(condition, is_negated=asking[0] == arms[1]))
    return Branch(version, node.start_point.row + 1, terms, scope, range(0), text_of(asking[0]), kind="choice")


def _with_body(branch: Branch, statements: list[Node]) -> Branch:
    def own_text(statement: Node) -> str:
        return text_of(statement).partition("\n")[0] if field_of(statement, "condition", "body") else text_of(statement)

    last = "" if field_of(statements[-1], "condition") else text_of(statements[-1])
    ending: Ending = next((name for name, pattern in ENDINGS.items() if pattern.search(last.partition("\n")[0])), "")
    return branch._replace(
        body=range(lines_of(statements[0]).start, lines_of(statements[-1]).stop),
        body_text="\n".join(map(own_text, statements)),
        ending=ending,
        result=found[1].strip(" )") if (found := RESULT.match(last and tidy_text(statements[-1]))) else None,
    )


def _cases(node: Node, version: Version, scope: Scope) -> Iterator[Branch]:
    """One for each value. A case with no body has that of the next."""
    holder: Node | None = node
    for _ in range(MAX_CASES):
        if holder is None or holder.named_child_count > 1:
            break
        holder = holder.next_named_sibling
    statements = [each for part in (holder.named_children[1:] if holder else ()) for each in _statements(part)]
    if not (statements and node.named_children):
        return
    line = node.start_point.row + 1
    branch = _with_body(Branch(version, line, (), scope, range(0)), statements)._replace(body=range(line, line + 1))
    if node.type == "match_arm" and not branch.ending:
        branch = branch._replace(ending="leaves", result=text_of(statements[-1]))
    for value in re.split(r"[|,]", tidy_text(node.named_children[0])):
        yield branch._replace(terms=(Term(f"case == {value.strip()}", False, ""),))


def _statements(body: Node) -> list[Node]:
    if not BLOCK.search(body.type):
        return [body]
    return [each for child in body.named_children if "comment" not in child.type for each in _statements(child)]


def terms_of(
    node: Node, is_negated: bool = False, joined_by: Literal["and", "or", ""] = "", depth: int = 0
) -> Iterator[Term]:
    """Negations are moved inwards, and `x in (a, b)` is read as `x == a or x == b`."""
    children, operator = [each for each in node.named_children if "comment" not in each.type], operator_of(node)
    first = node.children[0].type if node.children else ""
    if depth < MAX_DEPTH and len(children) == 1 and first in ("(", "not", "!", "await"):
        yield from terms_of(children[0], is_negated != (first in ("not", "!")), joined_by, depth + 1)
    elif depth < MAX_DEPTH and operator in JOINS:
        join = JOINS[operator] if not is_negated else "or" if JOINS[operator] == "and" else "and"
        for child in children:
            yield from terms_of(child, is_negated, join, depth + 1)
    elif operator in ("in", "not in") and LIST.search(children[-1].type):
        is_negated ^= operator == "not in"
        join = "and" if is_negated else "or"
        yield from (
            Term(f"{tidy_text(children[0])} == {tidy_text(each)}", is_negated, join)
            for each in children[-1].named_children
        )
    elif operator in ("==", "===", "!=", "!==", "in", "not in"):
        relation = "in" if operator.endswith("in") else "=="
        text = f"{tidy_text(children[0])} {relation} {tidy_text(children[-1])}"
        yield Term(text, is_negated != operator.startswith(("!", "not")), joined_by)
    else:
        yield Term(tidy_text(node), is_negated, joined_by)
