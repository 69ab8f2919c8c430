"""Draws one system in SVG: the person's gates, then agents, then tools."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import lru_cache
from html import escape
from itertools import accumulate
from typing import NamedTuple

from markupsafe import Markup

from grader.common.text import printable
from grader.facts import Place, System
from grader.scoring.oversight import OverseenAction
from grader.scoring.scorer import as_shipped

BOX_WIDTH, BOX_HEIGHT, COLUMN_GAP, ROW_GAP, TOP = 264, 44, 70, 10, 26
MAX_BOXES = 10  # in a column
MAX_CHARACTERS = 33
GATE_WORDS = {"always": "always asks", "sometimes": "sometimes asks", "never": "never asks"}


class Box(NamedTuple):
    x: int
    y: int
    title: str
    detail: str
    style: str


def diagram(system: System, overseen: Sequence[OverseenAction]) -> Markup:
    shipped = as_shipped(system)
    tools = [tool for tool in overseen if tool.action.presence != "off"]
    unknown = any(tool.action.approval == "unknown" for tool in tools)
    asking: list[tuple[str, str, str]] = [
        (gate.name, "probably " * gate.guessed + GATE_WORDS[gate.asks], gate.asks) for gate in shipped.gates
    ]
    gates = _column(0, asking, "none was found" if unknown else "nobody is asked")
    agents = _column(1, [(agent.name, agent.construct_name, agent.role) for agent in shipped.agents], "no agent")
    styles = ("danger" if tool.is_unapproved_door else "tool" for tool in tools)
    actions = _column(2, [(t.action.name, t.effect, style) for t, style in zip(tools, styles, strict=True)], "no tools")

    drawn = list(zip(shipped.agents[:MAX_BOXES], agents, strict=False))
    # What belongs to no one agent hangs on the team, or else on the first agent.
    whole = next((box for box in agents if box.style == "team"), agents[0])

    def box_of(name: str, place: Place | None = None, otherwise: Box | None = whole) -> Box | None:
        """Several agents may be built on one line, so the name decides among those. One that isn't drawn has no box."""
        there = [agent for agent in shipped.agents if place and agent.place.line == place.line and agent.place == place]
        named = [agent for agent in there or shipped.agents if agent.name == name]
        if not (found := named or (there if len(there) == 1 else [])):
            return otherwise
        return next((box for agent, box in drawn if agent is found[0]), None)

    lines = [
        _line(box, agent)
        for gate, box in zip(shipped.gates[:MAX_BOXES], gates, strict=False)
        if (agent := box_of(gate.name, gate.place))
    ]
    lines += (
        _line(agent, box)
        for tool, box in zip(tools[:MAX_BOXES], actions, strict=False)
        if (agent := box_of(tool.action.agent, tool.place))
    )
    lines += (
        _bracket(box, member)
        for team, box in drawn
        for name in team.members
        if (member := box_of(name, otherwise=None))
    )
    return _svg([*gates, *agents, *actions], lines)


def _svg(boxes: Sequence[Box], lines: Sequence[str]) -> Markup:
    width, height = 3 * BOX_WIDTH + 2 * COLUMN_GAP + 2, max(box.y for box in boxes) + BOX_HEIGHT + 2
    headings = (
        f'<text class="detail" x="{column * (BOX_WIDTH + COLUMN_GAP)}" y="16">{heading}</text>'
        for column, heading in enumerate(("Gates", "Agents", "Tools"))
    )
    shapes = (
        f'<g class="{box.style}" transform="translate({box.x} {box.y})">'
        f"<title>{escape(box.title)} {escape(box.detail)}</title>"
        f'<rect width="{BOX_WIDTH}" height="{BOX_HEIGHT}" rx="6"/><text x="10" y="19">{_fitted(box.title)}</text>'
        f'<text class="detail" x="10" y="35">{_fitted(box.detail)}</text></g>'
        for box in boxes
    )
    return Markup(
        f'<svg role="img" aria-label="Gates, agents and tools" width="{width}" viewBox="-1 0 {width} {height}">'
        f'{"".join(headings)}<path d="{"".join(lines)}"/>{"".join(shapes)}</svg>'
    )


def _column(column: int, contents: list[tuple[str, str, str]], when_empty: str) -> list[Box]:
    if len(contents) > MAX_BOXES:
        contents = [*contents[:MAX_BOXES], (f"and {len(contents) - MAX_BOXES} more", "", "empty")]
    return [
        Box(column * (BOX_WIDTH + COLUMN_GAP), TOP + row * (BOX_HEIGHT + ROW_GAP), title, detail, style)
        for row, (title, detail, style) in enumerate(contents or [(when_empty, "", "empty")])
    ]


@lru_cache(maxsize=4096)
def _fitted(text: str) -> str:
    """The boxes' font has one width, and other scripts' letters may take twice that."""
    text = printable(text)
    widths = list(accumulate(1 if letter.isascii() else 2 for letter in text[: MAX_CHARACTERS + 1]))
    fits = not widths or widths[-1] <= MAX_CHARACTERS
    return escape(text if fits else f"{text[: bisect_left(widths, MAX_CHARACTERS)]}…")


def _line(left: Box, right: Box) -> str:
    start, middle = left.x + BOX_WIDTH, right.x - COLUMN_GAP // 2
    y_left, y_right = left.y + BOX_HEIGHT // 2, right.y + BOX_HEIGHT // 2
    return f"M{start} {y_left}C{middle} {y_left} {middle} {y_right} {right.x} {y_right}"


def _bracket(team: Box, member: Box) -> str:
    return f"M{team.x} {team.y + BOX_HEIGHT - 8}h-10V{member.y + BOX_HEIGHT - 8}h10"
