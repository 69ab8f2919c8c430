"""The changes of one repository."""

from collections.abc import Iterator, Sequence
from typing import Literal

from grader.compare.pairing import fragments, predecessors, same_agents
from grader.compare.profiles import Profile, profile_differences
from grader.diff import causes
from grader.diff.lines import differing_places, edited_lines, shown_lines
from grader.diff.model import Cause, Change, Kind, Line, RepositoryChanges, Version
from grader.diff.side import ALL_KINDS, Side, facts_of
from grader.differences import Difference
from grader.facts import FactKind, Place, System
from grader.record import Grade, GradedSystem, Opinion, RulesOpinion
from grader.report.markdown import STATUS_WORDS
from grader.scoring.agent_question import AGENT
from grader.scoring.rubric import Rubric


def compare_repository(
    before: Side | None, after: Side | None, differences: Sequence[Difference] | None
) -> RepositoryChanges:
    side = after or before
    assert side
    if before and after:
        pair = _Pair(before, after)
        changes = tuple(pair.changes())
        differences = pair.differences() if differences is None else differences
    else:
        levels = {name: grade.level for name, grade in side.record.grades.items()}
        status = side.record.status
        change = Change(
            kind="appeared" if after else "vanished",
            before=None if after else status,
            after=status if after else None,
            summary=_profile(levels, side.result.rubric) if status == "graded" else STATUS_WORDS[status],
            causes=(Cause(kind="list", detail="added to the list" if after else "taken off the list"),),
        )
        changes = (change,)
    return RepositoryChanges(
        target=side.record.target,
        before=_version(before),
        after=_version(after),
        changes=changes,
        differences=tuple(differences or ()),
    )


def _version(side: Side | None) -> Version | None:
    return Version(status=side.record.status, commit=side.record.commit, web_url=side.record.web_url) if side else None


def _profile(levels: dict[str, str | None], rubric: Rubric) -> str:
    return ", ".join(rubric.attributes[name].level(level).words for name, level in levels.items() if level)


def _deciding(grade: Grade) -> Opinion:
    """The grade's level, with the reason and lines of the grader that it came from."""
    opinion = grade.model if grade.model.level == grade.level != grade.rules.level else grade.rules
    return opinion.model_copy(update={"level": grade.level})


def _is_unsure(opinion: Opinion) -> bool:
    return isinstance(opinion, RulesOpinion) and (opinion.guessed or opinion.basis == "inferred")


def _has_lost_track(was: Opinion, now: Opinion, lines: Sequence[Line]) -> bool:
    """Whether the rules saw more or less of the same agent, rather than another agent."""
    earlier, later = (
        {each.place.path for each in lines if each.changed and each.side == side} for side in ("before", "after")
    )
    if not _is_unsure(now):
        return _is_unsure(was) and not later
    is_inferred = any(isinstance(each, RulesOpinion) and each.basis == "inferred" for each in (was, now))
    return is_inferred or not earlier & later


def _is_sure(system: System, beside: Sequence[System]) -> bool:
    """That it is a system of its own, and no guess or fragment of one that is listed before it."""
    is_seen = any(not agent.guessed and agent.basis != "inferred" for agent in system.agents)
    return is_seen and not same_agents(system, beside[: beside.index(system)])


