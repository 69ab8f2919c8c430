"""The parameters of a call that some models refuse."""

import re
from dataclasses import dataclass, replace
from typing import Literal, Self

from grader.judge.calls import Call

_TOO_MANY = re.compile(r"too (large|high|big)|at most|less than|maximum|valid range|exceed|greater than|<=| > ", re.I)
_ROOM_NAMED = re.compile(r"max_(completion_|output_|new_)?tokens", re.I)
MODEST_ROOM = 4096  # tokens; every chat model in use can write so many


@dataclass(frozen=True)
class Parameters:
    sends_temperature: bool = True
    room_name: Literal["max_tokens", "max_completion_tokens"] = "max_tokens"
    most_room: int | None = None

    def applied_to(self, call: Call) -> Call:
        body = {key: value for key, value in call.items() if key != "max_tokens"}
        if not self.sends_temperature:
            del body["temperature"]
        return {**body, self.room_name: min(call["max_tokens"], self.most_room or call["max_tokens"])}

    def after_refusal(self, complaint: str) -> Self:
        """Without what the provider complains of. A deployment's or a gateway's name tells nothing of its model."""
        if "temperature" in complaint.lower():
            return replace(self, sends_temperature=False)
        if _ROOM_NAMED.search(complaint) and _TOO_MANY.search(complaint):
            return replace(self, most_room=MODEST_ROOM)
        if "max_completion_tokens" in complaint:  # named alone it is unknown; beside max_tokens it is recommended
            return replace(self, room_name="max_completion_tokens" if "max_tokens" in complaint else "max_tokens")
        return self
