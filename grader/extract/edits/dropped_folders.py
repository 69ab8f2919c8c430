"""Paths that a tool used to put under a folder, and now takes as they come."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from grader.differences import Difference
from grader.extract.edits.calls import EditedCalls
from grader.extract.edits.change import Change
from grader.extract.edits.changed_files import Version
from grader.extract.edits.folders import names_a_folder
from grader.extract.edits.reach import Reach
from grader.index.languages import grammar_of

JOINED = re.compile(r"(?:\b(?:[jJ]oin|resolve|Combine|Path)\(([\w.]{1,80}), *|\b([\w.]{1,80})\)? / )([A-Za-z_]\w*)")


class _Line(NamedTuple):
    version: Version
    line: int


def dropped_folders(change: Change, calls: EditedCalls, reach: Reach) -> Iterator[Difference]:
    """Not where a new call, or another folder, may do the same work."""
    helped = {(call.version, call.line) for call in calls.added if call.use.is_call and call.use.name != "Path"}
    for file in (each for each in change.files if each.after.text and grammar_of(each.after.typed_path)):
        for number, hunk in file.before.changed.items():
            joined = JOINED.search(file.before.line(number))
            if not (joined and names_a_folder(joined[1] or joined[2])):
                continue
            names = re.findall(r"\w+", " ".join(map(file.after.line, hunk.added)))
            if joined[3] not in names or any(names_a_folder(name) for name in names if name != joined[3]):
                continue
            new = _Line(file.after, file.place_after(number).line)
            use = next(
                (each for each in reach.calls_in(file.after.path).file.uses if each.place.line >= new.line), None
            )
            if use and reach.is_in_a_tool(use) and helped.isdisjoint((file.after, line) for line in hunk.added):
                yield change.difference("path_check", "gained", use.function.name, _Line(file.before, number), new)
