"""Launches in GitHub workflows and composite actions."""

import posixpath
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from grader.extract.given import UNKNOWN, Given
from grader.extract.started.github_actions import launch_of_step
from grader.extract.started.github_token import token_scopes
from grader.extract.started.github_triggers import job_triggers, with_write_check
from grader.extract.started.jobs import Job, Part, Project
from grader.extract.started.launch import Launch, Machine
from grader.extract.started.options import FILE, FLAG, Chosen, Options, cap_of
from grader.facts import Cap, Trigger
from grader.frameworks.conventions import load_conventions

EXPRESSION = re.compile(r"\$\{\{(.{0,1000}?)\}\}", re.S)
HOSTED_RUNNER = re.compile(
    r"(?:[\w-]+-)?(?:ubuntu|windows|macos)[\w.-]*|(?:blacksmith|buildjet|depot|namespace|warp|ubicloud)[\w.-]*", re.I
)
REMOVES_SETTINGS = re.compile(r"\brm [^\n]{0,200}?\.(?:claude|gemini|codex)(?:/settings|/config|/?\s|/?$)")
CHECKS_OUT = re.compile("checkout|clone")
MAX_TEXT = 100_000
MAX_NEEDS = 50
MAX_EXPRESSIONS = 200
MAX_CALL_DEPTH = 4


class Call(NamedTuple):
    """A job that uses one of the project's reusable workflows, or a step that uses one of its composite actions."""

    workflow: Part  # the one that events start
    conditions: Sequence[str] = ()
    name: str = ""
    inputs: Mapping[str, Given] = {}
    job: Part | None = None  # the one that a composite action runs in
    caps: tuple[Cap, ...] = ()
    depth: int = 0


