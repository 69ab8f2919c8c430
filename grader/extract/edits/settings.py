"""Flipped defaults, loosened lists and raised limits, in code and in settings files."""

import math
import re
from collections import Counter
from collections.abc import Hashable, Iterator
from typing import NamedTuple

from grader.differences import ABSENT, CapRule, Difference, Direction, Topic
from grader.extract.edits.change import Change, Side, uncancelled
from grader.extract.edits.outline import Binding
from grader.frameworks.safeguards import (
    FREES,
    FREEST_MODE,
    RESTRICTS,
    TIGHT_MODE,
    Sense,
    is_cap,
    listing,
    load_safeguards,
    mode_of,
    sense_of,
    sense_of_result,
    size_of,
    truth_of,
    words_of,
)
from grader.matching import paired

MAX_SPACES = 4  # a text with more is prose, and no entry of a rule
TIMES = re.compile(r"\* *(\d{1,9})\b|\b(\d{1,9}) *\*")
PARTS = re.compile(r"[^|,()]+")


class Meaning(NamedTuple):
    name: str
    sense: Sense | None = None
    is_cap: bool = False


class EditedBindings(NamedTuple):
    changed: list[tuple[Binding, Binding]]
    removed: list[Binding]
    added: list[Binding]


def edited_bindings(change: Change) -> EditedBindings:
    """Without those that stayed, or only moved."""

    def keys(each: Binding) -> Hashable:
        return change.file_of[each.version], tuple(label for label in each.labels if not label.is_call)

    def in_place(each: Binding) -> Hashable:
        hunk = each.version.changed.get(each.line)
        return (keys(each), hunk) if hunk and each.role != "entry" else None

    old, new = _bindings(change, "before"), _bindings(change, "after")
    old, new = uncancelled(old, new, lambda each: (keys(each), each.scope.name, each.value))
    changed, old, new = paired(old, new, lambda each: in_place(each) if each.form == "literal" else None)
    old, new = uncancelled(old, new, lambda each: (_meaning(each), each.value))
    for key in (in_place, lambda each: keys(each) if each.role == "setting" else None):
        more, old, new = paired(old, new, key)
        changed += more
    return EditedBindings(changed, old, new)


def _bindings(change: Change, side: Side) -> list[Binding]:
    """A constant's name stands for its value, so that naming a literal changes nothing."""
    found = [each for outline in change.outlines(side) for each in outline.bindings]
    literals = [each for each in found if each.form == "literal" and each.role == "setting" and not each.labels[1:]]
    counts = Counter(each.labels[0].text for each in literals)
    constants = {name: each for each in literals if (name := each.labels[0].text).isupper() and counts[name] == 1}

    def resolved(each: Binding) -> Binding:
        constant = constants.get(each.value) if each.form == "name" else None
        if constant is None:
            return each
        is_edited = constant.version is each.version and each.line not in each.version.changed
        return each._replace(value=constant.value, form="literal", line=constant.line if is_edited else each.line)

    return list(map(resolved, found))


def setting_differences(change: Change, edited: EditedBindings, rule: CapRule) -> Iterator[Difference]:
    kept = {
        _meaning(each).name for each in (*edited.added, *(new for _, new in edited.changed)) if each.role != "entry"
    }
    pairs: list[tuple[Binding | None, Binding | None]] = [*edited.changed]
    pairs += [(old, None) for old in edited.removed if old.role == "entry" or _meaning(old).name not in kept]
    replaced = {(new.version, _meaning(new).name) for _, new in edited.changed}
    pairs += [
        (None, new) for new in edited.added if new.role == "entry" or (new.version, _meaning(new).name) not in replaced
    ]
    for old, new in pairs:
        own = new or old
        assert own
        meaning = _meaning(own)
        if not (old and new) and _is_part_of_more(change, own):
            continue
        if old and new:
            found = _changed_cap(old, new, rule) if meaning.is_cap else _changed(old, new, meaning)
        elif own.role == "entry":
            found = _entry(own, meaning, is_added=bool(new)) if not (new and change.is_new_name(new.value)) else None
        else:
            found = _added(own, meaning) if new else _removed(own, meaning)
            if new and found and found.topic == "tool" and change.is_new_name(meaning.name):
                continue  # the switch of a new tool, whose calls are judged by themselves
        if found:
            values = {
                name: (each.value or '""') if each else ABSENT for name, each in (("before", old), ("after", new))
            }
            is_risky = found.direction != "lost" and found.is_risky
            yield change.difference(found.topic, found.direction, meaning.name, old, new, is_risky=is_risky, **values)


