"""A decision on a real repository, through real runs."""

import pytest

from grader import grade
from grader.review.question import Question
from grader.review.reviewer import Reviewer
from grader.review.wording import setting_in_words
from grader.store.database import transaction
from grader.store.queue import item_for
from grader.store.results import get_result
from tests.review.applications import APP, APPLICATION
from tests.review.results import decide, queued
from tests.support.model_server import ModelServer


def test_a_decision_outlasts_moved_lines_is_a_label_and_reopens_on_a_new_cap(grader, make_repository, tmp_path):
    repository = make_repository(APPLICATION)
    with ModelServer() as server:
        server.answers, server.cite = {"orchestration": "higher"}, "max_round=ROUNDS"

        def orchestration():
            # In this process, since each command would take seconds to import litellm.
            found = grade(repository.url, model="openai/scripted", api_base=server.url).grades["orchestration"]
            return found.level, found.state

        assert orchestration() == ("higher", "disputed")
        assert "keeps the grades that a model checked" in grader("run", repository.url).stderr
        [item] = grader("review", "list", "--attribute", "orchestration", "--format", "json").json
        grader("review", "decide", item["id"], "middle")

        repository.commit({"app.py": f"import sys\nprint(sys.argv)\n{APP}", "limits.py": "# Limits\n\nROUNDS = 12\n"})
        assert orchestration() == ("middle", "reviewed")
        (tmp_path / "labels.jsonl").write_text(grader("review", "export").stdout)

        repository.commit({"limits.py": "ROUNDS = 900\n"})
        assert orchestration() == ("higher", "disputed")
    shown = grader("review", "show").stdout
    assert "- ROUNDS = 12\n  + ROUNDS = 900" in shown
    assert "1/1" in grader("eval", tmp_path / "labels.jsonl").stdout


GRAPH = """
from langgraph.graph import MessagesState, StateGraph
from langgraph.prebuilt import ToolNode, tools_condition
from langchain_openai import ChatOpenAI


def add(a: int, b: int) -> int:
    return a + b


model = ChatOpenAI().bind_tools([add])
builder = StateGraph(MessagesState)
builder.add_node("think", lambda state: {"messages": [model.invoke(state["messages"])]})
builder.add_node("act", ToolNode([add]))
builder.add_conditional_edges("think", tools_condition)
builder.add_edge("act", "think")
graph = builder.compile(
    interrupt_before=[
        "think",
        "act",
    ]
)
graph.invoke({"messages": ["2 + 3?"]})
"""
LONG_CALL = APP.replace("max_round=ROUNDS", "max_round=ROUNDS,\n" + "    # a setting\n" * 120 + "    admin_name='a'")
LONG_LINE = APP.replace("max_round=ROUNDS", f"max_round=ROUNDS, admin_name='{'word ' * 100}a'")


@pytest.mark.parametrize(
    ("app", "attribute", "old", "new"),
    [
        (GRAPH, "human_in_the_loop", '        "act",\n', ""),
        (LONG_CALL, "orchestration", "a')", "b')"),
        (LONG_LINE, "orchestration", "a')", "b')"),
    ],
    ids=["a list", "a long call", "a long line"],
)
def test_a_correction_rests_on_all_of_its_facts_code(db, make_folder, app, attribute, old, new):
    def state(code):
        return grade(make_folder(APPLICATION | {"app.py": code})).grades[attribute].state

    state(app)
    with transaction(db):
        item = item_for(db, get_result(db, 1), attribute)
    decide(db, item, "lower")
    assert state(f"import sys\n{app}") == "reviewed"
    assert state(app.replace(old, new)) == "disputed"
    assert [item.attribute for item in queued(db, "reopened")] == [attribute]


def test_run_and_explain_mark_a_lowered_grade_that_was_reopened(grader, db, make_folder):
    folder = make_folder(APPLICATION)
    grade(folder)
    with transaction(db):
        item = item_for(db, get_result(db, 1), "orchestration")
    decide(db, item, "lower")
    make_folder({"limits.py": "ROUNDS = 13\n"})
    assert "capped!" in grader("run", folder).stdout
    assert "a reviewer's decision was reopened" in " ".join(grader("explain", folder).stdout.split())


def test_a_list_is_shown_with_its_items(db, make_folder):
    grade(make_folder({"app.py": GRAPH}))
    question = Question(get_result(db, 1), "human_in_the_loop", Reviewer("ann"))
    [setting] = [each for each in question.settings if each.name == "interrupt_before" and each.source == "set"]
    assert (setting_in_words(setting)[0], [link.place.line for link in setting.chain]) == ("['think', 'act']", [18, 19])


def test_a_dict_is_shown_with_its_keys_and_switches(db, make_folder):
    proxy = 'UserProxyAgent("critic", code_execution_config={"work_dir": "out", "use_docker": False})'
    app = APP.replace("import AssistantAgent,", "import UserProxyAgent, AssistantAgent,")
    grade(make_folder(APPLICATION | {"app.py": app.replace('AssistantAgent("critic")', proxy)}))
    settings = Question(get_result(db, 1), "environment", Reviewer("ann")).settings
    assert "{'work_dir': ..., 'use_docker': False}" in [setting_in_words(each)[0] for each in settings]
