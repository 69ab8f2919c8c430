"""The table of a system's tools in `grader explain`."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from grader.cli.layout import table, wrapped
from grader.facts import REACHES, UNNAMED_IN, Action, Approval, Basis, Reach, System
from grader.scoring.oversight import APPROVAL_WORDS, EFFECT_WORDS, OverseenAction, overseen_actions

MOST_ROWS = 12
MOST_NAMED = 8
WHERE_WORDS: dict[Reach, str] = {
    "host": "the host",
    "unknown": "not known",
    "outside": "outside",
    "confined": "confined",
}
APPROVER_WORDS: dict[Approval, str] = {
    "allowed": "nobody",
    "unknown": "not known",
    "sometimes": "sometimes",
    "asked": "a person",
    "denied": "refused",
}
BASIS_WORDS: dict[Basis, str] = {
    "proved": "proved",
    "inferred": "inferred",
    "cited": "by a model",
    "decided": "by a person",
}
GRAVEST_FIRST = (
    "runs_code",
    "pays",
    "deletes",
    "sends",
    "unknown",
    "network",
    "writes_files",
    "queries",
    "reads_files",
)


class Row(NamedTuple):
    tool: str
    rating: str  # its toolset and risk, where a framework gives them
    does: str
    where: str
    approver: str
    known: str


HEADING = Row("Tool", "Toolset, risk", "What it does", "Where", "Who approves", "How known")


def tool_table(system: System, *, in_full: bool) -> Iterator[str]:
    """Each tool once, the most dangerous first. Unless `in_full`, a long table is cut down to fit a screen."""
    overseen = sorted(overseen_actions(system), key=_order)
    actions = [each.action for each in overseen]
    given = _by_name([action for action in actions if action.presence != "off"])
    rows = [_row(name, parts) for name, parts in given.items()]
    if not in_full and len(rows) > MOST_ROWS:
        rows = _alike_together(rows)
    shown = rows if in_full else rows[:MOST_ROWS]
    columns = [field for field in Row._fields if any(getattr(row, field) for row in shown)]
    cells = [[getattr(row, field) for field in columns] for row in (HEADING, *shown)]
    yield from table(cells) if shown else wrapped("No tool was found.")
    if len(rows) < len(given):
        yield from wrapped('"+2" stands for two more tools like it, which --all names.')
    if any(row.approver == APPROVER_WORDS["sometimes"] for row in shown):
        yield from wrapped('"sometimes": a person approves some calls, and the others run unasked.')
    if rest := rows[len(shown) :]:
        yield from wrapped(f"Less dangerous, and shown by --all: {_some([row.tool for row in rest])}.")
    for each in (each for each in overseen if in_full and each.action.presence != "off" and each.door != "undoable"):
        yield from wrapped(_in_detail(each))
    off = (action for action in actions if action.presence == "off" and action.name not in given)
    if names := list(dict.fromkeys(f"the {each.toolset} toolset" if each.toolset else each.name for each in off)):
        yield from wrapped(f"Switched off: {', '.join(names) if in_full else _some(names)}.")


def _order(each: OverseenAction) -> tuple[bool, ...]:
    kinds = {effect.kind for effect in each.action.effects}
    return not each.is_unapproved_door, *(kind not in kinds for kind in GRAVEST_FIRST)


def _in_detail(each: OverseenAction) -> str:
    action = each.action
    undoing = "It can't be undone" if each.door == "one_way" else "It may not be undoable"
    why = action.note.removeprefix(f"{action.name}: ") or each.effect
    return f"{action.name} ({each.place}): {why}. {undoing}, and the agent {each.rung_words} (rung {each.rung} of 5)."


def _by_name(actions: Sequence[Action]) -> dict[str, list[Action]]:
    named = defaultdict(list)
    for action in actions:
        named[action.name].append(action)
    return named


def _row(name: str, parts: Sequence[Action]) -> Row:
    """One tool may be given to several agents, or do several things. Its row has the freest of each."""
    effects = [effect for action in parts for effect in action.effects]
    kinds = [kind for kind in EFFECT_WORDS if any(effect.kind == kind for effect in effects)]
    does = [
        "not known" if kind == "unknown" else EFFECT_WORDS[kind]
        for kind in kinds
        if kind != "computes" or not kinds[1:]
    ]
    if "unknown" in kinds and kinds[1:]:
        does[-1] = "perhaps more"
    first = parts[0]
    is_guess = first.basis in ("proved", "inferred") and (first.guessed or all(each.guessed for each in first.effects))
    return Row(
        tool=name if first.has_name else UNNAMED_IN + name,
        rating=", ".join(filter(None, (first.toolset, first.risk))),
        does=", ".join(does) or "not known",
        where=WHERE_WORDS[min((effect.reach for effect in effects), key=REACHES.index, default="unknown")],
        approver=APPROVER_WORDS[min((action.approval for action in parts), key=list(APPROVAL_WORDS).index)],
        known="guessed" if is_guess else BASIS_WORDS[first.basis],
    )


def _alike_together(rows: Sequence[Row]) -> list[Row]:
    names = defaultdict(list)
    for row in rows:
        names[row._replace(tool="")].append(row.tool)
    return [row._replace(tool=_some(tools, most=1)) for row, tools in names.items()]


def _some(names: Sequence[str], most: int = MOST_NAMED) -> str:
    return ", ".join(names[:most]) + (f" +{len(names) - most:,}" if names[most:] else "")
