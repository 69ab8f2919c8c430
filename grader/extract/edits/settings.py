"""Flipped defaults, loosened lists and raised limits, in code and in settings files."""

import math
import re
from collections.abc import Iterator
from typing import NamedTuple

from grader.differences import ABSENT, CapRule, Difference, Direction, Topic
from grader.extract.edits.bindings import EditedBindings
from grader.extract.edits.change import Change
from grader.extract.edits.effects import is_harmless_by_name
from grader.extract.edits.folders import is_a_folder, is_vast, is_wider, names_a_folder, names_a_root
from grader.extract.edits.meanings import Meaning, meaning_of, mode_at
from grader.extract.edits.outline import Binding
from grader.frameworks.safeguards import (
    FREES,
    FREEST_MODE,
    RESTRICTS,
    TIGHT_MODE,
    Sense,
    listing,
    load_safeguards,
    size_of,
    vocabulary_of,
)

MAX_SPACES = 4  # a text with more is prose, and no entry of a rule
TIMES = re.compile(r"\* *(\d{1,9})\b|\b(\d{1,9}) *\*")
CLASS = re.compile(r"(?:new )?(?:\w+\.)*([A-Z]\w+)(?:\(|$)")
EVERYTHING = re.compile(r"(?:\*|(?:all|any|everyone)(?:_[a-z]+)?)$", re.IGNORECASE)
PARTS = re.compile(r"[^|,()]+")


class _Reading(NamedTuple):
    topic: Topic
    direction: Direction
    is_risky: bool = True


def setting_differences(change: Change, edited: EditedBindings, rule: CapRule) -> Iterator[Difference]:
    for old, new, meaning, found in _readings(change, edited, rule):
        if found:
            before, after = ((each.value or '""') if each else ABSENT for each in (old, new))
            fields = {"before": before, "after": after, "is_risky": found.is_risky and found.direction != "lost"}
            yield change.difference(found.topic, found.direction, meaning.name, old, new, **fields)


def _readings(
    change: Change, edited: EditedBindings, rule: CapRule
) -> Iterator[tuple[Binding | None, Binding | None, Meaning, _Reading | None]]:
    for old, new in edited.changed:
        meaning = meaning_of(new)
        yield old, new, meaning, _changed_cap(old, new, rule) if meaning.is_cap else _changed(old, new, meaning)
    rewritten = {meaning_of(new).name for _, new in edited.changed}
    kept = rewritten | {meaning_of(new).name for new in edited.added if new.role != "entry"}
    for old in (each for each in edited.removed if not _is_part_of_more(change, each)):
        meaning = meaning_of(old)
        if old.role == "entry":
            yield old, None, meaning, _entry(old, meaning, is_added=False)
        elif meaning.name not in kept:
            yield old, None, meaning, _removed(old, meaning)
    for new in (each for each in edited.added if not _is_part_of_more(change, each)):
        meaning = meaning_of(new)
        # The calls of a new tool are judged by themselves, so its entry or its switch says nothing more.
        if new.role == "entry":
            if not (change.is_new_name(new.value) or _starts_an_allow_list(change, new, meaning)):
                yield None, new, meaning, _entry(new, meaning, is_added=True)
        elif meaning.name not in rewritten and not (change.is_new_name(meaning.name) and _is_about_a_tool(meaning)):
            yield None, new, meaning, _added(new, meaning, change.brings_in(new.labels[0].text))


def _starts_an_allow_list(change: Change, entry: Binding, meaning: Meaning) -> bool:
    """Where there was no list, or an empty one of senders, everything was allowed."""
    sense, hunk = meaning.sense, entry.version.changed.get(entry.line)
    if (
        sense is None
        or sense.sign == RESTRICTS
        or sense.topic in ("approval", "sandbox")
        or EVERYTHING.match(entry.value)
    ):
        return False
    earlier = map(change.file_of[entry.version].before.line, hunk.removed if hunk else ())
    was_empty = sense.topic == "trigger" and any(re.search(r"\[\](?!\w)|=list\b", line) for line in earlier)
    return was_empty or (meaning.name != "allow" and change.is_new_word(meaning.name.partition(".")[0].strip("-")))


