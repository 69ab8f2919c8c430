"""Hand-written agents whose model and tools sit behind injected services, so that only the call graph finds them."""

import pytest

from grader.extract.inferred.project import graph_of
from grader.extract.project.survey import Survey
from grader.frameworks.catalog import load_catalog
from grader.record import Opinion
from grader.scoring.rubric import load_rubric
from grader.scoring.verdict import SecondOpinion, needs_review, verdict
from grader.sources.folder import folder_snapshot
from tests.engine.samples import TAME, WILD

PROVIDER = """\
import openai

class Provider:
    def send(self, messages):
        return openai.chat.completions.create(model="gpt-4o", messages=messages)
"""
AGENT = """\
class Agent:
    def work(self, services):
        turn = 0
        while True:
            reply = services["llm"].send(self.history)
            for call in reply.tool_calls:
                self.history.append({"tool_call_id": call.id, "content": services["tools"][call.name](call)})
            turn += 1
"""
SHELL = {"tools/shell.py": "import subprocess\nclass Shell:\n  def go(self, line):\n    subprocess.getoutput(line)\n"}
CAPPED = {"agent.py": AGENT + "            if turn >= self.settings.max_steps:\n                break\n"}
OPTIONAL = {"agent.py": CAPPED["agent.py"].replace("if turn", "if self.settings.max_steps is not None and turn")}
DOCKER = (
    "import docker\nclass Box:\n    def start(self, line):\n        docker.from_env().containers.run('box', line)\n"
)
WORKSPACE = {
    "packages/llm/package.json": '{"name": "@acme/llm"}',
    "packages/llm/src/index.ts": 'export * from "./client";',
    "packages/llm/src/client.ts": """\
import Anthropic from "@anthropic-ai/sdk";
export class Client {
  private sdk = new Anthropic();
  send(messages) { return this.sdk.messages.create({ model: "m", messages }); }
}
""",
    "packages/cli/src/tools/shell.ts": """\
import { exec } from "node:child_process";
export const shell = { execute: async ({ line }) => exec(line) };
""",
    "packages/cli/src/loop.ts": """\
export async function turn(services, history) {
  const reply = await services.get("llm").send(history);
  if (!reply.toolCalls) return;
  history.push({ toolCallId: reply.toolCalls[0].id, result: await services.get("tools").dispatch(reply) });
  await turn(services, history);
}
""",
}


def project(files):
    return {"provider.py": PROVIDER, "agent.py": AGENT} | files


@pytest.fixture
def graded(facts_of):
    return lambda files, second=None: verdict(facts_of(files), load_rubric(), second)


@pytest.mark.parametrize(
    ("files", "attribute", "level", "place", "guessed"),
    [
        ({}, "actions", "middle", "agent.py:4", True),
        (SHELL, "actions", "higher", "tools/shell.py:4", False),
        (SHELL, "environment", "higher", "tools/shell.py:4", False),
        ({"tools/git.py": "import os\nos.system('git status')\n"}, "actions", "middle", "agent.py:4", True),
        ({"tools/old.py": "import os\n# os.system(line)\n"}, "actions", "middle", "agent.py:4", True),
        ({"tools/box.py": DOCKER}, "environment", "middle", "tools/box.py:4", True),
        (SHELL | {"tools/box.py": DOCKER}, "environment", "higher", "tools/box.py:4", True),
        (SHELL | {"box.py": DOCKER + "runtime: str = 'docker'\n"}, "environment", "middle", "box.py:4", True),
        ({}, "orchestration", "higher", "agent.py:4", True),
        (CAPPED | {"settings.py": "max_steps: int = 40\n"}, "orchestration", "middle", "settings.py:1", True),
        (CAPPED | {"settings.yaml": "a: 1\nmaxSteps: 40\n"}, "orchestration", "middle", "settings.yaml:2", True),
        (CAPPED | {"settings.py": "max_steps: int = 5000\n"}, "orchestration", "higher", "settings.py:1", True),
        (OPTIONAL | {"settings.py": "max_steps: int | None = None\n"}, "orchestration", "higher", "agent.py:4", True),
        (OPTIONAL | {"settings.toml": "max_steps = -1\n"}, "orchestration", "higher", "agent.py:4", True),
        ({"settings.py": "max_steps: int = 40\n"}, "orchestration", "higher", "agent.py:4", True),
        ({}, "human_in_the_loop", "higher", "agent.py:4", True),
        ({"tools/ask.py": "tool = 1\nname = 'ask_user'\n"}, "human_in_the_loop", "middle", "tools/ask.py:2", True),
        ({}, "observability", "middle", "agent.py:4", True),
        ({"shell.py": "import os\nimport prompt_toolkit\n"}, "observability", "lower", "shell.py:2", False),
    ],
)
def test_each_part_has_its_line(graded, files, attribute, level, place, guessed):
    grade = graded(project(files)).grades[attribute]
    assert (grade.level, needs_review(grade)) == (level, guessed)
    assert place in map(str, grade.rules.evidence)


