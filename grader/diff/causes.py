"""Tells which of the things that make a grade was the one that changed."""

from collections.abc import Iterator, Sequence

from grader.diff.model import Cause, CauseKind
from grader.diff.side import Side
from grader.facts import Fact, Facts, FrameworkUse, Setting, System
from grader.scoring.proof import Proofs
from grader.scoring.scorer import score
from grader.store.queue_basis import grade_of

_GUESSES = ("date", "newest")


def same_code(before: Side, after: Side) -> bool:
    return before.record.content_id == after.record.content_id


def of_review(before: Side, after: Side, attribute: str | None) -> list[Cause]:
    """If the graders say what they said before, then a decision made the difference."""

    def graded(side: Side) -> object:
        record = side.result.record
        return record.grades[attribute].level if attribute and attribute in record.grades else record.status

    return [Cause(kind="review", detail="a reviewer's decision")] if graded(before) == graded(after) else []


def of_model(before: Side, after: Side, attribute: str) -> list[Cause]:
    """For a change that the rules' level had no part in."""
    old, new = before.record.made_by, after.record.made_by
    if old and new and old.model != new.model:
        return [_grader(f"the model went from {old.model or 'none'} to {new.model or 'none'}")]
    was, now = (grade_of(side.result.record, attribute) for side in (before, after))
    if was.model.level == now.model.level and was.stands_by != now.stands_by:
        if old and new and old.advisory != new.advisory:
            return [_grader(f"the model {'now' if new.advisory else 'no longer'} only advises")]
        if was.stands_by is None or now.stands_by is None:
            return [_grader("it settles disputes in another way")]
        if _proved(before) != _proved(after):
            return [_grader("the same code gave other proofs") if same_code(before, after) else _code(before, after)]
    if old and new and (old.prompt_digest, old.rubric_digest) != (new.prompt_digest, new.rubric_digest):
        prompt = _grader("the model's prompt or rubric changed")
        return [prompt] if same_code(before, after) else [prompt, _code(before, after)]
    code = "the same" if same_code(before, after) else "changed"
    return [Cause(kind="model", detail=f"the model answered differently, on {code} code")]


def _proved(side: Side) -> frozenset[str]:
    return Proofs(side.result.facts).found


def of_scoring(before: Side, after: Side, attribute: str, systems: Sequence[System]) -> list[Cause]:
    """The rubric or the rules are a cause if the earlier facts of `systems` now get another level."""
    ids = {system.id for system in systems}
    facts = Facts(systems=tuple(system for system in before.result.facts.systems if system.id in ids))
    if before.result.recipe == after.result.recipe or not facts.systems:
        return []
    rescored = score(facts, after.result.rubric)
    if before.result.rubric_id != after.result.rubric_id:
        was = score(facts, before.result.rubric).grades[attribute].level
        return [_grader("the rubric changed")] if was != rescored.grades[attribute].level else []
    stored = {system.id: system.grades[attribute].level for system in before.result.record.found_systems}
    differs = any(stored.get(system.id) != system.grades[attribute].level for system in rescored.systems)
    return [_grader("its rules changed")] if differs else []


def _code(before: Side, after: Side) -> Cause:
    """A grade that fell because its file can't be read any more is no good news."""
    unreadable = {each.path for each in after.record.unread if not (each.others or each.line)}
    unread = sorted(unreadable - {each.path for each in before.record.unread})
    more = f" and {len(unread) - 1:,} more" if len(unread) > 1 else ""
    return Cause(
        kind="code", detail="the code changed" + (f", and {unread[0]}{more} can't be read in full" if unread else "")
    )


def of_facts(before: Side, after: Side, old: Sequence[Fact], new: Sequence[Fact], has_edits: bool) -> list[Cause]:
    """`old` and `new` are the facts that bear on the change; `has_edits` says whether their lines were edited."""
    defaults = list(_moved_defaults(old, new))
    versions = [
        _version_cause(was, use, defaults)
        for use in after.record.frameworks
        for was in before.record.frameworks
        if was.name == use.name and was.version != use.version
    ]
    causes = versions if defaults or not has_edits else []
    if before.result.analysis != after.result.analysis and not causes:
        what = defaults[0][1] if defaults else "its analyser, its framework data or the paths it was given changed"
        causes = [_grader(what)]
        # With no lines edited, the cause may still lie in code that no fact cites.
        has_edits = has_edits or not same_code(before, after)
    if has_edits or not causes:
        first = _grader("the same code gave other facts") if same_code(before, after) else _code(before, after)
        return [first, *causes]
    return [cause for cause in causes if any(cause.detail.endswith(words) for _, words in defaults)] or causes


def _grader(detail: str) -> Cause:
    return Cause(kind="grader", detail=detail)


def _version_cause(was: FrameworkUse, use: FrameworkUse, defaults: Sequence[tuple[str, str]]) -> Cause:
    is_guess = use.version_source in _GUESSES or was.version_source in _GUESSES
    old, new = (f"{each.version}{' (guessed)' * (each.version_source in _GUESSES)}" for each in (was, use))
    moved = next((f"; {words}" for framework, words in defaults if framework in ("", use.name)), "")
    kind: CauseKind = "guessed_version" if is_guess else "framework_default"
    return Cause(kind=kind, detail=f"{use.name} went from {old} to {new}{moved}")


def _moved_defaults(old: Sequence[Fact], new: Sequence[Fact]) -> Iterator[tuple[str, str]]:
    """The framework of each setting that is left at a default which has moved, and words for it."""
    earlier = {(each.framework, each.name): each.value for each in _defaults(old)}
    for setting in _defaults(new):
        if (was := earlier.get((setting.framework, setting.name), setting.value)) != setting.value:
            yield setting.framework, f"the default of {setting.name} went from {was} to {setting.value}"


def _defaults(facts: Sequence[Fact]) -> Iterator[Setting]:
    return (setting for fact in facts for setting in fact.all_settings() if setting.source == "default")
