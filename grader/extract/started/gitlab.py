"""Launches in GitLab CI files."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from grader.extract.given import Given
from grader.extract.started.jobs import Job, Part, Project
from grader.extract.started.launch import Launch, Machine
from grader.extract.started.options import FLAG, Chosen, cap_of
from grader.facts import Cap, OutsideText, Place, Starter, Trigger

SCRIPTS = ("before_script", "script", "after_script")
# By the word for a pipeline's source in `rules` or `only`. A fork's pipeline doesn't get the project's variables.
SOURCES: dict[str, Starter] = {
    "merge_request": "signed_in",
    "schedule": "schedule",
    "trigger": "unknown",
    "api": "unknown",
    "web": "operator",
    "push": "operator",
}
SECONDS = {"s": 1, "m": 60, "h": 3600, "d": 86400}
MAX_PARENTS = 11
MAX_LINES = 100_000


class Pipeline:
    def __init__(self, document: Part, project: Project) -> None:
        self._document, self._project, self._files = document, project, project.files

    def launches(self) -> Iterator[Launch]:
        for name in self._document.entries():
            lineage = self._lineage(name)
            if not name.startswith(".") and name != "default" and _inherited(lineage, "script"):
                yield from self._of_job(name, lineage)

    def _lineage(self, name: str) -> list[Part]:
        """The job, those that it extends, and the defaults."""
        parts = [self._document[name]]
        for part in islice(parts, MAX_PARENTS):
            parts += (self._document[parent.text] for parent in reversed(part["extends"].texts()[:MAX_PARENTS]))
        return [*parts, self._document["default"]]

    def _of_job(self, name: str, lineage: Sequence[Part]) -> Iterator[Launch]:
        holders = (self._document, *reversed(lineage))
        variables = {
            key: (each["value"] or each).given for part in holders for key, each in part["variables"].entries().items()
        }
        commands = [each for key in SCRIPTS for each in self._commands(_inherited([*lineage, self._document], key))]
        self._files.budget.spend(len(commands))
        script, start = self._as_one_script(commands)
        launches = list(self._project.launches_of(script, start, variables))
        tags = [each.text for each in _inherited(lineage, "tags").texts()]
        is_hosted = all(tag.startswith(("saas-", "gitlab-org")) for tag in tags)
        machine: Machine = (
            "hosted" if is_hosted else "container" if _inherited([*lineage, self._document], "image") else "unknown"
        )
        if launches and (triggers := tuple(self._triggers(lineage))):
            job = Job(name, machine, tuple(_time_limit(_inherited(lineage, "timeout").given)), triggers, script)
            yield from map(job.running, launches)

    def _commands(self, script: Part) -> Iterator[Given]:
        """`!reference [job, script]` is read as a list of two names."""
        for item in [script, *script.items()]:
            names = [each.text for each in item.texts()]
            if len(names) == 2 and names[1] in SCRIPTS:
                yield from self._document[names[0]][names[1]].texts()
            elif item is not script or not script.items():
                yield from item.texts()

    def _as_one_script(self, commands: Sequence[Given]) -> tuple[str, Place]:
        """They share one shell. Each stays on its own line of the file, as far as their order allows."""
        lines: list[str] = []
        for command in commands:
            at = self._files.located(command.text.partition("\n")[0][:20], command.place)
            lines += [""] * (min(at.line, MAX_LINES) - 1 - len(lines)) + command.text.rstrip("\n").split("\n")
        return "\n".join(lines[:MAX_LINES]) + "\n", Place(path=self._document.place.path, line=1)

    def _triggers(self, lineage: Sequence[Part]) -> Iterator[Trigger]:
        rules = _inherited(lineage, "rules") or self._document["workflow"]["rules"]
        live = [rule for rule in rules.items() if rule["when"].given.text != "never"]
        tests = [rule["if"].given for rule in live] if rules else _inherited(lineage, "only").texts()
        for test in tests if rules or tests else [Given("", lineage[0].place)]:
            text = re.sub(r"!= *\S+", "", test.text).lower()
            for source in [name for name in SOURCES if re.search(rf"(?<![a-z]){name}(?:s|_\w+)?\b", text)] or ["push"]:
                brings: OutsideText | None = "issues" if source == "merge_request" else None
                yield Trigger(
                    name=source,
                    place=test.place,
                    note=f"a pipeline whose source is {source}",
                    who=SOURCES[source],
                    brings=brings,
                )


def _inherited(lineage: Sequence[Part], key: str) -> Part:
    return next((part[key] for part in lineage if part[key]), lineage[0][key])


def _time_limit(given: Given) -> Iterator[Cap]:
    """As in `1h 30m` or `45 minutes`."""
    seconds = sum(
        int(number) * SECONDS[unit or "s"] for number, unit in re.findall(r"([0-9]{1,6}) *([smhd]?)", given.text)
    )
    return filter(None, [cap_of(Chosen("max_minutes", given._replace(text=str(seconds)), "timeout", FLAG), "seconds")])
