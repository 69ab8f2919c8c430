"""Parsing a Python file one definition at a time gives what parsing it whole does."""

import ast
from pathlib import Path

import pytest

import grader
from grader.program import syntax
from grader.program.prose import split_prose
from grader.program.python import Piece

AWKWARD = {
    "a definition in a string": 'TEXT = """\ndef inside():\n    pass\n"""\ndef outside(): pass\n',
    "a string at the margin": '\ndef one():\n    return """\nat the margin\n""".strip()\ndef two(): pass\n',
    "a heading that ends a string": '\ndef one():\n    return """\n# Answer:"""\ndef two():\n    return """x"""\n',
    "quotes in quotes": "\ndef one():\n    return '\"\"\"'\ndef two():\n    return 1  # '''\ndef three(): pass\n",
    "a list at the margin": "\ndef one():\n    x = [\n1,\n]\n    def inner(): pass\ndef two(): pass\n",
    "the same, hidden by a text": "\ndef one():\n    x = [')',\n1,\n]\n    def inner(): pass\ndef two(): pass\n",
    "a bracket in a text": "\ndef one():\n    return '('\ndef two(): pass\n",
    "a continued line": "\ndef one():\n    x = 1 + \\\n2\n    def inner(): pass\n",
    "a long signature": "\nclass A(\n    B,\n):\n    def one(\n        self,\n    ):\n        pass\n    x = 1\n",
    "a comment at the margin": "\ndef one():\n    x = 1\n# later\n    def inner(): pass\n",
    "a comment after a decorator": "\nclass A:\n    @property\n# why\n    def one(self): pass\n",
    "prose after a definition": '\ndef one():\n    pass\n"""Of the file."""\ndef two(): pass\n',
    "tabs": "\nclass A:\n\tdef one(self):\n\t\tpass\n\tdef two(self):\n\t\tpass\ndef three(): pass\n",
    "form feeds": "\ndef one():\n    x = 1\n\f\n    def inner(): pass\n\fdef two(): pass\n",
    "a call among the bases": "\nclass A(made(B)):\n    async def one(self):\n        pass\n",
    "a name that is not ASCII": "\ndef größe():\n    pass\nclass Ärger:\n    def één(self): pass\ndef a(): pass\n",
}
OWN_CODE = {path.name: path.read_text() for path in sorted(Path(grader.__file__).parent.glob("judge/*.py"))}


def outline(block):
    values = (node.value for node in block if isinstance(node, syntax.Assign))
    definitions = (value for value in values if isinstance(value, syntax.Definition) and value.name != "lambda")
    return [(each.name, each.at.line, each.at.end_line, outline(each.body)) for each in definitions]


def pythons_outline(body):
    definitions = (node for node in body if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef))
    return [
        (each.name, [*each.decorator_list, each][0].lineno, each.end_lineno, pythons_outline(each.body))
        for each in definitions
    ]


@pytest.mark.parametrize("source", (AWKWARD | OWN_CODE).values(), ids=list(AWKWARD | OWN_CODE))
def test_definitions_are_where_python_finds_them(source):
    complaints = []
    piece = Piece("a.py", 1, *split_prose(source.encode(), "a.py"), lambda _, why: complaints.append(why))
    assert outline(piece.statements()) == pythons_outline(ast.parse(source).body)
    assert complaints == []


def test_an_error_inside_a_function_is_reported_on_its_own_line_once_that_is_read():
    complaints = []
    source = b"import os\n\ndef broken():\n    x = = 1\n    return x\n"
    block = Piece("a.py", 1, *split_prose(source, "a.py"), lambda _, why: complaints.append(why)).statements()
    assert complaints == []
    assert block[-1].value.body
    assert complaints == ["has a syntax error at or after line 3; the rest was read"]