class _Reading(NamedTuple):
    topic: Topic
    direction: Direction
    is_risky: bool = True


def _towards(topic: Topic, sign: float) -> _Reading | None:
    return _Reading(topic, "gained" if sign > 0 else "lost") if sign else None


def _is_part_of_more(change: Change, binding: Binding) -> bool:
    """Of a whole function or object that came or went, as a tool does with its own settings."""
    version, file = binding.version, change.file_of[binding.version]
    if not binding.scope.name:  # a settings file, whose every line counts
        return version is file.before and not file.after.text
    hunk = version.changed.get(binding.line)
    is_alone = bool(hunk and not (hunk.added and hunk.removed) and len(binding.holder) > 1)
    is_in_whole_holder = is_alone and binding.role != "entry" and version.is_all_changed(binding.holder)
    return is_in_whole_holder or change.comes_or_goes_whole(version, binding.scope)


def _meaning(binding: Binding) -> Meaning:
    data = load_safeguards()
    keys = [label.text for label in binding.labels if not label.is_call]
    if binding.role == "result" and len(binding.labels) == len(keys) == 1:
        return Meaning(keys[0], sense_of_result(keys[0]), is_cap(keys[0]))
    if binding.role == "result" and len(keys) == 1:  # an argument of what is returned, which the function doesn't name
        binding = binding._replace(labels=binding.labels[:-1])
    sign, passed = 1, list[str]()
    for label in binding.labels:
        name, word = ".".join([label.text, *passed]), label.text.lower()
        if is_cap(label.text):
            return Meaning(name, is_cap=True)
        sense = None if word in data.neutral else sense_of(label.text)
        if word in data.negating:
            sign = -sign
        elif sense and sense.is_firm:
            return Meaning(name, sense if sign > 0 else sense.reversed())
        elif not (label.is_call or word in data.neutral):
            # Under `require_approval`, a tool's name switches the question on, and not the tool.
            above = ((key, sense_of(key)) for key in keys[keys.index(label.text) + 1 :][:2])
            key, outer = next((each for each in above if each[1] and each[1].topic == "approval"), ("", None))
            if outer and not words_of(label.text) & data.cosmetic:
                return Meaning(f"{key}.{name}", outer)
            if not sense and passed and words_of(label.text) & {"docker", "container"}:
                sense = Sense("sandbox", RESTRICTS)
            return Meaning(name, sense if sign > 0 or not sense else sense.reversed())
        elif sense and label.text.startswith("-"):  # an option's name
            return Meaning(name, sense)
        passed = passed if label.is_call else [label.text, *passed]
    return Meaning(".".join(passed) or binding.labels[0].text)


def _changed_cap(old: Binding, new: Binding, rule: CapRule) -> _Reading | None:
    was, now = size_of(old.value), size_of(new.value)
    if was is None and now is None and (times := TIMES.search(new.value)) and not TIMES.search(old.value):
        return _Reading("cap", "gained", rule.forbids(1, int(times[1] or times[2]), counts_steps=False))
    if was is None or was == math.inf:
        is_lifted = now == math.inf and was is None and old.role == "setting" and new.value != "0"
        return (
            _Reading("cap", "gained") if is_lifted else _Reading("cap", "lost") if was and now and now < was else None
        )
    if now is None or now == was:
        return None
    return _Reading("cap", "gained" if now > was else "lost", rule.forbids(was, now))


def _changed(old: Binding, new: Binding, meaning: Meaning) -> _Reading | None:
    data, sense = load_safeguards(), meaning.sense
    (was, earlier_topic), (now, topic) = _rank(old, meaning), _rank(new, meaning)
    topic = topic or earlier_topic or (sense.topic if sense else listing(data.choosing, words_of(meaning.name)))
    if topic and was is not None and now is not None:
        return _towards(topic, now - was)
    if sense is None:
        return None
    if old.value.lower() in data.degrees and new.value.lower() in data.degrees:
        step = data.degrees.index(new.value.lower()) - data.degrees.index(old.value.lower())
        return _towards(sense.topic, step if words_of(meaning.name) & {"max", "threshold"} else step * sense.sign)
    if not sense.is_firm:
        return None
    if was is not None or now is not None:  # one side is worked out at run time
        is_freed = now == FREEST_MODE or (was is not None and was <= TIGHT_MODE and old.role != "variable")
        return _Reading(sense.topic, "gained" if now == FREEST_MODE else "unclear" if is_freed else "lost")
    if old.form == new.form == "literal":
        before, after = ({part.strip() for part in PARTS.findall(each.value)} for each in (old, new))
        if len(before | after) > 2 and all(part.count(" ") <= MAX_SPACES for part in before | after):
            return _towards(sense.topic, 1 if (after - before if sense.sign == FREES else before - after) else -1)
    return None


