"""People's decisions as a labels file. Automatic decisions are no labels."""

import sqlite3
from collections.abc import Iterator
from itertools import groupby
from pathlib import PurePath

from grader.review.labels import Label, LabelledRepository
from grader.scoring.agent_question import AGENT, NO_AGENT
from grader.store.queue_items import Item, select_items
from grader.store.queue_log import all_entries, first_answers, get_entry
from grader.store.results import get_result


def labelled_repositories(db: sqlite3.Connection, rubric: str) -> Iterator[LabelledRepository]:
    """One for each repository with a decision that is true of its standing result."""
    decided = select_items(db, "state = 'decided' AND rubric = ? ORDER BY repository_id, id", rubric)
    for result_id, group in groupby(decided, key=lambda item: item.result_id):
        result, items = get_result(db, result_id), {item.attribute: item for item in group}
        agent = items.pop(AGENT, None)
        # A folder's path may have been typed from elsewhere, and its files need not be those of its commit.
        is_local = PurePath(result.key).is_absolute()
        yield LabelledRepository(
            repo=result.key if is_local else result.record.target,
            commit=None if is_local else result.record.commit,
            agent=None if agent is None else agent.level != NO_AGENT,
            labels={name: _label(db, item) for name, item in items.items()},
        )


def _label(db: sqlite3.Connection, item: Item) -> Label:
    assert item.decision_id is not None
    answers = first_answers(all_entries(db, item.id))
    unanimous = len(answers) < 2 or all(answer.level == item.level for answer in answers)
    return Label(level=item.level, sure=unanimous, why=get_entry(db, item.decision_id).note)
