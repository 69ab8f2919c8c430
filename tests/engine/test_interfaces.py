"""Which system a page belongs to, and the places that a mark on observability names."""

from grader.scoring.rubric import load_rubric
from grader.scoring.scorer import score

AGENT = """\
from langgraph.prebuilt import create_react_agent
def add(a: int, b: int): return a + b
agent = create_react_agent(model, [add])
"""
SCRIPT = f"{AGENT}print(agent.invoke({{}})['messages'])\n"


def test_a_page_is_surely_shown_only_the_steps_of_the_agent_that_streams(facts_of):
    server = f"""{AGENT}
from fastapi import FastAPI
from fastapi.responses import StreamingResponse
@FastAPI().post("/chat")
def chat(): return StreamingResponse(agent.stream({{}}))
"""
    page = "export default ({ part }) => <b>{part.toolName}</b>;"
    graded = score(facts_of({"server.py": server, "nightly.py": SCRIPT, "web/App.tsx": page}), load_rubric())
    guessed = {system.entry.path: system.grades["observability"].guessed for system in graded.systems}
    assert guessed == {"server.py": False, "nightly.py": True}
    assert (graded.grades["observability"].level, graded.grades["observability"].guessed) == ("lower", False)


def test_a_mark_names_the_interface(facts_of):
    facts = facts_of({"nightly.py": SCRIPT, "window.py": "import os\nimport tkinter\n"})
    grade = score(facts, load_rubric()).grades["observability"]
    assert (grade.level, grade.guessed) == ("middle", True)
    assert "window.py:2" in map(str, grade.evidence)


def test_a_page_is_not_accounted_for_by_a_bare_call_in_another_route(facts_of):
    server = """\
import flask, openai
@flask.Flask(__name__).post("/title")
def title(): return flask.jsonify(openai.chat.completions.create(model="m").choices[0].message.content)
"""
    facts = facts_of({"nightly.py": SCRIPT, "server.py": server, "static/app.js": 'fetch("/feed").then(draw);'})
    assert [str(end.place) for system in facts.systems for end in system.open_ends] == ["static/app.js:1"]
