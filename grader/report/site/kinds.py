"""What sort of repository a code base is."""

from typing import Literal

from grader.facts import EXAMPLES_NOTICE, PLATFORM_NOTICE
from grader.record import Record

Kind = Literal["application", "platform", "demos", "automation"]
KIND_WORDS: dict[Kind, str] = {
    "application": "Its developers fixed the agents and their tools.",
    "platform": "Its users define the agents, so a grade's range says more than the grade.",
    "demos": "Its agents are examples, or a collection of small separate projects.",
    "automation": "Its only agents are started by CI jobs or maintenance scripts.",
}


def kind_of(record: Record) -> Kind:
    """A rubric's own `kind` outranks what the code was seen to show."""
    graded = record.grades["kind"].level if "kind" in record.grades else None
    noticed = {notice.name for notice in record.notices}
    if graded == "platform":
        return "platform"
    if record.systems and all(system.automation for system in record.systems):
        return "automation"
    if EXAMPLES_NOTICE in noticed:
        return "demos"
    return "platform" if PLATFORM_NOTICE in noticed and graded is None else "application"
