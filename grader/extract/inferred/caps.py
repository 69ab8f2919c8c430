"""Works back from the tests around a loop to the number that caps it."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

from grader.common.words import words_of
from grader.facts import Cap, Link, Place, Setting
from grader.frameworks.wording import load_wording, words_among
from grader.index.files import Definition, File, Span
from grader.program.scope import shared_folders

NAME = re.compile(rb"[A-Za-z_]\w*")
COUNTED_TO = re.compile(rb"(?:for|while)\b[^\n{]*?(?:\bt?range\(|(range )|\.\.=?|<=? ?)([^\n{;]*)")
COUNTED_DOWN = re.compile(rb"while\W{1,2}(\w+) > 0")
UNSET = (b"None", b"null", b"undefined")
LARGEST = ("MAX", "MAX_VALUE", "MaxValue", "MaxInt")  # of a type of number, in Rust, Java, C# and Go
# A look-up in the environment, up to its fallback.
LOOK_UP = rb"""(?:\w+\()?(?:os\.(?:getenv|environ\.get)\(["']\w+["'], ?|process\.env\.\w+\)? (?:\?\?|\|\|) )"""
# After a setting's name: perhaps a type or the end of a key, perhaps a field's builder, and the value or its name.
VALUE = (
    rb"""["']?\??(?:: ?[A-Za-z][\w |\[\]<>]{1,40}?| u?int\d*| \{ get; \w+; \}|\(\) -> \w+)? ?"""
    rb"""(?::=|=>|=|:|,|\?\?|\|\||or|\(|\{\s{0,9}|\.unwrap_or\() ?"""
    rb"""(?:[\w.]*[fF]ield\(\s{0,40}|z\.[^\n]{0,80}default\(|Some\(|%b)?(?:default=)?["']?"""
    rb"""(?:(-?\d[\d_]{0,9})\b|(None|null|undefined|Infinity|float\(.inf|math\.inf|\w+[.:]+(?:%b)\b)"""
    rb"""|(?:[\w.]*\.)?([A-Z_][A-Z_]{4,60})\b)""" % (LOOK_UP, "|".join(LARGEST).encode())
)
# The limit is tested for being set at all, just before it is compared.
IS_OPTIONAL = rb"%b\s*(?:is (?:not )?None|[!=]==? ?(?:undefined|null|-1)|>=? ?0|and |&&|\|\|)"
ASSIGNED = rb"\b%b :?= ([^\n]*)"
FALLBACK = re.compile(rb"[dD]efault|unwrap_or|os\.(?:get)?env|\?\?|\|\|")
NEARBY = 120  # bytes

# The code and the settings files that hold any of these words, by path.
Texts = Callable[[tuple[bytes, ...]], Mapping[str, bytes]]


class Limit(NamedTuple):
    name: str
    place: Place
    is_optional: bool = False


class Written(NamedTuple):
    number: int | None  # None stands for no limit
    place: Place
    is_fallback: bool = False  # as opposed to what one caller passes
    is_unset: bool = False  # as opposed to endless


def own_limit(file: File, loop: Span) -> Limit | None:
    """What the loop's header counts up to."""
    if left := COUNTED_DOWN.match(file.text(loop)):
        limit = _limit(file, Span(loop.start, loop.start), left[1])._replace(is_optional=False)
        return limit if is_limit(limit.name.encode()) else None
    header = COUNTED_TO.match(file.text(loop))
    bound = header[2] if header else b""
    names = [name for name in NAME.findall(bound) if is_limit(name)] or re.findall(rb"^(?:\d+, )?(\d+)\b", bound)
    if header and not header[1]:  # Go's `range` also walks a channel
        names = names or NAME.findall(bound.partition(b" ")[0])[-1:]
    return _limit(file, Span(loop.start, loop.start), names[0]) if names and b"len" not in bound else None


def limits_in(definitions: Iterable[Definition]) -> Iterator[Limit]:
    """The comparisons with something that is named like a limit on steps."""
    return (limit for definition in definitions for limit in limits_within(definition.file, definition.span))


def limits_within(file: File, code: Span) -> Iterator[Limit]:
    for span in code.among(file.comparisons):
        names = NAME.findall(text := file.text(span))
        if (name := next(filter(is_limit, names), None)) and not _counts_a_streak(text):
            yield _limit(file, span, name)


def _counts_a_streak(comparison: bytes) -> bool:
    """Its counter starts afresh, so the limit bounds no task."""
    return bool(words_among(comparison.decode(errors="replace"), load_wording().streaks))


def limits_named_in(file: File) -> Iterator[Limit]:
    """For a limit that is handed to something else, which then compares it under another name."""
    named = (use for use in file.words(NAME) if is_limit(use.name.encode()))
    return (Limit(use.name, use.place) for use in sorted(named, key=lambda use: len(use.name)))


def _limit(file: File, span: Span, name: bytes) -> Limit:
    around = file.text(Span(max(span.start - NEARBY, 0), span.end + NEARBY // 2))
    before = file.text(Span(file.definition_at(span.start).span.start, span.start))
    # A local variable only stands for the setting that it is given.
    given = (each for line in re.findall(ASSIGNED % name, before) for each in NAME.findall(line) if is_limit(each))
    return Limit(next(given, name).decode(), file.place_of(span), bool(re.search(IS_OPTIONAL % name, around)))


@lru_cache(maxsize=8192)
def is_limit(name: bytes) -> bool:
    """What follows "per" says how often the limit starts afresh, and not what it counts."""
    wording, text = load_wording(), " ".join(takewhile("per".__ne__, words_of(name.decode())))
    is_named = words_among(text, wording.limits) and words_among(text, wording.steps)
    return bool(is_named) and not words_among(name.decode(), wording.not_steps)


def cap_from(limit: Limit, texts: Texts) -> Cap | None:
    """None if the limit ships switched off."""
    return cap_of(setting_of(limit, texts))


def cap_of(setting: Setting) -> Cap | None:
    is_set = setting.source == "set"
    return None if is_set and setting.value is None else Cap(setting=setting, adjustable=is_set)


def setting_of(limit: Limit, texts: Texts) -> Setting:
    """Its value is None if the limit ships switched off."""
    if limit.name.isdigit() or limit.name in LARGEST:
        written = [Written(int(limit.name) if limit.name.isdigit() else None, limit.place)]
    else:
        written = list(_written_under(limit.name, texts, follows_names=True))
    if limit.is_optional:  # so the project means it to be switched off somewhere
        written = [each for each in written if not each.number] or written
    else:  # an unset limit can't be compared, so it is only on its way to being set
        written = [each for each in written if not each.is_unset]
    written = [each for each in written if each.is_fallback] or written
    if not written:
        is_off = limit.is_optional  # nothing was seen to switch it on
        return Setting(name=limit.name, source="set" if is_off else "unknown")
    numbers = Counter(each.number for each in written if each.number)
    usual = max(numbers, key=numbers.__getitem__, default=None)
    alike = (each.place for each in written if (each.number or None) == usual)
    literal = max(alike, key=lambda place: shared_folders(place.path, limit.place.path))
    chain = [Link(place=limit.place, note="compared here"), Link(place=literal, note="written under this name")]
    is_far = shared_folders(literal.path, limit.place.path) < limit.place.path.count("/") - 1
    if is_far and all(each.is_unset and not each.is_fallback for each in written):
        chain.pop()  # that another part leaves it out says nothing of this one
    return Setting(name="range" if limit.name.isdigit() else limit.name, value=usual, source="set", chain=tuple(chain))


def _written_under(name: str, texts: Texts, follows_names: bool) -> Iterator[Written]:
    """A setting keeps its words, though not its spelling, on the way from a file or a constant to its use."""
    words = [word.encode() for word in words_of(name) if word != "get"]
    joined = b"".join(word.capitalize() for word in words)
    spellings = {b"-".join(words), b"_".join(words), b"_".join(words).upper(), joined, joined[:1].lower() + joined[1:]}
    holding = texts(sought := tuple(sorted(filter(None, spellings))))
    for spelling in sought:
        pattern = re.compile(rb"%b(?:%b|(\?: number\b))" % (re.escape(spelling), VALUE))
        for path, text in holding.items():
            for found in pattern.finditer(text) if spelling in text else ():
                place = Place(path=path, line=text.count(b"\n", 0, found.start()) + 1)
                if found[4]:  # a field that may be left out
                    yield Written(None, place, is_unset=True)
                elif found[1] or found[2]:
                    number = int(found[1].replace(b"_", b"")) if found[1] else 0
                    yield Written(
                        number if number > 0 else None, place, bool(FALLBACK.search(found[0])), found[2] in UNSET
                    )
                elif follows_names and (FALLBACK.search(found[0]) or not found[3].endswith(spelling.upper())):
                    for each in _written_under(found[3].decode(), texts, follows_names=False):
                        yield each._replace(is_fallback=each.is_fallback or bool(FALLBACK.search(found[0])))
