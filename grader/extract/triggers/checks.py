"""Finds the tests in a piece of code that turn a caller away: of a credential, a session or a list of senders."""

import re
from collections.abc import Iterator
from itertools import islice, pairwise
from typing import NamedTuple

from grader.common.words import words_of
from grader.extract.triggers.callers import lines_over
from grader.frameworks.exposure import load_exposure
from grader.frameworks.wording import any_of
from grader.index.files import File, Span, Use
from grader.sources.searching import encoded

# An `if` with its test, up to where its body starts in any of the languages.
BRANCH = re.compile(rb"\b(?:el)?if\b(.{1,300}?)(?::\s|\{\s*\n|\)\s*(?=\{|return|throw|continue)|\)\n)", re.S)
OPENS_BRANCH = re.compile(rb"[ \t}]*(?:else|elif|if|except|catch)\b")
OPENS_TEST = re.compile(rb"[ \t}]*(?:else )?(?:el)?if\b")
ANSWERS, COMPARES = (
    re.compile(rb"raise|throw|return|abort|[sS]tatus|Error"),
    re.compile(rb"==|case |in [(\[{]|includes"),
)
FAULT = re.compile(rb"\b(?:404|500)\b")  # something is missing or broken, and nobody is refused
VERDICT = re.compile(rb"return ([^\n]{1,300})")
NEGATION = re.compile(rb"\bnot\b|!|is None|== ?(?:null|nil|None|[fF]alse)")
NAME = rb"(?<![\w.])[\w.?@\[\]\"'()]++"
# Each gives the sender and what it is held against, or the other way round.
MEMBERSHIP = re.compile(
    rb"(%b) (?:(?:not )?in|[!=]==?) (%b)|([\w.]+)\.(?:includes|has|[cC]ontains)\((%b)" % ((NAME,) * 3)
)
# Nothing, a plain word such as the role "user", or the bot itself.
NOT_A_LIST = re.compile(
    rb"""^(?:None|null|nil|undefined|\d\b)|^[(\[]*["'][^\d@]*$|(?i:bot|(?:client|self)\.user|\.me\b)"""
)
# A test that holds only where a setting is filled in, as in `ALLOWED and sender not in ALLOWED`.
IF_SET = re.compile(rb"\(?\s*(?:len\()?([\w.]+?)(?:\.length|\.size)?\)?(?: > 0)? (?:and|&&) ")
PASSES_IF_UNSET = re.compile(
    rb"if \(?(?:not |!)[\w.]+\)?:?\s*+\{?\s*+return (?:[tT]rue|(?:await )?(?:next\(|\w+\((?:req|\*args)))"
)
NUMBER_OR_WORD = r"(?<![a-z\d]){}(?!\d)"
MOST_READ = 100  # tests in one function. A check comes early, and one that is missed only widens the answer.
MOST_LINES = 12  # of a branch that turns a caller away. A longer one that ends in a `return` does the work.
SIGN_IN, LISTED = "a caller who isn't signed in is turned away", "only listed senders are served"


class Check(NamedTuple):
    at: Use
    note: str
    is_sure: bool  # False where it may be switched off, or may not stand before the agent
    needs_sender: bool = False  # it is a check only where a chat or mail service says who the sender is


def checks_in(file: File, span: Span, is_helper: bool) -> Iterator[Check]:
    """A helper is what a handler calls or is wrapped in. Only there may a check stand outside any `if`."""
    words, text = load_exposure().guards, file.lowered[span.start : span.end]
    can_refuse = _mentions(text, (*words.refusals, *words.denials)) and _mentions(text, words.credentials)
    looks_up_session = any(span.holds(use.start) for use in file.uses_of(words.session_lookups))
    for branch in islice(BRANCH.finditer(file.source, *span), MOST_READ):
        test = branch[1].strip()
        listing, wants_sign_in = _listing(file, test), _wants_sign_in(test, looks_up_session)
        if not (listing or wants_sign_in or can_refuse):
            continue
        block = file.block_at(branch.start())
        body = file.lowered[branch.end() : block.end]
        body = body if body.count(b"\n") <= MOST_LINES else b""
        leaves = bool(any_of(words.exits, r"\b{}\b").search(body))
        # Either others are sent away, or the rest is done only for those listed. A list of the banned is neither.
        holds_the_work = block.end >= span.end - len(b"\n});\n") and b"else" not in body
        if listing and (leaves if listing.is_negated else holds_the_work):
            yield _check(file, branch.start(), LISTED, span, test)._replace(needs_sender=not listing.is_evident)
        elif (can_refuse and _refuses(test, body)) or (leaves and wants_sign_in and not FAULT.search(body)):
            yield _check(file, branch.start(), SIGN_IN, span, test)
    for verdict in islice(VERDICT.finditer(file.source, *span), MOST_READ) if is_helper else ():
        if (listing := _listing(file, verdict[1])) and not listing.is_negated:
            yield _check(file, verdict.start(), LISTED, span, b"")._replace(needs_sender=not listing.is_evident)
        elif _mentions(verdict[1], words.signed_in):
            yield _check(file, verdict.start(), SIGN_IN, span, b"")
    if is_helper and can_refuse:
        yield from _bare_refusals(file, span)


