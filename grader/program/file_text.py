"""One file's text, and what follows from that alone."""

import re
from functools import cached_property

from grader.program.prose import Texts, split_prose
from grader.program.script_blocks import script_of
from grader.program.syntax import words_in
from grader.sources.searching import starting_with
from grader.sources.selection import COMPONENT_SUFFIXES, PYTHON_SUFFIXES, TYPESCRIPT_SUFFIXES

SCRIPT_SUFFIXES = (*TYPESCRIPT_SUFFIXES, *COMPONENT_SUFFIXES)
MAX_MEAN_LINE = 500  # longer lines mean a minified bundle
MAX_SCRIPT_BYTES = 500_000
WHOLE = "."  # among an import's names: the module itself

FROM_IMPORT = re.compile(rb"from[ \t]+([.\w]+)[ \t\\\n]{1,80}import[ \t]*(\([^()]{0,4000}\)|(?:[^\n#\\]|\\\n){0,4000})")
PLAIN_IMPORT = rb"import(?<![^\s;]import)(?<!\w import)[ \t]+([\w., \t]+)"
NAMED_IMPORT = rb"""import(?:_module|__)\(\s{0,80}["']([\w.]+)["']"""
WHOLE_IMPORT = re.compile(b"%b|%b" % (PLAIN_IMPORT, NAMED_IMPORT))
SCRIPT_IMPORTS = {
    word: re.compile(word + rb"""\s{0,9}\(?\s{0,9}["'`]([^"'`\n]+)["'`]""") for word in (b"from", b"require", b"import")
}


def imports_in(text: bytes, is_python: bool) -> dict[str, str]:
    """Each module that the text imports, with the text of the names taken from it."""
    if not is_python:
        patterns = SCRIPT_IMPORTS.items()
        return {each[1].decode(): "" for word, pattern in patterns for each in starting_with(pattern, text, (word,))}
    found: dict[str, str] = {}
    for each in starting_with(WHOLE_IMPORT, text, (b"import",)):
        for part in (each[1] or each[2]).decode().split(","):
            if words := part.split():
                found[words[0]] = WHOLE
    for each in starting_with(FROM_IMPORT, text, (b"from",)):
        name = each[1].decode()
        found[name] = f"{found.get(name, '')} {each[2].decode('utf-8', 'replace')}"
    return found


class FileText:
    def __init__(self, path: str, typed_path: str, whole: bytes) -> None:
        """`typed_path` has the suffix that a script's first line stands for."""
        self.path = path
        self.is_python = typed_path.endswith(PYTHON_SUFFIXES)
        self.whole = whole
        source = script_of(whole) if path.endswith(COMPONENT_SUFFIXES) else whole
        self.is_bundle = typed_path.endswith(SCRIPT_SUFFIXES) and _is_minified(source)
        self.source = b"" if self.is_bundle else source  # of a page's component, only the scripts

    @property
    def is_ordinary(self) -> bool:
        """As opposed to a bundle, and to a file that is empty or can't be read."""
        return bool(self.whole) and not self.is_bundle

    @cached_property
    def forms(self) -> Texts:
        return split_prose(self.source, self.path)

    @property
    def code(self) -> bytes:
        return self.forms.code

    @cached_property
    def words(self) -> frozenset[str]:
        return words_in(self.source)


def _is_minified(source: bytes) -> bool:
    """A file that imports as people write it was written by hand, around one very long line."""
    longest = min(MAX_SCRIPT_BYTES, MAX_MEAN_LINE * (source.count(b"\n") + 10))
    return len(source) > longest and not re.search(rb"^import .*from ", source)
