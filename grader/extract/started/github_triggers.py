"""Who can start a job of a GitHub workflow, and what text comes with the event."""

from collections.abc import Iterator, Sequence

from grader.extract.given import UNKNOWN
from grader.extract.started.conditions import Admits, admits
from grader.extract.started.files import Files
from grader.extract.started.jobs import Part
from grader.extract.started.options import Options, as_setting
from grader.facts import Starter, Trigger

# Anyone with an account can cause these in a public repository, and writes the text that comes with them.
WRITTEN_BY_STRANGERS = (
    *("issues", "issue_comment", "discussion", "discussion_comment"),
    *("pull_request", "pull_request_target", "pull_request_review", "pull_request_review_comment"),
)
# GitHub gives no secrets to a fork's pull request on these, so only members' branches get the model's key.
WITHOUT_SECRETS_FOR_FORKS = ("pull_request", "pull_request_review", "pull_request_review_comment")
OTHER_EVENTS: dict[str, Starter] = {
    "schedule": "schedule",
    "workflow_call": "unknown",
    "workflow_run": "unknown",
    "fork": "anyone",
    "watch": "anyone",
}
MEMBERS_ONLY_TYPES = {"labeled", "unlabeled", "assigned", "unassigned", "milestoned", "review_requested"}
WHO_WORDS: dict[Starter, str] = {
    "anyone": "anyone who can write an issue, a comment or a pull request",
    "unknown": "whoever can start the workflow that leads to it",
    "signed_in": "members of the project",
    "operator": "people who can push to the repository",
    "schedule": "a schedule",
}


def job_triggers(workflow: Part, conditions: Sequence[str], files: Files) -> Iterator[Trigger]:
    """One for each event that the conditions let through."""
    on = workflow[True] or workflow["on"]  # YAML reads a plain `on` as true
    start = files.located("on:", workflow.place)
    for event in on.entries() or [each.text for each in on.texts()]:
        admitted = min((admits(condition, event) for condition in conditions), default=Admits.ANYONE)
        if admitted == Admits.NOBODY:
            continue
        who = "anyone" if event in WRITTEN_BY_STRANGERS else OTHER_EVENTS.get(event, "operator")
        types = {each.text for each in on[event]["types"].texts()}
        is_narrowed = (
            admitted == Admits.MEMBERS or event in WITHOUT_SECRETS_FOR_FORKS or (types and types <= MEMBERS_ONLY_TYPES)
        )
        who = "signed_in" if who in ("anyone", "unknown") and is_narrowed else who
        # An earlier step or job may have checked who it was.
        is_unsure = who == "anyone" and any(".outputs." in condition for condition in conditions)
        yield Trigger(
            name=event,
            place=files.located(event, start),
            note=f"{event}: {WHO_WORDS[who]}",
            guessed=is_unsure,
            who=who,
            brings="issues" if event in WRITTEN_BY_STRANGERS else None,
        )


def with_write_check(triggers: Sequence[Trigger], options: Options) -> Iterator[Trigger]:
    """The action refuses people without write access, but for those whom its inputs add. Each list is a trigger."""
    open_to_all = [each for each in triggers if each.who == "anyone"]
    for each in triggers:
        note = f"{each.name}: the action lets only people with write access start it"
        yield (
            each.model_copy(update={"who": "signed_in", "note": note, "guessed": False})
            if each in open_to_all
            else each
        )
    for chosen in [*options.every("extra_users"), *options.every("extra_bots")]:
        if (given := chosen.given).is_true:
            is_everyone = "*" in given.text or given.text == "true" or UNKNOWN in given.text
            who: Starter = (
                "signed_in" if not (is_everyone and open_to_all) else "unknown" if UNKNOWN in given.text else "anyone"
            )
            note = f"{chosen.name} adds {'everyone' if is_everyone else 'some'} without write access"
            brings = next((each.brings for each in triggers if each.brings), None)
            yield Trigger(
                name=chosen.name, place=given.place, note=note, who=who, brings=brings, settings=(as_setting(chosen),)
            )
