"""`grader review correct`"""

from typing import Annotated, Literal

from typer import Argument, Option

from grader.cli.console import say
from grader.cli.layout import show_line
from grader.cli.options import ReviewerOption, StoreOption
from grader.errors import UsageError
from grader.facts import EffectKind
from grader.record import CorrectionKind
from grader.review.reviewer import Reviewer, reviewer_name
from grader.store.database import open_store, store_folder, transaction


def correct(
    target: Annotated[str, Argument(metavar="TARGET", help="As it was given to `grader run`.")],
    tool: Annotated[str, Argument(metavar="TOOL", help="Its name, as `grader explain` shows it.")] = "",
    approval: Annotated[
        Literal["asked", "sometimes", "allowed"] | None, Option(help="Whether a person is asked before the tool runs.")
    ] = None,
    reach: Annotated[
        Literal["host", "outside", "confined"] | None,
        Option(help="A sandbox with a network is outside, and one without is confined."),
    ] = None,
    effect: Annotated[EffectKind | None, Option(help="What the tool does.")] = None,
    not_given: Annotated[bool, Option("--not-given", help="No agent is given the tool.")] = False,
    system: Annotated[str, Option(metavar="ID", help="Default: the first system that has the tool.")] = "",
    main: Annotated[bool, Option("--main", help="That system is the main one.")] = False,
    no_system: Annotated[bool, Option("--no-system", help="That is no agent system.")] = False,
    undo: Annotated[int | None, Option(metavar="N", help="Take back this correction.")] = None,
    note: Annotated[str, Option("--note", "-m", metavar="TEXT", help="Why.")] = "",
    reviewer: ReviewerOption = None,
    store: StoreOption = None,
) -> None:
    """Correct a fact about a tool or a system. The levels follow. With only a target, list its corrections."""
    from grader.cli.explain import stored_result
    from grader.review import correcting
    from grader.review.independence import NO_CORRECTIONS, is_under_independent_review
    from grader.scoring.corrections import in_full
    from grader.store.queue import with_decisions

    # The effect comes first, because a reach that is given with it is that of the new effect.
    values: dict[CorrectionKind, str | None] = {"effect": effect, "reach": reach, "approval": approval}
    flags: dict[CorrectionKind, bool] = {"not_given": not_given, "main": main, "no_system": no_system}
    statements = [(kind, value) for kind, value in values.items() if value] + [(k, "") for k in flags if flags[k]]
    if len(statements) + (undo is not None) > 1 and (any(flags.values()) or undo is not None):
        raise UsageError("--not-given, --main, --no-system and --undo each go alone")
    if (main or no_system) and not system:
        raise UsageError("name the system with --system", "`grader explain --all` shows each one's id")
    if (tool or system) and not statements:
        raise UsageError(
            "say what is true of it", "give --approval, --reach, --effect, --not-given, --main or --no-system"
        )
    if is_under_independent_review(store_folder(store)):
        raise UsageError(NO_CORRECTIONS, "try again once `grader review serve` has stopped")
    who = Reviewer(reviewer_name(reviewer))
    with open_store(store) as db:
        with transaction(db):
            if (result := stored_result(db, target, None)) is None:
                raise UsageError(f"{target} has no stored result", "grade it with `grader run` first")
            before = with_decisions(db, result)
            undone = None if undo is None else correcting.undo(db, result, undo, who)
            made = [
                correcting.correct(db, result, who, each, system=system, tool=tool, note=note) for each in statements
            ]
        if not (made or undone):
            for correction in before.corrections:
                show_line(in_full(correction))
            say("To take one back: --undo N" if before.corrections else "No fact of it has been corrected.")
            return
        for correction in made:
            say(in_full(correction))
        if undone:
            say(f"Undid correction {undone.id}.")
        for sentence in list(correcting.moved_levels(before, with_decisions(db, result), result)) or [
            "No level moved."
        ]:
            say(sentence)
