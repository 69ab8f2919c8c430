"""A question as the terminal shows it. Every line is safe to print."""

from collections.abc import Iterator

from typer import style

from grader.cli.annotate import excerpt, setting_chain
from grader.cli.layout import wrapped
from grader.common.text import printable
from grader.review.changes import Changes
from grader.review.question import Question, why_no_level
from grader.review.wording import marks
from grader.store.queue_items import Item

MOST_OPEN_FACTS = 5
_HEADLINES = {
    "disputed": "disagreement",
    "guessed": "guess",
    "split": "reviewers split",
    "automatic": "decided automatically",
}


def question_lines(question: Question, item: Item, context: int) -> Iterator[str]:
    record = question.result.record
    headline = "question" if question.reviewer.blind else _HEADLINES.get(item.status, item.status)
    yield style(f"{headline}[{item.attribute}]: {printable(question.text)}", bold=True)
    yield printable(f"item {item.id}, {record.target}" + (f" at {record.commit[:12]}" if record.commit else ""))
    yield ""
    for who, opinion in question.opinions.items():
        level = f"{opinion.level} ({question.say(opinion.level)})" if opinion.level else why_no_level(opinion)
        guessed = ", guessed" if getattr(opinion, "guessed", False) else ""
        yield from _paragraph(f"{who}: ", f"{level}{guessed}. {opinion.reason}")
    if question.meanwhile:
        yield from _paragraph("", question.meanwhile)
    if question.changes:
        yield from _change_lines(question.changes)
    for point in question.open_points:
        yield ""
        yield from _paragraph("Left open: ", point.question)
        for fact in point.facts[:MOST_OPEN_FACTS]:
            yield from _paragraph("  ", f"{fact.name}, {fact.place}: {fact.note}")
        for side in point.sides:
            yield from _paragraph("  ", f"If {side.supposing}, the level is {side.level} ({question.say(side.level)}).")
    for exhibit in question.exhibits:
        yield ""
        yield from excerpt(question.result.excerpts, exhibit.place, exhibit.caption, context)
    for setting in question.settings:
        yield ""
        yield from setting_chain(question.result.excerpts, setting)
    yield ""
    margin = max(len(choice.level) for choice in question.choices) + 2
    for choice in question.choices:
        yield from _paragraph(choice.level.ljust(margin), f"{choice.words}: {choice.description}")
    if question.entries:
        yield ""
    for entry in question.entries:
        what = ", ".join((entry.level, *marks(entry)))
        yield from _paragraph("", f"{entry.when}, {entry.reviewer}: {what}. {entry.note}")


def _change_lines(changes: Changes) -> Iterator[str]:
    decision = changes.decision
    yield ""
    yield from _paragraph("", f"{decision.reviewer} decided {decision.level} on {decision.when}. Since then:")
    for sign, text in (*changes.facts, *changes.code):
        yield style(printable(f"  {sign} {text}"), fg={"-": "red", "+": "green", "@": "blue"}.get(sign))


def _paragraph(lead: str, text: str) -> list[str]:
    return wrapped(text, lead, " " * (len(lead) or 2))
