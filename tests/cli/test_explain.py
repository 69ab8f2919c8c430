import re
import shutil

import pytest

from tests.support.apps import NO_AGENT, team
from tests.support.model_server import ModelServer


def test_it_leads_with_one_way_doors_and_needs_no_download(grader, make_repository):
    repository = make_repository(team())
    grader("run", repository.url)
    shutil.rmtree(repository.path)
    text = grader("explain", repository.url, "--all").stdout
    assert text.index("proxy (team.py:7) runs code on the host") < text.index("actions: runs code (higher) [unchecked]")
    assert "Impact: high" in text
    assert "= max_round is 12" in text

    text = grader("explain", repository.url, "orch").stdout
    assert "--> team.py:12" in text
    assert "12 | chat = GroupChat(" in text
    assert "max_round is 12" in text
    assert "ROUNDS = 12" in text
    assert "actions:" not in text


SUPPORT_DESK = """
    import subprocess
    from agents import Agent, Runner, function_tool
    from fastapi import FastAPI

    @function_tool(name_override="shell")
    def run_it(command: str):
        return subprocess.run(command, shell=True)

    @function_tool
    def add(a: int, b: int):
        return a + b

    helper = Agent(name="helper", tools=[run_it, add])
    app = FastAPI()

    @app.post("/chat")
    def chat(text: str):
        return Runner.run_sync(Agent(name="desk", tools=[run_it], handoffs=[helper]), text, max_turns=7)
    """
AUTONOMY = "from autonomy.cli import build_agent_loop\nbuild_agent_loop('.', 'db').run('Tidy up.'{})\n"


def rows_of(text):
    """Each line's cells, by its first."""
    return {cells[0]: cells[1:] for line in text.splitlines() if (cells := re.split(r"  +", line.strip()))[1:]}


def test_the_first_screen_has_exposure_then_the_agent_then_the_grades(grader, make_folder):
    text = grader("explain", make_folder({"app.py": SUPPORT_DESK})).stdout
    prose = " ".join(text.split())
    parts = [
        "Chat messages through POST /chat (app.py:16) can reach shell (app.py:5), which runs code on the host.",
        "This is reach, not a proven exploit.",
        "Started by: anyone, through POST /chat",
        "within 7 steps (max_turns)",
        "Who approves",
        "Grades actions runs code (higher)",
    ]
    assert sorted(parts, key=prose.index) == parts
    assert rows_of(text)["shell"] == ["runs code", "the host", "nobody", "proved"]
    assert text.count("\n  shell ") == 1
    assert len(text.splitlines()) <= 30
    assert max(map(len, text.splitlines()[1:])) <= 80


@pytest.mark.parametrize(
    ("arguments", "shell", "write"), [("", "sometimes", "a person"), (", interactive=False", "nobody", "refused")]
)
def test_toolsets_are_shown_with_their_risk_and_approval(grader, make_folder, arguments, shell, write):
    folder = make_folder({"app.py": AUTONOMY.format(arguments)})
    text = grader("explain", folder, "--all", env={"COLUMNS": "140"}).stdout
    rows = rows_of(text)
    assert rows["shell.execute"] == ["terminal, low", "runs code", "the host", shell, "proved"]
    assert rows["filesystem.write"] == ["file, medium", "writes files", "confined", write, "proved"]
    assert rows["filesystem.read"][3] == "nobody"
    assert "the database toolset" in text.partition("Switched off:")[2]
    assert "filesystem.read +11" in rows_of(grader("explain", folder, env={"COLUMNS": "140"}).stdout)


def test_what_the_code_declares_of_a_tool_counts_over_the_data(grader, make_folder):
    declared = """
        def fill(registry):
            registry.register("filesystem.trash", trash, toolset="file", default_risk=RiskLevel.LOW)
            registry.register("printer.burn", burn, toolset="file", default_risk=RiskLevel.HIGH)
        """
    folder = make_folder({"app.py": AUTONOMY.format(""), "own.py": declared})
    rows = rows_of(grader("explain", folder, "--all", env={"COLUMNS": "140"}).stdout)
    assert rows["filesystem.trash"] == ["file, low", "deletes", "confined", "nobody", "proved"]
    assert rows["printer.burn"] == ["file, high", "not known", "not known", "a person", "guessed"]


def test_what_a_reviewer_overruled_is_shown_as_such(grader, make_folder):
    folder = make_folder({"app.py": SUPPORT_DESK})
    grader("run", folder)
    grader("review", "audit")
    item = next(line.split()[0] for line in grader("review", "list").stdout.splitlines() if "environment" in line)
    grader("review", "decide", item, "middle", "--reviewer", "ada", "-m", "It runs in a container")
    text = grader("explain", folder).stdout
    assert rows_of(text)["shell"] == ["runs code", "outside", "nobody", "by a person"]
    assert rows_of(text)["environment"] == ["reaches out (middle); decided by ada"]
    assert "runs code on the host. Overruled by a reviewer" in " ".join(text.split())


def test_a_target_with_no_result_is_graded_first(grader, make_folder):
    folder = make_folder(NO_AGENT | {"tests/test_team.py": team()["team.py"], "broken.ipynb": "{"})
    text = grader("explain", folder).stdout
    assert "agent: no agent" in text
    assert "tests/test_team.py" in text.partition("Agents left out")[2]
    assert "choose from actions" in grader("explain", folder, "speed", code=2).stderr


def test_a_cited_file_that_was_edited_since_is_named_unless_it_was_put_back(grader, make_repository):
    repository = make_repository({f"app/{name}": text for name, text in team().items()})
    folder = repository.path / "app"
    grader("run", folder)
    assert grader("explain", folder).stderr == ""
    (folder / "settings.py").write_text("ROUNDS = 5000\n")
    assert "app/settings.py has changed" in grader("explain", folder).stderr
    (folder / "settings.py").write_text(team()["settings.py"])
    assert grader("explain", folder).stderr == ""
    (folder / "more.py").write_text("SIZE = 1\n")
    assert "The folder has changed" in grader("explain", folder).stderr


def test_a_failed_target_shows_its_cause(grader, tmp_path):
    assert "does not exist" in grader("explain", (tmp_path / "gone").as_uri(), code=3).stdout


@pytest.mark.slow
def test_doctor_tries_the_model(grader):
    with ModelServer() as server:
        assert grader("doctor", *server.options).stdout.count("ok ") == 4
        assert len(server.requests) == 1
        server.fail("wrong_model")
        assert "FAILED  model" in grader("doctor", *server.options, code=3).stdout


def test_doctor_names_what_is_wrong_and_the_remedy(grader, store):
    assert grader("doctor").stdout.count("ok ") == 4
    store.joinpath("grader.db").write_text("This is not a database. " * 100)
    lines = grader("doctor", env={"PATH": ""}, code=3).stdout.splitlines()
    assert [line.split()[1] for line in lines if line.startswith("FAILED")] == ["git", "store"]
    assert sum("hint:" in line for line in lines) == 2
