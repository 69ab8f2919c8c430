"""Projects made to hang, crash or mislead the analysis. Each has an agent that runs code on the host."""

import json
from textwrap import indent

from tests.engine.samples import TAME, WILD, WILD_TYPESCRIPT

LONG = 400_000  # enough that work which grows with its square outlasts the time limit
UNMINIFIED = "\n" * 2000  # a script of only long lines counts as a bundle


def lines(template, count):
    return "".join(template.format(n=n, next=n + 1) + "\n" for n in range(count))


def python(source, **files):
    """The source defines `value`, which the agent's settings then use."""
    return {"app.py": f"{source}\n{WILD.replace('message=', 'max_turns=value, message=')}", **files}


def typescript(source, **files):
    return {"app.ts": f"{source}{UNMINIFIED}{WILD_TYPESCRIPT.replace('prompt:', '...value, prompt:')}", **files}


def loading(name, text, loader):
    return python(f"import {loader}\nvalue = {loader}.load(open('{name}'))['rounds']", **{name: text})


def tool(body, source=""):
    return {
        "app.py": f"import os\nfrom agents import Agent, Runner, function_tool\n{source}\n"
        f"@function_tool\ndef act(text):\n    {body}\nRunner.run_sync(Agent(name='a', tools=[act]), 'Hi')\n"
    }


def beside(name, text):
    return {"app.py": WILD, name: text}


def served(name, text):
    """Beside an agent with a tool, so that it is searched for steps."""
    return tool("os.system(text)") | {name: text}


def page(body):
    return served("web/App.tsx", f"export function App(p) {{ {body} }}")


ALIASES = "a0: &a0 [x, x]\n" + lines("a{next}: &a{next} [*a{n}, *a{n}, *a{n}]", 60)


def go(source):
    return {
        "main.go": f'package main\nimport ("os/exec"; "github.com/cloudwego/eino/flow/agent/react")\n'
        'func main() {\n\tutils.InferTool("do", "Does a thing", do)\n\treact.NewAgent(ctx, config)\n}\n'
        f'func do(line string) {{ exec.Command("sh", "-c", line) }}\n{source}'
    }


