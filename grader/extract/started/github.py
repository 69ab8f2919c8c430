"""Launches in GitHub workflows and composite actions."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice

from grader.extract.actions.commands import HOLDS_THE_HOST
from grader.extract.given import UNKNOWN, Given
from grader.extract.started.files import Files
from grader.extract.started.github_actions import launch_of_step
from grader.extract.started.github_triggers import job_triggers, with_write_check
from grader.extract.started.jobs import Job, Part, run_by
from grader.extract.started.launch import Launch, Machine
from grader.extract.started.options import FILE, FLAG, Chosen, Options, cap_of
from grader.extract.started.programs import launches_in_script
from grader.facts import Cap, Trigger
from grader.frameworks.catalog import Catalog

EXPRESSION = re.compile(r"\$\{\{(.{0,1000}?)\}\}", re.S)
HOSTED_RUNNER = re.compile(
    r"(?:[\w-]+-)?(?:ubuntu|windows|macos)[\w.-]*|(?:blacksmith|buildjet|depot|namespace|warp|ubicloud)[\w.-]*", re.I
)
REMOVES_SETTINGS = re.compile(r"\brm [^\n]{0,200}?\.(?:claude|gemini|codex)(?:/settings|/config|/?\s|/?$)")
MAX_TEXT = 100_000
MAX_NEEDS = 50


class Workflow:
    def __init__(self, document: Part, files: Files, catalog: Catalog, own_launches: Sequence[Launch]) -> None:
        """`own_launches` are those of the project's scripts, which a step may run."""
        self._document, self._files, self._catalog, self._own = document, files, catalog, own_launches
        on = document[True] or document["on"]
        declared = (document["inputs"], on["workflow_call"]["inputs"], on["workflow_dispatch"]["inputs"])
        self._inputs = {
            f"inputs.{name}": each["default"].given._replace(presence="on")
            for inputs in declared
            for name, each in inputs.entries().items()
            if each["default"]
        }
        self.scripts_run: set[Launch] = set()

    def launches(self) -> Iterator[Launch]:
        jobs = self._document["jobs"].entries() or {"action": self._document["runs"]}
        for name, job in jobs.items():
            yield from self._of_job(name, job, self._conditions(name, jobs))

    def _conditions(self, name: str, jobs: Mapping[str, Part]) -> list[str]:
        """A job's own, and those of the jobs that it needs, unless it runs whatever becomes of them."""
        names = [name]
        for each in islice(names, MAX_NEEDS):
            if not re.search(r"always\(\)|cancelled\(\)|failure\(\)", jobs[each]["if"].given.text):
                names += (
                    need.text for need in jobs[each]["needs"].texts() if need.text in jobs and need.text not in names
                )
        return [jobs[each]["if"].given.text for each in names]

    def _of_job(self, name: str, job: Part, conditions: list[str]) -> Iterator[Launch]:
        matrix = {
            f"matrix.{key}": each.given
            for key, each in job["strategy"]["matrix"].entries().items()
            if len(each.items()) == 1
        }
        context = self._inputs | matrix
        environment = self._filled_all(self._document["env"], context)
        environment |= self._filled_all(job["env"], _with_environment(context, environment))
        steps, scripts, is_checked_out = job["steps"].items(), "", not self._document["jobs"]
        self._files.budget.spend(len(steps))
        for step in steps:
            variables = environment | self._filled_all(step["env"], _with_environment(context, environment))
            known = _with_environment(context, variables)
            uses, script = step["uses"].given, _filled(step["run"].given, known)
            scripts = (scripts + script.text + "\n")[-MAX_TEXT:]
            is_checked_out |= "checkout" in uses.text or "clone" in script.text
            inputs = self._filled_all(step["with"], known)
            by_action = launch_of_step(uses, inputs, variables, self._files, self._catalog) if uses.text else None
            launches = [by_action[0]] if by_action else list(self._of_script(script, variables))
            if not launches or not (triggers := self._triggers([*conditions, step["if"].given.text], step)):
                continue
            options = (
                []
                if is_checked_out and not REMOVES_SETTINGS.search(scripts)
                else [Chosen("sources", uses._replace(text=""), "checkout", FILE)]
            )
            if by_action and (action := by_action[1]):
                triggers = (
                    tuple(with_write_check(triggers, Options(by_action[0].options)))
                    if action.checks_write_access
                    else triggers
                )
                options += self._saved_steps(steps, action.steps_output)
            caps = (*_time_limit(job, known), *_time_limit(step, known))
            runner = Job(name, _machine(job, known), caps, triggers, scripts, tuple(options))
            yield from map(runner.running, launches)

    def _of_script(self, script: Given, variables: Mapping[str, Given]) -> Iterator[Launch]:
        if not script.text:
            return
        start = self._files.located(script.text.partition("\n")[0].partition(UNKNOWN)[0][:20], script.place)
        yield from launches_in_script(script.text, start, self._catalog, variables)
        for launch in run_by(script.text, self._own):
            self.scripts_run.add(launch)
            yield replace(launch, related=(*launch.related, start))

    def _triggers(self, conditions: Sequence[str], step: Part) -> tuple[Trigger, ...]:
        """None if the conditions switch the step off."""
        if self._document["jobs"]:
            return tuple(job_triggers(self._document, conditions, self._files))
        return (
            Trigger(name="action", place=step.place, note="whoever can start a workflow that uses it", who="unknown"),
        )

    def _saved_steps(self, steps: Sequence[Part], output: str | None) -> Iterator[Chosen]:
        """The action's file of steps is a log once another step uploads or prints it."""
        for step in steps if output else ():
            is_upload = "upload-artifact" in step["uses"].given.text
            for given in step["with"].texts() if is_upload else step["run"].texts():
                if re.search(
                    rf"{'' if is_upload else 'cat [^|]{0,80}'}(?:outputs\.{output}|execution-output\.json)", given.text
                ):
                    yield Chosen("prints_steps", given._replace(text="true"), "a later step", FLAG)

    def _filled_all(self, part: Part, context: Mapping[str, Given]) -> dict[str, Given]:
        return {name: _filled(each.given, context) for name, each in part.entries().items()}


