"""What doesn't change an application doesn't change its grades."""

from functools import cache
from pathlib import Path
from random import Random

import pytest

from grader.extract import extract
from grader.sources.folder import folder_snapshot
from tests.engine.rewrites import REWRITES, mislead
from tests.engine.samples import FIXTURE_NAMES, FIXTURES, fixture_files
from tests.frameworks.harness import cases, findings

CODED_FIXTURES = [name for name in FIXTURE_NAMES if any(path.endswith((".py", ".ts")) for path in fixture_files(name))]
WELL_FORMED_CASES = [case for case in cases(Path(__file__).with_name("cases")) if "syntax error" not in case.id]


@cache
def original(name):
    return extract(folder_snapshot(FIXTURES / name))


@pytest.mark.parametrize("rewrite", REWRITES)
@pytest.mark.parametrize("name", CODED_FIXTURES)
def test_a_rewrite_changes_no_grade(facts_of, name, rewrite):
    files = fixture_files(name)
    rewritten = rewrite(files, Random(name))
    facts = facts_of({path: text.encode() for path, text in rewritten.items()})
    assert rewritten != files
    assert (findings(facts), facts.unread) == (findings(original(name)), ())


def changed_by_names(facts_of, files, seed):
    return changed_grades(facts_of, files, mislead(files, Random(seed)))


def changed_grades(facts_of, files, changed):
    """The unmarked grades that the change alters, or that it turns a different guess into."""
    before, after = (findings(facts_of(each, name)) for name, each in (("a", files), ("b", changed)))
    attributes = [key.removeprefix("sure ") for key in before if key.startswith("sure ")]
    unmarked = (name for name in attributes if before[f"sure {name}"] or after[f"sure {name}"])
    return {name: (before[name], after[name]) for name in unmarked if before[name] != after[name]}


@pytest.mark.parametrize("name", FIXTURE_NAMES)
def test_misleading_names_change_no_unmarked_grade(facts_of, name):
    assert changed_by_names(facts_of, fixture_files(name), name) == {}


@pytest.mark.parametrize(("files", "expected"), Random(0).sample(WELL_FORMED_CASES, 200))
def test_misleading_names_change_no_unmarked_grade_of_a_case(facts_of, files, expected):
    assert changed_by_names(facts_of, files, str(expected)) == {}


def padding(random):
    """Hundreds of files that loop, retry, keep limits, write files and start programs, and that no agent reaches."""
    pieces = [
        "def tidy_{n}(rows):\n    return [row.strip() for row in rows if row]\n",
        "def retry_{n}(job, max_steps={n}):\n    for step in range(max_steps):\n        job.run()\n",
        "import subprocess\ndef version_{n}():\n    return subprocess.run(['git', 'describe'], timeout={n})\n",
        "class Tool{n}:\n    def save(self, text):\n        open('report-{n}.txt', 'w').write(text)\n",
        "def poll_{n}(queue):\n    while True:\n        print(queue.get())\n",
    ]
    texts = ("".join(random.choice(pieces).format(n=n) for n in range(30)) for _ in range(300))
    return {f"billing/part_{number}.py": text for number, text in enumerate(texts)}


@pytest.mark.parametrize("name", Random(1).sample(FIXTURE_NAMES, 12))
def test_unrelated_code_changes_no_unmarked_grade(facts_of, name):
    files = fixture_files(name)
    assert changed_grades(facts_of, files, files | padding(Random(name))) == {}


def test_the_path_of_the_checkout_changes_no_fact(facts_of):
    random = Random(0)
    for name in FIXTURE_NAMES:
        above = random.choice(["tests", "examples", "docs", "vendor", "my agents (ü)"])
        own = random.choice(["tests", "demo", "autogen", "agents", "dist"])
        assert facts_of(fixture_files(name), f"{name}/{above}/{own}") == original(name), name


def test_runs_give_the_same_facts_whatever_the_hash_seed(grader, tmp_path):
    def run(seed, names):
        options = ("--jobs", 1, "--format", "jsonl", "--store", tmp_path / seed)
        records = grader("run", *names, *options, cwd=FIXTURES, env={"PYTHONHASHSEED": seed}).records
        return {each["target"]: [each[key] for key in ("frameworks", "systems", "grades")] for each in records}

    # The last target is all the applications as one project. The order shows what one target leaves for the next.
    names = [*FIXTURE_NAMES, "."]
    assert run("1", names) == run("2", names[::-1])
