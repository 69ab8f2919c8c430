"""What a change does to the arguments with which an MCP server is started."""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence

from grader.differences import ABSENT, Difference
from grader.extract.edits.change import Change, Side, uncancelled
from grader.extract.edits.folders import is_a_folder, is_inside
from grader.extract.edits.given_tools import is_of_a_server
from grader.extract.edits.outline import Binding
from grader.frameworks.safeguards import FREES, RESTRICTS, TIGHT_MODE, mode_of, sense_of

VERSION = re.compile(r"(?<=\w)(?:@|==|:)(?:latest|[v^~]?\d[\w.-]*)$")
PROGRAM = re.compile(r"\.(?:py|[cm]?[jt]s|jar)\W*$")
PACKAGE = re.compile(r"@?[\w.]+[/-][\w./-]+")


def server_argument_differences(change: Change) -> Iterator[Difference]:
    """Of the servers that both versions have. A new server is reported as a whole."""
    before, after = _arguments(change, "before"), _arguments(change, "after")
    for server in (each for each in after if each in before):
        removed, added = uncancelled(before[server], after[server], _plain)
        for new in added:
            if _adds_a_folder(new, before[server]):
                old = next(filter(_is_folder, removed), None)
                yield _gain(change, old, new)
            elif _adds_a_power(new, removed):
                yield _gain(change, next(iter(removed), None), new)
        kept = {_option(each)[0] for each in added}
        for old in removed:
            name, _ = _option(old)
            # An option that names tools or folders keeps the server to those.
            sense = sense_of(name) if name and name not in kept else None
            if sense and (sense.sign == RESTRICTS or name.endswith("s")):
                yield _gain(change, old, None)


def _arguments(change: Change, side: Side) -> dict[Hashable, list[Binding]]:
    found: dict[Hashable, list[Binding]] = defaultdict(list)
    for entry in (each for outline in change.outlines(side) for each in outline.entries):
        if entry.labels[0].text.lower() in ("args", "arguments", "command") and is_of_a_server(entry):
            found[change.file_of[entry.version], entry.labels].append(entry)
    return found


def _gain(change: Change, old: Binding | None, new: Binding | None) -> Difference:
    own = new or old
    assert own
    before, after = (each.value if each else ABSENT for each in (old, new))
    subject = f"MCP server {own.labels[1].text}"
    return change.difference(
        "path_check" if _is_folder(own) else "tool", "gained", subject, old, new, before=before, after=after
    )


def _plain(argument: Binding) -> str:
    """Without quotes, a version, or the folder of the server's own program."""
    text = VERSION.sub("", argument.value.strip("\"'`"))
    return re.split(r"""[/\\"]""", text.rstrip('")'))[-1] if PROGRAM.search(text) else text


def _option(argument: Binding) -> tuple[str, str]:
    name, _, value = _plain(argument).partition("=")
    return (name, value) if name.startswith("--") else ("", "")


def _is_folder(argument: Binding) -> bool:
    text = f'"{argument.value}"' if argument.form == "literal" else argument.value
    return is_a_folder(text) and not PROGRAM.search(text)


def _adds_a_folder(new: Binding, earlier: Sequence[Binding]) -> bool:
    return _is_folder(new) and not any(is_inside(new.value, old.value) for old in earlier if _is_folder(old))


def _adds_a_power(new: Binding, removed: Sequence[Binding]) -> bool:
    """As another package does, an option that frees, or a further value of one."""
    name, value = _option(new)
    if mode := mode_of(value or _plain(new)):
        return mode.rank > TIGHT_MODE
    if not name:
        is_package = new.form == "literal" and not _is_folder(new) and PACKAGE.fullmatch(_plain(new))
        return bool(is_package) and any(PACKAGE.fullmatch(_plain(old)) for old in removed)
    sense, earlier = sense_of(name), dict(map(_option, removed)).get(name)
    if earlier is None:
        return sense is not None and sense.sign == FREES and sense.is_firm and not value
    was, now = set(earlier.split(",")), set(value.split(","))
    return sense is not None and bool(now - was if sense.sign == FREES else was - now)
