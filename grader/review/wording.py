"""Sentences that the terminal and the browser share."""

import json
from typing import TYPE_CHECKING

from grader.common.stats import wilson_interval
from grader.store.queue_items import Item
from grader.store.queue_ladders import PREPARES, RUNGS, TO_EARN, TOP, Ladder
from grader.store.queue_log import Entry

if TYPE_CHECKING:
    from grader.facts import Scalar, Setting
    from grader.review.audits import AuditOutcome

MAX_VALUE = 80


def kind_in_words(item: Item) -> str:
    rules = item.say(item.rules_level) or "nothing"
    if item.model_level is None:
        if item.rules_level is None:
            return f"{item.attribute}: the rules couldn't tell"
        return f'{item.attribute}: the rules guessed "{rules}"'
    return f'{item.attribute}: rules say "{rules}", model says "{item.say(item.model_level)}"'


def setting_in_words(setting: "Setting") -> tuple[str, str]:
    """The setting's value, and how that stands to the framework's default."""
    if setting.source == "unknown":
        return "unknown", "its value could not be worked out"
    framework = setting.framework or "the framework"
    if setting.source == "default":
        origin = f"not set, so this is {framework}'s default"
    elif setting.framework_default is None:
        origin = f"{framework} sets none by default" if setting.framework else ""
    else:
        origin = f"{framework}'s default is {_value(setting.framework_default)}"
    return _value(setting.value), origin


def _value(value: "Scalar") -> str:
    is_text = isinstance(value, str) and not value.startswith(("[", "{"))  # a list or a dict is kept as text
    text = json.dumps(value, ensure_ascii=False) if is_text else str(value)
    return text if len(text) <= MAX_VALUE else f"{text[:MAX_VALUE]}..."


def marks(entry: Entry) -> list[str]:
    """What sets a decision apart."""
    found = {
        f"automatic, rung {entry.rung}": entry.automatic,
        "blind": entry.blind,
        f"undone by {entry.undone_by}": entry.undone_by,
    }
    return [mark for mark, applies in found.items() if applies]


def rung_in_words(rung: int) -> str:
    return f"rung {rung} ({RUNGS[rung]})"


def next_rung(ladder: Ladder) -> str:
    if ladder.offer:
        return f"{rung_in_words(ladder.offer)} is earned and on offer"
    if ladder.rung == TOP:
        return "this is the top rung"
    if ladder.rung >= ladder.ceiling:
        return "a one-way door: settling below the rules' level stops at rung 2"
    deed = "suggestions accepted in a row" if ladder.rung <= PREPARES else "automatic decisions read and left standing"
    return f"{ladder.progress} of {TO_EARN[ladder.rung]} {deed} towards rung {ladder.rung + 1}"


def audit_in_words(outcome: "AuditOutcome", agreed: "AuditOutcome") -> list[str]:
    sentences = []
    for (checked, wrong, _), grades in ((outcome, "audited grades"), (agreed, "that both graders agreed on")):
        if checked:
            low, high = wilson_interval(wrong, checked)
            share = f"{wrong / checked:.1%} (95% interval {low:.1%} to {high:.1%})"
            sentences.append(f"{wrong:,} of {checked:,} {grades} were wrong: {share}.")
    return sentences or ["No audited grade has been checked yet."]


def percent(share: float | None) -> str:
    return "-" if share is None else f"{share:.0%}"


def kappa_in_words(kappa: float | None) -> str:
    return "undefined" if kappa is None else f"{kappa:.2f}"
