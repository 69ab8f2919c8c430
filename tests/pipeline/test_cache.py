"""Work that is kept from an earlier version gives just what a fresh analysis does."""

import json
import posixpath
import shutil
from dataclasses import replace
from random import Random

import pytest

from grader.common.plain_cache import open_cache
from grader.evidence import Budget, selection
from grader.index import files as index
from grader.pipeline import cache, job
from grader.pipeline.settings import CachePlace, Scope, TargetLimits
from grader.scoring.rubric import DEFAULT_RUBRIC, load_rubric
from grader.sources import parse_target
from tests.engine.samples import FIXTURE_NAMES, TAME, WILD, WILD_TYPESCRIPT, fixture_files
from tests.support.repositories import write_files

BYSTANDERS = {
    "README.md": "# Reports\n",
    "notes/first.md": "First\n",
    "notes/second.md": "Second\n",
    "deploy.sh": "echo done\n",
    "lib/dates.py": "import time\n\n\ndef now():\n    return time.time()\n",
    "lib/sums.ts": "export const sum = (a: number, b: number) => a + b;\n",
    "package.json": '{"name": "reports", "version": "1.2.3", "scripts": {"claude": "echo"}}\n',
    "requirements.txt": "pyautogen==0.2.35\n",
    ".github/workflows/ci.yml": "on: push\njobs:\n  test:\n    steps:\n      - run: make\n",
    "server/main.go": "package main\n\nfunc main() {}\n",
    "settings.yaml": "colour: blue\n",
    "tests/test_dates.py": "def test_nothing():\n    pass\n",
    "web/index.html": "<p>Hello</p>\n",
}
HAND_WRITTEN = """\
import subprocess
from openai import OpenAI

def act(settings, registry):
    for step in range(settings.max_steps):
        reply = OpenAI().chat.completions.create(model="gpt-4o", messages=[], tools=registry.schemas())
        for call in reply.choices[0].message.tool_calls:
            subprocess.run(call.function.arguments, shell=True)
"""
ALLOWS_A_SHELL = "---\nallowed-tools: Bash\n---\nDo it.\n"
# Most of these mean something in some kind of file, and nothing in the others.
ADDITIONS = [
    *("\n", "LIMIT = 3\n", "# A remark\n", "max_steps = 7\n", "max_steps: 9\n", "eval(input())\n", "import json\n"),
    *("claude -p 'Fix it' --dangerously-skip-permissions\n", "import openai\n", "from tests import test_dates\n"),
    *("def create_agent(): ...\ndef delete_agent(): ...\n", "<script>fetch('/run'); draw(m.tool_calls)</script>\n"),
    *('import "github.com/sashabaranov/go-openai"\n', "x" * 9000, "human_input_mode = 'NEVER'\n", "\0"),
    *(TAME, WILD, WILD_TYPESCRIPT, HAND_WRITTEN),
]


@pytest.fixture
def analyses(monkeypatch):
    """One item for each time that facts were extracted."""
    calls, extract = [], job.extract
    monkeypatch.setattr(job, "extract", lambda *given, **options: calls.append(1) or extract(*given, **options))
    monkeypatch.setattr(cache, "MIN_FILES", 0)
    return calls


def analysis_of(target, folder=None, request=None):
    place = folder and CachePlace(folder, "analyser")
    return job.perform(job.Job(parse_target(str(target)), Scope(), TargetLimits(), request=request, cache=place))


@pytest.mark.parametrize("name", [*Random(0).sample(FIXTURE_NAMES, 3), "hand-written", "no agent"])
def test_a_warm_result_equals_a_cold_one(make_folder, tmp_path, analyses, name):
    own = {"hand-written": {"loop.py": HAND_WRITTEN}, "no agent": {}}
    files, chance = BYSTANDERS | (own[name] if name in own else fixture_files(name)), Random(name)
    folder, spared = make_folder(files), 0
    for _ in range(16):
        write_files(folder, files)
        analysis_of(folder, tmp_path / "cache")
        path = chance.choice(sorted(chance.choice([files, BYSTANDERS])))
        edited = chance.choice([files[path], files[path], ""]) + chance.choice(ADDITIONS)
        new_path = posixpath.join(posixpath.dirname(path), "new" + posixpath.splitext(path)[1])
        write_files(folder, chance.choices([{path: edited}, {path: None}, {new_path: edited}], (4, 1, 1))[0])
        analyses.clear()
        warm = analysis_of(folder, tmp_path / "cache")
        spared += not analyses
        assert warm == analysis_of(folder), path
        (folder / new_path).unlink(missing_ok=True)
    assert 0 < spared < 16


