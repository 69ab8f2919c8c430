"""A Jupyter notebook as a Python script whose line numbers are those of the notebook's JSON."""

import json
import re
from collections.abc import Iterator

# Quotes inside a JSON string are escaped, so this matches only real keys.
_SOURCE_KEY = re.compile(r'"source"\s*:\s*(?:\[\s*)?("(?:[^"\\]++|\\.)*+")?')
_CELL_MAGIC = re.compile(r"\s*%%(\w+)(.*)")
_PYTHON_CELL_MAGICS = {"time", "timeit", "capture", "prun", "python", "python3"}
_MAY_BE_MAGIC = re.compile(r"[%!?]|install ")
_TIMED = re.compile(r"^(\s*)%time(?:it)?\s+(?=\w)")
_MAGIC = re.compile(r"^(\s*)(?=%{1,2}[A-Za-z]|![^=]|\?|[\w.]+\?{1,2}$|(?:pip|conda) install )")
_ASSIGNED_MAGIC = re.compile(r"^(\s*+\w[\w, ]*=\s*)(?=[!%][A-Za-z])")


def notebook_code(text: str) -> str:
    """Raises ValueError if `text` is not a notebook. Where the JSON has too few lines, the code runs on past them."""
    lines: list[str] = []
    try:
        for start, source in _code_cells(text):
            lines += [""] * (start - len(lines))
            lines += _python_lines(source)
    except (TypeError, KeyError, IndexError, AttributeError, RecursionError) as error:
        raise ValueError("not a notebook") from error
    return "\n".join(lines) + "\n"


def _code_cells(text: str) -> Iterator[tuple[int, str]]:
    """Each cell's source, after the number of JSON lines that precede it."""
    keys = _SOURCE_KEY.finditer(text)
    position = line = 0
    for cell in json.loads(text, strict=False)["cells"]:
        source = cell.get("source")
        if not source:
            continue
        first = source if isinstance(source, str) else source[0]
        # Outputs and metadata may have a key of the same name.
        key = next((key for key in keys if key[1] and json.loads(key[1], strict=False) == first), None)
        if key:
            line += text.count("\n", position, key.start(1))
            position = key.start(1)
        if cell["cell_type"] == "code":
            yield line, "".join(source)


def _python_lines(source: str) -> list[str]:
    """IPython's own syntax becomes comments, which keeps `pip install` lines in sight."""
    lines = re.split(r"\r\n?|\n", source.removesuffix("\n"))
    magic = _CELL_MAGIC.match(source)
    if magic and magic[1] not in _PYTHON_CELL_MAGICS and not magic[2].rstrip().endswith(".py"):
        return [f"# {line}" for line in lines]
    return [_as_python(line) if _MAY_BE_MAGIC.search(line) else line for line in lines]


def _as_python(line: str) -> str:
    return _ASSIGNED_MAGIC.sub(r"\1None  # ", _MAGIC.sub(r"\1pass  # ", _TIMED.sub(r"\1", line)))