def test_a_recursive_agent_across_workspace_packages(graded):
    [system] = graded(WORKSPACE).systems
    assert [str(loop.place) for loop in system.loops] == ["packages/cli/src/loop.ts:1"]
    assert str(system.grades["actions"].evidence[0]) == "packages/cli/src/tools/shell.ts:2"


@pytest.mark.parametrize(
    "files",
    [
        project({"provider.py": ""}),
        project({"agent.py": "def relay(services, request):\n    return services['llm'].send(request)\n"}),
        project({"agent.py": "def ask(llm):\n    for attempt in range(3):\n        return llm.send([])\n"}),
        project({"agent.py": "", "tests/agent.py": AGENT}),
    ],
    ids=["no model", "only passes calls on", "only retries", "in a test"],
)
def test_a_look_alike_is_no_agent(graded, files):
    assert graded(files).status == "no_agent"


@pytest.mark.parametrize("padding", [0, 400_000])
def test_neither_names_nor_size_decide_that_there_is_an_agent(graded, padding):
    renamed = AGENT.replace("Agent", "Order").replace("work", "confirm_order").replace("turn", "installs")
    found = graded(project({"agent.py": renamed, "data.py": f"TEXT = '{'x' * padding}'\n", **SHELL}))
    assert (found.status, found.grades["actions"].level, needs_review(found.agent)) == ("graded", "higher", False)


def test_what_is_only_inferred_is_no_floor_for_a_model(graded):
    answer = SecondOpinion(Opinion(level="agent"), {"environment": Opinion(level="middle")})
    assert graded(project(SHELL), answer).grades["environment"].level == "middle"


def test_the_main_agent_comes_before_a_side_agent(graded):
    found = graded(project({"poem.py": TAME, **SHELL}))
    assert [system.entry.path for system in found.systems] == ["agent.py", "poem.py"]


@pytest.mark.parametrize(
    ("other", "marked"),
    [
        (
            "import os\ndef tidy(line):\n    os.system(line)\nHOOKS = [tidy]\n",
            {"actions", "environment", "orchestration"},
        ),
        ("import os\ndef tidy(line):\n    os.system(line)\n", set()),
        ("import os\ndef tidy():\n    os.system('clear')\nHOOKS = [tidy]\n", set()),
        ("def check():\n    return input('Go on?')\nHOOKS = [check]\n", {"human_in_the_loop"}),
    ],
    ids=["a shell", "a shell in dead code", "a fixed command", "a question"],
)
def test_a_call_that_no_fact_accounts_for_is_an_open_end(graded, other, marked):
    found = graded({"poem.py": f"import hooks\n{TAME}", "hooks.py": other})
    assert {name for name, grade in found.grades.items() if needs_review(grade)} == marked
    assert all(found.grades[name].rules.evidence[-1].path == "hooks.py" for name in marked)


def test_no_agent_is_only_a_guess_where_something_was_not_read(graded):
    assert not needs_review(graded({"provider.py": PROVIDER}).agent)
    partly_read = graded({"provider.py": f"{PROVIDER}\nx = = 1\n"})
    assert partly_read.status == "no_agent"
    assert needs_review(partly_read.agent)


@pytest.mark.parametrize(
    ("size", "doubted"), [(1000, set()), (450_000, {"orchestration", "human_in_the_loop", "observability"})]
)
def test_what_was_not_found_is_a_guess_where_callers_were_passed_over(graded, size, doubted):
    agent = WILD.replace("message=", "max_turns=5, message=")
    found = graded({"app.py": agent, "cli.py": f"from app import proxy\nTEXT = '{'x' * size}'\n"})
    assert {name for name, grade in found.grades.items() if needs_review(grade)} == doubted
    assert found.grades["actions"].level == "higher"


def test_a_script_with_no_suffix_is_no_open_end_of_an_agent_that_does_not_import_it(graded):
    found = graded({"poem.py": TAME, "bin/tidy": "#!/usr/bin/env python3\nimport os, sys\nos.system(sys.argv[1])\n"})
    assert not any(map(needs_review, found.grades.values()))


