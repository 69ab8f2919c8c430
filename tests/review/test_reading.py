"""Reading beyond what the graders cite: all the evidence, the graded files, definitions and open ends."""

import html
import re
import shutil

import pytest

from grader import grade
from grader.facts import Action, Agent, Effect, Facts, Gate, Loop, OpenEnd, Output, Place, System
from grader.record import Record
from grader.review.all_evidence import all_evidence
from grader.review.definitions import occurrences
from grader.review.graded_files import GradedFiles, graded_files
from grader.review.question import Question
from grader.review.reviewer import Reviewer
from grader.review.web.colouring import coloured
from grader.scoring.verdict import verdict
from grader.store.database import transaction
from grader.store.results import get_result
from grader.store.saving import NewResult
from tests.review.applications import APPLICATION, SECRET, disputed
from tests.review.results import RUBRIC
from tests.support.saving import save_result


def text_of(response):
    return html.unescape(re.sub(r"<[^>]*>", "", response.raise_for_status().text))


def test_all_the_evidence_is_what_the_model_saw_in_both_rounds(db, make_folder):
    filler = "".join(f"value_{number} = {number}\n" for number in range(2000))
    folder = make_folder(APPLICATION | {"far.py": filler})
    prompts = disputed(folder, answers={"orchestration": "insufficient"}, needs=["value_1500"])
    shown = {line.strip() for file in all_evidence(get_result(db, 1)) for line in file.lines.values()}
    assert ["value_1500 = 1500" in prompt for prompt in prompts] == [False, True]
    assert {"ROUNDS = 12", "value_1500 = 1500"} < shown
    assert "value_1000 = 1000" not in shown


def test_a_remotes_commit_is_fetched_again_and_its_secrets_stay_masked(serve, make_repository):
    repository = make_repository(APPLICATION)
    disputed(repository.url)
    repository.commit({"other.py": "def helper():\n    return 'a later commit'\n"})
    ann = serve("--blind").client("ann")

    assert "return unrelated" in text_of(ann.get("/code/1/file?path=other.py"))
    assert "return unrelated" in text_of(ann.get("/code/1/definition?name=helper"))
    assert "other.py" in text_of(ann.get("/code/1/files?q=UNRELATED"))
    assert "other.py" not in text_of(ann.get("/code/1/files?q=unrelated&in=app"))
    for path in ("file?path=.env", "files?q=password", "definition?name=DB_PASSWORD"):
        page = text_of(ann.get(f"/code/1/{path}"))
        assert ("[masked]" in page, SECRET in page) == (True, False)
    assert "Nothing matches" in text_of(ann.get(f"/code/1/files?q={SECRET[:6]}"))
    refused = {"1/file?path=../app/.env": 404, "1/file?path=app.py&line=x": 400, "1/definition": 400, "9/files": 404}
    assert {path: ann.get(f"/code/{path}").status_code for path in refused} == refused


def test_a_long_file_opens_at_the_line_and_has_pages(serve, make_folder):
    grade(make_folder(APPLICATION | {"long.py": "".join(f"line_{number} = 0\n" for number in range(1, 2001))}))
    ann = serve().client("ann")
    page = ann.get("/code/1/file?path=long.py&line=1000")
    assert "Lines 901 to 1500 of 2000" in text_of(page)
    following = html.unescape(re.search(r'data-key="\]" href="([^"]*)"', page.text)[1])
    assert "line_2000 = 0" in text_of(ann.get(following))


def test_an_archive_and_a_part_of_a_remote_are_opened_again(db, make_repository, tmp_path):
    repository = make_repository({f"bot/{path}": text for path, text in APPLICATION.items()})
    grade(f"{repository.url}#bot")
    grade(shutil.make_archive(tmp_path / "bot", "zip", repository.path / "bot"))
    for result_id in (1, 2):
        files = graded_files(get_result(db, result_id))
        assert ([hit.text for hit in files.search("unrelated")], files.notice) == (["return unrelated"], "")


def test_a_changed_folder_is_read_from_its_commit(db, make_repository):
    repository = make_repository(APPLICATION)
    grade(repository.path)
    (repository.path / "limits.py").write_text("ROUNDS = 99\n")
    files = graded_files(get_result(db, 1))
    assert (files.lines("limits.py", [1]), "other.py" in files) == ({1: "ROUNDS = 12"}, True)
    assert "has changed since it was graded" in files.notice


def test_a_folder_with_no_commit_is_read_as_it_is_while_its_evidence_is_the_same(db, make_folder):
    grade(make_folder(APPLICATION))
    assert graded_files(get_result(db, 1)).notice == ""
    make_folder({"other.py": "newer = 1\n"})
    files = graded_files(get_result(db, 1))
    assert (files.lines("other.py", [1]), "other lines may be newer" in files.notice) == ({1: "newer = 1"}, True)