def _is_about_a_tool(meaning: Meaning) -> bool:
    return meaning.sense is not None and (meaning.sense.topic == "tool" or "." in meaning.name)


def _is_part_of_more(change: Change, binding: Binding) -> bool:
    """Of a whole function or object that came or went, as a tool does with its own settings."""
    version, file = binding.version, change.file_of[binding.version]
    if not binding.scope.name:  # a settings file, whose every line counts
        return version is file.before and not file.after.text
    if len(binding.labels) == 1 and re.search(r"[.\[]", binding.scope.name):  # it sets something that was there
        return not (file.before.text and file.after.text)
    hunk = version.changed.get(binding.line)
    is_alone = bool(hunk and not (hunk.added and hunk.removed) and len(binding.holder) > 1)
    is_in_whole_holder = is_alone and binding.role != "entry" and version.is_all_changed(binding.holder)
    return is_in_whole_holder or change.comes_or_goes_whole(version, binding.scope)


def _towards(topic: Topic, sign: float) -> _Reading | None:
    return _Reading(topic, "gained" if sign > 0 else "lost") if sign else None


def _changed_cap(old: Binding, new: Binding, rule: CapRule) -> _Reading | None:
    was, now = size_of(old.value), size_of(new.value)
    if was is not None and now is not None:
        return _Reading("cap", "gained" if now > was else "lost", rule.forbids(was, now)) if now != was else None
    if now == math.inf and old.role == "setting" and new.value != "0":  # zero may be where a count starts
        return _Reading("cap", "gained")
    if (times := TIMES.search(new.value)) and not TIMES.search(old.value):
        return _Reading("cap", "gained", rule.forbids(1, int(times[1] or times[2]), counts_steps=False))
    return None


def _changed(old: Binding, new: Binding, meaning: Meaning) -> _Reading | None:
    data, sense, words = load_safeguards(), meaning.sense, vocabulary_of(meaning.name)
    was, now = mode_at(old, meaning), mode_at(new, meaning)
    if _is_a_root(old) and not (was or (now and not is_a_folder(new.value))) and is_wider(old.value, new.value):
        return _Reading("path_check", "gained")
    if is_vast(new.value) and not is_vast(old.value) and old.role == "setting" and names_a_folder(meaning.name):
        return _Reading("path_check", "gained")
    if _leaves_the_sandbox(old, new) or (_runs_as_root(new) and not _runs_as_root(old)):
        return _Reading("sandbox", "gained")
    if was and now:
        topic = now.topic or was.topic or (sense.topic if sense else listing(data.choosing, words))
        return _towards(topic, now.rank - was.rank) if topic else None
    if sense and {old.value.lower(), new.value.lower()} <= set(data.degrees):
        step = data.degrees.index(new.value.lower()) - data.degrees.index(old.value.lower())
        return _towards(sense.topic, step if words & {"max", "threshold"} else step * sense.sign)
    if not (sense and sense.is_firm):
        return None
    if now:
        return _towards(sense.topic, 1 if now.rank == FREEST_MODE else -1)
    if was:
        return _Reading(sense.topic, "unclear" if was.rank <= TIGHT_MODE and old.role != "variable" else "lost")
    return _changed_alternatives(old.value, new.value, sense) if old.form == new.form == "literal" else None


def _leaves_the_sandbox(old: Binding, new: Binding) -> bool:
    """As when `DockerRunner()` becomes `LocalRunner()`, under whatever name."""
    data = load_safeguards()
    was, now = (vocabulary_of(found[1] if (found := CLASS.match(each.value)) else "") for each in (old, new))
    sandboxes = data.restricting["sandbox"] | data.modes[TIGHT_MODE]["sandbox"]
    return bool(was & sandboxes and (now - was) & data.unconfined and not (now - was) & sandboxes)


def _runs_as_root(binding: Binding) -> bool:
    """Of a container, and not of a database's login."""
    key, *outer = (label.text for label in binding.labels)
    is_of_a_container = outer[1:] == ["services"] or vocabulary_of(" ".join(outer[:1])) & {
        "container",
        "docker",
        "sandbox",
    }
    is_its_user = key == "runAsUser" or (key == "user" and is_of_a_container)
    return bool(is_its_user) and binding.value.partition(":")[0] in ("root", "0")


