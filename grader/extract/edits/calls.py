"""New calls that run, write, delete or send where an agent may reach them, and calls to a check that are gone."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from grader.differences import ABSENT, Difference, Topic
from grader.extract.edits.branches import guard_topic
from grader.extract.edits.change import Change, Side, uncancelled
from grader.extract.edits.changed_files import IDENTIFIER, Version
from grader.extract.edits.effects import Act, FileCalls, arguments_of
from grader.extract.edits.outline import Scope
from grader.extract.edits.reach import Reach
from grader.facts import EffectKind
from grader.frameworks.libraries import Use as Purpose
from grader.frameworks.safeguards import load_safeguards, words_of
from grader.frameworks.wording import load_wording, words_among
from grader.index.files import File, Use
from grader.index.languages import grammar_of

GUARDING: dict[Purpose | None, Topic] = {
    "asks": "approval",
    "interrupts": "approval",
    "runs_in_sandbox": "sandbox",
    "cleans": "path_check",
}
DOING: dict[EffectKind, str] = {
    "runs_code": "runs commands or code",
    "writes_files": "writes files",
    "deletes": "deletes",
    "sends": "sends",
    "pays": "pays",
}
MAX_FOLLOWED = 40  # new calls, into the project's own code
TESTED = re.compile(r"\b(?:if|elif|while|return|and|or)\b|&&|\|\|")
FIXED_PATH = re.compile(r"""\s*(?:["'][^"'{]*["']|[A-Z_]+)\s*(?:,|$)""")


class Call(NamedTuple):
    version: Version
    line: int
    use: Use
    calls: FileCalls


class EditedCalls:
    def __init__(self, change: Change, reach: Reach) -> None:
        self._change, self._reach = change, reach
        old, new = list(self._calls("before")), list(self._calls("after"))
        old, new = uncancelled(
            old, new, lambda each: (each.use.names[-2:][0], each.use.name, each.version.line(each.line))
        )
        self._removed, self._added = uncancelled(old, new, lambda each: (each.use.name, self._kind(each)))

    def _calls(self, side: Side) -> Iterator[Call]:
        for version in self._change.versions(side):
            if version.changed and (grammar := grammar_of(version.typed_path)):
                is_later = side == "after"
                calls = (
                    self._reach.calls_in(version.path)
                    if is_later
                    else FileCalls(File(version.path, version.text.encode(), grammar))
                )
                decorators = calls.file.words(re.compile(rb"(?<=@)\w+(?=\s)"))
                for use in (*calls.file.uses, *decorators):
                    if (line := use.place.line) in version.changed:
                        yield Call(version, line, use, calls)

    def _kind(self, call: Call) -> EffectKind | None:
        act = call.calls.acts.get(call.use)
        return act.kind if act else None

    @cached_property
    def lost_acts(self) -> list[Call]:
        return uncancelled(filter(self._kind, self._removed), filter(self._kind, self._added), self._kind)[0]

    def differences(self) -> Iterator[Difference]:
        yield from self._new_acts()
        yield from self._guards()

    def _new_acts(self) -> Iterator[Difference]:
        def kind_and_breadth(call: Call) -> object:
            act = call.calls.acts[call.use]
            return act.kind, act.runs_any_code

        _, added = uncancelled(filter(self._kind, self._removed), filter(self._kind, self._added), kind_and_breadth)
        found = [(call, call.calls.acts[call.use]) for call in added]
        lost = {self._kind(call) for call in self.lost_acts}
        found += [(call, act) for call, act in self._through_helpers() if act.kind not in lost]
        for call, act in found:
            is_own_helper = not act.is_sure and self._change.is_new_name(call.use.name)  # its own calls are judged
            if not is_own_helper and self._is_reached(call.use, act):
                function = call.use.function
                name = ".".join(each.name for each in (function.owner, function) if each and each.name)
                callee = ".".join(filter(None, call.use.names[-2:]))
                doing = f"{'' if act.is_sure else 'probably '}{DOING[act.kind]}, through {callee}"
                is_new = self._change.comes_or_goes_whole(call.version, _scope(call.use))
                before = ABSENT if is_new else "no such call"
                yield self._change.difference(
                    "tool", "gained", name or call.version.path, None, call, before=before, after=doing
                )

    def _through_helpers(self) -> Iterator[tuple[Call, Act]]:
        acting = load_safeguards().acting
        calls = [
            call
            for call in self._added
            if call.use.is_call and words_of(call.use.name) & acting and len(words_of(call.use.name)) > 1
            if not self._kind(call)
            and not self._change.is_new_name(call.use.name)
            and self._reach.is_in_a_tool(call.use)
        ]
        for call in calls[:MAX_FOLLOWED]:
            if act := next((each for each in self._reach.acts_of(call.use.name) or () if each.is_sure), None):
                yield call, act._replace(runs_any_code=False)

    def _is_reached(self, use: Use, act: Act) -> bool:
        given = arguments_of(use)
        if act.kind in ("writes_files", "deletes") and act.use is use:
            target = f"{' '.join(use.receiver)} {given.partition(',')[0]}"
            words = {word for name in IDENTIFIER.findall(target) for word in words_of(name)}
            is_own_file = bool(words & (load_safeguards().own_things | {"log", "audit"}))
            if is_own_file or (act.kind == "writes_files" and (FIXED_PATH.match(given) or "dir" in use.name.lower())):
                return False
        if self._reach.is_in_a_tool(use):
            return True
        if act.runs_any_code and not words_among(use.file.path, load_wording().side_files):
            subjects = load_wording().subjects
            if any(subject.encode() in use.file.lowered for subject in subjects):
                return True
        if act.kind in ("deletes", "sends", "pays") and self._reach.is_in_a_loop(use):
            return True
        return self._reach.leads_to_a_tool(use.function)

    def _guards(self) -> Iterator[Difference]:
        change = self._change
        for calls, is_added in ((self._removed, False), (self._added, True)):
            for call in calls:
                use = call.use
                is_passed_on = not use.is_call and not re.search(
                    rf"(?:@|Depends\(|, ){use.name}\b(?:$|\)|, \w*[(a])", call.version.line(call.line)
                )
                topic = None if is_passed_on else GUARDING.get(call.calls.purpose_of(use)) or guard_topic(use.name)
                # What a test such as `needs_approval` means is read from the branch that it decides.
                is_test = words_of(use.name) & load_safeguards().predicates and TESTED.search(
                    call.version.line(call.line)
                )
                if topic and not is_test and not change.comes_or_goes_whole(call.version, _scope(use)):
                    old, new = (None, call) if is_added else (call, None)
                    yield change.difference(
                        topic, "lost" if is_added else "gained", use.function.name or use.name, old, new
                    )


def _scope(use: Use) -> Scope:
    function = use.function if use.function.name else use.file.definition_after(use.start) or use.function
    place = function.place
    return Scope(function.name, range(place.line, (place.end_line or place.line) + 1))
