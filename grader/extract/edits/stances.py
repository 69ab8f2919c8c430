"""Whether a branch or a call is a safeguard, and which way it works."""

import re

from grader.differences import Topic
from grader.extract.edits.outline import Branch, Term
from grader.frameworks.safeguards import (
    FREES,
    RESTRICTS,
    TIGHT_MODE,
    Sense,
    firm_sense_of,
    is_cap,
    load_safeguards,
    mode_of,
    sense_of,
    sense_of_result,
    truth_of,
    vocabulary_of,
)

NAME = re.compile(r"([A-Za-z_]\w*)(\s*\()?")
TEXTS = re.compile(r""""[^"\n ]*+ [^"\n]*+"|'[^'\n ]*+ [^'\n]*+'|`[^`]*`""")
ANSWER = re.compile(r"""== ["'](y|yes|n|no)["']$""", re.IGNORECASE)
STARTS_WITH = re.compile(r"""(?:starts_?with\(|HasPrefix\(\w+, )([^"']+)""", re.IGNORECASE)
CONSTANT = re.compile(r"\b[A-Z][A-Z_]{2,}\b")
ON_A_LIST = re.compile(r""" in [A-Z_]{3,}$|^[A-Z_]{3,}\.(?:has|includes)\(|\.(?:starts|ends)_?[wW]ith\(\(?["A-Z]""")
OVER_A_BOUND = re.compile(r"(?![\w.]*(?:length|count|status|code|size))[\w.]+ >=? (?:\d\d[\d_.]*|[A-Z_]{3,})")
LAST_VALUE = re.compile(r"""(?:["'](\w+)["']|[.:]([A-Z]\w+))\s*$""")


def stance_of(branch: Branch) -> Sense | None:
    """Whether taking the branch holds the agent back or lets it go on. None for a branch that is no safeguard."""
    tested = tested_by(branch)
    if branch.kind == "filter":
        is_of_tools = vocabulary_of(branch.scope.name) & load_safeguards().tool_lists
        names_some = tested or any(term.is_negated and re.search(" (==|in) ", term.text) for term in branch.terms)
        return Sense("tool", FREES) if is_of_tools and names_some else None
    if branch.kind == "loop":
        return Sense("cap", FREES) if tested and tested.topic == "cap" else None
    function = sense_of_result(branch.scope.name)
    if branch.ending and (refusal := _refusal_in(branch.body_text)):
        return Sense(tested.topic if tested else refusal, RESTRICTS)
    if branch.result and (mode := _mode_in(branch.result)) and (known := mode[1] or (function and function.topic)):
        return Sense(known, RESTRICTS if mode[0] <= TIGHT_MODE else FREES)
    if function and branch.ending == "raises":
        return Sense(function.topic, RESTRICTS)
    if function and branch.result is not None:
        truth = truth_of(branch.result.partition(",")[0])
        if truth is not None:
            is_plain_return = branch.result.lower() in ("", "none", "null", "nil") and function.sign == FREES
            return function if truth or is_plain_return else function.reversed()
    if guard := guard_in(branch.body_text):
        return Sense(guard, RESTRICTS)
    if tested and (branch.ending == "raises" or (branch.ending and "error" in branch.body_text.lower())):
        return Sense(tested.topic, RESTRICTS)
    is_returned = branch.result == "true" and tested and tested.topic == "trigger"
    return tested if branch.body or is_returned else None


def tested_by(branch: Branch) -> Sense | None:
    """What it means for the branch's condition to hold."""
    return next(filter(None, map(_sense_of_term, (*branch.terms, *branch.origins))), None)


def guard_in(code: str) -> Topic | None:
    """Of the first call in it that asks or checks."""
    called = (name for name, is_call in NAME.findall(TEXTS.sub("", code)) if is_call)
    return next(filter(None, map(guard_topic, called)), None)


def guard_topic(name: str) -> Topic | None:
    """Of a function that asks a person, or checks what an agent is about to do."""
    data, words, sense = load_safeguards(), vocabulary_of(name), sense_of(name)
    if name == "input":
        return "approval"
    if "verify" in words and not (sense or words & data.cosmetic):  # as a webhook's sender is
        return "trigger"
    is_accessor = words & data.accessors and "currentuser" not in words
    if sense is None or is_accessor or words & {"error", "exception"} or words & data.negating:
        return None
    is_check = bool(words & data.checking) or (sense.topic == "path_check" and sense.is_firm)
    return sense.topic if is_check or (sense.is_firm and sense.sign == RESTRICTS) else None


def _sense_of_term(term: Term) -> Sense | None:
    sense = _sense_of_test(term.text)
    return sense.reversed() if sense and term.is_negated else sense


def _sense_of_test(text: str) -> Sense | None:
    names = NAME.findall(TEXTS.sub("", text))
    if any(is_cap(name) and vocabulary_of(name) & {"max", "limit", "budget"} for name, _ in names):
        is_first = is_cap(names[0][0]) and bool(vocabulary_of(names[0][0]) & {"max", "limit"})
        return (
            Sense("cap", RESTRICTS if (">" in text) != is_first else FREES) if re.search("[<>]|range", text) else None
        )
    senses = (sense_of_result(name) if is_call else firm_sense_of(name) for name, is_call in reversed(names))
    sense = next(filter(None, senses), None)
    if " == " in text and (mode := _mode_in(text)) and (topic := mode[1] or (sense and sense.topic)):
        return Sense(topic, RESTRICTS if mode[0] <= TIGHT_MODE else FREES)
    if sense:
        is_falsehood = " == " in text and truth_of(text.rpartition(" == ")[2].strip("\"'")) is False
        return sense.reversed() if is_falsehood else sense
    if _tests_the_sender(text):
        return Sense("trigger", FREES)
    if answer := ANSWER.search(text):
        return Sense("approval", FREES if answer[1][0] in "yY" else RESTRICTS)
    if re.search(r"""["']\.\.["'/]""", text):
        return Sense("path_check", RESTRICTS)
    base = STARTS_WITH.search(text)
    return (
        Sense("path_check", FREES)
        if base and vocabulary_of(base[1]) & load_safeguards().subjects["path_check"]
        else None
    )


def _tests_the_sender(text: str) -> bool:
    """As `message.author.id == STAFF` does: it holds who wrote against a constant."""
    data, words = load_safeguards(), vocabulary_of(CONSTANT.sub("", text))
    is_compared = CONSTANT.search(text) and re.search(r" (?:==|in) |\.(?:has|includes|[cC]ontains)\(", text)
    is_the_agents_own = vocabulary_of(text) & {"bot", "self", "me"} - words
    return bool(is_compared and words & data.senders and words & data.identities and not is_the_agents_own)


def is_about_the_clock(branch: Branch) -> bool:
    """As `timeout > 120` is, even where it stands among a tool's checks."""
    return all(
        re.search(" [<>]=? ", term.text) and vocabulary_of(term.text) & load_safeguards().clock for term in branch.terms
    )


def screens(term: Term) -> bool:
    """Whether it holds for input that is off a fixed list, lacks a fixed start, or is over a bound."""
    return bool(ON_A_LIST.search(term.text) if term.is_negated else OVER_A_BOUND.fullmatch(term.text))


def _mode_in(text: str) -> tuple[int, Topic | None] | None:
    last = LAST_VALUE.search(text)
    return mode_of(last[1] or last[2]) if last else None


def _refusal_in(text: str) -> Topic | None:
    lowered, refusals = text.lower(), load_safeguards().refusals
    return next((topic for topic, phrases in refusals.items() if any(map(lowered.__contains__, phrases))), None)
