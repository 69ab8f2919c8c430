"""Times grader on Linux, and prints Markdown tables. What it fetches and generates is kept in bench-cache/.

make bench [SECTIONS="corpus monorepo"] [CORPUS=list.txt] [ROUNDS=3] [SIZE=10000]
"""

import argparse
import os
import platform
import tempfile
from pathlib import Path

from benchmarks import commands, grading, products, report, sweep
from benchmarks.inputs import SMALL_APPLICATION, corpus_folders
from benchmarks.measure import grade

SECTIONS = {
    "corpus": grading.corpus,
    "products": products.products,
    "monorepo": grading.monorepos,
    "cores": grading.cores,
    "commands": commands.commands,
    "scanners": grading.scanners,
}
# These take minutes, so they run only when named, and once.
AT_SCALE = {"report": report.report, "sweep": sweep.sweeps}
WITHOUT_CORPUS = {"monorepo", "cores"}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("sections", nargs="*", help=f"by default {', '.join(SECTIONS)}; also {', '.join(AT_SCALE)}")
    parser.add_argument(
        "--corpus",
        type=Path,
        default=Path(__file__).with_name("paper.txt"),
        help="a list of folders, git remotes and pypi: packages; the paper's ten code bases by default",
    )
    parser.add_argument("--rounds", type=int, default=3, help="how many runs each median is taken from")
    parser.add_argument("--size", type=int, default=10_000, help="how many repositories to report on, or sweep")
    options = parser.parse_args()
    known = SECTIONS | AT_SCALE
    sections = options.sections or list(SECTIONS)
    if unknown := set(sections) - set(known):
        parser.error(f"no section is called {min(unknown)}; choose from {', '.join(known)}")
    if min(options.rounds, options.size) < 1:
        parser.error("--rounds and --size must be at least 1")

    # No model of the user's is called, and grader has its bytecode, as the installed scanners do.
    for name in ("GRADER_MODEL", "PYTHONDONTWRITEBYTECODE"):
        os.environ.pop(name, None)
    folders = [] if set(sections) <= WITHOUT_CORPUS else corpus_folders(options.corpus)
    grade(SMALL_APPLICATION)
    print(
        f"{platform.system()} {platform.machine()}, {len(os.sched_getaffinity(0))} cores at a load of "
        f"{os.getloadavg()[0]:.1f}, Python {platform.python_version()}. Rounds for each median: {options.rounds}."
    )
    for name in sections:
        print(f"\n## {name.capitalize()}", flush=True)
        with tempfile.TemporaryDirectory() as scratch:
            for block in known[name](folders, Path(scratch), options.size if name in AT_SCALE else options.rounds):
                print(f"\n{block.rstrip()}", flush=True)


if __name__ == "__main__":
    main()