class _Pair:
    def __init__(self, before: Side, after: Side) -> None:
        self.before, self.after = before, after

    def changes(self) -> Iterator[Change]:
        old, new = self.before.record, self.after.record
        if old.status != new.status:
            yield self._status_change()
        elif new.status == "graded":
            of_repository = [
                change for name in new.grades if name in old.grades and (change := self._grade_change(name))
            ]
            yield from of_repository
            yield from self._system_changes({(change.attribute, change.kind) for change in of_repository})

    def differences(self) -> list[Difference]:
        def find_edit(found: Difference) -> list[Place] | None:
            # Only the lines of known facts are stored, so a line that the other side lacks doesn't bear out a guess.
            if found.guessed or found.basis == "inferred":
                return None
            later = edited_lines("after", self.after, self.before, found.places)
            is_edited = later or edited_lines("before", self.before, self.after, found.earlier_places)
            return [line.place for line in later[:1]] if is_edited else None

        if {self.before.record.status, self.after.record.status} - {"graded", "no_agent"}:
            return []
        old, new = (Profile(side.record, side.result.excerpts) for side in self._sides)
        return profile_differences(old, new, find_edit)

    def _status_change(self) -> Change:
        old, new = self.before.record, self.after.record
        kinds: dict[tuple[str, str], Kind] = {("no_agent", "graded"): "appeared", ("graded", "no_agent"): "vanished"}
        levels = {name: grade.level for name, grade in new.grades.items()}
        now = _profile(levels, self.after.result.rubric) if new.status == "graded" else STATUS_WORDS[new.status]
        found: list[Cause] = []
        lines: list[Line] = []
        if "failed" not in (old.status, new.status):
            found, lines = self._explain(
                old.found_systems, new.found_systems, ALL_KINDS, (), self.after.result.facts.not_understood
            )
            rules = [(bool(side.result.facts.systems), bool(side.result.facts.not_understood)) for side in self._sides]
            by_model = causes.of_model(*self._sides, AGENT) if rules[0] == rules[1] else []
            found = causes.of_review(*self._sides, None) or by_model or found
        return Change(
            kind=kinds.get((old.status, new.status), "unknown"),
            before=old.status,
            after=new.status,
            state=new.agent.state if new.agent else None,
            stands_by=new.agent.stands_by if new.agent else None,
            summary=f"{STATUS_WORDS[old.status]} -> {now}",
            reason=new.error or old.error or "",
            causes=tuple(found),
            lines=tuple(lines),
        )

    @property
    def _sides(self) -> tuple[Side, Side]:
        return self.before, self.after

    def _grade_change(self, name: str) -> Change | None:
        old, new = self.before.record, self.after.record
        was, now = old.grades[name], new.grades[name]
        if was.level == now.level:
            return None
        change = self._level_change(name, _deciding(was), _deciding(now), old.systems, new.systems)
        update: dict[str, object] = {"state": now.state, "stands_by": now.stands_by}
        if by_review := causes.of_review(*self._sides, name):
            update |= {"causes": tuple(by_review), "reason": now.decision.note if now.decision else "", "lines": ()}
        elif was.rules.level == now.rules.level:
            update["causes"] = tuple(causes.of_model(*self._sides, name))
        return change.model_copy(update=update)

    def _level_change(
        self, name: str, was: Opinion, now: Opinion, old: Sequence[System], new: Sequence[System]
    ) -> Change:
        earlier, attribute = (side.result.rubric.attributes[name] for side in self._sides)
        found, lines = self._explain(old, new, attribute.facts or ALL_KINDS, was.evidence, now.evidence)
        if by_scoring := causes.of_scoring(*self._sides, name, old):
            found = by_scoring + (found if any(line.changed for line in lines) else [])
        kind: Kind = "unknown"
        if was.level and now.level and [each.id for each in earlier.levels] == [each.id for each in attribute.levels]:
            kind = "rose" if attribute.rank(now.level) > attribute.rank(was.level) else "fell"
            if found[0].kind == "code" and _has_lost_track(was, now, lines):
                kind, lines = "lost_track", []
        words = [
            each.level(level).words if level else "not graded"
            for each, level in ((earlier, was.level), (attribute, now.level))
        ]
        return Change(
            kind=kind,
            attribute=name,
            before=was.level,
            after=now.level,
            summary=" -> ".join(words),
            reason=now.reason,
            causes=tuple(found),
            lines=tuple(lines),
        )

    def _system_changes(self, reported: set[tuple[str | None, Kind]]) -> Iterator[Change]:
        """A new agent, or a freer one, may leave the repository's levels as they were."""
        if self.before.record.systems == self.after.record.systems:
            return
        old, new = self.before.record.systems, self.after.record.systems
        earlier = predecessors(old, new)
        parts = fragments(earlier)
        for system in (each for each in new if each.id not in parts):
            if (was := earlier.get(system.id)) is None:
                yield from [self._whole_system("appeared", system)] if _is_sure(system, new) else []
                continue
            for name, now in system.grades.items():
                then = was.grades.get(name)
                if then and then.level != now.level and not (_is_unsure(then) or _is_unsure(now)):
                    change = self._level_change(name, then, now, [was], [system])
                    if (name, change.kind) not in reported:
                        reported.add((name, change.kind))
                        yield change.model_copy(update={"system": system.id})
        kept = {system.id for system in earlier.values()}
        gone = (each for each in old if each.id not in kept and not same_agents(each, new) and _is_sure(each, old))
        yield from (self._whole_system("vanished", each) for each in gone)

    def _whole_system(self, kind: Literal["appeared", "vanished"], system: GradedSystem) -> Change:
        places = [agent.place for agent in system.agents]
        if kind == "appeared":
            side, (found, lines) = self.after, self._explain([], [system], ["agent"], (), places)
        else:
            side, (found, lines) = self.before, self._explain([system], [], ["agent"], places, ())
        levels = {name: opinion.level for name, opinion in system.grades.items()}
        summary = _profile(levels, side.result.rubric)
        return Change(kind=kind, system=system.id, summary=summary, causes=tuple(found), lines=tuple(lines))

    def _explain(
        self,
        old: Sequence[System],
        new: Sequence[System],
        kinds: Sequence[FactKind],
        old_evidence: Sequence[Place],
        new_evidence: Sequence[Place],
    ) -> tuple[list[Cause], list[Line]]:
        before, after = self._sides
        was, now = facts_of(old, kinds), facts_of(new, kinds)
        lines = [
            *edited_lines("before", before, after, [*old_evidence, *differing_places(was, now)]),
            *edited_lines("after", after, before, [*new_evidence, *differing_places(now, was)]),
        ]
        agents = [facts_of(systems, ["agent"]) for systems in (old, new)]
        found = causes.of_facts(before, after, [*was, *agents[0]], [*now, *agents[1]], has_edits=bool(lines))
        if any(cause.kind in ("framework_default", "guessed_version") for cause in found):
            pins = [[use.place for use in side.record.frameworks if use.place] for side in self._sides]
            pinned = [*edited_lines("before", before, after, pins[0]), *edited_lines("after", after, before, pins[1])]
            return found, [*pinned, *(lines or shown_lines("after", after, new_evidence))]
        return found, lines or shown_lines("after", after, new_evidence) or shown_lines("before", before, old_evidence)
