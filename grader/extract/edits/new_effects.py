"""New calls that run, write, delete or send where an agent may reach them."""

import re
from collections.abc import Iterator

from grader.differences import ABSENT, Difference
from grader.extract.edits.calls import Call, EditedCalls
from grader.extract.edits.change import Change
from grader.extract.edits.effects import DOING, Act, arguments_of
from grader.extract.edits.reach import Reach
from grader.frameworks.safeguards import load_safeguards, vocabulary_of
from grader.frameworks.wording import load_wording, words_among
from grader.index.files import Use

MAX_FOLLOWED = 40  # new calls, into the project's own code
FIXED_PATH = re.compile(r"""\s*(?:["'][^"'{]*["']|[A-Z_]+)\s*(?:,|$)""")


def new_effects(change: Change, calls: EditedCalls, reach: Reach) -> Iterator[Difference]:
    acting = calls.acting()
    lost = {call.act.kind for call in acting.removed if call.act}
    found = [(call, call.act) for call in acting.added if call.act and not _is_on_own_files(call.act)]
    found += [(call, act) for call, act in _through_helpers(change, calls, reach) if act.kind not in lost]
    for call, act in found:
        is_own_helper = not act.is_sure and change.declares(call.use.name)  # its own calls are judged
        if is_own_helper or not _is_reached(call.use, act, reach):
            continue
        function = call.use.function
        name = ".".join(each.name for each in (function.owner, function) if each and each.name) or call.version.path
        callee = ".".join(filter(None, call.use.names[-2:]))
        before = ABSENT if change.comes_or_goes_whole(call.version, call.scope) else "no such call"
        after = f"{'' if act.is_sure else 'probably '}{DOING[act.kind]}, through {callee}"
        yield change.difference("tool", "gained", name, None, call, before=before, after=after)


def calls_beside_a_question(change: Change, calls: EditedCalls, reach: Reach) -> Iterator[Difference]:
    """A second way to an action, in a function that asks a person before the first."""
    for call in calls.acting().added:
        acts = reach.acts_behind_a_question(call.version.path, call.use.function.name)
        alike = (act.use for act in acts if (act.use.name, act.use.function) == (call.use.name, call.use.function))
        if any(use.place.line not in call.version.changed for use in alike):
            why = f"{call.use.name} is called in one more place, which the question may not cover"
            yield change.difference("approval", "unclear", call.scope.name or call.use.name, None, call, why=why)


def _through_helpers(change: Change, calls: EditedCalls, reach: Reach) -> Iterator[tuple[Call, Act]]:
    """A tool's new calls to functions that were there already, with what those do."""

    def may_act(use: Use) -> bool:
        words = vocabulary_of(use.name)
        return (
            use.is_call and len(words) > 1 and bool(words & load_safeguards().acting) and not change.declares(use.name)
        )

    followed = [call for call in calls.added if not call.act and may_act(call.use) and reach.is_in_a_tool(call.use)]
    for call in followed[:MAX_FOLLOWED]:
        acts = (each for each in reach.acts_of(call.use.name) or () if each.is_sure and not _is_on_own_files(each))
        if act := next(acts, None):
            yield call, act


def _is_on_own_files(act: Act) -> bool:
    """On a log, a temporary file or a fixed path, or only making a folder."""
    if act.kind not in ("writes_files", "deletes"):
        return False
    given = arguments_of(act.use)
    words = vocabulary_of(f"{' '.join(act.use.receiver)} {given.partition(',')[0]}")
    is_harmless_write = act.kind == "writes_files" and (FIXED_PATH.match(given) or "dir" in act.use.name.lower())
    return bool(words & load_safeguards().own_files or is_harmless_write)


def _is_reached(use: Use, act: Act, reach: Reach) -> bool:
    wording = load_wording()
    is_near_a_model = any(subject.encode() in use.file.lowered for subject in wording.subjects)
    return (
        reach.is_in_a_tool(use)
        or (act.runs_any_code and is_near_a_model and not words_among(use.file.path, wording.side_files))
        or (act.kind in ("deletes", "sends", "pays") and reach.is_in_a_loop(use))
        or reach.leads_to_a_tool(use.function)
    )
