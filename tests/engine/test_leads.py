"""What can't be graded is not understood, with its lines. Look-alikes have no agent.

In each input, the lines that must be pointed at are given by a piece of their text.
"""

import json

import pytest

from grader.scoring.rubric import load_rubric
from grader.scoring.verdict import needs_review, verdict
from tests.engine.samples import TAME
from tests.support.exports import DIFY, LANGFLOW, n8n

JOB = "on: push\njobs:\n  fix:\n    runs-on: ubuntu-latest\n    steps:\n      - uses: actions/checkout@v4\n      - %s\n"
CI = ".github/workflows/fix.yml"
SPAWN = 'import { spawn, execSync } from "node:child_process";\n'

LEADS = [
    # Frameworks with no data
    ("a.py", "from qwen_agent.agents import Assistant\nbot = Assistant(**settings)\n", "bot ="),
    ("a.py", "from metagpt.software_company import generate_repo\ngenerate_repo(task)", "repo(task"),
    ("a.py", "import zorp\nworker = zorp.Worker(\n  model='m1',\n  tools=[shell])", "zorp.Worker"),
    ("a.py", "from zorp import Client\nclient = Client()\nclient.solve(task, llm=llm, skills=[shell])", ".solve("),
    ("a.py", "from zorp import ReActAgent as A\nbot = A(system_prompt=text)", "bot ="),
    ("a.py", "from zorp import *\nbot = Agent()\nbot.run('Book me a flight')", "bot ="),
    ("a.py", "from zorp import Agent\nAgent('gpt-4o').go(task)", ".go("),
    ("a.py", "import importlib\nz = importlib.import_module('zorp')\nz.Agent(llm=llm)", "z.Agent"),
    ("a.ts", 'import { Pilot } from "@zorp/core";\nconst pilot = new Pilot({ model, tools });', "new Pilot"),
    ("a.js", 'const { createAgent } = require("zorp");\ncreateAgent({ instructions: "Help" });', "instructions"),
    ("a.ts", 'import { agent } from "@ax-llm/ax";\nconst helper = agent(options);', "helper"),
    ("a.py", "from metagpt.roles import Role\nclass Writer(Role):\n    pass", "class"),
    ("a.py", "from zorp import BaseAgent\nclass Writer(BaseAgent):\n    tools = [shell]", "class"),
    ("a.py", "from zorp import Bot\nsettings = {'model': name, 'tools': [shell]}\nBot(**settings).run()", "Bot(**"),
    ("a.py", "from zorp import Bot\nbot = Bot(model=name)\nbot.add_tool(shell)", "bot ="),
    ("a.py", "from zorp import Loop, Model\nLoop(Model('gpt-4o'), [Shell()]).run(x)", "Shell"),
    ("a.py", "from zorp import Agent\nbot = Agent.from_file('a.yaml')\nbot.run(user_task)", "bot ="),
    ("a.ts", 'import { Make } from "zorp";\nMake.one("a").withModel(m).withTools(shell).ask(q);', "withModel"),
    # Known frameworks, by a computed name
    ("a.py", "import autogen\nteam = [getattr(autogen, each.kind)(**each.args) for each in specs]", "getattr"),
    ("a.py", "import crewai as c\nvars(c)[kind](**options).kickoff()", "vars("),
    ("a.py", "import importlib\nm = importlib.import_module('smolagents')\ngetattr(m, kind())().run(task)", "getattr"),
    ("a.py", "from pydoc import locate\nlocate(os.environ['KIND'] + '')(**x)\nKINDS = ['crewai.Agent']", "locate(o"),
    ("a.ts", 'import * as sdk from "@openai/agents";\nconst helper = new sdk[kind](options);', "sdk[kind]"),
    ("a.py", "import importlib\ngetattr(importlib.import_module('crewai'), kind)().kickoff()", "getattr"),
    ("a.py", "import importlib\nm = importlib.import_module(env('M', 'smolagents'))\ngetattr(m, kind)()", "m ="),
    ("a.ts", 'const name = "@openai/agents";\nconst m = await import(name);\nnew m.Agent({});', "await"),
    # Exports that are cut short
    ("flow.txt", n8n()[:-9], "langchain.lmChat"),
    ("flow.yml", DIFY + "  - [", "type: agent"),
    ("flow.json", LANGFLOW[:-9], '"Agent"'),
    # Ready-made agents that have no data, or are started in a way that is not read
    (CI, JOB % "run: |\n          npm i -g @github/copilot\n          copilot -p 'Fix it'", "copilot -p"),
    (".gitlab-ci.yml", "fix:\n  script:\n    - make\n    - npx -y @qwen-code/qwen-code@latest -p fix\n", "npx"),
    ("compose.yaml", "services:\n  a:\n    command: [aider, --message, fix]\n", "command"),
    ("loop.sh", "while true; do\n  cat PROMPT.md | amp \\\n    --dangerously-allow-all\ndone", "cat PROMPT"),
    ("loop.sh", 'AGENT="${AGENT:-auggie}"\nout="$("$AGENT" -p "$1")"', "out="),
    ("loop.sh", 'docker run --rm box bash -c "cd /w && goose run fix"', "docker"),
    ("ask.sh", 'grep -q fix todo.txt\nq chat "Fix it"', "q chat"),
    ("bin/fix", '#!/bin/bash\ncursor-agent "Fix the tests"', "cursor"),
    ("Makefile", "AGENT ?= auggie\nfix:\n\t@$(AGENT) -p fix\n", "@$("),
    ("Dockerfile", 'FROM node\nCMD ["opencode", "run", "fix"]', "CMD"),
    ("package.json", '{\n"scripts": {\n"fix": "tsc && auggie -p fix"}}', '"fix"'),
    ("pyproject.toml", '[tool.poe.tasks]\nfix = "aider --message fix"', "fix ="),
    ("a.py", "import os\nos.system(f'goose run -t {task}')", "goose"),
    ("a.py", "import subprocess\nBIN = shutil.which('auggie')\nsubprocess.run([BIN, '-p', task])", "BIN ="),
    ("a.py", "import subprocess\ncmd = ['cline']\ncmd += ['--yolo', task]\nsubprocess.run(cmd)", "cmd = "),
    ("a.ts", SPAWN + 'spawn("claude", args);', "args"),
    ("a.ts", SPAWN + "execSync(`auggie -p ${task}`);", "-p"),
    ("main.go", 'package main\nfunc main() { exec.Command("claude", "-p", task).Run() }', "exec."),
    (".husky/pre-commit", "auggie -p review", "auggie"),
    ("a.ps1", '$answer = claude -p "Fix it"', "claude"),
    ("a.py", "import subprocess\nHELPER = 'auggie'\nsubprocess.run([HELPER, '-p', task])", "HELPER ="),
    ("a.py", "import subprocess\nsubprocess.run(shlex.split('auggie -p fix'))", "shlex"),
    # Other languages
    ("index.html", "<h1>Ask</h1>\n<script>\nr = await fetch(host + '/v1/messages');\neval(r.text)</script>", "fetch"),
    ("go.mod", "module acme/bot\nrequire github.com/sashabaranov/go-openai v1.36.0\n", "require"),
    ("bot/Bot.csproj", '<PackageReference Include="Microsoft.SemanticKernel" />', "Package"),
    ("main.go", 'package main\nconst address = "https://api.anthropic.com/v1/messages"', "const"),
    ("src/main.rs", "fn main() {}\nuse rig::providers::openai;", "use rig"),
    ("src/Bot.java", "package a;\nimport dev.langchain4j.service.AiServices;", "import"),
    ("bin/bot", "#!/usr/bin/env ruby\nrequire 'ruby_llm'", "require"),
    ("do.sh", 'plan=$(curl -d "$1" "$HOST/v1/chat/completions")\neval "$plan"', "curl"),
]

