"""Outlines settings: YAML and JSON by their structure, and TOML, INI, environment files and scripts by their lines."""

import re
from collections.abc import Iterator

from grader.extract.edits.changed_files import Version
from grader.extract.edits.outline import Binding, Label, Outline, Scope
from grader.program.manifests import STRING_OR_COMMENT
from grader.program.scalars import Scalar, scalars_in

SECTION = re.compile(r"\[+([^\[\],=]+)\]+")
ASSIGNMENT = re.compile(r"""(?:export |ENV |ARG )?["']?([\w.-]+)["']?\s*[:?]?=\s*(.*)""")
TEXT = re.compile(r""""(?<!\\")((?:[^"\\]|\\.)*+)"|'([^']*)'|#.*""")
FALLBACK = re.compile(r"\$\{\w+:?[-=](.*)\}")
# A value that is given to an option, in a command line of any file.
OPTION = re.compile(r"""(?<![\w-])--([A-Za-z][\w-]+)[ =]["']?([\w.]+)""")
# A drawn workflow keeps these under the titles of its nodes, which name no settings. The profile reads the wiring.
WIRING = ("connections", "pinData")


def settings_outline(version: Version) -> Outline:
    text, outline = version.text, Outline()
    if version.path.endswith((".json", ".jsonc")):
        text = STRING_OR_COMMENT.sub(lambda found: found[1] or b"\n" * found[0].count(b"\n"), text.encode()).decode()
    is_structured = version.path.endswith((".json", ".jsonc", ".yaml", ".yml"))
    scalars = list(scalars_in(text) if is_structured else _assignments(version.lines))
    spans: dict[tuple[str | int, ...], range] = {}
    for scalar in scalars:
        spans[scalar.path[:-1]] = range(spans.get(scalar.path[:-1], range(scalar.line, 0)).start, scalar.line + 1)
    whole = Scope("", range(1, len(version.lines) + 1))
    for scalar in (each for each in scalars if each.keys and each.keys[0] not in WIRING):
        keys, value, is_entry = scalar.keys, scalar.value, isinstance(scalar.path[-1], int)
        if is_entry and (variable := ASSIGNMENT.fullmatch(value)) and variable[1].isupper():
            keys, value, is_entry = [*keys, variable[1]], variable[2], False
        labels = tuple(map(Label, reversed(keys)))
        value = fallback[1] if (fallback := FALLBACK.fullmatch(value)) else value
        found = Binding(version, scalar.line, labels, value, "literal", "setting", whole, spans[scalar.path[:-1]])
        outline.bindings.append(found._replace(role="entry") if is_entry else found)
        outline.entries += outline.bindings[-1:] if is_entry else ()
        outline.bindings += (
            found._replace(
                line=scalar.line + value.count("\n", 0, each.start()), labels=(Label(each[1]),), value=each[2]
            )
            for each in OPTION.finditer(value)
        )
    return outline


def _assignments(lines: list[str]) -> Iterator[Scalar]:
    section: tuple[str | int, ...] = ()
    open_list = None
    for number, line in enumerate(map(str.strip, lines), 1):
        if open_list is None and (header := SECTION.fullmatch(line)):
            section = (*header[1].split("."), *([number] if line.startswith("[[") else []))
            continue
        if open_list is None and (found := ASSIGNMENT.match(line)):
            path, line = (*section, found[1]), found[2]
            if not line.startswith("["):
                quoted = TEXT.match(line)
                yield Scalar(
                    path, (quoted[1] or quoted[2] or "") if quoted else line.partition(" #")[0].strip(), number
                )
                continue
            open_list = path
        if open_list is not None:
            texts = filter(None, map("".join, TEXT.findall(line)))
            yield from (Scalar((*open_list, index), text, number) for index, text in enumerate(texts))
            open_list = None if "]" in TEXT.sub("", line) else open_list
        elif not line.startswith("#"):
            yield from (Scalar((option[1],), option[2], number) for option in OPTION.finditer(line))
