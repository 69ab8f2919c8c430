"""`python -m conformance [WORD...]` runs the cases with one of the words in their name. A new difference fails."""

import sys
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

import grader
from conformance.cases import CASES, Case, Outcome
from conformance.running import observe, pin, prepare
from grader.scoring.scorer import as_shipped


def run(case: Case, scratch: Path) -> Outcome:
    folder = scratch / "app"
    case.copy_to(folder)
    pin(case.release, folder)
    systems = grader.grade(folder, store=scratch / "store").systems
    if len(systems) != 1:
        print(f"DIFFERENT: {case.name}\n  facts: {len(systems)} agent systems, where one runs", flush=True)
        return "DIFFERENT"
    trial = case.trial(as_shipped(systems[0]))
    record, output = observe(trial, prepare(case.release, folder), folder)
    seen = trial.seen(record)
    outcome = case.outcome(seen, trial.expected)
    print(f"{outcome}: {case.name}\n  ran:   {seen}", flush=True)
    if outcome != "same":
        print(f"  facts: {trial.expected}")
    if outcome == "DIFFERENT":
        print(f"  the end of its output:\n{output[-2000:]}")
    return outcome


def main(*words: str) -> None:
    cases = [case for case in CASES if any(word in case.name for word in words or [""])]
    if not cases:
        sys.exit(f"no case has {' or '.join(map(repr, words))} in its name")
    counts: Counter[Outcome] = Counter()
    for case in cases:
        with TemporaryDirectory() as scratch:
            counts[run(case, Path(scratch))] += 1
    print(f"{counts['same']} of {len(cases)} runs did what their facts say")
    if known := counts["known difference"]:
        print(f"{known} differ as docs/conformance.md describes")
    sys.exit(1 if counts["DIFFERENT"] else 0)


if __name__ == "__main__":
    main(*sys.argv[1:])