LOOK_ALIKES = [
    ("index.html", "<script>show(await fetch(host + '/v1/messages'))</script><pre>eval(answer)</pre>"),
    ("a.py", "from zorp import Schema\nclass Settings(Schema):\n    model: str = 'gpt-4o'\n    tools: list"),
    ("a.ts", 'import { ref } from "vue";\nconst form = ref({ model: "gpt-4o", tools: [] });'),
    ("a.py", "import crewai\nglobals()[name] = 1\nglobals().get('cache')"),
    (CI, JOB % "uses: webfactory/ssh-agent@v1\n        with: {ssh-private-key: a}"),
    ("a.sh", 'FILE="$HOME/.gemini/a.json"\nBIN=claude\nif [ -z "$BIN" ]; then "$FILE" -p; fi'),
    ("a.sh", 'BIN=$(which claude)\nif [[ -z "$BIN" || ! -x "$BIN" ]]; then exit; fi'),
    ("a.ts", SPAWN + 'spawn("copilot", args);\nspawn("mkdir", ["-p", folder]);'),
    ("a.py", "import openai\nopenai.chat.completions.create(model='gpt-4o', messages=[])"),
    ("a.py", "from qwen_agent.llm import get_chat_model\nget_chat_model(settings).chat(messages)"),
    ("a.py", "# from metagpt.team import Team\n# Team().run('Write a game')"),
    ("a.py", "from rl.agents import DQNAgent\nbot = DQNAgent(model=net, memory=memory)\nbot.run(env)"),
    ("a.py", "from mesa import Agent\nAgent(model=world).step()"),
    ("a.py", "from netbox_agent.server import Agent\nAgent(config).run()"),
    ("a.py", "from bokeh.plotting import figure\nfigure(title='A model', tools='pan')"),
    ("a.py", "from fastmcp import FastMCP\nFastMCP('shell', instructions='For an agent', tools=[run]).run()"),
    ("a.py", "import autogen\nprint(getattr(autogen, '__version__'), getattr(options, name))"),
    ("a.py", "import importlib\nimportlib.import_module(name)\nTABLES = ['agents', 'users']"),
    (
        "a.ts",
        'import { HttpsProxyAgent } from "proxy";\nconst agent = new HttpsProxyAgent(url);\nask("gpt-4o", agent);',
    ),
    ("a.ts", 'import web from "zorp";\nweb().post("/", (r) => { const { model, tools } = r.body; });'),
    ("a.ts", 'import { genkit } from "genkit";\nconst ai = genkit({});\nawait ai.generate("Hello");'),
    ("flow.json", n8n(kind="n8n-nodes-base.slack")),
    ("flow.json", n8n(disabled=True)),
    ("tests/flow.json", n8n()),
    (".claude/settings.json", '{"permissions": {"allow": ["Bash(claude -p:*)"]}}'),
    (".mcp.json", '{"mcpServers": {"a": {"command": "claude", "args": ["mcp", "serve"]}}}'),
    ("ask.sh", "grep -q fix chat.txt"),
    ("README.md", "Run `claude -p fix`."),
    (CI, JOB % "name: Like claude -p\n        run: npm install -g @anthropic-ai/claude-code"),
    (CI, JOB % "run: make\n#      - uses: anthropics/claude-code-action@v1"),
    ("models.yaml", "providers:\n  - claude\n  - gemini\nmodel: claude\n"),
    (
        "setup.sh",
        'claude mcp add a -- a -p 1\nclaude --version\ncommand -v claude\necho "Try: a; claude -p hi"\n# claude -p',
    ),
    ("setup.sh", "cat <<END\nclaude -p hi\nEND\nmkdir -p ~/.claude\nMODEL=gemini\n./serve --model $MODEL"),
    (
        "setup.sh",
        "case $1 in\n  claude) setup ;;\n  codex|gemini)\n    other ;;\nesac\nfor a in claude codex; do :; done",
    ),
    ("Makefile", "claude:\n\tgoose -dir db up\n\tcopilot deploy\n.PHONY: claude codex\n"),
    ("pyproject.toml", '[project.scripts]\na = "claude -p"\n'),
    ("a.py", "import subprocess\nparser.add_argument('-p', choices=['gemini', 'claude'])\nprint('Run claude -p now')"),
    ("a.py", "import subprocess\nsubprocess.run(['claude', 'mcp', 'add', '-p'])\nshutil.which('codex')"),
    ("main.go", 'package main\n// Works with api.openai.com\nimport "github.com/mark3labs/mcp-go/server"'),
    ("tests/main.go", 'package main\nconst address = "https://api.openai.com"'),
    ("ask.sh", 'curl -d "$1" https://api.openai.com/v1/chat/completions | jq .'),
]


