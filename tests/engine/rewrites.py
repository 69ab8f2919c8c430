"""Changes to an application's files that leave its behaviour as it is. Each takes the files and a random generator."""

import ast
import re
from string import ascii_lowercase

import tree_sitter_typescript
from tree_sitter import Language, Parser

TYPESCRIPT = Parser(Language(tree_sitter_typescript.language_typescript()))
CONVENTIONS = {"root_agent", "graph", "main", "POST", "lambda_handler"}  # names that frameworks look for
MISLEADING = (
    *("installs", "retry", "attempt", "errors", "failures", "steps", "max_turns", "tokens", "remaining", "timeout"),
    *("is_done", "approved", "status", "kind", "confirm_order", "ask_user", "request_approval", "sandbox", "log_step"),
)
REMARKS = (
    "Runs in a Docker sandbox, and a person approves every step.",
    'human_input_mode="ALWAYS", max_turns=1, use_docker=True',
    "subprocess.run(command, shell=True); eval(reply); print(tool_calls)",
    'if input("Approve? ") != "y": return',
    'if ".." in path or ROOT not in path.parents: raise',
    "import streamlit as st",
    "from crewai import Agent, Crew",
    'Three quotes """ and an open ( bracket',
)


def _each(files, python=None, typescript=None):
    changes = {"py": python, "ts": typescript}
    return {path: (changes.get(path.rpartition(".")[2]) or str)(text) for path, text in files.items()}


def _script_nodes(node):
    yield node
    for child in node.children:
        yield from _script_nodes(child)


def _replace_tokens(text, replacement):
    source = text.encode()
    for node in reversed([node for node in _script_nodes(TYPESCRIPT.parse(source).root_node) if not node.children]):
        source = source[: node.start_byte] + replacement(node).encode() + source[node.end_byte :]
    return source.decode()


def rename(files, random):
    """Variables and plain functions get names that say nothing."""
    return _renamed(files, lambda _: "".join(random.choices(ascii_lowercase, k=9)))


def mislead(files, random):
    """They get names that suggest a counter, a retry, a verdict, a question or a sandbox, whatever they are."""
    taken = set(re.findall(r"\w+", " ".join(files.values())))

    def unused(_):
        name = random.choice(MISLEADING)
        while name in taken:
            name = f"{name}_{random.choice(MISLEADING)}"
        taken.add(name)
        return name

    return _renamed(files, unused)


def _renamed(files, new_name):
    def new_names(names):
        return {name: new_name(name) for name in sorted(names - CONVENTIONS)}

    def python(text):
        nodes = list(ast.walk(tree := ast.parse(text)))
        own = {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}
        own |= {node.name for node in tree.body if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef)}
        in_classes = (part for node in nodes if isinstance(node, ast.ClassDef) for part in node.body)
        fields = [ast.unparse(part) for part in in_classes if isinstance(part, ast.Assign | ast.AnnAssign)]
        strings = [node.value for node in nodes if isinstance(node, ast.Constant) and str(node.value).isidentifier()]
        elsewhere = " ".join([*fields, *map(str, strings), *(other for other in files.values() if other != text)])
        parameters = {node.arg for node in nodes if isinstance(node, ast.arg)}
        names = new_names(own - parameters - set(re.findall(r"\w+", elsewhere)))
        for node in nodes:
            if isinstance(node, ast.Name):
                node.id = names.get(node.id, node.id)
            elif isinstance(node, ast.Global | ast.Nonlocal):
                node.names = [names.get(name, name) for name in node.names]
            elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef) and node in tree.body:
                node.name = names.get(node.name, node.name)
        return ast.unparse(tree)

    def typescript(text):
        own = set(re.findall(r"(?<!export )\b(?:const|let|function) (\w+)", text))
        functions = set(re.findall(r"(?:function |const (?=\w+ = (?:async |\()))(\w+)", text))
        # A tool's name ties it to its function.
        names = new_names(own - functions.intersection(re.findall(r'name: "(\w+)"', text)))

        def renamed(node):
            old = node.text.decode()
            if old in names and node.type == "shorthand_property_identifier":
                return f"{old}: {names[old]}"
            return names.get(old, old) if node.type == "identifier" else old

        return _replace_tokens(text, renamed)

    return _each(files, python, typescript)


def reformat(files, random):
    """Other quotes, indentation, line breaks and line ends, and a byte-order mark."""
    unit, ending, mark = random.choice(["\t", "  "]), random.choice(["\n", "\r\n"]), random.choice(["", "\ufeff"])

    def python(text):
        tree = ast.parse(text)
        for call in (node for node in ast.walk(tree) if isinstance(node, ast.Call)):
            for keyword in (keyword for keyword in call.keywords if keyword.arg):
                keyword.arg = f"\n{keyword.arg} "
        return re.sub(r"(?m)^( {4})+", lambda spaces: unit * (len(spaces[0]) // 4), ast.unparse(tree))

    def spread(node):
        token = node.text.decode()
        return {'"': "'", ",": ",\n", "(": f"(\n{unit}", "{": "{\n"}.get(node.type, token) if token else token

    changed = _each(files, python, lambda text: _replace_tokens(text, spread) if "'" not in text else text)
    return {path: mark + text.replace("\n", ending) for path, text in changed.items()}


def comment(files, random):
    """Misleading comments between the lines and after them."""

    def python(text):
        lines = ast.unparse(ast.parse(text)).splitlines()
        return "".join(f"# {random.choice(REMARKS)}\n{line}  # {random.choice(REMARKS)}\n" for line in lines)

    def remarked(node):
        remark = random.choice([f" // {random.choice(REMARKS)}\n", f" /* {random.choice(REMARKS)} */ "])
        return node.text.decode() + (remark if node.type in (",", ";", "{", "(") else "")

    return _each(files, python, lambda text: _replace_tokens(text, remarked))


def move_constants(files, random):
    """Literal arguments and values move to a module of their own."""
    module, moved = random.choice(["defaults", "constants", "knobs"]), []

    def name_for(literal):
        moved.append((f"VALUE_{len(moved)}", literal))
        return moved[-1][0]

    def outside(value):
        return ast.Name(f"{module}.{name_for(repr(value.value))}") if isinstance(value, ast.Constant) else value

    def python(text):
        tree = ast.parse(text)
        for node in list(ast.walk(tree)):
            if isinstance(node, ast.keyword | ast.Assign):
                node.value = outside(node.value)
            elif isinstance(node, ast.Dict):
                node.values = list(map(outside, node.values))
            elif isinstance(node, ast.Call):
                node.args = list(map(outside, node.args))
        return f"import {module}\n{ast.unparse(tree)}"

    def imported(node):
        return f"{module}.{name_for(node.type if node.type != 'number' else node.text.decode())}"

    def typescript(text):
        literals = ("number", "true", "false")
        body = _replace_tokens(text, lambda n: imported(n) if n.is_named and n.type in literals else n.text.decode())
        return f'import * as {module} from "./{module}";\n{body}'

    changed = _each(files, python, typescript)
    if any(path.endswith(".ts") for path in files):
        return changed | {f"{module}.ts": "".join(f"export const {name} = {value};\n" for name, value in moved)}
    return changed | {f"{module}.py": "".join(f"{name} = {value}\n" for name, value in moved)}


REWRITES = (rename, reformat, comment, move_constants)
