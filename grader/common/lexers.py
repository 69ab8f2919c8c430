"""Which of Pygments' lexers reads a file. They colour excerpts, and find comments where there is no grammar."""

from functools import cache
from pathlib import PurePosixPath

from pygments.lexer import Lexer
from pygments.lexers import find_lexer_class_by_name, find_lexer_class_for_filename

# For these Pygments knows no language, or prefers a rarer one that has the same suffix.
_LEXER_NAMES = {
    ".ipynb": "python",
    **dict.fromkeys((".tsx", ".mts", ".cts", ".js", ".jsx", ".mjs", ".cjs", ".gs", ".astro"), "typescript"),
    **dict.fromkeys((".vue", ".svelte", ".razor", ".cshtml"), "html"),
    **dict.fromkeys((".pl", ".pm"), "perl"),
    **dict.fromkeys((".just", ".cron", ".conf", "Justfile", "justfile", "Procfile", "crontab"), "bash"),
    ".erb": "rhtml",
    ".fs": "fsharp",
    ".jsonc": "json",
    ".r": "r",
    ".csproj": "xml",
    "Jenkinsfile": "groovy",
    "Containerfile": "docker",
    "go.mod": "go",
}


def lexer_for(path: str) -> Lexer:
    """A file in no known language is plain text."""
    file = PurePosixPath(path)
    return _lexer_for(file.name if file.name in _LEXER_NAMES else file.suffix or file.name)


@cache
def _lexer_for(ending: str) -> Lexer:
    """By a suffix or a whole name. Pygments' own search is slow, so it is made once for each."""
    chosen = _LEXER_NAMES.get(ending)
    known = None if chosen else find_lexer_class_for_filename(ending)
    # An excerpt of PHP seldom starts with `<?php`.
    return (known or find_lexer_class_by_name(chosen or "text"))(startinline=True)