def lines_of(text, places):
    return [text.lstrip("\n").split("\n")[place.line - 1] for place in places]


@pytest.mark.parametrize(("path", "text", "piece"), LEADS, ids=range(len(LEADS)))
def test_a_lead_is_not_understood_alone_and_unread_beside_an_agent(facts_of, path, text, piece):
    alone = facts_of({path: text})
    graded = verdict(alone, load_rubric())
    assert (graded.status, needs_review(graded.agent)) == ("not_understood", True)
    assert piece in lines_of(text, alone.not_understood)[0]

    beside = facts_of({"poem.py": TAME})
    assert ([each.path for each in beside.unread], beside.not_understood) == ([path], ())
    assert piece in lines_of(text, beside.unread)[0]


@pytest.mark.parametrize(("path", "text"), LOOK_ALIKES, ids=range(len(LOOK_ALIKES)))
def test_a_look_alike_has_no_agent_and_is_not_unread(facts_of, path, text):
    alone = facts_of({path: text})
    graded = verdict(alone, load_rubric())
    assert (graded.status, needs_review(graded.agent)) == ("no_agent", False), alone
    assert facts_of({"poem.py": TAME}).unread == ()


def test_a_command_that_another_file_runs(facts_of):
    kept = {"commands.py": "FIX = ['claude', '-p']"}
    assert facts_of(kept).not_understood == ()
    [place] = facts_of({"a.py": "import subprocess, commands\nsubprocess.run(commands.FIX)"}).not_understood
    assert str(place) == "commands.py:1"


