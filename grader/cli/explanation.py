"""The text of `grader explain`."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from typer import style

from grader.cli.annotate import excerpt, setting_chain
from grader.cli.layout import heading, wrapped
from grader.cli.system_summary import exposure_summary, system_summary
from grader.cli.table import STATUS_WORDS
from grader.common.text import printable
from grader.facts import FrameworkUse, Place, Setting
from grader.record import GradedSystem, Opinion, Record, RulesOpinion
from grader.review.question import Exhibit, Question, why_no_level
from grader.review.reviewer import Reviewer
from grader.scoring import corrections
from grader.scoring.agent_question import AGENT
from grader.scoring.overall import overall_levels
from grader.scoring.rubric import DEFAULT_RUBRIC, Attribute
from grader.store.queue_basis import grade_of
from grader.store.results import Result

MOST_LISTED = 8
SHORT_COMMIT = 7
VERSION_WORDS = {
    "lock": "from a lock file",
    "pin": "as pinned",
    "date": "guessed from the commit's date",
    "newest": "guessed to be the newest that fits",
}


@dataclass(frozen=True)
class Explanation:
    result: Result
    record: Record  # with reviewers' decisions
    _shown: set[Place] = field(default_factory=set)

    def first_screen(self) -> Iterator[str]:
        record = self.record
        if record.status != "graded":  # all that can be said of it fits a screen
            yield from self.whole()
            return
        yield from self._origin(in_full=False)
        yield from exposure_summary(record.systems, in_full=False) if record.systems else ()
        for system in record.systems[:1]:
            yield from heading(f"The main agent: {system.id}")
            yield from system_summary(system, self.result.rubric.thresholds, in_full=False)
        yield from self._set_aside(in_full=False)
        yield from heading("Grades")
        names = [AGENT] * self._is_agent_in_doubt() + list(self.result.rubric.attributes)
        width = max(map(len, names)) + 2
        for name in names:
            yield from wrapped(self._verdict(name), f"  {printable(name):{width}}", " " * (width + 2))
        counts = {"more agent system": len(record.systems) - 1, "unread file": len(record.unread)}
        more = (f"{count:,} {what}{'s' * (count > 1)}" for what, count in counts.items() if count > 0)
        yield ""
        yield from wrapped(f"--all shows {' and '.join(['the lines behind each grade', *more])}.", "", "")

    def whole(self) -> Iterator[str]:
        yield from self._origin()
        if self.record.status == "failed":
            return
        yield from exposure_summary(self.record.systems, in_full=True) if self.record.systems else ()
        if self.record.status != "graded" or self._is_agent_in_doubt():
            yield from self._grade(AGENT, in_full=False)
        if self.record.status == "graded":
            for name in self.result.rubric.attributes:
                yield from self._grade(name, in_full=False)
        main, others = self.record.systems[:1], self.record.systems[1:]
        for system in (*main, *sorted(others, key=self._autonomy, reverse=True)):
            yield from self._system(system)
        denied = [f"{system.id}: {self._levels_in_words(system)}" for system in self.record.denied_systems]
        yield from _listed("Agent systems that the rules found and the model denies", denied)
        yield from self._set_aside(in_full=True)
        yield from _listed("Also noted", [f"{fact.place}: {fact.note or fact.name}" for fact in self.record.notices])
        yield from self._unseen()

    def of(self, attribute: str) -> Iterator[str]:
        yield from self._origin()
        if self.record.status != "failed":
            yield from self._grade(attribute if self.record.status == "graded" else AGENT, in_full=True)
            yield from self._unseen()

    def _set_aside(self, *, in_full: bool) -> Iterator[str]:
        record = self.record
        yield from _listed("Systems that are not counted", list(map(str, record.overruled)))
        shown = [each for each in record.corrections if in_full or each.reopened]
        yield from _listed("Corrections", list(map(corrections.in_full, shown)))

    def _origin(self, in_full: bool = True) -> Iterator[str]:
        record = self.record
        yield style(printable(record.target), bold=True)
        if record.commit and in_full:
            yield from wrapped(f"at {record.commit}" + (f", of {record.date}" if record.date else ""))
        for use in (use for use in record.frameworks if in_full or use.drift):
            yield from wrapped(_framework(use))
        if record.made_by and record.status != "failed":
            graders = f"the rules and {record.made_by.model}" if record.made_by.model else "the rules alone"
            graders += " as an adviser" if record.made_by.advisory else ""
            when = self.result.created_at[:16].replace("T", " ")
            commit = f"commit {record.commit[:SHORT_COMMIT]}, " if record.commit and not in_full else ""
            rubric = f", with the rubric {record.made_by.rubric}" * (in_full or record.made_by.rubric != DEFAULT_RUBRIC)
            yield from wrapped(f"{commit}graded {when} UTC by {graders}{rubric}")
        for label, text in (("stale", record.stale), ("failed", record.error), ("hint", record.hint)):
            if text:
                yield from wrapped(f"{label}: {text}")

    def _is_agent_in_doubt(self) -> bool:
        return grade_of(self.record, AGENT).state in ("disputed", "reviewed")

    def _level(self, name: str, question: Question) -> str:
        if level := grade_of(self.record, name).level:
            return question.say(level) + ("" if name == AGENT else f" ({level})")
        return STATUS_WORDS.get(self.record.status, "not graded")

    def _verdict(self, name: str) -> str:
        """A level, and in a few words how far it can be trusted."""
        question, grade = Question(self.result, name, Reviewer("")), grade_of(self.record, name)
        trust = ""
        if grade.state == "reviewed" and grade.decision:
            trust = f"decided {'automatically, for' if grade.decision.automatic else 'by'} {grade.decision.reviewer}"
        elif grade.state == "agreed":
            trust = "the rules and the model agree"
        elif grade.state == "disputed":
            trust = "disputed"
        elif grade.rules.guessed and grade.level == grade.rules.level:
            trust = "a guess"
        return "; ".join(filter(None, (self._level(name, question), trust, grade.why)))

    def _grade(self, name: str, *, in_full: bool) -> Iterator[str]:
        question = Question(self.result, name, Reviewer(""))
        grade = grade_of(self.record, name)
        yield from ("", style(printable(f"{name}: {self._level(name, question)}"), bold=True) + f" [{grade.state}]")
        if in_full:
            yield from wrapped(question.text)
        if decision := grade.decision:
            who = f"automatically, for {decision.reviewer}," if decision.automatic else f"by {decision.reviewer}"
            yield from wrapped(f"decided {who} on {decision.at:%Y-%m-%d}. {decision.note}")
        yield from _opinion("rules", grade.rules, question)
        if grade.model.missing != "not_asked":
            yield from _opinion("model", grade.model, question)
        if grade.why:
            yield from wrapped(grade.why)
        yield from self._evidence(question, in_full)
        if grade.range and len(set(grade.range)) > 1:
            yield from wrapped("other settings reach from {} to {}".format(*map(question.say, grade.range)))
        if in_full and name != AGENT:
            attribute = self.result.rubric.attributes[name]
            if grade.level and (advice := attribute.level(grade.level).to_lower):
                yield from wrapped(f"to lower it: {advice}")
            for system in self.record.systems if len(self.record.systems) > 1 else ():
                yield from _opinion(system.id, system.grades[name], question)

    def _evidence(self, question: Question, in_full: bool) -> Iterator[str]:
        exhibits = [each._replace(note=each.note or self._effect_at(each.place)) for each in question.exhibits]
        settings = question.settings
        if not in_full:
            exhibits = _main_exhibits(exhibits, _chain_places(settings))
            places = {each.place for each in exhibits}
            settings = [each for each in settings if places & _chain_places([each])][:1]
        chained = _chain_places(settings)
        for exhibit in exhibits:
            place, note = exhibit.place, exhibit.caption
            if place in self._shown:
                yield from excerpt(self.result.excerpts, place.model_copy(update={"end_line": None}), note)
            elif note or place not in chained:
                self._shown.add(place)
                yield from excerpt(self.result.excerpts, place, note, context=2 if in_full else 0)
        for setting in settings:
            yield from setting_chain(self.result.excerpts, setting)

    def _effect_at(self, place: Place) -> str:
        effects = (effect for system in self.record.systems for action in system.actions for effect in action.effects)
        return next((effect.note for effect in effects if effect.place == place), "")

    def _levels(self, system: GradedSystem) -> list[tuple[Attribute, str]]:
        attributes = self.result.rubric.attributes
        return [(attributes[name], opinion.level) for name, opinion in system.grades.items() if opinion.level]

    def _autonomy(self, system: GradedSystem) -> list[int]:
        return [attribute.rank(level) for attribute, level in self._levels(system)]

    def _levels_in_words(self, system: GradedSystem) -> str:
        return ", ".join(attribute.level(level).words for attribute, level in self._levels(system))

    def _system(self, system: GradedSystem) -> Iterator[str]:
        yield from heading(f"Agent system {system.id}")
        names = list(dict.fromkeys(agent.name for agent in system.agents))
        others = f" and {len(names) - MOST_LISTED:,} more" if len(names) > MOST_LISTED else ""
        yield from wrapped(f"Entry point: {system.entry}. Agents: {', '.join(names[:MOST_LISTED])}{others}.")
        yield from system_summary(system, self.result.rubric.thresholds, in_full=True)
        yield ""
        for end in [end for end in system.open_ends if end.presence != "off"][:MOST_LISTED]:
            yield from wrapped(f"Left open: {end.note} ({end.place}).")
        yield from wrapped(f"Grades: {self._levels_in_words(system)}.")
        for derived in overall_levels(self.record, system, self.result.rubric).values():
            level = derived.words if derived.words == derived.level else f"{derived.level}, {derived.words}"
            yield from wrapped(f"{derived.title}: {level}, because {derived.derivation}")

    def _unseen(self) -> Iterator[str]:
        record = self.record
        if record.status == "graded":
            yield from _listed("Signs of an agent that were not understood", list(map(str, record.not_understood)))
        left_out = [f"{left.place} ({left.why})" for left in record.left_out]
        yield from _listed("Agents left out, unless --include names them", left_out)
        unread = [f"{each.path}: {each.why}" for each in record.unread]
        yield from _listed("Files that couldn't be read in full", unread)


def _chain_places(settings: Sequence[Setting]) -> set[Place]:
    return {link.place for setting in settings for link in setting.chain}


def _main_exhibits(exhibits: list[Exhibit], chained: set[Place]) -> list[Exhibit]:
    """The first, the rules' next that has something to say, and the model's first."""
    telling = [each for each in exhibits[1:] if "rules" in each.cited_by and (each.note or each.place in chained)]
    from_model = [each for each in exhibits if "model" in each.cited_by]
    return list(dict.fromkeys([*exhibits[:1], *telling[:1], *from_model[:1]]))


def _framework(use: FrameworkUse) -> str:
    if use.version is None:
        return use.name
    found = f"{use.name} {use.version}, {VERSION_WORDS[use.version_source]}" + (f" ({use.place})" if use.place else "")
    return f"{found}. {use.drift}" if use.drift else found


def _opinion(who: str, opinion: Opinion, question: Question) -> list[str]:
    level = question.say(opinion.level) if opinion.level else why_no_level(opinion)
    guessed = " (a guess)" if isinstance(opinion, RulesOpinion) and opinion.guessed else ""
    return wrapped(f"{who}: {level}{guessed}. {opinion.reason}")


def _listed(title: str, items: Sequence[str]) -> Iterator[str]:
    if items:
        yield from heading(title)
        yield from (line for item in items[:MOST_LISTED] for line in wrapped(item))
        yield from _more(len(items))


def _more(count: int) -> list[str]:
    return wrapped(f"and {count - MOST_LISTED:,} more, listed by run --format json") if count > MOST_LISTED else []
