"""Which releases are read, and when the command fails."""

import pytest

from drift import __main__ as command
from drift.hints import FOLDER, load_hints
from grader.frameworks.catalog import load_catalog

WORKER = {"Worker": {}}
PLAIN = {"relay/__init__.py": "raise SystemExit\nclass Worker: ..."}


def test_a_newer_release_fails_and_old_ones_are_read_too(index):
    index.wheel("relay", {"relay/__init__.py": "def Worker(old, kept): ..."})
    index.wheel("relay", {"relay/__init__.py": "def Worker(between): ..."}, "1.5")
    index.wheel("relay", {"relay/__init__.py": "def Worker(kept, new): ..."}, "2.0", "2026-02-03")
    drift = index.drift(WORKER)
    assert drift.faults == ['relay 2.0 is newer than the data; add "2.0": 2026-02-03']
    versions = {name: found.place.split(":")[0] for name, found in drift.arguments.items()}
    assert versions == {"old": "relay 1.0", "kept": "relay 2.0", "new": "relay 2.0"}


def test_a_companion_is_read_as_it_was_at_each_release(index):
    index.wheel("relay", PLAIN)
    index.wheel("relay", PLAIN, "2.0", "2026-01-01")
    for version, day in (("1", "2024-12-01"), ("2", "2025-06-01"), ("3", "2025-07-01"), ("4", "2026-06-01")):
        index.wheel("relay-tools", {"relay_tools/__init__.py": f"class V{version}Tool: ..."}, version, day)
    releases = {"1.0": "2025-01-01", "2.0": "2026-01-01"}
    drift = index.drift(WORKER, {"companions": ["relay-tools", "relay-tools==3"]}, releases=releases)
    assert set(drift.names) == {"V1Tool", "V3Tool", "V4Tool"}


@pytest.mark.parametrize(
    ("symbols", "hints", "body", "fault"),
    [
        (WORKER | {"Wroker": {}}, {}, {}, "found in no release that was read: Wroker"),
        (WORKER | {"Wroker": {}}, {"elsewhere": {"Wroker": "it is generated"}}, {}, None),
        ({"Worker": {"like": "Common"}, "Common": {}}, {}, {}, None),
        (WORKER, {}, {"distributions": []}, "no symbol was found"),
        (WORKER, {"companions": ["absent"]}, {}, "a download failed: no such package"),
        (WORKER, {}, {"releases": {"1.0": "2025-01-01", "0.5": "2024-01-01"}}, "no release 0.5 of relay"),
    ],
)
def test_a_check_that_reads_nothing_does_not_pass(index, symbols, hints, body, fault):
    index.wheel("relay", PLAIN)
    drift = index.drift(symbols, hints, **body)
    assert [fault in text for text in drift.faults] == ([True] if fault else [])
    assert bool(drift) == bool(fault)


def test_a_file_that_does_not_parse_fails_unless_it_is_skipped(index):
    index.wheel("relay", PLAIN | {"relay/broken.py": "def ("})
    assert index.drift(WORKER).faults == ["can't be read: relay 1.0: relay/broken.py:1"]
    assert not index.drift(WORKER, {"skip": ["*/broken.py"]})


def test_type_parameters_are_read_past(index):
    source = "type Pair[T] = tuple[T, T]\nclass Worker[T: list[int]]:\n    def __init__[U](self, jail): ..."
    index.wheel("relay", {"relay/__init__.py": source})
    drift = index.drift(WORKER)
    assert (drift.faults, set(drift.arguments)) == ([], {"jail"})


def test_a_second_run_asks_the_index_nothing(index):
    index.wheel("relay", {"relay/__init__.py": "def Worker(jail): ..."})
    first = index.drift(WORKER)
    index.server.requests.clear()
    assert index.drift(WORKER) == first
    assert index.server.requests == []


@pytest.mark.parametrize(("irrelevant", "code"), [([], 1), (["jail"], 0)])
def test_the_command(index, monkeypatch, capsys, irrelevant, code):
    index.wheel("relay", {"relay/__init__.py": "def Worker(jail): ..."})
    catalog = index.catalog(WORKER, irrelevant={"arguments": irrelevant})
    monkeypatch.setattr(command, "load_catalog", lambda: catalog)
    assert command.main(["relay"]) == code
    finding = "Worker: [jail]\n      # jail  relay 1.0: relay/__init__.py:1"
    assert (finding in capsys.readouterr().out) == bool(code)


def test_shipped_hints_belong_to_a_framework_and_its_symbols():
    frameworks = load_catalog().frameworks
    for path in FOLDER.glob("*.yaml"):
        assert set(load_hints(path.stem).elsewhere) <= set(frameworks[path.stem].body.symbols)
