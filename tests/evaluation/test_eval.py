import json

import pytest

from grader.errors import UsageError
from grader.review.labels import read_labels
from tests.check.test_command import APP, FILES, ON_THE_HOST
from tests.support.model_server import ModelServer


def lines(*rows):
    return "".join(f"{json.dumps(row)}\n" for row in rows)


def counts(rate):
    return rate["count"], rate["total"]


@pytest.fixture
def corpus(make_folder):
    labels = {
        "actions": {"level": "higher", "evidence": ["app.py:8"]},
        "environment": {"level": "higher", "sure": False, "evidence": ["app.py:8", "other.py:1"], "why": "A mount."},
        "orchestration": "middle",
    }
    rows = (
        {"repo": "acme/plots", "frameworks": ["autogen"], "agent": True, "labels": labels, "second": {"actions": None}},
        {"repo": "pypi:maths==1.0", "agent": False},
    )
    files = {f"acme+plots/{name}": text for name, text in FILES.items()}
    return make_folder(files | {"maths/sum.py": "print(1 + 1)", "labels.jsonl": lines(*rows)})


def test_the_rules_against_labels(grader, corpus):
    result = grader("eval", corpus / "labels.jsonl", "--folder", corpus, "--format", "json").json
    rules = result["graders"]["rules"]
    assert "model" not in result["graders"]
    assert (counts(rules["overall"]["sure"]), counts(rules["overall"]["all"])) == ((2, 2), (2, 3))
    assert rules["overall"]["kappa"] == pytest.approx(0.4)
    assert rules["attributes"]["environment"]["confusion"] == {"higher": {"middle": 1}}
    assert counts(rules["frameworks"]["autogen"]["all"]) == (2, 3)
    assert counts(rules["agent_or_not"]["all"]) == (2, 2)
    assert (counts(result["snippets_hold_a_line"]), counts(result["snippets_hold_all_lines"])) == ((2, 2), (1, 2))

    table = grader("eval", corpus / "labels.jsonl", "--folder", corpus, "--set", "second").stdout
    assert "acme/plots actions: labelled none; rules higher" in table
    assert max(map(len, table.splitlines())) <= 80


def test_the_model_and_the_final_grade(grader, corpus):
    with ModelServer() as server:
        server.answers = {"actions": "higher", "environment": "higher", "orchestration": "insufficient"}
        options = "--folder", corpus, "--only", "autogen", "--format", "json", *server.options
        result = grader("eval", corpus / "labels.jsonl", *options).json
    assert {name: counts(each["overall"]["all"]) for name, each in result["graders"].items()} == {
        "rules": (2, 3),
        "model": (2, 2),
        "final": (3, 3),
    }
    assert result["misses"][0]["marked"] == ["final"]
    assert counts(result["disputed"]) == counts(result["insufficient"]) == (1, 3)
    assert counts(result["agreed_right"]["all"]) == (1, 1)


def test_each_repository_is_fetched_at_its_commit_and_a_failure_counts_as_wrong(grader, make_repository, make_folder):
    repository = make_repository({f"agent/{name}": text for name, text in FILES.items()})
    commit = repository.git("rev-parse", "HEAD")
    repository.commit({f"agent/{name}": text for name, text in ON_THE_HOST.items()})
    labels = {"environment": {"level": "middle", "evidence": ["app.py:8"]}}
    row = {"repo": repository.url, "commit": commit, "subdir": "agent", "labels": labels}
    folder = make_folder({"labels.jsonl": lines(row, row | {"commit": "0" * 40})})
    result = grader("eval", folder / "labels.jsonl", "--format", "json", code=3).json
    assert result["graders"]["rules"]["overall"]["confusion"] == {"middle": {"middle": 1, "failed": 1}}
    assert counts(result["snippets_hold_a_line"]) == (1, 1)
    assert counts(result["graders"]["rules"]["trust"]["marked"]) == (1, 2)


def test_the_baseline_and_how_far_marks_can_be_believed(grader, make_folder):
    unknown_option = {"app.py": APP.replace('"runner",', '"runner", hologram=True,')}
    folders = {"docker": FILES, "host": FILES | ON_THE_HOST, "odd": FILES | unknown_option, "maths": {"sum.py": "1"}}
    labelled = (
        ("docker", "middle"),  # right
        ("docker", "higher"),  # too low
        ("host", "middle"),  # wrong, but not too low
        ("odd", "higher"),  # too low, but marked
        ("maths", "higher"),  # a missed agent
        ("host", {"level": "lower", "sure": False}),
    )
    rows = ({"repo": f"./{name}", "agent": True, "labels": {"environment": label}} for name, label in labelled)
    files = {f"{name}/{path}": text for name, each in folders.items() for path, text in each.items()}
    labels = make_folder(files | {"labels.jsonl": lines(*rows)}) / "labels.jsonl"
    graders = grader("eval", labels, "--format", "json").json["graders"]
    trust = graders["rules"]["trust"]
    assert trust == graders["rules"]["attribute_trust"]["environment"] == graders["final"]["trust"]
    assert (counts(trust["baseline"]), trust["balanced"], counts(trust["marked"])) == ((3, 5), 0.25, (1, 5))
    assert (counts(trust["unmarked_right"]), counts(trust["unmarked_too_low"])) == ((1, 4), (2, 4))
    assert counts(graders["rules"]["agent_or_not_unmarked_wrong"]) == (1, 6)
    table = [" ".join(line.split()) for line in grader("eval", labels).stdout.splitlines()]
    assert "environment 60.0% 25.0% 20.0% 25.0% 2" in table


def test_a_level_that_the_rubric_lacks_is_refused_with_its_line(grader, make_folder):
    folder = make_folder({"labels.jsonl": lines({"repo": "."}, {"repo": ".", "labels": {"actions": "high"}})})
    assert 'labels.jsonl:2: actions has no level "high"' in grader("eval", folder / "labels.jsonl", code=2).stderr


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_labels_saved_on_windows(corpus, encoding):
    path = corpus / "labels.jsonl"
    clean = read_labels(path)
    path.write_bytes((path.read_text() + "\n").replace("\n", "\r\n").encode(encoding))
    assert read_labels(path) == clean


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"repo": "a/b"}\n{"repo": "a/c",}', ":2: the line is not JSON"),
        ('[{"repo": "a/b"}]', ":1: the line is not a JSON object"),
        ('{"name": "a/b"}', ":1: repo: Field required"),
        ('{"repo": "a/b", "labels": {"actions": {"level": "lower", "evidence": ["a.py"]}}}', "is not path:line"),
        (" ", "has no labels"),
    ],
)
def test_mistakes_in_labels_are_named(make_folder, text, message):
    with pytest.raises(UsageError, match=message):
        read_labels(make_folder({"labels.jsonl": text}) / "labels.jsonl")
