"""Correcting a fact, in the terminal and on the review pages."""

import pytest

from grader import grade
from grader.review import correcting
from grader.review.reviewer import Reviewer
from grader.store.database import transaction
from grader.store.queue import with_decisions
from grader.store.queue_items import select_items
from grader.store.results import current_result
from tests.report.samples import record_of, save, system, tool, unattended

APP = """\
import subprocess
from agents import Agent, Runner, function_tool

@function_tool
def shell(command: str):
    return subprocess.run({argument}, shell=True).stdout

Runner.run_sync(Agent(name="helper", tools=[shell]), input())
"""
FILES = {"app.py": APP.format(argument="command"), "requirements.txt": "openai-agents==0.2.0\n"}


def environment(record):
    return record.grades["environment"].level, record.grades["environment"].state


def standing(db, key="app"):
    return with_decisions(db, current_result(db, key))


def test_a_fact_is_corrected_shown_and_taken_back_in_the_terminal(grader, make_folder):
    folder = make_folder(FILES)
    grade(folder)
    refused = grader("review", "correct", folder, "bash", "--not-given", code=2)
    assert "its tools are shell" in refused.stderr

    done = grader("review", "correct", folder, "shell", "--reach", "outside", "-m", "It runs in gVisor.")
    assert "environment is now reaches out (middle), and was on the host." in done.stderr
    shown = " ".join(grader("explain", folder).stdout.split())
    assert shown.count("the host") == shown.count("runs code on the host. Overruled by a reviewer") == 1

    assert "environment is now on the host" in grader("review", "correct", folder, "--undo", "1").stderr


def test_a_tool_with_no_name_is_corrected_as_it_is_shown(db):
    result = save(db, record_of("app", system(tool("runs_code", "host", has_name=False))))
    with transaction(db):
        made = correcting.correct(db, result, Reviewer("ann"), ("reach", "outside"), tool="unnamed, in runs_code")
    assert made.tool == "runs_code"


def test_a_correction_lasts_until_its_code_changes(make_folder, db):
    folder = make_folder(FILES)
    grade(folder)
    with transaction(db):
        correcting.correct(db, current_result(db, str(folder)), Reviewer("ann"), ("reach", "outside"), tool="shell")

    (folder / "app.py").write_text("# A comment.\n\n" + FILES["app.py"])
    assert environment(grade(folder)) == ("middle", "reviewed")
    (folder / "app.py").write_text(APP.format(argument="command + ' 2>&1'"))
    edited = grade(folder)
    assert (environment(edited), edited.corrections[0].reopened) == (("higher", "unchecked"), True)


def test_a_fact_is_corrected_on_the_pages_but_not_in_a_double_review(serve, db):
    result = save(db, record_of("app", unattended()))
    form = {"system": "app.py", "tool": "runs_code", "statement": "reach confined", "note": "<b>seen</b>"}
    assert serve("--double").client("ann").post(f"/facts/{result.id}", data=form).status_code == 403
    server = serve(reviewers=("ann", "bob"))
    ann, bob = server.client("ann"), server.client("bob")
    assert ann.post(f"/facts/{result.id}", data=form | {"statement": "reach moon"}).status_code == 409

    assert "&lt;b&gt;seen" in ann.post(f"/facts/{result.id}", data=form).text
    assert bob.post(f"/facts/{result.id}/undo/1").status_code == 403
    assert environment(standing(db)) == ("lower", "reviewed")
    assert "Overruled by a reviewer" in bob.get(f"/results/{result.id}").text
    ann.post(f"/facts/{result.id}/undo/1").raise_for_status()
    assert environment(standing(db)) == ("higher", "unchecked")


@pytest.mark.slow
def test_a_fact_is_corrected_in_the_browser(serve, visit, db):
    save(db, record_of("app", unattended()))
    page = visit(serve())
    page.get_by_role("link", name="Repositories").click()
    page.get_by_role("link", name="app", exact=True).click()
    page.get_by_role("link", name="Correct a fact").click()
    page.get_by_label("What is true of it").select_option(label="is approved by a person")
    page.get_by_role("button", name="Correct", exact=True).click()
    page.locator("#levels").get_by_text("always asks").wait_for()
    page.get_by_role("button", name="This is no agent system").click()
    page.locator("#levels").get_by_text("there is no agent system here").wait_for()
    assert standing(db).status == "no_agent"


@pytest.mark.parametrize(("reach", "still_open"), [("outside", ["actions"]), ("host", ["actions", "environment"])])
def test_a_correction_closes_the_item_of_a_level_that_it_moves_until_it_is_undone(db, reach, still_open):
    shell = system(tool("runs_code", "host", guessed=True))
    result, ann = save(db, record_of("app", shell)), Reviewer("ann")

    def open_items():
        return sorted(item.attribute for item in select_items(db, "state = 'open'"))

    with transaction(db):
        made = correcting.correct(db, result, ann, ("reach", reach), tool="runs_code")
        assert open_items() == still_open
        correcting.undo(db, result, made.id, ann)
        assert open_items() == ["actions", "environment"]


def test_the_terminal_corrects_nothing_while_a_double_review_is_served(grader, make_folder, serve):
    folder = make_folder(FILES)
    grade(folder)
    server = serve("--double")
    server.client("ann").get("/")
    assert "blind or double review" in grader("review", "correct", folder, "shell", "--not-given", code=2).stderr
    server.kill()
    assert "Correction 1" in grader("review", "correct", folder, "shell", "--not-given").stderr
