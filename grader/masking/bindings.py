"""The ways in which languages other than Python and TypeScript give a string to a secret's name."""

import re
from collections.abc import Iterator

from grader.masking.names import Secrecy, secret_part
from grader.masking.values import Span, is_variable, line_before

_STRING = r"""
    (?: (?:[@$L]|\$@|@\$|u8|b?r?\#{0,3})(?P<quote>["'`])(?!(?P=quote))
        (?P<quoted>(?:(?!(?P=quote))(?:[^\n\\]|\\.)){1,4096}+)(?P=quote)
      | (?:%[qQ]?|~[sS])[({\[](?P<bracketed>[^\n)}\]]{1,500})[)}\]]   # Ruby, Elixir
      | \[\[(?P<long>[^\n\]"']{1,500})\]\]   # Lua
      | (?:\"\"\"|<<<?[~-]?["']?[A-Z]{2,20}["']?)\n[ \t]{0,40}(?P<block>[^\s"]{1,500})(?=\n|\"\"\")   # a block of text
    )"""
# What only turns a string into another type, or makes it optional.
_CONVERSION = r"""
    (?:(?:new\ )?(?:\w{1,30}(?:::|\.)){0,3}
       (?:\[\]byte|\w{0,20}(?:String|Secret\w{0,10})(?:::(?:from|new))?|string|Some|Ptr|ptr|of|new|valueOf)\(){0,3}"""
_TYPE = r"""
    (?: :\ ?[&\w\[][\w&'<>\[\]?!.:\ ]{0,40}?   # Kotlin, Swift, Rust, Zig
      | \ (?:string|\[\]byte)   # Go
      | \[\w{0,20}\]   # C
      | \ \{[\w;\ ]{1,40}\}   # a property of C#
    )"""
_JOINT = rf"""
    (?: {_TYPE}?\ {{0,40}}(?::=|=>?|<<?-)\s{{0,40}}
      | :\ {{1,40}}(?!["'])   # a field whose value is converted
      | ["']\ (?:to|->)\ {{1,40}}   # a pair
      | \{{   # an initialiser of C++
      # The fallback of a look-up by this name.
      | ["']\){{1,2}}(?:\.ok\(\))?\s{{0,40}}
        (?: \?:\s{{0,40}} | \{{\ ? | \.(?:unwrap_or(?:_else)?|(?:get)?[oO]rElse)\((?:\|\w?\|\ ?)? )
    )"""
_BOUND = re.compile(_JOINT + _CONVERSION + _STRING, re.VERBOSE)
_ONLY_ARGUMENT = re.compile(
    rf"\(\s{{0,40}}{_CONVERSION}{_STRING}(?=\#{{0,3}}(?:\.\w{{1,20}}\(\))?\s{{0,40}}\))", re.VERBOSE
)
_AFTER_A_SPACE = re.compile(rf"[ \t]{{1,40}}(?:{_STRING}|(?P<bare>[^\s\"'$(-][^\s;]{{0,500}})$)", re.VERBOSE | re.M)
# C's macros, Elixir's attributes, Lisp's definitions and keywords, and fish's variables need no sign.
_NEEDS_NO_SIGN = re.compile(r"(?:#define |^\s*@|\((?:def\w*|setq) |[{\s]:|(?P<fish>\bset (?:-\w+ )+))$")
_BUILDS = re.compile(r"(?:\.|\bstring )$")
_VALUE_THEN_HEADER = re.compile(r"""\("([^"\n]{1,400})", forHTTPHeaderField: "$""")


def bound_to(text: str, name: str, end: int, level: Secrecy) -> Iterator[Span]:
    """`end` is where the name ends."""
    start = end - len(name)
    before = line_before(text, start)
    found = _BOUND.match(text, end)
    if not found and text.startswith("(", end) and _BUILDS.search(before[-8:]):
        found = _ONLY_ARGUMENT.match(text, end)
    if not found and (declared := _NEEDS_NO_SIGN.search(before[-40:])):
        found = _AFTER_A_SPACE.match(text, end)
        found = found if found and (declared["fish"] or not found["bare"]) else None
    if found and found.lastgroup and not is_variable(found[found.lastgroup]):
        yield from secret_part(text, found.span(found.lastgroup), name, level)
    elif before.endswith('Field: "') and (swift := _VALUE_THEN_HEADER.search(text, start - len(before), start)):
        yield from secret_part(text, swift.span(1), name, level)
