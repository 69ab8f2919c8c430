import ast
from pathlib import Path

import pytest

import grader
from grader.index.files import File
from grader.index.languages import PYTHON

OWN_FILES = sorted(Path(grader.__file__).with_name("index").glob("*.py"))


def scanned(text):
    return File("app.py", text.encode(), PYTHON)


def named(text, is_call):
    return [use.name for use in scanned(text).uses if use.is_call == is_call]


def texts(file, spans):
    return [file.text(span).decode() for span in spans]


@pytest.mark.parametrize("path", OWN_FILES, ids=lambda path: path.name)
def test_definitions_and_calls_are_those_that_pythons_parser_finds(path):
    nodes, file = list(ast.walk(ast.parse(path.read_bytes()))), File("app.py", path.read_bytes(), PYTHON)
    kinds = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef
    defined = {(node.name, node.lineno, node.end_lineno) for node in nodes if isinstance(node, kinds)}
    assert {(each.name, each.place.line, each.place.end_line) for each in file.definitions} == defined
    callees = [node.func for node in nodes if isinstance(node, ast.Call)]
    callees += [node.cls for node in nodes if isinstance(node, ast.MatchClass)]
    called = {(getattr(each, "id", None) or getattr(each, "attr", None), each.end_lineno) for each in callees}
    assert {(use.name, use.place.line) for use in file.uses if use.is_call} == {each for each in called if each[0]}
    assert file.uses_of(file.names) == file.uses


@pytest.mark.parametrize(
    ("text", "calls"),
    [
        ("if (a) and not (b): return (run(c))", ["run"]),
        ("def run(command=default()): ...\nclass Shell(Tool): ...", ["default"]),
        ("""run("eval(x)", 'exec(y)')  # os.system(z)""", ["run"]),
        ('"""It\'s "quoted": eval(x)\n"""\nrun()', ["run"]),
        ('f"{eval(x)} and exec(y) and {{compile(z)}}"', ["eval"]),
        ('f"{eval(call["code"])}" + run()', ["eval", "run"]),
        ("""rf'{dumps({"a": {"b": "exec(c)"}})}'""", ["dumps"]),
        ('"{eval(x)}"', []),
        ("print('never closed\nrun()", ["print", "run"]),
        ("match (kind):\n    case (a, b): case(match(a))", ["case", "match"]),
        ("größe(1)", ["größe"]),
    ],
)
def test_calls(text, calls):
    assert named(text, is_call=True) == calls


@pytest.mark.parametrize(
    ("text", "mentions"),
    [
        ("Agent(tools=[search, self.shell], then=done)", ["search", "shell", "done"]),
        ("TABLE = {key: handler, 'b': tools.other}", ["handler", "other"]),
        ("start(\n    work  # a remark\n)", ["work"]),
        ("start(make().run)", ["run"]),
        ("def run(search, shell: Tool): ...", []),
        ("known: dict[str, Tool] = table[search]", []),
        ("from tools import (search, shell)\nfor search, shell in (a, b): ...", []),
        ("check(a == search, 1 + tools.shell)", []),
    ],
)
def test_names_that_are_handed_on(text, mentions):
    assert named(text, is_call=False) == mentions


@pytest.mark.parametrize(
    "body",
    [
        "    run(\nfirst,\n)\n    last()\n",
        '    run("""\ndef other():\n""")\n    last()\n',
        "    a = b + \\\nc\n# a remark\n\n    last()\n",
        "\trun()\r\n\r\n\tlast()\r\n",
        "    broken(\n    last()\n",
    ],
)
def test_a_function_ends_with_its_last_indented_statement(body):
    file = scanned(f"async def act():\n{body}after()\n")
    assert [each.name for each in file.definitions] == ["act"]
    assert [use.function.name for use in file.uses_of(["last", "after"])] == ["act", ""]


def test_imports():
    text = "import a.b, c.d as e\nfrom .f import (g,\n  h as i)\nif x: import j; from k \\\n import l\n'import m'"
    assert scanned(text).imports == {
        "a": ("a", None),
        "e": ("c.d", None),
        "g": (".f", "g"),
        "i": (".f", "h"),
        "j": ("j", None),
        "l": ("k", "l"),
    }


def test_types_and_bases():
    file = scanned(
        "class Bot[T](base.Agent, Generic[T], metaclass=Meta):\n"
        "    memory: 'Memory'\n"
        "    def run(self, shell: Optional[Shell], options={key: Value}):\n"
        "        self.client: Any = openai.OpenAI(\n"
        "            proxy=Proxy())\n"
        "        try: Other\n"
    )
    assert file.types == {"memory": "Memory", "shell": "Shell", "client": "openai.OpenAI"}
    assert [each.bases for each in file.definitions] == [["Agent", "Generic"], []]


def test_loops_comparisons_and_decorators():
    file = scanned(
        "@app.tool()\n"
        "def act() -> None:\n"
        "    for call in calls: run(call << 1)\n"
        "    for step in range(9): run([n for n in range(3)])\n"
        "    while ready and len(self.steps) + 1 <= limits['steps']:\n"
        "        run()\n"
    )
    assert [text.split()[:2] for text in texts(file, file.loops)] == [["for", "step"], ["while", "ready"]]
    assert texts(file, file.comparisons) == ["len(self.steps) + 1 <= limits['steps']"]
    assert [mark.name for mark in file.annotations] == ["tool"]


@pytest.mark.parametrize("piece", ["def f(", "class A(b): ", "while ", "def f[", "(\ndef f():"])
def test_only_what_starts_a_statement_has_a_block_to_search(piece):
    file = scanned(piece * 5000 + ")" * 5000)
    assert len(file.definitions) + len(file.loops) <= 1
