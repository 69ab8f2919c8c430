"""Resolved values and framework defaults. A fact's own note is the rules' reasoning, so a model never sees it."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice

from grader.evidence.model import FileLines
from grader.facts import Fact, Facts, FrameworkUse, Loop, Scalar, Setting
from grader.frameworks.catalog import load_catalog
from grader.frameworks.platforms import load_exports
from grader.frameworks.schema import ByVersion
from grader.masking import mask

Notes = dict[tuple[str, int], list[str]]  # by path and line

MAX_VALUE = 40  # characters
MAX_CLASSES = 4
_CALLED = re.compile(r"\b(\w+)\(")
_VERSION_SOURCES = {"lock": "", "pin": "", "date": " (guessed from the date)", "newest": " (guessed)"}


def all_facts(facts: Facts) -> Iterator[Fact]:
    return (fact for system in facts.systems for fact in system.all_facts())


def notes_on(facts: Facts) -> Notes:
    notes: Notes = defaultdict(list)
    for fact in all_facts(facts):
        caps = [cap.setting for cap in fact.caps] if isinstance(fact, Loop) else []
        line = notes[fact.place.path, fact.place.line]
        for setting in (*fact.settings, *caps):
            if (note := _describe(setting, fact)) and note not in line:
                line.append(note)
    return notes


def _describe(setting: Setting, fact: Fact) -> str:
    stated = mask(f"{setting.name}={setting.value!r}")
    # An export's own rows state its caps, and they may all be on one line.
    if len(stated) > len(setting.name) + MAX_VALUE or setting.framework in load_exports().platforms:
        return ""
    if setting.source == "default":
        return f"default {stated}"
    last_line = fact.place.end_line or fact.place.line
    is_elsewhere = any(
        link.place.path != fact.place.path or not fact.place.line <= link.place.line <= last_line
        for link in setting.chain
    )
    return f"resolved {stated}" if setting.source == "set" and is_elsewhere else ""


def describe_frameworks(frameworks: Sequence[FrameworkUse], files: Sequence[FileLines]) -> tuple[str, ...]:
    """Each with its version, and the defaults of its classes that are shown but that extraction didn't follow."""
    lines = [line for file in files for line in file.lines]
    explained = {name for line in lines if line.notes for name in _CALLED.findall(line.text)}
    called = sorted({name for line in lines for name in _CALLED.findall(line.text)} - explained)
    described = []
    for use in frameworks:
        version = f" {mask(use.version)}{_VERSION_SOURCES[use.version_source]}" if use.version else ""
        defaults = ", ".join(islice(_defaults(use.name, called), MAX_CLASSES))
        described.append(f"{use.name}{version}" + (f", whose defaults are {defaults}" if defaults else ""))
    return tuple(described)


def _defaults(framework_name: str, called: Sequence[str]) -> Iterator[str]:
    framework = load_catalog().frameworks.get(framework_name)
    for name in called:
        if framework and name in framework.body.symbols and (defaults := framework.symbol(name).defaults):
            yield f"{name}({', '.join(f'{setting}={_default(value)}' for setting, value in defaults.items())})"


def _default(value: Scalar | ByVersion) -> str:
    if not isinstance(value, ByVersion):
        return repr(value)
    (_, first), *changes = value.since.items()
    return repr(first) + "".join(f" or {later!r} from {version}" for version, later in changes)