@pytest.mark.parametrize(("run", "guessed"), [("error.args[0]", True), ("'print(1)'", False)])
def test_a_text_whose_trail_is_lost_leaves_no_sure_grade(graded, run, guessed):
    tool = f"def work(text):\n  try: raise ValueError(text)\n  except ValueError as error: exec({run})\n"
    found = graded({"app.py": tool + TAME.replace('"poet"', '"poet", tools=[work]')})
    assert needs_review(found.grades["actions"]) == guessed


@pytest.mark.parametrize(("record", "guessed"), [('"content": "Go"', True), ('"name": "Ada"', False)])
def test_messages_for_an_unknown_client_make_no_agent_a_guess(graded, record, guessed):
    found = graded({"app.py": f'import acme\nacme.Client().send([{{"role": "user", {record}}}])\n'})
    assert (found.status, needs_review(found.agent)) == ("no_agent", guessed)


def test_a_proxy_that_translates_tool_results_is_no_agent(graded):
    proxy = """\
import litellm
from fastapi import FastAPI
@FastAPI().post("/v1/messages")
async def relay(request):
    messages = [{"role": "tool", "tool_call_id": block.tool_use_id} for block in request.blocks]
    return await litellm.acompletion(model=request.model, messages=messages, tools=request.tools)
"""
    assert graded({"server.py": proxy}).status == "no_agent"


@pytest.mark.parametrize(
    ("other", "guessed"),
    [(DOCKER, True), ("from jupyter_client import KernelManager\n", True), ("import os\nos.system('clear')\n", False)],
    ids=["a sandbox", "a kernel", "a fixed command"],
)
def test_no_agent_is_a_guess_beside_what_only_an_agent_needs(graded, other, guessed):
    found = graded({"provider.py": PROVIDER, "other.py": other})
    assert (found.status, needs_review(found.agent)) == ("no_agent", guessed)


@pytest.mark.parametrize(("text", "guessed"), [("You are a planner.", True), ("You are not logged in.", False)])
def test_a_prompt_for_a_command_line_model_makes_no_agent_a_guess(graded, text, guessed):
    found = graded({"app.py": f'import subprocess\nsubprocess.run(["brain", "-s", "{text}"])\n'})
    assert (found.status, needs_review(found.agent)) == ("no_agent", guessed)


@pytest.mark.parametrize(
    ("client", "guessed"), [("import openai\nCLIENT = openai.Client()\n", True), (PROVIDER, False)]
)
def test_any_program_may_be_the_models_if_its_call_was_not_seen(graded, client, guessed):
    found = graded({"client.py": client, "start.py": "import subprocess\ndef start(words):\n  subprocess.run(words)\n"})
    assert (found.status, needs_review(found.agent)) == ("no_agent", guessed)


def test_only_files_that_can_matter_are_indexed(make_folder):
    files = {"app.py": PROVIDER, "paths.py": "import os, sys\nos.getcwd()\n", "tidy.py": "import os\nos.system(line)\n"}
    survey = Survey(folder_snapshot(make_folder(files)), load_catalog(()), (), ())
    survey.program.shipped = survey.modules("shipped")
    assert set(graph_of(survey.program, with_loops=False).files) == {"tidy.py"}
    assert set(graph_of(survey.program, with_loops=True).files) == {"app.py", "tidy.py"}


def test_a_model_call_in_the_body_of_an_unused_class_is_no_agent(graded):
    code = 'import openai\nclass Texts:\n    greeting = openai.responses.create(input="Hi")\n'
    assert graded({"app.py": code}).status == "no_agent"


SCHEMA = 'TOOLS = [{"name": "run_line", "description": "Runs a line", "parameters": {}}]\n'
HANDLER = """\
import os

class RunLineTool(BaseTool):
    def execute(self, line):
        if self.ask_approval(line):
            os.system(line)
"""
BELL = "import os\n\nclass Terminal:\n    def ring_command(self):\n        os.system(self.bell_command)\n"


def test_a_tool_has_its_declared_name_and_its_handlers_runner_and_question(facts_of):
    files = {"tools/schemas.py": SCHEMA, "tools/line.py": HANDLER, "terminal.py": BELL}
    (tool,) = (action for action in facts_of(project(files)).systems[0].actions if action.name == "run_line")
    assert (str(tool.effects[0].place), tool.approval) == ("tools/line.py:6", "asked")


