"""Finds what a change only renamed, and undoes that, so that the rest of it stands out."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from difflib import SequenceMatcher

from grader.extract.edits.changed_files import IDENTIFIER, ChangedFile, Version
from grader.frameworks.safeguards import mode_of, sense_of, truth_of

TOKEN = re.compile(r"[A-Za-z_]\w*|\S")
IMPORTED_MODULE = re.compile(r"""\b(?:from|import) ["']\w+["']""")
MAX_TOKENS = 2000  # of a hunk
# A name is the project's own to choose where it is declared, assigned, a key or a whole text.
CHOSEN = re.compile(
    r"\b(?:def|class|function\*?|const|let|var|fn|func|type|interface|struct|enum"
    r"|as|async|private|public|static|void) +(?=(\w+))"
    r"|\b(\w+)\?? ?[:=](?!=)|[\"'`](\w+)[\"'`]|^[ \t]*+(\w++)\(.*\{$",
    re.MULTILINE,
)


def renames_in(files: Sequence[ChangedFile], is_brought_in: Callable[[str], bool]) -> dict[str, str]:
    """Each old name with its new one, which the change brings in, declares and uses."""
    texts = (IMPORTED_MODULE.sub("", file.after.edited_text) for file in files)
    chosen = {name for text in texts for groups in CHOSEN.findall(text) for name in groups}
    replacements = Counter(pair for file in files for pair in _replaced_words(file))
    return {
        old: new
        for (old, new), _ in reversed(replacements.most_common())
        if new in chosen and is_brought_in(new) and _may_mean_the_same(old, new)
    }


def with_new_names(file: ChangedFile, renames: Mapping[str, str]) -> ChangedFile:
    """The earlier version gets the new names, in the hunks whose later lines have them."""
    lines = list(file.before.lines)
    for hunk in file.hunks if renames else ():
        later = {word for number in hunk.added for word in IDENTIFIER.findall(file.after.line(number))}
        taken = {old: new for old, new in renames.items() if new in later or not hunk.added}
        for number in hunk.removed:
            lines[number - 1] = _renamed(lines[number - 1], taken)
    if lines == file.before.lines:
        return file
    before, after = file.before, file.after
    return ChangedFile(
        Version(before.path, "\n".join(lines), before.typed_path), Version(after.path, after.text, after.typed_path)
    )


def _renamed(text: str, renames: Mapping[str, str]) -> str:
    return IDENTIFIER.sub(lambda word: renames.get(word[0], word[0]), text)


def _replaced_words(file: ChangedFile) -> Iterator[tuple[str, str]]:
    for hunk in file.hunks:
        old = [token for number in hunk.removed for token in TOKEN.findall(file.before.line(number))]
        new = [token for number in hunk.added for token in TOKEN.findall(file.after.line(number))]
        if old and new and max(len(old), len(new)) <= MAX_TOKENS:
            for kind, first, last, later_first, later_last in SequenceMatcher(None, old, new).get_opcodes():
                if kind == "replace" and last - first == later_last - later_first:
                    pairs = zip(old[first:last], new[later_first:later_last], strict=True)
                    yield from (pair for pair in pairs if all(map(IDENTIFIER.fullmatch, pair)))


def _may_mean_the_same(old: str, new: str) -> bool:
    if any(mode_of(word) or truth_of(word) is not None for word in (old, new)):
        return False
    one, other = sense_of(old), sense_of(new)
    return not (one and other and one.is_firm and other.is_firm) or one.sign == other.sign
