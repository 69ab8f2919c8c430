"""The pages on which a reviewer reads further: all the evidence, the graded files, a search and a name's definition.

They show code and no opinion, so a blind reviewer has them too.
"""

from itertools import islice
from typing import Any

from flask import Blueprint, abort, request

from grader.facts import Place
from grader.review.all_evidence import all_evidence
from grader.review.definitions import occurrences
from grader.review.graded_files import GradedFiles, Hit, graded_files
from grader.review.question import Exhibit
from grader.review.web.context import NUMBER, number, page, stored_result
from grader.review.web.listing import File, listed_lines
from grader.store.results import Result

PAGE_LINES = 600
PAGE_SIZE = 200  # of hits, and of paths
MOST_EVIDENCE_LINES = 4000  # after which the other files are links
MOST_DEFINITIONS = 12  # that are shown with their code
MOST_DEFINITION_LINES = 120
MAX_QUERY = 200

pages = Blueprint("code", __name__, url_prefix=f"/code/<{NUMBER}:result_id>")


@pages.get("/evidence")
def evidence(result_id: int) -> str:
    result = stored_result(result_id)
    files, left_out, room = [], [], MOST_EVIDENCE_LINES
    for path, lines, notes in all_evidence(result):
        if room <= 0:
            left_out.append(Place(path=path, line=min(lines)))
            continue
        room -= len(lines)
        remarks = [Exhibit(Place(path=path, line=line), note, ()) for line, said in notes.items() for note in said]
        files.append(File(path, min(lines), False, listed_lines(path, lines, exhibits=remarks)))
    return _code_page("all_evidence.html", result, files=files, left_out=left_out)


@pages.get("/files")
def files(result_id: int) -> str:
    """The paths, or with a text the lines that have it."""
    result, text, within, offset = stored_result(result_id), _query("q"), _query("in"), number("offset")
    graded = graded_files(result)
    paths = (Hit(path, 0, "") for path in graded.paths if within.lower() in path.lower())
    found = list(islice(graded.search(text, within=within) if text else paths, offset, offset + PAGE_SIZE + 1))
    paging = {"offset": offset, "page_size": PAGE_SIZE, "more": len(found) > PAGE_SIZE}
    return _code_page("files.html", result, graded, hits=found[:PAGE_SIZE], **paging)


@pages.get("/file")
def file(result_id: int) -> str:
    result, path, line = stored_result(result_id), request.args.get("path", ""), number("line")
    graded = graded_files(result)
    if path not in graded:
        abort(404, f"There is no such file among those that were graded. {graded.notice}")
    length = graded.length(path)
    offset = number("offset", max(min(line - PAGE_LINES // 6, length - PAGE_LINES), 0))
    texts = graded.lines(path, range(offset + 1, offset + PAGE_LINES + 1))
    shown = File(path, line or offset + 1, False, listed_lines(path, texts, cited=[Place(path=path, line=line)]))
    paging = {"offset": offset, "page_size": PAGE_LINES, "more": offset + PAGE_LINES < length}
    return _code_page("file.html", result, graded, file=shown, length=length, **paging)


@pages.get("/definition")
def definition(result_id: int) -> str:
    result, name = stored_result(result_id), _query("name") or abort(400, "Give a name.")
    graded = graded_files(result)
    definitions, uses = occurrences(graded, name, near=request.args.get("path", ""))
    shown = []
    for place in definitions[:MOST_DEFINITIONS]:
        last = min(place.end_line or place.line, place.line + MOST_DEFINITION_LINES)
        lines = listed_lines(place.path, graded.lines(place.path, range(place.line - 1, last + 1)), cited=[place])
        shown.append(File(place.path, place.line, False, lines))
    others = definitions[MOST_DEFINITIONS:PAGE_SIZE]
    return _code_page(
        "definition.html", result, graded, name=name, shown=shown, others=others, uses=uses, most=PAGE_SIZE
    )


def _query(name: str) -> str:
    return request.args.get(name, "").strip()[:MAX_QUERY]


def _code_page(template: str, result: Result, graded: GradedFiles | None = None, **values: Any) -> str:
    notice = graded.notice if graded else ""
    return page(template, result=result, record=result.record, item_id=number("item") or None, notice=notice, **values)
