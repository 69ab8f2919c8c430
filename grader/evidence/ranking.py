"""What each passage is worth to each question."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache

from grader.agent_question import AGENT
from grader.evidence.links import Link, Links
from grader.evidence.outline import Outline, Passage
from grader.evidence.pointers import lead_places, places_by_question
from grader.evidence.terms import Terms, general_terms
from grader.facts import Facts, Place
from grader.scoring.rubric import Rubric
from grader.sources.selection import language_of

_LITERAL = re.compile(r"(?:[=:<>]|\|\||\?\?) ?[\"']?(?:[1-9]\d*|[Tt]rue|[Ff]alse)\b|getenv\(|environ\b|process\.env")

Worth = defaultdict[Passage, float]

# A match of a list's first term, right beside an agent, is worth 1. docs/evidence.md says how these were chosen.
FACT = 1.2
LEAD, BESIDE_A_LEAD = 20, 0.1  # a sign of an agent that the rules couldn't grade, and the rest of its file
MAX_ON_A_LINE = 40  # passages
LIBRARY_IMPORT = 0.6
ANY_CODE = 0.04  # a line that matches nothing
FURTHER_TERMS = 0.4  # what each further term adds to the best one in a passage
WITH_LITERAL, IN_ROUTINE, IN_PROSE, IN_IMPORT = 1.5, 0.25, 0.1, 0.1

FAR = 0.2  # the nearness of code that nothing links to an agent
NEAR_POWER = 1.5
TELLING = 0.8  # how far the most telling terms count wherever they are

# How fast worth fades with each earlier match of the term, line that reads alike, and passage of the file.
REPEAT, REPEAT_IN_FILE, COPY, CROWDING = 0.1, 0.1, 0.5, 0.005

# The share of its worth that a passage hands on.
TO_BODY, TO_ARGUMENT, TO_DEFINITION, TO_CALLER = 0.45, 0.5, 0.25, 0.35


class Ranking:
    def __init__(
        self, outlines: Mapping[str, Outline], file_weights: Mapping[str, float], facts: Facts, rubric: Rubric
    ) -> None:
        self._outlines = outlines
        self._file_weights = file_weights
        self._links = Links(list(outlines.values()))
        self._context = cache(self._find_context)
        searches = {name: attribute.search for name, attribute in rubric.attributes.items()}
        self._terms = Terms({AGENT: general_terms().agent, **searches})
        self._matches: defaultdict[str, list[Passage]] = defaultdict(list)
        terms_in = cache(self._terms.find)
        for passage in (passage for outline in outlines.values() for passage in outline.passages):
            for term in terms_in(passage.text.lstrip()):
                self._matches[term].append(passage)
        self._places = places_by_question(facts, rubric)
        self._has_systems = bool(facts.systems)
        self._leads = [passage for place in lead_places(facts) for passage in self._at(place)[:MAX_ON_A_LINE]]
        self._nearness = self._links.nearness(self._anchors())

    def worth(self, questions: Sequence[str]) -> Worth:
        total: Worth = defaultdict(float)
        for question in questions:
            for passage, worth in self._spread(self._found(question)).items():
                total[passage] += worth
        for passage in self._nearness:
            if passage.parent and not passage.is_block:
                total[passage] += ANY_CODE * self._weight(passage)
        for passage in self._library_imports():
            total[passage] += LIBRARY_IMPORT * self._file_weights[passage.file.path]
        for passage in self._leads:
            total[passage] += LEAD
        for passage in self._beside_leads():
            total[passage] += BESIDE_A_LEAD
        for file in (file for file in self._outlines.values() if language_of(file.path)):  # where names link little
            for passage in (passage for passage in file.passages if not (passage.is_block or passage.is_prose)):
                total[passage] += ANY_CODE * self._weight(passage)
        copies, crowd = defaultdict[str, int](int), defaultdict[Outline, int](int)
        for passage in sorted(total, key=total.__getitem__, reverse=True):
            text, file = passage.text.strip(), passage.file
            total[passage] /= 1 + COPY * copies[text] + CROWDING * crowd[file]
            crowd[file] += 1
            copies[text] += 1
        return total

    def _beside_leads(self) -> Iterable[Passage]:
        """Their whole files. Where agents were graded those come first, so then only the blocks around the leads."""
        around = (lead.parent if self._has_systems and lead.parent else lead.file.root for lead in self._leads)
        passages = dict.fromkeys(passage for block in dict.fromkeys(around) for passage in block.descendants())
        return (passage for passage in passages if not (passage.is_prose or _is_bare(passage)))

    def _library_imports(self) -> Iterable[Passage]:
        """One import of each model library, which tells whose `Agent` the code means."""
        first: dict[str, Passage] = {}
        for outline in sorted(self._outlines.values(), key=lambda file: -self._nearness.get(file.root, 0)):
            for passage in (passage for passage in outline.root.children if passage.is_import):
                if term := next((term for term in general_terms().model if term in passage.text), None):
                    first.setdefault(term, passage)
        return first.values()

    def _anchors(self) -> Worth:
        anchors: Worth = defaultdict(float)
        for term, passages in self._matches.items():
            strength = self._terms.weights(term).get(AGENT, 0)
            for passage in passages if strength else ():
                if not (passage.is_prose or passage.is_import):
                    anchors[passage] = max(anchors[passage], strength**0.5 * self._file_weights[passage.file.path])
        for places in self._places.values():
            anchors.update((known, 1) for place, _ in places for known in self._at(place))
        return anchors

    def _weight(self, passage: Passage, term_weight: float = 0) -> float:
        kind = IN_PROSE if passage.is_prose else IN_IMPORT if passage.is_import else 1
        kind *= IN_ROUTINE if passage.is_routine else 1
        nearness: float = max(self._nearness.get(passage, 0), FAR) ** (NEAR_POWER * (1 - TELLING * term_weight))
        return kind * nearness * self._file_weights[passage.file.path]

    def _found(self, question: str) -> Worth:
        """The passages that a term or a fact points at."""
        scores: defaultdict[Passage, list[float]] = defaultdict(list)
        for term, passages in self._matches.items():
            if weight := self._terms.weights(term).get(question):
                values = {passage: self._weight(passage, weight) * _concreteness(passage) for passage in passages}
                in_file = Counter[Outline]()
                for rank, passage in enumerate(sorted(values, key=values.__getitem__, reverse=True)):
                    fading = 1 + REPEAT * rank + REPEAT_IN_FILE * in_file[passage.file]
                    scores[passage].append(weight * values[passage] / fading)
                    in_file[passage.file] += 1
        found: Worth = defaultdict(float)
        for passage, each in scores.items():
            found[passage] = max(each) + FURTHER_TERMS * (sum(each) - max(each))
        pointed: Worth = defaultdict(float)
        for place, share in self._places[question]:
            for known in self._at(place):
                pointed[known] = max(pointed[known], share)
        for passage, share in pointed.items():
            found[passage] += FACT * share
        return found

    def _spread(self, found: Worth) -> dict[Passage, float]:
        """Adds what a reader needs next: the rest of the loop or call, what its names stand for, and its callers."""
        worth, frontier = defaultdict(float, found), dict(found)
        for _ in range(3):
            reached = {}
            for passage, value in frontier.items():
                for other, share in self._context(passage) if value > ANY_CODE else ():
                    if value * share > worth.get(other, 0):
                        worth[other] = reached[other] = value * share
            frontier = reached
        # The bare head of a block says nothing. It comes along with any line of its body.
        return {passage: value for passage, value in worth.items() if passage in found or not _is_bare(passage)}

    def _find_context(self, passage: Passage) -> list[Link]:
        parts = [child for child in passage.children if not (child.is_prose or child.is_callable)]
        share = (TO_BODY if passage.is_block else TO_ARGUMENT) * min(1, 6 / max(len(parts), 1)) ** 0.5
        function = passage if passage.is_callable else passage.function
        return [
            *[(part, share) for part in parts],
            *[(definition, TO_DEFINITION * sure) for definition, sure in self._links.definitions(passage)],
            *[(caller, TO_CALLER * sure) for caller, sure in (self._links.uses(function) if function else ())],
        ]

    def _at(self, place: Place) -> list[Passage]:
        outline = self._outlines.get(place.path)
        return outline.at(place.line) if outline else []


def _concreteness(passage: Passage) -> float:
    """A setting says most where it gets its value."""
    return WITH_LITERAL if _LITERAL.search(passage.text) else 1


def _is_bare(passage: Passage) -> bool:
    return passage.is_callable or passage.text.strip("} :{") in ("else", "try", "finally")
