"""Everything that a reviewer needs to decide one grade, for the terminal and the browser alike."""

import sqlite3
from dataclasses import dataclass
from functools import cached_property
from itertools import zip_longest
from typing import NamedTuple

from grader.facts import Fact, Place, Setting
from grader.record import Grade, Opinion
from grader.review.changes import Changes, changes_since
from grader.review.open_ends import OpenPoint, open_points
from grader.review.reviewer import Reviewer
from grader.scoring.agent_question import AGENT, NO_AGENT
from grader.store.queue_basis import AGENT_WORDS, facts_behind, grade_of, level_words, places_behind
from grader.store.queue_items import Item, get_item
from grader.store.queue_ladders import Ladder, ladder_for
from grader.store.queue_log import Entry, all_entries
from grader.store.results import Result, get_result

MOST_PLACES = 12
MOST_SETTINGS = 6
MOST_BESIDE = 3

_AGENT_DESCRIPTIONS = {
    NO_AGENT: "No model, or bare calls to one. Such a repository gets no grades.",
    AGENT: "The code builds a framework's agents, crews, graphs, chains or query engines, lets a model pick tools or "
    "steps, or runs what a model wrote.",
}
_NO_LEVEL = {
    "insufficient": "too little evidence",
    "failed": "the call failed",
    "pending": "no answer yet",
    "not_asked": "not asked",
    "no_rule": "no rule for this",
    "no_agent": "found no agent",
}


class Choice(NamedTuple):
    level: str
    words: str
    description: str


class Exhibit(NamedTuple):
    place: Place
    note: str
    cited_by: tuple[str, ...]

    @property
    def caption(self) -> str:
        """For the terminal, where a line is the rules' unless it says otherwise."""
        by_model = f"cited by the model{' too' if 'rules' in self.cited_by else ''}" if "model" in self.cited_by else ""
        return "; ".join(filter(None, (self.note, by_model)))


@dataclass(frozen=True)
class Question:
    """Whatever the reviewer may not see is left out here, so that no page can show it."""

    result: Result
    attribute: str
    reviewer: Reviewer
    item: Item | None = None  # None for a grade that was never queued

    @property
    def title(self) -> str:
        return "Agent or not" if self.attribute == AGENT else self.result.rubric.attributes[self.attribute].title

    @property
    def text(self) -> str:
        if self.attribute == AGENT:
            return "Is there an agent here?"
        return self.result.rubric.attributes[self.attribute].question

    @property
    def guidance(self) -> dict[str, str]:
        """All that the rubric tells the model, by heading."""
        rubric = self.result.rubric
        own = "" if self.attribute == AGENT else rubric.attributes[self.attribute].guidance
        return {title: text for title, text in (("What counts", own), ("What is graded", rubric.scope)) if text}

    @property
    def choices(self) -> list[Choice]:
        if self.attribute == AGENT:
            return [Choice(level, words, _AGENT_DESCRIPTIONS[level]) for level, words in AGENT_WORDS.items()]
        levels = self.result.rubric.attributes[self.attribute].levels
        return [Choice(level.id, level.words, level.description) for level in levels]

    @property
    def opinions(self) -> dict[str, Opinion]:
        return {} if self.reviewer.blind else {"rules": self._grade.rules, "model": self._grade.model}

    @property
    def meanwhile(self) -> str:
        """Which answer counts while the question is open, and why."""
        is_open = self.item is not None and self.item.state == "open"
        if self.reviewer.blind or not is_open or not self._grade.why or self.entries or self.changes:
            return ""
        return f"For now, {self._grade.why}."

    def say(self, level: str) -> str:
        return level_words(self.result, self.attribute).get(level, level)

    @cached_property
    def exhibits(self) -> list[Exhibit]:
        """The code that either grader cites. Blind, it is in the order of the files, and says nothing of who did."""
        cited = {"rules": self._grade.rules.evidence, "model": self._grade.model.evidence}
        in_turn = [place for pair in zip_longest(*cited.values()) for place in pair if place]
        places = in_turn or places_behind(self.result, self.attribute)
        widest: dict[str, Place] = {}
        for place in places:
            widest[str(place)] = max(widest.get(str(place), place), place, key=lambda each: each.end_line or 0)
        shown = list(widest.values())[:MOST_PLACES]
        if self.reviewer.blind:
            return [Exhibit(place, "", ()) for place in sorted(shown, key=lambda place: (place.path, place.line))]
        notes = {str(fact.place): fact.note for fact in reversed(self._facts) if fact.note}
        return [
            Exhibit(place, notes.get(str(place), ""), tuple(by for by in cited if str(place) in map(str, cited[by])))
            for place in shown
        ]

    @property
    def other_places(self) -> list[Place]:
        """Code that bears on the question and that nobody cited."""
        shown = {str(exhibit.place) for exhibit in self.exhibits}
        return [place for place in places_behind(self.result, self.attribute) if str(place) not in shown][:MOST_PLACES]

    @cached_property
    def settings(self) -> list[Setting]:
        """Those of the facts that are cited, each with its chain."""
        shown = {str(exhibit.place) for exhibit in self.exhibits}
        found: list[Setting] = []
        for fact in self._facts:
            if shown.intersection(map(str, fact.places())):
                found += fact.all_settings()
        telling = (each for each in found if each.chain or each.source != "set" or each.value != each.framework_default)
        return list(dict.fromkeys(telling))[:MOST_SETTINGS]

    @cached_property
    def open_points(self) -> list[OpenPoint]:
        rules = self._grade.rules
        if self.reviewer.blind or self.attribute == AGENT or not (rules.guessed or rules.basis == "inferred"):
            return []
        return list(open_points(self.result, self.attribute))

    @cached_property
    def facts(self) -> list[Fact]:
        """Every one that bears on the question, once, in the order of the files."""
        distinct = {(fact.place.path, fact.place.line, fact.name): fact for fact in reversed(self._facts)}
        return [distinct[key] for key in sorted(distinct)]

    @staticmethod
    def places_beside(fact: Fact) -> list[Place]:
        """Where else a fact's code is, such as the call in a tool's body or the line that sets a cap."""
        others = {str(place): place for place in fact.places() if str(place) != str(fact.place)}
        return list(others.values())[:MOST_BESIDE]

    @cached_property
    def entries(self) -> list[Entry]:
        if self.item is None:
            return []
        return self.reviewer.visible(self.item, all_entries(self.result.db, self.item.id))

    @cached_property
    def ladder(self) -> Ladder | None:
        if self.item is None or self.item.state != "open" or self.reviewer.blind:
            return None
        return ladder_for(self.result.db, self.reviewer.name, self.item)

    @cached_property
    def changes(self) -> Changes | None:
        if self.item is None or self.item.earlier_id is None:
            return None
        earlier = get_item(self.result.db, self.item.earlier_id)
        return changes_since(earlier, self.result) if self.reviewer.sees_others(earlier) else None

    @property
    def _grade(self) -> Grade:
        return grade_of(self.result.record, self.attribute)

    @cached_property
    def _facts(self) -> list[Fact]:
        return facts_behind(self.result, self.attribute)


def question_of(db: sqlite3.Connection, item: Item, reviewer: Reviewer) -> Question:
    return Question(get_result(db, item.result_id), item.attribute, reviewer, item)


def why_no_level(opinion: Opinion) -> str:
    return _NO_LEVEL.get(opinion.missing or "", "no opinion")