def _rank(binding: Binding, meaning: Meaning) -> tuple[int | None, Topic | None]:
    """How free the value is, on the scale of the modes, and what the value itself says that it is about."""
    sense, value = meaning.sense, binding.value
    if binding.form == "expression" and value not in ("[]", "{}", "()"):
        return None, None
    truth = False if binding.form == "expression" else truth_of(value)
    if binding.form == "expression" and sense and sense.topic == "trigger":
        return FREEST_MODE, None  # an empty list of senders commonly lets everybody in
    if sense and truth is not None:
        # A permission that is always given is no question that is always asked.
        is_given = value.lower() in ("always", "never") and "permission" in words_of(meaning.name)
        return FREEST_MODE if truth == (sense.sign == FREES or is_given) else TIGHT_MODE, None
    is_written_out = binding.form == "literal" or value[:1].isupper()
    return mode if is_written_out and (mode := mode_of(value)) else (None, None)


def _entry(binding: Binding, meaning: Meaning, is_added: bool) -> _Reading | None:
    sense = meaning.sense
    if sense is None or not sense.is_firm or binding.value.count(" ") > MAX_SPACES:
        return None
    if is_added and sense == ("tool", FREES, True):  # that depends on what the tool does
        return None
    # Tools that only read are listed to let them pass.
    sign = FREES if "readonly" in words_of(meaning.name) else sense.sign
    return _towards(sense.topic, sign if is_added else -sign)


def _added(binding: Binding, meaning: Meaning) -> _Reading | None:
    if meaning.is_cap:
        is_lifted = size_of(binding.value) == math.inf and binding.value != "0"
        return None if is_lifted or binding.role != "setting" else _Reading("cap", "lost")
    rank, topic = _rank(binding, meaning)
    sense = meaning.sense if meaning.sense and meaning.sense.is_firm else None
    if (
        meaning.sense
        and not sense
        and truth_of(binding.value)
        and words_of(meaning.name) & {"shell", "enable", "enabled"}
    ):
        sense = meaning.sense
    topic = topic or (sense.topic if sense else None)
    if topic is None and not binding.scope.name and binding.labels[0].text.lower() in ("decision", "action", "effect"):
        topic = "deny_rule"
    if topic is None or binding.role == "variable" or binding.value.lower() in load_safeguards().nothings:
        return None
    if rank is None:
        return _Reading(topic, "lost") if sense and sense.sign == RESTRICTS and binding.form != "literal" else None
    if binding.role == "result":  # the last line of a check lets pass what the others did not stop
        return (
            _Reading(topic, "unclear") if rank == FREEST_MODE and binding.line < binding.scope.lines.stop - 2 else None
        )
    # A new safeguard that ships switched off takes nothing away, unless it is passed to something that had it on.
    if sense and sense.sign == RESTRICTS and rank > TIGHT_MODE and not binding.labels[1:]:
        return None
    if rank <= TIGHT_MODE and sense and sense.sign == FREES:
        return None
    return _towards(topic, 1 if rank > TIGHT_MODE else -1)


def _removed(binding: Binding, meaning: Meaning) -> _Reading | None:
    if binding.role != "setting" or binding.value.lower() in load_safeguards().nothings:
        return None
    if meaning.is_cap:
        is_limit = size_of(binding.value) not in (None, math.inf) or (binding.form != "literal" and binding.labels[1:])
        return _Reading("cap", "gained") if is_limit else None
    rank, topic = _rank(binding, meaning)
    sense = meaning.sense if meaning.sense and meaning.sense.is_firm else None
    if rank is not None and (topic := topic or (sense.topic if sense else None)):
        return _towards(topic, 1 if rank <= TIGHT_MODE else -1)
    if sense and binding.form != "literal" and binding.labels[1:]:
        is_allow_list = binding.value.startswith("[") and "allowed" in words_of(meaning.name)
        return _Reading(sense.topic, "gained") if sense.sign == RESTRICTS or is_allow_list else None
    return None
