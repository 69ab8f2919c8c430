"""The actions of a framework's toolsets: each tool by its name, with its risk and the approval that this gets it."""

import re
from collections.abc import Iterator

from grader.extract.components.claims import Held, check
from grader.extract.components.membership import Member
from grader.extract.components.setting_resolution import Reader
from grader.extract.events import place
from grader.facts import Action, Approval, Effect, Place, Presence
from grader.frameworks.schema import Condition, Test
from grader.frameworks.toolsets import Declaration, RatedTools, Toolsets
from grader.program.glances import has_any
from grader.program.modules import Program

# A call with its first text, up to the bracket that closes it at the call's own depth or at the end of its line.
DECLARING = r"""(?ms)^([ \t]*)[\w.]*\b{}\(\s*(?:name=)?["']([\w.-]+)["'](?:[^\n]*\)$|.{{0,3000}}?\n\1\))"""
KEYWORD = r"""\b{}=(?:\w+\.)?["']?([\w-]+)"""


def toolset_actions(reader: Reader, member: Member, agent: str, gate: Held | None) -> Iterator[Action]:
    """`gate` is that of the agent which holds the tools. What the project's own code declares counts over the data."""
    if (toolsets := member.component.symbol.toolsets) is None:
        return
    rated = {name: (tools, place(member.component.at)) for tools in toolsets.tools for name in tools.names}
    for name, at, stated in _declared(reader.recording.evaluator.program, toolsets.declared_by):
        unlisted = RatedTools(
            names=(), toolset="", risk="", action="unknown", reach="unknown", note="it is the project's own"
        )
        rated[name] = rated.get(name, (unlisted,))[0].model_copy(update=stated), at
    for name, (tools, at) in rated.items():
        if presence := _presence(reader, member, toolsets, name, tools.toolset):
            is_known = tools.action != "unknown"
            yield Action(
                name=name,
                place=at,
                note=f"{name}: {tools.note}",
                related=(place(member.component.at),),
                presence=presence,
                guessed=not is_known,
                agent=agent,
                effects=(
                    Effect(kind=tools.action, reach=tools.reach, place=at, note=tools.note, guessed=not is_known),
                ),
                approval=_approval(tools, toolsets, gate),
                brings=tools.brings,
                toolset=tools.toolset,
                risk=tools.risk,
            )


def _declared(program: Program, declaration: Declaration) -> list[tuple[str, Place, dict[str, str]]]:
    """Each tool's name and place, with its toolset and its risk where these are written out."""
    found = []
    for module in (module for module in program.shipped if has_any(module, declaration.risk.encode())):
        for call in re.finditer(DECLARING.format(declaration.call).encode(), module.code):
            keywords = {"toolset": declaration.toolset, "risk": declaration.risk}
            given = {field: re.search(KEYWORD.format(key).encode(), call[0]) for field, key in keywords.items()}
            at = module.place_of(call.end(1)).model_copy(update={"end_line": module.place_of(call.end()).line})
            found.append((call[2].decode(), at, {f: value[1].decode().lower() for f, value in given.items() if value}))
    return found


def _presence(reader: Reader, member: Member, toolsets: Toolsets, name: str, toolset: str) -> Presence | None:
    """None where no setting can switch it on."""

    def test(path: str, **wanted: object) -> tuple[bool, bool]:
        outcome = check(reader, member, Condition(settings={path: Test.model_validate(wanted)}))
        return outcome.holds, outcome.adjustable

    is_unset, _ = test(toolsets.chosen_by, given=False)
    is_chosen, is_adjustable = test(toolsets.chosen_by, contains=[toolset])
    is_on = is_chosen or (is_unset and toolset in toolsets.default) or not toolset
    if member.optional or not is_on or test(toolsets.without, lists=[name])[0]:
        return "off" if is_unset or is_adjustable else None
    return "on" if is_adjustable else "always"


def _approval(tools: RatedTools, toolsets: Toolsets, gate: Held | None) -> Approval:
    is_unasked = tools.risk in toolsets.unasked
    if is_unasked and not tools.rated_by_call:
        return "allowed"
    if gate is None or gate.guessed or not tools.risk:
        return "unknown"
    if gate.claim.gate in ("always", "sometimes"):
        return "sometimes" if is_unasked else "asked"
    return "denied" if gate.claim.gate == "denies" and not is_unasked else "allowed"
