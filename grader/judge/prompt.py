"""Turns a rubric and a packet of evidence into one request."""

import hashlib
import json
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import count

import jinja2
from pydantic import BaseModel

from grader.common.text import printable
from grader.datafiles import shipped_folder
from grader.evidence.model import FileLines, Packet
from grader.facts import Place
from grader.judge.answer import AGENT_QUESTION, INSUFFICIENT, MAIN_SYSTEM, NEEDS, reply_form
from grader.masking import mask
from grader.scoring.agent_question import AGENT
from grader.scoring.rubric import Attribute, Rubric

# What a chat template or this prompt gives a meaning: <|im_end|>, [INST], <start_of_turn>, </s> and the fence.
_MARKERS = re.compile(
    r"<(?=[|\uff5c]|/?(?:excerpts|s>|think>|bos>|eos>|(?:start|end)_of_)|<\/?SYS)|\[(?=/?(?:INST|SYSTEM_PROMPT)\])",
    re.IGNORECASE,
)
_INVISIBLE = re.compile("[\u200b-\u200d\u2060\ufeff\U000e0000-\U000e007f]")


@dataclass(frozen=True)
class Request:
    instructions: str
    evidence: str
    form: type[BaseModel]
    questions: Mapping[str, Attribute]
    places: Sequence[Place]  # the line that is shown as number n is places[n - 1]
    asks_for_facts: bool = False

    def name(self, model: str) -> str:
        """Holds no line number of a file, so code that only moves keeps its answer."""
        return _digest(model, self.instructions, self.evidence, self.form.model_json_schema())


class Prompts:
    def __init__(self, rubric: Rubric, *, brief: bool) -> None:
        self.questions = {AGENT: AGENT_QUESTION, **rubric.attributes}
        self._scope = rubric.scope
        self._brief = brief
        self._takes_facts = not (brief or rubric.reads_flags)
        self._folder = shipped_folder("prompts")
        self._templates = jinja2.Environment(
            loader=jinja2.FileSystemLoader(self._folder), undefined=jinja2.StrictUndefined, trim_blocks=True
        )

    @property
    def digest(self) -> str:
        templates = [path.read_text("utf-8") for path in sorted(self._folder.glob("*.j2"))]
        return _digest(templates, self.request(Packet(attributes=tuple(self.questions))).name(""))[:16]

    def request(self, packet: Packet, *, last_round: bool = False) -> Request:
        questions = {name: self.questions[name] for name in packet.attributes}
        # A packet for one question holds too little to tell all the tools from.
        with_facts = self._takes_facts and AGENT in questions and len(questions) > 1
        instructions = self._templates.get_template("instructions.j2").render(
            scope=self._scope if not self._brief or AGENT in questions else "",
            questions=questions,
            brief=self._brief,
            insufficient=INSUFFICIENT,
            needs=NEEDS,
            main_system=MAIN_SYSTEM if with_facts else "",
        )
        numbers = count(1)
        evidence = self._templates.get_template("evidence.j2").render(
            frameworks=[_inert(framework) for framework in packet.frameworks],
            files=[(quoted_path(file.path), list(numbered_rows(file, numbers))) for file in packet.files],
            other_paths=[quoted_path(path) for path in packet.other_paths],
            questions=questions,
            last_round=last_round,
        )
        places = list(packet.places())
        form = reply_form(questions, len(places), brief=self._brief, with_facts=with_facts)
        return Request(instructions.strip(), evidence.strip(), form, questions, places, with_facts)


def numbered_rows(file: FileLines, numbers: Iterator[int]) -> Iterator[str]:
    for line in file.lines:
        yield f"{next(numbers)} {_inert(line.text)}"
        yield from (f"^ {_inert(note)}" for note in line.notes)
        if line.gap_after:
            yield "…"


def _inert(text: str) -> str:
    """One visible line, in which nothing reads as the end of the fence or of a chat turn."""
    return _MARKERS.sub(lambda marker: f"{marker[0]} ", printable(_INVISIBLE.sub("", text)))


def quoted_path(path: str) -> str:
    return json.dumps(_inert(mask(path)), ensure_ascii=False)


def _digest(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()[:32]