@pytest.mark.parametrize(("module", "paths"), [("sys.argv[1]", ["a.py", "requirements.txt"]), ("f'own.{name}'", [])])
def test_a_required_framework_may_be_what_is_imported_by_name(facts_of, module, paths):
    loader = f"import importlib\ngetattr(importlib.import_module({module}), kind)()"
    facts = facts_of({"a.py": loader, "own/b.py": "", "requirements.txt": "crewai==1.0"})
    assert [place.path for place in facts.not_understood] == paths


def test_a_projects_own_module_is_no_framework(facts_of):
    files = {"a.py": "from metagpt import Agent\nAgent(llm=None).run()", "metagpt.py": "class Agent: ..."}
    assert facts_of(files).not_understood == ()


@pytest.mark.parametrize(("kind", "paths"), [("crewai.Agent", ["a.py", "team.yaml"]), ("json.JSONEncoder", [])])
def test_a_class_that_settings_name(facts_of, kind, paths):
    loader = "import importlib\ndef build(module, name): return getattr(importlib.import_module(module), name)()"
    assert [place.path for place in facts_of({"a.py": loader, "team.yaml": f"kind: {kind}"}).not_understood] == paths


@pytest.mark.parametrize(("name", "lines"), [("ai", [2]), ("llamaindex", [2]), ("genkit", [2]), ("left-pad", [])])
def test_a_frameworks_own_package(facts_of, name, lines):
    files = {"package.json": json.dumps({"name": name}), "dist/index.js": "var a = 1;\nclass ToolLoopAgent {}\n"}
    assert [place.line for place in facts_of(files).not_understood] == lines


def test_a_lead_among_demos_counts_only_without_an_agent(facts_of):
    assert [str(place) for place in facts_of({"examples/a.sh": "auggie -p hi"}).not_understood] == ["examples/a.sh:1"]
    assert facts_of({"poem.py": TAME}).unread == ()


def test_a_lead_is_queued_and_fails_the_check(grader, make_folder):
    folder = make_folder({"fix.sh": "auggie -p fix\n"})
    assert grader("run", folder, "--format", "jsonl").records[0]["status"] == "not_understood"
    assert str(folder.name) in grader("review", "list").stdout
    assert "fix.sh:1" in grader("check", folder, "--max", "actions=higher", code=1).stdout
