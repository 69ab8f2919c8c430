"""The tools, the questions and the ways in of a product that only the call graph gets through."""

import pytest

from grader.record import Opinion
from tests.engine.test_inferred import AGENT, DOCKER, SHELL, project
from tests.frameworks.harness import RUBRIC, score


@pytest.fixture
def main_system(facts_of):
    return lambda files: facts_of(project(files)).systems[0]


@pytest.fixture
def grades(facts_of):
    def of(files) -> dict[str, Opinion]:
        return score(facts_of(project(files)), RUBRIC).grades

    return of


def tool_class(name, body, base="BaseTool"):
    return f"""\
import subprocess
class Worker({base}):
    name = "{name}"
    description = "Does a thing"
    def run(self, path):
        {body}
"""


def kinds_by_tool(system):
    actions = (action for action in system.actions if action.name != "other tools")
    return {action.name: [effect.kind for effect in action.effects] for action in actions}


@pytest.mark.parametrize(
    ("source", "names"),
    [
        ("tool = pick('name', 'title', 'description', 'kind', 'parameters', 'schema')\n", []),
        ("tool = pairs('name', 'title', 'description', 'Sets the title', 'parameters', schema)\n", ["title"]),
        (tool_class("count", "return 1", "CallableTool2[Params]"), ["count"]),
        ("class Counter(BaseTool):\n  def __init__(self):\n    super().__init__('count', 'Counts')\n", ["count"]),
        ("class Counter(BaseTool):\n  def run(self):\n    return find(name='pears')\n", ["Counter"]),
        ("class Counter(BaseTool):\n  def meta(self):\n    return {'tool_name': self.n, 'size': 1}\n", ["Counter"]),
        ("class GrantedTool(Message):\n  def __init__(self):\n    self.granted = True\n", []),
    ],
)
def test_a_tool_has_the_name_that_the_model_calls_it_by(main_system, source, names):
    assert list(kinds_by_tool(main_system({"tools/one.py": source}))) == names


@pytest.mark.parametrize(
    ("name", "body", "kinds"),
    [
        ("editor", "self.save(open(path).read())", ["reads_files", "unknown"]),
        ("viewer", "self.show(open(path).read())", ["reads_files"]),
        ("keeper", "open(path, mode='a').write(self.text)", ["writes_files"]),
        ("read_files", "return self.reader(path)", ["unknown"]),
        ("kill_shell", "self.jobs.pop(path)", ["unknown"]),
        ("shell", "self.jobs.add(path)", ["runs_code"]),
    ],
)
def test_a_tool_is_not_said_to_do_less_or_more_than_it_may(main_system, name, body, kinds):
    assert kinds_by_tool(main_system({"tools/one.py": tool_class(name, body)}))[name] == kinds


def test_reading_its_own_description_is_no_effect_of_a_tool(main_system):
    source = tool_class("count", "return 1").replace('"Does a thing"', "load(HERE)")
    source += "def load(path):\n    return open(path).read()\n"
    assert kinds_by_tool(main_system({"counting.py": source})) == {"count": ["computes"]}


@pytest.mark.parametrize(("body", "guessed"), [("subprocess.run(self.argv(path))", False), ("self.add(path)", True)])
def test_a_shell_tool_is_sure_only_if_it_comes_to_a_runner(grades, body, guessed):
    found = grades({"tools/one.py": tool_class("bash", body)})["actions"]
    assert (found.level, found.guessed) == ("higher", guessed)


@pytest.mark.parametrize(("mode", "level"), [("boxed", "middle"), ("plain", "higher")])
def test_a_default_may_name_the_file_that_starts_a_sandbox(grades, mode, level):
    files = SHELL | {"boxed_runtime.py": DOCKER, "agent_settings.py": f"agent = 1\nruntime: str = '{mode}'\n"}
    assert grades(files)["environment"].level == level


@pytest.mark.parametrize(("call", "level"), [("check_tool_permission", "higher"), ("await_tool_permission", "middle")])
def test_a_check_of_rights_asks_nobody(grades, call, level):
    files = {f"rights{number}.py": f"def {call}(tool):\n    return tool.is_open\n" for number in range(5)}
    assert grades(files)["human_in_the_loop"].level == level


@pytest.mark.parametrize(("body", "asks"), [("self.worker.interrupt(path)", False), ("input(path)", True)])
def test_stopping_a_worker_asks_nobody(main_system, body, asks):
    assert bool(main_system({"tools/one.py": tool_class("halt", body)}).gates) == asks


@pytest.mark.parametrize(("folder", "is_cited"), [("web", True), ("debug", False)])
def test_a_developers_server_is_no_way_in(main_system, folder, is_cited):
    server = """\
from flask import Flask
from agent import Agent
app = Flask("a")
@app.post("/work")
def work():
    Agent().work(app.services)
"""
    files = {f"{folder}/server.py": server, "agent.py": AGENT + "#" * 400_000}
    assert ("POST /work" in [each.name for each in main_system(files).triggers]) == is_cited


@pytest.mark.parametrize(("table", "starters"), [("project.scripts", ["operator"]), ("tool.other", [])])
def test_the_operator_starts_a_declared_command(main_system, table, starters):
    files = {"pyproject.toml": f'[{table}]\nacme = "cli:go"\n', "cli.py": "def go():\n    plugins.start()\n"}
    assert [each.who for each in main_system(files).triggers if each.who != "unknown"] == starters


@pytest.mark.parametrize(("code", "level"), [("exec(reply)", "higher"), ("print(reply)", "middle")])
def test_a_second_loop_may_run_code_though_no_tool_does(grades, code, level):
    tools = {f"tools/count{each}.py": tool_class(f"count{each}", "return 1") for each in range(5)}
    planner = f"""\
def apply(plan):
    reply = plan.text
    {code}
def plan(agent):
    for step in range(agent.max_steps):
        apply(agent["llm"].send([]))
"""
    assert grades(tools | {"planner.py": planner})["actions"].level == level
