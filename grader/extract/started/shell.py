"""The commands of a shell script, with their variables filled in as the script ships."""

import operator
import re
from collections.abc import Iterator, Mapping, Sequence
from fnmatch import fnmatchcase
from functools import cache
from typing import NamedTuple

from tree_sitter import Language, Node, Parser

from grader.extract.given import UNKNOWN, Given
from grader.extract.started.limits import LimitError
from grader.extract.started.options import unknown_words
from grader.facts import Fact, Place

MAX_NODES = 200_000
MAX_DEPTH = 300
MAX_TEXT = 20_000
MAX_WORDS = 500
COUNTS = re.compile(rb" -(?:lt|le|gt|ge) |\(\(.{0,200}[<>]")
FINDS_PROGRAM = re.compile(r"(?:which|command -v|type -p) +([\w-]+)")
EXPANSION = re.compile(r"\$\{?(\w+|[@*])(\[[@*]\])?(?:(:?[-=+?])(.*))?\}?", re.S)
UNSURE = "a test that could not be settled decides it"
COMPARISONS = {
    "-eq": operator.eq,
    "-ne": operator.ne,
    "-lt": operator.lt,
    "-le": operator.le,
    "-gt": operator.gt,
    "-ge": operator.ge,
}

Changes = dict[str, list[Given] | None]  # the variables that a branch sets, with their values before it


class Surroundings(NamedTuple):
    restart: Fact | None = None  # a loop with no bound
    has_terminal: bool = True
    discards_output: bool = False
    function: str = ""
    untaken: int = 0  # how many of the branches around it are not taken as the script ships
    is_unsettled: bool = False  # it is in the `else` of a test that could not be settled


class Command(NamedTuple):
    words: list[Given]
    environment: list[Given]
    surroundings: Surroundings


@cache
def _parser() -> Parser:
    import tree_sitter_bash

    return Parser(Language(tree_sitter_bash.language()))


def _text(node: Node | None) -> str:
    return (node.text or b"").decode(errors="replace") if node else ""