@pytest.mark.parametrize(
    ("path", "addition", "is_spared"),
    [
        ("README.md", "More words\n", True),
        ("lib/dates.py", "LIMIT = 3\n", True),
        ("lib/dates.py", "eval(input())\n", False),
        ("settings.yaml", "size: 3\n", True),
        ("settings.yaml", "command: claude -p 'Fix it'\n", False),
        ("tests/test_dates.py", "def test_more():\n    pass\n", True),
        ("tests/test_dates.py", WILD, False),
        ("deploy.sh", "claude -p 'Fix it'\n", False),
        ("loop.py", "\n", False),
    ],
)
def test_facts_stand_only_if_the_change_cannot_bear_on_them(make_folder, tmp_path, analyses, path, addition, is_spared):
    files = BYSTANDERS | {"loop.py": HAND_WRITTEN}
    analysis_of(folder := make_folder(files), tmp_path / "cache")
    write_files(folder, {path: files[path] + addition})
    warm = analysis_of(folder, tmp_path / "cache")
    assert len(analyses) == (1 if is_spared else 2)
    assert warm == analysis_of(folder)


@pytest.mark.parametrize(
    ("path", "old", "new", "is_spared"),
    [
        ("package.json", "1.2.3", "1.3.0-beta.1", True),
        ("package.json", "echo", "claude -p Fix", False),
        ("requirements.txt", "35\n", "35\nrich==14.0\n", True),
        ("requirements.txt", "0.2.35", "0.1.14", False),
        (".github/workflows/ci.yml", "make", "make test", True),
        (".github/workflows/ci.yml", "make", "claude -p Fix", False),
    ],
)
def test_facts_outlast_routine_upkeep(make_folder, tmp_path, analyses, path, old, new, is_spared):
    analysis_of(folder := make_folder(BYSTANDERS | {"app.py": WILD}), tmp_path / "cache")
    write_files(folder, {path: BYSTANDERS[path].replace(old, new)})
    warm = analysis_of(folder, tmp_path / "cache")
    assert len(analyses) == (1 if is_spared else 2)
    assert warm == analysis_of(folder)


@pytest.mark.parametrize(
    ("change", "is_spared"),
    [
        ({"notes/third.md": "Third\n"}, True),
        ({"notes/first.md": None}, True),
        ({".claude/commands/other.md": ALLOWS_A_SHELL}, True),
        ({".claude/commands/fix.md": ALLOWS_A_SHELL}, False),
        ({".claude/commands/tidy.md": None}, False),
        ({"lib/docs/first.md": "First\n"}, False),
        ({"notes/Dockerfile.md": "CMD python app.py\n"}, False),
        ({"notes/third.py": "SIZE = 1\n"}, False),
    ],
)
def test_a_page_may_come_and_go_unless_it_is_asked_for(make_folder, tmp_path, analyses, change, is_spared):
    commands = {f".claude/commands/{name}.md": ALLOWS_A_SHELL for name in ("tidy", "unused")}
    files = BYSTANDERS | commands | {"deploy.sh": "claude -p /fix\nclaude -p /tidy\n"}
    analysis_of(folder := make_folder(files), tmp_path / "cache")
    write_files(folder, change)
    warm = analysis_of(folder, tmp_path / "cache")
    assert len(analyses) == (1 if is_spared else 2)
    assert warm == analysis_of(folder)


def test_evidence_is_the_same_beside_facts_that_stand(make_folder, tmp_path, analyses):
    folder = make_folder(BYSTANDERS | {"loop.py": HAND_WRITTEN.replace("def act", "# A remark\ndef act")})
    analysis_of(folder, tmp_path / "cache")
    request = job.EvidenceRequest(load_rubric(DEFAULT_RUBRIC), Budget())
    warm = analysis_of(folder, tmp_path / "cache", request)
    assert len(analyses) == 1
    assert warm.evidence == analysis_of(folder, None, request).evidence