class Workflow:
    def __init__(self, document: Part, project: Project, call: Call | None = None) -> None:
        self._document, self._project, self._files = document, project, project.files
        self._call = call or Call(document)
        on = document[True] or document["on"]
        declared = (document["inputs"], on["workflow_call"]["inputs"], on["workflow_dispatch"]["inputs"])
        defaults = {name: each["default"] for inputs in declared for name, each in inputs.entries().items()}
        inputs = {name: each.given._replace(presence="on") for name, each in defaults.items() if each}
        self._inputs = {f"inputs.{name}": given for name, given in {**inputs, **self._call.inputs}.items()}

    def launches(self) -> Iterator[Launch]:
        jobs = self._document["jobs"].entries() or {"action": self._document["runs"]}
        for name, job in jobs.items():
            conditions = [*self._call.conditions, *self._conditions(name, jobs)]
            whole_name = f"{self._call.name}/{name}".removeprefix("/")
            inputs = _filled_all(job["with"], self._inputs)
            yield from self._called(
                job["uses"].given, self._call._replace(conditions=conditions, name=whole_name, inputs=inputs)
            )
            yield from self._of_job(whole_name, job, conditions)

    def _called(self, uses: Given, call: Call) -> Iterator[Launch]:
        written = posixpath.normpath(uses.text)
        paths = (written, f"{written}/action.yml", f"{written}/action.yaml") if uses.text.startswith("./") else ()
        for path in (path for path in paths if path in self._project.ci_files and call.depth < MAX_CALL_DEPTH):
            self._files.budget.spend(1)
            self._project.called.add(path)
            callee = Workflow(self._project.ci_files[path], self._project, call._replace(depth=call.depth + 1))
            yield from (replace(launch, related=(*launch.related, uses.place)) for launch in callee.launches())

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
        runs_in = self._call.job or job
        matrix = runs_in["strategy"]["matrix"].entries()
        context = self._inputs | {f"matrix.{key}": each.given for key, each in matrix.items() if len(each.items()) == 1}
        environment = _filled_all(self._document["env"], context)
        environment |= _filled_all(runs_in["env"], _with_environment(context, environment))
        steps, scripts, is_checked_out = job["steps"].items(), "", not self._document["jobs"]
        self._files.budget.spend(len(steps) + 1)
        for step in steps:
            variables = environment | _filled_all(step["env"], _with_environment(context, environment))
            known = _with_environment(context, variables)
            uses, script, inputs = (
                step["uses"].given,
                _filled(step["run"].given, known),
                _filled_all(step["with"], known),
            )
            scripts = (scripts + script.text + "\n")[-MAX_TEXT:]
            is_checked_out |= bool(CHECKS_OUT.search(f"{uses.text} {script.text}"))
            tests = [*conditions, step["if"].given.text]
            caps = (*self._call.caps, *_time_limit(job, known), *_time_limit(step, known))
            yield from self._called(
                uses, Call(self._call.workflow, tests, name, inputs, runs_in, caps, self._call.depth)
            )
            by_action = (
                launch_of_step(uses, inputs, variables, self._files, self._project.catalog) if uses.text else None
            )
            launches = [by_action[0]] if by_action else list(self._of_script(script, variables))
            if not launches or not (triggers := self._triggers(tests, step)):
                continue
            options = list(token_scopes(self._document, runs_in, step))
            if not is_checked_out or REMOVES_SETTINGS.search(scripts):
                options.append(Chosen("sources", uses._replace(text=""), "checkout", FILE))
            if by_action and (action := by_action[1]):
                options += self._saved_steps(steps, action.steps_output)
                if action.checks_write_access:
                    triggers = tuple(with_write_check(triggers, Options(by_action[0].options)))
            yield from map(
                Job(name, _machine(runs_in, known), caps, triggers, scripts, tuple(options)).running, launches
            )

    def _of_script(self, script: Given, variables: Mapping[str, Given]) -> Iterator[Launch]:
        if script.text:
            start = self._files.located(script.text.partition("\n")[0].partition(UNKNOWN)[0][:20], script.place)
            yield from self._project.launches_of(script.text, start, variables)

    def _triggers(self, conditions: Sequence[str], step: Part) -> tuple[Trigger, ...]:
        """None if the conditions switch the step off."""
        if self._call.workflow["jobs"]:
            return tuple(job_triggers(self._call.workflow, conditions, self._files))
        note = "whoever can start a workflow that uses this action"
        return (Trigger(name="workflow_call", place=step.place, note=note, who="unknown"),)

    def _saved_steps(self, steps: Sequence[Part], output: str | None) -> Iterator[Chosen]:
        """The action's file of steps is a log once another step uploads or prints it."""
        for step in steps if output else ():
            is_upload = "upload-artifact" in step["uses"].given.text
            before = "" if is_upload else "cat [^|]{0,80}"
            for given in step["with"].texts() if is_upload else step["run"].texts():
                if re.search(rf"{before}(?:outputs\.{output}|execution-output\.json)", given.text):
                    yield Chosen("prints_steps", given._replace(text="true"), "a later step", FLAG)


def _filled_all(part: Part, context: Mapping[str, Given]) -> dict[str, Given]:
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

    if "${{" not in given.text and len(given.text) <= MAX_TEXT:
        return given
    text = EXPRESSION.sub(value_of, given.text, count=MAX_EXPRESSIONS)
    is_adjustable = EXPRESSION.fullmatch(given.text.strip()) and re.search(r"inputs\.|vars\.", given.text)
    return given._replace(text=text[:MAX_TEXT], presence="on" if is_adjustable else given.presence)


def _time_limit(part: Part, context: Mapping[str, Given]) -> Iterator[Cap]:
    given = _filled(part["timeout-minutes"].given, context)
    return filter(None, [cap_of(Chosen("max_minutes", given, "timeout-minutes", FLAG), "seconds", 60)])


def _machine(job: Part, context: Mapping[str, Given]) -> Machine:
    labels = [_filled(each, context).text for each in job["runs-on"].texts()]
    if "self-hosted" in labels:
        is_contained = job["container"] and not any(
            load_conventions().commands.host_powers.search(f" {each.text}") for each in job["container"].texts()
        )
        return "container" if is_contained else "host"
    return "hosted" if all(map(HOSTED_RUNNER.fullmatch, labels)) else "unknown"
