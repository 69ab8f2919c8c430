"""The page on which a person corrects a repository's facts."""

from typing import cast

from flask import Blueprint, abort, request
from werkzeug import Response

from grader.record import CorrectionKind
from grader.review import correcting
from grader.review.independence import NO_CORRECTIONS
from grader.review.web.context import NUMBER, db, go, page, reviewer, stored_result
from grader.scoring.corrections import OF_SYSTEMS, STATEMENTS, in_full
from grader.scoring.oversight import overseen_actions
from grader.store.database import transaction
from grader.store.queue import with_decisions
from grader.store.results import Result, current_result

pages = Blueprint("corrections", __name__)


@pages.before_request
def refuse_if_independent() -> None:
    if reviewer().independent:
        abort(403, f"{NO_CORRECTIONS.capitalize()}.")


@pages.get(f"/facts/<{NUMBER}:result_id>")
def facts(result_id: int) -> str:
    result = _standing(result_id)
    record = with_decisions(db(), result)
    return page(
        "corrections.html",
        result=result,
        item_id=None,
        record=record,
        tools=correcting.correctable(record, result),
        overseen_actions=overseen_actions,
        statements={f"{kind} {value}": words for (kind, value), words in STATEMENTS.items() if kind not in OF_SYSTEMS},
        in_full=in_full,
    )


@pages.post(f"/facts/<{NUMBER}:result_id>")
def correct(result_id: int) -> Response:
    kind, _, value = request.form["statement"].partition(" ")
    fields = {name: request.form.get(name, "") for name in ("system", "tool", "note")}
    with transaction(db()):
        if (result := _standing(result_id)).id != result_id:
            abort(409, "The repository has been graded again since this page was opened. Open it again.")
        correcting.correct(db(), result, reviewer(), (cast(CorrectionKind, kind), value), **fields)
    return go("corrections.facts", result_id=result_id)


@pages.post(f"/facts/<{NUMBER}:result_id>/undo/<{NUMBER}:correction_id>")
def undo(result_id: int, correction_id: int) -> Response:
    with transaction(db()):
        undone = correcting.undo(db(), _standing(result_id), correction_id, reviewer())
        if undone.reviewer != reviewer().name:
            abort(403, f"Only {undone.reviewer} can undo this here. You can overrule it by correcting the fact again.")
    return go("corrections.facts", result_id=result_id)


def _standing(result_id: int) -> Result:
    asked = stored_result(result_id)
    return current_result(db(), asked.key, asked.rubric.name) or asked