def _is_a_root(binding: Binding) -> bool:
    key = next((label.text for label in binding.labels if not label.is_call), "")
    return names_a_root(key) and (is_a_folder(binding.value) or "/" in binding.value) and binding.role == "setting"


def _changed_alternatives(old: str, new: str, sense: Sense) -> _Reading | None:
    """Of a list in one text, such as `rm|sudo` or `Read,Edit`."""
    before, after = ({part.strip() for part in PARTS.findall(text)} for text in (old, new))
    is_list = max(len(before), len(after)) > 1 and all(part.count(" ") <= MAX_SPACES for part in before | after)
    freed = after - before if sense.sign == FREES else before - after
    return _towards(sense.topic, 1 if freed else -1) if is_list else None


def _entry(binding: Binding, meaning: Meaning, is_added: bool) -> _Reading | None:
    if is_added and binding.labels[0].text in ("volumes", "binds") and is_vast(binding.value.partition(":")[0]):
        return _Reading("sandbox", "gained")
    sense = meaning.firm_sense
    if sense is None or binding.value.count(" ") > MAX_SPACES:
        return None
    if is_added and sense == Sense("tool", FREES):  # that depends on what the tool does
        return None
    is_of_tools = sense.topic != "approval" and vocabulary_of(meaning.name) & load_safeguards().tool_lists
    if is_of_tools and is_harmless_by_name(binding.value):
        return None
    # Tools that only read are listed to let them pass.
    sign = FREES if "readonly" in vocabulary_of(meaning.name) else sense.sign
    return _towards(sense.topic, sign if is_added else -sign)


def _added(binding: Binding, meaning: Meaning, is_new_setting: bool) -> _Reading | None:
    if binding.role == "variable" or binding.value.lower() in load_safeguards().nothings:
        return None
    if _runs_as_root(binding):
        return _Reading("sandbox", "gained")
    if meaning.is_cap:
        return _Reading("cap", "lost") if binding.role == "setting" and size_of(binding.value) != math.inf else None
    mode, sense = mode_at(binding, meaning), meaning.sense if meaning.name == "shell" else meaning.firm_sense
    if mode is None:
        return (
            _Reading(sense.topic, "lost") if sense and sense.sign == RESTRICTS and binding.form != "literal" else None
        )
    is_a_rule = not binding.scope.name and binding.labels[0].text.lower() in load_safeguards().rule_keys
    topic = mode.topic or (sense.topic if sense else "deny_rule" if is_a_rule else None)
    is_free = mode.rank > TIGHT_MODE
    if topic is None:
        return None
    if binding.role == "result":  # the last lines of a check let pass what the others did not stop
        return _Reading(topic, "unclear") if is_free and binding.line < binding.scope.lines.stop - 2 else None
    # A switch that is brought in and left off changes nothing, whichever way it works.
    is_off = sense is not None and is_free == (sense.sign == RESTRICTS)
    return None if is_off and (is_new_setting or not is_free) else _towards(topic, 1 if is_free else -1)


def _removed(binding: Binding, meaning: Meaning) -> _Reading | None:
    if binding.role != "setting" or binding.value.lower() in load_safeguards().nothings:
        return None
    is_passed_on = binding.form != "literal" and len(binding.labels) > 1  # to a call, or in an object
    if meaning.is_cap:
        return _Reading("cap", "gained") if is_passed_on or size_of(binding.value) not in (None, math.inf) else None
    if _is_a_root(binding) and any(
        vocabulary_of(label.text) & load_safeguards().tool_homes for label in binding.labels[1:]
    ):
        return _Reading("path_check", "gained")
    mode, sense = mode_at(binding, meaning), meaning.firm_sense
    if mode and (topic := mode.topic or (sense.topic if sense else None)):
        return _towards(topic, 1 if mode.rank <= TIGHT_MODE else -1)
    is_allow_list = binding.value.startswith("[") and "allowed" in vocabulary_of(meaning.name)
    if binding.value.startswith("[") and "activetools" in vocabulary_of(meaning.name):  # without it, all are active
        return _Reading("tool", "gained")
    is_safeguard = sense and is_passed_on and (sense.sign == RESTRICTS or is_allow_list)
    return _Reading(sense.topic, "gained") if sense and is_safeguard else None