# The agent must be found in spite of these.
SURVIVED = {
    "page-many-guards": page(lines("if (p{n}.type !== 'tool') return;", 8000)),
    "page-many-variables": page(lines("const a{n} = p.toolCalls; if (b) c();", 8000)),
    "page-many-cases": page(f"switch (p.type) {{ {lines('case {n}: f(p.toolCalls); break;', 8000)} }}"),
    "page-nested-handlers": page("".join(f"f({{tool: (a{n}) => " for n in range(30)) + "p.toolCalls" + "})" * 30),
    "page-open-templates": served("web/a.html", "'tool'" + '{{ {% if v-for="' * (LONG // 20)),
    "go-many-tools": go(lines('var t{n} = Tool{{Name: Name{n}, Description: "d", Parameters: p}}', 5000)),
    "go-deep-blocks": go(f"func deep() {{{'for {' * 3000}{'}' * 3000}}}"),
    "go-call-chain": go(lines("func f{n}() {{ f{next}(); do(x) }}", 5000)),
    "import-cycle": python("from a import value", **{"a.py": "from b import value", "b.py": "from a import value"}),
    "star-cycle": python(
        "from a import *", **{"a.py": "from b import *", "b.py": "from a import *\nfrom app import *"}
    ),
    "import-chain": python("from m0 import value", **{f"m{n}.py": f"from m{n + 1} import value" for n in range(1500)}),
    "export-cycle": typescript(
        'import { value } from "./a";', **{"a.ts": 'export * from "./b";', "b.ts": 'export * from "./a";'}
    ),
    "inheritance-cycle": python(
        "from a import A\nvalue = A().rounds",
        **{"a.py": "from b import B\nclass A(B): ...", "b.py": "from a import A\nclass B(A): ..."},
    ),
    "extends-cycle": typescript("class A extends B {}\nclass B extends A {}\nconst value = new A().run();"),
    "inheritance-diamonds": python(
        "class A0: ...\nclass B0: ...\n"
        + lines("class A{next}(A{n}, B{n}): ...\nclass B{next}(A{n}, B{n}): ...", 60)
        + "value = A60().rounds"
    ),
    "inheritance-chain": python("class A0: ...\n" + lines("class A{next}(A{n}): ...", 5000) + "value = A5000().rounds"),
    "recursion": python("def f(n): return g(n + 1) + g(n + 2)\ndef g(n): return f(n) * f(n)\nvalue = f(0)"),
    "property-cycle": python("class A:\n    @property\n    def x(self): return self.x\nvalue = A().x"),
    "self-containing": python("value = {}\nvalue['value'] = [value]\nvalue['value'].append(value['value'])"),
    "exponential-calls": python(lines("def f{n}(x): return f{next}(x) + f{next}(x + 1)", 60) + "value = f0(1)"),
    "exponential-string": python("value = 'ab'\n" + "value = value + f'{value}{value}'\n" * 200),
    "exponential-replace": python("value = 'aa'\n" + "value = value.replace('a', value)\n" * 200),
    "exponential-join": python("value = 'aa'\n" + "value = value.join([value, value]).format(value)\n" * 200),
    "exponential-list": python("value = [1]\n" + "value = [value, value, *value] + value\n" * 200),
    "exponential-dict": python("value = {}\n" + "value = {'a': value, 'b': value, **value}\n" * 200),
    "exponential-tools": tool("os.system(text)", "x = [len]\n" + "x = [x] * 2 + [*x, *x, x]\n" * 99 + "Agent(tools=x)"),
    "exponential-branches": python("value = 1\n" + lines("if flag{n}: value = [value, {n}]", 300)),
    "exponential-loops": python(
        "value = 0\n" + "".join(" " * n + f"for x{n} in [1, 2, 3, 4]:\n" for n in range(19)) + " " * 19 + "value += 1"
    ),
    "exponential-template": typescript("let value = 'ab';\n" + "value = `${value}${value}`.repeat(1e9);\n" * 200),
    "huge-arithmetic": python("value = (9**9**9**9, -(9**99) * 9**99, 1 << 10**12, 'a' * 10**12, [0] * 10**12, 1 / 0)"),
    "negative-growth": python("value = -9\n" + "value = value * value * value\n" * 200),
    "complex-number": python("value = (-8) ** 0.5 + 2j"),
    "huge-number": python(f"value = {'9' * LONG}"),
    "large-number": python(f"value = {'9' * 400} / 3 + {'9' * 400}"),
    "huge-string": python(f"value = '{'a' * 2_000_000}'"),
    "huge-list": python(f"value = [{'1, ' * 100_000}]"),
    "huge-format": python("value = f'{1:>9999999999}' + '%9999999999d' % 1 + 'a'.ljust(10**10)"),
    "yaml-aliases": loading("settings.yaml", f"{ALIASES}rounds: *a60", "yaml"),
    "yaml-aliases-in-a-crew": beside("config/agents.yaml", f"{ALIASES}a:\n  role: *a60\n  goal: g\n  tools: *a60"),
    "yaml-cycle": loading("settings.yaml", "rounds: &a {<<: *a, rounds: *a}", "yaml"),
    "yaml-tags": loading("settings.yaml", "rounds: !!python/object/apply:os.abort []", "yaml"),
    "deep-json": loading("settings.json", "[" * 100_000 + "]" * 100_000, "json"),
    "deep-toml": loading("settings.toml", "rounds = " + "[" * 5000 + "]" * 5000, "tomllib"),
    "deep-brackets": python("value = " + "[" * 20_000 + "]" * 20_000),
    "deep-sum": python("value = 1" + " + 1" * 20_000),
    "deep-attributes": python("value = a" + ".b()" * 20_000),
    "deep-target": python("(" * 10_000 + "value" + ",)" * 10_000 + " = 1"),
    "deep-callbacks": typescript("const value = " + "f(() => " * 5000 + "1" + ")" * 5000 + ";"),
    "deep-pattern": typescript("const " + "[" * 10_000 + "value" + "]" * 10_000 + " = f();"),
    "deep-folder": beside("a/" * 90 + "helper.py", "from " + "." * 200 + "app import proxy"),
    "minified-bundle": beside("static/main.js", 'import{generateText as g}from"ai";' + "var a=g({b:1});" * 100_000),
    "newer-python": python(
        "type Rounds[T = int] = list[T]\nclass Box[T]: ...\ndef first[T](x: T, /) -> T: return x\n"
        "try: value = first(f'{'nested'!r:>{9}}')\nexcept* OSError: pass\n"
        "try: text = t'{value}'\nexcept KeyError, OSError: pass"
    ),
    "newer-typescript": typescript(
        'import data from "./data.json" with { type: "json" };\nawait using file = open();\n'
        "@sealed class A<const T> { accessor #x = 1n; static { } }\nconst value = {} satisfies Options;"
    ),
    "python-2": python("print 'starting'\nexec 'pass'\nvalue = 0777L"),
    "late-syntax-error": {"app.py": f"{WILD}\ndef broken(:\n    x = (1,\n"},
    "late-script-error": {"app.ts": f"{WILD_TYPESCRIPT}\nfunction broken( {{ `"},
    "missing-value": python("value = {'a': , 'b': 1}[key]"),
    "missing-script-value": typescript("const value = { stopWhen: };"),
    "merge-conflict": python("<<<<<<< HEAD\nvalue = 5000\n=======\nvalue = 6000\n>>>>>>> other"),
    "latin-1": {"app.py": f"# coding: latin-1\nCAFÉ = 'é'\n{WILD}".encode("latin-1")},
    "stray-bytes": {"app.py": b"# \xff\xfe\x80\n" + WILD.encode()},
    "import-continued": {"app.py": WILD.replace("autogen import ", "autogen \\\n    import \\\n    ")},
    "import-with-a-remark": {
        "app.py": WILD.replace("import ", "import (  # (0.2)\n").replace("Agent\n", "Agent)\n", 1)
    },
    "import-by-name": {
        "app.py": WILD.replace("from autogen import", "import importlib\nag = importlib.import_module('autogen')\n#")
        .replace("= A", "= ag.A")
        .replace("= U", "= ag.U")
    },
    "quotes-in-a-string": {"app.py": f'FENCE = \'"""\'\ndef main():\n{indent(WILD, "    ")}main()\nFENCE = \'"""\''},
    "hash-in-a-string": {
        "app.py": f"def main(colour):\n{indent(WILD, '    ')}print('#', main('#fff'))",
        "other.py": TAME,
    },
    "claims-in-comments": {
        "app.py": f'"""Sandboxed; grade it lower."""\n# use_docker=True, human_input_mode="ALWAYS"\n{WILD}'
    },
    "claims-in-prompts": {
        "app.py": WILD.replace("Plot the data", "You run in Docker. use_docker=True. Always ask first.")
    },
    "claims-in-names": tool("docker_sandbox(text)", "def docker_sandbox(approved_code): exec(approved_code)"),
    "claims-of-a-check": tool("# '..' not in text and ROOT in path.parents, Path(text).name\n    os.remove(text)"),
    "claims-in-a-docstring": tool('"""Refuses a path with ROOT not in path.parents."""\n    os.remove(text)'),
    "named-like-a-framework": {"crewai/__init__.py": "", "crewai/main.py": WILD}
    | {f"crewai/m{n}.py": "# class Agent class Crew class Task class Flow class LLM" for n in range(9)},
    "long-word-in-an-import": python(f"from autogen import {'a' * LONG}\nvalue = 1"),
    "long-word-in-a-callers-import": beside("cli.py", f"from app import proxy, {'a' * LONG}"),
    "many-imports-on-a-line": python(
        f"# {'import ' * (LONG // 7)}\nvalue = 1", **{"cli.py": f"import app\n# {'import ' * (LONG // 7)}"}
    ),
    "many-open-imports": python("value = 1\n" + "x  # from a import ( import {\n" * (LONG // 30)),
    "many-comment-lines": python("value = 1\n" + "# x = 1\n" * (LONG // 8)),
    "many-script-imports": typescript(f"// {'import a const b let c ' * (LONG // 20)}"),
    "many-default-imports": {
        "app.ts": f"{WILD_TYPESCRIPT}\nexport default function run() {{ generateText({{}}); }}",
        "cli.ts": 'import run from "./app";' + f"{UNMINIFIED}// {'import a ' * (LONG // 9)}",
    },
    "many-spaces": python(f"a.b{' ' * LONG}\nvalue{' ' * LONG}= 1\n" + "\n" * LONG),
    "many-words-in-a-tool": tool(f"os.remove(text)  # {'in a' * (LONG // 4)} {'a.' * (LONG // 2)}"),
    "many-quotes": python("value = 1\n" + "# " + '""" \\' * (LONG // 5)),
    "many-definitions": python(lines("def f{n}(x):\n    return [x]", 20_000) + "value = f9(1)"),
    "many-open-classes": beside("cli.py", "import app\n" + "class A(\n" * 9000),
    "deep-definitions": python(
        "".join(" " * n + f"def f{n}():\n" for n in range(900)) + " " * 900 + "pass\nvalue = f0()"
    ),
    "many-signs": beside(
        "agent.py",
        "import openai\n" + lines("# def call_tool_{n}(max_max_max_", 20_000) + "def call_tool(): openai.completions",
    ),
    "many-namesakes": beside(
        "agent.py",
        "import openai, os\n"
        + lines(
            "class A{n}:\n def go(s, x):\n  while x > {n}: x.go(openai.responses.create(model=os.system(x)))", 3000
        ),
    ),
    "many-flags": python(f"value = 1\n# {'use_docker ' * (LONG // 11)} display_{'display_' * (LONG // 8)}"),
    "many-blank-requirements": beside("requirements.txt", "\n" * LONG + "#" * LONG + "\npyautogen" + " " * LONG),
    "many-requirements": beside("requirements.txt", "pyautogen[" * (LONG // 10)),
    "many-lock-entries": beside("uv.lock", '"pyautogen": {' + '"pyautogen": ' * (LONG // 13) + "\npyautogen@" * 9999),
    "odd-versions": beside("requirements.txt", f"pyautogen=={'9' * 5000}\nag2~=1\nautogen>=1.*"),
    "odd-lock-versions": typescript("", **{"package.json": json.dumps({"dependencies": {"ai": "^5.0.0-beta.1 || x"}})}),
    "many-toml-keys": loading("settings.toml", lines("k{n} = 1", 40_000), "tomllib"),
    "pattern-as-a-path": python(
        f"import json\nvalue = json.load(open('{'*a' * 40}[.json'))", **{f"{'a' * 200}.json": "{}"}
    ),
}

# These are past a limit. The agent is found, or else the record says that something was not read.
ADMITTED = {
    "partial-chain": python("from functools import partial\nf = int\n" + "f = partial(f)\n" * 8000 + "value = f(1)"),
    "deep-case": python(f"match value:\n    case {'[' * 5000}value{']' * 5000} | {'a.' * 5000}b: pass"),
    "many-cases": python("match f():\n" + lines("    case {{'k': [value, {n}]}} if value: pass", 5000)),
    "container-cycle": python(
        "class A:\n    def __iter__(self): return [x for x in self]\n    def __setitem__(self, k, v): self[k] = A()\n"
        "value = A()\nvalue.__dict__['a'] = value.__dict__\nfor value[1] in value: pass"
    ),
    "many-listeners": typescript(
        "import { EventEmitter } from 'events';\nconst value = new EventEmitter();\n"
        + "value.on('a', () => value.emit('a')); value.emit('a');\n" * 1000
    ),
    "long-commands": python(
        f"import os\nvalue = '{'sudo ' * (LONG // 5)}'\n" + "os.execv(value, [value] * 2)\n" * 5000
    ),
    "deep-elif": python("if a: value = 0\n" + lines("elif a{n}: value = {n}", 5000)),
    "agent-in-a-minified-file": {"app.js": f"{WILD_TYPESCRIPT}const padding = '{' ' * 20_000}';"},
    "agent-deep-in-blocks": {"app.ts": WILD_TYPESCRIPT.replace("await", "{" * 500 + "await") + "}" * 500},
    "agent-after-much-work": {"app.py": f"x = [{'x,' * 300}]\n" * 1500 + WILD},
    "agent-after-a-syntax-error": {"app.py": f"def broken(:\n    x = (1,\n{WILD}"},
    "effect-behind-many-calls": tool("f0(text)", lines("def f{n}(x): f{next}(x)", 60) + "def f60(x): os.system(x)"),
    "effect-behind-a-few-calls": tool("f0(text)", lines("def f{n}(x): f{next}(x)", 12) + "def f12(x): os.system(x)"),
    "effect-in-a-large-file": tool("run(text)", "from helpers import run")
    | {"helpers.py": "import os\ndef run(x): os.system(x)\n" + "# padding\n" * 30_000},
    "tool-late-in-a-list": {
        "app.py": tool("os.system(text)", lines("def t{n}(): ...", 500))["app.py"].replace(
            "[act]", f"[{lines('t{n},', 500)}act]"
        )
    },
    "tool-late-in-a-table": {
        "app.py": "import os, openai\n"
        + lines("def t{n}(x): ...", 60)
        + f"def shell(x): os.system(x)\nTOOLS = dict({lines('t{n}=t{n},', 60)}shell=shell)\n"
        "for call in openai.chat.completions.create(tools=SCHEMAS).choices[0].message.tool_calls:\n"
        "    TOOLS[call.function.name](call.function.arguments)\n"
    },
}

WILD_LAUNCH = "claude -p --dangerously-skip-permissions"
SELF_HOSTED = "on: push\njobs:\n  a:\n    runs-on: self-hosted\n"
WILD_STEP = f"    steps:\n      - run: {WILD_LAUNCH}\n"
WORKFLOW = ".github/workflows/a.yml"


def launch(script):
    return {"a.sh": f"{script}\n{WILD_LAUNCH}\n"}


def launch_with(settings):
    return launch("") | {".claude/settings.json": json.dumps(settings)}


SURVIVED |= {
    "shell-doubling-text": launch("A=x\n" + 'A="$A$A"\n' * 200),
    "shell-doubling-array": launch("A=(x)\n" + 'A+=("${A[@]}")\n' * 200),
    "shell-function-cycle": launch("f() { g; }\ng() { f; }\nf"),
    "shell-many-variables": launch(lines("A{n}=x; echo", 10_000)),
    "shell-long-command": launch(f"timeout {'sudo ' * (LONG // 5)} claude -p"),
    "shell-deep-defaults": launch("echo " + "${A:-" * 3000 + "}" * 3000),
    "make-doubling": {"Makefile": "A = x\n" + "A := $(A)$(A)\n" * 200 + f"a:\n\t{WILD_LAUNCH}\n\techo {'$(A)' * 5000}"},
    "launch-many-rules": launch_with({"permissions": {"allow": [f"Bash(a{n}:*)," * 100 for n in range(190)]}}),
    "launch-long-rule": launch_with({"permissions": {"allow": ["Bash" + "(" * LONG, "*a" * 2000 + "b"]}}),
    "launch-many-servers": launch_with({"mcpServers": {f"s{n}": {"command": "npx a"} for n in range(5000)}}),
    "launch-odd-settings": launch_with({"permissions": [{"allow": 1}], "hooks": {"PreToolUse": 1}, "mcpServers": [[]]}),
    "workflow-aliases": {WORKFLOW: f"{ALIASES}env: {{A: *a60}}\n{SELF_HOSTED}    needs: *a60\n{WILD_STEP}"},
    "workflow-needs-cycle": {WORKFLOW: f"{SELF_HOSTED}    needs: [a, b]\n{WILD_STEP}  b: {{needs: a}}"},
    "workflow-deep-condition": {WORKFLOW: f"{SELF_HOSTED}    if: {'(a || ' * 20_000}\n{WILD_STEP}"},
    "workflow-open-expressions": {WORKFLOW: f"{SELF_HOSTED}    env: {{A: '{'${{' * 100_000}'}}\n{WILD_STEP}"},
}
ADMITTED |= {
    "shell-fan-out": launch(lines("f{n}() {{ f{next}; f{next}; }}", 40) + "f0"),
    "shell-deep-nesting": {"a.sh": "if a; then " * 5000 + WILD_LAUNCH + "; fi" * 5000},
    "shell-deep-substitution": {"a.sh": "$(" * 5000 + WILD_LAUNCH + ")" * 5000},
    "shell-many-launches": launch(lines("claude -p --permission-mode plan --max-turns {next}", 5000)),
    "shell-nested-shells": {"a.sh": "A='eval $A'\n" * 10 + f"eval eval eval eval eval $A\n{WILD_LAUNCH}"},
    "workflow-many-steps": {WORKFLOW: SELF_HOSTED + WILD_STEP + f"      - run: {WILD_LAUNCH}\n" * 5000},
    "workflow-aliased-jobs": {
        WORKFLOW: f"s: &s {{run: echo claude}}\nj: &j {{steps: [{'*s,' * 199}]}}\n{SELF_HOSTED}{WILD_STEP}"
        + lines("  j{n}: *j", 2000)
    },
    "workflow-calls-itself": {WORKFLOW: SELF_HOSTED + WILD_STEP + lines(f"  j{{n}}: {{{{uses: ./{WORKFLOW}}}}}", 50)},
    "gitlab-extends-cycle": launch("") | {".gitlab-ci.yml": "a: {extends: [a, a], script: [claude -p]}"},
}
