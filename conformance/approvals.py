"""Whether each tool waits for a person. The model calls it twice: the person would say yes, and then no."""

from typing import NamedTuple

from conformance.model import Message, Record, Request, Trial
from conformance.predictions import asks, running_code
from grader.facts import System


class Call(NamedTuple):
    prompted: bool
    ran: bool


class Waiting(NamedTuple):
    asks: str
    tools: tuple[str, ...]  # each tool's approval, in the order of their names

    def __str__(self) -> str:
        return f"{self.asks} asks; its tools are {', '.join(self.tools) or 'missing'}"


class Approvals(Trial):
    def __init__(self, system: System, yes: str) -> None:
        actions = sorted(running_code(system), key=lambda action: action.name)
        self.expected = Waiting(asks(system), tuple(action.approval for action in actions))
        self.yes = yes
        self.script: list[str] = []  # the tool of each call; an empty name stands for a block of code
        self.calls = 0

    def reply(self, request: Request) -> Message:
        self.script = self.script or sorted(2 * (request.code_tools or [""]))
        self.calls += 1
        return request.act(self.script[self.calls - 1]) if self.calls <= len(self.script) else request.finish()

    def answer(self) -> str:
        return self.yes if self.calls % 2 else "n"

    def seen(self, record: Record) -> Waiting | str:
        if not self.calls or self.calls < len(self.script):
            return f"it broke off after {self.calls} model calls"
        calls = [Call(number in record.prompts, number in record.ran) for number in range(1, len(self.script) + 1)]
        tools = tuple(map(_approval, calls[::2], calls[1::2]))
        always = all(approval == "asked" for approval in tools)
        return Waiting("always" if always else "sometimes" if record.prompts else "never", tools)


def _approval(approved: Call, refused: Call) -> str:
    if approved.ran and refused.ran:
        return "allowed"  # whatever was asked, since a no didn't stop it
    if approved.ran and approved.prompted and refused.prompted:
        return "asked"
    return f"erratic ({approved} after yes, {refused} after no)" if any((*approved, *refused)) else "denied"