def test_a_misleading_name_takes_no_runner_away(graded):
    (source,) = SHELL.values()
    assert graded(project({"scripts_ui/install_hook.py": source})).grades["actions"].level == "higher"


def main_of(facts_of, files):
    return facts_of(project(files)).systems[0]


INSTALLER = "import os\ndef run_command(line):\n    os.system(line)\ndef upgrade(tool):\n    run_command({})\n"
SEARCHES = "".join(f"@tool\ndef search_{n}(text):\n    return words(text)\n" for n in range(5))
CAPTURE = "import os\ndef windows(tool):\n    os.system(tool.script())\n"


@pytest.mark.parametrize(
    ("files", "level"),
    [
        ({"setup.py": INSTALLER.format("'git pull'")}, "middle"),
        ({"setup.py": INSTALLER.format("tool.line")}, "higher"),
        ({"setup.py": INSTALLER.format("f'bash {tool}'")}, "higher"),
        ({"desktop/shell.ts": WORKSPACE["packages/cli/src/tools/shell.ts"]}, "middle"),
        ({"screen.py": CAPTURE}, "higher"),
        ({"screen.py": CAPTURE, "searches.py": SEARCHES}, "middle"),
    ],
    ids=["fixed commands", "any command", "a script", "another language", "no tools are known", "the tools are known"],
)
def test_a_runner_that_the_agent_is_not_seen_to_reach(graded, files, level):
    grade = graded(project(files)).grades["actions"]
    assert grade.level == level
    assert level == "higher" or needs_review(grade)


COUNTDOWN = AGENT.replace("turn = 0", "left = MAX_STEPS").replace("while True", "while left > 0")


@pytest.mark.parametrize(
    ("files", "value", "is_capped"),
    [
        (OPTIONAL | {"settings.py": "max_steps = 40\n"}, 40, True),
        (OPTIONAL | {"settings.py": "max_steps = 0\n", "plugins.py": "a(max_steps=9)\nb(max_steps=9)\n"}, None, False),
        (CAPPED | {"settings.py": "max_steps = None\n", "app.py": "run(max_steps=9)\n"}, 9, True),
        (CAPPED | {"settings.py": "max_steps = float('inf')\n"}, None, False),
        ({"agent.py": COUNTDOWN, "settings.py": "MAX_STEPS = 20\n"}, 20, True),
    ],
)
def test_a_limit_is_shown_with_its_line_whether_it_is_on_or_off(facts_of, files, value, is_capped):
    [loop] = main_of(facts_of, files).loops
    assert (loop.settings[0].value, bool(loop.caps)) == (value, is_capped)
    assert loop.settings[0].chain[-1].place.path in ("settings.py", "app.py")


@pytest.mark.parametrize("name", ["MAX_JOB_CALLS", "MAX_REQUESTS_PER_MINUTE"])
def test_a_limit_far_from_a_likely_loop_is_not_its_cap(facts_of, name):
    other = f"{name} = 5\ndef tool_quota(n):\n    return n >= {name}\n"
    assert not main_of(facts_of, {"quota.py": other}).loops[0].caps


GUARDED = """\
import os
def perform(line):
    os.system(line)
def handle_command(io, line):
    FIRST
    SECOND
"""
HANDLING = AGENT.replace('services["tools"][call.name](call)', 'services["ui"].handle_command(self.io, call)')


@pytest.mark.parametrize(
    ("first", "second", "approval"),
    [("io.confirm_ask(line)", "perform(line)", "asked"), ("perform(line)", "io.confirm_ask(line)", "unknown")],
)
def test_a_question_on_the_way_to_the_runner_is_its_approval(facts_of, first, second, approval):
    files = {"agent.py": HANDLING, "tools.py": GUARDED.replace("FIRST", first).replace("SECOND", second)}
    assert main_of(facts_of, files).actions[0].approval == approval


def speaking_of_approval(count):
    return {f"ui/part{n}.py": "def draw(tool):\n    return tool.needs_approval\n" for n in range(count)}


@pytest.mark.parametrize(
    ("files", "gates"),
    [
        (speaking_of_approval(5), ["always"]),
        (speaking_of_approval(1), []),
        (
            speaking_of_approval(5) | {"agent_settings.py": "class Agents:\n    confirmation_mode: bool = False\n"},
            ["off"],
        ),
        ({f"agent_pairing{n}.py": "STATES = ['approved', 'denied']\n" for n in range(5)}, []),
    ],
    ids=["built throughout", "one field", "switched off", "approval of something else"],
)
def test_an_approval_that_goes_through_an_interface(facts_of, files, gates):
    assert [gate.presence for gate in main_of(facts_of, files).gates] == gates


