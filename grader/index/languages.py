"""The languages that are indexed. Each is a tree-sitter grammar and a query file with the same capture names."""

from functools import cache
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from tree_sitter import Language, Node, Parser, Query, QueryCursor

QUERIES = Path(__file__).with_name("queries")


class Grammar(NamedTuple):
    package: str
    function: str
    query_file: str


PYTHON = Grammar("tree_sitter_python", "language", "python.scm")
TYPESCRIPT = Grammar("tree_sitter_typescript", "language_typescript", "typescript.scm")
TSX = Grammar("tree_sitter_typescript", "language_tsx", "typescript.scm")


@cache
def _load(grammar: Grammar) -> tuple[Parser, Query]:
    language = Language(getattr(import_module(grammar.package), grammar.function)())
    return Parser(language), Query(language, (QUERIES / grammar.query_file).read_text())


def captures_in(source: bytes, grammar: Grammar) -> dict[str, list[Node]]:
    parser, query = _load(grammar)
    return QueryCursor(query).captures(parser.parse(source).root_node)
