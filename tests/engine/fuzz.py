"""Mutates the sample applications. For a long run: python -m tests.engine.fuzz FIRST_SEED COUNT"""

import faulthandler
import re
import sys
import tempfile
import traceback
from pathlib import Path
from random import Random

from grader.extract import extract
from grader.sources.folder import folder_snapshot
from tests.engine.samples import FIXTURE_NAMES, fixture_files
from tests.engine.workflows.hostile import EXPORTS
from tests.frameworks.harness import cases, findings
from tests.support.repositories import write_files

CASES = [Path(__file__).with_name("cases"), Path(__file__).parents[1] / "frameworks" / "claims"]
APPLICATIONS = [
    [fixture_files(name) for name in FIXTURE_NAMES],
    *([case.values[0] for case in cases(folder)] for folder in CASES),
    EXPORTS,
]
TOKEN = re.compile(r"\"[^\"\n]*\"|'[^'\n]*'|\w+|\s+|.")
VALUES = ["None", "null", "True", "0", "-1", "1e999", "0.5", "9" * 5000, '""', '"{}"', "[]", "{}", "()", "[[]]", "self"]
VALUES += ["this", "super()", "*x", "**x", "...x", "(lambda: 0)", "(() => 0)", "(-8) ** 0.5", "1 / 0", '"\\ud800"']
MARKS = [*"()[]{}<>,.:;=*@#`'\"\\\n\t\0\ufeff\u2028é", '"""', "/*", "${", " async ", " yield ", " not ", " class "]
HANG_SECONDS = 20


def _mutate(text, random):
    by_line = random.random() < 0.2
    parts = (text.splitlines(True) if by_line else TOKEN.findall(text)) or [""]
    words = [index for index, part in enumerate(parts) if part[-1:].isalnum() or part[-1:] in "\"'"]
    anywhere = range(len(parts))
    at, other = random.choices(anywhere if by_line or not words else words, k=2)
    match random.randrange(8):
        case 0:
            del parts[random.choice(anywhere)]
        case 1:
            parts.insert(random.choice(anywhere), random.choice(MARKS))
        case 2:
            del parts[at:]
        case 3 | 4:
            parts[at] = random.choice(VALUES)
        case _:
            parts[at] = parts[other]
    return "".join(parts)


def mutant(seed, applications=APPLICATIONS):
    random = Random(seed)
    files = dict(random.choice(random.choice(applications)))
    for path in random.choices(list(files), [len(text) + 20 for text in files.values()], k=random.randint(1, 6)):
        files[path] = _mutate(files[path], random)
    return {path: text.encode() for path, text in files.items()}


def main(first, count):
    crashes = 0
    for seed in range(first, first + count):
        faulthandler.dump_traceback_later(HANG_SECONDS, exit=True)
        print(f"\rseed {seed}", end="", file=sys.stderr)
        with tempfile.TemporaryDirectory() as folder:
            try:
                findings(extract(folder_snapshot(write_files(folder, mutant(seed)))))
            except Exception:
                crashes += 1
                print(f"seed {seed}: {traceback.format_exc(-2)}", flush=True)
    print(f"{count} mutants, {crashes} crashes")
    return crashes


if __name__ == "__main__":
    sys.exit(bool(main(*map(int, sys.argv[1:]))))