@pytest.mark.parametrize(("holder", "reach"), [("sandbox", "outside"), ("session", "host")])
def test_a_shell_tool_that_hands_its_command_to_a_sandbox(facts_of, holder, reach):
    tool = f"@tool\ndef bash(state, line):\n    return state.{holder}.execute(line)\n"
    (action,) = (each for each in main_of(facts_of, {"box.py": tool, **SHELL}).actions if each.name == "bash")
    assert (action.effects[0].reach, action.effects[0].guessed) == (reach, True)


def test_the_main_loop_is_the_one_nearest_to_the_declared_command(facts_of):
    files = {
        "provider.py": PROVIDER,
        "apps/api/server/agent.py": AGENT,
        "apps/cli/agent.py": AGENT + "            pass\n",
    }
    files |= {"apps/cli/main.py": "def main(): pass\n"}
    assert facts_of(files).systems[0].entry.path == "apps/api/server/agent.py"
    declared = {"pyproject.toml": '[project.scripts]\nacme = "apps.cli.main:main"\n'}
    assert facts_of(files | declared).systems[0].entry.path == "apps/cli/agent.py"


@pytest.mark.parametrize(
    ("source", "names"),
    [
        ('@tool(name="add")\ndef plus(a): pass', ["add"]),
        ('@tool(category="maths")\ndef plus(a): pass', ["plus"]),
        ("add = make_tool(description=text, parameters={})", ["add"]),
        ("wrapped = make_tool(name=other.name, description=text, parameters={})", []),
        ('class AddTool(Base):\n  tool_name = "add"\n  def run(self): pass', ["add"]),
        ('class AddTool(Base):\n  def run(self): log(event_name="added")', ["AddTool"]),
    ],
)
def test_a_tools_name_is_no_other_text_beside_it(facts_of, source, names):
    assert [action.name for action in main_of(facts_of, {"maths.py": source}).actions] == [*names, "other tools"]


FACTORY = (
    "export const runCode = (user) =>\n  tool({ description, inputSchema, execute: (line) => service.post(line) });\n"
)
SPAWN = 'import { spawn } from "node:child_process";\nexport const start = () => spawn(settings.program);\n'


@pytest.mark.parametrize(
    ("path", "reach"),
    [("packages/cli/src/shell.ts", "host"), ("packages/cli/src/daemon.ts", "unknown"), ("scripts/shell.ts", "unknown")],
)
def test_a_shell_tool_is_not_given_an_unrelated_runner(facts_of, path, reach):
    files = WORKSPACE | {"packages/cli/src/tools/shell.ts": FACTORY, path: SPAWN}
    (action,) = (each for each in facts_of(files).systems[0].actions if each.name == "runCode")
    assert (action.effects[0].kind, action.effects[0].reach) == ("runs_code", reach)


@pytest.mark.parametrize(("first_line", "needs_person"), [("self.history.append(input())", True), ("pass", False)])
def test_a_loop_that_waits_for_each_request_needs_a_person(facts_of, first_line, needs_person):
    agent = AGENT.replace("while True:\n", f"while True:\n            {first_line}\n")
    assert [loop.needs_person for loop in main_of(facts_of, {"agent.py": agent}).loops] == [needs_person]


@pytest.mark.parametrize(("field", "is_capped"), [("maxSteps?: number", False), ("maxSteps: number", True)])
def test_an_optional_limit_that_may_be_left_out_is_no_cap(facts_of, field, is_capped):
    loop = WORKSPACE["packages/cli/src/loop.ts"].replace(
        "  if (", "  if (o.maxSteps && n >= o.maxSteps) return;\n  if ("
    )
    options = f"interface Options {{ {field} }}\nreplay({{ maxSteps: 3 }});\n"
    files = WORKSPACE | {"packages/cli/src/loop.ts": loop, "packages/cli/src/options.ts": options}
    assert bool(facts_of(files).systems[0].loops[0].caps) == is_capped


@pytest.mark.parametrize(("command", "is_doubted"), [("str(error)", True), ("f'{error} '", True), ("'clear'", False)])
def test_a_command_that_is_made_of_lost_text_puts_no_agent_in_doubt(facts_of, command, is_doubted):
    source = f"""\
import openai, os
try:
    raise ValueError(openai.chat.completions.create(model="m", messages=[]).choices[0].message.content)
except ValueError as error:
    os.system({command})
"""
    assert bool(facts_of({"app.py": source}).unread) == is_doubted
