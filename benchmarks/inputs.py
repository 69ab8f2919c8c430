"""The folders that are graded: fetched code bases, generated applications and a generated monorepo."""

import json
import random
import shutil
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

from benchmarks.remotes import FIXTURES, WORDS, variation
from grader.sources import BadLine, Target, read_corpus

# Not hidden, nor named like a build folder: scanners skip those.
CACHE = Path(__file__).resolve().parent.parent / "bench-cache"
SMALL_APPLICATION = FIXTURES.resolve() / "autogen-analyst"
FILES_IN_PACKAGE = 50


def made_once(name: str, make: Callable[[Path], None]) -> Path:
    folder, finished = CACHE / name, CACHE / f"{name}.finished"
    if not (finished.exists() and folder.exists()):
        print(f"Making {folder}", file=sys.stderr)
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        make(folder)
        finished.touch()
    return folder


def corpus_folders(corpus: Path) -> list[Path]:
    folders = []
    for target in read_corpus(corpus):
        if isinstance(target, BadLine):
            sys.exit(target.message)
        if target.kind == "folder" and not target.ref:
            folders.append(Path(target.location, target.subfolder))
        elif target.kind in ("git", "pypi"):
            folders.append(checked_out(target) / target.subfolder)
        else:
            sys.exit(f"{corpus}: {target.text} is not a plain folder, a git remote or a pypi: package")
    return folders or sys.exit(f"{corpus} lists nothing")


def checked_out(target: Target) -> Path:
    fetch = partial(_check_out if target.kind == "git" else _unpack_wheel, target)
    return made_once(f"corpus/{target.identity.replace('/', '+')}", fetch)


def git(folder: Path, *arguments: str) -> None:
    author = ("-c", "user.name=Bench", "-c", "user.email=bench@example.invalid")
    subprocess.run(["git", "-C", folder, *author, *arguments], check=True, stdout=subprocess.DEVNULL)


def _check_out(target: Target, folder: Path) -> None:
    git(folder, "init", "--quiet")
    if target.subfolder:
        git(folder, "sparse-checkout", "set", "--no-cone", f"/{target.subfolder}")
    git(folder, "fetch", "--quiet", "--depth=1", "--", target.location, target.ref or "HEAD")
    git(folder, "checkout", "--quiet", "FETCH_HEAD")


def _unpack_wheel(target: Target, folder: Path) -> None:
    requirement = f"{target.location}=={target.ref}" if target.ref else target.location
    # Wheels only, since pip runs the code of a source distribution.
    download = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", "--only-binary=:all:"]
    with tempfile.TemporaryDirectory() as scratch:
        subprocess.run([*download, "--ignore-requires-python", "--dest", scratch, requirement], check=True)
        with zipfile.ZipFile(next(Path(scratch).iterdir())) as wheel:
            wheel.extractall(folder)
    git(folder, "init", "--quiet")  # or semgrep would obey this project's ignore file, and scan nothing


def write_files(folder: Path, files: dict[str, str]) -> Path:
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


def applications(folder: Path, count: int) -> list[Path]:
    """No two are alike, so no result is reused."""
    samples = sorted(path for path in FIXTURES.iterdir() if path.is_dir())
    return [write_files(folder / f"app{n}", variation(samples[n % len(samples)], n)) for n in range(count)]


def monorepo(files: int) -> Path:
    """Packages of Python and TypeScript that import each other, with tests, data and notes, and one agent."""

    def make(folder: Path) -> None:
        for number in range(files // FILES_IN_PACKAGE):
            write_files(folder, _package(number))
        shutil.copytree(SMALL_APPLICATION, folder / "services/analyst")

    return made_once(f"monorepo-{files}", make)


def _package(number: int) -> dict[str, str]:
    chance, files = random.Random(number), {}
    root = f"packages/team{number % 40}/unit{number}"
    for n in range(FILES_IN_PACKAGE):
        names = [chance.sample(WORDS, 3) for _ in range(chance.randint(2, 40))]
        other = chance.randint(0, number)
        kind = n % 10
        if kind < 5:
            imports = f"import logging\nimport os\n\nfrom packages.team{other % 40}.unit{other} import part0\n"
            files[f"{root}/tests/test_part{n}.py" if kind == 4 else f"{root}/part{n}.py"] = imports + "".join(
                f'\n\ndef {a}_{b}_{i}({a}s, limit={chance.randint(1, 99)}):\n    logging.info("Listing each {c}")\n'
                f'    return [{a}["{c}"] for {a} in part0.load({a}s, os.environ) if {a}["{b}"] <= limit]\n'
                for i, (a, b, c) in enumerate(names)
            )
        elif kind < 8:
            imports = f'import {{ load }} from "../../../team{other % 40}/unit{other}/web/part5";\n'
            files[f"{root}/web/part{n}.ts"] = imports + "".join(
                f"\nexport function {a}{i}(rows: Row[], limit = {chance.randint(1, 99)}): string[] {{\n"
                f"  return load(rows).filter((row) => row.{b} <= limit).map((row) => row.{c});\n}}\n"
                for i, (a, b, c) in enumerate(names)
            )
        elif kind == 8:
            files[f"{root}/data/part{n}.json"] = json.dumps([{a: b, c: number} for a, b, c in names], indent=2)
        else:
            files[f"{root}/part{n}.md"] = "".join(f"Each {a} has a {b}, which names its {c}.\n" for a, b, c in names)
    return files