def _check(file: File, offset: int, note: str, span: Span, test: bytes) -> Check:
    outer = list(lines_over(file, offset, span))[1:]
    is_nested = bool(test) and any(OPENS_BRANCH.match(file.source, start) for start in outer)
    is_optional = (setting := IF_SET.match(test)) and not _names_sender(setting[1])
    is_sure = not (is_nested or is_optional or PASSES_IF_UNSET.search(file.source, span.start, offset))
    return Check(Use(offset, "", False, file), note if is_sure else f"{note}, but only in some cases", is_sure)


def _mentions(text: bytes, words: tuple[str, ...]) -> bool:
    return any(map(text.__contains__, encoded(words)))


def _refuses(test: bytes, body: bytes) -> bool:
    """To forbid something is a check of the caller only where a credential is tested."""
    words = load_exposure().guards
    if not set(words_of(test.decode(errors="replace"))).isdisjoint(words.outcomes):
        return False
    answers = (*words.refusals, *(words.denials if _mentions(test.lower(), words.credentials) else ()))
    return bool(any_of(answers, NUMBER_OR_WORD).search(body))


def _wants_sign_in(test: bytes, looks_up_session: bool) -> bool:
    is_of_session = looks_up_session and _mentions(test.lower(), ("session", "user"))
    return (is_of_session or _mentions(test, load_exposure().guards.signed_in)) and bool(NEGATION.search(test))


class _Listing(NamedTuple):
    is_negated: bool
    is_evident: bool  # the list is named like one of allowed people


def _listing(file: File, test: bytes) -> _Listing | None:
    """A test of the sender against a list, or against one owner."""
    for found in MEMBERSHIP.finditer(test):
        sides = [side for side in found.groups() if side]
        lists = list(filter(_lists_people, sides)) or [side for side in sides if not _names_sender(side)]
        if len(lists) == 1 and _is_fixed(file, lists[0]):
            is_negated = b" not in " in found[0] or b" !=" in found[0] or test[: found.start()].endswith(b"!")
            return _Listing(is_negated, _lists_people(lists[0]))
    return None


def _lists_people(side: bytes) -> bool:
    """As `ALLOWED_USERS` does, and `ALLOWED_EXTENSIONS` doesn't."""
    guards = load_exposure().guards
    return _mentions(side.lower(), guards.lists) and not guards.people.isdisjoint(
        words_of(side.decode(errors="replace"))
    )


def _names_sender(side: bytes) -> bool:
    """Such as `message.author.id` or `event["user"]`. A constant in capitals is the list, whatever it is called."""
    guards = load_exposure().guards
    if side.isupper() or _mentions(side.lower(), guards.lists):
        return False
    parts = [word for word in words_of(side.decode(errors="replace")) if word != "get"]
    return not {*parts, *map("".join, pairwise(parts))}.isdisjoint(guards.senders)


def _is_fixed(file: File, listed: bytes) -> bool:
    """As opposed to a table that grows as people write, such as that of the open sessions."""
    name = re.escape(listed.strip(b"()").rpartition(b".")[2])
    grows = rb"%b(?:\[[^\n]{0,80}\] = |\.(?:add|append|set|push)\()" % name
    return _lists_people(listed) or not (NOT_A_LIST.search(listed) or re.search(grows, file.source))


def _bare_refusals(file: File, span: Span) -> Iterator[Check]:
    """One that is raised when a token doesn't decode, or when nothing before it let the caller pass."""
    refusals = any_of(load_exposure().guards.refusals, NUMBER_OR_WORD).finditer(file.lowered, *span)
    for found in islice(refusals, MOST_READ):
        heads = [file.source[start : found.start()] for start in lines_over(file, found.start(), span)]
        is_tested = any(OPENS_TEST.match(head) for head in heads)
        if heads and not is_tested and ANSWERS.search(heads[0]) and not COMPARES.search(heads[0]):
            yield _check(file, found.start(), SIGN_IN, span, b"")
