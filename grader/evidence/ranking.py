"""What each line is worth."""

from collections.abc import Iterable

import numpy as np

from grader.evidence.links import LinkSignals
from grader.evidence.packing import Worth
from grader.evidence.pointers import TOOLS, TOPIC_WORTH, TRIGGERS, lead_places, main_places, topics_of
from grader.evidence.roster import Roster
from grader.evidence.shares import share_out
from grader.evidence.signals import TextSignals
from grader.evidence.table import Column, Table, largest
from grader.evidence.terms import general_terms
from grader.evidence.weights import Stages
from grader.facts import Facts
from grader.scoring.agent_question import AGENT
from grader.scoring.rubric import Rubric

MAX_CANDIDATES = 8000  # lines
MAX_ON_A_LINE = 40  # rows of an export
LEAD, BESIDE_A_LEAD = 1, 0.3  # each sign of an agent that the rules couldn't grade, and the rest of their files
MAIN_SYSTEM, LIBRARY_IMPORT = 0.02, 0.005


class Ranking:
    def __init__(self, table: Table, facts: Facts, rubric: Rubric, weights: Stages) -> None:
        self._table, self._facts = table, facts
        topics, listed = topics_of(facts, rubric), weights.text.all_weights()
        words = (word for each in listed for word in each.words)
        self.text = TextSignals(table, facts, topics, words, (word for each in listed for word in each.path_words))
        self.links = LinkSignals(table, share_out(topics, self.text, weights.text), self.text.values)
        self.shares = share_out(topics, self.links, weights.links)
        self.shares[TOOLS] = self._for_every_tool(self.shares[TOOLS])

    def worth(self, questions: Iterable[str]) -> Worth:
        """Of the best lines. The model lists the main system's facts only when it is asked everything at once."""
        table, topics = self._table, list(questions)
        total = table.zeros()
        if len(topics) > 1:
            topics += [TOOLS, TRIGGERS]
            total[[line for place in main_places(self._facts) for line in table.at(place)[:1]]] = MAIN_SYSTEM
        for topic in topics:
            total += TOPIC_WORTH.get(topic, 1) * self.shares[topic]
        total[self._library_imports()] += LIBRARY_IMPORT
        leads = lead_places(self._facts)
        total[[line for place in leads for line in table.at(place)[:MAX_ON_A_LINE]]] += LEAD
        if leads and not self._facts.systems:
            beside = table.by_path({lead.path for lead in leads}.__contains__)
            total += BESIDE_A_LEAD * beside / max(beside.sum(), 1)
        best = largest(total, MAX_CANDIDATES)
        lines = zip(table.file_of[best].tolist(), table.rows[best].tolist(), total[best].tolist(), strict=True)
        return {(table.paths[file], row): value for file, row, value in lines}

    def roster(self) -> Worth:
        """Of the lines that say which tools there are."""
        return Roster(self._table, self.shares[AGENT] + self.shares[TOOLS]).worth()

    def _for_every_tool(self, shares: Column) -> Column:
        """A grade needs the most telling tool, but a list needs a few lines of each, so files count more evenly."""
        of_file = self._table.of_file(shares) + np.float32(1e-12)
        evened: Column = (shares / of_file) ** 1.5 * np.sqrt(of_file)
        evened /= evened.sum()
        return evened

    def _library_imports(self) -> list[int]:
        """One import of each model library, which tells whose `Agent` the code means."""
        nearness = self.text.shapes["import"] * self._table.of_file(self.shares[AGENT])
        found = (lines[nearness[lines] > 0] for lines in map(self.text.lines_with.__getitem__, general_terms().model))
        return [lines[nearness[lines].argmax()] for lines in found if len(lines)]
