"""`python -m conformance [WORD...]` runs the cases whose name has one of the words, and exits with 1 if any differs."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import grader
from conformance.cases import CASES, Case
from conformance.running import observe, pin, prepare
from grader.scoring.scorer import as_shipped


def conforms(case: Case, scratch: Path) -> bool:
    folder = scratch / "app"
    case.copy_to(folder)
    pin(case.release, folder)
    systems = grader.grade(folder, store=scratch / "store").systems
    if len(systems) != 1:
        print(f"DIFFERENT: {case.name}\n  facts: {len(systems)} agent systems, where one runs", flush=True)
        return False
    trial = case.trial(as_shipped(systems[0]))
    record, output = observe(trial, prepare(case.release, folder), folder)
    seen = trial.seen(record)
    same = seen == trial.expected
    print(f"{'same' if same else 'DIFFERENT'}: {case.name}\n  ran:   {seen}", flush=True)
    if not same:
        print(f"  facts: {trial.expected}\n  the end of its output:\n{output[-2000:]}")
    return same


def main(*words: str) -> None:
    cases = [case for case in CASES if any(word in case.name for word in words or [""])]
    if not cases:
        sys.exit(f"no case has {' or '.join(map(repr, words))} in its name")
    failures = 0
    for case in cases:
        with TemporaryDirectory() as scratch:
            failures += not conforms(case, Path(scratch))
    print(f"{len(cases) - failures} of {len(cases)} runs did what their facts say")
    sys.exit(1 if failures else 0)


if __name__ == "__main__":
    main(*sys.argv[1:])
