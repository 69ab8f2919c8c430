"""The facts that a model reports beside its levels."""

import json

import pytest

from tests.judge.samples import evidence_of

CODE = evidence_of("fun main() {", 'tools += RunShellTool("sh")', "while (turn < maxTurns) {", "val maxTurns = 1_00")
KOTLIN = """\
import com.openai.client.OpenAIClient

fun main() {
    val tools = listOf(tool("run_shell"))
    while (true) {
        val reply = client.chat().completions().create(params.tools(tools))
        for (call in reply.toolCalls()) ProcessBuilder("sh", "-c", call.arguments).start()
    }
}
"""


def facts(name="run_shell", lines=(2,), cap=100, **changes):
    tool = {"name": name, "effects": ["runs_code"], "reach": "host", "approval": "allowed", "lines": list(lines)}
    trigger = {"name": "main", "who": "operator", "brings": None, "line": 1}
    loop = {"line": 3, "cap": cap, "cap_line": 4}
    return {"entry": 1, "triggers": [trigger], "tools": [tool], "all_tools_seen": True, "loop": loop, **changes}


@pytest.fixture
def cited(make_judge, server):
    def ask(said):
        server.main_system = said and (lambda _: said)
        return make_judge().ask(CODE).cited_system

    return ask


def test_each_fact_stands_on_the_line_that_was_cited(cited):
    found = cited(facts())
    assert [(fact.name, fact.place.line, fact.basis, fact.guessed) for fact in found.all_facts()] == [
        ("agent", 40, "cited", False),
        ("run_shell", 41, "cited", False),
        ("loop", 42, "cited", False),
        ("main", 40, "cited", False),
    ]
    assert found.loops[0].caps[0].setting.value == 100


def test_what_the_cited_lines_do_not_say_is_a_guess(cited):
    found = cited(facts(name="wire_money", cap=10))
    assert (found.actions[0].guessed, found.loops[0].guessed, found.loops[0].caps[0].setting.value) == (
        True,
        True,
        None,
    )


def test_a_tool_with_no_line_that_was_shown_becomes_an_open_end(cited):
    found = cited(facts(lines=(0, -1, 99)))
    assert (found.actions, [end.aspects for end in found.open_ends]) == ((), [("tools",)])


def test_a_reply_with_the_levels_alone_is_accepted(make_judge):
    judgement = make_judge().ask(CODE)
    assert (judgement.cited_system, judgement.is_final, judgement.opinions["actions"].level) == (None, True, "middle")


def test_requests_differ_only_after_their_fixed_part(make_judge, server):
    judge = make_judge()
    for evidence in (CODE, evidence_of("agent = Agent()")):
        judge.ask(evidence)
    one, other = ((body["response_format"], body["messages"][0]) for body in server.requests)
    assert one == other


def test_the_models_facts_are_the_whole_profile_where_the_rules_found_nothing(grader, make_folder, server):
    server.answers = dict.fromkeys(("actions", "environment", "orchestration", "human_in_the_loop"), "higher")
    server.main_system = lambda line: facts(
        lines=[line("ProcessBuilder")], entry=line("while"), triggers=[], loop={"line": line("while"), "cap": None}
    )
    folder = make_folder({"Main.kt": KOTLIN})
    [main] = json.loads(grader("run", folder, "--format", "jsonl", *server.options).stdout)["systems"]
    assert [(action["name"], action["basis"], action["place"]["line"]) for action in main["actions"]] == [
        ("run_shell", "cited", 7)
    ]
    assert main["overall"]["impact"]["level"] == "high"
    assert "run_shell (Main.kt:7) runs code on the host" in grader("explain", folder).stdout