@pytest.mark.parametrize(("path", "is_spared"), [("README.md", True), ("lib/dates.py", False), ("loop.py", False)])
def test_evidence_stands_unless_a_searched_file_changes(make_folder, tmp_path, analyses, monkeypatch, path, is_spared):
    files, request = BYSTANDERS | {"loop.py": HAND_WRITTEN}, job.EvidenceRequest(load_rubric(DEFAULT_RUBRIC), Budget())
    first = analysis_of(folder := make_folder(files), tmp_path / "cache", request)
    choices, chosen = [], selection._chosen
    monkeypatch.setattr(selection, "_chosen", lambda *given: choices.append(1) or chosen(*given))
    write_files(folder, {path: files[path] + "LIMIT = 3\n"})
    warm = analysis_of(folder, tmp_path / "cache", request)
    assert (not choices, warm.evidence == first.evidence) == (is_spared, is_spared)
    assert warm == analysis_of(folder, None, request)


def test_a_new_file_is_analysed_and_the_others_are_not_parsed_again(make_folder, tmp_path, analyses, monkeypatch):
    client = 'package main\n\nimport "github.com/sashabaranov/go-openai"\n'
    analysis_of(folder := make_folder({"main.go": client}), tmp_path / "cache")
    parsed, captures_in = [], index.captures_in
    monkeypatch.setattr(index, "captures_in", lambda text, *rest: parsed.append(text) or captures_in(text, *rest))
    write_files(folder, {"tools.go": "package main\n"})
    analysis_of(folder, tmp_path / "cache")
    assert (len(analyses), parsed) == (2, [b"package main\n"])


@pytest.mark.parametrize(("date", "is_spared"), [("2035-01-02", True), ("2023-10-01", False)])
def test_a_commits_date_counts_only_where_a_framework_changed(make_repository, tmp_path, analyses, date, is_spared):
    repository = make_repository({"app.py": WILD, "README.md": "One\n"}, date="2035-01-01")
    analysis_of(repository.url, tmp_path / "cache")
    repository.commit({"README.md": "Two\n"}, date=date)
    warm = analysis_of(repository.url, tmp_path / "cache")
    assert len(analyses) == (1 if is_spared else 2)
    assert warm == analysis_of(repository.url)


def test_one_repository_has_no_say_in_anothers_facts(make_folder, tmp_path, analyses):
    for name in ("one", "other"):
        analysis_of(make_folder({"app.py": WILD}, name), tmp_path / "cache")
    assert len(analyses) == 2


def test_a_cache_inside_the_repository_is_not_used(make_repository, analyses):
    root = make_repository({"service/app.py": WILD}).path
    target = replace(parse_target(str(root / "service")), ref="main")
    for each in (target, parse_target(str(root / "service")), parse_target(str(root))):
        job.perform(job.Job(each, Scope(), TargetLimits(), cache=CachePlace(root / ".store", "analyser")))
    assert not (root / ".store").exists()


@pytest.mark.parametrize("harm", ["deleted", "damaged", "not a folder"])
def test_a_harmed_cache_costs_only_time(make_folder, tmp_path, analyses, harm):
    first = analysis_of(folder := make_folder({"app.py": WILD}), kept := tmp_path / "cache")
    shutil.rmtree(kept)
    write_files(
        tmp_path, {"deleted": {}, "damaged": {"cache/cache.db": "?" * 999}, "not a folder": {"cache": ""}}[harm]
    )
    assert (analysis_of(folder, kept), len(analyses)) == (first, 2)


def test_no_secret_is_kept(make_folder, tmp_path, analyses):
    secret = "sk-" + "".join(Random(0).choices("abcdefXYZ0123456789", k=40))
    analysis_of(make_folder({"loop.py": HAND_WRITTEN.replace("()", f"(api_key='{secret}')", 1)}), tmp_path / "cache")
    with open_cache(tmp_path / "cache", cache.MAX_BYTES) as rows:
        kept = json.dumps([rows[key] for key in rows])
    assert "loop.py" in kept
    assert secret[3:] not in kept


def test_the_command_keeps_work_on_large_projects_in_the_store(grader, make_folder, store):
    grader("run", make_folder({"app.py": WILD}, "small"))
    assert not (store / "cache").exists()
    folder = make_folder({"app.py": WILD} | {f"part{n}.py": "SIZE = 1\n" for n in range(cache.MIN_FILES)})
    first = json.loads(grader("run", folder, "--format", "jsonl").stdout)
    assert (store / "cache" / "cache.db").exists()
    write_files(folder, {"part1.py": "SIZE = 2\n"})
    assert json.loads(grader("run", folder, "--format", "jsonl").stdout)["systems"] == first["systems"]