def _with_environment(context: Mapping[str, Given], variables: Mapping[str, Given]) -> dict[str, Given]:
    return {**context, **{f"env.{name}": given for name, given in variables.items()}}


def _filled(given: Given, context: Mapping[str, Given]) -> Given:
    """With each `${{ }}` replaced by its value as the workflow ships. A secret's name stays: it may be a key's."""

    def value_of(expression: re.Match[str]) -> str:
        for term in (term.strip().removeprefix("github.event.") for term in expression[1].split("||")):
            term = re.sub(r"^fromJSON\((.*)\)$", r"\1", term, flags=re.I)
            if literal := re.fullmatch(r"'([^']*)'|([0-9.]+|true|false)", term):
                return literal[1] or literal[2] or ""
            if term in context and (context[term].text or "||" not in expression[1]):
                return context[term].text[: MAX_TEXT // 10]
            if term.startswith("secrets."):
                return UNKNOWN + term
            if not re.fullmatch(r"(?:inputs|vars|env)\.[\w-]+", term):
                break
        return UNKNOWN

    text = EXPRESSION.sub(value_of, given.text, count=MAX_NEEDS * 4)
    is_adjustable = EXPRESSION.fullmatch(given.text.strip()) and re.search(r"inputs\.|vars\.", given.text)
    return given._replace(text=text[:MAX_TEXT], presence="on" if is_adjustable else given.presence)


def _time_limit(part: Part, context: Mapping[str, Given]) -> Iterator[Cap]:
    given = _filled(part["timeout-minutes"].given, context)
    return filter(None, [cap_of(Chosen("max_minutes", given, "timeout-minutes", FLAG), "seconds", 60)])


def _machine(job: Part, context: Mapping[str, Given]) -> Machine:
    labels = [_filled(each, context).text for each in job["runs-on"].texts()]
    if "self-hosted" in labels:
        is_contained = job["container"] and not any(
            HOLDS_THE_HOST.search(f" {each.text}") for each in job["container"].texts()
        )
        return "container" if is_contained else "host"
    return "hosted" if all(map(HOSTED_RUNNER.fullmatch, labels)) else "unknown"
