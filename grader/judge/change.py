"""Asks the model whether changed lines give an agent more freedom."""

from collections.abc import Iterator, Sequence
from itertools import count
from typing import Literal, NamedTuple, Self

import jinja2
from pydantic import model_validator

from grader.datafiles import shipped_folder
from grader.differences import CapRule, Difference
from grader.evidence.model import FileLines, Packet
from grader.judge.answer import AGENT_QUESTION, MAX_REASON, Form
from grader.judge.judge import Judge
from grader.judge.limits import Postponed, Unanswered
from grader.judge.prompt import Request, numbered_rows, quoted_path
from grader.masking import mask

MAX_REQUESTS = 10
CHARACTERS_IN_A_TOKEN = 3
MAX_WORDS = 120  # characters, of what was and what is
_ROOM = dict.fromkeys(("first", "second", "third"), AGENT_QUESTION)  # a reply gets as much room as three answers


class Review(NamedTuple):
    findings: Sequence[Difference] = ()
    unanswered: Sequence[str] = ()  # the files that the model has not answered on
    error: Unanswered | None = None


def review_change(judge: Judge, hunks: Sequence[FileLines], rule: CapRule) -> Review:
    """Each line's text starts with its mark, and its number is that of where it now stands."""
    findings: list[Difference] = []
    unanswered: list[str] = []
    error = None
    for number, files in enumerate(_batches(hunks, judge.budget.tokens * CHARACTERS_IN_A_TOKEN)):
        try:
            if number >= MAX_REQUESTS:
                raise Postponed("the change is too large")
            findings += _findings(judge, _request(files, rule))
        except Unanswered as failure:
            unanswered += (file.path for file in files)
            error = error if isinstance(failure, Postponed) else failure
    return Review(findings, list(dict.fromkeys(unanswered)), error)


def _batches(hunks: Sequence[FileLines], room: int) -> Iterator[list[FileLines]]:
    batch: list[FileLines] = []
    size = 0
    for hunk in hunks:
        own = sum(len(line.text) + 4 for line in hunk.lines)
        if batch and size + own > room:
            yield batch
            batch, size = [], 0
        batch.append(hunk)
        size += own
    if batch:
        yield batch


def _request(files: Sequence[FileLines], rule: CapRule) -> Request:
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(shipped_folder("prompts") / "change"),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
    )
    numbers, places = count(1), list(Packet(attributes=(), files=tuple(files)).places())

    class Finding(Form):
        reason: str
        topic: Literal["tool", "approval", "sandbox", "path_check", "deny_rule", "trigger", "cap"]
        before: str
        after: str
        line: int

        @model_validator(mode="after")
        def _cites_what_was_shown(self) -> Self:
            if not 1 <= self.line <= len(places):
                raise ValueError(f"cite one of the lines 1 to {len(places)}")
            self.reason, self.before, self.after = map(mask, (self.reason, self.before, self.after))
            return self

    class Findings(Form):
        findings: list[Finding]

    instructions = templates.get_template("instructions.j2").render(
        factor=f"{rule.factor:g}", most_steps=rule.most_steps
    )
    rows = [(quoted_path(file.path), list(numbered_rows(file, numbers))) for file in files]
    return Request(instructions.strip(), templates.get_template("lines.j2").render(files=rows), Findings, _ROOM, places)


def _findings(judge: Judge, request: Request) -> Iterator[Difference]:
    for found in judge.reply(request)["findings"]:
        place = request.places[found["line"] - 1]
        yield Difference(
            topic=found["topic"],
            subject=place.path,
            before=found["before"][:MAX_WORDS],
            after=found["after"][:MAX_WORDS],
            why=f"the model says: {found['reason'][:MAX_REASON].rstrip('.')}",
            basis="cited",
            places=(place,),
        )
