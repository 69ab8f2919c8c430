"""Turns the main system that a model reports into facts, and checks each against the lines that it was shown."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from grader.common.text import counted, printable
from grader.evidence.model import Packet
from grader.facts import Action, Agent, Cap, Effect, Link, Loop, OpenEnd, Place, Setting, System, Trigger
from grader.judge.answer import MAIN_SYSTEM, MAX_CITATIONS, CitedLoop, CitedSystem, CitedTool

MAX_NAME = 80
MAX_FACTS = 200  # of one kind
_NUMBER = re.compile(r"\d[\d_]*(?:\.\d+)?")
_SEPARATORS = re.compile(r"[\W_]+")


def cited_system(reply: Mapping[str, Any], packet: Packet) -> System | None:
    """None if the reply has the levels alone, or cites no line that was shown."""
    if not reply.get(MAIN_SYSTEM):
        return None
    said, shown = CitedSystem.model_validate(reply[MAIN_SYSTEM]), _Shown(packet)
    tools = {tool.name: action for tool in said.tools[:MAX_FACTS] if (action := shown.action(tool))}
    triggers = [
        Trigger(**_cited(each.name, place), who=each.who, brings=each.brings)
        for each in said.triggers[:MAX_FACTS]
        for place in shown.places([each.line])
    ]
    loops = tuple(shown.loops(said.loop)) if said.loop else ()
    starts = [*shown.places([said.entry]), *(fact.place for fact in (*triggers, *loops, *tools.values()))]
    if not starts:
        return None
    entry = starts[0]
    doubts = [] if said.all_tools_seen else ["the model could not see all of the tools"]
    if lost := len({tool.name for tool in said.tools if tool.effects} - tools.keys()):
        doubts.append(f"the model listed {counted(lost, 'tool')} with no line that it was shown")
    return System(
        id=entry.path,
        entry=entry,
        triggers=tuple(triggers),
        agents=(Agent(**_cited("agent", entry), framework="custom", construct_name="agent"),),
        actions=tuple(tools.values()),
        loops=loops,
        open_ends=tuple(OpenEnd(**_cited("tools", entry, note), aspects=("tools",)) for note in doubts),
    )


def _cited(name: str, place: Place, note: str = "") -> dict[str, Any]:
    name = printable(" ".join(name.split()))[:MAX_NAME] or "unnamed"
    return {"name": name, "place": place, "note": note, "basis": "cited"}


def _bare(text: str) -> str:
    """So that the tool `run_shell` is found in the class `RunShellTool`."""
    return _SEPARATORS.sub("", text).casefold()


class _Shown:
    """The lines of one request, by the numbers that the model saw."""

    def __init__(self, packet: Packet) -> None:
        self._places = list(packet.places())
        self._texts = [" ".join((line.text, *line.notes)) for file in packet.files for line in file.lines]
        self._words = " ".join(map(_bare, (*self._texts, *(file.path for file in packet.files))))

    def places(self, numbers: Iterable[int | None]) -> list[Place]:
        return [self._places[n - 1] for n in dict.fromkeys(numbers) if n and 1 <= n <= len(self._places)]

    def action(self, tool: CitedTool) -> Action | None:
        if not (tool.effects and (places := self.places(tool.lines)[:MAX_CITATIONS])):
            return None
        is_named = _bare(tool.name) in self._words
        fields = _cited(tool.name, places[0], "" if is_named else "its name is not in the lines that were shown")
        effects = tuple(Effect(kind=kind, reach=tool.reach, place=places[0]) for kind in dict.fromkeys(tool.effects))
        return Action(
            **fields,
            related=tuple(places[1:]),
            guessed=not is_named,
            effects=effects,
            approval=tool.approval,
            brings=tool.brings,
        )

    def loops(self, loop: CitedLoop) -> Iterator[Loop]:
        for place in self.places([loop.line]):
            if loop.cap is None:
                yield Loop(**_cited("loop", place, "the model saw no cap"))
                continue
            setting = self._limit(loop.cap, loop.cap_line or loop.line)
            is_written = setting.source == "set"
            note = f"it stops at {setting.value} {loop.unit}" if is_written else "the line cited doesn't give its cap"
            caps = (Cap(unit=loop.unit, setting=setting),)
            yield Loop(**_cited("loop", place, note), caps=caps, guessed=not is_written)

    def _limit(self, value: float, line: int) -> Setting:
        """Its size is known only if the cited line, or the analyser's note on it, has that number."""
        for place in self.places([line]):
            if value in (float(number.replace("_", "")) for number in _NUMBER.findall(self._texts[line - 1])):
                chain = (Link(place=place, note="cited by the model"),)
                return Setting(
                    name="limit", value=int(value) if value.is_integer() else value, source="set", chain=chain
                )
        return Setting(name="limit", source="unknown")