@pytest.mark.parametrize("fate", ["edited", "deleted", "graded with edits"])
def test_files_that_are_no_longer_as_graded_give_way_to_the_kept_lines(db, make_repository, fate):
    repository = make_repository(APPLICATION | {"limits.py": "ROUNDS = 5\n"} if "with" in fate else APPLICATION)
    (repository.path / "limits.py").write_text("ROUNDS = 12\n")
    if fate == "edited":
        shutil.rmtree(repository.path / ".git")
    grade(repository.path)
    (repository.path / "limits.py").write_text("ROUNDS = 99\n")
    if fate == "deleted":
        shutil.rmtree(repository.path)
    files = graded_files(get_result(db, 1))
    assert [hit.text for hit in files.search("rounds = ")] == ["ROUNDS = 12"]
    assert ("other.py" in files, "Only the result's own lines" in files.notice) == (False, True)


def test_a_definition_is_a_function_or_a_value_and_no_use_or_comparison():
    texts = {
        "a.py": "def limit():\n    return 1\n\nif limit == 2:\n    run(limit)\nunlimited = 3\n",
        "b.ts": "export const limit = 4;\nclass A {\n  limit(): number {\n    return 5;\n  }\n}\n",
        "c.yaml": "agent:\n  limit: 6\n",
    }
    found = occurrences(GradedFiles({}, texts), "limit", near="b.ts")
    assert [(str(place), place.end_line) for place in found.definitions] == [
        ("b.ts:3", 5),
        ("a.py:1", 2),
        ("b.ts:1", 1),
        ("c.yaml:2", 2),
    ]
    assert [hit[:2] for hit in found.uses] == [("a.py", 4), ("a.py", 5)]


def test_the_terminal_reads_the_same(grader, make_folder):
    disputed(make_folder(APPLICATION))

    def read(*arguments, **options):
        return grader("review", "read", 1, *arguments, **options)

    assert "max_round=ROUNDS" in read().stdout
    assert read("--search", "password").stdout == ".env:1: DB_PASSWORD=[masked]\n"
    assert read("--definition", "ROUNDS").stdout == "--> limits.py\n    1 | ROUNDS = 12\n"
    assert "    2 |     return unrelated\n" in read("other.py:2").stdout
    assert "not among the graded files" in read("missing.py", code=2).stderr


HERE = Place(path="app.py", line=1)
FACT = {"name": "it", "place": HERE}


def tool(kind, reach, **fields):
    return (Action(**FACT, effects=(Effect(kind=kind, reach=reach, place=HERE),), **fields),)


def end(aspect):
    return (OpenEnd(**FACT, aspects=(aspect,)),)


@pytest.mark.parametrize(
    ("attribute", "facts", "levels"),
    [
        ("actions", {"actions": tool("unknown", "unknown")}, ["middle", "higher"]),
        ("actions", {"open_ends": end("tools")}, ["lower", "higher"]),
        ("actions", {"actions": tool("runs_code", "host", basis="inferred")}, ["lower", "higher"]),
        ("actions", {"actions": tool("runs_code", "host") + tool("unknown", "unknown")}, []),
        ("environment", {"actions": tool("runs_code", "host"), "open_ends": end("sandbox")}, ["middle", "higher"]),
        ("orchestration", {"loops": (Loop(**FACT),), "open_ends": end("cap")}, ["middle", "higher"]),
        ("human_in_the_loop", {"gates": (Gate(**FACT, asks="always", guessed=True),)}, ["lower", "higher"]),
        (
            "observability",
            {"outputs": (Output(**FACT, channel="log"),), "open_ends": end("steps")},
            ["lower", "middle"],
        ),
    ],
)
def test_an_open_end_shows_the_level_on_each_side(db, attribute, facts, levels):
    agents = (Agent(**FACT, framework="custom", construct_name="loop"),)
    found = Facts(systems=(System(id="main", entry=HERE, agents=agents, **facts),))
    with transaction(db):
        record = Record(target="app", **verdict(found, RUBRIC)._asdict())
        result = save_result(db, NewResult("app", record, RUBRIC, found))
    points = Question(result, attribute, Reviewer("ann")).open_points
    assert [side.level for point in points for side in point.sides] == levels
    assert not Question(result, attribute, Reviewer("ann", blind=True)).open_points


@pytest.mark.parametrize(
    ("path", "code", "strings"),
    [
        ("a.py", 'and so the prompt ends.\n"""\nlimit = 3\nrun(limit)', [0, 1]),
        ("a.py", 'the end of one\n"""\nlimit = 3\nother = """\nthe start of another', [0, 1, 4]),
        ("a.py", 'limit = 3\nprompt = """\nYou are a helper', [2]),
        ("a.py", 'def run():\n    """Runs it.\n    For ever.\n    """\n    go()', [1, 2, 3]),
        ("a.ts", "answer with care.\n`;\nconst limit = 3;\nrun(limit);", [0]),
        ("a.ts", "const limit = 3;\nconst prompt = `\nYou are a helper", [2]),
    ],
)
def test_an_excerpt_may_start_inside_a_string(path, code, strings):
    rows = coloured(path, code.split("\n"))
    assert [index for index, row in enumerate(rows) if {s for s, text in row if text.strip()} == {"string"}] == strings