class Script:
    """A variable that nothing sets is taken to be empty in a test, and unknown in a command."""

    def __init__(self, text: str, start: Place, variables: Mapping[str, Given] | None = None) -> None:
        self.commands: list[Command] = []
        self._start = start
        self._variables = {name: [given] for name, given in (variables or {}).items()}
        self._arrays: set[str] = set()
        self._functions: dict[str, Node] = {}
        self._called: set[str] = set()
        self._changes: list[Changes] = []  # for each open branch
        self._nodes = self._depth = 0
        self._run(_parser().parse(text.encode(errors="replace")).root_node, Surroundings())
        for name in [name for name in self._functions if name not in self._called]:
            if name not in self._called:
                self._call(name, [], Surroundings())

    def _place(self, node: Node) -> Place:
        return Place(path=self._start.path, line=self._start.line + node.start_point.row)

    def _run(self, node: Node, around: Surroundings, more_words: Sequence[Node] = ()) -> None:
        self._nodes += 1
        if self._nodes > MAX_NODES or self._depth > MAX_DEPTH:
            raise LimitError
        self._depth += 1
        match node.type:
            case "command":
                self._command(node, around, more_words)
            case "variable_assignment":
                self._assign(node, around)
            case "function_definition":
                self._functions[_text(node.child_by_field_name("name"))] = node.named_children[-1]
            case "if_statement":
                self._if(node.named_children, around)
            case "elif_clause":  # the clause that follows it is its `else`
                following = node.next_named_sibling
                while following and following.type == "comment":
                    following = following.next_named_sibling
                self._if([*node.named_children, *filter(None, [following])], around)
            case "case_statement":
                self._case(node, around)
            case "list" if len(node.children) == 3 and node.children[0].type == "test_command":
                holds = self._test(node.children[0])
                self._branch(
                    node.children[2:], holds if holds is None or node.children[1].type == "&&" else not holds, around
                )
            case "redirected_statement":
                self._redirected(node, around)
            case "list" | "pipeline":
                for position, child in enumerate(children := node.named_children, 1):
                    is_piped = node.type == "pipeline"
                    inner = around._replace(has_terminal=around.has_terminal and not is_piped)
                    self._run(child, inner, more_words if position == len(children) else ())
            case _:
                self._block(node, around)
        self._depth -= 1

    def _block(self, node: Node, around: Surroundings) -> None:
        if node.type == "for_statement":
            self._set(_text(node.child_by_field_name("variable")), [Given(UNKNOWN, self._place(node))])
        elif node.type in ("while_statement", "c_style_for_statement"):
            around = around._replace(restart=self._restart(node) or around.restart)
        elif node.type == "command_substitution":
            around = around._replace(has_terminal=False)
        for child in node.named_children:
            # `while read` goes through the input, wherever that comes from.
            is_test = node.type == "while_statement" and child.type != "do_group"
            self._run(child, around._replace(has_terminal=False) if is_test else around)

    def _restart(self, loop: Node) -> Fact | None:
        """None for a loop that counts, goes through its input, or waits for a person."""
        test, body = (
            part.text or b"" if (part := loop.child_by_field_name(name)) else b"" for name in ("condition", "body")
        )
        is_counted = COUNTS.search(test) or (loop.type == "c_style_for_statement" and test)
        if is_counted or re.search(rb"\b(read|getopts)\b", test) or re.search(rb"\bread +-\w*p\b", body):
            return None
        may_count = bool(COUNTS.search(body) and re.search(rb"\b(break|exit)\b", body))
        note = "a loop starts the agent again, " + ("and may count its rounds" if may_count else "with no bound")
        return Fact(name="restart", place=self._place(loop), note=note, guessed=may_count)

    def _redirected(self, node: Node, around: Surroundings) -> None:
        body, *redirects = node.named_children
        text = " ".join(_text(each)[:200] for each in redirects if each.type == "file_redirect")
        discards = bool(re.search(r"&> */dev/null|(?<!2)> */dev/null.*2>(&1| */dev/null)", text))
        # The grammar takes the words that follow a redirection for its own.
        words = [word for each in redirects for word in each.children_by_field_name("destination")[1:]]
        words += (word for each in redirects for word in each.children_by_field_name("argument"))
        has_terminal = around.has_terminal and bool(text) and text.startswith("2>")
        inner = around._replace(has_terminal=has_terminal, discards_output=around.discards_output or discards)
        self._run(body, inner, words)
        for each in redirects:
            self._run(each, around._replace(has_terminal=False))

    def _if(self, children: Sequence[Node], around: Surroundings) -> None:
        ends = next(
            (n for n, child in enumerate(children) if child.type in ("elif_clause", "else_clause")), len(children)
        )
        if not children or not ends:
            return
        holds, otherwise = self._test(children[0]), children[ends : ends + 1]
        self._run(children[0], around)
        untaken = around._replace(untaken=around.untaken + 1)
        changed = self._branch(children[1:ends], holds, untaken if holds is False else around)
        if holds is None:  # both branches start from the same values, and the first one's hold afterwards
            first = {name: self._variables[name] for name in changed}
            self._variables |= {name: before or [] for name, before in changed.items()}
            for name in first.keys() & self._branch(otherwise, None, around._replace(is_unsettled=True)):
                first[name] = [each._replace(doubt=UNSURE) for each in first[name]]
            self._variables |= first
        else:
            self._branch(otherwise, not holds, untaken if holds else around)

    def _case(self, node: Node, around: Surroundings) -> None:
        subject, is_taken = self._tested(node.child_by_field_name("value")), False
        for item in (child for child in node.named_children if child.type == "case_item"):
            patterns = item.children_by_field_name("value")
            fits = not is_taken and any(fnmatchcase(subject, _text(each).strip("\"'")[:100]) for each in patterns)
            is_taken |= fits
            self._branch(item.named_children[len(patterns) :], None if UNKNOWN in subject else fits, around)

    def _branch(self, nodes: Sequence[Node], holds: bool | None, around: Surroundings) -> Changes:
        """Commands count in every branch. What one that isn't taken sets is only within the range afterwards."""
        self._changes.append({})
        for node in nodes:
            self._run(node, around)
        for name, before in (changes := self._changes.pop()).items():
            after, old = self._variables[name], before or []
            kept = old if after[: len(old)] == old and name in self._arrays else []
            if holds is False:
                added = [each._replace(presence="off") for each in after[len(kept) :]]
                after = [*kept, *added] if name in self._arrays or not any(each.text for each in old) else old
            elif holds is None and before:
                after = [*kept, *(each._replace(doubt=UNSURE) for each in after[len(kept) :])]
            self._variables[name] = after
            if self._changes:
                self._changes[-1].setdefault(name, before)
        return changes

    def _test(self, node: Node, depth: int = 0) -> bool | None:
        """None if it can't be settled. A program that the script looks for is taken to be installed."""
        parts = [part for part in node.children if part.type not in ("[", "]", "[[", "]]")]
        if depth > MAX_DEPTH or not parts:
            return None
        if node.type in ("command", "redirected_statement"):
            return True if FINDS_PROGRAM.match(_text(node)) else None
        if node.type == "test_command" and parts[0].type.endswith("_expression"):
            return self._test(parts[0], depth + 1)
        sign = _text(parts[-2]) if len(parts) > 1 else "-n"
        if sign in ("&&", "||"):
            sides, deciding = [self._test(part, depth + 1) for part in (parts[0], parts[-1])], sign == "||"
            return deciding if deciding in sides else None if None in sides else not deciding
        if sign == "!":
            return None if (holds := self._test(parts[-1], depth + 1)) is None else not holds
        if node.type not in ("test_command", "unary_expression", "binary_expression") or any(
            p.type.endswith("_expression") for p in parts
        ):
            return None
        left, right = self._tested(parts[0]) if len(parts) == 3 else "", self._tested(parts[-1])
        if sign in COMPARISONS and re.fullmatch(r"[0-9]{1,12} [0-9]{1,12}", f"{left} {right}"):
            return bool(COMPARISONS[sign](int(left), int(right)))
        if UNKNOWN in left + right or sign not in ("=", "==", "!=", "-n", "-z"):
            return None
        return (left == right) == (sign in ("=", "==", "-z"))

    def _tested(self, node: Node | None) -> str:
        words = self._words(node, Surroundings(), unset="") if node else []
        return "".join(UNKNOWN if each.doubt else each.text for each in words if each.presence != "off")

    def _set(self, name: str, value: list[Given]) -> None:
        if self._changes:
            self._changes[-1].setdefault(name, self._variables.get(name))
        self._variables[name] = value[:MAX_WORDS]

    def _assign(self, node: Node, around: Surroundings) -> None:
        name, value = _text(node.child_by_field_name("name")), node.child_by_field_name("value")
        before = self._variables.get(name, []) if any(child.type == "+=" for child in node.children) else []
        if value and value.type == "array":
            self._arrays.add(name)
            self._set(name, [*before, *(word for item in value.named_children for word in self._words(item, around))])
        else:
            self._set(name, [self._joined([*before, *(self._parts(value, around, UNKNOWN) if value else ())], node)])

    def _command(self, node: Node, around: Surroundings, more_words: Sequence[Node]) -> None:
        words: list[Given] = []
        environment = (
            {name: value[0] for name, value in self._variables.items() if name.isupper() and value}
            if len(self._variables) < MAX_WORDS
            else {}
        )
        for child in (*node.named_children, *more_words):
            if child.type == "variable_assignment":
                value = child.child_by_field_name("value")
                environment[_text(child.child_by_field_name("name"))] = self._joined(
                    self._parts(value, around, UNKNOWN) if value else [], child
                )
            elif child.type.endswith("_redirect"):
                around = around._replace(has_terminal=False)
            elif len(words) < MAX_WORDS:
                words += self._words(
                    child.named_children[0] if child.type == "command_name" and child.named_children else child, around
                )
        if words and words[0].text in self._functions:
            self._call(words[0].text, words[1:], around)
        elif words:
            words[0] = words[0]._replace(place=self._place(node))
            self.commands.append(
                Command(words, [given._replace(key=(name,)) for name, given in environment.items()], around)
            )

    def _call(self, name: str, arguments: list[Given], around: Surroundings) -> None:
        self._called.add(name)
        positional = {"@": arguments, **{str(number): arguments[number - 1 : number] for number in range(1, 10)}}
        saved = {key: self._variables.get(key, []) for key in positional}
        body = self._functions.pop(name)  # so that it doesn't call itself
        self._variables |= positional
        self._run(body, around._replace(function=around.function or name))
        self._variables |= saved
        self._functions[name] = body

    def _words(self, node: Node, around: Surroundings, unset: str = UNKNOWN) -> list[Given]:
        """An array gives each of its words, and a variable without quotes is split at spaces."""
        inner = node.named_children[0] if node.type == "string" and node.named_child_count == 1 else node
        found = EXPANSION.fullmatch(_text(inner)) if inner.type.endswith("expansion") else None
        if found and (found[2] or found[1] in "@*"):
            name = "@" if found[1] in "@*" else found[1]
            return self._variables.get(name, [] if name == "@" else [unknown_words(self._place(node))])
        word = self._joined(self._parts(node, around, unset), node)
        if (node.type == "word" and word.text == UNKNOWN) or node.type.endswith(("expansion", "substitution")):
            is_users = found and found[1].isdigit()  # what a user adds on the command line is not how it ships
            pieces = (piece.strip("\"'") for piece in word.text.split()[:MAX_WORDS])
            return [
                unknown_words(word.place) if piece == UNKNOWN and not is_users else word._replace(text=piece)
                for piece in pieces
            ]
        return [] if node.type == "comment" else [word]

    def _joined(self, parts: Sequence[Given], node: Node) -> Given:
        if len(parts) == 1:
            return parts[0]
        text = "".join(part.text for part in parts if part.presence != "off")
        doubt = next((part.doubt for part in parts if part.doubt), "")
        return Given(text if len(text) <= MAX_TEXT else UNKNOWN, self._place(node), doubt=doubt)

    def _parts(self, node: Node, around: Surroundings, unset: str) -> list[Given]:
        self._nodes += 1
        text, at = _text(node), self._place(node)
        if node.type == "concatenation":
            return [part for child in node.children for part in self._parts(child, around, unset)]
        if node.type == "string":
            return list(self._string(node, around, unset))
        if node.type in ("simple_expansion", "expansion"):
            return [self._expanded(text.strip(), at, unset)]
        if node.type in ("raw_string", "ansi_c_string"):
            return [Given(text.removeprefix("$")[1:-1], at)]
        if node.type.endswith(("substitution", "_expansion")):
            self._run(node, around)
            return [Given(program[1] if (program := FINDS_PROGRAM.search(text, 0, 100)) else UNKNOWN, at)]
        return [Given(re.sub(r"\\(.)", r"\1", text), at)]

    def _string(self, node: Node, around: Surroundings, unset: str) -> Iterator[Given]:
        source, done = node.text or b"", 1
        for child in [*(child for child in node.named_children if child.type != "string_content"), None]:
            start = (
                child.start_byte
                - node.start_byte
                + (_text(child).find("$") if child and "expansion" in child.type else 0)
                if child
                else len(source) - 1
            )
            if plain := source[done:start].decode(errors="replace"):
                yield Given(re.sub(r'\\([\\"$`])|\\\n', r"\1", plain), self._place(node))
            if child:
                yield from self._parts(child, around, unset)
                done = child.end_byte - node.start_byte

    def _expanded(self, text: str, at: Place, unset: str, depth: int = 0) -> Given:
        if not (found := EXPANSION.fullmatch(text.removesuffix("}"))):
            return Given(UNKNOWN, at)
        value, operator, other = self._variables.get(found[1], []), found[3] or "", (found[4] or "").strip("\"'")
        is_set = any(each.text and each.presence != "off" for each in value)
        if operator.endswith("+"):
            return Given(other if is_set else "", at)
        if operator.endswith(("-", "=")) and not is_set:
            is_nested = other.startswith("$") and depth < MAX_DEPTH
            return self._expanded(other, at, unset, depth + 1) if is_nested else Given(other, at, presence="on")
        if len(value) > 1:
            return Given(" ".join(each.text for each in value if each.presence != "off")[:MAX_TEXT], at)
        return value[0] if value else Given(unset, at)
