"""Parses TypeScript and JavaScript, with the valid code that tree-sitter's grammar doesn't know."""

import re
from collections.abc import Iterator

import tree_sitter_typescript as grammars
from tree_sitter import Node as Tree

from grader.program.lowering import parser_for

IMPORT = rb"""import\(\s{0,80}(?:"[^"\n]{0,300}"|'[^'\n]{0,300}')\s{0,80}\)"""
# Each match is respelled, at the same length and on the same lines, as something of the same shape that the grammar
# knows. Names and operators are still read from the original text.
RESPELLINGS = [
    # A module as a type. At run time `import()` gives a promise.
    (re.compile(rb"(?<=typeof )%b|\b%b(?=\s{0,80}\.(?!(?:then|catch|finally)\b))" % (IMPORT, IMPORT)), b"_"),
    # In markup, an ampersand need not start an entity.
    (re.compile(rb"(?<!&)&(?!&)"), b"|"),
    (re.compile(rb"(?<=export )type(?= \*)"), b""),
    # A type parameter's variance.
    (re.compile(rb"(?<=[<,\s])(?:in out|in|out)(?= [A-Z]\w{0,80}(?:[,>]| extends | = ))"), b""),
    # A word that is a keyword only before a name, used as a name.
    (re.compile(rb"\b(?:abstract|accessor|declare|namespace|override|satisfies|using)(?=[\[.,;:)]|\?\.| =)"), b"_"),
    (re.compile(rb"""(?<=["'] )(?:with|assert) \{[^{}]{0,200}\}"""), b""),
]
TYPES = frozenset(
    ["type_annotation", "type_arguments", "type_parameters", "type_alias_declaration", "interface_body", "object_type"]
)
MARKUP_TEXT = frozenset(["jsx_element", "string"])


def parse(path: str, source: bytes) -> Tree:
    parser = parser_for(grammars.language_typescript if path.endswith("ts") else grammars.language_tsx)
    root = parser.parse(source).root_node
    for pattern, spelling in RESPELLINGS:
        if not root.has_error:
            break
        if (respelled := _respelled(source, pattern, spelling)) != source:
            other = parser.parse(respelled).root_node
            if _bytes_lost(other) < _bytes_lost(root) or _first_byte_lost(other) > _first_byte_lost(root):
                source, root = respelled, other
    return root


def first_fault(root: Tree) -> Tree | None:
    """The first top-level statement with an error through which something that runs may have been lost."""
    faults = (child for child in root.children if not all(map(_loses_nothing, _errors(child))))
    return next(faults, root if root.is_error else None) if root.has_error else None


def _respelled(source: bytes, pattern: re.Pattern[bytes], spelling: bytes) -> bytes:
    return pattern.sub(lambda found: spelling + re.sub(rb"[^\n]", b" ", found[0][len(spelling) :]), source)


def _errors(tree: Tree) -> Iterator[Tree]:
    pending = [tree]
    while pending:
        if (tree := pending.pop()).is_error or tree.is_missing:
            yield tree
        else:
            pending += (child for child in reversed(tree.children) if child.has_error)


def _bytes_lost(root: Tree) -> int:
    return sum(error.end_byte - error.start_byte + 1 for error in _errors(root))


def _first_byte_lost(root: Tree) -> int:
    return next(_errors(root)).start_byte if root.has_error else root.end_byte


def _loses_nothing(error: Tree) -> bool:
    if error.is_missing:  # the grammar makes one up between a tag's type arguments and its template
        return error.type == "!"
    text, around = error.text or b"", error.parent
    if around and around.type in MARKUP_TEXT and text.startswith(b"&"):
        return b"{" not in text
    # An error of several lines may have swallowed the code after a type that was never closed.
    while around and around.type not in TYPES and b"\n" not in text:
        around = around.parent
    return around is not None and b"\n" not in text
