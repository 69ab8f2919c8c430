"""`grader review read`: the code behind an item, beyond what the graders cite."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from grader.cli.console import say
from grader.cli.layout import show_line
from grader.cli.options import StoreOption
from grader.errors import UsageError
from grader.store.database import open_store
from grader.store.queue_items import get_item
from grader.store.results import Result, get_result

if TYPE_CHECKING:
    from grader.review.graded_files import GradedFiles, Hit

LINES_BEFORE = 10  # a line that is asked for


def read(
    item: Annotated[int, Argument(help="Its number.")],
    place: Annotated[str | None, Argument(metavar="[PATH[:LINE]]", help="A graded file to print.")] = None,
    search: Annotated[str | None, Option(metavar="TEXT", help="Print the lines that have this text.")] = None,
    definition: Annotated[str | None, Option(metavar="NAME", help="Print where this name is defined.")] = None,
    limit: Annotated[int, Option(min=1, max=10**9, metavar="N", help="The most lines to print.")] = 2000,
    store: StoreOption = None,
) -> None:
    """Print all of an item's evidence, or read and search its repository as it was graded. Secrets are masked."""
    if sum(each is not None for each in (place, search, definition)) > 1:
        raise UsageError("give one of a path, --search and --definition")
    if "" in (place, search, definition):
        raise UsageError("the path or text to look for is empty")
    with open_store(store) as db:
        lines = _lines(get_result(db, get_item(db, item).result_id), place, search, definition)
        shown = list(islice(lines, limit))
        for line in shown:
            show_line(line)
        if not shown or next(lines, None) is not None:
            say("There is more: raise --limit." if shown else "Nothing was found.")


def _lines(result: Result, place: str | None, search: str | None, definition: str | None) -> Iterator[str]:
    from grader.review.definitions import occurrences
    from grader.review.graded_files import graded_files

    if not (place or search or definition):
        yield from _evidence(result)
        return
    files = graded_files(result)
    if files.notice:
        say(files.notice)
    if place:
        yield from _file(files, place)
    elif search:
        yield from _hits(files.search(search))
    elif definition:
        for found in occurrences(files, definition).definitions:
            yield from _numbered(found.path, files.lines(found.path, range(found.line, (found.end_line or 0) + 1)))


def _evidence(result: Result) -> Iterator[str]:
    from grader.review.all_evidence import all_evidence

    for file in all_evidence(result):
        yield f"--> {file.path}"
        for number, text in file.lines.items():
            yield f"{number:>5} | {text}"
            yield from (f"      = {note}" for note in file.notes.get(number, ()))


def _file(files: "GradedFiles", place: str) -> Iterator[str]:
    path, _, line = place.rpartition(":")
    path, line = (path, line[:12]) if line.isdecimal() and place not in files else (place, "1")
    if path not in files:
        raise UsageError(f'"{path}" is not among the graded files', "give its path from the repository's root")
    return _numbered(path, files.lines(path, range(int(line) - LINES_BEFORE, files.length(path) + 1)))


def _numbered(path: str, lines: dict[int, str]) -> Iterator[str]:
    yield f"--> {path}"
    yield from (f"{number:>5} | {text}" for number, text in lines.items())


def _hits(hits: "Iterable[Hit]") -> Iterator[str]:
    return (f"{hit.path}:{hit.line}: {hit.text}" for hit in hits)
