"""Grading by the rules with an empty store, against its targets, its floor and other scanners."""

import json
import os
import sys
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from benchmarks.inputs import SMALL_APPLICATION, applications, monorepo
from benchmarks.measure import GRADER, Cost, grade, measure, median, total
from benchmarks.scanners import AGENT_WIZ, SCANNERS, without_network
from grader.extract.project.survey import Survey
from grader.frameworks.catalog import load_catalog
from grader.report.markdown import table
from grader.sources import open_snapshot, parse_target
from grader.store.database import open_store
from grader.store.results import current_results

LONG_LIST = 4000
MONOREPO_FILES = 50_000
TARGETS_HEADER = ("Work", "Measured", "Target", "Met")
FLOOR_METHOD = (
    "The floor is a process that reads the source files and parses the shipped ones that use a framework or a model."
)
MEMORY_METHOD = "Memory is the peak proportional set size of all of a command's processes, sampled."


class Floor(NamedTuple):
    plan: Path
    read: int
    parsed: int

    def __call__(self) -> Cost:
        return measure(sys.executable, "-P", Path(__file__).with_name("floor.py"), self.plan)

    def __str__(self) -> str:
        return f"Floor: {self.read:,} files read, {self.parsed:,} parsed"


def floor_of(folders: Iterable[Path], plan: Path) -> Floor:
    paths = {}
    for folder in folders:
        with open_snapshot(parse_target(str(folder))) as snapshot:
            survey = Survey(snapshot, load_catalog(()), (), ())
            seeds = survey.seeds(survey.modules("shipped"))
            for module in survey.modules("shipped", "demo", "test", "docs"):
                paths[str(folder / os.path.relpath(module.path, snapshot.subfolder or "."))] = module in seeds
    plan.write_text(json.dumps(paths))
    return Floor(plan, len(paths), sum(paths.values()))


def in_turns(rounds: int, *works: Callable[[], Cost]) -> list[Cost]:
    """The median of each. They take turns, so that a change in the machine's load falls on all alike."""
    return [median(costs) for costs in zip(*([work() for work in works] for _ in range(rounds)), strict=True)]


def at_least(work: str, value: float, target: float, unit: str) -> tuple[str, ...]:
    return work, f"{value:.2f} {unit}", f"at least {target:g}", "yes" if value >= target else "no"


def at_most(work: str, value: float, target: float, unit: str) -> tuple[str, ...]:
    return work, f"{value:.2f} {unit}", f"at most {target:g}", "yes" if value <= target else "no"


def corpus(folders: Sequence[Path], scratch: Path, rounds: int) -> Iterable[str]:
    floor = floor_of(folders, scratch / "plan.json")
    AGENT_WIZ.scan(SMALL_APPLICATION)  # installs it, and warms the disk cache
    costs = together, apart, wiz, least = in_turns(
        rounds,
        partial(grade, *folders),
        lambda: total(map(grade, folders)),
        lambda: total(AGENT_WIZ.scan(folder)[0] for folder in folders),
        floor,
    )
    names = ("grader, one run", "grader, one process each", f"{AGENT_WIZ}, one process each", str(floor))
    rows = (
        (name, f"{cost.cpu:.2f}", f"{cost.seconds:.2f}", f"{cost.cpu / least.cpu:.1f}")
        for name, cost in zip(names, costs, strict=True)
    )
    yield table((f"{len(folders)} code bases", "CPU s", "Elapsed s", "CPU to the floor's"), rows)
    targets = [
        at_least("One run, CPU time", wiz.cpu / together.cpu, 5, "times less than Agent-Wiz"),
        at_least("One process each, CPU time", wiz.cpu / apart.cpu, 2, "times less than Agent-Wiz"),
    ]
    yield table(TARGETS_HEADER, targets)
    yield FLOOR_METHOD


def scanners(folders: Sequence[Path], scratch: Path, rounds: int) -> Iterable[str]:
    ours = total(grade(folder, memory=True) for folder in folders)
    results = [("grader", ours, len(folders))]
    for scanner in SCANNERS:
        scanner.scan(SMALL_APPLICATION)
        costs, wrote = zip(*(scanner.scan(folder, memory=True) for folder in folders), strict=True)
        results.append((str(scanner), total(costs), sum(wrote)))
    rows = (
        (name, f"{cost.cpu:.1f}", f"{cost.cpu / ours.cpu:.1f}", f"{cost.megabytes:.0f}", f"{wrote} of {len(folders)}")
        for name, cost, wrote in results
    )
    yield table(("Scanner", "CPU s", "To grader's", "Peak MB", "Wrote a result for"), rows)
    yield f"One round, one process each, {'with no network' if without_network() else 'telemetry off'}. {MEMORY_METHOD}"


def cores(folders: Sequence[Path], scratch: Path, rounds: int) -> Iterable[str]:
    usable = sorted(os.sched_getaffinity(0))
    if len(usable) < 2:
        yield "Not measured: this machine has one core."
        return
    listed = applications(scratch, LONG_LIST)
    pinned = (partial(grade, *listed, preexec_fn=partial(os.sched_setaffinity, 0, usable[:n])) for n in (1, 2))
    costs = one, two = in_turns(rounds, *pinned)
    rows = (
        (name, f"{cost.seconds:.1f}", f"{cost.cpu:.1f}", f"{LONG_LIST / cost.seconds:.0f}")
        for name, cost in zip(("One core", "Two cores"), costs, strict=True)
    )
    yield table((f"{LONG_LIST:,} generated applications", "Elapsed s", "CPU s", "Graded a second"), rows)
    yield table(TARGETS_HEADER, [at_least("Two cores against one", one.seconds / two.seconds, 1.8, "times")])


def monorepos(folders: Sequence[Path], scratch: Path, rounds: int) -> Iterable[str]:
    costs, rows = [], []
    for files in (MONOREPO_FILES // 10, MONOREPO_FILES):
        folder, store = monorepo(files), scratch / str(files)
        floor = floor_of([folder], scratch / "plan.json")
        megabytes = measure(GRADER, "run", "--rules-only", folder, "--store", store, memory=True).megabytes
        with open_store(store) as db:
            if [len(result.record.systems) for result in current_results(db, "cihon")] != [1]:
                sys.exit(f"grader did not find the one agent system of {folder}")
        cost, least = in_turns(rounds, partial(grade, folder), floor)
        costs.append(cost._replace(megabytes=megabytes))
        figures = (f"{value:.2f}" for value in (cost.seconds, cost.cpu, least.cpu, cost.cpu / least.cpu))
        rows.append((f"{files:,}", *figures, f"{megabytes:.0f}"))
    yield table(("Files", "Elapsed s", "CPU s", "Floor, CPU s", "CPU to the floor's", "Peak MB"), rows)
    tenth, whole = costs
    targets = [
        at_most("Elapsed time", whole.seconds, 3, "s"),
        at_most("Peak memory", whole.megabytes, 300, "MB"),
        at_most("CPU time against a tenth", whole.cpu / tenth.cpu, 12, "times"),
        at_most("Memory against a tenth", whole.megabytes / tenth.megabytes, 12, "times"),
    ]
    yield table(TARGETS_HEADER, targets)
    yield f"{FLOOR_METHOD} {MEMORY_METHOD}"
