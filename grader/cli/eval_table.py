"""An evaluation, for the terminal."""

from collections.abc import Iterator, Mapping

from typer import style

from grader.cli.layout import wrapped
from grader.common.text import counted, printable
from grader.evaluation.cases import Case
from grader.evaluation.measures import Agreement, Evaluation, Rate, Scores, Trust
from grader.record import GROUND_WORDS
from grader.scoring.rubric import Rubric

GRADER_TITLES = {"rules": "The rules", "model": "The model", "final": "The final grade"}
NAME_WIDTH = 22
RATE_WIDTH = 25


def evaluation_lines(evaluation: Evaluation, rubric: Rubric) -> Iterator[str]:
    repositories = counted(evaluation.repositories, "repository", "repositories")
    yield f"{repositories}, {counted(evaluation.cells, 'labelled cell')}. In brackets: 95% intervals."
    graders = dict(evaluation.graders)
    if "model" not in graders and graders["final"] == graders.get("rules"):
        del graders["final"]
    for grader, scores in graders.items():
        yield from _scores(GRADER_TITLES[grader], scores, rubric)
    rates = {
        "Guessed by the rules": evaluation.guessed,
        "  and right": evaluation.guesses_right,
        "Snippets hold a labelled line": evaluation.snippets_hold_a_line,
        "Snippets hold every labelled line": evaluation.snippets_hold_all_lines,
    }
    if "model" in graders:
        rates |= {
            "The model lacked evidence": evaluation.insufficient,
            "Disputed": evaluation.disputed,
            "  and the final grade right": evaluation.disputes_right,
            "Agreed and right, sure cells": evaluation.agreed_right.sure,
            "Agreed and right, all cells": evaluation.agreed_right.all,
        }
    yield ""
    yield from (f"{title:<36}{_rate(rate)}" for title, rate in rates.items() if rate.total)
    yield style(f"\n{counted(len(evaluation.misses), 'miss', 'misses')}", bold=True)
    for case in evaluation.misses:
        yield from _miss(case, [grader for grader in graders if grader in case.answers])


def _scores(title: str, scores: Scores, rubric: Rubric) -> Iterator[str]:
    heading = f"{title:<{NAME_WIDTH}}{'sure cells':>{RATE_WIDTH}}{'all cells':>{RATE_WIDTH}}{'kappa':>7}"
    yield style(f"\n{heading}", bold=True)
    yield from _rows({"all attributes": scores.overall, **scores.attributes, "agent or not": scores.agent_or_not})
    if scores.unanswered.count:
        yield f"No answer, and not counted above: {_rate(scores.unanswered)}"
    yield from _trust({"all attributes": scores.trust, **scores.attribute_trust})
    if scores.agent_or_not_unmarked_wrong.total:
        yield f"Agent or not, unmarked and wrong: {_rate(scores.agent_or_not_unmarked_wrong)}"
    yield ""
    yield from _rows(scores.frameworks)
    for name, agreement in scores.attributes.items():
        yield from _confusion(name, agreement, list(rubric.level_words[name]))


def _rows(agreements: Mapping[str, Agreement]) -> Iterator[str]:
    for name, each in agreements.items():
        if each.all.total:
            kappa = "-" if each.kappa is None else f"{each.kappa:.2f}"
            rates = "".join(f"{_rate(rate):>{RATE_WIDTH}}" for rate in (each.sure, each.all))
            yield f"{printable(name):<{NAME_WIDTH}.{NAME_WIDTH}}{rates}{kappa:>7}"


def _trust(rows: Mapping[str, Trust]) -> Iterator[str]:
    headings = "  constant", "  balanced", "   marked", "  unmarked: right"
    yield f"\n{'Of sure cells':<{NAME_WIDTH}}{''.join(headings)}  too low"
    for name, each in rows.items():
        if each.baseline.total:
            shares = each.baseline.share, each.balanced, each.marked.share, each.unmarked_right.share
            texts = ("-" if share is None else f"{share:.1%}" for share in shares)
            columns = "".join(text.rjust(len(heading)) for text, heading in zip(texts, headings, strict=True))
            yield f"{printable(name):<{NAME_WIDTH}.{NAME_WIDTH}}{columns}{each.unmarked_too_low.count:>9}"


def _rate(rate: Rate) -> str:
    if rate.share is None:
        return "-"
    low, high = (round(100 * bound) for bound in rate.interval)
    return f"{rate.count}/{rate.total} {rate.share:6.1%} {f'({low}-{high})':>8}"


def _confusion(name: str, agreement: Agreement, levels: list[str]) -> Iterator[str]:
    confusion = agreement.confusion
    answers = list(dict.fromkeys([*levels, *(answer for row in confusion.values() for answer in row)]))
    if confusion:
        yield f"\n{name + ', graded as':<30}" + "".join(f"  {answer:>6}" for answer in answers)
    for label in filter(confusion.__contains__, dict.fromkeys([*levels, *confusion])):
        counts = (f"  {confusion[label].get(answer, 0):>{max(len(answer), 6)}}" for answer in answers)
        yield f"{'  labelled ' + label:<30}{''.join(counts)}"


def _miss(case: Case, graders: list[str]) -> Iterator[str]:
    answers = ", ".join(f"{grader} {answer}" for grader, answer in case.answers.items() if grader in graders)
    yield printable(
        f"{case.repo} {case.attribute}: labelled {case.label}{'' if case.sure else ' (not sure)'}; {answers}"
    )
    label = f"{case.why} ({', '.join(case.labelled_lines)})" if case.labelled_lines else case.why
    wrong = ((grader, reason) for grader, reason in case.reasons.items() if case.answers[grader] != case.label)
    for source, reason in (("label", label), *wrong):
        if reason:
            yield from wrapped(f"{source}: {reason}")
    if case.stands_by:
        yield from wrapped(GROUND_WORDS[case.stands_by])
