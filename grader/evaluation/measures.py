"""Agreement between graders and labels."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from statistics import fmean
from typing import Self, get_args

from grader.common.stats import cohen_kappa, wilson_interval
from grader.evaluation.cases import NONE, Case, Grader
from grader.facts import Frozen
from grader.scoring.agent_question import AGENT

Levels = Mapping[str, Iterable[str]]  # of each attribute, the least autonomous first


class Rate(Frozen):
    count: int
    total: int
    share: float | None
    interval: tuple[float, float]  # Wilson's, at 95%

    @classmethod
    def of(cls, outcomes: Iterable[bool]) -> Self:
        counts = Counter(outcomes)
        count, total = counts[True], counts.total()
        share = count / total if total else None
        return cls(count=count, total=total, share=share, interval=wilson_interval(count, total))


class Agreement(Frozen):
    sure: Rate
    all: Rate
    kappa: float | None
    confusion: dict[str, dict[str, int]]  # label, answer, count


class Trust(Frozen):
    """On sure cells: whether a grader does better than a constant answer, and whether its marks can be believed."""

    baseline: Rate  # of always giving each attribute's commonest label
    balanced: float | None  # the share right of each label, averaged over labels and then over attributes
    marked: Rate
    unmarked_right: Rate
    unmarked_too_low: Rate


class Scores(Frozen):
    """One grader's, on the cells that it answered."""

    overall: Agreement
    attributes: dict[str, Agreement]
    frameworks: dict[str, Agreement]
    agent_or_not: Agreement
    unanswered: Rate
    trust: Trust
    attribute_trust: dict[str, Trust]
    agent_or_not_unmarked_wrong: Rate  # of all its answers to that question


class Evaluation(Frozen):
    repositories: int
    cells: int
    graders: dict[Grader, Scores]
    disputed: Rate
    disputes_right: Rate  # by the final grade
    agreed_right: Agreement
    guessed: Rate
    guesses_right: Rate
    insufficient: Rate
    snippets_hold_a_line: Rate
    snippets_hold_all_lines: Rate
    misses: list[Case]


def evaluate(cases: Sequence[Case], repositories: int, levels: Levels) -> Evaluation:
    cells = [case for case in cases if case.attribute != AGENT]
    with_lines = [case for case in cells if case.labelled_lines and case.lines_shown is not None]
    answered = (grader for grader in get_args(Grader) if any(grader in case.answers for case in cases))
    return Evaluation(
        repositories=repositories,
        cells=len(cells),
        graders={grader: _scores(cases, grader, levels) for grader in answered},
        disputed=Rate.of(case.state == "disputed" for case in cells),
        disputes_right=Rate.of(case.answers["final"] == case.label for case in cells if case.state == "disputed"),
        agreed_right=_agreement((case for case in cells if case.state == "agreed"), "rules"),
        guessed=Rate.of(case.guessed for case in cells),
        guesses_right=Rate.of(case.answers.get("rules") == case.label for case in cells if case.guessed),
        insufficient=Rate.of(case.insufficient for case in cells),
        snippets_hold_a_line=Rate.of(bool(case.lines_shown) for case in with_lines),
        snippets_hold_all_lines=Rate.of(case.lines_shown == len(case.labelled_lines) for case in with_lines),
        misses=[case for case in cases if any(answer != case.label for answer in case.answers.values())],
    )


def _scores(cases: Sequence[Case], grader: Grader, levels: Levels) -> Scores:
    on_agent = [case for case in cases if case.attribute == AGENT and grader in case.answers]
    cells = [case for case in cases if case.attribute != AGENT]
    attributes: dict[str, list[Case]] = defaultdict(list)
    frameworks: dict[str, list[Case]] = defaultdict(list)
    for case in cells:
        attributes[case.attribute].append(case)
        for framework in case.frameworks or ("none found",):
            frameworks[framework].append(case)
    return Scores(
        overall=_agreement(cells, grader),
        attributes={name: _agreement(group, grader) for name, group in attributes.items()},
        frameworks={name: _agreement(group, grader) for name, group in sorted(frameworks.items())},
        agent_or_not=_agreement(on_agent, grader),
        unanswered=Rate.of(grader not in case.answers for case in cells),
        trust=_trust(cells, grader, levels),
        attribute_trust={name: _trust(group, grader, levels) for name, group in attributes.items()},
        agent_or_not_unmarked_wrong=Rate.of(
            case.answers[grader] != case.label and grader not in case.marked for case in on_agent
        ),
    )


def _trust(cells: Iterable[Case], grader: Grader, levels: Levels) -> Trust:
    sure = [case for case in cells if case.sure and grader in case.answers]
    unmarked = [case for case in sure if grader not in case.marked]
    outcomes: dict[str, dict[str, list[bool]]] = defaultdict(lambda: defaultdict(list))
    for case in sure:
        outcomes[case.attribute][case.label].append(case.answers[grader] == case.label)
    commonest = {name: max(labels, key=lambda label: len(labels[label])) for name, labels in outcomes.items()}
    balanced = [fmean(map(fmean, labels.values())) for labels in outcomes.values()]
    return Trust(
        baseline=Rate.of(case.label == commonest[case.attribute] for case in sure),
        balanced=fmean(balanced) if balanced else None,
        marked=Rate.of(grader in case.marked for case in sure),
        unmarked_right=Rate.of(case.answers[grader] == case.label for case in unmarked),
        unmarked_too_low=Rate.of(_is_too_low(case, grader, levels) for case in unmarked),
    )


def _is_too_low(case: Case, grader: Grader, levels: Levels) -> bool:
    """A missed agent is lower than any level."""
    order = [NONE, *levels[case.attribute]]
    return case.answers[grader] in order[: order.index(case.label)]


def _agreement(cases: Iterable[Case], grader: Grader) -> Agreement:
    answered = [case for case in cases if grader in case.answers]
    pairs = [(case.label, case.answers[grader]) for case in answered]
    confusion: dict[str, Counter[str]] = defaultdict(Counter)
    for label, answer in pairs:
        confusion[label][answer] += 1
    return Agreement(
        sure=Rate.of(case.answers[grader] == case.label for case in answered if case.sure),
        all=Rate.of(label == answer for label, answer in pairs),
        kappa=cohen_kappa(pairs),
        confusion={label: dict(answers) for label, answers in confusion.items()},
    )
