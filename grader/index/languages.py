"""The languages that are indexed. Each is a tree-sitter grammar, and each but Python has a query file too."""

import re
from functools import cache
from importlib import import_module
from itertools import chain
from operator import attrgetter
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from tree_sitter import Language, Node, Parser, Query, QueryCursor

QUERIES = Path(__file__).with_name("queries")
DEFINITIONS = {"function", "class"}
MAX_DEPTH = 200  # of a syntax tree; a query's time grows with the square of it
# Rust's tests mostly end the file that they test, and are often half of it, so they are not even parsed.
CLOSING_TESTS = re.compile(rb"\n#\[cfg\(test\)\]\nmod \w+ \{\n(?:(?:[ \t][^\n]*+)?\n)*+\}\s*+\Z")

# By the name of a capture, the start and the end of each in turn. `function.whole` has the body of each `function`.
Captures = dict[str, list[int]]
_byte_range = attrgetter("byte_range")


class Grammar(NamedTuple):
    language: str  # also the name of its query file
    package: str
    function: str = "language"
    sees_other_files: bool = False  # a bare name can mean what another file defines, with no import of that name
    omits_self: bool = False  # a bare name can mean a method of the class that it is used in


PYTHON = Grammar("python", "tree_sitter_python")
TYPESCRIPT = Grammar("typescript", "tree_sitter_typescript", "language_typescript")
TSX = Grammar("typescript", "tree_sitter_typescript", "language_tsx")
GRAMMARS = {
    **dict.fromkeys((".py", ".pyw", ".ipynb"), PYTHON),
    **dict.fromkeys((".ts", ".mts", ".cts"), TYPESCRIPT),
    **dict.fromkeys((".tsx", ".js", ".jsx", ".mjs", ".cjs"), TSX),
    ".go": Grammar("go", "tree_sitter_go", sees_other_files=True),
    ".rs": Grammar("rust", "tree_sitter_rust", sees_other_files=True),
    ".java": Grammar("java", "tree_sitter_java", sees_other_files=True, omits_self=True),
    ".cs": Grammar("csharp", "tree_sitter_c_sharp", sees_other_files=True, omits_self=True),
}


def grammar_of(path: str) -> Grammar | None:
    return GRAMMARS.get(PurePosixPath(path).suffix)


@cache
def _language(grammar: Grammar) -> Language:
    return Language(getattr(import_module(grammar.package), grammar.function)())


@cache
def _query(grammar: Grammar) -> Query:
    return Query(_language(grammar), (QUERIES / f"{grammar.language}.scm").read_text())


def parse(source: bytes, grammar: Grammar) -> Node:
    return Parser(_language(grammar)).parse(source).root_node


def captures_in(source: bytes, grammar: Grammar, tree: Node | None = None) -> Captures:
    """A `tree` spares the parsing, unless its text was mended first."""
    tests = CLOSING_TESTS.search(source) if grammar.language == "rust" else None
    if tree is None or tree.text != source[tree.start_byte : tree.end_byte]:
        tree = parse(source[: tests.start()] if tests else source, grammar)
    cursor = QueryCursor(_query(grammar))
    cursor.set_max_start_depth(MAX_DEPTH)
    found = cursor.captures(tree)
    for kind in DEFINITIONS & found.keys():
        found[f"{kind}.whole"] = [name.parent or name for name in found[kind]]
    captures = {kind: list(chain.from_iterable(map(_byte_range, nodes))) for kind, nodes in found.items()}
    if tests:
        captures.setdefault("ignored", []).extend(tests.span())
    return captures
