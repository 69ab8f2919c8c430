"""What a decision rests on, and whether a later result still has it."""

import hashlib
import json
import re
from collections.abc import Iterable, Iterator
from textwrap import dedent
from typing import Any

from grader.facts import Fact, FactKind, Place, without_fields
from grader.record import Grade, Opinion, Record, RulesOpinion
from grader.scoring.agent_question import AGENT, NO_AGENT
from grader.store.excerpts import lines_around
from grader.store.results import Result

AGENT_WORDS = {NO_AGENT: "no agent", AGENT: "an agent"}
UNGRADED = Grade(level=None, state="unchecked", rules=RulesOpinion(), model=Opinion(missing="not_asked"))

# These say where a fact is, put it in words, or bear on no level. They can change when nothing that matters has.
_INCIDENTAL = frozenset({"place", "related", "chain", "note", "name", "agent", "has_name", "toolset", "risk", "brings"})
_BLANK_OR_COMMENT = re.compile(r"\s*($|#(\s|$)|//(\s|$))")


def grade_of(record: Record, attribute: str) -> Grade:
    return (record.agent if attribute == AGENT else record.grades.get(attribute)) or UNGRADED


def is_blank(grade: Grade) -> bool:
    return grade.rules.level is None and grade.model.level is None


def level_words(result: Result, attribute: str) -> dict[str, str]:
    return AGENT_WORDS if attribute == AGENT else result.rubric.level_words[attribute]


def facts_behind(result: Result, attribute: str) -> list[Fact]:
    """The facts of the kinds that the attribute names. Agents count only where nothing more particular does."""
    named: Iterable[FactKind] = ("action",) if attribute == AGENT else result.rubric.attributes[attribute].facts
    systems = result.record.found_systems
    facts = [fact for system in systems for kind in named if kind != "agent" for fact in system.of_kind(kind)]
    if attribute == AGENT or not facts:
        facts += [agent for system in systems for agent in system.agents]
    return facts


def places_behind(result: Result, attribute: str) -> list[Place]:
    grade = grade_of(result.record, attribute)
    places = [*grade.rules.evidence]
    for fact in facts_behind(result, attribute):
        places += (*fact.places(), *(link.place for setting in fact.all_settings() for link in setting.chain))
    if attribute == AGENT or (is_blank(grade) and not places):
        places += (*result.facts.model_calls, *result.facts.not_understood)
    return list(dict.fromkeys(places))


def code_at(result: Result, place: Place) -> str:
    """Without what moving or commenting it would change."""
    lines = lines_around(result.excerpts, place).values()
    return dedent("\n".join(line.rstrip() for line in lines if not _BLANK_OR_COMMENT.match(line)))


def fact_content(fact: Fact) -> dict[str, Any]:
    content: dict[str, Any] = without_fields(fact.model_dump(mode="json", exclude_defaults=True), _INCIDENTAL)
    return content


def digest(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:16]


def basis(result: Result, attribute: str) -> str:
    # Only the first few lines that weren't understood are kept, so one more would go unnoticed.
    not_understood = len(result.facts.not_understood) if attribute == AGENT else 0
    return digest(
        list(level_words(result, attribute)),
        grade_of(result.record, attribute).rules.level,
        sorted(digest(fact_content(fact)) for fact in facts_behind(result, attribute)),
        sorted({code_at(result, place) for place in places_behind(result, attribute)}),
        *([not_understood] if not_understood else []),
    )


def same_code_and_rule(old: Result, new: Result, attribute: str) -> bool:
    """Whether only the grader differs, and in no way that moves the rules' level."""
    before, after = (grade_of(result.record, attribute).rules.level for result in (old, new))
    same_levels = level_words(old, attribute).keys() == level_words(new, attribute).keys()
    return bool(old.revision) and old.revision == new.revision and before == after and same_levels


def citations_hold(old: Result, new: Result, attribute: str, decided: str | None) -> bool:
    """A model may cite code that no fact covers, and cite other lines each time it is asked.

    So its lines need only be found in the other result, and only where they bear on the decision.
    """
    before, after = grade_of(old.record, attribute), grade_of(new.record, attribute)
    sided_with_rules = decided is not None and decided == before.rules.level
    model_concurs = after.model.level in (None, decided)
    return (sided_with_rules or _shows(new, _cited(old, before))) and (model_concurs or _shows(old, _cited(new, after)))


def _cited(result: Result, grade: Grade) -> Iterator[str]:
    return (line.strip() for place in grade.model.evidence for line in code_at(result, place).splitlines())


def _shows(result: Result, lines: Iterable[str]) -> bool:
    return {line.strip() for file in result.excerpts.values() for line in file.values()}.issuperset(lines)
