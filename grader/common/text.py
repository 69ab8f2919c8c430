"""Makes text from a repository or a model safe to show in a terminal or a spreadsheet."""

import re

# Control characters, line separators, the marks that reorder text, and surrogates from undecodable file names.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_FORMULA_START = ("=", "+", "-", "@")


def printable(text: str) -> str:
    """One line that a terminal shows as it is: whatever it would obey is spelled out, as in `\\x1b`."""
    return _UNSAFE.sub(lambda match: ascii(match[0])[1:-1], text.replace("\t", "    "))


def spreadsheet_cell(text: str) -> str:
    """A cell that a spreadsheet reads as text, never as a formula."""
    cell = printable(text)
    return f"'{cell}" if cell.lstrip().startswith(_FORMULA_START) else cell


def counted(number: int, singular: str, plural: str = "") -> str:
    return f"{number:,} {singular if number == 1 else plural or singular + 's'}"
