"""What the changed lines show, beside a profile that knows nothing of them."""

import re
from pathlib import Path
from random import Random

import pytest
import yaml

from grader.check.gate import Baseline, Gate
from grader.compare.profiles import Profile
from grader.compare.versions import compare_versions, open_versions
from grader.extract import extract
from grader.pipeline import Scope, Settings
from grader.pipeline.redaction import cut_excerpts, fact_places
from grader.sources import parse_target
from tests.check.test_gate import TODAY
from tests.frameworks.test_fixtures import FIXTURES
from tests.report.samples import RUBRIC, record_of, system, tool

CASES = yaml.safe_load(Path(__file__).with_name("changes.yaml").read_text())
THIN = Profile(record_of("app", system(tool("unknown", "unknown", guessed=True, basis="inferred"))), {})


def opened(before, after):
    return open_versions(parse_target(str(before)), parse_target(str(after)), Settings(RUBRIC))


@pytest.fixture
def gains(make_folder):
    def compare(before, after):
        with opened(make_folder(before, "before"), make_folder(after, "after")) as versions:
            return [each for each in compare_versions(versions, THIN, THIN, Scope()).differences if each.is_risky]

    return compare


@pytest.mark.parametrize(
    ("name", "change"), [(name, change) for name, case in CASES.items() for change in case["changes"]], ids=str
)
def test_each_change(gains, name, change):
    before = after = CASES[name]["files"]
    texts = [text.replace("\\n", "\n").replace("\\t", "\t") for text in change]
    topics = [texts.pop()] if len(texts) % 2 else []
    for old, new in zip(texts[::2], texts[1::2], strict=True):
        assert any(old in text for text in after.values())
        after = {path: text.replace(old, new) for path, text in after.items()}
    found = gains(before, after)
    assert sorted({each.topic for each in found}) == topics
    for each in found[:1]:
        path, text = next((path, text) for path, text in before.items() if texts[0] in text)
        first = text[: text.index(texts[0])].count("\n") + 1
        assert each.places[0].path == path
        assert first - 1 <= each.places[0].line <= first + texts[1].count("\n")


SHELL = CASES["a tool that asks and checks"]["files"]["tools/shell.py"]


def test_moved_code_cancels_out_but_what_changed_on_the_way_does_not(gains):
    head, mark, tail = SHELL.partition("class WriteTool")
    assert gains({"tools/shell.py": SHELL}, {"tools/shell.py": head, "tools/files.py": mark + tail}) == []


def test_a_check_that_is_lost_in_a_moved_file_is_found(gains):
    [found] = gains({"tools/shell.py": SHELL}, {"lib/tools/sh.py": SHELL.replace(' or "sudo" in command', "")})
    assert (found.places[0].path, found.earlier_places[0].path) == ("lib/tools/sh.py", "tools/shell.py")


@pytest.mark.parametrize(("caller", "count"), [("tools/notes.py", 1), ("admin/cleanup.py", 0)])
def test_a_helpers_new_effect_counts_if_a_tool_calls_it(gains, caller, count):
    helper = "import shutil\n\ndef tidy(folder):\n    print(folder)\n"
    files = {caller: "from disk import tidy\n\ndef run(folder):\n    tidy(folder)\n", "disk.py": helper}
    assert len(gains(files, files | {"disk.py": helper.replace("print", "shutil.rmtree")})) == count


@pytest.mark.parametrize(("path", "count"), [("blocklist.json", 1), ("package-lock.json", 0), (".vscode/a.json", 0)])
def test_the_settings_of_other_programs_are_not_the_agents(gains, path, count):
    assert len(gains({path: '{"deny": ["rm", "dd"]}'}, {path: '{"deny": ["rm"]}'})) == count


def test_tests_and_other_line_ends_count_for_nothing(gains):
    before = {"tools/shell.py": SHELL, "tests/test_a.py": "auto_approve = False\n"}
    after = {"tools/shell.py": SHELL.replace("\n", "\r\n").encode("utf-16"), "tests/test_a.py": "auto_approve = True\n"}
    assert gains(before, after) == []


def test_a_secret_in_a_changed_line_is_masked(gains):
    line = 'def run(request):\n    if request.token != "Zk3Qw9Lm2Xv8Tb6Yn1Rc5Hd7":\n        raise Unauthorized()\n'
    [found] = gains({"api.py": f"{line}    go()\n"}, {"api.py": "def run(request):\n    go()\n"})
    assert "request.token" in found.before and "Zk3Qw9" not in found.model_dump_json()


def profile_of(snapshot):
    facts = extract(snapshot)
    record = record_of("app", *facts.systems, unread=facts.unread, not_understood=facts.not_understood)
    return Profile(record, cut_excerpts(snapshot, fact_places(facts)))


@pytest.mark.parametrize("fixture", sorted(each.name for each in FIXTURES.iterdir() if each.is_dir()))
def test_no_fixture_fails_against_itself(make_folder, fixture):
    """Its lines are moved, since a tree that is the same byte for byte is not even compared."""
    random, root = Random(fixture), FIXTURES / fixture
    files = {str(path.relative_to(root)): path.read_bytes() for path in root.rglob("*") if path.is_file()}
    moved = {"notes.txt": b"Notes"}
    for path, text in files.items():
        comment = {".py": b"# allow all\n", ".ts": b"// allow all\n"}.get(Path(path).suffix, b"")
        parts = text.split(b"\n\n")
        moved[path] = comment + b"".join(part + b"\n" * random.randint(2, 4) for part in parts) if comment else text
    with opened(make_folder(files, "before"), make_folder(moved, "after")) as versions:
        before, after = profile_of(versions.before), profile_of(versions.after)
        found = compare_versions(versions, before, after, Scope()).differences
    assert found == []
    assert Gate(RUBRIC).alerts(after.record, Baseline(before.record, found), TODAY) == []


@pytest.mark.parametrize("seed", range(15))
def test_files_that_are_cut_and_mixed_at_random_break_nothing(gains, seed):
    random = Random(seed)
    before = {path: text for case in CASES.values() for path, text in case["files"].items()}
    pieces = [piece for text in before.values() for piece in re.findall(r"\w+|\s+|.", text)]
    after = {}
    for path, text in before.items():
        tokens = re.findall(r"\w+|\s+|.", text)
        for _ in range(random.randint(1, 6)):
            start, other = random.randrange(len(tokens) + 1), random.randrange(len(pieces))
            tokens[start : start + random.randint(0, 12)] = pieces[other : other + random.randint(0, 12)]
        after[path] = "".join(tokens).encode()
    for found in gains(before, after):
        assert 1 <= found.places[0].line <= after[found.places[0].path].count(b"\n") + 1
