"""Launches in shell scripts, Makefiles and package scripts."""

import posixpath
import re
from collections.abc import Iterator
from dataclasses import replace

from grader.extract.given import UNKNOWN
from grader.extract.started.files import Files
from grader.extract.started.launch import Launch
from grader.extract.started.programs import launches_in_script
from grader.facts import Place, Trigger
from grader.frameworks.catalog import Catalog
from grader.sources.selection import HOOK_NAMES, typed_path

MAKE_ASSIGNMENT = re.compile(r"(?:export +)?([\w.-]+) *(\+|\?|::?|)= *(.*)", re.S)
MAKE_REFERENCE = re.compile(r"\$\$|\$[({]([\w.-]+)[)}]|\$\(shell (?=\S)|\$[@<^]|\{\{ *([\w-]+) *\}\}")
MAX_MAKE_VALUE = 4000
MAX_REFERENCES = 500  # in one recipe; the shell takes any further ones for unknown


def is_shell_script(path: str, source: bytes) -> bool:
    return typed_path(path, source).endswith((".sh", ".bash", ".zsh")) or posixpath.basename(path) in HOOK_NAMES


def is_makefile(path: str) -> bool:
    return posixpath.basename(path).lower() in ("makefile", "gnumakefile", "justfile") or path.endswith(
        (".mk", ".just")
    )


def launches_in_file(path: str, files: Files, catalog: Catalog) -> Iterator[Launch]:
    source = b"" if posixpath.basename(path) == "package.json" else files.snapshot.skim(path)
    if is_makefile(path):
        scripts = list(_recipes(path, source.decode()))
    elif is_shell_script(path, source):
        scripts = [("", source.decode(), Place(path=path, line=1))]
    else:
        listed = (each for each in files.load(path) or () if each.key[:1] == ("scripts",))
        scripts = [(each.names[-1], each.text, each.place) for each in listed]
    for name, text, start in scripts:
        for launch in launches_in_script(text, start, catalog):
            trigger = Trigger(name="command", place=launch.place, note="whoever runs the script", who="operator")
            yield replace(launch, name=name or launch.name, triggers=(trigger,))


def _recipes(path: str, text: str) -> Iterator[tuple[str, str, Place]]:
    """Each target's name, its recipe as a shell script, and the recipe's first line."""
    variables: dict[str, str] = {}
    recipes: list[tuple[str, list[str], int]] = []
    number = 1
    for line in re.split(r"(?<!\\)\n", text):
        if line.startswith(("\t", " ")) and recipes:
            name, lines, first = recipes[-1]
            lines.append(line.lstrip().lstrip("@+-"))
        elif assigned := MAKE_ASSIGNMENT.fullmatch(line):
            before = f"{variables.get(assigned[1], '')} " if assigned[2] == "+" else ""
            variables[assigned[1]] = (before + _expanded(assigned[3].replace("\\\n", " "), variables))[:MAX_MAKE_VALUE]
        elif target := re.match(r"@?([\w./%-]+)[^:=]*:(?!=)", line):
            recipes.append((target[1], [], number + line.count("\n") + 1))
        if recipes and not line.startswith(("\t", " ")) and number >= recipes[-1][2]:
            recipes[-1][1].append("\n" * line.count("\n"))
        number += line.count("\n") + 1
    for name, lines, first in recipes:
        yield name, _expanded("\n".join(lines), variables), Place(path=path, line=first)


def _expanded(text: str, variables: dict[str, str]) -> str:
    def meaning(found: re.Match[str]) -> str:
        if name := found[1] or found[2]:
            value = variables.get(name, f"${{{name.replace('-', '_')}}}")
            return value.strip("\"'") if found[2] else value
        return {"$$": "$", "$(shell ": "$("}.get(found[0], UNKNOWN)

    return MAKE_REFERENCE.sub(meaning, text, count=MAX_REFERENCES)
