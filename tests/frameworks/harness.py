"""Small applications written as YAML cases.

A file lists sources with a gap, `$`, and cases that fill it. A case may have a `name`, may pin a release with `at`, and
names the levels that it expects, the tightest `cap` on steps, the `status` or the `notices`.
`sure actions` is that level if it carries no mark, and null if it does.
The tools `add` and `fetch_page` are given.
"""

import json
import re

import pytest
import yaml

from grader.scoring.rubric import load_rubric
from grader.scoring.scorer import as_shipped, score

PYTHON_TOOLS = """\
import requests
def add(a: int, b: int): return a + b
def fetch_page(url: str): return requests.get(url).text
"""
TYPESCRIPT_TOOLS = """\
const add = async ({ a, b }) => a + b;
const fetch_page = async ({ url }) => (await fetch(url)).text();
"""
RUBRIC = load_rubric()


def cases(folder):
    for path in sorted(folder.glob("*.yaml")):
        for group in yaml.load(path.read_bytes(), yaml.CSafeLoader):
            for filling, expected in group["cases"]:
                pin, name = expected.pop("at", group.get("at")), expected.pop("name", filling or "nothing set")
                yield pytest.param(files_of(group, filling, pin), expected, id=f"{group['about']}: {name} {pin or ''}")


def filled(source, filling):
    """A filling's further lines are indented as the gap's line is."""
    return re.sub(
        r"(?m)^( *)(.*)$",
        lambda line: line[1] + re.sub(r"\$(?!\{)", lambda _: filling.replace("\n", f"\n{line[1]}"), line[2]),
        source,
    )


def files_of(group, filling, pin):
    files = {name: filled(text, filling) for name, text in group.get("files", {}).items()}
    if "python" in group:
        files["app.py"] = PYTHON_TOOLS + filled(group["python"], filling)
    if "typescript" in group:
        files["app.ts"] = TYPESCRIPT_TOOLS + filled(group["typescript"], filling)
        return files | {"package.json": json.dumps({"dependencies": dict([pin.split("==")] if pin else [])})}
    return files | {"requirements.txt": pin or ""}


def tightest_cap(facts):
    loops = [loop for system in facts.systems for loop in as_shipped(system).loops]
    caps = [cap.setting for loop in loops for cap in loop.caps if cap.unit == "steps" and cap.setting.value]
    return min(caps, key=lambda setting: setting.value, default=None)


def findings(facts):
    graded, cap = score(facts, RUBRIC), tightest_cap(facts)
    grades = {name.removesuffix("_in_the_loop"): opinion for name, opinion in graded.grades.items()}
    return {
        **{name: opinion.level for name, opinion in grades.items()},
        **{f"{name} range": list(opinion.range or ()) for name, opinion in grades.items()},
        **{f"sure {name}": None if opinion.guessed else opinion.level for name, opinion in grades.items()},
        "guessed": [name for name, opinion in grades.items() if opinion.guessed],
        "status": graded.status,
        "cap": cap and cap.value,
        "notices": sorted({notice.name for notice in facts.notices}),
    }
